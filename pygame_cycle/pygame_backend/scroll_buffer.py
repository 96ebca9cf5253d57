"""The chunks round one view, painted into a buffer that wraps round at its edges.

A chunk has the same slot for as long as it is in view. So scrolling moves no pixels, and a frame on which no
colour changed is at most four blits.
"""

import pygame

from ..colors import OPAQUE, RGB_BITS, Packed
from ..images.sdl import rows_of
from ..maps.chunks import ChunkCache, Place
from ..palette.changes import Change
from .chunk import Chunk, joined
from .color_cache import ColorCache
from .palette_lamps import ChunkLamps, PaletteLamps
from .pixel_arrays import run_length_encoded, surface_on

_FLATTENED_A_FRAME = 2
"""Chunks to flatten in one frame, of those that only a change of light has made worth it."""
_FORESIGHT = 10
"""Frames of scrolling for which a change of colours is painted in advance."""
_FARTHEST_AHEAD = 64


class Slot:
    """A chunk's place in the buffer, and what has been painted there."""

    def __init__(self, chunk: Chunk, box: pygame.Rect) -> None:
        self.chunk = chunk
        self.box = box
        self.painted: pygame.Rect | None = None
        """The part of the map for which the buffer is up to date. None until it is first painted."""
        self.is_stale = True
        self.state: object = None
        self.changed_on_frame = -2
        self.is_opaque = False
        self.lamps: ChunkLamps | None = None
        self.lamps_are_stale = True
        self.direct: pygame.Surface | None = None
        """The chunk's own 8-bit Surface, which stands in for the buffer while its colours change every frame."""
        self.packed: pygame.Surface | None = None
        """A run-length encoded copy, which stands in for the buffer until the chunk first changes."""


