"""What a palette is made from: the art's colours, a team and effects, with those that its parent passes down."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ..effects.base import Placement
from ..effects.effect_list import EffectList
from ..effects.light_plan import NO_LIGHT, LightPlan
from .compiled import CompiledPalette, PaletteTeam
from .entries import Entries, Flags
from .plan import EffectPlan
from .playback import Playback
from .stage import Stage


class Inherited(NamedTuple):
    """What a palette and its ancestors add up to."""

    on_entries: tuple[Placement, ...] = ()
    teams: tuple[PaletteTeam, ...] = ()
    daylight: float = 0.0
    playback: Playback | None = None


def overridden(teams: tuple[PaletteTeam, ...], later: Sequence[PaletteTeam]) -> tuple[PaletteTeam, ...]:
    """Return teams with more after them. A named region takes the place of an earlier one of its name."""
    for team in later:
        if team.name is not None and any(each.name == team.name for each in teams):
            teams = tuple(team if each.name == team.name else each for each in teams)
        else:
            teams = (*teams, team)
    return teams


class PaletteRecipe:
    """Each result is worked out from the parent's and kept, so a long line of variants costs no more than one."""

    def __init__(
        self, entries: Entries, stage: Stage, parent: "PaletteRecipe | None", lights_scene: bool
    ) -> None:
        self.entries = entries
        self.stage = stage
        self.parent = parent
        self.effects = EffectList(lights_scene)
        self.teams: tuple[PaletteTeam, ...] = ()
        self.daylight = 0.0
        self.playback: Playback | None = None
        # The results that are kept:
        self.known_inherited: Inherited | None = None
        self.known_lights: LightPlan | None = None
        self.known_plan: EffectPlan | None = None
        self.known_compiled: CompiledPalette | None = None

    def forget(self, *, plan: bool, compiled: bool) -> None:
        """Drop what was worked out, since it or an ancestor has changed."""
        self.known_inherited = self.known_lights = None
        if plan:
            self.known_plan = None
        if compiled:
            self.known_compiled = None

    @property
    def is_plain_variant(self) -> bool:
        """Whether it has its parent's colours, light aside."""
        return self.parent is not None and not self.teams and not self.effects.on_entries

    def inherited(self) -> Inherited:
        if self.known_inherited is not None:
            return self.known_inherited
        for recipe in self._line_below(lambda recipe: recipe.known_inherited is not None):
            above = (recipe.parent and recipe.parent.known_inherited) or Inherited()
            recipe.known_inherited = Inherited(
                above.on_entries + recipe.effects.on_entries,
                overridden(above.teams, recipe.teams),
                max(above.daylight, recipe.daylight),
                recipe.playback or above.playback,
            )
        assert self.known_inherited is not None
        return self.known_inherited

    def lights(self, seconds: float) -> LightPlan:
        """Return its own lights and its ancestors' as they run at a time."""
        if self.known_lights is not None and self.known_lights.holds_at(seconds):
            return self.known_lights

        def is_known(recipe: PaletteRecipe) -> bool:
            return recipe.known_lights is not None and recipe.known_lights.holds_at(seconds)

        for recipe in self._line_below(is_known):
            above = (recipe.parent and recipe.parent.known_lights) or NO_LIGHT
            own = recipe.effects.light_plan(seconds)
            recipe.known_lights = above if own is NO_LIGHT else above.then(own)
        assert self.known_lights is not None
        return self.known_lights

    def compiled(self) -> CompiledPalette:
        """Return it compiled for the stage's present. A plain variant shares its parent's."""
        now = self.stage.time

        def is_known(recipe: PaletteRecipe) -> bool:
            return recipe.known_compiled is not None and recipe.known_compiled.plan.valid_from <= now

        for recipe in self._line_below(is_known):
            above = recipe.parent and recipe.parent.known_compiled
            if above and not recipe.effects.on_entries:
                recipe.known_plan = above.plan
            elif recipe.known_plan is None or now < recipe.known_plan.valid_from:
                recipe.known_plan = recipe.plan_for(now)
            if above and above.plan is recipe.known_plan and not recipe.teams:
                recipe.known_compiled = above
            else:
                teams = recipe.inherited().teams
                recipe.known_compiled = CompiledPalette(recipe.entries, recipe.known_plan, teams)
        assert self.known_compiled is not None
        return self.known_compiled

    def compiled_for(self, seconds: float) -> CompiledPalette:
        """Return it compiled for any time."""
        compiled = self.compiled()
        if compiled.plan.valid_from <= seconds:
            return compiled
        return CompiledPalette(self.entries, self.plan_for(seconds), self.inherited().teams)

    def plan_for(self, seconds: float) -> EffectPlan:
        placements = self.inherited().on_entries + self.stage.effect_list.on_entries
        return EffectPlan(self.entries, placements, seconds)

    def playing(self) -> Playback:
        """Return how its frames play. It must have a flipbook."""
        assert self.entries.flipbook is not None
        clock, playback = self.entries.flipbook.clock, self.inherited().playback
        return (
            playback
            if playback and playback.clock is clock
            else Playback(clock, once=self.entries.flipbook.once)
        )

    def moving(self) -> Flags:
        """Return which entries can change while the light stays the same, the blank included."""
        plan = self.compiled().plan
        moving = np.zeros(len(self.entries.table), bool)
        for rows in (plan.moving, *plan.timed_filters):
            moving[rows] = True
        moving = self.entries.with_moving(moving, True)
        flipbook = self.entries.flipbook
        return moving if flipbook is None else moving[flipbook.rows[0]] | flipbook.varying

    def _line_below(self, is_known: Callable[["PaletteRecipe"], bool]) -> list["PaletteRecipe"]:
        """Return its line of descent, from just below the nearest ancestor that `is_known` down to itself."""
        line = []
        recipe: PaletteRecipe | None = self
        while recipe is not None and not is_known(recipe):
            line.append(recipe)
            recipe = recipe.parent
        return line[::-1]
