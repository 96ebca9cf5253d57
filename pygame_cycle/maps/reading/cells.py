"""The grids of a map's tile layers: what they cover, their limits, and changing a cell."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from ..model import TileLayer
from .decode import decode
from .values import Inside, integer, whole

MAX_CELLS = 8192 * 8192
MAX_SIDE = 65536
MAX_TOTAL = 4 * MAX_CELLS
BLOCK = 16

Box = tuple[int, int, int, int]
"""x, y, columns and rows."""


class _Piece(NamedTuple):
    """A chunk, or all of a layer that has none."""

    x: int
    y: int
    gids: NDArray[np.uint32]


def check_size(columns: int, rows: int, layers: int = 1) -> None:
    """Refuse grids past the limits."""
    if columns * rows > MAX_CELLS or max(columns, rows) > MAX_SIDE:
        raise ValueError(
            f"it spans {columns}x{rows} cells, past the limit of 8192x8192 in area and {MAX_SIDE} a side. "
            "Split it into smaller maps."
        )
    if columns * rows * layers > MAX_TOTAL:
        raise ValueError(
            f"{layers} tile layers of {columns}x{rows} cells are past the limit of {MAX_TOTAL:,} cells "
            "in all. Merge layers, or split the map."
        )


def _blocks(piece: _Piece) -> Box | None:
    """Return the box round the aligned blocks in which a piece has a tile."""
    if not piece.gids.any():
        return None
    x, y = piece.x, piece.y
    if piece.gids.shape == (BLOCK, BLOCK) and x % BLOCK == y % BLOCK == 0:
        return x, y, BLOCK, BLOCK
    columns, rows = (np.flatnonzero(piece.gids.any(axis)) for axis in (0, 1))
    return _union(
        _block(x + int(columns[0]), y + int(rows[0])), _block(x + int(columns[-1]), y + int(rows[-1]))
    )


def _block(x: int, y: int) -> Box:
    return x - x % BLOCK, y - y % BLOCK, BLOCK, BLOCK


def _union(a: Box, b: Box) -> Box:
    x, y = min(a[0], b[0]), min(a[1], b[1])
    return x, y, max(a[0] + a[2], b[0] + b[2]) - x, max(a[1] + a[3], b[1] + b[3]) - y


def _assemble(pieces: list[_Piece], box: Box) -> NDArray[np.uint32]:
    """Return one grid for `box`. What lies outside it is left out."""
    x0, y0, columns, rows = box
    if len(pieces) == 1 and (pieces[0].x, pieces[0].y, *pieces[0].gids.shape) == (x0, y0, rows, columns):
        return pieces[0].gids
    grid = np.zeros((rows, columns), np.uint32)
    for x, y, gids in pieces:
        left, top = max(x, x0), max(y, y0)
        right, bottom = min(x + gids.shape[1], x0 + columns), min(y + gids.shape[0], y0 + rows)
        if left < right and top < bottom:
            part = gids[top - y : bottom - y, left - x : right - x]
            grid[top - y0 : bottom - y0, left - x0 : right - x0] = part
    return grid


class Cells:
    """The tile layers of one map, and the box that all their grids cover."""

    def __init__(self, size: tuple[int, int], infinite: bool) -> None:
        self.size = size
        self.infinite = infinite
        self.box: Box = _block(0, 0) if infinite else (0, 0, *size)
        self.layers: list[TileLayer] = []
        self._decoded = 0
        self._counts: dict[tuple[TileLayer, int], int] = {}

    def read(self, layers: list[tuple[TileLayer, Element]]) -> None:
        """Fill each layer's `gids` from its element."""
        self.layers = [layer for layer, _ in layers]
        filled: Box | None = None
        stored = []
        for layer, node in layers:
            with Inside("layer", layer.name):
                check_size(*self.box[2:], len(layers))
                stored.append(self._pieces(node))
                if self.infinite:
                    for box in filter(None, map(_blocks, stored[-1])):
                        self.box = filled = _union(filled or box, box)
                    check_size(*self.box[2:], len(layers))
        check_size(*self.box[2:])
        for layer in reversed(self.layers):
            layer.gids = _assemble(stored.pop(), self.box)

    def _pieces(self, node: Element) -> list[_Piece]:
        data = node.find("data")
        if data is None:
            data = Element("data")
        if chunks := data.findall("chunk"):
            return [self._piece(data, chunk, chunk, (BLOCK, BLOCK)) for chunk in chunks]
        if self.infinite and not len(data) and not (data.text or "").strip():
            return []
        return [self._piece(data, data, node, self.size)]

    def _piece(self, data: Element, holder: Element, frame: Element, size: tuple[int, int]) -> _Piece:
        width, height = integer(frame, "width", size[0]), integer(frame, "height", size[1])
        check_size(width, height)
        self._decoded += width * height
        if self._decoded > MAX_TOTAL:
            raise ValueError(
                f"the map's data is past the limit of {MAX_TOTAL:,} cells in all. Split the map."
            )
        x, y = integer(frame, "x", cast=whole), integer(frame, "y", cast=whole)
        return _Piece(x, y, decode(data, holder, width, height))

    def covers(self, x: int, y: int) -> bool:
        """Return whether the grids hold this cell."""
        x0, y0, columns, rows = self.box
        return x0 <= x < x0 + columns and y0 <= y < y0 + rows

    def get(self, layer: TileLayer, x: int, y: int) -> int:
        """Return the gid at Tiled's cell (x, y): 0 outside the grids."""
        return int(layer.gids[y - self.box[1], x - self.box[0]]) if self.covers(x, y) else 0

    def put(self, layer: TileLayer, x: int, y: int, gid: int) -> None:
        """Change a cell, keeping `used` exact. An infinite map grows to hold it."""
        if not self.infinite and not self.covers(x, y):
            columns, rows = self.size
            raise ValueError(
                f"cell ({x}, {y}) is outside the map. Choose from (0, 0) to ({columns - 1}, {rows - 1})."
            )
        old = self.get(layer, x, y)
        if old == gid:
            return
        if not self.covers(x, y):
            self._grow(_union(self.box, _block(x, y)))
        self._tally(layer, old, -1)
        self._tally(layer, gid, 1)
        layer.gids[y - self.box[1], x - self.box[0]] = gid

    def _grow(self, box: Box) -> None:
        check_size(*box[2:], len(self.layers))
        for layer in self.layers:
            layer.gids = _assemble([_Piece(*self.box[:2], layer.gids)], box)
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
