"""Bad input is refused in one line that says where, without allocating what the file claims."""

import tracemalloc

import pytest

from pygame_cycle.maps.reading import read_map
from tests.maps.reading_files import (
    ENCODINGS,
    chunked,
    layer,
    objects,
    packed,
    props,
    raw_layer,
    sheet,
    stored,
    tmx_text,
    write,
)

CSV = 'encoding="csv"'
INFINITE = 'infinite="1"'
BIG = (8192, 8192)


def refusal(path, kind=ValueError):
    tracemalloc.start()
    try:
        with pytest.raises(kind) as caught:
            read_map(path)
        assert tracemalloc.get_traced_memory()[1] < 16 << 20
    finally:
        tracemalloc.stop()
    message = str(caught.value)
    assert "\n" not in message and str(path) in message
    return message


BAD_LAYERS = {
    "cell (1, 1): gid 9 has no tile": tmx_text(layer([[0, 0], [0, 9]]), ""),
    "gid 2147483657 (9 without its flips)": tmx_text(layer([[0, 0], [0, 1 << 31 | 9]]), ""),
    "cell (-3, 4): gid 9": tmx_text(chunked({(-3, 4): 9}), "", more=INFINITE),
    "holds 0 cells": tmx_text('<layer name="ground"/>'),
    "holds 1 cells, but 8192x8192": tmx_text(raw_layer(*stored([1], "zstd"), BIG), size=BIG),
    "holds 2 cells, but 8192x8192": tmx_text(raw_layer(CSV, "1,1", BIG), size=BIG),
    "spans 8193x8192": tmx_text(layer(), size=(8193, 8192)),
    "spans 900000x900000": tmx_text(raw_layer(CSV, "1", (900000, 900000))),
    "spans 100016x100016": tmx_text(chunked({(0, 0): 1, (100000, 100000): 1}), more=INFINITE),
    "spans 99999x9": tmx_text(raw_layer(CSV, '<chunk width="99999" height="9"/>'), more=INFINITE),
    "5 tile layers": tmx_text(layer() * 5, size=BIG),
    "40 tile layers": tmx_text(chunked({(0, 0): 1, (4000, 4000): 1}) * 40, more=INFINITE),
    "not valid base64": tmx_text(raw_layer('encoding="base64"', "AAAAA")),
    "zlib data is damaged": tmx_text(raw_layer(stored([], "zlib")[0], "AAAAAAAA")),
    "zstd data is damaged": tmx_text(raw_layer(stored([], "zstd")[0], "AAAAAAAAAAAA")),
    "cut short": tmx_text(raw_layer(stored([], "gzip")[0], packed(bytes(16), "gzip")[:-8])),
    "no compression 'lzma'": tmx_text(raw_layer('encoding="base64" compression="lzma"', "AAAA")),
    "no encoding 'hex'": tmx_text(raw_layer('encoding="hex"', "00")),
    "opacity is 'nan'": tmx_text(layer(more='opacity="nan"')),
    "offsetx is '1,5'": tmx_text(layer(more='offsetx="1,5"')),
    "'red' is not a colour": tmx_text(layer(more='tintcolor="red"')),
    "'hp' is 'x', which is no int": tmx_text(layer(inner=props(hp='x" type="int'))),
    "more than 100 groups": tmx_text('<group name="ground">' * 5000 + "</group>" * 5000),
    "embedded image is not valid base64": tmx_text(
        '<imagelayer name="ground"><image><data>A</data></image></imagelayer>'
    ),
    "(embedded image): This is not a picture": tmx_text(
        '<imagelayer name="ground"><image><data>AAAA</data></image></imagelayer>'
    ),
}
BAD_FILES = {
    "layer 'things': object '4': gid 9 has no tile": tmx_text(objects('<object id="4" gid="9"/>'), ""),
    "point '1' is not two numbers": tmx_text(objects('<object><polygon points="0,0 1"/></object>')),
    "flattens its cells": tmx_text("", more='orientation="oblique" skewx="32" skewy="8"'),
    "a Tiled world": '{"type": "world", "maps": []}',
    "Tiled world, which": '{"patterns": []}',
    "no tile size": tmx_text("", sheet().replace('tilewidth="16"', "")),
    "go past 268435455": tmx_text("", sheet(first='firstgid="268435450"')),
    "holds a 'map', not a Tiled tileset": tmx_text("", '<tileset firstgid="1" source="map.tmx"/>'),
    "holds a 'tileset', not a Tiled map": sheet(),
    "no orientation 'round'": tmx_text("", more='orientation="round"'),
    "spans 9000x9000": tmx_text("", size=(9000, 9000)),
    "has no size": "{}",
    "not valid XML": tmx_text("<layer>"),
    "not valid XML or JSON": "",
    "not valid JSON": '{"layers": [{"data": [1, 2',
    "must be a JSON array": '{"layers": 3}',
    "nested too deeply": '{"type":"map","layers":[' + '{"type":"group","layers":[' * 9000 + "]}" * 9001,
    "DOCTYPE declares": '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>',
}


