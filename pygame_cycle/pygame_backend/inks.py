"""A map's present colours as chunks want them, BGRA with alpha premultiplied, and its stamps in those colours."""

from functools import cached_property
from typing import Any

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, Indices, Packed, multiply, swap_red_blue
from ..images.indexing import index_sequences, look_up
from ..images.sdl import ColorLists, memory_of
from ..maps.layout import MapLayout
from ..maps.tile_image import AnimatedTile, TileImage

_ALL_CHANNELS = np.uint32(0x01010101)


def faded(colors: Packed, opacity: Packed) -> Packed:
    """Scale premultiplied colours by opacities from 0 to 255."""
    return multiply(colors, opacity * _ALL_CHANNELS)


def surface_on(pixels: Packed) -> pygame.Surface:
    """Return a Surface that shares a BGRA array of shape (h, w)."""
    return pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "BGRA")


class Inks:
    """It lasts until the effects on the palette's entries change, and so does all that is baked with it."""

    def __init__(self, scene: MapLayout) -> None:
        self.palette, self.wiring, self.animations = scene.colors, scene.colors.plan, scene.animations
        self.moving = self.palette.recipe.moving()
        drawn = self.palette.entries.padded
        self.clear = drawn <= RGB_BITS
        self.soft = ((drawn < OPAQUE) | self.wiring.soft) & ~self.clear
        self._soft_rows, self._clear_rows = self.soft.nonzero()[0], self.clear.nonzero()[0]
        self._moving_rows = self.moving.nonzero()[0]
        self.moment = (-1, -1)
        """Changes whenever any colour or any animation's frame does."""
        self.epoch = -1
        """Changes whenever entries that do not cycle may have."""
        self.surfaces = [_Surfaces(self, False), _Surfaces(self, True)]
        """For night and for day: each stamp as a Surface in its present colours, premultiplied."""
        self._tables: list[Packed | None] = [None, None]
        self._versions = [-1, -1]
        self.lists = ColorLists(bgra=True)
        self._faded: dict[tuple[bool, int], Packed] = {}

    def catch_up(self) -> None:
        palette = self.palette
        self.animations.seek(palette.stage.time)
        palette.catch_up()
        if (moment := (palette.changes.count, self.animations.changes.count)) == self.moment:
            return
        self.moment, self._faded = moment, {}
        for surfaces in self.surfaces:
            surfaces.clear()
        if self.epoch != max(palette.changes.latest[2:]):
            self.epoch, self._tables = max(palette.changes.latest[2:]), [None, None]
            self.lighting = lighting = palette.lighting
            red, green, blue = (int(level + 0.5) for level in lighting.shown().glowing[3:])
            self.cover = None if any(lighting.shown().glowing[:3]) else OPAQUE | red << 16 | green << 8 | blue
            """The one colour that a finished fade has made of every entry."""

    def table(self, day: bool = False) -> Packed:
        """Return every entry's colour: as the night leaves it, or as lamps show it."""
        table = self._tables[day]
        if table is None:
            table = self._tables[day] = swap_red_blue(
                self.palette.shaded(self.lighting.shown(1)) if day else self.palette.current()
            )
            table[self._clear_rows] = 0
            table[self._soft_rows] = _premultiplied(table[self._soft_rows])
        elif self._versions[day] != self.moment[0]:
            colors = swap_red_blue(
                (self.palette.shaded(self.lighting.shown(1)) if day else self.palette.current())[
                    self._moving_rows
                ]
            )
            opaque = colors.min(initial=OPAQUE) >= OPAQUE
            table[self._moving_rows] = colors if opaque else _premultiplied(colors)
        self._versions[day] = self.moment[0]
        return table

    def faded_table(self, day: bool, opacity: int) -> Packed:
        if opacity == 255:
            return self.table(day)
        if (day, opacity) not in self._faded:
            self._faded[day, opacity] = faded(self.table(day), np.array([opacity], np.uint32))
        return self._faded[day, opacity]

    def of(self, stamp: TileImage) -> "Inked":
        inked: Inked | None = stamp.kept
        if inked is None or inked.inks is not self:
            inked = stamp.kept = Inked(stamp, self)
        return inked


class _Surfaces(dict[TileImage, pygame.Surface]):
    def __init__(self, inks: Inks, day: bool) -> None:
        self._inks, self._day = inks, day

    def __missing__(self, stamp: TileImage) -> pygame.Surface:
        surface = self._inks.of(stamp).surface(self._day)
        if len(self) > 4096:
            self.clear()
        if stamp.shared:
            self[stamp] = surface
        return surface


def _premultiplied(colors: Packed) -> Packed:
    return faded(colors | OPAQUE, colors >> np.uint32(24))


class Inked:
    """The Surfaces of one stamp."""

    def __init__(self, stamp: TileImage, inks: Inks) -> None:
        self.inks, self._opacity = inks, stamp.opacity
        self.animation = stamp.animation if isinstance(stamp, AnimatedTile) else None
        self._frames = stamp.entries if self.animation else stamp.entries[None]
        self.cycles = bool(look_up(inks.moving, self._frames).any())
        self._shown: dict[bool, tuple[pygame.Surface, object]] = {}

    @cached_property
    def moving(self) -> Indices:
        """Its entries that cycle."""
        return np.unique(self._frames[look_up(self.inks.moving, self._frames)])

    def surface(self, day: bool) -> pygame.Surface:
        inks, frame = self.inks, self.animation.frame if self.animation else 0
        surface, painted = self._shown.get(day) or (
            pygame.Surface(self._frames.shape[:0:-1], pygame.SRCALPHA),
            0,
        )
        if painted != (state := (inks.epoch, self.cycles and inks.moment[0], frame)):
            look_up(inks.faded_table(day, self._opacity), self._frames[frame].reshape(-1), memory_of(surface))
            self._shown[day] = surface, state
        return surface

    @cached_property
    def sequences(self) -> tuple[Indices, Indices]:
        """A reel as palette animation: the entries that its pixels go through, and which each one does."""
        return index_sequences(self._frames)

    @cached_property
    def _kinds(self) -> tuple[Any, Any]:
        """Which pixels are always opaque, and which else ever show."""
        clear = look_up(self.inks.clear, self._frames)
        solid = ~(clear | look_up(self.inks.soft, self._frames)).any(axis=0) & (self._opacity == 255)
        soft = ~solid & ~clear.all(axis=0)
        return solid, soft if soft.any() else None

    def numbered(self, numbers: Packed) -> tuple[pygame.Surface, pygame.Surface | None]:
        """Return `numbers` as pixels: its solid ones, opaque, and its see-through ones, with its opacity."""
        solid, soft = self._kinds
        see_through = None if soft is None else surface_on((numbers | np.uint32(self._opacity << 24)) * soft)
        return surface_on((numbers | OPAQUE) * solid), see_through

    @cached_property
    def numbers(self) -> tuple[pygame.Surface, pygame.Surface | None]:
        """A still stamp's own entries, `numbered`."""
        return self.numbered(self._frames[0])
