"""Sprites that glow under a `LightMap`. The reference is the same night in their palettes."""

import gc
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

import pygame_cycle as pc
from tests.arcade.screen import BACKDROP, SIZE, arcade_or_skip, drawn, opaque
from tests.art import ramp
from tests.maps.reading_files import layer
from tests.maps.test_scene_light import NIGHT
from tests.pixels import assert_same

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleSprite, CycleSpriteList, LightMap  # noqa: E402
from tests.arcade.test_light_map import windows  # noqa: E402
from tests.arcade.test_maps import grid, load  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")
GOLD = 250, 200, 40
KINDS = [arcade.SpriteList, CycleSpriteList]


def at_night(color):
    return tuple(round(level * night / 255) for level, night in zip(color, NIGHT, strict=False))


def check(light, *lists, plain=()):
    picture = drawn(*lists, light)
    light.stage.add(night := pc.Tint(NIGHT))
    for sprite in plain:
        sprite.color = at_night(sprite.color)
    arcade.get_window().clear(color=at_night(BACKDROP))
    for sprites in lists:
        sprites.draw()
    assert_same(picture, opaque(arcade.get_image()), within=3)
    light.stage.remove(night)
    return picture


def coin(stage):
    art = np.full((16, 16, 4), (120, 110, 100, 255), np.uint8)
    art[4:12, 4:12, :3] = GOLD
    image = pc.load(Image.fromarray(art), stage=stage)
    image.palette.add(pc.Glow([GOLD]))
    return image


@pytest.mark.parametrize("kind", KINDS)
def test_tiles_keep_their_glow_as_they_fade_and_change_lists(tmp_path, kind):
    tile_map, light = windows(tmp_path)
    tiles, loot = tile_map.sprite_lists["ground"], kind()
    for tile in list(tiles)[::2]:
        tiles.remove(tile)
        loot.append(tile)
    for alpha in 255, 250, 128, 30:
        tiles.alpha = alpha
        for tile in loot:
            tile.alpha = alpha
        check(light, tiles, loot)


@pytest.mark.parametrize("kind", KINDS)
def test_cycle_sprites_shine_unless_covered(kind):
    light, coins, cover = LightMap(stage=pc.Stage()), kind(), arcade.SpriteList()
    light.add(pc.Tint(NIGHT))
    coins.append(CycleSprite(coin(light.stage), 2, 50, 150))
    assert tuple(check(light, coins)[50, 50, :3]) == GOLD
    coins.append(CycleSprite(coin(light.stage), 2, 150, 150))
    coins[1].alpha = 100
    # This colour could as well be the faded coin over something else.
    cover.append(arcade.SpriteSolidColor(20, 40, 160, 150, (200, 160, 90)))
    check(light, coins, cover, plain=cover)


@pytest.mark.parametrize("kind", KINDS)
def test_glows_that_come_and_go_and_a_list_that_is_no_longer_drawn(kind):
    light, coins = LightMap(stage=pc.Stage()), kind()
    light.add(pc.Tint(NIGHT))
    coins.append(CycleSprite(image := coin(light.stage), 2, 50, 150))
    image.palette.clear()
    assert tuple(check(light, coins)[50, 50, :3]) == at_night(GOLD)
    image.palette.add(pc.Glow([GOLD]))
    assert tuple(check(light, coins)[50, 50, :3]) == GOLD
    coins.alpha = 25
    check(light, coins)
    check(light)


def night():
    light = LightMap(stage=pc.Stage())
    light.add(pc.Tint(NIGHT))
    return light


def call(function, *args, **options):
    return SimpleNamespace(draw=partial(function, *args, **options))


def listed(kind, *sprites):
    made = kind()
    made.extend(sprites)
    return made


def test_sprites_and_textures_that_are_drawn_one_by_one():
    light = night()
    first, ghost = (CycleSprite(coin(light.stage), 2, x, 150) for x in (50, 150))
    ghost.alpha = 120
    cover = arcade.SpriteSolidColor(6, 40, 58, 150, (200, 160, 90))
    calls = [call(arcade.draw_sprite, each) for each in (first, ghost, cover)]
    calls.append(call(arcade.draw_texture_rect, first.texture, arcade.XYWH(250, 150, 48, 48), pixelated=True))
    picture = check(light, *calls, plain=[cover])
    assert tuple(picture[50, 50, :3]) == tuple(picture[50, 250, :3]) == GOLD


def test_a_light_map_that_is_made_after_the_drawing(monkeypatch):
    monkeypatch.setattr("pygame_cycle.arcade.draw_log.readers", ())
    drawn(coins := listed(CycleSpriteList, CycleSprite(coin(pc.Stage()), 2, 50, 150)))
    night().draw()
    assert arcade.get_pixel(*map(int, coins[0].position))[:3] == GOLD


def test_a_game_that_imported_the_function_first(run_python):
    code = "from arcade import draw_texture_rect\nimport arcade, pygame_cycle.arcade\n"
    code += "print(draw_texture_rect is arcade.draw_texture_rect, hasattr(draw_texture_rect, '__wrapped__'))"
    assert run_python(code).split() == ["True", "True"]


@pytest.mark.parametrize("kind", KINDS)
def test_one_list_under_other_cameras_than_the_light(window, kind):
    light = night()
    coins = listed(kind, CycleSprite(coin(light.stage), 2, 1000, 1000))
    far = arcade.Camera2D(position=(1050, 1000), zoom=2)
    inset = arcade.Camera2D(arcade.LBWH(200, 100, 100, 100), position=(1000, 1000))
    picture = check(light, call(far.use), coins, call(inset.use), coins, call(window.default_camera.use))
    assert tuple(picture[100, 60, :3]) == tuple(picture[50, 250, :3]) == GOLD


