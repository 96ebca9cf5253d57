"""Moves a set of tiles so that those which met without a seam still do.

Open water goes round in its own tile, or in a block of tiles that repeats. A shore tile that was painted over
open water takes that water's entries, so that the waves run on up to the beach. Tiles that always lie together
move as one picture. The head and the foot of a run of one tile are joined to it along a ragged line.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..colors import Bytes
from ..palette.entries import Flags
from .animator import Animator
from .base import ArtPatch, Motion
from .borrowing import find_borrowed
from .cells import BELOW, RIGHT, Cell, opposite
from .columns import FallColumn, drawn_columns, laid_columns
from .grids import TURNS, Grid, Step, levels_of
from .layouts import TEETH
from .scraps import watery, without_scraps
from .shores import leave_shore_colors
from .white_water import white_water

_LARGEST_BLOCK = 8
_LONGEST_COLUMN = 4


@dataclass(frozen=True)
class TileGroup:
    cells: dict[Step, Cell]
    """By column and row."""
    is_tile: bool = True
    repeats: bool = False
    wraps: bool = False
    run: range | None = None


def move_tiles(
    animator: Animator,
    motion: Motion,
    cells: Sequence[Cell],
    lattice: Sequence[Step] = (),
    sheets: Sequence[Grid] = (),
) -> None:
    """Apply a motion to some tiles. See `ArtPatch` for the `lattice`.

    `sheets` has the cells in their rows and columns, where there is no map to tell their neighbours.
    """
    cells = sorted((cell for cell in cells if cell.region.any()), key=lambda cell: -cell.count)
    falls: list[TileGroup] = []
    if along := motion.along:
        free = set(cells)
        lines = drawn_columns(sheets, along) if sheets else laid_columns(cells, along)
        for fall in _falls(lines, along, levels_of(animator.colors)):
            if _take([cell for cell in fall.cells.values() if cell.region.any()], free):
                falls.append(fall)
        cells = [cell for cell in cells if cell in free]
    in_falls = [cell for fall in falls for cell in fall.cells.values()]
    if motion.is_by_hue:
        cells = watery(cells, in_falls, animator.colors)
    blocks = list(_seas(cells))
    borrowed = find_borrowed(cells, {cell for block in blocks for cell in block.cells.values()})
    for find in (_rivers, _pictures):
        taken = {*borrowed, *(cell for block in blocks for cell in block.cells.values())}
        blocks += find([cell for cell in cells if cell not in taken])

    leave_shore_colors(cells, animator.colors)
    if not falls and _is_flat(cells):
        return

    weights = {cell: np.full(cell.rows.shape, cell.count, np.float32) for cell in [*cells, *in_falls]}
    for cell, (donor, shared) in borrowed.items():
        weights[donor] += cell.count * shared
    joins: list[Join] = []
    if along:
        along = abs(along[0]), abs(along[1])
        blocks = [_along_flow(block, along) for block in blocks]
        for found in [_joins(block, along) for block in blocks if block.wraps]:
            joins += found.values()
            if stand_ins := {place: join.stand_in for place, join in found.items()}:
                # They go first, so that any pixels which must be held to stop a blink are in the joins.
                blocks.insert(0, TileGroup(stand_ins, repeats=True))
    for end, strip, stand_in in joins:
        weights[stand_in] = weights[end] * strip
        weights[end] *= ~strip
        # The rest of it goes round. With its far edge mirrored into the strip, that shows no straight cut either.
        axis = 0 if along == BELOW else 1
        end.rows = np.where(strip & np.flip(end.region, axis), np.flip(end.rows, axis), end.rows)
    blocks += falls
    patches = [_patch(block, weights, lattice) for block in blocks]
    animator.apply(motion, [patch for patch in patches if patch.region.any()])
    for block, patch in zip(blocks, patches, strict=True):
        for cell, area in _areas(block):
            cell.entries[:] = patch.entries[area]
    for cell, (donor, shared) in borrowed.items():
        cell.entries[shared] = donor.entries[shared]
    for end, strip, stand_in in joins:
        end.entries[strip] = stand_in.entries[strip]


def _is_flat(cells: Sequence[Cell]) -> bool:
    """Tell whether there is open water, and all of one colour. Beside a shadow that would pass for a highlight."""
    if not any(cell.region.all() for cell in cells):
        return False
    return not np.ptp(np.concatenate([cell.rows[cell.region] for cell in cells]))


def _falls(lines: Iterable[list[FallColumn]], along: Step, levels: Bytes) -> Iterator[TileGroup]:
    """Yield the white water in some lines of columns, each as one picture."""
    turns = TURNS[along]
    for line in lines:
        picture = _patch(_side_by_side(line, along), None, ()).turned(turns)
        height, width = len(picture.rows) // 3, picture.rows.shape[1] // len(line)
        picture.region = without_scraps(picture.rows, picture.region)
        for fall in white_water(levels[picture.rows], picture.region):
            rows, columns = fall.box
            lip = rows.start + np.median(fall.lips)
            if lip <= height and lip + fall.drop >= 2 * height - 2:
                chosen = line[columns.start // width : (columns.stop - 1) // width + 1]
                is_run = any(column.is_run for column in chosen)
                yield replace(_side_by_side(chosen, along), run=range(height, 2 * height) if is_run else None)


def _side_by_side(line: Sequence[FallColumn], along: Step) -> TileGroup:
    x, y = along
    places = {
        (y * across + x * down, y * down - x * across): cell
        for across, column in enumerate(line)
        for down, cell in enumerate(column[:3])
    }
    return TileGroup(places, is_tile=False)


def _areas(block: TileGroup) -> Iterator[tuple[Cell, tuple[slice, slice]]]:
    left, top = (min(values) for values in zip(*block.cells, strict=True))
    for (x, y), cell in block.cells.items():
        height, width = cell.rows.shape
        yield (
            cell,
            np.s_[(y - top) * height : (y - top + 1) * height, (x - left) * width : (x - left + 1) * width],
        )


def _patch(block: TileGroup, weights: dict[Cell, Grid] | None, lattice: Sequence[Step]) -> ArtPatch:
    areas = list(_areas(block))
    shape = max(area[0].stop for _, area in areas), max(area[1].stop for _, area in areas)
    rows, entries = np.zeros((2, *shape), np.uint32)
    region, shown = np.zeros(shape, bool), np.zeros(shape, np.float32)
    for cell, area in areas:
        rows[area] = cell.rows
        entries[area] = cell.entries
        region[area] = cell.region
        shown[area] = weights[cell] if weights else 1
    return ArtPatch(
        rows, entries, region, block.is_tile, block.repeats, shown, lattice, block.wraps, block.run
    )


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


def _along_flow(block: TileGroup, along: Step) -> TileGroup:
    """Return a group as it must move to keep in step with the tiles round it."""
    cells = block.cells.values()
    if all(cell.repeats(along) for cell in cells):
        return replace(block, is_tile=True, repeats=True)
    length = len({x * along[0] + y * along[1] for x, y in block.cells})
    if length == 1 and any(_runs_into(cell, along) for cell in cells):
        return replace(block, is_tile=True, wraps=True)
    # The columns of a fall that is laid in several widths are groups of their own, and must share one loop.
    is_column = 1 < length <= _LONGEST_COLUMN and len(cells) % length == 0
    if is_column and not block.is_tile and _is_flanked(block, along):
        is_too_narrow_for_shading = bool(np.mean([cell.region.mean() for cell in cells]) < 0.6)
        return replace(block, is_tile=True, wraps=True, repeats=is_too_narrow_for_shading)
    return block


def _is_flanked(block: TileGroup, along: Step) -> bool:
    """Tell whether a group has other water all down one side."""
    for x, y in (along[::-1], opposite(along[::-1])):
        edge = [
            cell for (column, row), cell in block.cells.items() if (column + x, row + y) not in block.cells
        ]
        if all((x, y) in cell.usual for cell in edge):
            return True
    return False


def _runs_into(cell: Cell, along: Step) -> dict[Step, Cell]:
    """If a tile is the head or the foot of a run of one repeated tile, return that tile by its side."""
    sides = {side: cell.always.get(side) for side in (along, opposite(along))}
    runs = {side: run for side, run in sides.items() if run and run.repeats(along)}
    is_end = len(runs) == 1 and not cell.repeats(along)
    return {side: run for side, run in runs.items() if is_end and run.rows.shape == cell.rows.shape}


class Join(NamedTuple):
    """A ragged strip of a run's head or foot, which flows with the run so that no straight cut shows."""

    end: Cell
    strip: Flags
    stand_in: Cell
    """The run's tile, with the strip painted on it. It is moved, and the strip takes its entries."""


def _joins(block: TileGroup, along: Step) -> dict[Step, Join]:
    joins = {}
    for place, end in block.cells.items():
        for side, run in _runs_into(end, along).items():
            strip = (
                _ragged_strip(end.rows.shape, side) & end.region & run.region & np.isin(end.rows, run.rows)
            )
            rows, entries = np.where(strip, end.rows, run.rows), np.where(strip, end.entries, run.entries)
            joins[place] = Join(end, strip, Cell(rows, entries, run.region))
    return joins


def _ragged_strip(shape: tuple[int, ...], side: Step) -> Flags:
    """Return the pixels along one side of a tile, to a depth that differs from line to line."""
    if side[0]:
        return _ragged_strip(shape[::-1], side[::-1]).T
    height, width = shape
    depths = (np.resize(TEETH, width) + 1) * height // 16
    strip: Flags = np.arange(height)[:, None] < depths
    return strip[:: -side[1]]
