"""What the screens share, the switches that work on all of them, and the fades between them."""

import math
from collections.abc import Callable
from pathlib import Path

import pygame

import pygame_cycle as pc

from . import ASSETS
from .chart import Chart
from .controls import Action, Controls
from .liveries import liveries
from .menu import Menu
from .race import Race
from .scene import Scene
from .screens import Host, Play, Result, Title
from .sounds import Cue
from .speaker import Speaker
from .text import INK, hints, panel

FADE = 0.4  # seconds each way
PALETTE_RATE = 30
"""Times a second that the world's colours move on. They blend so slowly that more would only cost time."""
Screen = Title | Play | Result


class Game:
    """Feed it events and time, and let it draw. It opens no window and reads no clock."""

    def __init__(
        self, map_file: Path = ASSETS / "harbour.tmx", seed: int = 0, plays_itself: bool = False
    ) -> None:
        self.seed, self.plays_itself = seed, plays_itself
        self.running, self.full_screen, self.shows_palette = True, False, False
        self.stage = pc.Stage()
        """The world's clock and light."""
        self.overlay = pc.Stage()
        """The clock of menus, which the night must not dim."""
        level = pc.load_map(map_file, stage=self.stage)
        self.chart = Chart(level)
        self.scene = Scene(level, self.stage)
        self.controls = Controls()
        self.menu = Menu()
        self.speaker = Speaker()
        self._has_focus = True
        self._swatches = pc.load(ASSETS / "palette.png", stage=self.stage)
        self._world_time = self._fading = 0.0
        self._next: Callable[[Host], Screen] | None = None
        self.screen: Screen = Play(self) if plays_itself else Title(self)

    def set_stage(self, race: Race, light: list[pc.Effect], time: float = 0) -> None:
        """Show a new race, and set the clock."""
        self._race = race
        self.stage.clear()
        self.stage.time = self._world_time = time
        self.stage.add(*light)
        self.scene.begin(race, liveries(self.menu.color))

    def advance(self, dt: float) -> None:
        """Let time pass in the world. A frozen stage misses it, and catches up when it thaws."""
        self._world_time += dt
        tick = math.floor(self._world_time * PALETTE_RATE + 1e-6) / PALETTE_RATE
        if not self.stage.paused and tick != self.stage.time:
            self.stage.time = tick
        self.scene.update()

    def fade_to(self, screen: Callable[[Host], Screen]) -> None:
        self.stage.paused = False
        self.advance(0)
        self.stage.add(pc.Fade("black", FADE))
        self._next, self._fading = screen, FADE

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.running = False
            case pygame.WINDOWFOCUSLOST:
                self._has_focus = False
            case pygame.WINDOWFOCUSGAINED | pygame.KEYDOWN | pygame.JOYBUTTONDOWN:
                self._has_focus = True
            case pygame.MOUSEBUTTONUP:
                self.menu.let_go()
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN:
                if isinstance(self.screen, Title) and self.menu.point(event):
                    self._act(Action.ACCEPT)
        if action := self.controls.handle(event):
            self._act(action)

    def _act(self, action: Action) -> None:
        match action:
            case Action.MUTE:
                self.speaker.toggle_mute()
            case Action.FULL_SCREEN:
                self.full_screen = not self.full_screen
            case Action.PALETTE:
                self.shows_palette = not self.shows_palette
            case Action.LIGHTNING:
                self.scene.weather.lightning = not self.scene.weather.lightning
            case Action.FREEZE if self._fading <= 0:
                self.stage.paused = not self.stage.paused
            case Action() if self._fading <= 0:
                self.screen.act(action)

    def update(self, dt: float) -> None:
        if isinstance(self.screen, Play) and not self._has_focus and not self.plays_itself:
            self.screen.paused = True
        self._mix_sound()
        self.overlay.update(dt)
        if self._fading <= 0:
            self.screen.update(dt)
            return
        self.advance(dt)
        self._fading -= dt
        if self._fading <= 0 and self._next:
            self.screen, self._next = self._next(self), None
            self.stage.add(pc.Fade("black", FADE, reverse=True))
            self._fading = FADE

    def _mix_sound(self) -> None:
        is_paused = isinstance(self.screen, Play) and self.screen.paused
        self.speaker.hold(is_paused or not self._has_focus)
        self.speaker.set_loop(Cue.RAIN, self._race.storm)
        self.speaker.set_loop(Cue.TUNE, 1 - 0.6 * self._race.storm)

    def draw(self, target: pygame.Surface) -> None:
        self.scene.draw(target, self.screen.center())
        if self._fading > 0:
            return
        self.screen.draw(target)
        if self.shows_palette:
            rect = pygame.Rect((9, 28), self._swatches.size)
            panel(target, rect.inflate(12, 12))
            target.blit(self._swatches.surface, rect)

    def draw_hints(self, target: pygame.Surface, own: list[tuple[str, str]]) -> None:
        """Draw a screen's own controls, and then the switches, along the bottom."""
        switches = {
            Action.MUTE: "UNMUTE" if self.speaker.muted else "MUTE",
            Action.PALETTE: "PALETTE",
            Action.FREEZE: "THAW" if self.stage.paused else "FREEZE",
            Action.LIGHTNING: "LIGHTNING ON" if self.scene.weather.lightning else "LIGHTNING OFF",
            Action.FULL_SCREEN: "FULL SCREEN",
        }
        target.fill(INK, (0, target.height - 11, target.width, 11))
        hints(
            target,
            own + [(self.controls.name(action), what) for action, what in switches.items()],
            target.height - 10,
        )
