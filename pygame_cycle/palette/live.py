"""A palette's colours at the stage's present, for the layers above: images, maps and Arcade.

Its tables are packed colours, and end with the blank entry. It is kept current in one of two ways. The
stage's batch updates all *watched* palettes together, and any other catches up when it is asked.
"""

import math
from collections.abc import Iterable
from typing import Protocol
from weakref import WeakSet, ref

import numpy as np

from ..colors import Indices, Packed, swap_red_blue
from ..effects.base import Effect, Placement
from ..effects.effect_list import EffectList
from ..effects.lighting import UNLIT, UNSHADED, Light, Lighting, Shading
from ..effects.timing import ALWAYS, NEVER, Span, overlap
from .batch import TableRows
from .changes import Change, ChangeLog
from .compiled import CompiledPalette, PaletteTeam
from .entries import Entries
from .moving import Positions
from .plan import EffectPlan
from .playback import Playback
from .recipe import PaletteRecipe
from .stage import Stage
from .table import ColorTable


class Watcher(Protocol):
    def colors_changed(self) -> None: ...


class EightBitClaim:
    """Held by each 8-bit Surface of a palette, which can show no alpha."""


class LiveColors:
    def __init__(
        self,
        entries: Entries,
        stage: Stage,
        parent: "LiveColors | None" = None,
        *,
        lights_scene: bool = False,
    ) -> None:
        """`lights_scene` is for a map, whose own tints and fades count as the stage's do."""
        self.entries = entries
        self.stage = stage
        self.parent = parent
        self.children: WeakSet[LiveColors] | None = None
        self.recipe: PaletteRecipe = PaletteRecipe(
            entries, stage, parent.recipe if parent else None, lights_scene
        )
        self.changes = ChangeLog()
        """Up to date for a watcher, and otherwise after `catch_up`."""
        self._watchers: list[ref[Watcher]] = []
        self._table_readers: list[ref[Watcher]] = []
        self._steps_noted = -1
        self._claim: ref[EightBitClaim] | None = None
        self._rows: TableRows | None = None
        self._scratch: tuple[CompiledPalette, ColorTable] | None = None
        self._stage_shading: Shading | None = None
        # What `follow_clock` works out:
        self._own_lighting = UNLIT
        self._daylight = 0.0
        self._frame = 0
        self._positions: Positions = ()
        self._filtered: Packed | None = None
        self._is_plain = True
        self._steady = NEVER
        self._has_clocks = entries.flipbook is not None or entries.moving is not None
        with stage.lock:
            if parent is None:
                stage.palettes.add(self)
            else:
                parent.children = parent.children or WeakSet()
                parent.children.add(self)

    # Reading

    def current(self, bgra: bool = False) -> Packed:
        """Return the colours of the stage's present. The array is valid until the next change.

        `bgra` swaps red and blue, which takes less time here, before moving entries multiply the colours.
        """
        rows = self._rows
        if rows is None or rows.member is None or not rows.tells_steps:
            rows = self._caught_up_rows()
        lit = rows.table.lit()[rows.span] if self._is_plain else self.base_in(self._own_shading())
        if bgra:
            lit = swap_red_blue(lit)
        return self.entries.in_frame(lit, self._frame, self._positions) if self._has_clocks else lit

    def lit_apart(self, entries: Indices) -> tuple[Packed, Light] | None:
        """Return some entries' present colours before any light, and the light, if that is all there is to them.

        It is for a palette with a light of its own, of which only a small part is on show.
        """
        rows = self._caught_up_rows()
        if self._is_plain or self._has_clocks or rows.palette.glows or rows.palette.plan.filters:
            return None
        return rows.table.cycled[rows.span].take(entries), self._own_shading().ordinary

    def shaded(self, shading: Shading) -> Packed:
        """Return the colours of the stage's present under some other light than their own."""
        with self.stage.lock:
            return self.entries.in_frame(self.base_in(shading), self._frame, self._positions)

    def _own_shading(self) -> Shading:
        return self.lighting.shown(self._daylight)

    def base_in(self, shading: Shading) -> Packed:
        """As `shaded`, for the base colours and not for the entries that show them."""
        with self.stage.lock:
            rows = self._caught_up_rows()
            return rows.palette.shaded(rows.table.cycled[rows.span], self.stage.time, shading)

    def source(self) -> Packed:
        """Return the present frame in its team's colours, with no effect."""
        with self.stage.lock:
            rows = self._caught_up_rows()
            return self.entries.in_frame(rows.palette.base, self._frame)

    def at(self, seconds: float) -> Packed:
        """Return the colours at any time."""
        with self.stage.lock:
            compiled = self.recipe.compiled_for(seconds)
            if self._scratch is None or self._scratch[0] is not compiled:
                self._scratch = compiled, ColorTable([compiled], seconds, UNSHADED)
            table = self._scratch[1]
            table.advance(seconds, UNSHADED)
            lighting = self.recipe.lights(seconds).at(seconds).then(self.stage.lighting_at(seconds))
            colors = compiled.shaded(table.cycled, seconds, lighting.shown(self.recipe.inherited().daylight))
            return self.entries.in_frame(colors, *self._clocks_at(seconds)[:2])

    def _clocks_at(self, seconds: float) -> tuple[int, Positions, Span]:
        """Return the frame and the motions' positions at a time, and a span in which they hold."""
        entries = self.entries
        frame, same_frame = self.recipe.playing().frame_at(seconds) if entries.flipbook else (0, ALWAYS)
        positions, same_step = entries.moving.positions_at(seconds) if entries.moving else ((), ALWAYS)
        return frame, positions, overlap(same_frame, same_step)

    @property
    def lighting(self) -> Lighting:
        """Its own light and the stage's, as of the last `catch_up`."""
        return self._own_lighting.then(self.stage.lighting)

    @property
    def lighting_before(self) -> Lighting:
        """The same, with the stage's light as it was before it last changed."""
        return self._own_lighting.then(self.stage.lighting_before)

    @property
    def shown_rows(self) -> TableRows | None:
        """Its rows in the batch, if those are just what it shows: it has no light, filter or frames of its own."""
        return self._rows if self._is_plain and not self._has_clocks else None

    @property
    def plan(self) -> EffectPlan:
        with self.stage.lock:
            return self.recipe.compiled().plan

    # Keeping up

    def catch_up(self) -> None:
        self._caught_up_rows()

    def _note_untold_steps(self, rows: TableRows) -> None:
        if self._steps_noted != self.stage.batch.steps and rows.palette.plan.ranges:
            self._steps_noted = self.stage.batch.steps
            self.changes.record(Change.STEP)

    def watch(self, watcher: Watcher, *, reads_table: bool = False) -> None:
        """Tell a watcher at once of every change, for as long as it lives or until `unwatch`.

        One that `reads_table` need not be told of steps while there are `shown_rows`.
        """
        with self.stage.lock:
            self._watchers = [*(each for each in self._watchers if each() is not None), ref(watcher)]
            if reads_table:
                self._table_readers = [*(each for each in self._table_readers if each()), ref(watcher)]
            self._join_batch()

    def unwatch(self, watcher: Watcher | None) -> None:
        self._watchers = [each for each in self._watchers if each() not in (watcher, None)]
        if not self._watchers:
            self._drop_rows()
        self._choose_telling()

    def _choose_telling(self) -> None:
        if (rows := self._rows) is None or not self._table_readers:
            return
        if not rows.tells_steps:
            self._note_untold_steps(rows)
        all_read_table = all(each in self._table_readers for each in self._watchers)
        rows.tells_steps = not (all_read_table and self.shown_rows and rows.member)

    def announce(self, change: Change) -> None:
        self.changes.record(change)
        for reference in self._watchers:
            if (watcher := reference()) is None:
                self.unwatch(None)
            else:
                watcher.colors_changed()

    def follow_clock(self) -> Change:
        """Work out again its own light, its frame and its filters. Return what has changed."""
        now, rows = self.stage.time, self._rows
        assert rows is not None
        if now < rows.palette.plan.valid_from:  # The clock has gone back into a cross-fade.
            self._drop_rows()
            self._join_batch() if self._watchers else self._caught_up_rows()
            return Change.EFFECTS
        plan, lights = rows.palette.plan, self.recipe.lights(now)
        steady = NEVER if lights.changing or plan.timed_filters else lights.span
        steady = overlap(steady, (plan.valid_from, math.inf))
        change = Change.NONE
        if self._has_clocks:
            frame, positions, span = self._clocks_at(now)
            steady = overlap(steady, span)
            if frame != self._frame or positions != self._positions:
                change = Change.STEP
            self._frame = frame
            self._positions = positions
        if (lighting := lights.at(now)) != self._own_lighting:
            self._own_lighting = lighting
            change = Change.LIGHT
        if plan.timed_filters:
            filtered = rows.palette.filtered(rows.table.cycled[rows.span], now, self.lighting.dusk)
            if self._filtered is None or not np.array_equal(filtered, self._filtered):
                change = max(change, Change.STEP)
            self._filtered = filtered
        self._daylight = self.recipe.inherited().daylight
        is_plain = self._own_lighting is UNLIT and not self._daylight and not plan.filters
        if is_plain != self._is_plain:
            self._is_plain = is_plain
            self.stage.batch.arrangement += 1
            self._choose_telling()
            change = max(change, Change.LIGHT)
        self._steady = steady
        self.stage.batch.remind(rows, None if steady == ALWAYS else steady)
        return change

    def _caught_up_rows(self) -> TableRows:
        """Bring a palette that the batch does not update to the present, in a table of its own."""
        if self._rows is not None and self._rows.member is not None:
            if not self._rows.tells_steps:
                self._note_untold_steps(self._rows)
            return self._rows
        with self.stage.lock:
            now, shading = self.stage.time, self.stage.shading
            if self._rows is None:
                self._rows = TableRows(self.recipe.compiled(), now, shading)
                self._steady = NEVER
                change = Change.LIGHT
            else:
                change = Change.STEP if self._rows.table.advance(now, shading) else Change.NONE
            if shading is not self._stage_shading:
                self._stage_shading = shading
                change = Change.LIGHT
            if not self._steady[0] <= now < self._steady[1]:
                change = max(change, self.follow_clock())
            if change:
                self.changes.record(change)
            return self._rows

    def _join_batch(self) -> None:
        rows = self._caught_up_rows()
        if rows.member is None:
            self.stage.batch.join(self, rows)
            self.stage.batch.remind(rows, None if self._steady == ALWAYS else self._steady)
        self._choose_telling()

    def _drop_rows(self) -> None:
        if self._rows is not None:
            self.stage.batch.leave(self._rows)
            self._rows = None

    # Changing

    def claim_8_bits(self) -> EightBitClaim:
        """Refuse effects that turn an entry clear, for as long as the result is held."""
        claim = self._claim() if self._claim else None
        if claim is None:
            claim = EightBitClaim()
            self._claim = ref(claim)
        return claim

    def add_stored(self, stored: Iterable[tuple[Effect, range | None]]) -> None:
        """Add effects that a file stores, unchecked, each to the whole palette or to some of its rows."""
        placements = [Placement.at(self.stage.time, effect, part) for effect, part in stored]
        self.set_effects(self.recipe.effects.adding(placements))

    def set_effects(self, effects: EffectList) -> None:
        """Show other effects at once. If they are refused, nothing changes."""
        with self.stage.lock:
            before = self.recipe.effects
            replan = effects.on_entries != before.on_entries
            try:
                self.recipe.effects = effects
                self.start_again(replan=replan)
            except Exception:
                self.recipe.effects = before
                self.start_again(replan=replan)
                raise

    def set_teams(self, teams: tuple[PaletteTeam, ...]) -> None:
        with self.stage.lock:
            self.recipe.teams = teams
            self.start_again(recompile=True)

    def play(self, playback: Playback) -> None:
        with self.stage.lock:
            self.recipe.playback = playback
            self.start_again()

    def set_daylight(self, amount: float) -> None:
        with self.stage.lock:
            self.recipe.daylight = amount
            self.start_again()

    def start_again(self, *, replan: bool = False, recompile: bool = False) -> None:
        """Work out afresh what it and its descendants show, since something above them has changed."""
        family = [self]
        for member in family:  # The list grows as it is read, so a long line needs no recursion.
            family += member.children or ()
            member.recipe.forget(plan=replan, compiled=replan or recompile)
        if replan:
            for member in family:
                member.check_8_bits()
        for member in family:
            member.show_again(Change.EFFECTS if replan or recompile else Change.LIGHT)
        placements = self.recipe.inherited().on_entries + self.stage.effect_list.on_entries if replan else ()
        if any(each.effect.filters for each in placements):
            self.current()  # so that a faulty filter fails now

    def check_8_bits(self) -> None:
        if self._claim and self._claim() and self.plan.turns_clear:
            raise ValueError(
                f"This effect turns an entry clear, which needs a 32-bit Surface, but {self.entries.name} has "
                "handed out an 8-bit or opaque one. Add the effect before first reading .surface, or in the sidecar."
            )

    def show_again(self, change: Change) -> None:
        self._steady = NEVER
        if change is Change.EFFECTS:
            self._drop_rows()
        if self._watchers and self._rows is not None and self._rows.member is not None:
            change = max(change, self.follow_clock())
        elif self._watchers:
            self._join_batch()
        self.announce(change)
