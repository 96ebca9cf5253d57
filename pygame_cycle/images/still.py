"""Surfaces that do not move."""

from collections.abc import Iterator

import numpy as np
import pygame

from ..colors import RGB_BITS, Bytes, Packed, closest, pack, swap_red_blue
from ..core.selection import MASK, missed, select
from ..effects.keys import EntryList, parse_keys
from ..teams.matching import NEAR
from ..teams.team import ColorTo, Selection, Team
from .art import Art
from .indexing import look_up
from .surfaces import memory_of, rgb_bytes


def surface_of(pixels: Packed, alpha: bool = True) -> pygame.Surface:
    """Return packed colours, shape (h, w), as a new Surface in the order that blits fastest."""
    surface = pygame.Surface(pixels.shape[::-1], pygame.SRCALPHA if alpha else 0, 32)
    pygame.surfarray.pixels2d(surface).T[:] = swap_red_blue(pixels)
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


def remap(
    surface: pygame.Surface, color_from: EntryList | pygame.Surface, color_to: ColorTo, tolerance: float = 0
) -> pygame.Surface:
    """Return a new, still Surface in a team's colours, with alpha as it was. No stage is involved.

    `color_from` lists colours, or indices of an 8-bit Surface, or is a mask Surface of the same size.
    `color_to` is a table of the same length, or one colour to derive the shades from. A frame that shows
    no team colour comes back unchanged, unless it holds near misses: that is an error.
    """
    if not isinstance(surface, pygame.Surface):
        raise ValueError(
            f"pc.remap takes a pygame.Surface, not {surface!r}. For a file, use pc.load(path).remap."
        )
    if not surface.width or not surface.height:
        return surface.copy()
    alpha = surface.get_alpha()
    if alpha not in (None, 255):
        surface = surface.copy()
        surface.set_alpha(255)
    art = Art.of_surface(surface)
    if isinstance(color_from, pygame.Surface):
        art, color_from = art.with_team_mask(Art.of_surface(color_from)), MASK
    color_from = list(color_from) if isinstance(color_from, Iterator) else color_from
    entries, indices = art.settle()
    selection = select(entries, entries.colors, color_from, tolerance)
    if selection is None:
        ramp, none = np.array(parse_keys(color_from), np.uint32), np.zeros(0, np.intp)
        if (closest(entries.colors[entries.visible], ramp)[1] <= tolerance + NEAR).any():
            raise missed(entries, color_from)
        selection = Selection(ramp, none, none)
    colors = Team(selection, color_to).recolor(entries.colors)
    if surface.get_bitsize() == 8 and art.team_weights is None:
        result = pygame.transform.flip(surface, False, False)  # a copy whose palette has all 256 entries
        result.set_palette(rgb_bytes(colors))
    else:
        clear = bool(surface.get_masks()[3]) or surface.get_colorkey() is not None
        result = pygame.Surface(surface.size, pygame.SRCALPHA if clear else 0, 32)
        look_up(swap_red_blue(colors), indices.reshape(-1), memory_of(result))
    if alpha not in (None, 255):
        result.set_alpha(alpha)
    return result
