"""The colour range: what every effect that moves colours between entries is made of."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..colors import RGBA
from .timing import Loop


@dataclass(frozen=True)
class ColorRange:
    """A ring of colours that turns, and the entries that show them.

    After k steps forward, a target at cell p shows what cell p - k held.
    """

    cells: tuple[int | RGBA, ...]
    """A key stands for that entry's colour after the earlier ranges. A tuple is a fixed colour."""
    targets: dict[int, int]
    """For the key of each entry that it drives, the cell that the entry shows."""
    rate: float = 0.0
    mode: str = "forward"
    blend: bool = False
    clock: Callable[[float], float] | None = None
    """Turns the seconds since the effect's start into steps, in place of `rate`."""

    def loop(self) -> Loop | None:
        """Return how it repeats, or None if it does not turn at a steady rate."""
        if not self.rate or len(set(self.cells)) < 2:
            return None
        size = len(self.cells)
        count = 2 * size if self.mode == "pingpong" else size
        steps = np.arange(count) / count
        if self.mode in ("sine", "half_sine"):
            reach = size / (2 if self.mode == "sine" else 4)
            angles = np.arcsin(np.arange(math.floor(2 * reach) + 1) / reach - 1) / (2 * math.pi)
            steps = np.concatenate([angles, 0.5 - angles]) * math.copysign(1, self.rate) % 1
        return Loop(count / abs(self.rate), None if self.blend else tuple(steps.tolist()))


def rotation(keys: Sequence[int], rate: float, mode: str = "forward", blend: bool = False) -> ColorRange:
    """Return the range that turns the entries' own colours through them."""
    targets = {key: cell for cell, key in reversed(list(enumerate(keys)))}
    return ColorRange(tuple(keys), targets, rate, mode, blend)
