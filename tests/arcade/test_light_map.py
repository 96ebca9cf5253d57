"""Arcade's `LightMap` beside pygame's, and beside the formula."""

from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.arcade.screen import BACKDROP, SIZE, arcade_or_skip, backdrop, drawn, opaque, open_window
from tests.art import ramp
from tests.counting import counted
from tests.maps.reading_files import layer
from tests.maps.test_scene_light import NIGHT, light_of, lit
from tests.pixels import assert_same, rgba, surface_of

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleMap, LightMap, load_tilemap  # noqa: E402
from tests.arcade.test_maps import grid, load, look_at  # noqa: E402
from tests.arcade.test_tilemap import cells, tiled_map  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")
SKY = SimpleNamespace(draw=lambda: arcade.get_window().clear(color=(250, 240, 230)))
LAMPS = st.tuples(
    st.integers(-40, 360),
    st.integers(-40, 240),
    st.floats(3, 150),
    st.floats(0.1, 1),
    st.sampled_from([(255, 255, 255), (255, 160, 60), (80, 255, 120)]),
)


def pair(*effects, level=None):
    stage = None if level else pc.Stage()
    lights = LightMap(level, stage=stage), pc.LightMap(level, stage=stage)
    for light in lights:
        light.add(*effects)
    return lights


@settings(max_examples=20, phases=[Phase.generate])
@given(st.lists(LAMPS, max_size=12))
def test_lamps_in_the_world_light_the_sky_and_plain_sprites(lamps):
    ours, theirs = pair(pc.Tint(NIGHT))
    ours.lamps.extend(pc.Lamp(x, SIZE[1] - y, *rest) for x, y, *rest in lamps)
    theirs.lamps.extend(pc.Lamp(*lamp) for lamp in lamps)
    sprites = arcade.SpriteList()
    sprites.append(arcade.SpriteSolidColor(100, 80, 150, 90, (200, 90, 30)))
    day = drawn(SKY, sprites)
    theirs.draw(surface := surface_of(day))
    assert_same(drawn(SKY, sprites, ours), rgba(surface), within=2)
    for lamp in list(ours.lamps)[1:]:
        ours.lamps.remove(lamp)
    assert_same(drawn(SKY, sprites, ours), lit(day, light_of(lamps[:1], SIZE)), within=2)


@pytest.mark.parametrize("effect", [pc.Fade("#c03060", 1), pc.Flash("white", 1), pc.DayNight(2)], ids=repr)
def test_fades_flashes_and_days(effect):
    ours, theirs = pair(pc.Tint((200, 200, 255)), effect)
    for _ in range(4):
        theirs.draw(surface := backdrop())
        assert_same(drawn(ours), opaque(rgba(surface)), within=2)
        ours.stage.update(0.4)
    if isinstance(effect, pc.Fade):
        assert (drawn(ours) == (0xC0, 0x30, 0x60, 255)).all()


def check(world, lights, camera, zoom=1, share=1.0):
    """Draw a map with a box over it, and light it, in both engines."""
    box = pygame.Rect(camera[0] + 20, camera[1] + 10, 30, 20)
    world.level.draw(surface := backdrop(), camera, zoom=zoom)
    surface.fill("tan", [number * zoom for number in box.move(-camera[0], -camera[1])])
    lights[1].draw(surface, camera, zoom=zoom)
    scaling = world.scaling
    center = world.to_world(camera[0] + SIZE[0] / 2 / zoom, camera[1] + SIZE[1] / 2 / zoom)
    arcade.Camera2D(position=center, zoom=zoom / scaling).use()
    sprites = arcade.SpriteList()
    sprites.append(
        arcade.SpriteSolidColor(30 * scaling, 20 * scaling, *world.to_world(*box.center), (210, 180, 140))
    )
    assert_same(picture := drawn(world, sprites, lights[0]), opaque(rgba(surface)), 3, share)
    return picture


@pytest.mark.parametrize("scaling, zoom", [(1, 1), (1, 2), (3, 3)])
def test_a_maps_lamps_and_glows_as_they_move_flicker_and_switch(tmp_path, scaling, zoom):
    world = CycleMap(load(tmp_path, layer(grid(1)) + layer(grid(2), name="top")).level, scaling)
    level, stage = world.level, world.level.palette.stage
    level.palette.add(pc.Glow([ramp(12)[9]], on="yellow", off="gray"), pc.Glow(ramp(12)[3:5]))
    cone = np.random.default_rng(0).integers(0, 256, (6, 9, 4), np.uint8)
    beam = pc.Lamp(160, 190, 50, color="cyan", shape=surface_of(cone), angle=30)
    level.lamps.extend([pc.Lamp(130, 170, 40, color="orange", flicker=1), beam, pc.Lamp(500, 400)])
    lights = pair(pc.DayNight(8, hour=15), level=level)
    for camera in (100, 150), (104, 149), (110, 160), (430, 370), (90, 140), (-20, -10):
        picture = check(world, lights, camera, zoom, share=0.9995)
        assert (picture == (255, 255, 0, 255)).all(axis=-1).any() == lights[0].dusk
        stage.update(0.7)
        beam.angle += 50


