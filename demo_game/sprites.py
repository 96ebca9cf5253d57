"""What stands on the map. Each sprite follows one thing in the race, and some carry a lamp."""

import math
from functools import lru_cache
from typing import Any

import pygame
from pygame import Vector2

import pygame_cycle as pc

from .chart import FOOTING
from .liveries import Livery
from .race import GUARD, Beacon, Race, Ship, Shot
from .text import CREAM, INK

SHIP_FRAME, SHIP_WATERLINE = (48, 48), Vector2(24, 32)
LIGHT_FRAME, LIGHT_FOOT = (32, 64), Vector2(16, 64 - FOOTING)
SHOT_HEIGHT = Vector2(0, -5)
POOLS = {"lighthouse": (56, Vector2(0, -16)), "buoy": (30, Vector2(0, -6))}
"""The radius of the light round each, and where its middle is from the foot."""
DASHES = 24  # in a light's ring
HIT = pc.Flash("white", 0.5)

Owner = int | None
"""A team, or None for nobody."""


class Figure(pygame.sprite.Sprite):
    """A picture on the map. `pc.MapGroup` takes an `IndexedImage` or a `Trail` as well as a Surface."""

    image: Any
    rect: pygame.FRect

    def __init__(
        self, image: pygame.Surface | pc.IndexedImage | pc.Trail, depth: float = 0, lit: bool = True
    ) -> None:
        super().__init__()
        self.image = image
        self.rect = pygame.FRect((0, 0), image.size)
        self.depth = depth
        """The map y at which it stands. Whatever has a greater one is drawn in front of it."""
        self.lit = lit


class ShipSprite(Figure):
    def __init__(self, ship: Ship, sheet: pc.IndexedImage) -> None:
        self._ship = ship
        self._frames = sheet.split(*SHIP_FRAME)
        self._hit_at = ship.hit_at
        self.lamp = pc.Lamp(0, 0, radius=48 if ship.team == 0 else 36, strength=0.8, color="#ffe8c8")
        super().__init__(self._frames[0])

    def update(self) -> None:
        ship = self._ship
        self.image = facing(self._frames, ship.heading)
        self.rect.topleft = ship.position - SHIP_WATERLINE
        self.depth = ship.position.y
        self.lamp.x, self.lamp.y = ship.position - (0, 8)
        if self._hit_at != ship.hit_at:
            self._hit_at = ship.hit_at
            self.image.palette.add(HIT)  # adding it again starts it again


class LightSprite(Figure):
    """A lighthouse or a buoy. Its paint and its lamp are in its owner's colour."""

    def __init__(
        self, light: Beacon, frames: dict[Owner, list[pc.IndexedImage]], liveries: dict[Owner, Livery]
    ) -> None:
        super().__init__(frames[None][0])
        self._light = light
        self._frames = frames
        self._liveries = liveries
        foot = light.mark.position
        self.rect.topleft = foot - LIGHT_FOOT
        self.depth = foot.y
        radius, offset = POOLS[light.mark.kind]
        self.lamp = pc.Lamp(foot.x + offset.x, foot.y + offset.y, radius, strength=0.9)

    def update(self) -> None:
        team = self._light.team
        # The sheet has each kind without a flag, and then with one.
        image = self._frames[team][2 * (self._light.mark.kind == "buoy") + (team is not None)]
        if image is not self.image:
            self.image = image
            self.lamp.color = pygame.Color(self._liveries[team].color).lerp("white", 0.7)


class RingSprite(Figure):
    """Shows how close a claim needs, round a light that is not the player's. It fills as the guard runs out."""

    def __init__(self, light: Beacon, race: Race) -> None:
        super().__init__(_ring(round(light.mark.reach), 0), depth=-math.inf, lit=False)
        self._light = light
        self._race = race
        self.rect.center = light.mark.position

    def update(self) -> None:
        light = self._light
        share = min(1, (self._race.time - light.claimed_at) / GUARD)
        is_wanted = light.team != 0 and not self._race.over
        self.image = _ring(round(light.mark.reach), int(share * DASHES)) if is_wanted else None


class ShotSprite(Figure):
    def __init__(self, shot: Shot) -> None:
        ball = pygame.Surface((6, 6), pygame.SRCALPHA)
        pygame.draw.circle(ball, INK, (3, 3), 3)
        pygame.draw.circle(ball, CREAM, (3, 2), 1)
        super().__init__(ball, lit=False)
        self._shot = shot

    def update(self) -> None:
        self.rect.center = self._shot.position + SHOT_HEIGHT
        self.depth = self._shot.position.y


@lru_cache(maxsize=128)
def _ring(radius: int, bright_dashes: int) -> pygame.Surface:
    """Return a dashed circle. So many dashes, clockwise from the top, are bright, and the rest are faint."""
    ring = pygame.Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
    middle = Vector2(radius + 1)
    for dash in range(DASHES):
        start, end = (middle + Vector2(0, -radius).rotate((dash + part) * 360 / DASHES) for part in (0, 0.45))
        pygame.draw.line(ring, (*CREAM, 190 if dash < bright_dashes else 50), start, end)
    return ring


def facing(frames: list[pc.IndexedImage], heading: float) -> pc.IndexedImage:
    return frames[round(heading / 360 * len(frames)) % len(frames)]
