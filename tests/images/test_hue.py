import colorsys
import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import pygame_cycle as pc
from pygame_cycle.cli import main
from tests.pixels import rgba, surface_of

REDS = [(70, 10, 10), (140, 25, 20), (210, 40, 40), (250, 150, 150)]
BLUES = [(20, 30, 90), (50, 80, 200)]
SKIN, GREY = (240, 190, 130), (128, 128, 128)
RED, BLUE = pc.Hue(REDS[2]), pc.Hue(BLUES[1])
colors = st.tuples(*[st.integers(0, 255)] * 3)


def picture(listed=(*REDS, *BLUES, SKIN, GREY), stage=None):
    return pc.load(surface_of([[(*color, 255) for color in listed]]), stage=stage or pc.Stage())


def row(image, seconds=None):
    return list(map(tuple, image.rgba(seconds)[0, :, :3].tolist()))


@given(st.lists(colors, min_size=1, max_size=30), st.integers(1, 90))
def test_it_picks_by_a_pickers_hue_and_leaves_greys(listed, within):
    image = picture([REDS[2], *listed])
    image.palette.add(pc.Grade(brightness=0, entries=pc.Hue(REDS[2], within)))
    for color, now in zip(listed, row(image)[1:], strict=True):
        hue, saturation, _ = colorsys.rgb_to_hsv(*color)
        distance = min(hue, 1 - hue) * 360
        if distance > within + 0.01 or np.ptp(color) < 8:
            assert now == color
        elif distance < within and saturation > 0.21:
            assert now == (0, 0, 0)


def test_limits_and_spellings():
    def changed(color_from):
        return [
            old != new
            for old, new in zip(row(picture()), row(picture().remap(color_from, "lime")), strict=True)
        ]

    assert changed("hue:d22828") == changed({"hue": "red"}) == [True] * 4 + [False] * 4
    assert changed("Hue: red : 40")[6]
    assert changed(pc.Hue("red", saturation=(0.5, 1), lightness=(0.2, 1)))[:4] == [False, True, True, False]
    assert changed([RED, BLUE, GREY]) == [True] * 6 + [False, True]


@given(colors, st.integers(0, 99))
def test_a_remap_keeps_shades_distinct_and_in_order(team, seed):
    noisy = np.unique(
        np.random.default_rng(seed).integers((150, 20, 20), (200, 45, 45), (150, 3)), axis=0
    ).tolist()
    noisy = [color for color in noisy if tuple(color) not in REDS]
    new = row(picture([*REDS, *noisy]).remap(RED, team))
    assert len(set(new)) == len(new)
    assert (np.diff(np.sum(new[:4], axis=1)) > 8).all()


def test_listed_shades_of_equal_brightness_stay_apart():
    twins = [(200, 60, 20), (201, 59, 21), (255, 0, 0)]
    assert len(set(row(picture(twins).remap([*twins, twins[0]], "navy")))) == 3


def test_soft_edges_keep_their_alpha_and_leave_no_fringe():
    parts = np.linspace(0, 1, 12)[:, None]
    edges = np.vstack([np.rint(parts * REDS[2] + (1 - parts) * ground) for ground in (0, 255)])
    art = np.column_stack([edges, np.linspace(5, 255, 24)]).astype(np.uint8)[None]
    new = rgba(pc.remap(surface_of(art), RED, (40, 40, 210)))
    assert np.abs(new.astype(int) - art[..., [2, 1, 0, 3]]).max() <= 1
    assert np.array_equal(rgba(pc.remap(surface_of(art), BLUE, "red")), art)


