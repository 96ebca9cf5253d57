"""Two ways to paint a chunk's draw list. They share SDL's arithmetic, so they give the same pixels.

A `BlitChunk` blits every tile again, and is the quicker to make. An `IndexedChunk` has *flattened* them once,
as entries. After that a change of colours or of frames is one `set_palette`, however many layers there are.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, Indices, Packed
from ..images.indexing import compact, distinct_pairs, look_up, used
from ..maps.animation import Animation
from ..maps.model import NORMAL
from ..maps.placing import DrawList
from ..maps.tile_image import TileImage
from .blend_run import BlendRun
from .color_cache import ColorCache
from .pixel_arrays import faded, straighten, surface_on
from .tile_pixels import EntryKinds, Numbered, TilePixels

_MAX_PASSES = 12
_MAX_MIXES = 8192
_OVER = pygame.BLEND_PREMULTIPLIED
Blit = tuple[pygame.Surface, tuple[int, int]]


class Sequences(NamedTuple):
    """What the pixels of one animated tile go through."""

    animation: Animation
    entries: Indices
    """Shape (frames, sequences)."""


class Mixes(NamedTuple):
    """The distinct pairs that one pass of see-through tiles made."""

    under: Packed
    over: Packed
    """With the tile's opacity as its top byte."""
    blend_mode: str


