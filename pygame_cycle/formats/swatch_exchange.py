"""Adobe Swatch Exchange, the other kind of `.ase` file."""

import math

import numpy as np

from ..limits import damaged
from .binary import Cursor

SIGNATURE = b"ASEF"
_COLOR_BLOCK = 1
_CHANNELS = {b"RGB": 3, b"GRAY": 1, b"CMYK": 4, b"LAB": 3}
_D50_WHITE = np.array([0.96422, 1, 0.82521])
_D50_TO_SRGB = np.array(
    [
        [3.1338561, -1.6168667, -0.4906146],
        [-0.9787684, 1.9161415, 0.0334540],
        [0.0719453, -0.2289914, 1.4052427],
    ]
)


def read_swatch_exchange(data: bytes) -> list[tuple[int, int, int]]:
    """Return the colours of all the swatches, in and out of groups, in file order."""
    cursor = Cursor(data, ">", len(SIGNATURE))
    colors = []
    for _ in range(*cursor.fields("4xI")):
        kind, size = cursor.fields("HI")
        block = Cursor(cursor.take(size), ">")
        if kind == _COLOR_BLOCK:
            colors.append(_color(block))
    return colors


def _color(block: Cursor) -> tuple[int, int, int]:
    (name_length,) = block.fields("H")
    block.take(2 * name_length)
    model = block.take(4).strip().upper()
    if model not in _CHANNELS:
        raise damaged("a swatch has no known colour model")
    values = block.fields(f"{_CHANNELS[model]}f")
    if not all(map(math.isfinite, values)):
        raise damaged("a swatch holds something that is not a number")
    if model == b"GRAY":
        values *= 3
    elif model == b"CMYK":  # The file has no printer's profile, so the inks are taken to be ideal.
        values = tuple((1 - ink) * (1 - values[3]) for ink in values[:3])
    elif model == b"LAB":
        values = _from_lab(*values)
    red, green, blue = (int(min(max(value, 0), 1) * 255 + 0.5) for value in values)
    return red, green, blue


def _from_lab(lightness: float, a: float, b: float) -> tuple[float, ...]:
    """Return sRGB from 0 to 1 for a CIELAB colour under D50, whose lightness is from 0 to 1."""
    roots = (100 * lightness + 16) / 116 + np.array([a / 500, 0, -b / 200])
    xyz = np.where(roots > 6 / 29, roots**3, 3 * (6 / 29) ** 2 * (roots - 4 / 29))
    linear = (_D50_TO_SRGB @ (xyz * _D50_WHITE)).clip(0, 1)
    return tuple(np.where(linear <= 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055).tolist())
