"""Finds where `level.draw` has put a map's glowing pixels, for a `LightMap`."""

from functools import lru_cache
from weakref import WeakKeyDictionary

import numpy as np
import pygame

from ..effects.lighting import DARK, Shading
from ..images.sdl import rows_of
from ..maps.geometry import nearest
from ..palette.changes import ChangeReader
from .chunk import Chunk
from .color_cache import ColorCache
from .glow_pixels import GlowPixels, Positions
from .tilemap import TileMap
from .viewport import Viewport


class MapGlows:
    def __init__(self, level: TileMap) -> None:
        self._level = level
        self._readers: dict[ColorCache, ChangeReader] = {}
        self._found: WeakKeyDictionary[Chunk, GlowPixels] = WeakKeyDictionary()

    def on_target(self, viewport: Viewport, dusk: bool) -> GlowPixels | None:
        """Return the glowing pixels in view, in the target's coordinates."""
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
        return GlowPixels(xs, ys, colors.take(which, axis=1))


def _glow_pixels(chunk: Chunk, caches: list[ColorCache]) -> GlowPixels:
    assert chunk.glow_box is not None
    box = chunk.glow_box.move(-chunk.area.x, -chunk.area.y)
    drawn, reflected, whole = (
        chunk.painted(cache, plane, box)[0][box.top : box.bottom, box.left : box.right]
        for plane, cache in enumerate(caches)
    )
    return GlowPixels.among(drawn, reflected, whole, chunk.glow_box.topleft)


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
