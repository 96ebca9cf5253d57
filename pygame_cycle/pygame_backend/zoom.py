"""Canvases, and scaling one to its target."""

import pygame

from ..maps.geometry import nearest
from .enlarging import ALIGNED, Enlarger
from .pixel_arrays import is_usual
from .viewport import Viewport


class SpareSurface:
    """Working space that is kept from frame to frame, since fresh memory costs more than drawing on it."""

    def __init__(self) -> None:
        self._whole: pygame.Surface | None = None
        self._part: pygame.Surface | None = None
        self._has_alpha = False

    def of_size(self, size: tuple[int, int], alpha: bool = False) -> pygame.Surface:
        """Return a 32-bit Surface with anything at all in it."""
        if self._part is not None and self._part.size == size and self._has_alpha == alpha:
            return self._part
        whole = self._whole if self._has_alpha == alpha else None
        if whole is None or not all(
            need <= has <= 2 * need + 8 for need, has in zip(size, whole.size, strict=True)
        ):
            # A size that has changed is zooming, and is likely to go on.
            width, height = size if whole is None else (size[0] * 9 // 8, size[1] * 9 // 8 + 1)
            # Rows of this length all lie in memory as the target's rows do.
            room = -(-width // ALIGNED) * ALIGNED, height
            whole = self._whole = self._part = None  # Free the old one first.
            whole = pygame.Surface(room, pygame.SRCALPHA if alpha else 0, 32)
        self._whole = whole
        self._has_alpha = alpha
        self._part = whole if whole.size == size else whole.subsurface((0, 0), size)
        return self._part


class Scaler:
    def __init__(self) -> None:
        self._scaled = SpareSurface()
        self._enlarger = Enlarger()

    def put(self, canvas: pygame.Surface, viewport: Viewport) -> None:
        """Show a canvas on the viewport's target, with crisp pixels."""
        target, scale = viewport.target, viewport.scale
        if (
            scale % 1 == 0
            and scale > 1
            and not canvas.get_masks()[3]
            and is_usual(target)
            and not target.get_masks()[3]
        ):
            self._enlarger.enlarge(canvas, target, int(scale), viewport.phase, target.get_clip())
        else:
            target.blit(self.scaled(canvas, viewport), (0, 0))

    def scaled(self, canvas: pygame.Surface, viewport: Viewport) -> pygame.Surface:
        """Return a canvas at the target's scale, with its corner on the target's."""
        scale, phase = viewport.scale, viewport.phase
        if scale == 1:
            return canvas
        has_alpha = bool(canvas.get_masks()[3])
        if scale % 1 == 0:
            scaled = self._scaled.of_size(viewport.target.size, has_alpha)
            self._enlarger.enlarge(canvas, scaled, int(scale), phase, scaled.get_rect())
            return scaled
        size = nearest(canvas.width * scale), nearest(canvas.height * scale)
        scaled = pygame.transform.scale(canvas, size, self._scaled.of_size(size, has_alpha))
        return scaled.subsurface(scaled.get_rect().clip(phase, size))
