"""`load_map(scale=...)`: the same map in a larger world."""

import csv
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import pygame_cycle as pc
from tests.maps.maps import Layer, Map, drawn, tile_art
from tests.maps.reading_files import chunked, layer, load, objects, props, sheet
from tests.maps.test_drawing import random_map
from tests.pixels import assert_same, rgba


def enlarged(pixels, scale):
    """Each pixel takes the colour under its centre."""
    ratio = Fraction(str(scale))
    rows, columns = (
        [
            source
            for at in range(int(side * ratio) + 1)
            if (source := int((at + Fraction(1, 2)) / ratio)) < side
        ]
        for side in pixels.shape[:2]
    )
    return pixels[rows][:, columns]


def both(path, scale):
    stage = pc.Stage()
    return stage, pc.load_map(path, stage=stage), pc.load_map(path, stage=stage, scale=scale)


@settings(max_examples=30)
@given(st.integers(0, 99), st.sampled_from([2, 3, 0.5, 1.5, 2.5, 1.3]))
def test_the_picture_is_the_one_at_scale_1_enlarged(tmp_path_factory, seed, scale):
    folder = tmp_path_factory.mktemp("map")
    Image.fromarray(tile_art((11, 7), seed, alphas=(0, 255))).save(folder / "sky.png")
    description = random_map(seed, soft=False)
    frames = '<frame tileid="2" duration="500"/><frame tileid="5" duration="500"/>'
    description.in_tiles = {2: f"<animation>{frames}</animation>"}
    description.after = (
        '<objectgroup offsetx="0.5"><object gid="3" x="20.5" y="41.25" width="21" height="13" rotation="25"/>'
        '<object gid="4" x="90" y="330" width="300" height="280"/><object gid="5" x="7" y="33"/></objectgroup>'
        '<imagelayer offsetx="3" offsety="21" repeatx="1"><image source="sky.png"/></imagelayer>'
    )
    stage, small, large = both(description.save(folder), scale)
    stage.time = seed % 3 * 0.3
    expected = enlarged(drawn(small, (200, 120), (-10, -10)), scale)
    assert_same(drawn(large, expected.shape[1::-1], (-10 * scale, -10 * scale)), expected)


def test_real_maps_are_enlarged_exactly(corpus):
    for row in csv.DictReader((corpus / "maps" / "SOURCES.tsv").read_text().splitlines(), delimiter="\t"):
        if row["name"] in ("outside", "iso_group_offset", "hex_mini", "flips_collection", "all_layer_types"):
            _, small, large = both(corpus / "maps" / row["name"] / row["map_file"], 2)
            assert_same(rgba(large.still()), rgba(small.still()).repeat(2, axis=0).repeat(2, axis=1))


@pytest.mark.parametrize("s", [4, 1.5])
def test_every_coordinate_is_in_the_enlarged_world(tmp_path, s):
    shape = '<objectgroup><object x="2" y="4" width="6" height="8"/></objectgroup>'
    things = objects(
        '<object id="1" gid="2" x="10" y="30"/><object id="2" type="lamp" x="6" y="8"/>'
        f'<object id="3" x="20" y="2">{props(solid="true")}<polygon points="0,0 4,0 4,6"/></object>'
        f'<object id="4" type="lamp">{props(radius="10")}</object>'
    )
    tilesets = sheet(f'<tile id="0">{props(kind="rock")}{shape}</tile>')
    level = load(
        tmp_path, layer(more='offsetx="2"') + things, s, tilesets=tilesets, more='parallaxoriginx="6"'
    )

    def scaled(*values):
        return tuple(value * s for value in values)

    assert (level.rect, level.frame) == (scaled(0, 0, 32, 32), scaled(0, 0, 34, 32))
    assert (level.cell_at(16 * s, 16 * s - 1), level.cell_center(1, 0)) == ((1, 0), scaled(24, 8))
    assert level.clamp((999, 0), (10, 10)) == (32 * s - 10, 0)
    assert [level.properties_at(18 * s + dx, 0) for dx in (-1, 0)] == [{"kind": "rock"}, {}]
    assert level.solids(level.rect) == [scaled(4, 4, 6, 8), scaled(20, 2, 4, 6)]
    assert level.solids((10 * s, 0, 5, 99)) == []
    assert [(lamp.x, lamp.y, lamp.radius) for lamp in level.lamps] == [scaled(6, 8, 64), scaled(0, 0, 10)]
    assert level.layout.file.parallax_origin == scaled(6, 0)
    assert level.layout.file.tile_size == level.tile_image(1).size == scaled(16, 16)

    tmx = level.tmx
    tile, _, ramp, _ = tmx.objects
    (collider,) = tmx.get_tile_properties(0, 0, 0)["colliders"]
    assert (tmx.tilewidth, tmx.tilesets[0].tileheight, tmx.layers[0].offsetx) == scaled(16, 16, 2)
    assert type(tmx.tilewidth) is int and (tmx.width, tmx.height) == (2, 2)
    assert (tile.x, tile.y, tile.width, *level.position(tile)) == scaled(10, 14, 16, 10, 30)
    assert tile.image.size == tmx.get_tile_image(0, 0, 0).size == scaled(16, 16)
    assert ramp.points == (scaled(20, 2), scaled(24, 2), scaled(24, 8))
    assert (collider.x, collider.y, collider.width, collider.height) == scaled(2, 4, 6, 8)
    ramp.x += 1
    tmx.layers[0].offsetx = 4 * s
    level.refresh()
    assert level.solids(level.rect) == [scaled(6, 4, 6, 8), (20 * s + 1, *scaled(2, 4, 6))]


def test_an_object_moves_by_single_pixels_of_the_enlarged_world(tmp_path):
    item = '<objectgroup><object gid="1" x="2.5" y="8"/></objectgroup>'
    path = Map([tile_art((4, 4), 1)], [Layer(np.zeros((2, 2), int))], after=item).save(tmp_path)
    level = pc.load_map(path, stage=pc.Stage(), scale=4)
    before, (item,) = drawn(level, (60, 60)), level.tmx.objects
    for step in range(1, 6):
        item.x, item.y = item.x + 1, item.y - 1
        level.refresh(item)
        assert_same(drawn(level, (60, 60)), np.roll(before, (-step, step), (0, 1)))


@pytest.mark.parametrize(
    ("scale", "words"),
    [
        (0, "more than 0"),
        (-2, "more than 0"),
        (float("nan"), "finite"),
        (float("inf"), "finite"),
        ("2", "finite"),
        (0.01, "less than one pixel"),
        (1e6, "a tile of 16x16 is past the limit"),
        (100, "reaches past the limit"),
    ],
)
def test_a_bad_scale_is_refused(tmp_path, scale, words):
    with pytest.raises(ValueError, match=rf"^[^\n]*{words}[^\n]*$"):
        load(tmp_path, chunked({(1_000_000, 0): 1}), scale, more='infinite="1"')
