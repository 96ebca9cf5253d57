"""Shadows, dithers and coarse textures in busy water, where brightness alone cannot tell shading from waves."""

import numpy as np
import pytest
from PIL import Image, ImageFilter

import pygame_cycle as pc
from tests.motion.water import BLUE, SAND, assert_keeps_promises, best_shift, blue, colors_in, load, strokes

Y, X = np.mgrid[:150, :170]
SHADOW = (np.hypot(X - 60, Y - 60) < 28) | ((Y > 110) & (Y < 120))
EVERYWHERE = np.ones(Y.shape, bool)


def blobs(seed, size):
    """Five shades, from 2 to 6, in patches of about three times `size`."""
    waves = np.fft.fft2(np.random.default_rng(seed).normal(size=(190, 210)))
    steepness = np.hypot(np.fft.fftfreq(190)[:, None], np.fft.fftfreq(210))
    smooth = np.fft.ifft2(waves * np.exp(-20 * (steepness * size) ** 2)).real[:150, :170]
    return np.digitize(smooth / smooth.std(), [-1.2, -0.4, 0.6, 1.4]) + 2


def frames(art, direction="down"):
    image = load(art, pc.Flow(BLUE, direction))
    return image, [image.rgba(step / 16) for step in range(1, 32, 5)]


@pytest.mark.parametrize("size", [0.5, 1.3, 3])
@pytest.mark.parametrize("light", [0.5, 0.8])
@pytest.mark.parametrize("direction", ["down", "left"])
def test_a_shadow_in_colours_of_its_own_stays_to_the_pixel_and_the_water_runs_through_it(
    size, light, direction
):
    art = blue(2 * blobs(1, size) - 4)
    art[SHADOW, :3] = art[SHADOW, :3] * light
    image, shown = frames(art, direction)
    assert_keeps_promises(image, art, EVERYWHERE, seconds=2)
    for frame in shown:
        assert colors_in(frame[SHADOW]) <= colors_in(art[SHADOW])
        assert colors_in(frame[~SHADOW]) <= colors_in(art[~SHADOW])
    shift, share = best_shift(art, image.rgba(2 / 16), SHADOW, reach=3)
    assert shift == {"down": (0, 2), "left": (-2, 0)}[direction] and share > 0.7


@pytest.mark.parametrize("seed", range(3))
def test_a_shadow_further_down_the_same_ramp_stays(seed):
    art = blue(np.random.default_rng(seed).integers(3, 8, Y.shape) - 3 * SHADOW)
    below = np.roll(SHADOW, 12, axis=0) & ~SHADOW
    for frame in frames(art)[1]:
        for part in SHADOW, below:
            assert np.abs(frame[part].mean(axis=0) - art[part].mean(axis=0)).max() < 5


@pytest.mark.parametrize(
    "pattern",
    [[[0, 2], [3, 1]], [[0, 0], [2, 2]], [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]],
)
def test_a_dithered_gradient_stays_while_its_strokes_travel(pattern):
    side = len(pattern)
    ground = blue((2 + Y / 50 + np.array(pattern)[Y % side, X % side] / side**2).astype(int))
    lines = (np.random.default_rng(0).random((150, 34)) < 0.02).repeat(5, axis=1)
    art = np.where(lines[..., None], blue(np.array(8)), ground)
    image, shown = frames(art)
    for frame in shown:
        assert (frame == ground).all(axis=2).mean() > 0.95
    moved = (image.rgba(3 / 16) != ground).any(axis=2)
    assert moved[np.roll(lines, 3, axis=0)].mean() > 0.75


@pytest.mark.parametrize("seed", range(4))
def test_coarse_blobs_are_not_taken_for_falls_and_travel_whole(seed):
    art = blue(blobs(seed, 3))
    shift, share = best_shift(art, frames(art)[0].rgba(4 / 16), EVERYWHERE, reach=5)
    assert shift == (0, 4) and share > 0.75


def depth_kept(art, shadow):
    """Return the least part of its darkness that a shadow keeps through a loop."""

    def depth(frame):
        return frame[~shadow].mean() - frame[shadow].mean()

    image = load(art, pc.Flow(BLUE))
    return min(depth(image.rgba(step / 4)) for step in range(32)) / depth(art)


@pytest.mark.parametrize("height", [96, 128, 150])
@pytest.mark.parametrize("seed", range(3))
def test_a_shadow_that_is_one_shade_darker_than_bold_strokes_stays(height, seed):
    shades = np.choose(strokes(height, 170, seed) - 4, [3, 5, 7, 8])
    assert depth_kept(blue(shades - SHADOW[:height]), SHADOW[:height]) > 0.7


def test_a_soft_shadow_on_calm_water_keeps_most_of_its_depth():
    soft = Image.fromarray(SHADOW * np.uint8(255)).filter(ImageFilter.GaussianBlur(2))
    art = blue(strokes(150, 170))
    art[..., :3] = art[..., :3] * (1 - 0.45 * np.array(soft)[..., None] / 255)
    assert depth_kept(art, SHADOW) > 0.7


def test_a_flat_shadow_in_the_darkest_shade_of_busy_water_stays():
    assert depth_kept(blue(np.where(SHADOW, 2, blobs(0, 1))), SHADOW) > 0.9


@pytest.mark.parametrize("side", [24, 32, 64])
def test_a_shadow_on_a_small_seamless_tile_stays(side):
    art = blue(blobs(2, 0.7)[:side, :side] + 1)
    art[: side // 2, :, :3] = art[: side // 2, :, :3] * 0.6
    image = load(art, pc.Flow(BLUE, tile=side))
    for seconds in (0.3, 0.7, 1.2):
        assert colors_in(image.rgba(seconds)[side // 2 :]) <= colors_in(art[side // 2 :])


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("shape", [(24, 24), (60, 4), (9, 9)])
def test_three_motions_together_do_not_make_a_small_region_blink(seed, shape):
    art = np.full((64, 32, 4), SAND, np.uint8)
    region = np.zeros((64, 32), bool)
    region[2 : 2 + shape[0], 3 : 3 + shape[1]] = True
    art[region] = blue(2 * blobs(seed, 1)[:64, :32] - 4)[region]
    assert_keeps_promises(load(art, pc.Flow(BLUE), pc.Ripple(BLUE), pc.Sparkle(BLUE)), art, region)


def test_a_chequered_shadow_stays_and_the_water_runs_between_its_squares():
    squares = SHADOW & ((X + Y) % 2 == 0)
    art = blue(np.where(squares, 1, blobs(0, 1) + 1))
    for frame in frames(art)[1]:
        assert (frame[squares] == art[squares]).all(axis=1).mean() > 0.98
        assert (frame[SHADOW & ~squares] != art[SHADOW & ~squares]).any(axis=1).mean() > 0.2
    assert depth_kept(art, SHADOW) > 0.85
