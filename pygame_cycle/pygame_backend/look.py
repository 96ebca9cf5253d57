"""One chunk of a map, baked, with its lamps."""

from functools import cached_property

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, Packed
from ..maps.lamps import Lamps
from ..maps.placing import DrawList
from ..maps.pools import Pool, box_of, summed
from .baking import Flat, Pile
from .inks import Inks, surface_on

_BLOCK = 32
_SPARSE = 100
_BLIT = 6000
"""Pixels that could be blitted in the time that one more blit takes."""


class Look:
    def __init__(self, pieces: DrawList, area: pygame.Rect, inks: Inks, floor: int, scratch: Packed) -> None:
        """`scratch` is working space: two rows, each of at least the area's pixels."""
        self.area, self._inks, self._scratch = area, inks, scratch
        self._sparse = pieces if inks.clear[floor] and len(pieces.tiles) <= _SPARSE else None
        self.baked: Pile | Flat = Pile(pieces, inks, area.size, floor)
        self.settled = False
        """Whether it has been flattened, or has proved not worth it."""
        self.pools: list[Pool] = []
        """The lamps that showed in it, as of the last `state`."""
        self._lamps_version = -1
        self._near: list[Pool] = []
        self._mask: tuple[pygame.Surface, pygame.Rect] | None = None
        if self.baked.lively:
            self.flatten()

    def flatten(self) -> None:
        self.settled = True
        if isinstance(self.baked, Pile):
            self.baked = self.baked.flattened(self._scratch) or self.baked

    def state(self, lamps: Lamps | None) -> object:
        """Return a value that is equal whenever its pixels would be. `lamps` is None unless they shine."""
        self.pools = []
        if lamps is not None:
            if lamps.changes.count != self._lamps_version:
                self._lamps_version, near = lamps.changes.count, lamps.over(self.area)
                if near != self._near:
                    self._near, self._mask = near, None
            self.pools = self._near
        return self._inks.epoch, self.pools, self.baked.lively and self.baked.state(bool(self.pools))

    def narrow(self) -> pygame.Surface | None:
        """Return an 8-bit Surface that shows it without its lamps, if one can."""
        return None if self._inks.cover is not None else self.baked.narrow()

    def pixels(self) -> tuple[Packed, bool]:
        """Return it as premultiplied BGRA, in the working space, and whether it is opaque."""
        pixels = self._plane(0)
        self.baked.paint(pixels, False)
        opaque = bool(pixels.min() >= OPAQUE)
        if self.pools:
            alpha = pixels | RGB_BITS
            pixels |= OPAQUE
            self.light(surface_on(pixels), (0, 0), pygame.Rect((0, 0), self.area.size))
            pixels &= alpha
        if self._inks.cover is not None:  # Mixing rounds, but a fade must end exactly on its colour.
            pixels[pixels >= OPAQUE] = self._inks.cover
        return pixels, opaque

    def _plane(self, number: int) -> Packed:
        return self._scratch[number, : self.area.w * self.area.h].reshape(self.area.h, self.area.w)

    def light(self, night: pygame.Surface, corner: tuple[int, int], part: pygame.Rect) -> None:
        """Blend a part of its daytime colours over an opaque copy of it at `corner`, with the lamps as alpha."""
        if self._mask is None:
            box = box_of(self.pools[0]).unionall([box_of(pool) for pool in self.pools]).clip(self.area)
            light = (summed(self.pools, box)[..., 3].clip(0, 1) * 255 + 0.5).astype("uint8").astype(
                np.uint32
            ) << np.uint32(24)
            self._mask = surface_on(light | RGB_BITS), box.move(-self.area.x, -self.area.y)
        (mask, box), day = self._mask, self._plane(1)
        if part := part.clip(box):
            self.baked.paint(day, True, part)
            if not self.baked.solid:
                day |= OPAQUE
            lit = surface_on(day)
            lit.blit(mask, part, part.move(-box.x, -box.y), pygame.BLEND_RGBA_MIN)
            night.blit(lit, part.move(corner), part)

    @cached_property
    def parts(self) -> list[pygame.Rect]:
        """Rectangles of the map that hold all that it shows, so that a sparse layer costs less than a full one."""
        if self._sparse is None:
            return [self.area]
        whole = pygame.Rect((0, 0), self.area.size)
        rows = [0] * -(-whole.h // _BLOCK)
        for stamp, corner in self._sparse:
            if box := whole.clip(corner, stamp.box.size):
                bits = (2 << (box.right - 1) // _BLOCK) - (1 << box.left // _BLOCK)
                for row in range(box.top // _BLOCK, (box.bottom - 1) // _BLOCK + 1):
                    rows[row] |= bits
        parts = []
        for row, bits in enumerate(rows):
            while bits:
                lowest = bits & -bits
                run = bits & ~(bits + lowest)
                part = (lowest.bit_length() - 1) * _BLOCK, row * _BLOCK, run.bit_count() * _BLOCK, _BLOCK
                parts.append(whole.clip(part).move(self.area.topleft))
                bits ^= run
        return parts if sum(part.w * part.h + _BLIT for part in parts) < whole.w * whole.h else [self.area]
