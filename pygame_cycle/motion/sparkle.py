"""Highlights that twinkle."""

import numpy as np

from ..colors import Bytes, Indices, Packed, rgb_levels
from ..images.indexing import count_each, look_up
from ..palette.moving import MovingRange
from .base import ArtPatch, Motion, Piece, Where, parse_period
from .grids import blurred, levels_of
from .like_colors import nearest
from .shores import shores

_STEPS = 32
_TWINKLE = (1, 2, 2, 1)
"""How far a glint has changed at each step of its turn: 1 is half way."""
_BRIGHTER = 3
"""Levels by which a highlight stands out."""
_MARGIN = 3
_FLARES = 24
"""At most one pixel in so many flares up."""
_MOST_CHOICES = 256


class Sparkle(Motion):
    """Make highlights twinkle out of step, each once in `period` seconds.

    The brightest fade into what is round them, and fainter ones flare up. `where` may be all the water or
    only its highlights. It, `blend` and `tile` are as for `Flow`.
    """

    def __init__(
        self, where: Where, period: float = 4, blend: bool = False, tile: int | tuple[int, int] | None = None
    ) -> None:
        super().__init__(where, blend, tile)
        self.period = parse_period(period)

    def piece(self, patch: ArtPatch, colors: Packed) -> Piece | None:
        level_of = levels_of(colors)
        levels = look_up(level_of, patch.rows)
        # A glint fades only into a neighbour as opaque as itself, so that no outline changes.
        alphas = colors >> 24
        is_alike = look_up(alphas == alphas[patch.rows[patch.region][0]], patch.rows)
        around = _around(np.where(is_alike, levels, 0).astype(np.uint8))
        open_water = patch.region & ~shores(levels, patch.region)
        bright = open_water & (levels.astype(np.int16) - around >= _BRIGHTER)
        y, x = (bright if bright.any() else patch.region).nonzero()

        counts = count_each(patch.rows[patch.region], len(colors))
        used = np.flatnonzero(counts)
        brightest = used[level_of[used].argmax()]
        own = patch.rows[y, x]
        fades = levels[y, x] >= np.percentile(levels[y, x], 75)
        flaring = counts.sum() / _FLARES / max(np.count_nonzero(~fades), 1)
        flares = _scrambled(x, y) % 1000 < 1000 * flaring
        peaks = np.where(fades, _darker_neighbours(patch, levels, is_alike, y, x), brightest)
        chosen = (fades | flares) & (peaks != own)
        if not chosen.any():
            return None
        y, x, own, peaks, fades = (each[chosen] for each in (y, x, own, peaks, fades))

        texture = np.column_stack([patch.entries[y, x], _half_way(own, peaks, used, colors), peaks])
        # No glint is part way through its turn at step 0, which is the art as drawn.
        turns = _STEPS - len(_TWINKLE)
        slides = np.zeros((_STEPS, turns), np.intp)
        for turn in range(turns):
            slides[turn + 1 : turn + 1 + len(_TWINKLE), turn] = _TWINKLE
        # Neighbours in a row fade together, as the one stroke that they are.
        glints, numbers = np.unique(_scrambled(np.where(fades, x // 4, ~x), y), return_inverse=True)
        phases = (numbers * turns // len(glints)).astype(np.uint8)
        moves = np.zeros(patch.region.shape, bool)
        moves[y, x] = True
        places = np.arange(len(x)) * 3
        texels = texture.reshape(-1).astype(np.uint32)
        return Piece(moves, MovingRange(texels, places, slides, _STEPS / self.period, self.blend, phases))


def _around(levels: Bytes) -> Bytes:
    wide = np.pad(levels, _MARGIN, "symmetric")
    return blurred(blurred(wide), 2)[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]


def _darker_neighbours(patch: ArtPatch, levels: Bytes, is_alike: Indices, y: Indices, x: Indices) -> Indices:
    """Return the base colour of the darkest pixel near each, from inside the region if any there is darker."""
    height, width = levels.shape
    rows, best = patch.rows[y, x], np.full(len(x), -1)
    for across, down in ((0, 1), (0, -1), (1, 0), (-1, 0), (0, 2), (0, -2), (2, 0), (-2, 0)):
        at = (y + down).clip(0, height - 1), (x + across).clip(0, width - 1)
        gap = levels[y, x].astype(np.int16) - levels[at]
        score = np.where(is_alike[at] & (gap >= _BRIGHTER), gap + 256 * patch.region[at], -1)
        rows = np.where(score > best, patch.rows[at], rows)
        best = np.maximum(score, best)
    return rows


def _half_way(first: Indices, second: Indices, used: Indices, colors: Packed) -> Indices:
    """Return the region's colours that are nearest to the middle between pairs of base colours."""
    rgb = rgb_levels(colors)
    pairs, numbers = np.unique(first.astype(np.int64) * len(colors) + second, return_inverse=True)
    middles = 0.45 * rgb[pairs // len(colors)] + 0.55 * rgb[pairs % len(colors)]
    choices = used[:: len(used) // _MOST_CHOICES + 1]
    found: Indices = choices[nearest(middles, rgb[choices])][numbers]
    return found


def _scrambled(x: Indices, y: Indices) -> Indices:
    """Return numbers that look random, and are the same on every machine."""
    value = (
        x.astype(np.uint32) * np.uint32(0x9E3779B1)
        + y.astype(np.uint32) * np.uint32(0x85EBCA77)
        + np.uint32(1)
    )
    for _ in range(2):
        value = (value ^ value >> 15) * np.uint32(0x2C1B3C6D)
    scrambled: Indices = value >> 8
    return scrambled
