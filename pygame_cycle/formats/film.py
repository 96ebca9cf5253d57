"""What the animation encoders share: one picture, a palette for each frame, and whole-tick delays."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import isfinite

import numpy as np
from numpy.typing import NDArray

from ..colors import pack
from ..images.indexing import count_each, look_up
from ..limits import check_size

_LONGEST_DELAY = 0xFFFF
Paced = Callable[[Sequence[int]], Iterable[int]]
"""Hands an encoder its frames' delays one by one, and so can report its progress."""


@dataclass(frozen=True)
class Film:
    """An animation in which entries that no pixel uses are gone, and those that always agree are one."""

    indices: NDArray[np.unsignedinteger]
    """Shape (h, w)."""
    colors: NDArray[np.uint32]
    """Packed colours, shape (frames, entries). Every clear colour is 0."""
    delays: tuple[int, ...]
    """Ticks for each frame."""

    @property
    def moving(self) -> NDArray[np.bool_]:
        """For each entry, whether its colour ever changes."""
        return np.asarray((self.colors != self.colors[0]).any(axis=0))

    @property
    def moving_area(self) -> tuple[int, int, NDArray[np.unsignedinteger]]:
        """The left, the top and the indices of the box round all that changes. It is at least one pixel."""
        moving = look_up(self.moving, self.indices)
        (top, bottom), (left, right) = _span(moving.any(axis=1)), _span(moving.any(axis=0))
        return left, top, np.ascontiguousarray(self.indices[top:bottom, left:right])


def _span(flags: NDArray[np.bool_] | np.bool_) -> tuple[int, int]:
    """Return the start and stop of the true flags; the first alone if there are none."""
    found = np.flatnonzero(flags)
    return (int(found[0]), int(found[-1]) + 1) if len(found) else (0, 1)


def make_film(
    indices: NDArray[np.unsignedinteger],
    palettes: NDArray[np.uint8],
    durations: Sequence[float],
    ticks_a_second: int,
    shortest: int,
) -> Film:
    """Prepare an animation for a format whose players slow down any delay under `shortest` ticks."""
    if len(palettes) != len(durations) or not len(durations):
        raise ValueError(f"There are {len(palettes)} palettes and {len(durations)} durations. Give one each.")
    if not all(isfinite(seconds) and seconds > 0 for seconds in durations):
        raise ValueError("A frame's duration is not a positive number. Give each in seconds.")
    check_size(*indices.shape[::-1])
    frames, delays = zip(*schedule_of(durations, ticks_a_second, shortest), strict=True)
    used = count_each(indices, palettes.shape[1]) > 0
    words = pack(palettes)[list(frames)].compress(used, axis=1)
    histories = np.ascontiguousarray(np.where(words >> 24, words, 0).T)
    as_bytes = histories.view(f"V{4 * len(frames)}")[:, 0]
    _, kept, merged = np.unique(as_bytes, return_index=True, return_inverse=True)
    renumbered = np.zeros(len(used), np.min_scalar_type(len(kept) - 1))
    renumbered[used] = merged
    return Film(look_up(renumbered, indices), np.ascontiguousarray(histories[kept].T), delays)


def schedule_of(durations: Sequence[float], ticks_a_second: int, shortest: int) -> list[tuple[int, int]]:
    """Return (frame, ticks) pairs. Start times are rounded, not durations, so errors do not add up.

    A frame that would be too brief is skipped, and one too long for 16 bits is repeated.

    >>> schedule_of([1 / 30] * 3, 100, 2)
    [(0, 3), (1, 4), (2, 3)]
    >>> schedule_of([0.01] * 5, 100, 2)
    [(0, 2), (2, 3)]
    """
    *starts, end = (round(seconds * ticks_a_second) for seconds in accumulate(durations, initial=0.0))
    shown = [(0, 0)]
    for frame, (start, stop) in enumerate(pairwise([*starts, end])):
        earliest = shown[-1][1] + shortest
        if frame and stop > earliest and max(start, earliest) + shortest <= end:
            shown.append((frame, max(start, earliest)))
    schedule = []
    for (frame, start), (_, stop) in pairwise([*shown, (0, max(end, shortest))]):
        parts = -((start - stop) // _LONGEST_DELAY)
        schedule += [(frame, (stop - start + part) // parts) for part in range(parts)]
    return schedule
