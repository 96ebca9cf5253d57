"""The map that an Arcade game holds."""

from typing import Any

import arcade
from arcade import BasicSprite, Scene, SpriteList, SpriteSolidColor
from arcade.gl.types import BlendFunction

from ..maps.copying import PartOfMap
from ..maps.layers import LayerNames
from ..maps.level import Level
from ..maps.model import Layer
from .renderer import GpuRenderer
from .sprite_list import CycleSpriteList
from .walls import Walls

_WHITE = 1.0, 1.0, 1.0, 1.0


class CycleMap(PartOfMap):
    """A map from `pc.load_map` in Arcade's world: y runs up, and the map's bottom left is (0, 0).

    It follows whatever is done to `level`: effects, `set_tile`, `show` and lamps. Wherever `layers` is
    taken, it is the name of a layer or a group, or a list of names; None means all.
    """

    def __init__(self, level: Level) -> None:
        if not isinstance(level, Level):
            raise ValueError(f"{level!r} is not a pc.TileMap. Pass what pc.load_map(...) returns.")
        self.level = level
        self._origin = level.rect.bottomleft
        self._renderer: GpuRenderer | None = None

    @property
    def rect(self) -> arcade.Rect:
        """The part of the world that its cells cover."""
        rect = self.level.rect
        return arcade.LBWH(*self.to_world(*rect.bottomleft), *rect.size)

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        """Return where a map pixel, such as `level.position(item)`, is in Arcade's world."""
        return x - self._origin[0], self._origin[1] - y

    def to_map(self, x: float, y: float) -> tuple[float, float]:
        """Return the map pixel at a point of Arcade's world, for `level.light_at` and the like."""
        return x + self._origin[0], self._origin[1] - y

    def draw(self, layers: LayerNames = None) -> None:
        """Draw what the active camera sees. The background colour, if any, goes with the bottom layer."""
        self.draw_layers(self.level.layout.layers.named(layers), _WHITE, None)

    def layer(self, layers: LayerNames = None) -> "MapLayer":
        """Return some layers as one sprite list, for a Scene."""
        return MapLayer(self, self.level.layout.layers.named(layers))

    def scene(self) -> Scene:
        """Return a Scene with a `MapLayer` for each layer, by name. A repeated name gains " 2", " 3"..."""
        scene, taken = Scene(), set(self.level.layer_names)
        for layer in self.level.layout.layers.all:
            name, number = layer.name, 1
            while name in scene or (number > 1 and name in taken):
                number += 1
                name = f"{layer.name} {number}"
            scene.add_sprite_list(name, sprite_list=MapLayer(self, (layer,)))
        return scene

    def walls(self, layers: LayerNames = None) -> SpriteList[SpriteSolidColor]:
        """Return `level.solids` as a sprite list for Arcade's physics engines. It follows the map's edits."""
        return Walls(self.level, layers, self._origin)

    def draw_layers(
        self, layers: tuple[Layer, ...], color: tuple[float, ...], blend: BlendFunction | None
    ) -> None:
        ctx = arcade.get_window().ctx
        if self._renderer is None or self._renderer.ctx is not ctx:
            self._renderer = GpuRenderer(self.level, self._origin, ctx)
        self._renderer.draw(layers, color, blend)


class MapLayer(PartOfMap, CycleSpriteList[BasicSprite]):
    """Layers of a map as a sprite list. It starts empty; sprites that are added are drawn on top of them.

    Its `visible`, `color` and `alpha` apply to both. Get one from `CycleMap.layer` or `CycleMap.scene`.
    """

    def __init__(self, owner: CycleMap, layers: tuple[Layer, ...]) -> None:
        super().__init__(lazy=True)
        self._owner, self._layers = owner, layers

    def draw(self, *, blend_function: BlendFunction | None = None, **options: Any) -> None:
        if self.visible:
            self._owner.draw_layers(self._layers, self.color_normalized, blend_function)
            super().draw(blend_function=blend_function, **options)
