"""A plan as an indexed PNG with GrafX2's ranges."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from ...colors import unpack
from ...formats.picture import Picture, Range
from ...formats.ranges import grafx2_record
from ...formats.write import indexed_png
from ...images.indexing import count_each
from .numbering import is_run, side_by_side
from .plan import Plan

MOST_RANGES = 16
"""GrafX2 has this many slots, and ignores any further range."""
MOST_ENTRIES = 256


def grafx2_png(
    plan: Plan, lose: Callable[[str], None], remark: Callable[[str], None], indexed: bool
) -> bytes:
    """`indexed` says that the artist chose the indices, and so should be told if they change."""
    if len(plan.frames) > 1:
        raise ValueError(
            "An indexed PNG holds one frame, and this is an animation. To keep its frames, end the output with .json."
        )
    cycles = list(_storable(plan, lose))
    order = side_by_side(_kept_entries(plan, cycles), [cycle.entries for cycle in cycles])
    if len(order) > MOST_ENTRIES:
        raise ValueError(
            f"An indexed PNG holds {MOST_ENTRIES} entries, and this picture needs {len(order):,}. "
            "Use fewer colours, or end the output with .json."
        )
    numbers = np.zeros(len(plan.colors), np.uint8)
    numbers[order] = np.arange(len(order))
    ranges = []
    for cycle in cycles:
        entries = tuple(numbers[list(cycle.entries)].tolist())
        if is_run(entries):
            ranges.append(replace(cycle, entries=entries))
        else:
            lose(
                f"The cycle over {_span(cycle.entries)} shares entries with another, so they cannot both be "
                "neighbouring entries. Only a .json export holds it."
            )
    if indexed and order != list(range(len(order))):
        remark("The entries are renumbered, since GrafX2 cycles only neighbours. The picture looks the same.")
    if len(ranges) > MOST_RANGES:
        remark(f"The PNG holds all {len(ranges)} ranges, but GrafX2 shows only the first {MOST_RANGES}.")
    return indexed_png(Picture(numbers[plan.frames], unpack(plan.colors[order]), tuple(ranges)))


def _storable(plan: Plan, lose: Callable[[str], None]) -> Iterator[Range]:
    """Yield the cycles that GrafX2 could play, if their entries were side by side."""
    for span in plan.spans:
        where = _span(span.entries)
        if span.colors:
            lose(
                f"A track, preset or DRNG brings its own colours to {where}, which only a .json export holds."
            )
        elif len(span.entries) > 1:
            try:
                grafx2_record(Range((0, 1), span.rate, span.mode))
            except ValueError as error:
                lose(str(error).replace(_span((0, 1)), where))
                continue
            if span.blend:
                lose(f"The blending of {where} is something that only a .json export holds.")
            yield Range(span.entries, span.rate, span.mode)


def _kept_entries(plan: Plan, cycles: list[Range]) -> list[int]:
    """Return all the entries, less as many unused ones as it takes to fit. The last go first."""
    needed = count_each(plan.frames, len(plan.colors)) > 0
    needed[[entry for cycle in cycles for entry in cycle.entries]] = True
    room = max(MOST_ENTRIES - int(needed.sum()), 0)
    needed[np.flatnonzero(~needed)[:room]] = True
    kept: list[int] = np.flatnonzero(needed).tolist()
    return kept


def _span(entries: tuple[int, ...]) -> str:
    return f"entries {min(entries)} to {max(entries)}"
