"""Copies a stage's cycles and light to the heap, a table at a time, with no Python for each palette."""

from collections.abc import Set
from typing import Protocol
from weakref import WeakSet, finalize, ref

import numpy as np
from numpy.typing import NDArray

from ..effects.lighting import Shading
from ..palette.live import LiveColors
from ..palette.stage import Stage
from ..palette.table import ColorTable
from .heap import Block, Heap, spans_of

_NONE: Set[object] = frozenset()


class Mirrored(Protocol):
    colors: LiveColors
    block: Block


class _TableCopy:
    """Some rows of a table, and where in the heap each goes."""

    def __init__(self, table: ColorTable, rows: NDArray[np.intp], addresses: NDArray[np.intp]) -> None:
        self.table = table
        self.steps = -1
        """The table's count when it was last copied."""
        self._rows = rows
        self._addresses = addresses
        self._spans = spans_of(addresses)

    def send(self, heap: Heap) -> None:
        self.steps = self.table.steps
        heap.scatter(self._addresses, self.table.lit().take(self._rows), self._spans)


class BatchMirror:
    """It holds its stage only through its palettes."""

    def __init__(self, heap: Heap) -> None:
        self.palettes: WeakSet[Mirrored] = WeakSet()
        self._heap = heap
        self._mirrored: set[ref[Mirrored]] = set()
        """The palettes that show just what their rows of a table hold."""
        self._blocks: dict[ColorTable, NDArray[np.intp]] = {}
        """Where in the heap each palette of a table starts, or -1."""
        self._moving: list[_TableCopy] = []
        self._whole: list[_TableCopy] | None = None
        self._shading: Shading | None = None
        self._steps = -1
        self._arrangement = -1
        self._dropped: list[ref[LiveColors]] = []
        """The garbage collector may run at any moment, so it only leaves word here."""

    def add(self, palette: Mirrored) -> None:
        self.palettes.add(palette)
        self._arrangement = -1
        finalize(palette, self._dropped.append, ref(palette.colors)).atexit = False

    def catch_up(self, stage: Stage) -> Set[object]:
        """If the light has changed, return weak references to the palettes that are now up to date."""
        batch = stage.batch
        if batch.steps == self._steps and stage.shading is self._shading and not self._dropped:
            return _NONE
        with stage.lock:
            is_relit = stage.shading is not self._shading
            self._shading = stage.shading
            self._steps = batch.steps
            while self._dropped:
                self._arrangement = -1
                if colors := self._dropped.pop()():
                    colors.unwatch(None)
            if batch.arrangement != self._arrangement:
                self._arrangement = batch.arrangement
                self._plan()
            elif is_relit:  # With the same arrangement, nothing else can have happened to these palettes.
                self._send_all()
                return self._mirrored
            for copy in self._moving:
                if copy.table.steps != copy.steps:
                    copy.send(self._heap)
            return _NONE

    def _send_all(self) -> None:
        if self._whole is None:
            self._whole = []
            for table, blocks in self._blocks.items():
                owners = np.repeat(np.arange(len(blocks) - 1), np.diff(table.starts))
                self._whole += self._copy_of(table, np.arange(len(owners)), owners)
        for copy in self._whole:
            copy.send(self._heap)

    def _plan(self) -> None:
        starts: dict[ColorTable, dict[int, int]] = {}
        self._mirrored = set()
        for palette in self.palettes:
            if rows := palette.colors.shown_rows:
                starts.setdefault(rows.table, {})[rows.span.start or 0] = palette.block.start
                self._mirrored.add(ref(palette))
        self._blocks = {
            table: np.array([by_row.get(first, -1) for first in table.starts])
            for table, by_row in starts.items()
        }
        self._moving = [copy for table in starts for copy in self._copy_of(table, *table.moving_rows)]
        self._whole = None

    def _copy_of(
        self, table: ColorTable, rows: NDArray[np.intp], owners: NDArray[np.intp]
    ) -> list[_TableCopy]:
        """Return one for those of the rows whose palettes are in the heap, if there are any."""
        blocks = self._blocks[table]
        is_here = blocks[owners] >= 0
        addresses = (rows + (blocks - table.starts)[owners])[is_here]
        return [_TableCopy(table, rows[is_here], addresses)] if len(addresses) else []
