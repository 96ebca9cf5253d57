"""The title, the race and the result. Each answers actions, moves on, and draws itself."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import Vector2

import pygame_cycle as pc

from . import ASSETS
from .chart import Chart
from .controls import Action, Controls
from .hud import Hud
from .liveries import liveries
from .menu import Menu
from .pilot import Pilot, rivals
from .race import LENGTH, Order, Race
from .scene import Scene
from .sounds import Cue
from .soundtrack import Soundtrack
from .speaker import Speaker
from .sprites import SHIP_FRAME, facing
from .text import CREAM, GOLD, MIST, hints, panel, render, write
from .weather import day, dusk

COUNTDOWN = 3.0  # seconds before the start
LAST_SECONDS = 5  # that are counted down to dawn


class Host(Protocol):
    """What the screens need of the game that shows them."""

    seed: int
    plays_itself: bool
    running: bool
    overlay: pc.Stage
    chart: Chart
    scene: Scene
    controls: Controls
    menu: Menu
    speaker: Speaker

    def set_stage(self, race: Race, light: list[pc.Effect], time: float = 0) -> None: ...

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
        self._color = game.menu.color
        self._ship = pc.load(ASSETS / "ship.png", stage=game.overlay).remap(pc.COLOR_FROM, self._color)
        self._frames = self._ship.split(*SHIP_FRAME)

    def act(self, action: Action) -> None:
        if action in (Action.ACCEPT, Action.PAUSE):
            self._game.fade_to(Play)
        elif action is Action.LEAVE:
            self._game.running = False

    def update(self, dt: float) -> None:
        self._game.advance(dt)
        self._game.menu.steer(self._game.controls.direction, dt)
        if self._game.menu.color != self._color:
            self._color = self._game.menu.color
            self._ship.set_team(self._color)

    def center(self) -> Vector2:
        return self._game.chart.starts[0] - (0, 29)

    def draw(self, target: pygame.Surface) -> None:
        game, key = self._game, self._game.controls.name
        middle = target.width // 2
        top = target.height // 2 - 13
        target.blit(self._logo.surface, (middle - self._logo.width // 2, top))
        write(target, "CLAIM THE LIGHTS. WHOEVER HAS MOST AT DAWN WINS.", midtop=(middle, top + 34))
        ship = facing(self._frames, 20 + game.overlay.time * 50)
        target.blit(pygame.transform.scale_by(ship.surface, 2), (middle - 136, top + 42))
        game.menu.rect.topleft = middle - 36, top + 46
        game.menu.draw(target, key(Action.ACCEPT))
        game.draw_hints(target, [(key(Action.STEER), "CHOOSE"), (key(Action.LEAVE), "QUIT")])


class Play:
    def __init__(self, game: Host) -> None:
        self._game = game
        self.race = Race(game.chart)
        self.paused = False
        self._fire = False
        game.seed += 1
        self._countdown = 0.0 if game.plays_itself else COUNTDOWN
        self._called = ""
        game.set_stage(self.race, light=day(), time=-self._countdown)
        self._soundtrack = Soundtrack(self.race, game.scene.weather, game.speaker)
        self._rivals = rivals(self.race, game.seed, game.menu.difficulty)
        self._autopilot = Pilot(self.race, 0, game.seed, skill=0.85) if game.plays_itself else None
        self._hud = Hud(self.race, liveries(game.menu.color), game.scene)

    def act(self, action: Action) -> None:
        if self.paused and action is Action.LEAVE:
            self._game.fade_to(Title)
        elif self.paused or action is not Action.ACCEPT:
            self.paused = not self.paused
        elif self._countdown <= 0:
            self._fire = True

    def update(self, dt: float) -> None:
        if self.paused:
            return
        if self._countdown > 0:
            self._countdown -= dt
        else:
            self._sail(dt)
        self._game.advance(dt)
        self._soundtrack.update()
        if (call := self._call()) and call != self._called:
            self._game.speaker.play(Cue.GO if call == "GO!" else Cue.TICK)
        self._called = call
        if self.race.over:
            self._game.fade_to(lambda game: Result(game, self.race))

    def _sail(self, dt: float) -> None:
        order = (
            self._autopilot.order() if self._autopilot else Order(self._game.controls.direction, self._fire)
        )
        self._fire = False
        self.race.step([order, *(pilot.order() for pilot in self._rivals)], dt)

    def _call(self) -> str:
        """Return what is being called out, as the start or the dawn comes near."""
        if self._countdown > 0:
            return str(math.ceil(self._countdown))
        if self.race.time < 0.7:
            return "GO!"
        left = math.ceil(LENGTH - self.race.time)
        return str(left) if 0 < left <= LAST_SECONDS else ""

    def center(self) -> Vector2:
        return self.race.ships[0].position - (0, 25)

    def draw(self, target: pygame.Surface) -> None:
        game, key = self._game, self._game.controls.name
        self._hud.draw(target)
        game.draw_hints(
            target, [(key(Action.STEER), "SAIL"), (key(Action.ACCEPT), "FIRE"), (key(Action.PAUSE), "PAUSE")]
        )
        middle, waist = target.get_rect().center
        if self.race.time < 3:
            write(target, "YOU", GOLD, midbottom=game.scene.on_screen(self.race.ships[0].position - (0, 29)))
        if self.paused:
            panel(target, pygame.Rect(middle - 80, waist - 29, 160, 48))
            write(target, "PAUSED", scale=2, midtop=(middle, waist - 21))
            hints(target, [(key(Action.ACCEPT), "SAIL ON"), (key(Action.LEAVE), "GIVE UP")], waist + 2)
        elif call := self._call():
            line = render(call, GOLD, 4).get_rect(midbottom=(middle, waist - 40))
            panel(target, line.move(0, -2).inflate(16, 4))
            write(target, call, GOLD, 4, topleft=line.topleft)


class Result:
    def __init__(self, game: Host, race: Race) -> None:
        self._game, self.race = game, race
        self._shown = 0.0
        self._liveries = liveries(game.menu.color)
        ship = pc.load(ASSETS / "ship.png", stage=game.overlay).split(*SHIP_FRAME)[0]
        self._ships = [ship.remap(pc.COLOR_FROM, livery.color_to) for livery in self._liveries]
        game.speaker.play(Cue.WIN if race.ranking()[0] == 0 else Cue.DEFEAT)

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
        middle, bottom = target.get_rect().midbottom
        panel(target, pygame.Rect(middle - 124, bottom - 112, 248, 94))
        verdict = "YOU WIN!" if ranking[0] == 0 else f"{self._liveries[ranking[0]].name} WINS"
        write(target, verdict, GOLD if ranking[0] == 0 else CREAM, 2, midtop=(middle, bottom - 106))
        for place, team in enumerate(ranking):
            x, score = middle - 87 + place * 58, self.race.score(team)
            target.blit(self._ships[team].surface, (x - 25, bottom - 90))
            write(target, f"{place + 1}. {self._liveries[team].name}", midtop=(x, bottom - 47))
            write(target, f"{score} LIGHT{'S' * (score != 1)}", MIST, midtop=(x, bottom - 38))
        if self.race.score(ranking[0]) == self.race.score(ranking[1]):
            write(target, "A TIE GOES TO WHOEVER HELD LIGHTS LONGEST", midbottom=(middle, bottom - 114))
        self._game.draw_hints(target, [(key(Action.ACCEPT), "PLAY AGAIN"), (key(Action.LEAVE), "TITLE")])
