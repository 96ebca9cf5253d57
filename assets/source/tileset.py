"""Collects tiles, and writes them as a sheet with its Tiled tileset."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np

from .paint import Field, Mask, Pixels, grid, noise, save, sheet, standing

TILE = 16
Corners = tuple[int, ...]
"""The terrain at a tile's top left, top right, bottom left and bottom right."""


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_properties(parent: Element, values: Mapping[str, float | str]) -> None:
    """Add custom properties: numbers, and colours written as "#rrggbb"."""
    if values:
        properties = child(parent, "properties")
        for name, value in values.items():
            if isinstance(value, str):
                child(properties, "property", name=name, type="color", value=f"#ff{value[1:]}")
            else:
                child(properties, "property", name=name, type="float", value=f"{value:g}")


def write_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def slope(corners: Corners, seed: Sequence[int], rough: float) -> Field:
    """Return the terrain's level at each pixel of a tile: uneven inside, but equal along shared edges."""
    u, v = (np.array(grid(TILE, TILE)) + 0.5) / TILE
    level = (corners[0] * (1 - u) + corners[1] * u) * (1 - v) + (corners[2] * (1 - u) + corners[3] * u) * v
    inside = np.sqrt(np.sin(np.pi * u) * np.sin(np.pi * v))
    bumps: Field = level + rough * inside * noise(TILE, TILE, (6, 6), seed)
    return bumps


def boxes(solid: Mask, cell: int = 4) -> Iterator[tuple[int, int, int, int]]:
    """Yield a few rectangles that roughly cover `solid`."""
    coarse = solid.reshape(solid.shape[0] // cell, cell, -1, cell).mean(axis=(1, 3)) > 0.4
    top = 0
    for row in range(1, len(coarse) + 1):
        if row == len(coarse) or (coarse[row] != coarse[top]).any():
            ends = np.flatnonzero(np.diff(coarse[top], prepend=False, append=False)).tolist()
            for left, right in zip(ends[::2], ends[1::2], strict=True):
                yield left * cell, top * cell, (right - left) * cell, (row - top) * cell
            top = row


@dataclass
class Tile:
    pixels: Pixels
    solid: Mask | None = None
    kind: str = ""
    properties: dict[str, float] = field(default_factory=dict)


@dataclass
class Tileset:
    name: str
    size: tuple[int, int]
    columns: int
    tiles: list[Tile] = field(default_factory=list)
    named: dict[str, list[int]] = field(default_factory=dict)
    """The ids of the tiles that were added under each name."""
    terrains: dict[str, tuple[dict[str, str], dict[Corners, list[int]]]] = field(default_factory=dict)
    """For each of Tiled's terrain sets, its levels' names and colours, and its tiles by their corners."""

    def add(self, name: str, *tiles: Tile | Pixels) -> None:
        """Add tiles. A bare picture may be smaller than a tile, and then stands at its foot."""
        for tile in tiles:
            self.named.setdefault(name, []).append(len(self.tiles))
            self.tiles.append(tile if isinstance(tile, Tile) else Tile(standing(tile, *self.size)))

    def add_terrain(
        self, name: str, levels: dict[str, str], paint: Callable[[Corners, list[int]], Tile], variants: int
    ) -> None:
        """Add a tile for every set of corners that are within two levels of each other.

        A lone terrain is level 1, on empty cells. A list of them starts at level 0, because Tiled's brush
        fills in the levels between only where there are tiles already.
        """
        by_corners: dict[Corners, list[int]] = {}
        for corners in product(range(max(len(levels), 2)), repeat=4):
            spread = max(corners) - min(corners)
            if spread <= 2 and (any(corners) or len(levels) > 1):
                count = variants if spread else 8 if any(corners) else 1
                self.add(name, *(paint(corners, [*corners, variant]) for variant in range(count)))
                by_corners[corners] = self.named[name][-count:]
        self.terrains[name] = levels, by_corners

    def write(self, folder: Path) -> None:
        pixels = sheet([tile.pixels for tile in self.tiles], self.columns)
        save(folder / f"{self.name}.png", pixels)
        root = Element("tileset", version="1.8", name=self.name)
        root.attrib.update(tilewidth=str(self.size[0]), tileheight=str(self.size[1]))
        root.attrib.update(tilecount=str(self.count), columns=str(self.columns), objectalignment="bottom")
        child(root, "image", source=f"{self.name}.png", width=pixels.shape[1], height=pixels.shape[0])
        for number, tile in enumerate(self.tiles):
            shapes = [] if tile.solid is None else list(boxes(tile.solid))
            if shapes or tile.kind or tile.properties:
                element = child(root, "tile", id=number, **({"type": tile.kind} if tile.kind else {}))
                add_properties(element, tile.properties)
                if shapes:
                    group = child(element, "objectgroup", draworder="index")
                    for shape, (x, y, width, height) in enumerate(shapes, 1):
                        child(group, "object", id=shape, x=x, y=y, width=width, height=height)
        if self.terrains:
            self._write_terrains(child(root, "wangsets"))
        write_xml(root, folder / f"{self.name}.tsx")

    @property
    def count(self) -> int:
        """How many cells the sheet has, with the empty ones that end its last row."""
        return len(self.tiles) + -len(self.tiles) % self.columns

    def _write_terrains(self, parent: Element) -> None:
        for name, (levels, by_corners) in self.terrains.items():
            element = child(parent, "wangset", name=name, type="corner", tile=-1)
            shift = min(by_corners) == (0, 0, 0, 0)  # Tiled numbers terrains from 1
            for value, (level, color) in enumerate(levels.items(), 1):
                icon = by_corners[(value - shift,) * 4][0]
                child(element, "wangcolor", name=level, color=color, tile=icon, probability=1)
            for corners, numbers in by_corners.items():
                nw, ne, sw, se = (corner + shift for corner in corners)
                for number in numbers:
                    child(element, "wangtile", tileid=number, wangid=f"0,{ne},0,{se},0,{sw},0,{nw}")
