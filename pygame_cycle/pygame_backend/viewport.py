"""Which part of a map a target shows, and at what size that part is drawn."""

import math

import pygame
from pygame.typing import Point

from ..errors import number, point
from ..maps.geometry import nearest, unshrunk
from ..maps.shrinking import MOST_REDUCTION

_LEAST_ZOOM, _MOST_ZOOM = 1 / 65536, 256


class Viewport:
    """The map is drawn on a *canvas*, which is then scaled to the target. With no zoom, the target is the canvas.

    Zoomed far out, the canvas holds a smaller picture of the map, so that its size follows the target's.
    """

    def __init__(self, target: pygame.Surface, camera: Point, zoom: float) -> None:
        self.target = target
        self.camera = x, y = point(camera, "camera, the map pixel at the top left,")
        self.shrink = 1
        """How many map pixels make one of the canvas, each way: a power of two."""
        self.scale: float = 1
        """How many pixels of the target make one of the canvas."""
        if zoom != 1:
            if type(zoom) not in (int, float) or not _LEAST_ZOOM <= zoom <= _MOST_ZOOM:
                zoom = number(zoom, "zoom", _LEAST_ZOOM, _MOST_ZOOM)
            while zoom * self.shrink < MOST_REDUCTION:
                self.shrink *= 2
            self.scale = zoom * self.shrink
            x, y = x / self.shrink, y / self.shrink
        if self.scale == 1:
            self.area = pygame.Rect((nearest(x), nearest(y)), target.size)
            """What the canvas shows, in its own pixels from the map's origin."""
            self.clip = target.get_clip()
            """The part of the canvas to draw."""
            self.phase = (0, 0)
            """The pixel of the scaled canvas that is at the target's top left."""
        else:
            width = math.ceil(x % 1 + target.width / self.scale - 1e-9)
            height = math.ceil(y % 1 + target.height / self.scale - 1e-9)
            self.area = pygame.Rect(math.floor(x), math.floor(y), width, height)
            self.clip = pygame.Rect(0, 0, width, height) if target.get_clip() else pygame.Rect()
            self.phase = math.floor(x % 1 * self.scale), math.floor(y % 1 * self.scale)

    @property
    def in_map(self) -> pygame.Rect:
        """The map pixels that the canvas shows."""
        return unshrunk(self.area, self.shrink)
