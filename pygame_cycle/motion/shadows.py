"""Finds a shadow by the mix of colours in it. In busy water it may be no darker than the texture's own troughs.

The darkest patches are a first guess. Each round learns which colours are commoner in the guess than outside it, and
takes as its next guess the places where those colours crowd together.
"""

from typing import NamedTuple

import numpy as np

from ..colors import Bytes, Indices, Packed
from ..images.indexing import count_each, look_up
from ..palette.entries import Flags
from .grids import broad_mean, combined, grown, padded
from .like_colors import MOST_KINDS, kinds_of
from .shading import TILE_AREA, is_mostly_plain

_ROUNDS = 4
_LEAST_AREA = 48
_LEAST_DEPTH = 5
"""Levels by which a shadow is darker than the water round it."""
_SURE = 4
"""The logarithm of the odds at which a colour alone says whether a pixel is in shadow."""
_UNDECIDED = 128
_SLIGHT = 6
"""Votes are bytes. They must be this far above `_UNDECIDED` to count."""


class _Measures(NamedTuple):
    """Of a shadow. All are 0 for what cannot be one."""

    depth: float = 0
    sharpness: float = 0
    """The part of its depth that it has at its very edge."""
    thickness: float = 0
    """Its area over its outline."""


def shadow_in(rows: Indices, levels: Bytes, region: Flags, colors: Packed) -> Flags | None:
    """Return the part of a region that lies in a shadow, if any does."""
    if np.count_nonzero(region) < 4 * _LEAST_AREA:
        return None
    even = _without_slope(levels, region)
    used = np.flatnonzero(count_each(rows[region], len(colors)))
    numbers = np.zeros(len(colors), np.uint16)
    numbers[used] = kinds_of(colors[used])[1]
    by_color = look_up(numbers, rows)

    is_plain = is_mostly_plain(levels, region)
    patches = _dark_patches(even, region)
    rough = _refined(patches, by_color, region)
    if (exact := _by_own_colors(rough, by_color, even, region, is_plain)) is not None:
        return exact
    # Medians find the shadows on a plain ground to the pixel, but they need more room than a tile has.
    if is_plain and np.count_nonzero(region) > TILE_AREA:
        return None
    # A coarse texture has dark patches everywhere. But the very darkest colours are the shadow's alone.
    darkest = grown(region & (levels <= np.quantile(levels[region][::7], 0.005)), 3) & region
    exact = _by_own_colors(_refined(darkest, by_color, region), by_color, levels, region, is_plain)
    if exact is not None or is_plain:
        return exact
    if (flat := _flat(rough, rows, even, region)) is not None:
        return flat
    if _is_deep(even, rough, region):
        return rough
    # Under a gradient, a shadow at the light end has the colours of the dark end. Then brightness must tell.
    rough = _refined(patches, even >> 2, region)
    return rough if _is_deep(even, rough, region) else None


def chequered(levels: Bytes, region: Flags) -> Flags:
    """Return the dark squares of a shadow that is drawn as a chequerboard, with the water showing between them."""
    known = padded(levels * region, 1, 1)
    here = known[1:-1, 1:-1]
    is_square = region & (here == known[:-2, :-2]) & (here == known[:-2, 2:])
    is_square &= (here == known[2:, :-2]) & (here == known[2:, 2:])
    beside = np.maximum(
        np.minimum(known[:-2, 1:-1], known[2:, 1:-1]), np.minimum(known[1:-1, :-2], known[1:-1, 2:])
    )
    is_square &= beside > here
    if np.count_nonzero(is_square) < _LEAST_AREA:
        return np.zeros_like(region)
    patches = grown(_solid(grown(is_square, 1)), 1)
    counts = count_each(levels[is_square & patches], 256)
    # The water's own dither is in several colours, or all over it.
    if counts.max() < 0.9 * counts.sum() or 2 * np.count_nonzero(patches) > np.count_nonzero(region):
        return np.zeros_like(region)
    squares: Flags = patches & region & (levels == counts.argmax())
    return squares


