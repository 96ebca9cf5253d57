"""A map's present colours as chunks want them, BGRA with alpha premultiplied, and its stamps in those colours."""

from functools import cached_property

import numpy as np
import pygame

from ...colors import OPAQUE, RGB_BITS, Packed, multiply, swap_red_blue
from ...core.palette import Palette
from ...images.indexing import look_up
from ...images.surfaces import memory_of
from ..stamps import Stamp

_ALL_CHANNELS = np.uint32(0x01010101)


def faded(colors: Packed, opacity: Packed) -> Packed:
    """Scale premultiplied colours by opacities from 0 to 255."""
    return multiply(colors, opacity * _ALL_CHANNELS)


def surface_on(pixels: Packed) -> pygame.Surface:
    """Return a Surface that shares a BGRA array of shape (h, w)."""
    return pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "BGRA")


class Inks:
    """It lasts until the effects on the palette's entries change, and so does all that is baked with it."""

    def __init__(self, palette: Palette) -> None:
        self.palette, self.wiring = palette, palette.wiring
        self.moving = palette.moving()
        drawn = palette.entries.padded
        self.clear = drawn <= RGB_BITS
        self.soft = ((drawn < OPAQUE) | self.wiring.soft) & ~self.clear
        self._soft_rows, self._clear_rows = self.soft.nonzero()[0], self.clear.nonzero()[0]
        self._moving_rows = self.moving.nonzero()[0]
        self.version = self.epoch = -1
        self._tables: list[Packed | None] = [None, None]
        self._versions = [-1, -1]
        self.catch_up()

    def catch_up(self) -> None:
        self.version = self.palette.catch_up()
        if self.epoch != self.palette.epoch:
            self.epoch, self._tables = self.palette.epoch, [None, None]
            lighting = self.palette.lighting
            self.dimmed = lighting.night != lighting.day
            """Whether lamps show."""
            self.covered = not any(lighting.day[:3])
            """Whether a fade has made every entry one colour, which is `cover`."""
            red, green, blue = (int(level + 0.5) for level in lighting.day[3:])
            self.cover = OPAQUE | red << 16 | green << 8 | blue

    def table(self, day: bool = False) -> Packed:
        """Return every entry's colour: as the night leaves it, or as lamps show it."""
        table = self._tables[day]
        if table is None:
            table = self._tables[day] = swap_red_blue(self.palette.current(day))
            table[self._clear_rows] = 0
            table[self._soft_rows] = _premultiplied(table[self._soft_rows])
        elif self._versions[day] != self.version:
            colors = swap_red_blue(self.palette.current(day)[self._moving_rows])
            table[self._moving_rows] = (
                colors if colors.min(initial=OPAQUE) >= OPAQUE else _premultiplied(colors)
            )
        self._versions[day] = self.version
        return table

    def of(self, stamp: Stamp) -> "Inked":
        inked: Inked | None = stamp.kept
        if inked is None or inked.wiring is not self.wiring:
            inked = stamp.kept = Inked(stamp, self)
        return inked


def _premultiplied(colors: Packed) -> Packed:
    return faded(colors | OPAQUE, colors >> np.uint32(24))


class Inked:
    """The Surfaces of one stamp."""

    def __init__(self, stamp: Stamp, inks: Inks) -> None:
        self.wiring = inks.wiring
        self._entries, self._opacity, self._inks = stamp.entries, stamp.opacity, inks
        self.moving: frozenset[int] = frozenset()
        """Its entries that cycle."""
        if inks.wiring.rings:
            self.moving = frozenset(np.unique(self._entries[look_up(inks.moving, self._entries)]).tolist())
        self._shown: dict[bool, tuple[pygame.Surface, int]] = {}

    def surface(self, day: bool) -> pygame.Surface:
        """Return it in its present colours, premultiplied."""
        inks = self._inks
        when = inks.version if self.moving else inks.epoch
        surface, painted = self._shown.get(day) or (
            pygame.Surface(self._entries.shape[::-1], pygame.SRCALPHA),
            -1,
        )
        if painted != when:
            pixels = look_up(inks.table(day), self._entries.reshape(-1), memory_of(surface))
            if self._opacity < 255:
                pixels[:] = faded(pixels, np.array([self._opacity], np.uint32))
            self._shown[day] = surface, when
        return surface

    @cached_property
    def numbers(self) -> tuple[pygame.Surface, pygame.Surface | None]:
        """Its entries as pixels: the solid ones, opaque, and the see-through ones, with its opacity as alpha."""
        shows = ~look_up(self._inks.clear, self._entries)
        soft = shows if self._opacity < 255 else look_up(self._inks.soft, self._entries)
        solid = surface_on((self._entries | OPAQUE) * (shows & ~soft))
        return solid, surface_on(
            (self._entries | np.uint32(self._opacity << 24)) * soft
        ) if soft.any() else None
