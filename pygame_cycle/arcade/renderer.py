"""Draws a map's layers under the active camera of one window."""

import math
from functools import partial

from arcade import ArcadeContext
from arcade.gl.types import BlendFunction
from pygame import Rect

from ..colors import Packed
from ..maps.chunks import MapChunks, ParallaxGroup
from ..maps.layers import FIXED
from ..maps.layout import parallax_corner
from ..maps.level import Level
from ..maps.model import Layer
from ..palette.live import LiveColors
from .gpu import Gpu, GpuPalette
from .lamplight import Lamplight
from .quads import SIDE, QuadBuffer, QuadChunk
from .view import world_seen

_LARGEST_VIEW = 63 * SIDE
"""Map pixels across or down."""


def _by_day(colors: LiveColors) -> Packed:
    return colors.shaded(colors.lighting.shown(daylight=1))


def _reflected(colors: LiveColors) -> Packed:
    return colors.shaded(colors.lighting.reflected_through_cover())


class GpuRenderer:
    def __init__(self, level: Level, origin: tuple[int, int], ctx: ArcadeContext) -> None:
        """`origin` is the map pixel at the world's (0, 0)."""
        self.ctx = ctx
        self._level = level
        self._origin = origin
        self._gpu = Gpu.of(ctx)
        self._night = self._gpu.palette(level.layout.colors)
        self._lamp_palettes: tuple[GpuPalette, ...] = ()
        """While lamps shine: the daytime colours, and the part of those that a lamp's colour acts on."""
        self._lamplight = Lamplight(level.lamps, ctx)
        self._chunks = MapChunks(level.layout, partial(QuadChunk, self._gpu))
        self._buffers: dict[ParallaxGroup, QuadBuffer] = {}

    def draw(
        self, layers: tuple[Layer, ...], color: tuple[float, ...], blend_function: BlendFunction | None
    ) -> None:
        ctx, layout = self.ctx, self._level.layout
        x, y, *size = world_seen(ctx.projection_matrix, ctx.view_matrix)
        camera = self._origin[0] + x, self._origin[1] - y
        layout.animations.seek(layout.colors.stage.time)
        self._follow_dusk()
        shader = self._gpu.map_shader
        shader.set(viewport=ctx.viewport[2:])
        for group in self._chunks.groups(layout.layers.shown(layers)):
            corner = camera if group.factor == FIXED else parallax_corner(layout, group.factor, camera, size)
            area = self._area(corner, size)
            if group not in self._buffers:
                self._buffers[group] = QuadBuffer(
                    self._chunks.cache(group, SIDE), layout.animations, self._gpu
                )
            buffer = self._buffers[group]
            buffer.prepare(area)
            if not buffer.count:
                continue
            lamp_starts = [-1, -1]
            if self._lamp_palettes and group.factor == FIXED:
                lamp_starts = [palette.block.start for palette in self._lamp_palettes]
                shader.set(
                    light_origin=self._lamplight.use(area), night_luma=layout.colors.lighting.scene.luma
                )
            shader.set(
                palettes=(self._night.block.start, *lamp_starts),
                origin=(x - corner[0], y + corner[1]),
                color=(*color[:3], color[3] * group.opacity),
            )
            self._gpu.use()
            shader.draw(buffer.geometry, buffer.count, True, blend_function)

    def _follow_dusk(self) -> None:
        """Hold the lamps' palettes only while lamps shine."""
        colors, lamps = self._level.layout.colors, self._level.lamps
        if not lamps.shine(colors.lighting):
            self._lamp_palettes = ()
            return
        lamps.seek(colors.stage.time)
        if not self._lamp_palettes:
            self._lamp_palettes = self._gpu.palette(colors, _by_day), self._gpu.palette(colors, _reflected)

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
