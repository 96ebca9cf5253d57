"""The window's icon: a ship on a disc of sea."""

import numpy as np

from .paint import Pixels, blank, dither, fill, grid, outlined, shade, stamp
from .palette import SEA
from .ship import headings

SIDE = 48


def icon() -> Pixels:
    x, y = grid(SIDE, SIDE)
    middle = (SIDE - 1) / 2
    pixels = blank(SIDE, SIDE)
    fill(pixels, np.hypot(x - middle, y - middle) < middle - 0.5, shade(SEA, 6 - y / 10 + dither(SIDE, SIDE)))
    pixels = outlined(pixels)
    stamp(pixels, headings()[:SIDE, 3 * SIDE : 4 * SIDE], 0, 0)
    return pixels