@pytest.mark.parametrize(
    ("name", "other", "before", "after", "missed"),
    [("adventurer", "red", "#88e070", "#e07070", 0), ("knight", "red", "#529443", "#944343", 0), ("maniac", "violet", "#71d556", "#b656d5", 0), ("goth", "rose", "#dcffdb", "#ffdbdb", 8)],
)  # fmt: skip
def test_it_matches_the_artists_own_recolours(corpus, name, other, before, after, missed):
    folder = corpus / "games/tuxemon/sprites"
    green = pc.load(folder / f"{name}_green_front.png", stage=pc.Stage())
    art, theirs, ours = (
        green.rgba(),
        rgba(folder / f"{name}_{other}_front.png"),
        green.remap(pc.Hue(before), after).rgba(),
    )
    their_pixels, our_pixels = ((each != art).any(axis=2) & (art[..., 3] > 0) for each in (theirs, ours))
    assert not (our_pixels & ~their_pixels).any()
    assert (their_pixels & ~our_pixels).sum() == missed
    assert np.abs(ours.astype(int) - theirs)[our_pixels].mean() < 5


def test_effects_take_it_as_its_shades_from_dark_to_light():
    image = picture()
    image.palette.add(pc.Cycle(RED, 1), pc.CrossFade(BLUE, (50, 200, 80), 1))
    assert row(image, 1.0)[:4] == [REDS[3], *REDS[:3]]
    assert row(image, 1.0)[5] == (50, 200, 80)
    assert sum(row(image, 1.0)[4]) < 200
    for effect in (pc.Flicker(RED), pc.Preset("water", RED), pc.Storm(rain=RED, sky=GREY)):
        image = picture()
        image.palette.add(effect)
        assert row(image, 0.33)[:4] != REDS
        assert row(image, 0.33)[4:7] == [*BLUES, SKIN]


def test_a_glow_on_a_stage_is_saved_and_reaches_later_pictures():
    stage, again = pc.Stage(), pc.Stage()
    glow = pc.Glow(pc.Hue("red", 20.5, lightness=(0.2, 1)))
    stage.add(pc.Tint("black"), pickle.loads(pickle.dumps(glow)), pc.Cycle(BLUE, 1))
    again.restore(json.loads(json.dumps(stage.state())))
    assert glow in again.effects
    assert row(picture([GREY], again)) == [(0, 0, 0)]
    assert row(picture(stage=again))[:5] == [(0, 0, 0), *REDS[1:], (0, 0, 0)]


def test_regions_change_on_their_own_even_when_one_takes_the_others_hue():
    hero = picture().remap(RED, BLUES[1], name="shirt").remap(BLUE, "gold", "hair")
    unit, surface = hero.variant(), hero.surface
    assert (row(hero)[2], row(hero)[5]) == (BLUES[1], (255, 215, 0))
    unit.set_team((0, 200, 0), name="hair")
    hero.set_team((200, 0, 200), name="shirt")
    assert (row(unit)[2], row(unit)[5]) == ((200, 0, 200), (0, 200, 0))
    assert (surface.get_at((2, 0))[:3], surface.get_at((5, 0))[:3]) == ((200, 0, 200), (255, 215, 0))
    with pytest.raises(ValueError, match=r"no region 'shrit'.*Did you mean 'shirt'"):
        hero.set_team("red", name="shrit")
    with pytest.raises(ValueError, match="several regions: shirt, hair"):
        hero.set_team("red")


def test_a_flash_on_a_frame_of_a_many_coloured_sheet_is_exact():
    sheet = pc.load(
        surface_of(np.random.default_rng(0).integers(1, 256, (20, 80, 4))), stage=(stage := pc.Stage())
    )
    unit = sheet.split(20, 20)[1].variant()
    surface = unit.surface
    unit.palette.add(pc.Flash("orange", 1))
    stage.add(pc.Tint("lightblue"))
    for team in (None, pc.Cycle(RED, 5), pc.Glow(BLUE)):
        sheet.palette.add(*[team] if team else [])
        for _ in range(2):
            stage.update(0.15)
            assert np.array_equal(rgba(surface), unit.rgba())


