"""A document reduced to what other programs know: indices, one palette, and ranges."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from ...colors import OPAQUE, RGB_BITS, RGBA, Indices, Packed, multiply, pack, unpack
from ...effects.base import Effect
from ...effects.color_range import ColorRange, rotation
from ...effects.cycle import BareRange
from ...effects.keys import INDEX
from ...images.indexing import count_each, index_type, look_up
from ...palette.entries import Entries, Flags
from ...palette.live import LiveColors
from ...palette.plan import Reach
from ...palette.stage import Stage
from ..document import Document
from .flatten import flatten

_CHECKED_TIMES = (0.0, 0.137, 0.61, 1.913, 4.771, 11.303, 97.019)

_ONLY_CYCLES = "An export holds only colour cycles."


@dataclass(frozen=True)
class ExportedRange:
    """One range. With `colors`, those turn past its entries, which sit at `cells`; else its entries' own do."""

    entries: tuple[int, ...]
    rate: float
    mode: str
    blend: bool
    colors: tuple[RGBA, ...] = ()
    cells: tuple[int, ...] = ()


@dataclass(frozen=True)
class Plan:
    frames: Indices
    """Shape (frames, h, w)."""
    colors: Packed
    spans: list[ExportedRange]
    durations: tuple[float, ...]


def make_plan(document: Document, lose: Callable[[str], None]) -> Plan:
    """Plan an export. `lose` is told of whatever ranges cannot say, which is left out if it returns."""
    live = document.colors
    for effect, _ in document.stored:
        if not effect.only_ranges:
            lose(f"{_ONLY_CYCLES} It cannot hold {effect!r}.")
    document.set_effects((effect, part) for effect, part in document.stored if effect.only_ranges)
    if live.recipe.teams:
        lose(f"{_ONLY_CYCLES} It cannot hold a team ([[remap]]).")
        live.set_teams(())
    frames, colors, durations = flatten(document, lose)
    if moving := live.entries.moving:
        lose(f"{_ONLY_CYCLES} It cannot hold a flow, a ripple or a sparkle.")
        frames = look_up(np.append(moving.rest, np.arange(len(moving.rest), len(colors))), frames)
    used = count_each(frames, len(colors)) > 0
    builder = _Builder(live, colors, used)
    spans = [span for reach in live.plan.reaches for span in builder.spans(reach)]
    plan = Plan(frames, np.array(builder.colors, np.uint32), spans, durations)
    if not _agrees(plan, live, np.flatnonzero(used[: len(live.entries.colors)])):
        cause = "Half-bright (EHB) entries" if live.entries.half_bright else "Repeated entries or colours"
        lose(f"{cause} follow each other as it cycles, which an export cannot hold.")
    return plan if document.indexed else _ordered(plan, used)


class _Builder:
    """Turns effects into spans, in which every cell has exactly one entry."""

    def __init__(self, live: LiveColors, colors: Packed, used: Flags) -> None:
        self.colors: list[int] = colors.tolist()
        self._entries = live.entries
        self._needed = set(np.flatnonzero(used).tolist())
        for reach in live.plan.reaches:
            self._needed.update(row for key, rows in reach.rows.items() if key >= INDEX for row in rows)

    def spans(self, reach: Reach) -> Iterator[ExportedRange]:
        if not reach.effect.only_ranges:
            return
        # A colour may name several entries. Those that nothing shows or reads need not move.
        twins = {key: [i for i in rows if i in self._needed] or rows[:1] for key, rows in reach.rows.items()}
        tint = self._entries.multipliers[next(iter(twins.values()))[:1]] | OPAQUE
        for color_range in reach.effect.ranges():
            if isinstance(color_range.cells[0], int):  # It turns the entries' own colours.
                yield from self._cycles(color_range, twins, tint, reach.masked)
            elif targets := [
                (row, cell) for key, cell in color_range.targets.items() for row in twins.get(key, ())
            ]:
                entries, cells = zip(*targets, strict=True)
                listed = unpack(multiply(pack(np.array(color_range.cells, np.uint8)), tint)).tolist()
                yield ExportedRange(
                    entries,
                    color_range.rate,
                    color_range.mode,
                    color_range.blend,
                    tuple(map(tuple, listed)),
                    cells,
                )

    def _cycles(
        self, color_range: ColorRange, twins: dict[int, list[int]], tint: Packed, masked: bool
    ) -> Iterator[ExportedRange]:
        """Yield one span for each twin. A cell that has no entry of its own gets a new one."""
        keys = [key for key in color_range.cells if isinstance(key, int)]
        starts = multiply(np.array([key if key < INDEX else 0 for key in keys], np.uint32) | OPAQUE, tint)
        for twin in range(max(map(len, twins.values()))):
            entries = []
            for cell, (key, start) in enumerate(zip(keys, starts.tolist(), strict=True)):
                rows = twins.get(key, [])
                if twin < len(rows) and color_range.targets[key] == cell:
                    entries.append(row := rows[twin])
                    if masked and key < INDEX:
                        self.colors[row] = self.colors[row] & int(OPAQUE) | start & int(RGB_BITS)
                else:
                    entries.append(len(self.colors))
                    self.colors.append(self.colors[rows[0]] | int(OPAQUE) if rows and key >= INDEX else start)
            yield ExportedRange(tuple(entries), color_range.rate, color_range.mode, color_range.blend)


def _as_effect(span: ExportedRange) -> Effect:
    """Return a span as an effect again. Its entries may be past those that a palette index can name."""
    keys = tuple(INDEX + entry for entry in span.entries)
    color_range = rotation(keys, span.rate, span.mode, span.blend)
    if span.colors:
        color_range = replace(
            color_range, cells=span.colors, targets=dict(zip(keys, span.cells, strict=True))
        )
    return BareRange(color_range)


def _agrees(plan: Plan, live: LiveColors, entries: Indices) -> bool:
    """Play the plan, and compare it with the original. A tint may round a blend the other way."""
    count = len(plan.colors)
    played = LiveColors(Entries("", plan.colors, lambda: np.ones(count, int), np.arange(count)), Stage())
    played.add_stored((_as_effect(span), None) for span in plan.spans)
    entries = entries[plan.colors[entries] > RGB_BITS]
    return all(
        np.abs(unpack(played.at(seconds)[entries]).astype(int) - unpack(live.at(seconds)[entries])).max(
            initial=0
        )
        <= 1
        for seconds in _CHECKED_TIMES
    )


def _ordered(plan: Plan, used: Flags) -> Plan:
    """Number the entries afresh: clear ones, then each span's side by side, then the other colours once each."""
    shown = np.flatnonzero(used)
    turning = list(dict.fromkeys(entry for span in plan.spans for entry in span.entries))
    resting = np.setdiff1d(shown, turning)
    colors, merged = np.unique(np.where(plan.colors > RGB_BITS, plan.colors, 0)[resting], return_inverse=True)
    clear = int(len(colors) > 0 and colors[0] == 0)
    numbers = np.zeros(len(plan.colors), index_type(len(turning) + len(colors)))
    numbers[turning] = np.arange(len(turning)) + clear
    numbers[resting] = np.where(merged < clear, 0, merged + len(turning))
    return Plan(
        look_up(numbers, plan.frames),
        np.concatenate([colors[:clear], plan.colors[turning], colors[clear:]]),
        [replace(span, entries=tuple(numbers[list(span.entries)].tolist())) for span in plan.spans],
        plan.durations,
    )
