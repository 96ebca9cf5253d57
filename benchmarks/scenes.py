"""Generated art and maps for the benchmarks."""

import base64
import zlib
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

import pygame_cycle as pc

WATER = [(10, 40 + 12 * step, 120 + 14 * step) for step in range(8)]
NIGHT = (90, 100, 170)


def screen(size):
    pygame.display.init()
    return pygame.display.set_mode(size)


def indexed(indices, colors, key=None):
    surface = pygame.image.frombytes(indices.astype(np.uint8).tobytes(), indices.shape[::-1], "P")
    surface.set_palette(colors)
    if key is not None:
        surface.set_colorkey(key)
    return surface


def colors(count, seed=0):
    return [tuple(color) for color in np.random.default_rng(seed).integers(0, 256, (count, 3)).tolist()]


def units(side, columns, rows, seed=0, soft=False):
    """A sheet of round units in 32 colours, eight of them team shades; `soft` adds a feathered shadow."""
    rng = np.random.default_rng(seed)
    table = np.array([(*color, 255) for color in [*pc.COLOR_FROM, *colors(24, seed)]], np.uint8)
    blocks = rng.integers(0, 32, (rows * side // 2, columns * side // 2))
    pixels = table[blocks.repeat(2, axis=0).repeat(2, axis=1)]
    y, x = np.mgrid[: rows * side, : columns * side] % side
    distance = np.hypot(x - side / 2, y - side / 2) / side
    pixels[distance > 0.42] = 0
    if soft:
        rim = (distance > 0.42) & (distance < 0.5)
        pixels[rim, 3] = (0.5 - distance[rim]) * 2000
    return pygame.image.frombytes(pixels.tobytes(), pixels.shape[1::-1], "RGBA").convert_alpha()


def write_map(folder: Path, cells: int, water: str = "still", isometric=False, shadows=False, seed=0) -> Path:
    """Three layers of 16 px cells, 40% of them water, which is "still", "cycles" or "frames".

    The tileset has 8 frames of 4 water tiles, then 32 ground tiles, then 32 with holes in them.
    """
    rng = np.random.default_rng(seed)
    width = 32 if isometric else 16
    land = np.array([(*color, 255) for color in colors(96, seed)], np.uint8)
    tiles = land[rng.integers(0, 96, (96, 16, width))]
    waves = rng.integers(0, 8, (4, 16, width))
    for frame in range(8):
        tiles[4 * frame : 4 * frame + 4, ..., :3] = np.array(WATER)[(waves - frame) % 8]
    y, x = np.mgrid[:16, :width]
    tiles[64:, np.hypot(x / width - 0.5, y / 16 - 0.5) > 0.4] = 0
    if shadows:
        tiles[80:] = 0
        tiles[80:, ..., 3] = 40 + 8 * y
    if isometric:
        tiles[:, abs(x + 0.5 - 16) / 16 + abs(y + 0.5 - 8) / 8 > 1] = 0
    Image.fromarray(tiles.reshape(12, 8, 16, width, 4).swapaxes(1, 2).reshape(192, -1, 4)).save(
        folder / "tiles.png"
    )

    def scattered(first, count, share):
        return rng.integers(first, first + count, (cells, cells)) * (rng.random((cells, cells)) < share)

    wet = (rng.random((cells // 8 + 1,) * 2) < 0.4).repeat(8, axis=0).repeat(8, axis=1)[:cells, :cells]
    grids = (
        np.where(wet, scattered(1, 4, 1), scattered(33, 32, 1)),
        scattered(65, 16, 0.3),
        scattered(81, 16, 0.1),
    )
    layers = "".join(
        f'<layer name="{name}" width="{cells}" height="{cells}"><data encoding="base64" compression="zlib">'
        f"{base64.b64encode(zlib.compress(grid.astype('<u4').tobytes(), 1)).decode()}</data></layer>"
        for name, grid in zip(("ground", "things", "tops"), grids, strict=True)
    )
    animations = "".join(
        f'<tile id="{tile}"><animation>'
        + "".join(f'<frame tileid="{tile + 4 * frame}" duration="125"/>' for frame in range(8))
        + "</animation></tile>"
        for tile in range(4 if water == "frames" else 0)
    )
    cycle = f"[[cycle]]\nentries = {[list(color) for color in WATER]}\nrate = 8"
    properties = f'<properties><property name="cycle">{cycle}</property></properties>' * (water == "cycles")
    path = folder / f"{water}-{cells}.tmx"
    path.write_text(
        f'<map orientation="{"isometric" if isometric else "orthogonal"}" width="{cells}" height="{cells}" '
        f'tilewidth="{width}" tileheight="16">{properties}<tileset firstgid="1" name="tiles" tilewidth="{width}" '
        f'tileheight="16" tilecount="96" columns="8"><image source="tiles.png" width="{8 * width}" height="192"/>'
        f"{animations}</tileset>{layers}</map>"
    )
    return path


def write_forest(folder: Path, trees: int = 900) -> Path:
    """An isometric map of 128x128 cells with cycling water, and a layer of trees as tile objects."""
    path = write_map(folder, 128, "cycles", isometric=True)
    pygame.image.save(pygame.transform.scale(units(32, 1, 1, seed=5), (32, 64)), folder / "tree.png")
    places = np.random.default_rng(7).integers(0, 128 * 16, (trees, 2)).tolist()
    objects = "".join(f'<object gid="200" x="{x}" y="{y}" width="32" height="64"/>' for x, y in places)
    tileset = (
        '<tileset firstgid="200" name="trees" tilewidth="32" tileheight="64">'
        '<tile id="0"><image source="tree.png"/></tile></tileset>'
    )
    up_to_ground = path.read_text().split('<layer name="things"')[0].replace("<layer", tileset + "<layer")
    forest = folder / "forest.tmx"
    forest.write_text(f'{up_to_ground}<objectgroup name="trees">{objects}</objectgroup></map>')
    return forest


def in_mode(path, mode):
    """Return a copy of a map from `write_map`, with its shadows in a blend mode."""
    copy = path.with_stem(f"{path.stem}_{mode}")
    before, name, after = path.read_text().partition('name="tops"')
    assert name
    copy.write_text(f'{before}{name} mode="{mode}"{after}')
    return copy
