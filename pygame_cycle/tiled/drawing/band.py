"""Layers that scroll together, drawn from a cache of chunks that follows the view."""

from collections import OrderedDict
from collections.abc import Iterator

import pygame

from ..animation import Animation
from ..model import Layer
from ..placing import Scene
from .look import Frame, Look

Window = tuple[int, int, int, int]
"""The first column and row of chunks, and the last."""

BUDGET = 100_000_000
"""Bytes of chunks to keep for one map, at most, beyond those in view."""


class Chunk:
    """A square of the map, with a `Look` for each state of its animations that has been seen."""

    def __init__(self) -> None:
        self.animations: tuple[Animation, ...] = ()
        self.looks: dict[tuple[int, ...], Look | None] = {}


class Cache:
    """The chunks of all of a map's bands, most recently used last."""

    def __init__(self) -> None:
        self.chunks: OrderedDict[tuple[Band, int, int], Chunk] = OrderedDict()
        self._weights: dict[tuple[Band, int, int], int] = {}
        self.weight = 0
        self.budget = 0

    def weigh(self, key: tuple["Band", int, int], weight: int) -> None:
        self.weight += weight - self._weights.get(key, 0)
        self._weights[key] = weight

    def drop(self, key: tuple["Band", int, int]) -> None:
        if self.chunks.pop(key, None):
            self.weight -= self._weights.pop(key, 0)

    def trim(self, spare: int) -> None:
        """Drop the oldest chunks until the budget is kept, but never the newest `spare`."""
        while self.weight > self.budget and len(self.chunks) > spare:
            self.drop(next(iter(self.chunks)))


class Band:
    def __init__(self, scene: Scene, cache: Cache, layers: tuple[Layer, ...], floor: int, side: int) -> None:
        self.layers, self.side = layers, side
        self.scratch = pygame.Surface((side, side), pygame.SRCALPHA, 32)
        self._scene, self._cache, self._floor = scene, cache, floor
        self._looks: list[Look] = []
        self._gaps: list[pygame.Rect] = []
        self._window: object = None
        self._painted: object = None
        self._blits: list[tuple[pygame.Surface, int, int, pygame.Rect, int]] = []
        self._view = pygame.Rect()
        self._ahead: Window | None = None
        self._queue: list[tuple[int, int]] = []
        self._allowed = 1
        self.number = 0
        """Counts the times that it has been drawn."""
        self.covers = False
        """Whether, as last prepared, it hides all that is behind it."""

    def forget(self, area: pygame.Rect) -> None:
        """Bake an area again when it is next seen."""
        for key in [key for key in self._cache.chunks if key[0] is self] if area.w * area.h > 1 << 22 else ():
            self._cache.drop(key)
        for column, row in self._places(self._window_of(area)) if area.w * area.h <= 1 << 22 else ():
            self._cache.drop((self, column, row))
        self._window = None

    def prepare(self, view: pygame.Rect, frame: Frame) -> None:
        """Bring the chunks under `view` up to date."""
        window, inks = self._window_of(view), frame.inks
        if busy := (window, self._scene.animations.version) != self._window:
            self._gather(window, frame)
        state = inks.version, frame.straight, frame.lamps is not None and frame.lamps.version
        if busy or state != self._painted:
            for look in self._looks:
                look.refresh(frame)
            self._painted = None if any(look.passing for look in self._looks) else state
            self.covers = all(look.opaque for look in self._looks) and (not self._gaps or self._solid(frame))
            self._blits = [
                (look.surface, look.area.x + part.x, look.area.y + part.y, part, look.flags)
                for look in self._looks
                for part in look.parts
                if look.surface
            ]
        if not busy:
            self._look_ahead(view, window, frame)
        self._view = view

    def blit(self, target: pygame.Surface, left: int, top: int, frame: Frame) -> None:
        """Draw what `prepare` made, with the map pixel (`left`, `top`) at the target's corner."""
        for gap in self._gaps if self._solid(frame) else ():
            color = int(frame.inks.table()[self._floor])
            target.fill(
                (color >> 16 & 255, color >> 8 & 255, color & 255),
                gap.move(-left, -top).clip(target.get_clip()),
            )
        target.blits([(s, (x - left, y - top), part, flags) for s, x, y, part, flags in self._blits], False)

    def _solid(self, frame: Frame) -> bool:
        return not (frame.inks.clear[self._floor] or frame.inks.soft[self._floor])

    def _window_of(self, area: pygame.Rect) -> Window:
        side = self.side
        return area.left // side, area.top // side, (area.right - 1) // side, (area.bottom - 1) // side

    @staticmethod
    def _places(window: Window) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(window[1], window[3] + 1) for x in range(window[0], window[2] + 1))

    def _gather(self, window: Window, frame: Frame) -> None:
        places = list(self._places(window))
        needed = len(places) * self.side**2 * 5
        self._cache.budget = min(max(self._cache.budget, 16_000_000, 8 * needed), BUDGET)
        self._allowed = max(self._cache.budget // needed, 1)
        self._looks, self._gaps = [], []
        for column, row in places:
            if look := self._look(column, row, frame):
                self._looks.append(look)
            else:
                self._gaps.append(self._area(column, row))
        self._cache.trim(spare=4 * len(places))
        self._window = window, self._scene.animations.version

    def _area(self, column: int, row: int) -> pygame.Rect:
        return pygame.Rect(column * self.side, row * self.side, self.side, self.side)

    def _look(self, column: int, row: int, frame: Frame) -> Look | None:
        """Return a chunk as its animations stand now, or None if there is nothing in it."""
        key, chunks = (self, column, row), self._cache.chunks
        chunk = chunks.get(key) or chunks.setdefault(key, Chunk())
        chunks.move_to_end(key)
        state = tuple([animation.tile_id for animation in chunk.animations])
        if state not in chunk.looks:
            area = self._area(column, row)
            pieces = self._scene.pieces(self.layers, area)
            chunk.animations = tuple(pieces.animations)
            state = tuple(animation.tile_id for animation in chunk.animations)
            if len(chunk.looks) >= self._allowed:
                chunk.looks.popitem()  # the newest: a loop of states would never find the oldest again
            empty = not pieces.stamps and not frame.inks.soft[self._floor]
            chunk.looks[state] = None if empty else Look(pieces, area, frame.inks, self._floor)
            self._cache.weigh(key, 1000 if empty else len(chunk.looks) * self.side**2 * 5)
        return chunk.looks[state]

    def _look_ahead(self, view: pygame.Rect, window: Window, frame: Frame) -> None:
        """Bake one of the chunks that the camera is heading for, so that no frame bakes a whole row."""
        dx, dy, reach = view.x - self._view.x, view.y - self._view.y, self.side // 2
        if (dx or dy) and abs(dx) < reach > abs(dy):
            ahead = self._window_of(
                view.move(max(-reach, min(dx * 24, reach)), max(-reach, min(dy * 24, reach)))
            )
            if ahead != self._ahead:
                self._ahead = ahead
                self._queue = [at for at in self._places(ahead) if (self, *at) not in self._cache.chunks]
        if self._queue and (look := self._look(*self._queue.pop(), frame)):
            look.refresh(frame)
