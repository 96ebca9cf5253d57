"""Draws a map's layers under the active camera of one window."""

import math

from arcade import ArcadeContext
from arcade.gl.types import BlendFunction
from pygame import Rect

from ..maps.layers import FIXED, Shown, bands_of
from ..maps.layout import parallax_corner
from ..maps.level import Level
from ..maps.model import Layer
from .chunks import SIDE, QuadBuffer, Window
from .gpu import Gpu, GpuPalette
from .lamplight import Lamplight
from .view import world_seen

_MAX_CHUNKS = 64
"""Across or down one view."""
Plan = list[tuple[QuadBuffer, tuple[float, float]]]


class GpuRenderer:
    def __init__(self, level: Level, origin: tuple[int, int], ctx: ArcadeContext) -> None:
        """`origin` is the map pixel at the world's (0, 0)."""
        self.ctx, self._level, self._origin = ctx, level, origin
        self._gpu = Gpu.of(ctx)
        self._night = self._gpu.palette(level.layout.colors)
        self._day: GpuPalette | None = None
        self._lamplight = Lamplight(level.lamps, ctx)
        self._plans: dict[object, Plan] = {}
        self._bands: dict[object, QuadBuffer] = {}
        level.layout.layers.listen(self._edited)
        level.layout.layers.opacity_edits.add(self._edited)

    def draw(
        self, layers: tuple[Layer, ...], color: tuple[float, ...], blend_function: BlendFunction | None
    ) -> None:
        ctx, level, (origin_x, origin_y) = self.ctx, self._level, self._origin
        x, y, *size = world_seen(ctx.projection_matrix, ctx.view_matrix)
        camera = origin_x + x, origin_y - y
        level.layout.animations.seek(level.palette.stage.time)
        self._follow_dusk()
        shader = self._gpu.map_shader
        shader.set(color=color, viewport=ctx.viewport[2:])
        for band, factor in self._plan(level.layout.layers.shown(layers)):
            corner = camera if factor == FIXED else parallax_corner(level.layout, factor, camera, size)
            band.prepare(window := self._window(corner, size))
            if not band.count:
                continue
            day = self._day if factor == FIXED else None
            if day:
                shader.set(light_origin=self._lamplight.use(window))
            palettes = self._night.block.start, day.block.start if day else -1
            shader.set(palettes=palettes, origin=(x - corner[0], y + corner[1]))
            self._gpu.use()
            shader.draw(band.geometry, band.count, True, blend_function)

    def _follow_dusk(self) -> None:
        """Hold the daytime colours only while lamps show them."""
        palette = self._level.layout.colors
        if not self._level.lamps.shine(palette.lighting):
            self._day = None
        elif self._day is None:
            self._day = self._gpu.palette(palette, lambda live: live.shaded(live.lighting.shown(1)))

    def _window(self, corner: tuple[float, float], size: list[float]) -> Window:
        left, top = math.floor(corner[0]), math.floor(corner[1])
        right, bottom = math.ceil(corner[0] + size[0]), math.ceil(corner[1] + size[1])
        area = Rect(left, top, max(right - left, 1), max(bottom - top, 1))
        if max(area.size) > (_MAX_CHUNKS - 1) * SIDE:
            area = area.clip(self._level.frame) or Rect(left, top, 1, 1)
        window = Window.over(area)
        if max(window.columns, window.rows) > _MAX_CHUNKS:
            raise ValueError(
                f"The camera shows {area.w}x{area.h} pixels of {self._level}, over the limit of "
                f"{(_MAX_CHUNKS - 1) * SIDE} a side. Zoom in further."
            )
        return window

    def _plan(self, shown: Shown) -> Plan:
        if shown not in self._plans:
            scene, plan = self._level.layout, Plan()
            for run, factor, background in bands_of(shown):
                key = run, scene.sheets.background if background else None
                if key not in self._bands:
                    self._bands[key] = QuadBuffer(scene, *key, self._gpu)
                plan.append((self._bands[key], factor))
            self._plans[shown] = plan
        return self._plans[shown]

    def _edited(self, layer: Layer, area: Rect | None) -> None:
        if area is None:
            self._plans, self._bands = {}, {}
            return
        for band in self._bands.values():
            if layer in band.layers:
                band.forget(area)
