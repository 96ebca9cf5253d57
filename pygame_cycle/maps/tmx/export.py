"""Makes the pytmx map of a model."""

from typing import Any

from ..model import ImageLayer, Layer, LayerGroup, ObjectLayer, TileLayer
from ..scale import MapScale
from ..tiled_map import MapModel
from .elements import (
    ShowLayer,
    TiledGroupLayer,
    TiledImageLayer,
    TiledObjectGroup,
    export_object,
    exported_properties,
)
from .map import TiledMap
from .tile_layer import TiledTileLayer
from .tiles import export_tileset, image_fields

_LENGTHS = (
    "tilewidth",
    "tileheight",
    "hexsidelength",
    "skewx",
    "skewy",
    "parallaxoriginx",
    "parallaxoriginy",
)


def export_map(file: MapModel, show: ShowLayer) -> TiledMap:
    """Return the pytmx map, without its `images`. Its `layers` are in the order of `file.tree`."""
    scale = MapScale(file.scale)
    tmx = TiledMap(file, scale)
    tmx.__dict__.update(file.attributes, properties=exported_properties(file.properties))
    tmx.__dict__.update(
        {name: scale.up(file.attributes[name]) for name in _LENGTHS if name in file.attributes}
    )
    tmx.width, tmx.height = file.size
    tmx.background_color = file.attributes.get("backgroundcolor") or None
    tmx.tilesets = [export_tileset(tmx, file.path, tileset, scale) for tileset in file.tilesets]
    _number_tiles(tmx, file)
    tmx.layers = [_export_layer(tmx, file, layer, scale, show) for layer in file.tree]
    # Of layers that share a name, pytmx gives the last in this order of kinds.
    for kind in (LayerGroup, TileLayer, ImageLayer, ObjectLayer):
        pairs = zip(file.tree, tmx.layers, strict=True)
        tmx.layernames.update(
            (exported.name, exported) for layer, exported in pairs if isinstance(layer, kind)
        )
    for item in tmx.objects:
        tmx.objects_by_id[item.id] = tmx.objects_by_name[item.name] = item
        if item.gid in tmx.tile_properties:
            item.properties = tmx.tile_properties[item.gid] | item.properties
    return tmx


def _number_tiles(tmx: TiledMap, file: MapModel) -> None:
    """Meet the file's tiles in the order in which pytmx does, so that they get the same numbers."""
    for layer in file.store.layers:
        for gid in layer.file_gids:
            tmx.reserve_gid(gid)
    for _, _, item in file.objects():
        tmx.reserve_gid(item.gid)
    tmx.reserve_described_tiles()
    for each in file.layers:
        if isinstance(each, ImageLayer) and each.image:
            tmx.add_source(each)
    tmx.describe_tiles()
    # Tiles that the game has put down since come last, as they would had it asked for `tmx` first.
    for layer in file.store.layers:
        for gid in layer.used.tolist():
            tmx.register_gid(gid)


def _export_layer(tmx: TiledMap, file: MapModel, layer: Layer, scale: MapScale, show: ShowLayer) -> Any:
    if isinstance(layer, TileLayer):
        return TiledTileLayer(tmx, file, layer, scale, show)
    if isinstance(layer, ImageLayer):
        picture = TiledImageLayer(tmx, layer, scale, show)
        picture.__dict__.update({"source": None, "trans": None} | image_fields(file.path, layer.image))
        picture.gid = tmx.gid_sources.index(layer) if layer.image else 0
        return picture
    if isinstance(layer, ObjectLayer):
        group = TiledObjectGroup(tmx, layer, scale, show)
        group.__dict__.setdefault("color", None)
        group.__dict__.update(
            custom_types=tmx.custom_types, draworder="index" if layer.by_index else "topdown"
        )
        group.extend(
            export_object(tmx, item, scale, tmx.numbers[item.gid]) for item in layer.objects.values()
        )
        return group
    return TiledGroupLayer(tmx, layer, scale, show)
