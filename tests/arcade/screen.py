"""Arcade without a display, and what it draws as arrays."""

import os
import sys

import numpy as np
import pygame
import pytest

from tests.pixels import rgba

if sys.platform == "linux":
    os.environ.setdefault("ARCADE_HEADLESS", "1")
os.environ.setdefault("ALSOFT_DRIVERS", "null")

SIZE, BACKDROP = (320, 200), (30, 60, 50)


def open_window(antialiasing=False):
    return arcade.Window(*SIZE, antialiasing=antialiasing, visible=False)


try:
    import arcade

    open_window().close()
    TROUBLE = None
except Exception as error:  # Each missing library or driver has an exception of its own.
    TROUBLE = f"There is no OpenGL: {error!r}"
    if isinstance(error, ModuleNotFoundError) and error.name == "arcade":
        TROUBLE = 'Arcade is not installed: pip install ".[arcade]"'


def arcade_or_skip():
    if TROUBLE:
        pytest.skip(TROUBLE, allow_module_level=True)
    return arcade


def opaque(pixels):
    pixels = np.array(pixels)
    pixels[..., 3] = 255
    return pixels


def drawn(*things, **options):
    arcade.get_window().clear(color=BACKDROP)
    for thing in things:
        thing.draw(**options)
    return opaque(arcade.get_image(0, 0, *SIZE))


def backdrop():
    surface = pygame.Surface(SIZE)
    surface.fill(BACKDROP)
    return surface


def blitted(sprites):
    """What pygame shows for upright sprites at scale 1."""
    surface = backdrop()
    for sprite in sprites:
        corner = sprite.center_x - sprite.width / 2, SIZE[1] - sprite.center_y - sprite.height / 2
        surface.blit(sprite.image.still(), corner)
    return opaque(rgba(surface))
