"""BGRA pixels in NumPy arrays, as chunks are painted."""

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, RGBA, Packed, multiply, unpack
from ..images.sdl import rows_of

SCREEN_MASKS = (0xFF0000, 0xFF00, 0xFF)
"""Red, green and blue as the usual 32-bit Surface has them."""
_ALL_CHANNELS = np.uint32(0x01010101)


def is_usual(surface: pygame.Surface) -> bool:
    return surface.get_bitsize() == 32 and surface.get_masks()[:3] == SCREEN_MASKS


def fill(surface: pygame.Surface, color: RGBA) -> None:
    """Fill a Surface's clip, to be drawn on. SDL's own fill bypasses the processor's cache, and is slower."""
    if surface.get_bitsize() == 32 and (clip := surface.get_clip()):
        pixel = surface.map_rgb(color) & 0xFFFFFFFF
        rows_of(surface)[clip.top : clip.bottom, clip.left : clip.right].fill(pixel)
    else:
        surface.fill(color)


def surface_on(pixels: Packed) -> pygame.Surface:
    """Return a Surface that shares a BGRA array of shape (h, w)."""
    return pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "BGRA")


def copy_with_alpha(surface: pygame.Surface) -> pygame.Surface:
    """Return any Surface as a 32-bit one that has alpha in place of a colour key."""
    copy = pygame.Surface(surface.size, pygame.SRCALPHA, 32)
    if (opacity := surface.get_alpha()) not in (None, 255):
        surface = surface.copy()
        surface.set_alpha(255)
        copy.set_alpha(opacity)
    copy.blit(surface, (0, 0))
    return copy


def silhouette(surface: pygame.Surface) -> pygame.Surface:
    black = pygame.Surface(surface.size, pygame.SRCALPHA, 32)
    black.blit(surface, (0, 0))
    black.fill((0, 0, 0), None, pygame.BLEND_RGB_MULT)
    return black


def faded(colors: Packed, opacity: Packed) -> Packed:
    """Scale premultiplied colours by opacities from 0 to 255."""
    return multiply(colors, opacity * _ALL_CHANNELS)


def premultiplied(colors: Packed) -> Packed:
    return faded(colors | OPAQUE, colors >> np.uint32(24))


def straighten(pixels: Packed) -> None:
    """Turn a flat array of premultiplied colours into ordinary ones."""
    soft = ((pixels > RGB_BITS) & (pixels < OPAQUE)).nonzero()[0]
    colors = pixels[soft]
    channels = unpack(colors)
    alpha = channels[:, 3:].astype(np.uint32)
    channels[:, :3] = np.minimum((channels[:, :3] * np.uint32(255) + alpha // 2) // alpha, 255)
    pixels[soft] = colors


def run_length_encoded(pixels: Packed) -> pygame.Surface:
    """Return a Surface that blits several times faster than usual. It is exact only if alpha is on or off."""
    surface = pygame.Surface(pixels.shape[::-1], pygame.SRCALPHA, 32)
    rows_of(surface)[:] = pixels
    surface.set_alpha(255, pygame.RLEACCEL)
    return surface
