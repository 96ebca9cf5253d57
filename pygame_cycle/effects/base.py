"""What the core asks of an effect."""

import math
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from typing import Self, TypeAlias

from ..colors import RGBA
from ..errors import number
from .keys import describe_all

Span: TypeAlias = tuple[float, float]
"""Times from the first up to, but not including, the second."""

ALWAYS: Span = (-math.inf, math.inf)
NEVER: Span = (math.inf, -math.inf)
SLACK = 1e-9
"""Seconds by which a boundary counts as reached, so that sixty steps of 1/60 make one second."""


@dataclass(frozen=True)
class Ring:
    """A turning ring of colours, and the entries that watch it. Every effect on entries is made of these.

    After k steps forward, a seat at cell p shows what cell p - k held.
    """

    cells: tuple[int | RGBA, ...]
    """A key stands for that entry's colour after the earlier rings; a tuple is a fixed colour."""
    seats: dict[int, int]
    """Key to cell."""
    rate: float = 0.0
    mode: str = "forward"
    blend: bool = False
    clock: Callable[[float], float] | None = None
    """Seconds to steps, in place of `rate`."""


class Effect:
    """Something to `add` to a palette or a stage. It holds no state, so one can serve in many places."""

    keys: tuple[int, ...] = ()
    """The entries that it names."""
    early = False
    """Whether it changes the base colours, ahead of cycles and tracks."""
    lights = False
    """Whether it has a `tint` or a `veil`."""

    added = False
    """Whether it has ever been added, after which it cannot be changed."""

    def rings(self) -> Iterable[Ring]:
        return ()

    def tint(self, seconds: float) -> RGBA | None:
        """Return what to multiply by. Glowing entries and lamplight escape it."""
        return None

    def veil(self, seconds: float) -> tuple[RGBA, float] | None:
        """Return a colour that covers everything, and how far, from 0 to 1."""
        return None

    def steady(self, seconds: float) -> Span:
        """Return a span round `seconds` in which `tint` and `veil` stay as they are."""
        return ALWAYS

    def started(self, now: float) -> Self:
        """Return the effect as it runs when added at time `now`."""
        return self

    def __setattr__(self, name: str, value: object) -> None:
        if self.added:
            raise AttributeError(
                f"{self!r} has been added, so setting its {name} would change nothing. Remove it, and add a new one."
            )
        super().__setattr__(name, value)

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), added=False)
        return twin

    def __repr__(self) -> str:
        return f"{type(self).__name__}({describe_all(self.keys)})"


class Timed(Effect):
    """An effect with a `start`, which defaults to the stage's time when it is added."""

    def __init__(self, start: float | None) -> None:
        self.start = None if start is None else number(start, "start")

    def started(self, now: float) -> Self:
        if self.start is not None:
            return self
        running = copy(self)
        running.start = now
        return running

    def elapsed(self, seconds: float) -> float:
        return seconds - (self.start or 0.0)


class Transition(Timed):
    """An effect that runs once, for `duration` seconds."""

    def __init__(self, duration: float, start: float | None) -> None:
        super().__init__(start)
        self.duration = number(duration, "duration", low=0)

    def progress(self, seconds: float) -> float:
        """Return 0 until the start, then rise to exactly 1 at the end."""
        elapsed = self.elapsed(seconds)
        if elapsed >= self.duration - SLACK:
            return 1.0
        return elapsed / self.duration if elapsed > 0 else 0.0

    def steady(self, seconds: float) -> Span:
        start = self.start or 0.0
        if seconds < start - 2 * SLACK:
            return -math.inf, start - 2 * SLACK
        return (start + self.duration, math.inf) if seconds >= start + self.duration else NEVER
