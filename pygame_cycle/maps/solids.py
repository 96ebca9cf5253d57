"""The solid rectangles of a map: the boxes round collision shapes, and round whatever is marked `solid`."""

from collections.abc import Iterator, Sequence

from pygame import FRect, Rect

from .geometry import box_round, pixels_under, turned
from .layout import MapLayout
from .model import Layer, MapObject, ObjectLayer, TileLayer
from .properties import is_solid
from .spatial import BoxIndex
from .tile_art import TileArt
from .transform import Transform

ArtBox = tuple[float, float, float, float]
"""x, y, width and height, in the art's pixels."""


def shape_box(art: TileArt, layer: Layer, item: MapObject) -> ArtBox:
    """Return the box round an object that is a shape."""
    x, y = art.anchor(layer, item.x, item.y)
    points = [art.anchor(layer, item.x + dx, item.y + dy) for dx, dy in item.outline]
    if item.rotation:
        points = [(x + dx, y + dy) for dx, dy in (turned(px - x, py - y, item.rotation) for px, py in points)]
    return box_round(points)


class _SolidObjects:
    """The solid rectangles of one layer's objects, by the objects' keys."""

    def __init__(self) -> None:
        self._boxes: dict[int, list[FRect]] = {}
        self._index = BoxIndex[int]()

    def put(self, key: int, boxes: list[FRect]) -> list[Rect]:
        """Set an object's rectangles. Return the areas in which that changes something."""
        old = self._boxes.pop(key, [])
        if boxes:
            self._boxes[key] = boxes
            self._index.put(key, _pixels_round(boxes))
        else:
            self._index.discard(key)
        return [] if old == boxes else [_pixels_round(each) for each in (old, boxes) if each]

    def over(self, area: FRect) -> Iterator[FRect]:
        for key in sorted(self._index.over(pixels_under(area))):
            yield from (box.copy() for box in self._boxes[key] if box.colliderect(area))


def _pixels_round(boxes: list[FRect]) -> Rect:
    return pixels_under(boxes[0].unionall(boxes))


class Solids:
    def __init__(self, layout: MapLayout) -> None:
        self._layout = layout
        self._art = layout.art
        self._file = layout.file
        self._of_tiles: dict[tuple[int, bool], list[ArtBox]] = {}
        self._of_objects: dict[Layer, _SolidObjects] = {}
        """A layer's are worked out when it is first asked about."""

    def over(self, area: FRect, layers: Sequence[Layer]) -> Iterator[FRect]:
        """Yield the rectangles that overlap an area, in map pixels."""
        for layer in layers:
            if isinstance(layer, TileLayer):
                yield from self._tiles_over(area, layer)
            elif isinstance(layer, ObjectLayer):
                yield from self._objects(layer).over(area)

    def update(self, layer: ObjectLayer, key: int) -> list[Rect]:
        """Take in a change to one object. Return the areas in which what was found before is now wrong."""
        if layer not in self._of_objects:
            return []
        item = layer.objects.get(key)
        boxes = self._object_boxes(layer, item, is_solid(layer.properties)) if item else []
        return self._of_objects[layer].put(key, boxes)

    def forget(self, layer: Layer) -> None:
        """Take in a change to a whole layer, or to the properties of its tiles."""
        self._of_objects.pop(layer, None)
        self._of_tiles.clear()

    def round_cell(self, layer: TileLayer, column: int, row: int) -> Rect:
        """Return the map pixels in which a cell's tile can be solid. Shapes may stick out of their tiles."""
        width, height = self._file.tile_size
        return self._layout.tile_placer(layer).cell_area(column, row).inflate(2 * width + 2, 2 * height + 2)

    def _tiles_over(self, area: FRect, layer: TileLayer) -> Iterator[FRect]:
        placer = self._layout.tile_placer(layer)
        whole = is_solid(layer.properties)
        width, height = self._file.cell_size
        near = self._art.scale.art_box(pixels_under(area)).inflate(2 * width + 2, 2 * height + 2)
        gids, (_, _, xs, ys) = placer.cells_over(near)
        for gid, x, y in zip(gids, xs.tolist(), ys.tolist(), strict=True):
            if (gid, whole) not in self._of_tiles:
                self._of_tiles[gid, whole] = self._tile_boxes(gid, self._art.transform(gid), whole)
            for left, top, box_width, box_height in self._of_tiles[gid, whole]:
                across, down = placer.bottom_left(x, y)
                box = self._on_map((left + across, top + down, box_width, box_height))
                if box.colliderect(area):
                    yield box

    def _tile_boxes(self, gid: int, transform: Transform, whole: bool) -> list[ArtBox]:
        """Return the boxes round a tile's collision shapes or, if it has none and is solid, round itself."""
        tile = self._file.tile(gid)
        details = tile.details
        outlines = [
            [(item.x + x, item.y + y) for x, y in (turned(*point, item.rotation) for point in item.outline)]
            for item in (details.colliders.objects.values() if details.colliders else ())
        ]
        if not is_solid(details.properties, whole or bool(outlines)):
            return []
        width, height = tile.size
        outlines = outlines or [[(0, 0), (width, 0), (width, height), (0, height)]]
        return [box_round(transform.place(x, y, tile.size) for x, y in outline) for outline in outlines]

    def _objects(self, layer: ObjectLayer) -> _SolidObjects:
        if layer not in self._of_objects:
            found = _SolidObjects()
            whole = is_solid(layer.properties)
            for key, item in layer.objects.items():
                if boxes := self._object_boxes(layer, item, whole):
                    found.put(key, boxes)
            self._of_objects[layer] = found
        return self._of_objects[layer]

    def _object_boxes(self, layer: ObjectLayer, item: MapObject, whole: bool) -> list[FRect]:
        """`whole` says whether the layer is marked as solid."""
        properties = self._file.properties_of(item)
        if not (item.visible and is_solid(properties, whole or bool(item.gid))):
            return []
        if not item.gid:
            return [self._on_map(shape_box(self._art, layer, item))]
        transform = self._art.object_transform(item, item.gid, self._art.anchor(layer, item.x, item.y))
        return list(map(self._on_map, self._tile_boxes(item.gid, transform, is_solid(properties, whole))))

    def _on_map(self, box: ArtBox) -> FRect:
        x, y, width, height = box
        scale = self._file.scale
        return FRect(x * scale, y * scale, width * scale, height * scale)
