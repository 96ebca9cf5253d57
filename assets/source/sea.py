"""Open water, currents, and the rocks and piers that stand in them."""

import math

import numpy as np

from .paint import Mask, Pixels, blank, drawn, fill, grid, grown, noise, phased, shade, shifted
from .palette import CURRENT, FOAM, INK, ROCK, SEA, SWELL, WAVELET, WOOD
from .tileset import TILE, Tile, Tileset

PATTERN = 16, 12
"""Columns and rows of the block of tiles that repeats over the open sea."""
DIRECTIONS = 16
CURRENT_SPEED = 34  # pixels a second


def open_sea() -> Pixels:
    """Return a slow swell, strewn with wavelets that each rise, roll south and sink in their own time."""
    width, height = PATTERN[0] * TILE, PATTERN[1] * TILE
    _, y = grid(width, height)
    ripple = 0.75 * noise(width, height, (64, 32), 1) + 0.24 * noise(width, height, (14, 3), 2)
    pixels = phased(SWELL, y / 32 + ripple + 0.07 * noise(width, height, (5, 1), 3))
    random = np.random.default_rng(4)
    for row in range(0, height, 12):
        for column in range(0, width, 21):
            left, top, start = column + random.integers(16), row + random.integers(7), random.integers(16)
            size = random.uniform(0.6, 1.3)
            for step, reach in enumerate((2, 4, 5, 3)):
                along = np.arange(-round(reach * size), round(reach * size) + 1)
                crest = top + step + np.rint(np.sqrt(np.abs(along - start % 3 + 1)) * 0.8).astype(int)
                lag = np.abs(along) > 0.6 * reach * size
                pixels[crest % height, (left + along) % width] = phased(WAVELET, (start + step + lag) / 16)
    return pixels


def current(direction: int, variant: int) -> Tile:
    """Return streaks, or a row of arrowheads, along which light runs the way that the water pushes."""
    angle = math.tau * direction / DIRECTIONS
    dx, dy = math.cos(angle), math.sin(angle)
    random = np.random.default_rng([direction, variant])
    x, y = np.array(grid(TILE, TILE)) - 7.5
    along, across = x * dx + y * dy, y * dx - x * dy
    pixels = blank(TILE, TILE)
    if variant == 0:
        for step, tip in enumerate((-3, 1, 5)):
            arrowhead = (np.abs(along + np.abs(across - 0.5) - tip - 0.5) < 0.7) & (
                np.abs(across - 0.5) < 3.4
            )
            fill(pixels, arrowhead, CURRENT[step * len(CURRENT) // 3])
    else:
        for offset in random.uniform(-6, -2), random.uniform(2, 6):
            line = np.abs(across - offset) < 0.5 * max(abs(dx), abs(dy))
            fill(pixels, line, phased(CURRENT, along / 20 + random.random()))
    push = {"current_x": round(dx * CURRENT_SPEED, 1) + 0, "current_y": round(dy * CURRENT_SPEED, 1) + 0}
    return Tile(pixels, properties=push)


def boulder(width: int, height: int, seed: int) -> Pixels:
    """Return a faceted rock, lit from the upper left, that fills the given size."""
    x, y = grid(width, height)
    u, v = (x + 0.5) / width * 2 - 1, (y + 0.5) / height * 1.5 - 1
    rough = noise(width, height, (4, 4), seed)
    body = np.hypot(u, np.where(v > 0, v * 1.7, v)) < 0.98 + 0.14 * rough
    pixels = blank(width, height)
    fill(pixels, body, shade(ROCK, 2.5 - 1.2 * np.sign(u + 0.5 * rough) * 0.6 - 1.9 * v + 0.7 * rough))
    fill(pixels, body & ~(shifted(body, 0, -1) & shifted(body, -1, 0)), ROCK[0])
    return pixels


def awash(pixels: Pixels, wet: Mask) -> Pixels:
    """Return `pixels` with rings of foam that spread from its `wet` part."""
    height, width = pixels.shape
    ring = (pixels > 0) & wet
    ragged = noise(width, height, (4, 3), 8)
    pixels = pixels.copy()
    for step in range(2):
        ring = grown(ring)
        fill(pixels, ring & (pixels == 0) & (ragged > step - 1), phased(FOAM, step / 4 + ragged / 3))
    return pixels


def skerry(seed: int) -> Tile:
    width, height = (12, 11) if seed % 2 else (8, 7)
    pixels = np.pad(boulder(width, height, seed), ((13 - height, 3), (8 - width // 2,) * 2))
    return Tile(awash(pixels, grid(TILE, TILE)[1] >= 8), pixels > 0)


def pier(end: bool) -> Tile:
    """Return planks that run south, or their end on its piles."""
    key = {"k": INK, "a": WOOD[1], "b": WOOD[2], "c": WOOD[3], "d": WOOD[4], "s": SEA[1], "f": FOAM[2]}
    planks = ".aadddddcddddaas .kbccccccccbckss .kabbbbbbbbbakss "
    posts = "kddkcdddddddkddk kbakccbccccckbak kbakbbbbbbbbkbak "
    deck = posts + planks * 2 + ".kcdddcddddddkss " + planks * 2
    tip = planks * 2 + posts + "kbakaaaaaaaakbak kbakkkkkkkkkkbak kaaksssssssskaak fkkfssssssssfkkf "
    pixels = drawn(tip + ".ff..........ff. " + ("." * 16 + " ") * 2 if end else deck, **key)
    return Tile(pixels, pixels > 0)


def tileset() -> Tileset:
    tiles = Tileset("sea", (TILE, TILE), PATTERN[0])
    for row in np.vsplit(open_sea(), PATTERN[1]):
        tiles.add("sea", *np.hsplit(row, PATTERN[0]))
    for variant in range(4):
        for direction in range(DIRECTIONS):
            tiles.add(f"current {direction}", current(direction, variant))
    tiles.add("skerry", *map(skerry, range(6)))
    tiles.add("pier", pier(end=False), pier(end=True))
    return tiles
