"""Turns any number of ranges, of any number of palettes, in a fixed handful of NumPy calls.

Colours are worked on as *lanes*: an int64 with 16 bits for each channel, so that one multiplication
blends all four. Positions are fixed-point, with 256 to a step.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..colors import Packed
from .color_range import ColorRange

Ints = NDArray[np.int64]

_HALF = np.int64(0x0080008000800080)
_LOW = np.int64(0x00FF00FF00FF00FF)
_EIGHT, _FRACTION = np.int64(8), np.int64(255)
_SWINGS = {"pingpong": -1.0, "sine": 0.5, "half_sine": 0.25}


def to_lanes(colors: Packed) -> Ints:
    return colors.view(np.uint8).astype(np.uint16).view(np.int64)


def from_lanes(lanes: Ints) -> Packed:
    return lanes.view(np.uint16).astype(np.uint8).view(np.uint32)


def blend_lanes(colors: Ints, towards: Ints, fraction: Ints | np.int64) -> Ints:
    """Return colours moved towards others by so many 256ths."""
    mixed: Ints = (colors << _EIGHT) + (towards - colors) * fraction
    return (mixed + _HALF) >> _EIGHT & _LOW


class SlottedRange(NamedTuple):
    """A range whose cells and targets have been given slots in a working table."""

    color_range: ColorRange
    start: float
    """The stage time from which its clock counts."""
    cells: list[int]
    targets: list[tuple[int, int]]
    """Slot and cell."""


@dataclass(frozen=True)
class RangeArrays:
    """Colour ranges as flat arrays. It holds no state, so palettes share it."""

    motion: NDArray[np.float64]
    """Shape (ranges, 4): rate, size, swing (see `_SWINGS`) and blend."""
    clocks: list[tuple[int, Callable[[float], float], float]]
    """For each range that has a clock of its own: its number, the clock, and the clock's start."""
    cells: Ints
    """The slots of each range, written out twice and once more, so that no position has to wrap."""
    targets: Ints
    """Shape (targets, 4): pass, slot, range, and position in `cells` when unturned."""

    @classmethod
    def compile(cls, ranges: Sequence[SlottedRange]) -> Self:
        """Sort ranges into passes, each later than every pass whose result it must see."""
        cells: list[int] = []
        targets: list[tuple[int, int, int, int]] = []
        earliest_read: dict[int, int] = {}
        earliest_write: dict[int, int] = {}
        for number, (color_range, _, slots, places) in enumerate(ranges):
            size = len(slots)
            turn = max(earliest_read.get(slot, 0) for slot in slots)
            turn = max([turn, *(earliest_write.get(slot, 0) for slot, _ in places)])
            if color_range.mode == "reverse":
                slots, places = slots[::-1], [(slot, size - 1 - cell) for slot, cell in places]
            for slot in slots:
                earliest_write[slot] = max(earliest_write.get(slot, 0), turn)
            for slot, cell in places:
                earliest_read[slot] = earliest_write[slot] = turn + 1
                targets.append((turn, slot, number, len(cells) + 1 + size + cell))
            cells += [slots[-1], *slots, *slots]
        motion = [
            (each.rate, len(cells), _SWINGS.get(each.mode, 0), each.blend) for each, _, cells, _ in ranges
        ]
        return cls(
            np.array(motion, np.float64).reshape(-1, 4),
            [(at, each.clock, start) for at, (each, start, _, _) in enumerate(ranges) if each.clock],
            np.array(cells, np.int64),
            np.array(targets, np.int64).reshape(-1, 4),
        )

    @classmethod
    def join(cls, parts: Sequence[Self], first_slots: Sequence[int]) -> Self:
        """Return one set of ranges for working tables laid end to end."""
        if len(parts) == 1:
            return parts[0]
        sizes = np.array([(len(part.motion), len(part.cells), len(part.targets)) for part in parts])
        starts = np.cumsum(sizes, axis=0) - sizes
        shifts = np.column_stack([np.zeros(len(parts), np.int64), first_slots, starts[:, 0], starts[:, 1]])
        firsts = starts[:, 0].tolist()
        return cls(
            np.concatenate([part.motion for part in parts]),
            [
                (first + at, clock, start)
                for part, first in zip(parts, firsts, strict=True)
                for at, clock, start in part.clocks
            ],
            np.concatenate([part.cells for part in parts]) + np.repeat(first_slots, sizes[:, 1]),
            np.concatenate([part.targets for part in parts]) + np.repeat(shifts, sizes[:, 2], axis=0),
        )

    @cached_property
    def _arrays(self) -> "_FrameArrays":
        return _FrameArrays(self)

    def positions(self, seconds: float) -> Ints:
        """Return how far each range has turned. Equal positions give equal colours."""
        arrays = self._arrays
        steps = arrays.rate * seconds
        if arrays.bouncing is not None:
            which, size = arrays.bouncing
            steps[which] = size - np.abs(steps[which] % (2 * size) - size)
        if arrays.waving is not None:
            which, frequency, reach = arrays.waving
            steps[which] = (np.sin(steps[which] * frequency) + 1) * reach
        for number, clock, start in self.clocks:
            steps[number] = clock(seconds - start) * 256
        steps += arrays.rounding
        steps %= arrays.size
        positions: Ints = steps.astype(np.int64) & arrays.keep
        return positions

    def turn(self, start: Ints, positions: Ints) -> Ints:
        """Return the working table `start`, in lanes, after every range has turned."""
        work = start.copy()
        for slots, numbers, rest, blends in self._arrays.passes:
            turned = positions[numbers]
            at = rest - (turned >> _EIGHT)
            colors = work[self.cells[at]]
            if blends:
                towards = work[self._arrays.following[at]]
                colors = blend_lanes(colors, towards, turned & _FRACTION)
            work[slots] = colors
        return work


class _FrameArrays:
    """`RangeArrays` in the form that each frame reads."""

    def __init__(self, ranges: RangeArrays) -> None:
        rate, size, swing, blend = ranges.motion.T
        self.rate, self.size = rate * 256, size * 256
        # A blend goes to the nearest 256th. A step forgives the error in a sum of frame times.
        self.rounding = np.where(blend, 0.5, 1e-5)
        self.keep = np.where(blend, -1, -256)
        self.following = np.concatenate([ranges.cells[:1], ranges.cells[:-1]])
        bouncing, waving = np.flatnonzero(swing < 0), np.flatnonzero(swing > 0)
        self.bouncing = (bouncing, self.size[bouncing]) if len(bouncing) else None
        span = self.size[waving]
        self.waving = (waving, 2 * np.pi / span, span * swing[waving]) if len(waving) else None
        targets = ranges.targets[np.argsort(ranges.targets[:, 0], kind="stable")]
        self.passes: list[tuple[Ints, Ints, Ints, bool]] = []
        for group in np.split(targets, np.flatnonzero(np.diff(targets[:, 0])) + 1):
            _, slots, numbers, rest = group.T.copy()
            self.passes.append((slots, numbers, rest, bool(blend[numbers].any())))
