"""Gives the shades of a hue another colour, as the artist would have."""

import math
from colorsys import rgb_to_hls
from typing import NamedTuple

import numpy as np

from ..colors import LUMA, RGBA, Packed, opaque_colors
from .hue import DIM, Floats, Hue, Picked

_DARKEST, _LIGHTEST = 0.16, 0.86
"""Black and white teams move this far towards grey, to leave room for shadows and highlights."""
_HUE_KEPT = 0.25
"""The part of a shade's own turn of hue that stays. Yellower highlights suit green, but not every colour."""


_NEARLY_BLACK = 0.2


class Tone(NamedTuple):
    """A colour without its hue, as in HSL."""

    lightness: float
    purity: float

    @property
    def chroma(self) -> float:
        return self.purity * (1 - abs(2 * self.lightness - 1))


class HueShades:
    """Some shades of a hue, ready to be given in any colour."""

    def __init__(self, shades: Packed, hue: Hue, like: "HueShades | None" = None) -> None:
        """`like` has the art's own shades, if these are others that must change as those do."""
        picked = Picked.of(np.concatenate([shades, hue.packed]))
        main_hue = picked.hue[-1]
        # Artists also shade by turning the hue, and most of that turn is about to go. Lightness takes its place.
        upright = Picked(np.full_like(picked.hue, main_hue), picked.high, picked.low)
        gain = (picked.rgb() - upright.rgb()) @ np.array(LUMA, np.float32)
        self._lightness = picked.lightness + gain / 510
        self._purity = picked.purity
        self._turns = picked.turn_from(main_hue) * _HUE_KEPT
        self.main_tones: list[Tone] = like.main_tones if like else self._main_tones(picked.chroma)
        """Those that may become a team's colour."""

    def _main_tones(self, chroma: Floats) -> list[Tone]:
        """Return the hue's own tone, and a typical one too if that is a murky corner of the shades.

        Were such a corner made bright, all the rest would be neon.
        """
        own = Tone(float(self._lightness[-1]), float(self._purity[-1]))
        if len(chroma) < 3 or (chroma[-1] >= DIM and own.lightness >= _NEARLY_BLACK):
            return [own]
        lightness, purity = (np.average(each, weights=chroma) for each in (self._lightness, self._purity))
        typical = Tone(float(lightness), float(purity))
        is_murky = own.chroma < typical.chroma / 2 or own.lightness < typical.lightness / 2
        return [own, typical] if is_murky else [own]

    def recolored(self, color: RGBA) -> Packed:
        """Return opaque shades that stand to `color` as these do to the hue's own colour.

        Black stays black and white stays white, so outlines, highlights and soft edges keep their place.
        """
        turn, new_lightness, _ = rgb_to_hls(*(level / 255 for level in color[:3]))
        chroma = (max(color[:3]) - min(color[:3])) / 255
        old_lightness, old_purity = min(
            self.main_tones, key=lambda tone: math.hypot(tone.lightness - new_lightness, tone.chroma - chroma)
        )
        new_lightness = min(max(new_lightness, min(_DARKEST, old_lightness)), max(_LIGHTEST, old_lightness))
        new_purity = min(chroma / (1 - abs(2 * new_lightness - 1)), 1)
        lightness = _along(self._lightness, *_tone_curve(old_lightness, new_lightness))
        if new_purity > old_purity:  # The shades that were already purer share what room is left.
            purity = _along(self._purity, [0, old_purity, 1], [0, new_purity, 1])
        else:
            purity = self._purity * (new_purity / old_purity)
        reach = np.minimum(purity, 1) * np.minimum(lightness, 1 - lightness)
        picked = Picked(self._turns + turn * 360, (lightness + reach) * 255, (lightness - reach) * 255)
        return opaque_colors(picked.rgb()[:-1])


def _along(values: Floats, inputs: list[float], outputs: list[float]) -> Floats:
    return np.asarray(np.interp(values, inputs, outputs), np.float32)


def _tone_curve(old: float, new: float) -> tuple[list[float], list[float]]:
    """Return points from black through the main lightness to white.

    The shades nearest the main one carry the form, so they lose no contrast. The far ones give way.
    """
    below = min(old, new) / 2
    above = min(1 - old, 1 - new) / 2
    return [0, old - below, old, old + above, 1], [0, new / 2, new, (1 + new) / 2, 1]
