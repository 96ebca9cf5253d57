"""Palettes form a tree. A node knows its effects and its team, and compiles them with its ancestors'."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self
from weakref import WeakSet

import numpy as np

from ..effects.base import Effect
from ..effects.keys import EntryList
from ..teams.team import ColorTo, Selection, Team
from .entries import Entries, Flags
from .holder import EffectHolder
from .program import Program
from .selection import as_lists, missed, select
from .stage import Stage
from .wiring import Added, Wiring


class _Selected(NamedTuple):
    """What a `color_from` chose."""

    color_from: object
    tolerance: float
    selection: Selection
    names_source: bool
    """Whether it named the art's colours rather than this palette's."""


class Node(EffectHolder):
    """The part of a palette that does not depend on time."""

    def __init__(self, entries: Entries, stage: Stage, parent: Self | None = None) -> None:
        self.entries, self.stage, self.parent = entries, stage, parent
        self.narrow_surfaces = 0
        """How many 8-bit Surfaces show it."""
        self._added = []
        self._children: WeakSet[Self] | None = None
        self._team: tuple[Team, bool] | None = None
        self._selected: _Selected | None = None
        self._wired: Wiring | None = None
        self._compiled: Program | None = None
        stage._palettes.add(self)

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

    @property
    def own_colors(self) -> bool:
        """Whether it is more than a plain variant, of which there may be thousands that all show the same."""
        return self.parent is None or self._program is not self.parent._program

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
        self._replace([*self._added, *(Added.at(now, effect, part) for effect, part in added)])

    def variant(self) -> Self:
        child = type(self)(self.entries, self.stage, self)
        if self._children is None:
            self._children = WeakSet()
        self._children.add(child)
        return child

    def remapped(self, color_from: EntryList, color_to: ColorTo, tolerance: float = 0) -> Self:
        """Return a child in a team's colours. `color_from` names this palette's colours, else the art's."""
        color_from, color_to = as_lists(color_from, color_to)
        last = self._selected
        # Teams are made one after another from one ramp, and a tuple of tuples cannot have changed since.
        if not (last and last.color_from is color_from and last.tolerance == tolerance):
            shown = select(self.entries, self._program.base[:-1], color_from, tolerance)
            selection = shown or select(self.entries, self.entries.colors, color_from, tolerance)
            if selection is None:
                raise missed(self.entries, color_from)
            last = _Selected(color_from, tolerance, selection, shown is None)
            if type(color_from) is tuple and all(type(color) is tuple for color in color_from):
                self._selected = last
        team = Team(last.selection, color_to)
        child = self.variant()
        child._team = team, last.names_source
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
            palette._forget()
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

    def _lineage(self) -> list[Self]:
        return [self] if self.parent is None else [*self.parent._lineage(), self]

    def _family(self) -> Iterator[Self]:
        yield self
        for child in self._children or ():
            yield from child._family()

    def _now(self) -> float:
        return self.stage.time

    def _check(self, effect: Effect) -> None:
        self.entries.check(effect.keys)

    def _dependants(self, rewire: bool) -> Iterable[Self]:
        return self._family()

    def _forget(self) -> None:
        """Drop what was compiled, since the effects on entries or a team have changed."""
        self._compiled = self._selected = None

    def _restart(self) -> None:
        """Show the present again, since anything may have changed."""
