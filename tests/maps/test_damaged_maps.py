"""Damage to what newer Tileds write is drawn or refused in one line. So is damage to a project file."""

import os
import random
import re
import zipfile

import pytest

import pygame_cycle as pc
from tests.maps.maps import drawn, tile_art
from tests.maps.reading_files import layer, objects, props, sheet, tmx_text, write
from tests.maps.test_classes import WALL, a_class, member
from tests.maps.test_newer_tiled import embedded
from tests.maps.test_reading_json import mutate_json, mutate_text

pytestmark = pytest.mark.filterwarnings("ignore:.*Nothing is drawn there")
ROUNDS = int(os.environ.get("PYGAME_CYCLE_MUTATIONS", "150"))
GUN = a_class("Gun", member("flash", "#ff102030", "color"), member("sound", "bang.wav", "file"))
GUARD = a_class("Guard", member("gun", {"flash": "#102030"}, "class", "Gun"), member("route", [], "list"))
PROJECT = {"folders": ["."], "propertyTypes": [WALL, GUN, GUARD]}
TILESETS = (
    sheet(
        '<grid orientation="isometric" width="16" height="8"/><tile id="0" type="Wall">'
        '<objectgroup><object width="8" height="4" rotation="20"><capsule/></object></objectgroup>'
        '<animation><frame tileid="1" duration="100"/><frame tileid="40" duration="100"/></animation></tile>'
    )
    + f'<tileset firstgid="9"><tile id="0">{embedded(tile_art((5, 3), 0))}</tile>'
    '<tile id="1"><image source="no.png"/></tile></tileset><tileset firstgid="20" source=":/automap-tiles.tsx"/>'
)
BODY = layer([[1, 9], [2, 12]]) + layer(name="shade", more='mode="overlay" opacity="0.5"')
BODY += objects(
    f'{props(solid="true")}<object gid="9" type="Guard" x="4" y="20" opacity="0.5"/>'
    '<object width="9" height="5"><ellipse/></object><object><text pixelsize="9" bold="1">Hi</text></object>'
)
MAPS = {
    "oblique": tmx_text(BODY, TILESETS, more='orientation="oblique" skewx="5" skewy="-3"'),
    "hexagonal": tmx_text(BODY, TILESETS, more='orientation="hexagonal" hexsidelength="7"'),
}


def use(path):
    level = pc.load_map(path, stage=pc.Stage())
    assert len(level.shapes((-99, -99, 999, 999))) == len(level.solids((-99, -99, 999, 999)))
    level.properties_at(9, 9)
    return drawn(level, (40, 40)).tolist(), [item.properties for item in level.tmx.objects]


@pytest.mark.parametrize("name", [*MAPS, "project"])
def test_damage_is_drawn_or_refused_in_one_line(tmp_path, name):
    rng = random.Random(name)
    path = write(tmp_path, MAPS["oblique"])
    write(tmp_path, PROJECT, "game.tiled-project")
    refused = 0
    for _ in range(ROUNDS):
        if name == "project":
            write(tmp_path, mutate_json(PROJECT, rng), "game.tiled-project")
        else:
            write(tmp_path, mutate_text(MAPS[name], rng))
        try:
            use(path)
        except (ValueError, FileNotFoundError) as error:
            assert re.fullmatch(rf"{re.escape(str(path))}.+\.", str(error))
            refused += 1
    assert 0 < refused < ROUNDS


def test_the_whole_map_and_its_project_load_from_a_zip(tmp_path):
    path = write(tmp_path / "maps", MAPS["oblique"])
    project = write(tmp_path, PROJECT, "game.tiled-project")
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        for each in (path, project, path.with_name("sheet.png")):
            archive.write(each, each.relative_to(tmp_path))
    picture, properties = use(zipfile.Path(tmp_path / "game.zip", "maps/map.tmx"))
    assert (picture, properties) == use(path)
    assert properties[0]["gun"].sound == "../bang.wav"
