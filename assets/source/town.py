"""Buildings, seen from the south and above, and the waterfall. Light comes from the upper left."""

from itertools import product

import numpy as np

from .cliffs import CLIFF_HEIGHT
from .paint import Pixels, blank, drawn, fill, grid, noise, outlined, phased, shade, shifted, stamp
from .palette import (
    COPPER,
    FALL,
    FOAM,
    INK,
    LANTERN,
    OCHRE,
    PLASTER,
    ROCK,
    ROOF,
    ROSE,
    SEA,
    SLATE,
    WINDOWS,
    WOOD,
)
from .tileset import Tileset

STOREY = 8
STONE = ROCK[3:]
DOOR = drawn(".aa. abba abca abba abba abba", a=WOOD[0], b=WOOD[2], c=OCHRE[2])
CHIMNEY = drawn("ckkc cccb .ba. .ba. .ba.", k=INK, a=ROCK[2], b=ROCK[3], c=ROCK[5])


def window(random: np.random.Generator, shutter: int = 0) -> Pixels:
    """Return panes, most of which light up at dusk."""
    glass = random.choice(WINDOWS) if random.random() < 0.85 else SLATE[1]
    return drawn("skkks sgggs sgggs sgggs .www.", k=WOOD[0], g=glass, s=shutter, w=PLASTER[2])


