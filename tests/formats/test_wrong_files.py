"""A file of the wrong kind is called what it is."""

import zipfile

import pytest

import pygame_cycle as pc
from pygame_cycle.cli import main
from tests.formats import files as f

PICTURE = f.saved(f.paletted([[1, 2, 3, 4]]), "PNG")
MAP = '<?xml version="1.0"?>\n<map width="1" height="1" tilewidth="1" tileheight="1"/>'
NEITHER = {
    "a.tsj": (b'{"name": "a", "tilewidth": 16, "tileheight": 16, "tiles": []}', "tileset"),
    "a.tsx": (b'<?xml version="1.0"?><tileset tilewidth="16"/>', "tileset"),
    "a.tx": (b"<template><object/></template>", "template"),
    "a.tiled-project": (b'{"folders": ["."], "propertyTypes": []}', "project"),
    "a.world": (b'{"maps": []}', "world"),
    "a.svg": (b'<?xml version="1.0"?>\n<!-- A tree -->\n<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG"),
    "b.svg": (b'<!DOCTYPE svg [<!ENTITY a "b">]><svg/>', "SVG"),
    "a.tmx": (b"<!DOCTYPE html><html><br></html>", "web page"),
    "b.tmx": (b"version https://git-lfs.github.com/spec/v1", "LFS"),
    "a.zip": (b"PK\3\4" + bytes(30), "is a zip"),
}


@pytest.mark.parametrize("name", NEITHER)
def test_what_is_neither_a_picture_nor_a_map(tmp_path, capsys, name):
    data, words = NEITHER[name]
    (path := tmp_path / name).write_bytes(data)
    for load in (pc.load, pc.load_map):
        with pytest.raises(ValueError, match=rf"{name}: .*{words}"):
            load(path)
    assert main(["info", str(path)]) == 1
    assert words in capsys.readouterr().err.rpartition(name)[2]


def test_a_picture_a_map_and_other_json_in_each_others_place():
    with pytest.raises(ValueError, match=r"is a picture.*pc\.load"):
        pc.load_map(PICTURE)
    with pytest.raises(ValueError, match=r"is a Tiled map.*pc\.load_map"):
        pc.load(MAP.encode())
    with pytest.raises(ValueError, match="JSON, but not a Tiled map"):
        pc.load_map(b'{"levels": []}')


@pytest.mark.parametrize("text", [MAP, '{"type": "map"}', "GIMP Palette\n0 0 0\n" * 99])
@pytest.mark.parametrize("load", [pc.load_map, pc.load_colors])
def test_a_files_text_in_the_place_of_its_path(load, text):
    with pytest.raises(ValueError, match=r"^.{0,50} is the text of a file.*encode"):
        load(text)


@pytest.mark.parametrize("inside", ["x.png", "art/x.png"])
@pytest.mark.parametrize("load", [pc.load, pc.load_map])
def test_a_path_that_leads_through_a_zip(tmp_path, load, inside):
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        archive.writestr(inside, PICTURE)
    with pytest.raises(FileNotFoundError, match=rf"zipfile\.Path\('.*game\.zip', '{inside}'\)"):
        load(tmp_path / "game.zip" / inside)
