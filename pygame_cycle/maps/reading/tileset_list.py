"""Gathers a map's tilesets: those that it lists, and those that only its templates use."""

from xml.etree.ElementTree import Element

from ...formats.files import File, path_from
from ..model import TILE_BITS, Tile, Tileset
from ..tilesets import Tilesets, no_tile
from .files import NamedFiles
from .objects import ObjectReader, Template
from .tileset import read_tileset, read_tileset_file
from .values import Inside, integer


class TilesetList:
    def __init__(self, root: Element, files: NamedFiles, objects: ObjectReader) -> None:
        """Read the tilesets that the map's element lists."""
        self.tiles = Tilesets()
        self._files = files
        self._objects = objects
        self._external: dict[File, Tileset] = {}
        for node in root.findall("tileset"):
            self._add(files.map_path, node, integer(node, "firstgid", self.tiles.end))
        self._listed_end = self.tiles.end

    def find_tile(self, gid: int, template: Template | None) -> tuple[int, Tile]:
        """Return the map's gid and the tile for an object's gid, which counts from `template`'s tileset."""
        if template is not None:
            with Inside("template", str(template.path)):
                gid = self._map_gid(gid, template)
        elif gid & TILE_BITS >= self._listed_end:
            raise no_tile(gid, "none of the map's tilesets reaches it")
        return gid, self.tiles.tile(gid)

    def _map_gid(self, gid: int, template: Template) -> int:
        node = template.tileset
        if node is None or not node.get("source"):
            raise no_tile(gid, "the template names no tileset file")
        path = self._files.find(template.path, node.attrib["source"], "tileset")
        tileset = self._external.get(path) or self._add(template.path, node, self.tiles.end)
        tile_id = (gid & TILE_BITS) - integer(node, "firstgid", 1)
        if not tileset.has(tile_id):
            raise no_tile(gid, f"the tileset {tileset.name!r} has no tile {tile_id}")
        return (gid & ~TILE_BITS) + tileset.firstgid + tile_id

    def _add(self, owner: File, node: Element, firstgid: int) -> Tileset:
        if not node.get("source"):
            with Inside("tileset", node.get("name", "")):
                tileset = read_tileset(owner, node, firstgid, self._files, self._objects)
                self.tiles.add(tileset)
            return tileset
        path = self._files.find(owner, node.attrib["source"], "tileset")
        with Inside("tileset", path_from(self._files.map_path.parent, path)):
            tileset = read_tileset_file(path, firstgid, self._files, self._objects)
            self.tiles.add(tileset)
        self._external.setdefault(path, tileset)
        return tileset
