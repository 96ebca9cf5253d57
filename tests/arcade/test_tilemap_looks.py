"""What Tiled shows and Arcade's own loader leaves out. The reference is our pygame renderer."""

import numpy as np
import pytest

import pygame_cycle as pc
from tests.arcade.screen import BACKDROP, SIZE, arcade_or_skip, backdrop, drawn, opaque
from tests.docs.test_pages import ROOT
from tests.maps.blends import BEAM, DUSK, MODES, WINDOW, window_under_beam
from tests.maps.reading_files import layer, objects
from tests.pixels import assert_same, rgba

arcade = arcade_or_skip()

from pygame_cycle.arcade import LightMap, load_tilemap  # noqa: E402
from tests.arcade.test_tilemap import by_pygame, cells, scenes, tiled_map  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")


def check(path, *effects, within=2, share=1.0, **options):
    """Compare the pictures, and return the map."""
    stage = pc.Stage()
    stage.add(*effects)
    tile_map = load_tilemap(path, stage=stage, **options)
    assert_same(drawn(*scenes(tile_map), pixelated=True), by_pygame(path, stage), within, share)
    return tile_map


def places(tile_map):
    return {
        name: [(sprite.position, list(sprite.hit_box.get_adjusted_points())) for sprite in sprites]
        for name, sprites in tile_map.sprite_lists.items()
    }


def thing(number, x, y, more="", size=16):
    return f'<object id="{number}" gid="{number}" x="{x}" y="{y}" width="{size}" height="{size}" {more}/>'


def test_a_tilesets_transparent_colour_is_clear_and_leaves_no_pink_edge(tmp_path):
    art = np.full((32, 64, 4), (255, 0, 255, 255), np.uint8)
    art[4:28, 5:60] = 20, 200, 40, 255
    path = tiled_map(tmp_path, layer(cells(1)), art=art)
    path.write_text(path.read_text().replace("<image ", '<image trans="ff00ff" '))
    tile_map = check(path, within=0)
    assert places(tile_map) == places(arcade.load_tilemap(path))
    arcade.Camera2D(zoom=2.7).use()
    assert drawn(*scenes(tile_map))[..., 0].max() <= BACKDROP[0]


@pytest.mark.parametrize(
    "group, own",
    [
        ('opacity="0.5"', 'opacity="0.8"'),
        ('tintcolor="#ff8040"', 'tintcolor="#80ffff"'),
        ('visible="0"', ""),
        ("", 'opacity="0"'),
        ("", 'tintcolor="#80ff0000"'),
    ],
)
def test_groups_and_objects_have_their_opacity_tint_and_visibility(tmp_path, group, own):
    things = objects(thing(2, 30, 60, 'opacity="0.3"') + thing(3, 60, 60, 'visible="0"') + thing(4, 90, 60))
    path = tiled_map(
        tmp_path, f'<group id="7" name="all" {group}>{layer(cells(1), more=own)}{things}</group>'
    )
    assert places(check(path, within=3)) == places(arcade.load_tilemap(path))


@pytest.mark.parametrize("mode", MODES)
def test_a_layer_blends_by_day_at_night_and_in_a_fade(tmp_path, mode):
    top = layer(cells(2), name="top", more=f'mode="{mode}" opacity="0.8"')
    path = tiled_map(tmp_path, layer(cells(1)) + top)
    assert places(check(path, within=3)) == places(arcade.load_tilemap(path))
    if mode in ("multiply", "add", "screen", "overlay"):
        check(path, pc.Tint((90, 110, 170)), within=4, lazy=True)
        check(path, pc.Flash((250, 200, 40), 1, start=-0.5), within=4)


@pytest.mark.parametrize("mode", ["multiply", "add", "screen"])
def test_blended_sprites_overlap_and_can_be_taken_away(tmp_path, mode):
    things = objects(thing(2, 30, 90, size=64) + thing(3, 50, 100, size=64))
    path = tiled_map(
        tmp_path, layer(cells(1)) + things.replace("<objectgroup", f'<objectgroup mode="{mode}"')
    )
    tile_map = check(path, within=3, use_spatial_hash=True)
    beams = tile_map.sprite_lists["things"]
    for beam in arcade.get_sprites_at_point((70, 120), beams):
        beam.remove_from_sprite_lists()
    assert_same(drawn(*scenes(tile_map)), drawn(tile_map.sprite_lists["ground"]))


