"""Small pictures for tests, and a plain-Python reference for cycles."""

import math

import numpy as np
import pygame
from PIL import Image

import pygame_cycle as pc

from .pixels import rgba, surface_of

RED, GREEN, BLUE, GREY = (200, 0, 0), (0, 200, 0), (0, 0, 200), (90, 90, 90)


def ramp(count):
    return [((i * 37 + 11) % 256, (i * 101 + 50) % 256, (i * 7 + 3) % 256) for i in range(count)]


def strip(*colors):
    """A 32-bit Surface with one pixel of each colour."""
    return surface_of([[tuple(pygame.Color(color)) for color in colors]])


def indexed(colors, indices=None, key=None):
    """An 8-bit Surface: by default one pixel of each entry."""
    indices = np.array([range(len(colors))] if indices is None else indices, np.uint8)
    surface = pygame.image.frombytes(indices.tobytes(), indices.shape[::-1], "P")
    surface.set_palette(colors)
    if key is not None:
        surface.set_colorkey(key)
    return surface


def save_indexed(path, colors, indices=None, **options):
    image = Image.fromarray(np.array([range(len(colors))] if indices is None else indices, np.uint8))
    image.putpalette([channel for color in colors for channel in color])
    image.save(path, **options)
    return path


def staged(source, *effects, **options):
    """A fresh stage, and an image on it."""
    stage = pc.Stage()
    image = pc.load(source, stage=stage, **options)
    image.palette.add(*effects)
    return stage, image


def row(shown):
    """The RGB of the first row of an image or a Surface."""
    return [tuple(pixel) for pixel in rgba(getattr(shown, "surface", shown))[0, :, :3].tolist()]


def alphas(shown):
    return rgba(getattr(shown, "surface", shown))[0, :, 3].tolist()


def cycled(colors, entries, rate, seconds, mode="forward", blend=False):
    count, steps = len(entries), rate * seconds
    if mode == "pingpong":
        steps %= 2 * count
        steps = steps if steps < count else 2 * count - steps
    elif mode == "sine":
        steps = (math.sin(2 * math.pi * steps / count) + 1) * count / 2
    whole, sign = math.floor(steps + 1e-9), -1 if mode == "reverse" else 1
    part = max(steps - whole, 0) if blend else 0
    result = list(colors)
    for at, entry in enumerate(entries):
        now, soon = (colors[entries[(at - sign * step) % count]] for step in (whole, whole + 1))
        result[entry] = tuple(a + (b - a) * part for a, b in zip(now, soon, strict=True))
    return result
