"""Made-up water, and ways to measure how it moves."""

import numpy as np

import pygame_cycle as pc
from tests.pixels import surface_of

BLUE = pc.Hue("#3060c0")
SAND = (220, 200, 130, 255)
FOAM = (170, 215, 250, 255)


def strokes(height, width, seed=0):
    """Shades round 5, in strokes three pixels long."""
    shades = np.random.default_rng(seed).choice(
        [4, 5, 6, 7], (height, width // 3 + 1), p=[0.12, 0.66, 0.16, 0.06]
    )
    return shades.repeat(3, axis=1)[:, :width]


def blue(shades):
    return (np.array([10, 25, 70, 255]) + shades[..., None] * np.array([11, 17, 22, 0])).astype(np.uint8)


def river(seed=0, height=150, width=120):
    """Return a winding river that deepens downwards, with a shadow across it and foam along it, and those parts."""
    y, x = np.mgrid[:height, :width]
    inland = 38 - np.abs(x - width / 2 - 10 * np.sin(y / 14))
    shadow = (y >= 60) & (y < 72)
    pixels = blue(strokes(height, width, seed) + 1 - y * 11 // (4 * height) - 3 * shadow)
    pixels[inland < 2] = FOAM
    pixels[inland < 0] = SAND
    return pixels, inland >= 0, (inland >= 0) & (inland < 2), shadow & (inland >= 2)


def load(pixels, *motion, **options):
    return pc.load(surface_of(pixels), motion=motion, stage=pc.Stage(), **options)


def best_shift(before, after, region, reach=7):
    """Return the (x, y) by which most of a region's pixels have moved, and what part of them has."""
    shares = {}
    for x in range(-reach, reach + 1):
        for y in range(-reach, reach + 1):
            both = region & np.roll(region, (y, x), (0, 1))
            shares[x, y] = (np.roll(before, (y, x), (0, 1)) == after).all(axis=2)[both].mean()
    best = max(shares, key=shares.get)
    return best, shares[best]


def colors_in(pixels):
    return set(map(tuple, pixels.reshape(-1, 4).tolist()))


def assert_keeps_promises(image, art, region, seconds=8):
    assert np.array_equal(image.rgba(0), art)
    for step in range(1, 16 * seconds, 3):
        frame = image.rgba(step / 16)
        assert np.array_equal(frame[~region], art[~region])
        assert np.abs(frame[region].mean(axis=0) - art[region].mean(axis=0)).max() <= 4
    assert colors_in(image.rgba(0.7)) <= colors_in(art)
