"""Draws a race: the map, the wakes, the lights and the ships."""

import math
from collections.abc import Iterator

import pygame
from pygame import Vector2

import pygame_cycle as pc

from . import ASSETS, SIZE
from .chart import FOOTING, Chart
from .liveries import UNCLAIMED, Livery
from .race import SPEED, Race, Ship
from .text import CREAM, INK
from .weather import Weather

SHIP_FRAME, SHIP_WATERLINE = (48, 48), Vector2(24, 32)
LIGHT_FRAME, LIGHT_FOOT = (32, 64), Vector2(16, 64 - FOOTING)
LANTERN = Vector2(0, -39)  # from a lighthouse's foot
POOLS = {"lighthouse": 44, "buoy": 24}  # the radius of the light round each
FOCUS = Vector2(240, 160)  # where the camera keeps the player
WAKE = ["#f4fcf0", "#f4fcf0", "#bfeadb", "#86d5c8", "#55bcbf", "#3ba1b8", "#3387b0", "#2f70a5", "#2b5f99"]
SPARKS = ["#ffffff", "#fff6c8", "#ffd060", "#ffa030", "#dc7e50"]
HIT = pc.Flash("white", 0.5)


class Scene:
    """Each picture is loaded once. A team is the same pixels under another palette."""

    def __init__(self, level: pc.TileMap, chart: Chart, stage: pc.Stage) -> None:
        self.level, self.stage = level, stage
        self.weather = Weather(stage)
        self._ship, self._lights, self._beam = (
            pc.load(ASSETS / f"{name}.png", stage=stage) for name in ("ship", "lights", "beam")
        )
        self._lights.palette.daylight = 0.6
        self._lantern = pc.Lamp(0, 0, radius=40, strength=0.4)  # the player's
        pools = (pc.Lamp(mark.position.x, mark.position.y, POOLS[mark.kind], 0.5) for mark in chart.marks)
        level.lamps.extend([*pools, self._lantern])
        level.lamps.wait_for_dusk = True
        level.show("race", False)  # we draw the lights ourselves, in their owners' colours

    def begin(self, race: Race, liveries: list[Livery]) -> None:
        """Get ready to show a race."""
        self._race = race
        self._lantern.x = self._lantern.y = 0
        owners: dict[int | None, Livery] = {None: UNCLAIMED, **dict(enumerate(liveries))}
        ships, lights, self._beams = (
            {team: picture.remap(pc.COLOR_FROM, livery.color_to) for team, livery in owners.items()}
            for picture in (self._ship, self._lights, self._beam)
        )
        self._ship_frames = {team: sheet.split(*SHIP_FRAME) for team, sheet in ships.items()}
        self._light_frames = {team: sheet.split(*LIGHT_FRAME) for team, sheet in lights.items()}
        self._hits = {ship: ship.hit_at for ship in race.ships}
        self._wakes = pc.Trail(self.level.rect.size, WAKE, 1.2, stage=self.stage)
        self._sparks = pc.Trail(self.level.rect.size, SPARKS, 0.3, stage=self.stage)
        self._sparks.palette.daylight = 1
        self.update()

    def update(self) -> None:
        """Turn what has just happened into effects."""
        self.weather.update(self._race.storm)
        if self._race.over:
            return
        for ship in self._race.ships:
            palette = self._ship_frames[ship.team][0].palette
            palette.daylight = 0.5 + 0.5 * self.level.light_at(*ship.position)
            if ship.team == 0:
                self._lantern.x, self._lantern.y = ship.position
            if self._hits[ship] != ship.hit_at:
                self._hits[ship] = ship.hit_at
                palette.add(HIT)  # adding it again starts it again
            if ship.speed > SPEED / 6:
                self._wakes.add(_foam(ship, self._race.time))
        for light in self._race.lights:
            if (age := self._race.time - light.claimed_at) < 0.4:
                spokes = (Vector2(10 + 70 * age, 0).rotate(degrees) for degrees in range(0, 360, 20))
                self._sparks.add([_afloat(light.mark.position, spoke) for spoke in spokes])
        self._sparks.add([shot.position - (0, 5) for shot in self._race.shots])

    def camera_on(self, point: Vector2) -> tuple[int, int]:
        x, y = self.level.clamp((round(point.x - FOCUS.x), round(point.y - FOCUS.y)), SIZE)
        return int(x), int(y)

    def draw(self, target: pygame.Surface, camera: tuple[int, int]) -> None:
        self.level.draw(target, camera)
        self._wakes.draw(target, camera)
        view = target.get_rect()
        for _, image, corner in sorted(self._sprites(), key=lambda sprite: sprite[0]):
            rect = pygame.Rect(round(corner - camera), image.size)
            if rect.colliderect(view):
                target.blit(image.surface, rect)
        self._sparks.draw(target, camera)
        for shot in self._race.shots:
            pygame.draw.circle(target, INK, shot.position - camera - (0, 5), 3)
            pygame.draw.circle(target, CREAM, shot.position - camera - (0, 6), 1)
        self.weather.draw(target, camera, self._race.storm)

    def _sprites(self) -> Iterator[tuple[float, pc.IndexedImage, Vector2]]:
        """Yield how far south each picture stands, the picture, and its top left."""
        for ship in self._race.ships:
            frames = self._ship_frames[ship.team]
            yield ship.position.y, facing(frames, ship.heading), ship.position - SHIP_WATERLINE
        for light in self._race.lights:
            foot, is_buoy = light.mark.position, light.mark.kind == "buoy"
            frame = 2 * is_buoy + (light.team is not None)  # each kind without a flag, then with one
            yield foot.y, self._light_frames[light.team][frame], foot - LIGHT_FOOT
            if not is_buoy:
                beam = self._beams[light.team]
                yield math.inf, beam, foot + LANTERN - Vector2(beam.size) / 2


def facing(frames: list[pc.IndexedImage], heading: float) -> pc.IndexedImage:
    return frames[round(heading / 360 * len(frames)) % len(frames)]


def _foam(ship: Ship, time: float) -> list[Vector2]:
    """Return the points of a wake: a line off each side, and churn behind the rudder."""
    swell, churn = 5.5 + math.sin(time * 9), 3 * math.sin(time * 97)
    offsets = [(-5, swell), (-6, swell), (-5, -swell), (-6, -swell), (-12, churn)]
    return [_afloat(ship.position, Vector2(offset).rotate(ship.heading)) for offset in offsets]


def _afloat(origin: Vector2, offset: Vector2) -> Vector2:
    """Return a point on the water, which is seen at a slant."""
    return origin + Vector2(offset.x, offset.y * 0.7)
