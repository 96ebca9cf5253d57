"""Layers, tilesets, objects and properties, with the cases that pytmx alone gets wrong."""

import pytest
import pytmx

from pygame_cycle.maps.model import FLIP_X, FLIP_Y, ImageFile
from tests.maps.reading_files import (
    Found,
    layer,
    load,
    model,
    objects,
    picture,
    props,
    read,
    sheet,
    tmx_text,
    write,
)

ANIMATED = (
    '<tile id="0"><objectgroup><object id="1" x="1" y="2" width="3" height="4"/></objectgroup>'
    '<animation><frame tileid="4" duration="100"/><frame tileid="5" duration="50"/></animation></tile>'
)


def test_layers_are_in_file_order_and_groups_pass_everything_down(tmp_path):
    found = read(
        tmp_path,
        objects("")
        + '<group name="outer" visible="0" offsetx="1.5" opacity="0.5" tintcolor="#80ff80" parallaxx="2">'
        + '<group name="inner" offsety="-2" tintcolor="#80ffffff">'
        + layer(more='offsetx="0.25" opacity="0.5" tintcolor="#808080" parallaxx="0.25"')
        + '</group></group><imagelayer name="sky" visible="0" opacity="0.25"/>'
        + layer(name="top"),
    )
    assert [item.name for item in found.tmx.layers] == ["things", "outer", "inner", "ground", "sky", "top"]
    assert [item.name for item in found.tmx.visible_layers] == ["things", "top"]
    things, ground, sky, _ = found.layers
    assert (ground.own_visible, ground.offset, ground.opacity) == (True, (1.75, -2), 0.25)
    assert (ground.tint, ground.parallax) == ((64, 128, 64, 128), (0.5, 1))
    assert [group.name for group in ground.groups] == ["outer", "inner"]
    assert (
        found.exported(ground).offsetx,
        found.exported(sky).opacity,
        sky.image,
        found.exported(sky).image,
    ) == (0.25, 0.25, None, None)
    assert (things.by_index, found.exported(things).draworder) == (False, "topdown")


def test_a_layer_wins_its_name_from_a_group(tmp_path):
    found = read(tmp_path, layer() + '<group name="ground"/>')
    assert found.tmx.get_layer_by_name("ground") is found.exported(found.layers[0])


def test_the_maps_own_facts(tmp_path):
    more = (
        'orientation="hexagonal" hexsidelength="6" staggeraxis="x" staggerindex="even" renderorder="left-up" '
        'parallaxoriginx="1.5" backgroundcolor="#80010203" infinite="0"'
    )
    found = read(tmp_path, "", more=more)
    assert (found.hex_side, found.stagger_axis, found.stagger_index) == (6, "x", "even")
    assert (found.render_order, found.parallax_origin, found.background) == (
        "left-up",
        (1.5, 0),
        (1, 2, 3, 128),
    )
    assert isinstance(found.tmx, pytmx.TiledMap) and not found.tmx.infinite


@pytest.mark.parametrize("place", ['offsetx="3" offsety="4"', 'x="3" y="4"'])
def test_an_image_layer_has_a_gid(tmp_path, place):
    image = '<image source="sheet.png" trans="ff00ff" width="1" height="1"/>'
    found = read(tmp_path, f'<imagelayer {place} repeaty="1">{image}</imagelayer>' + layer())
    sky = found.layers[0]
    found.tmx.images = found.sources
    assert (
        found.exported(sky).image.image
        == sky.image
        == ImageFile(tmp_path / "sheet.png", (64, 32), (255, 0, 255))
    )
    assert (sky.offset, sky.repeat) == ((3, 4), (False, True))


def test_properties_may_be_named_like_attributes(tmp_path):
    names = dict.fromkeys(["id", "name", "width", "visible", "data", "parent", "source", "properties"], "x")
    clash = props(**names)
    body = f'{clash}<group name="g">{clash}</group><imagelayer name="i">{clash}</imagelayer>'
    body += layer(inner=clash) + objects(f'{clash}<object id="7" name="o" width="2">{clash}</object>')
    tmx = read(tmp_path, body, tilesets=sheet(f'{clash}<tile id="0">{clash}</tile>')).tmx
    item = tmx.get_object_by_id(7)
    assert [part.properties for part in [tmx, *tmx.layers, *tmx.tilesets, item]] == [names] * 7
    assert [part.name for part in [*tmx.layers, item]] == ["g", "i", "ground", "things", "o"]
    assert (tmx.width, item.width, tmx.layers[2].data) == (2, 2, [[1, 2], [0, 3]])
    assert tmx.get_tile_properties(0, 0, 2).items() >= names.items()


