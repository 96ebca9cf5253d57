from itertools import groupby, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygame_cycle as pc
from pygame_cycle.effects.presets import PRESETS
from tests.art import BLUE, GREEN, GREY, RED, alphas, ramp, row, staged, strip

colors = st.tuples(*[st.integers(0, 255)] * 3)
WHITE, BLACK, HALF = (255, 255, 255), (0, 0, 0), (128, 128, 128)


def film(stage, image, seconds, fps=60):
    frames = []
    for _ in range(seconds * fps):
        frames.append(row(image))
        stage.update(1 / fps)
    return frames


@given(colors, colors, colors)
def test_tints_multiply_the_palettes_and_the_stages(color, own, scene):
    stage, image = staged(strip(color), pc.Tint(own))
    stage.add(pc.Tint(scene))
    assert np.abs(row(image)[0] - np.multiply(color, own) * scene / 255**2).max() <= 0.5 + 1e-9


@given(colors, st.sampled_from([7, 30, 60, 144]), st.booleans())
def test_a_fade_ends_exactly_at_any_frame_rate_even_at_night(target, fps, on_stage):
    stage, image = staged(strip(*ramp(20)))
    stage.time, held = 100, image.surface
    (stage if on_stage else image.palette).add(pc.Fade(target, 1), pc.Tint(GREY), pc.Glow([ramp(1)[0]]))
    for _ in range(fps):
        stage.update(1 / fps)
    assert row(held) == [target] * 20
    stage.time = 100
    assert row(held)[0] == ramp(1)[0]


def test_a_fade_in_takes_over_from_a_fade_out():
    stage, image = staged(strip(RED))
    stage.add(pc.Fade(BLACK, 2, start=1), pc.Fade(BLACK, 2, start=4, reverse=True))
    assert [frame[0][0] for frame in film(stage, image, 8, fps=1)] == [200, 200, 100, 0, 0, 100, 200, 200]


def test_a_reverse_fade_holds_its_colour_until_it_starts():
    stage, image = staged(strip(RED), pc.Fade(BLACK, 2, start=1, reverse=True))
    assert [frame[0][0] for frame in film(stage, image, 5, fps=1)] == [0, 0, 100, 200, 200]


def test_a_flash_can_be_added_again_and_a_second_stage_does_not_dim():
    flash, hud = pc.Flash(WHITE, 2), staged(strip(RED))[1]
    stage, image = staged(strip(BLACK))
    for _ in range(2):
        stage.add(flash)
        assert row(hud) == [RED]
        assert [frame[0] for frame in film(stage, image, 3, fps=1)] == [WHITE, HALF, BLACK]
    assert stage.effects == (flash,)


def test_a_cross_fade_changes_the_colours_that_a_cycle_turns():
    fade = pc.CrossFade([RED, GREEN], [BLUE, BLACK], 2)
    stage, image = staged(strip(RED, GREEN, GREY), pc.Cycle([RED, GREEN], 1), fade)
    assert film(stage, image, 4, fps=1) == [
        [RED, GREEN, GREY],
        [(0, 100, 0), (100, 0, 100), GREY],
        [BLUE, BLACK, GREY],
        [BLACK, BLUE, GREY],
    ]


def test_day_and_night_wrap_round_midnight_and_windows_come_on_at_dusk():
    glows = pc.Glow(RED), pc.Glow(GREY, on="yellow"), pc.Glow(BLUE, off=(0, 0, 0, 0))
    stage, image = staged(strip(WHITE, RED, GREY, BLUE), *glows)
    stage.add(pc.DayNight(24, hour=9, keyframes={9: WHITE, 21: BLACK}))
    assert (row(image)[:3], alphas(image)[3]) == ([WHITE, RED, GREY], 0)
    stage.time = 3
    assert row(image)[:3] == [(191, 191, 191), RED, (67, 67, 67)]
    stage.time = 12
    assert (row(image), alphas(image)[3]) == ([BLACK, RED, (255, 255, 0), BLUE], 255)
    stage.time = 18
    assert row(image)[0] == HALF
    stage.add(pc.Fade(BLACK, 0))
    assert row(image) == [BLACK] * 4


def test_daylight_lifts_the_night_but_not_a_fade():
    stage, image = staged(strip(RED))
    stage.add(pc.Tint(BLACK))
    image.palette.daylight = 0.5
    assert row(image) == [(100, 0, 0)]
    stage.add(pc.Fade(BLUE, 0))
    assert row(image) == [BLUE]


