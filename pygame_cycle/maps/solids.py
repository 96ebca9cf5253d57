"""What is solid on a map: tiles' collision shapes, and whatever is marked `solid`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect, Rect

from .geometry import box_round, pixels_under
from .layout import MapLayout
from .model import Layer, MapObject, ObjectLayer, Pair, Properties, TileLayer, corners_of
from .outlines import Outline, outline_of, placed, tile_projection
from .properties import copied, is_solid, is_solid_layer
from .spatial import BoxIndex
from .transform import Transform


@dataclass(slots=True)
class _Solid:
    """One collision shape, in the art's pixels."""

    points: list[Pair]
    box: tuple[float, float, float, float]
    shape: str
    properties: Properties


_Found = tuple[FRect, _Solid, Pair]
"""A solid's box in map pixels, the solid, and what to add to its points."""


def _solids(points: list[Pair], shape: str, properties: Properties) -> list[_Solid]:
    """Return the solid of an outline, or none if that is only a point."""
    box = box_round(points)
    shape = "rectangle" if shape == "text" else shape
    return [_Solid(points, box, shape, properties)] if box[2] or box[3] else []


def _overlaps(box: FRect, area: FRect) -> bool:
    """A level or upright line has no area, so for one of those it is enough to touch."""
    if box:
        return box.colliderect(area)
    return box.x <= area.right and box.right >= area.x and box.y <= area.bottom and box.bottom >= area.y


def _pixels_round(boxes: list[FRect]) -> Rect:
    pixels = pixels_under(boxes[0].unionall(boxes))
    return pixels if all(boxes) else pixels.inflate(2, 2)  # A line may lie between two pixels.


class _SolidObjects:
    """The solids of one layer's objects, by the objects' keys."""

    def __init__(self) -> None:
        self._found: dict[int, list[_Found]] = {}
        self._index = BoxIndex[int]()

    def __bool__(self) -> bool:
        return bool(self._found)

    def put(self, key: int, new: list[_Found]) -> list[Rect]:
        """Set an object's solids. Return the areas in which that changes something."""
        old = self._found.pop(key, [])
        areas = [_pixels_round([box for box, _, _ in each]) for each in (old, new) if each]
        if new:
            self._found[key] = new
            self._index.put(key, areas[-1])
        else:
            self._index.discard(key)
        return [] if old == new else areas

    def over(self, area: FRect) -> Iterator[_Found]:
        for key in sorted(self._index.over(pixels_under(area))):
            for box, solid, shift in self._found[key]:
                if _overlaps(box, area):
                    yield box.copy(), solid, shift


class _SolidTiles:
    """The solids of the tiles that have been on one layer, from each tile's bottom left corner."""

    def __init__(self) -> None:
        self.by_gid: dict[int, list[_Solid]] = {}
        self.reach: Rect | None = None
        """The box round them all. A shape may stick out of its tile by any length."""
        self.used: object = None
        """The layer's `used` when it was last looked through."""

    def add(self, gid: int, solids: list[_Solid]) -> None:
        self.by_gid[gid] = solids
        if solids:
            box = _pixels_round([FRect(solid.box) for solid in solids])
            self.reach = box if self.reach is None else self.reach.union(box)


