import csv
import gc
import weakref
from pathlib import Path

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.arcade.screen import SIZE, arcade_or_skip, backdrop, drawn, opaque
from tests.art import RED, indexed, ramp, save_indexed
from tests.counting import counted
from tests.maps.reading_files import chunked, layer, objects, props, sheet, tmx_text, write
from tests.pixels import assert_same, rgba

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleMap, CycleSprite  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")
HARBOUR = Path(__file__).resolve().parents[2] / "assets" / "harbour.tmx"
ANIMATED = '<tile id="0"><animation><frame tileid="0" duration="300"/><frame tileid="5" duration="200"/>'
TILES = sheet(f'{ANIMATED}</animation></tile><tile id="7">{props(solid="true")}</tile>')
SOLID = 8


def grid(seed, side=40):
    rng = np.random.default_rng(seed)
    gids = rng.integers(0, 9, (side, side))
    return gids | (rng.integers(0, 8, gids.shape) << 29) * (gids > 0)


def load(folder, body, more="", side=40):
    save_indexed(
        folder / "sheet.png", ramp(12), np.random.default_rng(0).integers(0, 12, (32, 64)), transparency=0
    )
    level = pc.load_map(write(folder, tmx_text(body, TILES, (side, side), more)), stage=pc.Stage())
    level.palette.add(pc.Cycle(ramp(6)[1:], 4))
    return CycleMap(level)


def look_at(world, camera, zoom=1):
    center = world.to_world(camera[0] + SIZE[0] / 2 / zoom, camera[1] + SIZE[1] / 2 / zoom)
    arcade.Camera2D(position=center, zoom=zoom).use()


def check(world, camera, within=0, zoom=1, shown=None, share=1.0):
    """Compare with pygame, and return the picture."""
    look_at(world, camera, zoom)
    world.level.draw(surface := backdrop(), camera, zoom=zoom)
    assert_same(picture := drawn(shown or world), opaque(rgba(surface)), within, share)
    return picture


@pytest.mark.parametrize(
    "more",
    [
        'renderorder="left-up" backgroundcolor="#402010"',
        'orientation="isometric"',
        'orientation="staggered" staggeraxis="y" staggerindex="odd"',
        'orientation="hexagonal" hexsidelength="8" staggeraxis="x" staggerindex="even"',
    ],
)
def test_orientations_with_cycles_and_frames(tmp_path, more):
    tile = '<object id="1" gid="1" x="230" y="250" width="70" height="40" rotation="25"/>'
    world = load(
        tmp_path, layer(grid(1)) + layer(grid(2), more='offsetx="5" offsety="-3"') + objects(tile), more
    )
    for camera in (-30, -20), (150, 130):
        seen = set()
        for _ in range(3):
            seen.add(check(world, camera).tobytes())
            world.level.palette.stage.update(0.32)
        assert len(seen) == 3


def test_parallax_opacity_and_a_repeating_image(tmp_path):
    sky = '<imagelayer name="sky" parallaxx="0.25" parallaxy="0" repeatx="1"><image source="sheet.png"/></imagelayer>'
    body = (
        sky
        + layer(grid(1), more='opacity="0.6" tintcolor="#ffc080"')
        + layer(grid(2), more='parallaxx="1.5"')
    )
    world = load(tmp_path, body, 'backgroundcolor="#804060a0" parallaxoriginx="40"')
    world.level.lamps.append(pc.Lamp(200, 100, 90))
    world.level.palette.add(pc.Tint("slateblue"))

    @settings(max_examples=15)
    @given(st.tuples(st.integers(-400, 700), st.integers(-300, 700)))
    def compare(camera):
        check(world, camera, within=2, share=0.999)

    compare()


@pytest.mark.parametrize("zoom", [2, 4])
def test_zoom(tmp_path, zoom):
    check(load(tmp_path, layer(grid(1))), (230, 240), zoom=zoom)


def test_a_turned_camera_sees_into_its_corners(tmp_path):
    world = load(tmp_path, layer(grid(1)))
    camera = arcade.Camera2D(position=(384, 256))
    camera.angle = 90
    camera.use()
    world.level.draw(surface := pygame.Surface(SIZE[::-1]), (384 - 100, 384 - 160))
    arcade.get_window().clear(color=(0, 0, 0))
    world.draw()
    turns = [np.rot90(opaque(rgba(surface)), turn) for turn in (1, -1)]
    assert any((opaque(arcade.get_image()) == turned).all() for turned in turns)


