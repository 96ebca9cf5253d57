"""Keeps Surfaces current for as long as the game holds them, and no longer.

When a colour changes, a Surface that the game holds is painted at once. One that only its image holds
soon *dozes* instead: it costs nothing more until the game next reads `.surface`.
"""

from sys import getrefcount
from types import SimpleNamespace
from typing import Any
from weakref import ref

import numpy as np
import pygame

from ..colors import OPAQUE, Indices, Packed, swap_red_blue
from ..palette.entries import Flags
from ..palette.palette import Palette
from .attach import entries_shown
from .indexing import look_up
from .narrow import NarrowLayout
from .pixels import Pixels
from .sdl import color_objects, memory_of, rgb_bytes

_PATIENCE = 120
"""Changes with no Surface awake, after which the stage stops computing the palette."""
_SWEEP = 16
"""Changes between checks on 8-bit Surfaces, which cost less to paint than to check."""
_RGBA = np.dtype("V4")


def _unheld_references() -> int:
    image = SimpleNamespace()
    image._surface = image.surface = object()
    return getrefcount(image._surface)


_UNHELD = _unheld_references()


class Canvas:
    """One Surface, held weakly. This class paints an 8-bit one."""

    def __init__(self, surface: pygame.Surface, image: Any) -> None:
        self.surface = ref(surface)
        self.image = _nobody if image is None else ref(image)

    def paint(self, painter: "Painter", surface: pygame.Surface) -> None:
        surface.set_palette(painter.narrow_colors())


class WideCanvas(Canvas):
    """A 32-bit Surface, whose changed pixels are looked up again."""

    def __init__(self, surface: pygame.Surface, image: Any, indices: Indices, memory: Packed | None) -> None:
        super().__init__(surface, image)
        self._indices = indices.reshape(-1)
        self._memory = memory
        """The Surface's pixels, if they are an array of ours."""
        self._epoch = -1
        self._split_by: Flags | None = None
        self._moving: tuple[Indices, Indices] | None = None

    def paint(self, painter: "Painter", surface: pygame.Surface) -> None:
        table = painter.wide_colors()
        pixels = memory_of(surface) if self._memory is None else self._memory
        if self._epoch == painter.palette.epoch:
            if self._split_by is not (moving := painter.moving()):
                self._split_by, where = moving, look_up(moving, self._indices).nonzero()[0]
                self._moving = (where, self._indices[where]) if 3 * len(where) < len(pixels) else None
            if self._moving:
                pixels[self._moving[0]] = table.take(self._moving[1])
                return
        self._epoch = painter.palette.epoch
        look_up(table, self._indices, pixels)


def _nobody() -> None:
    return None


