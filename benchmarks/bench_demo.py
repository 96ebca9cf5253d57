"""The demo: one whole frame at 480x270, rules and drawing, beside its budget"""

from collections.abc import Iterator
from time import perf_counter

import numpy as np
import pygame

from demo_game import SIZE
from demo_game.game import Game
from demo_game.race import STORM_BEGINS, STORM_ENDS

from .timing import Row

BUDGET = 0.004
FPS = 60


def run() -> Iterator[Row]:
    """The game plays itself for a round, so the camera travels and nothing is warmed up for it."""
    game, target = Game(plays_itself=True), pygame.Surface(SIZE, depth=32)
    costs = []
    for _ in range(int(STORM_ENDS * FPS)):
        start = perf_counter()
        game.update(1 / FPS)
        game.draw(target)
        costs.append(perf_counter() - start)
    clear, storm = np.split(np.array(costs), [int(STORM_BEGINS * FPS)])
    yield Row("afternoon to night, mean", float(clear.mean()), "budget", BUDGET, within=1)
    yield Row("storm, mean", float(storm.mean()), "budget", BUDGET, within=1)
    yield Row("storm, 99th percentile", float(np.percentile(storm, 99)), "budget", BUDGET)
