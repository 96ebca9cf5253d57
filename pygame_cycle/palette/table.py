"""Evaluates many palettes as one table, so that a frame costs the same few NumPy calls however many there are."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from ..colors import OPAQUE, RGB_BITS, Packed, multiply
from ..effects.lighting import UNLIT, Lighting
from ..effects.rings import Rings, from_lanes, to_lanes
from .program import Glows, Program


class Table:
    """The inks of some programs, end to end, at the moment last given to `advance`."""

    def __init__(self, programs: Sequence[Program], seconds: float, lighting: Lighting) -> None:
        self.starts = [0, *accumulate(len(program.rest) for program in programs)]
        """Each program's first row, and then the end."""
        self.unlit = np.concatenate([program.rest for program in programs])
        """After cycles and tracks."""
        self.lit = self.unlit
        """After the stage's lighting too."""
        self._lighting = UNLIT
        glows = [(p.glows, first) for p, first in zip(programs, self.starts, strict=False) if p.glows]
        self._glows = Glows.join(glows) if glows else None
        turning = [at for at, program in enumerate(programs) if program.wiring.rings]
        self._motion = _Motion(programs, turning, self.starts) if turning else None
        if self._motion:
            self._motion.advance(seconds)
            self.unlit[self._motion.rows] = self._motion.colors
        self._relight(lighting)

    def advance(self, seconds: float, lighting: Lighting) -> list[int]:
        """Move to a moment. Return the programs in which a ring moved some colour."""
        motion, moved = self._motion, []
        if motion and (moved := motion.advance(seconds)):
            self.unlit[motion.rows] = motion.colors
            if lighting is self._lighting and self.lit is not self.unlit:
                self.lit[motion.rows] = lighting.night.apply(motion.colors)
                if self._glows:
                    self._glows.shine(self.lit, self.unlit, lighting)
        if lighting is not self._lighting:
            self._relight(lighting)
        return moved

    def _relight(self, lighting: Lighting) -> None:
        self._lighting = lighting
        self.lit = illuminate(self.unlit, lighting, self._glows)


def illuminate(unlit: Packed, lighting: Lighting, glows: Glows | None) -> Packed:
    """Return inks under a lighting: the same array, if it changes nothing."""
    if glows is None and lighting == UNLIT:
        return unlit
    lit = lighting.night.apply(unlit)
    if glows:
        glows.shine(lit, unlit, lighting)
    return lit


class _Motion:
    """The rows of a table that rings drive."""

    def __init__(self, programs: Sequence[Program], turning: list[int], starts: list[int]) -> None:
        chosen = [programs[at] for at in turning]
        wirings = [program.wiring for program in chosen]
        first_slots = [0, *accumulate(wiring.size for wiring in wirings[:-1])]
        counts = np.array([len(wiring.moving) for wiring in wirings])
        self._rings = Rings.join([wiring.rings for wiring in wirings if wiring.rings], first_slots)
        self._start = to_lanes(np.concatenate([program.start for program in chosen]))
        self._slots = np.concatenate([w.moving_slots for w in wirings]) + np.repeat(first_slots, counts)
        self.rows = np.concatenate([w.moving for w in wirings]) + np.repeat(
            [starts[i] for i in turning], counts
        )
        self._owners = np.repeat(turning, counts)
        self._only = turning if len(turning) == 1 else None
        self._filters = np.concatenate([program.filters for program in chosen])
        # Where nothing is tinted, and no two partial alphas meet, multiplying is only masking.
        soft = any(wiring.turns_clear for wiring in wirings) and (self._filters < OPAQUE).any()
        self._masking = not soft and bool((self._filters & RGB_BITS == RGB_BITS).all())
        self._positions = b""
        self.colors = np.zeros(len(self.rows), np.uint32)

    def advance(self, seconds: float) -> list[int]:
        positions = self._rings.positions(seconds)
        if (key := positions.tobytes()) == self._positions:
            return []
        self._positions, before = key, self.colors
        colors = from_lanes(self._rings.turn(self._start, positions)[self._slots])
        self.colors = colors = colors & self._filters if self._masking else multiply(colors, self._filters)
        if self._only:
            return self._only if colors.tobytes() != before.tobytes() else []
        moved: list[int] = np.bincount(self._owners[colors != before]).nonzero()[0].tolist()
        return moved
