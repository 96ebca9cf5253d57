"""What is picked: colours and hues wherever they are, or a painted region."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
import pygame

from ...colors import RGB_BITS, Indices, to_hex, unpack
from ...effects.hue import Hue, Picked
from ...effects.keys import is_hue
from ...palette.entries import NO_KEY, Flags
from ...teams.shades import brightness
from .artwork import Artwork

Pixel = tuple[int, int]
_MOST_LISTED = 256
"""More colours than this are saved as a mask."""
_PATCH_REACH = 1024
"""How far from the click a patch may spread, in pixels."""
_MOST_HOLES = 0.5
"""Holes that are more than this part of a patch are something else that it surrounds."""
_PALE = 0.35
_LEVELS_A_DEGREE = 3
"""One slider says how alike colours must be, in degrees of hue. A patch also limits their levels."""


@dataclass(frozen=True)
class Pick:
    keys: tuple[int, ...] = ()
    """Colours, indices and hues, in order."""
    paint: bytes = b""
    """In place of keys, a bit for each spot. It is compressed, since undo keeps many."""

    def __bool__(self) -> bool:
        return bool(self.keys or self.paint)

    @classmethod
    def of_region(cls, region: Flags) -> Self:
        return cls(paint=zlib.compress(np.packbits(region).tobytes(), 1) if region.any() else b"")

    @classmethod
    def of_rows(cls, art: Artwork, rows: Iterable[int]) -> Self:
        keys = dict.fromkeys(art.names[list(rows)].tolist())
        return cls(tuple(key for key in keys if key != NO_KEY))

    def rows(self, art: Artwork) -> Flags:
        """Return a flag for each base colour and the blank: whether any of its pixels is picked."""
        rows = np.zeros(len(art.names), bool)
        if self.paint:
            rows[art.rows[self.region(art)]] = True
        in_mask = art.entries.masked(self.keys)
        for key in self.keys:
            rows[art.entries.find(key, in_mask)] = True
        return rows

    def region(self, art: Artwork) -> Flags:
        """Return a flag for each spot."""
        if self.paint:
            bits = np.frombuffer(zlib.decompress(self.paint), np.uint8)
            return np.unpackbits(bits, count=len(art.rows)).view(bool)
        return (self.rows(art) & (art.entries.table > RGB_BITS))[art.rows]

    def shades(self, art: Artwork) -> Indices:
        """Return the base colours that it shows, from dark to light."""
        rows = np.flatnonzero(self.rows(art)[:-1] & art.document.used & (art.entries.colors > RGB_BITS))
        return rows[brightness(art.entries.colors[rows]).argsort(kind="stable")]

    def plus(self, other: "Pick", art: Artwork) -> "Pick":
        if self.paint or other.paint:
            return Pick.of_region(self.region(art) | other.region(art))
        return Pick(tuple(dict.fromkeys(self.keys + other.keys)))

    def minus(self, other: "Pick", art: Artwork) -> "Pick":
        if self.paint or other.paint:
            return Pick.of_region(self.region(art) & ~other.region(art))
        dropped = other.rows(art)
        keys: list[int] = []
        for key in self.keys:
            if not dropped[art.entries.find(key, art.entries.masked([key]))].any():
                keys.append(key)
            elif is_hue(key):  # What is left of a hue must be listed.
                shades = Pick((key,)).shades(art)
                keys += Pick.of_rows(art, shades[~dropped[shades]]).keys
        return Pick(tuple(dict.fromkeys(keys))).fit_to_save(art)

    def fit_to_save(self, art: Artwork) -> "Pick":
        """Return it as a region, if it has too many colours to list."""
        return self if len(self.keys) <= _MOST_LISTED else Pick.of_region(self.region(art))

    def widened(self, within: float) -> "Pick":
        """Return it with each of its hues reaching so many degrees."""

        def widen(hue: Hue) -> int:
            return Hue(hue.color, within, hue.saturation, hue.lightness).key

        return Pick(tuple(widen(Hue.of_key(key)) if is_hue(key) else key for key in self.keys), self.paint)


def pick_hue(art: Artwork, row: int, within: float) -> Pick:
    """Pick the hue of a base colour. A grey has none, so it picks the greys that are about as light."""
    if hue := _hue_of(art, row, within):
        return Pick((hue.key,))
    rows = np.flatnonzero(alike(art, row, within / _LEVELS_A_DEGREE)[:-1] & art.document.used)
    return Pick.of_rows(art, rows).fit_to_save(art)


def pick_patch(art: Artwork, pixel: Pixel, within: float) -> Pick:
    """Pick the pixels that touch one, and each other, and are like it."""
    area = pygame.Rect(pixel, (1, 1)).inflate(2 * _PATCH_REACH, 2 * _PATCH_REACH).clip(art.document.rect)
    row, rows = art.row_at(pixel), art.rows_in(area)
    patch = _joined(alike(art, row, within)[rows], (pixel[0] - area.x, pixel[1] - area.y))
    # A gleam on a window or foam on a pool belongs to it: a lighter hole, which the outside cannot reach.
    outside = _joined(np.pad(~patch, 1, constant_values=True), (0, 0))[1:-1, 1:-1]
    holes = ~(patch | outside)
    levels = brightness(art.entries.table) * (art.entries.table > RGB_BITS)
    if holes.sum() <= patch.sum() * _MOST_HOLES:
        patch |= (
            holes & (levels > levels[row])[rows] & (Picked.of(art.entries.table).saturation < _PALE)[rows]
        )
    return Pick.of_region(art.region(area, patch))


def _joined(flags: Flags, start: Pixel) -> Flags:
    """Return the flagged pixels that can be reached from one, by sides or corners."""
    surface = pygame.image.frombuffer(flags.tobytes(), (flags.shape[1], flags.shape[0]), "P")
    surface.set_colorkey(0)
    joined = pygame.mask.from_surface(surface).connected_component(start)
    return pygame.surfarray.array_red(joined.to_surface()).T > 0


def alike(art: Artwork, row: int, within: float) -> Flags:
    """Return a flag for each base colour and the blank: whether it is like one of them."""
    colors = art.entries.table
    levels = unpack(colors)[:, :3].astype(np.int16)
    is_near = np.abs(levels - levels[row]).max(axis=1) <= within * _LEVELS_A_DEGREE
    hue = _hue_of(art, row, within)
    same_hue = hue.picks(colors) if hue else ~Picked.of(colors).is_colorful()
    like: Flags = is_near & same_hue & (colors > RGB_BITS) & (colors[row] > RGB_BITS)
    return like


def _hue_of(art: Artwork, row: int, within: float) -> Hue | None:
    color = art.entries.table[row : row + 1]
    is_colorful = color[0] > RGB_BITS and Picked.of(color).is_colorful()[0]
    return Hue(to_hex(color[0] & RGB_BITS), within) if is_colorful else None
