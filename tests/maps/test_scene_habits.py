"""What games do with groups, lamps and light maps as they go on: doors, saves, sparks and lists."""

import json
import pickle

import numpy as np
import pygame
import pytest

import pygame_cycle as pc
from tests.art import GREEN, GREY, RED
from tests.maps.maps import Layer, Map
from tests.maps.test_drawing import loaded, solid
from tests.maps.test_scene_light import (
    NIGHT,
    ORANGE,
    WHITE,
    YELLOW,
    at_night,
    block,
    near,
    shown,
    sprite,
    town,  # noqa: F401  (a fixture)
)
from tests.pixels import assert_same, rgba, surface_of

ADD = pygame.BLEND_RGB_ADD


@pytest.fixture
def scene(request):
    return request.getfixturevalue("town")


@pytest.mark.parametrize("by_assigning", [False, True])
def test_a_sprite_that_goes_through_a_door_is_sorted_on_the_next_map(scene, tmp_path, by_assigning):
    empty = np.zeros((6, 10), int)
    (tmp_path / "inside").mkdir()
    layers = [Layer(empty + 1), Layer(empty, "rugs"), Layer(empty, "chairs"), Layer(empty, "roofs")]
    _, inside = loaded(Map([solid(GREY)], layers), tmp_path / "inside")
    behind, in_front, bird = (
        sprite(block(RED), (64, 32)),
        sprite(block(RED), (72, 44)),
        sprite(block(RED), (0, 0)),
    )
    group = pc.MapGroup(inside, [behind, in_front], sort_with="roofs")
    group.add(bird, layer=3)
    if by_assigning:
        group.level = scene[1]
    else:
        group = pc.MapGroup(scene[1], [behind, in_front], sort_with="roofs")
        group.add(bird, layer=3)
    picture = shown(group)
    assert near(picture[34, 66], GREEN) and near(picture[46, 74], RED)
    assert group.get_layer_of_sprite(bird) == 3


def test_a_group_does_not_keep_what_was_removed(scene):
    group = pc.MapGroup(scene[1], [shot := sprite(block(RED), (0, 0))])
    shot.kill()
    shown(group)
    assert group.lostsprites == []


@pytest.mark.parametrize("color", [WHITE, ORANGE])
def test_an_unlit_additive_sprite_adds_to_the_night_unless_it_is_hidden(scene, color):
    stage, level = scene
    stage.add(pc.Tint(NIGHT))
    spark = sprite(block(color, (80, 8)), (10, 36), lit=False, blendmode=ADD)
    group = pc.MapGroup(level, [spark, sprite(block(RED), (50, 40))], layer=0)
    picture = shown(group)
    assert near(picture[38, 12], np.minimum(at_night(GREY) + color, 255))
    assert near(picture[38, 34], np.minimum(np.add(YELLOW, color), 255))
    assert near(picture[42, 52], at_night(RED)) and near(picture[38, 66], at_night(GREEN))
    assert near(picture[20, 12], at_night(GREY))


@pytest.mark.parametrize("channels", ["RGB", "RGBA"])
@pytest.mark.parametrize("is_lit", [False, True])
@pytest.mark.parametrize(
    ("mode", "formula"),
    [("ADD", np.add), ("SUB", np.subtract), ("MAX", np.maximum), ("MIN", np.minimum)],
)
def test_a_sprite_in_any_blend_mode_is_in_the_light_or_after_it(scene, mode, formula, is_lit, channels):
    stage, level = scene
    stage.add(pc.Tint(NIGHT))
    color, flag = (30, 120, 40), getattr(pygame, f"BLEND_{channels}_{mode}")
    strip = sprite(block(color, (80, 8)), (10, 36), lit=is_lit, blendmode=flag)
    picture = shown(pc.MapGroup(level, [strip, sprite(block(RED), (50, 40))], layer=0))
    on_ground = at_night(formula(GREY, color).clip(0, 255)) if is_lit else formula(at_night(GREY), color)
    on_glow = formula(YELLOW, at_night(color) if is_lit and mode in ("ADD", "MAX") else color)
    assert near(picture[38, 12], on_ground.clip(0, 255)) and near(picture[38, 34], on_glow.clip(0, 255))
    assert near(picture[42, 52], at_night(RED)) and near(picture[38, 66], at_night(GREEN))
    assert near(picture[20, 12], at_night(GREY))


@pytest.mark.parametrize("bits", [8, 32])
def test_a_half_clear_sprite_with_a_colour_key_shines_by_half(scene, bits):
    stage, level = scene
    stage.add(pc.Tint(NIGHT))
    ghost = pc.load(surface_of([[(*ORANGE, 255), (*RED, 255), (0, 0, 0, 0)]]), stage=stage)
    ghost.palette.add(pc.Glow(ORANGE))
    image = ghost.surface if bits == 8 else ghost.surface.convert(32)
    image.set_alpha(128)
    picture = shown(pc.MapGroup(level, [sprite(image, (0, 0))]))
    for x, color in enumerate([ORANGE, at_night(RED), at_night(GREY)]):
        assert near(picture[0, x], (at_night(GREY) + color) / 2, within=2)


