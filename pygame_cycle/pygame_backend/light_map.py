"""`pc.LightMap`: light for all that a game has drawn."""

import pygame
from pygame.typing import Point

from ..colors import OPAQUE
from ..effects.lighting import PLAIN, Lighting
from ..images.sdl import rows_of
from ..maps.scene_light import SceneLight
from ..palette.stage import Stage
from .glow_pixels import GlowFinder
from .lamp_painter import LampPainter, cover, darken
from .pixel_arrays import is_usual
from .tilemap import TileMap
from .viewport import Viewport
from .zoom import Scaler


class LightMap(SceneLight):
    """Light for a game that draws everything itself: fills, plain Surfaces, Pygame Zero actors.

    Add tints, day and night, fades and flashes to this and not to the stage, draw the scene, and then call
    `draw`. Given a `level`, it has that map's lamps, and the map's glows shine through it. It runs on the
    clock of `stage`, which defaults to the level's, or else to the default stage.
    """

    def __init__(self, level: TileMap | None = None, *, stage: Stage | None = None) -> None:
        super().__init__(level, stage)
        self._glows = None if level is None else GlowFinder(level)
        self._painter = LampPainter()
        self._scaler = Scaler()

    def draw(self, target: pygame.Surface, camera: Point = (0, 0), *, zoom: float = 1) -> None:
        """Light what is on `target`. `camera` and `zoom` place the lamps, as they place the map in `level.draw`."""
        viewport = Viewport(target, camera, zoom)
        lighting = self.lighting
        if not viewport.clip:
            return
        if lighting.scene != PLAIN and is_usual(target):
            self._light(viewport, lighting)
        elif lighting.scene != PLAIN:
            usual = pygame.image.frombytes(pygame.image.tobytes(target, "BGRA"), target.size, "BGRA")
            self._light(Viewport(usual, camera, zoom), lighting)
            usual.set_alpha(None)
            target.blit(usual, (0, 0))
        cover(target, lighting.cover)

    def _light(self, viewport: Viewport, lighting: Lighting) -> None:
        target = viewport.target
        glows = self._glows.in_sight(target, viewport, lighting.dusk) if self._glows else None
        if glows:
            _, reflected, shining = glows.colors
            where = glows.ys, glows.xs
            rows_of(target)[where] = rows_of(target)[where] & OPAQUE | reflected
        pools = self.lamps.shining_over(viewport.area, viewport.shrink, lighting, self.stage.time)
        if pools:
            light_map = self._painter.light_map(viewport.area, lighting.scene, pools)
            target.blit(self._scaler.scaled(light_map, viewport), (0, 0), None, pygame.BLEND_RGB_MULT)
        else:
            darken(target, lighting.scene)
        if glows:
            rows_of(target)[where] += shining  # No channel can overflow: the two parts add up to one colour.
