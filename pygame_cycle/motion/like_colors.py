"""Chooses among the colours that a picture has, since motion makes no new ones."""

import numpy as np

from ..colors import Indices, Packed
from ..images.indexing import distinct
from .grids import Grid

MOST_KINDS = 400
"""How many of a painting's colours are told apart."""


def kinds_of(colors: Packed) -> tuple[Indices, Indices]:
    """Return the positions of a few colours that stand for all, and for each colour the one that it is like."""
    for dropped in range(8):
        kept = (0xFF << dropped & 0xFF) * 0x010101
        kinds, alike = distinct(colors & np.uint32(kept))
        if len(kinds) <= MOST_KINDS:
            break
    order = alike.argsort(kind="stable")
    sizes = np.bincount(alike)
    return order[sizes.cumsum() - (sizes + 1) // 2], alike


def nearest(wanted: Grid, choices: Grid) -> Indices:
    """For each of some RGB levels, shape (n, 3), return the position of the nearest of the choices."""
    # A change of hue shows as a speck, so it counts double.
    wanted, choices = (2 * rgb - rgb.mean(axis=1, keepdims=True) for rgb in (wanted, choices))
    distances = np.einsum("ik,kj->ij", wanted, np.ascontiguousarray(-2 * choices.T))
    distances += np.square(choices).sum(axis=1)
    positions: Indices = distances.argmin(axis=1)
    return positions
