"""Small operations on arrays of shape (h, w). They wrap round at the edges, so pictures are padded first."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageFilter

from ..colors import RGB_BITS, Bytes, Packed
from ..palette.entries import Flags
from ..teams.shades import brightness

Grid: TypeAlias = NDArray[Any]
Step: TypeAlias = tuple[int, int]
"""Pixels to the right, and down."""
TURNS = {(0, 1): 0, (-1, 0): 1, (0, -1): 2, (1, 0): 3}
"""For each step of a flow, the quarter turns of `np.rot90` that make it run down."""


def levels_of(colors: Packed) -> Bytes:
    """Return each colour's brightness, from 1 to 255, which leaves 0 free to mean unknown. Clear ones have 1."""
    levels: Bytes = np.maximum(brightness(colors) * (colors > RGB_BITS) + 0.5, 1).astype(np.uint8)
    return levels


def moved(grid: Grid, step: Step) -> Grid:
    """Return `np.roll` by a step, several times sooner on small grids."""
    x, y = -step[0] % grid.shape[1], -step[1] % grid.shape[0]
    if y:
        grid = np.concatenate([grid[y:], grid[:y]])
    return np.concatenate([grid[:, x:], grid[:, :x]], axis=1) if x else grid


def padded(grid: Grid, across: int, down: int) -> Grid:
    """Return a grid with that many zeros on each side."""
    height, width = grid.shape
    larger = np.zeros((height + 2 * down, width + 2 * across), grid.dtype)
    larger[down : down + height, across : across + width] = grid
    return larger


def fill(grid: Grid, steps: Iterable[Step]) -> None:
    """Fill a grid's zeros from a step away, to either side, trying each step in turn."""
    for x, y in steps:
        if grid.all():
            return
        grid |= moved(grid, (-x, -y)) * (grid == 0)
        grid |= moved(grid, (x, y)) * (grid == 0)


def as_laid(grid: Grid, lattice: Iterable[Step]) -> Grid:
    """Return an isometric tile with its empty corners filled by its like, as on a map."""
    laid = grid.copy()
    fill(laid, lattice)
    return laid


def both_ways(distances: Iterable[int]) -> list[Step]:
    return [step for distance in distances for step in ((distance, 0), (0, distance))]


def neighbours(grid: Grid, step: Step) -> tuple[Grid, Grid]:
    return moved(grid, step), moved(grid, (-step[0], -step[1]))


def gap(first: Bytes, second: Bytes) -> Bytes:
    levels: Bytes = np.maximum(first, second) - np.minimum(first, second)
    return levels


def blurred(levels: Bytes, distance: int = 1) -> Bytes:
    """Return each level mixed with those a distance away, in the parts 1, 2, 1 each way."""
    total = levels.astype(np.uint16)
    for step in both_ways([distance]):
        before, after = neighbours(total, step)
        total = before + after + total + total
    return ((total + 8) >> 4).astype(np.uint8)


def spread(grid: Grid, choose: np.ufunc, distances: Iterable[int] = (1,)) -> Grid:
    """Give each place the least or the greatest value round it, as `choose` is `np.minimum` or `np.maximum`."""
    for step in both_ways(distances):
        grid = choose(grid, choose(*neighbours(grid, step)))
    return grid


def combined(grid: Grid, combine: np.ufunc, distances: Iterable[int]) -> Grid:
    """Combine each place with the one a distance after it, both ways. The grid shrinks by the distances' sum."""
    for distance in distances:
        grid = combine(grid[distance:], grid[:-distance])
        grid = combine(grid[:, distance:], grid[:, :-distance])
    return grid


def grown(region: Flags, reach: int) -> Flags:
    """Return a region with all within some pixels of it. This one does not wrap round."""
    doubling = [1 << power for power in range(reach.bit_length())]
    wider: Flags = combined(
        padded(region, reach, reach), np.logical_or, [*doubling, 2 * reach - sum(doubling)]
    )
    return wider


def cores(region: Flags) -> Flags:
    """Return the middles of all the squares of five pixels that a region holds. This one does not wrap round."""
    middles: Flags = combined(padded(region, 2, 2), np.logical_and, (1, 1, 2))
    return middles


def closed(region: Flags) -> Flags:
    """Return a region with its gaps of up to four pixels filled."""
    whole: Flags = spread(spread(padded(region, 2, 2), np.maximum, (1, 1)), np.minimum, (1, 1))[2:-2, 2:-2]
    return whole


def in_squares(grid: Grid) -> Flags:
    """Return the places that are part of a square of four equal values. This one does not wrap round."""
    pairs = grid[:, 1:] == grid[:, :-1]
    corners = padded(pairs[1:] & pairs[:-1] & (grid[1:, 1:] == grid[:-1, 1:]), 1, 1)
    corners = corners[1:] | corners[:-1]
    squares: Flags = corners[:, 1:] | corners[:, :-1]
    return squares


def box_of(region: Flags, margin: int = 0) -> tuple[slice, slice]:
    """Return the rows and columns that hold a region, which must not be empty."""
    rows, columns = np.flatnonzero(region.any(axis=1)), np.flatnonzero(region.any(axis=0))
    return (
        slice(max(rows[0] - margin, 0), rows[-1] + 1 + margin),
        slice(max(columns[0] - margin, 0), columns[-1] + 1 + margin),
    )


def bodies(region: Flags, gap: int) -> Iterator[tuple[slice, slice]]:
    """Yield the boxes of a region's separate parts: those with an empty column, or `gap` empty rows, between them."""
    boxes = [np.s_[0 : region.shape[0], 0 : region.shape[1]]]
    while boxes:
        rows, columns = boxes.pop()
        part = region[rows, columns]
        down, across = runs(part.any(axis=1), rows.start, gap), runs(part.any(axis=0), columns.start)
        if len(down) == len(across) == 1:
            yield down[0], across[0]
        else:
            boxes += (
                [(each, columns) for each in down] if len(down) > 1 else [(rows, each) for each in across]
            )


def runs(flags: ArrayLike, start: int = 0, gap: int = 1) -> list[slice]:
    """Return the runs of set flags, counted from `start`. Flags that are at most `gap` apart are in one run."""
    places = np.flatnonzero(flags) + start
    parts = np.split(places, np.flatnonzero(np.diff(places) > gap) + 1)
    return [slice(int(run[0]), int(run[-1]) + 1) for run in parts if len(run)]


def is_seamless(levels: Bytes, region: Flags, axis: int) -> bool:
    """Tell whether a region runs off one edge and on at the other, with no more of a jump than it has inside."""
    lines, inside = np.moveaxis(levels, axis, 0), np.moveaxis(region, axis, 0)
    meets = inside[0] & inside[-1]
    if len(lines) < 2 or 2 * meets.sum() < max(inside[0].sum(), inside[-1].sum(), 1):
        return False
    lines = lines[:, meets].astype(np.int16)
    jumps = np.abs(lines - moved(lines, (0, 1))).mean(axis=1)
    return bool(jumps[0] <= 1.3 * np.sort(jumps[1:])[(len(jumps) - 1) * 9 // 10])


def broad_mean(levels: Bytes, region: Flags) -> Grid:
    """Return the mean of a region's levels over about 50 pixels round each place."""
    height, width = levels.shape
    means = Image.fromarray(np.dstack([levels, region * np.uint8(255)])).convert("La").reduce(8)
    means = means.filter(ImageFilter.GaussianBlur(2)).convert("LA").getchannel("L")
    return np.asarray(means.resize((width, height), Image.Resampling.BILINEAR, (0, 0, width / 8, height / 8)))
