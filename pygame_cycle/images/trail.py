"""Wakes, sparks and smoke that age through a ramp of colours and then are gone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.typing import Point

from ..colors import Colors, pack, parse_colors, swap_red_blue
from ..core.entries import Entries
from ..core.palette import Palette
from ..core.stage import Stage, chosen_stage
from ..effects.base import SLACK
from ..errors import number, positive
from .image import MAX_SIDE, whole_size

_SLOTS = 255
_MAX_RADIUS = 256


@dataclass
class _Batch:
    """The marks made at one time, which share an index and so a colour."""

    born: float
    pixels: list[NDArray[np.intp]]
    area: pygame.Rect
    paints: int = 0


class Trail:
    """A layer of `size` pixels whose marks go through `colors` in `lifetime` seconds of the stage's clock.

    After that a pixel is exactly background again, whatever the background is. The colours may have alpha.
    `palette` takes effects, such as `Glow` for sparks at night.
    """

    def __init__(self, size: Point, colors: Colors, lifetime: float, *, stage: Stage | None = None) -> None:
        self.size = width, height = whole_size(size)
        self.lifetime = positive(lifetime, "lifetime")
        ramp = pack(parse_colors(colors))
        entries = Entries("the trail", ramp, lambda: np.ones(len(ramp), np.int64), np.arange(len(ramp)))
        self.palette = Palette(entries, chosen_stage(stage))
        # Only pixels that pass to another colour are looked up again. An 8-bit blit would save that, but
        # testing its key on scattered marks costs three times what this layer's alpha blit does.
        self._indices = np.zeros(width * height, np.uint8)
        self._layer = np.zeros(width * height, np.uint32)
        self._surface = pygame.image.frombuffer(self._layer.data, self.size, "BGRA")
        self._batches: dict[int, _Batch] = {}
        """By index, oldest first."""
        self._born = np.zeros(_SLOTS + 1)
        self._colors = np.zeros(_SLOTS + 1, np.uint32)
        """What the layer shows for each index."""
        self._unpainted: set[int] = set()
        self._version = -1

    def add(self, points: Point | Sequence[Point] | NDArray[Any], radius: float = 0) -> None:
        """Mark one (x, y) point, or many of shape (n, 2), with dots. One call for many is much the faster."""
        spots = np.asarray(points, np.float64)
        if not spots.size:
            return
        if spots.ndim > 2 or spots.shape[-1:] != (2,) or not math.isfinite(spots.sum()):
            raise ValueError(f"points must be (x, y) or a list of those, all finite, not {points!r:.60}.")
        dx, dy, reach = _disc(number(radius, "radius", 0, _MAX_RADIUS))
        x, y = whole = (
            np.floor(spots.reshape(-1, 2).T, order="C").clip(-MAX_SIDE, 2 * MAX_SIDE).astype(np.intp)
        )
        (left, top), (right, bottom) = whole.min(axis=1).tolist(), whole.max(axis=1).tolist()
        area = pygame.Rect(left, top, right - left + 1, bottom - top + 1).inflate(2 * reach, 2 * reach)
        width, height = self.size
        centers, offsets = y * width + x, dy * width + dx
        if self._surface.get_rect().contains(area):
            pixels = [(centers + offsets).reshape(-1)]
        else:
            edge = ~(_below(x - reach, width - 2 * reach) & _below(y - reach, height - 2 * reach))
            inside = _below(x[edge] + dx, width) & _below(y[edge] + dy, height)
            pixels = [(centers[~edge] + offsets).reshape(-1), (centers[edge] + offsets)[inside]]
        index = self._index_now(area)
        self._batches[index].pixels += pixels
        self._unpainted.add(index)
        for part in pixels:
            self._indices[part] = index

    def line(self, start: Point, end: Point, radius: float = 0) -> None:
        """Mark every point from `start` to `end`, so that a fast mover leaves no gaps."""
        length = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
        count = int(number(length, "The line's length", 0, 4 * MAX_SIDE)) + 2
        self.add(np.linspace((start[0], start[1]), (end[0], end[1]), count), radius)

    def clear(self) -> None:
        """Remove every mark."""
        while self._batches:
            self._wipe(next(iter(self._batches)))

    def draw(self, target: pygame.Surface, camera: Point = (0, 0)) -> None:
        """Draw the marks, with `camera` the trail's pixel at the target's top left."""
        now = self._expire() + SLACK
        if not self._batches:
            return
        if self._version != self.palette.catch_up():
            self._version, self._ramp = self.palette.version, swap_red_blue(self.palette.current()[:-1])
        ages = ((now - self._born) * (len(self._ramp) / self.lifetime)).astype(np.intp)
        before, self._colors = self._colors, self._ramp.take(ages, mode="clip")
        self._colors[0] = 0
        self._unpainted.update((before != self._colors).nonzero()[0].tolist())
        for index in self._unpainted.intersection(self._batches):
            self._paint(index)
        self._unpainted.clear()
        left, top = math.floor(camera[0] + 0.5), math.floor(camera[1] + 0.5)
        first, *rest = [batch.area for batch in self._batches.values()]
        area = first.unionall(rest).clip((0, 0), self.size)
        target.blit(self._surface, (area.x - left, area.y - top), area)

    def _paint(self, index: int) -> None:
        batch = self._batches[index]
        pixels = batch.pixels[0] if len(batch.pixels) == 1 else np.concatenate(batch.pixels)
        indices = self._indices.take(pixels, mode="wrap")
        batch.paints += 1
        if batch.paints == 2:  # By now its own particles have covered what they will of it.
            pixels = pixels[indices == index]
            self._layer[pixels] = self._colors[index]
        else:
            self._layer[pixels] = self._colors.take(indices, mode="wrap")
        batch.pixels = [pixels]

    def _wipe(self, index: int) -> None:
        for pixels in self._batches.pop(index).pixels:
            own = pixels[self._indices.take(pixels, mode="wrap") == index]
            self._indices[own] = self._layer[own] = 0

    def _index_now(self, area: pygame.Rect) -> int:
        """Return the index for marks made now, in an area."""
        now, index = self._expire(), next(reversed(self._batches), 0)
        if index and now - self._batches[index].born < self.lifetime / (_SLOTS - 1):
            self._batches[index].area.union_ip(area)
        else:
            index = index % _SLOTS + 1
            self._batches[index], self._born[index] = _Batch(now, [], area), now
        return index

    def _expire(self) -> float:
        """Wipe the marks that are too old, and those that a clock run backwards has not made yet."""
        now, batches = self.palette.stage.time, self._batches
        while batches and now - batches[oldest := next(iter(batches))].born >= self.lifetime - SLACK:
            self._wipe(oldest)
        while batches and batches[newest := next(reversed(batches))].born > now + SLACK:
            self._wipe(newest)
        return now


def _below(values: NDArray[np.intp], limit: int) -> NDArray[np.bool_]:
    """Tell which values are from 0 up to `limit`."""
    return values.view(np.uintp) < max(limit, 0)


@lru_cache(maxsize=32)
def _disc(radius: float) -> tuple[NDArray[np.intp], NDArray[np.intp], int]:
    """Return the offsets of a dot's pixels, as columns, and the largest."""
    reach = int(radius)
    dy, dx = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    inside = dx * dx + dy * dy <= radius * radius
    return dx[inside, None], dy[inside, None], reach
