"""Paints a 32-bit Surface, by looking its changed pixels up again."""

from collections.abc import Callable
from functools import cached_property
from itertools import count
from typing import Any
from weakref import WeakSet

import numpy as np
import pygame
from numpy.typing import NDArray

from ..colors import RGB_BITS, Indices, Packed, swap_red_blue
from ..palette.changes import Change
from ..palette.entries import Flags
from ..palette.live import EightBitClaim, LiveColors
from .indexing import BAND, look_up
from .live_surface import LiveSurface, set_canvas
from .own_colors import OwnColors
from .painter import Painter
from .pixels import Pixels
from .sdl import memory_of, rows_of

_UNLIKELY_COLOR = 0xFE01FD
_LONG_RUN = 16


class TrueColorCanvas:
    """It remembers what it painted. A pixel that differs from that is the game's, and is left alone."""

    def __init__(
        self, painter: Painter, pixels: Pixels, on_let_go: Callable[[pygame.Surface], None] | None = None
    ) -> None:
        self.claim: EightBitClaim | None = None
        """Held for a Surface that, like an 8-bit one, has no alpha."""
        self._painter = painter
        self._pixels = pixels
        self._on_let_go = on_let_go
        self._changes = painter.colors.changes.reader()
        self._first_table: Packed | None = None
        """The colours that it first painted in, until `_bytes` is made from them."""
        self._is_blank = True
        self._drawn: Flags | None = None
        """The pixels that the game has drawn on."""
        self._drawings = 0
        self._moving_entries: Flags | None = None
        self._moving: tuple[NDArray[Any], NDArray[np.intp] | slice] | None = None
        """Where the pixels that move under a steady light are, and their entries. None if most move."""
        self._moved: Packed | None = None
        self._hidden: Flags | None = None
        """The entries that a colour key hides."""
        self._key = 0
        self._own: OwnColors | None = None
        self._keyed: WeakSet[pygame.Surface] | None = None

    @property
    def colors(self) -> LiveColors:
        return self._painter.colors

    @cached_property
    def _bytes(self) -> bytearray:
        """Most Surfaces are painted only once, so this copy of the pixels is not made until it is needed."""
        assert self._first_table is not None
        painted = bytearray(4 * self._pixels.view.size)
        look_up(self._first_table, self._pixels.for_look_up, np.frombuffer(painted, np.uint32))
        self._first_table = None
        return painted

    @cached_property
    def _painted(self) -> Packed:
        """What the Surface holds, unless the game has drawn on it. The moving pixels are in `_moved`."""
        return np.frombuffer(self._bytes, np.uint32)

    def paint(self, surface: pygame.Surface) -> None:
        change = self._changes.take()
        if self._is_blank:
            self._is_blank = False
            self._first_table = self._painter.bgra()
            look_up(self._first_table, self._pixels.for_look_up, memory_of(surface))
            return
        if change is Change.LIGHT and (own := self._own_colors()):
            self._paint_all(surface, *own)
            return
        table = self._painter.bgra() if self._hidden is None else self._keyed_table()
        if change >= Change.LIGHT or not self._paint_moving(surface, table):
            self._paint_all(surface, table, self._pixels.for_look_up)

    def _own_colors(self) -> tuple[Packed, Indices] | None:
        if self._hidden is not None or not self._painter.has_few_surfaces:
            return None
        if self._own is None and OwnColors.may_pay(self.colors, self._pixels):
            self._own = OwnColors(self.colors, self._pixels)
        return self._own.bgra() if self._own else None

    def _paint_all(self, surface: pygame.Surface, table: Packed, indices: Indices) -> None:
        memory = memoryview(surface.get_buffer())  # type: ignore[arg-type]
        if self._moved is not None:
            self._settle_moved()
        if self._bytes != memory:
            self._note_drawing(np.frombuffer(memory, np.uint32))
        look_up(table, indices, self._painted)
        if self._drawn is not None:
            np.copyto(self._painted, np.frombuffer(memory, np.uint32), where=self._drawn)
        memory[:] = self._bytes

    def _paint_moving(self, surface: pygame.Surface, table: Packed) -> bool:
        """Paint only the pixels that move, if that will do. Return whether it did."""
        if self._moving_entries is not self._painter.moving():
            self._find_moving()
        if self._moving is None:
            return False
        where, entries = self._moving
        memory = memory_of(surface)
        before = self._painted[where] if self._moved is None else self._moved
        found = memory[where]
        if (found != before).any() if len(found) > BAND else found.tobytes() != before.tobytes():
            return False
        memory[where] = self._moved = table[entries]
        return True

    def _find_moving(self) -> None:
        self._settle_moved()
        self._moving_entries = self._painter.moving()
        indices = self._pixels.indices.reshape(-1)
        moves = look_up(self._moving_entries, indices)
        if self._drawn is not None:
            moves &= ~self._drawn
        count = np.count_nonzero(moves)
        # Through a mask NumPy copies each run of pixels at once, which is quickest for open water.
        in_runs = count > BAND and _LONG_RUN * np.count_nonzero(moves[1:] > moves[:-1]) < count
        where = moves if in_runs else moves.nonzero()[0]
        is_worth_it = 4 * count < (3 if in_runs else 1) * len(indices)
        self._moving = (where, _as_index(indices[where])) if is_worth_it else None

    def _settle_moved(self) -> None:
        if self._moving is not None and self._moved is not None:
            self._painted[self._moving[0]] = self._moved
        self._moved = None

    def _note_drawing(self, memory: Packed) -> None:
        drawn = memory != self._painted
        self._drawn = drawn if self._drawn is None else self._drawn | drawn
        self._drawings += 1
        self._moving_entries = None

    def _region(self, surface: pygame.Surface) -> tuple[Indices, Flags]:
        """Return the entries of the Surface or of a subsurface, and which of its pixels the game has drawn on."""
        self._settle_moved()
        left, top = surface.get_abs_offset()
        region = np.s_[top : top + surface.height, left : left + surface.width]
        shape = self._pixels.view.shape
        drawn = rows_of(surface) != self._painted.reshape(shape)[region]
        if self._drawn is not None:
            drawn |= self._drawn.reshape(shape)[region]
        return self._pixels.view[region], drawn

    def recolored(self, surface: pygame.Surface, colors: Packed) -> pygame.Surface:
        still = surface.copy()
        if still.width and still.height:
            indices, drawn = self._region(surface)
            table = swap_red_blue(colors)
            if self._hidden is not None:
                table[(table & RGB_BITS == self._key) & ~self._hidden] ^= np.uint32(1)
                table[self._hidden] = self._key
            np.copyto(rows_of(still), look_up(table, indices), where=~drawn)
        return still

    def drawing(self, surface: pygame.Surface) -> object:
        self._settle_moved()
        memory = memoryview(surface.get_abs_parent().get_buffer())  # type: ignore[arg-type]
        if self._bytes != memory:
            self._note_drawing(np.frombuffer(memory, np.uint32))
            memoryview(self._bytes)[:] = memory
        return self._drawings, self._hidden is None or self._hidden.tobytes()

    def converted(self, surface: pygame.Surface, bits: int, alpha: bool) -> pygame.Surface:
        if not surface.width or not surface.height:
            return surface.copy()
        with self.colors.stage.lock:
            indices, drawn = self._region(surface)
            hidden = None if surface.get_colorkey() is None else self._hidden
            return true_color_copy(self._painter, surface, indices, drawn, hidden, alpha)

    def add_subsurface(self, part: pygame.Surface) -> None:
        set_canvas(part, self)  # It shares the pixels, and keeps its parent alive.
        if self._keyed is not None and part.get_colorkey() is not None:
            self._keyed.add(part)

    def set_key(self, surface: pygame.Surface, color: Any) -> None:
        with self.colors.stage.lock:
            pygame.Surface.set_colorkey(surface, color)
            if (key := surface.get_colorkey()) is None:
                if self._keyed is not None:
                    self._keyed.discard(surface)
                    self._hidden = self._hidden if self._keyed else None
                    self._repaint(surface)
                return
            rgb = key[0] << 16 | key[1] << 8 | key[2]
            hidden = swap_red_blue(self.colors.source()) & RGB_BITS == rgb
            if self._hidden is not None and rgb == self._key:
                hidden = self._hidden
            elif not hidden.any():
                hidden = self._painter.bgra() & RGB_BITS == rgb
            self.hide(surface, hidden, rgb)

    def hide(self, surface: pygame.Surface, entries: Flags, key: int) -> None:
        """Paint some entries in the colour key from now on."""
        self._keyed = self._keyed or WeakSet()
        self._keyed.add(surface)
        self._hidden = entries
        self._use_key(key)
        self._repaint(surface)

    def _repaint(self, surface: pygame.Surface) -> None:
        self._changes = self.colors.changes.reader()
        self.paint(surface.get_abs_parent())

    def _use_key(self, key: int) -> None:
        self._key = key
        for surface in self._keyed or ():
            pygame.Surface.set_colorkey(surface, tuple(key.to_bytes(3, "big")))

    def _keyed_table(self) -> Packed:
        """Return the colours with the hidden entries in the key. The key gives way to an entry that needs it."""
        assert self._hidden is not None
        table = self._painter.bgra().copy()
        shown = table[~self._hidden] & RGB_BITS
        if self._key in shown:
            self._use_key(next(key for key in count(_UNLIKELY_COLOR, -1) if key not in shown))
            self._moving_entries = self._painter.moving()
            self._settle_moved()
            self._moving = None
        table[self._hidden] = self._key
        return table

    def let_go(self, surface: pygame.Surface) -> None:
        if self._on_let_go is not None and surface.get_parent() is None:
            self._on_let_go(surface)


