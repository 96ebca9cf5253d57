"""Lights that are kept apart from every palette, for an engine's light map to draw."""

from ..effects.base import Effect, Placement
from ..effects.effect_list import EffectList, check_effects
from ..effects.lighting import Lighting
from ..errors import Uncopyable
from ..palette.stage import Stage, chosen_stage
from .lamps import Lamps
from .level import Level


class SceneLight(Uncopyable):
    """The lamps and the lights of one scene. Each engine's `LightMap` adds the drawing."""

    _instead = "Save its hour, and add its effects to a new one."

    def __init__(self, level: Level | None, stage: Stage | None) -> None:
        if level is not None and not isinstance(level, Level):
            raise ValueError(f"level must be a map from pc.load_map, or None, not {level!r:.60}.")
        self.stage = level.palette.stage if stage is None and level is not None else chosen_stage(stage)
        """The stage whose clock it follows."""
        self.lamps = Lamps() if level is None else level.lamps
        """Its `Lamp`s, used as a list: the level's, if it was given one."""
        self._effects = EffectList(lights_scene=True)

    @property
    def effects(self) -> tuple[Effect, ...]:
        """The effects that were added here, in order."""
        return self._effects.effects

    def add(self, *effects: Effect) -> None:
        """Add tints, day and night, fades and flashes, as to a stage. They leave palettes alone."""
        check_effects(effects)
        for effect in effects:
            if not effect.lights or effect.keys:
                raise ValueError(
                    f"{effect!r:.80} changes a palette's colours, and a LightMap has none. Add it to a stage or "
                    "a palette. A LightMap takes Tint, DayNight, Fade, Flash, and a Storm that only flashes."
                )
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

    @property
    def lighting(self) -> Lighting:
        return self._effects.light_plan(self.stage.time).at(self.stage.time)
