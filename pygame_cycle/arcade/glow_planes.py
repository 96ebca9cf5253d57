"""Lets a map's glows shine through a `LightMap`, which is not told what the game has drawn over them.

The map is drawn again, off screen, under three palettes. The light's shader compares those with the screen.
"""

from functools import partial

from arcade import DefaultTextureAtlas
from arcade.gl import Framebuffer
from pygame import Rect
from pyglet import gl

from ..effects.lighting import DARK, Shading
from ..maps.blending import present_shading
from ..maps.level import Level
from ..palette.live import LiveColors
from .blending import ShadingOf, view_of
from .gpu import GLOW_UNITS, ColorView, Gpu
from .place import MapPlace
from .renderer import WHITE, GpuRenderer
from .tile_list import TileLists, TwinAtlas

_KEEPING_ALPHA = gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA


def _glowing(colors: LiveColors, dusk: bool, shines: bool) -> Shading:
    """Return a map's light with its glows switched for a light map's dusk, and black unless they shine."""
    drawn = colors.lighting.shown()
    return Shading(drawn.ordinary, drawn.glowing if shines else DARK, dusk or drawn.dusk)


_LIGHTS: dict[bool, list[ShadingOf]] = {
    dusk: [present_shading, *(partial(_glowing, dusk=dusk, shines=shines) for shines in (False, True))]
    for dusk in (False, True)
}


class _ChunkSource:
    """Draws a map as `CycleMap` does."""

    def __init__(self, level: Level, place: MapPlace, gpu: Gpu) -> None:
        self._layout = level.layout
        self._renderer = GpuRenderer(level, place, gpu.ctx)

    def forget_views(self) -> None:
        self._renderer.forget_lights()

    def draw(self, light: ShadingOf) -> None:
        self._renderer.draw(self._layout.layers.all, WHITE, _KEEPING_ALPHA, light)


class _SpriteSource:
    """Draws the sprites of a map from `load_tilemap` where they are now, and as smooth as the game drew them."""

    def __init__(self, tiles: TileLists) -> None:
        self._tiles = tiles
        self._twins: dict[tuple[DefaultTextureAtlas, ColorView], TwinAtlas] = {}

    def forget_views(self) -> None:
        self._twins.clear()

    def draw(self, light: ShadingOf) -> None:
        view = view_of(LiveColors.shaded, light)
        current = set()
        for sprites in self._tiles.lists:
            atlas = sprites.atlas
            if not (sprites.is_showing and isinstance(atlas, DefaultTextureAtlas)):
                continue
            if (atlas, view) not in self._twins:
                self._twins[atlas, view] = TwinAtlas(atlas, self._tiles.palette, view)
            if (twin := self._twins[atlas, view]) not in current:
                current.add(twin)
                twin.catch_up()
            sprites.draw_from(twin, _KEEPING_ALPHA)


def _box(name: int) -> tuple[int, int, int, int]:
    """Ask OpenGL, since Arcade gives a window's boxes in points, and a dense screen has more pixels."""
    box = (gl.GLint * 4)()
    gl.glGetIntegerv(name, box)
    return box[0], box[1], box[2], box[3]


class GlowPlanes:
    def __init__(self, level: Level, place: MapPlace, gpu: Gpu) -> None:
        self.place = place
        self._ctx = gpu.ctx
        tiles = TileLists.of(level)
        self._source = (
            _SpriteSource(tiles) if tiles and tiles.place is place else _ChunkSource(level, place, gpu)
        )
        self._dusk = False
        self._planes: list[Framebuffer] = []

    def use(self, dusk: bool) -> None:
        """Draw the three planes, copy the screen into a fourth, and bind them all."""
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

    def _make_room(self, width: int, height: int) -> None:
        had = self._planes[0].size if self._planes else (0, 0)
        if width > had[0] or height > had[1] or not self._planes:
            size = max(width, had[0], 1), max(height, had[1], 1)
            self._planes = [
                self._ctx.framebuffer(color_attachments=[self._ctx.texture(size)]) for _ in GLOW_UNITS
            ]
