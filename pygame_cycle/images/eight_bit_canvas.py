"""Paints an 8-bit Surface, by setting its palette."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pygame

from ..colors import RGB_BITS, Packed, pack_one, parse_color
from ..palette.live import LiveColors
from .indexing import look_up
from .painter import Painter
from .sdl import rgb_bytes, rows_of
from .true_color_canvas import true_color_copy


class EightBitCanvas:
    def __init__(
        self, painter: Painter, key: int | None, on_let_go: Callable[[pygame.Surface], None] | None = None
    ) -> None:
        """`key` is the index of the Surface's colour key, which pygame does not tell."""
        self._painter = painter
        self._key = key
        self._on_let_go = on_let_go
        self._claim = painter.colors.claim_8_bits()

    @property
    def colors(self) -> LiveColors:
        return self._painter.colors

    def paint(self, surface: pygame.Surface) -> None:
        surface.set_palette(self._painter.color_list())

    def recolored(self, surface: pygame.Surface, colors: Packed) -> pygame.Surface:
        still = surface.copy()
        still.set_palette(rgb_bytes(colors[self._painter.layout.slots]))
        return still

    def drawing(self, surface: pygame.Surface) -> object:
        is_whole = surface.get_parent() is None  # A subsurface's buffer holds its neighbours' pixels too.
        return self._key, surface.get_buffer().raw if is_whole else pygame.image.tobytes(surface, "P")

    def converted(self, surface: pygame.Surface, bits: int, alpha: bool) -> pygame.Surface:
        if not surface.width or not surface.height:
            return surface.copy()
        if bits == 8:
            copy = surface.copy()
            self._painter.keep_live(copy, EightBitCanvas(self._painter, self._key))
            return copy
        # The game may have drawn with indices past the art's. Those have no entry, and keep their colours.
        blank = self.colors.entries.count
        entries = np.full(256, blank, np.min_scalar_type(blank))
        own = self._painter.layout.slot_entries
        entries[: len(own)] = own
        is_foreign = entries == blank
        hidden = None
        if self._key is not None:
            entries[self._key] = blank
            is_foreign[self._key] = False
            hidden = np.arange(blank + 1) == blank
        shown = rows_of(surface)
        with self.colors.stage.lock:
            indices, drawn = look_up(entries, shown), look_up(is_foreign, shown)
            del shown  # It locks the Surface.
            return true_color_copy(self._painter, surface, indices, drawn, hidden, alpha)

    def add_subsurface(self, part: pygame.Surface) -> None:
        # It shares the pixels, but has a palette of its own.
        self._painter.keep_live(part, EightBitCanvas(self._painter, self._key))

    def set_key(self, surface: pygame.Surface, color: Any) -> None:
        self._key = color if color is None or isinstance(color, int) else self._index_of(surface, color)
        pygame.Surface.set_colorkey(surface, self._key)

    def _index_of(self, surface: pygame.Surface, color: Any) -> int:
        """Return the index that a game means by a colour: as the art has it, or as the Surface shows it now."""
        rgba = parse_color(color)
        if self._key is not None and surface.get_palette_at(self._key)[:3] == rgba[:3]:
            return self._key
        source = self.colors.source()[self._painter.layout.slots] & RGB_BITS
        found = np.flatnonzero(source == pack_one(rgba) & RGB_BITS)
        if self._key in found.tolist():
            return self._key
        if len(found) > 1:  # Of twins, choose the one that most pixels have.
            found = found[
                np.argsort(-np.bincount(rows_of(surface).ravel(), minlength=256)[found], kind="stable")
            ]
        return int(found[0]) if len(found) else surface.map_rgb(rgba)

    def let_go(self, surface: pygame.Surface) -> None:
        if self._on_let_go is not None:
            self._on_let_go(surface)
