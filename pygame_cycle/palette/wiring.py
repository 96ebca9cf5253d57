"""Connects effects to the inks that they name. The result is the same for every team, so teams share it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..colors import OPAQUE, RGBA, pack_one
from ..effects.base import Effect
from ..effects.cycle import Mirror
from ..effects.keys import INDEX
from ..effects.night import Glow
from ..effects.rings import Rings, Wired
from .entries import Entries

_OPAQUE = int(OPAQUE)


class Added(NamedTuple):
    """An effect on a palette or a stage."""

    given: Effect
    """As the caller knows it."""
    running: Effect
    """With its start time filled in."""
    part: range | None = None
    """The inks that it is confined to: one tileset's."""

    @classmethod
    def at(cls, now: float, effect: Effect, part: range | None = None) -> "Added":
        vars(effect)["added"] = True
        return cls(effect, effect.started(now), part)


class Reach(NamedTuple):
    """Where one effect lands in one part of the palette."""

    effect: Effect
    part: int
    masked: bool
    inks: dict[int, list[int]]
    weight: int = 0
    """Under a team mask, each weight has rings of its own, which turn in its own mix of the team's colour."""


class Wiring:
    """A palette's effects as arrays over a small working table, which has only the *slots* that rings touch."""

    def __init__(self, entries: Entries, added: Sequence[Added]) -> None:
        added = sorted(added, key=lambda item: not item.running.early)
        added += [Added(Mirror(), Mirror(), part) for part in entries.half_bright]
        self.reaches = reaches = list(_reaches(entries, added))
        """Where each effect lands, in the order in which they apply."""
        self._slots: dict[object, int] = {}
        self._listed: dict[int, int] = {}
        self._ink_slots: dict[int, int] = {}
        self._weights: dict[int, int] = {}
        wired = [ring for reach in reaches for ring in self._wire(entries, reach)]
        self.rings = Rings.compile(wired) if wired else None
        self.size = len(self._slots)

        seated = {slot for ring in wired for slot, _ in ring.seats}
        soft = {slot for slot, color in self._listed.items() if color < _OPAQUE}
        for ring in wired:
            if not soft.isdisjoint(ring.cells):
                soft.update(slot for slot, _ in ring.seats)
        self.inks, self.ink_slots = _columns(self._ink_slots)
        """The inks that rings read, and their slots."""
        self.moving, self.moving_slots = _columns({i: s for i, s in self._ink_slots.items() if s in seated})
        self.listed_slots, listed = _columns(self._listed)
        self.listed = listed.astype(np.uint32)
        """The colours that effects bring with them. A team table maps these too."""
        self.listed_weights = np.array([self._weights[slot] for slot in self.listed_slots.tolist()], np.uint8)

        self.glows: dict[int, tuple[RGBA | None, RGBA | None]] = {}
        """Ink to its colours when on and when off."""
        for reach in reaches:
            if isinstance(glow := reach.effect, Glow):
                for at, key in enumerate(glow.keys):
                    colors = (glow.on[at] if glow.on else None), (glow.off[at] if glow.off else None)
                    self.glows.update(dict.fromkeys(reach.inks.get(key, ()), colors))
        self.soft = np.zeros(len(entries.colors) + 1, bool)
        """Which inks an effect can make less opaque than they were drawn."""
        self.soft[[ink for ink, slot in self._ink_slots.items() if slot in soft]] = True
        self.soft[[ink for ink, pair in self.glows.items() if any(c and c[3] < 255 for c in pair)]] = True
        self.turns_clear = bool(self.soft.any())

    def _slot(self, name: object) -> int:
        return self._slots.setdefault(name, len(self._slots))

    def _wire(self, entries: Entries, reach: Reach) -> Iterator[Wired]:
        def listed(slot: int, color: int) -> int:
            self._listed[slot], self._weights[slot] = color, reach.weight
            return slot

        def slots(cell: int | RGBA) -> list[int]:
            if isinstance(cell, tuple):
                return [listed(self._slot((cell, reach.weight)), pack_one(cell))]
            if not reach.inks.get(cell):  # A colour that the picture lacks still takes its turn.
                alike = [ink for ink in entries.find(cell) if entries.part_of(ink) == reach.part]
                color = cell if cell < INDEX else int(entries.colors[alike[0]]) if alike else 0
                return [listed(self._slot((reach.part, reach.weight, cell)), color | _OPAQUE)]
            found = [self._ink_slots.setdefault(ink, self._slot(ink)) for ink in reach.inks[cell]]
            # Once driven, a masked pixel starts from the mask's colour.
            return (
                [listed(slot, cell | _OPAQUE) for slot in found] if reach.masked and cell < INDEX else found
            )

        for ring in reach.effect.rings():
            known = {cell: slots(cell) for cell in dict.fromkeys([*ring.cells, *ring.seats])}
            seats = [(slot, cell) for key, cell in ring.seats.items() for slot in known[key]]
            yield Wired(ring, [known[cell][0] for cell in ring.cells], seats)


def _reaches(entries: Entries, added: Sequence[Added]) -> Iterator[Reach]:
    masked = [entries.masked(item.running.keys) for item in added]
    taken = {  # by the mask, from the effects on the art beneath it
        ink
        for item, in_mask in zip(added, masked, strict=True)
        if in_mask and not isinstance(item.running, Glow)
        for key in item.running.keys
        for ink in entries.find(key, True)
    }
    for (_, effect, confined), in_mask in zip(added, masked, strict=True):
        parts: dict[tuple[int, int], dict[int, list[int]]] = {}
        for key in dict.fromkeys(effect.keys):
            for ink in entries.find(key, in_mask):
                if (confined is None or ink in confined) and (in_mask or ink not in taken):
                    parts.setdefault((entries.part_of(ink), entries.team_weight(ink)), {}).setdefault(
                        key, []
                    ).append(ink)
        for (part, weight), inks in parts.items():
            yield Reach(effect, part, in_mask, inks, weight)


def _columns(pairs: dict[int, int]) -> tuple[np.ndarray[tuple[int], np.dtype[np.int64]], ...]:
    keys = sorted(pairs)
    return np.array(keys, np.int64), np.array([pairs[key] for key in keys], np.int64)
