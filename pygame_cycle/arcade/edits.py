"""Listens to a map's edits without being kept alive by the map."""

from collections.abc import Callable
from weakref import WeakMethod

from pygame import Rect

from ..tiled.model import Layer
from ..tiled.tilemap import TileMap


class _Listener:
    def __init__(self, method: Callable[[Layer | None, Rect], None]) -> None:
        self.method = WeakMethod(method)

    def __call__(self, layer: Layer | None, area: Rect) -> None:
        if method := self.method():
            method(layer, area)


def listen(level: TileMap, method: Callable[[Layer | None, Rect], None]) -> None:
    """Have a bound method told of every edit, for as long as its object lives."""
    alive = [each for each in level.edits if not isinstance(each, _Listener) or each.method()]
    level.edits[:] = [*alive, _Listener(method)]
