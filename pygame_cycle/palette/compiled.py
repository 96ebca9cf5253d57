"""One palette, compiled: its plan with its team's colours filled in."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..colors import CLEAR, OPAQUE, Bytes, Packed, multiply, pack, unpack
from ..effects.base import Effect
from ..effects.lighting import Shading
from ..teams.team import Team
from .entries import Entries, Flags
from .plan import EffectPlan


class PaletteTeam(NamedTuple):
    team: Team
    names_source: bool
    """Whether it names the source art's colours, rather than those of the team before it."""
    name: str | None = None
    """The region's, such as "shirt"."""


class Glows(NamedTuple):
    """The base colours that ignore the night."""

    rows: NDArray[np.intp]
    colors: Packed
    """Shape (rows, 2): when on, and when off."""
    given: Flags
    """Shape (rows, 2): where `colors` replaces the row's own."""

    @classmethod
    def join(cls, parts: Sequence[tuple[Self, int]]) -> Self:
        """Join the glows of several palettes, given each one's first row."""
        rows = np.concatenate([part.rows + first for part, first in parts])
        colors = np.concatenate([part.colors for part, _ in parts])
        return cls(rows, colors, np.concatenate([part.given for part, _ in parts]))

    def switched(self, colors: Packed, dusk: bool) -> Packed:
        """Return the glowing rows of `colors`, switched on or off."""
        side = 0 if dusk else 1
        return np.where(self.given[:, side], self.colors[:, side], colors[self.rows])

    def shining(self, dusk: bool) -> Flags:
        """Return which of its rows shine. By day, those that switch are lit like the rest."""
        return np.ones(len(self.rows), bool) if dusk else np.asarray(~self.given.any(axis=1))

    def shaded(self, switched: Packed, shading: Shading) -> Packed:
        """Return the glowing rows in the light."""
        glowing = shading.glowing.apply(switched)
        if shading.dusk:
            return glowing
        return np.where(self.shining(dusk=False), glowing, shading.ordinary.apply(switched))


class CompiledPalette:
    """Everything about a palette that does not depend on time."""

    def __init__(self, entries: Entries, plan: EffectPlan, teams: Sequence[PaletteTeam]) -> None:
        self.plan = plan
        self._teams = teams
        self.base = entries.table
        """The base colours, and the blank, after the team tables."""
        for each in teams:
            self.base = each.team.recolor(self.base)
        self.rest = self.base
        """The same under their layers' tints: what they show when no range turns them."""
        if entries.tints is not None:
            self.rest = np.append(multiply(self.base[:-1] | OPAQUE, entries.multipliers), np.uint32(0))
        if plan.ranges:
            self.start = np.empty(plan.size, np.uint32)
            """The working table before any range has turned."""
            self.start[plan.row_slots] = self.base[plan.rows] | OPAQUE
            self.start[plan.listed_slots] = self._in_team(plan.listed, plan.listed_weights)
            self.multipliers = entries.multipliers[plan.moving]
        self.glows = self._glows(entries) if plan.glows else None
        self._last_filtered: tuple[object, Packed] = None, self.rest

    def shaded(self, cycled: Packed, seconds: float, shading: Shading) -> Packed:
        """Take colours through all that follows the cycles: glows' switches, grades and filters, and light."""
        colors = self.filtered(cycled, seconds, shading.dusk)
        shaded = shading.ordinary.apply(colors)
        if self.glows:
            shaded[self.glows.rows] = self.glows.shaded(colors[self.glows.rows], shading)
        return shaded

    def filtered(self, cycled: Packed, seconds: float, dusk: bool) -> Packed:
        """Return colours with glows switched, and grades and filters applied. It must not be changed."""
        if not self.plan.filters:
            return self._switched(cycled, dusk) if self.glows else cycled
        # Plain variants share this object, so an army under a stage's filter calls the function once.
        inputs = cycled.tobytes(), seconds if self.plan.timed_filters else None, dusk
        if inputs != self._last_filtered[0]:
            colors = self._switched(cycled, dusk)
            for effect, rows in self.plan.filters:
                colors[rows] = _recolored(colors[rows], effect, seconds)
            self._last_filtered = inputs, colors
        return self._last_filtered[1]

    def _switched(self, cycled: Packed, dusk: bool) -> Packed:
        colors = cycled.copy()
        if self.glows:
            colors[self.glows.rows] = self.glows.switched(cycled, dusk)
        return colors

    def _in_team(self, listed: Packed, weights: Bytes) -> Packed:
        colors = listed
        for team, names_source, _ in self._teams:
            colors = team.recolor_listed(colors, listed if names_source else colors, weights)
        return colors

    def _glows(self, entries: Entries) -> Glows:
        rows = np.array(list(self.plan.glow_colors), np.intp)
        pairs = self.plan.glow_colors.values()
        weights = np.array([entries.team_weight(row) for row in self.plan.glow_colors], np.uint8).repeat(2)
        listed = pack([color or CLEAR for pair in pairs for color in pair])
        colors = self._in_team(listed, weights).reshape(-1, 2)
        given = np.array([[color is not None for color in pair] for pair in pairs])
        return Glows(rows, multiply(colors, entries.multipliers[rows, None].repeat(2, axis=1)), given)


def _recolored(colors: Packed, effect: Effect, seconds: float) -> Packed:
    """Put colours through a grade or a filter. NumPy copies a column far faster than it does rows of three."""
    levels = unpack(colors)
    result = effect.recolor(np.column_stack([levels[:, channel] for channel in range(3)]), seconds)
    for channel in range(3):
        levels[:, channel] = result[:, channel]
    return colors
