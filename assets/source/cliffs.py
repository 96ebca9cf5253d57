"""Raised terrain. These tiles are taller than the grid: each is a footprint, its wall, and its top."""

import numpy as np

from .ground import X, Y, cobbles, turf
from .paint import Mask, Pixels, blank, fill, grid, noise, shade, stamp
from .palette import COPPER, FOAM, GRASS, ROCK
from .tileset import TILE, Corners, Tile, Tileset, slope

SIZE = TILE, 48
CLIFF_HEIGHT = 28
QUAY_HEIGHT = 9


def raised(footprint: Mask, top: Pixels, wall: Pixels) -> Tile:
    """Return `top` lifted by the height of `wall`, which hangs from its southern edges."""
    pixels = blank(*SIZE)
    lifted = SIZE[1] - TILE - len(wall)
    for y, x in np.argwhere(footprint):
        pixels[lifted + y + 1 : lifted + y + 1 + len(wall), x] = wall[:, x]
    stamp(pixels, top * footprint, 0, lifted)
    return Tile(pixels, pixels > 0)


def crag(light: float, seed: list[int]) -> Pixels:
    """Return a face of tall, broken blocks under a fringe of turf."""
    random = np.random.default_rng(seed)
    x, y = grid(TILE, CLIFF_HEIGHT)
    centres = (np.mgrid[:2, :3].reshape(2, -1).T + random.uniform(0.1, 0.9, (6, 2))) * (8, 9.3)
    dx, dy = x[..., None] - centres[:, 0], (y[..., None] - centres[:, 1]) * 0.6
    block = (np.abs(dx) + np.abs(dy) + np.hypot(dx, dy)).argmin(axis=-1)
    level = 3.5 + light + random.uniform(-0.5, 0.5, 6)[block] - 1.5 * y / CLIFF_HEIGHT
    level -= 0.8 * (x > centres[block, 0] + 1)
    level += (block != np.roll(block, 1, 0)) * 1.0
    level -= ((block != np.roll(block, -1, 0)) | (block != np.roll(block, -1, 1))) * 1.3
    wall = shade(ROCK, level)
    fringe = 1.6 + 2 * noise(TILE, 1, (3, 1), seed)
    fill(wall, y < fringe + 2, ROCK[1])
    fill(wall, y < fringe + 1, GRASS[1])
    fill(wall, y < fringe, GRASS[3])
    wall[-1] = ROCK[0]
    return wall


def cliff(corners: Corners, seed: list[int]) -> Tile:
    level = slope(corners, seed, 0.42)
    top = turf(4.0, seed)
    fill(top, level + 0.1 * noise(TILE, TILE, (2, 2), seed) < 0.7, GRASS[5])
    fill(top, level < 0.57, GRASS[1])
    faces_west = corners[1] + corners[3] - corners[0] - corners[2]
    return raised(level > 0.48, top, crag(0.6 * faces_west, seed))


def quay(corners: Corners, seed: list[int]) -> Tile:
    def quarters(inset: int) -> Mask:
        reach = [(X + dx >= 8) + 2 * (Y + dy >= 8) for dx in (-inset, inset) for dy in (0, inset)]
        return np.asarray(np.take(corners, reach).all(axis=0))

    top = cobbles(seed)
    fill(top, ~quarters(3), shade(ROCK, np.where((X % 8 == 3) | (Y % 8 == 2), 4, 5)))
    fill(top, ~quarters(1), ROCK[2])
    x, y = grid(TILE, QUAY_HEIGHT)
    joint = (y % 3 == 0) | ((x + y // 3 * 4) % 8 == 0)
    wall = shade(ROCK, 2.7 - joint * 1.2 - y / 12 + 0.6 * noise(TILE, QUAY_HEIGHT, (6, 3), seed))
    fill(wall, y > 5.5 + 1.5 * noise(TILE, 1, (2, 1), seed), COPPER[0])
    wall[-1] = np.array(FOAM)[x[0] * len(FOAM) // TILE]
    return raised(quarters(0), top, wall)


def tileset() -> Tileset:
    tiles = Tileset("cliffs", SIZE, 16)
    tiles.add_terrain("cliff", {"cliff": "#8c7a80"}, cliff, variants=5)
    tiles.add_terrain("quay", {"quay": "#d8cab3"}, quay, variants=2)
    return tiles
