"""Finds the scroll buffer for each draw. Each half of a split screen has its own, and so has a minimap."""

from weakref import ref

import pygame

from ..maps.chunks import MapChunks, ParallaxGroup
from ..maps.layers import FIXED
from .blend_buffer import BlendBuffer
from .chunk import LARGEST_SIDE, Chunk
from .color_cache import ColorCache
from .palette_lamps import PaletteLamps
from .scroll_buffer import ScrollBuffer
from .viewport import Viewport

_FORGOTTEN = 720
"""Draws of other views, after which a buffer is dropped."""
_MOST_BYTES = 64_000_000
_RECENT = 32
"""A buffer that was used within this many draws is kept, however many bytes there are."""
_SMALL_VIEW = 200_000
"""A view of fewer pixels has smaller chunks, so that less is baked that it does not show."""
_LARGEST_CHUNK_IN_MAP = 4096


class View:
    """A place on a target where some layers keep being drawn."""

    def __init__(self, buffer: ScrollBuffer, target: pygame.Surface) -> None:
        self.buffer = buffer
        self.target = ref(target)
        self.on_target = pygame.Rect()
        self.origin = (0, 0)
        """The pixel of the map's picture that was at the target's top left."""
        self.last_draw = 0

    def is_at(self, on_target: pygame.Rect, origin: tuple[int, int], shrink: int) -> bool:
        """Tell whether a draw carries this view on: it fills much the same place, or has the same camera."""
        shared = on_target.clip(self.on_target)
        both = on_target.union(self.on_target)
        if 2 * shared.w * shared.h > both.w * both.h:
            return True
        has_same_camera = abs(origin[0] - self.origin[0]) + abs(origin[1] - self.origin[1]) <= 64
        return has_same_camera and shrink == self.buffer.chunks.shrink


class BufferPool:
    def __init__(self, chunks: MapChunks[Chunk], map_size: tuple[int, int]) -> None:
        self._chunks = chunks
        self._map_size = map_size
        self._views: dict[tuple[ParallaxGroup, ColorCache], list[View]] = {}
        self._blends: dict[tuple[ParallaxGroup, ColorCache, int], BlendBuffer] = {}
        self._draws = 0

    def blend_buffer(
        self, group: ParallaxGroup, colors: ColorCache, lamps: PaletteLamps | None, viewport: Viewport
    ) -> BlendBuffer:
        """Views can share one of these, since it keeps nothing that depends on where a view is."""
        key = group, colors, viewport.shrink
        if key not in self._blends:
            if len(self._blends) == _RECENT:
                del self._blends[next(iter(self._blends))]
            chunks = self._chunks.cache(
                group, self._side(viewport.clip.size, viewport.shrink), viewport.shrink
            )
            self._blends[key] = BlendBuffer(chunks, colors, lamps)
        return self._blends[key]

    def buffer(
        self,
        group: ParallaxGroup,
        colors: ColorCache,
        lamps: PaletteLamps | None,
        viewport: Viewport,
        least_room: tuple[int, int] = (0, 0),
    ) -> ScrollBuffer:
        self._draws += 1
        if self._draws % _FORGOTTEN == 0:
            self._drop_unused()
        target = viewport.target.get_abs_parent()
        left, top = viewport.target.get_abs_offset()
        on_target = viewport.target.get_clip().move(left, top)
        origin = viewport.area.x - left, viewport.area.y - top
        views = self._views.setdefault((group, colors), [])
        for view in views:
            if view.target() is target and view.on_target == on_target:
                break
        else:
            view = self._nearest(views, target, on_target, origin, viewport.shrink)  # type: ignore[assignment]
        size = viewport.clip.size
        if view is None or view.buffer.chunks.shrink != viewport.shrink or not view.buffer.has_room_for(size):
            room = size if view is None else _room_to_grow(view.buffer, viewport)
            # A buffer that has only been outgrown hands on its chunks.
            chunks = self._chunks.cache(group, self._side(room, viewport.shrink), viewport.shrink)
            room = max(room[0], least_room[0]), max(room[1], least_room[1])
            if view is not None:
                views.remove(view)
            self._drop_unused()
            view = View(ScrollBuffer(chunks, colors, lamps if group.factor == FIXED else None, room), target)
            self._views.setdefault((group, colors), []).append(view)
        view.on_target = on_target
        view.origin = origin
        view.last_draw = self._draws
        return view.buffer

    def _nearest(
        self,
        views: list[View],
        target: pygame.Surface,
        on_target: pygame.Rect,
        origin: tuple[int, int],
        shrink: int,
    ) -> View | None:
        own = (view for view in views if view.target() is target and view.is_at(on_target, origin, shrink))
        # Some games make a new target for every frame.
        orphans = (view for view in views if view.target() is None)
        view = next(own, None) or next(orphans, None)
        if view is not None:
            view.target = ref(target)
        return view

    def _side(self, room: tuple[int, int], shrink: int) -> int:
        side = LARGEST_SIDE if room[0] * room[1] > _SMALL_VIEW or shrink > 1 else LARGEST_SIDE // 2
        if (
            max(self._map_size) > _LARGEST_CHUNK_IN_MAP
        ):  # Otherwise one draw list could hold millions of tiles.
            side = max(min(side, _LARGEST_CHUNK_IN_MAP // shrink), 32)
        return side

    def _drop_unused(self) -> None:
        views = [(key, view) for key, views in self._views.items() for view in views]
        views.sort(key=lambda pair: -pair[1].last_draw)
        self._views = {}
        total = 0
        for key, view in views:
            total += view.buffer.size_in_bytes
            idle = self._draws - view.last_draw
            if idle < _RECENT or (idle < _FORGOTTEN and total <= _MOST_BYTES and view.target() is not None):
                self._views.setdefault(key, []).append(view)


def _room_to_grow(old: ScrollBuffer, viewport: Viewport) -> tuple[int, int]:
    """A view that has outgrown its buffer is zooming or being wiped open, and is likely to go on."""
    width, height = viewport.clip.size
    if old.chunks.shrink != viewport.shrink:
        return width, height
    if viewport.scale != 1:
        return width * 9 // 8, height * 9 // 8
    most = viewport.target.get_abs_parent().size
    return min(2 * width, most[0]), min(2 * height, most[1])
