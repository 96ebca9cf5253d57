"""A map's present colours in one kind of light, as BGRA, and its tile images in those colours."""

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, Packed, multiply, swap_red_blue
from ..effects.lighting import PLAIN, Light, Shading
from ..images.indexing import look_up
from ..images.sdl import ColorLists
from ..maps.blending import present_shading
from ..maps.layout import MapLayout
from ..palette.changes import Change, ChangeLog
from .blender import Blender
from .pixel_arrays import faded, premultiplied, run_length_encoded, surface_on
from .tile_pixels import EntryKinds, TilePixels, TileSurfaces


class ColorCache:
    def __init__(self, layout: MapLayout, kinds: EntryKinds) -> None:
        self.kinds = kinds
        self.changes = ChangeLog()
        self.lists = ColorLists(bgra=True)
        self.table = np.zeros(0, np.uint32)
        """Every entry's colour, with alpha premultiplied."""
        self.cover: int | None = None
        """The one colour that a finished fade has made of every entry."""
        self.for_baking = TileSurfaces(kinds, self._premultiplied_tile)
        self.for_sorting = TileSurfaces(kinds, self._sprite_tile)
        self.blender = Blender(layout.colors, kinds)
        self._has_blends = layout.has_blends
        self._colors = layout.colors
        self._palette_changes = layout.colors.changes.reader()
        self._frame_changes = layout.animations.changes.reader()
        self._shading: Shading | None = None
        self._beams = PLAIN
        self._straight = self.table
        self._faded: dict[int, Packed] = {}
        self._soft_rows = kinds.soft.nonzero()[0]
        self._clear_rows = kinds.clear.nonzero()[0]
        self._moving_rows = (kinds.moving & ~kinds.clear).nonzero()[0]

    def catch_up(self, shading: Shading | None, beams: Light = PLAIN) -> None:
        """Follow the palette and the animations. A `shading` takes the place of the palette's own light.

        With `beams`, blended layers are in daylight whatever the shading, but give off only that much light.
        """
        in_palette, in_frames = self._palette_changes.take(), self._frame_changes.take()
        if not in_palette and not in_frames and (shading, beams) == (self._shading, self._beams):
            return
        change = Change.STEP if in_frames else Change.NONE
        is_relit = shading != self._shading or (shading is None and in_palette is Change.LIGHT)
        is_dimmed_anew = beams != self._beams
        self._shading = shading
        self._beams = beams
        if self._has_blends:
            light = shading or present_shading(self._colors)
            light = light if beams == PLAIN else Shading(PLAIN, light.glowing, light.dusk)
            self.blender.catch_up(light, in_palette, in_frames, beams)
        if is_dimmed_anew:
            change = Change.LIGHT
        if is_relit or in_palette is Change.EFFECTS:
            change = max(change, self._read_all())
        elif in_palette and len(self._moving_rows):
            change = max(change, self._read_moving())
        if change:
            self._faded.clear()
            self.for_baking.forget(change)
            self.for_sorting.forget(change)
            self.changes.record(change)

    def _present(self) -> Packed:
        return self._colors.current() if self._shading is None else self._colors.shaded(self._shading)

    def _read_all(self) -> Change:
        straight = swap_red_blue(self._present())
        straight[self._clear_rows] = 0
        if straight.tobytes() == self._straight.tobytes():
            return Change.NONE
        self._straight = straight
        self.table = straight.copy()
        if len(self._soft_rows):
            self.table[self._soft_rows] = premultiplied(straight[self._soft_rows])
        overlay = (self._shading or self._colors.lighting.shown()).glowing
        is_covered = self._shading is None and not any(overlay[:3])
        red, green, blue = (int(level + 0.5) for level in overlay[3:])
        self.cover = red << 16 | green << 8 | blue if is_covered else None
        return Change.LIGHT

    def _read_moving(self) -> Change:
        colors = swap_red_blue(self._present()[self._moving_rows])
        if colors.tobytes() == self._straight[self._moving_rows].tobytes():
            return Change.NONE
        self._straight[self._moving_rows] = colors
        self.table[self._moving_rows] = colors if colors.min() >= OPAQUE else premultiplied(colors)
        return Change.STEP

    def _premultiplied_tile(self, tile: TilePixels) -> pygame.Surface:
        if tile.opacity < 255 and tile.opacity not in self._faded:
            self._faded[tile.opacity] = faded(self.table, np.array([tile.opacity], np.uint32))
        return surface_on(look_up(self._faded.get(tile.opacity, self.table), tile.entries))

    def _sprite_tile(self, tile: TilePixels) -> pygame.Surface:
        """Return a tile as an ordinary Surface, to be blitted among sprites."""
        pixels = look_up(self._straight, tile.entries)
        if tile.opacity < 255:
            pixels = multiply(pixels, np.array([tile.opacity << 24], np.uint32) | RGB_BITS)
        return surface_on(pixels) if tile.is_lively or tile.is_soft else run_length_encoded(pixels)
