"""The sprites of a layer that has one of Tiled's blend modes."""

from typing import Any

from arcade import SpriteList, SpriteType
from arcade.gl.types import BlendFunction
from pyglet import gl

from ..maps.blending import in_daylight, present_shading
from ..palette.live import LiveColors
from .blending import ScreenCopy, ShadingOf, set_blend_mode, view_of, white_of
from .gpu import DAYLIGHT_UNIT, Shader
from .plane import Plane
from .sprite_list import CycleSpriteList
from .twin_atlas import TwinAtlas

_MULTIPLY_AND_ADD = gl.GL_ONE, gl.GL_SRC1_COLOR, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA


class BlendedSpriteList(CycleSpriteList[SpriteType]):
    """Its mode takes the place of any `blend_function`."""

    DEFAULT_TEXTURE_FILTER = SpriteList.DEFAULT_TEXTURE_FILTER

    def __init__(self, mode: str, colors: LiveColors, **options: Any) -> None:
        """`colors` are the map's, which say what light lies on the screen."""
        super().__init__(**options)
        self._mode = mode
        self._map_colors = colors
        self._light: ShadingOf = present_shading
        self._in_daylight: dict[ShadingOf, TwinAtlas] = {}
        self._screen = ScreenCopy()

    def blends(self, blend_function: BlendFunction | None) -> bool:
        return True

    def draw_again(self, plane: Plane, blend_function: BlendFunction | None) -> None:
        self._light = plane.light or present_shading
        super().draw_again(plane, blend_function)
        self._light = present_shading

    def _choose_shader(self, is_smooth: bool) -> Shader:
        """Return it ready to blend."""
        if self._light not in self._in_daylight:
            atlas: Any = self.atlas
            self._in_daylight[self._light] = TwinAtlas(atlas, view_of(in_daylight, self._light))
        daylight = self._in_daylight[self._light]
        daylight.catch_up()
        daylight.texture.filter = self._filters
        daylight.texture.use(DAYLIGHT_UNIT)
        self._screen.use(self.ctx)
        shader = self._gpu.sprite_shader(is_smooth, blends=True)
        shading = self._light(self._map_colors)
        set_blend_mode(shader, self._mode, shading)
        shader.set(plain_white=white_of(shading.ordinary))
        return shader

    def _draw_run(self, run: range, blend_function: BlendFunction | None) -> None:
        super()._draw_run(run, _MULTIPLY_AND_ADD)