@pytest.mark.parametrize("kind", KINDS)
def test_a_flash_shines_and_then_is_gone(kind):
    light = night()
    image = coin(light.stage)
    image.palette.clear()
    coins = listed(kind, CycleSprite(image, 2, 50, 150), CycleSprite(image.variant(), 2, 150, 150))
    dark = check(light, coins)
    coins[1].image.palette.add(pc.Flash("white", 1))
    brightness = []
    for _ in range(4):
        brightness.append(int(check(light, coins)[50, 150, 2]))
        light.stage.update(0.3)
    assert brightness[0] > 200 and brightness == sorted(brightness, reverse=True)
    assert_same(check(light, coins), dark)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("alpha", [30, 100, 220])
def test_a_shape_or_text_hides_a_see_through_glow(kind, alpha):
    light = night()
    coins = listed(kind, CycleSprite(coin(light.stage), 8, 100, 100))
    coins[0].alpha = alpha
    # This colour could as well be the faded coin over something else.
    color = 230, 190, 60
    box = call(arcade.draw_lbwh_rectangle_filled, 70, 70, 20, 60, color)
    text = arcade.Text("H", 95, 75, color, 50, bold=True)
    covered = (drawn(box, text)[..., :3] == color).all(axis=-1)
    bare = (drawn(box, text) == drawn()).all(axis=-1)
    picture = drawn(coins, box, text, light)
    assert covered[:, 95:].any()
    assert np.abs(picture[covered][:, :3] - np.array(at_night(color))).max() <= 1
    assert_same(picture[bare][None], check(light, coins)[bare][None], within=1)


@pytest.mark.parametrize("color", [(0, 0, 0), (255, 255, 255), (40, 90, 220)])
@pytest.mark.parametrize("alpha", [8, 20, 60, 100, 128, 170, 240])
def test_a_see_through_shape_dims_a_glow(color, alpha):
    light = night()
    coins = listed(CycleSpriteList, CycleSprite(coin(light.stage), 8, 100, 100))
    fog = call(arcade.draw_lbwh_rectangle_filled, 0, 0, *SIZE, (*color, alpha))
    expected = np.add(np.multiply(at_night(color), alpha), np.multiply(GOLD, 255 - alpha)) / 255
    assert drawn(coins, fog, light)[100, 100, :3] == pytest.approx(expected, abs=6)


@pytest.mark.parametrize("kind", KINDS)
def test_sparks_that_add_their_light(window, kind):
    light = night()
    coins = listed(kind, CycleSprite(coin(light.stage), 4, 100, 100))
    sparks = listed(kind, CycleSprite(coin(light.stage), 2, 120, 100))
    check(light, coins, call(sparks.draw, blend_function=window.ctx.BLEND_ADDITIVE))


@pytest.mark.parametrize("sort_with", [None, "ground"])
@pytest.mark.parametrize("is_given_the_map", [False, True])
def test_sprites_and_a_cycle_map_glow_together(tmp_path, sort_with, is_given_the_map):
    world = load(tmp_path, layer(grid(1)))
    stage = world.level.palette.stage
    world.level.palette.add(pc.Glow(ramp(12)[9:]))
    (light := LightMap(world if is_given_the_map else None, stage=stage)).add(pc.Tint(NIGHT))
    scene = world.scene(sort_with)
    scene.add_sprite("ground", CycleSprite(coin(stage), 4, 100, 100))
    assert (check(light, scene)[..., :3] == GOLD).all(axis=-1).any()


@pytest.mark.parametrize("components", [3, 4])
def test_a_framebuffer_of_the_games_own(window, components):
    light = night()
    coins = listed(CycleSpriteList, CycleSprite(coin(light.stage), 2, 50, 150))
    coins.alpha = 100
    expected = check(light, coins)[::-1]
    target = window.ctx.framebuffer(color_attachments=[window.ctx.texture(SIZE, components=components)])
    with target.activate():
        for _ in range(2):
            target.clear(color=BACKDROP)
            coins.draw()
        light.draw()
    picture = np.frombuffer(target.read(components=4), np.uint8).reshape(expected.shape)
    assert_same(opaque(picture), expected, within=1)


def test_a_texture_is_collected_while_the_light_lists_the_atlas(monkeypatch):
    light, kind = night(), arcade.DefaultTextureAtlas
    coins = listed(arcade.SpriteList, CycleSprite(coin(light.stage), 4, 100, 100))
    gone, images = arcade.Texture(Image.new("RGBA", (3, 3), "teal")).image_data, kind.images.fget
    monkeypatch.setattr(kind, "images", property(lambda atlas: [gone, *images(atlas)]))
    check(light, coins)


def test_a_texture_that_comes_later_or_comes_back_covers_a_glow_and_is_copied_alone(monkeypatch):
    light, atlas = night(), arcade.DefaultTextureAtlas((512, 512))
    coins, covers = arcade.SpriteList(atlas=atlas), arcade.SpriteList(atlas=atlas)
    coins.append(CycleSprite(coin(light.stage), 4, 100, 100))
    check(light, coins)
    monkeypatch.setattr(type(atlas.texture), "read", None)  # Reading a whole atlas back takes many frames.
    for _ in range(2):
        covers.append(arcade.Sprite(arcade.Texture(Image.new("RGBA", (9, 9), "white")), 2, 100, 100))
        covers.alpha = 128
        check(light, coins, covers, plain=covers)
        covers.clear()
        gc.collect()
