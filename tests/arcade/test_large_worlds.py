"""`CycleMap`: scaling, sorting among sprites, walls, and asking it for tiles."""

import math

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

import pygame_cycle as pc
from tests.arcade.screen import BACKDROP, SIZE, arcade_or_skip, backdrop, drawn, opaque
from tests.art import indexed, ramp
from tests.maps.reading_files import layer, objects, props, sheet, tmx_text, write
from tests.pixels import assert_same, rgba

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleMap, CycleSprite  # noqa: E402
from tests.arcade.test_maps import check, grid, load, look_at  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")


@pytest.mark.parametrize("scaling, zoom", [(2, 1), (4, 1), (0.5, 2), (2, 2)])
def test_scaling_is_pygames_zoom(tmp_path, scaling, zoom):
    body = layer(grid(1)) + layer(grid(2), more='parallaxx="0.5"')
    world = CycleMap(load(tmp_path, body).level, scaling=scaling)
    world.level.lamps.append(pc.Lamp(260, 260, 40))
    world.level.palette.add(pc.Tint("slateblue"))
    assert world.rect == arcade.LBWH(0, 0, 640 * scaling, 640 * scaling)
    x, y = world.to_world(230, 240)
    assert (x, y) == (230 * scaling, 400 * scaling) and world.to_map(x, y) == (230, 240)
    arcade.Camera2D(position=(x + SIZE[0] / 2 / zoom, y - SIZE[1] / 2 / zoom), zoom=zoom).use()
    world.level.draw(surface := backdrop(), (230, 240), zoom=scaling * zoom)
    assert_same(drawn(world), opaque(rgba(surface)), within=2)


@pytest.mark.parametrize("scaling", [0, -1, math.nan, "2"])
def test_a_bad_scaling(tmp_path, scaling):
    with pytest.raises(ValueError, match="scaling must be"):
        CycleMap(load(tmp_path, layer(grid(1))).level, scaling)


def test_sprites_are_sorted_among_tiles_as_a_map_group_sorts_them(tmp_path):
    tree = '<object id="1" gid="3" x="200" y="260" width="48" height="80"/>'
    top = layer(grid(3) * (grid(4) % 4 == 0), name="top")
    world = load(tmp_path, layer(grid(1)) + layer(grid(2), name="walls") + objects(tree) + top)
    level, stage = world.level, world.level.palette.stage
    scene = world.scene(sort_with=["walls", "things"])
    assert "walls" not in scene
    group = pc.MapGroup(level, sort_with=["walls", "things"], clamp=False, backdrop=BACKDROP)
    pairs = []
    for shade in range(6):
        image = pc.load(indexed([(250, 40 * shade, 0)], np.zeros((40, 30))), stage=stage)
        actor = pygame.sprite.Sprite(group)
        actor.image, actor.rect = image.surface, image.surface.get_rect()
        pairs.append((actor, scene.add_sprite("things", CycleSprite(image))))

    @settings(max_examples=15)
    @given(st.lists(st.integers(180, 300), min_size=6, max_size=6, unique=True), st.integers(0, 200))
    def compare(feet, left):
        for at, ((actor, sprite), y) in enumerate(zip(pairs, feet, strict=True)):
            actor.rect.midbottom = 180 + 15 * at, y
            sprite.position = world.to_world(*actor.rect.center)
        level.set_tile("walls", 13, 14, left % 9)
        stage.update(0.2)
        group.camera = left, 150
        group.draw(surface := backdrop())
        look_at(world, group.camera)
        assert_same(drawn(scene), opaque(rgba(surface)))

    compare()


def test_a_sorting_layer_with_no_sprites_has_the_background(tmp_path):
    world = load(tmp_path, layer(grid(1)), 'backgroundcolor="#402010"')
    look_at(world, (-20, -20))
    assert_same(drawn(world.layer(sort=True)), drawn(world))


def test_motion_grades_and_filters(tmp_path):
    load(tmp_path, layer(grid(1)))
    level = pc.load_map(tmp_path / "map.tmx", stage=(stage := pc.Stage()), motion=pc.Flow(ramp(12)[6:]))
    world, seen = CycleMap(level), set()
    for effects in [], [], [pc.Grade(saturation=0.3)], [pc.Filter(lambda colors, seconds: 255 - colors)]:
        level.palette.add(*effects)
        seen.add(check(world, (100, 150)).tobytes())
        stage.update(0.5)
    assert len(seen) == 4


def test_a_layer_with_parallax_cannot_be_sorted(tmp_path):
    with pytest.raises(ValueError, match="'ground' has parallax"):
        load(tmp_path, layer(grid(1), more='parallaxx="2"')).scene(sort_with="ground")


def shaped(folder, body, scaling=1):
    ramp_shape = '<object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object>'
    tiles = f'<tile id="0">{props(ice="yes")}<objectgroup>{ramp_shape}</objectgroup></tile>'
    tiles += f'<tile id="1">{props(solid="true")}</tile>'
    level = pc.load_map(write(folder, tmx_text(body, sheet(tiles), (8, 4))), stage=pc.Stage())
    return CycleMap(level, scaling)