def test_a_tiles_frames_and_shapes_win_over_properties_of_those_names(tmp_path):
    clash = props(frames="a", colliders="b")
    tiles = ANIMATED.replace("</tile>", f'{clash}</tile><tile id="1">{clash}</tile>')
    tmx = read(tmp_path, layer(), tilesets=sheet(tiles)).tmx
    assert len(tmx.tile_properties[1]["frames"]) == 2
    assert tmx.tile_properties[1]["properties"] == {"frames": "a", "colliders": "b"}
    assert tmx.tile_properties[2]["frames"] == "a"
    assert [gid for gid, _ in tmx.get_tile_colliders()] == [1]


@pytest.mark.parametrize("allowed", [False, True])
def test_other_pytmx_users_are_left_alone(tmp_path, monkeypatch, allowed):
    monkeypatch.setattr(pytmx.TiledElement, "allow_duplicate_names", allowed)
    assert read(tmp_path, props(width="x")).tmx.properties == {"width": "x"}
    assert pytmx.TiledElement.allow_duplicate_names is allowed


def test_flipped_tiles_have_flipped_frames_and_the_same_shapes(tmp_path):
    found = read(tmp_path, layer([[1 | FLIP_X]]), size=(1, 1), tilesets=sheet(ANIMATED))
    for flips in (FLIP_X, 0, FLIP_Y):
        properties = found.tmx.get_tile_properties_by_gid(found.register(1 | flips))
        frames = [(found.sources[frame.gid], frame.duration) for frame in properties["frames"]]
        assert frames == [(5 | flips, 100), (6 | flips, 50)]
        assert [(shape.x, shape.height) for shape in properties["colliders"]] == [(1, 4)]
    assert found.tilesets[0].animations == {0: ((4, 100), (5, 50))}
    assert [item.name for item in found.tmx.layers] == ["ground"]
    assert not list(found.tmx.objects)


def test_unused_tiles_appear_when_pytmx_is_asked_for_them(tmp_path):
    found = read(tmp_path, layer())
    tmx = found.tmx
    assert found.sources[tmx.map_gid(8)[0][0]] == 8
    assert found.sources[tmx.gidmap[7][0][0]] == 7
    assert found.sources[tmx.register_gid(6, pytmx.TileFlags(False, True, False))] == 6 | FLIP_Y
    assert (tmx.map_gid(9), found.register(0), tmx.maxgid) == ([], 0, len(found.sources))
    assert tmx.get_tileset_from_gid(found.register(5)).name == "sheet"


def test_a_sheet_is_measured_and_cut_with_margin_and_spacing(tmp_path):
    picture(tmp_path / "gaps.png", (53, 36))
    tilesets = (
        '<tileset firstgid="3" tilewidth="16" tileheight="16" margin="1" spacing="2" columns="9">'
        '<tileoffset x="-1" y="2"/><image source="gaps.png"/></tileset>'
    )
    found = read(tmp_path, "", tilesets=tilesets)
    assert (found.tile(8 | FLIP_X).rect, found.tilesets[0].offset) == ((37, 19, 16, 16), (-1, 2))
    for gid in (0, 2, 9):
        with pytest.raises(ValueError, match=f"gid {gid} has no tile"):
            found.tile(gid)


def test_a_collection_has_gaps_and_parts_of_images(tmp_path):
    tilesets = (
        '<tileset firstgid="1" tilerendersize="grid" fillmode="preserve-aspect-fit" objectalignment="top">'
        '<tile id="0"><image source="sheet.png"/></tile>'
        '<tile id="5" x="8" y="4" width="10" height="20"><image source="sheet.png"/></tile></tileset>'
    )
    found = read(tmp_path, objects(f'<object gid="{6 | FLIP_X}" y="30"/>'), tilesets=tilesets)
    (tileset,), (item,) = found.tilesets, found.tmx.objects
    assert (found.tile(1).rect, found.tile(6).rect) == ((0, 0, 64, 32), (8, 4, 10, 20))
    assert (tileset.fit_grid, tileset.keep_aspect, tileset.alignment, len(tileset.images)) == (1, 1, "top", 1)
    assert (found.sources[item.gid], item.y, item.width, item.height) == (6 | FLIP_X, 10, 10, 20)
    with pytest.raises(ValueError, match="has no tile 1"):
        found.tile(2)


def test_a_sheet_that_grew_gives_way_to_the_next_tileset(tmp_path):
    tilesets = sheet(f'<tile id="4">{props(old="yes")}</tile>') + sheet(first='firstgid="5"')
    found = read(tmp_path, "", tilesets=tilesets)
    assert (found.tile(5).tileset, found.tile(5).id) == (found.tilesets[1], 0)
    assert found.tmx.get_tile_properties_by_gid(found.register(5)) is None


