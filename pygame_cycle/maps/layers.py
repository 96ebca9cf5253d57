"""A map's layers as a game chooses, hides and changes them."""

import math
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any, TypeAlias
from weakref import WeakMethod

from pygame import Rect

from ..errors import unknown
from .model import Layer, ObjectLayer

LayerNames: TypeAlias = str | int | Iterable[str | int] | None
Factor: TypeAlias = tuple[float, float]
Shown: TypeAlias = tuple[tuple[Layer, ...], bool]
"""Layers, and whether the background colour goes under them."""
Listener: TypeAlias = Callable[[Layer | None, Rect], None]

FIXED = (1.0, 1.0)
"""The parallax factor of a layer that scrolls with the map."""


class Layers:
    def __init__(self, layers: list[Layer]) -> None:
        self.all = tuple(layers)
        self._chosen: dict[object, tuple[Layer, ...]] = {None: self.all}
        self._homes: dict[int, ObjectLayer] = {}
        self._listeners: list[WeakMethod[Listener]] = []

    def named(self, names: LayerNames) -> tuple[Layer, ...]:
        """Return the layers that have one of the names or numbers, or are in a group that has, in drawing order."""
        key: tuple[str | int, ...] | None = None
        if isinstance(names, Iterable) and not isinstance(names, str):
            key = tuple(names)
        elif names is not None:
            key = (names,)
        if key not in self._chosen:
            known: dict[Layer, set[str | int]] = {
                layer: {number, layer.name, *(group.name for group in layer.groups)}
                for number, layer in enumerate(self.all)
            }
            for name in key or ():
                if not any(name in own for own in known.values()):
                    raise unknown(
                        "layer",
                        name,
                        sorted({each for own in known.values() for each in own if isinstance(each, str)}),
                    )
            self._chosen[key] = tuple(layer for layer, own in known.items() if own.intersection(key or ()))
        return self._chosen[key]

    def shown(self, layers: tuple[Layer, ...]) -> Shown:
        """Return those of `layers` that are visible. The background colour goes with the bottom layer."""
        shown = [
            at for at in layers if at.tmx.visible and (not at.groups or all(g.visible for g in at.groups))
        ]
        return tuple(shown), layers[:1] == self.all[:1]

    def show(self, name: str, visible: bool) -> None:
        for layer in self.named(name):
            if layer.name == name:
                layer.shown = visible
            for group in layer.groups:
                if group.name == name:
                    group.visible = visible
            layer.tmx.visible = layer.shown and all(group.visible for group in layer.groups)

    def reread(self) -> None:
        """Take in the opacities and offsets that pytmx's layers have now."""
        self._homes = {}
        for layer in self.all:
            chain = *layer.groups, layer.tmx
            layer.opacity = math.prod(min(max(each.opacity, 0.0), 1.0) for each in chain)
            layer.offset = sum(each.offsetx for each in chain), sum(each.offsety for each in chain)

    def home_of(self, item: Any) -> ObjectLayer:
        """Return the layer that one of pytmx's objects is in."""
        if id(item) not in self._homes:
            self._homes = {id(each): at for at in self.all if isinstance(at, ObjectLayer) for each in at.tmx}
        if id(item) not in self._homes:
            raise ValueError(f"{item!r} is not an object of this map. Pass one of level.tmx.objects.")
        return self._homes[id(item)]

    def listen(self, method: Listener) -> None:
        """Have a bound method told of every edit, for as long as its object lives."""
        self._listeners = [*(each for each in self._listeners if each()), WeakMethod(method)]

    def edited(self, layer: Layer | None, area: Rect) -> None:
        """Tell the listeners that a layer has changed in an area; with None, that anything may have."""
        for listener in self._listeners:
            if method := listener():
                method(layer, area)


def bands_of(shown: Shown, parallax: bool = True) -> list[tuple[tuple[Layer, ...], Factor, bool]]:
    """Split layers into runs that scroll together, each with its factor and whether it has the background."""
    runs = [
        (tuple(run), factor)
        for factor, run in groupby(shown[0], lambda at: at.parallax if parallax else FIXED)
    ]
    return [(run, factor, shown[1] and not at) for at, (run, factor) in enumerate(runs or [((), FIXED)])]
