"""The chunk cache that both engines use.

Layers that scroll together are cut into square *chunks*. An engine *bakes* each chunk's draw list into
whatever it draws fastest, as the chunk comes into view. This file decides when that must be done again.
"""

from collections import OrderedDict
from collections.abc import Callable
from itertools import groupby
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from pygame import Rect

from ..palette.changes import Change, ChangeLog
from .geometry import squares_over, unshrunk
from .layers import FIXED, Factor, Shown
from .layout import MapLayout
from .model import NORMAL, Layer
from .placing import DrawList
from .shrinking import Shrinker

Baked = TypeVar("Baked")
Place = tuple[int, int]
"""A chunk's column and row."""

_FADE_IS_OVER = 1200
"""Draws with no change to a layer's opacity, after which it is baked with its neighbours again."""


class ParallaxGroup(NamedTuple):
    """Layers that scroll together, and so can be baked together."""

    layers: tuple[Layer, ...]
    factor: Factor = FIXED
    background: int | None = None
    """The entry of the colour that lies under them, if there is one."""
    fading: bool = False
    """It is one layer whose opacity is changing. It is baked opaque, and the engine fades it."""

    @property
    def opacity(self) -> float:
        """What the engine must apply."""
        return self.layers[0].opacity if self.fading else 1.0

    @property
    def blend_modes(self) -> set[str]:
        """Those of its layers and its background."""
        return {layer.blend_mode for layer in self.layers} | (set() if self.background is None else {NORMAL})

    def by_blend_mode(self) -> list["ParallaxGroup"]:
        """Return it as groups that have one blend mode each."""
        if len(self.blend_modes) <= 1:
            return [self]
        runs = [tuple(run) for _, run in groupby(self.layers, attrgetter("blend_mode"))]
        bottom = runs.pop(0) if runs[0][0].blend_mode == NORMAL else ()
        groups = [ParallaxGroup(run, self.factor) for run in runs]
        has_bottom = bottom or self.background is not None
        return [ParallaxGroup(bottom, self.factor, self.background), *groups] if has_bottom else groups


