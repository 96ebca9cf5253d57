"""Copies the steps of a stage's cycles to the heap, a table at a time, with no Python for each palette."""

from dataclasses import dataclass
from typing import Protocol
from weakref import WeakSet, finalize, ref

import numpy as np
from numpy.typing import NDArray

from ..palette.live import LiveColors
from ..palette.stage import Stage
from ..palette.table import ColorTable
from .heap import Block, Heap, spans_of


class Mirrored(Protocol):
    colors: LiveColors
    block: Block


@dataclass
class _TableCopy:
    table: ColorTable
    rows: NDArray[np.intp]
    addresses: NDArray[np.intp]
    """Where in the heap each of `rows` goes."""
    spans: list[tuple[int, int]]
    steps: int = -1
    """The table's count when it was last copied."""


class BatchMirror:
    """It holds its stage only through its palettes."""

    def __init__(self, heap: Heap) -> None:
        self.palettes: WeakSet[Mirrored] = WeakSet()
        self._heap = heap
        self._copies: list[_TableCopy] = []
        self._steps = -1
        self._arrangement = -1
        self._dropped: list[ref[LiveColors]] = []
        """The garbage collector may run at any moment, so it only leaves word here."""

    def add(self, palette: Mirrored) -> None:
        self.palettes.add(palette)
        self._arrangement = -1
        finalize(palette, self._dropped.append, ref(palette.colors)).atexit = False

    def catch_up(self, stage: Stage) -> None:
        batch = stage.batch
        if batch.steps == self._steps and not self._dropped:
            return
        with stage.lock:
            self._steps = batch.steps
            while self._dropped:
                self._arrangement = -1
                if colors := self._dropped.pop()():
                    colors.unwatch(None)
            if batch.arrangement != self._arrangement:
                self._arrangement = batch.arrangement
                self._plan()
            for copy in self._copies:
                if copy.table.steps != copy.steps:
                    copy.steps = copy.table.steps
                    self._heap.scatter(copy.addresses, copy.table.lit().take(copy.rows), copy.spans)

    def _plan(self) -> None:
        starts: dict[ColorTable, dict[int, int]] = {}
        for palette in self.palettes:
            if rows := palette.colors.shown_rows:
                starts.setdefault(rows.table, {})[rows.span.start or 0] = palette.block.start
        self._copies = []
        for table, by_row in starts.items():
            rows_moving, owners = table.moving_rows
            blocks = np.array([by_row.get(first, -1) for first in table.starts])
            is_here = blocks[owners] >= 0
            if is_here.any():
                addresses = (rows_moving + (blocks - table.starts)[owners])[is_here]
                self._copies.append(_TableCopy(table, rows_moving[is_here], addresses, spans_of(addresses)))
