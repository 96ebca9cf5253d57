"""A palette at the stage's present, for the layers above: images, maps and Arcade.

Its tables are packed colours, and end with the blank entry. It is kept current in one of two ways. The
stage evaluates all *watched* palettes together on every update; any other catches up when it is asked.
"""

from collections.abc import Callable
from typing import Self

from ..colors import Packed
from ..effects.base import ALWAYS, NEVER, Span
from ..effects.lighting import UNLIT, Lighting, lighting_at
from .entries import Entries
from .stage import Stage
from .table import Table, illuminate
from .tree import Node


class LivePalette(Node):
    def __init__(self, entries: Entries, stage: Stage, parent: Self | None = None) -> None:
        super().__init__(entries, stage, parent)
        self.version = 0
        """Rises whenever `current` changes."""
        self.epoch = 0
        """Rises whenever that change may reach beyond the `moving` entries."""
        self._daylight = 0.0
        self._lifted: float = 0.0 if parent is None else parent._lifted
        """The most daylight in its lineage."""
        self._table: Table | None = None
        self._place = 0
        self._scratch: Table | None = None
        self._watchers: list[Callable[[], None]] = []
        self._own, self._frame, self._steady = UNLIT, 0, NEVER
        self._seen: Lighting | None = None

    def packed_at(self, seconds: float) -> Packed:
        if self._scratch is None:
            self._scratch = Table([self._program], seconds, UNLIT)
        self._scratch.advance(seconds, UNLIT)
        own, frame, _ = self._moment(seconds)
        return self._finish(self._scratch.unlit, own.then(self.stage._lighting_at(seconds)), frame).copy()

    def current(self, daylight: float = 0.0) -> Packed:
        """Return the packed colours of the stage's present. The array is valid until the next change."""
        table = self._table
        if table is None or not self._watchers:
            table = self._catch_up()
        first, end = table.starts[self._place], table.starts[self._place + 1]
        if self._own is UNLIT and not (daylight or self._lifted):
            lit = table.lit[first:end]
            return lit if self.entries.flipbook is None else lit[self.entries.flipbook.inks[self._frame]]
        return self._finish(table.unlit[first:end], self.lighting, self._frame, daylight)

    def catch_up(self) -> int:
        """Return the `version` of the stage's present, for those who ask rather than `watch`."""
        if not self._watchers:
            self._catch_up()
        return self.version

    @property
    def lighting(self) -> Lighting:
        """Its own light and the stage's, as of the last `catch_up`."""
        return self._own.then(self.stage._lighting)

    def watch(self, callback: Callable[[], None]) -> None:
        """Have `callback` called at once after every change, until `unwatch`."""
        if not self._watchers:
            self.stage._enlist(self, self._catch_up())
            self._keep_time()
        self._watchers = [*self._watchers, callback]

    def unwatch(self, callback: Callable[[], None]) -> None:
        self._watchers = [other for other in self._watchers if other != callback]
        if self.stage._leaving is not None:  # The garbage collector can call this in the middle of a merge.
            self.stage._leaving.append(self)
        elif not self._watchers:
            self._leave_table()

    def _moment(self, seconds: float) -> tuple[Lighting, int, Span]:
        """Return the lineage's own light and the animation's frame, and a span in which both hold."""
        lighting, frame, (since, until) = UNLIT, 0, ALWAYS
        if self.entries.flipbook is not None:
            frame, (since, until) = self.entries.flipbook.frame_at(seconds)
        for palette in self._lineage():
            if palette._added and (lights := palette._lights()):
                own, span = lighting_at(lights, seconds)
                lighting, since, until = lighting.then(own), max(since, span[0]), min(until, span[1])
        return UNLIT if lighting == UNLIT else lighting, frame, (since, until)

    def _finish(self, unlit: Packed, lighting: Lighting, frame: int, daylight: float = 0.0) -> Packed:
        if daylight := max(daylight, self._lifted):
            lighting = lighting.lifted(daylight)
        lit = illuminate(unlit, lighting, self._program.glows)
        return lit if self.entries.flipbook is None else lit[self.entries.flipbook.inks[frame]]

    def _follow_clock(self) -> bool:
        """Work out the own light and the frame again. Return whether either has changed."""
        own, frame, self._steady = self._moment(self.stage.time)
        relit, flipped = own != self._own, frame != self._frame
        self._own, self._frame = own, frame
        self.epoch += relit
        return relit or flipped

    def _keep_time(self) -> None:
        if self._steady != ALWAYS:
            self.stage._timed[self] = None
        else:
            self.stage._timed.pop(self, None)

    def _catch_up(self) -> Table:
        """Bring a palette that the stage does not update to the present, in a table of its own."""
        now, lighting = self.stage.time, self.stage._lighting
        relit = self._table is None or lighting is not self._seen
        if self._table is None:
            self._table, self._place = Table([self._program], now, lighting), 0
        moved = self._table.advance(now, lighting)
        timed = not self._steady[0] <= now < self._steady[1] and self._follow_clock()
        self._seen = lighting
        self.version += bool(relit or moved or timed)
        self.epoch += relit
        return self._table

    def _changed(self, relit: bool = False) -> None:
        self.version += 1
        self.epoch += relit
        for callback in self._watchers:
            callback()

    def _leave_table(self) -> None:
        table, self._table = self._table, None
        if table in self.stage._tables:
            self.stage._dismiss(self, table, self._place)

    def _restart(self) -> None:
        self._steady = NEVER
        self._lifted = max(self._daylight, 0.0 if self.parent is None else self.parent._lifted)
        if self._watchers:
            if self._table not in self.stage._tables:
                self.stage._enlist(self, self._catch_up())
            self._follow_clock()
            self._keep_time()
        self._changed(relit=True)

    def _forget(self) -> None:
        super()._forget()
        self._scratch = None
        self._leave_table()
