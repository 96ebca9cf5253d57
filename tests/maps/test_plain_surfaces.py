"""Surfaces that a group did not get from us: the game's own, and stills that pygame made of ours."""

import gc

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import transform

import pygame_cycle as pc
from tests.art import BLUE, GREY, RED
from tests.maps.maps import Layer, Map
from tests.maps.test_drawing import loaded, solid
from tests.maps.test_scene_light import (
    NIGHT,
    ORANGE,
    WHITE,
    at_night,
    block,
    light_of,
    lit,
    near,
    shown,
    sprite,
)
from tests.pixels import assert_same, rgba, surface_of

LAMP = 30, 30, 25, 1, WHITE
STILLS = {
    "copy": lambda surface: surface.copy(),
    "flip": lambda surface: transform.flip(surface, True, False),
    "scale": lambda surface: transform.scale_by(surface, 2),
    "rotate": lambda surface: transform.rotate(surface, 30),
    "converted": lambda surface: transform.flip(surface.convert_alpha(), True, False),
}


def field(folder):
    return loaded(Map([solid(GREY)], [Layer(np.ones((6, 10), int))]), folder)


def figure(seed, colors=12, soft=False):
    """Patches of colour, with a black outline and a clear margin."""
    rng = np.random.default_rng(seed)
    table = rng.integers(0, 256, (colors, 4), np.uint8)
    table[:, 3] = 200 if soft else 255
    pixels = table[rng.integers(0, colors, (4, 4))].repeat(6, axis=0).repeat(6, axis=1)
    pixels[[0, -1]] = 0, 0, 0, 255
    return np.pad(pixels, ((2, 2), (2, 2), (0, 0)))


def on_grey(surface, corner=(20, 20)):
    day = block(GREY, (160, 96))
    day.blit(surface, corner)
    return rgba(day)


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.display.set_mode((1, 1), depth=32)


@pytest.mark.parametrize("how", STILLS)
@pytest.mark.parametrize("soft", [False, True])
@pytest.mark.parametrize("keeps_image", [False, True])
def test_a_still_made_at_night_is_lit_once_and_is_bright_by_day(tmp_path, how, soft, keeps_image):
    stage, level = field(tmp_path)
    level.lamps.append(pc.Lamp(*LAMP))
    stage.add(night := pc.Tint(NIGHT))
    image = pc.load(surface_of(figure(1, soft=soft)), stage=stage)
    group = pc.MapGroup(level, [sprite(STILLS[how](image.surface), (20, 20))])
    if not keeps_image:
        del image
        gc.collect()
    day = on_grey(STILLS[how](surface_of(figure(1, soft=soft))))
    assert_same(shown(group), lit(day, light_of([LAMP])), within=3)
    stage.remove(night)
    assert_same(shown(group), day, within=1)


@pytest.mark.parametrize("soft", [False, True])
@pytest.mark.parametrize("flips_first", [False, True])
def test_a_sprite_that_is_flipped_on_every_frame_looks_like_a_live_one(tmp_path, soft, flips_first):
    stage, level = field(tmp_path)
    art = figure(2, soft=soft)
    art[8:12, 8:12] = (*ORANGE, 255)
    unit = pc.load(surface_of(art), stage=stage).variant()
    unit.palette.add(pc.Glow(ORANGE), pc.Tint((255, 220, 200)))
    walker, live = sprite(unit.surface, (20, 20)), sprite(unit.flip(True), (20, 20))
    groups = [pc.MapGroup(level, [each]) for each in (walker, live)]
    stage.add(pc.DayNight(24, hour=17), pc.Fade(RED, 16), pc.Grade(hue=40))
    for _ in range(24):
        stage.update(0.3 * (not flips_first))
        walker.image = transform.flip(unit.surface, True, False)
        stage.update(0.3 * flips_first)
        assert_same(*map(shown, groups), within=1)


