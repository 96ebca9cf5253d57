import warnings

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.motion.water import BLUE, SAND, assert_keeps_promises, blue, load, strokes

WHITE = (250, 250, 250, 255)


def sheet_of_falls(seed, across, down):
    """Return falls of 48 by 48 pixels, each with three white stripes in pale outlines."""
    random = np.random.default_rng(seed)
    y, x = np.mgrid[: 48 * down, : 48 * across]
    art = blue(strokes(*y.shape, seed).clip(None, 5) - 1)
    depth = y % 48 - 9 - random.integers(0, 3, x.shape[1])
    art[(depth >= 0) & (depth < 26) & (depth % 10 < 7)] = blue(np.array(7))
    art[(depth >= 0) & (depth < 26) & (depth % 10 >= 1) & (depth % 10 < 4 + x // 48 % 2)] = WHITE
    art[(x % 48 < 7) | (x % 48 > 40)] = SAND
    return art


@settings(max_examples=25)
@given(
    st.integers(0, 99), st.integers(1, 3), st.integers(1, 2), st.integers(0, 3), st.booleans(), st.sampled_from([None, 16])
)  # fmt: skip
def test_each_fall_of_a_sheet_travels_and_keeps_its_foam(seed, across, down, turns, with_foam, tile):
    art = sheet_of_falls(seed, across, down)
    is_white = (art == WHITE).all(axis=2)
    region = (art != SAND).any(axis=2) & (with_foam | ~is_white)
    flow = pc.Flow([BLUE, WHITE[:3]] if with_foam else BLUE, 270 + 90 * turns, tile=tile)
    image = load(np.rot90(art, turns).copy(), flow)
    assert_keeps_promises(image, np.rot90(art, turns), np.rot90(region, turns), seconds=2)
    y, x = np.mgrid[: len(art), : art.shape[1]]
    calm = region & ((y % 48 < 8) | (y % 48 > 44))
    for start in (0.25, 600.5):
        before, after = (np.rot90(image.rgba(start + later), -turns) for later in (0, 1 / 16))
        assert (after[calm, 1] < 120).all()
        for column in range(across):
            middle = region & (x // 48 == column) & (abs(x % 48 - 24) < 12) & (abs(y % 48 - 24) < 8)
            changed = middle & np.roll(middle, 1, axis=0) & (before != after).any(axis=2)
            assert changed.sum() > 20
            assert (after == np.roll(before, 1, axis=0)).all(axis=2)[changed].mean() > 0.8


@pytest.mark.parametrize("tile", [None, 16])
@pytest.mark.parametrize("hue", [pc.Hue("blue"), pc.Hue("#799aff", within=27)])
def test_a_real_sheet_of_falls_flows_in_each_and_its_rocks_stay(corpus, hue, tile):
    art = pc.load(corpus / "games/tuxemon/gfx/tilesets/Waterfall_by_George.png", stage=pc.Stage()).rgba()
    art = load(art).rgba()
    region = (load(art).remap(hue, "lime").rgba() != art).any(axis=2)
    image = load(art, pc.Flow(hue, tile=tile))
    assert_keeps_promises(image, art, region, seconds=3)
    frames = np.array([image.rgba(step / 16) for step in range(24)])
    changes = (frames != art).any(axis=(0, 3))
    assert not changes[art[..., 2] < 200].any()
    for top in (64, 112):
        for left in (12, 60, 108):
            fall = np.s_[top + 14 : top + 30, left : left + 24]
            assert changes[fall][region[fall]].mean() > 0.4
            assert (frames[:, top : top + 4, left : left + 24, 1] < 200).all()


def test_a_region_too_small_to_move_without_blinking_stays_steady():
    art = np.full((12, 12, 4), SAND, np.uint8)
    art[3:6, 3:8] = blue(np.array([[0, 8, 0, 0, 1], [8, 8, 0, 8, 0], [0, 0, 0, 1, 0]]))
    for motion in (pc.Flow(BLUE), pc.Ripple(BLUE), pc.Sparkle(BLUE)):
        with warnings.catch_warnings(action="ignore"):
            image = load(art, motion)
        assert_keeps_promises(image, art, (art != SAND).any(axis=2))


def test_a_shadow_across_a_sunlit_reach_is_no_waterfall():
    y, x = np.mgrid[:160, :60]
    shadow = (y >= 76) & (y < 84)
    art = blue(strokes(160, 60).clip(None, 6) - 2 + 4 * np.sin(y / 51) - 3 * shadow)
    art[(x < 8) | (x >= 52)] = SAND
    image = load(art, pc.Flow(BLUE))
    for seconds in (0.5, 1.25):
        depth = art[90:98].mean() - art[shadow].mean()
        assert abs(image.rgba(seconds)[shadow].mean() - art[shadow].mean()) < depth / 4
