"""What a palette and a stage share: a list of effects that can be added to and removed from."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ..effects.base import Effect
from .wiring import Added

if TYPE_CHECKING:
    from .tree import Node


class EffectHolder:
    """A palette or a stage."""

    _added: list[Added]

    @property
    def effects(self) -> tuple[Effect, ...]:
        """The effects that were added here, in order."""
        return tuple(dict.fromkeys(item.given for item in self._added))

    def add(self, *effects: Effect) -> None:
        """Add effects, after those already here. They show at once. If one is refused, none is added.

        Adding an effect that is here already starts it again.
        """
        for effect in effects:
            if not isinstance(effect, Effect):
                raise ValueError(
                    f"{effect!r} is not an effect. Pass effects such as pc.Cycle(...), or *a_list."
                )
            self._check(effect)
        now = self._now()
        kept = [item for item in self._added if item.given not in effects]
        self._replace([*kept, *(Added.at(now, effect) for effect in effects)])

    def remove(self, effect: Effect) -> None:
        """Remove an effect that was added here. The colours are at once as if it had never been."""
        if effect not in self.effects:
            raise ValueError(f"{effect!r} was not added here. Pass the same object to add and to remove.")
        self._replace([item for item in self._added if item.given is not effect])

    def clear(self) -> None:
        """Remove every effect that was added here, those from files included."""
        self._replace([])

    def _replace(self, added: list[Added]) -> None:
        before, self._added = self._added, added
        rewire = [item for item in before if item.given.keys] != [item for item in added if item.given.keys]
        palettes = list(self._dependants(rewire))
        for palette in palettes if rewire else ():
            palette._wired = None
            palette._forget()
        if rewire and (late := next((p for p in palettes if p.narrow_surfaces and p.turns_clear), None)):
            self._replace(before)
            raise ValueError(
                f"This effect turns an entry clear, which needs a 32-bit Surface, but {late.entries.name} has "
                "handed out an 8-bit one. Add the effect before first reading .surface, or put it in the sidecar."
            )
        self._show(palettes)

    def _lights(self) -> list[Effect]:
        return [item.running for item in self._added if item.running.lights]

    def _now(self) -> float:
        raise NotImplementedError

    def _check(self, effect: Effect) -> None:
        raise NotImplementedError

    def _dependants(self, rewire: bool) -> Iterable["Node"]:
        """Return the palettes that must work out their effects again."""
        raise NotImplementedError

    def _show(self, palettes: Sequence["Node"]) -> None:
        for palette in palettes:
            palette._restart()