def test_entry_effects_on_a_stage_reach_pictures_loaded_later():
    stage = pc.Stage()
    stage.add(pc.Track(RED, [BLUE], 1))
    assert [row(pc.load(strip(color), stage=stage)) for color in (RED, GREEN)] == [[BLUE], [GREEN]]


@pytest.mark.parametrize(("entries", "palette"), [([RED], None), ([RED, GREEN], None), ([RED], [RED, BLUE])])
def test_flicker_is_seeded_and_stays_among_its_colours(entries, palette):
    films = [
        film(*staged(strip(RED, GREEN), pc.Flicker(entries, palette, seed=seed)), 2) for seed in (1, 1, 2)
    ]
    assert films[0] == films[1] != films[2]
    shown = np.array([frame[0] for frame in films[0]])
    assert len(np.unique(shown, axis=0)) >= 7  # six frames to a step
    assert 135 <= shown.sum(axis=1).min() <= shown.sum(axis=1).max() <= 202


def test_a_storm_by_palette_alone():
    bolt = (250, 250, 0)
    stage, image = staged(
        strip(RED, GREEN, bolt, BLUE), pc.Storm([RED, GREEN], bolt, BLUE, interval=(1, 2), seed=5)
    )
    frames = film(stage, image, 30)
    assert image.surface.get_bitsize() == 8
    assert all(frame[:2] in ([RED, frame[3]], [frame[3], GREEN]) for frame in frames)
    striking = [frame[2] != frame[3] for frame in frames]
    assert all(frame[3] == BLUE for frame, strike in zip(frames, striking, strict=True) if not strike)
    starts = [at for at in range(1, len(frames)) if striking[at] and not striking[at - 1]]
    gaps = [(later - earlier) / 60 for earlier, later in pairwise(starts)]
    assert len(set(gaps)) > 5
    assert 1 <= min(gaps) <= max(gaps) <= 2
    ramp_shown = [color for color, _ in groupby(frame[2] for frame in frames[starts[0] :][:23])]
    assert ramp_shown == row(strip(*pc.effects.weather.BOLT))
    assert frames[starts[0]][3][0] > 190


def test_a_storm_without_a_sky_is_an_overlay_and_lightning_can_be_off():
    stage, image = staged(strip(RED, GREEN, GREY, BLUE))
    stage.add(pc.Storm([RED, GREEN], GREY, flash=1, lightning=False))
    assert alphas(image) == [255, 0, 0, 255]
    assert {frame[3] for frame in film(stage, image, 10)} == {BLUE}
    stage.add(pc.Storm(flash=1))
    assert max(frame[3][0] for frame in film(stage, image, 10)) > 190


@pytest.mark.parametrize(
    "effect", [pc.Storm(ramp(2), ramp(3)[2], GREY), *(pc.Preset(name, ramp(3)) for name in PRESETS)], ids=repr
)
def test_everything_ready_made_moves_and_flashes_at_most_three_times_a_second(effect):
    light = np.array(film(*staged(strip(*ramp(3), GREY), effect), 10)) @ (0.299, 0.587, 0.114)
    assert np.ptp(light[:, :3], axis=0).min() > 0
    for entry in light.T:
        steps = np.diff(entry)
        rises = sum(up for up, _ in groupby(steps[np.abs(steps) > 10] > 0))
        assert rises <= 30


def test_a_traffic_light_shows_one_lamp_at_a_time_in_order():
    frames = film(*staged(strip(*ramp(3)), pc.Preset("traffic_light", ramp(3))), 9, fps=1)
    lit = [[at for at, color in enumerate(frame) if max(color) > 200] for frame in frames]
    assert [lamps for lamps, _ in groupby(lit)] == [[0], [2], [1], [0]]
    assert len(PRESETS) == 11


def test_alpha_says_how_much_of_a_light_there_is():
    for effect in (pc.Tint((0, 0, 0, 128)), pc.Fade((0, 0, 0, 128), 0)):
        assert row(staged(strip(RED), effect)[1]) == [(100, 0, 0)]


@pytest.mark.filterwarnings("error")
def test_an_added_effect_cannot_be_changed_and_numpy_numbers_are_welcome():
    cycle = pc.Cycle([RED, GREEN], np.float32(1))
    stage, image = staged(strip(RED, GREEN), cycle)
    with pytest.raises(AttributeError, match="add a new one"):
        cycle.rate = 2
    stage.update(np.float32(1))
    assert row(image) == [GREEN, RED]
