"""Each optimisation is held in place by a count of the work that it saves. Nothing here is timed."""

import gc
import sys

import numpy as np
import pygame
import pytest

import pygame_cycle as pc
from pygame_cycle.effects.ranges import RangeArrays
from pygame_cycle.images import painter, remap, sdl, true_color_canvas
from pygame_cycle.palette import variants
from pygame_cycle.palette.entries import Entries
from tests.art import BLUE, GREEN, GREY, RED, indexed, ramp, row, staged, strip
from tests.counting import counted
from tests.pixels import surface_of

SWAP = pc.Cycle([RED, GREEN], 1)


def python_calls(work):
    calls = []
    gc.collect()
    sys.setprofile(lambda frame, event, argument: calls.append(event))
    try:
        work()
    finally:
        sys.setprofile(None)
    return calls.count("call") + calls.count("c_call")


def test_batching_turns_all_palettes_together(monkeypatch):
    stage = pc.Stage()
    stage.add(SWAP)
    held = [pc.load(strip(RED, GREEN, color), stage=stage).surface for color in ramp(50)]
    stage.update(1)
    turns = counted(monkeypatch, RangeArrays, "turn")
    stage.update(1)
    assert (len(turns), {row(surface)[0] for surface in held}) == (1, {RED})


def test_patching_makes_only_the_colours_that_moved(monkeypatch):
    stage, image = staged(indexed(ramp(256)), pc.Cycle(range(4), 1))
    held = image.surface
    stage.update(1)
    lists = [counted(monkeypatch, painter, name) for name in ("rgb_bytes", "color_objects")]
    stage.update(1)
    assert (lists, row(held)[2]) == ([[], []], ramp(1)[0])


def test_plain_variants_share_one_colour_list(monkeypatch):
    stage, image = staged(strip(RED, GREEN), SWAP)
    held = [image.variant().surface for _ in range(50)]
    lists = [counted(monkeypatch, sdl, name) for name in ("rgb_bytes", "color_objects")]
    stage.update(1)
    assert (sum(map(len, lists)), row(held[-1])) == (2, [GREEN, RED])


def test_a_32_bit_surface_repaints_only_its_moving_pixels(monkeypatch):
    stage, image = staged(strip(RED, GREEN, *[(*GREY, 9)] * 50), SWAP)
    held = image.surface
    stage.update(1)
    whole = counted(monkeypatch, true_color_canvas, "look_up")
    stage.update(1)
    assert (whole, row(held)[:2]) == ([], [RED, GREEN])


def test_pictures_that_are_loaded_and_not_shown_cost_nothing():
    stage = pc.Stage()
    stage.add(SWAP)
    bare = python_calls(lambda: stage.update(1))
    images = [pc.load(strip(RED, GREEN), stage=stage) for _ in range(20)]
    assert all(image.surface for image in images)
    for _ in range(200):
        stage.update(1)
    assert python_calls(lambda: stage.update(1)) == bare


@pytest.mark.parametrize("on_stage", [False, True])
@pytest.mark.parametrize(
    "make",
    [
        lambda: [pc.Flash("white", 0.1)],
        lambda: [pc.Fade("black", 0.1)],
        lambda: [pc.Fade("black", 0), pc.Fade("black", 0.1, reverse=True)],
    ],
)
def test_finished_lights_cost_nothing_even_when_another_is_added(make, on_stage):
    costs = []
    for count in (3, 300):
        stage, image = staged(strip(RED))
        held, place = image.surface, stage if on_stage else image.palette
        for _ in range(count):
            place.add(*make())
            stage.update(0.2)
        stage.add(pc.Tint(ramp(301)[count]))
        costs.append(python_calls(lambda p=place, s=stage: (p.add(pc.Flash(BLUE, 1)), s.update(0.1))))
        assert row(held) != [RED]
    assert costs[1] <= costs[0] + 10


def test_an_animations_first_change_does_not_go_through_its_frames(monkeypatch):
    stage = pc.Stage()
    held = pc.load_frames([strip(color, GREY) for color in ramp(50)], 0.1, stage=stage).surface
    passes = counted(monkeypatch, Entries, "any_frame")
    stage.update(0.1)
    assert (passes, row(held)[0]) == ([], ramp(2)[1])


def test_an_army_under_one_filter_calls_it_once_a_frame():
    stage, image = staged(strip(RED))
    held, calls = [image.variant().surface for _ in range(30)], []
    stage.add(pc.Filter(lambda colors, seconds: calls.append(seconds) or colors // int(seconds + 1)))
    stage.update(1)
    assert (calls, row(held[-1])) == ([0, 1], [(100, 0, 0)])


def test_teams_share_what_is_cut_and_turned():
    image = staged(strip(RED, GREEN))[1]
    teams = [image.remap([RED], [color]).scale((9, 9)).rotate(30) for color in (BLUE, GREY)]
    assert np.shares_memory(teams[0].indices, teams[1].indices)


def test_remapping_the_usual_surface_does_not_index_it(monkeypatch):
    art = pygame.Surface((2, 2), pygame.SRCALPHA)
    art.fill(RED)
    slow = counted(monkeypatch, remap, "_by_entries")
    assert (row(pc.remap(art, [RED], [BLUE])), slow) == ([BLUE, BLUE], [])


def test_teams_from_one_ramp_choose_their_entries_once(monkeypatch):
    image = pc.load(surface_of(np.uint8([[(*color, 255) for color in pc.COLOR_FROM]])), stage=pc.Stage())
    choices = counted(monkeypatch, variants, "select")
    shown = [image.remap(pc.COLOR_FROM, table).rgba()[0, :, :3].tolist() for table in (pc.GREEN, pc.BLUE)]
    assert len(choices) == 1
    assert shown == [list(map(list, table)) for table in (pc.GREEN, pc.BLUE)]
