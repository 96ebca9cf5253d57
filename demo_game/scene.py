"""Draws a race. One `pc.MapGroup` sorts the ships among the scenery, and lights all of it."""

import math

import pygame
from pygame import Vector2

import pygame_cycle as pc

from . import ASSETS
from .liveries import UNCLAIMED, Livery
from .race import SPEED, Race, Ship, Shot
from .sprites import LIGHT_FRAME, SHOT_HEIGHT, Figure, LightSprite, Owner, RingSprite, ShipSprite, ShotSprite
from .weather import SEAS, Weather

LANTERN = Vector2(0, -39)  # from a lighthouse's foot
OVERVIEW_SIZE = 76, 52  # at most
WAKE = ["#f4fcf0", "#f4fcf0", "#bfeadb", "#86d5c8", "#55bcbf", "#3ba1b8", "#3387b0", "#2f70a5", "#2b5f99"]
SPARKS = ["#ffffff", "#fff6c8", "#ffd060", "#ffa030", "#dc7e50"]


class Scene:
    """Each picture is loaded once. A team is the same pixels under another palette."""

    def __init__(self, level: pc.TileMap, stage: pc.Stage) -> None:
        self.level, self.stage = level, stage
        self.weather = Weather(stage)
        self._ship, self._lights, self._beam = (
            pc.load(ASSETS / f"{name}.png", stage=stage) for name in ("ship", "lights", "beam")
        )
        scenery = "scenery" if "scenery" in level.layer_names else None
        self.group = pc.MapGroup(level, sort_with=scenery, backdrop=SEAS["day"][1])
        self._map_lamps = list(level.lamps)
        level.lamps.wait_for_dusk = True
        level.show("race", False)  # we draw the lights ourselves, in their owners' colours
        self.overview = _overview(level)
        """The whole map as a small picture."""

    def begin(self, race: Race, liveries: list[Livery]) -> None:
        """Get ready to show a race."""
        self._race = race
        owners: dict[Owner, Livery] = {None: UNCLAIMED, **dict(enumerate(liveries))}
        sheets, light_sheets, self._beams = (
            {team: picture.remap(pc.COLOR_FROM, livery.color_to) for team, livery in owners.items()}
            for picture in (self._ship, self._lights, self._beam)
        )
        light_frames = {team: sheet.split(*LIGHT_FRAME) for team, sheet in light_sheets.items()}
        ships = [ShipSprite(ship, sheets[ship.team]) for ship in race.ships]
        lights = [LightSprite(light, light_frames, owners) for light in race.lights]
        rings = [RingSprite(light, race) for light in race.lights if race.ships]
        self._shots: dict[Shot, ShotSprite] = {}
        self._wakes = pc.Trail(self.level.rect.size, WAKE, 1.2, stage=self.stage)
        self._sparks = pc.Trail(self.level.rect.size, SPARKS, 0.3, stage=self.stage)
        wakes = Figure(self._wakes, depth=-math.inf)
        sparks = Figure(self._sparks, depth=math.inf, lit=False)

        self.group.empty()
        self.group.add(wakes, rings, ships, lights, sparks)
        self.level.lamps.clear()
        self.level.lamps.extend(self._map_lamps)
        self.level.lamps.extend(ship.lamp for ship in ships)
        self.level.lamps.extend(light.lamp for light in lights)
        self.update()

    def update(self) -> None:
        """Bring the sprites and the trails up to date with the race."""
        self.weather.update(self._race.storm)
        self._follow_shots()
        self.group.update()
        if not self._race.over:
            self._mark_trails()

    def draw(self, target: pygame.Surface, center: Vector2) -> None:
        """Draw the view round a map pixel, or the nearest view that is on the map."""
        # A view that is longer than the map is filled by zooming in.
        self.group.zoom = math.ceil(max(target.width / self.level.rect.w, target.height / self.level.rect.h))
        self.group.center(center)
        self.group.draw(target)
        self._draw_beams(target)
        self.weather.draw(target, self.group.view.topleft, self._race.storm)

    def on_screen(self, point: Vector2) -> Vector2:
        """Return where a map pixel was in the last view drawn."""
        return round(Vector2(self.group.to_screen(point)))

    def _draw_beams(self, target: pygame.Surface) -> None:
        """Beams and rain are above everything and give their own light, so they need not be in the group."""
        if not self.stage.dusk:
            return
        zoom = self.group.zoom
        for light in self._race.lights:
            beam = self._beams[light.team]
            rect = pygame.Rect((0, 0), beam.size)
            rect.center = round(light.mark.position + LANTERN)
            if light.mark.kind == "lighthouse" and rect.colliderect(self.group.view):
                picture = beam.surface if zoom == 1 else pygame.transform.scale_by(beam.surface, zoom)
                target.blit(picture, self.on_screen(Vector2(rect.topleft)))

    def _follow_shots(self) -> None:
        for shot in self._shots.keys() - self._race.shots:
            self._shots.pop(shot).kill()
        for shot in self._race.shots:
            if shot not in self._shots:
                self._shots[shot] = ShotSprite(shot)
                self.group.add(self._shots[shot])

    def _mark_trails(self) -> None:
        race = self._race
        moving = [ship for ship in race.ships if ship.speed > SPEED / 6]
        self._wakes.add([point for ship in moving for point in _foam(ship, race.time)])
        sparks = [shot.position + SHOT_HEIGHT for shot in race.shots]
        for light in race.lights:
            if (age := race.time - light.claimed_at) < 0.4:
                spokes = (Vector2(10 + 70 * age, 0).rotate(degrees) for degrees in range(0, 360, 20))
                sparks += [_afloat(light.mark.position, spoke) for spoke in spokes]
        self._sparks.add(sparks)


def _overview(level: pc.TileMap) -> pygame.Surface:
    """Draw the map four times as large as it is wanted, and shrink that smoothly."""
    size = level.rect.fit((0, 0), OVERVIEW_SIZE).size
    large = pygame.Surface((4 * size[0], 4 * size[1]), depth=32)
    level.draw(large, level.rect.topleft, zoom=large.width / level.rect.w, lit=False)
    return pygame.transform.smoothscale(large, size)


def _foam(ship: Ship, time: float) -> list[Vector2]:
    """Return the points of a wake: a line off each side, and churn behind the rudder."""
    swell, churn = 5.5 + math.sin(time * 9), 3 * math.sin(time * 97)
    offsets = [(-5, swell), (-6, swell), (-5, -swell), (-6, -swell), (-12, churn)]
    return [_afloat(ship.position, Vector2(offset).rotate(ship.heading)) for offset in offsets]


def _afloat(origin: Vector2, offset: Vector2) -> Vector2:
    """Return a point on the water, which is seen at a slant."""
    return origin + Vector2(offset.x, offset.y * 0.7)
