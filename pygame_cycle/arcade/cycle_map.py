"""A map that is drawn in chunks, for worlds that are too large for a sprite a tile."""

from typing import TYPE_CHECKING

import arcade
from arcade import Scene, SpriteList, SpriteSolidColor

from ..errors import positive
from ..maps.copying import PartOfMap
from ..maps.layers import FIXED, LayerNames
from ..maps.level import Level
from ..maps.model import Layer
from .map_layer import MapLayer
from .place import MapPlace
from .renderer import WHITE, GpuRenderer
from .walls import Walls


def _no_sprites(name: str) -> AttributeError:
    return AttributeError(
        f"A CycleMap has no {name}, since it draws its layers itself. For a Scene, call its scene(); its "
        "objects are in level.tmx. For a sprite of each tile, use pygame_cycle.arcade.load_tilemap."
    )


class CycleMap(PartOfMap):
    """A map from `pc.load_map` in Arcade's world: y runs up, and the map's bottom left is (0, 0).

    A map pixel is `scaling` units wide. It follows whatever is done to `level`: effects, `set_tile`, `show`
    and lamps. Wherever `layers` is taken, it is the name of a layer or a group, or a list of names; None
    means all.
    """

    def __init__(self, level: Level, scaling: float = 1) -> None:
        if not isinstance(level, Level):
            raise ValueError(f"{level!r} is not a pc.TileMap. Pass what pc.load_map(...) returns.")
        self.level = level
        self._place = MapPlace(level.rect.bottomleft, positive(scaling, "scaling"))
        self._place.give_to(level)
        self._renderer: GpuRenderer | None = None

    if not TYPE_CHECKING:  # so that a type checker still finds misspelt names

        def __getattr__(self, name):
            if name in ("sprite_lists", "object_lists"):
                raise _no_sprites(name)
            return super().__getattribute__(name)

    @property
    def scaling(self) -> float:
        """Units of the world to one map pixel."""
        return self._place.scaling

    @property
    def rect(self) -> arcade.Rect:
        """The part of the world that its cells cover."""
        rect = self.level.rect
        return arcade.LBWH(*self.to_world(*rect.bottomleft), rect.w * self.scaling, rect.h * self.scaling)

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        """Return where a map pixel, such as `level.position(item)`, is in Arcade's world."""
        return self._place.to_world(x, y)

    def to_map(self, x: float, y: float) -> tuple[float, float]:
        """Return the map pixel at a point of Arcade's world, for `level.light_at` and the like."""
        return self._place.to_map(x, y)

    def draw(self, layers: LayerNames = None) -> None:
        """Draw what the active camera sees. The background colour, if any, goes with the bottom layer."""
        self._window_renderer().draw(self.level.layout.layers.named(layers), WHITE, None)

    def layer(self, layers: LayerNames = None, *, sort: bool = False) -> MapLayer:
        """Return some layers as one sprite list, for a Scene.

        With `sort`, their tiles and tile objects are sorted, by their feet, among the sprites that you add.
        """
        chosen = self._sortable(layers) if sort else self.level.layout.layers.named(layers)
        return MapLayer(self._window_renderer, chosen, sort)

    def scene(self, sort_with: LayerNames = None) -> Scene:
        """Return a Scene with a `MapLayer` for each layer, by name. A repeated name gains " 2", " 3"...

        The layers in `sort_with` become one that sorts, with the name and the place of the highest.
        """
        scene, taken = Scene(), set(self.level.layer_names)
        sorted_layers = () if sort_with is None else self._sortable(sort_with)
        for layer in self.level.layout.layers.all:
            if layer in sorted_layers[:-1]:
                continue
            name, number = layer.name, 1
            while name in scene or (number > 1 and name in taken):
                number += 1
                name = f"{layer.name} {number}"
            sort = layer in sorted_layers
            sprites = MapLayer(self._window_renderer, sorted_layers if sort else (layer,), sort)
            scene.add_sprite_list(name, sprite_list=sprites)
        return scene

    def walls(self, layers: LayerNames = None) -> SpriteList[SpriteSolidColor]:
        """Return a sprite list for Arcade's physics engines. It follows the map's edits.

        Every tile and shape in `layers` is a wall, unless it has `solid = false`. With no `layers`, the walls
        are `level.shapes`: what has a collision shape or is marked `solid`. So is the whole of a layer named
        Platforms, Walls, Collisions, Obstacles or Solids. It warns if there are none.
        Each wall has its outline as its hit box, and the `properties` of its tile or object.
        """
        return Walls(self.level, layers, self._place)

    def _sortable(self, names: LayerNames) -> tuple[Layer, ...]:
        layers = self.level.layout.layers.named(names)
        for layer in layers:
            if layer.parallax != FIXED:
                raise ValueError(
                    f"The layer {layer.name!r} has parallax, so it has no place among the sprites. Leave it out."
                )
        return layers

    def _window_renderer(self) -> GpuRenderer:
        ctx = arcade.get_window().ctx
        if self._renderer is None or self._renderer.ctx is not ctx:
            self._renderer = GpuRenderer(self.level, self._place, ctx)
        return self._renderer
