"""Connects effects to the base colours that they name. The result is the same for every team, so teams share it."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..colors import OPAQUE, RGBA, pack_one
from ..effects.base import Effect, Placement
from ..effects.cycle import HALF_BRIGHT
from ..effects.keys import INDEX, is_hue
from ..effects.ranges import RangeArrays, SlottedRange
from .entries import Entries

Rows = NDArray[np.int64]
_OPAQUE = int(OPAQUE)


class Reach(NamedTuple):
    """Where one effect lands in one part of the palette."""

    placement: Placement
    effect: Effect
    """The placement's, with its hues spelled out where it needs that."""
    part: int
    masked: bool
    rows: dict[int, list[int]]
    """For each key, the rows of the base colours that it names."""
    weight: int = 0
    """Under a team mask, each weight has ranges of its own, which turn in its own mix of the team's colour."""


class EffectPlan:
    """A palette's effects as arrays.

    Ranges turn in a small working table. It has one *slot* for each colour that they read or write.
    """

    def __init__(self, entries: Entries, placements: Sequence[Placement], seconds: float) -> None:
        placements, self.valid_from = _still_showing(placements, seconds)
        """It leaves out cross-fades that are hidden from this time on, so earlier times need another plan."""
        placements = sorted(placements, key=lambda each: not each.effect.early)
        placements += [Placement(HALF_BRIGHT, 0, part) for part in entries.half_bright]
        self.reaches = list(_reaches(entries, placements))
        """Where each effect lands, in the order in which they apply."""

        table = _WorkingTable(entries)
        ranges = [slotted for reach in self.reaches for slotted in table.add(reach)]
        self.ranges = RangeArrays.compile(ranges) if ranges else None
        self.size = len(table.slots)
        self.rows, self.row_slots = _columns(table.row_slots)
        """The base colours that ranges read, and their slots."""
        driven = {slot for each in ranges for slot, _ in each.targets}
        self.moving, self.moving_slots = _columns({r: s for r, s in table.row_slots.items() if s in driven})
        """The base colours that ranges write, and their slots."""
        self.listed_slots, listed = _columns(table.listed)
        self.listed = listed.astype(np.uint32)
        """The colours that effects bring with them. A team table maps these too."""
        self.listed_weights = np.array([table.weights[slot] for slot in self.listed_slots.tolist()], np.uint8)

        self.glow_colors: dict[int, tuple[RGBA | None, RGBA | None]] = {}
        """For each base colour that glows, its colours when on and when off."""
        for reach in self.reaches:
            for key, colors in reach.effect.glows().items():
                self.glow_colors.update(dict.fromkeys(reach.rows.get(key, ()), colors))

        self.glows = entries.may_show(list(self.glow_colors))
        """The entries of `Entries.padded` that glow, always or at times."""

        self.filters = list(_filters(entries, placements, self.reaches))
        """Each grade or filter, with the rows that it is given."""
        self.timed_filters = [rows for effect, rows in self.filters if effect.phase(seconds).changing]
        """The rows of those that must be run again whenever the clock moves."""

        soft = np.zeros(len(entries.table), bool)
        soft_slots = _soft_slots(table.listed, ranges)
        soft[[row for row, slot in table.row_slots.items() if slot in soft_slots]] = True
        soft[[row for row, pair in self.glow_colors.items() if any(c and c[3] < 255 for c in pair)]] = True
        self.turns_clear = bool(soft.any())
        self.soft = entries.with_moving(soft, self.turns_clear)
        """Which entries of `Entries.padded` an effect can make less opaque than they were drawn."""


