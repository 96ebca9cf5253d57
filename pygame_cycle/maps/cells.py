"""The grids of a map's tile layers: the cells that they cover, and changing one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..limits import check_cells
from .model import Box, TileLayer

BLOCK = 16
"""An infinite map covers whole blocks of this many cells a side, as Tiled's own export does."""


class GidPatch(NamedTuple):
    """A rectangle of gids, and the cell at its top left."""

    x: int
    y: int
    gids: NDArray[np.uint32]


def block_at(x: int, y: int) -> Box:
    return x - x % BLOCK, y - y % BLOCK, BLOCK, BLOCK


def union(a: Box, b: Box) -> Box:
    x, y = min(a[0], b[0]), min(a[1], b[1])
    return x, y, max(a[0] + a[2], b[0] + b[2]) - x, max(a[1] + a[3], b[1] + b[3]) - y


def assemble(patches: list[GidPatch], box: Box) -> NDArray[np.uint32]:
    """Return one grid for `box`. What lies outside it is left out."""
    x0, y0, columns, rows = box
    if len(patches) == 1 and (patches[0].x, patches[0].y, *patches[0].gids.shape) == (x0, y0, rows, columns):
        return patches[0].gids
    grid = np.zeros((rows, columns), np.uint32)
    for x, y, gids in patches:
        left, top = max(x, x0), max(y, y0)
        right, bottom = min(x + gids.shape[1], x0 + columns), min(y + gids.shape[0], y0 + rows)
        if left < right and top < bottom:
            part = gids[top - y : bottom - y, left - x : right - x]
            grid[top - y0 : bottom - y0, left - x0 : right - x0] = part
    return grid


class CellStore:
    """The tile layers of one map, and the box of cells that all their grids cover."""

    def __init__(self, layers: list[TileLayer], box: Box, infinite: bool) -> None:
        self.layers = layers
        self.box = box
        self._infinite = infinite
        self._counts: dict[tuple[TileLayer, int], int] = {}

    def covers(self, x: int, y: int) -> bool:
        """Return whether the grids hold this cell."""
        x0, y0, columns, rows = self.box
        return x0 <= x < x0 + columns and y0 <= y < y0 + rows

    def get(self, layer: TileLayer, x: int, y: int) -> int:
        """Return the gid at Tiled's cell (x, y): 0 outside the grids."""
        return int(layer.gids[y - self.box[1], x - self.box[0]]) if self.covers(x, y) else 0

    def put(self, layer: TileLayer, x: int, y: int, gid: int) -> None:
        """Change a cell, keeping `used` exact. An infinite map grows to hold it."""
        if not self._infinite and not self.covers(x, y):
            columns, rows = self.box[2:]
            raise ValueError(
                f"cell ({x}, {y}) is outside the map. Choose from (0, 0) to ({columns - 1}, {rows - 1})."
            )
        old = self.get(layer, x, y)
        if old == gid:
            return
        if not self.covers(x, y):
            self._grow(union(self.box, block_at(x, y)))
        self._tally(layer, old, -1)
        self._tally(layer, gid, 1)
        layer.gids[y - self.box[1], x - self.box[0]] = gid

    def _grow(self, box: Box) -> None:
        check_cells(*box[2:], len(self.layers))
        for layer in self.layers:
            layer.gids = assemble([GidPatch(*self.box[:2], layer.gids)], box)
        self.box = box

    def _tally(self, layer: TileLayer, gid: int, change: int) -> None:
        """Count a gid in or out. The grid is searched for it once, the first time that it changes."""
        if not gid:
            return
        before = self._counts.get((layer, gid))
        if before is None:
            before = int(np.count_nonzero(layer.gids == gid)) if gid in layer.used else 0
        self._counts[layer, gid] = before + change
        if before == 0:
            layer.used = np.insert(layer.used, layer.used.searchsorted(gid), gid)
        elif before + change == 0:
            layer.used = layer.used[layer.used != gid]
