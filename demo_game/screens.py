"""The title, the race and the result. Each answers actions, moves on, and draws itself."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import Vector2

import pygame_cycle as pc

from . import ASSETS, HEIGHT, WIDTH
from .chart import Chart
from .controls import Action, Controls
from .hud import Hud
from .liveries import liveries
from .picker import Picker
from .pilot import Pilot, rivals
from .race import Order, Race
from .scene import Scene
from .sprites import SHIP_FRAME, facing
from .text import CREAM, GOLD, MIST, hints, panel, write
from .weather import day, dusk

MIDDLE = WIDTH // 2


class Host(Protocol):
    """What the screens need of the game that shows them."""

    seed: int
    plays_itself: bool
    running: bool
    overlay: pc.Stage
    chart: Chart
    scene: Scene
    controls: Controls
    picker: Picker

    def set_stage(self, race: Race, light: list[pc.Effect]) -> None: ...

    def advance(self, dt: float) -> None: ...

    def fade_to(self, screen: Callable[[Host], Title | Play | Result]) -> None: ...

    def draw_hints(self, target: pygame.Surface, own: list[tuple[str, str]]) -> None: ...


class Title:
    """The harbour at dusk, and the player's ship in whatever colour the sliders make."""

    def __init__(self, game: Host) -> None:
        self._game = game
        backdrop = Race(game.chart)
        backdrop.ships.clear()
        game.set_stage(backdrop, light=dusk())
        self._logo = pc.load(ASSETS / "logo.png", stage=game.overlay)
        self._ship = pc.load(ASSETS / "ship.png", stage=game.overlay).remap(pc.COLOR_FROM, game.picker.color)
        self._frames = self._ship.split(*SHIP_FRAME)

    def act(self, action: Action) -> None:
        if action in (Action.ACCEPT, Action.PAUSE):
            self._game.fade_to(Play)
        elif action is Action.LEAVE:
            self._game.running = False

    def update(self, dt: float) -> None:
        self._game.advance(dt)
        if self._game.picker.update(self._game.controls.direction, dt):
            self._ship.set_team(self._game.picker.color)

    def center(self) -> Vector2:
        return self._game.chart.starts[0] - (0, 41)

    def draw(self, target: pygame.Surface) -> None:
        target.blit(self._logo.surface, (MIDDLE - self._logo.width // 2, 134))
        write(target, "CLAIM THE LIGHTS. WHOEVER HAS MOST AT DAWN WINS.", midtop=(MIDDLE, 168))
        panel(target, pygame.Rect(MIDDLE - 36, 183, 166, 70))
        ship = facing(self._frames, 20 + self._game.overlay.time * 50)
        target.blit(pygame.transform.scale_by(ship.surface, 2), (MIDDLE - 136, 168))
        write(target, "PICK YOUR COLOUR", topleft=(MIDDLE - 28, 189))
        self._game.picker.draw(target, MIDDLE - 28, 202)
        accept = self._game.controls.name(Action.ACCEPT)
        write(target, f"{accept} TO SET SAIL", GOLD, topleft=(MIDDLE - 28, 239))
        self._game.draw_hints(
            target,
            [
                (self._game.controls.name(Action.STEER), "COLOUR"),
                (self._game.controls.name(Action.LEAVE), "QUIT"),
            ],
        )


class Play:
    def __init__(self, game: Host) -> None:
        self._game = game
        self.race = Race(game.chart)
        self.paused = False
        self._fire = False
        game.seed += 1
        game.set_stage(self.race, light=day())
        self._rivals = rivals(self.race, game.seed)
        self._autopilot = Pilot(self.race, 0, game.seed, skill=0.85) if game.plays_itself else None
        self._hud = Hud(self.race, liveries(game.picker.color))

    def act(self, action: Action) -> None:
        if self.paused and action is Action.LEAVE:
            self._game.fade_to(Title)
        elif self.paused or action is not Action.ACCEPT:
            self.paused = not self.paused
        else:
            self._fire = True

    def update(self, dt: float) -> None:
        if self.paused:
            return
        order = (
            self._autopilot.order() if self._autopilot else Order(self._game.controls.direction, self._fire)
        )
        self._fire = False
        self.race.step([order, *(pilot.order() for pilot in self._rivals)], dt)
        self._game.advance(dt)
        if self.race.over:
            self._game.fade_to(lambda game: Result(game, self.race))

    def center(self) -> Vector2:
        return self.race.ships[0].position - (0, 25)

    def draw(self, target: pygame.Surface) -> None:
        game, key = self._game, self._game.controls.name
        self._hud.draw(target)
        game.draw_hints(
            target, [(key(Action.STEER), "SAIL"), (key(Action.ACCEPT), "FIRE"), (key(Action.PAUSE), "PAUSE")]
        )
        if self.race.time < 5:
            write(
                target,
                "YOU",
                GOLD,
                midbottom=game.scene.group.to_screen(self.race.ships[0].position - (0, 29)),
            )
        if self.paused:
            panel(target, pygame.Rect(MIDDLE - 80, 106, 160, 48))
            write(target, "PAUSED", scale=2, midtop=(MIDDLE, 114))
            hints(target, [(key(Action.ACCEPT), "SAIL ON"), (key(Action.LEAVE), "GIVE UP")], 137)


class Result:
    def __init__(self, game: Host, race: Race) -> None:
        self._game, self.race = game, race
        self._shown = 0.0
        self._liveries = liveries(game.picker.color)
        ship = pc.load(ASSETS / "ship.png", stage=game.overlay).split(*SHIP_FRAME)[0]
        self._ships = [ship.remap(pc.COLOR_FROM, livery.color_to) for livery in self._liveries]

    def act(self, action: Action) -> None:
        if self._shown > 0.5:  # not a last shot of the cannon
            self._game.fade_to(Title if action is Action.LEAVE else Play)

    def update(self, dt: float) -> None:
        self._shown += dt
        self._game.advance(dt)
        if self._game.plays_itself and self._shown > 3:
            self.act(Action.ACCEPT)

    def center(self) -> Vector2:
        return self._game.chart.starts[0] - (0, 65)

    def draw(self, target: pygame.Surface) -> None:
        ranking, key = self.race.ranking(), self._game.controls.name
        panel(target, pygame.Rect(MIDDLE - 124, HEIGHT - 112, 248, 94))
        verdict = "YOU WIN!" if ranking[0] == 0 else f"{self._liveries[ranking[0]].name} WINS"
        write(target, verdict, GOLD if ranking[0] == 0 else CREAM, 2, midtop=(MIDDLE, HEIGHT - 106))
        for place, team in enumerate(ranking):
            x, score = MIDDLE - 87 + place * 58, self.race.score(team)
            target.blit(self._ships[team].surface, (x - 25, HEIGHT - 90))
            write(target, f"{place + 1}. {self._liveries[team].name}", midtop=(x, HEIGHT - 47))
            write(target, f"{score} LIGHT{'S' * (score != 1)}", MIST, midtop=(x, HEIGHT - 38))
        if self.race.score(ranking[0]) == self.race.score(ranking[1]):
            write(target, "A TIE GOES TO WHOEVER HELD LIGHTS LONGEST", midbottom=(MIDDLE, HEIGHT - 114))
        self._game.draw_hints(target, [(key(Action.ACCEPT), "PLAY AGAIN"), (key(Action.LEAVE), "TITLE")])
