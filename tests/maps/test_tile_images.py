"""Placed tiles and tile objects as live images."""

import numpy as np
import pytest

import pygame_cycle as pc
from tests.maps.maps import WATER, Layer, Map, cycle_property, drawn, tile_art
from tests.maps.test_scene_light import shown
from tests.pixels import assert_same, rgba

FLIP_X = 1 << 31
FRAMES = '<animation><frame tileid="1" duration="500"/><frame tileid="2" duration="250"/></animation>'
OBJECTS = (
    f'<objectgroup name="things"><object id="1" gid="{2 | FLIP_X}" x="0" y="32" width="32" height="32"/>'
    '<object id="2" width="4" height="4"/><object id="3" gid="1" x="99" width="0.1"/></objectgroup>'
)


def harbour(folder, scale=1, alphas=(255,), **options):
    tiles = [tile_art((16, 16), seed, alphas=alphas) for seed in range(3)]
    ground = Layer(np.array([[1 | 5 << 29, 2 | FLIP_X, 0]]), **options)
    path = Map(tiles, [ground], inside=cycle_property(), in_tiles={1: FRAMES}, after=OBJECTS).save(folder)
    stage = pc.Stage()
    return tiles, stage, pc.load_map(path, stage=stage, scale=scale)


def cycled(pixels, step):
    result = pixels.copy()
    for at, color in enumerate(WATER):
        result[(pixels[..., :3] == color).all(axis=2), :3] = WATER[(at - step) % 3]
    return result


def enlarged(pixels, times):
    return pixels.repeat(times, axis=0).repeat(times, axis=1)


@pytest.mark.parametrize(("scale", "alphas"), [(1, (255,)), (3, (0, 255)), (1, (0, 90, 255))])
def test_held_surfaces_play_cycle_and_keep_their_flips_and_size(tmp_path, scale, alphas):
    tiles, stage, level = harbour(tmp_path, scale, alphas)
    still, playing = (level.image_at("ground", column, 0).surface for column in range(2))
    stretched = level.image_of(level.tmx.get_object_by_id(1)).surface
    for stage.time, frame in ((0, 1), (0.5, 1), (0.51, 2), (0.8, 1), (1.3, 2), (2.3, 1), (0.6, 2)):
        step = int(stage.time)
        assert_same(rgba(still), enlarged(cycled(tiles[0].swapaxes(0, 1)[:, ::-1], step), scale))
        assert_same(rgba(playing), enlarged(cycled(tiles[frame][:, ::-1], step), scale))
        assert_same(rgba(stretched), enlarged(cycled(tiles[frame][:, ::-1], step), 2 * scale))


def test_they_share_the_maps_effects_and_their_layers_tint(tmp_path):
    _, stage, level = harbour(tmp_path, tint=(255, 128, 0))
    images = [level.image_at(0, column, 0) for column in range(2)]
    held = [image.surface for image in images]
    flashing = images[1].variant()
    flashing.palette.add(pc.Fade("white", 0))
    level.palette.add(pc.Tint((200, 200, 255)), pc.Track(WATER[0], ["red", "green"], 1))
    stage.add(pc.Tint((128, 255, 255)))
    for stage.time in (0.1, 1.3):
        assert_same(np.hstack([rgba(each) for each in held]), drawn(level, (32, 16), layers="ground"))
    assert (rgba(flashing.surface) == 255).all()
    assert level.image_at("ground", 1, 0) is images[1]


def test_empty_cells_shapes_and_mistakes(tmp_path):
    level = harbour(tmp_path)[2]
    assert [level.image_at("ground", *cell) for cell in ((2, 0), (-1, 0), (0, 9))] == [None] * 3
    for call, words in (
        (lambda: level.image_at("grund", 0, 0), "Did you mean 'ground'"),
        (lambda: level.image_at("ground", 0.5, 0), "whole number"),
        (lambda: level.image_of(level.tmx.get_object_by_id(2)), "is a shape"),
        (lambda: level.image_of(level.tmx.get_object_by_id(3)), "less than one pixel"),
        (lambda: level.image_of("door"), "not an object of this map"),
    ):
        with pytest.raises(ValueError, match=words):
            call()


@pytest.mark.parametrize("scale", [1, 3, 1.5])
@pytest.mark.parametrize("orientation", ["orthogonal", "isometric"])
def test_sprites_of_tile_objects_are_the_picture_that_the_map_draws(tmp_path, scale, orientation):
    things = (
        '<objectgroup name="things" opacity="0.8" offsetx="3" tintcolor="#ffc080">'
        '<object id="1" gid="1" x="41" y="40" width="30" height="20" rotation="30"/>'
        '<object id="2" gid="2147483649" x="50" y="45" opacity="0.5" rotation="-90"/>'
        '<object id="3" gid="1" x="45" y="38"><properties><property name="feet_below" value="2"/></properties>'
        "</object></objectgroup>"
    )
    layers = [Layer(np.zeros((6, 6), int))]
    path = Map([tile_art((16, 16), 3)], layers, orientation=orientation, after=things).save(tmp_path)
    stage = pc.Stage()
    whole, bare = (pc.load_map(path, stage=stage, scale=scale, tile_objects=each) for each in (True, False))
    sprites = [bare.sprite_of(item) for item in bare.tmx.objects]
    stage.add(pc.Tint((200, 220, 255)))
    expected = shown(pc.MapGroup(whole, sort_with="things", clamp=False), (300, 300))
    assert expected[..., :3].any()
    assert_same(shown(pc.MapGroup(bare, sprites, clamp=False), (300, 300)), expected, within=2)
    depth = sprites[2].depth
    sprites[2].rect.y += 7
    assert sprites[2].depth == depth + 7
