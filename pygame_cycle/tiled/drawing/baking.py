"""Two ways to paint the pieces of a chunk. They share SDL's arithmetic, so they give the same pixels.

`Pile` blits every piece again, and is the quicker to make. `Flat` flattens them once in index space,
after which a change of colours is one `set_palette`, however many layers there are.
"""

from collections.abc import Iterator

import numpy as np
import pygame

from ...colors import OPAQUE, RGB_BITS, Indices, Packed, swap_red_blue
from ...images.indexing import distinct, distinct_pairs, look_up
from ...images.surfaces import memory_of, rgb_bytes
from ..placing import Pieces
from .inks import Inks, faded, surface_on

_MAX_PASSES = 12
_MAX_MIXES = 8192
_OVER = pygame.BLEND_PREMULTIPLIED
Blits = list[tuple[pygame.Surface, tuple[int, int]]]


class Pile:
    def __init__(self, pieces: Pieces, inks: Inks, size: tuple[int, int], floor: int) -> None:
        """`floor` is the entry under everything: the background's, or the blank."""
        self.pieces, self.inks, self.size, self.floor = pieces, inks, size, floor
        self.inked = {stamp: inks.of(stamp) for stamp in set(pieces.stamps)}
        moving = frozenset[int]().union(*(inked.moving for inked in self.inked.values()))
        self.moving = np.fromiter(moving, np.intp, len(moving))
        """Its entries that cycle."""

    def paint(self, surface: pygame.Surface, day: bool) -> None:
        """Paint a SRCALPHA Surface, premultiplied."""
        surfaces = {stamp: inked.surface(day) for stamp, inked in self.inked.items()}
        memory_of(surface).fill(self.inks.table(day)[self.floor])
        blits = zip(map(surfaces.__getitem__, self.pieces.stamps), self.pieces.corners, strict=True)
        surface.fblits(blits, _OVER)

    def flattened(self) -> "Flat | None":
        """Return the same pixels in index space, unless see-through pieces overlap too much for that to pay."""
        passes = list(self._passes())
        if len(passes) > _MAX_PASSES:
            return None
        plane = np.full(self.size[::-1], self.floor | OPAQUE, np.uint32)
        canvas, numbers = surface_on(plane), plane.reshape(-1)
        first = fresh = len(self.inks.clear)
        mixes = []
        for solid, soft in passes:
            canvas.fblits(solid, _OVER)
            if soft:
                above = np.zeros_like(plane)
                surface_on(above).fblits(soft, pygame.BLEND_RGBA_MAX)
                where = (above.reshape(-1) != 0).nonzero()[0]
                under, over, mix = distinct_pairs(numbers[where] & RGB_BITS, above.reshape(-1)[where])
                numbers[where] = mix.astype(np.uint32) + np.uint32(fresh) | OPAQUE
                fresh += len(under)
                if fresh - first > _MAX_MIXES:
                    return None
                mixes += [(under, over)] if len(under) else []
        return Flat(self.inks, plane, mixes, fresh)

    def _passes(self) -> Iterator[tuple[Blits, Blits]]:
        """Split the pieces into runs in which nothing lands on a see-through piece."""
        stamps, corners = self.pieces.stamps, self.pieces.corners
        solids = {stamp: inked.numbers[0] for stamp, inked in self.inked.items()}
        softs = {stamp: soft for stamp, inked in self.inked.items() if (soft := inked.numbers[1])}
        blits = list(zip(map(solids.__getitem__, stamps), corners, strict=True))
        start, run, boxes = 0, list[tuple[pygame.Surface, tuple[int, int]]](), list[pygame.Rect]()
        for at, stamp in enumerate(stamps if softs else ()):
            if boxes or stamp in softs:
                box = pygame.Rect(corners[at], stamp.box.size)
                if box.collidelist(boxes) >= 0:
                    yield blits[start:at], run
                    start, run, boxes = at, [], []
                if stamp in softs:
                    run.append((softs[stamp], corners[at]))
                    boxes.append(box)
        yield blits[start:], run


class Flat:
    """A chunk with its own small palette. Under soft alpha an entry is a mix: one entry over another."""

    def __init__(self, inks: Inks, plane: Packed, mixes: list[tuple[Packed, Packed]], count: int) -> None:
        self._inks = inks
        shown, self._indices = distinct(plane)
        shown &= RGB_BITS
        first = len(inks.clear)
        named = [shown, *(part & RGB_BITS for mix in mixes for part in mix)]
        self._sources = shown.astype(np.intp)
        self._mixes: list[tuple[Indices, Indices, Packed]] = []
        if mixes:
            self._sources = np.unique(np.concatenate([part[part < first] for part in named])).astype(np.intp)
            rows = np.concatenate([self._sources, np.arange(first, count)])
            self._shown = rows.searchsorted(shown)
            for under, over in mixes:
                self._mixes.append(
                    (rows.searchsorted(under), rows.searchsorted(over & RGB_BITS), over >> np.uint32(24))
                )
        self.moving = self._sources[inks.moving[self._sources]]
        self._narrow = None
        if len(shown) <= 256:
            self._narrow = pygame.image.frombuffer(self._indices.data, plane.shape[::-1], "P")

    def colors(self, day: bool) -> Packed:
        work: Packed = self._inks.table(day)[self._sources]
        for under, over, opacity in self._mixes:
            mixed = work[under]
            surface_on(mixed[None]).blit(surface_on(faded(work[over], opacity)[None]), (0, 0), None, _OVER)
            work = np.concatenate([work, mixed])
        return work[self._shown] if self._mixes else work

    def narrow(self, colors: Packed) -> pygame.Surface | None:
        """Return it as an 8-bit Surface in `colors`, if it fits one and is opaque."""
        if self._narrow is None or colors.min() < OPAQUE:
            return None
        self._narrow.set_palette(rgb_bytes(swap_red_blue(colors)))
        return self._narrow

    def paint(self, surface: pygame.Surface, day: bool) -> None:
        """Paint a SRCALPHA Surface, premultiplied, at least within its clip."""
        colors = self.colors(day)
        if narrow := self.narrow(colors):
            surface.blit(narrow, (0, 0))
        else:
            look_up(colors, self._indices.reshape(-1), memory_of(surface))
