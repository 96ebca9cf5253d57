"""Terrain for Tiled's terrain brush: the coast from shelf to meadow, and what lies flat on the land."""

import numpy as np

from .paint import Pixels, blank, dither, fill, grid, noise, phased, shade
from .palette import (
    GRASS,
    LAGOON,
    OCHRE,
    PAVING,
    PLASTER,
    ROCK,
    SAND,
    SEA,
    SHALLOWS,
    SHELF,
    STREAM,
    SURF,
    WASH,
    WOOD,
)
from .tileset import TILE, Corners, Tile, Tileset, slope

COAST = {
    "deep": "#27548f",
    "shelf": "#2f70a5",
    "shallows": "#3387b0",
    "surf": "#55bcbf",
    "beach": "#efd79f",
    "grass": "#6da74c",
    "meadow": "#4a8c48",
}
WATERLINE = 3.5
X, Y = grid(TILE, TILE)
DITHER = dither(TILE, TILE)


def turf(tone: np.ndarray | float, seed: list[int]) -> Pixels:
    """Return grass round a step of its ramp, with a few tufts and the odd flower."""
    random = np.random.default_rng(seed)
    level = np.rint(tone + 0.34 * noise(TILE, TILE, (2, 3), seed))
    for x, y in random.integers(1, 13, (random.integers(0, 3), 2)):
        level[[y, y + 1, y], [x, x + 1, x + 2]] += random.choice([-1, 1])
    pixels = shade(GRASS, level)
    if random.random() < 0.2:
        x, y = random.integers(2, 12, 2)
        pixels[[y, y + 2], [x, x + 3]] = random.choice([PLASTER[2], OCHRE[2]])
    return pixels


def coast(corners: Corners, seed: list[int]) -> Tile:
    """Return a piece of shore. Phase follows depth, so each wave rolls in, breaks and runs up the sand."""
    level = slope(corners, seed, 0.3)
    grain = noise(TILE, TILE, (3, 2), seed)
    pixels = blank(TILE, TILE)
    fill(pixels, (level + 0.45 * DITHER > 0.25) & any(corners), SEA[2])
    roll = level * 0.8 + 0.07 * grain + 0.1 * noise(TILE, TILE, (5, 4), 6)
    for start, blur, cycle in (
        (0.75, 0.4, SHELF),
        (1.55, 0.4, SHALLOWS),
        (2.3, 0.35, LAGOON),
        (2.9, 0.2, SURF),
    ):
        fill(pixels, level + blur * DITHER + 0.08 * grain > start, phased(cycle, roll))
    if 1.5 < level.mean() < 2.8 and np.random.default_rng(seed).random() < 0.3:
        reef = np.hypot(X - 7.5, (Y - 7.5) * 1.5) + 4 * grain + 3 * DITHER < 5
        fill(pixels, reef & np.isin(pixels, LAGOON), phased(SHALLOWS, roll))
        fill(pixels, reef & (level < 2.1), phased(SHELF, roll))
    fill(pixels, level > WATERLINE - 0.12 + 0.05 * grain, SEA[8])
    fill(pixels, level > WATERLINE - 0.05, phased(WASH, roll))
    fill(pixels, level + 0.12 * DITHER > 3.78, SAND[2])
    fill(pixels, level + 0.25 * DITHER > 3.92, shade(SAND, 3 + 0.58 * noise(TILE, TILE, (2, 1), seed)))
    verge = level + 0.13 * noise(TILE, TILE, (2, 3), seed)
    fill(pixels, verge > 4.46, SAND[2])
    fill(pixels, verge > 4.54, GRASS[3])
    fill(pixels, verge > 4.64, turf(np.clip(9 - level, 3, 4), seed))
    return Tile(pixels, level > WATERLINE)


def cobbles(seed: list[int]) -> Pixels:
    """Return courses of paving stones."""
    along = X + Y // 4 % 2 * 2
    worn = np.random.default_rng(seed).random((4, 4))[Y // 4, along // 4 % 4]
    under, over = (Y % 4 == 3) & (along % 4 > 0), (Y % 4 == 0) & (along % 4 > 0)
    side = (along % 4 == 0) & (Y % 4 > 0) & (Y % 4 < 3)
    return shade(PAVING, 1 - ((under | side) & (worn < 0.4)) + (over & (worn > 0.85)))


def street(corners: Corners, seed: list[int]) -> Tile:
    level = slope(corners, seed, 0.3) + 0.1 * noise(TILE, TILE, (2, 2), seed)
    pixels = blank(TILE, TILE)
    fill(pixels, level + 0.2 * DITHER > 0.38, SAND[1])
    fill(pixels, level > 0.55, cobbles(seed))
    return Tile(pixels)


def wheat(corners: Corners, seed: list[int]) -> Tile:
    level = slope(corners, seed, 0.1)
    pixels = blank(TILE, TILE)
    fill(pixels, level > 0.42, WOOD[2])
    fill(
        pixels,
        level > 0.5,
        shade(OCHRE, np.array([1.7, 1.3, 1, 0.5])[Y % 4] + noise(TILE, TILE, (1, 3), seed)),
    )
    return Tile(pixels)


def stream(corners: Corners, seed: list[int]) -> Tile:
    """Return a river that runs south."""
    level = slope(corners, seed, 0.25)
    pixels = blank(TILE, TILE)
    fill(pixels, level > 0.3, GRASS[2])
    fill(pixels, level > 0.38, shade(ROCK, 2.6 + 1.6 * noise(TILE, TILE, (3, 3), seed)))
    fill(pixels, level > 0.5, SEA[3])
    fill(
        pixels,
        level > 0.58,
        phased(STREAM, Y / TILE + noise(TILE, 1, (1, 1), 5) + 0.2 * noise(TILE, TILE, (4, 8), seed)),
    )
    return Tile(pixels)


def tileset() -> Tileset:
    tiles = Tileset("ground", (TILE, TILE), 32)
    tiles.add_terrain("coast", COAST, coast, variants=2)
    tiles.add_terrain("street", {"street": "#b2a198"}, street, variants=2)
    tiles.add_terrain("wheat", {"wheat": "#dba85e"}, wheat, variants=1)
    tiles.add_terrain("stream", {"stream": "#3ba1b8"}, stream, variants=2)
    return tiles
