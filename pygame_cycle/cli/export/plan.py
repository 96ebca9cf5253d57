"""A document reduced to what other programs know: indices, one palette, and ranges."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from ...colors import OPAQUE, RGB_BITS, RGBA, Indices, Packed, multiply, pack, unpack
from ...effects.base import Effect, Ring
from ...effects.cycle import CellCycle, Cycle, Mirror, Track, rotation
from ...effects.keys import INDEX
from ...effects.presets import Preset
from ...images.indexing import count_each, index_type, look_up
from ...palette.entries import Entries, Flags
from ...palette.palette import Palette
from ...palette.stage import Stage
from ...palette.wiring import Reach
from ..document import Document
from .flatten import flatten

_CHECKED_TIMES = (0.0, 0.137, 0.61, 1.913, 4.771, 11.303, 97.019)


@dataclass(frozen=True)
class Span:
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
    spans: list[Span]
    durations: tuple[float, ...]


def make_plan(document: Document, lose: Callable[[str], None]) -> Plan:
    """Plan an export. `lose` is told of whatever ranges cannot say, which is left out if it returns."""
    palette = document.palette
    for effect in palette.effects:
        if not isinstance(effect, Cycle | CellCycle | Track | Preset):
            lose(f"{effect!r} cannot be written as a range.")
            palette.remove(effect)
    frames, colors, durations = flatten(document, lose)
    used = count_each(frames, len(colors)) > 0
    builder = _Builder(palette, colors, used)
    spans = [span for reach in palette.wiring.reaches for span in builder.spans(reach)]
    plan = Plan(frames, np.array(builder.colors, np.uint32), spans, durations)
    if not _agrees(plan, palette, np.flatnonzero(used[: palette.entries.count])):
        cause = "Half-bright (EHB) entries" if palette.entries.half_bright else "Repeated entries or colours"
        lose(f"{cause} follow each other as it cycles, which ranges cannot say.")
    return plan if document.indexed else _ordered(plan, used)


class _Builder:
    """Turns effects into spans, in which every cell has exactly one entry."""

    def __init__(self, palette: Palette, colors: Packed, used: Flags) -> None:
        self.colors: list[int] = colors.tolist()
        self._entries = palette.entries
        self._needed = set(np.flatnonzero(used).tolist())
        for reach in palette.wiring.reaches:
            self._needed.update(ink for key, inks in reach.inks.items() if key >= INDEX for ink in inks)

    def spans(self, reach: Reach) -> Iterator[Span]:
        if isinstance(reach.effect, Mirror):
            return
        # A colour may name several entries. Those that nothing shows or reads need not move.
        twins = {key: [i for i in inks if i in self._needed] or inks[:1] for key, inks in reach.inks.items()}
        tint = self._entries.filters[next(iter(twins.values()))[:1]] | OPAQUE
        for ring in reach.effect.rings():
            if isinstance(reach.effect, Cycle):
                yield from self._cycles(ring, twins, tint, reach.masked)
            elif seats := [(ink, cell) for key, cell in ring.seats.items() for ink in twins.get(key, ())]:
                entries, cells = zip(*seats, strict=True)
                listed = unpack(multiply(pack(np.array(ring.cells, np.uint8)), tint)).tolist()
                yield Span(entries, ring.rate, ring.mode, ring.blend, tuple(map(tuple, listed)), cells)

    def _cycles(self, ring: Ring, twins: dict[int, list[int]], tint: Packed, masked: bool) -> Iterator[Span]:
        """Yield one span for each twin. A cell that has no entry of its own gets a new one."""
        keys = [key for key in ring.cells if isinstance(key, int)]
        starts = multiply(np.array([key if key < INDEX else 0 for key in keys], np.uint32) | OPAQUE, tint)
        for twin in range(max(map(len, twins.values()))):
            entries = []
            for cell, (key, start) in enumerate(zip(keys, starts.tolist(), strict=True)):
                inks = twins.get(key, [])
                if twin < len(inks) and ring.seats[key] == cell:
                    entries.append(ink := inks[twin])
                    if masked and key < INDEX:
                        self.colors[ink] = self.colors[ink] & int(OPAQUE) | start & int(RGB_BITS)
                else:
                    entries.append(len(self.colors))
                    self.colors.append(self.colors[inks[0]] | int(OPAQUE) if inks and key >= INDEX else start)
            yield Span(tuple(entries), ring.rate, ring.mode, ring.blend)


class _Played(Effect):
    """A span as an effect again."""

    def __init__(self, span: Span) -> None:
        self.keys, self._span = tuple(INDEX + entry for entry in span.entries), span

    def rings(self) -> Iterable[Ring]:
        span = self._span
        ring = rotation(self.keys, span.rate, span.mode, span.blend)
        seats = dict(zip(self.keys, span.cells, strict=False))
        yield replace(ring, cells=span.colors, seats=seats) if span.colors else ring


def _agrees(plan: Plan, palette: Palette, entries: Indices) -> bool:
    """Play the plan, and compare it with the original. A tint may round a blend the other way."""
    count = len(plan.colors)
    played = Palette(Entries("", plan.colors, lambda: np.ones(count, int), np.arange(count)), Stage())
    played.add_stored((_Played(span), None) for span in plan.spans)
    entries = entries[plan.colors[entries] > RGB_BITS]
    return all(
        np.abs(played.at(seconds)[entries].astype(int) - palette.at(seconds)[entries]).max(initial=0) <= 1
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