def test_a_sprite_that_is_made_at_dusk_out_of_view_is_lit_once_at_night(tmp_path):
    stage, level = field(tmp_path)
    ours = pc.load(surface_of(figure(4)), stage=stage)
    held, group = ours.surface, pc.MapGroup(level)
    stage.add(pc.DayNight(24, hour=18))
    group.add(guard := sprite(transform.flip(held, True, False), (900, 20)))
    for _ in range(5):
        shown(group)
        stage.update(1)
    guard.rect.x = 20
    assert_same(shown(group), shown(pc.MapGroup(level, [sprite(ours.flip(True), (20, 20))])), within=1)


def test_a_still_that_is_smoothed_or_drawn_on_is_lit_once(tmp_path):
    stage, level = field(tmp_path)
    stage.add(pc.Tint(NIGHT))
    ours = pc.load(surface_of(figure(3)), stage=stage).surface.convert_alpha()
    still, plain = (transform.smoothscale(each, (56, 56)) for each in (ours, surface_of(figure(3))))
    group = pc.MapGroup(level, [sprite(still, (20, 20))])
    assert_same(shown(group), lit(on_grey(plain), light_of([])), within=3)
    for each in still, plain:
        each.fill(RED, (0, 0, 20, 4))
        each.set_alpha(128)
    assert_same(shown(group), lit(on_grey(plain), light_of([])), within=3)


@settings(max_examples=30)
@given(st.integers(0, 9999), st.sampled_from([1, 2, 12]))
def test_the_games_own_dark_art_is_not_taken_for_a_still(tmp_path_factory, seed, colors):
    stage, level = field(tmp_path_factory.mktemp("map"))
    stage.add(pc.Tint(NIGHT))
    noise = np.random.default_rng(0).integers(0, 256, (100, 100, 4), np.uint8) | np.uint8([0, 0, 0, 255])
    sheet = pc.load(surface_of(noise), stage=stage).surface
    dark = figure(seed, colors) >> np.uint8([2, 2, 2, 0])
    dark[3:15, 2:-2] = sheet.get_at((0, 0))  # One colour is the sheet's, by chance.
    group = pc.MapGroup(level, [sprite(surface_of(dark), (20, 20))])
    assert_same(shown(group), lit(on_grey(surface_of(dark)), light_of([])), within=1)


@pytest.mark.parametrize("night", [WHITE, NIGHT])
def test_a_stages_grade_reaches_plain_surfaces_and_the_backdrop_once(tmp_path, night):
    stage, level = field(tmp_path)
    ours = pc.load(block(RED), stage=stage).surface
    keyed = block(RED).convert()
    keyed.set_at((1, 1), BLUE)
    keyed.set_colorkey(BLUE)
    shadow = sprite(block((255, 255, 255)), (80, 0), blendmode=pygame.BLEND_RGB_MULT)
    stage.add(pc.Tint(night), grade := pc.Grade(brightness=0.5))
    images = [block(RED), ours, ours.copy(), keyed]
    crowd = [sprite(image, (20 * at, 0)) for at, image in enumerate(images)]
    group = pc.MapGroup(level, [*crowd, shadow], backdrop=ORANGE, clamp=False)
    group.camera = 0, -10
    light, picture = np.divide(night, 255), shown(group)
    assert all(near(picture[10, 20 * at], light * RED / 2) for at in range(4))
    assert near(picture[0, 0], light * ORANGE / 2)
    assert near(picture[11, 61], light * GREY / 2) and near(picture[11, 81], light * GREY / 2)
    images[0].fill(BLUE)
    assert near(shown(group)[10, 0], light * BLUE / 2)
    stage.remove(grade)
    assert near(shown(group)[10, 0], light * BLUE)


def test_a_stages_filter_moves_on_a_plain_surface(tmp_path):
    stage, level = field(tmp_path)
    stage.add(pc.Tint(NIGHT), pc.Filter(lambda colors, seconds: 255 - colors if seconds % 2 else colors))
    group = pc.MapGroup(level, [sprite(block(RED), (0, 0))])
    for stage.time, color in enumerate([RED, 255 - np.array(RED), RED]):
        assert near(shown(group)[0, 0], at_night(color))
