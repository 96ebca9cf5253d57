"""Finds what is drawn once round a waterfall, and must not travel: its backdrop, its lip and its splash."""

from typing import NamedTuple

import numpy as np

from ..colors import Bytes, Indices
from ..palette.entries import Flags
from .grids import TURNS, Grid, Step, padded, spread

_FOAMY = 20
"""White water is so many levels brighter than calm water."""
_CALM = 4
"""Rows at each end that show what calm water is like."""
_TROUGH = 9
"""The most rows of dark water between two stripes of one fall."""
_SHORTEST = 16
_SPRAY = 8
"""Rows below the last stripe that stay still."""
_SPLASH = 12
"""The most rows from a fall's foot to the edge of its splash."""


def landmarks(rows: Indices, levels: Bytes, region: Flags, falls: Flags, along: Step) -> Flags:
    """Return the scenery behind a fall, and the splash at its foot."""
    turns = TURNS[along]
    rows, levels = np.rot90(rows, turns), np.rot90(levels, turns)
    region, falls = np.rot90(region, turns), np.rot90(falls, turns)
    found = np.zeros(region.shape, bool)
    widths = np.count_nonzero(region, axis=1)
    wet = np.flatnonzero(falls.any(axis=1))
    middle = int(wet[len(wet) // 2])
    # The fall itself is the narrow part, between the wide parts above and below it.
    wide = np.flatnonzero(widths > 1.5 * widths[middle])
    lip, foot = wide[wide < middle].max(initial=-1) + 1, wide[wide > middle].min(initial=len(region))
    if lip:
        found[:middle] = _backdrop(rows, region, lip)[:middle]
    if foot < len(region) and (body := falls[lip : max(foot - _SPLASH, 0)]).any():
        near = np.s_[foot - _SPLASH : foot + _SPLASH]
        streaks = levels[lip : foot - _SPLASH][body]
        bright = region[near] & (levels[near] > streaks.max())
        spray = region[near] & ~falls[near] & (levels[near] > np.median(streaks))
        found[near] |= _splash(bright, spray)
    return np.rot90(found & region, -turns)


def _backdrop(rows: Indices, region: Flags, lip: int) -> Flags:
    """Return what lies above a fall, unless it is a river, which would have the colours of the water below."""
    above, below = (
        np.bincount(rows[part][region[part]], minlength=int(rows.max()) + 1)
        for part in (np.s_[:lip], np.s_[lip:])
    )
    is_scenery = above > 2 * below
    if 2 * above[above > 10 * below].sum() < above.sum():
        return np.zeros(region.shape, bool)
    backdrop: Flags = is_scenery[rows]
    backdrop[:lip] = True
    return backdrop


def _splash(bright: Flags, spray: Flags) -> Flags:
    """Return the thick bright shapes, with their outlines and the spray near them."""
    margin = 2 * _SPLASH
    cores = spread(padded(bright, margin, margin), np.minimum, (1, 1))
    near = spread(cores, np.maximum, (1, 2, 4, 8)) & padded(bright | spray, margin, margin)
    splash: Flags = spread(near, np.maximum, (1, 1))[margin:-margin, margin:-margin]
    return splash


class WhiteWater(NamedTuple):
    """A fall seen as stripes of foam across a river that runs down."""

    lips: Grid
    """For each column, the first row of foam."""
    length: int
    """Rows from the lip to the end of the foam."""
    rows: slice
    """All that it touches, with its spray."""


def white_water(levels: Bytes, water: Flags) -> list[WhiteWater]:
    """Return the falls in a river that runs down, and is calm at both ends."""
    counts = np.count_nonzero(water, axis=1)
    if len(water) < 2 * _SHORTEST or not counts.all():
        return []
    means = (levels * water).sum(axis=1) / counts
    calm = max(means[:_CALM].mean(), means[-_CALM:].mean())
    foamy = np.flatnonzero(means > calm + _FOAMY)
    falls = []
    for stretch in np.split(foamy, np.flatnonzero(np.diff(foamy) > _TROUGH) + 1):
        if not len(stretch) or np.ptp(stretch) + 1 < _SHORTEST:
            return []
        first, last = int(stretch[0]), int(stretch[-1])
        if first < _CALM or last >= len(water) - _CALM or not _is_striped(means[first : last + 1]):
            return []
        top = first - _CALM
        is_foam = (levels > calm + _FOAMY)[top : first + _CALM]
        # Foam that runs down the bank is not the lip.
        lips = np.where(is_foam.any(axis=0) & ~is_foam[0], top + is_foam.argmax(axis=0), first)
        falls.append(WhiteWater(lips, last + 1 - first, slice(top, last + 1 + _SPRAY)))
    return falls


def _is_striped(means: Grid) -> bool:
    """Tell whether bright rows have darker ones between them. One bright stretch alone is a patch of light."""
    crests = np.minimum(np.maximum.accumulate(means), np.maximum.accumulate(means[::-1])[::-1])
    return bool((crests - means).max() > _FOAMY)
