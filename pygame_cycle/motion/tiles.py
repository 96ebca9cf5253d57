"""Moves a set of tiles so that those which met without a seam still do.

Open water goes round in its own tile, or in a block of tiles that repeats. A shore tile that was painted over
open water takes that water's entries, so that the waves run on up to the beach.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..colors import Indices
from ..palette.entries import Flags
from .animator import Animator
from .base import Motion, Patch
from .grids import Grid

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
    right: "Cell | None" = None
    """The tile that usually lies to its right."""
    below: "Cell | None" = None


Block = list[list[Cell]]


def move_tiles(animator: Animator, motion: Motion, cells: Sequence[Cell]) -> None:
    """Apply a motion to tiles that share their base colours."""
    cells = sorted((cell for cell in cells if cell.region.any()), key=lambda cell: -cell.count)
    blocks = list(_repeating_blocks(cells))
    in_blocks = {cell for block in blocks for line in block for cell in line}
    donors = [cell for cell in cells if cell.region.all()][:_MOST_DONORS]
    weights = {cell: np.full(cell.rows.shape, cell.count, np.float32) for cell in cells}
    borrowed: dict[Cell, tuple[Cell, Flags]] = {}
    for cell in cells:
        # Open water may borrow only from commoner water, so that none borrows in a circle.
        commoner = donors[: donors.index(cell)] if cell in donors else donors
        if cell not in in_blocks and (found := _donor(cell, [d for d in commoner if d not in borrowed])):
            borrowed[cell] = found
            weights[found[0]] += cell.count * found[1]
    singles = [[[cell]] for cell in cells if cell not in in_blocks and cell not in borrowed]
    patches = [_patch(block, weights, repeats=True) for block in blocks]
    patches += [_patch(block, weights, repeats=False) for block in singles]
    animator.apply(motion, patches)

    for block, patch in zip([*blocks, *singles], patches, strict=True):
        height, width = block[0][0].rows.shape
        for y, line in enumerate(block):
            for x, cell in enumerate(line):
                cell.entries[:] = patch.entries[y * height : (y + 1) * height, x * width : (x + 1) * width]
    for cell, (donor, shared) in borrowed.items():
        cell.entries[shared] = donor.entries[shared]


def _patch(block: Block, weights: dict[Cell, Grid], repeats: bool) -> Patch:
    def whole(grids: list[list[Grid]]) -> Grid:
        return grids[0][0].copy() if len(grids) == len(grids[0]) == 1 else np.block(grids)

    return Patch(
        whole([[cell.rows for cell in line] for line in block]),
        whole([[cell.entries for cell in line] for line in block]),
        whole([[cell.region for cell in line] for line in block]),
        is_tile=True,
        repeats=repeats,
        weights=whole([[weights[cell] for cell in line] for line in block]),
    )


def _repeating_blocks(cells: Sequence[Cell]) -> Iterator[Block]:
    """Yield the blocks of tiles that lie next to themselves: both ways as a sea does, or one way as a river."""
    free = set(cells)
    for cell in cells:
        if cell not in free:
            continue
        top, left = _round(cell, "right"), _round(cell, "below")
        lines = [_round(each, "right") for each in left]
        is_grid = top and left and all(len(line) == len(top) for line in lines)
        block = lines if is_grid else [[each] for each in left] or [top]
        members = [each for line in block for each in line]
        is_whole = len(set(members)) == len(members) and free.issuperset(members)
        # One tile that repeats only along a bank may still be shaded across it.
        if is_whole and (is_grid or len(members) > 1) and len({each.rows.shape for each in members}) == 1:
            free.difference_update(members)
            yield block


def _round(first: Cell, side: str) -> list[Cell]:
    """Return the tiles that are met going one way until the first comes again. It is empty if that never does."""
    line = [first]
    while len(line) <= _LARGEST_BLOCK and (following := getattr(line[-1], side)):
        if following is first:
            return line
        line.append(following)
    return []


def _donor(cell: Cell, donors: Sequence[Cell]) -> tuple[Cell, Flags] | None:
    """Return the open water that a tile was painted over, if any, and the pixels where it still shows."""
    alike = [donor for donor in donors if donor.rows.shape == cell.rows.shape]
    if not alike:
        return None
    same = (np.stack([donor.rows for donor in alike]) == cell.rows) & cell.region
    best = int(same.sum(axis=(1, 2)).argmax())
    donor, shared = alike[best], same[best]
    # Agreeing on the ground colour proves nothing, and pixels in colours of the tile's own are its shore.
    colors, counts = np.unique(donor.rows, return_counts=True)
    in_its_colors = cell.region & np.isin(cell.rows, colors)
    ground = colors[counts.argmax()]
    textured = in_its_colors & ((donor.rows != ground) | (cell.rows != ground))
    needed = 0.9 if cell.region.all() else 0.6
    if not textured.any() or shared[textured].mean() < needed or 4 * shared.sum() < cell.region.sum():
        return None
    return donor, shared
