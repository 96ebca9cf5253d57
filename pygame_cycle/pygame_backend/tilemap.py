"""`pc.load_map`, and the map that a game holds."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import Any

import pygame
from pygame.typing import Point

from ..formats.files import FileSource
from ..limits import MAX_PIXELS
from ..maps.layers import LayerNames
from ..maps.level import Level, read_layout
from ..motion.base import Motion
from ..palette.stage import Stage
from .renderer import Renderer
from .viewport import Viewport


def load_map(
    path: FileSource,
    *,
    stage: Stage | None = None,
    scale: float = 1,
    motion: Motion | Iterable[Motion] = (),
    tile_objects: bool = True,
) -> "TileMap":
    """Load a Tiled map, TMX or JSON, with the cycles of its `cycle` properties and of its images.

    `scale` enlarges the map's world: every coordinate that it takes or gives, and every tile image. With
    `tile_objects=False` those objects are not drawn, for a game that makes its own sprites of them.
    `motion` lists `Flow`, `Ripple` and `Sparkle`, for all its tiles and image layers.
    """
    return TileMap(read_layout(path, stage, scale, tile_objects, motion))


class ObjectSprite(pygame.sprite.Sprite):
    def __init__(self, image: pygame.Surface, rect: pygame.Rect, feet: float) -> None:
        super().__init__()
        self.image = image
        self.rect: pygame.Rect = rect
        self._feet_below_rect = feet - rect.bottom

    @property
    def depth(self) -> float:
        """Where it is sorted. It moves with the rect."""
        return self.rect.bottom + self._feet_below_rect

    @depth.setter
    def depth(self, depth: float) -> None:
        self._feet_below_rect = depth - self.rect.bottom


class TileMap(Level):
    """A Tiled map that draws as Tiled draws it, and cycles. Get one from `pc.load_map`.

    Wherever `layers` is taken, it is the name of a layer or a group, a layer's position in `layer_names`,
    or a list of those; None means all.
    """

    @cached_property
    def renderer(self) -> Renderer:
        return Renderer(self.layout, self.lamps)

    def draw(
        self,
        target: pygame.Surface,
        camera: Point = (0, 0),
        *,
        layers: LayerNames = None,
        zoom: float = 1,
        lit: bool = True,
    ) -> None:
        """Draw the map, with `camera` the map pixel at the target's top left.

        The map's background colour, if it has one, is painted with its bottom layer. Otherwise the target
        is left alone where the map is empty. `lit=False` leaves out night, lamps and fades, for a minimap.
        """
        shown = self.layout.layers.shown(self.layout.layers.named(layers))
        self.renderer.draw(Viewport(target, camera, zoom), shown, lit)

    def sprite_of(self, item: Any) -> pygame.sprite.Sprite:
        """Return a new sprite that shows one of `tmx`'s tile objects as the map does: placed, turned and faded.

        Its `image` is a live Surface of its own. Its `rect` is in map pixels, and its `depth` follows that.
        """
        layer, record = self._tile_object(item)
        placed = self.layout.object_placer(layer).as_if_drawn(0, record)
        surface = copy(self._images.of_object(layer, placed)).surface
        if (opacity := round(layer.opacity * placed.opacity)) < 255:
            surface.set_alpha(opacity)
        return ObjectSprite(surface, placed.box.copy(), placed.depth)

    def still(self) -> pygame.Surface:
        """Return all of `frame` as it is now, as Tiled exports it: RGBA, with no background or parallax."""
        frame = self.frame
        if frame.w * frame.h > 4 * MAX_PIXELS:
            raise ValueError(
                f"{self.layout.file.path} is {frame.w}x{frame.h} pixels, over the limit of 16384x16384 for one "
                "picture. Draw the part that you want with level.draw."
            )
        surface = pygame.Surface(frame.size, pygame.SRCALPHA, 32)
        layers = self.layout.layers.shown(self.layout.layers.all)[0]
        self.renderer.export(surface, frame, layers)
        return surface
