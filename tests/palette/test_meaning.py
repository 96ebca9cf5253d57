"""Effects mean what they say, wherever and whenever they are added."""

import colorsys
import copy
import json
import pickle

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.art import BLUE, GREEN, GREY, RED, alphas, indexed, ramp, row, staged, strip
from tests.pixels import assert_same

WHITE, BLACK, HALF, YELLOW = (255, 255, 255), (0, 0, 0), (128, 128, 128), (255, 255, 0)
EVERY_KIND = [
    pc.Cycle([RED, GREEN], 1.5, "pingpong", True),
    pc.Track(GREY, [RED, BLUE], 2),
    pc.Grade(0.5, 40, 1.1, [RED, BLUE]),
    pc.Tint((200, 220, 240, 128)),
    pc.Fade((10, 20, 30, 128), 9),
    pc.Fade("blue", 5, start=1, reverse=True),
    pc.Flash("red", 7),
    pc.CrossFade([GREEN], ["gold"], 6),
    pc.DayNight(40, 17, {6.5: "pink", 12: "white", 20: "navy"}),
    pc.Glow([BLUE], on="yellow"),
    pc.Flicker([RED], [RED, YELLOW], seed=4),
    pc.Storm(rain=[RED], sky=GREY, interval=(1, 2), flash=0.5),
    pc.Preset("beacon", [GREEN]),
]


def negative(colors, seconds):
    return 255 - colors


def test_a_day_counts_from_where_it_was_added():
    day, early, late = pc.DayNight(240, hour=12), pc.Stage(), pc.Stage()
    early.add(day)
    early.time = late.time = 120
    assert day.hour_at(early.time) == early.hour == 0
    late.add(day)
    assert (day.hour_at(late.time), late.hour, early.hour, day.start) == (12, 12, 0, None)


def test_setting_the_hour_leaves_the_clock_alone():
    stage, image = staged(strip(WHITE))
    assert stage.hour is None
    with pytest.raises(ValueError, match=r"Add a pc\.DayNight"):
        stage.hour = 3
    day = pc.DayNight(24, keyframes={0: BLACK, 12: WHITE})
    stage.add(day)
    stage.time, held = 5, image.surface
    stage.hour = 6
    assert (stage.time, stage.hour, day.hour_at(5), row(held), stage.effects) == (5, 6, 6, [HALF], (day,))
    stage.update(1)
    assert stage.hour == 7


@pytest.mark.parametrize("on_stage", [False, True])
def test_fades_that_start_together_take_turns_in_the_order_added(on_stage):
    stage, image = staged(strip(RED))
    place = stage if on_stage else image.palette
    place.add(pc.Fade(BLACK, 0))
    place.add(pc.Fade(BLACK, 2, reverse=True))
    assert [image.rgba(seconds)[0, 0, 0] for seconds in (0, 1, 2, 9)] == [0, 100, 200, 200]
    place.add(pc.Fade(BLACK, 0))
    assert image.rgba(9)[0, 0, 0] == 0


@pytest.mark.parametrize(("start", "expected"), [(None, RED), (100, BLACK)])
def test_going_back_to_before_a_fade_in(start, expected):
    stage, image = staged(strip(RED))
    stage.time, held = 100, image.surface
    stage.add(pc.Fade(BLACK, 1, start, reverse=True))
    stage.update(2.0)
    stage.time = 50
    assert row(held) == [expected]


lights = st.tuples(
    st.sampled_from(["out", "in", "flash", "seek", "again", "remove"]),
    st.sampled_from([BLACK, WHITE, (0, 0, 0, 128)]),
    st.integers(0, 3),
    st.sampled_from([None, None, None, 0, 4, 9]),
    st.integers(0, 3),
)


