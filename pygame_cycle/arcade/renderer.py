"""Draws a map's layers under the active camera of one window."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple
from weakref import ref

from arcade import ArcadeContext
from arcade.gl.types import BlendFunction
from pygame import Rect

from ..effects.lighting import Shading
from ..maps.blending import present_shading
from ..maps.chunks import MapChunks, ParallaxGroup
from ..maps.layers import FIXED, Shown
from ..maps.layout import parallax_corner
from ..maps.level import Level
from ..maps.model import NORMAL, Layer
from ..palette.live import LiveColors
from .blending import BlendQuads, Lights, view_of
from .draw_log import note
from .gpu import Gpu, GpuPalette, Shader, shines
from .interleaving import SortedBoxes, interleave
from .lamplight import Lamplight
from .place import MapPlace
from .plane import Plane, is_normal
from .quads import SIDE, QuadBuffer, QuadChunk
from .sorted_quads import SortedQuads
from .view import world_seen

WHITE = 1.0, 1.0, 1.0, 1.0
_LARGEST_VIEW = 63 * SIDE
"""Map pixels across or down."""


def _by_day(colors: LiveColors) -> Shading:
    return colors.lighting.shown(daylight=1)


def _reflected(colors: LiveColors) -> Shading:
    return colors.lighting.reflected_through_cover()


_IN_LAMPLIGHT = _by_day, _reflected


def _round_sorted(layers: tuple[Layer, ...]) -> tuple[tuple[Layer, ...], ...]:
    """A layer that has a blend mode is not sorted. Return those to draw first, to sort, and to draw last."""
    normal = tuple(layer for layer in layers if layer.blend_mode == NORMAL)
    end = layers.index(normal[-1]) + 1 if normal else len(layers)
    return tuple(layer for layer in layers[:end] if layer not in normal), normal, layers[end:]


class _MapDrawing(NamedTuple):
    renderer: "ref[GpuRenderer]"
    layers: tuple[Layer, ...]
    color: tuple[float, ...]
    blend_function: BlendFunction | None

    def shines(self) -> bool:
        return (renderer := self.renderer()) is not None and renderer.shines()

    def blends(self) -> bool:
        return has_blend_modes(self.layers) or not is_normal(self.blend_function)

    def draw_again(self, plane: Plane) -> None:
        if (renderer := self.renderer()) is not None:
            renderer.draw(self.layers, self.color, plane.blend_function(self.blend_function), plane)


def has_blend_modes(layers: tuple[Layer, ...]) -> bool:
    return any(layer.blend_mode != NORMAL for layer in layers)


class GpuRenderer:
    def __init__(self, level: Level, place: MapPlace, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self.place = place
        self._level = level
        self._gpu = Gpu.of(ctx)
        self._night = self._gpu.palette(level.layout.colors)
        self._lamp_palettes: tuple[GpuPalette, ...] = ()
        """While lamps shine: the daytime colours, and the part of those that a lamp's colour acts on."""
        self._lamplight = Lamplight(level.lamps, ctx)
        self._chunks = MapChunks(level.layout, partial(QuadChunk, self._gpu))
        self._buffers: dict[ParallaxGroup, QuadBuffer] = {}
        self._sorted: dict[tuple[Layer, ...], SortedQuads] = {}

    def shines(self) -> bool:
        return shines(self._level.layout.colors)

    def draw(
        self,
        layers: tuple[Layer, ...],
        color: tuple[float, ...],
        blend_function: BlendFunction | None,
        plane: Plane | None = None,
    ) -> None:
        """A `plane` is given when the map is drawn again for a `LightMap`."""
        self._draw_groups(self._level.layout.layers.shown(layers), color, blend_function, plane)
        if plane is None:
            note(_MapDrawing(ref(self), layers, color, blend_function), self.ctx)

    def _draw_groups(
        self,
        shown: Shown,
        color: tuple[float, ...],
        blend_function: BlendFunction | None,
        plane: Plane | None,
    ) -> None:
        light = plane.light if plane else None
        layout = self._level.layout
        camera, size = self._catch_up()
        groups = self._chunks.groups(shown)
        if layout.has_blends:
            groups = [part for group in groups for part in group.by_blend_mode()]
        for group in groups:
            corner = camera if group.factor == FIXED else parallax_corner(layout, group.factor, camera, size)
            area = self._area(corner, size)
            buffer = self._buffers.get(group) or self._buffers.setdefault(group, self._new_buffer(group))
            buffer.prepare(area)
            if not buffer.count:
                continue
            origin = self.place.to_world(camera[0] - corner[0], camera[1] - corner[1])
            prepare = partial(self._prepare, origin, (*color[:3], color[3] * group.opacity), area)
            lamps = self._lamp_palettes if light is None else ()
            if isinstance(buffer, BlendQuads):
                buffer.draw(Lights(light or present_shading, _IN_LAMPLIGHT if lamps else ()), prepare)
            else:
                shader = prepare(self._gpu.map_shader, self._palette_in(plane), lamps)
                shader.draw(buffer.geometry, range(buffer.count), True, blend_function)

    def _new_buffer(self, group: ParallaxGroup) -> QuadBuffer:
        layout, chunks = self._level.layout, self._chunks.cache(group, SIDE)
        if NORMAL in group.blend_modes:
            return QuadBuffer(chunks, layout.animations, self._gpu)
        return BlendQuads(chunks, layout, self._gpu)

    def _palette_in(self, plane: Plane | None) -> GpuPalette:
        return self._night if plane is None else plane.palette(self._level.layout.colors)

    def draw_sorted(
        self,
        layers: tuple[Layer, ...],
        color: tuple[float, ...],
        blend_function: BlendFunction | None,
        sprites: SortedBoxes,
        plane: Plane | None,
    ) -> Iterator[range]:
        """Draw tiles by their feet. Stop to yield each run of sprites when it is due."""
        layout = self._level.layout
        area = self._area(*self._catch_up())
        shown, has_background = layout.layers.shown(layers)
        under, shown, over = _round_sorted(shown)
        if has_background or under:
            self._draw_groups((under, has_background), color, blend_function, plane)
        if shown not in self._sorted:
            self._sorted[shown] = SortedQuads(layout, shown, self._gpu)
        quads = self._sorted[shown]
        quads.prepare(area)
        origin = self.place.to_world(0, 0)
        lamps = () if plane and plane.light else self._lamp_palettes
        shader = self._prepare(origin, color, area, self._gpu.map_shader, self._palette_in(plane), lamps)
        for tile_run, sprite_run in interleave(quads.boxes, sprites):
            shader.draw(quads.geometry, tile_run, True, blend_function)
            yield sprite_run
        if over:
            self._draw_groups((over, False), color, blend_function, plane)

    def _catch_up(self) -> tuple[tuple[float, float], list[float]]:
        """Move to the stage's present. Return the top left and the size of the view, in map pixels."""
        layout = self._level.layout
        layout.animations.seek(layout.colors.stage.time)
        self._follow_dusk()
        x, y, *size = world_seen(self.ctx.projection_matrix, self.ctx.view_matrix)
        return self.place.to_map(x, y), [side / self.place.scaling for side in size]

    def _prepare(
        self,
        origin: tuple[float, float],
        color: tuple[float, ...],
        area: Rect,
        shader: Shader,
        palette: GpuPalette,
        lamp_palettes: tuple[GpuPalette, ...],
    ) -> Shader:
        """Return the shader, ready to draw an area with map pixel (0, 0) at `origin`."""
        lamp_starts = [-1, -1]
        if lamp_palettes:
            lamp_starts = [each.block.start for each in lamp_palettes]
            night = self._level.layout.colors.lighting.scene
            across, down = map(round, self.place.to_map(*origin))  # how far parallax has slid the area
            left, top = self._lamplight.use(area.move(across, down), night)
            shader.set(light_origin=(left - across, top - down), night_luma=night.luma)
        shader.set(
            viewport=self.ctx.viewport[2:],
            palettes=(palette.block.start, *lamp_starts),
            origin=origin,
            scaling=self.place.scaling,
            color=color,
        )
        self._gpu.use()
        return shader

    def _follow_dusk(self) -> None:
        """Hold the lamps' palettes only while lamps shine."""
        colors, lamps = self._level.layout.colors, self._level.lamps
        if not lamps.shine(colors.lighting):
            self._lamp_palettes = ()
            return
        lamps.seek(colors.stage.time)
        if not self._lamp_palettes:
            self._lamp_palettes = tuple(
                self._gpu.palette(colors, view_of(LiveColors.shaded, each)) for each in _IN_LAMPLIGHT
            )

    def _area(self, corner: tuple[float, float], size: list[float]) -> Rect:
        """Return the whole map pixels in a view."""
        left, top = math.floor(corner[0]), math.floor(corner[1])
        right, bottom = math.ceil(corner[0] + size[0]), math.ceil(corner[1] + size[1])
        area = Rect(left, top, max(right - left, 1), max(bottom - top, 1))
        if max(area.size) > _LARGEST_VIEW:
            area = area.clip(self._level.frame) or Rect(left, top, 1, 1)
        if max(area.size) > _LARGEST_VIEW:
            raise ValueError(
                f"The camera shows {area.w}x{area.h} pixels of {self._level}, over the limit of "
                f"{_LARGEST_VIEW} a side. Zoom in further."
            )
        return area
