"""Whole-grid passes over gids that never sort the grid."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

_SHORTEST_RUN = 1 << 10
_LONGEST_RUN = 1 << 16
_LARGEST_TABLE = 1 << 24


def _keys(gids: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """Move the four flip bits to the low end, so that a flipped gid is a small number too."""
    return (gids << np.uint32(4)) | (gids >> np.uint32(28))


def distinct(gids: NDArray[np.uint32]) -> Iterator[int]:
    """Yield each gid other than 0 once, in the order of first appearance, which is pytmx's.

    >>> list(distinct(np.array([[7, 0, 2], [7, 1 << 31 | 2, 2]], np.uint32)))
    [7, 2, 2147483650]
    """
    flat = gids.ravel()
    if flat.size <= _SHORTEST_RUN:
        yield from filter(None, dict.fromkeys(flat.tolist()))
        return
    known = {0}
    unseen = np.array([False, True])  # by key; the last stands for all keys past the end
    longest = min(4 * flat.size, _LARGEST_TABLE)
    start, length = 0, _SHORTEST_RUN
    while start < flat.size:
        run = flat[start : start + length]
        keys = _keys(run)
        size = min(int(keys.max()) + 2, longest)
        if size > unseen.size:
            unseen = np.concatenate([unseen, np.ones(size, bool)])
        fresh = unseen.take(keys, mode="clip")
        start, length = start + length, min(2 * length, _LONGEST_RUN)
        if not fresh.any():
            continue
        for gid in dict.fromkeys(run[fresh].tolist()):
            if gid not in known:
                known.add(gid)
                yield gid
        marked = keys[fresh]
        unseen[marked[marked < unseen.size - 1]] = False


def renumbered(
    gids: NDArray[np.uint32], used: NDArray[np.uint32], numbers: dict[int, int]
) -> list[list[int]]:
    """Return the rows of `gids` as lists of `numbers[gid]`. `used` is its gids other than 0, sorted."""
    known = np.concatenate([np.zeros(1, np.uint32), used])
    values = np.array([numbers[gid] for gid in known.tolist()], object)  # so that cells share their ints
    size = int(_keys(known).max()) + 1
    if size > min(gids.size, _LARGEST_TABLE):
        return [values[known.searchsorted(row)].tolist() for row in gids]
    table = np.empty(size, object)
    table[_keys(known)] = values
    return [table.take(_keys(row)).tolist() for row in gids]
