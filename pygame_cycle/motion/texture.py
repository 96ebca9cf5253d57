"""Takes the shading out of a texture, so that it can travel into brighter and darker places."""

from typing import NamedTuple

import numpy as np

from ..colors import Bytes, Indices, Packed, unpack
from ..images.indexing import count_each, distinct, look_up
from ..palette.entries import Flags
from ..teams.shades import BRIGHTNESS
from .grids import (
    Grid,
    levels_of,
)

_RARE = 0.01
_MOST_CHOICES = 400
"""How many of a painting's colours a texel chooses among when it passes into other light."""


class Texture(NamedTuple):
    """See `MovingRange`."""

    texels: Grid
    """Shape (h, w), and 0 outside the region."""
    shades: Grid | None
    shaded: Indices
    levels: Bytes
    """How bright each texel is, in middling light."""


def texture_of(rows: Indices, region: Flags, shading: Bytes | None, colors: Packed) -> Texture:
    """Work out what each of a region's colours becomes in each brighter or darker part of it."""
    if shading is None:
        texels = (rows.astype(np.min_scalar_type(len(colors))) + np.uint8(1)) * region
        plain = np.append(0, np.arange(len(colors))).astype(texels.dtype)
        return Texture(texels, None, plain, levels_of(colors)[plain])
    shown, light = rows[region], shading[region]
    counts = count_each(shown, len(colors))
    used = np.flatnonzero(counts)
    darkest = light.min()
    # Pixel art must land on exactly the next colour of its ramp, and has few enough for a finer table.
    levels_a_shade = 1 if len(used) <= 32 else 2
    reach = int(light.max() - darkest) // levels_a_shade
    shades = (shading - darkest) // np.uint8(levels_a_shade)

    rgb = unpack(colors[used])[:, :3].astype(np.float32)
    choices, alike = _choices(colors[used])
    changes = np.arange(-reach, reach + 1, dtype=np.float32)[:, None] * levels_a_shade
    wanted = rgb[choices, None] + changes * _shade_step(colors, shown, light)
    # The rare colours that smooth an outline are no steps of the ramp.
    steps = choices[np.bincount(alike, counts[used]) >= _RARE * counts.max()]
    table = used[steps][nearest(wanted.reshape(-1, 3), rgb[steps])].reshape(len(choices), -1)
    # A colour stays itself for as long as nothing else is nearer.
    table = np.where(table == used[choices, None], -1, table)[alike]
    table = np.where(table < 0, used[:, None], table)
    table[:, reach] = used

    kind = np.uint16 if table.size < 0xFFFF else np.uint32
    starts = np.zeros(len(colors), kind)
    starts[used] = 1 + reach + np.arange(len(used)) * table.shape[1]
    shaded = np.append(used[0], table).astype(np.min_scalar_type(len(colors)))
    levels = np.roll(levels_of(colors)[shaded], -(reach // 2))
    return Texture((look_up(starts, rows) - shades) * region, shades[region], shaded, levels)


def _shade_step(colors: Packed, shown: Indices, light: Bytes) -> Grid:
    """Return how red, green and blue change with each level of brightness. Shadows are seldom just darker."""
    every = max(len(shown) // 2000, 1)
    rgb = unpack(colors[shown[::every]])[:, :3].astype(np.float32)
    level = light[::every] - light[::every].mean(dtype=np.float32)
    slope = (level @ rgb).clip(0, None)
    step: Grid = slope / (slope @ np.array(BRIGHTNESS, np.float32)) if slope.any() else np.ones(3, np.float32)
    return step


def _choices(colors: Packed) -> tuple[Indices, Indices]:
    """Return the positions of a few colours that stand for all, and for each colour the one that it is like."""
    for dropped in range(8):
        kept = (0xFF << dropped & 0xFF) * 0x010101
        kinds, alike = distinct(colors & np.uint32(kept))
        if len(kinds) <= _MOST_CHOICES:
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
