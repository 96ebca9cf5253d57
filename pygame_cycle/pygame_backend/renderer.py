"""Draws chosen layers of a map under a camera."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

import pygame

from ..effects.lighting import DARK, PLAIN, Light, Shading
from ..maps.chunks import MapChunks, ParallaxGroup
from ..maps.lamps import Lamps
from ..maps.layers import FIXED, Shown
from ..maps.layout import MapLayout, parallax_corner
from ..maps.model import NORMAL, Layer
from ..maps.pools import Pool
from ..palette.changes import Change
from .blend_buffer import BlendBuffer, BlendedTiles
from .buffer_pool import BufferPool
from .chunk import Chunk, ChunkBaker
from .color_cache import ColorCache
from .palette_lamps import PaletteLamps
from .parallax_lamps import LayersUnderLamps, Workspace
from .pixel_arrays import fill
from .scroll_buffer import ScrollBuffer
from .tile_pixels import EntryKinds
from .viewport import Viewport
from .zoom import Scaler, SpareSurface

_EXPORTED_AT_ONCE = 2048
_MOST_NEEDING_TARGET = 8
"""Once so many chunks of a group have been baked in vain, the rest are not tried."""
_PAINTED_AHEAD = 1400
"""The side of a square of as many map pixels as `paint_ahead` makes."""


class Ready(NamedTuple):
    """One group of layers, prepared for a view."""

    buffer: ScrollBuffer | BlendBuffer | BlendedTiles | LayersUnderLamps
    left: int
    top: int
    """The pixel of the group's picture that is at the canvas's top left."""
    opacity: int


def covers(groups: Iterable[Ready]) -> bool:
    """Tell whether some groups hide all that is behind them."""
    return any(each.buffer.covers and each.opacity == 255 for each in groups)


def blit_groups(groups: Iterable[Ready], canvas: pygame.Surface) -> None:
    for buffer, left, top, opacity in groups:
        buffer.blit(canvas, left, top, opacity)


def _slides(layer: Layer) -> bool:
    """Tell whether a layer slides under the lamps. A blended one takes its light from what it lies on."""
    return layer.parallax != FIXED and layer.blend_mode == NORMAL


class Renderer:
    def __init__(self, layout: MapLayout, lamps: Lamps) -> None:
        self._layout = layout
        self._lamps = lamps
        self._palette_changes = layout.colors.changes.reader()
        self._canvas = SpareSurface()
        self._scaler = Scaler()
        self._workspace = Workspace()
        self._start_again(EntryKinds(layout.colors))

    def _start_again(self, kinds: EntryKinds) -> None:
        """Forget all that has been baked."""
        self.kinds = kinds
        self._chunks = MapChunks(self._layout, ChunkBaker(kinds))
        self._pool = BufferPool(self._chunks, self._layout.grid.bounds().size)
        self._caches: dict[str, ColorCache] = {}
        self._palette_lamps = PaletteLamps(self._layout, self._lamps, kinds)
        self._overlapping: set[Layer] = set()
        self._needing_target: dict[tuple[ParallaxGroup, int], list[pygame.Rect]] = {}
        """By group and shrink, the chunks in which its layers cannot be blended with just each other."""

    def catch_up(self) -> None:
        """Move to the stage's present. Call it before anything else in a draw."""
        colors = self._layout.colors
        colors.catch_up()
        self._layout.animations.seek(colors.stage.time)
        if self._palette_changes.take() is Change.EFFECTS and not self.kinds.same_as(
            kinds := EntryKinds(colors)
        ):
            self._start_again(kinds)

    def colors(self, purpose: str, shading: Shading | None, beams: Light = PLAIN) -> ColorCache:
        """Return the map's colours under a shading, or under its own light. Each `purpose` has its own buffers."""
        if (cache := self._caches.get(purpose)) is None:
            cache = self._caches[purpose] = ColorCache(self._layout, self.kinds)
        cache.catch_up(shading, beams)
        return cache

    def draw(self, viewport: Viewport, shown: Shown, lit: bool, parallax: bool = True) -> None:
        """Draw layers as `level.draw` does."""
        if not viewport.clip:
            return
        self.catch_up()
        if lit:
            self._palette_lamps.catch_up()
            groups = self._prepare_lit(viewport, shown, parallax)
        else:
            groups = self.prepare(viewport, shown, self.colors("unlit", Shading()), None, parallax)
        if viewport.scale == 1:
            blit_groups(groups, viewport.target)
        elif covers(groups):
            canvas = self._canvas.of_size(viewport.area.size)
            blit_groups(groups, canvas)
            self._scaler.put(canvas, viewport)
        else:
            self._draw_zoomed_over(viewport, groups)

    def _prepare_lit(self, viewport: Viewport, shown: Shown, parallax: bool) -> list[Ready]:
        colors, lamps = self.colors("lit", None), self._palette_lamps
        layers, has_background = shown
        may_slide = lamps.shine and parallax and any(map(_slides, layers))
        if not (pools := lamps.over(viewport.area, viewport.shrink) if may_slide else []):
            return self.prepare(viewport, shown, colors, lamps, parallax)
        ready = []
        for slides, run in groupby(layers, _slides):
            part = tuple(run), has_background
            has_background = False
            if slides:
                ready.append(self._prepare_sliding(viewport, part, pools))
            else:
                ready += self.prepare(viewport, part, colors, lamps)
        return ready

    def _prepare_sliding(self, viewport: Viewport, shown: Shown, pools: list[Pool]) -> Ready:
        lighting = self._layout.colors.lighting
        groups = self.prepare(viewport, shown, self.colors("parallax", lighting.reflected(lighting.dusk)))
        glows = None
        if self.kinds.any_glowing and any(
            chunk.glow_box for each in groups for chunk in each.buffer.shown_chunks
        ):
            shining = self.colors("parallax, shining", Shading(DARK, PLAIN, lighting.dusk))
            glows = partial(blit_groups, self.prepare(viewport, shown, shining))
        reflected = partial(blit_groups, groups)
        layers = LayersUnderLamps(self._workspace, reflected, glows, covers(groups), lighting, pools)
        return Ready(layers, *viewport.area.topleft, 255)

    def _draw_zoomed_over(self, viewport: Viewport, groups: list[Ready]) -> None:
        """Draw groups through which the target shows. A blend must see that, so it cannot go by the canvas."""
        for blends, run in groupby(groups, lambda each: isinstance(each.buffer, BlendBuffer)):
            if blends:
                for buffer, left, top, _ in run:
                    assert isinstance(buffer, BlendBuffer)
                    buffer.blit_scaled(viewport, left, top)
            else:
                canvas = self._canvas.of_size(viewport.area.size, alpha=True)
                fill(canvas, (0, 0, 0, 0))
                blit_groups(run, canvas)
                self._scaler.put(canvas, viewport)

    def export(self, surface: pygame.Surface, area: pygame.Rect, layers: tuple[Layer, ...]) -> None:
        """Draw an area of any size on a clear Surface, with no parallax and no background."""
        side = _EXPORTED_AT_ONCE
        for y in range(0, area.h, side):
            for x in range(0, area.w, side):
                surface.set_clip((x, y, side, side))
                self.draw(Viewport(surface, area.topleft, 1), (layers, False), lit=True, parallax=False)
        surface.set_clip(None)

    def prepare(
        self,
        viewport: Viewport,
        shown: Shown,
        colors: ColorCache,
        lamps: PaletteLamps | None = None,
        parallax: bool = True,
    ) -> list[Ready]:
        """Return some layers, ready to blit. Blit them before preparing the same layers in other colours."""
        ready = []
        for group in self._chunks.groups(shown, parallax):
            left, top = self._corner(group, viewport)
            view = viewport.clip.move(left, top)
            if group.fading:
                ready += self._prepare_fading(group, colors, lamps, viewport, view)
                continue
            if self._layout.has_blends and group.blend_modes != {NORMAL}:
                ready += self._prepare_blending(group, colors, lamps, viewport, view)
                continue
            buffer = self._pool.buffer(group, colors, lamps, viewport)
            buffer.prepare(view)
            ready.append(Ready(buffer, left, top, 255))
        return ready

    def paint_ahead(self, viewport: Viewport, shown: Shown, colors: ColorCache) -> None:
        """Make the chunks for some way round a first view, so that walking about has none to wait for."""
        width, height = self._layout.grid.bounds().size
        width = min(width, max(_PAINTED_AHEAD, _PAINTED_AHEAD**2 // height))
        room = width, min(height, _PAINTED_AHEAD**2 // width)
        for group in self._chunks.groups(shown) if viewport.shrink == 1 else ():
            if group.factor == FIXED and NORMAL in group.blend_modes:
                self._pool.buffer(group, colors, None, viewport, room).paint_around(viewport.area)

    def chunks_in_view(self, viewport: Viewport, shown: Shown) -> Iterator[tuple[Chunk, int, int]]:
        """Yield the chunks that a viewport shows, each with the pixel of its group that is at the top left."""
        for group in self._chunks.groups(shown):
            left, top = self._corner(group, viewport)
            view = viewport.clip.move(left, top)
            chunks = self._pool.buffer(group, self.colors("lit", None), self._palette_lamps, viewport).chunks
            for place in chunks.places(view):
                if chunk := chunks.chunk(place):
                    yield chunk, left, top

    def _prepare_blending(
        self,
        group: ParallaxGroup,
        colors: ColorCache,
        lamps: PaletteLamps | None,
        viewport: Viewport,
        view: pygame.Rect,
    ) -> list[Ready]:
        """Blend layers once, in their chunks. Where they do not lie on opaque ones, blend them at every draw."""
        corner = view.x - viewport.clip.x, view.y - viewport.clip.y
        needing = self._needing_target.setdefault((group, viewport.shrink), [])
        buffer: ScrollBuffer | BlendBuffer
        may_be_baked = len(needing) < _MOST_NEEDING_TARGET and view.collidelist(needing) < 0
        if may_be_baked and NORMAL in group.blend_modes:
            buffer = self._pool.buffer(group, colors, lamps, viewport)
            buffer.prepare(view)
            wrong = [chunk.area for chunk in buffer.shown_chunks if chunk.baked.needs_target]
            if view.collidelist(wrong) < 0:
                return [Ready(buffer, *corner, 255)]
            needing += wrong
        ready = []
        for part in group.by_blend_mode():
            if NORMAL in part.blend_modes:
                buffer = self._pool.buffer(part, colors, lamps, viewport)
                buffer.prepare(view)
            else:
                buffer = self._pool.blend_buffer(part, colors, lamps, viewport)
                buffer.prepare(view, (viewport.area.x - corner[0], viewport.area.y - corner[1]))
            ready.append(Ready(buffer, *corner, 255))
        return ready

    def _prepare_fading(
        self,
        group: ParallaxGroup,
        colors: ColorCache,
        lamps: PaletteLamps | None,
        viewport: Viewport,
        view: pygame.Rect,
    ) -> list[Ready]:
        """Tiled fades a layer tile by tile. Fading it whole is the same unless its tiles overlap."""
        (layer,) = group.layers
        if not layer.opacity:
            return []
        corner = view.x - viewport.clip.x, view.y - viewport.clip.y
        if layer not in self._overlapping:
            buffer = self._pool.buffer(group, colors, lamps, viewport)
            buffer.prepare(view)
            if not any(chunk.has_overlaps for chunk in buffer.shown_chunks):
                return [Ready(buffer, *corner, round(255 * layer.opacity))]
            self._overlapping.add(layer)
        buffer = self._pool.buffer(ParallaxGroup(group.layers, group.factor), colors, lamps, viewport)
        buffer.prepare(view)
        return [Ready(buffer, *corner, 255)]

    def _corner(self, group: ParallaxGroup, viewport: Viewport) -> tuple[int, int]:
        if group.factor == FIXED:
            return viewport.area.topleft
        seen = viewport.in_map
        camera = viewport.camera if viewport.scale == viewport.shrink == 1 else seen.topleft
        left, top = parallax_corner(self._layout, group.factor, camera, seen.size)
        return left // viewport.shrink, top // viewport.shrink
