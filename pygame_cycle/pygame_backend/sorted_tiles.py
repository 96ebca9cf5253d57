"""The tiles and tile objects that are sorted among sprites, each with the depth of its feet."""

from typing import NamedTuple

import numpy as np
import pygame

from ..maps.geometry import unshrunk
from ..maps.layout import MapLayout
from ..maps.model import NORMAL, Layer
from ..maps.placing import DrawList
from ..maps.shrinking import Shrinker
from ..maps.tile_image import AnimatedTile, TileImage
from .tile_pixels import EntryKinds
from .viewport import Viewport

_MARGIN = 128
"""How far the view may scroll before the list is made again."""
_LONGEST_STRIP = 128
_MOST_STRIPS = 4096


class SortedTile(NamedTuple):
    depth: float
    image: TileImage
    x: int
    y: int


class SortedTiles:
    """Keeps them for an area a little larger than the view, from the back to the front."""

    def __init__(self, layout: MapLayout) -> None:
        self._layout = layout
        self._made_for: object = None
        self._area = pygame.Rect()
        self._tiles: list[SortedTile] = []
        self._boxes: list[pygame.Rect] = []
        self._glow_boxes: list[pygame.Rect] = []
        self._strips: dict[tuple[TileImage, ...], TileImage] = {}
        self._shrinkers: dict[int, Shrinker] = {}
        layout.layers.picture_edits.add(self._edited)
        layout.layers.opacity_edits.add(self._edited)

    def in_view(self, layers: tuple[Layer, ...], viewport: Viewport, kinds: EntryKinds) -> list[SortedTile]:
        if self._made_for != (layers, viewport.shrink, kinds) or not self._area.contains(viewport.area):
            self._made_for = layers, viewport.shrink, kinds
            self._area = viewport.area.inflate(2 * _MARGIN, 2 * _MARGIN)
            self._list(layers, viewport.shrink, kinds)
        tiles = self._tiles
        return [tiles[at] for at in viewport.area.collidelistall(self._boxes)]

    def glow_boxes(self, area: pygame.Rect) -> list[pygame.Rect]:
        """Return the boxes round the glowing pixels of those that were last in view."""
        return [self._glow_boxes[at] for at in area.collidelistall(self._glow_boxes)]

    def _edited(self, layer: Layer, area: pygame.Rect | None) -> None:
        if isinstance(self._made_for, tuple) and layer in self._made_for[0]:
            in_map = unshrunk(self._area, self._made_for[1])
            if area is None or area.colliderect(in_map):
                self._made_for = None

    def _list(self, layers: tuple[Layer, ...], shrink: int, kinds: EntryKinds) -> None:
        in_map = unshrunk(self._area, shrink)
        draw_list = self._layout.draw_list(layers, in_map, depths=True)
        if shrink > 1:
            blank = self._layout.colors.entries.count
            draw_list = self._shrinkers.setdefault(shrink, Shrinker(shrink, blank)).shrunk(draw_list)
        self._tiles = self._in_strips(draw_list)
        self._boxes = [pygame.Rect((x, y), image.box.size) for _, image, x, y in self._tiles]
        self._glow_boxes = []
        for _, image, x, y in self._tiles:
            image.shared = True  # A large one was cut for this area, and is about to be drawn many times.
            if kinds.any_glowing and (box := kinds.of(image).glow_box):
                self._glow_boxes.append(box.move(x, y))

    def _in_strips(self, draw_list: DrawList) -> list[SortedTile]:
        """Sort the tiles, and make one image of each run that lies side by side at one depth."""
        left, top = self._area.topleft
        runs: list[list[SortedTile]] = []
        for at in np.argsort(draw_list.depths, kind="stable").tolist():
            tile = SortedTile(
                draw_list.depths[at], draw_list.tiles[at], draw_list.xs[at] + left, draw_list.ys[at] + top
            )
            if runs and _follows(runs[-1][-1], tile):
                runs[-1].append(tile)
            else:
                runs.append([tile])
        return [run[0] if len(run) == 1 else self._strip(run) for run in runs]

    def _strip(self, run: list[SortedTile]) -> SortedTile:
        images = tuple([tile.image for tile in run])
        if images not in self._strips:
            if len(self._strips) > _MOST_STRIPS:
                self._strips.clear()
            box = pygame.Rect(0, 0, sum(image.box.w for image in images), images[0].box.h)
            self._strips[images] = TileImage(
                box, lambda: np.hstack([image.entries for image in images]), images[0].opacity
            )
        return SortedTile(run[0].depth, self._strips[images], run[0].x, run[0].y)


def _follows(before: SortedTile, tile: SortedTile) -> bool:
    # Strips end at fixed places, so that the same ones are found again as the view moves.
    return (
        tile.x == before.x + before.image.box.w
        and tile.y == before.y
        and tile.depth == before.depth
        and tile.x // _LONGEST_STRIP == before.x // _LONGEST_STRIP
        and (tile.image.box.h, tile.image.opacity) == (before.image.box.h, before.image.opacity)
        and tile.image.blend_mode == before.image.blend_mode == NORMAL
        and not isinstance(tile.image, AnimatedTile)
        and not isinstance(before.image, AnimatedTile)
    )
