"""Lets glows shine through a `LightMap`, which is not told what the game has drawn over them.

The map, or every sprite list, is drawn again off screen under three palettes. The light's shader compares those
with the screen.
"""

from functools import cached_property, partial
from typing import Any, cast
from weakref import WeakKeyDictionary

from arcade import DefaultTextureAtlas, SpriteList
from arcade.gl import Framebuffer
from pygame import Rect
from pyglet import gl

from ..effects.lighting import DARK, Shading
from ..maps.blending import present_shading
from ..maps.level import Level
from ..palette.live import LiveColors
from .atlas_painter import AtlasPainter
from .blending import ShadingOf, view_of
from .drawn_lists import DrawnList, drawn_since
from .gpu import GLOW_UNITS, ColorView, Gpu
from .place import MapPlace
from .renderer import WHITE, GpuRenderer
from .sprite_list import CycleSpriteList
from .twin_atlas import TwinAtlas

_KEEPING_ALPHA = gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA


def _glowing(colors: LiveColors, dusk: bool, shines: bool) -> Shading:
    """Return a palette's light with its glows switched for a light map's dusk, and black unless they shine."""
    drawn = present_shading(colors)
    return Shading(drawn.ordinary, drawn.glowing if shines else DARK, dusk or drawn.dusk)


_LIGHTS: dict[bool, list[ShadingOf]] = {
    dusk: [present_shading, *(partial(_glowing, dusk=dusk, shines=shines) for shines in (False, True))]
    for dusk in (False, True)
}


class _ChunkSource:
    """Draws a map as `CycleMap` does."""

    least_alpha = 0.995
    """Sprites that cover the map are not drawn again. So, as in pygame, a glow needs the map to be opaque."""

    def __init__(self, level: Level, place: MapPlace, gpu: Gpu) -> None:
        self._layout = level.layout
        self._make_renderer = partial(GpuRenderer, level, place, gpu.ctx)

    @cached_property
    def _renderer(self) -> GpuRenderer:
        return self._make_renderer()

    def find_glows(self, since: int) -> bool:
        return bool(self._layout.colors.plan.glows)

    def forget_views(self) -> None:
        self._renderer.forget_lights()

    def draw(self, light: ShadingOf) -> None:
        self._renderer.draw(self._layout.layers.all, WHITE, _KEEPING_ALPHA, light)


def _may_glow(sprites: SpriteList[Any]) -> bool:
    if isinstance(sprites, CycleSpriteList) and sprites.has_glows():
        return True
    return isinstance(atlas := sprites.atlas, DefaultTextureAtlas) and AtlasPainter.of(atlas).has_glows()


class _SpriteSource:
    """Draws the sprite lists that the game has drawn, in its order and as smooth as it drew them."""

    least_alpha = 0.0

    def __init__(self, gpu: Gpu) -> None:
        self._ctx = gpu.ctx
        self._lists: WeakKeyDictionary[SpriteList[Any], DrawnList] = WeakKeyDictionary()
        self._twins: dict[tuple[DefaultTextureAtlas, ColorView], TwinAtlas] = {}

    def find_glows(self, since: int) -> bool:
        lists = drawn_since(since, self._ctx)
        if has_glows := any(map(_may_glow, lists)):
            self._lists = WeakKeyDictionary(lists)
        return has_glows

    def forget_views(self) -> None:
        self._twins.clear()

    def draw(self, light: ShadingOf) -> None:
        view = view_of(LiveColors.shaded, light)
        twins = {atlas: self._twin(atlas, view) for atlas in self._atlases()}
        for sprites, how in self._lists.items():
            if (twin := twins.get(cast(DefaultTextureAtlas, sprites.atlas))) is None:
                continue
            if isinstance(sprites, CycleSpriteList):
                sprites.draw_again(twin, view, _KEEPING_ALPHA)
                continue
            sprites.write_sprite_buffers_to_gpu()
            sprites.data.render(
                atlas=cast(DefaultTextureAtlas, twin),
                count=len(sprites.sprite_list),
                color=sprites.color_normalized,
                default_texture_filter=sprites.DEFAULT_TEXTURE_FILTER,
                blend_function=_KEEPING_ALPHA,
                **how.sampling,
            )

    def _atlases(self) -> set[DefaultTextureAtlas]:
        return {sprites.atlas for sprites in self._lists if isinstance(sprites.atlas, DefaultTextureAtlas)}

    def _twin(self, atlas: DefaultTextureAtlas, view: ColorView) -> TwinAtlas:
        if (atlas, view) not in self._twins:
            self._twins[atlas, view] = TwinAtlas(atlas, view)
        self._twins[atlas, view].catch_up()
        return self._twins[atlas, view]


def _box(name: int) -> tuple[int, int, int, int]:
    """Ask OpenGL, since Arcade gives a window's boxes in points, and a dense screen has more pixels."""
    box = (gl.GLint * 4)()
    gl.glGetIntegerv(name, box)
    return box[0], box[1], box[2], box[3]


class GlowPlanes:
    def __init__(self, level: Level | None, place: MapPlace, gpu: Gpu) -> None:
        self.place = place
        self._ctx = gpu.ctx
        self._source = (
            _SpriteSource(gpu) if level is None or place.as_sprites else _ChunkSource(level, place, gpu)
        )
        self.least_alpha = self._source.least_alpha
        self._dusk = False
        self._planes: list[Framebuffer] = []

    def use(self, dusk: bool, since: int) -> bool:
        """Draw the three planes, copy the screen into a fourth, and bind them all, if anything glows.

        Return whether anything does. Sprite lists count if they were drawn after the `mark` given as `since`.
        """
        if not self._source.find_glows(since):
            return False
        viewport, scissor = _box(gl.GL_VIEWPORT), _box(gl.GL_SCISSOR_BOX)
        self._make_room(viewport[0] + viewport[2], viewport[1] + viewport[3])
        if dusk != self._dusk:
            self._dusk = dusk
            self._source.forget_views()
        for plane, light in zip(self._planes, _LIGHTS[dusk], strict=False):
            plane.viewport = viewport
            plane.clear(viewport=scissor)
            plane.scissor = scissor
            with plane.activate():
                self._source.draw(light)
        for plane, unit in zip(self._planes, GLOW_UNITS.values(), strict=True):
            plane.color_attachments[0].use(unit)
        seen = Rect(viewport).clip(scissor).clip((0, 0), self._planes[-1].size)
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, *seen.topleft, *seen)
        return True

    def _make_room(self, width: int, height: int) -> None:
        had = self._planes[0].size if self._planes else (0, 0)
        if width > had[0] or height > had[1] or not self._planes:
            size = max(width, had[0], 1), max(height, had[1], 1)
            self._planes = [
                self._ctx.framebuffer(color_attachments=[self._ctx.texture(size)]) for _ in GLOW_UNITS
            ]
