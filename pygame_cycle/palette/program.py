"""One palette, compiled: its wiring with its team's colours filled in."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..colors import CLEAR, OPAQUE, Bytes, Packed, multiply, pack
from ..effects.lighting import Lighting
from ..teams.team import Team
from .entries import Entries, Flags
from .wiring import Wiring


class Glows(NamedTuple):
    """The inks that ignore the night."""

    inks: NDArray[np.intp]
    colors: Packed
    """Shape (inks, 2): when on, and when off."""
    given: Flags
    """Shape (inks, 2): where `colors` replaces the ink's own."""

    @classmethod
    def join(cls, parts: Sequence[tuple[Self, int]]) -> Self:
        """Join the glows of several palettes, given each one's first row."""
        inks = np.concatenate([part.inks + first for part, first in parts])
        colors = np.concatenate([part.colors for part, _ in parts])
        return cls(inks, colors, np.concatenate([part.given for part, _ in parts]))

    def shine(self, lit: Packed, unlit: Packed, lighting: Lighting) -> None:
        """Correct the glowing rows of `lit`, which has had the night applied to all."""
        side = 0 if lighting.dusk else 1
        colors = np.where(self.given[:, side], self.colors[:, side], unlit[self.inks])
        shown = lighting.day.apply(colors)
        if side:
            shown = np.where(self.given.any(axis=1), lighting.night.apply(colors), shown)
        lit[self.inks] = shown


class Program:
    """Everything about a palette that does not depend on time."""

    def __init__(self, entries: Entries, wiring: Wiring, teams: Sequence[tuple[Team, bool]]) -> None:
        """Each team comes with whether it names the source art's colours, rather than its parent's."""
        self.wiring, self._teams = wiring, teams
        self.base = entries.padded
        """The inks, and the blank, after the team tables."""
        for team, _ in teams:
            self.base = team.recolor(self.base)
        self.rest = self.base
        """The same, tinted: what they show when no ring turns them."""
        if entries.tints is not None:
            self.rest = np.append(multiply(self.base[:-1] | OPAQUE, entries.filters), np.uint32(0))
        if wiring.rings:
            self.start = np.empty(wiring.size, np.uint32)
            self.start[wiring.ink_slots] = self.base[wiring.inks] | OPAQUE
            self.start[wiring.listed_slots] = self._in_team(wiring.listed, wiring.listed_weights)
            self.filters = entries.filters[wiring.moving]
        self.glows = self._glows(entries) if wiring.glows else None

    def _in_team(self, listed: Packed, weights: Bytes) -> Packed:
        colors = listed
        for team, names_source in self._teams:
            colors = team.recolor_listed(colors, listed if names_source else colors, weights)
        return colors

    def _glows(self, entries: Entries) -> Glows:
        inks = np.array(list(self.wiring.glows), np.intp)
        pairs = self.wiring.glows.values()
        weights = np.array([entries.team_weight(ink) for ink in self.wiring.glows], np.uint8).repeat(2)
        listed = pack([color or CLEAR for pair in pairs for color in pair])
        colors = self._in_team(listed, weights).reshape(-1, 2)
        given = np.array([[color is not None for color in pair] for pair in pairs])
        return Glows(inks, multiply(colors, entries.filters[inks, None].repeat(2, axis=1)), given)
