"""Lets glows and flashes shine through a `LightMap`, which is not told of all that the game has drawn over them.

A shining pixel counts as in sight if the target still has the colour that it was drawn in.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from ..colors import OPAQUE, RGB_BITS, Packed, pack, unpack
from ..images.sdl import rows_of
from .pixel_arrays import faded, premultiplied

Positions = NDArray[np.intp]
_BEYOND_ROUNDING = np.uint32(0xFCFCFC)
"""A pixel may differ by 3 levels when soft layers are drawn apart rather than together."""


class GlowPixels(NamedTuple):
    xs: Positions
    ys: Positions
    colors: Packed
    """Premultiplied BGRA, shape (3, n): as drawn, the part of that which needs no light, and what shines there."""

    @classmethod
    def among(cls, drawn: Packed, reflected: Packed, whole: Packed, corner: Sequence[int]) -> "GlowPixels":
        """Find them in a picture: as it was drawn, with what shines made black, and with its glows switched on."""
        ys, xs = ((whole ^ reflected) & RGB_BITS).nonzero()
        reflected = reflected[ys, xs] | OPAQUE
        drawn = drawn[ys, xs]
        colors = np.stack([drawn, _minus(drawn, reflected), _minus(whole[ys, xs], reflected)])
        return cls(xs + corner[0], ys + corner[1], colors)

    def where(self, flags: NDArray[np.bool_]) -> "GlowPixels":
        return GlowPixels(self.xs[flags], self.ys[flags], self.colors.compress(flags, axis=1))

    def inside(self, rect: pygame.Rect) -> NDArray[np.bool_]:
        xs, ys = self.xs, self.ys
        return (xs >= rect.left) & (xs < rect.right) & (ys >= rect.top) & (ys < rect.bottom)


class DrawnSprite:
    def __init__(self, reflected: pygame.Surface, rect: pygame.Rect, glows: GlowPixels | None) -> None:
        """`reflected` is its picture with whatever shines made black."""
        self.rect = rect
        self.glows = glows
        self._reflected = reflected

    @cached_property
    def pixels(self) -> Packed:
        return premultiplied_pixels(self._reflected)


def premultiplied_pixels(surface: pygame.Surface) -> Packed:
    flat = pygame.Surface(surface.size, pygame.SRCALPHA, 32)
    flat.blit(surface, (0, 0))
    pixels = rows_of(flat)
    return premultiplied(pixels.ravel()).reshape(pixels.shape)


def take_out(
    target: pygame.Surface, of_map: GlowPixels | None, sprites: list[DrawnSprite]
) -> list[GlowPixels]:
    """Make whatever shines on a target black, from the front to the back. Return it, for `put_back`."""
    pixels, rects = rows_of(target), [sprite.rect for sprite in sprites]
    taken = []
    for count, glows in reversed(list(enumerate([of_map, *(sprite.glows for sprite in sprites)]))):
        if glows is None:
            continue
        box = rects[count - 1] if count else target.get_rect()
        in_front = [sprites[at] for at in box.collidelistall(rects) if at >= count]
        seen = _in_sight(pixels, glows, in_front)
        pixels[seen.ys, seen.xs] = _minus(pixels[seen.ys, seen.xs], seen.colors[1])
        taken.append(seen)
    return taken


def put_back(target: pygame.Surface, taken: list[GlowPixels]) -> None:
    pixels = rows_of(target)
    for xs, ys, colors in taken:
        pixels[ys, xs] = _plus(pixels[ys, xs], colors[2])


def _in_sight(target: Packed, glows: GlowPixels, in_front: list[DrawnSprite]) -> GlowPixels:
    """Return the pixels that show on a target, each as dim as the sprites in front of it make it."""
    found = target[glows.ys, glows.xs]
    seen = _may_show(found, glows.colors[0])
    if not in_front:
        return glows.where(seen)
    colors = glows.colors.copy()
    for sprite in in_front:
        under = glows.inside(sprite.rect).nonzero()[0]
        if len(under):
            over = sprite.pixels[glows.ys[under] - sprite.rect.y, glows.xs[under] - sprite.rect.x]
            for plane in colors:
                plane[under] = faded(plane[under], ~over >> np.uint32(24))
            colors[0, under] = _plus(colors[0, under], over)
    # Where that is not what the target has, the glow may have been drawn later, as a roof is.
    is_behind = _may_show(found, colors[0])
    return GlowPixels(glows.xs, glows.ys, np.where(is_behind, colors, glows.colors)).where(is_behind | seen)


def _may_show(found: Packed, drawn: Packed) -> NDArray[np.bool_]:
    """Tell where a colour is what drawing another gives, on some background."""
    from_behind = (~drawn >> np.uint32(24)) * np.uint32(0x010101)
    gaps = _minus(drawn, found) | _minus(_minus(found, drawn), from_behind)
    return np.asarray(gaps & _BEYOND_ROUNDING == 0)


def _plus(colors: Packed, others: Packed) -> Packed:
    """Add each channel, stopping at 255."""
    return ~_minus(~colors, others)


def _minus(colors: Packed, others: Packed) -> Packed:
    """Subtract each channel, stopping at 0."""
    levels = unpack(colors)
    return pack(levels - np.minimum(levels, unpack(others)))
