"""An image's hold on its own Surface.

A Surface that the game holds must be painted on every change. One that only its image holds need not be.
To tell them apart, the image lets go of a Surface that has not been asked for lately. If the game holds it,
it lives on. If not, it is *suspended*: a copy is kept, with whatever the game did to it, and costs nothing
until `.surface` is next read.
"""

from functools import partial
from weakref import ref

import pygame

from .eight_bit import NO_FREE_INDEX
from .eight_bit_canvas import EightBitCanvas
from .live_surface import Canvas, LiveSurface
from .painter import Painter
from .pixels import Pixels
from .sdl import rows_of
from .true_color_canvas import TrueColorCanvas


class SurfaceHolder:
    def __init__(self, pixels: Pixels, painter: Painter) -> None:
        self.recent: pygame.Surface | None = None
        """The Surface, if it has been asked for lately."""
        self.suspended: pygame.Surface | None = None
        self._pixels = pixels
        self._painter = painter
        self._canvas: Canvas | None = None
        self._held: pygame.Surface | None = None
        self._weak: ref[pygame.Surface] | None = None

    def fetch(self) -> pygame.Surface:
        """Return the Surface, current and live."""
        with self._painter.colors.stage.lock:
            surface = self._weak() if self._weak else None
            if surface is None:
                surface, self.suspended = self.suspended, None
                if surface is None or self._canvas is None:
                    surface, self._canvas = self._make()
                self._painter.keep_live(surface, self._canvas, self)
                self._weak = ref(surface)
            self.recent = self._held = surface
            return surface

    def age(self) -> None:
        self._held = self.recent
        self.recent = None

    def _make(self) -> tuple[pygame.Surface, Canvas]:
        painter, pixels = self._painter, self._pixels
        suspend = partial(_suspend, ref(self))
        key = painter.layout.key(pixels.padded) if painter.makes_8_bits else NO_FREE_INDEX
        if key == NO_FREE_INDEX:
            canvas = TrueColorCanvas(painter, pixels, suspend)
            if painter.needs_no_alpha and not pixels.padded:
                canvas.claim = painter.colors.claim_8_bits()
            return LiveSurface(pixels.size, 0 if canvas.claim else pygame.SRCALPHA, 32), canvas
        surface = LiveSurface(pixels.size, 0, 8)
        rows_of(surface)[:] = painter.layout.indices(pixels, key)
        if key is not None:
            surface.set_colorkey(key)
        return surface, EightBitCanvas(painter, key, suspend)


def _suspend(weak_holder: ref[SurfaceHolder], surface: pygame.Surface) -> None:
    if (holder := weak_holder()) is not None:
        holder.suspended = surface.copy()
