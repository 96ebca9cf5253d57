"""Three sliders that reach any colour."""

import pygame

from .text import CREAM, GOLD, INK, MIST, write

NAMES = "HUE", "VIVID", "BRIGHT"
LENGTH = 104  # pixels
PACE = 0.45  # of a slider a second


class Picker:
    def __init__(self) -> None:
        self._values = [0.0, 0.9, 0.95]
        self._row = 0
        self._pushed = 0

    @property
    def color(self) -> pygame.Color:
        return _mixed(self._values)

    def update(self, direction: pygame.Vector2, dt: float) -> bool:
        """Choose a slider by up and down, and move it by left and right. Return whether it moved."""
        push = round(direction.y)
        if push != self._pushed:
            self._row, self._pushed = (self._row + push) % len(NAMES), push
        if push or not direction.x:
            return False
        value = self._values[self._row] + direction.x * PACE * dt
        self._values[self._row] = value % 1 if self._row == 0 else pygame.math.clamp(value, 0, 1)
        return True

    def draw(self, target: pygame.Surface, x: int, y: int) -> None:
        for row, name in enumerate(NAMES):
            top, left, chosen = y + 12 * row, x + 44, row == self._row
            write(target, name, GOLD if chosen else MIST, topleft=(x + 6, top))
            if chosen:
                write(target, ">", GOLD, topleft=(x, top))
            for step in range(0, LENGTH, 4):
                values = [*self._values[:row], step / LENGTH, *self._values[row + 1 :]]
                target.fill(_mixed(values), (left + step, top + 1, 4, 6))
            knob = pygame.Rect(left + self._values[row] * (LENGTH - 1) - 1, top - 1, 3, 10)
            target.fill(INK, knob.inflate(2, 0))
            target.fill(CREAM, knob)


def _mixed(values: list[float]) -> pygame.Color:
    return pygame.Color.from_hsva(values[0] * 360, values[1] * 100, values[2] * 100, 100)
