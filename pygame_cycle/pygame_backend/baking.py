"""Two ways to paint the pieces of a chunk. They share SDL's arithmetic, so they give the same pixels.

`Pile` blits every piece again, and is the quicker to make. `Flat` flattens them once in index space,
after which a change of colours or of frames is one `set_palette`, however many layers there are.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, Indices, Packed
from ..images.indexing import compact, distinct_pairs, look_up
from ..maps.animation import Animation
from ..maps.placing import DrawList
from ..maps.tile_image import TileImage
from .inks import Inked, Inks, faded, surface_on

_MAX_PASSES = 12
_MAX_MIXES = 8192
_OVER = pygame.BLEND_PREMULTIPLIED
Blit = tuple[pygame.Surface, tuple[int, int]]
Numbered = dict[TileImage, tuple[pygame.Surface, pygame.Surface | None]]


class Pile:
    solid = False
    """Whether it is certain to be opaque."""

    def __init__(self, pieces: DrawList, inks: Inks, size: tuple[int, int], floor: int) -> None:
        """`floor` is the entry under everything: the background's, or the blank."""
        self._pieces, self._inks, self._size, self._floor = pieces, inks, size, floor
        self._lively: list[Inked] = []
        if inks.moving.any() or inks.animations:
            self._lively = [each for each in self._inked.values() if each.cycles or each.animation]
        self.lively = bool(self._lively)
        """Whether it changes under a steady light."""

    @cached_property
    def _inked(self) -> dict[TileImage, Inked]:
        return {stamp: self._inks.of(stamp) for stamp in dict.fromkeys(self._pieces.tiles)}

    @cached_property
    def _moving(self) -> Indices:
        return np.unique(np.concatenate([each.moving for each in self._lively]))

    def state(self, day: bool) -> object:
        """Return what, beside the light, decides a lively chunk's pixels."""
        frames = [each.animation.frame for each in self._lively if each.animation]
        return frames, self._inks.table(day)[self._moving].tobytes()

    def narrow(self) -> None:
        return None

    def paint(self, pixels: Packed, day: bool, clip: pygame.Rect | None = None) -> None:
        """Fill a BGRA array, premultiplied, at least within `clip`."""
        pixels.fill(self._inks.table(day)[self._floor])
        canvas = surface_on(pixels)
        canvas.set_clip(clip)
        canvas.fblits(self._pieces.blits(self._inks.surfaces[day]), _OVER)

    def flattened(self, scratch: Packed) -> "Flat | None":
        """Return the same pixels in index space, unless see-through pieces overlap too much for that to pay.

        Numbers past the palette's stand first for the sequences of animated tiles, and then for mixes.
        """
        count, numbered, reels = len(self._inks.clear), Numbered(), []
        for stamp, inked in self._inked.items():
            if inked.animation:
                sequences, which = inked.sequences
                constant = (sequences == sequences[0]).all(axis=0)
                own = np.where(constant, sequences[0], np.arange(count, count + len(constant)))
                numbered[stamp] = inked.numbered(own.astype(np.uint32)[which])
                reels.append((inked.animation, sequences))
                count += len(constant)
            else:
                numbered[stamp] = inked.numbers
        if len(passes := list(self._passes(numbered))) > _MAX_PASSES or count > RGB_BITS // 2:
            return None
        plane, above = scratch[:, : self._size[0] * self._size[1]]
        plane.fill(self._floor | OPAQUE)
        canvas, first_mix, mixes = surface_on(plane.reshape(self._size[::-1])), count, []
        for solid, soft in passes:
            canvas.fblits(solid, _OVER)
            if soft:
                above.fill(0)
                surface_on(above.reshape(self._size[::-1])).fblits(soft, pygame.BLEND_RGBA_MAX)
                where = (above != 0).nonzero()[0]
                under, over, mix = distinct_pairs(plane[where] & RGB_BITS, above[where])
                plane[where] = mix.astype(np.uint32) + np.uint32(count) | OPAQUE
                if (count := count + len(under)) - first_mix > _MAX_MIXES:
                    return None
                mixes += [(under, over)] if len(under) else []
        plane &= RGB_BITS
        return Flat(self._inks, *compact(plane.reshape(self._size[::-1]), count), reels, mixes)

    def _passes(self, numbered: Numbered) -> Iterator[tuple[Iterator[Blit], list[Blit]]]:
        """Split the pieces into runs in which nothing lands on a see-through piece."""
        solids = {stamp: solid for stamp, (solid, _) in numbered.items()}
        softs = {stamp: soft for stamp, (_, soft) in numbered.items() if soft}
        start, run, boxes = 0, list[Blit](), list[pygame.Rect]()
        for at, (stamp, corner) in enumerate(self._pieces if softs else ()):
            if boxes or stamp in softs:
                box = pygame.Rect(corner, stamp.box.size)
                if box.collidelist(boxes) >= 0:
                    yield self._pieces.blits(solids, slice(start, at)), run
                    start, run, boxes = at, [], []
                if stamp in softs:
                    run.append((softs[stamp], corner))
                    boxes.append(box)
        yield self._pieces.blits(solids, slice(start, None)), run


