"""The outlines of Tiled's shapes, as lists of points."""

from collections.abc import Callable, Iterable

from .geometry import turned
from .model import MapObject, Pair, Properties, Tile

_STEPS = 8
"""Straight pieces to a quarter of an ellipse. They stray from the curve by 0.5% of its radius."""
_QUARTERS = [
    [turned(1, 0, 90 * (quarter + step / _STEPS)) for step in range(_STEPS + 1)] for quarter in range(4)
]
"""A circle of radius 1, clockwise on the screen from its right."""
Projection = Callable[[float, float], Pair]
"""Turns an object's coordinates into pixels."""


class Outline(list[Pair]):
    """One collision shape: a list of (x, y) in map pixels. The first point is not repeated at the end."""

    def __init__(self, points: Iterable[Pair], shape: str, properties: Properties) -> None:
        super().__init__(points)
        self.shape = shape
        """What it is in Tiled: rectangle, polygon, polyline, ellipse or capsule. Only a polyline is open."""
        self.properties = properties
        """The custom properties of its tile, itself and its tile object; the last wins. A class is under `type`."""


def outline_of(item: MapObject) -> tuple[Pair, ...]:
    """Return a shape's outline, from its own position and before its rotation."""
    if item.shape not in ("ellipse", "capsule") or not (item.width and item.height):
        return item.corners
    half_x, half_y = abs(item.width) / 2, abs(item.height) / 2
    radius_x, radius_y = (half_x, half_y) if item.shape == "ellipse" else (min(half_x, half_y),) * 2
    points = []
    for (right, down), quarter in zip(((1, 1), (-1, 1), (-1, -1), (1, -1)), _QUARTERS, strict=True):
        center_x = item.width / 2 + right * (half_x - radius_x)
        center_y = item.height / 2 + down * (half_y - radius_y)
        points += [(center_x + x * radius_x, center_y + y * radius_y) for x, y in quarter]
    return tuple(dict.fromkeys(points))


def placed(item: MapObject, points: Iterable[Pair], project: Projection) -> list[Pair]:
    """Return where some points of a shape are. As in Tiled, it is projected first, and then turned on the screen."""
    flat = [project(item.x + x, item.y + y) for x, y in points]
    if not item.rotation:
        return flat
    pivot_x, pivot_y = project(item.x, item.y)
    offsets = (turned(x - pivot_x, y - pivot_y, item.rotation) for x, y in flat)
    return [(pivot_x + x, pivot_y + y) for x, y in offsets]


def tile_projection(tile: Tile) -> Projection:
    """Return what turns the coordinates of a tile's collision shapes into pixels of its image."""
    if tile.tileset.isometric_grid is None:
        return lambda x, y: (x, y)
    # They are those of an isometric map of one cell, which lies in the image's bottom left corner.
    width, height = tile.tileset.isometric_grid
    top = tile.size[1] - height
    return lambda x, y: ((x - y) * width / (2 * height) + width // 2, (x + y) / 2 + top)
