"""Listens to a race from the player's ship, and plays what happens."""

from pygame import Vector2

from .race import Race
from .sounds import Cue
from .speaker import Speaker
from .weather import Weather

EARSHOT = 420  # pixels
THUNDER_LAG = 0.3  # seconds after the flash


class Soundtrack:
    def __init__(self, race: Race, weather: Weather, speaker: Speaker) -> None:
        self._race = race
        self._weather = weather
        self._speaker = speaker
        self._heard_until = race.time
        self._own_lights = {light for light in race.lights if light.team == 0}
        self._last_strike: int | None = None

    def update(self) -> None:
        race = self._race
        for ship in race.ships:
            if ship.fired_at > self._heard_until:
                self._play_at(Cue.CANNON, ship.position)
            if ship.hit_at > self._heard_until:
                self._play_at(Cue.HIT, ship.position)
        self._heard_until = race.time

        own_lights = {light for light in race.lights if light.team == 0}
        if own_lights - self._own_lights:
            self._speaker.play(Cue.CLAIM)
        if self._own_lights - own_lights:
            self._speaker.play(Cue.LIGHT_LOST)
        self._own_lights = own_lights

        strike, since = self._weather.latest_strike()
        if strike != self._last_strike and since >= THUNDER_LAG:
            self._last_strike = strike
            if race.storm == 1:
                self._speaker.play(Cue.THUNDER)

    def _play_at(self, cue: Cue, place: Vector2) -> None:
        away = (place - self._race.ships[0].position) / EARSHOT
        if away.length() < 1:
            self._speaker.play(cue, volume=1 - away.length(), pan=away.x)
