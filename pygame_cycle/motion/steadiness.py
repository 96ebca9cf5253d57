"""Keeps a region's mean colour steady, by holding a few of its pixels still."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..colors import Indices
from ..palette.entries import Flags
from ..palette.moving import MovingRange
from .grids import Grid, both_ways, neighbours

_MOST_DRIFT = 3.7
"""Levels by which a region's mean colour may stray from the art's. More would be seen as a blink."""
_SAMPLED_DRIFT = 3
"""The same, where it is judged from a sample."""
SAMPLE = 2048


class Weighed(NamedTuple):
    moving: MovingRange
    weights: Grid
    """How many times each entry is on show."""
    layout: Sequence[Flags] = ()
    """Where the entries lie: row by row in each of these grids."""

    def only(self, chosen: Indices) -> "Weighed":
        return Weighed(self.moving.only(chosen), self.weights[chosen])


def every_step(moving: MovingRange) -> Iterator[Indices]:
    return map(moving.shown, range(moving.steps))


def sample_of(count: int, size: int = SAMPLE) -> Indices:
    """Return positions that are spread evenly, but fall in with no pattern of rows."""
    return np.sort((np.arange(size) * 0.6180339887 % 1 * count).astype(np.intp))


def held_back(parts: Sequence[Weighed], rgb: Grid, area: float) -> list[Flags]:
    """Return the entries that must stay still in each of some ranges, which step together.

    `rgb` has the colours of the earlier entries, and `area` is the region's pixels on show.
    """
    held = [np.zeros(len(part.moving), bool) for part in parts]
    steps = math.lcm(*(part.moving.steps for part in parts))
    for size in (SAMPLE, 6 * SAMPLE):  # A bold texture needs the larger sample.
        if any(len(each) > 4 * size for each in held):
            estimate = sum(_drift(_sampled(part, size), rgb, steps) for part in parts)
            if np.abs(estimate).max() <= _SAMPLED_DRIFT * area:
                return held
    drift = np.sum([_drift(part, rgb, steps) for part in parts], axis=0)
    limit = _MOST_DRIFT * area
    if np.abs(drift).max() <= limit:
        return held
    layout = _stacked([grid for part in parts for grid in part.layout])
    starts = np.cumsum([0, *map(len, held)])
    weights = np.concatenate([part.weights for part in parts])
    while np.abs(drift).max() > limit:
        step, channel = np.unravel_index(np.abs(drift).argmax(), drift.shape)
        levels = rgb[:, channel] * np.sign(drift[step, channel])
        change = np.concatenate(
            [levels[moving.shown(int(step) % moving.steps)] - levels[moving.shown(0)] for moving, *_ in parts]
        )
        change[np.concatenate(held) | (weights == 0)] = 0
        # Scattered pixels would be noise, so patches are held, and those beside still pixels first.
        helps = np.flatnonzero(change > 0)
        worst = helps[np.argsort(-_blurred(change, layout, np.concatenate(held))[helps], kind="stable")]
        if not len(worst):
            break
        excess = abs(drift[step, channel]) - 0.97 * limit
        worst = worst[: np.searchsorted(np.cumsum((change * weights)[worst]), excess) + 1]
        for part, flags, start in zip(parts, held, starts, strict=False):
            if len(own := worst[(worst >= start) & (worst < start + len(flags))] - start):
                flags[own] = True
                drift -= _drift(part.only(own), rgb, steps)
    return held


def _stacked(grids: Sequence[Flags]) -> Flags:
    width = max(grid.shape[1] for grid in grids) + 2
    return np.vstack([np.pad(grid, ((1, 1), (1, width - 1 - grid.shape[1]))) for grid in grids])


def _blurred(change: Grid, layout: Flags, held: Flags) -> Grid:
    most = change.max()
    grid = np.full(layout.shape, most, np.float32)
    grid[layout] = np.where(held, most, change)
    for step in both_ways((1, 1)):
        grid += np.add(*neighbours(grid, step))
    blurred: Grid = grid[layout]
    return blurred


def _sampled(part: Weighed, size: int) -> Weighed:
    count = len(part.moving)
    if count <= size:
        return part
    moving, weights, _ = part.only(sample_of(count, size))
    return Weighed(moving, weights * (count / size))


def _drift(part: Weighed, rgb: Grid, steps: int) -> Grid:
    """Return how far the sum of the entries' colours is from the art's at each step, shape (steps, 3)."""
    moving, weights, _ = part
    if len(rgb) < len(moving):
        sums = np.array([np.bincount(shown, weights, len(rgb)) @ rgb for shown in every_step(moving)])
    else:
        sums = np.array([weights @ rgb.take(shown, axis=0) for shown in every_step(moving)])
    return np.tile(sums - sums[0], (steps // moving.steps, 1)).astype(np.float64)
