"""Evaluates many palettes as one table, so that a frame costs the same few NumPy calls however many there are."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from ..colors import OPAQUE, RGB_BITS, Packed, multiply
from ..effects.lighting import UNSHADED, Shading
from ..effects.ranges import RangeArrays, from_lanes, to_lanes
from .compiled import CompiledPalette, Glows


class ColorTable:
    """The base colours of some palettes, end to end, at the moment last given to `advance`."""

    def __init__(self, palettes: Sequence[CompiledPalette], seconds: float, shading: Shading) -> None:
        self.starts = [0, *accumulate(len(palette.rest) for palette in palettes)]
        """Each palette's first row, and then the end."""
        self.cycled = np.concatenate([palette.rest for palette in palettes])
        """After cycles and tracks."""
        self.steps = 0
        """How many times its ranges have moved some colour."""
        self._shading = shading
        self._lit: Packed | None = None
        glows = [
            (each.glows, first) for each, first in zip(palettes, self.starts, strict=False) if each.glows
        ]
        self._glows = Glows.join(glows) if glows else None
        turning = [at for at, palette in enumerate(palettes) if palette.plan.ranges]
        self._moving = _MovingRows(palettes, turning, self.starts) if turning else None
        self.advance(seconds, shading)

    def advance(self, seconds: float, shading: Shading) -> list[int]:
        """Move to a moment. Return the numbers of the palettes in which a range moved some colour."""
        if shading is not self._shading:
            self._shading = shading
            self._lit = None
        moving = self._moving
        if moving is None or not (moved := moving.advance(seconds)):
            return []
        self.steps += 1
        self.cycled[moving.rows] = moving.colors
        if self._lit is not None and self._lit is not self.cycled:
            self._lit[moving.rows] = shading.ordinary.apply(moving.colors)
            self._shine(self._lit)
        return moved

    @property
    def moving_rows(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The rows that ranges drive, and the number of each one's palette."""
        if self._moving is None:
            return np.zeros(0, np.intp), np.zeros(0, np.intp)
        return self._moving.rows, self._moving.owners

    def lit(self) -> Packed:
        """Return the colours after the stage's light too. That is all for a palette with no light of its own."""
        if self._lit is None:
            is_plain = self._glows is None and self._shading == UNSHADED
            self._lit = self.cycled if is_plain else self._shading.ordinary.apply(self.cycled)
            self._shine(self._lit)
        return self._lit

    def _shine(self, lit: Packed) -> None:
        if glows := self._glows:
            lit[glows.rows] = glows.shaded(glows.switched(self.cycled, self._shading.dusk), self._shading)


class _MovingRows:
    """The rows of a table that ranges drive."""

    def __init__(self, palettes: Sequence[CompiledPalette], turning: list[int], starts: list[int]) -> None:
        chosen = [palettes[at] for at in turning]
        plans = [palette.plan for palette in chosen]
        first_slots = [0, *accumulate(plan.size for plan in plans[:-1])]
        first_rows = [starts[at] for at in turning]
        counts = np.array([len(plan.moving) for plan in plans])
        self._ranges = RangeArrays.join([plan.ranges for plan in plans if plan.ranges], first_slots)
        self._start = to_lanes(np.concatenate([palette.start for palette in chosen]))
        self._slots = np.concatenate([plan.moving_slots for plan in plans]) + np.repeat(first_slots, counts)
        self.rows = np.concatenate([plan.moving for plan in plans]) + np.repeat(first_rows, counts)
        self.owners = np.repeat(turning, counts)
        self._only_owner = turning if len(turning) == 1 else None
        self._multipliers = np.concatenate([palette.multipliers for palette in chosen])
        # Where nothing is tinted, and no two partial alphas meet, multiplying is only masking.
        alphas_meet = any(plan.turns_clear for plan in plans) and (self._multipliers < OPAQUE).any()
        self._only_masks = not alphas_meet and bool((self._multipliers & RGB_BITS == RGB_BITS).all())
        self._positions = b""
        self.colors = np.concatenate([each.rest[each.plan.moving] for each in chosen])

    def advance(self, seconds: float) -> list[int]:
        positions = self._ranges.positions(seconds)
        if (key := positions.tobytes()) == self._positions:
            return []
        self._positions = key
        before = self.colors
        colors = from_lanes(self._ranges.turn(self._start, positions)[self._slots])
        colors = colors & self._multipliers if self._only_masks else multiply(colors, self._multipliers)
        self.colors = colors
        if self._only_owner:
            return self._only_owner if colors.tobytes() != before.tobytes() else []
        moved: list[int] = np.bincount(self.owners[colors != before]).nonzero()[0].tolist()
        return moved
