"""`pc.remap`: a team's colours on a still Surface."""

from functools import lru_cache
from typing import Any

import numpy as np
import pygame

from ..colors import RGB_BITS, closest, swap_red_blue
from ..effects.keys import INDEX, EntryList, is_hue, parse_keys
from ..palette.selection import MASK, as_lists, missed, select
from ..teams.matching import NEAR
from ..teams.team import ColorTo, Selection, Team
from .art import BGRA, Art
from .indexing import BAND, look_up
from .live_surface import in_source_colors
from .sdl import memory_of, rgb_bytes

_NONE = np.zeros(0, np.intp)
_MAX_SHADES = 128


def remap(
    surface: pygame.Surface, color_from: EntryList | pygame.Surface, color_to: ColorTo, tolerance: float = 0
) -> pygame.Surface:
    """Return a new, still Surface in a team's colours, with alpha as it was. No stage is involved.

    `color_from` lists colours or an 8-bit Surface's indices, or is a `Hue` or a mask Surface of the same size.
    `color_to` is a table of the same length, or one colour to derive the shades from. A frame that shows
    no team colour comes back unchanged, unless it holds near misses: that is an error.
    """
    if not isinstance(surface, pygame.Surface):
        raise ValueError(
            f"pc.remap takes a pygame.Surface, not {surface!r}. For a file, use pc.load(path).remap."
        )
    if not surface.width or not surface.height:
        return surface.copy()
    surface = in_source_colors(surface)
    color_from, color_to = as_lists(color_from, color_to)
    usual = not tolerance and surface.get_bitsize() == 32 and surface.get_masks()[:3] == BGRA[:3]
    if usual and surface.get_colorkey() is None and (swap := _swap_for(color_from, color_to)):
        result = surface.copy()
        if swap.apply(result):
            return result
    return _by_entries(surface, color_from, color_to, tolerance)


def _by_entries(
    surface: pygame.Surface, color_from: EntryList | pygame.Surface, color_to: ColorTo, tolerance: float
) -> pygame.Surface:
    """Index the Surface, and recolour its entries. This serves every kind of Surface and table."""
    alpha = surface.get_alpha()
    if alpha not in (None, 255):
        surface = surface.copy()
        surface.set_alpha(255)
    art = Art.of_surface(surface)
    if isinstance(color_from, pygame.Surface):
        art, color_from = art.with_team_mask(Art.of_surface(color_from)), MASK
    entries, indices = art.settle()
    selection = select(entries, entries.colors, color_from, tolerance)
    if selection is None:
        if is_hue(min(keys := parse_keys(color_from))):
            return _with_alpha(surface.copy(), alpha)
        ramp = np.array(keys, np.uint32)
        if (closest(entries.colors[entries.visible], ramp)[1] <= tolerance + NEAR).any():
            raise missed(entries, color_from)
        selection = Selection(ramp, _NONE, _NONE)
    colors = Team(selection, color_to).recolor(entries.colors)
    if surface.get_bitsize() == 8 and art.team_weights is None:
        result = pygame.transform.flip(surface, False, False)  # a copy whose palette has all 256 entries
        result.set_palette(rgb_bytes(colors))
    else:
        clear = bool(surface.get_masks()[3]) or surface.get_colorkey() is not None
        result = pygame.Surface(surface.size, pygame.SRCALPHA if clear else 0, 32)
        look_up(swap_red_blue(colors), indices.reshape(-1), memory_of(result))
    return _with_alpha(result, alpha)


def _with_alpha(surface: pygame.Surface, alpha: int | None) -> pygame.Surface:
    if alpha not in (None, 255):
        surface.set_alpha(alpha)
    return surface


class _Swap:
    """A short table of colours with a bucket for each, so that it applies to pixels without indexing them."""

    def __init__(self, team: Team) -> None:
        old, new = swap_red_blue(team.selection.ramp), swap_red_blue(team.table)
        bits, count = 2 * len(old).bit_length(), len(set(old.tolist()))
        self._shift, self._factor = np.uint32(32 - bits), np.uint32(0x9E3779B1)
        while len(set((buckets := old * self._factor >> self._shift).tolist())) < count:
            self._factor = np.uint32(int(self._factor) * 0x2C9277B5 % (1 << 32))
        self._old, self._change = np.full((2, 1 << bits), ~np.uint32(0))
        self._old[buckets], self._change[buckets] = old, old ^ new

    def apply(self, surface: pygame.Surface) -> bool:
        """Recolour a 32-bit Surface. Return whether any visible pixel matched."""
        pixels, found, opaque = memory_of(surface), False, not surface.get_masks()[3]
        for at in range(0, len(pixels), BAND):
            band = pixels[at : at + BAND]
            rgb = band & RGB_BITS
            buckets = (rgb * self._factor >> self._shift).astype(np.intp)
            hits = (self._old.take(buckets, mode="wrap") == rgb).nonzero()[0]
            if len(hits):
                band[hits] = colors = band[hits] ^ self._change[buckets[hits]]
                found = found or opaque or colors[0] > RGB_BITS or colors.max() > RGB_BITS
        return found


def _swap_for(color_from: Any, color_to: Any) -> _Swap | None:
    """A unit's frames all come with the same tables, so they are worked out once."""
    if not isinstance(color_from, (tuple, list)) or len(color_from) > _MAX_SHADES:
        return None
    tables = tuple(color_from), tuple(color_to) if isinstance(color_to, list) else color_to
    try:
        hash(tables)
    except TypeError:  # lists, arrays or pygame.Colors
        return _swap.__wrapped__(color_from, color_to)
    return _swap(*tables)


@lru_cache(maxsize=64)
def _swap(color_from: Any, color_to: Any) -> _Swap | None:
    keys = parse_keys(color_from, "color_from")
    if max(keys) >= INDEX or is_hue(min(keys)):
        return None
    return _Swap(Team(Selection(np.array(keys, np.uint32), _NONE, _NONE), color_to))
