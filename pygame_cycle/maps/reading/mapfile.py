"""A map file, read: the pytmx model and, beside it, what drawing needs."""

from operator import index
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np

from ...colors import RGBA
from ..model import CycleText, ImageFile, ImageLayer, Layer, ObjectLayer, Tile, TileLayer, Tileset
from .cells import Box, Cells
from .documents import read_document
from .files import Files
from .layers import LayerReader
from .objects import Objects, Template, fill
from .scan import distinct
from .tileset_reader import TilesetReader
from .tilesets import Tilesets
from .tmx_map import TiledMap
from .values import Inside, color, integer


def read_map(path: Path) -> "MapFile":
    """Read a TMX or JSON map, and all that it names but the pixels of its images."""
    path = Path(path)
    if not path.is_file():
        raise FileNotFoundError(f"There is no map file at {path.absolute()}. Check the path.")
    try:
        return MapFile(path.absolute() if ".." not in path.parts else path.parent.resolve() / path.name)
    except FileNotFoundError as error:
        raise FileNotFoundError(f"{path}: {error}") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    except RecursionError:
        raise ValueError(f"{path}: its groups or properties are nested too deeply. Flatten them.") from None


class MapFile:
    """One map, made by `read_map`. A *gid* is Tiled's own, with its flips, unless called pytmx's."""

    def __init__(self, path: Path) -> None:
        root = read_document(path, "map")
        files = Files(path)
        self.path = path
        self._tiles = Tilesets()
        tmx = self.tmx = TiledMap(path, self._tiles)
        found = fill(tmx, root)
        self.size = tmx.width, tmx.height = integer(root, "width"), integer(root, "height")
        self.tile_size: tuple[int, int] = tmx.tilewidth, tmx.tileheight
        self.infinite: bool = tmx.infinite
        if 0 in self.tile_size or (0 in self.size and not self.infinite):
            raise ValueError("it has no size. Give it a width, height, tilewidth and tileheight above 0.")
        self.orientation: str = tmx.orientation
        self.render_order: str = tmx.renderorder
        self.hex_side: int = tmx.hexsidelength if self.orientation == "hexagonal" else 0
        self.stagger_axis: str = tmx.staggeraxis or "y"
        self.stagger_index: str = tmx.staggerindex or "odd"
        self.parallax_origin = float(found.get("parallaxoriginx", 0)), float(found.get("parallaxoriginy", 0))
        tmx.background_color = found.get("backgroundcolor") or None
        self.background: RGBA | None = color(tmx.background_color) if tmx.background_color else None
        self.cycle: CycleText | None = files.cycle(path, root, "the map")
        self.sources: list[int | ImageFile | None] = tmx.gid_sources
        """By pytmx gid: Tiled's gid, an image layer's image, or None for 0. It grows with `register`."""

        self._cells = Cells(self.size, self.infinite)
        objects = Objects(tmx, files)
        self._tileset_reader = TilesetReader(tmx, self._tiles, files, objects)
        self._tileset_reader.read_listed(root)
        layers = LayerReader(tmx, files, self._cells).read(root)
        self.layers: list[Layer] = [layer for layer, _ in layers]
        """In drawing order, without the groups."""
        # This is the order in which pytmx meets tiles, so they get the same numbers.
        self._read_cells(layers)
        self._read_objects(layers, objects)
        tmx.reserve_described_tiles()
        for layer in self.layers:
            if isinstance(layer, ImageLayer) and layer.image:
                layer.tmx.gid = tmx.add_source(layer.image)
        tmx.describe_tiles()
        for item in tmx.objects:
            tmx.objects_by_id[item.id] = tmx.objects_by_name[item.name] = item
            if item.gid in tmx.tile_properties:
                item.properties = tmx.tile_properties[item.gid] | item.properties
        self.tilesets: list[Tileset] = [sheet.tileset for sheet in self._tiles.sheets]
        self.files: list[Path] = list(files.found)
        """Every file that was read or named, the map first."""

    def _read_cells(self, layers: list[tuple[Layer, Element]]) -> None:
        self._cells.read([(layer, node) for layer, node in layers if isinstance(layer, TileLayer)])
        for layer in self._cells.layers:
            used = []
            for gid in distinct(layer.gids):
                try:
                    self.tmx.reserve_gid(gid)
                except ValueError as error:
                    row, column = divmod(int((layer.gids == gid).argmax()), self.cells[2])
                    cell = column + self.cells[0], row + self.cells[1]
                    raise ValueError(f"layer {layer.name!r}: cell {cell}: {error}") from None
                used.append(gid)
            layer.used = np.array(sorted(used), np.uint32)

    def _read_objects(self, layers: list[tuple[Layer, Element]], objects: Objects) -> None:
        for layer, node in layers:
            if isinstance(layer, ObjectLayer):
                with Inside("layer", layer.name):
                    objects.read(layer.tmx, self.path, node, self._place)

    def _place(self, item: Any, template: Template | None) -> None:
        """Give a tile object pytmx's gid, a size, and pytmx's y, which is its top."""
        gid = self._tileset_reader.map_gid(item.gid, template)
        item.gid = self.tmx.reserve_gid(gid)
        if not (item.width and item.height):
            width, height = self.tile(gid).rect[2:]
            item.width, item.height = item.width or float(width), item.height or float(height)
        item.y -= item.height

    @property
    def cells(self) -> Box:
        """What every layer's `gids` covers, in Tiled's cell coordinates: x, y, columns and rows."""
        return self._cells.box

    def tile(self, gid: int) -> Tile:
        """Return where a tile's pixels are, whatever its flips."""
        return self._tiles.tile(_whole(gid, "A gid"))

    def register(self, gid: int) -> int:
        """Return the pytmx gid for one of Tiled's, adding it with its tile's properties if it is new."""
        return self.tmx.register_gid_check_flags(_whole(gid, "A gid"))

    def set_tile(self, layer: TileLayer, x: int, y: int, gid: int) -> None:
        """Put a tile, or 0 for none, in a cell. On an infinite map this may replace every layer's `gids`."""
        with Inside("layer", layer.name):
            if layer not in self._cells.layers:
                raise ValueError(
                    "it is not a tile layer of this map, so it has no cells. Choose one that is."
                )
            x, y, number = _whole(x, "A cell's x"), _whole(y, "A cell's y"), self.register(gid)
            self._cells.put(layer, x, y, index(gid))
        layer.tmx.cell_changed(x, y, number)

    def anchor(self, item: Any) -> tuple[float, float]:
        """Return where Tiled would say that a pytmx object now stands."""
        # Rounding undoes the float error of pytmx's shift, which would tip a half to the wrong pixel.
        return item.x, (round(item.y + item.height, 9) if item.gid else item.y)


def _whole(value: int, what: str) -> int:
    try:
        return index(value)
    except TypeError:
        raise ValueError(f"{what} is a whole number, not {value!r}. Pass an int.") from None
