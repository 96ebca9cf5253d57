"""What baking needs to know of a map's entries, and of each tile image."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, Indices, Packed
from ..images.indexing import index_sequences, look_up, used
from ..maps.model import NORMAL
from ..maps.tile_image import AnimatedTile, TileImage
from ..palette.changes import Change
from ..palette.entries import Flags
from ..palette.live import LiveColors
from .pixel_arrays import surface_on

_MOST_TILES = 4096
Numbered = tuple[pygame.Surface, pygame.Surface | None]
"""A tile with numbers for pixels: its solid ones, opaque, and its see-through ones, at its opacity."""


class EntryKinds:
    """Which of a map's entries are clear, soft, moving or glowing. Baked chunks last as long as this does."""

    def __init__(self, colors: LiveColors) -> None:
        drawn = colors.entries.padded
        self.clear: Flags = drawn <= RGB_BITS
        self.soft: Flags = ((drawn < OPAQUE) | colors.plan.soft) & ~self.clear
        self.moving = colors.recipe.moving()
        self.glowing = np.zeros(len(drawn), bool)
        self.glowing[list(colors.plan.glows)] = True
        self.any_moving = bool(self.moving.any())
        self.any_glowing = bool(colors.plan.glows)
        self.any_soft = bool(self.soft.any())

    def same_as(self, other: "EntryKinds") -> bool:
        pairs = (self.soft, other.soft), (self.moving, other.moving), (self.glowing, other.glowing)
        return all(np.array_equal(own, others) for own, others in pairs)

    def of(self, image: TileImage) -> "TilePixels":
        pixels: TilePixels | None = image.kept
        if pixels is None or pixels.kinds is not self:
            pixels = image.kept = TilePixels(image, self)
        return pixels


class TilePixels:
    def __init__(self, image: TileImage, kinds: EntryKinds) -> None:
        self.kinds = kinds
        self.opacity = image.opacity
        self._hides = image.opacity == 255 and image.blend_mode == NORMAL
        """Whether its opaque pixels hide what is under them."""
        self.animation = image.animation if isinstance(image, AnimatedTile) else None
        self.frames = image.entries if self.animation else image.entries[None]
        """Its entries, shape (frames, h, w)."""
        self.cycles = kinds.any_moving and self._has(kinds.moving)
        self.is_lively = self.cycles or self.animation is not None
        """Whether it changes under a steady light."""

    def _has(self, kind: Flags) -> bool:
        return bool(look_up(kind, self.frames).any())

    @property
    def entries(self) -> Packed:
        """Those of the frame that shows now."""
        entries: Packed = self.frames[self.animation.frame if self.animation else 0]
        return entries

    @cached_property
    def is_soft(self) -> bool:
        return not self._hides or (self.kinds.any_soft and self._has(self.kinds.soft))

    @cached_property
    def shows(self) -> Flags:
        """Which pixels are not clear in some frame."""
        return np.asarray(~look_up(self.kinds.clear, self.frames).all(axis=0))

    @cached_property
    def glow_box(self) -> pygame.Rect | None:
        """The box round its glowing pixels, if it has any."""
        if not self.kinds.any_glowing:
            return None
        rows, columns = np.nonzero(look_up(self.kinds.glowing, self.frames).any(axis=0))
        if not len(rows):
            return None
        left, top = int(columns.min()), int(rows.min())
        return pygame.Rect(left, top, int(columns.max()) + 1 - left, int(rows.max()) + 1 - top)

    @cached_property
    def moving(self) -> Indices:
        """Its entries that cycle."""
        return used(self.frames[look_up(self.kinds.moving, self.frames)])

    @cached_property
    def sequences(self) -> tuple[Indices, Indices]:
        """Its frames as palette animation: the entries that its pixels go through, and which each one does."""
        return index_sequences(self.frames)

    @cached_property
    def _solid_and_soft(self) -> tuple[Flags, Flags | None]:
        """Which pixels are always opaque, and which else ever show."""
        see_through = look_up(self.kinds.clear, self.frames)
        if not self.is_soft and self.animation is None:
            return ~see_through[0], None
        solid = ~(see_through | look_up(self.kinds.soft, self.frames)).any(axis=0) & self._hides
        soft = ~solid & self.shows
        return solid, soft if soft.any() else None

    def numbered(self, numbers: Packed) -> Numbered:
        solid, soft = self._solid_and_soft
        see_through = None if soft is None else surface_on((numbers | np.uint32(self.opacity << 24)) * soft)
        return surface_on((numbers | OPAQUE) * solid), see_through

    @cached_property
    def own_numbers(self) -> Numbered:
        """A still tile, `numbered` with its own entries."""
        return self.numbered(self.frames[0])


class TileSurfaces(dict[TileImage, pygame.Surface]):
    """Makes each tile's Surface when it is first asked for."""

    def __init__(self, kinds: EntryKinds, make: Callable[[TilePixels], pygame.Surface]) -> None:
        self._kinds = kinds
        self._make = make
        self._lively: list[TileImage] = []

    def __missing__(self, image: TileImage) -> pygame.Surface:
        pixels = self._kinds.of(image)
        surface = self._make(pixels)
        if len(self) > _MOST_TILES:
            self.forget(Change.LIGHT)
        if image.shared:
            self[image] = surface
            if pixels.is_lively:
                self._lively.append(image)
        return surface

    def forget(self, change: Change) -> None:
        if change is Change.STEP:
            for image in self._lively:
                del self[image]
        else:
            self.clear()
        self._lively.clear()