def test_a_player_walks_up_a_ramp_and_reads_its_properties(tmp_path):
    gids = np.zeros((4, 8), int)
    gids[3], gids[2, 3], gids[2, 4:] = 2, 1, 2
    walls = shaped(tmp_path, layer(gids), scaling=2).walls()
    player = arcade.SpriteSolidColor(8, 8, 40, 36)
    engine, player.change_x = arcade.PhysicsEnginePlatformer(player, walls=walls), 2
    heights = set()
    for _ in range(70):
        engine.update()
        heights.add(round(player.bottom))
    assert player.center_x > 150 and round(player.bottom) == 64
    assert len(heights) > 10
    assert [wall.properties for wall in arcade.get_sprites_at_point((124, 36), walls)] == [{"ice": "yes"}]
    assert arcade.get_sprites_at_point((100, 60), walls) == []


@pytest.mark.parametrize(
    "points",
    [
        [(10, 5), (30, 5), (30, 40), (70, 40), (70, 5), (100, 5), (100, 60), (10, 60)],
        [(60, 2), (72, 24), (120, 30), (70, 38), (60, 62), (50, 38), (5, 30), (48, 24)],
        [(5, 5), (120, 5), (120, 60), (5, 60), (5, 50), (100, 50), (100, 15), (5, 15), (5, 5)],
    ],
)
def test_a_hollow_outline_stays_hollow(tmp_path, points):
    listed = " ".join(f"{x},{y}" for x, y in points)
    item = (
        f'<object id="1" x="0" y="0">{props(solid="true", door="red")}<polygon points="{listed}"/></object>'
    )
    world = shaped(tmp_path, objects(item))
    walls = world.walls()
    inside, rim = (ImageDraw.Draw(Image.new("1", (128, 64))) for _ in range(2))
    inside.polygon(points, fill=1)
    rim.line([*points, points[0]], fill=1, width=4)
    for x, y in np.random.default_rng(0).integers(0, (128, 64), (400, 2)).tolist():
        if not rim.im.getpixel((x, y)):
            probe = arcade.SpriteSolidColor(0.2, 0.2, *world.to_world(x, y))
            assert bool(probe.collides_with_list(walls)) == bool(inside.im.getpixel((x, y))), (x, y)
    assert {wall.properties["door"] for wall in walls} == {"red"}
    world.level.show(world.level.tmx.get_object_by_id(1), False)
    assert len(walls) == 0


def test_an_open_line_is_solid_only_along_itself(tmp_path):
    item = f'<object id="1" x="0" y="10">{props(solid="true")}<polyline points="0,0 60,0 60,40"/></object>'
    world = shaped(tmp_path, objects(item))
    probes = [arcade.SpriteSolidColor(4, 4, *world.to_world(*at)) for at in [(30, 10), (60, 30), (50, 20)]]
    assert [len(probe.collides_with_list(world.walls())) for probe in probes] == [1, 1, 0]


@pytest.mark.parametrize(
    "ask",
    [
        lambda player, tiles: len(tiles),
        lambda player, tiles: [tile for tile in tiles],  # noqa: C416
        lambda player, tiles: tiles[0],
        lambda player, tiles: arcade.PhysicsEngineSimple(player, tiles),
        lambda player, tiles: arcade.PhysicsEnginePlatformer(player, walls=[tiles]).update(),
        lambda player, tiles: arcade.PhysicsEnginePlatformer(player, ladders=tiles),
        lambda player, tiles: arcade.PymunkPhysicsEngine().add_sprite_list(tiles),
        lambda player, tiles: arcade.get_sprites_at_point((0, 0), tiles),
        lambda player, tiles: arcade.check_for_collision_with_list(player, tiles),
        lambda player, tiles: arcade.check_for_collision_with_lists(player, [tiles], method=3),
    ],
)
def test_asking_a_layer_for_its_tiles_says_where_to_get_them(tmp_path, ask):
    scene = load(tmp_path, layer(grid(1))).scene()
    scene.update(0.1)
    scene.update_animation(0.1)
    with pytest.raises(ValueError, match=r"'ground' are not sprites.*load_tilemap.*walls\('ground'\)"):
        ask(arcade.SpriteSolidColor(8, 8), scene["ground"])


def test_sprites_on_a_layer_collide_with_one_warning_that_its_tiles_do_not(tmp_path):
    scene = load(tmp_path, layer(grid(1)) + objects("")).scene()
    coin = scene.add_sprite("ground", CycleSprite(pc.load(indexed(ramp(1), np.zeros((4, 4))))))
    coin.position = 300, 300
    player = arcade.SpriteSolidColor(8, 8, 300, 300)
    with pytest.warns(UserWarning, match="Only the sprites that you added") as heard:
        for _ in range(2):
            assert arcade.check_for_collision_with_list(player, scene["ground"]) == [coin]
    assert len(heard) == 1 and heard[0].filename == __file__
    coin.kill()
    assert list(scene["ground"]) == list(scene["things"]) == []
