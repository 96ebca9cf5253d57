"""Blends layers with whatever is on the target: sprites, layers that scroll otherwise, or the game's own backdrop.

Layers that lie on opaque ones, and are drawn with them, do not come here. Those are blended once, in their chunks.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from weakref import WeakKeyDictionary

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, Packed, pack, swap_red_blue, unpack
from ..images.indexing import look_up
from ..images.sdl import rows_of
from ..maps.chunks import ChunkCache
from ..maps.pools import lamp_texels
from ..maps.tile_image import TileImage
from ..palette.changes import Change
from .blender import Blender
from .chunk import Chunk
from .color_cache import ColorCache
from .palette_lamps import PaletteLamps
from .pixel_arrays import fill, is_usual, surface_on
from .viewport import Viewport
from .zoom import Scaler, SpareSurface

_WHITE = 255, 255, 255, 255
_LEAST_CAPACITY = 64
ToTarget = Callable[[Packed], Packed]
"""Turns pixels of the map's picture into those of the target that show them."""


class BlendBuffer:
    """It is prepared and blitted as a `ScrollBuffer` is."""

    covers = False

    def __init__(self, chunks: ChunkCache[Chunk], colors: ColorCache, lamps: PaletteLamps | None) -> None:
        self.shown_chunks: list[Chunk] = []
        self._chunks = chunks
        self._mode = chunks.group.layers[0].blend_mode
        self._blender = colors.blender
        self._lamps = lamps
        self._to_lamps = (0, 0)
        self._color_changes = self._blender.changes.reader()
        self._chunk_changes = chunks.changes.reader()
        self._places: list[tuple[int, int]] = []
        self._factors: WeakKeyDictionary[Chunk, pygame.Surface] = WeakKeyDictionary()
        self._numbers: WeakKeyDictionary[Chunk, list[pygame.Surface]] = WeakKeyDictionary()
        """For each pass of a chunk, the blender's numbers."""
        self._canvas = SpareSurface()
        self._scaler = Scaler()

    def prepare(self, view: pygame.Rect, to_lamps: tuple[int, int]) -> None:
        """`to_lamps` is how far parallax has slid its picture under the lamps."""
        self._to_lamps = to_lamps
        places = self._chunks.places(view)
        if self._chunk_changes.take() or places != self._places:
            self._places = places
            self._chunks.capacity = max(self._chunks.capacity, 3 * len(places), _LEAST_CAPACITY)
            self.shown_chunks = [chunk for place in places if (chunk := self._chunks.chunk(place))]
        if change := self._color_changes.take():
            for chunk in [*self._factors, *self._numbers]:
                if change is not Change.STEP or chunk.baked.is_lively:
                    self._factors.pop(chunk, None)
                    self._numbers.pop(chunk, None)

    def blit(self, target: pygame.Surface, left: int, top: int, opacity: int = 255) -> None:
        """Blend it on, with the map pixel (`left`, `top`) at the target's corner. Opacity is in its tiles."""
        if _can_multiply(self._blender, self._mode, target):
            self._multiply(target, left, top)
            return
        areas = [chunk.area for chunk in self.shown_chunks]
        if areas and (area := areas[0].unionall(areas).clip(target.get_clip().move(left, top))):
            self._blend(area, target, area.move(-left, -top), lambda pixels: pixels)

    def blit_scaled(self, viewport: Viewport, left: int, top: int) -> None:
        """Do the same for a zoomed view, on its target's own pixels."""
        target, size = viewport.target, viewport.area.size
        if _can_multiply(self._blender, self._mode, target):
            canvas = self._canvas.of_size(size)
            fill(canvas, _WHITE)
            self._multiply(canvas, left, top)
            target.blit(self._scaler.scaled(canvas, viewport), (0, 0), None, pygame.BLEND_RGB_MULT)
            return
        box = target.get_clip()

        def to_target(pixels: Packed) -> Packed:
            scaled = rows_of(self._scaler.scaled(surface_on(pixels), viewport))
            return np.array(scaled[box.top : box.bottom, box.left : box.right])

        self._blend(pygame.Rect((left, top), size), target, box, to_target)

    def _multiply(self, target: pygame.Surface, left: int, top: int) -> None:
        blits = []
        for chunk in self.shown_chunks:
            if (factors := self._factors.get(chunk)) is None:
                factors = self._factors[chunk] = surface_on(np.full(chunk.area.size[::-1], RGB_BITS | OPAQUE))
                chunk.blend_run.multiply(factors, self._blender)
            x, y = chunk.area.topleft
            blits += [
                (factors, (part.x - left, part.y - top), part.move(-x, -y), pygame.BLEND_RGB_MULT)
                for part in chunk.parts
            ]
        target.blits(blits, False)

    def _blend(
        self, area: pygame.Rect, target: pygame.Surface, box: pygame.Rect, to_target: ToTarget
    ) -> None:
        """Blend an area of the map's picture onto the box of the target that shows it."""
        in_lamps = area.move(self._to_lamps)
        pools = self._lamps.over(in_lamps, self._chunks.shrink) if self._lamps else []
        texels = to_target(swap_red_blue(pack(lamp_texels(pools, in_lamps)))) if pools else None
        pixels = _read(target, box)
        flat = pixels.reshape(-1)
        for numbers in map(to_target, self._passes(area)):
            where = (numbers != 0).ravel().nonzero()[0]
            shown = numbers.take(where)
            whites = (
                None if texels is None else self._whites_under_lamps(shown & RGB_BITS, texels.take(where))
            )
            flat[where] = self._blender.blend(flat.take(where), shown, self._mode, whites)
        _write(target, box, pixels)

    def _passes(self, area: pygame.Rect) -> Iterator[Packed]:
        """Yield what each pass shows in an area, as the blender's numbers."""
        for chunk in self.shown_chunks:
            if chunk not in self._numbers:
                run = chunk.blend_run
                self._numbers[chunk] = [surface_on(run.numbers(each, self._blender)) for each in run.passes]
        corners = [(chunk.area.x - area.x, chunk.area.y - area.y) for chunk in self.shown_chunks]
        for surfaces in zip_longest(*(self._numbers[chunk] for chunk in self.shown_chunks)):
            numbers = np.zeros((area.h, area.w), np.uint32)
            blits = [pair for pair in zip(surfaces, corners, strict=True) if pair[0]]
            surface_on(numbers).fblits(blits, pygame.BLEND_RGBA_MAX)
            yield numbers

    def _whites_under_lamps(self, entries: Packed, texels: Packed) -> Packed:
        """Light each entry's white as `ChunkLamps` lights its colour."""
        assert self._lamps is not None
        night, day = (
            unpack(look_up(each.whites, entries)) for each in (self._blender, self._lamps.day.blender)
        )
        lamp = unpack(texels) / np.float32(255)
        in_pool = np.maximum(day * (1 - (1 - lamp) * np.float32(1 - self._lamps.night_luma)), night)
        return pack((night + (in_pool - night) * lamp[..., 3:] + 0.5).astype(np.uint8))


