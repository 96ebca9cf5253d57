"""The chunks of one band round one view, painted into a buffer that wraps round at its edges.

A chunk has the same slot for as long as it is in view, so scrolling moves no pixels, and a frame on which
no colour changed is at most four blits.
"""

from typing import Any

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, Packed, unpack
from ..maps.lamps import Lamps
from .band import Band, Place
from .look import Look

_UPGRADES = 2
"""Chunks to flatten in one frame, of those that only a change of light has made worth it."""
_FORESIGHT = 10
"""Frames of scrolling for which a change of colours is painted in advance."""


class Buffers:
    """A tray's Surfaces. Fresh memory costs more than painting it, so one tray hands them on to the next."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._made: dict[bool, pygame.Surface] = {}

    def surface(self, opaque: bool) -> pygame.Surface:
        if opaque not in self._made:
            # The odd pitch keeps SDL to memcpy, which is faster than its stores that bypass the cache.
            size = self.size[0] + 1, self.size[1]
            self._made[opaque] = pygame.Surface(size, 0 if opaque else pygame.SRCALPHA, 32)
        return self._made[opaque]


class _Slot:
    def __init__(self, look: Look, box: pygame.Rect) -> None:
        self.look, self.box = look, box
        self.painted = look.area
        """The part of the map for which the buffer is up to date."""
        self.state: object = None
        self.changed_at = -2
        self.opaque = False
        self.direct: pygame.Surface | None = None
        """The chunk's own 8-bit Surface, which stands in for the buffer while its colours change every frame."""


