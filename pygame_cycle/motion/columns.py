"""Finds the tiles that may be a waterfall: a head, a middle and a foot, with others like them on each side."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from .cells import Cell, opposite
from .grids import TURNS, Grid, Step


class FallColumn(NamedTuple):
    head: Cell
    middle: Cell
    foot: Cell
    is_run: bool
    """Whether the middle may be laid many times over, to make a longer fall."""


def drawn_columns(sheets: Sequence[Grid], along: Step) -> Iterator[list[FallColumn]]:
    """Yield each three lines of a sheet's cells that lie across a flow."""
    for sheet in sheets:
        lines = np.rot90(sheet, TURNS[along])
        for heads, middles, feet in zip(lines, lines[1:], lines[2:], strict=False):
            if any(cell.region.any() for cell in middles):
                yield [FallColumn(*cells, is_run=True) for cells in zip(heads, middles, feet, strict=True)]


def laid_columns(cells: Sequence[Cell], along: Step) -> list[list[FallColumn]]:
    """Return the columns on a map, in lines as they lie side by side. The commonest cells must come first."""
    heads, feet = ({cell.always.get(side): cell for cell in cells[::-1]} for side in (along, opposite(along)))
    lines = {}
    for middle in cells:
        head, foot = heads.get(middle), feet.get(middle)
        if (
            head
            and foot
            and len({head, middle, foot}) == 3
            and head.rows.shape == middle.rows.shape == foot.rows.shape
        ):
            is_run = not {along, opposite(along)} <= middle.tied.keys()
            lines[middle] = [FallColumn(head, middle, foot, is_run)]
    right = along[1], -along[0]
    pairs: list[tuple[Cell | None, Cell | None]] = [(cell, cell.usual.get(right)) for cell in lines]
    pairs += [(cell.usual.get(opposite(right)), cell) for cell in lines]
    for first, second in pairs:
        if first in lines and second in lines and lines[first] is not lines[second]:
            before, after = lines[first], lines[second]
            if (
                before[-1].middle is first
                and after[0].middle is second
                and first.rows.shape == second.rows.shape
            ):
                before += after
                lines.update((column.middle, before) for column in after)
    return [line for middle, line in lines.items() if line[0].middle is middle]
