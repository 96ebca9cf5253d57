"""The storm's pictures. All of the rain and the whole bolt are always there: the palette hides them."""

from itertools import product

import numpy as np

from .paint import Pixels, blank, fill, grown
from .palette import BOLT, RAIN


def rain() -> Pixels:
    """Return a pattern in which each drop is drawn at every stage of its fall, and then as a splash."""
    width, height = 240, 135
    pixels = blank(width, height)
    random = np.random.default_rng(2)
    streak = np.arange(7)
    ring = np.array([[-2, 2, -1, 1], [0, 0, -1, -1]])
    for left, top in product(range(0, width, 24), range(0, height, 15)):
        x, y, first = random.integers((left, top, 0), (left + 24, top + 15, len(RAIN)))
        for stage in range(len(RAIN)):
            dx, dy = (-(streak // 2), streak) if stage < len(RAIN) - 1 else ring
            pixels[(y + 12 * stage + dy) % height, (x - 6 * stage + dx) % width] = RAIN[
                (first + stage) % len(RAIN)
            ]
    return pixels


def bolt() -> Pixels:
    """Return forked lightning that ends at the middle of the bottom edge."""
    pixels = blank(96, 200)
    random = np.random.default_rng(11)

    def stroke(x: float, top: int, bottom: int, lean: float) -> list[float]:
        knees = np.arange(top, bottom + 9, 9)
        sway = np.cumsum(random.uniform(-7, 7, len(knees)))
        rows = np.arange(top, bottom)
        path = (
            np.interp(rows, knees, sway - np.linspace(sway[0], sway[-1], len(knees)))
            + x
            + lean * (rows - top)
        )
        pixels[rows, np.rint(path).astype(int)] = BOLT
        return list(path)

    trunk = stroke(62, 0, 198, -0.07)
    fill(pixels, grown(pixels > 0), BOLT)
    for top, length, lean in (40, 48, -0.7), (85, 52, 0.55), (135, 34, -0.6):
        stroke(trunk[top], top, top + length, lean)
    return pixels
