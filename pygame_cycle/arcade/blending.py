"""Draws a map's layers in Tiled's blend modes. `maps/blending.py` says how light is handled.

OpenGL can multiply by itself. For the other modes the shader reads a copy of the screen.
"""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Texture2D
from pyglet import gl

from ..colors import RGB_BITS, Packed
from ..effects.lighting import Light, Shading
from ..maps.blending import (
    SHINING,
    black_under,
    gives_light_above,
    in_daylight,
    pass_numbers,
    white_under,
    whites,
)
from ..maps.chunks import ChunkCache
from ..maps.layout import MapLayout
from ..maps.model import LAYER_MODES
from ..palette.live import LiveColors
from .gpu import BACKDROP_UNIT, ColorView, Gpu, GpuPalette, Shader
from .quads import QuadBuffer, QuadChunk

ShadingOf = Callable[[LiveColors], Shading]
"""Gives one kind of light, as it is now."""
Prepare = Callable[[Shader, GpuPalette, tuple[GpuPalette, ...]], object]
"""Makes a shader ready to draw with a palette, and with those for lamps if there are any."""
_MULTIPLY = gl.GL_DST_COLOR, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE
_OVER = gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA


class Lights(NamedTuple):
    night: ShadingOf
    lamps: tuple[ShadingOf, ...]
    """Empty unless lamps shine."""


@cache
def view_of(table: Callable[[LiveColors, Shading], Packed], shading_of: ShadingOf) -> ColorView:
    """Return the same function each time, since `Gpu` knows its palettes by that."""

    def view(colors: LiveColors) -> Packed:
        colors.catch_up()
        return table(colors, shading_of(colors))

    return view


def white_of(light: Light) -> tuple[float, ...]:
    return tuple(level / 255 for level in white_under(light))


def set_blend_mode(shader: Shader, mode: str, shading: Shading) -> None:
    """Set the uniforms of `blend.glsl`."""
    shader.set(
        mode=LAYER_MODES.index(mode),
        black=tuple(level / 255 for level in black_under(shading.ordinary)),
        glow_white=white_of(shading.glowing),
        shining=tuple(level / 255 for level in SHINING),
        gives_light_above=gives_light_above(mode),
    )


class ScreenCopy:
    def __init__(self) -> None:
        self._texture: Texture2D | None = None

    def use(self, ctx: ArcadeContext) -> None:
        """Copy the active framebuffer, and bind the copy."""
        width, height = ctx.active_framebuffer.size
        if self._texture is None or width > self._texture.width or height > self._texture.height:
            self._texture = ctx.texture((width, height))
        self._texture.use(BACKDROP_UNIT)
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height)


class BlendQuads(QuadBuffer):
    """The quads of layers that have one blend mode."""

    def __init__(self, chunks: ChunkCache[QuadChunk], layout: MapLayout, gpu: Gpu) -> None:
        super().__init__(chunks, layout.animations, gpu)
        self._mode = chunks.group.layers[0].blend_mode
        self._colors = layout.colors
        self._clear = layout.colors.entries.padded <= RGB_BITS
        self._gpu = gpu
        self._palettes: dict[ColorView, GpuPalette] = {}
        self._pass_numbers: WeakKeyDictionary[QuadChunk, list[int]] = WeakKeyDictionary()
        self._filled: list[QuadChunk] = []
        self._passes: list[range] | None = None
        """Runs of quads in which no pixel is shown twice, once they have been sorted so."""
        self._screen = ScreenCopy()

    def fill(self, chunks: list[QuadChunk]) -> None:
        super().fill(chunks)
        self._filled = chunks
        self._passes = None

    def draw(self, lights: Lights, prepare: Prepare) -> None:
        daylight = self._palette(view_of(in_daylight, lights.night))
        shading = lights.night(self._colors)
        if self._mode == "multiply" and not any(black_under(shading.ordinary)):
            shader = self._gpu.multiplying_map_shader
            prepare(shader, daylight, ())
            shader.draw(self.geometry, range(self.count), True, _MULTIPLY)
            return
        shader = self._gpu.blending_map_shader
        night, *lamps = (self._palette(view_of(whites, each)) for each in (lights.night, *lights.lamps))
        prepare(shader, night, tuple(lamps))
        shader.set(daylight=daylight.block.start)
        set_blend_mode(shader, self._mode, shading)
        for run in self._in_passes():
            self._screen.use(self._gpu.ctx)
            shader.draw(self.geometry, run, True, _OVER)

    def _palette(self, view: ColorView) -> GpuPalette:
        """Hold it, so that it stays on the GPU."""
        palette = self._palettes[view] = self._gpu.palette(self._colors, view)
        return palette

    def _in_passes(self) -> list[range]:
        if self._passes is None:
            for chunk in self._filled:
                if chunk not in self._pass_numbers:
                    self._pass_numbers[chunk] = pass_numbers(chunk.draw_list, chunk.area.size, self._clear)
            numbers = np.concatenate([self._pass_numbers[chunk] for chunk in self._filled])
            quads = np.concatenate([chunk.quads() for chunk in self._filled])
            self._write(quads[np.argsort(numbers, kind="stable")])
            self._passes = [range(*run) for run in pairwise([0, *np.bincount(numbers).cumsum().tolist()])]
        return self._passes
