"""Moves a set of tiles so that those which met without a seam still do.

Open water goes round in its own tile, or in a block of tiles that repeats. A shore tile that was painted over
open water takes that water's entries, so that the waves run on up to the beach. Tiles that always lie together
move as one picture.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..colors import Indices
from ..palette.entries import Flags
from .animator import Animator
from .base import ArtPatch, Motion
from .grids import Grid, Step, moved, padded, spread

RIGHT, BELOW = (1, 0), (0, 1)
_LARGEST_BLOCK = 8
_MOST_DONORS = 24


@dataclass(eq=False)
class Cell:
    """One tile. The arrays have the shape (h, w), and `entries` is written to."""

    rows: Indices
    entries: Indices
    region: Flags
    count: float = 1
    """How many times it is on show."""
    usual: dict[Step, "Cell"] = field(default_factory=dict)
    """The tiles that are most often to its right, and below it."""
    tied: dict[Step, "Cell"] = field(default_factory=dict)
    """On any side, a tile that is never seen without it, nor it without that."""


class TileGroup(NamedTuple):
    cells: dict[Step, Cell]
    """By column and row."""
    is_tile: bool = True
    repeats: bool = False


def move_tiles(
    animator: Animator, motion: Motion, cells: Sequence[Cell], lattice: Sequence[Step] = ()
) -> None:
    """Apply a motion to some tiles. See `ArtPatch` for the `lattice`."""
    cells = sorted((cell for cell in cells if cell.region.any()), key=lambda cell: -cell.count)
    blocks = list(_seas(cells))
    borrowed = _borrowed(cells, {cell for block in blocks for cell in block.cells.values()})
    for find in (_rivers, _pictures):
        taken = {*borrowed, *(cell for block in blocks for cell in block.cells.values())}
        blocks += find([cell for cell in cells if cell not in taken])

    weights = {cell: np.full(cell.rows.shape, cell.count, np.float32) for cell in cells}
    for cell, (donor, shared) in borrowed.items():
        weights[donor] += cell.count * shared
    patches = [_patch(block, weights, lattice) for block in blocks]
    animator.apply(motion, patches)
    for block, patch in zip(blocks, patches, strict=True):
        for cell, area in _areas(block):
            cell.entries[:] = patch.entries[area]
    for cell, (donor, shared) in borrowed.items():
        cell.entries[shared] = donor.entries[shared]


def _areas(block: TileGroup) -> Iterator[tuple[Cell, tuple[slice, slice]]]:
    left, top = (min(values) for values in zip(*block.cells, strict=True))
    for (x, y), cell in block.cells.items():
        height, width = cell.rows.shape
        yield (
            cell,
            np.s_[(y - top) * height : (y - top + 1) * height, (x - left) * width : (x - left + 1) * width],
        )


def _patch(block: TileGroup, weights: dict[Cell, Grid], lattice: Sequence[Step]) -> ArtPatch:
    areas = list(_areas(block))
    shape = max(area[0].stop for _, area in areas), max(area[1].stop for _, area in areas)
    rows, entries = np.zeros((2, *shape), np.uint32)
    region, shown = np.zeros(shape, bool), np.zeros(shape, np.float32)
    for cell, area in areas:
        rows[area] = cell.rows
        entries[area] = cell.entries
        region[area] = cell.region
        shown[area] = weights[cell]
    return ArtPatch(rows, entries, region, block.is_tile, block.repeats, shown, lattice)


def _seas(cells: Sequence[Cell]) -> Iterator[TileGroup]:
    """Yield the blocks of tiles that lie next to themselves both ways."""
    free = set(cells)
    for cell in cells:
        lines = [_round(each, RIGHT) for each in _round(cell, BELOW)]
        members = {(x, y): each for y, line in enumerate(lines) for x, each in enumerate(line)}
        if members and len({len(line) for line in lines}) == 1 and _take(list(members.values()), free):
            yield TileGroup(members, repeats=True)


def _rivers(cells: Sequence[Cell]) -> Iterator[TileGroup]:
    """Yield the lines of several tiles that repeat one way."""
    free = set(cells)
    for cell in cells:
        for x, y in (BELOW, RIGHT):
            if len(line := _round(cell, (x, y))) > 1 and _take(line, free):
                yield TileGroup({(x * at, y * at): each for at, each in enumerate(line)})


def _pictures(cells: Sequence[Cell]) -> Iterator[TileGroup]:
    """Yield each group of tiles that are tied together, and each tile that is on its own."""
    free = set(cells)
    for cell in cells:
        if not _take([cell], free):
            continue
        members = {(0, 0): cell}
        places = [(0, 0)]
        for x, y in places:  # The list grows as it is read.
            for (across, down), other in members[x, y].tied.items():
                place = x + across, y + down
                if place not in members and other.rows.shape == cell.rows.shape and _take([other], free):
                    members[place] = other
                    places.append(place)
        yield TileGroup(members, is_tile=len(members) == 1)


def _take(cells: list[Cell], free: set[Cell]) -> bool:
    """Take distinct tiles of one size out of those that are free. Return whether that could be done."""
    if len(free.intersection(cells)) < len(cells) or len({cell.rows.shape for cell in cells}) > 1:
        return False
    free.difference_update(cells)
    return True


def _round(first: Cell, side: Step) -> list[Cell]:
    """Return the tiles that are met going one way until the first comes again. It is empty if that never does."""
    line = [first]
    while len(line) <= _LARGEST_BLOCK and (following := line[-1].usual.get(side)):
        if following is first:
            return line
        line.append(following)
    return []


class Donor:
    """A tile of open water, which others may have been painted over."""

    def __init__(self, cell: Cell) -> None:
        self.cell = cell
        self._colors, counts = np.unique(cell.rows, return_counts=True)
        self._ground = self._colors[counts.argmax()]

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
        """Return where a tile has land beside it, or one colour other than the ground in a square of four pixels."""
        rows = padded(np.where(other.region, other.rows + 1, 0), 1, 1)
        squares = (rows != self._ground + 1) & (rows != 0)
        for step in (RIGHT, BELOW, (1, 1)):
            squares &= moved(rows, step) == rows
        for step in ((-1, 0), (0, -1)):
            squares |= moved(squares, step)
        beside_land = spread(padded(~other.region, 1, 1), np.maximum)
        thick: Flags = (squares | beside_land)[1:-1, 1:-1]
        return thick

    def without_paint(self, other: Cell, shared: Flags) -> Flags:
        """Leave out the pixels that agree by chance: a wave's crest under a line of foam of the same colour."""
        rows = padded(other.rows + 1, 1, 1)
        painted = padded(other.region & ~shared, 1, 1)
        for _ in range(2):
            for step in (RIGHT, BELOW, (-1, 0), (0, -1)):
                painted |= moved(painted, step) & (moved(rows, step) == rows) & (rows != self._ground + 1)
        return shared & ~painted[1:-1, 1:-1]


def _borrowed(cells: Sequence[Cell], in_seas: set[Cell]) -> dict[Cell, tuple[Cell, Flags]]:
    """Return, for each tile that was painted over open water, that water and the pixels where it still shows."""
    borrowed = {}
    donors: dict[tuple[int, ...], list[Donor]] = {}
    # Open water comes first, the commonest leading, so that none borrows from a tile that itself borrows.
    for cell in sorted(cells, key=lambda cell: (not cell.region.all(), cell not in in_seas)):
        alike = donors.setdefault(cell.rows.shape, [])
        if alike and cell not in in_seas:
            same = (np.array([donor.cell.rows for donor in alike]) == cell.rows) & cell.region
            best = int(same.sum(axis=(1, 2)).argmax())
            if alike[best].shows_in(cell, same[best]):
                borrowed[cell] = alike[best].cell, alike[best].without_paint(cell, same[best])
                continue
        if cell.region.all() and (len(alike) < _MOST_DONORS or cell in in_seas):
            alike.append(Donor(cell))
    return borrowed
