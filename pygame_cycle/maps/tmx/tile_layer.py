"""pytmx's tile layer, with its `data` made from our grid."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import pytmx

from ..model import TileLayer
from ..scale import MapScale
from ..scan import renumbered
from ..tiled_map import MapModel
from .elements import ExportedLayer, ShowLayer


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


class TiledTileLayer(ExportedLayer, pytmx.TiledTileLayer):  # type: ignore[misc]
    """A tile layer whose `data` is made when first read: a game that never asks pays nothing for it."""

    _layer: TileLayer

    def __init__(
        self, parent: Any, file: MapModel, layer: TileLayer, scale: MapScale, show: ShowLayer
    ) -> None:
        super().__init__(parent, layer, scale, show)
        self.width, self.height = file.size
        self._file = file

    @cached_property
    def data(self) -> Any:
        """pytmx gids, as `data[y][x]`."""
        if self._file.infinite:
            return _Endless(lambda: self._end(1), self._row)
        return self._rows()

    def _rows(self) -> list[list[int]]:
        return renumbered(self._layer.gids, self._layer.used, self.parent.numbers)

    def _end(self, axis: int) -> int:
        return max(self._file.size[axis], self._file.cells[axis] + self._file.cells[axis + 2])

    def _row(self, y: int) -> _Endless:
        return _Endless(
            lambda: self._end(0), lambda x: self.parent.numbers[self._file.store.get(self._layer, x, y)]
        )

    def iter_data(self) -> Iterator[tuple[int, int, int]]:
        """Yield x, y and the pytmx gid of every cell, in Tiled's coordinates."""
        x0, y0 = self._file.cells[:2]
        for y, row in enumerate(self._rows() if self._file.infinite else self.data, y0):
            for x, gid in enumerate(row, x0):
                yield x, y, gid

    def cell_changed(self, x: int, y: int, number: int) -> None:
        """Bring `data` into step with the grid."""
        if "data" in vars(self) and not self._file.infinite:
            self.data[y][x] = number
