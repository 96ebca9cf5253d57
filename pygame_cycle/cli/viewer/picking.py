"""What is picked: colours and hues wherever they are, or a painted region."""

import math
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
_SIMILAR_SIZE = 4
"""A similar patch is at most so many times as wide or as high, and covers at least one such part of the area."""
_SIMILAR_COLORS = 0.6
"""The least part of a similar patch that has exactly the clicked one's colours."""
_STRAY_DEGREES = 4
"""A main hue is widened by up to so much, to take in a soft edge that was clicked."""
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
        is_long = len(self.keys) > _MOST_LISTED and art.can_paint
        return Pick.of_region(self.region(art)) if is_long else self

    @property
    def within(self) -> float | None:
        """The degrees that its last hue reaches, if it has one."""
        return next((Hue.of_key(key).within for key in reversed(self.keys) if is_hue(key)), None)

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


def pick_main_hue(art: Artwork, row: int) -> Pick:
    """Pick the art's main hue that has a base colour, if one does: a red shirt, without the skin beside it."""
    color = art.entries.table[row : row + 1]
    if color[0] <= RGB_BITS or not art.hues:
        return Pick()
    turns = Picked.of(np.concatenate([hue.packed for hue in art.hues])).turn_from(Picked.of(color).hue[0])
    for at in np.abs(turns).argsort():
        hue = art.hues[at]
        within = max(hue.within, math.ceil(abs(turns[at])))
        wider = Hue(hue.color, within, hue.saturation, hue.lightness)
        if within <= hue.within + _STRAY_DEGREES and wider.picks(color)[0]:
            return Pick((wider.key,))
    return Pick()


def pick_patch(art: Artwork, pixel: Pixel, within: float) -> Pick:
    """Pick the pixels that touch one, and each other, and are like it."""
    patches = _Patches(art, pixel, within)
    return Pick.of_region(art.region(patches.area, patches.with_gleams(patches.clicked, patches.rows)))


def pick_similar(art: Artwork, pixel: Pixel, within: float) -> Pick:
    """Pick a patch, and the others of about its size and colours: every window, but not the river."""
    patches = _Patches(art, pixel, within)
    if not patches.clicked.any():
        return Pick()
    own = np.isin(art.entries.table, art.entries.table[patches.rows[patches.clicked]])
    (clicked,) = _mask_of(patches.clicked).get_bounding_rects()
    picked = patches.with_gleams(patches.clicked, patches.rows)
    least = patches.clicked.sum() / _SIMILAR_SIZE
    seen: dict[tuple[int, bytes], Flags] = {}
    for box in _mask_of(patches.like).get_bounding_rects():
        if box.w * box.h < least or box.w > clicked.w * _SIMILAR_SIZE or box.h > clicked.h * _SIMILAR_SIZE:
            continue
        where = np.s_[box.top : box.bottom, box.left : box.right]
        rows = patches.rows[where]
        if (key := (box.w, rows.tobytes())) not in seen:
            patch = _flags_of(_mask_of(patches.like[where]).connected_component())
            is_similar = patch.sum() >= least and own[rows[patch]].mean() >= _SIMILAR_COLORS
            seen[key] = patches.with_gleams(patch, rows) if is_similar else np.zeros_like(patch)
        picked[where] |= seen[key]
    return Pick.of_region(art.region(patches.area, picked))


class _Patches:
    """The pixels round a click that are like the clicked one."""

    def __init__(self, art: Artwork, pixel: Pixel, within: float) -> None:
        reach = pygame.Rect(pixel, (1, 1)).inflate(2 * _PATCH_REACH, 2 * _PATCH_REACH)
        self.area = reach.clip(art.document.rect)
        self.rows = art.rows_in(self.area)
        row, colors = art.row_at(pixel), art.entries.table
        self.like: Flags = alike(art, row, within)[self.rows]
        self.clicked = _joined(self.like, (pixel[0] - self.area.x, pixel[1] - self.area.y))
        levels = brightness(colors) * (colors > RGB_BITS)
        self._gleams = (levels > levels[row]) & (Picked.of(colors).saturation < _PALE)

    def with_gleams(self, patch: Flags, rows: Indices) -> Flags:
        """A gleam on a window or foam on a pool belongs to it: a lighter hole, which the outside cannot reach."""
        outside = _joined(np.pad(~patch, 1, constant_values=True), (0, 0))[1:-1, 1:-1]
        holes = ~(patch | outside)
        whole: Flags = patch | (holes & self._gleams[rows] & (holes.sum() <= patch.sum() * _MOST_HOLES))
        return whole


def _joined(flags: Flags, start: Pixel) -> Flags:
    """Return the flagged pixels that can be reached from one, by sides or corners."""
    return _flags_of(_mask_of(flags).connected_component(start))


def _mask_of(flags: Flags) -> pygame.Mask:
    surface = pygame.image.frombuffer(flags.tobytes(), (flags.shape[1], flags.shape[0]), "P")
    surface.set_colorkey(0)
    return pygame.mask.from_surface(surface)


def _flags_of(mask: pygame.Mask) -> Flags:
    return pygame.surfarray.array_red(mask.to_surface()).T > 0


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
