"""Notes Arcade's own drawing of sprites in the draw log.

Importing this file wraps `SpriteList.draw` and `draw_texture_rect`, which `draw_sprite` calls.
"""

import sys
from functools import wraps
from typing import Any, NamedTuple
from weakref import ref

from arcade import ArcadeContext, Rect, SpriteList, Texture, draw_texture_rect, get_window
from arcade.gl.types import BlendFunction

from .atlas_painter import atlas_shines
from .draw_log import note
from .gpu import shines
from .live_texture import LiveTexture
from .plane import Plane, is_normal

_stock_draw = SpriteList.draw
_stock_draw_texture_rect = draw_texture_rect


class _ListDrawing(NamedTuple):
    sprites: ref[SpriteList[Any]]
    options: dict[str, Any]

    def shines(self) -> bool:
        sprites = self.sprites()
        return sprites is not None and atlas_shines(sprites.atlas)

    def blends(self) -> bool:
        return not is_normal(self.options.get("blend_function"))

    def draw_again(self, plane: Plane) -> None:
        sprites = self.sprites()
        if sprites is None or sprites.atlas is None or not sprites.sprite_list:
            return
        sprites.write_sprite_buffers_to_gpu()
        sprites.data.render(
            atlas=plane.atlas(sprites.atlas),
            count=len(sprites.sprite_list),
            color=sprites.color_normalized,
            default_texture_filter=sprites.DEFAULT_TEXTURE_FILTER,
            filter=self.options.get("filter"),
            pixelated=self.options.get("pixelated"),
            blend_function=plane.blend_function(self.options.get("blend_function")),
        )


class _TextureDrawing(NamedTuple):
    texture: Texture
    rect: Rect
    options: dict[str, Any]
    blend_function: BlendFunction

    def shines(self) -> bool:
        return isinstance(self.texture, LiveTexture) and shines(self.texture.picture.palette.colors)

    def blends(self) -> bool:
        return not is_normal(self.blend_function)

    def draw_again(self, plane: Plane) -> None:
        ctx: Any = get_window().ctx
        options = self.options.copy()
        options["atlas"] = plane.atlas(options.get("atlas") or ctx.default_atlas)
        before = ctx.blend_func
        ctx.blend_func = plane.blend_function(self.blend_function)
        _stock_draw_texture_rect(self.texture, self.rect, **options)
        ctx.blend_func = before


@wraps(_stock_draw)
def _draw(self: SpriteList[Any], **options: Any) -> None:
    _stock_draw(self, **options)
    if self.sprite_list and self.visible and self.alpha_normalized:
        note(_ListDrawing(ref(self), options), self.ctx)


@wraps(_stock_draw_texture_rect)
def _draw_texture_rect(texture: Texture, rect: Rect, **options: Any) -> None:
    _stock_draw_texture_rect(texture, rect, **options)
    ctx: ArcadeContext = get_window().ctx
    note(_TextureDrawing(texture, rect, options, ctx.blend_func), ctx)


def _replace_everywhere() -> None:
    """Several of Arcade's modules have imported the function by name, and so may the game."""
    for module in list(sys.modules.values()):
        names = getattr(module, "__dict__", {})
        if names.get("draw_texture_rect") is _stock_draw_texture_rect:
            names["draw_texture_rect"] = _draw_texture_rect


SpriteList.draw = _draw  # type: ignore[method-assign]
_replace_everywhere()