def test_a_fractional_camera_leaves_no_seams(tmp_path):
    world = load(tmp_path, layer(grid(1)))
    for camera in (230.5, 240.5), (230.3, 239.8):
        check(world, camera)


def test_a_perspective_camera_may_see_the_horizon(tmp_path):
    world = load(tmp_path, layer(grid(1)))
    camera = arcade.camera.PerspectiveProjector()
    camera.view.position, camera.view.forward, camera.view.up = (320, -50, 60), (0, 1, 0), (0, 0, 1)
    camera.projection.far = 2000
    camera.use()
    covered = (drawn(world) != drawn()).any(axis=-1)
    assert covered[130:].mean() > 0.7 and not covered[:100].any()


def test_lamps_move_and_wrap_round_their_texture(tmp_path):
    world = load(tmp_path, layer(grid(1, 100)), side=100)
    lamp, night = pc.Lamp(250, 250, 80), pc.Tint((40, 40, 90))
    world.level.lamps.extend([lamp, pc.Lamp(1020, 250, 60, 0.5)])
    day = check(world, (100, 150))
    world.level.palette.stage.add(night)
    lit = check(world, (100, 150), within=1)
    assert (lit[95:105, 145:155] == day[95:105, 145:155]).all() and (lit != day).any()
    for camera in (868, 150), (868, 662), (-100, -100), (100, 150):
        lamp.x -= 9
        world.level.palette.stage.update(0.3)
        check(world, camera, within=1)
    world.level.lamps.clear()
    check(world, (100, 150))


def test_edits_show(tmp_path):
    tile = '<object id="1" gid="3" x="240" y="260" width="32" height="32"/>'
    world = load(tmp_path, layer(grid(1)) + layer(grid(2), name="top") + objects(tile))
    level, item = world.level, world.level.tmx.get_object_by_id(1)
    for edit in (
        lambda: level.set_tile("top", 16, 17, 1),
        lambda: level.show("top", False),
        lambda: level.set_tile("top", 15, 12, 4),
        lambda: level.show("top"),
        lambda: (setattr(item, "x", 200), level.refresh()),
        lambda: level.show(item, False),
    ):
        check(world, (100, 150))
        edit()
    check(world, (100, 150))


def test_sprites_go_between_the_layers_of_a_scene(tmp_path):
    world = load(tmp_path, layer(grid(1)) + layer(grid(2), name="top") + layer(grid(3), name="top"))
    scene = world.scene()
    check(world, (0, 0), shown=scene)
    scene.add_sprite(
        "ground", CycleSprite(pc.load(indexed([RED], np.zeros((60, 80)))), 1, *world.to_world(90, 70))
    )
    scene.update(0.1)
    world.level.draw(surface := backdrop(), layers="ground")
    surface.fill(RED, (50, 40, 80, 60))
    below = opaque(rgba(surface))
    world.level.draw(surface, layers="top")
    assert_same(drawn(scene), opaque(rgba(surface)))
    assert_same(drawn(scene["ground"], world.layer("top")), opaque(rgba(surface)))
    scene["top"].visible, scene["top 2"].alpha = False, 0
    assert_same(drawn(scene), below)


def test_world_coordinates_on_an_infinite_map(tmp_path):
    world = load(tmp_path, chunked({(-3, -2): 2, (4, 5): 3}), 'infinite="1"')
    assert world.rect == arcade.LBWH(0, 0, 512, 512)
    assert world.to_world(-256, 256) == (0, 0)
    assert world.to_map(*world.to_world(-40, -24.5)) == (-40, -24.5)
    assert (check(world, (-100, -100)) != drawn()).any()


def test_a_huge_map_costs_what_is_in_view(tmp_path, monkeypatch):
    world = load(tmp_path, layer(np.full((1000, 1000), SOLID), "zlib"), side=1000)
    asked = counted(monkeypatch, world.level.layout, "draw_list")
    look_at(world, (9000, 9000))
    drawn(world, world)
    assert len(asked) == 2
    check(world, (15600, 15700))
    walls = world.walls()
    assert len(arcade.get_sprites_at_point((8008, 8008), walls)) == 1
    assert len(walls.sprite_list) <= 1024


