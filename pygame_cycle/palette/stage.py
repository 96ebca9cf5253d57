"""The clock."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING
from weakref import WeakSet

from ..effects.base import ALWAYS, NEVER, Effect
from ..effects.keys import INDEX
from ..effects.lighting import UNLIT, Lighting, lighting_at
from ..errors import not_milliseconds, number
from .holder import EffectHolder
from .table import Table

if TYPE_CHECKING:
    from .live import LivePalette
    from .tree import Node


class Stage(EffectHolder):
    """A clock, and the scene-wide effects of all that was loaded onto it.

    Effects that name entries name them by colour, and reach whichever pictures have those colours, now or
    later. A HUD that must not dim goes on a second stage.

    >>> stage = Stage()
    >>> stage.speed = -2
    >>> stage.update(0.25)
    >>> stage.time
    -0.5
    """

    def __init__(self) -> None:
        self.paused = False
        """While true, `update` does nothing."""
        self._speed = 1.0
        self._time = 0.0
        self._added = []
        self._lighting, self._steady = UNLIT, ALWAYS
        self._palettes: WeakSet[Node] = WeakSet()
        # Only watched palettes cost anything. A newcomer brings its own table, and they are merged
        # once running them apart has cost as much as merging would.
        self._tables: dict[Table, list[LivePalette | None]] = {}
        self._timed: dict[LivePalette, None] = {}
        self._leaving: list[LivePalette] | None = None
        self._watched = self._vacant = self._waste = 0

    @property
    def time(self) -> float:
        """Seconds on the clock. Assign to seek."""
        return self._time

    @time.setter
    def time(self, seconds: float) -> None:
        self._time = number(seconds, "time")
        self._advance()

    @property
    def speed(self) -> float:
        """What `update` multiplies its step by. Below 0 the clock runs backwards."""
        return self._speed

    @speed.setter
    def speed(self, factor: float) -> None:
        self._speed = number(factor, "speed")

    @property
    def dusk(self) -> bool:
        """Whether its tints make it dark enough for `Glow` entries to switch on."""
        return self._lighting.dusk

    def update(self, dt: float) -> None:
        """Move the clock on by `dt` seconds, and bring every Surface in use up to date."""
        if type(dt) is not float or not -1e300 < dt < 1e300:
            not_milliseconds(dt, "dt", "clock.tick(60)")
            dt = number(dt, "dt")
        if not self.paused:
            self._time += dt * self._speed
            self._advance()

    def _advance(self) -> None:
        now, relit = self._time, False
        if not self._steady[0] <= now < self._steady[1]:
            lighting, self._steady = lighting_at(self._lights(), now)
            if relit := lighting != self._lighting:
                self._lighting = lighting
        tables = list(self._tables.items())
        moved = [table.advance(now, self._lighting) for table, _ in tables]
        if self._timed:
            for timed in [p for p in list(self._timed) if not p._steady[0] <= now < p._steady[1]]:
                if timed._follow_clock() and not relit:
                    timed._changed()
        for (_, members), places in zip(tables, moved, strict=True):
            for place in range(len(members)) if relit else places:
                if palette := members[place]:
                    palette._changed(relit)
        if len(tables) > 1 or self._vacant:
            self._waste += len(tables) - 1 + self._vacant
            if 2 * self._waste >= self._watched:
                self._merge()

    def _merge(self) -> None:
        self._leaving = leaving = list["LivePalette"]()
        members = [palette for group in list(self._tables.values()) for palette in group if palette]
        table = Table([p._program for p in members], self._time, self._lighting) if members else None
        self._tables = {table: list(members)} if table else {}
        self._vacant = self._waste = 0
        for place, palette in enumerate(members):
            palette._table, palette._place = table, place
        self._leaving = None
        for palette in leaving:
            if not palette._watchers:
                palette._leave_table()

    def _enlist(self, palette: "LivePalette", table: Table) -> None:
        self._tables[table] = [palette]
        self._watched += 1

    def _dismiss(self, palette: "LivePalette", table: Table, place: int) -> None:
        members = self._tables[table]
        members[place] = None
        self._watched -= 1
        self._timed.pop(palette, None)
        if len(members) == 1:
            del self._tables[table]
        else:
            self._vacant += 1

    def _lighting_at(self, seconds: float) -> Lighting:
        return lighting_at(self._lights(), seconds)[0] if self._added else UNLIT

    def _now(self) -> float:
        return self._time

    def _check(self, effect: Effect) -> None:
        if any(key >= INDEX for key in effect.keys):
            raise ValueError(
                f"{effect!r} names an index, but a stage holds many palettes. "
                "List colours instead, or add it to one image.palette."
            )

    def _dependants(self, rewire: bool) -> Iterable["Node"]:
        return self._palettes if rewire else ()

    def _show(self, palettes: Sequence["Node"]) -> None:
        super()._show(palettes)
        self._steady = NEVER
        self._advance()


default_stage = Stage()
"""The stage that is used where `stage=` is left out."""


def chosen_stage(stage: Stage | None) -> Stage:
    if stage is not None and not isinstance(stage, Stage):
        raise ValueError(f"stage must be a pc.Stage(), not {stage!r}.")
    return stage or default_stage


def update(dt: float) -> None:
    """Move the default stage on by `dt` seconds. Call it once a frame."""
    default_stage.update(dt)
