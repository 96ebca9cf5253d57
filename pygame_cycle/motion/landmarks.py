"""Finds what is drawn once round a waterfall, and must not travel: its backdrop, its lip and its splash."""

import numpy as np

from ..colors import Bytes, Indices
from ..palette.entries import Flags
from .grids import Grid, padded, spread

_LIP = 4
_SPLASH = 12
"""The most rows from a fall's foot to the edge of its splash."""


def _lip_and_foot(region: Flags, falls: Flags) -> tuple[int, int, int]:
    """Return the rows of a fall's lip, middle and foot. It is the narrow part, between wide parts above and below."""
    widths = np.count_nonzero(region, axis=1)
    wet = np.flatnonzero(falls.any(axis=1))
    middle = int(wet[len(wet) // 2])
    wide = np.flatnonzero(widths > 1.5 * widths[middle])
    return wide[wide < middle].max(initial=-1) + 1, middle, wide[wide > middle].min(initial=len(region))


def backdrop(rows: Indices, region: Flags, falls: Flags) -> Flags:
    """Return what lies above a fall, unless it is a river, which would have the colours of the water below."""
    lip, middle, _ = _lip_and_foot(region, falls)
    above, below = (
        np.bincount(rows[part][region[part]], minlength=int(rows.max()) + 1)
        for part in (np.s_[:lip], np.s_[lip:])
    )
    scenery = np.zeros(region.shape, bool)
    if 2 * above[above > 10 * below].sum() >= above.sum():
        scenery[:lip] = True
        scenery[lip:middle] = (above > 2 * below)[rows[lip:middle]]
    return scenery


def whole_fall(region: Flags, falls: Flags) -> Flags:
    """Add to a fall the water in line with it, from its lip to its foot, that has too few streaks to be known by."""
    lip, middle, foot = _lip_and_foot(region, falls)
    rows = np.arange(len(region))
    is_falling = 2 * np.count_nonzero(falls, axis=1) > np.count_nonzero(region, axis=1)
    is_falling |= (rows >= lip) & (rows < lip + _SPLASH) & is_falling[lip : lip + _SPLASH].any()
    if foot < len(region):
        is_falling |= (rows < foot) & (rows >= max(foot - _SPLASH, middle))
    in_line = _distances(np.count_nonzero(falls, axis=0) > 0) <= 3
    whole: Flags = falls | (region & in_line & is_falling[:, None])
    whole[foot:] = False
    return whole


def lips(water: Flags, falls: Flags) -> Flags:
    """Return the first rows of each fall that starts from dry land. The light on them is no streak."""
    found: Flags = falls & ~padded(water, 0, _LIP)[: len(water)]
    return found


def splash(levels: Bytes, region: Flags, falls: Flags) -> Flags:
    """Return where a fall lands: the ring round its foot, and any thick shapes there that are brighter than it."""
    lip, _, foot = _lip_and_foot(region, falls)
    found = np.zeros(region.shape, bool)
    top = max(foot - _SPLASH, 0)
    if foot == len(region) or not (body := falls[lip:top]).any():
        return found
    near = np.s_[top : foot + _SPLASH]
    bright = padded(region[near] & (levels[near] > levels[lip:top][body].max()), _SPLASH, _SPLASH)
    cores = spread(bright, np.minimum, (1, 1))
    shapes = spread(spread(cores, np.maximum, (1, 2, 4)) & bright, np.maximum)
    found[near] = shapes[_SPLASH:-_SPLASH, _SPLASH:-_SPLASH]
    # The ring is round, and lies as far out from the fall's side as the pool is deep in front of it.
    landing = falls[foot - 1]
    below = np.arange(len(region) - foot)[:, None]
    found[foot:] |= np.hypot(_distances(landing), 1.25 * below) < min(np.count_nonzero(landing) // 2, _SPLASH)
    return found


def _distances(line: Flags) -> Grid:
    """Return how far each place in a line is from the nearest that is marked."""
    places = np.arange(len(line))
    before = np.maximum.accumulate(np.where(line, places, -len(line) - _SPLASH))
    after = np.minimum.accumulate(np.where(line, places, 2 * len(line) + _SPLASH)[::-1])[::-1]
    distances: Grid = np.minimum(places - before, after - places)
    return distances
