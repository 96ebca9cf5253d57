"""A map's collision outlines as sprites, made as collision checks come near them."""

import re
import warnings
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

import arcade
from arcade import BasicSprite, SpatialHash, SpriteList, SpriteSolidColor
from arcade.hitbox import RotatableHitBox
from arcade.types import Point
from pygame import FRect, Rect

from ..maps.copying import PartOfMap
from ..maps.geometry import box_round, pixels_under, squares_over
from ..maps.layers import LayerNames
from ..maps.level import Level
from ..maps.model import Layer, Properties
from ..maps.spatial import BoxIndex
from .convex import Piece, convex_pieces
from .copying import OnGpu
from .place import MapPlace

_EVERYWHERE = Rect(-(1 << 28), -(1 << 28), 1 << 29, 1 << 29)
_SIDE = 256
"""Walls are made in squares of this many pixels."""
_DEBUG_COLOR = 255, 0, 0, 96
_WALL_NAMES = re.compile("(platform|wall|collision|obstacle|solid)s?", re.IGNORECASE)
"""Arcade games take the whole of a layer with such a name as their walls, and so their maps mark nothing."""
_Key = tuple[Piece, str]
"""An outline's points and properties."""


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


def _nothing_solid(layers: tuple[Layer, ...], were_named: bool) -> str:
    names = ", ".join(repr(layer.name) for layer in layers)
    if were_named:
        return f"There are no walls in {names}: it has no tile or shape, or all have solid = false."
    return (
        "There are no walls: nothing on this map has a collision shape or the property solid. "
        f"Give walls() the names of the layers that are walls, out of {names}."
    )


class Walls(PartOfMap, OnGpu, SpriteList[SpriteSolidColor]):
    """Whatever needs the whole list, such as `len`, a loop or `draw`, has every wall made first."""

    def __init__(self, level: Level, layers: LayerNames, place: MapPlace) -> None:
        super().__init__(lazy=True)
        self._place = place
        self._layers = level.layout.layers.named(layers)
        self._solids = {
            layer: level.editor.solids(
                by_default=layers is not None or bool(_WALL_NAMES.fullmatch(layer.name))
            )
            for layer in self._layers
        }
        if not any(solids.any_in(layer) for layer, solids in self._solids.items()):
            warnings.warn(_nothing_solid(self._layers, layers is not None), stacklevel=3)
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
        self._made: dict[_Key, list[SpriteSolidColor]] = {}
        self._index = BoxIndex[_Key]()
        self._covered: set[tuple[int, int]] = set()
        self._complete = False

    def _all(self) -> list[SpriteSolidColor]:
        if not self._complete:
            self._complete = True
            self._make(_EVERYWHERE)
        return self.sprite_list

    def _cover(self, left: float, top: float, width: float, height: float) -> None:
        scaling = self._place.scaling
        area = Rect(self._place.to_map(left, top), (width / scaling, height / scaling)).inflate(4, 4)
        for place in () if self._complete else squares_over(area, _SIDE):
            if place not in self._covered:
                self._covered.add(place)
                self._make(Rect(place[0] * _SIDE, place[1] * _SIDE, _SIDE, _SIDE))

    def _make(self, area: Rect) -> set[_Key]:
        """Add the walls that an area lacks. Return the keys of all its outlines."""
        keys = set()
        outlines = (solids.outlines(FRect(area), [layer]) for layer, solids in self._solids.items())
        for outline in chain.from_iterable(outlines):
            key = tuple(outline), repr(outline.properties)
            keys.add(key)
            if key not in self._made:
                pieces = convex_pieces(outline, outline.shape == "polyline")
                self._made[key] = [self._wall(piece, outline.properties) for piece in pieces]
                self._index.put(key, pixels_under(FRect(box_round(outline)).inflate(1, 1)))
                self.extend(self._made[key])
        return keys

    def _wall(self, piece: Piece, properties: Properties) -> SpriteSolidColor:
        points = [self._place.to_world(x, y) for x, y in piece]
        left, bottom, width, height = box_round(points)
        x, y = left + width / 2, bottom + height / 2
        wall = SpriteSolidColor(width, height, x, y, _DEBUG_COLOR)  # type: ignore[arg-type]
        wall.hit_box = RotatableHitBox([(across - x, up - y) for across, up in points], position=(x, y))
        wall.properties.update(properties)
        return wall

    def _edited(self, layer: Layer, area: Rect | None) -> None:
        if layer not in self._layers:
            return
        if area is None:
            self._reset()
            return
        solid = self._make(area.inflate(4, 4))  # The index reaches a little past each outline.
        for key in self._index.over(area):
            if key not in solid and FRect(box_round(key[0])).inflate(1, 1).colliderect(area):
                self._index.discard(key)
                for wall in self._made.pop(key):
                    wall.remove_from_sprite_lists()
