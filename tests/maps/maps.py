"""Writes maps for tests, and draws them with a reference that shares no code with the library."""

import math
from dataclasses import dataclass, field

import numpy as np
import pygame
from PIL import Image

from tests.pixels import rgba

WATER = [(0, 40, 160), (0, 80, 200), (20, 120, 240)]
WATER_CYCLE = f"[[cycle]]\nentries = {[list(color) for color in WATER]}\nrate = 1"


def tile_art(size, seed, colors=6, alphas=(255,), wet=True):
    rng = np.random.default_rng(seed)
    table = np.array([*WATER * wet * (1 + colors // 9), *rng.integers(0, 256, (colors, 3))])
    shape = size[::-1]
    return np.dstack([table[rng.integers(0, len(table), shape)], rng.choice(alphas, shape)]).astype(np.uint8)


def cycle_property(text=WATER_CYCLE):
    return f'<properties><property name="cycle">{text}</property></properties>'


@dataclass
class Layer:
    gids: np.ndarray
    name: str = "ground"
    opacity: float = 1
    offset: tuple = (0, 0)
    tint: tuple = (255, 255, 255)
    extra: str = ""
    inside: str = ""

    def xml(self):
        rows, columns = np.shape(self.gids)
        return (
            f'<layer name="{self.name}" width="{columns}" height="{rows}" opacity="{self.opacity}" '
            f'offsetx="{self.offset[0]}" offsety="{self.offset[1]}" tintcolor="#{bytes(self.tint).hex()}" {self.extra}>'
            f'{self.inside}<data encoding="csv">{",".join(map(str, np.ravel(self.gids)))}</data></layer>'
        )


@dataclass
class Map:
    """One image collection, whose tiles are arrays, and tile layers."""

    tiles: list
    layers: list
    cell: tuple = (16, 16)
    orientation: str = "orthogonal"
    axis: str = "y"
    index: str = "odd"
    side: int = 0
    order: str = "right-down"
    tile_offset: tuple = (0, 0)
    extra: str = ""
    inside: str = ""
    after: str = ""
    in_tileset: str = ""
    in_tiles: dict = field(default_factory=dict)
    skew: tuple = (0, 0)

    def save(self, folder):
        tiles = ""
        for number, pixels in enumerate(self.tiles):
            Image.fromarray(pixels).save(folder / f"{number}.png")
            tiles += (
                f'<tile id="{number}"><image source="{number}.png"/>{self.in_tiles.get(number, "")}</tile>'
            )
        rows, columns = np.shape(self.layers[0].gids)
        (folder / "map.tmx").write_text(
            f'<map orientation="{self.orientation}" renderorder="{self.order}" width="{columns}" height="{rows}" '
            f'tilewidth="{self.cell[0]}" tileheight="{self.cell[1]}" staggeraxis="{self.axis}" '
            f'skewx="{self.skew[0]}" skewy="{self.skew[1]}" '
            f'staggerindex="{self.index}" hexsidelength="{self.side}" {self.extra}>{self.inside}'
            f'<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" columns="0">{self.in_tileset}'
            f'<tileoffset x="{self.tile_offset[0]}" y="{self.tile_offset[1]}"/>{tiles}</tileset>'
            f"{''.join(layer.xml() for layer in self.layers)}{self.after}</map>"
        )
        return folder / "map.tmx"

    def corner(self, x, y):
        width, height = self.cell
        if self.orientation in ("orthogonal", "oblique"):
            return x * width + (y + 1) * self.skew[0], y * height + x * self.skew[1]
        if self.orientation == "isometric":
            return (x - y + len(self.layers[0].gids) - 1) * width // 2, (x + y) * height // 2
        side, shifted = self.side * (self.orientation == "hexagonal"), int(self.index == "odd")
        if self.axis == "y":  # A cell of odd size loses a pixel, and its tile rises with its bottom edge.
            left = (2 * x + (y % 2 == shifted)) * (width // 2)
            return left, y * ((height + side) // 2) - (height + side) % 2
        return x * ((width + side) // 2), (2 * y + (x % 2 == shifted)) * (height // 2) - height % 2

    def reference(self, size, camera=(0, 0), step=0, light=(255, 255, 255), names=None):
        """Straight RGBA, mixed in floating point, with the water `step` places on."""
        margin = 100
        canvas = np.zeros((size[1] + 2 * margin, size[0] + 2 * margin, 4))
        for layer in (layer for layer in self.layers if names is None or layer.name in names):
            cells = [(x, y) for y, x in np.argwhere(layer.gids).tolist()]
            if self.orientation in ("orthogonal", "oblique"):
                cells.sort(
                    key=lambda c: (
                        -c[1] if "up" in self.order else c[1],
                        -c[0] if "left" in self.order else c[0],
                    )
                )
            else:
                cells.sort(key=lambda cell: self.corner(*cell)[::-1])
            for x, y in cells:
                gid = int(layer.gids[y][x])
                art = self.tiles[(gid & 0xFFFFFFF) - 1]
                art = art.swapaxes(0, 1) if gid >> 29 & 1 else art
                art = art[:: -1 if gid >> 30 & 1 else 1, :: -1 if gid >> 31 else 1]
                parts = zip(self.corner(x, y), self.tile_offset, layer.offset, camera, strict=True)
                left, top = (
                    at + own + math.floor(shift + 0.5) - view + margin for at, own, shift, view in parts
                )
                top += self.cell[1] - len(art)
                under = canvas[
                    max(top, 0) : max(top + len(art), 0), max(left, 0) : max(left + art.shape[1], 0)
                ]
                if under.shape == art.shape:
                    rgb = art[..., :3].astype(float)
                    for at, color in enumerate(WATER):
                        rgb[(art[..., :3] == color).all(axis=2)] = WATER[(at - step) % 3]
                    alpha = art[..., 3:] / 255 * layer.opacity
                    rgb = np.rint(np.rint(rgb * layer.tint / 255) * light / 255)
                    under[:] = np.dstack([rgb * alpha, alpha]) + under * (1 - alpha)
        canvas = canvas[margin:-margin, margin:-margin]
        return np.rint(
            np.dstack([canvas[..., :3] / np.maximum(canvas[..., 3:], 1e-9), canvas[..., 3:] * 255])
        )


def drawn(level, size, camera=(0, 0), **options):
    target = pygame.Surface(size, pygame.SRCALPHA)
    level.draw(target, camera, **options)
    return rgba(target)


def on_screen(level, size, camera=(0, 0), **options):
    target = pygame.Surface(size, 0, 32)
    level.draw(target, camera, **options)
    return rgba(target)


def over_black(pixels):
    return np.dstack([np.rint(pixels[..., :3] * (pixels[..., 3:] / 255)), np.full(pixels.shape[:2], 255)])