def test_glows_under_a_layer_that_multiplies(tmp_path):
    shadow = layer(grid(2) * (grid(3) % 3 == 0), name="shadow", more='mode="multiply"')
    world = load(tmp_path, layer(grid(1)) + shadow, 'backgroundcolor="#402010"')
    world.level.palette.add(pc.Glow(ramp(12)[8:]))
    check(world, pair(pc.Tint(NIGHT), level=world.level), (100, 150), share=0.999)


def test_lamps_that_stand_still_are_not_drawn_again(tmp_path, monkeypatch):
    world = load(tmp_path, layer(grid(1)))
    world.level.lamps.append(pc.Lamp(200, 200))
    light = LightMap(world)
    light.add(pc.DayNight(24, hour=19))
    asked = counted(monkeypatch, world.level.lamps, "over")
    for step in range(20):
        look_at(world, (100 + 3 * step, 100))
        light.stage.update(0.1)
        light.draw()
    assert len(asked) == 2


def test_a_turned_camera_a_far_one_and_half_the_window():
    light = LightMap(stage=pc.Stage())
    light.add(pc.Tint(NIGHT))
    light.lamps.append(pc.Lamp(3000, 1000, 900))
    for camera in (
        arcade.Camera2D(position=(2500, 900), zoom=0.1, up=(0.6, 0.8)),
        arcade.Camera2D(arcade.LBWH(160, 0, 160, 200), position=(2900, 1050), zoom=0.25),
    ):
        drawn()
        camera.use()
        x, y = camera.project((3000, 1000))
        light.draw()
        arcade.get_window().default_camera.use()
        picture = np.array(arcade.get_image())
        assert tuple(picture[SIZE[1] - round(y), round(x), :3]) == BACKDROP
    assert (picture[:, :160, :3] == BACKDROP).all()


def windows(folder, scaling=1, **options):
    art = np.full((32, 64, 4), (120, 110, 100, 255), np.uint8)
    art[3::8, 2::4] = art[4::8, 2::4] = 250, 200, 40, 255
    tile_map = load_tilemap(
        tiled_map(folder, layer(cells(1)), "", art=art), scaling, stage=pc.Stage(), **options
    )
    tile_map.level.palette.add(pc.Glow([(250, 200, 40)]))
    light = LightMap(tile_map.level)
    light.add(pc.Tint(NIGHT))
    return tile_map, light


@pytest.mark.parametrize("scaling", [1, 2])
def test_a_tilemaps_glows_and_lamps_match_pygame(tmp_path, scaling):
    tile_map, light = windows(tmp_path, scaling, offset=(7, -9))
    level = pc.load_map(tmp_path / "map.tmx", scale=scaling, stage=light.stage)
    level.palette.add(pc.Glow([(250, 200, 40)]))
    (theirs := pc.LightMap(level)).add(pc.Tint(NIGHT))
    for lamps in light.lamps, theirs.lamps:
        lamps.append(pc.Lamp(*tile_map.to_map(100, 80), color="orange"))
    camera = tile_map.to_map(0, SIZE[1])
    level.draw(surface := backdrop(), camera)
    theirs.draw(surface, camera)
    crisp = SimpleNamespace(draw=lambda: tile_map.sprite_lists["ground"].draw(pixelated=True))
    assert_same(drawn(crisp, light), opaque(rgba(surface)), within=3)


def test_smoothed_glows_shine_where_their_sprites_are_now(tmp_path):
    tile_map, light = windows(tmp_path, 1.5)
    tiles = tile_map.sprite_lists["ground"]
    tiles[-1].remove_from_sprite_lists()
    tiles.move(3.3, 1.2)
    picture = drawn(tiles, light)
    # Night in the palette spares the same pixels, and smoothing mixes them in the same way.
    covered = (drawn(tiles) != drawn()).any(axis=-1)
    light.stage.add(pc.Tint(NIGHT))
    assert_same(picture[covered][None], drawn(tiles)[covered][None], within=3, share=0.995)


def test_glows_in_a_window_with_antialiasing(tmp_path, module_window):
    expected = drawn(*(lambda made: (made[0].sprite_lists["ground"], made[1]))(windows(tmp_path)))
    window = open_window(antialiasing=True)
    try:
        tile_map, light = windows(tmp_path)
        assert_same(drawn(tile_map.sprite_lists["ground"], light), expected, within=3)
    finally:
        window.close()
        module_window.switch_to()
        arcade.set_window(module_window)
        module_window.ctx.activate(module_window.ctx)


def test_what_is_not_a_map_is_refused():
    with pytest.raises(ValueError, match="level must be a map"):
        LightMap("map.tmx")