def by_the_book(added, seconds, level=200.0):
    """The red channel under fades and flashes, each given as (kind, colour, duration, its start, the start)."""
    for at, (kind, color, duration, own_start, start) in enumerate(added):
        fades = sorted((s, n, k) for n, (k, c, _, _, s) in enumerate(added) if c == color and k != "flash")
        done = min((seconds - start) / duration, 1) if duration else 1
        if kind == "out":
            ends = [s for s, n, k in fades if k == "in" and (s, n) > (start, at)]
            amount = 0 if seconds < start or (ends and seconds >= ends[0]) else done
        elif seconds >= start:
            amount = 1 - done
        else:
            before = [k for s, n, k in fades if (s, n) < (start, at)]
            amount = kind == "in" and own_start is not None and before[-1:] != ["out"]
        level += (color[0] - level) * amount * pygame.Color(color).a / 255
    return level


@given(st.lists(lights, max_size=14), st.booleans())
def test_finished_lights_are_passed_over_without_changing_the_picture(steps, on_stage):
    stage, image = staged(strip(RED))
    held, place, added = image.surface, stage if on_stage else image.palette, []
    for kind, color, duration, start, wait in steps:
        if kind == "seek":
            stage.time = duration * 3
        elif kind in ("again", "remove"):
            if added:
                effect, facts = added.pop(duration % len(added))
                place.add(effect) if kind == "again" else place.remove(effect)
                again = (*facts[:4], stage.time if facts[3] is None else facts[3])
                added += [(effect, again)] * (kind == "again")
        else:
            effect = (
                pc.Flash(color, duration, start)
                if kind == "flash"
                else pc.Fade(color, duration, start, kind == "in")
            )
            place.add(effect)
            added.append((effect, (kind, color, duration, start, stage.time if start is None else start)))
        stage.update(float(wait))
        assert abs(row(held)[0][0] - by_the_book([facts for _, facts in added], stage.time)) <= 0.51


def test_a_flash_is_its_own_colour_at_night_and_a_stages_fade_covers_it():
    stage, image = staged(strip(RED), pc.Flash(WHITE, 2), pc.Tint(GREY))
    stage.add(pc.Tint((60, 70, 140)))
    assert row(image) == [WHITE]
    stage.add(pc.Fade(BLUE, 0))
    assert row(image) == [BLUE]


def test_daylight_lifts_the_night_and_leaves_a_units_own_tint():
    stage, image = staged(strip(WHITE), pc.Tint(GREEN))
    stage.add(pc.Tint(HALF))
    unit = image.variant()
    unit.palette.daylight = 1
    assert (row(unit), row(image)) == ([GREEN], [(0, 100, 0)])


def test_only_the_scenes_light_brings_dusk():
    stage, house = staged(strip(WHITE, GREY), pc.Glow(WHITE, on=YELLOW), pc.Tint(GREY))
    assert row(house)[0] == GREY
    stage.add(pc.Tint(HALF))
    assert row(house)[0] == YELLOW
    _, city = staged(strip(WHITE), pc.Glow(WHITE, on=YELLOW), pc.DayNight(24, hour=0))
    assert row(city) == [YELLOW]


def test_a_long_line_of_variants():
    stage, first = staged(strip(RED, GREY))
    unit = first.remap([RED], [BLUE])
    for _ in range(3000):
        unit = unit.variant()
        unit.palette.add(pc.Flash(WHITE, 0.1))
        held = unit.surface
        stage.update(0.06)
    stage.update(1)
    first.palette.add(pc.Track(GREY, [GREEN], 1))
    assert row(held) == [BLUE, GREEN]
    unit.set_team([WHITE])
    assert row(held) == [WHITE, GREEN]
    assert unit.rgba(0.001)[0, 1, 0] > 250


def test_cross_fades_that_later_ones_hide_come_back_with_the_clock():
    stage, image = staged(strip(RED))
    held, colors = image.surface, ramp(30)
    for color in colors:
        image.palette.add(pc.CrossFade([RED], [color], 1))
        stage.update(2.0)
    assert len(image.colors.plan.reaches) == 2
    assert tuple(image.palette.at(9)[0, :3]) == colors[4]
    for number in (29, 7, 20, 0):
        stage.time = 2 * number + 1.5
        assert row(held) == [colors[number]]


