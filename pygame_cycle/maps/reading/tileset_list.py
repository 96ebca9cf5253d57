"""Gathers a map's tilesets: those that it lists, and those that only its templates use."""

from xml.etree.ElementTree import Element

from ...formats.files import File, path_from
from ..model import TILE_BITS, Lack, Tile, Tileset
from ..tilesets import Tilesets, no_tile
from .automap import built_in_tileset, is_built_in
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
        self._last_listed = self.tiles.all[-1] if self.tiles.all else None

    def deleted_frames(self) -> list[str]:
        """Say where an animation shows a tile that has been deleted."""
        return [
            f"the animation of tile {tile_id} in tileset {tileset.name!r} shows the deleted tile {frame}"
            for tileset in self.tiles.all
            for tile_id, frames in tileset.animations.items()
            for frame, _ in frames
            if not tileset.has(frame)
        ]

    def find_tile(self, gid: int, template: Template | None) -> tuple[int, Tile] | None:
        """Return the map's gid and the tile for an object's gid, or None if the tile has been deleted.

        With a `template`, the gid counts from that one's tileset.
        """
        if template is None:
            tileset = self._listed_owner(gid)
            tile_id = (gid & TILE_BITS) - tileset.firstgid
        else:
            with Inside("template", str(template.path)):
                tileset, tile_id = self._in_template(gid, template)
        if not tileset.has(tile_id):
            return None
        tileset.demand(tile_id)
        gid = gid & ~TILE_BITS | self.tiles.gid_of(tileset, tile_id)
        return gid, self.tiles.tile(gid)

    def _listed_owner(self, gid: int) -> Tileset:
        """Pass over the tilesets that templates have added after those that the map lists."""
        if gid & TILE_BITS < self._listed_end:
            return self.tiles.owner(gid)
        if self._last_listed is None:
            raise no_tile(gid, "the map lists no tileset")
        return self._last_listed

    def _in_template(self, gid: int, template: Template) -> tuple[Tileset, int]:
        node = template.tileset
        if node is None or not node.get("source"):
            raise no_tile(gid, "the template names no tileset file")
        path = self._files.find(template.path, node.attrib["source"], "tileset")
        tileset = self._external.get(path) or self._add(template.path, node, self.tiles.end)
        return tileset, (gid & TILE_BITS) - integer(node, "firstgid", 1)

    def _add(self, owner: File, node: Element, firstgid: int) -> Tileset:
        if not node.get("source"):
            with Inside("tileset", node.get("name", "")):
                tileset = read_tileset(owner, node, firstgid, self._files, self._objects)
                self.tiles.add(tileset)
            return tileset
        if is_built_in(source := node.attrib["source"]):
            return self.tiles.add(built_in_tileset(owner, firstgid))
        try:
            path = self._files.find(owner, source, "tileset")
        except FileNotFoundError as error:
            return self.tiles.add(
                Tileset(source, owner, firstgid, (0, 0), {}, {}, missing={None: Lack.of(error)})
            )
        with Inside("tileset", path_from(self._files.map_path.parent, path)):
            tileset = read_tileset_file(path, firstgid, self._files, self._objects)
            self.tiles.add(tileset)
        self._external.setdefault(path, tileset)
        return tileset