class BlitChunk:
    def __init__(self, draw_list: DrawList, kinds: EntryKinds, size: tuple[int, int], floor: int) -> None:
        """`floor` is the entry under everything: the background's, or the blank."""
        self._draw_list = draw_list
        self._kinds = kinds
        self._size = size
        self._floor = floor
        self._tiles = {image: kinds.of(image) for image in dict.fromkeys(draw_list.tiles)}
        self._lively: list[TilePixels] = [tile for tile in self._tiles.values() if tile.is_lively]
        self.is_lively = bool(self._lively) or bool(kinds.moving[floor])
        """Whether it changes under a steady light."""
        self.needs_target = False
        """Whether painting has found a blend over a see-through pixel. Such a chunk is wrong: see `BlendBuffer`."""

    @cached_property
    def _runs(self) -> list[DrawList | BlendRun]:
        if all(image.blend_mode == NORMAL for image in self._tiles):
            return [self._draw_list]
        return [
            run if run.tiles[0].blend_mode == NORMAL else BlendRun(run, self._kinds, self._size)
            for run in self._draw_list.by_blend_mode()
        ]

    @cached_property
    def is_soft(self) -> bool:
        """Whether some pixel may be partly see-through."""
        return bool(self._kinds.soft[self._floor]) or any(tile.is_soft for tile in self._tiles.values())

    @cached_property
    def _moving(self) -> Indices:
        return used(np.concatenate([[self._floor], *(tile.moving for tile in self._lively)]))

    def state(self, colors: ColorCache) -> object:
        """Return what, beside the light, decides a lively chunk's pixels."""
        frames = [tile.animation.frame for tile in self._lively if tile.animation]
        return frames, colors.table[self._moving].tobytes()

    def eight_bit(self, colors: ColorCache) -> None:
        return None

    def paint(self, pixels: Packed, colors: ColorCache, clip: pygame.Rect | None = None) -> bool:
        """Fill a BGRA array, at least within `clip`. Return whether all of it is opaque."""
        pixels.fill(colors.table[self._floor])
        canvas = surface_on(pixels)
        canvas.set_clip(clip)
        for run in self._runs:
            if isinstance(run, DrawList):
                canvas.fblits(run.blits(colors.for_baking), _OVER)
            elif not run.paint(pixels, colors.blender, clip):
                self.needs_target = True
        if pixels.min() >= OPAQUE:
            return True
        if self.is_soft:
            straighten(pixels.reshape(-1))
        return False

    def flattened(self, scratch: Packed) -> "IndexedChunk | None":
        """Return the same pixels as numbers, unless see-through tiles overlap too much for that to pay.

        The first numbers are the palette's entries. Those after them stand for the *sequences* that the
        pixels of animated tiles go through. The last stand for *mixes*: a see-through number over another.
        """
        numbered, sequences = self._numbered()
        count = first_mix = len(self._kinds.clear) + sum(each.entries.shape[1] for each in sequences)
        passes = list(self._passes(numbered))
        if len(passes) > _MAX_PASSES or count > RGB_BITS // 2:
            return None
        width, height = self._size
        plane, above = scratch[:2, : width * height]
        plane.fill(self._floor | OPAQUE)
        canvas = surface_on(plane.reshape(height, width))
        mixes = []
        for solid, soft, blend_mode in passes:
            canvas.fblits(solid, _OVER)
            if not soft:
                continue
            above.fill(0)
            surface_on(above.reshape(height, width)).fblits(soft, pygame.BLEND_RGBA_MAX)
            where = (above != 0).nonzero()[0]
            under, over, mix = distinct_pairs(plane[where] & RGB_BITS, above[where])
            plane[where] = mix.astype(np.uint32) + np.uint32(count) | OPAQUE
            count += len(under)
            if count - first_mix > _MAX_MIXES:
                return None
            if len(under):
                mixes.append(Mixes(under, over, blend_mode))
        plane &= RGB_BITS
        return IndexedChunk(self._kinds, *compact(plane.reshape(height, width), count), sequences, mixes)

    def _numbered(self) -> tuple[dict[TileImage, Numbered], list[Sequences]]:
        numbered, sequences = {}, []
        count = len(self._kinds.clear)
        for image, tile in self._tiles.items():
            if tile.animation is None:
                numbered[image] = tile.own_numbers
                continue
            entries, which = tile.sequences
            is_constant = (entries == entries[0]).all(axis=0)
            numbers = np.where(is_constant, entries[0], np.arange(count, count + len(is_constant)))
            numbered[image] = tile.numbered(numbers.astype(np.uint32)[which])
            sequences.append(Sequences(tile.animation, entries))
            count += len(is_constant)
        return numbered, sequences

    def _passes(
        self, numbered: dict[TileImage, Numbered]
    ) -> Iterator[tuple[Iterator[Blit], list[Blit], str]]:
        """Split the draw list into runs in which nothing lands on a see-through tile, and those have one mode."""
        solids = {image: solid for image, (solid, _) in numbered.items()}
        softs = {image: soft for image, (_, soft) in numbered.items() if soft}
        start = 0
        mode = NORMAL
        run: list[Blit] = []
        boxes: list[pygame.Rect] = []
        for at, (image, corner) in enumerate(self._draw_list if softs else ()):
            if boxes or image in softs:
                box = pygame.Rect(corner, image.box.size)
                if box.collidelist(boxes) >= 0 or (run and image in softs and image.blend_mode != mode):
                    yield self._draw_list.blits(solids, slice(start, at)), run, mode
                    start, run, boxes = at, [], []
                if image in softs:
                    run.append((softs[image], corner))
                    boxes.append(box)
                    mode = image.blend_mode
        yield self._draw_list.blits(solids, slice(start, None)), run, mode