def test_effects_are_frozen_values():
    for effect in EVERY_KIND:
        twins = [
            copy.copy(effect),
            copy.deepcopy(effect),
            pickle.loads(pickle.dumps(effect)),
            effect.replace(),
        ]
        assert {*twins} == {effect}
        with pytest.raises(AttributeError, match="cannot be changed"):
            effect.rate = 3
    assert len(set(EVERY_KIND)) == len(EVERY_KIND)
    assert pc.Cycle(range(4), 2).replace(rate=8) == pc.Cycle("0-3", 8) != pc.Cycle("0-3", 2)


def test_equal_effects_both_apply_and_either_removes_one():
    _, image = staged(strip(WHITE), pc.Tint(HALF), pc.Tint(HALF))
    assert row(image) == [(64, 64, 64)]
    image.palette.remove(pc.Tint(HALF))
    assert row(image) == [HALF]


@pytest.mark.parametrize(
    ("effect", "period"),
    [
        (pc.Cycle(ramp(4), 2), 2),
        (pc.Cycle(ramp(4), 2, "pingpong"), 4),
        (pc.Track(ramp(1)[0], ramp(3), 4), 0.75),
        (pc.DayNight(30), 30),
        (pc.Flicker(ramp(4), rate=10), 24),
        (pc.Tint("red"), None),
        (pc.Storm(flash=1), None),
    ],
)
def test_each_effect_knows_its_period(effect, period):
    assert effect.period == period
    image = staged(strip(*ramp(4)), effect)[1]
    assert_same(image.rgba(0.3), image.rgba(0.3 + (period or 0)))


def test_a_subclass_of_effect_is_sent_to_filter_and_one_of_tint_works():
    with pytest.raises(TypeError, match=r"pc\.Filter"):
        type("Mine", (pc.Effect,), {"__module__": "game"})
    with pytest.raises(TypeError, match=r"pc\.Filter"):
        pc.Effect()

    class Dim(pc.Tint):
        def __init__(self):
            super().__init__(HALF)
            self.name = "dim"

    assert row(staged(strip(WHITE), Dim())[1]) == [HALF]


@pytest.mark.parametrize("on_stage", [False, True])
@pytest.mark.parametrize("extra", [GREY, (*GREY, 9)])
def test_a_filter_comes_after_teams_and_cycles_and_before_light(on_stage, extra):
    stage, art = staged(strip(RED, GREEN, extra), pc.Cycle([RED, GREEN], 1), pc.Tint((255, 255, 128)))
    image = art.remap([RED], [BLUE])
    held = image.surface
    pulse = pc.Filter(lambda colors, seconds: 255 - colors if seconds % 1 < 0.5 else colors, [RED, GREEN])
    (stage if on_stage else image.palette).add(pulse)
    for seconds, expected in (
        (0, [(255, 255, 28), (255, 55, 128)]),
        (0.6, [(0, 0, 100), GREEN]),
        (1.1, [(255, 55, 128), (255, 255, 28)]),
    ):
        stage.time = seconds
        assert row(held) == [*expected, (90, 90, 45)]
        assert_same(image.rgba(seconds), image.rgba())
    assert alphas(held)[2] == pygame.Color(extra).a


def test_a_filter_may_change_its_argument_or_return_floats():
    def halve(colors, seconds):
        colors //= 2
        return colors * 3.0

    stage, image = staged(strip(RED, GREY), pc.Filter(halve))
    for _ in range(3):
        stage.update(1)
        assert row(image) == [(255, 0, 0), (135, 135, 135)]


