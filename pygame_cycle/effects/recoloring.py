"""Gives the shades of a hue another colour, as the artist would have."""

from colorsys import rgb_to_hls

import numpy as np

from ..colors import LUMA, RGBA, Packed, opaque_colors
from .hue import Floats, Hue, Picked

_DARKEST, _LIGHTEST = 0.16, 0.86
"""Black and white teams move this far towards grey, to leave room for shadows and highlights."""
_HUE_KEPT = 0.25
"""The part of a shade's own turn of hue that stays. Yellower highlights suit green, but not every colour."""


class HueShades:
    """Some shades of a hue, ready to be given in any colour."""

    def __init__(self, shades: Packed, hue: Hue) -> None:
        picked = Picked.of(np.concatenate([shades, hue.packed]))
        main_hue = picked.hue[-1]
        # Artists also shade by turning the hue, and most of that turn is about to go. Lightness takes its place.
        upright = Picked(np.full_like(picked.hue, main_hue), picked.high, picked.low)
        gain = (picked.rgb() - upright.rgb()) @ np.array(LUMA, np.float32)
        self._lightness = picked.lightness + gain / 510
        self._purity = picked.purity
        self._turns = picked.turn_from(main_hue) * _HUE_KEPT

    def recolored(self, color: RGBA) -> Packed:
        """Return opaque shades that stand to `color` as these do to the hue's own colour.

        Black stays black and white stays white, so outlines, highlights and soft edges keep their place.
        """
        old_lightness, old_purity = float(self._lightness[-1]), float(self._purity[-1])
        turn, new_lightness, _ = rgb_to_hls(*(level / 255 for level in color[:3]))
        new_lightness = min(max(new_lightness, min(_DARKEST, old_lightness)), max(_LIGHTEST, old_lightness))
        new_purity = min((max(color[:3]) - min(color[:3])) / 255 / (1 - abs(2 * new_lightness - 1)), 1)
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
