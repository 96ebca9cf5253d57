"""Reads the cells of a map's tile layers, whole or in chunks, without going past the limits."""

from xml.etree.ElementTree import Element

import numpy as np

from ...limits import MAX_MAP_CELLS, check_cells
from ..cells import BLOCK, CellStore, GidPatch, assemble, block_at, union
from ..model import TILE_BITS, Box, TileLayer
from ..scan import distinct
from ..tilesets import Tilesets
from .decode import decode
from .values import Inside, integer, whole


class CellReader:
    def __init__(self, size: tuple[int, int], infinite: bool, tilesets: Tilesets) -> None:
        self._size = size
        self._infinite = infinite
        self._tilesets = tilesets
        self._decoded = 0
        self.losses: list[str] = []
        """For each layer that has cells whose tiles have been deleted, where the first is."""

    def read(self, layers: list[tuple[TileLayer, Element]]) -> CellStore:
        """Fill each layer's grid from its element."""
        box = block_at(0, 0) if self._infinite else (0, 0, *self._size)
        filled: Box | None = None
        stored = []
        for layer, node in layers:
            with Inside("layer", layer.name):
                check_cells(*box[2:], len(layers))
                stored.append(self._patches(node))
                if self._infinite:
                    for blocks in filter(None, map(_filled_blocks, stored[-1])):
                        box = filled = union(filled or blocks, blocks)
                    check_cells(*box[2:], len(layers))
        check_cells(*box[2:])
        for layer, _ in layers:
            layer.gids = assemble(stored.pop(0), box)
            self._list_gids(layer, box)
        return CellStore([layer for layer, _ in layers], box, self._infinite)

    def _list_gids(self, layer: TileLayer, box: Box) -> None:
        def first_cell(gid: int) -> tuple[int, int]:
            row, column = divmod(int((layer.gids == gid).argmax()), box[2])
            return column + box[0], row + box[1]

        deleted = []
        for gid in distinct(layer.gids):
            try:
                if self._tilesets.is_deleted(gid):
                    deleted.append(gid)
                else:
                    self._tilesets.tile(gid)
                    layer.file_gids.append(gid)
            except (ValueError, FileNotFoundError) as error:
                raise type(error)(f"layer {layer.name!r}: cell {first_cell(gid)}: {error}") from None
        layer.used = np.array(sorted(layer.file_gids), np.uint32)
        if deleted:
            cells = np.isin(layer.gids, deleted)
            tileset = self._tilesets.owner(deleted[0])
            others = np.count_nonzero(cells) - 1
            self.losses.append(
                f"cell {first_cell(deleted[0])} of layer {layer.name!r} names tile "
                f"{(deleted[0] & TILE_BITS) - tileset.firstgid}, which tileset {tileset.name!r} lacks"
                + (f", and {others:,} more of its cells name such tiles" if others else "")
            )
            layer.gids[cells] = 0

    def _patches(self, node: Element) -> list[GidPatch]:
        data = node.find("data")
        if data is None:
            data = Element("data")
        if chunks := data.findall("chunk"):
            return [self._patch(data, chunk, chunk, (BLOCK, BLOCK)) for chunk in chunks]
        if self._infinite and not len(data) and not (data.text or "").strip():
            return []
        return [self._patch(data, data, node, self._size)]

    def _patch(self, data: Element, holder: Element, frame: Element, size: tuple[int, int]) -> GidPatch:
        """`data` gives the encoding, `holder` the gids, and `frame` their place and, if it says, their size."""
        width, height = integer(frame, "width", size[0]), integer(frame, "height", size[1])
        check_cells(width, height)
        self._decoded += width * height
        if self._decoded > MAX_MAP_CELLS:
            raise ValueError(
                f"the map's data is past the limit of {MAX_MAP_CELLS:,} cells in all. Split the map."
            )
        x, y = integer(frame, "x", cast=whole), integer(frame, "y", cast=whole)
        return GidPatch(x, y, decode(data, holder, width, height))


def _filled_blocks(patch: GidPatch) -> Box | None:
    """Return the box round the aligned blocks in which a patch has a tile."""
    x, y, gids = patch
    if not gids.any():
        return None
    if gids.shape == (BLOCK, BLOCK) and x % BLOCK == y % BLOCK == 0:
        return x, y, BLOCK, BLOCK
    columns, rows = (np.flatnonzero(gids.any(axis)) for axis in (0, 1))
    first = block_at(x + int(columns[0]), y + int(rows[0]))
    last = block_at(x + int(columns[-1]), y + int(rows[-1]))
    return union(first, last)
