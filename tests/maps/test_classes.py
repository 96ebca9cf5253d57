"""Class defaults from a project file, and typed properties."""

import copy
import json
import pickle

import pytest

import pygame_cycle as pc
from tests.maps.reading_files import layer, load, objects, props, sheet, tmx_text, write

EVERYWHERE = (-99, -99, 999, 999)
KINDS = {bool: "bool", int: "int", float: "float", str: "string"}


def member(name, value, kind=None, of=None):
    return {"name": name, "type": kind or KINDS[type(value)], "value": value} | (
        {"propertyType": of} if of else {}
    )


def a_class(name, *members, uses="property map layer object tile tileset"):
    return {"name": name, "type": "class", "useAs": uses.split(), "members": list(members)}


def project(folder, *types, name="game.tiled-project", folders=(".",)):
    return write(folder, {"folders": list(folders), "propertyTypes": list(types)}, name)


WALL = a_class("Wall", member("solid", True), member("hp", 5))


def test_tiles_objects_layers_tilesets_and_maps_get_their_defaults(tmp_path):
    project(tmp_path, WALL, {"name": "Side", "type": "enum", "values": ["a"]})
    off = props(solid='false" type="bool')
    tiles = sheet(
        f'<tile id="0" type="Wall"/><tile id="1" class="Wall">{off}</tile>', 'firstgid="1" class="Wall"'
    )
    body = layer() + layer([[0, 0], [4, 0]], name="walls", more='class="Wall"')
    body += objects(
        f'<object type="Wall" x="50" width="4" height="4"/><object type="Wall" width="4" height="4">{off}</object>'
    )
    level = load(tmp_path, body, tilesets=tiles, more='class="Wall"')
    assert level.solids(EVERYWHERE) == [(0, 0, 16, 16), (0, 16, 16, 16), (50, 0, 4, 4)]
    assert level.properties_at(1, 1) == {"type": "Wall", "solid": True, "hp": 5}
    tmx = level.tmx
    assert [each.hp for each in (tmx, tmx.tilesets[0], tmx.layers[1], *tmx.objects)] == [5] * 5


def test_an_objects_class_yields_to_its_template_and_its_tile(tmp_path):
    project(tmp_path, WALL, a_class("Door", member("hp", 1), member("key", "red"), uses="object"))
    write(tmp_path, f'<template><object type="Door">{props(key="blue")}</object></template>', "door.tx")
    tiles = sheet(
        f'<tile id="0" type="Wall"/><tile id="1">{props(key="gold")}</tile><tile id="2" type="Door"/>'
    )
    things = '<object template="door.tx"/><object type="Door" gid="1"/><object type="Door" gid="2"/><object gid="3"/>'
    level = load(tmp_path, layer() + objects(things), tilesets=tiles)
    assert [(item.hp, item.key) for item in level.tmx.objects] == [
        (1, "blue"),
        (1, "red"),
        (1, "gold"),
        (1, "red"),
    ]
    assert level.properties_at(20, 20) == {"type": "Door"}


