"""Falls that are drawn as stripes of foam across a calm river, which runs down.

The stripes go round between the lip and the foot, so that no foam strays into the calm water.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..colors import Bytes
from ..palette.entries import Flags
from ..palette.moving import Changes
from .grids import Grid, bodies, fill, grown, padded, runs
from .layouts import TEETH, Layout
from .texture import Texture

_FOAMY = 20
"""White water is so many levels brighter than calm water."""
_CALM = 4
"""Rows at each end that show what calm water is like."""
_TROUGH = 9
"""The most rows of dark water between two stripes of one fall."""
_SHORTEST = 16
_LONGEST_LOOP = 64
_SPRAY = 8
"""Rows below the foot that go round on their own. Every loop is a multiple of this."""
_BANK = 2
"""Pixels at each side of a river that stay still."""
_STREAK = 6
_LEAST_LIFT = 10
"""Levels by which streaks lighten a fall that has none of its own in the region."""


class WhiteWater(NamedTuple):
    box: tuple[slice, slice]
    """All that it touches, with its spray. The rest is counted from this box's corner."""
    water: Flags
    """With any foam that `where` left out."""
    lips: Grid
    """For each column, the first row of foam."""
    drop: int
    """Rows from the lip to the foot."""

    @property
    def length(self) -> int:
        """The longest loop that fits in it."""
        return min(self.drop, _LONGEST_LOOP)

    @property
    def falling(self) -> Flags:
        """The water between the lip and the foot."""
        depths = np.arange(len(self.water))[:, None] - self.lips
        between: Flags = self.water & (depths >= 0) & (depths < self.drop)
        return between


def white_water(levels: Bytes, region: Flags) -> list[WhiteWater]:
    """Return the falls in each river that is calm at both ends."""
    # A sea has no banks, and its waves must go all the way round.
    if region.all():
        return []
    # Foam that was left out of the region does not divide a river.
    rivers = (box for box in bodies(region, gap=2 * _SHORTEST) if box[0].stop - box[0].start >= 2 * _SHORTEST)
    return [fall for box in rivers for fall in _falls(levels[box], region[box], box)]


def _falls(levels: Bytes, region: Flags, box: tuple[slice, slice]) -> list[WhiteWater]:
    ends = np.r_[:_CALM, -_CALM:0]
    through = np.flatnonzero(region[:_CALM].any(axis=0) & region[-_CALM:].any(axis=0))
    if not len(through):
        return []
    between_banks = np.zeros(region.shape[1], bool)
    between_banks[max(through[0] - _BANK, 0) : through[-1] + 1 + _BANK] = True
    calm = max(levels[part][region[part]].mean() for part in np.split(ends, 2))
    is_foam = levels > calm + _FOAMY
    water = region | (is_foam & between_banks)
    counts = np.count_nonzero(water, axis=1)
    if not counts.all():
        return []
    means = (levels * water).sum(axis=1, dtype=np.uint32) / counts
    falls = []
    for stretch in runs(means > calm + _FOAMY, gap=_TROUGH):
        if stretch.stop - stretch.start < _SHORTEST:
            return []
        first, last = stretch.start, stretch.stop - 1
        if first < _CALM or last >= len(water) - _CALM or not _is_striped(means[stretch]):
            return []
        top = first - _CALM
        # Light comes on gently, and foam at once.
        if means[first : first + _CALM].max() < means[top] + 1.5 * _FOAMY:
            return []
        near_lip = is_foam[top : first + _CALM]
        # Foam that runs down the bank is not the lip.
        lips = np.where(near_lip.any(axis=0) & ~near_lip[0], near_lip.argmax(axis=0), _CALM)
        usual = int(np.median(lips))
        lips = lips.clip(usual - 2, usual + 2)
        # The drop is long enough for the whitest foam, give or take a ragged edge. Paler foam below it is spray.
        stripes = (levels * water)[stretch]
        white = np.flatnonzero((stripes > (calm + stripes.max()) / 2).sum(axis=1) >= counts[stretch] / 4)
        span = int(np.ptp(white)) + 6 if len(white) else 0
        drop = min(max(span, _SHORTEST), len(water) - top - int(lips.max())) // _SPRAY * _SPRAY
        lips = _at_brightest(levels[top:], lips, drop)
        bottom = min(top + lips.max() + drop + _SPRAY, len(water))
        rows = slice(box[0].start + top, box[0].start + bottom)
        falls.append(WhiteWater((rows, box[1]), water[top:bottom], lips, drop))
    return falls


def _at_brightest(levels: Bytes, lips: Grid, drop: int) -> Grid:
    """Move each lip down past any pale fringe, if more of the column's foam then fits into the drop."""
    tries = lips + np.arange(_CALM + 1)[:, None]
    totals = padded(levels, 0, 1).cumsum(axis=0, dtype=np.int32)
    top, bottom = (
        np.take_along_axis(totals, rows.clip(0, len(levels)), axis=0) for rows in (tries, tries + drop)
    )
    lower: Grid = lips + (bottom - top).argmax(axis=0)
    return lower


def _is_striped(means: Grid) -> bool:
    """Tell whether bright rows have darker ones between them. One bright stretch alone is a patch of light."""
    crests = np.minimum(np.maximum.accumulate(means), np.maximum.accumulate(means[::-1])[::-1])
    return bool((crests - means).max() > _FOAMY)


