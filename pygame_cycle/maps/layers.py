"""A map's layers as a game chooses them, and who is told when they change."""

from collections.abc import Callable, Iterable
from typing import TypeAlias
from weakref import WeakMethod

from pygame import Rect

from ..errors import unknown
from .model import Layer

LayerNames: TypeAlias = str | int | Iterable[str | int] | None
Factor: TypeAlias = tuple[float, float]
Shown: TypeAlias = tuple[tuple[Layer, ...], bool]
"""Layers, and whether the background colour goes under them."""
Listener: TypeAlias = Callable[[Layer, Rect | None], None]
"""It is given a layer and the map pixels where it has changed; None means all of that layer."""

FIXED = (1.0, 1.0)
"""The parallax factor of a layer that scrolls with the map."""


class Listeners:
    """Bound methods that are told of one kind of edit, each for as long as its object lives."""

    def __init__(self) -> None:
        self._methods: list[WeakMethod[Listener]] = []

    def add(self, method: Listener) -> None:
        self._methods = [*(each for each in self._methods if each()), WeakMethod(method)]

    def tell(self, layer: Layer, area: Rect | None) -> None:
        for each in self._methods:
            if method := each():
                method(layer, area)


class Layers:
    def __init__(self, layers: list[Layer]) -> None:
        self.all = tuple(layers)
        self.picture_edits = Listeners()
        """Changes to draw lists, depths included. A layer's opacity and whether it is visible are not among them."""
        self.solid_edits = Listeners()
        self.opacity_edits = Listeners()
        self._chosen: dict[object, tuple[Layer, ...]] = {}

    def named(self, names: LayerNames) -> tuple[Layer, ...]:
        """Return the layers that have one of the names or numbers, or are in a group that has, in drawing order."""
        if names is None:
            return self.all
        key = tuple(names) if isinstance(names, Iterable) and not isinstance(names, str) else (names,)
        if key not in self._chosen:
            self._chosen[key] = self._find(key)
        return self._chosen[key]

    def _find(self, names: tuple[str | int, ...]) -> tuple[Layer, ...]:
        known: dict[Layer, set[str | int]] = {
            layer: {number, layer.name, *(group.name for group in layer.groups)}
            for number, layer in enumerate(self.all)
        }
        choices = set[str | int]().union(*known.values())
        for name in names:
            if name not in choices:
                raise unknown("layer", name, sorted(each for each in choices if isinstance(each, str)))
        return tuple(layer for layer, own in known.items() if own.intersection(names))

    def shown(self, layers: tuple[Layer, ...]) -> Shown:
        """Return those of `layers` that are visible. The background colour goes with the bottom layer."""
        return tuple([layer for layer in layers if layer.visible]), layers is self.all or layers[
            :1
        ] == self.all[:1]
