"""Finds a region's shores, which stay where they were drawn."""

from collections.abc import Sequence

import numpy as np

from ..colors import Bytes, Indices
from ..palette.entries import Flags
from .base import ArtPatch
from .grids import Grid, as_laid, in_squares, spread

_SHORE_WIDTH = 4
_KINDS = 64
"""Pixels are sorted into 32 bands of brightness, each thin or thick."""
_BY_CHANCE = 4
"""So many pixels of a kind may lie by the shore without belonging to it."""
_BLOTCH = 200
"""Pixels in one large blotch of a texture. The less open water there is, the more of a bank that may cover."""
_RARE = 0.01
_SAMPLE = 7
"""Statistics look at every seventh pixel."""


def open_water(patch: ArtPatch, levels: Bytes) -> Flags:
    """Return a patch's region without its shores. The edge of an isometric tile is none, since the next lies there."""
    if not patch.lattice:
        return patch.region & ~shores(levels, patch.region)
    # Land is 1 here, and what is clear 0.
    laid = as_laid(np.where(patch.region, levels.clip(2), levels > 1), patch.lattice)
    return patch.region & ~shores(laid, laid > 1)


def shores(levels: Bytes, region: Flags) -> Flags:
    """Return the pixels near a region's edge whose colours belong there: foam, shallows, a bank's shadow."""
    shore = np.zeros(region.shape, bool)
    if region.all():
        return shore
    # Land and water both go on past the edge. Specks that the region leaves out are no land.
    outside = np.pad(~region, _SHORE_WIDTH + 1, "edge")
    land = spread(spread(outside, np.minimum), np.maximum, (1, 1)) & outside
    inside = np.s_[_SHORE_WIDTH + 1 : -_SHORE_WIDTH - 1, _SHORE_WIDTH + 1 : -_SHORE_WIDTH - 1]
    rings, open_water = [], region
    for _ in range(_SHORE_WIDTH):
        land = spread(land, np.maximum)
        further = open_water & ~land[inside]
        if 3 * np.count_nonzero(further) < np.count_nonzero(region):
            break
        rings.append(np.flatnonzero(open_water & ~further))
        open_water = further
    if not rings:
        return shore
    # A line of foam may have the colour of the waves' crests, and differ only in being thicker.
    bands = levels >> 3
    for kinds in (bands, bands + in_squares(levels) * np.uint8(32)):
        shore |= _of_the_shore(kinds, rings, open_water)
    return shore & region


def _of_the_shore(kinds: Grid, rings: Sequence[Indices], open_water: Flags) -> Flags:
    """Return the pixels of the kinds that are far commoner in a ring round the land than in open water."""
    shore = np.zeros(kinds.shape, bool)
    at_sea = kinds[open_water]
    sample = at_sea[::_SAMPLE] if len(at_sea) > 10_000 else at_sea
    usual = np.bincount(sample, minlength=_KINDS) / max(len(sample), 1)
    held = np.zeros(_KINDS)
    by_ring = np.zeros((len(rings) + 2, _KINDS))
    for number, ring in enumerate(rings, 1):
        by_ring[number] = np.bincount(kinds.take(ring), minlength=_KINDS)
    thin, thick = np.split(by_ring.sum(axis=0) + usual * len(at_sea), 2)
    as_bright = np.tile(thin + thick, 2)
    for number, ring in enumerate(rings, 1):
        counts = by_ring[number]
        belongs = counts > 3 * usual * len(ring) + min(0.02 * len(ring), _BY_CHANCE)
        could_be_a_blotch = counts[belongs].sum() < min(_BLOTCH / len(at_sea), 0.85) * len(ring)
        if could_be_a_blotch:
            # Then only a line counts: one that follows much of the bank, and keeps to two rings.
            in_two_rings = counts + np.maximum(by_ring[number - 1], by_ring[number + 1])
            belongs &= (4 * counts >= len(ring)) & (in_two_rings >= 0.9 * as_bright)
        shore.reshape(-1)[ring[belongs[kinds.take(ring)]]] = True
        held += counts * belongs
    # What is hardly ever seen at sea, such as a pier's outline, stays wherever it is.
    is_rare = (held > 3 * usual * len(at_sea)) & (usual < _RARE)
    # So does a solid rim, however wide it is.
    is_rim = (held > 0.75 * sum(map(len, rings))) & (usual < 10 * _RARE)
    for kind in np.flatnonzero(is_rare | is_rim):
        shore |= kinds == kind
    return shore
