"""Remembers what a game has drawn since it last cleared, so that a `LightMap` can draw it again.

Importing this file wraps the `clear` of Arcade's framebuffers.
"""

from collections import deque
from collections.abc import Callable
from functools import wraps
from itertools import count, takewhile
from typing import Any, NamedTuple, Protocol
from weakref import WeakKeyDictionary, WeakSet

from arcade import ArcadeContext
from arcade.gl import Framebuffer
from arcade.gl.backends.opengl.framebuffer import OpenGLDefaultFrameBuffer, OpenGLFramebuffer
from pyglet import gl
from pyglet.math import Mat4

from ..maps.model import Box
from .plane import Plane

_MOST_CALLS = 20_000
"""A game that never clears must not fill its memory."""
_box = (gl.GLint * 4)()


class Drawing(Protocol):
    """One call that drew sprites or a map."""

    def shines(self) -> bool:
        """Return whether any of it may glow or flash."""

    def blends(self) -> bool:
        """Return whether it mixes with what lies under it in some other way than by its alpha."""

    def draw_again(self, plane: Plane) -> None: ...


def _gl_box(name: int) -> Box:
    gl.glGetIntegerv(name, _box)
    return _box[0], _box[1], _box[2], _box[3]


class CameraState(NamedTuple):
    projection: Mat4
    view: Mat4
    viewport: Box
    scissor: Box

    @classmethod
    def of(cls, ctx: ArcadeContext) -> "CameraState":
        """Its boxes are in pixels. Arcade's own properties give points, of which a dense screen has fewer."""
        window = ctx.window
        return cls(window.projection, window.view, _gl_box(gl.GL_VIEWPORT), _gl_box(gl.GL_SCISSOR_BOX))

    def look(self, ctx: ArcadeContext) -> None:
        """Make its matrices the active ones."""
        if ctx.window.projection != self.projection:
            ctx.window.projection = self.projection
        if ctx.window.view != self.view:
            ctx.window.view = self.view


_calls: WeakKeyDictionary[Framebuffer, deque[tuple[int, CameraState | None, Drawing]]] = WeakKeyDictionary()
_serials = count()
readers: WeakSet[object] = WeakSet()
"""The light maps. Noting a camera slows each draw, so a game that has none is spared that."""


def note(drawing: Drawing, ctx: ArcadeContext) -> None:
    if (calls := _calls.get(ctx.active_framebuffer)) is None:
        calls = _calls[ctx.active_framebuffer] = deque(maxlen=_MOST_CALLS)
    calls.append((next(_serials), CameraState.of(ctx) if readers else None, drawing))


def mark() -> int:
    """Return the present moment, for `drawn_since`."""
    return next(_serials)


def drawn_since(moment: int, ctx: ArcadeContext) -> list[tuple[CameraState, Drawing]]:
    """Return what has been drawn on the active framebuffer, in order."""
    newest = takewhile(lambda call: call[0] > moment, reversed(_calls.get(ctx.active_framebuffer, ())))
    return [(camera or CameraState.of(ctx), drawing) for _, camera, drawing in newest][::-1]


def _forgetting(stock_clear: Callable[..., None]) -> Callable[..., None]:
    @wraps(stock_clear)
    def clear(self: Framebuffer, **options: Any) -> None:
        stock_clear(self, **options)
        if not options.get("viewport") and self in _calls:
            _calls[self].clear()

    return clear


OpenGLFramebuffer.clear = _forgetting(OpenGLFramebuffer.clear)  # type: ignore[method-assign]
OpenGLDefaultFrameBuffer.clear = _forgetting(OpenGLDefaultFrameBuffer.clear)  # type: ignore[method-assign]
