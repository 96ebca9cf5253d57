"""Which layers of an Aseprite file are drawn, and in what order."""

from collections.abc import Iterable
from typing import NamedTuple

from .aseprite_file import AsepriteFile, Cel, Frame, SpriteLayer
from .parts import named


class PaintStep(NamedTuple):
    """One thing to draw: a layer's cel, or a group whose own steps are flattened first."""

    layer: SpriteLayer
    cel: Cel | None
    inside: list["PaintStep"]


class LayerStack:
    """The visible layers, or those that are `wanted` by name.

    A layer or group that is named is shown even if it is hidden. A group brings its visible layers.
    """

    def __init__(self, sprite: AsepriteFile, wanted: str | Iterable[str] | None) -> None:
        self._layers = sprite.layers
        self._composes_groups = sprite.composes_groups
        self._paths = {
            number: "/".join(self._layers[each].name for each in (*layer.groups, number))
            for number, layer in enumerate(self._layers)
            if not layer.reference
        }
        self.names = tuple(self._paths.values())
        chosen = None if wanted is None else self._find(wanted)
        self._shown = {number for number in self._paths if self._is_shown(number, chosen)}
        self.shows_background = any(self._layers[number].background for number in self._shown)
        self._places: list[int] = []
        """Each layer's place among those that its z-index can move it past, hidden ones included."""
        counts: dict[tuple[int, ...], int] = {}
        for layer in self._layers:
            groups = self._composed_in(layer)
            counts[groups] = counts.get(groups, 0) + 1
            self._places.append(counts[groups])

    def steps(self, frame: Frame) -> list[PaintStep]:
        """Return what a frame draws, from the bottom up."""
        shown = [number for number in frame.cels if number in self._shown]
        return self._steps([number for number in shown if not self._layers[number].is_group], frame, 0)

    def _steps(self, numbers: list[int], frame: Frame, depth: int) -> list[PaintStep]:
        members: dict[int, list[int]] = {}
        for number in numbers:
            outermost = (*self._composed_in(self._layers[number]), number)[depth]
            members.setdefault(outermost, []).append(number)

        def order(number: int) -> tuple[bool, int, int]:
            layer = self._layers[number]
            z_index = 0 if layer.is_group else frame.cels[number].z_index
            return not layer.background, self._places[number] + z_index, z_index

        return [
            PaintStep(self._layers[number], None, self._steps(members[number], frame, depth + 1))
            if self._layers[number].is_group
            else PaintStep(self._layers[number], frame.cels[number], [])
            for number in sorted(members, key=order)
        ]

    def _composed_in(self, layer: SpriteLayer) -> tuple[int, ...]:
        return layer.groups if self._composes_groups else ()

    def _is_shown(self, number: int, chosen: set[int] | None) -> bool:
        for each in (number, *reversed(self._layers[number].groups)):
            if chosen and each in chosen:
                return True
            if not self._layers[each].visible:
                return False
        return chosen is None

    def _find(self, wanted: str | Iterable[str]) -> set[int]:
        """Return the layers that have some names or paths. Several layers can share a name."""
        numbers: dict[str, set[int]] = {}
        for number, path in self._paths.items():
            for name in (self._layers[number].name, path):
                numbers.setdefault(name, set()).add(number)
        if isinstance(wanted, str):
            names = [wanted] if wanted in numbers else [name.strip() for name in wanted.split(",")]
        else:
            names = list(wanted) if isinstance(wanted, Iterable) else [wanted]
        if not names:
            raise ValueError(
                "layers is empty. Name at least one layer, or leave it out for all the visible ones."
            )
        return {number for name in names for number in numbers[named("layer", name, numbers)]}
