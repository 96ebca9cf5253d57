"""Brushes. A picture is an array of palette indices, shape (height, width), in which 0 is clear."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from .palette import COLORS, INK

Pixels = NDArray[np.uint8]
Field = NDArray[np.float64]
Mask = NDArray[np.bool_]

BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16 - 0.5


def blank(width: int, height: int) -> Pixels:
    return np.zeros((height, width), np.uint8)


def grid(width: int, height: int) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
    """Return the x and the y of every pixel."""
    y, x = np.mgrid[:height, :width]
    return x, y


def dither(width: int, height: int) -> Field:
    """Return ordered thresholds from -0.5 to 0.5."""
    x, y = grid(width, height)
    return np.asarray(BAYER[y % 4, x % 4])


def noise(width: int, height: int, cell: tuple[float, float], seed: int | Sequence[int]) -> Field:
    """Return smooth noise from -1 to 1 with features of size `cell`. Its opposite edges meet."""
    columns, rows = max(1, round(width / cell[0])), max(1, round(height / cell[1]))
    knots = np.random.default_rng(seed).uniform(-1, 1, (rows, columns))
    x, y = grid(width, height)
    (u, left), (v, top) = np.modf(x * columns / width), np.modf(y * rows / height)
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    total = np.zeros((height, width))
    for across, down in (0, 0), (1, 0), (0, 1), (1, 1):
        knot = knots[(top.astype(int) + down) % rows, (left.astype(int) + across) % columns]
        total += knot * (u if across else 1 - u) * (v if down else 1 - v)
    return total


def shade(ramp: Sequence[int], level: ArrayLike) -> Pixels:
    """Return the step of `ramp` nearest to each level."""
    return np.asarray(np.take(ramp, np.rint(level).astype(int), mode="clip"), np.uint8)


def phased(cycle: Sequence[int], turns: ArrayLike) -> Pixels:
    """Return the entry of `cycle` for each phase. Colours will travel the way that `turns` grows."""
    return shade(cycle, np.floor(np.multiply(turns, len(cycle))) % len(cycle))


def fill(pixels: Pixels, where: Mask, paint: ArrayLike) -> None:
    """Paint one index, or the same pixels of a whole picture, through a mask."""
    pixels[where] = np.broadcast_to(paint, pixels.shape)[where]


def stamp(pixels: Pixels, piece: Pixels, x: int, y: int) -> None:
    """Draw `piece`, which must fit, with its top left at (x, y)."""
    fill(pixels[y : y + piece.shape[0], x : x + piece.shape[1]], piece > 0, piece)


def shifted(array: NDArray[Any], dx: int, dy: int) -> NDArray[Any]:
    """Return `array` moved right and down, with zeros where it has left."""
    margin = max(abs(dx), abs(dy))
    height, width = array.shape
    return np.pad(array, margin)[margin - dy : margin - dy + height, margin - dx : margin - dx + width]


def grown(mask: Mask) -> Mask:
    """Return `mask` one pixel larger on each side."""
    sides = [shifted(mask, dx, dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    return np.asarray(mask | np.any(sides, axis=0))


def outlined(pixels: Pixels, ink: int = INK) -> Pixels:
    return np.where(grown(pixels > 0) & (pixels == 0), np.uint8(ink), pixels)


def drawn(rows: str, **key: int) -> Pixels:
    """Return a picture typed as rows of letters, which `key` turns into indices. A dot is clear."""
    return np.array(
        [[0 if letter == "." else key[letter] for letter in row] for row in rows.split()], np.uint8
    )


def standing(piece: Pixels, width: int, height: int) -> Pixels:
    """Return `piece` at the middle of the bottom edge of a larger picture."""
    pixels = blank(width, height)
    stamp(pixels, piece, (width - piece.shape[1]) // 2, height - piece.shape[0])
    return pixels


def sheet(frames: Sequence[Pixels], columns: int) -> Pixels:
    cells = [*frames, *[np.zeros_like(frames[0])] * (-len(frames) % columns)]
    return np.vstack([np.hstack(cells[first : first + columns]) for first in range(0, len(cells), columns)])


def save(path: Path, pixels: Pixels, colors: Sequence[str] = COLORS) -> None:
    """Write an indexed PNG in which entry 0 is clear."""
    image = Image.fromarray(pixels)
    image.putpalette(bytes.fromhex("".join(colors).replace("#", "")))
    image.save(path, transparency=0, optimize=False)
