"""The depths in a draw list: where each tile and tile object stands."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from tests.art import RED
from tests.maps.maps import Layer, Map
from tests.maps.reading_files import layer, load, objects, props, sheet
from tests.maps.test_drawing import loaded, random_map, solid

SHARED = props(shared_feet="true")
EVERYWHERE = Rect(-200, -200, 1200, 1200)


def depths(level, names=None, area=EVERYWHERE):
    return level.layout.draw_list(level.layout.layers.named(names), area, depths=True).depths


@given(st.integers(0, 60))
def test_a_tile_stands_at_the_bottom_of_a_square_and_in_the_middle_of_other_cells(tmp_path_factory, seed):
    description = random_map(seed, soft=False)
    level = loaded(description, tmp_path_factory.mktemp("map"))[1]
    height = description.cell[1]
    feet = height if description.orientation == "orthogonal" else height / 2
    for each in description.layers:
        tops = [description.corner(x, y)[1] for y, x in np.argwhere(each.gids).tolist()]
        expected = [top + feet + math.floor(each.offset[1] + 0.5) for top in tops]
        assert sorted(depths(level, each.name)) == sorted(expected)
    area = Rect(30, 40, 70, 50)
    plain, deep = (level.layout.draw_list(level.layout.layers.all, area, depths=ask) for ask in (False, True))
    assert (plain.tiles, plain.xs, plain.ys, plain.depths) == (deep.tiles, deep.xs, deep.ys, [])
    assert len(deep.depths) == len(deep.tiles)


def test_whoever_is_round_an_isometric_tree_is_on_the_right_side_of_it(tmp_path):
    gids = np.zeros((3, 3), int)
    gids[1, 1] = 1
    level = loaded(Map([solid(RED, (32, 64))], [Layer(gids)], (32, 16), "isometric"), tmp_path)[1]
    (tree,) = depths(level)
    sides = {(0, 1): False, (1, 0): False, (0, 0): False, (2, 1): True, (1, 2): True, (2, 2): True}
    for cell, in_front in sides.items():
        for stray in (-7, 0, 7):
            assert (level.cell_center(*cell)[1] + stray > tree) == in_front


@pytest.mark.parametrize(
    ("alignment", "more", "expected"),
    [
        ("unspecified", "", 50),
        ("topleft", "", 70),
        ("center", "", 60),
        ("unspecified", 'rotation="90"', 60),
        ("unspecified", 'rotation="180"', 70),
        ("center", 'rotation="90"', 55),
    ],
)
def test_a_tile_object_stands_on_its_lowest_corner(tmp_path, alignment, more, expected):
    tilesets = sheet(first=f'firstgid="1" objectalignment="{alignment}"')
    body = objects(f'<object gid="1" x="30" y="50" width="10" height="20" {more}/>')
    for scale in (1, 3):
        assert depths(load(tmp_path, body, scale, tilesets=tilesets)) == [expected * scale]


def test_an_isometric_object_and_an_image_layer(tmp_path):
    body = '<imagelayer><image source="sheet.png"/></imagelayer>' + objects('<object gid="1" x="30" y="50"/>')
    assert depths(load(tmp_path, body, more='orientation="isometric"')) == [-math.inf, 40]


def test_feet_below_on_tiles_objects_and_layers(tmp_path):
    tilesets = sheet(f'<tile id="0">{props(Feet_Below="1")}</tile>')
    own = f'<object gid="1" y="20">{props(feet_below="-0.25")}</object>'
    body = layer([[1, 2], [3, 0]]) + layer([[1, 0], [0, 0]], name="roof", inner=props(feet_below="2"))
    level = load(tmp_path, body + objects('<object gid="1" y="16"/>' + own), tilesets=tilesets)
    assert [depths(level, name) for name in ("ground", "roof", "things")] == [[32, 16, 32], [64], [32, 16]]


def test_a_crown_finds_its_trunk_on_another_layer_and_follows_set_tile(tmp_path):
    trunks = layer([[0], [0], [2], [0]], name="trunks", inner=SHARED)
    crowns = layer([[1], [1], [0], [0]], name="crowns", inner=SHARED)
    level = load(tmp_path, layer(np.ones((4, 1))) + trunks + crowns, size=(1, 4))
    assert (depths(level, "ground"), depths(level, ["trunks", "crowns"])) == ([16, 32, 48, 64], [48] * 3)
    assert depths(level, "crowns", Rect(0, 0, 5, 5)) == [48]

    class Listener(list):
        def told(self, edited, area):
            self.append((edited.name, area.y))

    level.layout.layers.picture_edits.add((heard := Listener()).told)
    level.set_tile("trunks", 0, 2, 0)
    assert depths(level, "crowns") == [32, 32]
    assert heard == [("trunks", 32), ("crowns", 16), ("crowns", 0)]


@given(st.integers(0, 999), st.sampled_from(["orthogonal", "isometric", "staggered"]), st.sampled_from("xy"))
def test_shared_feet_are_those_of_the_lowest_tile_straight_below(tmp_path_factory, seed, orientation, axis):
    gids = np.random.default_rng(seed).choice([0, 1, 1, 1, 2], (7, 6))
    description = Map([solid(RED)] * 2, [Layer(gids, inside=SHARED)], (16, 16), orientation, axis)
    description.in_tiles = {1: props(feet_below="0")}
    level = loaded(description, tmp_path_factory.mktemp("map"))[1]
    by_corner = {description.corner(x, y): gids[y, x] for y, x in np.argwhere(gids).tolist()}
    found = level.layout.draw_list(level.layout.layers.all, EVERYWHERE, depths=True)
    assert len(found.depths) == len(by_corner)
    for x, y, depth in zip(found.xs, found.ys, found.depths, strict=True):
        x, y = x + EVERYWHERE.x, y + EVERYWHERE.y
        while by_corner[x, y] != 2 and (x, y + 16) in by_corner:
            y += 16
        assert depth == y + (16 if orientation == "orthogonal" else 8)


def test_the_search_for_shared_feet_is_bounded(tmp_path):
    level = load(tmp_path, layer(np.ones((50, 1)), inner=SHARED), size=(1, 50))
    assert depths(level) == [16 * min(row + 33, 50) for row in range(50)]


@pytest.mark.parametrize(
    ("body", "tile", "words"),
    [
        (
            layer(inner=props(feet_below="two")),
            "",
            "layer 'ground': The property feet_below must be a finite",
        ),
        (
            layer(inner=props(shared_feet="maybe")),
            "",
            "layer 'ground': The property shared_feet must be true",
        ),
        (layer(), props(feet_below="1e9"), "tileset 'sheet': tile 0: The property feet_below must be from"),
        (objects(f'<object id="7" gid="1">{props(feet_below="nan")}</object>'), "", "object 7: The property"),
    ],
)
def test_a_bad_property_is_refused_at_load(tmp_path, body, tile, words):
    with pytest.raises(ValueError, match=rf"^[^\n]*map\.tmx: [^\n]*{words}[^\n]*$"):
        load(tmp_path, body, tilesets=sheet(f'<tile id="0">{tile}</tile>'))
