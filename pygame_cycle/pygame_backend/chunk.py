"""One square of a map, baked for pygame."""

from functools import cached_property

import numpy as np
import pygame

from ..colors import OPAQUE, Packed
from ..maps.placing import DrawList
from .baking import BlitChunk, IndexedChunk
from .blend_run import BlendRun
from .color_cache import ColorCache
from .tile_pixels import EntryKinds

LARGEST_SIDE = 256
_BLOCK = 16
_SPARSE = 160
"""The most tiles that a chunk may have for its empty parts to be worth finding."""
_BLIT = 2000
"""Pixels that could be blended in the time that one more blit takes."""


class ChunkBaker:
    """Bakes the chunks of one map, which share its working space."""

    def __init__(self, kinds: EntryKinds) -> None:
        self._kinds = kinds
        self._scratch = np.zeros((3, LARGEST_SIDE**2), np.uint32)

    def __call__(self, draw_list: DrawList, area: pygame.Rect, background: int | None) -> "Chunk | None":
        blank = len(self._kinds.clear) - 1
        if background is not None or _reaches_corners(draw_list, area):
            return Chunk(
                draw_list, area, self._kinds, blank if background is None else background, self._scratch
            )
        # A chunk at the map's edge is cut down to what it holds, so that it too can be opaque.
        sizes = {image.box.size for image in dict.fromkeys(draw_list.tiles)}
        left, top = min(draw_list.xs), min(draw_list.ys)
        right = max(draw_list.xs) + max(width for width, _ in sizes)
        bottom = max(draw_list.ys) + max(height for _, height in sizes)
        used = pygame.Rect(left, top, right - left, bottom - top).clip((0, 0), area.size)
        if not used:
            return None
        if used.x or used.y:
            xs, ys = [x - used.x for x in draw_list.xs], [y - used.y for y in draw_list.ys]
            draw_list = DrawList(draw_list.tiles, xs, ys)
        return Chunk(draw_list, used.move(area.topleft), self._kinds, blank, self._scratch)


def _reaches_corners(draw_list: DrawList, area: pygame.Rect) -> bool:
    """A quick test that holds for most chunks inside a map."""
    xs, ys, (width, height) = draw_list.xs, draw_list.ys, draw_list.tiles[0].box.size
    return xs[0] <= 0 and ys[0] <= 0 and max(xs) + width >= area.w and max(ys) + height >= area.h


class Chunk:
    def __init__(
        self, draw_list: DrawList, area: pygame.Rect, kinds: EntryKinds, floor: int, scratch: Packed
    ) -> None:
        self.area = area
        self.baked: BlitChunk | IndexedChunk = BlitChunk(draw_list, kinds, area.size, floor)
        self.may_flatten = True
        """False once it has been flattened, or has proved not worth it."""
        self._draw_list = draw_list
        self._kinds = kinds
        self._has_background = not kinds.clear[floor]
        self._scratch = scratch

    def flatten(self) -> None:
        self.may_flatten = False
        if isinstance(self.baked, BlitChunk):
            self.baked = self.baked.flattened(self._scratch) or self.baked

    def state(self, colors: ColorCache) -> object:
        """Return a value that, under a steady light, is equal whenever its pixels would be."""
        return self.baked.state(colors) if self.baked.is_lively else None

    def eight_bit(self, colors: ColorCache) -> pygame.Surface | None:
        """Return an 8-bit Surface that shows it, if one can."""
        return None if colors.cover is not None else self.baked.eight_bit(colors)

    def painted(
        self, colors: ColorCache, plane: int = 0, clip: pygame.Rect | None = None
    ) -> tuple[Packed, bool]:
        """Return it as BGRA, in one of three planes of working space, and whether it is opaque."""
        pixels = self._scratch[plane, : self.area.w * self.area.h].reshape(self.area.h, self.area.w)
        is_opaque = self.baked.paint(pixels, colors, clip)
        if colors.cover is not None:  # Mixing rounds, but a fade must end exactly on its colour.
            pixels &= OPAQUE
            pixels |= np.uint32(colors.cover)
        return pixels, is_opaque

    def painted_part(self, colors: ColorCache, part: pygame.Rect) -> tuple[Packed, bool] | None:
        """As `painted`, for just a part. None if it can only be painted whole."""
        if isinstance(self.baked, BlitChunk) or colors.cover is not None:
            return None
        pixels = self._scratch[0, : part.w * part.h].reshape(part.h, part.w)
        return pixels, self.baked.look_up(pixels, colors, part)

    @cached_property
    def blend_run(self) -> BlendRun:
        """All its tiles, if they have one blend mode."""
        return BlendRun(self._draw_list, self._kinds, self.area.size)

    @cached_property
    def parts(self) -> list[pygame.Rect]:
        """Rectangles that hold all that it shows, so that a blend mode skips the gaps of a sparse layer."""
        if self._has_background or len(self._draw_list.tiles) > _SPARSE:
            return [self.area]
        whole = pygame.Rect((0, 0), self.area.size)
        filled = np.zeros((-(-whole.h // _BLOCK), -(-whole.w // _BLOCK) + 2), bool)  # with empty margins
        for image, corner in self._draw_list:
            left, top, width, height = whole.clip(corner, image.box.size)
            rows = slice(top // _BLOCK, -(-(top + height) // _BLOCK))
            filled[rows, left // _BLOCK + 1 : -(-(left + width) // _BLOCK) + 1] = width > 0
        runs = np.argwhere(filled[:, 1:] != filled[:, :-1]).reshape(-1, 4) * _BLOCK
        strips = [whole.clip(left, top, right - left, _BLOCK) for top, left, _, right in runs.tolist()]
        parts = [part.move(self.area.topleft) for part in joined(strips, axis=1)]
        return parts if sum(part.w * part.h + _BLIT for part in parts) < whole.w * whole.h else [self.area]

    @cached_property
    def glow_box(self) -> pygame.Rect | None:
        """The box round its glowing pixels, if it has any."""
        boxes = [
            box.move(corner) for image, corner in self._draw_list if (box := self._kinds.of(image).glow_box)
        ]
        return (boxes[0].unionall(boxes).move(self.area.topleft).clip(self.area) or None) if boxes else None

    @cached_property
    def has_overlaps(self) -> bool:
        """Whether some pixel is shown by two tiles."""
        whole = pygame.Rect((0, 0), self.area.size)
        boxes = [pygame.Rect(corner, image.box.size) for image, corner in self._draw_list]
        taken = np.zeros((whole.h, whole.w), bool)
        for image, box in zip(self._draw_list.tiles, boxes, strict=True):
            if len(box.collidelistall(boxes)) > 1 and (part := box.clip(whole)):
                own = part.move(-box.x, -box.y)
                shows = self._kinds.of(image).shows[own.top : own.bottom, own.left : own.right]
                under = taken[part.top : part.bottom, part.left : part.right]
                if (under & shows).any():
                    return True
                under |= shows
        return False


def joined(areas: list[pygame.Rect], axis: int, period: int = 0) -> list[pygame.Rect]:
    """Join rectangles that follow on along an axis, except at multiples of `period`."""
    by_end: dict[tuple[int, int, int], pygame.Rect] = {}
    for area in areas:
        start, length = area[axis], area[2 + axis]
        across = area[1 - axis], area[3 - axis]
        before = by_end.pop((start, *across), None) if not period or start % period else None
        by_end[start + length, *across] = area.union(before) if before else area
    return list(by_end.values())