@pytest.mark.parametrize("has_light_map", [False, True])
@pytest.mark.parametrize("mode", ["add", "screen", "overlay"])
def test_a_glow_under_a_blended_layer_at_night(tmp_path, mode, has_light_map):
    art = np.full((32, 64, 4), (*WINDOW, 255), np.uint8)
    art[:, 16:, :3] = BEAM
    beam = layer(cells(1) * 0 + 2, name="beam", more=f'mode="{mode}"')
    tile_map = load_tilemap(
        tiled_map(tmp_path, layer(cells(1) * 0 + 1) + beam, "", art=art), stage=pc.Stage()
    )
    tile_map.level.palette.add(pc.Glow([WINDOW]))
    light = LightMap(tile_map)
    (light if has_light_map else light.stage).add(pc.Tint(DUSK))
    assert drawn(*scenes(tile_map), light)[99, 99, :3] == pytest.approx(window_under_beam(mode), abs=2)


def test_offsets_and_alignment_apply_only_when_asked_for(tmp_path):
    things = objects(
        thing(2, 60, 90, size=32)
        + thing(3, 150, 60, 'rotation="90"')
        + '<object id="5" x="9" y="20"><point/></object>'
    )
    sky = '<imagelayer name="sky" offsetx="200" offsety="9"><image source="sheet.png"/></imagelayer>'
    ground = layer(cells(1), more='offsetx="5" offsety="-3"')
    body = f'<group id="7" name="all" offsetx="2" offsety="4">{ground}{things}{sky}</group>'
    path = tiled_map(tmp_path, body, '<tileoffset x="3" y="-2"/>')
    path.write_text(path.read_text().replace("<tileset ", '<tileset objectalignment="center" '))
    tile_map = check(path, within=0, tiled_positions=True)
    assert tile_map.object_lists["things"][0].shape == tile_map.to_world(11, 24)
    assert places(load_tilemap(path)) == places(arcade.load_tilemap(path))
    moved = {"layer_options": {"ground": {"offset": (7, -1)}}}
    assert (
        places(load_tilemap(path, tiled_positions=True, **moved))["ground"]
        == places(arcade.load_tilemap(path, **moved))["ground"]
    )


def test_an_image_layer_keeps_its_clear_margin(tmp_path):
    art = np.zeros((32, 64, 4), np.uint8)
    art[9:, 5:] = 20, 200, 40, 255
    sky = '<imagelayer name="sky" offsetx="20" offsety="30"><image source="sheet.png"/></imagelayer>'
    check(tiled_map(tmp_path, sky, art=art), within=0, tiled_positions=True)


@pytest.mark.parametrize("x, first_tile", [(36, 2), (90, 1)])
def test_objects_change_their_order_only_if_they_overlap(tmp_path, x, first_tile):
    tile_map = check(
        tiled_map(tmp_path, objects(thing(2, 30, 66) + thing(3, x, 60))), within=0, tiled_positions=True
    )
    assert tile_map.sprite_lists["things"][0].properties["tile_id"] == first_tile


def test_our_own_harbour_looks_as_in_pygame():
    path, stage = ROOT / "assets" / "harbour.tmx", pc.Stage()
    tile_map = load_tilemap(path, stage=stage, tiled_positions=True)
    arcade.Camera2D(position=tile_map.to_world(300 + SIZE[0] / 2, 60 + SIZE[1] / 2)).use()
    pc.load_map(path, stage=stage).draw(surface := backdrop(), (300, 60))
    assert_same(drawn(*scenes(tile_map), pixelated=True), opaque(rgba(surface)), within=1)


def test_the_layers_of_a_group_keep_their_order(tmp_path):
    body = f'<group id="7" name="all">{objects(thing(2, 30, 90, size=64))}{layer(cells(1))}</group>'
    assert list(check(tiled_map(tmp_path, body), within=0).sprite_lists) == ["things", "ground"]
