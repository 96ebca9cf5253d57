"""The title's panel: three sliders that reach any colour, the difficulty, and the button that starts a race."""

import pygame
from pygame import Rect

from .pilot import SKILLS
from .text import CREAM, GOLD, INK, MIST, SLATE, panel, write

ROWS = "HUE", "VIVID", "BRIGHT", "RIVALS"
DIFFICULTY_ROW = 3
DIFFICULTIES = list(SKILLS)
LENGTH = 108  # of a slider, in pixels
PACE = 0.45  # of a slider a second


class Menu:
    def __init__(self) -> None:
        self.rect = Rect(0, 0, 170, 84)
        self.difficulty = "NORMAL"
        self._values = [0.0, 0.9, 0.95]
        self._row = 0
        self._pushed = 0, 0
        self._dragging = False
        self._over_button = False

    @property
    def color(self) -> pygame.Color:
        return _mixed(self._values)

    @property
    def button(self) -> Rect:
        return Rect(self.rect.x + 8, self.rect.bottom - 19, self.rect.w - 16, 14)

    def track(self, row: int) -> Rect:
        """Return where a row's slider or choices are."""
        return Rect(self.rect.x + 54, self.rect.y + 15 + 12 * row, LENGTH, 12)

    def steer(self, direction: pygame.Vector2, dt: float) -> None:
        """Choose a row by up and down, and change it by left and right."""
        across, down = round(direction.x), round(direction.y)
        if down != self._pushed[1] and not self._dragging:
            self._row = (self._row + down) % len(ROWS)
        if not down and self._row != DIFFICULTY_ROW:
            value = self._values[self._row] + direction.x * PACE * dt
            is_round_the_hues = self._row == 0 and direction.x
            self._values[self._row] = value % 1 if is_round_the_hues else pygame.math.clamp(value, 0, 1)
        elif not down and across != self._pushed[0]:
            self._choose(DIFFICULTIES.index(self.difficulty) + across)
        self._pushed = across, down

    def point(self, event: pygame.Event) -> bool:
        """Take a press or a movement of the mouse. Return whether it pressed the button."""
        is_press = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        self._over_button = self.button.collidepoint(event.pos)
        for row in range(len(ROWS)) if is_press else ():
            if self.track(row).inflate(8, 0).collidepoint(event.pos):
                self._row = row
                self._dragging = True
        if self._dragging:
            value = pygame.math.clamp((event.pos[0] - self.track(self._row).x) / LENGTH, 0, 1)
            if self._row == DIFFICULTY_ROW:
                self._choose(int(value * len(DIFFICULTIES)))
            else:
                self._values[self._row] = value
        return is_press and self._over_button

    def let_go(self) -> None:
        """End a drag, even if the title is no longer showing."""
        self._dragging = False

    def draw(self, target: pygame.Surface, accept_key: str) -> None:
        panel(target, self.rect)
        write(target, "YOUR COLOUR", topleft=self.rect.move(8, 5).topleft)
        for row, name in enumerate(ROWS):
            top = self.track(row).y + 2
            write(target, name, GOLD if row == self._row else MIST, topleft=(self.rect.x + 14, top))
            if row == self._row:
                write(target, ">", GOLD, topleft=(self.rect.x + 8, top))
        for row in range(len(self._values)):
            self._draw_slider(target, row)
        self._draw_difficulties(target)
        pygame.draw.rect(target, GOLD if self._over_button else SLATE, self.button, 1, border_radius=3)
        write(target, f"{accept_key} TO SET SAIL", GOLD, center=self.button.center)

    def _choose(self, number: int) -> None:
        self.difficulty = DIFFICULTIES[max(0, min(number, len(DIFFICULTIES) - 1))]

    def _draw_slider(self, target: pygame.Surface, row: int) -> None:
        left, top = self.track(row).topleft
        for step in range(0, LENGTH, 4):
            values = [*self._values[:row], step / LENGTH, *self._values[row + 1 :]]
            target.fill(_mixed(values), (left + step, top + 3, 4, 6))
        knob = Rect(left + self._values[row] * (LENGTH - 1) - 1, top + 1, 3, 10)
        target.fill(INK, knob.inflate(2, 0))
        target.fill(CREAM, knob)

    def _draw_difficulties(self, target: pygame.Surface) -> None:
        track, width = self.track(DIFFICULTY_ROW), LENGTH // len(DIFFICULTIES)
        for number, name in enumerate(DIFFICULTIES):
            box = Rect(track.x + number * width, track.y + 1, width, 10)
            if name == self.difficulty:
                pygame.draw.rect(target, SLATE, box, border_radius=2)
            write(target, name, GOLD if name == self.difficulty else MIST, midtop=(box.centerx, box.y + 1))


def _mixed(values: list[float]) -> pygame.Color:
    return pygame.Color.from_hsva(values[0] * 360, values[1] * 100, values[2] * 100, 100)
