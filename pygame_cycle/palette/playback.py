"""When an animation began, and whether it repeats."""

import math
from typing import NamedTuple

from ..effects.timing import SLACK, FrameClock, Span


class Playback(NamedTuple):
    clock: FrameClock
    start: float = 0.0
    once: bool = False
    """It shows its first frame until the start, and its last from the end on."""

    @property
    def end(self) -> float:
        return self.start + self.clock.length - SLACK if self.once else math.inf

    def frame_at(self, seconds: float) -> tuple[int, Span]:
        """Return the frame that shows at a stage time, and a span in which it surely does."""
        if seconds >= self.end:
            return len(self.clock.durations) - 1, (self.end, math.inf)
        if self.once and seconds < self.start:
            return 0, (-math.inf, self.start)
        frame, (since, until) = self.clock.frame_at(seconds - self.start)
        return frame, (self.start + since, self.start + until)
