"""Tells a region's shores and shading, which stay, from its texture, which moves."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..colors import Bytes, Indices, Packed, unpack
from ..images.indexing import count_each, distinct, look_up
from ..palette.entries import Flags
from ..teams.shades import BRIGHTNESS
from .base import ArtPatch
from .grids import (
    Grid,
    Step,
    as_laid,
    blurred,
    both_ways,
    fill,
    gap,
    in_squares,
    levels_of,
    neighbours,
    padded,
    spread,
)

_SHORE_WIDTH = 4
_KINDS = 64
"""Pixels are sorted into 32 bands of brightness, each thin or thick."""
_BY_CHANCE = 4
"""So many pixels of a kind may lie by the shore without belonging to it."""
_RARE = 0.01
_NARROW = (1, 2, 3, 5)
"""Distances for medians. Whatever is thinner than the last is texture."""
_WIDE = (7, 11, 16)
"""The same for faint patches, which are texture up to a larger size."""
_FOAM = (1, 3, 9)
_SMOOTH = (3, 6, 12)
_MARGIN = 24
_EVEN = 8
"""Shading of no more levels than this is none."""
_FAINT = 12
_SPECKLED = 8
"""Shading with more than this part of the art's roughness still has texture in it."""
_MOST_CHOICES = 400
"""How many of a painting's colours a texel chooses among when it passes into other light."""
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
    # The picture's own edge is no shore, and nor are specks that the region leaves out.
    outside = padded(~region, _SHORE_WIDTH + 1, _SHORE_WIDTH + 1)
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
    for ring in filter(len, rings):
        here = kinds.take(ring)
        counts = np.bincount(here, minlength=_KINDS)
        belongs = counts > 3 * usual * len(ring) + min(0.02 * len(ring), _BY_CHANCE)
        shore.reshape(-1)[ring[belongs[here]]] = True
        held += counts * belongs
    # What is hardly ever seen at sea, such as a pier's outline, stays wherever it is.
    is_rare = (held > 3 * usual * len(at_sea)) & (usual < _RARE)
    # So does a solid rim, however wide it is.
    is_rim = (held > 0.75 * sum(map(len, rings))) & (usual < 10 * _RARE)
    for kind in np.flatnonzero(is_rare | is_rim):
        shore |= kinds == kind
    return shore


