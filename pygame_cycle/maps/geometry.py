"""Where cells are, in the art's own pixels, for each of Tiled's orientations."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import FRect, Rect

from .tiled_map import MapModel

Ints = NDArray[np.int64]
CellArrays = tuple[Ints, Ints, Ints, Ints]
"""Columns, rows, and the x and y of each one's top left."""
_REACH = 1 << 29


def nearest(value: float) -> int:
    """Round as Tiled does: a half goes up."""
    return math.floor(value + 0.5)


def box_round(points: Iterable[tuple[float, float]]) -> tuple[float, float, float, float]:
    """Return x, y, width and height of the box round some points."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def rect_between(left: int, top: int, right: int, bottom: int) -> Rect:
    """Return a Rect by its edges, cut to what a Rect can hold."""
    if min(left, top) < -_REACH or max(right, bottom) > _REACH:
        left, top, right, bottom = (max(-_REACH, min(edge, _REACH)) for edge in (left, top, right, bottom))
    return Rect(left, top, right - left, bottom - top)


def pixels_under(box: FRect) -> Rect:
    """Return all the pixels that a box touches."""
    return rect_between(
        math.floor(box.x), math.floor(box.y), math.ceil(box.x + box.w), math.ceil(box.y + box.h)
    )


def unshrunk(area: Rect, shrink: int) -> Rect:
    """Return the map pixels under an area of a picture that is `shrink` times smaller."""
    return Rect(area.x * shrink, area.y * shrink, area.w * shrink, area.h * shrink)


def squares_over(area: Rect, side: int) -> list[tuple[int, int]]:
    """Return the column and row of each square of a grid that an area reaches into, row by row."""
    columns = range(area.left // side, (area.right - 1) // side + 1)
    return [(x, y) for y in range(area.top // side, (area.bottom - 1) // side + 1) for x in columns]


def turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    """Return a point turned clockwise on the screen about (0, 0)."""
    cos, sin = (round(part(math.radians(degrees)), 15) for part in (math.cos, math.sin))
    return x * cos - y * sin, x * sin + y * cos


class CellGrid:
    """An orthogonal map's cells, and what the other orientations must answer."""

    def __init__(self, file: MapModel) -> None:
        self._file = file
        self.width, self.height = file.cell_size
        self._last_asked: tuple[object, CellArrays] | None = None

    @property
    def feet(self) -> float:
        """How far below a cell's top the things in it stand: on its bottom edge."""
        return self.height

    @property
    def step_down(self) -> tuple[int, int]:
        """What to add to a column and a row to get the cell straight below on the screen."""
        return 0, 1

    def corner(self, column: Any, row: Any) -> tuple[Any, Any]:
        """Return the top left of a cell's box. It takes ints or arrays."""
        return column * self.width, row * self.height

    def center(self, column: float, row: float) -> tuple[float, float]:
        x, y = self.corner(column, row)
        return x + self.width / 2, y + self.height / 2

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        return math.floor(x / self.width), math.floor(y / self.height)

    def project(self, x: float, y: float) -> tuple[float, float]:
        """Return the map pixel of an object's coordinates."""
        return x, y

    def bounds(self) -> Rect:
        column, row, columns, rows = self._file.cells
        return Rect(*self.corner(column, row), columns * self.width, rows * self.height)

    def _span(self, area: Rect) -> tuple[int, int, int, int]:
        """Return the first column and row, and the last, that may have a corner in `area`."""
        first = -(-area.left // self.width), -(-area.top // self.height)
        return *first, *self.cell_at(area.right - 1, area.bottom - 1)

    def _block(self, area: Rect) -> tuple[Ints, Ints]:
        left, top, right, bottom = self._span(area)
        column, row, columns, rows = self._file.cells
        xs = np.arange(max(left, column), min(right + 1, column + columns))
        return xs, np.arange(max(top, row), min(bottom + 1, row + rows))

    def cells_in(self, area: Rect) -> CellArrays:
        """Return the map's cells whose corners lie in `area`, in drawing order. Layers often ask alike."""
        question = area.copy(), self._file.cells
        if self._last_asked is None or self._last_asked[0] != question:
            self._last_asked = question, self._find_cells(area)
        return self._last_asked[1]

    def _find_cells(self, area: Rect) -> CellArrays:
        xs, ys = self._block(area)
        order = self._file.render_order
        xs, ys = xs[::-1] if "left" in order else xs, ys[::-1] if "up" in order else ys
        columns, rows = xs[None].repeat(len(ys), axis=0).ravel(), ys.repeat(len(xs))
        return columns, rows, *self.corner(columns, rows)


class _Slanted(CellGrid):
    """The orientations in which the cells under a rectangle are not a block of columns and rows."""

    def _span(self, area: Rect) -> tuple[int, int, int, int]:
        corners = area.topleft, area.topright, area.bottomleft, area.bottomright
        columns, rows = zip(*(self.cell_at(x, y) for x, y in corners), strict=True)
        return min(columns) - 1, min(rows) - 1, max(columns) + 2, max(rows) + 2

    def _find_cells(self, area: Rect) -> CellArrays:
        columns, rows, x, y = super()._find_cells(area)
        inside = ((x >= area.left) & (x < area.right) & (y >= area.top) & (y < area.bottom)).nonzero()[0]
        order = self._in_drawing_order(inside, x, y)
        return columns[order], rows[order], x[order], y[order]

    def _in_drawing_order(self, cells: Ints, x: Ints, y: Ints) -> Ints:
        """Sort some positions in `x` and `y`, which are in the map's render order."""
        return cells


class Oblique(_Slanted):
    """An orthogonal grid, sheared: each row is moved right by one skew, and each column down by the other."""

    def corner(self, column: Any, row: Any) -> tuple[Any, Any]:
        """A tile stands on its cell's bottom left corner, which is a whole row further on than the top left."""
        across, down = self._file.skew
        return column * self.width + (row + 1) * across, row * self.height + column * down

    def center(self, column: float, row: float) -> tuple[float, float]:
        return self.project((column + 0.5) * self.width, (row + 0.5) * self.height)

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        across, down = self._file.skew
        area = self.width * self.height - across * down
        return math.floor((x * self.height - y * across) / area), math.floor(
            (y * self.width - x * down) / area
        )

    def project(self, x: float, y: float) -> tuple[float, float]:
        across, down = self._file.skew
        return x + y * across / self.height, y + x * down / self.width

    def bounds(self) -> Rect:
        column, row, columns, rows = self._file.cells
        unskewed = [
            (x * self.width, y * self.height) for x in (column, column + columns) for y in (row, row + rows)
        ]
        x, y, width, height = map(round, box_round(self.project(*corner) for corner in unskewed))
        return rect_between(x, y, x + width, y + height)

    def _span(self, area: Rect) -> tuple[int, int, int, int]:
        return super()._span(area.move(-self._file.skew[0], 0))


class _Interlocking(_Slanted):
    """Diamonds and hexagons, which are drawn down the screen, and then left to right."""

    @property
    def feet(self) -> float:
        """In the middle: whoever is beside a diamond's two lower edges is in front, and is below that."""
        return self.height / 2

    def _in_drawing_order(self, cells: Ints, x: Ints, y: Ints) -> Ints:
        return cells[np.lexsort((x[cells], y[cells]))]


class Isometric(_Interlocking):
    @property
    def step_down(self) -> tuple[int, int]:
        return 1, 1

    def corner(self, column: Any, row: Any) -> tuple[Any, Any]:
        across, down = (column - row + self._file.size[1] - 1) * self.width, (column + row) * self.height
        return (across + 1) // 2, (down + 1) // 2

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        across, down = x / self.width - self._file.size[1] / 2, y / self.height
        return math.floor(down + across), math.floor(down - across)

    def project(self, x: float, y: float) -> tuple[float, float]:
        return (x - y) * self.width / (2 * self.height) + self._file.size[1] * self.width // 2, (x + y) / 2

    def bounds(self) -> Rect:
        column, row, columns, rows = self._file.cells
        left, top = self.corner(column, row + rows - 1)[0], self.corner(column, row)[1]
        return Rect(left, top, (columns + rows) * self.width // 2, (columns + rows) * self.height // 2)


class Staggered(_Interlocking):
    """Hexagons, or diamonds, which are hexagons with no sides. `_along` swaps axes so that rows stagger."""

    def __init__(self, file: MapModel) -> None:
        super().__init__(file)
        wide, tall = self._along(self.width, self.height)
        # Tiled gives up a pixel where that is needed to make a cell's two pointed ends alike.
        self._point = int((tall - file.hex_side) / 2)
        self._wide = max(wide & ~1, 2)
        self._tall = max(2 * self._point + file.hex_side, 1)
        self.width, self.height = self._along(self._wide, self._tall)
        self._pitch = max(self._point + file.hex_side, 1)
        self._even = file.stagger_index == "even"

    @property
    def step_down(self) -> tuple[int, int]:
        return (0, 1) if self._file.stagger_axis == "x" else (0, 2)

    def _along(self, x: Any, y: Any) -> tuple[Any, Any]:
        return (y, x) if self._file.stagger_axis == "x" else (x, y)

    def corner(self, column: Any, row: Any) -> tuple[Any, Any]:
        place, line = self._along(column, row)
        return self._along(
            place * self._wide + (line + self._even) % 2 * (self._wide // 2), line * self._pitch
        )

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        across, down = self._along(x, y)
        slope = (self._tall - self._file.hex_side) / self._wide
        candidates = []
        for line in (int(down // self._pitch) - back for back in (0, 1)):
            place, inside = divmod(across - (line + self._even) % 2 * (self._wide // 2), self._wide)
            gap = abs(down - line * self._pitch - self._tall / 2) + abs(inside - self._wide / 2) * slope
            candidates.append((gap, int(place), line))
        return self._along(*min(candidates)[1:])

    def bounds(self) -> Rect:
        places, lines = self._along(*self._file.cells[2:])
        place, line = self._along(*self._file.cells[:2])
        across = places * self._wide + self._wide // 2 * (lines > 1)
        down = lines * self._pitch + self._point
        corner = self._along(place * self._wide, line * self._pitch)
        return Rect(corner if lines > 1 else self.corner(*self._file.cells[:2]), self._along(across, down))


def grid_of(file: MapModel) -> CellGrid:
    kinds = {"orthogonal": CellGrid, "oblique": Oblique, "isometric": Isometric}
    return kinds.get(file.orientation, Staggered)(file)