class Painter:
    """Makes and paints the Surfaces of one palette."""

    def __init__(self, palette: Palette, layout: NarrowLayout) -> None:
        self.palette, self.layout = palette, layout
        self._canvases: dict[ref[pygame.Surface], Canvas] = {}
        self._awake: dict[Canvas, None] = {}
        self._watching = False
        self._changes = self._woken_at = 0
        self._narrow: list[Any] = []
        self._narrow_version = self._narrow_epoch = self._wide_version = -1
        self._wiring: object = None
        self._patching: bool | None = None

    @property
    def narrow(self) -> bool:
        """Whether new Surfaces are 8-bit."""
        return self.layout.fits and not self.palette.turns_clear

    def make(self, pixels: Pixels, image: object) -> tuple[pygame.Surface, Canvas]:
        """Return a new Surface, not yet painted."""
        if self.narrow and (key := self.layout.key(pixels.padded)) != 256:
            surface = pygame.image.frombuffer(self.layout.indices(pixels, key).data, pixels.size, "P")
            if key is not None:
                surface.set_colorkey(key)
            return surface, self._adopt(surface, Canvas(surface, image))
        memory = np.empty(pixels.indices.size, np.uint32)
        surface = pygame.image.frombuffer(memory.data, pixels.size, "BGRA")
        canvas = WideCanvas(surface, image, pixels.indices, memory)
        return surface, self._adopt(surface, canvas)

    def attach(self, surface: pygame.Surface) -> None:
        """Take on a Surface that the game made, from whichever variant had it before."""
        if owner := self.layout.painters.get(surface, _nobody)():
            if owner is self:
                return
            if owner._canvases[ref(surface)].image is not _nobody:
                raise ValueError(
                    "That is another variant's own Surface. Attach a copy, or use image.like(other)."
                )
        indices = entries_shown(surface, (owner or self).palette, self.narrow)
        if owner:
            owner._forget(ref(surface))
        canvas = Canvas(surface, None) if indices is None else WideCanvas(surface, None, indices, None)
        self.wake(self._adopt(surface, canvas), surface)

    def _adopt(self, surface: pygame.Surface, canvas: Canvas) -> Canvas:
        self.palette.narrow_surfaces += type(canvas) is Canvas
        self.layout.painters[surface] = ref(self)
        self._canvases[ref(surface, self._forget)] = canvas
        return canvas

    def wake(self, canvas: Canvas, surface: pygame.Surface) -> None:
        """Paint a Surface that the game is about to get, and keep it current."""
        if not self._watching:
            self._watching = True
            self.palette.watch(self._repaint)
        self._woken_at = self._changes
        self._awake[canvas] = None
        canvas.paint(self, surface)

    def _repaint(self) -> None:
        self._changes += 1
        sweep, colors = self._changes % _SWEEP == 0, None
        for canvas in list(self._awake):
            wide = type(canvas) is WideCanvas
            image = canvas.image() if wide or sweep else None
            if image is not None and getrefcount(image._surface) <= _UNHELD:
                del image.surface, self._awake[canvas]
            elif (surface := canvas.surface()) is None:
                pass
            elif wide:
                canvas.paint(self, surface)
            else:
                surface.set_palette(colors := colors or self.narrow_colors())
        if not self._awake and self._changes > self._woken_at + _PATIENCE:
            self._stop()

    def _forget(self, surface: ref[pygame.Surface]) -> None:
        if canvas := self._canvases.pop(surface, None):
            self._awake.pop(canvas, None)
            self.palette.narrow_surfaces -= type(canvas) is Canvas
        if not self._canvases:
            self._stop()

    def _stop(self) -> None:
        if self._watching:
            self._watching = False
            self.palette.unwatch(self._repaint)

    def moving(self) -> Flags:
        """Return which entries can change under steady light: the same array until the effects change."""
        if self._wiring is not self.palette.wiring:
            self._wiring, self._moving = self.palette.wiring, self.palette.moving()
            # Only opaque entries show on an 8-bit Surface, and `set_palette` refuses any other alpha.
            shows = self._moving & ~self.palette.entries.any_frame(self.palette.entries.padded < OPAQUE)
            self._moving_slots: list[int] = np.flatnonzero(shows[self.layout.slots]).tolist()
            self._moving_entries = np.arange(len(shows))[self.layout.slots][self._moving_slots]
        return self._moving

    def wide_colors(self) -> Packed:
        if self._wide_version != self.palette.version:
            self._wide = swap_red_blue(self.palette.current())
            self._wide_version = self.palette.version
        return self._wide

    def narrow_colors(self) -> list[Any]:
        """Return the list for `set_palette`."""
        palette = self.palette
        if self._narrow_version == palette.version:
            return self._narrow
        colors, self._narrow_version = palette.current(), palette.version
        if self._narrow_epoch != palette.epoch:
            self._narrow_epoch, self._patching = palette.epoch, None
        elif self._patching:
            narrow = self._narrow
            for slot, color in zip(self._moving_slots, colors[self._moving_entries].view(_RGBA).tolist()):  # noqa: B905
                narrow[slot] = color
            return narrow
        elif self._patching is None:
            # The light is steady: if few colours move, replace just those from now on.
            self.moving()
            self._patching = 3 * len(self._moving_slots) <= len(self._narrow) and self.palette.own_colors
        colors = colors[self.layout.slots]
        if not palette.own_colors:
            self._narrow = self.layout.lists.of(colors)
        else:  # `set_palette` reads a `pygame.Color` fastest, but making one only pays if it is read twice.
            self._narrow = (color_objects if self._patching or len(self._awake) > 1 else rgb_bytes)(colors)
        return self._narrow
