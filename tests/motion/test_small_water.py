"""A tile that is part land has little water to judge from, and all of it must still flow."""

import numpy as np
import pytest

import pygame_cycle as pc
from tests.motion.water import BLUE, FOAM, SAND, assert_keeps_promises, blue, load


def blotches(size, grain, seed):
    """A seamless texture of five far-apart shades."""
    waves = np.fft.fftfreq(size) ** 2
    noise = np.fft.fft2(np.random.default_rng(seed).normal(size=(size, size)))
    noise = np.fft.ifft2(noise * np.exp(-2 * (np.pi * grain) ** 2 * (waves + waves[:, None]))).real
    return blue(np.array([1, 2, 4, 6, 8])[np.digitize(noise / noise.std(), [-1.2, -0.4, 0.6, 1.4])])


def from_the_bank(shape, size):
    y, x = np.mgrid[:size, :size]
    across = {"bend": np.hypot(x - size + 0.5, y + 0.5), "straight": x + 0.5, "beach": y * 0.6 - 1}[shape]
    return np.minimum(across - size / 8, size * 7 / 8 - across)


@pytest.mark.parametrize(("size", "grain"), [(16, 0.5), (16, 1), (24, 1), (32, 1.3)])
@pytest.mark.parametrize(("shape", "step"), [("bend", (1, 1)), ("straight", (1, 0)), ("beach", (1, 0))])
def test_all_the_water_in_a_tile_with_land_flows(shape, step, size, grain):
    water = from_the_bank(shape, size) > 0
    followed = water & np.roll(water, step, (0, 1))
    followed[0] = followed[:, 0] = False
    matches = []
    for seed in range(8):
        art = np.where(water[..., None], blotches(size, grain, seed), SAND).astype(np.uint8)
        image = load(art, pc.Flow(BLUE, 315 if step[1] else "down", size * np.hypot(*step), tile=size))
        assert_keeps_promises(image, art, water, seconds=3)
        frames = np.array([image.rgba((count + 0.5) / size) for count in range(size + 1)])
        matches.append((np.roll(frames[:-1], step, (1, 2)) == frames[1:]).all(axis=3)[:, followed].mean())
    # A beach hides whole rows of the water in turn. Some pixels must be held if those are much brighter than the rest.
    assert np.mean(matches) > (0.9 if shape == "beach" else 0.97)
    assert min(matches) > (0.7 if shape == "beach" else 0.85)


@pytest.mark.parametrize("shape", ["bend", "straight", "beach"])
@pytest.mark.parametrize("is_dashed", [False, True])
def test_foam_stays_by_the_bank_of_a_tile_however_thin_that_is(shape, is_dashed):
    distance = from_the_bank(shape, 16)
    foam = (distance > 0) & (distance <= 1)
    if is_dashed:
        foam &= np.indices((16, 16)).sum(axis=0) % 4 < 2
    art = blotches(16, 0.5, 1).clip(None, blue(np.array(6)))
    art[foam] = FOAM
    art[distance <= 0] = SAND
    image = load(art, pc.Flow(BLUE, 315, tile=16))
    for seconds in (0.2, 0.5, 0.9):
        assert np.array_equal((image.rgba(seconds) == FOAM).all(axis=2), foam)
        assert (image.rgba(seconds) != art).any(axis=2)[distance > 1].mean() > 0.4
