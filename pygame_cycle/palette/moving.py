"""Entries that show other entries' colours in turn: what flows, ripples and sparkles are made of.

They come after the base colours and only copy them, so teams, cycles and light need not know of them.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..colors import Indices, Packed
from ..effects.ranges import blend_lanes, from_lanes, to_lanes
from ..effects.timing import ALWAYS, NEVER, SLACK, Loop, Span, overlap

Positions: TypeAlias = tuple[int, ...]
"""How far each range has moved, with 256 to a step."""


class Changes(NamedTuple):
    """How each texel of a texture changes, once in a loop."""

    bits: Indices
    """The bits that flip."""
    steps: Indices
    """The step from which they have."""

    @classmethod
    def between(cls, first: NDArray[Any], last: NDArray[Any], steps: Indices) -> Self:
        return cls(np.bitwise_xor(first, last).reshape(-1), steps.reshape(-1))


@dataclass(frozen=True, eq=False)
class MovingRange:
    """A texture that slides past some entries, each of which looks at one place in it.

    Nothing is stored for each entry and step together, so a long loop takes no more memory than a short one.
    """

    texture: Indices
    """Flat. Each *texel* is an earlier entry or, with `shaded`, a position in that."""
    places: NDArray[np.intp]
    """Where each entry looks."""
    slides: NDArray[np.intp]
    """Shape (steps, phases): what is added to the places at each step."""
    rate: float
    """Steps per second."""
    blend: bool = False
    phases: Indices | None = None
    """Each entry's column of `slides`, where they do not all move together."""
    shades: Indices | None = None
    """What each entry adds to a texel, to see it in its own light or shadow."""
    shaded: Indices | None = None
    changes: Changes | None = None

    def __len__(self) -> int:
        return len(self.places)

    @property
    def steps(self) -> int:
        return len(self.slides)

    def shown(self, step: int) -> Indices:
        """Return the earlier entry that each one shows at a step."""
        return self._texels(step) if self.shaded is None else self.shaded.take(self._texels(step))

    def paint(self, colors: Packed, position: int, out: Packed) -> None:
        """Write its entries' colours, given those of the earlier entries."""
        step, fraction = divmod(position, 256)
        if self.shaded is not None and len(self.shaded) < len(self):
            look_at, colors = self._texels, colors.take(self.shaded)
        else:
            look_at = self.shown
        colors.take(look_at(step), None, out, "wrap")
        if fraction:
            following = colors.take(look_at((step + 1) % self.steps))
            out[:] = from_lanes(blend_lanes(to_lanes(out), to_lanes(following), np.int64(fraction)))

    def _texels(self, step: int) -> Indices:
        texture = self.texture
        if self.changes is not None:
            texture = self.changes.bits * (self.changes.steps <= step)
            texture ^= self.texture
        if self.phases is None:
            texels = texture[self.slides[step, 0] :].take(self.places, mode="wrap")
        else:
            texels = texture.take(self.places + self.slides[step].take(self.phases), mode="wrap")
        if self.shades is not None:
            texels += self.shades
        return texels

    def position_at(self, seconds: float) -> tuple[int, Span]:
        """Return how far it has moved at a time, and a span in which it surely stays there."""
        if self.blend:
            return round(seconds * self.rate % self.steps * 256) % (self.steps * 256), NEVER
        step = math.floor((seconds + SLACK) * self.rate)
        return step % self.steps * 256, (step / self.rate, (step + 1) / self.rate - 2 * SLACK)

    def loop(self) -> Loop:
        steps = tuple(step / self.steps for step in range(self.steps))
        return Loop(self.steps / self.rate, None if self.blend else steps)

    def only(self, chosen: NDArray[Any]) -> Self:
        """Return it with just some of its entries."""
        phases, shades = (None if each is None else each[chosen] for each in (self.phases, self.shades))
        return replace(self, places=self.places[chosen], phases=phases, shades=shades)


class MovingEntries:
    """All of a picture's moving entries, numbered on from its base colours."""

    def __init__(self, ranges: Sequence[MovingRange], still: NDArray[np.bool_]) -> None:
        self.ranges = list(ranges)
        self.still = still
        """Which base colours are also entries of pixels that do not move."""
        self.count = sum(map(len, ranges))

    @cached_property
    def rest(self) -> Indices:
        """The row of the base colour that each entry shows at time 0, the still ones and the blank included."""
        rows = np.arange(len(self.still) + 1, dtype=np.uint32)
        return self.colors(rows, (0,) * len(self.ranges))

    def ever(self, flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Extend a fact about the base colours to all entries: true at some step."""
        for each in self.ranges:
            own = np.zeros(len(each), bool)
            for step in range(each.steps):
                own |= flags.take(each.shown(step))
                if own.all():
                    break
            flags = np.concatenate([flags, own])
        return flags

    def positions_at(self, seconds: float) -> tuple[Positions, Span]:
        positions, steady = [], ALWAYS
        for each in self.ranges:
            position, span = each.position_at(seconds)
            positions.append(position)
            steady = overlap(steady, span)
        return tuple(positions), steady

    def colors(self, base: Packed, positions: Positions) -> Packed:
        """Turn the base colours and the blank into the colours of all entries and the blank."""
        colors = np.empty(len(base) + self.count, np.uint32)
        first = len(base) - 1
        colors[:first] = base[:-1]
        colors[-1] = base[-1]
        for each, position in zip(self.ranges, positions, strict=True):
            each.paint(colors[:first], position, colors[first : first + len(each)])
            first += len(each)
        return colors