def test_sidecars_and_commands(tmp_path, capsys):
    Image.fromarray(picture([REDS[2], REDS[2], REDS[2], BLUES[1]]).rgba()).save(path := tmp_path / "a.png")
    main(["info", str(path)])
    assert 'red       75.0%  pc.Hue("#d22828")  "hue:#d22828"' in capsys.readouterr().out
    main(["remap", str(path), "--from", "hue:#d22828", "--to", "00c800", "-o", str(tmp_path / "b.png")])
    assert row(pc.load(tmp_path / "b.png")) == [(0, 200, 0)] * 3 + [BLUES[1]]
    (tmp_path / "a.cycle.toml").write_text(
        '[[remap]]\nname = "shirt"\ncolor_from = { hue = "#d22828" }\ncolor_to = "#00c800"'
    )
    image = pc.load(path, stage=pc.Stage())
    assert row(image)[0] == (0, 200, 0)
    image.set_team((0, 0, 200), "shirt")
    assert row(image)[0] == (0, 0, 200)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: pc.Hue("#808082"), "is a grey.*list the greys"),
        (lambda: pc.Hue("red", 200), "from 0 to 180"),
        (lambda: pc.Hue("red", saturation=0.5), "the least and the most"),
        (lambda: pc.Track(RED, REDS, 1), "one is needed"),
        (lambda: picture().remap(pc.Hue("lime"), "red"), r"main hues are pc\.Hue\('#d22828'\) \(red, 50%\)"),
        (lambda: picture().remap([(225, 60, 40)], "red"), r"^(?!.*tolerance).*pc\.Hue\('#d22828'\)"),
        (lambda: picture([GREY]).palette.add(pc.Glow(RED)), "only greys such as #808080"),
    ],
)
def test_bad_input(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_a_dim_colour_counts_only_near_the_hue():
    hat, slate, shadow = (112, 152, 224), (64, 64, 88), (64, 73, 88)
    new = row(picture([hat, slate, shadow]).remap(pc.Hue(hat), "red"))
    assert new[1] == slate
    assert new[2] != shadow


def test_the_blue_adventurers_legs_are_left_as_the_artist_left_them(corpus):
    blue, green = (corpus / f"games/tuxemon/sprites/adventurer{name}_front.png" for name in ("", "_green"))
    ours = pc.load(blue, stage=pc.Stage()).remap(pc.Hue("#7098e0"), "#88e070").rgba()
    art, visible = rgba(blue), ours[..., 3] > 0
    assert np.array_equal((ours != art).any(axis=2)[visible], (rgba(green) != art).any(axis=2)[visible])


def test_a_murky_sample_gives_no_neon():
    murky, team = (43, 34, 34), (40, 80, 220)
    shirt = [(80, 30, 25), (110, 45, 38), (140, 60, 50)]
    new = np.array(row(picture([murky, *shirt]).remap(pc.Hue(murky), team)))
    assert np.abs(new[2] - team).max() < 30
    assert (np.diff(new.sum(axis=1)) > 25).all()
    assert row(picture([murky, *shirt]).remap(pc.Hue(murky), (34, 34, 43)))[0] == (34, 34, 43)


def listed_hues(path, capsys):
    main(["info", str(path), "--json"])
    hues = json.loads(capsys.readouterr().out)["hues"]
    return {
        hue["name"]: pc.Hue(hue["color"], hue["within"], hue["saturation"], hue["lightness"]) for hue in hues
    }


def test_listed_hues_are_vivid_and_keep_a_shirt_from_skin(tmp_path, capsys):
    shirt = [(43, 34, 34)] * 9 + [(90, 38, 28), (117, 50, 37), (140, 66, 50)] * 3
    skin = [(175, 132, 104), (200, 155, 120)] * 3
    image = picture([*shirt, *skin, (250, 255, 230), (0, 12, 12)] * 2 + [GREY] * 20)
    Image.fromarray(image.rgba()).save(tmp_path / "a.png")
    hues = listed_hues(tmp_path / "a.png", capsys)
    assert hues.keys() == {"red", "orange", "cream"}
    assert hues["red"].color == "#753225"
    changed = (image.remap(hues["red"], "blue").rgba() != image.rgba()).any(axis=2)[0]
    assert changed[9:18].all()
    assert not changed[18:24].any()


@pytest.mark.parametrize("name", ["", "0/0001.png", "90/0002.png", "180/0001.png"])
def test_the_lumberjacks_shirt_is_listed_without_his_skin(corpus, name, capsys):
    hues = listed_hues(corpus / "games/lumberjack" / name, capsys)
    assert "cyan" not in hues
    new = row(picture([(117, 60, 45), (175, 132, 104)]).remap(hues["red"], "blue"))
    assert new[0][2] > 150
    assert new[1] == (175, 132, 104)


def picked_by(hue, image):
    return (image.remap(hue, "blue").rgba() != image.rgba()).any(axis=2)


def test_a_listed_hue_is_the_middle_shade_and_holds_its_whole_ramp(tmp_path, capsys):
    hair = [(150, 250, 110)] * 3 + [(170, 250, 180)] * 5 + [(220, 255, 220)] * 2
    image = picture([*hair, SKIN, GREY])
    Image.fromarray(image.rgba()).save(tmp_path / "a.png")
    hue = listed_hues(tmp_path / "a.png", capsys)["green"]
    assert hue.color == "#aafab4"
    assert picked_by(hue, image)[0].tolist() == [True] * 10 + [False] * 2


def test_lavas_listed_hue_has_its_yellows_and_not_the_glow_on_the_wall(capsys):
    path = Path(__file__).parents[2] / "docs/examples/art/lava.png"
    image = pc.load(path, stage=pc.Stage())
    picked = picked_by(listed_hues(path, capsys)["orange"], image)
    assert np.array_equal(picked, image.rgba()[..., 0] > 150)


@pytest.mark.parametrize(
    ("name", "other", "hue"),
    [("goth_green", "goth_rose", "green"), ("adventurer_red", "adventurer_green", "red")],
)
def test_a_listed_hue_picks_what_the_artist_recoloured(corpus, name, other, hue, capsys):
    drawn, redrawn = (corpus / f"games/tuxemon/sprites/{each}_front.png" for each in (name, other))
    picked = picked_by(listed_hues(drawn, capsys)[hue], pc.load(drawn, stage=pc.Stage()))
    assert np.array_equal(picked, (rgba(drawn) != rgba(redrawn)).any(axis=2) & (rgba(drawn)[..., 3] > 0))


def test_info_lists_foam_beside_its_water_but_not_a_beach(tmp_path, capsys):
    pixels = np.full((40, 40, 3), BLUES[1], np.uint8)
    pixels[2:20:4, 4:30] = 250, 255, 230
    pixels[24:] = 245, 230, 190
    Image.fromarray(pixels).save(tmp_path / "a.png")
    main(["info", str(tmp_path / "a.png")])
    assert 'highlights: [pc.Hue("#3250c8"), "#faffe6"]  ["hue:#3250c8", "#faffe6"]' in capsys.readouterr().out


def test_a_listed_pink_leaves_out_the_dark_red_of_a_chin(corpus, capsys):
    drawn, redrawn = (corpus / f"games/tuxemon/sprites/goth_{each}_front.png" for each in ("rose", "green"))
    picked = picked_by(listed_hues(drawn, capsys)["pink"], pc.load(drawn, stage=pc.Stage()))
    assert picked.sum() == 46
    assert not (picked & (rgba(drawn) == rgba(redrawn)).all(axis=2)).any()


def test_the_lumberjacks_listed_red_has_his_shoulder_and_not_his_forehead(corpus, capsys):
    hue = listed_hues(corpus / "games/lumberjack", capsys)["red"]
    shoulder, shirt, forehead = (109, 25, 18), (99, 47, 35), (110, 86, 80)
    assert picked_by(hue, picture([shoulder, shirt, forehead]))[0].tolist() == [True, True, False]


LIMITS = st.tuples(st.floats(0, 1), st.floats(0, 1)).map(sorted)


@given(st.floats(0, 180), LIMITS, LIMITS)
def test_any_hue_can_be_written_as_text(within, saturation, lightness):
    hue = pc.Hue("#3060c0", within, saturation, lightness)
    assert pc.Glow(hue.to_data()) == pc.Glow(hue)
