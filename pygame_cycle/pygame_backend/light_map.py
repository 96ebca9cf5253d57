"""`pc.LightMap`: light for all that a game has drawn."""

from collections.abc import Iterable
from typing import Any

import pygame
from pygame.typing import Point

from ..effects.lighting import PLAIN, Lighting
from ..maps.scene_light import SceneLight
from ..palette.stage import Stage
from .glow_pixels import put_back, take_out
from .lamp_painter import LampPainter, cover, darken
from .map_glows import MapGlows
from .pixel_arrays import is_usual
from .sprite_glows import SpriteGlows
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
        self._map_glows = None if level is None else MapGlows(level)
        self._sprite_glows = SpriteGlows(self.stage)
        self._painter = LampPainter()
        self._scaler = Scaler()

    def draw(
        self, target: pygame.Surface, camera: Point = (0, 0), *, zoom: float = 1, sprites: Iterable[Any] = ()
    ) -> None:
        """Light what is on `target`. `camera` and `zoom` place the lamps, as they place the map in `level.draw`.

        `sprites` is a group that you drew, or a list of `(surface, position)`, from the back to the front and in
        the target's pixels. Their glows and flashes shine, and glows shine through those that are partly clear.
        """
        viewport = Viewport(target, camera, zoom)
        lighting = self.lighting
        if not viewport.clip:
            return
        if lighting.scene != PLAIN and is_usual(target):
            self._light(viewport, lighting, sprites)
        elif lighting.scene != PLAIN:
            usual = pygame.image.frombytes(pygame.image.tobytes(target, "BGRA"), target.size, "BGRA")
            self._light(Viewport(usual, camera, zoom), lighting, sprites)
            usual.set_alpha(None)
            target.blit(usual, (0, 0))
        cover(target, lighting.cover)

    def _light(self, viewport: Viewport, lighting: Lighting, sprites: Iterable[Any]) -> None:
        target = viewport.target
        of_map = self._map_glows.on_target(viewport, lighting.dusk) if self._map_glows else None
        drawn = self._sprite_glows.drawn(sprites, target.get_clip(), lighting.dusk)
        shining = take_out(target, of_map, drawn)
        pools = self.lamps.shining_over(viewport.area, viewport.shrink, lighting, self.stage.time)
        if pools:
            light_map = self._painter.light_map(viewport.area, lighting.scene, pools)
            target.blit(self._scaler.scaled(light_map, viewport), (0, 0), None, pygame.BLEND_RGB_MULT)
        else:
            darken(target, lighting.scene)
        put_back(target, shining)
