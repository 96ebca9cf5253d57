"""Zooming: the map is drawn at its own size on a buffer, which is then scaled."""

import math
from collections.abc import Sequence

import pygame

from ..geometry import nearest

MAX_PIXELS = 8192 * 8192


def zoomed_view(camera: Sequence[float], size: tuple[int, int], zoom: float) -> pygame.Rect:
    """Return the whole map pixels that a target of `size` shows."""
    left, top = math.floor(camera[0]), math.floor(camera[1])
    width, height = (
        math.ceil(corner % 1 + side / zoom - 1e-9) for corner, side in zip(camera, size, strict=True)
    )
    if width * height > MAX_PIXELS:
        raise ValueError(
            f"A zoom of {zoom:g} shows {width}x{height} map pixels, over 8192x8192. Zoom in further."
        )
    return pygame.Rect(left, top, width, height)


def enlarge(buffer: pygame.Surface, target: pygame.Surface, camera: Sequence[float], zoom: float) -> None:
    """Put the Surface of a `zoomed_view` on the target."""
    size = nearest(buffer.width * zoom), nearest(buffer.height * zoom)
    corner = -math.floor(camera[0] % 1 * zoom), -math.floor(camera[1] % 1 * zoom)
    exact = size == target.size and corner == (0, 0) and target.get_clip().size == size
    if (
        exact
        and buffer.get_masks() == target.get_masks()
        and not buffer.get_masks()[3]
        and target.get_bitsize() == 32
    ):
        pygame.transform.scale(buffer, size, target)
    else:
        target.blit(pygame.transform.scale(buffer, size), corner)
