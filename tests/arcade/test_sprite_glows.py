"""Sprites that glow under a `LightMap`. The reference is the same night in their palettes."""

import numpy as np
import pytest
from PIL import Image

import pygame_cycle as pc
from tests.arcade.screen import BACKDROP, arcade_or_skip, drawn, opaque
from tests.maps.test_scene_light import NIGHT
from tests.pixels import assert_same

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleSprite, CycleSpriteList, LightMap  # noqa: E402
from tests.arcade.test_light_map import windows  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")
GOLD = 250, 200, 40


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


@pytest.mark.parametrize("kind", [arcade.SpriteList, CycleSpriteList])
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


@pytest.mark.parametrize("kind", [arcade.SpriteList, CycleSpriteList])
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


@pytest.mark.parametrize("kind", [arcade.SpriteList, CycleSpriteList])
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
