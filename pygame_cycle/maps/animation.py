"""Tiled's frame animations, on the stage's clock."""

import math
from bisect import bisect_right
from itertools import accumulate

from ..effects.base import ALWAYS, NEVER, Span
from .model import Tile

_LATE = 1e-7
"""Tiled changes frame once a duration is exceeded, not when it is reached."""


class Animation:
    def __init__(self, frames: tuple[tuple[int, int], ...]) -> None:
        self.tile_ids = [tile_id for tile_id, _ in frames]
        lengths = [milliseconds for _, milliseconds in frames]
        self._halts = 0 in lengths  # as in Tiled, at the first frame of no length
        self._ends = [
            end / 1000 for end in accumulate(lengths[: lengths.index(0)] if self._halts else lengths)
        ]
        self.frame = 0
        """The one that shows now."""

    @property
    def tile_id(self) -> int:
        return self.tile_ids[self.frame]

    def seek(self, seconds: float) -> Span:
        """Show the frame of a time. Return a span in which it stays."""
        late = seconds if 0 <= seconds <= _LATE else seconds - _LATE
        into = late if self._halts else late % self._ends[-1] % self._ends[-1]
        self.frame = frame = bisect_right(self._ends, into)
        edges = [0.0, *self._ends, math.inf]
        return late - into + edges[frame] + 2 * _LATE, late - into + edges[frame + 1]


class Animations:
    """Those of a map that have come into view."""

    def __init__(self) -> None:
        self.version = 0
        """Rises whenever one of them changes frame."""
        self._known: dict[object, Animation] = {}
        self._seconds, self._steady = 0.0, ALWAYS

    def __bool__(self) -> bool:
        return bool(self._known)

    def of(self, tile: Tile) -> Animation | None:
        if not (frames := tile.tileset.animations.get(tile.id)):
            return None
        if frames not in self._known:
            self._known[frames] = Animation(frames)
            self._known[frames].seek(self._seconds)
            self._steady = NEVER
        return self._known[frames]

    def seek(self, seconds: float) -> None:
        self._seconds = seconds
        if not self._steady[0] <= seconds < self._steady[1]:
            before = [animation.tile_id for animation in self._known.values()]
            spans = [animation.seek(seconds) for animation in self._known.values()]
            self._steady = max(since for since, _ in spans), min(until for _, until in spans)
            self.version += before != [animation.tile_id for animation in self._known.values()]
