"""Layers of a `CycleMap` as a sprite list, for a Scene."""

import warnings
from collections.abc import Callable, Iterator
from typing import Any

import arcade
import numpy as np
from arcade import BasicSprite, SpatialHash
from arcade.gl.types import BlendFunction
from arcade.types import Point

from ..maps.copying import PartOfMap
from ..maps.model import Layer, ObjectLayer, TileLayer
from .interleaving import NO_BOXES, SortedBoxes
from .place import MapPlace
from .plane import Plane
from .renderer import GpuRenderer, has_blend_modes
from .sprite_list import CycleSpriteList


class _CollisionGuard(SpatialHash[BasicSprite]):
    """Collision checks ask a list's hash first, so this hears of them. It keeps nothing."""

    def __init__(self, candidates: Callable[[], set[BasicSprite]]) -> None:
        super().__init__(cell_size=128)
        self._candidates = candidates

    def add(self, sprite: BasicSprite) -> None:
        pass

    def remove(self, sprite: BasicSprite) -> None:
        pass

    def get_sprites_near_sprite(self, sprite: BasicSprite) -> set[BasicSprite]:
        return self._candidates()

    def get_sprites_near_point(self, point: Point) -> set[BasicSprite]:
        return self._candidates()

    def get_sprites_near_rect(self, rect: arcade.Rect) -> set[BasicSprite]:
        return self._candidates()


def _has_tiles(layer: Layer) -> bool:
    if isinstance(layer, ObjectLayer):
        return any(item.gid for item in layer.objects.values())
    return isinstance(layer, TileLayer) and len(layer.used) > 0


class MapLayer(PartOfMap, CycleSpriteList[BasicSprite]):
    """Layers of a map as a sprite list. Get one from `CycleMap.layer` or `CycleMap.scene`.

    Sprites that are added are drawn on top of the layers or, if it sorts, among their tiles. Its `visible`,
    `color` and `alpha` apply to both. The tiles are not sprites, and asking it for them is an error.
    """

    def __init__(self, renderer: Callable[[], GpuRenderer], layers: tuple[Layer, ...], sort: bool) -> None:
        super().__init__(lazy=True)
        self._renderer = renderer
        self._layers = layers
        self._sorts = sort
        self._with_tiles = [layer.name for layer in layers if _has_tiles(layer)]
        self._boxes = NO_BOXES
        """If it sorts, where its sprites were when it was last drawn."""
        self._has_held_sprites = False
        self._has_warned = False
        self._guard()

    def draw(self, *, blend_function: BlendFunction | None = None, **options: Any) -> None:
        if not self.visible:
            return
        renderer = self._renderer()
        if not self._sorts:
            renderer.draw(self._layers, self.color_normalized, blend_function)
            super().draw(blend_function=blend_function, **options)
            return
        self._sort_by_feet(renderer.place)
        self._get_ready(**options)
        self._draw_sorted(blend_function, None)
        self._note_drawn(blend_function)

    def shines(self) -> bool:
        return super().shines() or (self._sorts and self._renderer().shines())

    def blends(self, blend_function: BlendFunction | None) -> bool:
        return super().blends(blend_function) or (self._sorts and has_blend_modes(self._layers))

    def draw_again(self, plane: Plane, blend_function: BlendFunction | None) -> None:
        """Unless it sorts, the renderer has noted the tiles by itself."""
        if not self._sorts:
            super().draw_again(plane, blend_function)
            return
        self._get_ready_again(plane)
        self._draw_sorted(plane.blend_function(blend_function), plane)

    def _sort_by_feet(self, place: MapPlace) -> None:
        feet = np.array([sprite.bottom for sprite in self.sprite_list], float)
        if (feet[1:] > feet[:-1]).any():
            self.sort(key=dict(zip(self.sprite_list, (-feet).tolist(), strict=True)).__getitem__)
        slots = np.array(self._sprite_index_data[: len(feet)], np.intp)
        x, y, _, angle = np.frombuffer(self._sprite_pos_angle_data, np.float32).reshape(-1, 4)[slots].T
        size = np.abs(np.frombuffer(self._sprite_size_data, np.float32).reshape(-1, 2)[slots].T)
        across, up = np.where(angle, np.hypot(*size), size) / 2
        (left, top), (right, bottom) = place.to_map(x - across, y + up), place.to_map(x + across, y - up)
        depths: Any = place.to_map(0, feet)[1]  # type: ignore[arg-type]
        self._boxes = SortedBoxes(np.sort(depths), np.array([left, top, right, bottom], np.float32))

    def _draw_sorted(self, blend_function: BlendFunction | None, plane: Plane | None) -> None:
        count = len(self.sprite_list)
        boxes = SortedBoxes(self._boxes.depths[:count], self._boxes.edges[:, :count])
        color = self.color_normalized
        for run in self._renderer().draw_sorted(self._layers, color, blend_function, boxes, plane):
            self._draw_run(run, blend_function)

    def __len__(self) -> int:
        return len(self._own_sprites())

    def __iter__(self) -> Iterator[BasicSprite]:
        return iter(self._own_sprites())

    def __getitem__(self, i: int) -> BasicSprite:
        return self._own_sprites()[i]

    def clear(self, *, capacity: int | None = None, deep: bool = True) -> None:
        super().clear(capacity=capacity, deep=deep)
        self._guard()

    def _update_all(self, sprite: BasicSprite) -> None:
        self._has_held_sprites = True
        super()._update_all(sprite)

    def _guard(self) -> None:
        if self._with_tiles:
            self.spatial_hash = _CollisionGuard(self._candidates)

    def _own_sprites(self) -> list[BasicSprite]:
        if self._with_tiles and not self._has_held_sprites:
            raise ValueError(self._advice())
        return self.sprite_list

    def _candidates(self) -> set[BasicSprite]:
        """The game may mean its own sprites, so where it has added some this only warns."""
        sprites = self._own_sprites()
        if not self._has_warned:
            self._has_warned = True
            warnings.warn(f"Only the sprites that you added can collide. {self._advice()}", stacklevel=4)
        return set(sprites)

    def _advice(self) -> str:
        name = self._with_tiles[0]
        return (
            f"The tiles of {name!r} are not sprites, since a CycleMap draws them. For a sprite of each tile, "
            f"load the map with pygame_cycle.arcade.load_tilemap. For solid tiles, use the map's walls({name!r})."
        )
