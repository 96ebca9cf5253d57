"""Tiled's frame animations, on the stage's clock."""

from functools import reduce

from ..effects.timing import ALWAYS, NEVER, TILED_DELAY, FrameClock, Span, overlap
from ..palette.changes import Change, ChangeLog
from .model import Tile


class Animation:
    def __init__(self, frames: tuple[tuple[int, int], ...]) -> None:
        """Each frame is a tile's id and its milliseconds."""
        self.tile_ids = [tile_id for tile_id, _ in frames]
        self.clock = FrameClock([milliseconds / 1000 for _, milliseconds in frames], TILED_DELAY)
        self.frame = 0
        """The one that shows now."""

    @property
    def tile_id(self) -> int:
        return self.tile_ids[self.frame]

    def seek(self, seconds: float) -> Span:
        """Show the frame of a time. Return a span in which it stays."""
        self.frame, span = self.clock.frame_at(seconds)
        return span


class Animations:
    """Those of a map that have been asked for."""

    def __init__(self) -> None:
        self.changes = ChangeLog()
        self._known: dict[object, Animation] = {}
        self._by_timing: dict[tuple[float, ...], list[Animation]] = {}
        """A sea's tiles mostly keep the same time, so one look at the clock serves them all."""
        self._seconds = 0.0
        self._steady = ALWAYS

    def __bool__(self) -> bool:
        return bool(self._known)

    def of(self, tile: Tile) -> Animation | None:
        if not (frames := tile.tileset.animations.get(tile.id)):
            return None
        if frames not in self._known:
            animation = self._known[frames] = Animation(frames)
            animation.seek(self._seconds)
            self._by_timing.setdefault(animation.clock.durations, []).append(animation)
            self._steady = NEVER
        return self._known[frames]

    def seek(self, seconds: float) -> None:
        self._seconds = seconds
        if self._steady[0] <= seconds < self._steady[1]:
            return
        spans = []
        for first, *others in self._by_timing.values():
            before = first.frame
            spans.append(first.seek(seconds))
            if first.frame != before:
                self.changes.record(Change.STEP)
                for animation in others:
                    animation.frame = first.frame
        self._steady = reduce(overlap, spans, ALWAYS)
