"""Divides water that runs down a picture into falls and pools, which each keep their own texture."""

from typing import Literal, NamedTuple

import numpy as np

from ..colors import Bytes, Indices
from ..palette.entries import Flags
from .grain import falls_in
from .grids import bodies
from .landmarks import backdrop, lips, splash, whole_fall


class Stretch(NamedTuple):
    kind: Literal["open", "pool", "fall"]
    region: Flags


def falls_and_pools(
    rows: Indices, levels: Bytes, region: Flags, moves: Flags, is_sideways: bool
) -> list[Stretch]:
    """Leave out their splashes and the scenery behind them. `is_sideways` is about the picture as it was drawn."""
    falls = falls_in(levels, moves)
    # A sea's own strokes run sideways, so sideways streaks are a fall only where they are the lesser part.
    if falls is None or (is_sideways and 2 * np.count_nonzero(falls) > np.count_nonzero(moves)):
        return [Stretch("open", region)]
    water = region.copy()
    for box in bodies(region, gap=2):
        if falls[box].any():
            # Scenery may be cut off from the fall, so all that is straight above it counts.
            above = box if falls[: box[0].start, box[1]].any() else np.s_[: box[0].stop, box[1]]
            water[above] &= ~backdrop(rows[above], region[above], falls[above])
            falls[box] = whole_fall(region[box], falls[box])
            water[box] &= ~splash(levels[box], region[box], falls[box])
    water &= ~lips(water, falls)
    return [Stretch("fall", water & falls), Stretch("pool", water & ~falls)]
