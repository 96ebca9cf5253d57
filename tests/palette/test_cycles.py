import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.art import BLUE, GREEN, GREY, RED, alphas, cycled, indexed, ramp, row, staged, strip

cycles = st.tuples(
    st.lists(st.integers(0, 11), min_size=1, max_size=12, unique=True),
    st.floats(-40, 40).map(lambda rate: round(rate, 2)),
    st.sampled_from(["forward", "reverse", "pingpong", "sine"]),
    st.booleans(),
)
times = st.floats(-100, 4000).map(lambda seconds: round(seconds, 3))


@given(st.lists(cycles, max_size=4), times)
def test_overlapping_cycles_apply_in_order(specs, seconds):
    stage, image = staged(indexed(ramp(12)), *(pc.Cycle(*spec) for spec in specs))
    held = image.surface
    stage.time = seconds
    expected = ramp(12)
    for entries, rate, mode, blend in specs:
        expected = cycled(expected, entries, rate, seconds, mode, blend) if rate else expected
    assert np.abs(np.subtract(row(held), expected)).max() <= sum(spec[3] for spec in specs)
    assert row(held) == [tuple(color) for color in image.palette.at(seconds)[:12, :3].tolist()]


@given(
    st.lists(st.lists(cycles, max_size=3), min_size=2, max_size=5), st.lists(times, min_size=2, max_size=4)
)
def test_palettes_that_share_a_stage_do_not_disturb_each_other(pictures, moments):
    stage = pc.Stage()
    images = [pc.load(indexed(ramp(12 + at)), stage=stage) for at in range(len(pictures))]
    held = [image.surface for image in images]
    for image, specs in zip(images, pictures, strict=True):
        image.palette.add(*(pc.Cycle(*spec) for spec in specs))
    for seconds in moments:
        stage.time = seconds
        for image, surface in zip(images, held, strict=True):
            assert row(surface) == [tuple(color) for color in image.rgba(seconds)[0, :, :3].tolist()]


