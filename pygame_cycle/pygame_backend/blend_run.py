"""Some tiles of one chunk that follow each other in one blend mode."""

from functools import cached_property

import numpy as np
import pygame

from ..colors import OPAQUE, Packed
from ..maps.blending import pass_numbers
from ..maps.placing import DrawList
from .blender import Blender
from .pixel_arrays import surface_on
from .tile_pixels import EntryKinds


class BlendRun:
    def __init__(self, draw_list: DrawList, kinds: EntryKinds, size: tuple[int, int]) -> None:
        self.mode = draw_list.tiles[0].blend_mode
        self._draw_list = draw_list
        self._kinds = kinds
        self._size = size

    @cached_property
    def passes(self) -> list[DrawList]:
        """In each, no pixel is shown twice."""
        numbers = pass_numbers(self._draw_list, self._size, self._kinds.clear)
        passes = [DrawList() for _ in range(max(numbers) + 1)]
        for number, (image, (x, y)) in zip(numbers, self._draw_list, strict=True):
            passes[number].add(image, x, y)
        return passes

    def multiply(self, canvas: pygame.Surface, blender: Blender) -> None:
        canvas.fblits(self._draw_list.blits(blender.factors), pygame.BLEND_RGB_MULT)

    def numbers(self, draw_list: DrawList, blender: Blender) -> Packed:
        """Return what one of `passes` shows now, as the blender's numbers."""
        numbers = np.zeros(self._size[::-1], np.uint32)
        surface_on(numbers).fblits(draw_list.blits(blender.numbers), pygame.BLEND_RGBA_MAX)
        return numbers

    def paint(self, pixels: Packed, blender: Blender, clip: pygame.Rect | None) -> bool:
        """Blend it onto a chunk's pixels, at least within `clip`, if all that it lies on is opaque. Tell if it is."""
        left, top, width, height = clip or (0, 0, *self._size)
        inside = np.s_[top : top + height, left : left + width]
        if pixels[inside].min() < OPAQUE:
            see_through = pixels[inside] < OPAQUE
            if self.numbers(self._draw_list, blender)[inside][see_through].any():
                return False
        if blender.uses_factors(self.mode):
            canvas = surface_on(pixels)
            canvas.set_clip(clip)
            self.multiply(canvas, blender)
            return True
        for draw_list in self.passes:
            numbers = self.numbers(draw_list, blender)[inside]
            shows = numbers != 0
            pixels[inside][shows] = blender.blend(pixels[inside][shows], numbers[shows], self.mode)
        return True
