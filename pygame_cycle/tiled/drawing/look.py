"""One chunk of a map in one frame of its animations, and the Surface that shows it now."""

from dataclasses import dataclass

import numpy as np
import pygame

from ...colors import OPAQUE, RGB_BITS, Packed, unpack
from ...images.surfaces import memory_of
from ..lamps import Lamps, Pool, box_of, daylight
from ..placing import Pieces
from .baking import Flat, Pile
from .inks import Inks, surface_on

_BLOCK = 32
_SPARSE = 100


@dataclass
class Frame:
    """What one call to `draw` tells every chunk."""

    inks: Inks
    lamps: Lamps | None
    straight: bool
    """Whether the target needs straight alpha, not premultiplied."""
    number: int
    scratch: pygame.Surface
    """A SRCALPHA Surface of a chunk's size, for anyone's use."""
    upgrades: int = 2
    """How many more chunks may be flattened during this frame."""


class Look:
    def __init__(self, pieces: Pieces, area: pygame.Rect, inks: Inks, floor: int) -> None:
        self.area = area
        self.surface: pygame.Surface | None = None
        self.flags = 0
        self.opaque = False
        self.passing = False
        """Whether `surface` is 8-bit, which is worth replacing if the colours come to rest."""
        self.parts = [pygame.Rect((0, 0), area.size)]
        """The parts of `surface` that may show anything."""
        if inks.clear[floor] and len(pieces.stamps) <= _SPARSE:
            self.parts = _covered(pieces, area.size)
        pile = Pile(pieces, inks, area.size, floor)
        self._tried = bool(len(pile.moving))
        self._baked: Pile | Flat = (self._tried and pile.flattened()) or pile
        self._cache: pygame.Surface | None = None
        self._state: object = None
        self._changed_at = -2
        self._lamps_version = -1
        self._pools: tuple[Pool, ...] = ()
        self._mask: tuple[pygame.Surface, pygame.Rect] | None = None

    def refresh(self, frame: Frame) -> None:
        """Bring `surface` up to date, if anything in it has changed."""
        inks, lamps = frame.inks, frame.lamps
        if lamps is not None and inks.dimmed and lamps.version != self._lamps_version:
            self._lamps_version, pools = lamps.version, lamps.over(self.area)
            if pools != self._pools:
                self._pools, self._mask = pools, None
        pools, moving = self._pools if lamps is not None and inks.dimmed else (), self._baked.moving
        colors = inks.table(bool(pools))[moving].tobytes() if len(moving) else b""
        if (state := (inks.epoch, colors, pools, frame.straight and not self.opaque)) == self._state:
            if self.passing:
                self._paint(frame, lit=False, restless=False)
            return
        if self._state and not self._tried and frame.upgrades and isinstance(self._baked, Pile):
            self._baked, self._tried = self._baked.flattened() or self._baked, True
            frame.upgrades -= 1
        self._paint(frame, bool(pools), restless=self._changed_at == frame.number - 1)
        self._state, self._changed_at = (*state[:3], frame.straight and not self.opaque), frame.number

    def _paint(self, frame: Frame, lit: bool, restless: bool) -> None:
        baked, inks = self._baked, frame.inks
        narrow = baked.narrow(baked.colors(False)) if isinstance(baked, Flat) else None
        # A copy in the screen's format blits twice as fast, but only pays if it is blitted twice.
        self.passing = narrow is not None and restless and not lit and not inks.covered
        if self.passing:
            self.surface, self.opaque, self.flags = narrow, True, 0
            return
        if narrow:
            surface = self._cached(opaque=True)
            surface.blit(narrow, (0, 0))
        else:
            baked.paint(frame.scratch, False)
            pixels = memory_of(frame.scratch)
            surface = self._cached(opaque=bool(pixels.min() >= OPAQUE))
            memory_of(surface)[:] = pixels
            del pixels
        if lit:
            self._light(surface, frame.scratch)
        if inks.covered:  # Mixing rounds, but a fade must end exactly on its colour.
            pixels = memory_of(surface)
            pixels[pixels >= (0 if self.opaque else OPAQUE)] = inks.cover
        self.flags = 0 if self.opaque or frame.straight else pygame.BLEND_PREMULTIPLIED
        if frame.straight and not self.opaque:
            _straighten(memory_of(surface))

    def _cached(self, opaque: bool) -> pygame.Surface:
        if self._cache is None or bool(self._cache.get_masks()[3]) == opaque:
            self._cache = pygame.Surface(self.area.size, 0 if opaque else pygame.SRCALPHA, 32)
        self.surface, self.opaque = self._cache, opaque
        return self._cache

    def _light(self, surface: pygame.Surface, scratch: pygame.Surface) -> None:
        """Blend the daytime colours over the night's, with the lamps' light as alpha."""
        if self._mask is None:
            box = box_of(self._pools[0]).unionall([box_of(pool) for pool in self._pools]).clip(self.area)
            light = daylight(self._pools, box).astype(np.uint32) << np.uint32(24)
            self._mask = surface_on(light | RGB_BITS), box.move(-self.area.x, -self.area.y)
        mask, box = self._mask
        scratch.set_clip(box)
        self._baked.paint(scratch, True)
        scratch.set_clip(None)
        if not self.opaque:
            alpha = memory_of(surface) | RGB_BITS
            memory_of(surface)[:] |= OPAQUE
            memory_of(scratch)[:] |= OPAQUE
        scratch.blit(mask, box, None, pygame.BLEND_RGBA_MIN)
        surface.blit(scratch, box, box)
        if not self.opaque:
            memory_of(surface)[:] &= alpha


def _straighten(pixels: Packed) -> None:
    soft = ((pixels > RGB_BITS) & (pixels < OPAQUE)).nonzero()[0]
    colors = pixels[soft]
    channels = unpack(colors)
    alpha = channels[:, 3:].astype(np.uint32)
    channels[:, :3] = np.minimum((channels[:, :3] * np.uint32(255) + alpha // 2) // alpha, 255)
    pixels[soft] = colors


def _covered(pieces: Pieces, size: tuple[int, int]) -> list[pygame.Rect]:
    """Return rectangles that hold every piece, so that a sparse layer costs less than a full one."""
    whole, columns = pygame.Rect((0, 0), size), size[0] // _BLOCK
    rows = [0] * (size[1] // _BLOCK)
    for stamp, corner in zip(pieces.stamps, pieces.corners, strict=True):
        if box := whole.clip(corner, stamp.box.size):
            bits = (2 << (box.right - 1) // _BLOCK) - (1 << box.left // _BLOCK)
            for row in range(box.top // _BLOCK, (box.bottom - 1) // _BLOCK + 1):
                rows[row] |= bits
    if sum(bits.bit_count() for bits in rows) > 0.6 * columns * len(rows):
        return [whole]
    parts = []
    for row, bits in enumerate(rows):
        while bits:
            low = bits & -bits
            run = bits & ~(bits + low)
            parts.append(
                pygame.Rect((low.bit_length() - 1) * _BLOCK, row * _BLOCK, run.bit_count() * _BLOCK, _BLOCK)
            )
            bits ^= run
    return parts