class Tray:
    def __init__(self, band: Band, size: tuple[int, int], lamps: Lamps | None, straight: bool) -> None:
        """`straight` is for a target that needs straight alpha, not premultiplied."""
        self.band, self._lamps, self._straight, self._side = band, lamps, straight, band.side
        self._columns, self._rows = (-(-length // band.side) + 2 for length in size)
        self.buffers = Buffers((self._columns * band.side, self._rows * band.side))
        self.slots = self._columns * self._rows
        self.covers = False
        """Whether, as last prepared, it hides all that is behind it."""
        self._slots: dict[Place, _Slot] = {}
        self._shown: list[_Slot] = []
        self._blits: list[tuple[pygame.Surface, int, int, Any, int]] = []
        self._window: object = None
        self._painted: object = None
        self._corner = (0, 0)
        self._wanted = pygame.Rect()
        """The view, and a little way on from it."""
        self._stride, self._planned = band.side // 4, (0, 0)
        self._places: list[Place] = []
        self._ahead: list[Place] = []
        self._queue: list[Place] = []
        self._frame = self._updated_at = self._upgrades = 0

    def prepare(self, left: int, top: int, size: tuple[int, int]) -> None:
        """Bring up to date the chunks under a view with this top left, and at most the size it was made for."""
        band, side, (width, height) = self.band, self._side, size
        self._size = size
        self._frame += 1
        window = (
            left // side,
            top // side,
            (left + width - 1) // side,
            (top + height - 1) // side,
            band.version,
        )
        moment = band.inks.moment, self._lamps is not None and self._lamps.changes.count
        calm = window == self._window
        if not calm or moment != self._painted or not self._wanted.contains(left, top, width, height):
            dx, dy = (
                max(-64, min(_FORESIGHT * step, 64))
                for step in (left - self._corner[0], top - self._corner[1])
            )
            view = pygame.Rect(left, top, width, height)
            self._wanted = view.union(view.move(dx, dy))
            self._update(view, moved=not calm)
            calm &= self._updated_at == self._frame - 1  # If every frame repaints, none is better.
            self._window, self._updated_at = window, self._frame
            self._painted = None if any(slot.direct for slot in self._shown) else moment
        if calm and self._queue:  # One chunk a frame, so that no frame has to bake a whole row.
            if slot := self._slot(self._queue.pop()):
                self._refresh(slot)
        elif calm and (left // self._stride, top // self._stride) != self._planned:
            self._plan(left, top)
        self._corner = left, top

    def _plan(self, left: int, top: int) -> None:
        """Queue the chunks that the camera is heading for."""
        self._planned = left // self._stride, top // self._stride
        dx, dy, reach = left - self._corner[0], top - self._corner[1], self._side // 2
        ahead = pygame.Rect((left, top), self._size).move(
            reach * ((dx > 0) - (dx < 0)), reach * ((dy > 0) - (dy < 0))
        )
        if (places := self.band.places(ahead)) != self._ahead:
            self._ahead, self._queue = (
                places,
                [at for at in set(places).difference(self._places) if not self._holds(at)],
            )

    def blit(self, target: pygame.Surface, left: int, top: int) -> None:
        """Draw what `prepare` made, with the map pixel (`left`, `top`) at the target's corner."""
        for surface, x, y, part, flags in self._blits:
            target.blit(surface, (x - left, y - top), part, flags)

    def _holds(self, place: Place) -> bool:
        slot = self._slots.get((place[0] % self._columns, place[1] % self._rows))
        return slot is not None and (slot.look.area.x // self._side, slot.look.area.y // self._side) == place

    def _slot(self, place: Place) -> _Slot | None:
        if (look := self.band.look(place)) is None:
            return None
        at = place[0] % self._columns, place[1] % self._rows
        if (slot := self._slots.get(at)) is None or slot.look is not look:
            slot = self._slots[at] = _Slot(look, self._inside(look.area))
        return slot

    def _update(self, view: pygame.Rect, moved: bool) -> None:
        if moved:
            self._places = self.band.places(view)
            self._shown = [slot for place in self._places if (slot := self._slot(place))]
            self._queue, self._ahead = [], self._places
        self._upgrades, lamps = _UPGRADES, self._lamps
        self._shining = lamps if lamps is not None and lamps.shine(self.band.inks.lighting) else None
        for slot in self._shown:
            moved |= self._refresh(slot)
        if moved:
            self._list_blits()

    def _refresh(self, slot: _Slot) -> bool:
        """Paint a slot if its chunk has changed. Return whether it must now be blitted in another way."""
        look, restless = slot.look, False
        area = look.area
        if (state := look.state(self._shining)) != slot.state:
            if slot.state:
                # A copy in the screen's format blits twice as fast, but only pays if it is blitted twice.
                restless, slot.changed_at = slot.changed_at == self._frame - 1 and not look.pools, self._frame
                area = area.clip(self._wanted)
                if not look.settled and self._upgrades:
                    self._upgrades -= 1
                    look.flatten()
            slot.state = state
        elif not slot.direct and (slot.painted == area or slot.painted.contains(area.clip(self._wanted))):
            return False
        before, narrow = (slot.opaque, slot.direct), look.narrow()
        slot.opaque, slot.direct, box = True, narrow if restless else None, slot.box
        slot.painted = look.area if narrow is None else area
        if narrow is None:
            pixels, slot.opaque = look.pixels()
            if self._straight and not slot.opaque:
                _straighten(pixels.reshape(-1))
            buffer = pygame.surfarray.pixels2d(self.buffers.surface(slot.opaque)).T
            buffer[box.top : box.bottom, box.left : box.right] = pixels
        elif not restless:
            part = area.move(-look.area.x, -look.area.y)
            self.buffers.surface(True).blit(narrow, (box.x + part.x, box.y + part.y), part)
            if look.pools:
                look.light(self.buffers.surface(True), box.topleft, part)
        return before != (slot.opaque, slot.direct)

    def _inside(self, area: pygame.Rect) -> pygame.Rect:
        """Return where an area of the map lies in the buffers."""
        return pygame.Rect(area.x % self.buffers.size[0], area.y % self.buffers.size[1], area.w, area.h)

    def _list_blits(self) -> None:
        self._blits, areas, covered = [], (list[pygame.Rect](), list[pygame.Rect]()), 0
        for slot in self._shown:
            area = slot.look.area
            covered += slot.opaque and area.w == area.h == self._side
            if slot.direct:
                self._blits.append((slot.direct, area.x, area.y, None, 0))
            else:
                areas[slot.opaque].extend([area] if slot.opaque else slot.look.parts)
        for opaque, parts in zip((False, True), areas, strict=True):
            flags = 0 if opaque or self._straight else pygame.BLEND_PREMULTIPLIED
            for area in _joined(_joined(parts, 0, self.buffers.size[0]), 1, self.buffers.size[1]):
                self._blits.append((self.buffers.surface(opaque), area.x, area.y, self._inside(area), flags))
        self.covers = covered == len(self._places)


def _joined(areas: list[pygame.Rect], axis: int, period: int) -> list[pygame.Rect]:
    """Join rectangles that follow on along an axis, except where the buffer wraps."""
    ends: dict[tuple[int, int, int], pygame.Rect] = {}
    for area in areas:
        start, across, length, breadth = area[axis], area[1 - axis], area[2 + axis], area[3 - axis]
        before = ends.pop((start, across, breadth), None) if start % period else None
        ends[start + length, across, breadth] = area.union(before) if before else area
    return list(ends.values())


def _straighten(pixels: Packed) -> None:
    soft = ((pixels > RGB_BITS) & (pixels < OPAQUE)).nonzero()[0]
    colors = pixels[soft]
    channels = unpack(colors)
    alpha = channels[:, 3:].astype(np.uint32)
    channels[:, :3] = np.minimum((channels[:, :3] * np.uint32(255) + alpha // 2) // alpha, 255)
    pixels[soft] = colors
