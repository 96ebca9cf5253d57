"""When a document repeats, and when within that its pixels change."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ..colors import RGB_BITS
from ..effects.base import Effect, Placement
from ..palette.moving import MovingRange
from .document import Document

Times = NDArray[np.float64]
SMOOTH_FPS = 25
_CLOSE_ENOUGH = 0.02
"""A change of rate that nobody sees."""
_CLOSE_FOR_WATER = 0.04
_SAME_TIME = 1e-6


@dataclass(frozen=True)
class Repeat:
    """Something that repeats: an effect, a motion or a frame animation."""

    key: Hashable
    period: float
    steps: tuple[float, ...] | None
    """When it changes, in parts of its period; None if it does all the time."""
    parts: int = 1
    """Above 1 for what is random, and so may be cut short after any of this many parts."""

    @property
    def unit(self) -> float:
        return self.period / self.parts


@dataclass(frozen=True)
class Timing:
    """Everything that moves in a document, and how frames are to be placed."""

    motions: Sequence[Repeat]
    fastest: float
    """The most frames a second that the format plays."""
    fps: float | None
    """Asks for evenly spaced frames."""

    @property
    def period(self) -> float:
        """The shortest time after which all of it repeats."""
        periods = [
            Fraction(motion.period).limit_denominator(10**6) or Fraction(1, 10**6) for motion in self.motions
        ]
        if not periods:
            return 1.0
        whole = Fraction(
            math.lcm(*(p.numerator for p in periods)), math.gcd(*(p.denominator for p in periods))
        )
        return float(min(whole, Fraction(10**15)))

    def count(self, length: float) -> int:
        """Return about how many frames that many seconds take, without working a long loop out."""
        if fps := self.even_fps:
            return max(round(length * fps), 1)
        steps = self._steps_a_second * length
        return len(self.edges(0, length)) - 1 if steps < 20_000 else round(min(steps, length * self.fastest))

    def edges(self, start: float, length: float) -> Times:
        """Return the times at which frames begin, and then the end."""
        end, fps = start + length, self.even_fps
        if not fps and self._steps_a_second * length < 1e6:
            times = np.sort(np.concatenate([[start], *self._changes(start, end)]))
            times = times[(times >= start) & (times < end - _SAME_TIME)]
            times = times[np.diff(times, prepend=-np.inf) > _SAME_TIME]
            if len(times) <= max(length * self.fastest, 1) + _SAME_TIME:
                return np.append(times, end)
        count = round(length * fps) if fps else math.floor(length * self.fastest + _SAME_TIME)
        return np.linspace(start, end, max(count, 1) + 1)

    def moments(self, edges: Times) -> Times:
        """Return the time that each frame shows: its start or, where it starts with a step, its middle."""
        return edges[:-1] if self.even_fps else (edges[:-1] + edges[1:]) / 2

    def factors(self, length: float) -> dict[Hashable, float]:
        """Return the least speeding up of each motion that has it repeat after `length` seconds."""
        return {m.key: float(_turns(length / m.unit)) * m.unit / length for m in self.motions}

    def nudged(self, length: float) -> "Timing":
        factors = self.factors(length)
        return replace(self, motions=[replace(m, period=m.period / factors[m.key]) for m in self.motions])

    def may_nudge(self, change: float) -> bool:
        """Tell whether its rates may change so much unasked. A flow's loop is our choice, and not the artist's."""
        return change <= _CLOSE_FOR_WATER and any(isinstance(m.key, MovingRange) for m in self.motions)

    def nearest_loop(self, most: int) -> tuple[float, float]:
        """Return a loop of at most that many frames, and the largest part by which it changes a rate.

        It is the shortest whose change nobody would see or, failing that, the one with the least.
        """
        longest = most / (self.even_fps or min(self._steps_a_second, self.fastest))
        periods = np.unique([motion.unit for motion in self.motions])
        multiples = [period * np.arange(1, min(longest // period, most) + 1) for period in periods]
        lengths = np.unique(np.concatenate([*multiples, np.linspace(longest / 500, longest, 500)]))
        turns = lengths[:, None] / periods
        errors = np.abs(_turns(turns) / turns - 1).max(axis=1)
        best = np.argmin(np.maximum(errors, _CLOSE_ENOUGH))
        best += np.argmin(errors[best:][lengths[best:] <= lengths[best] * (1 + 2 * _CLOSE_ENOUGH)])
        return float(lengths[best]), float(errors[best])

    @property
    def even_fps(self) -> float | None:
        smooth = any(motion.steps is None for motion in self.motions)
        return self.fps or (SMOOTH_FPS if smooth else None)

    @property
    def _steps_a_second(self) -> float:
        return sum(len(steps or ()) / period for period, steps in self._distinct)

    @property
    def _distinct(self) -> set[tuple[float, tuple[float, ...] | None]]:
        return {(motion.period, motion.steps) for motion in self.motions}

    def _changes(self, start: float, end: float) -> Iterator[Times]:
        for period, steps in self._distinct:
            turns = np.arange(math.floor(start / period), math.ceil(end / period))
            yield ((turns[:, None] + np.array(steps)) * period).ravel()


def _turns(exact: Times | float) -> Times:
    """Return the whole number of turns, at least one, that is nearest."""
    return np.maximum(np.rint(exact), 1)


def survey(document: Document, start: float) -> tuple[list[Repeat], list[str]]:
    """Return what repeats on screen from `start` on, and the names of whatever moves without repeating."""
    motions, endless = [], []
    for frames in document.animations:
        period = sum(frames.durations)
        if frames.loops:
            starts = np.cumsum([0, *frames.durations[:-1]]) / period
            motions.append(Repeat(frames.key, period, tuple(starts.tolist())))
        elif start <= sum(frames.durations[: frames.durations.index(0)]):
            endless.append("a tile animation that stops")
    if moving := document.colors.entries.moving:
        motions += [Repeat(each, *each.loop()) for each in moving.ranges]
    for placement, effect in _showing(document):
        motions += [Repeat(placement.effect, *loop) for loop in effect.loops()]
        if effect.settles_after() and start < placement.start + effect.settles_after():
            endless.append(f"a {type(effect).__name__}")
    return motions, endless


def _showing(document: Document) -> list[tuple[Placement, Effect]]:
    """Return the effects that reach a visible pixel, themselves or through a later one."""
    colors = document.colors
    needed = document.used & (colors.entries.colors > RGB_BITS)
    showing = [(each, each.effect) for each in colors.recipe.effects.placements if each.effect.lights]
    for reach in reversed(colors.plan.reaches):
        rows = [row for found in reach.rows.values() for row in found]
        if needed[rows].any():
            needed[rows] = True
            showing.append((reach.placement, reach.effect))
    return list(dict.fromkeys(showing))


def hasten(document: Document, factors: dict[Hashable, float], length: float) -> None:
    """Speed up each of a document's motions by its factor, for a loop of `length` seconds."""
    document.hasten(factors)
    if moving := document.colors.entries.moving:
        moving.ranges[:] = [replace(each, rate=each.rate * factors[each]) for each in moving.ranges]
    document.set_effects(
        (effect.faster(factors[effect], length) if effect in factors else effect, part)
        for effect, part in document.stored
    )
