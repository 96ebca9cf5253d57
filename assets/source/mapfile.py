"""Builds a Tiled map, layer by layer."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from .tileset import TILE, Tileset, add_properties, child, write_xml

Cells = NDArray[np.int_]


class MapFile:
    """A map in the making. Tiles are asked for by the names that their tilesets gave them."""

    def __init__(self, columns: int, rows: int, tilesets: Sequence[Tileset]) -> None:
        self.shape = rows, columns
        self.random = np.random.default_rng(1)
        self.root = Element("map", version="1.8", tiledversion="1.8.0", orientation="orthogonal")
        self.root.attrib.update(renderorder="right-down", infinite="0")
        self.root.attrib.update(
            width=str(columns), height=str(rows), tilewidth=str(TILE), tileheight=str(TILE)
        )
        self.gids: dict[str, list[int]] = {}
        self._homes: dict[str, tuple[Tileset, int]] = {}
        self._layers = self._objects = 0
        firstgid = 1
        for tiles in tilesets:
            child(self.root, "tileset", firstgid=firstgid, source=f"{tiles.name}.tsx")
            for name, numbers in tiles.named.items():
                self.gids[name] = [firstgid + number for number in numbers]
                self._homes[name] = tiles, firstgid
            firstgid += tiles.count

    def pick(self, name: str) -> int:
        return int(self.random.choice(self.gids[name]))

    def tile_layer(self, name: str, gids: Cells, lift: int = 0) -> None:
        layer = self._layer("layer", name, width=self.shape[1], height=self.shape[0])
        if lift:
            layer.set("offsetx", "0")
            layer.set("offsety", str(-lift))
        rows = ",\n".join(",".join(map(str, row)) for row in gids)
        child(layer, "data", encoding="csv").text = f"\n{rows}\n"

    def terrain_layer(self, name: str, terrain: str, levels: NDArray[np.generic], lift: int = 0) -> None:
        """Add the layer that Tiled's terrain brush would make from the level at every corner of the grid."""
        tiles, firstgid = self._homes[terrain]
        _, by_corners = tiles.terrains[terrain]
        gids = np.zeros(self.shape, int)
        for row, column in np.ndindex(self.shape):
            corners = tuple(levels[row : row + 2, column : column + 2].astype(int).ravel().tolist())
            if corners in by_corners:
                gids[row, column] = firstgid + self.random.choice(by_corners[corners])
        self.tile_layer(name, gids, lift)

    def object_layer(self, name: str) -> Element:
        return self._layer("objectgroup", name)

    def place(self, layer: Element, name: str, x: float, y: float, variant: int | None = None) -> Element:
        """Add a tile object that stands at (x, y)."""
        gid = self.pick(name) if variant is None else self.gids[name][variant]
        width, height = self._homes[name][0].size
        return self._object(layer, gid=gid, x=round(x), y=round(y), width=width, height=height)

    def mark(
        self, layer: Element, kind: str, x: float, y: float, name: str = "", **properties: float | str
    ) -> None:
        """Add a point object."""
        element = self._object(layer, type=kind, x=round(x), y=round(y))
        if name:
            element.set("name", name)
        add_properties(element, properties)
        child(element, "point")

    def write(self, path: Path) -> None:
        self.root.attrib.update(nextlayerid=str(self._layers + 1), nextobjectid=str(self._objects + 1))
        write_xml(self.root, path)

    def _layer(self, tag: str, name: str, **attributes: object) -> Element:
        self._layers += 1
        return child(self.root, tag, id=self._layers, name=name, **attributes)

    def _object(self, layer: Element, **attributes: object) -> Element:
        self._objects += 1
        return child(layer, "object", id=self._objects, **attributes)
