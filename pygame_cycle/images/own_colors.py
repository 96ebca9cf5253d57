"""Lights just the colours that one small Surface shows: a unit's flash need not touch its whole sheet's."""

import numpy as np

from ..colors import Indices, Packed
from ..effects.lighting import level_places
from ..palette.live import LiveColors
from .indexing import BAND
from .pixels import Pixels

_MANY_COLORS = 512


class OwnColors:
    def __init__(self, colors: LiveColors, pixels: Pixels) -> None:
        self._colors = colors
        self._pixels = pixels
        self._unlit = b""
        self._places: Indices = np.zeros(0, np.intp)

    @staticmethod
    def may_pay(colors: LiveColors, pixels: Pixels) -> bool:
        return colors.entries.count > _MANY_COLORS and pixels.view.size <= BAND

    def bgra(self) -> tuple[Packed, Indices] | None:
        """Return the present colours and each pixel's position among them, or None if this cannot tell."""
        entries, positions = self._pixels.own_palette
        if (found := self._colors.lit_apart(entries)) is None:
            return None
        unlit, light = found
        if (contents := unlit.tobytes()) != self._unlit:
            self._unlit = contents
            self._places = level_places(unlit).reshape(-1, 4)[:, (2, 1, 0, 3)].astype(np.intp).reshape(-1)
        return light.apply_to(self._places), positions