def _without_slope(levels: Bytes, region: Flags) -> Bytes:
    """Take out the even gradient that fits best."""
    places = np.flatnonzero(region)
    y, x = np.divmod(places[:: len(places) // 2000 | 1], region.shape[1])
    down, across, _ = np.linalg.lstsq(np.column_stack([y, x, np.ones(len(x))]), levels[y, x])[0]
    by_row = ((np.arange(region.shape[0]) - y.mean()) * down).astype(np.int16)
    by_column = ((np.arange(region.shape[1]) - x.mean()) * across).astype(np.int16)
    even: Bytes = (levels - by_row[:, None] - by_column).clip(0, 255).astype(np.uint8)
    return even


def _dark_patches(levels: Bytes, region: Flags) -> Flags:
    half_depths = (broad_mean(levels, region) >> 1) + np.uint8(_UNDECIDED) - (levels >> 1)
    depths = _softened(half_depths, region).astype(np.int16) - _UNDECIDED
    usual = np.median(np.abs(depths[region][::7]))
    darkest = _solid((depths > max(2.5 * usual, _LEAST_DEPTH / 2)) & region)
    return grown(darkest, 2) & region


def _refined(shadow: Flags, kinds: Indices, region: Flags) -> Flags:
    everywhere = count_each(kinds[region], MOST_KINDS)
    for _ in range(_ROUNDS):
        inside = count_each(kinds[shadow], MOST_KINDS)
        outside = everywhere - inside
        if min(inside.sum(), outside.sum()) < _LEAST_AREA:
            break
        odds = np.log((inside + 0.25) / inside.sum() / ((outside + 1) / outside.sum())).clip(-_SURE, _SURE)
        votes = look_up((_UNDECIDED + odds * 127 / _SURE).astype(np.uint8), kinds)
        lit = _solid(_softened(votes, region) <= _UNDECIDED + _SLIGHT)
        before, shadow = shadow, _solid(region & ~lit)
        if np.count_nonzero(before ^ shadow) < 0.02 * inside.sum():
            break
    return shadow


def _by_own_colors(
    rough: Flags, kinds: Indices, levels: Bytes, region: Flags, is_plain: bool
) -> Flags | None:
    """Return a shadow to the pixel, if the lit water has none of its colours."""
    inside, everywhere = (count_each(kinds[part], MOST_KINDS) for part in (rough, region))
    is_own = 2 * inside > everywhere
    if np.where(is_own, everywhere - inside, inside).sum() >= 0.15 * inside.sum():
        return None
    # Its highlights may have passed for lit water. Unlike that, they are never far from the rest of it.
    is_own |= count_each(kinds[grown(look_up(is_own, kinds), 3) & region], MOST_KINDS) > 0.9 * everywhere
    exact: Flags = look_up(is_own, kinds) & region
    # A shadow is fully dark at its very edge. A trough of the texture, or a gradient, deepens little by little.
    _, sharpness, thickness = _measured(levels, exact, region & ~exact)
    # Or it has a soft edge, which takes far more colours than the lit water has.
    # On a plain ground, medians follow such an edge better.
    is_soft = np.count_nonzero(is_own) > 4 * np.count_nonzero(everywhere[~is_own]) and not is_plain
    return exact if thickness >= 2 and (sharpness >= 0.75 or is_soft) else None


def _flat(rough: Flags, rows: Indices, levels: Bytes, region: Flags) -> Flags | None:
    """Return a shadow to the pixel, if it is all of one colour."""
    flat = _solid(rows == np.bincount(rows[rough], minlength=1).argmax()) & grown(rough, 4) & region
    is_most = np.count_nonzero(flat) > 0.6 * np.count_nonzero(rough)
    return flat if is_most and _measured(levels, flat, region & ~flat).sharpness >= 0.6 else None


def _softened(votes: Bytes, region: Flags) -> Bytes:
    """Blur over about five pixels. What is outside the region is undecided."""
    known = np.pad(votes * region + np.uint8(_UNDECIDED) * ~region, 4, "symmetric")
    sums = combined(known.astype(np.uint16), np.add, (1, 2, 2, 3))
    means: Bytes = ((sums + 128) >> 8).astype(np.uint8)
    return means


def _solid(patches: Flags) -> Flags:
    """Leave out what is less than five pixels thick."""
    cores = combined(np.pad(patches, 5, "edge"), np.logical_and, (1, 1, 2))
    solid: Flags = combined(cores, np.logical_or, (1, 2, 3)) & patches
    return solid


def _measured(levels: Bytes, shadow: Flags, lit: Flags) -> _Measures:
    inner, outer = shadow & grown(lit, 1), lit & grown(shadow, 1)
    if not inner.any() or min(np.count_nonzero(shadow), np.count_nonzero(lit)) < _LEAST_AREA:
        return _Measures()
    dark, light = levels[shadow], levels[lit]
    depth = float(light.mean() - dark.mean())
    thickness = len(dark) / np.count_nonzero(inner)
    may_be_stroke = light.std() < 2 or (dark.std() < 2 and thickness < 3)
    if depth < _LEAST_DEPTH or may_be_stroke:
        return _Measures()
    return _Measures(depth, float(levels[outer].mean() - levels[inner].mean()) / depth, thickness)


def _is_deep(levels: Bytes, shadow: Flags, region: Flags) -> bool:
    """Where its edge is known only roughly, it must be too dark and too broad to be chance."""
    lit = region & ~shadow
    depth, sharpness, thickness = _measured(levels, shadow, lit)
    return sharpness * thickness >= 2 and sharpness >= 0.35 and bool(depth >= 1.2 * levels[lit].std())
