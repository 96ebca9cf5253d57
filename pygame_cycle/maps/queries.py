"""What a game asks of a map: properties at a point, solid rectangles, and where the lamps are."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from pygame import FRect, Rect

from ..errors import blaming
from .geometry import box_round, nearest, turned
from .lamps import Lamp, Lamps
from .layout import MapLayout
from .model import Layer, ObjectLayer, TileLayer
from .placing import ObjectPlacer, TilePlacer
from .tile_image import Transform

_NOT_CUSTOM = ("id", "width", "height", "frames", "colliders", "source", "trans", "probability", "terrain")


def _custom(properties: dict[str, Any], name: str, default: Any = None) -> Any:
    return next((value for key, value in properties.items() if key.casefold() == name), default)


def _solid(properties: dict[str, Any], default: bool = False) -> bool:
    return str(_custom(properties, "solid", default)).casefold() in ("true", "1", "yes")


def _outline(item: Any) -> list[tuple[float, float]]:
    """Return the corners of a shape, from its own position and before its rotation."""
    if points := item.__dict__.get("points"):  # pytmx's are absolute, and stay behind when the object moves
        left, top = item.__dict__.setdefault("_points_origin", (item.x, item.y))
        return [(x - left, y - top) for x, y in points]
    return [(0, 0), (item.width, 0), (item.width, item.height), (0, item.height)]


class Queries:
    def __init__(self, scene: MapLayout) -> None:
        self._scene, self._file = scene, scene.file
        self._shapes: dict[tuple[int, bool], list[FRect]] = {}
        self._lamps: dict[int, tuple[Lamp, tuple[float, ...] | None]] = {}
        self.find_lamps()
        for _, _, item in self._items():
            _outline(item)  # while it is still where its points are

    def _tile_properties(self, gid: int) -> dict[str, Any]:
        return self._file.tmx.tile_properties.get(self._file.register(gid)) or {}

    def properties_at(self, x: float, y: float, layers: tuple[Layer, ...]) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        left, top, columns, rows = self._file.cells
        for layer in layers:
            if isinstance(layer, TileLayer):
                column, row = self._scene.grid.cell_at(
                    x - nearest(layer.offset[0]), y - nearest(layer.offset[1])
                )
                inside = 0 <= column - left < columns and 0 <= row - top < rows
                if inside and (gid := int(layer.gids[row - top, column - left])):
                    merged |= self._tile_properties(gid)
        return {key: value for key, value in merged.items() if key not in _NOT_CUSTOM}

    def solids(self, area: FRect, layers: tuple[Layer, ...]) -> Iterator[FRect]:
        for layer in layers:
            placer = self._scene.placers[layer]
            if isinstance(placer, TilePlacer):
                whole = _solid(layer.tmx.properties)
                # Collision shapes may stick out of their tiles.
                gids, xs, ys = placer.cells_over(
                    Rect(area).inflate(*(2 * side + 2 for side in self._file.tile_size))
                )
                for gid, x, y in zip(gids, xs.tolist(), ys.tolist(), strict=True):
                    if (gid, whole) not in self._shapes:
                        self._shapes[gid, whole] = self._tile_boxes(gid, self._scene.pose(gid), whole)
                    for shape in self._shapes[gid, whole]:
                        if (box := shape.move(placer.anchor(x, y))).colliderect(area):
                            yield box
            elif layer in self._objects:
                items, boxes = self._objects[layer]
                yield from (boxes[at].copy() for at in area.collidelistall(boxes) if items[at].visible)

    def _tile_boxes(self, gid: int, pose: Transform, whole: bool) -> list[FRect]:
        """Return the boxes round a tile's collision shapes or, if it has none and is solid, round itself."""
        properties, size = self._tile_properties(gid), self._file.tile(gid).rect[2:]
        outlines = [
            [(item.x + x, item.y + y) for x, y in (turned(*point, item.rotation) for point in _outline(item))]
            for item in properties.get("colliders") or ()
        ]
        if not _solid(properties, whole or bool(outlines)):
            return []
        outlines = outlines or [[(0, 0), (size[0], 0), size, (0, size[1])]]
        return [FRect(box_round(pose.place(x, y, size) for x, y in outline)) for outline in outlines]

    def shape_box(self, layer: Layer, item: Any) -> FRect:
        project = self._scene.grid.project
        x, y = project(item.x, item.y)
        points = (project(item.x + dx, item.y + dy) for dx, dy in _outline(item))
        box = FRect(box_round(turned(px - x, py - y, item.rotation) for px, py in points))
        return box.move(x + layer.offset[0], y + layer.offset[1])

    def _items(self) -> Iterator[tuple[ObjectLayer, ObjectPlacer, Any]]:
        for layer, placer in self._scene.placers.items():
            if isinstance(layer, ObjectLayer) and isinstance(placer, ObjectPlacer):
                yield from ((layer, placer, item) for item in layer.tmx)

    @cached_property
    def _objects(self) -> dict[Layer, tuple[list[Any], list[FRect]]]:
        found: dict[Layer, tuple[list[Any], list[FRect]]] = {}
        for layer, placer, item in self._items():
            solid = _solid(item.properties, _solid(layer.tmx.properties))
            boxes = [self.shape_box(layer, item)] if solid and not item.gid else []
            if (gid := placer.gid_of(item)) and _solid(item.properties, True):
                boxes = self._tile_boxes(gid, placer.pose(item, gid), solid)
            items, all_boxes = found.setdefault(layer, ([], []))
            items += [item] * len(boxes)
            all_boxes += boxes
        return found

    def forget_objects(self) -> None:
        self.__dict__.pop("_objects", None)

    def find_lamps(self) -> None:
        """Note which objects have the class `lamp`."""
        self._lamp_objects = {
            id(item): (layer, item)
            for layer, _, item in self._items()
            if str(item.type or item.properties.get("type")).casefold() == "lamp"
        }

    def place_lamps(self, lamps: Lamps, only: Any = None) -> None:
        """Keep a lamp at the centre of each of those that is visible. Lamps whose objects are as before stay."""
        for key in [*self._lamp_objects, *self._lamps] if only is None else [id(only)]:
            pool = self._pool(*self._lamp_objects[key]) if key in self._lamp_objects else None
            lamp, before = self._lamps.get(key) or (Lamp(0, 0), None)
            if pool != before:
                self._lamps[key] = lamp, pool
                if pool:
                    lamp.x, lamp.y, lamp.radius, lamp.strength = pool
                    lamps.append(lamp)
                elif lamp in lamps:
                    lamps.remove(lamp)

    def _pool(self, layer: Layer, item: Any) -> tuple[float, ...] | None:
        if not (item.visible and layer.tmx.visible):
            return None
        placer = self._scene.placers[layer]
        box = (
            FRect(placer.box(item))
            if item.gid and isinstance(placer, ObjectPlacer)
            else self.shape_box(layer, item)
        )
        radius = _custom(item.properties, "radius", max(box.size) / 2 if box and not item.gid else 64)
        with blaming(f"{self._file.path}: layer {layer.name!r}: object {item.id}"):
            lamp = Lamp(*box.center, _number(radius), _number(_custom(item.properties, "strength", 1)))
        return lamp.x, lamp.y, lamp.radius, lamp.strength


def _number(value: Any) -> Any:
    """Tiled's properties are strings unless their type is chosen."""
    try:
        return float(value) if isinstance(value, str) else value
    except ValueError:
        return value
