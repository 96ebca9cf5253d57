"""pytmx's tile layer, with its `data` made from our grid."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import fromstring

import pytmx

from ..model import TileLayer
from .cells import Cells
from .scan import renumbered

_ONE_CELL = fromstring('<layer width="1" height="1"><data encoding="csv">0</data></layer>')


class _Endless:
    """The rows of an infinite layer, or one row: any coordinate is an index, and -1 is the cell before 0.

    Iterating and slicing start at 0, so that `enumerate` gives true coordinates.
    """

    def __init__(self, length: Callable[[], int], item: Callable[[int], Any]) -> None:
        self._length = length
        self._item = item

    def __len__(self) -> int:
        return self._length()

    def __iter__(self) -> Iterator[Any]:
        return map(self._item, range(len(self)))

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self._item(at) for at in range(len(self))[index]]
        return self._item(index)


class TiledTileLayer(pytmx.TiledTileLayer):  # type: ignore[misc]
    """A tile layer whose `data` is made when first read: a game that never asks pays nothing for it."""

    def __init__(self, parent: Any, cells: Cells, layer: TileLayer) -> None:
        super().__init__(parent, _ONE_CELL)
        del self.data
        self._cells = cells
        self._layer = layer

    @cached_property
    def data(self) -> Any:
        """pytmx gids, as `data[y][x]`."""
        if self._cells.infinite:
            return _Endless(lambda: self._end(1), self._row)
        return renumbered(self._layer.gids, self._layer.used, self.parent.numbers)

    def _end(self, axis: int) -> int:
        return max(self._cells.size[axis], self._cells.box[axis] + self._cells.box[axis + 2])

    def _row(self, y: int) -> _Endless:
        return _Endless(
            lambda: self._end(0), lambda x: self.parent.numbers[self._cells.get(self._layer, x, y)]
        )

    def iter_data(self) -> Iterator[tuple[int, int, int]]:
        """Yield x, y and the pytmx gid of every cell, in Tiled's coordinates."""
        x0, y0 = self._cells.box[:2]
        layer = self._layer
        rows = renumbered(layer.gids, layer.used, self.parent.numbers) if self._cells.infinite else self.data
        for y, row in enumerate(rows, y0):
            for x, gid in enumerate(row, x0):
                yield x, y, gid

    def cell_changed(self, x: int, y: int, pytmx_gid: int) -> None:
        """Bring `data` into step with the grid."""
        if "data" in vars(self) and not self._cells.infinite:
            self.data[y][x] = pytmx_gid
