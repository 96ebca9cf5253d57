"""Wakes, sparks and smoke that age through a ramp of colours and then are gone."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.typing import Point

from ..colors import Colors, pack, parse_colors, swap_red_blue
from ..effects.lighting import Shading
from ..effects.timing import SLACK
from ..errors import Uncopyable, number, point
from ..limits import MAX_SIDE
from ..palette.entries import Entries
from ..palette.live import LiveColors
from ..palette.palette import Palette
from ..palette.stage import Stage, chosen_stage
from .image import whole_size

_SLOTS = 255
_MAX_RADIUS = 256


@dataclass
class _Marks:
    """The marks made at one time, which share an index and so a colour."""

    born: float
    index: int
    pixels: list[NDArray[np.intp]]
    area: pygame.Rect
    color: int | None = None
    """What the layer shows for it; None until it is first drawn."""


class Trail(Uncopyable):
    """A layer of `size` pixels whose marks go through `colors` in `lifetime` seconds of the stage's clock.

    After that a pixel is exactly background again, whatever the background is. The colours may have alpha.
    `palette` takes effects, such as `Glow` for sparks at night.
    """

    _instead = "Save its size, colours and lifetime, and make a new one. Its marks soon fade anyway."

    def __init__(self, size: Point, colors: Colors, lifetime: float, *, stage: Stage | None = None) -> None:
        self.size = width, height = whole_size(size)
        self.lifetime = number(lifetime, "lifetime", 1e-6)
        ramp = pack(parse_colors(colors))
        entries = Entries("the trail", ramp, lambda: np.ones(len(ramp), np.int64), np.arange(len(ramp)))
        self.colors = LiveColors(entries, chosen_stage(stage))
        self.palette = Palette(self.colors)
        # Only pixels that pass to another colour are looked up again. An 8-bit blit would save that, but
        # testing its key on scattered marks costs three times what this layer's alpha blit does.
        self._indices = np.zeros(width * height, np.uint8)
        self._layer = np.zeros(width * height, np.uint32)
        self._surface = pygame.image.frombuffer(self._layer.data, self.size, "BGRA")
        self._batches: deque[_Marks] = deque()
        self._changes = self.colors.changes.reader()
        self._ramp: list[int] = []
        self._shading: Shading | None = None

    def add(self, points: Point | Sequence[Point] | NDArray[Any], radius: float = 0) -> None:
        """Mark one (x, y) point, or many of shape (n, 2), with dots. One call for many is much the faster."""
        spots = np.asarray(list(points) if isinstance(points, Iterator) else points, np.float64)
        if not spots.size:
            return
        if spots.ndim > 2 or spots.shape[-1:] != (2,) or not math.isfinite(spots.sum()):
            raise ValueError(f"points must be (x, y) or a list of those, all finite, not {points!r:.60}.")
        dx, dy, reach = _disc(number(radius, "radius", 0, _MAX_RADIUS))
        x, y = whole = (
            np.floor(spots.reshape(-1, 2).T, order="C").clip(-MAX_SIDE, 2 * MAX_SIDE).astype(np.intp)
        )
        (left, top), (right, bottom), (width, height) = whole.min(axis=1), whole.max(axis=1), self.size
        area = pygame.Rect(left, top, right - left + 1, bottom - top + 1).inflate(2 * reach, 2 * reach)
        pixels = (y * width + x)[:, None] + (dy * width + dx)
        if not self._surface.get_rect().contains(area):
            pixels = pixels[
                ((x[:, None] + dx).view(np.uintp) < width) & ((y[:, None] + dy).view(np.uintp) < height)
            ]
        batch = self._batch(area)
        batch.pixels.append(pixels := pixels.reshape(-1))
        batch.color = None
        self._indices[pixels] = batch.index

    def line(self, start: Point, end: Point, radius: float = 0) -> None:
        """Mark every point from `start` to `end`, so that a fast mover leaves no gaps."""
        start, end = point(start, "start"), point(end, "end")
        length = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
        count = int(number(length, "The line's length", 0, 4 * MAX_SIDE)) + 2
        self.add(np.linspace((start[0], start[1]), (end[0], end[1]), count), radius)

    def clear(self) -> None:
        """Remove every mark."""
        while self._batches:
            self._paint(self._batches.pop(), 0)

    def draw(self, target: pygame.Surface, camera: Point = (0, 0)) -> None:
        """Draw the marks, with `camera` the trail's pixel at the target's top left."""
        x, y = point(camera, "camera")
        marks, corner = self.marks_in(target.get_rect(topleft=(math.floor(x + 0.5), math.floor(y + 0.5))))
        target.blit(marks, corner)

    def marks_in(
        self, seen: pygame.Rect, shading: Shading | None = None
    ) -> tuple[pygame.Surface, tuple[int, int]]:
        # The part of `seen` that has marks, and where in `seen` that is. A shading replaces the palette's light.
        now = self._expire() + SLACK
        self.colors.catch_up()
        if self._changes.take() or shading != self._shading:
            self._shading = shading
            colors = self.colors.current() if shading is None else self.colors.shaded(shading)
            self._ramp = swap_red_blue(colors[:-1]).tolist()
        ramp, pace = self._ramp, len(self._ramp) / self.lifetime
        for batch in self._batches:
            if (color := ramp[min(int((now - batch.born) * pace), len(ramp) - 1)]) != batch.color:
                self._paint(batch, color)
        areas = [batch.area for batch in self._batches] or [pygame.Rect()]
        area = areas[0].unionall(areas).clip((0, 0), self.size).clip(seen) or pygame.Rect()
        return self._surface.subsurface(area), (area.x - seen.x, area.y - seen.y)

    def _paint(self, batch: _Marks, color: int) -> None:
        """Colour those of a batch's pixels that no later mark has covered."""
        pixels = batch.pixels[0] if len(batch.pixels) == 1 else np.concatenate(batch.pixels)
        own = self._indices.take(pixels, mode="wrap") == batch.index
        if not own.all():
            pixels = pixels.compress(own)
        batch.pixels, batch.color = [pixels], color
        self._layer[pixels] = color

    def _batch(self, area: pygame.Rect) -> _Marks:
        now = self._expire()
        last = self._batches[-1] if self._batches else None
        if last and now - last.born < self.lifetime / (_SLOTS - 1):
            last.area.union_ip(area)
        else:
            self._batches.append(_Marks(now, last.index % _SLOTS + 1 if last else 1, [], area))
        return self._batches[-1]

    def _expire(self) -> float:
        """Wipe the marks that are too old, and those that a clock run backwards has not made yet."""
        now, batches = self.palette.stage.time, self._batches
        while batches and now - batches[0].born >= self.lifetime - SLACK:
            self._paint(batches.popleft(), 0)
        while batches and batches[-1].born > now + SLACK:
            self._paint(batches.pop(), 0)
        return now


@lru_cache(maxsize=32)
def _disc(radius: float) -> tuple[NDArray[np.intp], NDArray[np.intp], int]:
    """Return the offsets of a dot's pixels, and the largest."""
    reach = int(radius)
    dy, dx = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    inside = dx * dx + dy * dy <= radius * radius
    return dx[inside], dy[inside], reach
