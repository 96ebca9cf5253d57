"""A texture of how far the lamps light each map pixel in view, and in what colour."""

from arcade import ArcadeContext
from pygame import Rect

from ..effects.lighting import PLAIN, Light
from ..maps.geometry import squares_over
from ..maps.lamps import Lamps
from ..maps.pools import Pool, lamp_texels, no_darker
from .gpu import LIGHT_UNIT
from .quads import SIDE


class Lamplight:
    """The texture wraps round, so that scrolling writes only the squares that come into view."""

    def __init__(self, lamps: Lamps, ctx: ArcadeContext) -> None:
        self._lamps = lamps
        self._changes = lamps.changes.reader()
        self._ctx = ctx
        self._night = PLAIN
        self._resize(1, 1)

    def _resize(self, columns: int, rows: int) -> None:
        self._columns = columns
        self._rows = rows
        size = columns * SIDE, rows * SIDE
        self._texture = self._ctx.texture(size, components=4, data=bytes(4 * size[0] * size[1]))
        self._held: dict[tuple[int, int], tuple[int, int, list[Pool]] | None] = {}
        self._places: list[tuple[int, int]] = []

    def use(self, area: Rect, night: Light) -> tuple[int, int]:
        """Bind the light over an area. Return a map pixel, before all of it, at which the texture starts."""
        places = squares_over(area, SIDE)
        (left, top), (right, bottom) = places[0], places[-1]
        if right - left >= self._columns or bottom - top >= self._rows:
            self._resize(max(right - left + 1, self._columns), max(bottom - top + 1, self._rows))
        if self._changes.take() or places != self._places or night != self._night:
            self._night = night
            self._places = places
            for column, row in places:
                self._write(column, row)
        self._texture.use(LIGHT_UNIT)
        return (left - left % self._columns) * SIDE, (top - top % self._rows) * SIDE

    def _write(self, column: int, row: int) -> None:
        square = Rect(column * SIDE, row * SIDE, SIDE, SIDE)
        slot = column % self._columns, row % self._rows
        pools = no_darker(self._lamps.over(square), self._night)
        wanted = (column, row, pools) if pools else None
        if self._held.get(slot) != wanted:
            self._held[slot] = wanted
            viewport = slot[0] * SIDE, slot[1] * SIDE, SIDE, SIDE
            self._texture.write(lamp_texels(pools, square).data, viewport=viewport)
