"""Sprites that stand on a map, under a camera."""

import math
from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NoReturn

import pygame
from pygame.typing import Point

from ..colors import Color, parse_color
from ..errors import point as finite_point
from ..errors import positive
from ..maps.geometry import nearest
from ..maps.layers import FIXED, LayerNames
from ..maps.model import Layer
from .lit_scene import LitScene, Staging
from .tilemap import TileMap
from .viewport import Viewport

_Group = pygame.sprite.LayeredUpdates[Any] if TYPE_CHECKING else pygame.sprite.LayeredUpdates
_MOST_NEWCOMERS = 4096


class GroupsLayer(int):
    """The layer that a group gave to a sprite which had none.

    pygame leaves it on the sprite. By its type, the next map's group knows that it is not the sprite's own.
    """


def _was_given_its_layer(sprite: Any) -> bool:
    """Tell whether a sprite has its layer only because a group or pygame had to give it one."""
    layer = getattr(sprite, "layer", None)
    if isinstance(layer, GroupsLayer):
        return True
    if layer != 0 or hasattr(type(sprite), "_layer"):
        return False
    # pygame gives 0 to every DirtySprite, and to every sprite in a LayeredUpdates.
    return isinstance(sprite, pygame.sprite.DirtySprite) or any(
        isinstance(group, pygame.sprite.LayeredUpdates) and not isinstance(group, MapGroup)
        for group in sprite.groups()
    )


