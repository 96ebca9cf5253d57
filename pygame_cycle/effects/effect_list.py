"""The effects that were added in one place: a palette, a stage or a light map."""

import math
from collections.abc import Iterable, Sequence

from ..errors import number
from .base import Effect, Placement
from .light_plan import NO_LIGHT, LightPlan, survey

_Key = tuple[int, range | None]


def _key(placement: Placement) -> _Key:
    """Two effects that are equal are still two: two equal tints darken twice."""
    return id(placement.effect), placement.part


def check_effects(effects: Iterable[object]) -> None:
    for effect in effects:
        if hasattr(effect, "piece"):
            raise ValueError(
                f"{effect!r:.80} is worked out at loading. Pass it there: pc.load(path, motion=[...])."
            )
        if not isinstance(effect, Effect):
            raise ValueError(
                f"{effect!r:.80} is not an effect. Pass effects such as pc.Cycle(...), or *a_list."
            )


class EffectList:
    """Effects in order, each with its start time. A change gives a new list, so that it is easy to undo."""

    def __init__(self, lights_scene: bool) -> None:
        """`lights_scene` is true for a stage or a map, whose lights fall on more than one picture."""
        self.lights_scene = lights_scene
        self.by_key: dict[_Key, Placement] = {}
        self.on_entries: tuple[Placement, ...] = ()
        """Those that an `EffectPlan` is made from: all but the plain lights."""
        self.restored: tuple[Placement, ...] = ()
        """Those that came from a saved state. An equal effect stands for the object that was saved."""
        # A finished light stays in the list, since the clock may go back. Until it does, it is not looked at.
        self.unfinished: list[Placement] = []
        self.finished_by = -math.inf
        self._plan: LightPlan | None = None

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple({id(each.effect): each.effect for each in self.by_key.values()}.values())

    @property
    def placements(self) -> list[Placement]:
        return list(self.by_key.values())

    def holding(self, placements: Iterable[Placement]) -> "EffectList":
        """Return a list of the same kind that has just these placements."""
        made = EffectList(self.lights_scene).adding(list(placements))
        made.restored = tuple(each for each in self.restored if made.by_key.get(_key(each)) is each)
        return made

    def adding(self, added: Sequence[Placement]) -> "EffectList":
        """Return the list with more at its end. An effect that is here already moves there."""
        added = list({_key(each): each for each in added}.values())
        replaced = {self.by_key[key] for key in map(_key, added) if key in self.by_key}
        replaced.update(old for old in self.restored if any(old.effect == new.effect for new in added))
        made = EffectList(self.lights_scene)
        made.by_key = self.by_key.copy()
        for old in replaced:
            del made.by_key[_key(old)]
        made.by_key.update((_key(new), new) for new in added)
        made.restored = tuple(old for old in self.restored if old not in replaced)
        made.on_entries = (
            *(old for old in self.on_entries if old not in replaced),
            *(new for new in added if new.effect.keys or new.effect.filters),
        )
        made.unfinished = [old for old in self.unfinished if old not in replaced]
        made.unfinished += [new for new in added if new.effect.lights]
        made.finished_by = self.finished_by
        # Fades end one another, so a change among those that had finished calls for a fresh look at all.
        in_the_past = [*replaced, *(new for new in added if new.start < self.finished_by)]
        if any(each.effect.holds or each.effect.releases for each in in_the_past):
            made.finished_by = math.inf
        return made

    def without(self, effect: Effect) -> "EffectList":
        """Return the list less an effect or, failing that, less the last one that equals it."""
        effects = self.effects
        found = [each for each in effects if each is effect] or [each for each in effects if each == effect]
        if not found:
            raise ValueError(
                f"{effect!r:.120} was not added here. Pass the same effect to add and to remove."
            )
        return self.holding(each for each in self.by_key.values() if each.effect is not found[-1])

    def restoring(self, saved: Sequence[Placement]) -> "EffectList":
        """Return a list of saved placements. An effect that is here already stays the object that it is."""
        unclaimed = list(self.effects)
        placements = []
        for placement in saved:
            if placement.effect in unclaimed:
                placement = Placement(unclaimed.pop(unclaimed.index(placement.effect)), placement.start)
            placements.append(placement)
        made = self.holding(placements)
        made.restored = tuple(new for new, old in zip(placements, saved, strict=True) if new is old)
        return made

    def hour_at(self, seconds: float) -> float | None:
        """Return the hour of the last day and night in it, if there is one."""
        self.light_plan(seconds)
        hours = [
            each.effect.day.hour_after(seconds - each.start) for each in self.unfinished if each.effect.day
        ]
        return hours[-1] if hours else None

    def at_hour(self, hour: float, seconds: float) -> "EffectList":
        """Return the list with each day and night started so that it is `hour` at the time `seconds`."""
        hour = number(hour, "hour", 0, 24)
        if self.hour_at(seconds) is None:
            raise ValueError("There is no day and night whose hour could be set. Add a pc.DayNight first.")
        moved = {
            each: Placement(each.effect, seconds - each.effect.day.seconds_until(hour))
            for each in self.unfinished
            if each.effect.day
        }
        made = self.holding(moved.get(each, each) for each in self.by_key.values())
        made.restored = tuple(moved.get(each, each) for each in self.restored)
        return made

    def light_plan(self, seconds: float) -> LightPlan:
        """Return its lights as they run at a time."""
        if not self.by_key:
            return NO_LIGHT
        if self._plan is None or not self._plan.holds_at(seconds):
            if seconds < self.finished_by:
                self.unfinished = [each for each in self.by_key.values() if each.effect.lights]
                self.finished_by = -math.inf
            plan, self.unfinished, finished_by = survey(self.unfinished, seconds, self.lights_scene)
            self.finished_by = max(self.finished_by, finished_by)
            self._plan = plan.then(LightPlan(span=(self.finished_by, math.inf)))
        return self._plan
