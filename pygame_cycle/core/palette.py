"""A palette: colours as a function of time."""

from collections.abc import Callable, Iterable, Iterator
from weakref import WeakSet

import numpy as np

from ..colors import Bytes, Packed, unpack
from ..effects.base import ALWAYS, NEVER, Effect, Span
from ..effects.keys import EntryList
from ..effects.lighting import UNLIT, Lighting, lighting_at
from ..errors import number
from ..teams.team import ColorTo, Team
from .entries import Entries, Flags
from .holder import EffectHolder
from .program import Program
from .selection import missed, select
from .stage import Stage
from .table import Table, illuminate
from .wiring import Added, Wiring


class Palette(EffectHolder):
    """The colours of one picture, as a function of time. Get one from `image.palette` or `level.palette`.

    The order is: base colours, team table, cycles and tracks, the palette's own tints, the stage's.
    Palettes form a tree: effects flow down to team variants, and always name the source art's colours.
    """

    def __init__(self, entries: Entries, stage: Stage, parent: "Palette | None" = None) -> None:
        self.entries, self.stage, self.parent = entries, stage, parent
        self.version = 0
        """Rises whenever `current` changes."""
        self.epoch = 0
        """Rises whenever that change may reach beyond the `moving` entries."""
        self.narrow_surfaces = 0
        """How many 8-bit Surfaces show it."""
        self._added = []
        self._children: WeakSet[Palette] | None = None
        self._team: tuple[Team, bool] | None = None
        self._daylight = 0.0
        self._wired: Wiring | None = None
        self._compiled: Program | None = None
        self._table: Table | None = None
        self._place = 0
        self._scratch: Table | None = None
        self._watchers: list[Callable[[], None]] = []
        self._own, self._frame, self._steady = UNLIT, 0, NEVER
        self._seen: Lighting | None = None
        stage._palettes.add(self)

    def at(self, seconds: float) -> Bytes:
        """Return the colours at a stage time as RGBA, shape (entries, 4). It changes nothing."""
        seconds = number(seconds, "seconds")
        return unpack(self.packed_at(seconds)[:-1])

    @property
    def daylight(self) -> float:
        """How far this palette ignores tints, from 0 to 1. Set it from `level.light_at` to stand in a lamp."""
        return self._daylight

    @daylight.setter
    def daylight(self, amount: float) -> None:
        if (amount := round(number(amount, "daylight", 0, 1) * 255) / 255) != self._daylight:
            self._daylight = amount
            self._show(list(self._family()))

    # What follows is for the layers above: images, maps and Arcade. Their tables end with the blank entry.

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
        if not self._watchers:
            self._leave_table()

    @property
    def wiring(self) -> Wiring:
        """The compiled effects. It is another object whenever the effects on entries have changed."""
        if self._wired is None:
            if self.parent is not None and not any(item.given.keys for item in self._added):
                self._wired = self.parent.wiring
            else:
                added = [item for holder in (*self._lineage(), self.stage) for item in holder._added]
                self._wired = Wiring(self.entries, [item for item in added if item.given.keys])
        return self._wired

    @property
    def turns_clear(self) -> bool:
        return self.wiring.turns_clear

    def moving(self) -> Flags:
        """Return which entries can change while the light stays the same."""
        inks = np.zeros(len(self.entries.padded), bool)
        inks[self.wiring.moving] = True
        moving = self.entries.any_frame(inks)
        if self.entries.flipbook is not None:
            moving |= (self.entries.flipbook.inks != self.entries.flipbook.inks[0]).any(axis=0)
        return moving

    @property
    def stored(self) -> list[tuple[Effect, range | None]]:
        """Its own effects, as `add_stored` takes them."""
        return [(item.given, item.part) for item in self._added]

    def add_stored(self, added: Iterable[tuple[Effect, range | None]]) -> None:
        """Add effects that a file stores, unchecked, each to the whole palette or to some of its inks."""
        now = self.stage.time
        self._replace([*self._added, *(Added(effect, effect.started(now), part) for effect, part in added)])

    def variant(self) -> "Palette":
        child = Palette(self.entries, self.stage, self)
        if self._children is None:
            self._children = WeakSet()
        self._children.add(child)
        return child

    def remapped(self, color_from: EntryList, color_to: ColorTo, tolerance: float = 0) -> "Palette":
        """Return a child in a team's colours. `color_from` names this palette's colours, else the art's."""
        color_from = list(color_from) if isinstance(color_from, Iterator) else color_from
        shown = select(self.entries, self._program.base[:-1], color_from, tolerance)
        selection = shown or select(self.entries, self.entries.colors, color_from, tolerance)
        if selection is None:
            raise missed(self.entries, color_from)
        team = Team(selection, color_to)
        child = self.variant()
        child._team = team, shown is None
        return child

    def set_team(self, color_to: ColorTo) -> None:
        teams = [palette._team for palette in self._lineage() if palette._team]
        if not teams:
            raise ValueError(
                f"{self.entries.name} has no team yet. Make a variant with image.remap(...) first."
            )
        team, names_source = teams[-1]
        # A plain variant overrides its parent's team, whose shades its listed colours no longer have.
        self._team = Team(team.selection, color_to), names_source or self._team is None
        family = list(self._family())
        for palette in family:
            palette._compiled = palette._scratch = None
            palette._leave_table()
        self._show(family)

    @property
    def _program(self) -> Program:
        if self._compiled is None:
            if self.parent is not None and self._team is None and self.wiring is self.parent.wiring:
                self._compiled = self.parent._program
            else:
                teams = [palette._team for palette in self._lineage() if palette._team]
                self._compiled = Program(self.entries, self.wiring, teams)
        return self._compiled

    def _lineage(self) -> list["Palette"]:
        return [self] if self.parent is None else [*self.parent._lineage(), self]

    def _family(self) -> Iterator["Palette"]:
        yield self
        for child in self._children or ():
            yield from child._family()

    @property
    def _lifted(self) -> float:
        return self._daylight if self.parent is None else max(self._daylight, self.parent._lifted)

    def _moment(self, seconds: float) -> tuple[Lighting, int, Span]:
        """Return the lineage's own light and the animation's frame, and a span in which both hold."""
        lighting, frame, spans = UNLIT, 0, [ALWAYS]
        for palette in self._lineage():
            if lights := [item.running for item in palette._added if item.running.lights]:
                own, span = lighting_at(lights, seconds)
                lighting = lighting.then(own)
                spans.append(span)
        if self.entries.flipbook is not None:
            frame, span = self.entries.flipbook.frame_at(seconds)
            spans.append(span)
        steady = max(since for since, _ in spans), min(until for _, until in spans)
        return UNLIT if lighting == UNLIT else lighting, frame, steady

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

    def _forget(self, rewire: bool) -> None:
        if rewire:
            self._wired = self._compiled = self._scratch = None
            self._leave_table()

    def _restart(self) -> None:
        self._steady = NEVER
        if self._watchers:
            if self._table is None:
                self.stage._enlist(self, self._catch_up())
            self._follow_clock()
            self._keep_time()
        self._changed(relit=True)

    def _now(self) -> float:
        return self.stage.time

    def _check(self, effect: Effect) -> None:
        self.entries.check(effect.keys)

    def _dependants(self, rewire: bool) -> Iterable["Palette"]:
        return self._family()
