"""Sprites that stand on a map, under a camera."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import pygame
from pygame.typing import Point

from ..errors import positive
from ..images.image import IndexedImage
from .geometry import nearest
from .tilemap import TileMap

_Group = pygame.sprite.Group[Any] if TYPE_CHECKING else pygame.sprite.Group


class MapGroup(_Group):  # type: ignore[misc,valid-type]
    """A sprite group that draws its map too, with a camera. Sprites' rects are in map pixels.

    Sprites go just above the layer or group named `layer`, by default above all. They are sorted by their
    own `layer` number, if any, and then, with `y_sort`, by `rect.bottom`. A sprite's `image` may be a
    Surface or an `IndexedImage`. With `clamp`, the view stays on the map.
    """

    def __init__(
        self,
        level: TileMap,
        sprites: Iterable[pygame.sprite.Sprite] = (),
        *,
        layer: str | None = None,
        follow: pygame.sprite.Sprite | None = None,
        zoom: float = 1,
        y_sort: bool = True,
        clamp: bool = True,
    ) -> None:
        super().__init__(sprites)
        self.level, self.zoom, self.y_sort, self.clamp = level, positive(zoom, "zoom"), y_sort, clamp
        self.follow: Any = follow
        """The sprite that the camera keeps in the middle, or None."""
        self.camera: tuple[float, float] = (0, 0)
        """The map pixel at the top left, as last drawn. Assign it to place the camera yourself."""
        self._center: tuple[float, float] | None = None
        layers = level.scene.layers.all
        cut = len(layers) if layer is None else layers.index(level.scene.layers.named(layer)[-1]) + 1
        self._groups = [layers[:cut], *([layers[cut:]] if layers[cut:] else [])]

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
        zoom = positive(self.zoom, "zoom")
        view = surface.width / zoom, surface.height / zoom
        center, self._center = self._center or (self.follow.rect.center if self.follow else None), None
        x, y = (center[0] - view[0] / 2, center[1] - view[1] / 2) if center else self.camera
        x, y = nearest(x), nearest(y)  # whole pixels, or the followed sprite would shiver against the map
        self.camera = self.level.clamp((x, y), view) if self.clamp else (x, y)
        groups = [self.level.scene.layers.shown(layers) for layers in self._groups]
        self.level.renderer.draw(surface, self.camera, zoom, groups, self._draw_sprites)
        return [surface.get_clip()]

    def _draw_sprites(self, surface: pygame.Surface, camera: tuple[float, float]) -> None:
        left, top = nearest(camera[0]), nearest(camera[1])
        view, blits = surface.get_clip().move(left, top), []
        for sprite in self.sprites():
            if view.colliderect(sprite.rect.topleft, sprite.image.size):
                order = getattr(sprite, "_layer", 0), self.y_sort and sprite.rect.bottom
                image = sprite.image.surface if isinstance(sprite.image, IndexedImage) else sprite.image
                blits.append((order, (image, (nearest(sprite.rect.x) - left, nearest(sprite.rect.y) - top))))
        blits.sort(key=lambda item: item[0])
        surface.fblits([blit for _, blit in blits])
