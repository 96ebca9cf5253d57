"""A palette, as a game sees it."""

from ..colors import Bytes, unpack
from ..effects.base import Effect
from ..effects.effect_list import check_effects
from ..errors import Uncopyable, number
from .live import LiveColors
from .stage import Stage, clock_time


class Palette(Uncopyable):
    """The colours of one picture, as a function of time. Get one from `image.palette` or `level.palette`.

    The order is: base colours, team table, cycles and tracks, grades and filters, the palette's own tints,
    the scene's light, and then flashes and fades. Palettes form a tree: effects flow down to team variants,
    and always name the source art's colours.
    """

    _instead = "Save its effects, or for a palette of one unit's own, use image.variant()."

    def __init__(self, colors: LiveColors) -> None:
        self._colors = colors

    def __repr__(self) -> str:
        return f"<Palette of {self._colors.entries.name}>"

    @property
    def stage(self) -> Stage:
        """The stage whose clock and light it follows."""
        return self._colors.stage

    @property
    def effects(self) -> tuple[Effect, ...]:
        """The effects that were added here, in order."""
        return self._colors.recipe.effects.effects

    def add(self, *effects: Effect) -> None:
        """Add effects, after those already here. They show at once. If one is refused, none is added.

        Adding an effect that is here already starts it again.
        """
        check_effects(effects)
        for effect in effects:
            self._colors.entries.check(effect.keys)
        with self.stage.lock:
            self._colors.add_stored((effect, None) for effect in effects)

    def remove(self, effect: Effect) -> None:
        """Remove an effect that was added here. The colours are at once as if it had never been."""
        with self.stage.lock:
            self._colors.set_effects(self._colors.recipe.effects.without(effect))

    def clear(self) -> None:
        """Remove every effect that was added here, those from files included."""
        self._colors.set_effects(self._colors.recipe.effects.holding([]))

    def at(self, seconds: float) -> Bytes:
        """Return the colours at a stage time as RGBA, shape (entries, 4). It changes nothing."""
        return unpack(self._colors.at(clock_time(seconds, "seconds"))[:-1])

    @property
    def source_colors(self) -> Bytes:
        """The art's own colours as RGBA, shape (entries, 4), with no team or effect: an animation's first frame."""
        entries = self._colors.entries
        return unpack(entries.in_frame(entries.table, 0)[:-1].copy())

    @property
    def daylight(self) -> float:
        """How far this palette ignores the scene's light, from 0 to 1. It keeps its own tints.

        Set it from `level.light_at` to stand in a lamp. A `MapGroup` lights its sprites itself, and ignores it.
        """
        return self._colors.recipe.daylight

    @daylight.setter
    def daylight(self, amount: float) -> None:
        if (amount := round(number(amount, "daylight", 0, 1) * 255) / 255) != self.daylight:
            self._colors.set_daylight(amount)
