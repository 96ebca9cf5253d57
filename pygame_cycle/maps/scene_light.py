"""Lights that are kept apart from every palette, for an engine's light map to draw."""

from collections.abc import Iterable
from typing import Any

import pygame

from ..colors import Color, pack, parse_color, to_pygame
from ..effects.base import Effect, Placement
from ..effects.effect_list import EffectList, check_effects
from ..effects.lighting import Lighting
from ..errors import Uncopyable
from ..palette.saved import SavedStage, from_data, to_data
from ..palette.stage import Stage, chosen_stage
from .lamps import Lamp, Lamps
from .level import Level


class SceneLight(Uncopyable):
    """The lamps and the lights of one scene. Each engine's `LightMap` adds the drawing."""

    _instead = "Save its state(), and restore that to a new one."

    def __init__(self, level: Level | None, stage: Stage | None) -> None:
        if level is not None and not isinstance(level, Level):
            raise ValueError(f"level must be a map from pc.load_map, or None, not {level!r:.60}.")
        self.stage = level.palette.stage if stage is None and level is not None else chosen_stage(stage)
        """The stage whose clock it follows."""
        self._lamps = Lamps() if level is None else level.lamps
        self._effects = EffectList(lights_scene=True)

    @property
    def lamps(self) -> Lamps:
        """Its `Lamp`s, used as a list: the level's, if it was given one."""
        return self._lamps

    @lamps.setter
    def lamps(self, lamps: Iterable[Lamp]) -> None:
        self._lamps.keep(lamps)

    @property
    def effects(self) -> tuple[Effect, ...]:
        """The effects that were added here, in order."""
        return self._effects.effects

    def add(self, *effects: Effect) -> None:
        """Add tints, day and night, fades and flashes, as to a stage. They leave palettes alone."""
        if any(isinstance(effect, Lamp) for effect in effects):
            raise ValueError("A Lamp is not an effect. Write light.lamps.append(lamp).")
        check_effects(effects)
        _check_lights(effects)
        self._effects = self._effects.adding([Placement.at(self.stage.time, effect) for effect in effects])

    def remove(self, effect: Effect) -> None:
        """Remove an effect that was added here."""
        self._effects = self._effects.without(effect)

    def clear(self) -> None:
        """Remove every effect that was added here."""
        self._effects = self._effects.holding([])

    @property
    def hour(self) -> float | None:
        """As `stage.hour`, for a `DayNight` that was added here."""
        return self._effects.hour_at(self.stage.time)

    @hour.setter
    def hour(self, hour: float) -> None:
        self._effects = self._effects.at_hour(hour, self.stage.time)

    @property
    def dusk(self) -> bool:
        """Whether its tints make it dark enough for `Glow` entries to switch on."""
        return self.lighting.dusk

    def shade(self, color: Color) -> pygame.Color:
        """Return a colour as its present light shows it, away from any lamp."""
        return to_pygame(self.lighting.shown().ordinary.apply(pack([parse_color(color)]))[0])

    def state(self) -> dict[str, Any]:
        """As `stage.state`, for the effects that were added here. Save the stage's state beside it."""
        stage = self.stage
        return to_data(SavedStage(stage.time, stage.speed, bool(stage.paused), self._effects.placements))

    def restore(self, state: dict[str, Any]) -> None:
        """Replace its effects with those of a `state`. The clock is the stage's to restore."""
        placements = from_data(state).placements
        _check_lights(placement.effect for placement in placements)
        self._effects = self._effects.restoring(placements)

    @property
    def lighting(self) -> Lighting:
        return self._effects.light_plan(self.stage.time).at(self.stage.time)


def _check_lights(effects: Iterable[Effect]) -> None:
    for effect in effects:
        if not effect.lights or effect.keys:
            raise ValueError(
                f"{effect!r:.80} changes a palette's colours, and a LightMap has none. Add it to a stage or "
                "a palette. A LightMap takes Tint, DayNight, Fade, Flash, and a Storm that only flashes."
            )
