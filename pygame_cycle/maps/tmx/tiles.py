"""Tilesets, and what they say about their tiles, in pytmx's form."""

import posixpath
from typing import Any

from ...formats.files import File, is_in_memory, path_from
from ..model import ImageFile, Properties, Tile, Tileset
from ..scale import MapScale
from .elements import TiledColliders, TiledTileset, exported_properties

_DEFAULTS = {
    "name": None,
    "source": None,
    "trans": None,
    "tilecount": 0,
    "columns": 0,
    "width": 0,
    "height": 0,
}


def image_fields(map_path: File, image: ImageFile | None) -> Properties:
    """Return pytmx's `source`, which is relative to the map, and `trans`. An embedded image has no source."""
    if image is None:
        return {}
    source = None if is_in_memory(image.path) else path_from(map_path.parent, image.path)
    return {"source": source, "trans": image.color_key_text}


def export_tileset(parent: Any, map_path: File, tileset: Tileset, scale: MapScale) -> TiledTileset:
    fields = _DEFAULTS | tileset.attributes | image_fields(map_path, tileset.sheet)
    fields.update(
        parent=parent, firstgid=tileset.firstgid, properties=exported_properties(tileset.properties)
    )
    fields.update(margin=scale.up(tileset.margin), spacing=scale.up(tileset.spacing))
    fields["tilewidth"], fields["tileheight"] = map(scale.up, tileset.tile_size)
    fields["offset"] = tuple(map(scale.up, tileset.offset))
    if tileset.sheet:
        fields.update(columns=tileset.columns, tilecount=tileset.columns * tileset.rows)
        fields["width"], fields["height"] = map(scale.up, tileset.sheet.size)
    return TiledTileset(fields)


def tile_properties(parent: Any, map_path: File, tile: Tile, scale: MapScale) -> Properties:
    """Return pytmx's one dictionary of a tile's attributes and custom properties, still with no frames in it."""
    details = tile.details
    custom = exported_properties(details.properties)
    if isinstance(custom.get("path"), str) and tile.tileset.path != map_path:
        # pytmx makes the property of this name, and no other, relative to the map.
        folder = posixpath.dirname(path_from(map_path.parent, tile.tileset.path))
        custom["path"] = posixpath.join(folder, custom["path"])
    own: Properties = {}
    if tile.id in tile.tileset.animations:
        own["frames"] = []
    if details.colliders:
        own["colliders"] = TiledColliders(parent, details.colliders, scale)
    if own.keys() & custom.keys():
        own["properties"] = custom
    width, height = map(scale.up, tile.size)
    usual = details.attributes | image_fields(map_path, details.image) | {"width": width, "height": height}
    return usual | {"frames": []} | custom | own
