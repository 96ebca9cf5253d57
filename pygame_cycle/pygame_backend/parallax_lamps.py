"""Lamps on layers with parallax, as `level.draw` shows them.

Such a layer slides under the lamps, so their pools cannot be kept in its chunks. It is lit as a scene is.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from ..effects.lighting import Lighting
from ..maps.pools import Pool
from .chunk import Chunk
from .lamp_painter import LampPainter, cover
from .pixel_arrays import fill
from .zoom import SpareSurface

Draw = Callable[[pygame.Surface], None]


class Workspace:
    """What is kept from frame to frame."""

    def __init__(self) -> None:
        self.painter = LampPainter()
        self._spares = {
            (purpose, alpha): SpareSurface() for purpose in ("lit", "glows") for alpha in (False, True)
        }

    def drawn(self, purpose: str, draw: Draw, target: pygame.Surface, covers: bool) -> pygame.Surface:
        """Return a Surface like a target, with only some layers on it."""
        surface = self._spares[purpose, not covers].of_size(target.size, alpha=not covers)
        surface.set_clip(target.get_clip())
        if not covers:
            fill(surface, (0, 0, 0, 0))
        draw(surface)
        return surface


class LayersUnderLamps(NamedTuple):
    """Some layers, ready to blit as a buffer is."""

    workspace: Workspace
    reflected: Draw
    """Draws them in daylight, with their glows black."""
    glows: Draw | None
    """Draws them all black but for their glows."""
    covers: bool
    lighting: Lighting
    pools: list[Pool]
    shown_chunks: Sequence[Chunk] = ()

    def blit(self, target: pygame.Surface, left: int, top: int, opacity: int = 255) -> None:
        """(`left`, `top`) is the map pixel at the target's corner."""
        workspace = self.workspace
        lit = workspace.drawn("lit", self.reflected, target, self.covers)
        workspace.painter.light(lit, target.get_rect(topleft=(left, top)), self.lighting.scene, self.pools)
        if self.glows:
            glows = workspace.drawn("glows", self.glows, target, self.covers)
            lit.blit(glows, (0, 0), None, pygame.BLEND_RGB_ADD)
        cover(lit, self.lighting.cover)
        target.blit(lit, (0, 0))
