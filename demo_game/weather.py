"""The sky: time of day, rain and lightning. No picture here ever changes, only palettes."""

from random import Random

import pygame

import pygame_cycle as pc

from . import ASSETS
from .race import LENGTH

FIRST_HOUR, LAST_HOUR = 15.0, 30.4  # three in the afternoon to just after six next morning
DAYLIGHT = {
    0: "#4c5890",
    3: "#4c5890",
    4.5: "#7068a8",
    5.4: "#c890b8",
    6.2: "#ffd0c0",
    8: "#fff4e4",
    12: "#ffffff",
    16: "#ffffff",
    17.3: "#ffe8dc",
    18.4: "#ffb898",
    19: "#c080a0",
    20.2: "#6c68a8",
    21.5: "#5864a4",
}
# A tint only takes light away, and would turn blue water to mud. So the sea's ramp also fades to the sky's.
_SEAS = {
    "day": "234a85 27548f 2b5f99 2f70a5 3387b0 3ba1b8 55bcbf 86d5c8 bfeadb f4fcf0",
    "sunset": "404ca4 4c54b0 605cbc 7868c8 987cd0 b898cc dcb4cc ffd8c8 fff0d8 ffffff",
    "dawn": "3c5ca4 4868b0 5c74bc 7484c8 9498d4 b4acdc d8c4dc ffe4d0 fff8e0 ffffff",
    "moon": "2c4a80 345890 4068a4 4c7cb8 5c94c8 74b0d8 98d0e8 c4ecf8 e4ffff ffffff",
}
SEAS = {name: [f"#{color}" for color in ramp.split()] for name, ramp in _SEAS.items()}
SEA_CHANGES = [(16.8, 18.3, "sunset"), (19, 20.5, "moon"), (28.5, 29.8, "dawn"), (30.4, 32.5, "day")]
RAIN, BOLT = range(231, 236), 236  # their entries in rain.png and bolt.png
STRIKES = (3, 7)  # seconds between


def day() -> list[pc.Effect]:
    """Return the light of a race that begins when the stage's time is 0."""
    hour = LENGTH / (LAST_HOUR - FIRST_HOUR)
    fades = [
        pc.CrossFade(SEAS["day"], SEAS[name], (end - begin) * hour, start=(begin - FIRST_HOUR) * hour)
        for begin, end, name in SEA_CHANGES
    ]
    return [pc.DayNight(24 * hour, FIRST_HOUR, DAYLIGHT, start=0), *fades]


def dusk() -> list[pc.Effect]:
    """Return an evening that never ends."""
    return [pc.Tint("#8070ac"), pc.CrossFade(SEAS["day"], SEAS["moon"], 0)]


class Weather:
    def __init__(self, stage: pc.Stage) -> None:
        self.lightning = True
        self._stage = stage
        self._rain = pc.load(ASSETS / "rain.png", stage=stage)
        self._rain.palette.add(pc.Storm(rain=RAIN, rate=15, lightning=False))
        self._rain.palette.add(pc.Glow(RAIN), pc.Grade(brightness=0.65))  # dim, but never lost in the night
        # Storms with one seed strike together: one shows the bolt, and the other lights the whole stage.
        self._bolt = pc.load(ASSETS / "bolt.png", stage=stage)
        self._bolt.palette.add(pc.Storm(bolt=BOLT, interval=STRIKES))
        self._flashes = pc.Storm(interval=STRIKES, flash=0.28)

    def latest_strike(self) -> tuple[int, float]:
        """Return the number of the latest lightning, and the seconds since. They go on when none is shown."""
        return self._flashes.strike(self._stage.time)

    def draw(self, target: pygame.Surface, camera: tuple[int, int], strength: float) -> None:
        """Draw a storm of a strength from 0 to 1. Lightning comes only at its height."""
        if self._flashes in self._stage.effects:
            number, _ = self.latest_strike()
            place = Random(number)
            target.blit(
                self._bolt.surface, (place.randrange(target.width - self._bolt.width), -place.randrange(60))
            )
        if strength > 0:
            rain = self._rain.surface
            rain.set_alpha(round(255 * strength))
            for x in range(-(camera[0] % rain.width), target.width, rain.width):
                for y in range(-(camera[1] % rain.height), target.height, rain.height):
                    target.blit(rain, (x, y))

    def update(self, strength: float) -> None:
        wanted = self.lightning and strength == 1
        if wanted and self._flashes not in self._stage.effects:
            self._stage.add(self._flashes)
        elif not wanted and self._flashes in self._stage.effects:
            self._stage.remove(self._flashes)
