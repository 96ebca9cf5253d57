"""Finds the boxes in an area at a cost that does not grow with the number of boxes elsewhere."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from pygame import Rect

Key = TypeVar("Key", bound=Hashable)
_SMALLEST = 7
"""The finest grid has squares of 2**7 pixels."""
_FEW = 32
"""So few boxes are quicker to look through than the grids are."""


class BoxIndex(Generic[Key]):
    """Grids of several sizes. Each box is in the finest whose squares it fits, under its top left corner."""

    def __init__(self) -> None:
        self.bounds: Rect | None = None
        """Round every box that it has ever held."""
        self._grids: dict[int, dict[tuple[int, int], dict[Key, Rect]]] = {}
        self._boxes: dict[Key, Rect] = {}

    def put(self, key: Key, box: Rect) -> None:
        """Add a box, or move the one that has this key."""
        self.discard(key)
        bits, square = _place_of(box)
        self._grids.setdefault(bits, {}).setdefault(square, {})[key] = box
        self._boxes[key] = box
        self.bounds = box if self.bounds is None else self.bounds.union(box)

    def discard(self, key: Key) -> None:
        if key in self._boxes:
            bits, square = _place_of(self._boxes.pop(key))
            grid = self._grids[bits]
            del grid[square][key]
            if not grid[square]:
                del grid[square]

    def over(self, area: Rect) -> list[Key]:
        """Return the keys of the boxes that overlap an area, in no order."""
        if len(self._boxes) <= _FEW:
            return [key for key, _ in area.collidedictall(self._boxes, True)]
        found: list[Key] = []
        for bits, grid in self._grids.items():
            # A box may reach from the square before the area's first.
            columns = range((area.left >> bits) - 1, (area.right >> bits) + 1)
            rows = range((area.top >> bits) - 1, (area.bottom >> bits) + 1)
            if len(columns) * len(rows) < len(grid):
                near = [grid[x, y] for y in rows for x in columns if (x, y) in grid]
            else:
                near = list(grid.values())
            for boxes in near:
                found += [key for key, _ in area.collidedictall(boxes, True)]
        return found


def _place_of(box: Rect) -> tuple[int, tuple[int, int]]:
    """Return a box's grid, as the bits of its squares' side, and its square there."""
    bits = max(max(box.w, box.h).bit_length(), _SMALLEST)
    return bits, (box.x >> bits, box.y >> bits)
