import warnings
from pathlib import Path

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import pygame_cycle as pc
from pygame_cycle.cli import main
from tests.motion.water import (
    BLUE,
    SAND,
    assert_keeps_promises,
    best_shift,
    blue,
    colors_in,
    load,
    river,
    strokes,
)
from tests.pixels import rgba, surface_of

KINDS = [pc.Flow, pc.Ripple, pc.Sparkle]
ART = Path(__file__).parents[2] / "docs" / "examples" / "art"


@settings(max_examples=40)
@given(
    st.integers(0, 999), st.integers(12, 70), st.integers(12, 70), st.sampled_from(KINDS), st.integers(0, 359)
)
def test_any_water_starts_as_the_art_stays_in_its_region_and_never_blinks(seed, height, width, kind, degrees):
    y, x = np.mgrid[:height, :width]
    art = blue(strokes(height, width, seed) - (y + x) * (seed % 4) // 70)
    region = np.sin(x / 9 + seed) + np.cos(y / 7) > -1 + seed % 2 * 0.6
    region[:10, :10] = True
    art[~region] = SAND
    with warnings.catch_warnings(action="ignore"):
        image = load(art, kind(BLUE, degrees) if kind is pc.Flow else kind(BLUE))
    assert_keeps_promises(image, art, region, seconds=4)


@pytest.mark.parametrize(
    ("direction", "speed", "shift"),
    [("down", 16, (0, 4)), ("UP", 8, (0, -2)), ("left", 20, (-5, 0)), ("right", -12, (-3, 0)), (90, 16, (0, -4)), (315, 16 * 2**0.5, (4, 4)), (150, 18.5, (-4, -2))],
)  # fmt: skip
def test_texture_travels_as_asked_and_is_as_whole_after_ten_minutes(direction, speed, shift):
    art, region, foam, _ = river()
    image = load(art, pc.Flow(BLUE, direction, speed))
    for start in (0, 600.0):
        found, share = best_shift(image.rgba(start), image.rgba(start + 0.251), region & ~foam)
        assert np.abs(np.subtract(found, shift)).max() <= (direction == 150)
        assert share > 0.65
    alike = [
        (each[:, 1:] == each[:, :-1]).all(axis=2)[region[:, 1:]].mean() for each in (art, image.rgba(600.9))
    ]
    assert alike[1] > alike[0] - 0.08


@pytest.mark.parametrize("seed", range(3))
def test_shading_shores_and_shadows_stay(seed):
    art, region, foam, shadow = river(seed)
    image = load(art, pc.Flow(BLUE))
    assert_keeps_promises(image, art, region)
    rows = np.arange(len(art))[:, None]
    for seconds in (0.4, 1, 1.8):
        frame = image.rgba(seconds)
        assert np.array_equal(frame[foam], art[foam])
        assert (frame != art).any(axis=2)[shadow].mean() > 0.2
        for zone in (shadow, *(region & ~foam & (rows // 15 == band) for band in range(10))):
            assert np.abs(frame[zone].mean(axis=0) - art[zone].mean(axis=0)).max() < 7


def test_faint_steps_of_depth_stay_and_two_even_colours_do_not_pass_for_shading():
    rng = np.random.default_rng(1)
    glints = (rng.random((160, 30)) < 0.04).repeat(4, axis=1)
    art = blue((14 - np.arange(160)[:, None] // 20) / 2 + 0.5 * glints)
    assert (load(art, pc.Flow(BLUE)).rgba(1) == art).all(axis=2).mean() > 0.9
    art = blue(4 + 2 * (rng.random((160, 40)) < 0.5).repeat(3, axis=1))
    assert best_shift(art, load(art, pc.Flow(BLUE)).rgba(0.125), np.ones((160, 120), bool), 2)[1] > 0.93


def test_a_seamless_picture_goes_round_and_is_8_bit():
    art = blue(strokes(12, 15))
    image = load(art, pc.Flow(BLUE))
    surface = image.surface
    image.palette.stage.update(5 / 16)
    assert surface.get_bitsize() == 8
    assert np.array_equal(rgba(surface), np.roll(art, 5, axis=0))


def test_art_that_repeats_flows_with_no_joins():
    art = np.tile(blue(strokes(20, 21)), (15, 2, 1))[:290]
    assert np.array_equal(load(art, pc.Flow(BLUE)).rgba(7 / 16)[7:], art[:-7])


def test_each_cell_of_a_sheet_goes_round_and_a_shore_follows_its_sea():
    sea, other = blue(strokes(16, 16, 1)), blue(strokes(16, 16, 2))
    shore = sea.copy()
    shore[9:] = SAND
    frame = load(np.hstack([sea, shore, other]), pc.Flow(BLUE, tile=16)).rgba(5 / 16)
    assert np.array_equal(frame[:, :16], np.roll(sea, 5, axis=0))
    assert np.array_equal(frame[:9, 16:32], frame[:9, :16])
    assert np.array_equal(frame[:, 32:], np.roll(other, 5, axis=0))


def test_a_mask_gives_each_part_its_direction(tmp_path):
    art = blue(strokes(60, 150))
    mask = np.zeros_like(art)
    mask[:, :60], mask[:, 90:] = (255, 0, 0, 255), (0, 0, 255, 255)
    Image.fromarray(art).save(tmp_path / "a.png")
    Image.fromarray(mask).save(tmp_path / "m.png")
    (tmp_path / "a.cycle.toml").write_text(
        '[[flow]]\nwhere = "m.png"\ndirection = { "#ff0000" = "up", blue = 0 }'
    )
    frame = pc.load(tmp_path / "a.png", stage=pc.Stage()).rgba(0.25)
    assert best_shift(art, frame, mask[..., 0] > 0)[0] == (0, -4)
    assert best_shift(art, frame, mask[..., 2] > 0)[0] == (4, 0)
    assert np.array_equal(frame[:, 60:90], art[:, 60:90])


def test_a_ripple_slides_rows_by_a_pixel_both_ways():
    art = blue(strokes(16, 30))
    image = load(art, pc.Ripple(BLUE))
    shifts = [
        [next(by for by in (0, 1, -1) if np.array_equal(np.roll(row, by, 0), now)) for row, now in zip(art, image.rgba(step / 8), strict=True)]
        for step in range(16)
    ]  # fmt: skip
    assert np.ptp(shifts, axis=0).tolist() == [1] * 16
    assert np.ptp(shifts) == 2
    assert np.array_equal(image.rgba(2), art)


def test_sparkles_are_few_and_out_of_step_and_ride_on_a_flow():
    art = blue(strokes(48, 48))
    image = load(art, pc.Sparkle(BLUE))
    changed = np.array([(image.rgba(step / 8) != art).any(axis=2) for step in range(32)])
    assert 0 < changed[4:28].mean(axis=(1, 2)).min() < changed.mean(axis=(1, 2)).max() < 0.05
    assert len({tuple(each) for each in changed[:, changed.any(axis=0)].T.tolist()}) > 20
    both = load(art, pc.Flow(BLUE), pc.Sparkle(BLUE)).rgba(0.5)
    assert 0.95 < (both == np.roll(art, 8, axis=0)).all(axis=2).mean() < 1


def test_only_a_blend_makes_new_colours():
    art = blue(strokes(16, 15))
    halves = (art.astype(int) + np.roll(art, 1, axis=0) + 1) // 2
    assert np.array_equal(load(art, pc.Flow(BLUE, blend=True)).rgba(1 / 32), halves)


@pytest.mark.parametrize("size", [(150, 120), (400, 160)])
def test_it_takes_teams_night_glows_and_scaling_on_a_surface_that_stays_current(size):
    art, region, *_ = river(0, *size)
    image = load(art, pc.Flow(BLUE))
    stage, lava = image.palette.stage, image.remap(BLUE, "orangered")
    held = [each.surface for each in (image, lava, image.scale_by(2))]
    held[0].set_at((60, 30), "white")
    for _ in range(3):
        stage.update(0.3)
        day = image.rgba()
        assert np.argwhere((rgba(held[0]) != day).any(axis=2)).tolist() == [[30, 60]]
        assert np.array_equal(rgba(held[1]), rgba(pc.remap(surface_of(day), BLUE, "orangered")))
        assert np.array_equal(rgba(held[2])[::2, ::2], day)
    stage.add(pc.Tint("navy"), pc.Glow(BLUE))
    assert np.array_equal(image.rgba()[region], day[region])
    assert image.rgba()[0, 0].tolist() == [0, 0, 65, 255]


def test_an_animation_keeps_its_frames():
    frames = [blue(strokes(16, 15, seed)) for seed in (1, 2)]
    image = load(np.hstack(frames), pc.Flow(BLUE), frames=2, durations=0.25)
    assert np.array_equal(image.rgba(3 / 16), np.roll(frames[0], 3, axis=0))
    assert np.array_equal(image.rgba(5 / 16), np.roll(frames[1], 5, axis=0))


@pytest.mark.parametrize(
    ("table", "seconds"), [("flow]]\ndirection = 45", 2.67), ("flow]]", 2), ("ripple]]", 2), ("sparkle]]", 4)]
)
def test_render_writes_one_loop(tmp_path, capsys, table, seconds):
    art = river()[0]
    Image.fromarray(art).save(path := tmp_path / "a.png")
    (tmp_path / "a.cycle.toml").write_text(f'[[{table}\nwhere = "hue:#3060c0"')
    main(["render", str(path), "-o", str(tmp_path / "a.gif")])
    image, elapsed = pc.load(path, stage=pc.Stage()), 0
    with Image.open(tmp_path / "a.gif") as gif:
        for number in range(gif.n_frames):
            gif.seek(number)
            assert np.array_equal(
                gif.convert("RGBA"), image.rgba((elapsed + gif.info["duration"] / 2) / 1000)
            )
            elapsed += gif.info["duration"]
    assert elapsed == round(1000 * seconds)
    main(["info", str(path)])
    assert "hue:#3060c0" in capsys.readouterr().out


@pytest.mark.parametrize("kind", KINDS)
def test_real_pictures(corpus, kind):
    waterfall = corpus / "games/tuxemon/gfx/tilesets/Waterfall_by_George.png"
    for path, hue in (
        (waterfall, pc.Hue("#7aaaff")),
        (ART / "falls.png", pc.Hue("#88bce0")),
        (ART / "lava.png", pc.Hue("#ff7010")),
    ):
        still = pc.load(path, stage=pc.Stage())
        region = (still.remap(hue, "lime").rgba() != still.rgba()).any(axis=2)
        image = pc.load(path, motion=kind(hue), stage=pc.Stage())
        assert_keeps_promises(image, still.rgba(), region)
        assert (image.rgba(1.1) != still.rgba()).any()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: pc.Flow(pc.Hue("red")), r"picks no pixel .* main hues are pc\.Hue\('#\w{6}'\) \(blue, 6\d%\)"),
        (lambda: pc.Ripple(["red"]), "main hues are"),
        (lambda: pc.Flow(BLUE, "dwon"), "Did you mean 'down'.*degrees"),
        (lambda: pc.Flow(BLUE, {"red": "up"}), "needs a mask"),
        (lambda: pc.Flow(BLUE, speed="8"), "without quotes"),
        (lambda: pc.Flow(BLUE, tile=7), "do not fill"),
        (lambda: pc.Flow(None), "where must be"),
        (lambda: pc.Flow(surface_of(np.full((4, 5, 4), 255))), "is 5x4, but .* is 120x150. Make the mask the same size"),
        (lambda: pc.Flow(pygame.Surface((120, 150))), "marks no pixel"),
        (lambda: pc.Cycle([0, 1], 1), "is not a motion"),
    ],
)  # fmt: skip
def test_bad_input(make, words):
    with pytest.raises(ValueError, match=words) as caught:
        load(river()[0], make())
    assert "\n" not in str(caught.value)


def test_a_motion_is_no_effect_and_flat_colour_cannot_move():
    with pytest.warns(UserWarning, match="moves nothing"):
        image = load(blue(np.full((9, 9), 5)), pc.Flow(BLUE))
    with pytest.raises(ValueError, match=r"motion=\["):
        image.palette.add(pc.Flow(BLUE))


def test_a_short_outline_and_foam_in_the_crests_colour_stay_by_the_shore():
    outline, crest = (30, 45, 90, 255), blue(np.array(7))
    shades = strokes(200, 200, 5)
    shades[1::2][shades[1::2] == 7] = 5  # Crests are one pixel thick.
    art = blue(shades)
    art[:, 40:42] = crest
    art[50:110, 42] = crest
    art[:, :40] = art[20:180, 120:140] = SAND
    art[60:66, 119] = outline
    is_outline = (art == outline).all(axis=2)
    image = load(art, pc.Flow(BLUE))
    for seconds in (0.25, 0.5, 1.1):
        frame = image.rgba(seconds)
        assert np.array_equal((frame == outline).all(axis=2), is_outline)
        assert (frame[50:110, 40:43] == crest).all()
        assert (frame[:, 60:100] != art[:, 60:100]).any()


@pytest.mark.parametrize(("word", "degrees"), [("east", 0), ("North", 90), ("south-west", 225)])
def test_compass_points(word, degrees):
    art = blue(strokes(16, 16))
    assert np.array_equal(
        load(art, pc.Flow(BLUE, word)).rgba(0.3), load(art, pc.Flow(BLUE, degrees)).rgba(0.3)
    )


def test_mask_errors_name_the_fix(tmp_path):
    art = blue(strokes(16, 16))
    with pytest.raises(FileNotFoundError, match=r"Flow's mask, .*gone\.png, is missing\. Correct its path"):
        load(art, pc.Flow(tmp_path / "gone.png"))
    Image.new("RGB", (16, 16), "red").save(tmp_path / "mask.png")
    with pytest.raises(ValueError, match=r"no pixel in #0000ff.*its colours: #ff0000"):
        load(art, pc.Flow(tmp_path / "mask.png", {"blue": "up"}))


def test_a_painted_fall_that_does_not_repeat_keeps_the_usual_loop():
    art = Path(__file__).parents[2] / "docs/examples/art"
    falls = pc.load(art / "falls.png", motion=pc.Flow(art / "falls_mask.png"), stage=pc.Stage())
    assert (falls.rgba(1) != falls.rgba(0)).any()
    assert np.array_equal(falls.rgba(2), falls.rgba(0))


@pytest.mark.parametrize(("turns", "direction"), [(0, "down"), (1, "right"), (2, "up")])
@pytest.mark.parametrize(("foot", "pool_width"), [(50, 100), (71, 100), (60, 30)])
def test_a_fall_and_its_pool_keep_their_own_textures(turns, direction, foot, pool_width):
    """Only the fall has shades of 6, and only the pool of 4."""
    random = np.random.default_rng(foot)
    shades = random.choice([4, 5], (140, 15), p=[0.3, 0.7]).repeat(7, axis=1)[:, :100]
    shades[:foot] = random.choice([5, 6], (20, 100), p=[0.7, 0.3]).repeat(7, axis=0)[:foot]
    y, x = np.mgrid[:140, :100]
    region = (y > 5) & (abs(x - 50) <= np.where(y < foot, 15, pool_width // 2))
    art = np.where(region[..., None], blue(shades), SAND).astype(np.uint8)
    image = load(np.rot90(art, turns).copy(), pc.Flow(BLUE, direction))
    assert_keeps_promises(image, np.rot90(art, turns), np.rot90(region, turns), seconds=2)
    frames = [np.rot90(image.rgba(step / 8), -turns) for step in range(16)]
    for frame in frames:
        assert not (frame[: foot - 6] == blue(np.array(4))).all(axis=2).any()
        # The last rows of the fall go with the pool, whose own shading may then use their colour.
        assert (frame[region & (y >= foot)] == blue(np.array(6))).all(axis=1).mean() < 0.03
        assert (frame[6 : foot - 6, 36:65] == blue(np.array(6))).all(axis=2).mean(axis=1).max() < 0.8
    for part in (y < foot, y >= foot):
        assert best_shift(frames[0], frames[2], region & part)[0] == (0, 4)


def test_no_slice_of_the_lava_pool_rides_down_its_fall():
    lava = pc.load(ART / "lava.png", motion=pc.Flow(pc.Hue("#ff7010", within=30)), stage=pc.Stage())
    for step in range(32):
        is_yellow = lava.rgba(step / 16)[60:92, 50:70, 1] > 200
        assert is_yellow.sum(axis=1).max() <= 12


def test_the_sky_the_mountain_and_the_splash_stay_although_they_are_as_blue_as_the_fall():
    falls = pc.load(ART / "falls.png", motion=pc.Flow(pc.Hue("#67a9c2")), stage=pc.Stage())
    art = falls.rgba(0)
    is_splash = (art[..., :3] > 225).all(axis=2)
    scenery = colors_in(art[:28]) - colors_in(art[34:])
    for step in range(1, 16):
        frame = falls.rgba(step / 8)
        assert np.array_equal(frame[:28], art[:28])
        assert np.array_equal(frame[is_splash], art[is_splash])
        assert not scenery & colors_in(frame[34:])
        assert (frame != art).any(axis=2)[36:76, 52:68].mean() > 0.05
        assert (frame != art).any(axis=2)[96:].mean() > 0.2


def test_foam_goes_round_between_lip_and_foot_in_a_river_but_all_the_way_in_a_sea():
    art = blue(strokes(60, 42).clip(None, 6) - 2)
    art[[14, 15, 21, 22, 29, 30, 36, 37]] = blue(np.array(8))
    assert np.array_equal(load(art, pc.Flow(BLUE)).rgba(2), np.roll(art, 32, axis=0))
    art[:, :5] = art[:, -5:] = SAND
    image = load(art, pc.Flow(BLUE))
    assert_keeps_promises(image, art, (art != SAND).any(axis=2))
    for step in range(48):
        frame = image.rgba(step / 16)
        assert np.array_equal(frame[14:38, 9:-9], np.roll(art[14:38, 9:-9], step, axis=0))
        assert not (np.delete(frame, np.s_[14:38], axis=0) == art[14, 20]).all(axis=2).any()


def test_a_bold_detail_crosses_no_fixed_join():
    """No row is a place where texture stops coming from the row above."""
    art = blue(strokes(200, 150, 7))
    image = load(art, pc.Flow(BLUE))
    frames = np.array([image.rgba(step / 16) for step in range(33)])
    came_from_above = (frames[1:, 1:] == frames[:-1, :-1]).all(axis=3)
    assert came_from_above.mean(axis=(0, 2)).min() > 0.9