class IndexedChunk:
    """A chunk with its own small palette, of the map's entries, sequences of them, and mixes of those."""

    def __init__(
        self,
        kinds: EntryKinds,
        shown: Indices,
        indices: Indices,
        sequences: list[Sequences],
        mixes: list[Mixes],
    ) -> None:
        """`shown` is the numbers in it, and `indices` each pixel's position among those."""
        self._indices = indices
        entry_count = len(kinds.clear)
        first_mix = entry_count + sum(each.entries.shape[1] for each in sequences)
        sources = shown
        self._mixes: list[tuple[Indices, Indices, Packed | None, str]] = []
        self.needs_target = False
        """As a `BlitChunk`'s."""
        if mixes:
            named = np.concatenate([shown, *(part & RGB_BITS for mix in mixes for part in mix[:2])])
            sources = used(named[named < first_mix])
            rows = np.concatenate([sources, np.arange(sum(len(mix.under) for mix in mixes)) + first_mix])
            self._shown = rows.searchsorted(shown)
            for under, over, mode in mixes:
                opacity = None if over.min() >= OPAQUE else over >> np.uint32(24)
                self._mixes.append(
                    (rows.searchsorted(under), rows.searchsorted(over & RGB_BITS), opacity, mode)
                )
        self._sources = sources.astype(np.intp)
        """The entries that its colours are made from. Those of sequences change with the frames."""
        self._animations = list(dict.fromkeys(each.animation for each in sequences))
        self._frames: list[int] = []
        if sequences:
            self._lay_out(sequences, entry_count)
        self.is_lively = bool(sequences) or bool(kinds.moving[self._sources].any())
        entries = np.concatenate([shown[shown < entry_count], *(each.entries.ravel() for each in sequences)])
        self.is_soft = bool(mixes) or bool(kinds.soft[entries].any())
        self._is_solid = not self.is_soft and not kinds.clear[entries].any()
        self._last_mixed: tuple[object, Packed] | None = None
        self._surface = None
        if len(shown) <= 256:
            self._surface = pygame.image.frombuffer(indices.data, indices.shape[::-1], "P")

    def _lay_out(self, sequences: list[Sequences], entry_count: int) -> None:
        """Write all sequences end to end, so that finding their present entries is one look-up."""
        counts = [each.entries.shape[1] for each in sequences]
        lengths = np.repeat([len(each.entries) for each in sequences], counts)
        self._first_sequence = int(self._sources.searchsorted(entry_count))
        shown = self._sources[self._first_sequence :] - entry_count
        self._all_sequences = np.concatenate([each.entries.T.ravel() for each in sequences])
        self._starts = (lengths.cumsum() - lengths)[shown]
        self._clocks = np.repeat([self._animations.index(each.animation) for each in sequences], counts)[
            shown
        ]

    def _source_colors(self, colors: ColorCache) -> Packed:
        if self._animations and (frames := [each.frame for each in self._animations]) != self._frames:
            self._frames = frames
            steps = frames[0] if len(frames) == 1 else np.array(frames)[self._clocks]
            self._sources[self._first_sequence :] = self._all_sequences[self._starts + steps]
        return colors.table[self._sources]

    def state(self, colors: ColorCache) -> object:
        return self._source_colors(colors).tobytes(), colors.blender.beams

    def _palette(self, colors: ColorCache) -> Packed:
        """Return its own palette, with ordinary alpha."""
        work = self._source_colors(colors)
        if not self.is_soft:
            return work
        sources = work.tobytes(), colors.blender.beams
        if self._last_mixed is None or self._last_mixed[0] != sources:
            for under, over, opacity, mode in self._mixes:
                mixed = work[under]
                if mode == NORMAL:
                    top = work[over] if opacity is None else faded(work[over], opacity)
                    surface_on(mixed[None]).blit(surface_on(top[None]), (0, 0), None, _OVER)
                elif mixed.min() >= OPAQUE:
                    mixed = colors.blender.blend_opaque(mixed, self._sources[over], opacity, mode)
                else:
                    self.needs_target = True
                work = np.concatenate([work, mixed])
            palette = work[self._shown] if self._mixes else work
            if palette.min() < OPAQUE:
                straighten(palette)
            self._last_mixed = sources, palette
        return self._last_mixed[1]

    def eight_bit(self, colors: ColorCache) -> pygame.Surface | None:
        """Return it as an 8-bit Surface in its present colours, if it fits one and is opaque."""
        if self._surface is None:
            return None
        palette = self._palette(colors)
        if not (self._is_solid or palette.min() >= OPAQUE):
            return None
        self._surface.set_palette(colors.lists.of(palette))
        return self._surface

    def paint(self, pixels: Packed, colors: ColorCache, clip: pygame.Rect | None = None) -> bool:
        if surface := self.eight_bit(colors):
            surface_on(pixels).blit(surface, clip or (0, 0), clip)
            return True
        return self.look_up(pixels, colors, pygame.Rect((0, 0), pixels.shape[::-1]))

    def look_up(self, pixels: Packed, colors: ColorCache, part: pygame.Rect) -> bool:
        """Fill a BGRA array of the size of a part. Return whether the whole chunk is opaque."""
        palette = self._palette(colors)
        look_up(palette, self._indices[part.top : part.bottom, part.left : part.right], pixels)
        return bool(palette.min() >= OPAQUE)
