"""Lets a map's glows shine through a `LightMap`, which is not told what the game has drawn over them.

A glowing pixel counts as in sight if the target still has the colour that `level.draw` gave it.
"""

from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from numpy.typing import NDArray

from ..colors import OPAQUE, RGB_BITS, Packed, unpack
from ..effects.lighting import DARK, Shading
from ..images.sdl import rows_of
from ..maps.geometry import nearest
from ..palette.changes import ChangeReader
from .chunk import Chunk
from .color_cache import ColorCache
from .tilemap import TileMap
from .viewport import Viewport

Positions = NDArray[np.intp]
_ROUNDING = 2
"""Levels by which a pixel may differ when soft layers are drawn apart rather than together."""


class GlowPixels(NamedTuple):
    xs: Positions
    ys: Positions
    colors: Packed
    """Shape (3, n): as `level.draw` shows them, the part that needs light, and the part that shines."""


class GlowFinder:
    def __init__(self, level: TileMap) -> None:
        self._level = level
        self._readers: dict[ColorCache, ChangeReader] = {}
        self._found: WeakKeyDictionary[Chunk, GlowPixels] = WeakKeyDictionary()

    def in_sight(self, target: pygame.Surface, viewport: Viewport, dusk: bool) -> GlowPixels | None:
        """Return the glowing pixels that show on a target, in its own coordinates."""
        layout, renderer = self._level.layout, self._level.renderer
        renderer.catch_up()
        if not renderer.kinds.any_glowing:
            return None
        drawn = layout.colors.lighting.shown()
        dusk = dusk or drawn.dusk
        caches = [
            renderer.colors("lit", None),
            renderer.colors("light map, reflected", Shading(drawn.ordinary, DARK, dusk)),
            renderer.colors("light map, shining", Shading(drawn.ordinary, drawn.glowing, dusk)),
        ]
        self._readers = {cache: self._readers.get(cache) or cache.changes.reader() for cache in caches}
        if any([reader.take() for reader in self._readers.values()]):  # noqa: C419  (each must be read)
            self._found.clear()
        parts = []
        for chunk, left, top in renderer.chunks_in_view(viewport, layout.layers.shown(layout.layers.all)):
            if chunk.glow_box:
                if chunk not in self._found:
                    self._found[chunk] = _glow_pixels(chunk, caches)
                xs, ys, colors = self._found[chunk]
                parts.append(GlowPixels(xs - left, ys - top, colors))
        if not parts:
            return None
        xs, ys, colors = (np.concatenate(each, axis=-1) for each in zip(*parts, strict=True))
        xs, ys, which = _on_target(xs, ys, viewport)
        colors = colors[:, which]
        gaps = np.abs(unpack(rows_of(target)[ys, xs] & RGB_BITS).astype(np.int16) - unpack(colors[0].copy()))
        seen = np.maximum(np.maximum(gaps[:, 0], gaps[:, 1]), gaps[:, 2]) <= _ROUNDING
        return GlowPixels(xs[seen], ys[seen], colors[:, seen])


def _glow_pixels(chunk: Chunk, caches: list[ColorCache]) -> GlowPixels:
    assert chunk.glow_box is not None
    box = chunk.glow_box.move(-chunk.area.x, -chunk.area.y)
    drawn, reflected, whole = (
        chunk.painted(cache, plane, box)[0][box.top : box.bottom, box.left : box.right]
        for plane, cache in enumerate(caches)
    )
    ys, xs = ((whole != reflected) & (drawn >= OPAQUE)).nonzero()
    drawn, reflected, whole = (pixels[ys, xs] & RGB_BITS for pixels in (drawn, reflected, whole))
    shining = (np.maximum(unpack(whole), unpack(reflected)) - unpack(reflected)).view(np.uint32)[:, 0]
    return GlowPixels(xs + chunk.glow_box.x, ys + chunk.glow_box.y, np.stack([drawn, reflected, shining]))


@lru_cache(maxsize=8)
def _edges(length: int, scale: float) -> Positions:
    """Return where each pixel of a row begins once it is scaled, and where the last one ends."""
    if scale % 1 == 0:
        return np.arange(length + 1) * int(scale)
    row = pygame.Surface((length, 1), 0, 32)
    rows_of(row)[:] = np.arange(length)
    scaled = pygame.transform.scale(row, (nearest(length * scale), 1))  # It rounds in a way of its own.
    return np.searchsorted(rows_of(scaled)[0], np.arange(length + 1))


def _on_target(xs: Positions, ys: Positions, viewport: Viewport) -> tuple[Positions, Positions, Positions]:
    """Return the target's pixels that show some of the canvas's, and which of those each one shows."""
    clip, area = viewport.target.get_clip(), viewport.area
    which = ((xs >= 0) & (xs < area.w) & (ys >= 0) & (ys < area.h)).nonzero()[0]
    coordinates = [xs[which], ys[which]]
    for axis in (0, 1):
        edges = _edges(area.size[axis], viewport.scale) - viewport.phase[axis]
        edges = edges.clip(clip[axis], clip[axis] + clip[2 + axis])
        first, counts = edges[coordinates[axis]], np.diff(edges)[coordinates[axis]]
        within = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)
        coordinates[axis] = np.repeat(first, counts) + within
        coordinates[1 - axis] = np.repeat(coordinates[1 - axis], counts)
        which = np.repeat(which, counts)
    return coordinates[0], coordinates[1], which
