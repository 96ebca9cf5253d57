"""Sprites that stand on a map, under a camera."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import pygame
from pygame.typing import Point

from ..colors import Color, parse_color
from ..errors import positive
from ..images.image import IndexedImage
from ..maps.geometry import nearest
from .tilemap import TileMap

_Group = pygame.sprite.LayeredUpdates[Any] if TYPE_CHECKING else pygame.sprite.LayeredUpdates


class MapGroup(_Group):  # type: ignore[misc,valid-type]
    """A `LayeredUpdates` group that draws its map too, with a camera. Sprites' rects are in map pixels.

    A sprite's layer number puts it just above that one of `level.layer_names`. `layer` is the name or
    number for sprites that have none; by default they go above all. With `y_sort`, sprites of one layer
    are sorted by `rect.bottom`. A sprite's `image` may be a Surface or an `IndexedImage`, and it may have
    a `blendmode`. With `clamp`, the view stays on the map. `backdrop` shows where the map is empty; None
    leaves the target alone there.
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
    ) -> None:
        if not isinstance(level, TileMap):
            raise ValueError(f"The first argument must be a map from pc.load_map, not {level!r:.60}.")
        layers = level.layout.layers
        number = layers.all.index(layers.named(layer)[-1]) if isinstance(layer, str) else layer
        super().__init__(*sprites, default_layer=len(layers.all) if number is None else number)
        self.level, self.zoom, self.y_sort, self.clamp = level, positive(zoom, "zoom"), y_sort, clamp
        self._backdrop = None if backdrop is None else parse_color(backdrop)
        self.follow: Any = follow
        """The sprite that the camera keeps in the middle, or None."""
        self.camera: tuple[float, float] = (0, 0)
        """The map pixel at the top left, as last drawn. Assign it to place the camera yourself."""
        self.view = pygame.Rect()
        """The map pixels that were last drawn, and one to spare."""
        self._center: tuple[float, float] | None = None

    def copy(self) -> "MapGroup":
        options: Any = {name: getattr(self, name) for name in ("follow", "zoom", "y_sort", "clamp")}
        twin = MapGroup(self.level, layer=self._default_layer, backdrop=self._backdrop, **options)
        twin.camera = self.camera
        for sprite in self.sprites():
            twin.add(sprite, layer=self.get_layer_of_sprite(sprite))
        return twin

    def center(self, point: Point) -> None:
        """Put a map pixel in the middle of the view at the next `draw`."""
        self._center = point[0], point[1]

    def to_map(self, point: Point) -> tuple[float, float]:
        """Return the map pixel under a point of the screen, such as the mouse."""
        return self.camera[0] + point[0] / self.zoom, self.camera[1] + point[1] / self.zoom

    def to_screen(self, point: Point) -> tuple[float, float]:
        """Return where a map pixel is on the screen."""
        return (point[0] - self.camera[0]) * self.zoom, (point[1] - self.camera[1]) * self.zoom

    def draw(self, surface: pygame.Surface) -> list[pygame.Rect]:
        """Draw the map and the sprites. Return the area drawn, in a list, as other groups do."""
        self._aim(surface.size)
        layers, depths = self.level.layout.layers, dict[int, list[Any]]()
        for sprite in self.sprites():  # in order of their layers
            depth = depths.setdefault(min(max(self.get_layer_of_sprite(sprite) + 1, 0), len(layers.all)), [])
            if sprite.image and self.view.colliderect(sprite.rect.topleft, sprite.image.size):
                depth.append(sprite)
        cuts = [0, *depths, *([] if len(layers.all) in depths else [len(layers.all)])]
        groups = [layers.shown(layers.all[start:end]) for start, end in pairwise(cuts)]
        if 0 in depths:  # Sprites under the bottom layer still stand on the background colour.
            groups[:2] = [((), True), *((shown, False) for shown, _ in groups[1:2])]
        waiting = [*depths.values(), []]

        def between(number: int, canvas: pygame.Surface, camera: tuple[float, float]) -> None:
            self._blit(waiting[number], canvas, nearest(camera[0]), nearest(camera[1]))

        self.level.renderer.draw(surface, self.camera, self.zoom, groups, between, self._backdrop)
        return [surface.get_clip()]

    def _aim(self, size: tuple[int, int]) -> None:
        zoom = positive(self.zoom, "zoom")
        width, height = size[0] / zoom, size[1] / zoom
        center, self._center = self._center, None
        if center is None and self.follow is not None:
            # Rounded as the sprite will be, or it would shiver against the camera.
            rect = self.follow.rect
            center = nearest(rect.x) + rect.w // 2, nearest(rect.y) + rect.h // 2
        x, y = (nearest(center[0]) - width // 2, nearest(center[1]) - height // 2) if center else self.camera
        self.camera = self.level.clamp((x, y), (width, height)) if self.clamp else (x, y)
        self.view = pygame.Rect(math.floor(self.camera[0]), math.floor(self.camera[1]), width + 2, height + 2)

    def _blit(self, sprites: list[Any], canvas: pygame.Surface, left: int, top: int) -> None:
        if self.y_sort:
            sprites.sort(key=lambda sprite: (self.get_layer_of_sprite(sprite), sprite.rect.bottom))
        blits: Any = [
            (
                sprite.image.surface if isinstance(sprite.image, IndexedImage) else sprite.image,
                (nearest(sprite.rect.x) - left, nearest(sprite.rect.y) - top),
                None,
                getattr(sprite, "blendmode", 0),
            )
            for sprite in sprites
        ]
        canvas.blits(blits, False)
