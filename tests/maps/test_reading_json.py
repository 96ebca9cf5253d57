"""JSON gives the model that TMX gives, and damage to either is refused cleanly."""

import copy
import json
import random
import re

import pytest

from tests.maps.reading_files import Found, chunked, layer, model, packed, props, sheet, tmx_text, write

TILES = """<tileoffset x="1" y="-2"/>
<tile id="0" type="water" terrain="0,,0,1"><properties><property name="deep" type="bool" value="true"/>
</properties><objectgroup draworder="index">
<object id="1" width="4" height="4"><ellipse/></object></objectgroup>
<animation><frame tileid="1" duration="90"/></animation></tile>"""
BODY = f"""<properties><property name="note" type="string">two\nlines "data":[1]</property>
<property name="empty" value=""/><property name="boss" type="class" propertytype="Monster"><properties>
<property name="hp" type="int" value="3"/><property name="speed" type="float" value="1.5"/>
<property name="loot" type="class"><properties><property name="rare" type="bool" value="true"/></properties>
</property></properties></property></properties>
<group name="g" class="floor" offsetx="0.5" visible="0">{layer([[1, 2147483650], [0, 3]])}</group>
{layer([[4, 0], [0, 0]], "zlib", name="packed")}
<imagelayer name="sky" repeatx="1"><image source="sheet.png" trans="ff00ff"/></imagelayer>
<objectgroup name="things"><object id="1" x="1" y="2"><polyline points="0,0 3,-4.5"/></object>
<object id="2" template="coin.tx" x="5" y="6"/><object id="3" name="sign"><text>Hi</text></object>
<object id="4"><point/></object></objectgroup>"""
TMX = tmx_text(BODY, '<tileset firstgid="1" source="set.tsx"/>', more='backgroundcolor="#010203"')

SHEET = {"name": "sheet", "tilewidth": 16, "tileheight": 16, "image": "sheet.png"}
TILESET = SHEET | {
    "type": "tileset",
    "tileoffset": {"x": 1, "y": -2},
    "tiles": [
        {
            "id": 0,
            "type": "water",
            "terrain": [0, -1, 0, 1],
            "properties": [{"name": "deep", "type": "bool", "value": True}],
            "objectgroup": {
                "name": "",
                "draworder": "index",
                "objects": [{"id": 1, "width": 4, "height": 4, "ellipse": True}],
            },
            "animation": [{"tileid": 1, "duration": 90}],
        }
    ],
}
HEAD = {"type": "map", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16}
GROUND = {"type": "tilelayer", "name": "ground", "width": 2, "height": 2, "x": 0, "y": 0, "visible": True}
BOSS = {"hp": 3, "speed": 1.5, "loot": {"rare": True}}
JSON = HEAD | {
    "backgroundcolor": "#010203",
    "tilesets": [{"firstgid": 1, "source": "set.tsj"}],
    "properties": [
        {"name": "note", "type": "string", "value": 'two\nlines "data":[1]'},
        {"name": "empty", "type": "string", "value": ""},
        {"name": "boss", "type": "class", "propertytype": "Monster", "value": BOSS},
    ],
    "layers": [
        {"type": "group", "name": "g", "class": "floor", "offsetx": 0.5, "visible": False}
        | {"layers": [GROUND | {"data": [1, 2147483650, 0, 3]}]},
        GROUND
        | {"name": "packed", "encoding": "base64", "compression": "zlib"}
        | {"data": packed(b"\4" + bytes(15), "zlib")},
        {"type": "imagelayer", "name": "sky", "repeatx": True}
        | {"image": "sheet.png", "transparentcolor": "#ff00ff"},
        {
            "type": "objectgroup",
            "name": "things",
            "draworder": "topdown",
            "objects": [
                {"id": 1, "name": "", "x": 1, "y": 2, "polyline": [{"x": 0, "y": 0}, {"x": 3, "y": -4.5}]},
                {"id": 2, "template": "coin.tj", "x": 5, "y": 6},
                {"id": 3, "name": "sign", "type": "", "text": {"text": "Hi"}},
                {"id": 4, "point": True},
            ],
        },
    ],
}
FILES = {
    "map.tmx": TMX,
    "set.tsx": sheet(TILES, ""),
    "coin.tx": '<template><tileset firstgid="1" source="set.tsx"/><object gid="1" name="coin"/></template>',
    "map.tmj": JSON,
    "set.tsj": TILESET,
    "coin.tj": {"type": "template", "tileset": JSON["tilesets"][0], "object": {"gid": 1, "name": "coin"}},
}


@pytest.fixture
def folder(tmp_path):
    for name, content in FILES.items():
        write(tmp_path, content, name)
    return tmp_path