class Flat:
    """A chunk with its own small palette, of the map's entries, sequences of them, and mixes of those."""

    def __init__(
        self,
        inks: Inks,
        shown: Indices,
        indices: Indices,
        reels: list[tuple[Animation, Indices]],
        mixes: list[tuple[Packed, Packed]],
    ) -> None:
        self._inks, self._indices = inks, indices
        first_mix = len(inks.clear) + sum(sequences.shape[1] for _, sequences in reels)
        sources, self._mixes = shown, list[tuple[Indices, Indices, Packed | None]]()
        if mixes:
            named = np.concatenate([shown, *(part & RGB_BITS for mix in mixes for part in mix)])
            sources = np.unique(named[named < first_mix])
            rows = np.concatenate([sources, np.arange(sum(len(under) for under, _ in mixes)) + first_mix])
            self._shown = rows.searchsorted(shown)
            for under, over in mixes:
                opacity = None if over.min() >= OPAQUE else over >> np.uint32(24)
                self._mixes.append((rows.searchsorted(under), rows.searchsorted(over & RGB_BITS), opacity))
        self._sources = sources.astype(np.intp)
        self._animations = list(dict.fromkeys(animation for animation, _ in reels))
        self._frames: list[int] = []
        self._gathered_at: object = None
        self._gathered: Packed
        self._mixed: Packed | None = None
        if reels:
            self._lay_out(reels)
        self.lively = bool(reels) or bool(inks.moving[self._sources].any())
        entries = np.concatenate([shown[shown < len(inks.clear)], *(each.ravel() for _, each in reels)])
        self.solid = not mixes and not (inks.clear[entries] | inks.soft[entries]).any()
        self._narrow = None
        if len(shown) <= 256:
            self._narrow = pygame.image.frombuffer(indices.data, indices.shape[::-1], "P")

    def _lay_out(self, reels: list[tuple[Animation, Indices]]) -> None:
        """Write all sequences end to end, so that finding their present entries is one gather."""
        counts = [sequences.shape[1] for _, sequences in reels]
        lengths = np.repeat([len(sequences) for _, sequences in reels], counts)
        self._first_reel = int(self._sources.searchsorted(len(self._inks.clear)))
        used = self._sources[self._first_reel :] - len(self._inks.clear)
        self._book = np.concatenate([sequences.T.ravel() for _, sequences in reels])
        self._starts = (lengths.cumsum() - lengths)[used]
        self._clocks = np.repeat([self._animations.index(animation) for animation, _ in reels], counts)[used]

    def _source_colors(self, day: bool) -> Packed:
        if (when := (self._inks.moment, day)) == self._gathered_at:
            return self._gathered
        if self._animations and (frames := [each.frame for each in self._animations]) != self._frames:
            self._frames = frames
            steps = frames[0] if len(frames) == 1 else np.array(frames)[self._clocks]
            self._sources[self._first_reel :] = self._book[self._starts + steps]
        self._mixed = None
        self._gathered_at, self._gathered = when, self._inks.table(day)[self._sources]
        return self._gathered

    def state(self, day: bool) -> object:
        return self._source_colors(day).tobytes()

    def _colors(self, day: bool) -> Packed:
        work = self._source_colors(day)
        if not self._mixes:
            return work
        if self._mixed is not None:
            return self._mixed
        for under, over, opacity in self._mixes:
            mixed, top = work[under], work[over] if opacity is None else faded(work[over], opacity)
            surface_on(mixed[None]).blit(surface_on(top[None]), (0, 0), None, _OVER)
            work = np.concatenate([work, mixed])
        self._mixed = work[self._shown]
        return self._mixed

    def narrow(self, day: bool = False) -> pygame.Surface | None:
        """Return it as an 8-bit Surface in its present colours, if it fits one and is opaque."""
        if self._narrow is None:
            return None
        colors = self._colors(day)
        if not (self.solid or colors.min() >= OPAQUE):
            return None
        self._narrow.set_palette(self._inks.lists.of(colors))
        return self._narrow

    def paint(self, pixels: Packed, day: bool, clip: pygame.Rect | None = None) -> None:
        if narrow := self.narrow(day):
            surface_on(pixels).blit(narrow, clip or (0, 0), clip)
        else:
            look_up(self._colors(day), self._indices, pixels)
