"""Lays a texture out so that it can slide along a path, and be back at its start when the path ends.

In a tile it goes round. In a picture each texel changes, once on its way, into the texel that was drawn where it will
end up. The changes come in slanting waves, stroke by stroke, so no join stays in one place.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..palette.entries import Flags
from ..palette.moving import Changes
from .grids import Grid, Step, both_ways, fill, moved, padded
from .retouching import even_out
from .texture import Texture

TEETH = (1, 4, 2, 5, 1, 3, 0, 4, 2, 5, 0, 3, 1, 4, 0, 3)
"""How far a join is out of line, from one stroke to the next. A straight one would catch the eye."""
_WAVE = (120, 96)
"""The width and height of the slanting waves in which texels change."""


class Layout(NamedTuple):
    """See `MovingRange`."""

    texture: Grid
    places: Grid
    slides: Grid
    changes: Changes | None = None


def round_tile(water: Texture, moves: Flags, path: list[Step], lattice: Sequence[Step]) -> Layout:
    """Where the tile has land, the texture is made up from the water's."""
    texels = water.texels
    height, width = texels.shape
    fill(texels, lattice)
    is_made_up = texels == 0
    _make_up(texels, path)
    even_out(water, is_made_up, moves, path)
    x, y = np.array(path[:-1]).T
    texture = np.tile(texels, (2 if y.any() else 1, 2 if x.any() else 1))
    rows, columns = moves.nonzero()
    slides = -y % height * texture.shape[1] + -x % width
    return Layout(texture.reshape(-1), rows * texture.shape[1] + columns, slides[:, None])


def along_picture(texture: Texture, moves: Flags, path: list[Step], grain: int | None) -> Layout:
    """`grain` is the axis along which the texture's strokes lie, if that is known."""
    end = path[-1]
    across, down = abs(end[0]), abs(end[1])
    first = padded(texture.texels, across, down)
    if grain is not None:
        first = _mirrored(first, grain)
    _make_up(first, path)
    last = moved(first, (-end[0], -end[1]))
    steps = _steps_of_change(first.shape, grain, len(path) - 1)
    x, y = np.array(path[:-1]).T
    slides = -(y * first.shape[1] + x)
    places = np.flatnonzero(padded(moves, across, down)) + slides.min()
    changes = Changes.between(first, last, steps)
    return Layout(first.reshape(-1), places, (slides - slides.min())[:, None], changes)


def _steps_of_change(shape: tuple[int, ...], grain: int | None, count: int) -> Grid:
    """Return the step at which each texel changes, from 1 to `count`."""
    x, y = np.arange(shape[1]), np.arange(shape[0])
    columns, rows = x / _WAVE[0], y / _WAVE[1]
    if grain is None:  # Whole waves, so that a picture which meets its like at the sides still does.
        columns = x * max(round(len(x) / _WAVE[0]), 1) / len(x)
    columns += 0.05 * np.sin(6 * np.pi * columns)
    if grain is not None:
        across = (columns, rows)[grain]
        across += np.resize(TEETH, len(across)) / 64
    phases = (columns % 1 * 256).astype(np.uint8) + (rows % 1 * 256).astype(np.uint8)[:, None]
    times = np.minimum(phases, ~phases).astype(np.uint16)
    steps: Grid = ((times * count >> 7) + 1).astype(np.min_scalar_type(count))
    return steps


def close_gaps(texture: Texture, gaps: Flags) -> None:
    """Paint the strokes that `where` missed in one middling shade. Texture from elsewhere would be noise in them."""
    texels, levels = texture.texels, texture.levels
    if gaps.any():
        known = texels[texels > 0]
        known = known[:: len(known) // 2000 + 1]
        shades = levels[known]
        texels[gaps] = known[np.abs(shades - shades.mean()).argmin()]


def _mirrored(texels: Grid, axis: int) -> Grid:
    """Fill the zeros with a mirror image of the water next to them on one axis, which cuts no stroke along it."""
    if axis == 0:
        return _mirrored(texels.T, 1).T
    width = texels.shape[1]
    columns = np.arange(width, dtype=np.int32)
    left = np.maximum.accumulate(np.where(texels, columns, -2 * width), axis=1)
    right = np.minimum.accumulate(np.where(texels, columns, 3 * width)[:, ::-1], axis=1)[:, ::-1]
    sources = 2 * np.where(columns - left <= right - columns, left, right) - columns
    # A line with little water in it is only a ragged edge, and has no strokes to carry on.
    counts = np.count_nonzero(texels, axis=1, keepdims=True)
    sources = np.where(3 * counts >= counts.max(), sources.clip(0, width - 1), columns)
    filled: Grid = np.take_along_axis(texels, sources, axis=1)
    return filled


def _make_up(texels: Grid, path: list[Step]) -> None:
    """Fill the zeros along the flow, from afar first so that long stretches stay whole."""
    lengths = [len(path) - 1 >> halvings for halvings in range((len(path) - 1).bit_length())]
    usual = texels.max()
    fill(texels, [*(path[length] for length in lengths), *(both_ways([1]) if all(path[-1]) else ())])
    texels |= (texels == 0) * usual
