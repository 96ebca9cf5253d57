"""Draws a map's layers under the active camera of one window."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from arcade import ArcadeContext
from arcade.gl.types import BlendFunction
from pygame import Rect

from ..colors import Packed
from ..maps.chunks import MapChunks, ParallaxGroup
from ..maps.layers import FIXED, Shown
from ..maps.layout import parallax_corner
from ..maps.level import Level
from ..maps.model import Layer
from ..palette.live import LiveColors
from .gpu import Gpu, GpuPalette, Shader
from .lamplight import Lamplight
from .place import MapPlace
from .quads import SIDE, QuadBuffer, QuadChunk
from .sorted_quads import SortedQuads
from .view import world_seen

WHITE = 1.0, 1.0, 1.0, 1.0
_LARGEST_VIEW = 63 * SIDE
"""Map pixels across or down."""


def _by_day(colors: LiveColors) -> Packed:
    return colors.shaded(colors.lighting.shown(daylight=1))


def _reflected(colors: LiveColors) -> Packed:
    return colors.shaded(colors.lighting.reflected_through_cover())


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

    def draw(
        self,
        layers: tuple[Layer, ...],
        color: tuple[float, ...],
        blend_function: BlendFunction | None,
        palette: GpuPalette | None = None,
    ) -> None:
        """`palette` takes the place of the map's own colours and lamps."""
        self._draw_groups(self._level.layout.layers.shown(layers), color, blend_function, palette)

    def _draw_groups(
        self,
        shown: Shown,
        color: tuple[float, ...],
        blend_function: BlendFunction | None,
        palette: GpuPalette | None,
    ) -> None:
        layout = self._level.layout
        camera, size = self._catch_up()
        for group in self._chunks.groups(shown):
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
            shader = self._shader(
                self.place.to_world(camera[0] - corner[0], camera[1] - corner[1]),
                (*color[:3], color[3] * group.opacity),
                palette or self._night,
                area if group.factor == FIXED and palette is None else None,
            )
            shader.draw(buffer.geometry, range(buffer.count), True, blend_function)

    def draw_sorted(
        self,
        layers: tuple[Layer, ...],
        color: tuple[float, ...],
        blend_function: BlendFunction | None,
        sprite_depths: list[float],
    ) -> Iterator[range]:
        """Draw tiles by their feet. Stop to yield each run of sprites, whose depths must rise, when it is due."""
        layout = self._level.layout
        area = self._area(*self._catch_up())
        shown, has_background = layout.layers.shown(layers)
        if has_background:
            self._draw_groups(((), True), color, blend_function, None)
        if shown not in self._sorted:
            self._sorted[shown] = SortedQuads(layout, shown, self._gpu)
        quads = self._sorted[shown]
        quads.prepare(area)
        shader = self._shader(self.place.to_world(0, 0), color, self._night, area)
        tiles_done = sprites_done = 0
        for tiles_behind, run in groupby(bisect_right(quads.depths, depth) for depth in sprite_depths):
            shader.draw(quads.geometry, range(tiles_done, tiles_behind), True, blend_function)
            tiles_done = tiles_behind
            sprites = range(sprites_done, sprites_done + len(list(run)))
            yield sprites
            sprites_done = sprites.stop
        shader.draw(quads.geometry, range(tiles_done, quads.count), True, blend_function)

    def _catch_up(self) -> tuple[tuple[float, float], list[float]]:
        """Move to the stage's present. Return the top left and the size of the view, in map pixels."""
        layout = self._level.layout
        layout.animations.seek(layout.colors.stage.time)
        self._follow_dusk()
        x, y, *size = world_seen(self.ctx.projection_matrix, self.ctx.view_matrix)
        return self.place.to_map(x, y), [side / self.place.scaling for side in size]

    def _shader(
        self, origin: tuple[float, float], color: tuple[float, ...], palette: GpuPalette, lit: Rect | None
    ) -> Shader:
        """Return the shader, ready to draw with map pixel (0, 0) at `origin` and with lamps over `lit`."""
        shader = self._gpu.map_shader
        lamp_starts = [-1, -1]
        if self._lamp_palettes and lit is not None:
            lamp_starts = [each.block.start for each in self._lamp_palettes]
            night = self._level.layout.colors.lighting.scene
            shader.set(light_origin=self._lamplight.use(lit), night_luma=night.luma)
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