def test_canvas_cycle_vectors(corpus):
    vectors = json.loads((corpus / "cycle_vectors.json").read_text())
    modes = ["forward", "forward", "reverse", "pingpong", "half_sine", "sine"]
    checked = 0
    for case in vectors["cases"]:
        _, image = staged(indexed(vectors["base_colors"]))
        for stored in case["cycles"]:
            rate = stored["rate"] / (280 // case["speed"])
            entries = range(stored["low"], stored["high"] + 1)
            image.palette.add(pc.Cycle(entries, rate, modes[stored["reverse"]], case["blend"]))
        sine = any(stored["reverse"] > 3 for stored in case["cycles"])
        for sample in case["samples"]:
            gap = np.abs(image.palette.at(sample["t_ms"] / 1000)[:12, :3] - np.array(sample["colors"])).max()
            allowed = (11 if sine else 6) * len(case["cycles"]) * case["blend"]
            # The player cuts elapsed steps to hundredths, which can leave it just short of a step.
            brink = any(amount and min(amount % 1, -amount % 1) < 0.011 for amount in sample["amounts"])
            late = brink and not case["blend"] and "pingpong" in case["name"]
            assert gap <= allowed or late, (case["name"], sample["t_ms"])
            checked += not late
    assert checked > 500


def test_a_colour_names_every_alpha_of_it_and_each_keeps_its_own():
    stage, image = staged(strip(RED, (*RED, 128), GREEN, GREY), pc.Cycle([RED, GREEN], 1))
    stage.time = 1
    assert row(image) == [GREEN, GREEN, RED, GREY]
    assert alphas(image) == [255, 128, 255, 255]


def test_a_colour_that_the_picture_lacks_takes_its_turn():
    stage, image = staged(strip(RED, GREEN), pc.Cycle([RED, GREEN, BLUE], 1))
    stage.time = 1
    assert row(image) == [BLUE, RED]


def test_the_key_stays_on_its_index_inside_a_range():
    stage, image = staged(indexed([RED, GREEN, BLUE], key=1), pc.Cycle(range(3), 1))
    stage.time = 1
    assert alphas(image) == [255, 0, 255]
    assert row(image)[::2] == [BLUE, GREEN]


RUNES = ["#FFFFFF", "#79f9f7", "#3ed4a4", "#2db19a", "#359399", "#317a85", "#275d65", "#254953"]


def test_nine_painted_masks_leave_pixels_of_their_listed_colours_alone():
    masks = [(0xF0, 0, 0xFF - at) for at in range(9)]
    lists = [(RUNES[at:] + RUNES[:at])[: 8 - at % 3] for at in range(9)]
    tracks = [pc.Track(mask, colors, 1 / 0.3) for mask, colors in zip(masks, lists, strict=True)]
    stage, image = staged(strip(*masks, *RUNES), *tracks)
    for step in range(20):
        assert row(image) == row(strip(*(colors[step % len(colors)] for colors in lists), *RUNES))
        stage.update(0.3)


def test_a_second_image_names_entries_and_the_art_shows_until_they_are_driven():
    clear = (0, 0, 0, 0)
    stage, image = staged(strip(GREY, "white", RED, GREY), mask=strip(RED, GREEN, clear, BLUE))
    assert row(image) == [GREY, (255, 255, 255), RED, GREY]
    image.palette.add(pc.Cycle([RED, GREEN], 1))
    assert row(image) == [RED, GREEN, RED, GREY]
    stage.time = 1
    assert row(image) == [GREEN, RED, RED, GREY]


def test_a_mask_leaves_an_indexed_picture_its_indices_and_its_8_bits():
    art = indexed(ramp(256), [[0, 1, 1]])
    stage, image = staged(art, pc.Cycle([0, 1], 1), mask=strip((0, 0, 0, 0), RED, GREEN))
    image.palette.add(pc.Track(GREEN, [BLUE], 1))
    stage.time = 1
    assert image.surface.get_bitsize() == 8
    assert row(image) == [ramp(2)[1], ramp(2)[0], BLUE]


def test_alpha_codes_count_only_on_request():
    art = strip((*RED, 246), (*GREEN, 246), (*RED, 254), (*RED, 100))
    assert alphas(staged(art)[1]) == [246, 246, 254, 100]
    _, image = staged(art, pc.Track(246, [BLUE], 1), alpha_entries=range(246, 255))
    assert row(image) == [BLUE, BLUE, RED, RED]
    assert alphas(image) == [255, 255, 255, 100]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: pc.Cycle([0, 1], "8"), "rate.*must be a finite number"),
        (lambda: pc.Cycle([0, 1], float("nan")), "rate"),
        (lambda: pc.Cycle([0, 1], 1, "pingpog"), "Did you mean 'pingpong'"),
        (lambda: pc.Cycle([], 1), "empty"),
        (lambda: pc.Cycle([-1, 0], 1), "outside"),
        (lambda: pc.Cycle(["bleu"], 1), "Did you mean 'blue"),
        (lambda: pc.Track(0, ["red", 5], 1), "5 is not a colour"),
        (lambda: pc.Track(0, "red", 1), "list of colours"),
        (lambda: pc.Tint(0xFF0000), "not a colour"),
        (lambda: staged(indexed(ramp(4)), pc.Cycle([0, 256], 1)), "from 0 to 255"),
        (lambda: staged(strip(RED), pc.Cycle([0, 1], 1)), "not an indexed picture.*List colours"),
        (
            lambda: staged(strip(RED, GREY), pc.Track((201, 0, 0), [BLUE], 1)),
            "nearest colours in it are #c80000",
        ),
        (lambda: staged(strip(RED), mask=strip(RED, RED)), "2x1.*1x1.*same size"),
        (lambda: pc.Stage().add(pc.Cycle([0, 1], 1)), "List colours"),
        (lambda: pc.Stage().add([pc.Tint("red")]), "not an effect"),
        (lambda: pc.Stage().remove(pc.Tint("red")), "was not added"),
        (lambda: pc.Stage().update(16), "/ 1000"),
        (lambda: pc.Stage().update(float("inf")), "finite"),
    ],
)
def test_bad_arguments_name_the_fix(make, words):
    with pytest.raises(ValueError, match=words):
        make()


def test_a_refused_effect_adds_none_of_its_companions():
    _, image = staged(strip(RED))
    with pytest.raises(ValueError, match="None of the colours"):
        image.palette.add(pc.Tint("black"), pc.Cycle([GREEN, BLUE], 1))
    assert image.palette.effects == ()
    assert row(image) == [RED]


def test_a_stage_pauses_seeks_and_runs_backwards():
    stage, image = staged(strip(RED, GREEN, BLUE), pc.Cycle([RED, GREEN, BLUE], 1))
    held = image.surface
    for _ in range(60):
        stage.update(1 / 60)
    assert row(held) == [BLUE, RED, GREEN]
    stage.paused = True
    stage.update(1)
    assert row(held) == [BLUE, RED, GREEN]
    stage.paused, stage.speed = False, -2
    stage.update(1)
    assert row(held) == [GREEN, BLUE, RED]
    stage.time = 0
    assert row(held) == [RED, GREEN, BLUE]


def test_update_moves_the_default_stage_alone():
    image, (_, apart) = pc.load(strip(RED)), staged(strip(RED), pc.Track(RED, [GREEN, BLUE], 1))
    image.palette.add(pc.Track(RED, [GREEN, BLUE], 1))
    pc.default_stage.time = 0
    pc.update(1)
    assert (row(image), row(apart)) == ([BLUE], [GREEN])
