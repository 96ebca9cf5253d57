"""A map's scale: between the art's own pixels, in which Tiled's rules are applied, and map pixels.

Each map pixel shows the art's pixel under its centre. So the map is exactly its picture at scale 1, enlarged,
and tiles that met there still meet, at any scale and in any orientation.
"""

from fractions import Fraction
from typing import Any

import numpy as np
from pygame import Rect

from ..colors import Packed
from ..limits import FAR, MAX_PIXELS, MAX_SIDE
from .geometry import CellGrid, rect_between
from .model import Pair
from .tiled_map import MapModel


class MapScale:
    def __init__(self, factor: float) -> None:
        self.factor = factor
        self.is_one = factor == 1
        # As a ratio of whole numbers, so that no rounding can open a seam.
        self._map_pixels, self._art_pixels = Fraction(factor).limit_denominator(100_000).as_integer_ratio()
        self.is_whole = self._art_pixels == 1

    def up(self, length: float) -> float:
        """Return a length of the art in map pixels. An int stays one where it can, as pytmx's users expect."""
        if self.is_one:
            return length
        scaled = round(length * self.factor, 9)
        return int(scaled) if isinstance(length, int) and scaled == int(scaled) else scaled

    def down(self, length: float) -> float:
        """Return a length of the map in the art's pixels, without the float error that would tip a half."""
        return length if self.is_one else round(length / self.factor, 9)

    def edge(self, art: Any) -> Any:
        """Return the first map pixel that shows one of the art's columns or rows. It takes ints or arrays."""
        return -((self._art_pixels - 2 * art * self._map_pixels) // (2 * self._art_pixels))

    def art_pixel(self, pixel: Any) -> Any:
        """Return the art's column or row that a map pixel shows. It takes ints or arrays."""
        return (2 * pixel + 1) * self._art_pixels // (2 * self._map_pixels)

    def phase(self, x: int, y: int) -> tuple[int, int]:
        """Return the point nearest the origin at which the art is enlarged just as it is at (x, y)."""
        return x % self._art_pixels, y % self._art_pixels

    def box(self, art: Rect) -> Rect:
        """Return the map pixels that show a box of the art."""
        if self.is_one:
            return art
        return rect_between(*map(self.edge, (art.left, art.top, art.right, art.bottom)))

    def art_box(self, area: Rect) -> Rect:
        """Return the box of the art that some map pixels show."""
        if self.is_one:
            return area
        left, top, right, bottom = map(self.art_pixel, (area.left, area.top, area.right - 1, area.bottom - 1))
        return rect_between(left, top, right + 1, bottom + 1)

    def enlarge(self, entries: Packed, art: Rect) -> Packed:
        """Return the map pixels of some entries that fill a box of the art."""
        if self.is_whole:
            return entries.repeat(self._map_pixels, axis=1).repeat(self._map_pixels, axis=0)
        box = self.box(art)
        columns = self.art_pixel(np.arange(box.left, box.right)) - art.left
        rows = self.art_pixel(np.arange(box.top, box.bottom)) - art.top
        enlarged: Packed = entries.take(columns, axis=1).take(rows, axis=0)
        return enlarged


class ScaledGrid:
    """Where cells and objects are in map pixels."""

    def __init__(self, art: CellGrid, scale: MapScale) -> None:
        self._art = art
        self._scale = scale
        self._bounds = scale.box(art.bounds())

    def bounds(self) -> Rect:
        return self._bounds.copy()

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        return self._art.cell_at(self._scale.down(x), self._scale.down(y))

    def cell_center(self, column: float, row: float) -> Pair:
        x, y = self._art.center(column, row)
        return self._scale.up(x), self._scale.up(y)


def check_scale(file: MapModel, grid: CellGrid) -> None:
    """Refuse a scale that takes a map past the limits."""
    scale = file.scale
    if min(file.cell_size) * scale < 1:
        raise ValueError(
            f"At scale {scale:g} a cell is less than one pixel. Use at least {1 / min(file.cell_size):g}."
        )
    if scale <= 1:
        return
    sizes = [file.cell_size]
    for tileset in file.tilesets:
        sizes += [tileset.tile_size] if tileset.sheet else []
        sizes += [details.rect[2:] for details in tileset.details.values() if details.image]
    for width, height in set(sizes):
        if max(width, height) * scale > MAX_SIDE or width * height * scale * scale > MAX_PIXELS:
            raise ValueError(
                f"At scale {scale:g} a tile of {width}x{height} is past the limit of {MAX_SIDE} pixels a side "
                "and 8192x8192 in area. Use a smaller scale."
            )
    x, y, columns, rows = file.cells
    corners = [grid.corner(column, row) for column in (x, x + columns) for row in (y, y + rows)]
    if max(abs(value) for corner in corners for value in corner) * scale > FAR:
        raise ValueError(
            f"At scale {scale:g} the map reaches past the limit of {FAR:,.0f} pixels. Use a smaller scale."
        )