def test_zooming_far_out(tmp_path):
    world = load(tmp_path, layer(grid(1)))
    look_at(world, (0, 0), zoom=0.01)
    assert (drawn(world) != drawn())[:7, :7].any()
    world = load(tmp_path, layer(np.ones((1100, 1100)), "zlib"), side=1100)
    look_at(world, (0, 0), zoom=0.01)
    with pytest.raises(ValueError, match="Zoom in"):
        world.draw()


def test_walls_stop_a_player_and_follow_edits(tmp_path):
    gids = np.zeros((40, 40), int)
    gids[:, 20] = SOLID
    gate = f'<object id="1" x="400" y="0" width="10" height="100">{props(solid="true")}</object>'
    world = load(tmp_path, layer(gids) + objects(gate))
    player, walls = arcade.SpriteSolidColor(8, 8, *world.to_world(200, 40)), world.walls()
    engine, player.change_x = arcade.PhysicsEngineSimple(player, walls), 4

    def stop():
        for _ in range(60):
            engine.update()
        return player.right

    assert stop() == 320
    world.level.set_tile("ground", 20, 2, 0)
    assert stop() == 400
    world.level.show(world.level.tmx.get_object_by_id(1), False)
    world.level.set_tile("ground", 30, 2, SOLID)
    assert stop() == 480
    for _ in range(2):
        boxes = [(*world.to_map(wall.left, wall.top), *wall.size) for wall in walls]
        assert sorted(boxes) == sorted(map(tuple, world.level.solids(world.level.rect)))
        world.level.refresh()
    with pytest.warns(UserWarning, match="no walls in 'things'"):
        assert len(world.walls("things")) == 0
    look_at(world, (200, 0))
    assert (drawn(walls) != drawn()).any(axis=-1).sum() == 16 * SIZE[1]


def test_dropping_it_frees_it_though_the_level_stays(tmp_path):
    world = load(tmp_path, layer(grid(1)))
    drawn(world)
    level, dropped = world.level, [weakref.ref(each) for each in (world, world._renderer, world.walls())]
    del world
    gc.collect()
    level.set_tile("ground", 0, 0, 1)
    assert [each() for each in dropped] == [None] * 3


def test_mistakes_name_the_remedy(tmp_path):
    with pytest.raises(ValueError, match=r"pc\.load_map"):
        CycleMap("map.tmx")
    world = load(tmp_path, layer(grid(1)))
    for method in world.draw, world.layer, world.walls:
        with pytest.raises(ValueError, match="Did you mean 'ground'"):
            method("grund")


def test_the_harbour_through_a_day():
    stage = pc.Stage()
    world = CycleMap(pc.load_map(HARBOUR, stage=stage))
    stage.add(pc.DayNight(24))
    for stage.time in 0, 7.3, 12.1:
        check(world, (420, 60), within=2, shown=world.scene())


def test_corpus_maps_match_pygame(corpus):
    for row in csv.DictReader((corpus / "maps" / "SOURCES.tsv").read_text().splitlines(), delimiter="\t"):
        stage = pc.Stage()
        world = CycleMap(pc.load_map(corpus / "maps" / row["name"] / row["map_file"], stage=stage))
        rect = world.level.rect
        for camera in (rect.x - 20, rect.y - 30), (rect.centerx - 160, rect.centery - 100):
            check(world, camera, within=2, share=0.999)
            stage.update(0.7)


@pytest.mark.parametrize("color", ["white", "red"])
def test_lamps_light_layers_with_parallax(tmp_path, color):
    world = load(tmp_path, layer(grid(1), more='parallaxx="0.5" parallaxy="0.8"'))
    world.level.palette.stage.add(pc.Tint((40, 40, 90)))
    dark = check(world, (200, 150), within=1)
    world.level.lamps.extend([pc.Lamp(300, 220, 60), pc.Lamp(400, 220, 60, color=color)])
    for camera in (231, 164), (200, 150):
        lit = check(world, camera, within=3).astype(int)
    assert (lit - dark).min() >= -1 and (lit - dark)[60:80, 90:110].max() > 50