class MapGroup(_Group):  # type: ignore[misc,valid-type]
    """A `LayeredUpdates` group that draws its map too, with a camera, and lights all that it draws.

    Sprites' rects are in map pixels. A sprite's layer number puts it just above that one of
    `level.layer_names`. `layer` is the name or number for sprites that have none; by default they go above
    all. With `y_sort`, sprites of one layer are sorted by `rect.bottom`.

    `sort_with` names layers whose tiles and tile objects are sorted, by their feet, among the sprites that
    have no layer of their own. Those sprites then go at the highest of these layers, unless `layer` is higher.

    A sprite's `image` may be any Surface, an `IndexedImage` or a `Trail`. It may have a `blendmode`, a `depth`
    that replaces `rect.bottom`, and `lit = False` to keep it out of the light.

    With `clamp`, the view stays on the map. `backdrop` shows where the map is empty; None leaves the target
    alone there.
    """

    def __init__(
        self,
        level: TileMap,
        sprites: Iterable[pygame.sprite.Sprite] = (),
        *,
        layer: str | int | None = None,
        follow: pygame.sprite.Sprite | None = None,
        zoom: float = 1,
        y_sort: bool = True,
        clamp: bool = True,
        backdrop: Color | None = "black",
        sort_with: LayerNames = None,
    ) -> None:
        if not isinstance(level, TileMap):
            raise ValueError(f"The first argument must be a map from pc.load_map, not {level!r:.60}.")
        if follow is not None and not hasattr(follow, "rect"):
            raise ValueError(
                f"follow must be a sprite, or None, not {follow!r:.60}. For a point, call center."
            )
        if isinstance(sort_with, Iterable) and not isinstance(sort_with, str):
            sort_with = tuple(sort_with)
        self._sort_with = () if sort_with is None else sort_with
        self._layer = layer
        self._sorted_layers, default_layer = self._layers_on(level)
        self._newcomers: deque[Any] = deque(maxlen=_MOST_NEWCOMERS)
        super().__init__(*sprites, default_layer=default_layer)
        self.level = level
        self.zoom = positive(zoom, "zoom")
        self.y_sort = y_sort
        self.clamp = clamp
        self.follow: Any = follow
        """The sprite that the camera keeps in the middle, or None."""
        self.camera: tuple[float, float] = (0, 0)
        """The map pixel at the top left, as last drawn. Assign it to place the camera yourself."""
        self.view = pygame.Rect()
        """The map pixels that were last drawn, and one to spare."""
        self._backdrop = None if backdrop is None else parse_color(backdrop)
        self._center: tuple[float, float] | None = None
        self._scene = LitScene(level)

    def _layers_on(self, level: TileMap) -> tuple[tuple[Layer, ...], "GroupsLayer"]:
        """Return the layers to sort with, and the layer for sprites that have none."""
        layers = level.layout.layers
        sorted_layers = layers.named(self._sort_with)
        for each in sorted_layers:
            if each.parallax != FIXED:
                raise ValueError(
                    f"The layer {each.name!r} has parallax, so it has no place among the sprites. "
                    "Leave it out of sort_with."
                )
        numbers = [layers.all.index(each) for each in sorted_layers]
        if isinstance(self._layer, str):
            numbers.append(layers.all.index(layers.named(self._layer)[-1]))
        elif self._layer is not None:
            numbers.append(self._layer)
        return sorted_layers, GroupsLayer(max(numbers, default=len(layers.all)))

    def add_internal(self, sprite: Any, layer: int | None = None) -> None:
        if layer is None and _was_given_its_layer(sprite):
            layer = self._default_layer
        super().add_internal(sprite, layer)
        self._newcomers.append(sprite)

    def copy(self) -> "MapGroup":
        twin = MapGroup(
            self.level,
            layer=self._layer,
            follow=self.follow,
            zoom=self.zoom,
            y_sort=self.y_sort,
            clamp=self.clamp,
            backdrop=self._backdrop,
            sort_with=self._sort_with,
        )
        twin.camera = self.camera
        for sprite in self.sprites():
            twin.add(sprite, layer=self.get_layer_of_sprite(sprite))
        return twin

    __copy__ = copy

    def __reduce_ex__(self, protocol: object) -> NoReturn:
        raise TypeError(
            "A MapGroup cannot be deep-copied or pickled. Save its map's path and its sprites' rects."
        )

    def center(self, point: Point) -> None:
        """Put a map pixel in the middle of the view at the next `draw`."""
        self._center = finite_point(point, "The centre")

    def to_map(self, point: Point) -> tuple[float, float]:
        """Return the map pixel under a point of the screen, such as the mouse."""
        x, y = finite_point(point, "The point")
        return self.camera[0] + x / self.zoom, self.camera[1] + y / self.zoom

    def to_screen(self, point: Point) -> tuple[float, float]:
        """Return where a map pixel is on the screen."""
        x, y = finite_point(point, "The point")
        return (x - self.camera[0]) * self.zoom, (y - self.camera[1]) * self.zoom

    def draw(self, surface: pygame.Surface) -> list[pygame.Rect]:
        """Draw the map and the sprites. Return the area drawn, in a list, as other groups do."""
        self.lostsprites.clear()  # pygame lists the rects of removed sprites there until the next draw.
        self._aim(surface.size)
        viewport = Viewport(surface, self.camera, self.zoom)
        if self._scene.level is not self.level:
            self._use_new_level()
        if viewport.clip:
            staging = Staging(
                self._by_layer(), self._sorted_layers, self._default_layer, self.y_sort, self._backdrop
            )
            self._scene.draw(viewport, staging)
            self._scene.meet(self._newcomers)
        self._newcomers.clear()
        return [surface.get_clip()]

    def _use_new_level(self) -> None:
        """The game has assigned another map to `level`."""
        self._sorted_layers, self._default_layer = self._layers_on(self.level)
        for sprite in self.sprites():
            if isinstance(self.get_layer_of_sprite(sprite), GroupsLayer):
                self.change_layer(sprite, self._default_layer)
        self._scene = LitScene(self.level)

    def _by_layer(self) -> dict[int, list[Any]]:
        sprites, layer_of = self.sprites(), self._spritelayers  # They are in order of their layers.
        if sprites and layer_of[sprites[0]] == layer_of[sprites[-1]] == self._default_layer:
            return {self._default_layer: sprites}
        by_layer: dict[int, list[Any]] = {self._default_layer: []} if self._sorted_layers else {}
        for sprite in sprites:
            by_layer.setdefault(layer_of[sprite], []).append(sprite)
        return dict(sorted(by_layer.items()))

    def _aim(self, size: tuple[int, int]) -> None:
        zoom = self.zoom if type(self.zoom) is float and self.zoom > 0 else positive(self.zoom, "zoom")
        width, height = size[0] / zoom, size[1] / zoom
        center, self._center = self._center, None
        if center is None and self.follow is not None:
            # Rounded as the sprite will be, or it would shiver against the camera.
            rect = self.follow.rect
            left, top = finite_point(rect.topleft, "The followed sprite's rect")
            center = nearest(left) + rect.w // 2, nearest(top) + rect.h // 2
        if center is None:
            camera = finite_point(self.camera, "camera")
        else:
            camera = nearest(center[0]) - width // 2, nearest(center[1]) - height // 2
        self.camera = self.level.clamp(camera, (width, height)) if self.clamp else camera
        self.view = pygame.Rect(math.floor(self.camera[0]), math.floor(self.camera[1]), width + 2, height + 2)
