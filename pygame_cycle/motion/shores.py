"""Finds a region's shores, which stay where they were drawn."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..colors import RGB_BITS, Bytes, Indices, Packed
from ..palette.entries import Flags
from .base import ArtPatch
from .cells import Cell
from .grids import Grid, as_laid, in_squares, spread
from .scraps import color_kinds

_SHORE_WIDTH = 4
_MARGIN = _SHORE_WIDTH + 1
_INSIDE = np.s_[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
_KINDS = 64
"""Pixels are sorted into 32 bands of brightness, each thin or thick."""
_BY_CHANCE = 4
"""So many pixels of a kind may lie by the shore without belonging to it."""
_BLOTCH = 320
"""Pixels in one large blotch of a texture, with the ground round it."""
_FEW = 16
"""Fewer pixels than this prove nothing."""
_RARE = 0.01
_SAMPLE = 7
"""Statistics look at every seventh pixel."""


def open_water(patch: ArtPatch, levels: Bytes) -> Flags:
    """Return a patch's region without its shores. The edge of an isometric tile is none, since the next lies there."""
    if not patch.lattice:
        return patch.region & ~shores(levels, patch.region)
    # Land is 1 here, and what is clear 0.
    laid = as_laid(np.where(patch.region, levels.clip(2), levels > 1), patch.lattice)
    return patch.region & ~shores(laid, laid > 1)


def leave_shore_colors(cells: Sequence[Cell], colors: Packed) -> None:
    """Take out of some tiles' regions the colours that all of them together show to belong beside the land.

    One tile has too little water to tell that. Each is compared with its own open water, since that may differ.
    """
    if len(cells) < 2 or all(cell.region.all() for cell in cells):
        return
    kinds, alike = color_kinds(colors)
    rings = _rings(cells, colors)
    seen, if_even, if_open = np.zeros((3, _SHORE_WIDTH + 1, len(kinds)))
    counted = set()  # A flipped tile is no further proof.
    for cell, ring in rings.items():
        places = ring[cell.region] * len(kinds) + alike[cell.rows[cell.region]]
        counts = np.bincount(places, minlength=seen.size).reshape(seen.shape)
        if counts[0].sum() >= _FEW and (key := np.sort(places).tobytes()) not in counted:
            counted.add(key)
            sizes = counts.sum(axis=1, keepdims=True)
            seen += counts
            if_even += sizes * counts.sum(axis=0) / sizes.sum()
            if_open += sizes * counts[0] / sizes[0]
    stays = seen > 3 * if_open + _FEW
    # What is hardly ever seen at sea stays there too.
    stays |= if_even[0] > 8 * (seen[0] + 1)
    for cell, ring in rings.items():
        cell.region = cell.region & ~stays[ring, alike[cell.rows]]


def _rings(cells: Sequence[Cell], colors: Packed) -> dict[Cell, Indices]:
    """Number each tile's pixels: 0 in open water, and higher the nearer they are to its land."""
    rings: dict[Cell, Indices] = {}
    for shape in dict.fromkeys(cell.rows.shape for cell in cells):
        alike = [cell for cell in cells if cell.rows.shape == shape]
        rows = np.dstack([cell.rows for cell in alike])
        outside = ~np.dstack([cell.region for cell in alike]) & (colors[rows] > RGB_BITS)
        # A tile may have only the tips of the grass. They are known by their colours.
        land = outside & np.isin(rows, rows[_without_specks(outside)])
        rings.update(zip(alike, np.moveaxis(np.sum([*_near(land)], axis=0), 2, 0), strict=True))
    return rings


def _padded(outside: Flags) -> Flags:
    """Land and water both go on past the edge. A third axis may hold several tiles."""
    return np.pad(outside, [(_MARGIN, _MARGIN)] * 2 + [(0, 0)] * (outside.ndim - 2), "edge")


def _without_specks(outside: Flags) -> Flags:
    """Return the land among the pixels that a region leaves out."""
    broad = spread(spread(_padded(outside), np.minimum), np.maximum, (1, 1))
    land: Flags = broad[_INSIDE] & outside
    return land


def _near(land: Flags) -> Iterator[Flags]:
    """Yield the pixels within one pixel of land, then two, and so on to the shore's width."""
    near = _padded(land)
    for _ in range(_SHORE_WIDTH):
        near = spread(near, np.maximum)
        yield near[_INSIDE]


def shores(levels: Bytes, region: Flags) -> Flags:
    """Return the pixels near a region's edge whose colours belong there: foam, shallows, a bank's shadow."""
    shore = np.zeros(region.shape, bool)
    if region.all():
        return shore
    rings, open_water = [], region
    for near in _near(_without_specks(~region)):
        further = open_water & ~near
        if 3 * np.count_nonzero(further) < np.count_nonzero(region):
            break
        rings.append(np.flatnonzero(open_water & ~further))
        open_water = further
    if not rings:
        return shore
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
    by_ring = np.zeros((len(rings) + 2, _KINDS))
    for number, ring in enumerate(rings, 1):
        by_ring[number] = np.bincount(kinds.take(ring), minlength=_KINDS)
    thin, thick = np.split(by_ring.sum(axis=0) + usual * len(at_sea), 2)
    as_bright = np.tile(thin + thick, 2)
    # The less open water there is, and the busier, the more of a bank one blotch of its texture may cover.
    by_a_blotch = min(_BLOTCH * (1 - usual.max()) / len(at_sea), 0.85)
    for number, ring in enumerate(rings, 1):
        counts = by_ring[number]
        belongs = counts > 3 * usual * len(ring) + min(0.02 * len(ring), _BY_CHANCE)
        if counts[belongs].sum() < by_a_blotch * len(ring):
            # Then only a line counts: one that follows much of the bank, and keeps to two rings.
            in_two_rings = counts + np.maximum(by_ring[number - 1], by_ring[number + 1])
            belongs &= (4 * counts >= len(ring)) & (in_two_rings >= 0.9 * as_bright)
        shore.reshape(-1)[ring[belongs[kinds.take(ring)]]] = True
        held += counts * belongs
    # What is hardly ever seen at sea, such as a pier's outline, stays wherever it is.
    is_rare = (held > 3 * usual * len(at_sea)) & (usual < _RARE)
    # So does a solid rim, however wide it is.
    is_rim = (held > 0.75 * sum(map(len, rings))) & (usual < 10 * _RARE)
    for kind in np.flatnonzero(is_rare | is_rim):
        shore |= kinds == kind
    return shore