class _WorkingTable:
    """Gives out slots."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self.slots: dict[object, int] = {}
        self.row_slots: dict[int, int] = {}
        self.listed: dict[int, int] = {}
        """The starting colour of each slot that does not start from a base colour."""
        self.weights: dict[int, int] = {}

    def add(self, reach: Reach) -> Iterator[SlottedRange]:
        for color_range in reach.effect.ranges():
            cells = dict.fromkeys([*color_range.cells, *color_range.targets])
            slots = {cell: self._slots_of(cell, reach) for cell in cells}
            targets = [(slot, cell) for key, cell in color_range.targets.items() for slot in slots[key]]
            sources = [slots[cell][0] for cell in color_range.cells]
            yield SlottedRange(color_range, reach.placement.start, sources, targets)

    def _slots_of(self, cell: int | RGBA, reach: Reach) -> list[int]:
        entries = self._entries
        if isinstance(cell, tuple):
            return [self._starting_as(pack_one(cell), self._slot((cell, reach.weight)), reach)]
        if not reach.rows.get(cell):  # A colour that the picture lacks still takes its turn.
            alike = [row for row in entries.find(cell) if entries.part_of(row) == reach.part]
            color = cell if cell < INDEX else int(entries.colors[alike[0]]) if alike else 0
            return [self._starting_as(color | _OPAQUE, self._slot((reach.part, reach.weight, cell)), reach)]
        slots = [self.row_slots.setdefault(row, self._slot(row)) for row in reach.rows[cell]]
        if reach.masked and cell < INDEX:  # Once driven, a masked pixel starts from the mask's colour.
            return [self._starting_as(cell | _OPAQUE, slot, reach) for slot in slots]
        return slots

    def _slot(self, name: object) -> int:
        return self.slots.setdefault(name, len(self.slots))

    def _starting_as(self, color: int, slot: int, reach: Reach) -> int:
        self.listed[slot] = color
        self.weights[slot] = reach.weight
        return slot


def _still_showing(placements: Sequence[Placement], seconds: float) -> tuple[list[Placement], float]:
    """Leave out each cross-fade that a later, finished one of the same entries hides. Return since when."""
    kept, valid_from = [], -math.inf
    finished: dict[object, float] = {}
    for placement in reversed(placements):
        effect = placement.effect
        if effect.early:
            if (entries := (effect.keys, placement.part)) in finished:
                valid_from = max(valid_from, finished[entries])
                continue
            if (end := placement.start + effect.settles_after()) <= seconds:
                finished[entries] = end
        kept.append(placement)
    return kept[::-1], valid_from


def _reaches(entries: Entries, placements: Sequence[Placement]) -> Iterator[Reach]:
    masked = [entries.masked(each.effect.keys) for each in placements]
    # Once an effect drives a masked pixel, effects on the art beneath the mask no longer reach it.
    taken = {
        row
        for each, in_mask in zip(placements, masked, strict=True)
        if in_mask and not (each.effect.glows() or each.effect.filters)
        for key in each.effect.keys
        for row in entries.find(key, True)
    }
    for placement, in_mask in zip(placements, masked, strict=True):
        for effect, part in _spelled_out(entries, placement):
            groups: dict[tuple[int, int], dict[int, list[int]]] = {}
            for key in dict.fromkeys(effect.keys):
                for row in entries.find(key, in_mask):
                    if (part is None or row in part) and (in_mask or row not in taken):
                        group = groups.setdefault((entries.part_of(row), entries.team_weight(row)), {})
                        group.setdefault(key, []).append(row)
            for (number, weight), rows in groups.items():
                yield Reach(placement, effect, number, in_mask, rows, weight)


def _spelled_out(entries: Entries, placement: Placement) -> Iterator[tuple[Effect, range | None]]:
    """Yield an effect with the rows that it may reach. A hue has other shades in each of a map's images."""
    effect, confined = placement.effect, placement.part
    if not any(map(is_hue, effect.keys)):
        yield effect, confined
        return
    for start, stop in pairwise([*entries.part_starts, len(entries.colors)]):
        shades_of = cache(partial(entries.shades_of, part=range(start, stop)))
        if (confined is None or start in confined) and any(map(shades_of, effect.keys)):
            yield effect.spelled_out(shades_of), range(start, stop)


def _filters(
    entries: Entries, placements: Sequence[Placement], reaches: Sequence[Reach]
) -> Iterator[tuple[Effect, Rows]]:
    for placement in placements:
        effect = placement.effect
        if effect.filters and not effect.keys:
            yield effect, np.array(placement.part or range(len(entries.colors)))
        elif effect.filters:
            own = [reach.rows for reach in reaches if reach.placement is placement]
            rows = [row for key in effect.keys for found in own for row in found.get(key, ())]
            if rows:
                yield effect, np.array(list(dict.fromkeys(rows)))


def _soft_slots(listed: dict[int, int], ranges: Sequence[SlottedRange]) -> set[int]:
    """Return the slots that a colour with alpha can reach."""
    soft = {slot for slot, color in listed.items() if color < _OPAQUE}
    for each in ranges:
        if not soft.isdisjoint(each.cells):
            soft.update(slot for slot, _ in each.targets)
    return soft


def _columns(pairs: dict[int, int]) -> tuple[Rows, Rows]:
    keys = sorted(pairs)
    return np.array(keys, np.int64), np.array([pairs[key] for key in keys], np.int64)