@pytest.mark.parametrize("as_json", [False, True])
def test_class_values_are_completed_at_any_depth(tmp_path, as_json):
    gun = a_class(
        "Gun", member("name", "pistol"), member("range", 2.5), member("flash", "#ff102030", "color")
    )
    enemy = a_class("Enemy", member("hp", 3), member("gun", {"range": 4}, "class", "Gun"))
    project(tmp_path, enemy, gun)
    if as_json:
        value = {
            "name": "boss",
            "type": "class",
            "propertytype": "Enemy",
            "value": {"gun": {"flash": "#80ff0000"}},
        }
        text = {"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "properties": [value]}
    else:
        flash = props(flash='#80ff0000" type="color')
        inner = f'<properties><property name="gun" type="class" propertytype="Gun">{flash}</property></properties>'
        text = tmx_text(
            f'<properties><property name="boss" type="class" propertytype="Enemy">{inner}</property></properties>'
        )
    boss = pc.load_map(write(tmp_path, text), stage=pc.Stage()).tmx.properties["boss"]
    for each in (boss, copy.deepcopy(boss), pickle.loads(pickle.dumps(boss))):
        assert (each.name, each.hp, each.gun.name, repr(each.gun.range)) == ("Enemy", 3, "pistol", "4.0")
        assert pc.Tint(each.gun.flash) == pc.Tint((255, 0, 0, 128))


def test_the_nearest_project_that_holds_the_map_is_read_and_its_files_are_followed(tmp_path):
    project(tmp_path, a_class("Sign", member("text", "outer")))
    project(
        tmp_path / "game", a_class("Sign", member("text", "other")), name="a.tiled-project", folders=["ui"]
    )
    sign = a_class("Sign", member("text", "words/hello.txt", "file"))
    project(tmp_path / "game", sign, name="B.Tiled-Project", folders=["maps"])
    level = load(tmp_path / "game" / "maps" / "town", objects('<object id="1" type="Sign"/>'))
    assert level.tmx.get_object_by_id(1).properties == {"text": "../../words/hello.txt"}


def test_defaults_do_not_stay_in_a_tileset_that_is_kept(tmp_path):
    write(tmp_path, sheet('<tile id="0" type="Wall"/>'), "set.tsx")
    path = project(tmp_path, WALL)
    for count in (1, 0):
        level = load(tmp_path, layer(), tilesets='<tileset firstgid="1" source="set.tsx"/>')
        assert len(level.solids(EVERYWHERE)) == count
        path.unlink(missing_ok=True)


def test_a_class_may_bring_a_lamp_or_a_cycle(tmp_path):
    lamp = a_class("lamp", member("radius", 20), member("color", "#ffff8000", "color"))
    project(tmp_path, lamp, a_class("Dusk", member("cycle", "[[tint]]\ncolor = 'navy'")))
    level = load(tmp_path, objects('<object type="lamp"/>'), more='class="Dusk"')
    assert (level.lamps[0].radius, tuple(level.lamps[0].color)[:3]) == (20, (255, 128, 0))
    assert list(level.palette.effects) == [pc.Tint("navy")]


def nested(depth, width):
    members = [
        [member(f"m{at}", {}, "class", f"C{level + 1}") for at in range(width)] for level in range(depth)
    ]
    return {"propertyTypes": [a_class(f"C{level}", *each) for level, each in enumerate(members)]}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("{", "not valid JSON"),
        ("[]", "not a JSON object"),
        ({"propertyTypes": 3}, "must be a JSON array"),
        ({"propertyTypes": [a_class("C0", member("hp", "x", "int"))]}, "'hp' is 'x'"),
        ({"propertyTypes": [a_class("C0", member("me", {}, "class", "C0"))]}, "member of itself"),
        (nested(30, 9), "limit of 10,000 members"),
    ],
)
def test_a_bad_project_is_named_at_once(tmp_path, content, words):
    write(tmp_path, content if isinstance(content, str) else json.dumps(content), "game.tiled-project")
    with pytest.raises(ValueError, match=words) as caught:
        load(tmp_path, objects('<object type="C0"/>'))
    assert "game.tiled-project" in str(caught.value) and len(str(caught.value)) < 600


def test_a_colour_property_has_its_alpha_first_and_is_still_a_string(tmp_path):
    typed = props(night='#ff203060" type="color', short='#203060" type="color', text="#ff203060")
    tmx = load(tmp_path, typed + layer(more='tintcolor="#80203060"'), more='backgroundcolor="#80203060"').tmx
    assert tmx.night == "#ff203060" and json.dumps(tmx.night) == '"#ff203060"'
    assert pc.Tint(tmx.night) == pc.Tint(tmx.short) == pc.Tint((32, 48, 96))
    assert pc.Tint(tmx.background_color) == pc.Tint(tmx.layers[0].tintcolor) == pc.Tint((32, 48, 96, 128))
    assert pc.Tint(tmx.text) == pc.Tint((255, 32, 48, 96))
    stage = pc.Stage()
    assert stage.shade(tmx.night) == stage.shade((32, 48, 96))
