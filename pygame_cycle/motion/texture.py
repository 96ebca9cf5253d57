"""Takes the shading out of a texture, so that it can travel into brighter and darker places."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..colors import Bytes, Indices, Packed, opaque_colors, rgb_levels, unpack
from ..images.indexing import count_each, look_up
from ..palette.entries import Flags
from ..teams.shades import BRIGHTNESS
from .grids import Grid, grown, levels_of
from .like_colors import kinds_of, nearest
from .shadows import shadow_in

_RARE = 0.01
_NEAR = 8
"""A shadow is compared with the lit water within this many pixels of it."""


class Texture(NamedTuple):
    """See `MovingRange`."""

    texels: Grid
    """Shape (h, w), and 0 outside the region."""
    shades: Grid | None
    shaded: Indices
    levels: Bytes
    """How bright each texel is, in middling light."""


def unshaded(
    rows: Indices,
    levels: Bytes,
    region: Flags,
    colors: Packed,
    shading_of: Callable[[Bytes], Bytes | None],
) -> Texture:
    """Return a region's texture without its shadow, and without the shading that a function finds in its levels."""
    shadow = shadow_in(rows, levels, region, colors)
    if shadow is None:
        return texture_of(rows, region, shading_of(levels), colors)
    # Each of the shadow's colours gets a stand-in, as it would be in the light.
    lit = region & ~shadow
    in_shadow, in_light = (np.flatnonzero(count_each(rows[part], len(colors))) for part in (shadow, lit))
    stand_ins = len(colors) + np.arange(len(in_shadow))
    lifted = _lifted(colors[in_shadow], colors[rows[shadow]], colors[rows[lit & grown(shadow, _NEAR)]])
    true_rows = np.append(np.arange(len(colors)), in_shadow)
    colors = np.append(colors, lifted)
    numbers = np.zeros(len(colors), np.uint32)
    numbers[in_shadow] = stand_ins
    rows = np.where(shadow, look_up(numbers, rows), rows)
    texture = texture_of(rows, region, shading_of(look_up(levels_of(colors), rows)), colors)

    # The table is there twice: with the colours of the light, and then with those of the shadow.
    sides = (_nearest_rows(colors, stand_ins, in_light), _nearest_rows(colors, in_light, stand_ins))
    shaded = np.concatenate([true_rows[side][texture.shaded] for side in sides])
    kind = np.min_scalar_type(len(shaded))
    shades = shadow[region].astype(kind) * kind.type(len(texture.shaded))
    if texture.shades is not None:
        shades += texture.shades
    # A flat shadow hides the texture, which must be made up as that under land is.
    texels = texture.texels * lit if len(in_shadow) == 1 else texture.texels
    return Texture(
        texels.astype(kind), shades, shaded.astype(np.min_scalar_type(len(colors))), texture.levels
    )


def _lifted(colors: Packed, in_shadow: Packed, in_light: Packed) -> Packed:
    """Give colours of a shadow the mean and the contrast of the light, given the pixels of each."""
    dark, light = (rgb_levels(each[:: len(each) // 2000 | 1]) for each in (in_shadow, in_light))
    gain = np.clip(light.sum(axis=1).std() / max(dark.sum(axis=1).std(), 1), 1, 3)
    return opaque_colors(
        (light.mean(axis=0) + (unpack(colors)[:, :3] - dark.mean(axis=0)) * gain).clip(0, 255)
    )


def _nearest_rows(colors: Packed, sources: Indices, targets: Indices) -> Indices:
    """Return a table that turns each of the rows `sources` into the most like of `targets`, and leaves the rest."""
    examples, alike = kinds_of(colors[sources])
    targets = targets[kinds_of(colors[targets])[0]]
    wanted, choices = rgb_levels(colors[sources[examples]]), rgb_levels(colors[targets])
    table = np.arange(len(colors))
    table[sources] = targets[nearest(wanted, choices)][alike]
    return table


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

    rgb = rgb_levels(colors[used])
    choices, alike = kinds_of(colors[used])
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
    rgb = rgb_levels(colors[shown[::every]])
    level = light[::every] - light[::every].mean(dtype=np.float32)
    slope = (level @ rgb).clip(0, None)
    step: Grid = slope / (slope @ np.array(BRIGHTNESS, np.float32)) if slope.any() else np.ones(3, np.float32)
    return step
