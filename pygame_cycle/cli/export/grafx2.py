"""A plan as an indexed PNG with GrafX2's ranges."""

from collections.abc import Callable

import numpy as np

from ...colors import unpack
from ...formats.picture import Picture, Range
from ...formats.ranges import grafx2_record
from ...formats.write import indexed_png
from ..terminal import note
from .plan import Plan

MOST_RANGES = 16
"""GrafX2 has this many slots, and ignores any further range."""


def grafx2_png(plan: Plan, lose: Callable[[str], None]) -> bytes:
    ranges = []
    for span in plan.spans:
        where = f"entries {min(span.entries)} to {max(span.entries)}"
        if span.colors:
            lose(
                f"A track, preset or DRNG brings its own colours to {where}, which only a .json export holds."
            )
        elif len(span.entries) > 1:
            stored = Range(span.entries, span.rate, span.mode)
            try:
                grafx2_record(stored)
            except ValueError as error:
                lose(str(error))
                continue
            if span.blend:
                lose(f"The blending of {where} is something that only a .json export holds.")
            ranges.append(stored)
    if len(ranges) > MOST_RANGES:
        note(f"The PNG holds all {len(ranges)} ranges, but GrafX2 shows only the first {MOST_RANGES}.")
    return indexed_png(Picture(plan.frames.astype(np.uint8), unpack(plan.colors), tuple(ranges)))