def facade(width: int, storeys: int, walls: list[int], random: np.random.Generator) -> Pixels:
    height = storeys * STOREY + 3
    x, y = grid(width, height)
    pixels = shade(
        walls, 1.75 + 0.42 * noise(width, height, (3, 1), int(random.integers(99))) - (x > width - 3)
    )
    timbered = walls is PLASTER and random.random() < 0.6
    bays = width // 7
    margin = (width - bays * 7) // 2
    if timbered:
        fill(pixels, (y % STOREY == 1) | ((x - margin) % 7 == 0) | (x == width - 1), WOOD[1])
    pixels[-2:] = shade(ROCK, 2.5 + (x[-2:] + y[-2:] * 2) % 4 / 5 - (y[-2:] == height - 1))
    shutter = 0 if timbered else random.choice([COPPER[2], SLATE[2], ROOF[1], 0])
    entrance = random.integers(bays)
    for storey, bay in product(range(storeys), range(bays)):
        if storey == storeys - 1 and bay == entrance:
            stamp(pixels, DOOR, margin + bay * 7 + 2, height - 7)
        else:
            stamp(pixels, window(random, shutter), margin + bay * 7 + 1 + timbered // 2, storey * STOREY + 3)
    return pixels


def finished(pixels: Pixels) -> Pixels:
    """Return a building with its outline, and a dithered shadow to its right."""
    pixels = outlined(np.pad(pixels, ((1, 1), (5, 5))), ROCK[0])
    x, y = grid(*pixels.shape[::-1])
    shadow = shifted(pixels > 0, 4, 0) & (y > len(pixels) - 20 + x % 4) & ((x + y) % 2 == 0)
    fill(pixels, shadow & (pixels == 0), ROCK[1])
    return pixels


def long_house(width: int, storeys: int, walls: list[int], roof: list[int], seed: int) -> Pixels:
    """Return a house with its eaves to the street, under a hipped roof."""
    random = np.random.default_rng(seed)
    front, eaves = facade(width, storeys, walls, random), 16
    pixels = blank(width + 4, eaves + len(front))
    x, y = grid(*pixels.shape[::-1])
    stamp(pixels, front, 2, eaves)
    fill(pixels, (y == eaves) & (pixels > 0), walls[0])
    hip = (eaves - 1 - y) // 3
    tiles = 2.3 + 0.55 * noise(width + 4, len(pixels), (3, 3), seed) - (y % 3 == 0) + (y == 3) * 2.6
    tiles += 1.0 * (x < hip * 2 + 1) - 1.2 * (x > width + 2 - hip * 2) - ((x + y // 3 * 2) % 4 == 0) * 0.4
    fill(pixels, (y >= 3) & (y < eaves) & (x >= hip) & (x < width + 4 - hip), shade(roof, tiles))
    stamp(pixels, CHIMNEY, int(random.integers(6, width - 6)), 0)
    for left in range(7, width - 5, 12) if width > 24 else ():
        key = {"r": roof[4], "s": roof[0], "w": walls[2], "g": random.choice(WINDOWS)}
        stamp(pixels, drawn("..rr... .rwwrs. rwggwrs .wggwss .wggws.", **key), left, 8)
    return finished(pixels)


def gabled(width: int, storeys: int, walls: list[int], roof: list[int], seed: int) -> Pixels:
    """Return a house with its gable to the street."""
    random = np.random.default_rng(seed)
    front, depth, rise = facade(width, storeys, walls, random), 10, width // 2 + 1
    pixels = blank(width + 4, depth + rise + len(front))
    x, y = grid(*pixels.shape[::-1])
    aside = np.abs(x - (width + 3) / 2).astype(int)
    back = y - aside
    fill(pixels, (back >= depth) & (aside < width / 2), walls[2])
    stamp(pixels, front, 2, depth + rise)
    stamp(pixels, window(random), width // 2, depth + rise - 4)
    fill(pixels, (back == depth + 1) & (pixels > 0), walls[0])
    tiles = np.where(x < width / 2 + 2, 3.0, 1.3) + 0.5 * noise(width + 4, len(pixels), (2, 3), seed)
    tiles += (aside == 0) * 1.0 - (aside % 3 == 2) * 0.8 + (back == depth - 1) * 1.0 - (back == depth) * 3
    fill(pixels, (back >= 0) & (back <= depth), shade(roof, tiles))
    stamp(pixels, CHIMNEY, width - 4, rise - 5)
    return finished(pixels)


def tower(height: int, spire: int, roof: list[int]) -> Pixels:
    """Return a stone tower with a belfry, and a clock that is lit at night."""
    pixels = blank(17, spire + height)
    x, y = grid(17, spire + height)
    courses = 1.4 - ((y % 4 == 0) & ((x + y) % 7 < 4)) - (x > 12) * 1.2 + (x < 3) - (y == spire)
    fill(pixels, (y >= spire) & (np.abs(x - 8) < 8), shade(STONE, courses))
    cone = np.abs(x - 8) <= 8.4 * ((y + 1) / spire) ** 1.5
    fill(pixels, cone & (y < spire), shade(roof, 2.2 - np.sign(x - 8) - (y % 4 == 3) * 0.8))
    arches = drawn(".k...k. kgk.kgk kgk.kgk kgk.kgk", k=ROCK[1], g=WINDOWS[1])
    clock = drawn("..aaa.. .agkga. aggkgga aggkkga aggggga .aggga. ..aaa..", a=ROCK[1], g=LANTERN[0], k=INK)
    stamp(pixels, arches, 5, spire + 2)
    stamp(pixels, clock, 5, spire + 8)
    stamp(pixels, DOOR, 6, len(pixels) - 6)
    return finished(pixels)


def church() -> Pixels:
    pixels = blank(64, 60)
    nave, steeple = long_house(35, 1, STONE, SLATE, 7), tower(34, 22, COPPER)
    stamp(pixels, steeple, 0, 60 - len(steeple))
    stamp(pixels, nave, 15, 60 - len(nave) - 1)
    return pixels


def waterfall() -> Pixels:
    """Return a fall as high as a cliff, with the foam that spreads from its foot."""
    width, foot = 56, CLIFF_HEIGHT + 6
    pixels = blank(width, foot + 14)
    x, y = grid(width, foot + 14)
    churn = noise(width, foot + 14, (3, 2), 8)
    pool = np.hypot((x - 27.5) / 26, (y - foot) / 12) + 0.12 * churn
    fill(pixels, (y > foot - 3) & (pool < 1) & (churn > pool * 2 - 1.7), phased(FOAM, pool * 2.2))
    strands = noise(width, 1, (1.5, 1), 9)
    aside = np.abs(x - 27.5) - y / 14
    fill(pixels, (aside < 10.5) & (y > 3) & (y < foot), ROCK[0])
    fill(
        pixels,
        (aside < 9.5) & (y > strands * 2 + 1) & (y < foot),
        phased(FALL, np.sqrt(y) / 2.4 + strands * 0.7),
    )
    fill(pixels, (aside < 9.5) & (np.abs(y - 5 - strands) < 0.8), SEA[9])
    spray = np.hypot((x - 27.5) / 16, (y - foot + 1) / 5.5) + 0.3 * churn
    fill(pixels, spray < 1, phased(FOAM, spray + churn))
    fill(pixels, spray < 0.62, SEA[9])
    return pixels


def tileset() -> Tileset:
    tiles = Tileset("town", (64, 64), 6)
    styles = (PLASTER, ROOF), (OCHRE, SLATE), (ROSE, ROOF), (PLASTER, SLATE), (OCHRE, ROOF), (PLASTER, COPPER)
    for seed, (walls, roof) in enumerate(styles):
        tiles.add("tall", gabled(23 if seed % 3 == 0 else 17, 2, walls, roof, seed))
    for seed, (walls, roof) in enumerate(styles):
        tiles.add("long", long_house(30 if seed % 2 else 23, 2 - (seed % 3 == 2), walls, roof, seed + 10))
    for seed, (walls, roof) in enumerate([(PLASTER, ROOF), (STONE, WOOD)]):
        tiles.add("cottage", long_house(22, 1, walls, roof, seed + 20), gabled(17, 1, walls, roof, seed + 30))
    tiles.add("hall", long_house(44, 2, ROSE, SLATE, 40))
    tiles.add("church", church())
    tiles.add("tower", tower(26, 11, ROOF))
    tiles.add("waterfall", waterfall())
    return tiles
