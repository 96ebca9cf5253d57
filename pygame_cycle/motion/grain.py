"""Tells a fall from its pool, by the grain of the texture: a fall's streaks run with the flow."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..colors import Bytes
from ..palette.entries import Flags
from .grids import Grid, cores, gap, grown, moved, padded

_EDGE = 6
"""A change of more levels than this is the edge of a stroke, and less is a gradient."""
_BLOCK = 16
_FEW_EDGES = 24
_STREAKED = 1.3
"""A fall has this many times more edges that run with the flow than edges that cross it."""
_UNLIKE = 4.5
"""A fall's grain is this many times its pool's. Blobs that happen to line up come to less."""
_REACH = 6
"""A column is judged together with so many on each side."""
_STRIDE = 3
_SHORTEST = 12
_MOST_STEPS = 3
"""The most falls that are found one below another."""


def falls_in(levels: Bytes, water: Flags) -> Flags | None:
    """Return the water that is streaked downwards, or None unless there is other water that is not."""
    sides, ends = (
        (gap(levels, moved(levels, step)) > _EDGE) & water & moved(water, step) for step in ((1, 0), (0, -1))
    )
    if not _has_both_grains(_in_blocks(sides), _in_blocks(ends)):
        return None
    # Neighbouring columns are judged much alike, so every few stand for those beside them.
    runs = _streaked_runs(_votes(sides, ends), water[:, ::_STRIDE])
    falls = runs.repeat(_STRIDE, axis=1)[:, : water.shape[1]] & water
    falls = _with_slivers(falls, water)
    counts = ([np.count_nonzero(edges & part) for part in (falls, ~falls)] for edges in (sides, ends))
    (fall_sides, pool_sides), (fall_ends, pool_ends) = counts
    is_streaked = fall_sides > _STREAKED * fall_ends + 2 * _FEW_EDGES
    is_pool = pool_ends > max(0.9 * pool_sides, _FEW_EDGES)
    are_unlike = fall_sides * pool_ends > _UNLIKE * fall_ends * pool_sides
    return falls if is_streaked and is_pool and are_unlike else None


def _with_slivers(falls: Flags, water: Flags) -> Flags:
    """Add to the falls the scraps of water beside them that are too small to be any pool."""
    open_pool = cores(water & ~falls)
    slivers: Flags = water & grown(falls, 4) & ~grown(open_pool, 4)
    return falls | slivers


def _in_blocks(edges: Flags) -> Grid:
    """Count the edges in each square block."""
    whole = padded(edges, _BLOCK // 2, _BLOCK // 2).view(np.uint8)
    rows, columns = (length // _BLOCK for length in whole.shape)
    strips = whole[: rows * _BLOCK, : columns * _BLOCK].reshape(rows, _BLOCK, -1).sum(axis=1, dtype=np.uint8)
    counts: Grid = strips.reshape(rows, columns, _BLOCK).sum(axis=2)
    return counts


def _has_both_grains(sides: Grid, ends: Grid) -> bool:
    return bool((sides > _STREAKED * ends + _FEW_EDGES).any() and (ends > 0.9 * sides + 4).any())


def _votes(sides: Flags, ends: Flags) -> Grid:
    """Return by how many the streaks' edges outnumber the others, round each of the columns that are judged."""
    votes = padded(sides.view(np.int8) - ends.view(np.int8), _REACH, 0)
    width = sides.shape[1]
    return np.asarray(sum(votes[:, at : at + width : _STRIDE] for at in range(2 * _REACH + 1)))


def _streaked_runs(votes: Grid, water: Flags) -> Flags:
    """Return the stretches of each column in which the votes for a fall most outweigh those against."""
    rows = np.arange(len(votes))[:, None]
    falls = np.zeros(votes.shape, bool)
    for _ in range(_MOST_STEPS):
        total = votes.cumsum(axis=0, dtype=np.int32)
        gain = total - np.minimum.accumulate(total.clip(None, 0), axis=0)
        last = gain.argmax(axis=0)
        first = np.where((gain == 0) & (rows < last) & (votes < 0), rows, -1).max(axis=0) + 1
        length = ((rows >= first) & (rows <= last) & water).sum(axis=0)
        is_fall = (gain.max(axis=0) >= _FEW_EDGES) & (length >= _SHORTEST)
        if not is_fall.any():
            break
        # Whatever a fall takes from its pool is seen to drop down it, so each column ends with the first near it.
        feet = np.pad(np.where(is_fall, last, len(votes)), _REACH // _STRIDE, "edge")
        last = sliding_window_view(feet, 2 * (_REACH // _STRIDE) + 1).min(axis=1)
        # A short stretch between the land and the streaks is the fall's lip.
        source = np.where(~water & (rows < first), rows, -1).max(axis=0) + 1
        first = np.where(first - source <= _SHORTEST, source, first)
        run = (rows >= first) & (rows <= last) & is_fall
        falls |= run
        votes = np.where(run, -_BLOCK, votes)
    return falls