@pytest.mark.parametrize("words", BAD_LAYERS)
def test_a_bad_layer_is_named(tmp_path, words):
    message = refusal(write(tmp_path, BAD_LAYERS[words]))
    assert "layer 'ground'" in message and words in message


@pytest.mark.parametrize("words", BAD_FILES)
def test_a_bad_file(tmp_path, words):
    assert words in refusal(write(tmp_path, BAD_FILES[words]))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("length", [3, 5])
def test_data_of_the_wrong_length(tmp_path, encoding, length):
    message = refusal(write(tmp_path, tmx_text(raw_layer(*stored([1] * length, encoding)))))
    assert "layer 'ground'" in message and "2x2" in message


@pytest.mark.parametrize(
    "cell", ["", " ", "x", "-1", "1 2", "1.5", "1e2", "nan", "٣", "4294967297", "9" * 30]
)
def test_csv_that_is_not_gids(tmp_path, cell):
    assert "other than gids" in refusal(write(tmp_path, tmx_text(raw_layer(CSV, f"1,{cell},1,1"))))


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_bomb_is_not_unpacked(tmp_path, compression):
    bomb = raw_layer(stored([], compression)[0], packed(bytes(32 << 20), compression))
    message = refusal(write(tmp_path, tmx_text(bomb)))
    assert "layer 'ground'" in message and "unpacks past its 2x2 cells" in message


@pytest.mark.parametrize("second", ["a.tx", "b.tx"])
def test_a_template_that_refers_to_itself(tmp_path, second):
    write(tmp_path, f'<template><object template="{second}"/></template>', "a.tx")
    write(tmp_path, '<template><object template="./A.tx"/></template>', "b.tx")
    message = refusal(write(tmp_path, tmx_text(objects('<object template="a.tx"/>'))))
    assert "layer 'things'" in message and "a.tx refers to itself" in message


@pytest.mark.parametrize(
    ("text", "owner", "tried"),
    [
        (tmx_text(layer(), '<tileset firstgid="1" source="sets\\no.tsx"/>'), "map.tmx", "sets/no.tsx"),
        (tmx_text(layer(), '<tileset firstgid="1" source="sets/set.tsx"/>'), "sets/set.tsx", "art/no.png"),
        (tmx_text('<imagelayer><image source="no.png"/></imagelayer>'), "map.tmx", "no.png"),
        (tmx_text(objects('<object template="no.tx"/>')), "map.tmx", "no.tx"),
        (tmx_text(props(cycle="no.toml")), "map.tmx", "no.toml"),
    ],
    ids=["tileset", "sheet", "image layer", "template", "cycle"],
)
def test_a_missing_file_names_who_wanted_it_and_the_path_tried(tmp_path, text, owner, tried):
    write(tmp_path, sheet(image="../art/no.png"), "sets/set.tsx")
    message = refusal(write(tmp_path, text), FileNotFoundError)
    assert f"{tmp_path / owner} needs" in message and str(tmp_path / tried) in message


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("tree.svg", '<?xml version="1.0"?><svg/>', "tree.svg is an SVG drawing"),
        ("tree.svgz", "packed", "is an SVG drawing"),
        ("tree.png", "<svg/>", "is an SVG drawing"),
        ("room.tmx", tmx_text(""), "room.tmx is a map"),
        ("room.json", '{"tilewidth": 16, "layers": []}', "room.json is a map"),
    ],
)
def test_what_only_tiled_takes_as_an_image_is_called_by_its_name(tmp_path, name, text, words):
    write(tmp_path, text, name)
    message = refusal(write(tmp_path, tmx_text(layer(), sheet(image=name))))
    assert words in message and "damaged" not in message


def test_a_missing_map(tmp_path):
    assert "no map file" in refusal(tmp_path / "no.tmx", FileNotFoundError)


def test_an_image_that_is_not_one(tmp_path):
    write(tmp_path, "words", "bad.png")
    assert "bad.png" in refusal(write(tmp_path, tmx_text("", sheet(image="bad.png"))))
