"""Tells water from the scraps that a hue picks along with it: fences, flowers, the shadows in a rock."""

from collections.abc import Sequence

import numpy as np

from ..colors import Indices, Packed
from ..images.indexing import count_each, distinct, look_up
from ..palette.entries import Flags
from .cells import BELOW, Cell
from .grids import cores, grown

_ALIKE = np.uint32(0xF8F8F8)
"""Colours that agree in these bits count as one."""
_LACY = 0.8
"""Outline for each pixel of a region that is between two and three pixels thick."""


def color_kinds(colors: Packed) -> tuple[Packed, Indices]:
    """Return the colours that can be told apart, and which of them each one is."""
    return distinct(colors & _ALIKE)


def without_scraps(rows: Indices, region: Flags) -> Flags:
    """Leave out the colours that are mostly found away from any broad patch of a picture's region."""
    far = region & ~grown(cores(region), 4)
    if not 0 < 2 * np.count_nonzero(far) < np.count_nonzero(region):
        return region
    count = int(rows.max()) + 1
    is_scrap = 2 * count_each(rows[far], count) > count_each(rows[region], count)
    water: Flags = region & ~look_up(is_scrap, rows)
    return water


def watery(cells: Sequence[Cell], known: Sequence[Cell], colors: Packed) -> list[Cell]:
    """Return the tiles that are in the colours of those that water runs right across. `known` ones are water."""
    kinds, alike = color_kinds(colors)
    votes = np.zeros(len(kinds))
    outline = area = 0.0
    for cell in (*known, *cells):
        if cell.count and (cell in known or _is_crossed(cell.region)):
            vote = -cell.count if _is_ruled(cell) and cell not in known else cell.count
            votes += vote * np.bincount(alike[cell.rows[cell.region]], minlength=len(kinds))
            outline += cell.count * _outline(cell.region)
            area += cell.count * np.count_nonzero(cell.region)
    if votes.max() <= 0:
        return list(cells)
    is_water = (votes > 0)[alike]
    # The shade between a tree's leaves may have the water's colours, but it is nearly all outline.
    most_outline = _LACY + 2 * outline / area
    solid = [cell for cell in cells if _outline(cell.region) <= most_outline * np.count_nonzero(cell.region)]
    # A tile that is not on the map has had no vote.
    return [
        cell
        for cell in solid
        if (not cell.count and _is_crossed(cell.region))
        or (is_water[cell.rows[cell.region]].mean() >= 0.5 and not _is_specks(cell.region))
    ]


def _outline(region: Flags) -> int:
    """Return how many sides of its pixels part a region from the rest of its tile."""
    return int(
        np.count_nonzero(region[1:] != region[:-1]) + np.count_nonzero(region[:, 1:] != region[:, :-1])
    )


def _is_specks(region: Flags) -> bool:
    """Tell whether a tile's region is only small spots, which no water from the next tile runs into."""
    on_edge = max(np.count_nonzero(edge) for edge in (region[0], region[-1], region[:, 0], region[:, -1]))
    return bool(on_edge < 3) and not cores(region).any()


def _is_ruled(cell: Cell) -> bool:
    """Tell whether a tile is drawn in long straight lines, as roofs and awnings are. Waves are full of corners."""
    if cell.repeats(BELOW):
        return False
    rows = (cell.rows + 1) * cell.region
    sides, ends = rows[:, 1:] != rows[:, :-1], rows[1:] != rows[:-1]
    corners = np.count_nonzero((sides[1:] | sides[:-1]) & (ends[:, 1:] | ends[:, :-1]))
    return bool(8 * corners < np.count_nonzero(sides) + np.count_nonzero(ends))


def _is_crossed(region: Flags) -> bool:
    """Tell whether a broad band of a region runs from one side of its tile to the other."""
    if region.all():
        return True
    depths = [np.count_nonzero(region, axis=axis) for axis in (0, 1)]
    if any(each.min() >= length / 3 for each, length in zip(depths, region.shape, strict=True)):
        return True
    # An isometric or hexagonal tile narrows to a point at each side.
    return bool(
        np.mean(depths[0] > 0) > 0.9 and 3 * np.count_nonzero(cores(region)) > np.count_nonzero(region)
    )