def test_anchor_undoes_the_shift_of_tile_objects(tmp_path):
    size = 'x="10.5" y="0.5" width="3.25" height="33.3"'
    level = load(tmp_path, objects(f'<object class="door" gid="1" {size}/><object {size}/>'))
    tile, box = level.tmx.objects
    assert (tile.type, tile.width, tile.y, box.y) == ("door", 3.25, 0.5 - 33.3, 0.5)
    assert level.position(tile) == level.position(box) == (10.5, 0.5)
    tile.y += 2
    assert level.position(tile) == (10.5, 2.5)


def test_templates_supply_defaults_and_their_own_tilesets(tmp_path):
    write(tmp_path, sheet(f'<tile id="1">{props(c="tile")}</tile>', "", "../sheet.png"), "parts/own.tsx")
    write(
        tmp_path,
        f'<template><tileset firstgid="10" source="own.tsx"/>'
        f'<object name="coin" type="loot" gid="{11 | FLIP_X}"'
        f' width="8" height="8">{props(a="1", b="1")}</object></template>',
        "parts/coin.tx",
    )
    write(tmp_path, '<template><object><polygon points="0,0 4,0 0,3"/></object></template>', "parts/ramp.tx")
    body = objects(
        f'<object id="1" template="parts/coin.tx" y="20" width="5">{props(b="2")}</object>'
        '<object id="2" template="parts/coin.tx" gid="3"/><object id="3" template="parts/ramp.tx" x="10"/>'
    )
    found = read(tmp_path, body)
    first, second, ramp = found.tmx.objects
    assert (first.name, first.type, first.width, first.y) == ("coin", "loot", 5, 12)
    assert (first.a, first.b, first.c, second.b) == ("1", "2", "tile", "1")
    assert [tileset.firstgid for tileset in found.tilesets] == [1, 9]
    assert (found.sources[first.gid], found.sources[second.gid]) == (10 | FLIP_X, 3)
    assert ramp.points == ((10, 0), (14, 0), (10, 3))
    assert {path.name for path in found.files} == {"map.tmx", "sheet.png", "own.tsx", "coin.tx", "ramp.tx"}
    listed = read(tmp_path, body, tilesets=sheet() + '<tileset firstgid="50" source="parts/own.tsx"/>')
    assert (len(listed.tilesets), listed.sources[1]) == (2, 51 | FLIP_X)
    assert "deleted tile" in read(tmp_path, body + objects('<object gid="9"/>')).losses[0]


def test_cycle_properties(tmp_path):
    write(tmp_path, "\ufeff[[cycle]]\r\nrate = 1\r\n", "art/Water.toml")
    as_file = '<properties><property name="cycle" type="file" value="Water.toml"/></properties>'
    write(tmp_path, sheet(as_file, "", "../sheet.png"), "art/set.tsx")
    typed = '<properties><property name="Cycle">[[track]]\nrate = 2 # a.toml</property></properties>'
    body = f"{typed}<group>{props(CYCLE='art/water.TOML')}{layer()}</group>{layer(inner=props(cycle=''))}"
    found = read(tmp_path, body, tilesets='<tileset firstgid="1" source="art/set.tsx"/>')
    assert (found.cycle.text, found.cycle.folder) == ("[[track]]\nrate = 2 # a.toml", tmp_path)
    assert "map.tmx" in found.cycle.where
    for cycle in (found.tilesets[0].cycle, found.layers[0].cycle):
        assert (cycle.text, cycle.folder) == ("[[cycle]]\nrate = 1\n", tmp_path / "art")
    assert found.layers[1].cycle is None
    assert tmp_path / "art/Water.toml" in found.files


def test_a_map_from_windows_read_from_another_folder(tmp_path, monkeypatch):
    picture(tmp_path / "art/Sheet.PNG")
    write(tmp_path, sheet(first="", image="..\\ART\\sheet.png"), "sets/Set.TSX")
    clean = tmx_text(layer(), '<tileset firstgid="1" source="../sets/Set.TSX"/>')
    windows = "\ufeff" + clean.replace("../sets/Set.TSX", "..\\Sets\\set.tsx").replace("\n", "\r\n")
    write(tmp_path, windows, "maps/MAP.TMX")
    monkeypatch.chdir(tmp_path / "art")
    found = Found("../maps/MAP.TMX")
    assert found.tile(1).image.path.samefile(tmp_path / "art/Sheet.PNG")
    assert model(found) == model(Found(write(tmp_path, clean, "maps/clean.tmx")))


def test_a_file_name_with_accents_as_macos_stores_it(tmp_path):
    picture(tmp_path / "e\u0301te\u0301.png", (16, 16))
    assert read(tmp_path, "", tilesets=sheet(image="\xe9t\xe9.png")).tile(1).image.size == (16, 16)


def test_the_doctype_of_old_maps_is_accepted(tmp_path):
    text = tmx_text(layer(encoding="xml")).replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map')
    assert Found(write(tmp_path, text)).tmx.layers[0].data == [[1, 2], [0, 3]]
