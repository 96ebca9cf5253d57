"""A map's solid rectangles as sprites, made as collision checks come near them."""

from collections.abc import Callable, Iterator
from typing import Any

import arcade
from arcade import BasicSprite, SpatialHash, SpriteList, SpriteSolidColor
from arcade.types import Point
from pygame import FRect, Rect

from ..maps.copying import PartOfMap
from ..maps.geometry import pixels_under, squares_over
from ..maps.layers import LayerNames
from ..maps.level import Level
from ..maps.model import Layer
from ..maps.spatial import BoxIndex
from .copying import OnGpu

_EVERYWHERE = Rect(-(1 << 28), -(1 << 28), 1 << 29, 1 << 29)
_SIDE = 256
"""Walls are made in squares of this many pixels."""
_DEBUG_COLOR = 255, 0, 0, 96


class _LazyHash(SpatialHash[SpriteSolidColor]):
    """Has the walls of a place made before it answers about that place."""

    def __init__(self, cover: Callable[[float, float, float, float], None]) -> None:
        super().__init__(cell_size=64)
        self._cover = cover

    def get_sprites_near_sprite(self, sprite: BasicSprite) -> set[SpriteSolidColor]:
        return self.get_sprites_near_rect(arcade.LRBT(sprite.left, sprite.right, sprite.bottom, sprite.top))

    def get_sprites_near_point(self, point: Point) -> set[SpriteSolidColor]:
        return self.get_sprites_near_rect(arcade.LBWH(point[0], point[1], 0, 0))

    def get_sprites_near_rect(self, rect: arcade.Rect) -> set[SpriteSolidColor]:
        self._cover(rect.left, rect.top, rect.width, rect.height)
        return super().get_sprites_near_rect(rect)


class Walls(PartOfMap, OnGpu, SpriteList[SpriteSolidColor]):
    """Whatever needs the whole list, such as `len`, a loop or `draw`, has every wall made first."""

    def __init__(self, level: Level, layers: LayerNames, origin: tuple[int, int]) -> None:
        super().__init__(lazy=True)
        self._level = level
        self._origin = origin
        self._names = layers if layers is None or isinstance(layers, str | int) else tuple(layers)
        self._layers = level.layout.layers.named(self._names)
        self._reset()
        level.layout.layers.solid_edits.add(self._edited)

    def __bool__(self) -> bool:
        """Physics engines ignore a list that is false."""
        return True

    def __len__(self) -> int:
        return len(self._all())

    def __iter__(self) -> Iterator[SpriteSolidColor]:
        return iter(self._all())

    def __getitem__(self, i: int) -> SpriteSolidColor:
        return self._all()[i]

    def draw(self, **options: Any) -> None:
        if self.visible:
            self._all()
            super().draw(**options)

    def draw_hit_boxes(self, *args: Any, **options: Any) -> None:
        self._all()
        super().draw_hit_boxes(*args, **options)

    def _reset(self) -> None:
        self.clear()
        self.spatial_hash = _LazyHash(self._cover)
        self._made: dict[tuple[float, ...], SpriteSolidColor] = {}
        self._index = BoxIndex[tuple[float, ...]]()
        self._covered: set[tuple[int, int]] = set()
        self._complete = False

    def _all(self) -> list[SpriteSolidColor]:
        if not self._complete:
            self._complete = True
            self._make(_EVERYWHERE)
        return self.sprite_list

    def _cover(self, left: float, top: float, width: float, height: float) -> None:
        area = Rect(self._origin[0] + left, self._origin[1] - top, width, height).inflate(4, 4)
        for place in () if self._complete else squares_over(area, _SIDE):
            if place not in self._covered:
                self._covered.add(place)
                self._make(Rect(place[0] * _SIDE, place[1] * _SIDE, _SIDE, _SIDE))

    def _make(self, area: Rect) -> set[tuple[float, ...]]:
        """Add the walls that an area lacks. Return all its boxes."""
        boxes = [tuple(box) for box in self._level.solids(area, self._names)]
        for box in boxes:
            if box not in self._made:
                x, y, width, height = box
                center = x + width / 2 - self._origin[0], self._origin[1] - y - height / 2
                self._made[box] = SpriteSolidColor(width, height, *center, _DEBUG_COLOR)  # type: ignore[arg-type]
                self._index.put(box, pixels_under(FRect(box)))
                self.append(self._made[box])
        return set(boxes)

    def _edited(self, layer: Layer, area: Rect | None) -> None:
        if layer not in self._layers:
            return
        if area is None:
            self._reset()
            return
        solid = self._make(area)
        for box in self._index.over(area):
            if box not in solid and FRect(box).colliderect(area):
                self._index.discard(box)
                self._made.pop(box).remove_from_sprite_lists()
