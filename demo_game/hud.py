"""What is drawn over a race: the score, the clock and a small chart."""

import math

import numpy as np
import pygame

from . import HEIGHT, WIDTH
from .liveries import UNCLAIMED, Livery
from .race import LENGTH, STORM_BEGINS, Race
from .text import CREAM, GOLD, INK, MIST, panel, render, write

CHART_SIZE = 64, 44
SEA, LAND = (39, 84, 143), (74, 140, 72)
NOTICES = {
    0.0: "SAIL CLOSE TO A LIGHT TO CLAIM IT",
    STORM_BEGINS - 3: "A GALE IS COMING FROM THE EAST",
    LENGTH - 20: "DAWN IS NEAR!",
}


class Hud:
    def __init__(self, race: Race, liveries: list[Livery]) -> None:
        self._race, self._liveries = race, liveries
        water = race.chart.water[8:-8, 8:-8]
        outline = pygame.surfarray.make_surface(np.where(water[..., None], SEA, LAND))
        self._chart = pygame.transform.scale(outline, CHART_SIZE)

    def draw(self, target: pygame.Surface) -> None:
        self._draw_score(target)
        self._draw_chart(target)
        minutes, seconds = divmod(max(0, math.ceil(LENGTH - self._race.time)), 60)
        panel(target, pygame.Rect(WIDTH - 71, 3, 68, 16))
        write(target, "DAWN IN", MIST, topleft=(WIDTH - 66, 7))
        write(target, f"{minutes}:{seconds:02}", GOLD, topright=(WIDTH - 8, 7))
        for time, notice in NOTICES.items():
            if time <= self._race.time < time + 4:
                panel(target, render(notice).get_rect(center=(WIDTH // 2, HEIGHT - 24)).inflate(12, 7))
                write(target, notice, center=(WIDTH // 2, HEIGHT - 24))

    def _draw_score(self, target: pygame.Surface) -> None:
        panel(target, pygame.Rect(3, 3, 112, 16))
        write(target, "YOU", GOLD, topleft=(8, 7))
        for team, livery in enumerate(self._liveries):
            x = 28 + 21 * team
            pygame.draw.polygon(target, livery.color, [(x, 8), (x + 6, 10), (x, 12)])
            pygame.draw.line(target, MIST, (x - 1, 7), (x - 1, 14))
            write(target, str(self._race.score(team)), topleft=(x + 7, 7))

    def _draw_chart(self, target: pygame.Surface) -> None:
        area = self._chart.get_rect(bottomright=(WIDTH - 6, HEIGHT - 16))
        panel(target, area.inflate(6, 6))
        target.blit(self._chart, area)
        scale = pygame.Vector2(area.size).elementwise() / pygame.Vector2(self._race.chart.water.shape)

        def dot(position: pygame.Vector2, edge: pygame.typing.ColorLike, livery: Livery) -> None:
            rect = pygame.Rect(position.elementwise() * scale + area.topleft - (1, 1), (2, 2))
            target.fill(edge, rect.inflate(2, 2))
            target.fill(livery.color, rect)

        for light in self._race.lights:
            dot(light.mark.position, INK, UNCLAIMED if light.team is None else self._liveries[light.team])
        dot(self._race.ships[0].position, CREAM, self._liveries[0])