def _as_index(entries: Indices) -> NDArray[np.intp] | slice:
    """A large flow numbers its pixels in order, so their colours lie ready in the table."""
    if len(entries) > BAND and (np.diff(entries) == 1).all():
        return slice(int(entries[0]), int(entries[-1]) + 1)
    return entries.astype(np.intp)


def true_color_copy(
    painter: Painter,
    surface: pygame.Surface,
    indices: Indices,
    drawn: Flags,
    hidden: Flags | None,
    alpha: bool,
) -> LiveSurface:
    """Return a live Surface as a live 32-bit one. `hidden` is the entries that its colour key hides."""
    copy = LiveSurface(surface.size, pygame.SRCALPHA if alpha else 0, 32)
    if alpha and hidden is not None:
        blank = painter.colors.entries.count
        indices = np.where(look_up(hidden, indices), np.uint32(blank), indices)
    canvas = TrueColorCanvas(painter, Pixels(indices))
    painter.keep_live(copy, canvas)
    if hidden is not None and not alpha:
        canvas.hide(copy, hidden, _UNLIKELY_COLOR)
    if drawn.any():
        shown = np.frombuffer(pygame.image.tobytes(surface, "BGRA"), np.uint32).reshape(drawn.shape)
        np.copyto(rows_of(copy), shown, where=drawn)
    if surface.get_alpha() not in (None, 255):
        copy.set_alpha(surface.get_alpha())
    return copy
