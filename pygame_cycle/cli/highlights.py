"""Finds the foam and glints that lie inside a hue but are not of it, for `info`."""

import numpy as np

from ..colors import OPAQUE, Packed
from ..effects.hue import Hue
from ..images.indexing import count_each, distinct, look_up
from ..teams.shades import brightness

_PALE = 200
"""The least brightness of a highlight."""
_DARK = 80
"""A hue with no shade as bright as this is an outline, and what it surrounds is no highlight."""
_INSIDE = 0.6
"""The part of a highlight's outline that the hue touches."""
_THIN = 0.25
"""The least outline that it has for each pixel. A beach has far less."""
_NOTICED = 0.02
"""The least part of the hue's pixels that it covers."""


class Highlights:
    """Knows which colours touch each of a picture's pale ones."""

    def __init__(self, pixels: Packed) -> None:
        self._colors, rows = distinct(pixels)
        self._pixels = count_each(rows, len(self._colors))
        is_pale = look_up(brightness(self._colors) > _PALE, rows)
        sides, others = [], []
        for first, second in (np.s_[1:], np.s_[:-1]), (np.s_[:, 1:], np.s_[:, :-1]):
            differ = rows[first] != rows[second]
            for side, other in (first, second), (second, first):
                edge = differ & is_pale[side]
                sides.append(rows[side][edge])
                others.append(rows[other][edge])
        self._sides, self._others = np.concatenate(sides), np.concatenate(others)

    def of(self, hue: Hue) -> Packed:
        """Return the colours that would stay still while that hue moved round them."""
        colors, pixels = self._colors, self._pixels
        is_opaque = colors >= OPAQUE
        picked = hue.picks(colors) & is_opaque
        levels = brightness(colors)
        if not picked.any() or levels[picked].max() < _DARK:
            return colors[:0]
        is_lighter = ~picked & is_opaque & (levels > max(levels[picked].max(), _PALE))
        # Two shades of foam may touch each other more than they touch the water.
        outline = np.bincount(self._sides, ~is_lighter[self._others], len(colors))
        touched = np.bincount(self._sides, picked[self._others], len(colors))
        is_inside = (touched >= _INSIDE * outline) & (touched >= _THIN * pixels)
        highlights: Packed = colors[is_lighter & is_inside & (pixels >= _NOTICED * pixels[picked].sum())]
        return highlights
