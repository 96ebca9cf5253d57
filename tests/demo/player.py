"""Plays the game by posted events."""

import pygame

from demo_game import SIZE
from demo_game.game import FADE, Game
from demo_game.screens import COUNTDOWN
from tests.pixels import rgba

DT = 1 / 20


class Player:
    """Someone at the controls."""

    def __init__(self):
        self.game, self.target = Game(), pygame.Surface(SIZE, depth=32)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        for event in pygame.event.get():
            self.game.handle(event)

    def wait(self, seconds):
        for _ in range(round(seconds / DT)):
            self.game.update(DT)

    def press(self, key, hold=0.0):
        self.post(pygame.KEYDOWN, key=key)
        self.wait(hold)
        self.post(pygame.KEYUP, key=key)

    def click(self, position):
        self.post(pygame.MOUSEBUTTONDOWN, button=1, pos=position)
        self.post(pygame.MOUSEBUTTONUP, button=1, pos=position)

    def set_sail(self):
        self.press(pygame.K_RETURN)
        self.wait(2 * FADE + 3 * DT + COUNTDOWN)
        return self.game.screen.race

    def skip_to(self, seconds):
        race = self.game.screen.race
        self.game.advance(seconds - race.time)
        race.time = seconds
        self.wait(DT)

    def camera(self):
        self.see()
        return self.game.scene.group.camera

    def see(self):
        self.game.draw(self.target)
        return rgba(self.target)[..., :3].astype(int)


def count(picture, color):
    return (picture == tuple(color)[:3]).all(axis=-1).sum()
