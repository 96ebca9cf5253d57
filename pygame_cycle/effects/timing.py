"""Spans of time, things that repeat, and the one clock for frame animations."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias

from ..errors import not_milliseconds, positive

Span: TypeAlias = tuple[float, float]
"""Times from the first up to, but not including, the second."""

ALWAYS: Span = (-math.inf, math.inf)
NEVER: Span = (math.inf, -math.inf)
SLACK = 1e-9
"""Seconds by which a boundary counts as reached, so that sixty steps of 1/60 make one second."""
FRAME_SECONDS = 0.1
"""How long a frame shows where nothing says."""
TILED_DELAY = 1e-7
"""Tiled changes frame once a duration is exceeded, not when it is reached."""


def overlap(first: Span, second: Span) -> Span:
    return max(first[0], second[0]), min(first[1], second[1])


class Loop(NamedTuple):
    """How something repeats."""

    period: float
    steps: tuple[float, ...] | None
    """When it changes, in parts of its period. None if it changes all the time."""
    parts: int = 1
    """Above 1 for what is random, and so may be cut short after any of this many parts."""


class Day(NamedTuple):
    """A day of `length` seconds, which begins at `hour`."""

    length: float
    hour: float

    def hour_after(self, elapsed: float) -> float:
        return (self.hour + elapsed * 24 / self.length) % 24 % 24  # -1e-20 % 24 is 24.0

    def seconds_until(self, hour: float) -> float:
        return (hour - self.hour) * self.length / 24


def parse_durations(durations: float | Sequence[float] | None, count: int) -> list[float]:
    """Return the seconds for each of so many frames."""
    if durations is None:
        return [FRAME_SECONDS] * count
    is_list = isinstance(durations, Iterable) and not isinstance(durations, str)
    seconds: list[Any] = list(durations) if is_list else [durations] * count  # type: ignore[arg-type]
    if len(seconds) != count:
        raise ValueError(f"There are {count} frames but {len(seconds)} durations. Give one for each.")
    for each in seconds:
        not_milliseconds(each, "A duration", "milliseconds")
    return [positive(each, "A duration") for each in seconds]


class FrameClock:
    """Tells which frame of an animation shows at a time.

    A frame shows from `delay` seconds after its turn comes. As in Tiled, an animation stops for good at a
    frame of no duration.

    >>> [FrameClock([0.1, 0.3]).frame_at(seconds)[0] for seconds in (0, 0.1, 0.39, 0.4)]
    [0, 1, 1, 0]
    """

    def __init__(self, durations: Sequence[float], delay: float = -SLACK) -> None:
        self.durations = tuple(durations)
        self._delay = delay
        self._stops = 0 in self.durations
        played = self.durations[: self.durations.index(0)] if self._stops else self.durations
        self._ends = list(accumulate(played))
        self._edges = [0.0, *self._ends, math.inf]

    @property
    def length(self) -> float:
        """The seconds that it takes to play once."""
        return self._edges[-2]

    def frame_at(self, seconds: float) -> tuple[int, Span]:
        """Return the frame that shows at a time, and a span in which it surely does."""
        # The delay must not make time 0 show the last frame.
        played = seconds if 0 <= seconds <= self._delay else seconds - self._delay
        into = played if self._stops else played % self._ends[-1] % self._ends[-1]
        frame = bisect_right(self._ends, into)
        loop_began = played - into
        margin = 2 * abs(self._delay)
        return frame, (loop_began + self._edges[frame] + margin, loop_began + self._edges[frame + 1] - margin)
