"""A texture of how much daylight the lamps give each map pixel in view."""

from arcade import ArcadeContext

from ..maps.lamps import Lamps
from ..maps.pools import Pool, summed
from .chunks import SIDE, Window, area_of
from .gpu import LIGHT_UNIT


class Lamplight:
    """The texture wraps round, so that scrolling writes only the chunks that come into view."""

    def __init__(self, lamps: Lamps, ctx: ArcadeContext) -> None:
        self._lamps, self._ctx = lamps, ctx
        self._resize(1, 1)

    def _resize(self, columns: int, rows: int) -> None:
        self._columns, self._rows = columns, rows
        size = columns * SIDE, rows * SIDE
        self._texture = self._ctx.texture(size, components=1, data=bytes(size[0] * size[1]))
        self._held: dict[tuple[int, int], tuple[int, int, list[Pool]] | None] = {}
        self._shown: object = None

    def use(self, window: Window) -> tuple[int, int]:
        """Bind the light over some chunks. Return a map pixel, before them all, at which the texture starts."""
        if window.columns > self._columns or window.rows > self._rows:
            self._resize(max(window.columns, self._columns), max(window.rows, self._rows))
        if self._shown != (window, self._lamps.changes.count):
            self._shown = window, self._lamps.changes.count
            for column, row in window.places():
                area, slot = area_of(column, row), (column % self._columns, row % self._rows)
                pools = self._lamps.over(area)
                if self._held.get(slot) != (wanted := (column, row, pools) if pools else None):
                    self._held[slot] = wanted
                    self._texture.write(
                        (summed(pools, area)[..., 3].clip(0, 1) * 255 + 0.5).astype("uint8").data,
                        viewport=tuple(area_of(*slot)),
                    )
        self._texture.use(LIGHT_UNIT)
        return area_of(
            window.column - window.column % self._columns, window.row - window.row % self._rows
        ).topleft
