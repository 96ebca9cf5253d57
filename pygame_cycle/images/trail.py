"""Wakes, sparks and smoke that age through a ramp of colours and then are gone."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from ..colors import OPAQUE, Colors, pack, parse_colors, swap_red_blue
from ..core.entries import Entries
from ..core.palette import Palette
from ..core.stage import Stage, chosen_stage
from ..effects.base import SLACK
from ..errors import number, positive
from .image import MAX_SIDE, whole_size
from .surfaces import rgb_bytes

_SLOTS = 255
_MAX_RADIUS = 256


class _Batch(NamedTuple):
    """The marks made at one time. Their pixels hold `slot`, so ageing them is a change of palette."""

    born: float
    slot: int
    pixels: list[NDArray[np.intp]]
    area: pygame.Rect


class Trail:
    """A layer of `size` pixels whose marks go through `colors` in `lifetime` seconds of the stage's clock.

    After that a pixel is exactly background again, whatever the background is. Opaque colours are the fast
    kind; colours with alpha work too. `palette` takes effects, such as `Glow` for sparks at night.
    """

    def __init__(
        self, size: Sequence[int], colors: Colors, lifetime: float, *, stage: Stage | None = None
    ) -> None:
        self.size = width, height = whole_size(size)
        self.lifetime = positive(lifetime, "lifetime")
        ramp = pack(parse_colors(colors))
        entries = Entries("the trail", ramp, lambda: np.ones(len(ramp), np.int64), np.arange(len(ramp)))
        self.palette = Palette(entries, chosen_stage(stage))
        self._marks = np.zeros((height, width), np.uint8)
        self._flat = self._marks.reshape(-1)
        self._surface = pygame.image.frombuffer(self._marks.data, self.size, "P")
        self._surface.set_colorkey(0)
        self._batches: deque[_Batch] = deque()
        self._born = np.zeros(_SLOTS + 1)

    def add(self, points: ArrayLike, radius: float = 0) -> None:
        """Mark one (x, y) point, or many of shape (n, 2), with dots. One call for many is much the faster."""
        spots = np.asarray(points, np.float64)
        if not spots.size:
            return
        if spots.ndim > 2 or spots.shape[-1:] != (2,) or not np.isfinite(spots).all():
            raise ValueError(f"points must be (x, y) or a list of those, all finite, not {points!r:.60}.")
        dx, dy, reach = _disc(number(radius, "radius", 0, _MAX_RADIUS))
        x, y = np.floor(spots.reshape(-1, 2).T.clip(-MAX_SIDE, 2 * MAX_SIDE)).astype(np.intp)
        width, height = self.size
        area = pygame.Rect(int(x.min()), int(y.min()), int(np.ptp(x)) + 1, int(np.ptp(y)) + 1)
        area.inflate_ip(2 * reach, 2 * reach)
        pixels = ((y * width + x) + (dy * width + dx)).reshape(-1)
        if not self._surface.get_rect().contains(area):
            inside = ((x + dx).view(np.uintp) < width) & ((y + dy).view(np.uintp) < height)
            pixels = pixels[inside.reshape(-1)]
        batch = self._batch(area)
        batch.pixels.append(pixels)
        self._flat[pixels] = batch.slot

    def line(self, start: Sequence[float], end: Sequence[float], radius: float = 0) -> None:
        """Mark every point from `start` to `end`, so that a fast mover leaves no gaps."""
        length = number(
            max(abs(end[0] - start[0]), abs(end[1] - start[1])), "The line's length", 0, 4 * MAX_SIDE
        )
        self.add(np.linspace(tuple(start), tuple(end), int(length) + 2), radius)

    def clear(self) -> None:
        """Remove every mark."""
        self._marks[:] = 0
        self._batches.clear()

    def draw(self, target: pygame.Surface, camera: Sequence[float] = (0, 0)) -> None:
        """Draw the marks, with `camera` the trail's pixel at the target's top left."""
        now = self._expire()
        if not self._batches:
            return
        left, top = (int(np.floor(value + 0.5)) for value in camera)
        area = self._batches[0].area.unionall([batch.area for batch in self._batches])
        area = area.clip(self._surface.get_rect()).clip(target.get_clip().move(left, top))
        ramp = self.palette.current()[:-1]
        ages = ((now + SLACK - self._born) * (len(ramp) / self.lifetime)).clip(0, len(ramp) - 1)
        colors = ramp[ages.astype(np.intp)]
        if ramp.min() >= OPAQUE:
            self._surface.set_palette(rgb_bytes(colors))
            target.blit(self._surface, (area.x - left, area.y - top), area)
        elif area:
            colors[0] = 0
            pixels = swap_red_blue(colors).take(self._marks[area.top : area.bottom, area.left : area.right])
            target.blit(
                pygame.image.frombuffer(pixels.data, area.size, "BGRA"), (area.x - left, area.y - top)
            )

    def _batch(self, area: pygame.Rect) -> _Batch:
        now = self._expire()
        last = self._batches[-1] if self._batches else None
        if last and now - last.born < self.lifetime / (_SLOTS - 1):
            last.area.union_ip(area)
            return last
        batch = _Batch(now, last.slot % _SLOTS + 1 if last else 1, [], area)
        self._born[batch.slot] = now
        self._batches.append(batch)
        return batch

    def _expire(self) -> float:
        """Wipe the marks that are too old, and those that a clock run backwards has not made yet."""
        now, batches = self.palette.stage.time, self._batches
        while batches and (old := now - batches[0].born >= self.lifetime - SLACK) | (
            batches[-1].born > now + SLACK
        ):
            batch = batches.popleft() if old else batches.pop()
            for pixels in batch.pixels:
                self._flat[pixels[self._flat[pixels] == batch.slot]] = 0
        return now


@lru_cache(maxsize=32)
def _disc(radius: float) -> tuple[NDArray[np.intp], NDArray[np.intp], int]:
    """Return the offsets of a dot's pixels, as columns, and the largest."""
    reach = int(radius)
    dy, dx = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    inside = dx * dx + dy * dy <= radius * radius + radius / 2
    return dx[inside, None], dy[inside, None], reach
