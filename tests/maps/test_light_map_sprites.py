"""The sprites that a game gives to a `LightMap`, against arithmetic in floating point."""

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.art import BLUE, GREEN, GREY, RED
from tests.maps.maps import Layer, Map
from tests.maps.test_drawing import loaded, solid
from tests.maps.test_scene_light import (
    NIGHT,
    ORANGE,
    SIZE,
    WINDOW,
    YELLOW,
    at_night,
    block,
    light_of,
    near,
    sprite,
)
from tests.pixels import rgba, surface_of

LAMP = 50, 40, 20, 1, (255, 255, 255)


def town(folder):
    """Grey ground with a window at (32, 32), and a light map at night."""
    ground = np.ones((6, 10), int)
    ground[2, 2] = 2
    stage, level = loaded(Map([solid(GREY), solid(WINDOW)], [Layer(ground)]), folder)
    level.palette.add(pc.Glow(WINDOW, on=YELLOW))
    light = pc.LightMap(level)
    light.add(pc.Tint(NIGHT))
    screen = pygame.Surface(SIZE, 0, 32)
    level.draw(screen)
    return stage, light, screen


crowds = st.lists(
    st.tuples(
        st.sampled_from(["plain", "glow", "flash"]),
        st.sampled_from([255, 100]),
        st.tuples(st.integers(-8, 50), st.integers(20, 50)),
    ),
    max_size=4,
)


@settings(max_examples=80)
@given(crowds)
def test_glows_and_flashes_shine_through_as_much_as_is_in_front_of_them(tmp_path_factory, crowd):
    stage, light, screen = town(tmp_path_factory.mktemp("map"))
    light.lamps.append(pc.Lamp(*LAMP))
    reflected, shining = np.zeros((2, SIZE[1], SIZE[0], 3))
    reflected[:] = GREY
    reflected[32:48, 32:48], shining[32:48, 32:48] = 0, YELLOW
    drawn = []
    for kind, alpha, (x, y) in crowd:
        surface, parts = block((*ORANGE, alpha), (20, 20)), (ORANGE, 0)
        if kind != "plain":
            image = pc.load(surface, stage=stage)
            image.palette.add(pc.Glow(ORANGE) if kind == "glow" else pc.Flash((*GREEN, 128), 1))
            parts = (0, ORANGE) if kind == "glow" else (np.divide(ORANGE, 2), np.divide(GREEN, 2))
            surface = image.surface
        drawn.append((surface, (x, y)))
        for plane, color in zip((reflected, shining), parts, strict=True):
            under = plane[y : y + 20, max(x, 0) : x + 20]
            under += (color - under) * alpha / 255
    screen.blits(drawn)
    light.draw(screen, sprites=drawn)
    assert np.abs(rgba(screen)[..., :3] - reflected * light_of([LAMP]) - shining).max() <= 3 + len(crowd)


def test_a_group_may_be_given_and_whatever_else_was_drawn_hides_a_glow(tmp_path):
    stage, light, screen = town(tmp_path)
    lantern = pc.load(surface_of([[(*BLUE, 255)] * 4 + [(*GREEN, 255)]]), stage=stage)
    lantern.palette.add(pc.Glow(BLUE, on=ORANGE))
    group = pygame.sprite.Group(sprite(lantern.surface, (0, 0)))
    group.draw(screen)
    screen.set_at((1, 0), RED)
    light.draw(screen, sprites=group)
    for x, color in (0, ORANGE), (1, at_night(RED)), (4, at_night(GREEN)):
        assert near(rgba(screen)[0, x], color)


def test_a_glow_that_was_drawn_over_a_sprite_shines(tmp_path):
    _, light, screen = town(tmp_path)
    light.draw(screen, sprites=[(block(RED), (32, 32))])
    assert near(rgba(screen)[34, 34], YELLOW)


def test_a_fade_on_the_stage_covers_a_sprites_glow(tmp_path):
    stage, light, screen = town(tmp_path)
    ember = pc.load(block(ORANGE), stage=stage)
    ember.palette.add(pc.Glow(ORANGE))
    stage.add(pc.Fade("black", 2))
    stage.update(1)
    screen.blit(ember.surface)
    light.draw(screen, sprites=[(ember.surface, (0, 0))])
    assert near(rgba(screen)[0, 0], np.divide(ORANGE, 2))


def test_a_list_of_bare_surfaces_is_refused(tmp_path):
    _, light, screen = town(tmp_path)
    with pytest.raises(ValueError, match=r"or \(surface, position\)"):
        light.draw(screen, sprites=[block(RED)])
