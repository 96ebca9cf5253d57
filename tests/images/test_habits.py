"""Our Surfaces under what pygame programmers do to any Surface."""

import gc
import pickle
import sys
import threading
import weakref

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.art import BLUE, GREEN, GREY, RED, alphas, indexed, ramp, row, staged, strip
from tests.pixels import assert_same, rgba

SWAP = pc.Cycle([RED, GREEN], 1)
CLEAR, BLACK, WHITE, MAGENTA = (0, 0, 0, 0), (0, 0, 0), (255, 255, 255), (255, 0, 255)
NIGHT = pc.Tint((128, 128, 128))
# One more colour, which makes the art 8-bit or 32-bit.
both_depths = pytest.mark.parametrize("extra", [GREY, (*GREY, 9)], ids=["8-bit", "32-bit"])


def over(surface, color=BLUE):
    target = pygame.Surface(surface.size, 0, 32)
    target.fill(color)
    target.blit(surface, (0, 0))
    return row(target)


@both_depths
def test_drawing_on_one_teams_surface_changes_nothing_else(extra):
    stage, ship = staged(strip(RED, WHITE, extra))
    green, blue = (ship.remap([RED], [color]) for color in (GREEN, BLUE))
    held = blue.surface
    pygame.draw.rect(green.surface, WHITE, (0, 0, 1, 1))
    stage.update(1)
    assert (row(green)[0], row(held)[0], row(ship)[0]) == (WHITE, BLUE, RED)
    assert green.rgba()[0, 0, :3].tolist() == list(GREEN)


@both_depths
@pytest.mark.parametrize("still_pixels", [0, 20])
def test_what_the_game_draws_stays_while_the_rest_moves(extra, still_pixels):
    stage, image = staged(strip(RED, RED, GREEN, WHITE, *[extra] * (1 + still_pixels)), SWAP)
    held = image.surface
    stage.update(2.0)
    stage.update(1)
    held.set_at((0, 0), WHITE)
    for expected in ([RED, GREEN], [GREEN, RED], [RED, GREEN]):
        stage.update(1)
        assert row(held)[:3] == [WHITE, *expected]
    stage.add(pc.Tint((255, 0, 255)))
    stage.clear()
    assert row(held)[:3] == row(held.convert_alpha())[:3] == [WHITE, RED, GREEN]


@both_depths
def test_a_surface_that_only_its_image_holds_is_suspended_and_comes_back_as_it_was_left(extra):
    stage, image = staged(strip(RED, GREEN, WHITE, extra), SWAP)
    image.surface.set_alpha(77)
    image.surface.set_at((3, 0), WHITE)
    peek = weakref.ref(image.surface)
    for _ in range(301):
        stage.update(1)
    assert peek() is None
    held = image.surface
    assert (row(held), held.get_alpha()) == ([GREEN, RED, WHITE, WHITE], 77)
    for _ in range(301):
        stage.update(1)
    assert held is image.surface
    assert row(held)[:2] == [RED, GREEN]


@both_depths
@pytest.mark.parametrize(
    "habit",
    [
        lambda s: s.convert_alpha(),
        lambda s: s.convert(),
        lambda s: s.convert(32),
        lambda s: s.convert(pygame.Surface((1, 1), 0, 32)),
        lambda s: s.subsurface(s.get_rect()),
        lambda s: s.subsurface((0, 0), (3, 1)).subsurface(0, 0, 2, 1).convert_alpha().convert(),
    ],
)
def test_converting_and_subsurfaces_stay_live_after_the_image_has_gone(extra, habit):
    pygame.display.set_mode((8, 8))
    stage, image = staged(strip(RED, GREEN, extra), SWAP)
    held = habit(image.surface)
    del image
    gc.collect()
    for _ in range(41):
        stage.update(1)
    assert row(held)[:2] == [GREEN, RED]
    stage.add(NIGHT)
    assert row(held)[:2] == [(0, 100, 0), (100, 0, 0)]


@both_depths
def test_a_converted_subsurface_is_the_right_part(extra):
    stage, image = staged(strip(extra, RED, GREEN), SWAP)
    held = image.surface.subsurface(2, 0, 1, 1).convert_alpha()
    stage.update(1)
    assert (row(held), held.get_bitsize()) == ([RED], 32)


@both_depths
def test_copies_and_transforms_are_stills(extra):
    pygame.display.set_mode((8, 8))
    stage, image = staged(strip(RED, GREEN, extra), SWAP)
    live = image.surface
    stills = [live.copy(), live.copy().convert_alpha(), image.still(), pygame.transform.scale_by(live, 1)]
    stage.update(1)
    assert [row(still)[:2] for still in stills] == [[RED, GREEN]] * 4
    with pytest.raises(TypeError, match="Save its picture's path"):
        pickle.dumps(live)