@pytest.mark.parametrize("on_stage", [False, True])
@pytest.mark.parametrize("wrong", [lambda c: c[:, :2], lambda c: c[1:], lambda c: None, lambda c: c * np.nan])
def test_a_filter_that_returns_the_wrong_thing_changes_nothing(on_stage, wrong):
    stage, image = staged(strip(RED, GREEN), pc.Cycle([RED, GREEN], 1))
    held, place = image.surface, stage if on_stage else image.palette
    before = place.effects
    with pytest.raises(ValueError, match=r"The filter .* returned"):
        place.add(pc.Tint(BLACK), pc.Filter(lambda colors, _: wrong(colors)))
    assert (place.effects, row(held)) == (before, [RED, GREEN])
    place.add(pc.Filter(lambda colors, seconds: wrong(colors) if seconds else colors))
    with pytest.raises(ValueError, match=r"The filter .* returned"):
        stage.update(1)
    assert (stage.time, row(held)) == (0, [RED, GREEN])
    with pytest.raises(ValueError, match="The filter"):
        pc.Stage().add(pc.Filter(lambda colors, _: wrong(colors)))


@given(st.tuples(*[st.integers(0, 255)] * 3), st.integers(-400, 400))
def test_a_grade_turns_hues_as_a_paint_program_does_and_greys_keep_lightness(color, degrees):
    hue, saturation, value = colorsys.rgb_to_hsv(*color)
    turned = colorsys.hsv_to_rgb((hue + degrees / 360) % 1, saturation, value)
    grey = [np.dot(color, (0.299, 0.587, 0.114))] * 3
    for grade, expected in (
        (pc.Grade(), color),
        (pc.Grade(hue=degrees), turned),
        (pc.Grade(saturation=0, hue=degrees), grey),
        (pc.Grade(brightness=2), np.minimum(np.multiply(color, 2), 255)),
    ):
        assert np.abs(np.subtract(row(staged(strip(color), grade)[1])[0], expected)).max() <= 0.51


def test_a_grade_reaches_glows_and_can_be_written_in_a_sidecar(tmp_path):
    pygame.image.save(strip(RED, GREY), tmp_path / "a.png")
    (tmp_path / "a.cycle.toml").write_text('[[grade]]\nhue = 120\n[[glow]]\nentries = "#5a5a5a"\non = "blue"')
    stage, image = staged(tmp_path / "a.png")
    stage.add(pc.Tint(HALF))
    assert row(image) == [(0, 100, 0), (255, 0, 0)]


def test_shade_is_what_a_picture_of_that_colour_shows():
    stage, sky = staged(strip((90, 160, 250)))
    for effect in (pc.DayNight(24, 19), pc.Grade(saturation=0.5), pc.Filter(negative), pc.Fade(RED, 3)):
        stage.add(effect)
        stage.update(1)
        assert stage.shade((90, 160, 250)) == row(sky)[0]


def test_source_colours_have_no_effect_and_are_a_copy():
    stage, image = staged(indexed([RED, GREEN], key=1), pc.Cycle([0, 1], 1), pc.Tint(GREY))
    stage.update(1)
    image.palette.source_colors[:] = 0
    for palette in (image.palette, image.remap([RED], [BLUE]).palette):
        assert palette.source_colors[:2].tolist() == [[*RED, 255], [*GREEN, 0]]
        assert palette.source_colors.shape == palette.at(0).shape


def test_a_saved_state_gives_the_same_pictures_on_another_stage():
    (stage, image), (other, twin) = (staged(strip(RED, GREEN, BLUE, GREY)) for _ in range(2))
    for effect in EVERY_KIND:
        stage.add(effect)
        stage.update(0.3)
    stage.hour, stage.speed, held = 21, 2, twin.surface
    state = stage.state()
    assert json.loads(json.dumps(state, allow_nan=False)) == state
    other.add(pc.Tint(BLACK))
    other.restore(state)
    assert (other.state(), other.effects, other.hour) == (state, stage.effects, stage.hour)
    for _ in range(20):
        assert row(held) == row(image)
        stage.update(0.2)
        other.update(0.2)


def test_the_games_own_effects_stand_for_those_that_were_restored():
    stage, other, day = pc.Stage(), pc.Stage(), pc.DayNight(24)
    stage.time = 5
    stage.add(day)
    state = stage.state()
    stage.hour = 1
    stage.restore(state)
    assert stage.effects[0] is day and day.hour_at(5) == 12
    other.restore(state)
    other.add(day)
    assert other.effects == (day,)