class ChunkCache(Generic[Baked]):
    """The chunks of one group that were seen last. `side` and all places are in pixels of the baked picture."""

    def __init__(
        self,
        layout: MapLayout,
        group: ParallaxGroup,
        side: int,
        shrink: int,
        bake: Callable[[DrawList, Rect, int | None], Baked | None],
    ) -> None:
        self.group = group
        self.side = side
        self.shrink = shrink
        """How many map pixels make one, each way."""
        self.changes = ChangeLog()
        self.capacity = 0
        """How many chunks to keep. Each view that uses the cache sees that it is enough."""
        self._layout = layout
        self._bake = bake
        self._shrinker = Shrinker(shrink, layout.colors.entries.count) if shrink > 1 else None
        self._chunks: OrderedDict[Place, Baked | None] = OrderedDict()
        self.extent = self._find_extent()
        """A box round all that it can show, or None if that has no end."""

    def places(self, area: Rect) -> list[Place]:
        """Return the chunks that an area reaches, less those that are sure to be empty."""
        area = area if self.extent is None else area.clip(self.extent)
        return squares_over(area, self.side) if area else []

    def area_of(self, place: Place) -> Rect:
        return Rect(place[0] * self.side, place[1] * self.side, self.side, self.side)

    def __contains__(self, place: Place) -> bool:
        return place in self._chunks

    def chunk(self, place: Place) -> Baked | None:
        """Return a chunk, or None if there is nothing in it."""
        if place in self._chunks:
            self._chunks.move_to_end(place)
            return self._chunks[place]
        area = self.area_of(place)
        in_map = unshrunk(area, self.shrink)
        draw_list = self._layout.draw_list(self.group.layers, in_map, opaque=self.group.fading)
        if self._shrinker:
            draw_list = self._shrinker.shrunk(draw_list)
        is_empty = not draw_list.tiles and self.group.background is None
        chunk = self._chunks[place] = None if is_empty else self._bake(draw_list, area, self.group.background)
        while len(self._chunks) > self.capacity:
            self._chunks.popitem(last=False)
        return chunk

    def forget(self, in_map: Rect | None) -> None:
        """Bake some map pixels again when they are next seen. None means all."""
        self.changes.record(Change.EFFECTS)
        if in_map is None:
            self._chunks.clear()
            self.extent = self._find_extent()
            return
        area = self._shrunk(in_map)
        if self.extent is not None:
            self.extent = self.extent.union(area) if self.extent else area
        is_small = area.w * area.h < len(self._chunks) * self.side**2
        for place in squares_over(area, self.side) if is_small else list(self._chunks):
            if self.area_of(place).colliderect(area):
                self._chunks.pop(place, None)

    def _find_extent(self) -> Rect | None:
        extent = None if self.group.background is not None else self._layout.extent(self.group.layers)
        return extent and self._shrunk(extent)

    def _shrunk(self, area: Rect) -> Rect:
        left, top = area.left // self.shrink, area.top // self.shrink
        return Rect(left, top, -(-area.right // self.shrink) - left, -(-area.bottom // self.shrink) - top)


class MapChunks(Generic[Baked]):
    """All the chunks that one engine has baked of a map. They follow the map's edits."""

    def __init__(self, layout: MapLayout, bake: Callable[[DrawList, Rect, int | None], Baked | None]) -> None:
        """`bake` is given a draw list, the area that it fills, and the background's entry if there is one."""
        self._layout = layout
        self._bake = bake
        self._caches: WeakValueDictionary[object, ChunkCache[Baked]] = WeakValueDictionary()
        self._groups: dict[tuple[Shown, bool], list[ParallaxGroup]] = {}
        self._fading: set[Layer] = set()
        self._draws_since_fade = 0
        layout.layers.picture_edits.add(self._edited)
        layout.layers.opacity_edits.add(self._faded)

    def groups(self, shown: Shown, parallax: bool = True) -> list[ParallaxGroup]:
        """Return some layers as the groups to draw, from the bottom up. Call it once for each draw."""
        if self._fading:
            self._draws_since_fade += 1
            if self._draws_since_fade > _FADE_IS_OVER:
                self._fading.clear()
                self._groups.clear()
        if (groups := self._groups.get((shown, parallax))) is None:
            groups = self._groups[shown, parallax] = self._split(shown, parallax)
        return groups

    def cache(self, group: ParallaxGroup, side: int, shrink: int = 1) -> ChunkCache[Baked]:
        """Return a group's chunks. They are kept for as long as something holds the result."""
        if (cache := self._caches.get((group, side, shrink))) is None:
            cache = self._caches[group, side, shrink] = ChunkCache(
                self._layout, group, side, shrink, self._bake
            )
        return cache

    def _split(self, shown: Shown, parallax: bool) -> list[ParallaxGroup]:
        def kind(layer: Layer) -> tuple[Factor, Layer | None]:
            return layer.parallax if parallax else FIXED, layer if layer in self._fading else None

        layers, with_background = shown
        # A blend cannot be faded afterwards. So that layer is baked again, but by itself.
        groups = [
            ParallaxGroup(tuple(run), factor, fading=alone is not None and alone.blend_mode == NORMAL)
            for (factor, alone), run in groupby(layers, kind)
        ]
        background = self._layout.sheets.background if with_background else None
        if background is None:
            return groups
        if not groups or groups[0].fading:
            return [ParallaxGroup((), FIXED, background), *groups]
        return [ParallaxGroup(groups[0].layers, groups[0].factor, background), *groups[1:]]

    def _edited(self, layer: Layer, area: Rect | None) -> None:
        for cache in list(self._caches.values()):
            if layer in cache.group.layers:
                cache.forget(area)

    def _faded(self, layer: Layer, _: Rect | None) -> None:
        self._draws_since_fade = 0
        if layer not in self._fading:
            self._fading.add(layer)
            self._groups.clear()
        for cache in list(self._caches.values()):
            if layer in cache.group.layers and not cache.group.fading:
                cache.forget(None)