class BlendedTiles:
    """Tiles that are sorted among sprites, each with its corner in the map's picture. It is blitted as a buffer is."""

    covers = False
    shown_chunks: Sequence[Chunk] = ()

    def __init__(self, tiles: list[tuple[TileImage, int, int]], blender: Blender) -> None:
        self._tiles = tiles
        self._blender = blender

    def blit(self, target: pygame.Surface, left: int, top: int, opacity: int = 255) -> None:
        blender = self._blender
        for image, x, y in self._tiles:
            corner = x - left, y - top
            if _can_multiply(blender, image.blend_mode, target):
                target.blit(blender.factors[image], corner, None, pygame.BLEND_RGB_MULT)
            elif box := target.get_clip().clip(corner, image.box.size):
                numbers = rows_of(blender.numbers[image].subsurface(box.move(left - x, top - y)))
                shows = numbers != 0
                pixels = _read(target, box)
                pixels[shows] = blender.blend(pixels[shows], numbers[shows], image.blend_mode)
                _write(target, box, pixels)


def _can_multiply(blender: Blender, mode: str, target: pygame.Surface) -> bool:
    return blender.uses_factors(mode) and not target.get_masks()[3]


def _read(target: pygame.Surface, box: pygame.Rect) -> Packed:
    """Return a copy of some of any Surface, as BGRA."""
    if is_usual(target):
        pixels: Packed = rows_of(target)[box.top : box.bottom, box.left : box.right].copy()
    else:
        pixels = np.zeros((box.h, box.w), np.uint32)
        surface_on(pixels).blit(target, (0, 0), box, pygame.BLEND_RGBA_ADD)
    if not target.get_masks()[3]:
        pixels |= OPAQUE
    return pixels


def _write(target: pygame.Surface, box: pygame.Rect, pixels: Packed) -> None:
    if is_usual(target):
        rows_of(target)[box.top : box.bottom, box.left : box.right] = pixels
    else:
        target.fill(0, box)
        target.blit(surface_on(pixels), box)
