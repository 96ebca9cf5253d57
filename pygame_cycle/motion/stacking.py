"""Keeps a region's mean colour steady where one motion rides on another, and their drifts could add up."""

from collections.abc import Sequence

import numpy as np

from ..colors import Indices, Packed, unpack
from ..palette.entries import Flags
from ..palette.moving import MovingEntries
from .grids import Grid
from .steadiness import Weighed

MOST_ENTRIES = 8192
"""Among more than these, the drifts even out."""
_MOST_DRIFT = 3.4
"""Less than for one motion, since only some moments are looked at."""
_MOMENTS = np.concatenate([np.arange(0.5, 128) / 16, np.arange(128) * 1.6180339887])
"""Every step of the usual loop of eight seconds, and then scattered times for other speeds."""


def hold_more(
    parts: Sequence[Weighed],
    held: Sequence[Flags],
    earlier: MovingEntries,
    colors: Packed,
    entries: Indices,
    weights: Grid,
) -> None:
    """Add to the entries of a new motion that are `held`. Those then show only the earlier motions.

    `colors` are the palette's own. `entries` and `weights` are those of the region's pixels.
    """
    base = np.append(colors, np.uint32(0))
    shown = [earlier.colors(base, earlier.positions_at(seconds)[0]) for seconds in (0, *_MOMENTS)]
    tables = unpack(np.array(shown))[..., :3]
    sums = np.einsum("e,tec->tc", np.bincount(entries, weights, tables.shape[1]), tables) / weights.sum()
    earlier_drift = sums[1:] - sums[0]
    changes = np.concatenate([_changes(part, tables[1:]) for part in parts], axis=1) / weights.sum()
    is_held = np.concatenate(held)
    limit = max(_MOST_DRIFT, np.abs(earlier_drift).max()) + 0.01
    drift = earlier_drift + changes[:, ~is_held].sum(axis=1)
    while np.abs(drift).max() > limit and not is_held.all():
        moment, channel = np.unravel_index(np.abs(drift).argmax(), drift.shape)
        harm = changes[moment, :, channel] * np.sign(drift[moment, channel])
        free = np.flatnonzero(~is_held)
        worst = free[np.argsort(-harm[free], kind="stable")]
        is_enough = np.cumsum(harm[worst]) >= abs(drift[moment, channel]) - limit
        worst = worst[: is_enough.argmax() + 1]
        is_held[worst] = True
        drift -= changes[:, worst].sum(axis=1)
    for flags, own in zip(
        held, np.split(is_held, np.cumsum([len(each) for each in held[:-1]], dtype=int)), strict=True
    ):
        flags |= own


def _changes(part: Weighed, tables: Grid) -> Grid:
    """Return what each entry adds to the sum of the region's colours, shape (moments, entries, 3)."""
    moving = part.moving
    steps = [moving.position_at(seconds)[0] >> 8 for seconds in _MOMENTS]
    by_step = {step: moving.shown(step) for step in set(steps)}
    shown = tables[np.arange(len(steps))[:, None], np.array([by_step[step] for step in steps])]
    changes: Grid = (shown.astype(np.float32) - tables[:, moving.shown(0)]) * part.weights[:, None]
    return changes