def without_banks(water: Flags) -> Flags:
    """Leave out the edge of a river. Its line of foam has the colours of the stripes, but does not travel."""
    inner: Flags = water & ~grown(~water, _BANK)
    return inner


def streak_missed_foam(texture: Texture, fall: WhiteWater, region: Flags) -> None:
    """Redraw the foam that `where` left out as streaks, which travel behind it and are as bright as the rest."""
    texels, levels = texture.texels, texture.levels[texture.texels]
    falling = (texels > 0) & fall.falling
    missed, picked = (texels > 0) & ~region, (texels > 0) & region
    if not missed.any() or not picked.any():
        return
    dark = _quantile(texture, texels[picked], 0.1)
    low = int(texture.levels[dark])
    foam = texels[falling & (levels > low + _FOAMY)]
    light = _quantile(texture, foam, 0.1) if len(foam) else dark
    contrast = max(int(texture.levels[light]) - low, 1)
    wanted = levels[falling & region].mean() - low if (falling & region).any() else 0
    share = min(max(wanted, _LEAST_LIFT) / contrast, 1)
    # Streaks go first to every other column. Each starts at the top of a stripe or at a height of its own.
    y, x = (missed & falling).nonzero()
    stagger = 5 * np.take(TEETH, x // 2, mode="wrap")
    tops = np.maximum.accumulate(np.where(missed, 0, np.arange(len(missed))[:, None]))[y, x]
    turns = (np.maximum(tops, y - (y + stagger) % _STREAK) + stagger) % (2 * _STREAK)
    order = np.ravel_multi_index((y, x), missed.shape)[np.lexsort((y, x, turns, x % 2))]
    ground, streak, part = (dark, light, share) if share < 0.5 else (light, dark, 1 - share)
    texels[missed] = np.where(falling, ground, dark)[missed]
    texels.flat[order[: round(part * len(order))]] = streak


def _quantile(texture: Texture, texels: Grid, part: float) -> int:
    """Return the texel that is lighter than a part of some others."""
    return int(texels[texture.levels[texels].argsort()[int(part * len(texels))]])


def foam_bands(
    texels: Grid, moves: Flags, fall: WhiteWater, length: int, run: range | None
) -> Iterator[tuple[Flags, Layout]]:
    """Yield the pixels of each band of a fall, and how they go round in a loop of some length."""
    rows = np.arange(len(texels))[:, None]
    feet = fall.lips + fall.drop
    if run is None:
        starts = range(0, fall.drop - length + 1, length)
        for start in starts:
            tops = fall.lips + start
            band = moves & (rows >= tops) & (rows < tops + length)
            yield band, _layout(_repeated(texels, tops, length, length), band, length)
        feet = fall.lips + starts[-1] + length
    else:
        top, bottom = run.start - fall.box[0].start, run.stop - fall.box[0].start
        feet = feet.clip(bottom, bottom + length)
        middle = _repeated(texels, np.full_like(feet, top), length, length)
        band = moves & (rows >= top) & (rows < bottom)
        yield band, _layout(middle, band, length)
        # Before foam leaves the head it has become the middle's, and it becomes the foot's only once it is there.
        drawn_at = np.arange(-length, len(texels))[:, None]
        teeth = np.resize(TEETH, texels.shape[1]) * length // 16
        head = _repeated(texels, fall.lips, length, length)
        last = np.where(drawn_at >= fall.lips, middle, head)
        band = moves & (rows >= fall.lips) & (rows < top)
        yield band, _layout(head, band, length, _changes(head, last, top - teeth - drawn_at, length))
        foot = _repeated(texels, feet - length, length, length)
        first = np.where(drawn_at < bottom, middle, foot)
        band = moves & (rows >= bottom) & (rows < feet)
        yield band, _layout(first, band, length, _changes(first, foot, bottom + teeth - drawn_at, length))
    spray = _SPRAY if length % _SPRAY == 0 else length
    # The spray's strokes lie flat, so its band does too.
    top = int(np.median(feet)) + 1
    band = moves & (rows >= np.maximum(feet, top)) & (rows < top + spray)
    yield band, _layout(_repeated(texels * band, np.full_like(feet, top), spray, length), band, length)


def _repeated(texels: Grid, tops: Grid, period: int, margin: int) -> Grid:
    """Return a texture of one band over and over, with a margin above. It starts at its own row in each column."""
    rows = tops + np.arange(period)[:, None]
    band = np.take_along_axis(texels, rows.clip(0, len(texels) - 1), axis=0)
    # Where a bank is ragged, the stripes go on from the side.
    fill(band, [(1, 0), (2, 0), (4, 0), *((0, 1 << power) for power in range(period.bit_length()))])
    band[band == 0] = texels.max()
    repeated: Grid = np.take_along_axis(
        band, (np.arange(-margin, len(texels))[:, None] - tops) % period, axis=0
    )
    return repeated


def _changes(first: Grid, last: Grid, steps: Grid, length: int) -> Changes:
    return Changes.between(first, last, steps.clip(1, length).astype(np.uint16))


def _layout(texture: Grid, band: Flags, length: int, changes: Changes | None = None) -> Layout:
    slides = (length - np.arange(length)) * texture.shape[1]
    return Layout(texture.reshape(-1), np.flatnonzero(band), slides[:, None], changes)
