"""Zooming: the map is drawn at its own size on a buffer, which is then scaled."""

import math
from collections.abc import Sequence

import pygame

from ..errors import number
from ..limits import MAX_PIXELS
from ..maps.geometry import nearest

_MAX_ZOOM = 256


def zoomed_view(camera: Sequence[float], size: tuple[int, int], zoom: float) -> pygame.Rect:
    """Return the whole map pixels that a target of `size` shows."""
    number(zoom, "zoom", 1 / 8192, _MAX_ZOOM)
    left, top = math.floor(camera[0]), math.floor(camera[1])
    width, height = (
        math.ceil(corner % 1 + side / zoom - 1e-9) for corner, side in zip(camera, size, strict=True)
    )
    if width * height > MAX_PIXELS:
        raise ValueError(
            f"A zoom of {zoom:g} shows {width}x{height} map pixels, over 8192x8192. Zoom in further."
        )
    return pygame.Rect(left, top, width, height)


class Zoom:
    """Keeps its Surfaces from frame to frame, with room to grow: fresh memory costs more than the scaling."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, bool], pygame.Surface] = {}
        self._rested = 0

    def rest(self) -> None:
        """Note a draw at no zoom. After enough of those, the Surfaces are let go."""
        self._rested += 1
        if self._rested == 180:
            self._kept = {}

    def canvas(self, size: tuple[int, int], opaque: bool) -> pygame.Surface:
        """Return a Surface to draw a `zoomed_view` on: clear, unless all of it will be covered."""
        self._rested, surface = 0, self._surface("canvas", size, opaque)
        if not opaque:
            surface.fill(0)
        return surface

    def enlarge(
        self, canvas: pygame.Surface, target: pygame.Surface, camera: Sequence[float], zoom: float
    ) -> None:
        size = nearest(canvas.width * zoom), nearest(canvas.height * zoom)
        opaque = not canvas.get_masks()[3]
        corner = -math.floor(camera[0] % 1 * zoom), -math.floor(camera[1] % 1 * zoom)
        exact = size == target.size == target.get_clip().size and corner == (0, 0)
        if exact and opaque and canvas.get_masks() == target.get_masks() and target.get_bitsize() == 32:
            pygame.transform.scale(canvas, size, target)
        else:
            target.blit(pygame.transform.scale(canvas, size, self._surface("scaled", size, opaque)), corner)

    def _surface(self, use: str, size: tuple[int, int], opaque: bool) -> pygame.Surface:
        kept = self._kept.get((use, opaque))
        if kept is None or not all(
            need <= has <= 2 * need for need, has in zip(size, kept.size, strict=True)
        ):
            room = size if kept is None else (size[0] * 5 // 4, size[1] * 5 // 4)
            kept = self._kept[use, opaque] = pygame.Surface(room, 0 if opaque else pygame.SRCALPHA, 32)
        return kept.subsurface((0, 0), size)