def test_the_layer_0_that_pygame_gives_a_sprite_is_not_its_own(scene):
    class Rug(pygame.sprite.DirtySprite):
        _layer = 0

    dirty, listed, rug, chosen = (
        pygame.sprite.DirtySprite(),
        pygame.sprite.Sprite(),
        Rug(),
        sprite(block(RED), (0, 0)),
    )
    all_sprites = pygame.sprite.LayeredUpdates(listed)
    chosen.layer = 0
    crowd = [dirty, listed, rug, chosen]
    for at, each in enumerate(crowd):
        each.image, each.rect = block(RED, (2, 8)), pygame.Rect(64 + 4 * at, 44, 2, 8)
    group = pc.MapGroup(scene[1], crowd, sort_with="roofs")
    assert [near(shown(group)[46, 64 + 4 * at], RED) for at in range(4)] == [True, True, False, False]
    assert all_sprites.get_layer_of_sprite(listed) == 0
    group.add(low := pygame.sprite.DirtySprite(), layer=0)
    assert group.get_layer_of_sprite(low) == 0


def test_an_additive_sprite_never_dims_a_glow_and_may_glow_itself(scene):
    stage, level = scene
    stage.add(pc.Tint(NIGHT))
    ember = pc.load(block(ORANGE), stage=stage)
    ember.palette.add(pc.Glow(ORANGE))
    mist = sprite(block((160, 160, 160)), (32, 32), blendmode=ADD)
    picture = shown(pc.MapGroup(level, [mist, sprite(ember.surface, (0, 0), blendmode=ADD)]))
    assert near(picture[34, 34], np.minimum(at_night((160, 160, 160)) + YELLOW, 255))
    assert near(picture[2, 2], np.minimum(at_night(GREY) + ORANGE, 255))


@pytest.mark.parametrize("zoom", [0.8, 1.25, 1.5, 2.5, 3.3])
def test_every_glowing_pixel_shines_through_a_light_map_at_any_zoom(scene, zoom):
    _, level = scene
    for column in range(0, 10, 2):
        level.set_tile(0, column, 1, 2)
    light, target = pc.LightMap(level), pygame.Surface((301, 203), 0, 32)
    light.add(pc.Tint(NIGHT))
    for camera in (0, 0), (3.5, 1.25), (-7, 9):
        level.draw(target, camera, zoom=zoom)
        windows = (rgba(target)[..., :3] == (9, 8, 7)).all(axis=2)
        light.draw(target, camera, zoom=zoom)
        assert windows.any() and ((rgba(target)[..., :3] == YELLOW).all(axis=2) == windows).all()
        target.fill(0)


def test_a_light_map_is_saved_and_restored():
    stage = pc.Stage()
    light = pc.LightMap(stage=stage)
    light.add(pc.DayNight(240, hour=22))
    saved, sky = json.dumps([stage.state(), light.state()]), light.shade("white")
    light.hour = 6
    light.add(pc.Fade("black", 1))
    stage.update(5.0)
    assert light.shade("white") == pygame.Color("black")
    for owner, state in zip((stage, light), json.loads(saved), strict=True):
        owner.restore(state)
    assert (light.hour, light.shade("white"), len(light.effects)) == (22, sky, 1)
    stage.add(pc.Grade(saturation=0))
    with pytest.raises(ValueError, match="A LightMap takes"):
        light.restore(stage.state())
    assert light.hour == 22


def test_lamps_can_be_assigned_as_a_list(scene):
    stage, level = scene
    stage.add(pc.Tint(NIGHT))
    light = pc.LightMap(level)
    level.lamps += [pc.Lamp(x, 80, 10) for x in (20, 60, 100)]
    light.lamps = [lamp for lamp in level.lamps if lamp.x > 30]
    assert level.lamps.pop().x == 100
    level.lamps = [pc.Lamp(1, 1), pc.Lamp(2, 2), *level.lamps]
    level.lamps[0] = pc.Lamp(140, 10, 5)
    del level.lamps[1]
    assert [lamp.x for lamp in level.lamps] == [140, 60]
    with pytest.raises(ValueError, match=r"not a pc\.Lamp"):
        level.lamps = [(1, 2)]
    picture = shown(pc.MapGroup(level))
    assert [near(picture[80, x], GREY) for x in (20, 60, 100)] == [False, True, False]


def test_a_lamp_with_a_surface_for_its_shape_can_be_pickled(scene):
    _, level = scene
    level.lamps = [pickle.loads(pickle.dumps(pc.Lamp(20, 20, 10, shape=block(WHITE, (20, 4)))))]
    assert (level.light_at(27, 20), level.light_at(20, 27)) == (1, 0)


def test_points_and_rects_that_are_not_finite_are_refused(scene):
    lost = sprite(block(RED), (0, 0))
    lost.rect = pygame.FRect(np.nan, 0, 8, 8)
    group = pc.MapGroup(scene[1], [lost])
    for call in (
        lambda: group.to_map((np.nan, 0)),
        lambda: group.to_screen((0, np.inf)),
        lambda: shown(group),
    ):
        with pytest.raises(ValueError, match="finite"):
            call()
    with pytest.raises(ValueError, match="follow must be a sprite"):
        pc.MapGroup(scene[1], follow=(3, 4))


def test_a_flowing_sprite_keeps_flowing_at_night(scene):
    stage, level = scene
    stage.add(pc.Tint(NIGHT))
    shades = np.uint8([(20, 60, 160, 255), (60, 110, 220, 255)])
    art = shades[np.random.default_rng(0).integers(0, 2, (16, 16))]
    stream = pc.load(surface_of(art), stage=stage, motion=pc.Flow(pc.Hue("#3060c0")))
    group, seen = pc.MapGroup(level, [sprite(stream.surface, (0, 0))]), set()
    for _ in range(3):
        stage.update(0.25)
        assert_same(shown(group)[:16, :16], stream.rgba(), within=1)
        seen.add(stream.rgba().tobytes())
    assert len(seen) == 3
