"""A palette, as a game sees it."""

from ..colors import Bytes, unpack
from ..errors import number
from .live import LivePalette


class Palette(LivePalette):
    """The colours of one picture, as a function of time. Get one from `image.palette` or `level.palette`.

    The order is: base colours, team table, cycles and tracks, the palette's own tints, the stage's.
    Palettes form a tree: effects flow down to team variants, and always name the source art's colours.
    """

    def at(self, seconds: float) -> Bytes:
        """Return the colours at a stage time as RGBA, shape (entries, 4). It changes nothing."""
        seconds = number(seconds, "seconds")
        return unpack(self.packed_at(seconds)[:-1])

    @property
    def daylight(self) -> float:
        """How far this palette ignores tints, from 0 to 1. Set it from `level.light_at` to stand in a lamp."""
        return self._daylight

    @daylight.setter
    def daylight(self, amount: float) -> None:
        if (amount := round(number(amount, "daylight", 0, 1) * 255) / 255) != self._daylight:
            self._daylight = amount
            self._show(list(self._family()))
