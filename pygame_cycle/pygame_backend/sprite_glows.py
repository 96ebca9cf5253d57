"""Finds the shining pixels of the sprites that a game gives to `LightMap.draw`."""

from collections.abc import Iterable
from typing import Any

import pygame

from ..effects.lighting import PLAIN, Light
from ..errors import point
from ..images.live_surface import canvas_of
from ..palette.stage import Stage
from .glow_pixels import DrawnSprite, GlowPixels, premultiplied_pixels
from .lamp_painter import cover
from .pixel_arrays import copy_with_alpha
from .sprite_looks import SpriteLooks


class SpriteGlows:
    def __init__(self, stage: Stage) -> None:
        self._looks = SpriteLooks(stage)

    def drawn(self, sprites: Iterable[Any], clip: pygame.Rect, dusk: bool) -> list[DrawnSprite]:
        """Return those that are inside a clip, in the same order."""
        self._looks.begin(True, dusk)
        try:
            placed = map(_surface_and_rect, sprites)
            return [self._sprite(surface, rect, clip) for surface, rect in placed if rect.colliderect(clip)]
        finally:
            self._looks.end()

    def _sprite(self, surface: pygame.Surface, rect: pygame.Rect, clip: pygame.Rect) -> DrawnSprite:
        canvas = canvas_of(surface)
        if canvas is None or (look := self._looks[surface]).reflected is None:
            return DrawnSprite(surface, rect, None)
        fade = canvas.colors.lighting.cover
        reflected, whole = _faded(look.reflected, fade), _faded(look.whole, fade)
        drawn_pixels, reflected_pixels, whole_pixels = map(premultiplied_pixels, (surface, reflected, whole))
        glows = GlowPixels.among(drawn_pixels, reflected_pixels, whole_pixels, rect.topleft)
        return DrawnSprite(reflected, rect, glows if clip.contains(rect) else glows.where(glows.inside(clip)))


def _surface_and_rect(sprite: Any) -> tuple[pygame.Surface, pygame.Rect]:
    if hasattr(sprite, "image") and hasattr(sprite, "rect"):
        sprite = sprite.image, sprite.rect
    if not (isinstance(sprite, tuple | list) and len(sprite) == 2 and isinstance(sprite[0], pygame.Surface)):
        raise ValueError(
            f"Each of sprites must be a sprite whose image is a Surface, or (surface, position), not {sprite!r:.60}."
        )
    surface, position = sprite
    return surface, pygame.Rect(point(position[:2], "A sprite's position"), surface.size)


def _faded(surface: pygame.Surface, fade: Light) -> pygame.Surface:
    """A fade on the stage is in the game's Surface, but not in its look."""
    if fade != PLAIN:
        surface = copy_with_alpha(surface)
        cover(surface, fade)
    return surface