VERSION_1 = {
    "version": 1,
    "time": 13.0,
    "speed": 2.0,
    "paused": True,
    "effects": [
        {
            "effect": "day_night",
            "arguments": {"length": 24, "keyframes": {"0.0": "#000000", "12.0": "#ffffff"}},
            "start": 7.0,
        },
        {
            "effect": "track",
            "arguments": {"entry": "#c80000", "colors": ["#0000c8"], "rate": 1},
            "start": 0.0,
        },
    ],
}


def test_version_1_of_the_saved_state_opens():
    stage, image = staged(strip(RED))
    stage.restore(VERSION_1)
    assert (stage.time, stage.speed, stage.paused, stage.hour, row(image)) == (13, 2, True, 18, [(0, 0, 100)])


junk = st.sampled_from([None, "x", -1e999, float("nan"), [], {}, [[]], {"a": 1}, True, 7, 10**400])


@given(st.integers(0, 10**6), junk)
def test_a_damaged_state_is_refused_in_one_line_and_changes_nothing(pick, value):
    source, stage = pc.Stage(), pc.Stage()
    source.add(*EVERY_KIND)
    state = source.state()
    places = [state, *state["effects"], *(each["arguments"] for each in state["effects"])]
    place = places[pick % len(places)]
    place[list(place)[pick // 100 % len(place)]] = value
    stage.restore(VERSION_1)
    before = stage.state()
    try:
        stage.restore(state)
    except ValueError as error:
        assert "\n" not in str(error)
        assert stage.state() == before
    else:
        assert stage.time == state["time"]


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (VERSION_1 | {"version": 2}, "version 2.*Upgrade"),
        ({}, "has no version"),
        ("{}", "where a dict"),
    ],
)
def test_a_state_that_is_not_ours(state, words):
    with pytest.raises(ValueError, match=words):
        pc.Stage().restore(state)


def test_a_filter_is_never_lost_from_a_save_in_silence():
    stage = pc.Stage()
    stage.add(pc.Filter(negative))
    with pytest.raises(ValueError, match=r"Filter.*Remove it"):
        stage.state()


@pytest.mark.parametrize("how", [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_copying_works_or_says_what_to_save(how):
    stage, image = staged(strip(RED))
    for thing in (stage, image.palette, pc.Trail((4, 4), [RED], 1, stage=stage)):
        with pytest.raises(TypeError, match=r"cannot be copied or pickled\. Save [^\n]*$"):
            how(thing)
    for thing in (pc.TEAMS, pc.Filter(negative), image.team_report([RED])):
        assert how(thing) == thing
    with pytest.raises(TypeError, match="top of a module"):
        pickle.dumps(pc.Filter(lambda colors, seconds: colors))


@pytest.mark.parametrize("bad", [float("nan"), float("inf"), -1e299])
def test_numbers_that_mean_nothing_are_refused(bad):
    stage, image = staged(strip(RED))
    trail = pc.Trail((4, 4), [RED], 1, stage=stage)
    calls = [
        lambda: trail.draw(strip(RED), (bad, 0)),
        lambda: trail.line((0, 0), (0, bad)),
        lambda: pc.Storm(flash=1).strike(bad),
        lambda: pc.DayNight(1).hour_at(bad),
        lambda: pc.DayNight(1e-300),
        lambda: pc.Fade(RED, 1, start=bad),
        lambda: image.rotate(bad),
        lambda: image.crop((0, 0, bad, 1)),
        lambda: image.scale_by(bad),
        lambda: image.palette.at(bad),
        lambda: stage.update(bad),
        lambda: setattr(stage, "time", bad),
        lambda: setattr(stage, "hour", bad),
    ]
    for call in calls:
        with pytest.raises(ValueError, match=r"^[^\n]*$"):
            call()
    assert stage.time == 0
