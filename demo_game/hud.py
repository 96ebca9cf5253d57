"""What is drawn over a race: the score, the clock, notices and a small chart."""

import math

import pygame
from pygame import Rect, Vector2

from .liveries import UNCLAIMED, Livery
from .race import LENGTH, STORM_BEGINS, Race
from .scene import Scene
from .text import CREAM, GOLD, INK, MIST, panel, render, write

NOTICES = {
    0.0: "SAIL INTO A RING TO CLAIM ITS LIGHT",
    STORM_BEGINS - 3: "A GALE IS COMING FROM THE EAST",
    LENGTH - 20: "DAWN IS NEAR!",
}
ELBOW_ROOM = 96
"""The side of the square round the player's ship that the chart keeps out of."""


class Hud:
    def __init__(self, race: Race, liveries: list[Livery], scene: Scene) -> None:
        self._race = race
        self._liveries = liveries
        self._scene = scene

    def draw(self, target: pygame.Surface) -> None:
        self._draw_score(target)
        self._draw_chart(target)
        minutes, seconds = divmod(max(0, math.ceil(LENGTH - self._race.time)), 60)
        panel(target, Rect(target.width - 71, 3, 68, 16))
        write(target, "DAWN IN", MIST, topleft=(target.width - 66, 7))
        write(target, f"{minutes}:{seconds:02}", GOLD, topright=(target.width - 8, 7))
        for time, notice in NOTICES.items():
            if time <= self._race.time < time + 4:
                line = render(notice).get_rect(midtop=(target.width // 2, 7))
                panel(target, Rect(line.x - 6, 3, line.w + 12, 16))
                write(target, notice, topleft=line.topleft)

    def _draw_score(self, target: pygame.Surface) -> None:
        panel(target, Rect(3, 3, 112, 16))
        write(target, "YOU", GOLD, topleft=(8, 7))
        for team, livery in enumerate(self._liveries):
            x = 28 + 21 * team
            pygame.draw.polygon(target, livery.color, [(x, 8), (x + 6, 10), (x, 12)])
            pygame.draw.line(target, MIST, (x - 1, 7), (x - 1, 14))
            write(target, str(self._race.score(team)), topleft=(x + 7, 7))

    def _draw_chart(self, target: pygame.Surface) -> None:
        """Lights are squares and ships are diamonds. The player's is the largest."""
        overview = self._scene.overview
        area = overview.get_rect(bottomright=(target.width - 6, target.height - 16))
        if area.inflate(ELBOW_ROOM, ELBOW_ROOM).collidepoint(
            self._scene.on_screen(self._race.ships[0].position)
        ):
            area.left = 6
        panel(target, area.inflate(6, 6))
        target.blit(overview, area)

        def on_chart(position: Vector2) -> Vector2:
            return round(position * (area.w / self._scene.level.rect.w)) + area.topleft

        for light in self._race.lights:
            livery = UNCLAIMED if light.team is None else self._liveries[light.team]
            square = Rect(on_chart(light.mark.position) - (1, 1), (2, 2))
            target.fill(INK, square.inflate(2, 2))
            target.fill(livery.color, square)
        for ship in reversed(self._race.ships):
            middle, radius = on_chart(ship.position), 3 if ship.team == 0 else 2
            _diamond(target, GOLD if ship.team == 0 else CREAM, middle, radius + 1)
            _diamond(target, self._liveries[ship.team].color, middle, radius)


def _diamond(target: pygame.Surface, color: pygame.typing.ColorLike, middle: Vector2, radius: int) -> None:
    x, y = middle
    pygame.draw.polygon(target, color, [(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)])
