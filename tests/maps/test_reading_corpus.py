"""Real maps: all are read, and the model is pytmx's wherever pytmx is right."""

import csv

import pytmx
from pytmx.pytmx import decode_gid

from tests.maps.reading_files import Found

BEYOND_PYTMX = {"perspective_walls", "city_zstd", "town_infinite", "staggered_infinite"}
OBJECT_FIELDS = ("name", "type", "x", "y", "width", "height", "rotation", "visible", "closed", "points")


def maps(corpus):
    with (corpus / "maps/SOURCES.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    return {row["name"]: corpus / "maps" / row["name"] / row["map_file"] for row in rows}


def test_all_are_read(corpus):
    found = [Found(path) for path in maps(corpus).values()]
    assert len(found) == 21
    for one in found:
        assert len(one.sources) == one.tmx.maxgid > 1
        assert all(path.is_file() for path in one.files)


def comparable(properties):
    """Properties without what depends on numbering. pytmx leaves an image's size as text."""
    return {
        name: [(item.x, item.y, item.width, item.height) for item in value]
        if name == "colliders"
        else str(value)
        for name, value in properties.items()
        if name != "frames" and value not in ("", None)
    }


def test_the_model_agrees_with_pytmx(corpus):
    paths = [
        path for name, path in maps(corpus).items() if path.suffix == ".tmx" and name not in BEYOND_PYTMX
    ]
    assert len(paths) == 14
    for path in paths:
        found, stock = Found(path), pytmx.TiledMap(str(path))
        assert found.tmx.properties == stock.properties
        compare_layers(found.tmx, stock)
        compare_objects(found.tmx, stock)
        compare_tiles(found, stock)


def compare_layers(ours, stock):
    for name, layer in ours.layernames.items():
        theirs = stock.get_layer_by_name(name)
        assert isinstance(layer, type(theirs)) and layer.properties == theirs.properties
        if isinstance(layer, pytmx.TiledTileLayer):
            assert layer.data == theirs.data


def compare_objects(ours, stock):
    layers = [group for group in stock.objectgroups if group.name]  # pytmx lists tiles' shapes too
    for group, stock_group in zip(ours.objectgroups, layers, strict=True):
        for item, theirs in zip(group, stock_group, strict=True):
            if theirs.template or (theirs.gid and not theirs.height):
                continue
            assert [getattr(item, name, None) for name in OBJECT_FIELDS] == [
                getattr(theirs, name, None) for name in OBJECT_FIELDS
            ]
            assert ours.tiledgidmap.get(item.gid) == stock.tiledgidmap.get(theirs.gid)
            assert comparable(item.properties) == comparable(theirs.properties)


def compare_tiles(found, stock):
    for gid in found.sources[1:]:
        known = stock.imagemap.get(decode_gid(gid)) if isinstance(gid, int) else None
        if known:
            tile, (path, rect, _) = found.tile(gid), stock.images[known[0]]
            assert tile.image.path.samefile(path) and tile.rect == (rect or (0, 0, *tile.image.size))
            ours = found.tmx.tile_properties.get(found.register(gid), {})
            theirs = stock.tile_properties.get(known[0], {})
            assert comparable(ours) == comparable(theirs)
            assert frames(found.tmx, ours) == frames(stock, theirs)


def frames(tmx, properties):
    return [(tmx.tiledgidmap[gid], duration) for gid, duration in properties.get("frames", [])]
