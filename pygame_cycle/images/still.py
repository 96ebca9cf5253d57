"""Surfaces that do not move."""

import numpy as np
import pygame

from ..colors import RGB_BITS, Bytes, Packed, pack, swap_red_blue
from .sdl import rows_of


def surface_of(pixels: Packed) -> pygame.Surface:
    """Return packed colours, shape (h, w), as a new Surface in the order that blits fastest."""
    surface = pygame.Surface(pixels.shape[::-1], pygame.SRCALPHA, 32)
    rows_of(surface)[:] = swap_red_blue(pixels)
    return surface


def still_surface(rgba: Bytes) -> pygame.Surface:
    """Return a Surface whose clear pixels hide their neighbours' colours, so that smoothing leaves no fringe."""
    pixels = pack(rgba)
    known = pixels > RGB_BITS
    if known.any() and not known.all():
        pixels = np.where(known, pixels, pixels[known][0] & RGB_BITS)
        for _ in range(4):
            for colors, flags in ((pixels, known), (pixels.T, known.T)):
                for to, source in ((np.s_[1:], np.s_[:-1]), (np.s_[:-1], np.s_[1:])):
                    new = flags[source] & ~flags[to]
                    colors[to][new] = colors[source][new] & RGB_BITS
                    flags[to] |= new
    return surface_of(pixels)
