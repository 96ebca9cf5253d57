"""A scene in the order in which it is drawn: some of the map's layers, then some sprites, and so on."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pygame

from ..colors import RGBA
from ..maps.layers import Shown
from ..maps.model import NORMAL
from .blend_buffer import BlendedTiles
from .color_cache import ColorCache
from .pixel_arrays import fill
from .renderer import Ready, Renderer, blit_groups, covers
from .sorted_tiles import SortedTile
from .viewport import Viewport

Blit = tuple[Any, ...]
"""What `Surface.blits` takes."""
NO_LAYERS: Shown = (), False


class Step(NamedTuple):
    """Some of the map's layers, and the sprites that go on them."""

    shown: Shown
    blits: list[Blit]
    blended: Sequence[SortedTile] = ()
    """Sorted tiles that have a blend mode. No blit can draw those, so they take the place of the layers."""

    def prepare(self, renderer: Renderer, viewport: Viewport, colors: ColorCache) -> list[Ready]:
        if self.blended:
            tiles = [(image, x, y) for _, image, x, y in self.blended]
            return [Ready(BlendedTiles(tiles, colors.blender), *viewport.area.topleft, 255)]
        return renderer.prepare(viewport, self.shown, colors)

    def blend_modes(self) -> set[str]:
        modes = {layer.blend_mode for layer in self.shown[0]}
        return modes.union(tile.image.blend_mode for tile in self.blended) - {NORMAL}


def paint(
    canvas: pygame.Surface, backdrop: RGBA | None, layers: list[list[Ready]], sprites: list[list[Blit]]
) -> None:
    """Draw a scene, given the prepared layers and the sprites of each step."""
    if backdrop is not None and not covers(layers[0]):
        fill(canvas, backdrop)
    for groups, blits in zip(layers, sprites, strict=True):
        blit_groups(groups, canvas)
        if blits:
            canvas.blits(blits, False)


def blit_box(blit: Blit) -> pygame.Rect:
    return pygame.Rect(blit[1], blit[0].size)