def shading_of(levels: Bytes, region: Flags, along: Step, wraps: bool, is_pool: bool = False) -> Bytes | None:
    """Return the brightness that each pixel would have without its texture, or None if that is even.

    `along` is one step of the flow, and `wraps` says that the region goes on across the edges.
    """
    known = np.pad(levels * region, _MARGIN, "wrap") if wraps else padded(levels * region, _MARGIN, _MARGIN)
    # Land is filled with copies of a strip of water. One line, repeated, would pass for shading.
    fill(known, both_ways((6, 3, 1, 12)))
    inside = np.s_[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
    counted = padded(region, _MARGIN, _MARGIN)
    every = _SAMPLE if region.size > 4096 else 1
    sample = np.flatnonzero(counted.ravel()[::every]) * every
    if not len(sample):
        return None
    # Where most pixels are a plain ground, medians find it exactly. Busier art must be blurred before and after.
    shading, contrast = _without_texture(known, known, counted, sample, along)
    ground = np.mean(shading.take(sample) == known.take(sample))
    is_speckled = _SPECKLED * _roughness(shading, sample) > _roughness(known, sample)
    has_ground = ground >= (0.85 if is_speckled else 0.5)
    if not has_ground:
        shading, contrast = _without_texture(blurred(known), known, counted, sample, along)
        shading = _smoothed(shading, _faint(contrast))
    values = shading.take(sample)
    if int(values.max()) - int(values.min()) <= max(contrast * (1.5 if wraps or is_pool else 1), _EVEN):
        return None

    if has_ground:
        return shading[inside]
    # Blurring has softened the edges of shadows. Each pixel there goes to the side that it is more like.
    low, high = spread(shading, np.minimum, (2,)), spread(shading, np.maximum, (2,))
    sharp = _either(gap(known, low) < gap(known, high), low, high)
    return _either(high - low > _faint(contrast), sharp, shading)[inside]


def without_streaks(levels: Bytes, shading: Bytes, region: Flags) -> Bytes:
    """Even out a fall's shading from side to side, except for its shadows. A broad streak is no patch of light."""
    counts = np.count_nonzero(region, axis=1)
    wet = np.flatnonzero(counts)
    middles = np.sort(levels * region, axis=1)[wet, -1 - counts[wet] // 2]
    # Where streaks happen to crowd together, a few lines pass for brighter ones.
    # The ends are kept as they are, since mist thickens right up to the foot.
    ends = np.median(middles[:3]), np.median(middles[-3:])
    windows = sliding_window_view(np.pad(middles, _WIDE[-1], constant_values=ends), 2 * _WIDE[-1] + 1)
    usual = np.zeros(len(levels), np.uint8)
    usual[wet] = np.median(windows, axis=1)
    even = np.broadcast_to(usual[:, None], shading.shape)
    return _either((shading < even) & (gap(shading, even) > _FAINT), shading, even)


def _without_texture(
    source: Bytes, art: Bytes, region: Flags, sample: Indices, along: Step
) -> tuple[Bytes, float]:
    """Return the medians of the art or of a blur of it, and the contrast of the texture that they took out."""
    narrow = _medians(source, _NARROW)
    wide = _medians(narrow, _WIDE)
    contrast = float(np.sqrt(np.mean(np.square(gap(art.take(sample), wide.take(sample)), dtype=np.float32))))
    has_fine_texture = 2 * _roughness(narrow, sample) <= _roughness(art, sample)
    shading = _either(gap(narrow, wide) <= _faint(contrast), wide, narrow) if has_fine_texture else wide
    if int(shading.take(sample).max()) + _EVEN >= art.take(sample).max():
        shading = _without_foam(shading, region, along)
    return shading, contrast


def _faint(contrast: float) -> int:
    """Return the largest change of level that could be the texture's own."""
    return min(max(_FAINT, round(1.25 * contrast)), 255)


def _without_foam(shading: Bytes, region: Flags, along: Step) -> Bytes:
    """Take out short bright stretches in open water. Light would leave room for highlights, so these are foam."""
    steps = [(along[0] * distance, along[1] * distance) for distance in _FOAM]
    lowered = shading | ~region * np.uint8(255)
    for choose in (np.minimum, np.maximum):
        for step in steps:
            lowered = choose(lowered, choose(*neighbours(lowered, step)))
    return _either(region, lowered, np.minimum(shading, spread(lowered, np.minimum, _FOAM)))


def _smoothed(levels: Bytes, edge: int) -> Bytes:
    """Blur, but not across a change of more than `edge`. What the medians leave of the texture would smudge it."""
    for step in both_ways(_SMOOTH):
        before, after = neighbours(levels, step)
        is_even = np.maximum(gap(before, levels), gap(after, levels)) <= edge
        levels = _either(is_even, _mean(_mean(before, after), levels, round_up=True), levels)
    return levels


def _mean(first: Bytes, second: Bytes, round_up: bool = False) -> Bytes:
    half = (first ^ second) >> 1
    mean: Bytes = (first | second) - half if round_up else (first & second) + half
    return mean


def _medians(levels: Bytes, distances: tuple[int, ...]) -> Bytes:
    """Take medians of three. Unlike a blur they leave edges and gradients as they are."""
    for step in both_ways(distances):
        before, after = neighbours(levels, step)
        levels = np.maximum(np.minimum(before, after), np.minimum(np.maximum(before, after), levels))
    return levels


def _either(condition: Flags, yes: Bytes, no: Bytes) -> Bytes:
    """`np.where`, which for bytes is ten times slower than this."""
    chosen: Bytes = no + (yes - no) * condition
    return chosen


def _roughness(levels: Bytes, sample: Indices) -> int:
    here = levels.take(sample)
    return sum(int(gap(here, levels.take(sample + next_to)).sum()) for next_to in (1, levels.shape[1]))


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
