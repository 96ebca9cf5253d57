"""`pc.load_map`, and the map that a game holds."""

from collections.abc import Iterable
from functools import cached_property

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