def test_convert_keeps_the_twins_of_the_clear_entry_whatever_colour_they_become():
    stage, image = staged(indexed([BLACK, BLACK, RED], key=1))
    held = image.surface.convert()
    assert not held.get_masks()[3]
    assert over(held) == [BLACK, BLUE, RED]
    key = tuple(held.get_colorkey())[:3]
    stage.add(pc.Fade(key, 0))
    assert over(held) == [key, BLUE, key]
    assert pygame.mask.from_surface(held).count() == 2


@pytest.mark.parametrize(
    "habit", [lambda s: s, lambda s: s.convert(), lambda s: s.convert().subsurface(0, 0, 3, 1)]
)
@pytest.mark.parametrize("set_at_night", [False, True])
def test_a_colour_key_that_the_game_sets_hides_the_same_pixels_in_any_light(habit, set_at_night):
    stage, image = staged(strip(MAGENTA, RED, WHITE))
    held = habit(image.surface)
    stage.add(*[NIGHT] * set_at_night)
    held.set_colorkey(MAGENTA, pygame.RLEACCEL)
    stage.add(NIGHT)
    assert over(held) == over(held.convert_alpha()) == [BLUE, (100, 0, 0), (128, 128, 128)]
    held.set_colorkey(None)
    assert over(held)[0] == (128, 0, 128)


@both_depths
def test_rle_does_not_freeze_a_surface(extra):
    stage, image = staged(strip(RED, GREEN, CLEAR, extra), SWAP)
    held = image.surface
    held.set_alpha(255, pygame.RLEACCEL)
    held.set_colorkey(held.get_colorkey(), pygame.RLEACCEL)
    for expected in ([RED, GREEN], [GREEN, RED], [RED, GREEN]):
        assert over(held)[:3] == [*expected, BLUE]
        stage.update(1)


@both_depths
def test_our_surfaces_are_read_in_their_source_colours(extra):
    stage, image = staged(strip(RED, GREEN, CLEAR, extra), SWAP)
    team = image.remap([GREY], [BLUE])
    stage.add(NIGHT)
    stage.update(1)
    day = pc.Stage()
    loaded = [
        pc.load(team.surface, stage=day),
        pc.load(team.surface.convert_alpha(), stage=day),
        pc.load_frames([team.surface, team], 0.1, stage=day),
        pc.remap(image.surface, [GREY], [BLUE]),
    ]
    for shown in loaded:
        assert (row(shown)[:2], row(shown)[3]) == ([RED, GREEN], BLUE)
        assert alphas(shown) == alphas(team)
    assert row(pc.load(team.surface.subsurface(1, 0, 1, 1), stage=day)) == [GREEN]
    assert pc.learn_table(image.surface, team.surface) == ([GREY], [BLUE])


@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 40)), max_size=30), st.booleans())
def test_any_mix_of_habits_shows_the_present(steps, soft):
    stage, image = staged(strip(RED, GREEN, CLEAR, *ramp(9), (*GREY, 9) if soft else GREY), SWAP)
    held = [(image.surface, 0)]
    for action, number in steps:
        surface, left = held[number % len(held)]
        if action == 0:
            held.append((surface.convert_alpha(), left))
        elif action == 1 and surface.width > 1:
            held.append((surface.subsurface(1, 0, surface.width - 1, 1), left + 1))
        elif action == 2:
            held = [*held[1:], (image.surface, 0)]
        elif action == 3:
            stage.add(pc.Flash(ramp(41)[number], 3))
        else:
            for _ in range(number):
                stage.update(0.7)
        for surface, left in held:
            assert_same(rgba(surface), image.rgba()[:, left:])


def test_surfaces_made_on_threads_while_the_game_updates_are_all_live():
    stage, held, errors = pc.Stage(), [], []
    stage.add(SWAP)
    shared = pc.load(strip(RED, GREEN, GREY), stage=stage)

    def load():
        try:
            for number in range(150):
                own = pc.load(strip(RED, GREEN, (*GREY, 9 if number % 2 else 255)), stage=stage)
                held.extend([own.surface, shared.remap([GREY], [BLUE]).surface, shared.flip().surface])
        except Exception as error:
            errors.append(error)

    threads, interval = [threading.Thread(target=load) for _ in range(2)], sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        for thread in threads:
            thread.start()
        while any(thread.is_alive() for thread in threads):
            stage.update(1)
    finally:
        sys.setswitchinterval(interval)
    assert (errors, len(held)) == ([], 900)
    for seconds, first in ((0, RED), (1, GREEN), (2, RED)):
        stage.time = seconds
        assert {row(surface)[0] for surface in held} == {first}


def test_scale_by_is_scale():
    image = staged(indexed(ramp(6), [[0, 1, 2], [3, 4, 5]]))[1]
    assert np.array_equal(image.scale_by(4).rgba(), image.rgba().repeat(4, axis=0).repeat(4, axis=1))
    assert (image.scale_by((2, 3)).size, image.scale_by(1.5).size, image.scale_by(0.1).size) == (
        (6, 6),
        (4, 3),
        (1, 1),
    )
    with pytest.raises(ValueError, match="more than 0"):
        image.scale_by(0)
