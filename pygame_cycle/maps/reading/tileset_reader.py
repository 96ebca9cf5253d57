"""Reads tileset elements, embedded or external, into our records and pytmx's."""

import posixpath
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from ..model import TILE_BITS, ImageFile, Tile, Tileset
from .documents import read_document
from .files import Files
from .objects import Objects, Template, fill
from .properties import read_properties
from .tilesets import Sheet, Tilesets, no_tile
from .tmx_map import TiledMap
from .values import Inside, attributes, integer, whole


class TilesetReader:
    """Adds tilesets to one map."""

    def __init__(self, tmx: TiledMap, tiles: Tilesets, files: Files, objects: Objects) -> None:
        self._tmx = tmx
        self._tiles = tiles
        self._files = files
        self._objects = objects
        self._external: dict[Path, Sheet] = {}
        self._listed_end = 1

    def read_listed(self, root: Element) -> None:
        """Read the tilesets that the map itself lists."""
        for node in root.findall("tileset"):
            self._read(self._files.map_path, node, integer(node, "firstgid", self._tiles.end))
        self._listed_end = self._tiles.end

    def map_gid(self, gid: int, template: Template | None) -> int:
        """Return the map's gid for an object's, which counts from `template`'s tileset if that gave it."""
        if template is None:
            if gid & TILE_BITS >= self._listed_end:
                raise no_tile(gid, "none of the map's tilesets reaches it")
            return gid
        with Inside("template", str(template.path)):
            node = template.tileset
            if node is None or not node.get("source"):
                raise no_tile(gid, "the template names no tileset file")
            path = self._files.find(template.path, node.attrib["source"], "tileset")
            sheet = self._external.get(path) or self._read(template.path, node, self._tiles.end)
            local = (gid & TILE_BITS) - integer(node, "firstgid", 1)
            if local not in sheet:
                raise no_tile(gid, f"the tileset {sheet.tileset.name!r} has no tile {local}")
            return (gid & ~TILE_BITS) + sheet.tileset.firstgid + local

    def _read(self, owner: Path, node: Element, firstgid: int) -> Sheet:
        if not node.get("source"):
            with Inside("tileset", node.get("name", "")):
                return self._build(owner, node, firstgid)
        path = self._files.find(owner, node.attrib["source"], "tileset")
        with Inside("tileset", self._files.from_map(path)):
            sheet = self._build(path, read_document(path, "tileset"), firstgid)
        self._external.setdefault(path, sheet)
        return sheet

    def _build(self, owner: Path, node: Element, firstgid: int) -> Sheet:
        if firstgid < 1:
            raise ValueError("its firstgid is 0, which means no tile. Start from 1.")
        tmx = pytmx.TiledTileset(self._tmx, Element("tileset"))
        found = fill(tmx, node)
        tmx.firstgid = firstgid
        if (shift := node.find("tileoffset")) is not None:
            tmx.offset = integer(shift, "x", cast=whole), integer(shift, "y", cast=whole)
        name = tmx.name or ""
        tileset = Tileset(
            name,
            firstgid,
            (tmx.tilewidth, tmx.tileheight),
            tmx.offset,
            found.get("objectalignment", "unspecified"),
            fit_grid=found.get("tilerendersize") == "grid",
            keep_aspect=found.get("fillmode") == "preserve-aspect-fit",
            cycle=self._files.cycle(owner, node, f"tileset {name!r}"),
        )
        image, named = self._files.image(owner, node)
        sheet = Sheet(tileset, image, tmx.margin, tmx.spacing)
        if image:
            sheet.columns, sheet.rows = _grid(sheet, image)
            vars(tmx).update(named, columns=sheet.columns, tilecount=sheet.columns * sheet.rows)
            tmx.width, tmx.height = image.size
        for child in node.findall("tile"):
            with Inside("tile", integer(child, "id")):
                self._read_tile(owner, child, sheet)
        _check_frames(sheet)
        images = [image, *(tile.image for tile in sheet.loose.values())]
        tileset.images = list(dict.fromkeys(filter(None, images)))
        self._tiles.add(sheet)
        self._tmx.add_tileset(tmx)
        return sheet

    def _read_tile(self, owner: Path, node: Element, sheet: Sheet) -> None:
        tileset, local = sheet.tileset, integer(node, "id")
        image, named = self._files.image(owner, node)
        if image:
            sheet.loose[local] = Tile(tileset, local, image, _rect(node, image))
        elif local not in sheet:
            return  # Tiled keeps what it knew of tiles that a sheet has lost
        width, height = sheet.loose[local].rect[2:] if image else tileset.tile_size
        custom = read_properties(node)
        if isinstance(custom.get("path"), str) and owner != self._files.map_path:
            # pytmx makes the property of this name, and no other, relative to the map.
            custom["path"] = posixpath.join(posixpath.dirname(self._files.from_map(owner)), custom["path"])
        own: dict[str, Any] = {}
        if (animation := node.find("animation")) is not None and (frames := animation.findall("frame")):
            tileset.animations[local] = tuple((integer(f, "tileid"), integer(f, "duration")) for f in frames)
            own["frames"] = []
        if (shapes := node.find("objectgroup")) is not None:
            own["colliders"] = self._objects.colliders(owner, shapes)
        if own.keys() & custom.keys():
            own["properties"] = custom
        usual = {**attributes(node), **named, "width": width, "height": height, "frames": []}
        sheet.properties[local] = usual | custom | own


def _grid(sheet: Sheet, image: ImageFile) -> tuple[int, int]:
    """Return the columns and rows that the image really has room for, which is what Tiled goes by."""
    if 0 in sheet.tileset.tile_size:
        raise ValueError("it has no tile size. Give it a tilewidth and a tileheight above 0.")
    columns, rows = (
        max(0, (length - sheet.margin + sheet.spacing) // (tile + sheet.spacing))
        for length, tile in zip(image.size, sheet.tileset.tile_size, strict=True)
    )
    return columns, rows


def _rect(node: Element, image: ImageFile) -> tuple[int, int, int, int]:
    """Return the part of its image that a collection's tile shows."""
    x, y = integer(node, "x"), integer(node, "y")
    room = image.size[0] - x, image.size[1] - y
    if min(room) <= 0:
        raise ValueError(f"it starts at ({x}, {y}), outside {image.path}. Correct its image rect in Tiled.")
    return (
        x,
        y,
        min(integer(node, "width") or room[0], room[0]),
        min(integer(node, "height") or room[1], room[1]),
    )


def _check_frames(sheet: Sheet) -> None:
    for local, frames in sheet.tileset.animations.items():
        for frame, _ in frames:
            if frame not in sheet:
                raise ValueError(
                    f"the animation of tile {local} shows tile {frame}, but the tileset has no tile {frame}. "
                    "Remove that frame, or restore the tile."
                )
