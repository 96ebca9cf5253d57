"""Finds shore tiles that were painted over a tile of open water."""

from collections.abc import Sequence

import numpy as np

from ..palette.entries import Flags
from .cells import BELOW, RIGHT, Cell
from .grids import grown, in_squares, moved, padded

_MOST_DONORS = 24


class Donor:
    """A tile of open water, which others may have been painted over."""

    def __init__(self, cell: Cell) -> None:
        self.cell = cell
        self._colors, counts = np.unique(cell.rows, return_counts=True)
        self._ground = self._colors[counts.argmax()]
        self._thick_colors = np.unique(cell.rows[in_squares(cell.rows)])

    def shows_in(self, other: Cell, shared: Flags) -> bool:
        """Tell whether another tile has this water under it, given where their pixels agree."""
        if 4 * np.count_nonzero(shared) < np.count_nonzero(other.region):
            return False
        # Agreeing on the ground colour proves nothing, and pixels in colours of the tile's own are its shore.
        in_my_colors = self._colors.take(self._colors.searchsorted(other.rows), mode="clip") == other.rows
        textured = (
            other.region & in_my_colors & ((self.cell.rows != self._ground) | (other.rows != self._ground))
        )
        textured &= shared | ~self._thick_paint(other)
        needed = 0.9 if other.region.all() else 0.6
        return bool(textured.any() and shared[textured].mean() >= needed)

    def _thick_paint(self, other: Cell) -> Flags:
        """Return where a tile has land beside it, or a patch of a colour that this water has only in thin strokes."""
        is_stroke = (other.rows[..., None] != self._thick_colors).all(axis=2) & (other.rows != self._ground)
        squares = in_squares(other.rows) & other.region & is_stroke
        thick: Flags = squares | grown(~other.region, 1)
        return thick

    def without_paint(self, other: Cell, shared: Flags) -> Flags:
        """Leave out the pixels that agree by chance: a wave's crest under a line of foam of the same colour."""
        rows = padded(other.rows + 1, 1, 1)
        painted = padded(other.region & ~shared, 1, 1)
        for _ in range(2):
            for step in (RIGHT, BELOW, (-1, 0), (0, -1)):
                painted |= moved(painted, step) & (moved(rows, step) == rows) & (rows != self._ground + 1)
        return shared & ~painted[1:-1, 1:-1]


def find_borrowed(cells: Sequence[Cell], in_seas: set[Cell]) -> dict[Cell, tuple[Cell, Flags]]:
    """Return, for each tile that was painted over open water, that water and the pixels where it still shows."""
    borrowed = {}
    donors: dict[tuple[int, ...], list[Donor]] = {}
    # Open water comes first, the commonest leading, so that none borrows from a tile that itself borrows.
    for cell in sorted(cells, key=lambda cell: (not cell.region.all(), cell not in in_seas)):
        alike = donors.setdefault(cell.rows.shape, [])
        # A tile with a set place in a fall or a river keeps step with its neighbours, unless it is a sea's shore.
        offered = [donor for donor in alike if donor.cell in in_seas or not cell.always]
        if offered and cell not in in_seas:
            same = (np.array([donor.cell.rows for donor in offered]) == cell.rows) & cell.region
            best = int(same.sum(axis=(1, 2)).argmax())
            if offered[best].shows_in(cell, same[best]):
                borrowed[cell] = offered[best].cell, offered[best].without_paint(cell, same[best])
                continue
        # A tile that is tied to others moves as part of their picture, so its entries would suit no other place.
        if cell.region.all() and (cell in in_seas or (len(alike) < _MOST_DONORS and not cell.tied)):
            alike.append(Donor(cell))
    return borrowed