class ScrollBuffer:
    def __init__(
        self, chunks: ChunkCache[Chunk], colors: ColorCache, lamps: PaletteLamps | None, room: tuple[int, int]
    ) -> None:
        """`room` is the size of the largest view that it can show."""
        self.chunks = chunks
        self._room = room
        self.covers = False
        """Whether, as last prepared, it hides all that is behind it."""
        self._colors = colors
        self._lamps = lamps
        self._side = chunks.side
        self._is_fading = chunks.group.fading
        self._columns, self._rows = self._slots_for(room)
        chunks.capacity = max(chunks.capacity, 3 * self._columns * self._rows)
        self._surfaces: dict[bool, pygame.Surface] = {}
        """One for the opaque chunks and one for the rest, each made when needed."""
        self._slots: dict[Place, Slot] = {}
        self._shown: list[Slot] = []
        self._blits: list[tuple[pygame.Surface, int, int, pygame.Rect]] = []
        self._color_changes = colors.changes.reader()
        self._chunk_changes = chunks.changes.reader()
        self._lamp_changes = lamps.changes.reader() if lamps else None
        self._day_changes = (lamps.day if lamps else colors).changes.reader()
        self._lamps_shine = False
        self._has_direct = False
        self._view = pygame.Rect()
        self._extent: pygame.Rect | None = None
        """The chunks' extent when that view was prepared."""
        self._window = pygame.Rect()
        """The whole chunks that the view reaches."""
        self._settled = pygame.Rect()
        """While the view stays inside this, it shows nothing that has not been painted."""
        self._wanted = pygame.Rect()
        """The view, and a little way on from it."""
        self._opaque_area: pygame.Rect | None = None
        self._ahead: list[Place] = []
        self._looked_ahead_from = (0, 0)
        self._frame = 0
        self._repainted_on_frame = 0
        self._may_flatten = 0

    def _slots_for(self, view: tuple[int, int]) -> tuple[int, int]:
        """Return the columns and rows that a view needs. It needs none for what lies outside the map."""
        width, height = view
        if (extent := self.chunks.extent) is not None:
            width, height = min(width, extent.w), min(height, extent.h)
        return -(-width // self._side) + 2, -(-height // self._side) + 2

    def has_room_for(self, view: tuple[int, int]) -> bool:
        if view[0] <= self._view.w and view[1] <= self._view.h and self.chunks.extent is self._extent:
            return True
        columns, rows = self._slots_for(view)
        return columns <= self._columns and rows <= self._rows

    @property
    def size_in_bytes(self) -> int:
        return sum(4 * surface.width * surface.height for surface in self._surfaces.values())

    @property
    def shown_chunks(self) -> list[Chunk]:
        return [slot.chunk for slot in self._shown]

    def prepare(self, view: pygame.Rect) -> None:
        """Bring up to date the chunks under a view."""
        self._frame += 1
        edited = self._chunk_changes.take()
        must_repaint = self._take_changes() or self._has_direct or not self._settled.contains(view)
        has_moved_on = bool(edited) or not self._window.contains(view)
        # Baking ahead costs time, so wait for a frame with nothing to repaint. If all repaint, none is better.
        is_quiet = not has_moved_on and (not must_repaint or self._repainted_on_frame == self._frame - 1)
        if must_repaint or has_moved_on:
            self._repaint(view, has_moved_on or self._window != self._window_round(view))
        if is_quiet and view != self._view:
            self._bake_ahead(view)
        self._view = view
        self._extent = self.chunks.extent
        self.covers = self._opaque_area is not None and self._opaque_area.contains(view)

    def paint_around(self, view: pygame.Rect) -> None:
        """Bake and paint as much round a view as there is room for."""
        area = pygame.Rect((0, 0), self._room)
        area.center = view.center
        self.prepare(area.clamp(self.chunks.extent) if self.chunks.extent else area)

    def blit(self, target: pygame.Surface, left: int, top: int, opacity: int = 255) -> None:
        """Draw what `prepare` made, with the map pixel (`left`, `top`) at the target's corner."""
        if self._is_fading:
            for surface in self._surfaces.values():
                surface.set_alpha(opacity)
        target.blits([(surface, (x - left, y - top), part) for surface, x, y, part in self._blits], False)

    def _take_changes(self) -> bool:
        """Mark the slots that a change of light or of lamps has made stale. Return whether anything changed."""
        change = self._color_changes.take()
        by_day = self._day_changes.take()
        if self._lamps_shine:  # A black night hides changes that the lamps show.
            change = max(change, by_day)
        if change >= Change.LIGHT:
            for slot in self._slots.values():
                slot.is_stale = True
                slot.lamps_are_stale = True  # Their colours depend on the night's.
        if self._lamps is None or self._lamp_changes is None:
            return bool(change)
        lamps_moved = self._lamp_changes.take() and self._lamps.shine
        if lamps_moved or self._lamps.shine != self._lamps_shine:
            self._lamps_shine = self._lamps.shine
            for slot in self._slots.values():
                slot.lamps_are_stale = True
            return True
        return bool(change)

    def _window_round(self, view: pygame.Rect) -> pygame.Rect:
        side = self._side
        left, top = view.left // side * side, view.top // side * side
        return pygame.Rect(
            left, top, -(-view.right // side) * side - left, -(-view.bottom // side) * side - top
        )

    def _repaint(self, view: pygame.Rect, has_moved_on: bool) -> None:
        ahead = [
            max(-_FARTHEST_AHEAD, min(_FORESIGHT * (now - before), _FARTHEST_AHEAD))
            for now, before in zip(view.topleft, self._view.topleft, strict=True)
        ]
        self._wanted = view.union(view.move(ahead))
        if has_moved_on:
            self._window = self._window_round(view)
            self._shown = [slot for place in self.chunks.places(view) if (slot := self._slot(place))]
            self._ahead = []
        self._may_flatten = _FLATTENED_A_FRAME
        blits_differ = [self._refresh(slot) for slot in self._shown]
        if has_moved_on or any(blits_differ):
            self._list_blits()
        is_whole = all(slot.painted == slot.chunk.area for slot in self._shown)
        self._settled = self._window if is_whole else self._wanted
        self._repainted_on_frame = self._frame

    def _bake_ahead(self, view: pygame.Rect) -> None:
        """Make one of the chunks that the camera is heading for, so that no frame has to make a whole row."""
        if self._ahead:
            if slot := self._slot(self._ahead.pop()):
                self._refresh(slot)
            return
        stride = self._side // 8
        if (place := (view.x // stride, view.y // stride)) != self._looked_ahead_from:
            self._looked_ahead_from = place
            reach = self._side // 2
            dx, dy = view.x - self._view.x, view.y - self._view.y
            coming = view.move(reach * ((dx > 0) - (dx < 0)), reach * ((dy > 0) - (dy < 0)))
            if not self._window.contains(coming):
                self._ahead = [place for place in self.chunks.places(coming) if self._is_new(place)]

    def _is_new(self, place: Place) -> bool:
        if self._window.collidepoint(place[0] * self._side, place[1] * self._side):
            return False
        slot = self._slots.get((place[0] % self._columns, place[1] % self._rows))
        return slot is None or not self.chunks.area_of(place).contains(slot.chunk.area)

    def _slot(self, place: Place) -> Slot | None:
        if (chunk := self.chunks.chunk(place)) is None:
            return None
        at = place[0] % self._columns, place[1] % self._rows
        if (slot := self._slots.get(at)) is None or slot.chunk is not chunk:
            slot = self._slots[at] = Slot(chunk, self._in_buffer(chunk.area))
        return slot

    def _refresh(self, slot: Slot) -> bool:
        """Paint a slot if its chunk has changed. Return whether it must now be blitted in another way."""
        chunk = slot.chunk
        if slot.lamps_are_stale:
            self._find_lamps(slot)
        # A view that zooms out must make all its chunks in one frame, so it flattens them later.
        if slot.painted is None and chunk.may_flatten and chunk.baked.is_lively and self.chunks.shrink == 1:
            chunk.flatten()
        colors = self._lamps.day if self._lamps and slot.lamps else self._colors
        state = chunk.state(colors)
        has_changed = slot.is_stale or state != slot.state
        wanted = chunk.area.clip(self._wanted)
        is_painted = slot.painted is not None and (
            slot.painted == chunk.area or slot.painted.contains(wanted)
        )
        if is_painted and not has_changed and not slot.direct:
            return False
        changes_every_frame = False
        part = chunk.area
        if has_changed and slot.painted is not None:
            changes_every_frame = slot.changed_on_frame == self._frame - 1
            slot.changed_on_frame = self._frame
            part = wanted
            if chunk.may_flatten and self._may_flatten:
                self._may_flatten -= 1
                chunk.flatten()
                state = chunk.state(colors)
        slot.is_stale = False
        slot.state = state
        before = slot.is_opaque, slot.direct, slot.packed
        self._paint(slot, part, changes_every_frame)
        return before != (slot.is_opaque, slot.direct, slot.packed)

    def _find_lamps(self, slot: Slot) -> None:
        slot.lamps_are_stale = False
        pools = self._lamps.over(slot.chunk.area, self.chunks.shrink) if self._lamps else []
        if pools != (slot.lamps.pools if slot.lamps else []):
            slot.lamps = ChunkLamps(pools, slot.chunk.area) if pools else None
            slot.is_stale = True

    def _paint(self, slot: Slot, part: pygame.Rect, changes_every_frame: bool) -> None:
        """Paint at least a part of a slot's chunk."""
        chunk, box = slot.chunk, slot.box
        eight_bit = chunk.eight_bit(self._colors)
        # A copy in the screen's format blits twice as fast, but only pays if it is blitted twice.
        slot.direct = eight_bit if changes_every_frame and not (slot.lamps or self._is_fading) else None
        is_first_time = slot.painted is None
        slot.is_opaque = True
        slot.packed = None
        slot.painted = part
        if slot.direct:
            return
        inside = part.move(-chunk.area.x, -chunk.area.y)
        if eight_bit:
            self._surface(True).blit(eight_bit, inside.move(box.topleft), inside)
            if slot.lamps and self._lamps:
                slot.lamps.light(chunk, self._lamps, self._surface(True), box.topleft, inside)
            return
        if not (is_first_time or slot.lamps) and (painted := chunk.painted_part(self._colors, inside)):
            pixels, slot.is_opaque = painted
            self._put(pixels, inside.move(box.topleft), slot.is_opaque)
            return
        pixels, slot.is_opaque = chunk.painted(self._colors)
        if slot.lamps and self._lamps:
            alpha = pixels | RGB_BITS
            pixels |= OPAQUE
            slot.lamps.light(chunk, self._lamps, surface_on(pixels), (0, 0), pygame.Rect((0, 0), box.size))
            pixels &= alpha
        is_cut_out = not (slot.is_opaque or chunk.baked.is_soft or self._is_fading)
        if is_cut_out and is_first_time and not chunk.baked.is_lively:
            slot.packed = run_length_encoded(pixels)
        else:
            self._put(pixels, box, slot.is_opaque)
        slot.painted = chunk.area

    def _put(self, pixels: Packed, box: pygame.Rect, is_opaque: bool) -> None:
        rows_of(self._surface(is_opaque))[box.top : box.bottom, box.left : box.right] = pixels

    def _surface(self, is_opaque: bool) -> pygame.Surface:
        if is_opaque not in self._surfaces:
            # The odd pitch keeps SDL to memcpy, which is faster than its stores that bypass the cache.
            size = self._columns * self._side + 1, self._rows * self._side
            # Only a Surface with alpha fades properly onto a target that has alpha.
            flags = 0 if is_opaque and not self._is_fading else pygame.SRCALPHA
            self._surfaces[is_opaque] = pygame.Surface(size, flags, 32)
        return self._surfaces[is_opaque]

    def _in_buffer(self, area: pygame.Rect) -> pygame.Rect:
        """Return where an area of the map lies in the buffer."""
        return pygame.Rect(
            area.x % (self._columns * self._side), area.y % (self._rows * self._side), *area.size
        )

    def _list_blits(self) -> None:
        self._has_direct = any(slot.direct for slot in self._shown)
        self._blits = []
        buffered = []
        for slot in self._shown:
            if own := slot.direct or slot.packed:
                self._blits.append((own, *slot.chunk.area.topleft, own.get_rect()))
            else:
                buffered.append(slot)
        solid = [slot.chunk.area for slot in buffered if slot.is_opaque]
        see_through = [slot.chunk.area for slot in buffered if not slot.is_opaque]
        for is_opaque, areas in ((True, solid), (False, see_through)):
            rows = joined(areas, 0, self._columns * self._side)
            for area in joined(rows, 1, self._rows * self._side):
                self._blits.append((self._surface(is_opaque), area.x, area.y, self._in_buffer(area)))
        opaque = [slot.chunk.area for slot in self._shown if slot.is_opaque]
        box = opaque[0].unionall(opaque) if opaque else pygame.Rect()
        has_no_gap = box and sum(area.w * area.h for area in opaque) == box.w * box.h
        self._opaque_area = box if has_no_gap else None
