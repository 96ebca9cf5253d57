"""Works out which of a list of lights matter at a time, so that a frame looks only at those that are changing."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from .base import Placement
from .lighting import UNLIT, Light, Lighting
from .timing import ALWAYS, SLACK, Span, overlap


class RunningLight(NamedTuple):
    """A light that is changing, and so must be asked on every frame."""

    placement: Placement
    lights_scene: bool

    def at(self, seconds: float) -> Lighting:
        effect = self.placement.effect
        elapsed = seconds - self.placement.start
        tint, overlay = effect.tint(elapsed), effect.overlay(elapsed)
        if tint:
            light = Light.of_tint(tint)
            return Lighting(scene=light) if self.lights_scene or effect.day else Lighting(own=light)
        if overlay and overlay[1]:
            light = Light.of_overlay(*overlay)
            return Lighting(cover=light) if self.lights_scene else Lighting(flash=light)
        return UNLIT


class LightPlan(NamedTuple):
    """Lights in order, with each run of steady ones folded into one. It holds for the times in `span`."""

    steps: tuple[Lighting | RunningLight, ...] = ()
    span: Span = ALWAYS

    def holds_at(self, seconds: float) -> bool:
        return self.span[0] <= seconds < self.span[1]

    @property
    def changing(self) -> bool:
        return RunningLight in map(type, self.steps)

    def then(self, later: "LightPlan") -> "LightPlan":
        return LightPlan(_folded([*self.steps, *later.steps]), overlap(self.span, later.span))

    def at(self, seconds: float) -> Lighting:
        lighting = UNLIT
        for step in self.steps:
            lighting = lighting.then(step.at(seconds) if isinstance(step, RunningLight) else step)
        return UNLIT if lighting == UNLIT else lighting


NO_LIGHT = LightPlan()


def _folded(steps: list[Lighting | RunningLight]) -> tuple[Lighting | RunningLight, ...]:
    folded: list[Lighting | RunningLight] = []
    for step in steps:
        if isinstance(step, Lighting) and folded and isinstance(folded[-1], Lighting):
            folded[-1] = folded[-1].then(step)
        elif step is not UNLIT:
            folded.append(step)
    return tuple(folded)


class Survey(NamedTuple):
    plan: LightPlan
    unfinished: list[Placement]
    """The lights that may still show, at this time or a later one."""
    finished_by: float
    """The time from which the others never show."""


def survey(lights: Sequence[Placement], seconds: float, lights_scene: bool) -> Survey:
    """Look through some lights at a time. `lights_scene` is true for those of a stage or a map."""
    ended, waiting = _fades_not_showing(lights, seconds)
    steps: list[Lighting | RunningLight] = []
    unfinished = []
    span, finished_by = ALWAYS, max(ended.values(), default=-math.inf)
    for placement in lights:
        if placement in ended:
            continue
        (since, until), changing = placement.effect.phase(seconds - placement.start)
        span = overlap(span, (placement.start + since, placement.start + until))
        light = RunningLight(placement, lights_scene)
        step = UNLIT if placement in waiting else light if changing else light.at(seconds)
        steps.append(step)
        if step is UNLIT and until == math.inf:
            finished_by = max(finished_by, placement.start + since)
        else:
            unfinished.append(placement)
    return Survey(LightPlan(_folded(steps), overlap(span, (finished_by, math.inf))), unfinished, finished_by)


def _fades_not_showing(
    lights: Sequence[Placement], seconds: float
) -> tuple[dict[Placement, float], set[Placement]]:
    """Return the fades out that are over for good, each with when, and the fades in that wait their turn.

    A fade in takes over from the earlier fades out to its colour. Of two that start together, the one that
    was added later counts as later.
    """
    ended: dict[Placement, float] = {}
    waiting: set[Placement] = set()
    fades_out: dict[object, list[Placement]] = {}
    order = {fade: at for at, fade in enumerate(lights) if fade.effect.holds or fade.effect.releases}
    for fade in sorted(order, key=lambda fade: fade.start):
        effect, elapsed = fade.effect, seconds - fade.start
        if effect.holds:
            earlier = fades_out.setdefault(effect.holds, [])
            (since, until), _ = effect.phase(elapsed)
            hides_all = effect.holds[3] == 255 and until == math.inf
            if hides_all:
                ended.update({out: fade.start + since for out in earlier if order[out] < order[fade]})
                earlier[:] = [out for out in earlier if out not in ended]
            earlier.append(fade)
        elif earlier := fades_out.pop(effect.releases, []):
            if elapsed >= -SLACK:
                ended.update(dict.fromkeys(earlier, fade.start - SLACK))
            else:
                waiting.add(fade)
    return ended, waiting
