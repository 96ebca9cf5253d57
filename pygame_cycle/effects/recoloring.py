"""Gives the shades of a hue another colour, as the artist would have."""

import numpy as np

from ..colors import LUMA, RGBA, Packed, opaque_colors, pack
from .hue import Hue, Picked

_DARKEST, _LIGHTEST = 0.16, 0.86
"""Black and white teams move this far towards grey, to leave room for shadows and highlights."""
_HUE_KEPT = 0.25
"""The part of a shade's own turn of hue that stays. Yellower highlights suit green, but not every colour."""


def recolored(shades: Packed, hue: Hue, color: RGBA) -> Packed:
    """Return opaque shades that stand to `color` as `shades` do to the hue's own colour.

    Black stays black and white stays white, so outlines, highlights and soft edges keep their place.
    """
    picked = Picked.of(np.concatenate([shades, hue.packed, pack([color])]))
    old_hue, new_hue = picked.hue[-2:]
    old_purity, new_purity = picked.purity[-2:]
    old_lightness, new_lightness = picked.lightness[-2:].tolist()

    # Artists also shade by turning the hue, and most of that turn is about to go. Lightness takes its place.
    upright = Picked(np.full_like(picked.hue, old_hue), picked.high, picked.low)
    gain = (picked.rgb() - upright.rgb()) @ np.array(LUMA, np.float32)
    new_lightness = min(max(new_lightness, min(_DARKEST, old_lightness)), max(_LIGHTEST, old_lightness))
    lightness = np.interp(picked.lightness + gain / 510, *_tone_curve(old_lightness, new_lightness))

    purity = picked.purity * (new_purity / old_purity)
    if new_purity > old_purity:  # The shades that were already purer share what room is left.
        purity = np.interp(picked.purity, (0, old_purity, 1), (0, new_purity, 1)).astype(np.float32)
    reach = np.minimum(purity, 1) * np.minimum(lightness, 1 - lightness)
    hues = new_hue + picked.turn_from(old_hue) * _HUE_KEPT
    return opaque_colors(Picked(hues, (lightness + reach) * 255, (lightness - reach) * 255).rgb()[:-2])


def _tone_curve(old: float, new: float) -> tuple[list[float], list[float]]:
    """Return points from black through the main lightness to white.

    The shades nearest the main one carry the form, so they lose no contrast. The far ones give way.
    """
    below = min(old, new) / 2
    above = min(1 - old, 1 - new) / 2
    return [0, old - below, old, old + above, 1], [0, new / 2, new, (1 + new) / 2, 1]
