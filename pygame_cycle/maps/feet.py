"""Where tiles' feet are, which decides whether they are drawn before or after a sprite.

A tile stands in its own cell unless a Tiled property says that it is the upper part of something:
`feet_below` counts the cells down to its feet, and `shared_feet` on a layer finds them by itself.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import blaming, number
from ..limits import MAX_CELLS_A_SIDE, MAX_STACK
from .geometry import CellGrid, Ints
from .model import Layer, Properties, TileLayer
from .properties import custom, custom_number
from .tiled_map import MapModel

_FLAGS = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


def feet_below(properties: Properties) -> float | None:
    """Return the cells that a tile, object or layer counts down to its feet, if it says."""
    value = custom_number(properties, "feet_below")
    if value is None:
        return None
    return number(value, "The property feet_below", -MAX_CELLS_A_SIDE, MAX_CELLS_A_SIDE)


def shares_feet(properties: Properties) -> bool:
    value: Any = custom(properties, "shared_feet", False)
    if str(value).casefold() not in _FLAGS:
        raise ValueError(f"The property shared_feet must be true or false, not {value!r}. Make it a bool.")
    return _FLAGS[str(value).casefold()]


class Feet:
    """The depths of one map's cells, in the art's pixels."""

    def __init__(self, file: MapModel, grid: CellGrid) -> None:
        self._file = file
        self._grid = grid
        self._stated: dict[int, float] = {}
        """The `feet_below` of each gid in use that has one."""
        self._of_layer: dict[Layer, float] = {}
        self.sharing: list[TileLayer] = []
        """The layers with `shared_feet`. Together they are one picture: a crown on one finds its trunk on another."""
        self.reread()

    def reread(self) -> None:
        """Read the properties of the layers and of the tiles on them, and refuse bad values."""
        sharing = []
        self._stated = {}
        for layer in self._file.layers:
            with blaming(f"{self._file.path}: layer {layer.name!r}"):
                self._of_layer[layer] = feet_below(layer.properties) or 0
                if isinstance(layer, TileLayer):
                    for gid in layer.used.tolist():
                        self.admit(gid)
                    sharing += [layer] if shares_feet(layer.properties) else []
        self.sharing = sharing

    def admit(self, gid: int) -> None:
        """Prepare for a tile that is put on a layer."""
        tile = self._file.tile(gid)
        properties = tile.details.properties
        if custom(properties, "feet_below") is not None:
            with blaming(f"tileset {tile.tileset.name!r}: tile {tile.id}"):
                self._stated[gid] = feet_below(properties) or 0

    def of_layer(self, layer: Layer) -> float:
        """Return what a layer adds to the depth of everything on it."""
        return self._of_layer[layer] * self._grid.height

    def depths(self, layer: TileLayer, columns: Ints, rows: Ints, tops: Ints) -> NDArray[np.float64]:
        """Return the depths of some filled cells, given the y of their tops."""
        below = self._stated_at([layer], columns, rows)[1]
        if layer in self.sharing:
            unstated = np.isnan(below)
            below[unstated] = self._found_below(columns[unstated], rows[unstated])
        depths: NDArray[np.float64] = tops + np.nan_to_num(below) * self._grid.height
        return depths + (self._grid.feet + self.of_layer(layer))

    def _found_below(self, columns: Ints, rows: Ints) -> NDArray[np.float64]:
        """Walk down from each cell, to the last filled one or the first that states its feet."""
        below = np.zeros(len(columns))
        walking = np.arange(len(columns))
        across, down = self._grid.step_down
        for steps in range(MAX_STACK + 1):
            filled, stated = self._stated_at(
                self.sharing, columns[walking] + steps * across, rows[walking] + steps * down
            )
            below[walking[filled]] = steps + np.nan_to_num(stated[filled])
            walking = walking[filled & np.isnan(stated)]
            if not len(walking):
                break
        return below

    def _stated_at(
        self, layers: list[TileLayer], columns: Ints, rows: Ints
    ) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
        """Return which cells have a tile on some layer, and the top-most `feet_below` in each, or NaN."""
        left, top, width, height = self._file.cells
        inside = (columns < left + width) & (rows < top + height)
        filled = np.zeros(len(columns), bool)
        stated = np.full(len(columns), np.nan)
        for layer in layers:
            gids = layer.gids[(rows - top) * inside, (columns - left) * inside] * inside
            filled |= gids != 0
            if self._stated:
                own = np.array([self._stated.get(gid, np.nan) for gid in gids.tolist()])
                stated = np.where(np.isnan(own), stated, own)
        return filled, stated

    def standing_on(self, column: int, row: int) -> list[tuple[TileLayer, int, int]]:
        """Return the tiles of the sharing layers whose feet may depend on a cell: in it, and stacked above it."""
        found = []
        across, down = self._grid.step_down
        for steps in range(MAX_STACK + 1):
            x, y = column - steps * across, row - steps * down
            here = [(layer, x, y) for layer in self.sharing if self._file.store.get(layer, x, y)]
            if steps and not here:
                break
            found += here
        return found