def test_both_formats_give_one_model(folder):
    assert model(Found(folder / "map.tmj")) == model(Found(folder / "map.tmx"))


@pytest.mark.parametrize("name", ["map.tmx", "map.tmj"])
def test_property_values(folder, name):
    tmx = Found(folder / name).tmx
    assert (tmx.note, tmx.empty) == ('two\nlines "data":[1]', "")
    assert (tmx.boss.name, tmx.boss.hp, tmx.boss["speed"], tmx.boss.loot.rare) == ("Monster", 3, 1.5, True)
    assert (tmx.layers[0].type, tmx.get_object_by_name("coin").deep) == ("floor", True)
    assert (tmx.get_object_by_name("sign").text, tmx.get_object_by_id(4).point) == ("Hi", True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_windows_saves_it(folder, encoding):
    path = folder / "MAP.JSON"
    path.write_bytes(json.dumps(JSON, indent=1).replace("\n", "\r\n").encode(encoding))
    assert model(Found(path)) == model(Found(folder / "map.tmj"))


def test_json_from_before_tiled_1_2(folder):
    tileset = SHEET | {
        "firstgid": 1,
        "tiles": {"0": {"animation": [{"tileid": 1, "duration": 9}]}},
        "tileproperties": {"2": {"cost": "4"}},
        "tilepropertytypes": {"2": {"cost": "int"}},
    }
    old = HEAD | {"version": 1, "tilesets": [tileset], "properties": {"a": "1", "b": 2.5}}
    del old["type"]
    found = Found(write(folder, old, "old.json"))
    assert found.tmx.properties == {"a": "1", "b": 2.5}
    assert found.tmx.tile_properties[found.register(3)]["cost"] == 4
    assert found.tilesets[0].animations == {0: ((1, 9),)}


def test_infinite_json(folder):
    chunk = {"x": -16, "y": 16, "width": 16, "height": 16, "data": [0, 2] + [0] * 254}
    ground = GROUND | {"width": 16, "height": 16, "startx": -16, "starty": 16, "chunks": [chunk]}
    record = HEAD | {"infinite": True, "tilesets": [SHEET | {"firstgid": 1}], "layers": [ground]}
    as_tmx = write(folder, tmx_text(chunked({(-15, 16): 2}), more='infinite="1"'))
    assert model(Found(write(folder, record, "map.tmj"))) == model(Found(as_tmx))


def test_a_templates_file_property_is_relative_to_the_map(folder):
    sound = props(sound="ding.ogg").replace("value", 'type="file" value')
    write(folder, f"<template><object>{sound}</object></template>", "parts/bell.tx")
    text = tmx_text('<objectgroup><object template="parts/bell.tx"/></objectgroup>')
    assert next(Found(write(folder, text)).tmx.objects).sound == "parts/ding.ogg"


ODD_WORDS = [
    "",
    "0",
    "-1",
    "1.5",
    "99999999999",
    "4000000000",
    "nan",
    "1e999",
    "x",
    ".",
    "a&#10;b",
    "coin.tx",
]
ODD_VALUES = [*ODD_WORDS, None, True, -1, 0, 2.5, 10**30, [], {}, [1], [[]], {"a": []}, [{}], "\0", "\ud800"]


def mutate_text(text, rng):
    if rng.random() < 0.3:
        at = rng.randrange(len(text))
        return text[:at] + rng.choice(["", "<", '"', ",", "9"]) + text[at + rng.choice([0, 1, 9, 9999]) :]
    values = re.findall(r"\w+", text) + ODD_WORDS * 20
    hit = rng.choice(list(re.finditer(r'(?<==")[^"]*|\w+(?==")|(?<=<)\w+(?=[^>]*/>)|\d+', text)))
    return text[: hit.start()] + rng.choice(values) + text[hit.end() :]


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def mutate_json(record, rng):
    if rng.random() < 0.2:
        return mutate_text(json.dumps(record), rng)
    record = copy.deepcopy(record)
    holder, key = rng.choice(list(slots(record)))
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return record


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_read_whole_or_refused_in_one_line(folder, name, rounds=250):
    rng = random.Random(name)
    is_json = name.endswith("j")
    path = folder / ("map.tmj" if is_json else "map.tmx")
    refused = 0
    for _ in range(rounds):
        write(folder, (mutate_json if is_json else mutate_text)(FILES[name], rng), name)
        try:
            found = Found(path)
        except (ValueError, FileNotFoundError) as error:
            assert re.fullmatch(rf"{re.escape(str(path))}: .+\.", str(error))
            refused += 1
        else:
            assert model(found)
            assert all(found.tile(gid) for gid in found.sources if isinstance(gid, int))
    assert 0 < refused < rounds
