"""Tells a region's shading, which stays, from its texture, which moves."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..colors import Bytes, Indices
from ..palette.entries import Flags
from .grids import Step, blurred, both_ways, fill, gap, moved, neighbours, padded, spread

_NARROW = (1, 2, 3, 5)
"""Distances for medians. Whatever is thinner than the last is texture."""
_WIDE = (7, 11, 16)
"""The same for faint patches, which are texture up to a larger size."""
_FOAM = (1, 3, 9)
_SMOOTH = (3, 6, 12)
_FAR = (11, 6)
_DITHER = (4, 8)
"""Distances at which the usual dithers repeat."""
TILE_AREA = 64 * 64
"""A region that is no larger has too few pixels to tell a faint shadow from a wave."""
_MARGIN = 24
_EVEN = 8
"""Shading of no more levels than this is none."""
_FAINT = 12
_SPECKLED = 8
"""Shading with more than this part of the art's graininess still has texture in it."""
_SAMPLE = 7
"""Statistics look at every seventh pixel."""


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
    if (dither := _dithered_ground(known, counted, sample)) is not None:
        return dither[inside]
    # Where most pixels are a plain ground, medians find it exactly. Busier art must be blurred before and after.
    shading, contrast, noise = _without_texture(known, known, counted, sample, along)
    ground = np.mean(shading.take(sample) == known.take(sample))
    is_speckled = _SPECKLED * _graininess(shading, sample) > _graininess(known, sample)
    has_ground = ground >= (0.85 if is_speckled else 0.5)
    if not has_ground:
        shading, contrast, noise = _without_texture(blurred(known), known, counted, sample, along)
        shading = _smoothed(shading, _faint(contrast))
    values = shading.take(sample)
    even = contrast * (1.5 if wraps or is_pool else 1)
    if int(values.max()) - int(values.min()) <= max(even if is_pool else min(even, 1.5 * noise), _EVEN):
        return None

    if has_ground:
        return shading[inside]
    # Blurring has softened the edges of shadows. Each pixel there goes to the side that it is more like.
    low, high = spread(shading, np.minimum, (2,)), spread(shading, np.maximum, (2,))
    sharp = _either(gap(known, low) < gap(known, high), low, high)
    return _either(high - low > _faint(contrast), sharp, shading)[inside]


def _dithered_ground(levels: Bytes, region: Flags, sample: Indices) -> Bytes | None:
    """Return a gradient that is drawn as a regular dither, pixel for pixel and without the strokes on it."""
    here = levels.take(sample)
    near, far = (
        sum(np.count_nonzero(here != levels.take(sample + distance * step)) for step in (1, levels.shape[1]))
        for distance in (1, _DITHER[0])
    )
    if near < 1.3 * far:
        return None
    levels = levels * region
    fill(levels, both_ways((4, 4, 8)))
    ground = _medians(levels, _DITHER)
    if np.mean(ground.take(sample) == here) < 0.8:
        return None
    return ground if np.ptp(blurred(blurred(ground), 2).take(sample)) > _EVEN else None


def is_mostly_plain(levels: Bytes, region: Flags) -> bool:
    """Tell whether a region is strokes on a plain ground. Then pixels that are far apart often have one colour."""
    both = region & moved(region, _FAR)
    same = both & (levels == moved(levels, _FAR))
    return bool(np.count_nonzero(same) >= 0.4 * np.count_nonzero(both))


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
) -> tuple[Bytes, float, float]:
    """Return the medians of the art or of a blur of it, and the contrast of the texture that they took out.

    The last value is the most levels by which what is left of the texture could pass for shading.
    """
    narrow = _medians(source, _NARROW)
    wide = _medians(narrow, _WIDE)
    contrast = float(np.sqrt(np.mean(np.square(gap(art.take(sample), wide.take(sample)), dtype=np.float32))))
    has_fine_texture = 2 * _roughness(narrow, sample) <= _roughness(art, sample)
    shading = _either(gap(narrow, wide) <= _faint(contrast), wide, narrow) if has_fine_texture else wide
    noise = math.inf
    if has_fine_texture and np.count_nonzero(region) > TILE_AREA:
        # However bold a fine texture is, it evens out. So a broad patch that is only a little darker is a shadow.
        noise = max(5 * float(np.median(gap(narrow.take(sample), wide.take(sample)))), _EVEN)
        cores = spread((narrow < wide) & (gap(narrow, wide) > noise), np.minimum, (1, 1))
        shading = _either(spread(cores, np.maximum, (1, 2, 2)), narrow, shading)
    if int(shading.take(sample).max()) + _EVEN >= art.take(sample).max():
        shading = _without_foam(shading, region, along)
    return shading, contrast, noise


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


def _graininess(levels: Bytes, sample: Indices) -> int:
    """As `_roughness`, but an even slope has none, so the soft edge of a shadow does not count."""
    here = levels.take(sample)
    means = (_mean(levels.take(sample - step), levels.take(sample + step)) for step in (1, levels.shape[1]))
    return sum(int(gap(here, mean).sum()) for mean in means)


def _roughness(levels: Bytes, sample: Indices) -> int:
    here = levels.take(sample)
    return sum(int(gap(here, levels.take(sample + next_to)).sum()) for next_to in (1, levels.shape[1]))
