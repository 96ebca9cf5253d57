"""Layers that scroll together, baked into square chunks as they come into view."""

from collections import OrderedDict

import numpy as np
import pygame

from ..maps.geometry import squares_over
from ..maps.layout import MapLayout
from ..maps.model import Layer
from ..maps.placing import DrawList
from .inks import Inks
from .look import Look

Place = tuple[int, int]
"""A chunk's column and row."""


class Band:
    def __init__(
        self, scene: MapLayout, inks: Inks, layers: tuple[Layer, ...], floor: int, side: int
    ) -> None:
        self.inks, self.layers, self.side = inks, layers, side
        self.version = 0
        """Rises whenever the map under it is edited."""
        self.keep = 0
        """How many chunks to remember."""
        self._scene, self.floor = scene, floor
        self._looks: OrderedDict[Place, Look | None] = OrderedDict()
        self._scratch = np.zeros((2, side * side), np.uint32)
        self._bounds = scene.grid.bounds()

    def places(self, area: pygame.Rect) -> list[Place]:
        return squares_over(area, self.side)

    def forget(self, area: pygame.Rect) -> None:
        """Bake an area again when it is next seen."""
        self.version += 1
        if area.w * area.h > len(self._looks) * self.side**2:
            self._looks.clear()
        for place in self.places(area) if self._looks else ():
            self._looks.pop(place, None)

    def look(self, place: Place) -> Look | None:
        """Return a chunk, or None if there is nothing in it."""
        if place in self._looks:
            self._looks.move_to_end(place)
            return self._looks[place]
        area = pygame.Rect(place[0] * self.side, place[1] * self.side, self.side, self.side)
        pieces, bare = self._scene.draw_list(self.layers, area), self.inks.clear[self.floor]
        if bare and pieces.tiles and not self._bounds.contains(area):
            area, pieces = _trimmed(area, pieces)  # so that the map's edge can be opaque too
        look = (
            None
            if bare and not (pieces.tiles and area)
            else Look(pieces, area, self.inks, self.floor, self._scratch)
        )
        self._looks[place] = look
        self.trim()
        return look

    def trim(self) -> None:
        while len(self._looks) > self.keep:
            self._looks.popitem(last=False)


def _trimmed(area: pygame.Rect, pieces: DrawList) -> tuple[pygame.Rect, DrawList]:
    boxes = [pygame.Rect(corner, stamp.box.size) for stamp, corner in pieces]
    used = boxes[0].unionall(boxes).clip((0, 0), area.size)
    return used.move(area.topleft), DrawList(
        pieces.tiles, [x - used.x for x in pieces.xs], [y - used.y for y in pieces.ys]
    )
