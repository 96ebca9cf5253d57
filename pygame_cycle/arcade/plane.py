"""One way of drawing a scene again, off screen: the colours that it gets, and how they are blended."""

from typing import cast

from arcade import DefaultTextureAtlas
from arcade.gl.types import BlendFunction
from arcade.texture_atlas import TextureAtlasBase
from pyglet import gl

from ..palette.live import LiveColors
from .atlas_painter import AtlasPainter
from .blending import ShadingOf, view_of
from .gpu import Gpu, GpuPalette
from .twin_atlas import TwinAtlas

NORMAL_BLEND = gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA


def is_normal(function: BlendFunction | None) -> bool:
    return function is None or function[:2] == NORMAL_BLEND


class Plane:
    def __init__(self, gpu: Gpu, light: ShadingOf | None = None, is_dark: bool = False) -> None:
        """With no `light`, all is drawn just as it was. With one, alpha says how much of a pixel is covered.

        `is_dark` says that the light changes everything. Otherwise it changes only palettes that shine.
        """
        self.light = light
        self.is_dark = is_dark
        self._gpu = gpu
        self._view = view_of(LiveColors.shaded, light) if light else LiveColors.current
        self._twins: dict[DefaultTextureAtlas, TwinAtlas] = {}
        self._caught_up: set[TwinAtlas] = set()
        self._palettes: list[GpuPalette] = []
        self._last_palettes: list[GpuPalette] = []

    def start_frame(self) -> None:
        """Let go of the palettes that the last frame did not use."""
        self._last_palettes = self._palettes
        self._palettes = []
        self._caught_up.clear()

    def palette(self, colors: LiveColors) -> GpuPalette:
        self._palettes.append(self._gpu.palette(colors, self._view))
        return self._palettes[-1]

    def atlas(self, atlas: TextureAtlasBase) -> TextureAtlasBase:
        """Return what to draw from in place of an atlas."""
        if self.light is None or not isinstance(atlas, DefaultTextureAtlas):
            return atlas
        if not self.is_dark and not AtlasPainter.of(atlas).shines():
            return atlas
        if (twin := self._twins.get(atlas)) is None:
            twin = self._twins[atlas] = TwinAtlas(atlas, self._view, self.is_dark)
        if twin not in self._caught_up:
            self._caught_up.add(twin)
            twin.catch_up()
        return cast(TextureAtlasBase, twin)

    def blend_function(self, function: BlendFunction | None) -> BlendFunction | None:
        if self.light is None:
            return function
        source, target = (function or NORMAL_BLEND)[:2]
        if target == gl.GL_ONE_MINUS_SRC_ALPHA:
            return source, target, gl.GL_ONE, target
        return source, target, gl.GL_ZERO, gl.GL_ONE
