"""The clock."""

from threading import RLock
from typing import Any, Protocol
from weakref import WeakSet

import numpy as np

from ..colors import Color, Packed, PygameColor, pack, parse_color, to_pygame, unpack
from ..effects.base import Effect, Placement
from ..effects.effect_list import EffectList, check_effects
from ..effects.keys import INDEX
from ..effects.lighting import UNLIT, UNSHADED, Lighting
from ..errors import Uncopyable, not_milliseconds, number
from ..limits import MAX_SECONDS
from .batch import PaletteBatch
from .saved import SavedStage, from_data, to_data

_TEST_COLORS = np.arange(15, dtype=np.uint8).reshape(5, 3)


class StagedPalette(Protocol):
    def start_again(self, *, replan: bool = False) -> None: ...


def clock_time(seconds: float, name: str) -> float:
    return number(seconds, name, -MAX_SECONDS, MAX_SECONDS)


class Stage(Uncopyable):
    """A clock, and the scene-wide effects of all that was loaded onto it.

    Effects that name entries name them by colour, and reach whichever pictures have those colours, now or
    later. A HUD that must not dim goes on a second stage.

    >>> stage = Stage()
    >>> stage.speed = -2
    >>> stage.update(0.25)
    >>> stage.time
    -0.5
    """

    _instead = "Save stage.state(), and give that to restore()."

    def __init__(self) -> None:
        self.paused = False
        """While true, `update` does nothing."""
        self._speed = 1.0
        self._time = 0.0
        # The rest is for the library's palettes.
        self.lock = RLock()  # Held while colours change, so that other threads can load.
        self.effect_list = EffectList(lights_scene=True)
        self.lighting = self.lighting_before = UNLIT
        self.shading = UNSHADED
        self.grades: tuple[Effect, ...] = ()  # Its grades and filters that name no entries.
        self.palettes: WeakSet[StagedPalette] = WeakSet()  # Those that have no parent.
        self.batch = PaletteBatch()

    @property
    def time(self) -> float:
        """Seconds on the clock. Assign to seek."""
        return self._time

    @time.setter
    def time(self, seconds: float) -> None:
        self._change(clock_time(seconds, "time"))

    @property
    def speed(self) -> float:
        """What `update` multiplies its step by. Below 0 the clock runs backwards."""
        return self._speed

    @speed.setter
    def speed(self, factor: float) -> None:
        self._speed = number(factor, "speed")

    def update(self, dt: float) -> None:
        """Move the clock on by `dt` seconds, and bring every Surface in use up to date."""
        if type(dt) is not float or not -MAX_SECONDS < dt < MAX_SECONDS:
            not_milliseconds(dt, "dt", "clock.tick(60)")
            dt = clock_time(dt, "dt")
        if not self.paused:
            seconds = self._time + dt * self._speed
            self._change(seconds if -MAX_SECONDS < seconds < MAX_SECONDS else clock_time(seconds, "time"))

    @property
    def effects(self) -> tuple[Effect, ...]:
        """The effects that were added here, in order."""
        return self.effect_list.effects

    def add(self, *effects: Effect) -> None:
        """Add effects, after those already here. They show at once. If one is refused, none is added.

        Adding an effect that is here already starts it again.
        """
        check_effects(effects)
        with self.lock:
            for effect in effects:
                self._check(effect)
            added = [Placement.at(self._time, effect) for effect in effects]
            self._change(self._time, self.effect_list.adding(added))

    def remove(self, effect: Effect) -> None:
        """Remove an effect that was added here. The colours are at once as if it had never been."""
        with self.lock:
            self._change(self._time, self.effect_list.without(effect))

    def clear(self) -> None:
        """Remove every effect that was added here."""
        self._change(self._time, self.effect_list.holding([]))

    @property
    def dusk(self) -> bool:
        """Whether its tints make it dark enough for `Glow` entries to switch on."""
        return self.shading.dusk

    @property
    def hour(self) -> float | None:
        """The hour of its `DayNight`, or None if it has none. Assign to set it, without moving the clock."""
        return self.effect_list.hour_at(self._time)

    @hour.setter
    def hour(self, hour: float) -> None:
        with self.lock:
            self._change(self._time, self.effect_list.at_hour(hour, self._time))

    def shade(self, color: Color) -> PygameColor:
        """Return a colour as the stage's present light and grades show it, for a sky or a fill."""
        return to_pygame(self.shading.ordinary.apply(self.graded(pack([parse_color(color)])))[0])

    def state(self) -> dict[str, Any]:
        """Return the clock and the stage's effects, with their start times, as data that `json.dumps` takes.

        Effects on palettes are not in it. A `Filter` is code, so a stage that has one is refused.
        """
        with self.lock:
            return to_data(
                SavedStage(self._time, self._speed, bool(self.paused), self.effect_list.placements)
            )

    def restore(self, state: dict[str, Any]) -> None:
        """Replace the clock and the stage's effects with those of a `state`. If it is refused, nothing changes."""
        saved = from_data(state)
        with self.lock:
            for placement in saved.placements:
                self._check(placement.effect)
            self._change(saved.time, self.effect_list.restoring(saved.placements))
            self._speed = saved.speed
            self.paused = saved.paused

    def graded(self, colors: Packed) -> Packed:
        colors = colors.copy()
        rgb = unpack(colors)[:, :3]
        for effect in self.grades:
            rgb[:] = effect.recolor(rgb.copy(), self._time)
        return colors

    def lighting_at(self, seconds: float) -> Lighting:
        return self.effect_list.light_plan(seconds).at(seconds)

    def _check(self, effect: Effect) -> None:
        if any(key >= INDEX for key in effect.keys):
            raise ValueError(
                f"{effect!r:.120} names an index, but a stage holds many palettes. "
                "List colours instead, or add it to one image.palette."
            )
        if effect.filters and not self.palettes:  # Otherwise it is tried on the palettes.
            effect.recolor(_TEST_COLORS.copy(), self._time)

    def _change(self, seconds: float, effects: EffectList | None = None) -> None:
        """Show a time and a list of effects. If a palette or a filter fails, go back to how things were."""
        with self.lock:
            before = self._time, self.effect_list
            try:
                self._show(seconds, effects or self.effect_list)
            except Exception:
                self._show(*before)
                raise

    def _show(self, seconds: float, effects: EffectList) -> None:
        replan = effects is not self.effect_list and effects.on_entries != self.effect_list.on_entries
        self._time = seconds
        self.effect_list = effects
        if replan:
            on_all = (each.effect for each in effects.on_entries if not each.effect.keys)
            self.grades = tuple(effect for effect in on_all if effect.filters)
        lighting = self.lighting_at(seconds)
        if relit := lighting != self.lighting:
            self.lighting_before = self.lighting
            self.lighting = lighting
            self.shading = lighting.shown()
        for palette in list(self.palettes) if replan else ():
            palette.start_again(replan=True)
        self.batch.advance(seconds, self.shading, relit)


default_stage = Stage()
"""The stage that is used where `stage=` is left out."""


def chosen_stage(stage: Stage | None) -> Stage:
    if stage is not None and not isinstance(stage, Stage):
        raise ValueError(f"stage must be a pc.Stage(), not {stage!r}.")
    return stage or default_stage


def update(dt: float) -> None:
    """Move the default stage on by `dt` seconds. Call it once a frame."""
    default_stage.update(dt)
