"""What the rules know of the map: where a ship can float, how the water pushes, and the way to each light."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pygame
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from pygame import Vector2

import pygame_cycle as pc

SHIPS = 4
CLEARANCE = 7  # pixels from the middle of a ship to whatever stops it
SIDE_MARGIN, TOP_MARGIN, BOTTOM_MARGIN = 24, 52, 27
"""Pixels that a ship keeps from the map's edges, so that all of it shows between the score and the hints."""
REACH = 32  # pixels from which a light can be claimed
CELL = 4  # the side in pixels of the cells that routes go through
FOOTING = 7  # pixels from the bottom of a light's picture up to where it stands
RADII = {"lighthouse": 10, "buoy": 0}  # a ship can sail over a buoy


@dataclass(frozen=True, eq=False)
class Mark:
    """A lighthouse or a buoy."""

    kind: str
    position: Vector2
    reach: float
    route: NDArray[np.float32] = field(repr=False)
    """How far there is to sail, indexed [x // CELL, y // CELL]. Infinite on land."""


class Chart:
    """Reads a Tiled map: its solids, its tiles' `current_x` and `current_y`, and its objects by class."""

    def __init__(self, level: pc.TileMap) -> None:
        self._level = level
        self._currents: dict[tuple[int, int], tuple[float, float]] = {}
        objects = list(level.tmx.objects)
        start_points = sorted((item for item in objects if _class_of(item) == "start"), key=_start_order)
        starts = [Vector2(level.position(item)) for item in start_points]
        lights = [
            (_class_of(item), Vector2(level.position(item)) - (0, FOOTING))
            for item in objects
            if _class_of(item) in RADII
        ]
        if len(starts) < SHIPS or not lights:
            raise ValueError(
                f"{level.tmx.filename} has {len(starts)} starts and {len(lights)} lights. In Tiled, give it "
                f"{SHIPS} objects of class 'start', and at least one of class 'lighthouse' or 'buoy'."
            )
        self.water = _navigable(level, lights)
        """Whether the middle of a ship can be at a pixel, indexed [x, y]."""
        # Routes keep to cells that are all water, and that the player can reach, whatever ponds there are.
        cells = sliding_window_view(np.pad(self.water, (0, CELL)), (CELL, CELL))[::CELL, ::CELL]
        clear = np.asarray(cells.all(axis=(2, 3)))
        if not clear.any():
            raise ValueError(
                f"{level.tmx.filename} has no room for a ship. In Tiled, give it some open water."
            )
        self._sea = np.isfinite(_flood(clear, _nearest(clear, starts[0])))
        self.starts = [Vector2(_nearest(self._sea, start)) * CELL for start in starts[:SHIPS]]
        self.marks = [self._mark(kind, position) for kind, position in lights]

    def floats(self, point: Vector2) -> bool:
        width, height = self.water.shape
        return 0 <= point.x < width and 0 <= point.y < height and bool(self.water[int(point.x), int(point.y)])

    def current(self, point: Vector2) -> Vector2:
        """Return the push of the water, in pixels a second."""
        cell = self._level.cell_at(point.x, point.y)
        if cell not in self._currents:
            properties = self._level.properties_at(*self._level.cell_center(*cell))
            self._currents[cell] = (
                float(properties.get("current_x", 0)),
                float(properties.get("current_y", 0)),
            )
        return Vector2(self._currents[cell])

    def _mark(self, kind: str, position: Vector2) -> Mark:
        """A light that stands far inland is claimed from the nearest water."""
        berth = _nearest(self._sea, position)
        reach = max(REACH, position.distance_to(Vector2(berth) * CELL) + REACH / 3)
        return Mark(kind, position, reach, _flood(self._sea, berth))


def _class_of(item: Any) -> str:
    """An object with no class of its own has its tile's among its properties."""
    return str(item.type or item.properties.get("type", ""))


def _start_order(item: Any) -> tuple[bool, str]:
    """The start named "player" comes first, and the others follow by name."""
    name = (item.name or "").strip().lower()
    return name != "player", name


def _navigable(level: pc.TileMap, lights: list[tuple[str, Vector2]]) -> NDArray[np.bool_]:
    """Paint the map's margins, and everything solid CLEARANCE larger than it is."""
    plan = pygame.Surface(level.rect.size, depth=8)
    plan.fill(
        1, (SIDE_MARGIN, TOP_MARGIN, plan.width - 2 * SIDE_MARGIN, plan.height - TOP_MARGIN - BOTTOM_MARGIN)
    )
    for solid in level.solids(level.rect):
        pygame.draw.rect(plan, 0, solid.inflate(2 * CLEARANCE, 2 * CLEARANCE), border_radius=CLEARANCE + 2)
    for kind, position in lights:
        if RADII[kind]:
            pygame.draw.circle(plan, 0, position, RADII[kind] + CLEARANCE)
    return pygame.surfarray.array2d(plan).astype(bool)


def _nearest(cells: NDArray[np.bool_], point: Vector2) -> tuple[int, int]:
    """Return the true cell that is closest to a point in pixels."""
    places = np.argwhere(cells)
    x, y = places[np.hypot(*(places * CELL - tuple(point)).T).argmin()]
    return int(x), int(y)


def _flood(water: NDArray[np.bool_], source: tuple[int, int]) -> NDArray[np.float32]:
    """Return the distance in pixels from `source` to each cell, across and down through `water`."""
    unvisited = np.pad(water, 1)
    distance = np.full(unvisited.shape, np.inf, np.float32)
    stride = unvisited.shape[1]
    front, sailed = np.array([(source[0] + 1) * stride + source[1] + 1]), 0
    while front.size:
        distance.flat[front], unvisited.flat[front] = sailed, False
        beside = np.add.outer(front, [-1, 1, -stride, stride]).ravel()
        front, sailed = np.unique(beside[unvisited.flat[beside]]), sailed + CELL
    return distance[1:-1, 1:-1]
