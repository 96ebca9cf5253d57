"""Remembers which sprite lists a game has drawn, and how, so that a `LightMap` can find their glows.

Importing this file wraps `SpriteList.draw` and `Window.clear`.
"""

from functools import wraps
from itertools import count
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from arcade import ArcadeContext, SpriteList, Window


class DrawnList(NamedTuple):
    serial: int
    view: tuple[object, ...]
    sampling: dict[str, Any]
    """The `filter` and `pixelated` of its `draw`."""


_drawn: WeakKeyDictionary[SpriteList[Any], DrawnList] = WeakKeyDictionary()
_serials = count()


def _view(ctx: ArcadeContext) -> tuple[object, ...]:
    return id(ctx.active_framebuffer), ctx.projection_matrix, ctx.view_matrix


def note_drawn(sprites: SpriteList[Any], options: dict[str, Any]) -> None:
    sampling = {name: value for name, value in options.items() if name != "blend_function"}
    _drawn[sprites] = DrawnList(next(_serials), _view(sprites.ctx), sampling)


def mark() -> int:
    """Return the present moment, for `drawn_since`."""
    return next(_serials)


def drawn_since(moment: int, ctx: ArcadeContext) -> dict[SpriteList[Any], DrawnList]:
    """Return the lists that have been drawn under the active camera, in order."""
    view = _view(ctx)
    found = [
        (sprites, how)
        for sprites, how in _drawn.items()
        if how.serial > moment and how.view == view and sprites.visible and sprites.sprite_list
    ]
    return dict(sorted(found, key=lambda each: each[1].serial))


_stock_draw = SpriteList.draw
_stock_clear = Window.clear


@wraps(_stock_draw)
def _draw(self: SpriteList[Any], **options: Any) -> None:
    _stock_draw(self, **options)
    if self.sprite_list and self.visible and self.alpha_normalized:
        note_drawn(self, options)


@wraps(_stock_clear)
def _clear(self: Window, color: Any = None, color_normalized: Any = None, viewport: Any = None) -> None:
    _stock_clear(self, color, color_normalized, viewport)
    if viewport is None:
        _drawn.clear()


SpriteList.draw = _draw  # type: ignore[method-assign]
Window.clear = _clear  # type: ignore[method-assign]