class Solids:
    """A layer's are worked out when it is first asked about."""

    def __init__(self, layout: MapLayout, by_default: bool = False) -> None:
        """`by_default` says whether a layer that has no property `solid` counts as solid."""
        self._by_default = by_default
        self._layout = layout
        self._art = layout.art
        self._file = layout.file
        self._of_tiles: dict[Layer, _SolidTiles] = {}
        self._of_objects: dict[Layer, _SolidObjects] = {}

    def boxes(self, area: FRect, layers: Sequence[Layer]) -> list[FRect]:
        """Return the boxes that overlap an area, in map pixels."""
        return [box for box, _, _ in self._over(area, layers)]

    def outlines(self, area: FRect, layers: Sequence[Layer]) -> list[Outline]:
        """Return the outlines that `boxes` gives the boxes of."""
        scale = self._file.scale
        return [
            Outline(
                [((x + across) * scale, (y + down) * scale) for x, y in solid.points],
                solid.shape,
                copied(solid.properties),
            )
            for _, solid, (across, down) in self._over(area, layers)
        ]

    def any_in(self, layer: Layer) -> bool:
        """Return whether a layer has, or has had, anything solid. It looks at no cell."""
        if isinstance(layer, TileLayer):
            return self._tiles(layer).reach is not None
        return isinstance(layer, ObjectLayer) and bool(self._objects(layer))

    def update(self, layer: ObjectLayer, key: int) -> list[Rect]:
        """Take in a change to one object. Return the areas in which what was found before is now wrong."""
        if layer not in self._of_objects:
            return []
        item = layer.objects.get(key)
        found = self._of_object(layer, item, is_solid_layer(layer, self._by_default)) if item else []
        return self._of_objects[layer].put(key, found)

    def forget(self, layer: Layer) -> None:
        """Take in a change to a whole layer, or to the properties of its tiles."""
        self._of_objects.pop(layer, None)
        self._of_tiles.pop(layer, None)

    def round_cell(self, layer: TileLayer, column: int, row: int) -> Rect:
        """Return the map pixels in which a cell's tile is solid, or has been found to be."""
        corner = self._layout.tile_placer(layer).bottom_left(*self._art.grid.corner(column, row))
        return self._art.scale.box((self._tiles(layer).reach or Rect()).move(corner)).inflate(2, 2)

    def _over(self, area: FRect, layers: Sequence[Layer]) -> Iterator[_Found]:
        for layer in layers if area else ():
            if isinstance(layer, TileLayer):
                yield from self._tiles_over(area, layer)
            elif isinstance(layer, ObjectLayer):
                yield from self._objects(layer).over(area)

    def _tiles_over(self, area: FRect, layer: TileLayer) -> Iterator[_Found]:
        tiles = self._tiles(layer)
        if tiles.reach is None:
            return
        placer = self._layout.tile_placer(layer)
        across, down = placer.bottom_left(0, 0)
        near = self._art.scale.art_box(pixels_under(area).inflate(2, 2))
        gids, (_, _, xs, ys) = placer.cells_over(near, tiles.reach.move(across, down))
        for gid, x, y in zip(gids, xs.tolist(), ys.tolist(), strict=True):
            for solid in tiles.by_gid[gid]:
                found = self._on_map(solid, (x + across, y + down))
                if _overlaps(found[0], area):
                    yield found

    def _tiles(self, layer: TileLayer) -> _SolidTiles:
        tiles = self._of_tiles.get(layer) or self._of_tiles.setdefault(layer, _SolidTiles())
        if tiles.used is not layer.used:
            whole = is_solid_layer(layer, self._by_default)
            for gid in set(layer.used.tolist()).difference(tiles.by_gid):
                tiles.add(gid, self._of_tile(gid, self._art.transform(gid), whole))
            tiles.used = layer.used
        return tiles

    def _of_tile(self, gid: int, transform: Transform, whole: bool) -> list[_Solid]:
        """Return a tile's collision shapes or, if it has none and is solid, its own rectangle."""
        tile = self._file.tile(gid)
        details = tile.details
        colliders = list(details.colliders.objects.values()) if details.colliders else []
        if not is_solid(details.properties, whole or bool(colliders)):
            return []
        if not colliders:
            corners = corners_of(*tile.size)
            points = [transform.place(x, y, tile.size) for x, y in corners]
            return _solids(points, "rectangle", details.class_and_properties)
        solids = []
        for item in colliders:
            if is_solid(item.properties, True):
                in_tile = placed(item, outline_of(item), tile_projection(tile))
                points = [transform.place(x, y, tile.size) for x, y in in_tile]
                solids += _solids(
                    points, item.shape, details.class_and_properties | item.class_and_properties
                )
        return solids

    def _objects(self, layer: ObjectLayer) -> _SolidObjects:
        if layer not in self._of_objects:
            objects = _SolidObjects()
            whole = is_solid_layer(layer, self._by_default)
            for key, item in layer.objects.items():
                if found := self._of_object(layer, item, whole):
                    objects.put(key, found)
            self._of_objects[layer] = objects
        return self._of_objects[layer]

    def _of_object(self, layer: ObjectLayer, item: MapObject, whole: bool) -> list[_Found]:
        """`whole` says whether the layer is marked as solid."""
        properties = self._file.properties_of(item)
        if not (item.visible and is_solid(properties, whole or bool(item.gid))):
            return []
        own = item.class_and_properties
        if item.gid:
            transform = self._art.object_transform(item, item.gid, self._art.anchor(layer, item.x, item.y))
            of_tile = self._of_tile(item.gid, transform, is_solid(properties, whole))
            solids = [replace(solid, properties=solid.properties | own) for solid in of_tile]
        else:
            solids = _solids(
                placed(item, outline_of(item), partial(self._art.anchor, layer)), item.shape, own
            )
        return [self._on_map(solid, (0, 0)) for solid in solids]

    def _on_map(self, solid: _Solid, shift: Pair) -> _Found:
        x, y, width, height = solid.box
        scale = self._file.scale
        return (
            FRect((x + shift[0]) * scale, (y + shift[1]) * scale, width * scale, height * scale),
            solid,
            shift,
        )
