"""Tiled's rules for which images an object layer puts where."""

from functools import cached_property
from typing import NamedTuple

from pygame import Rect

from .feet import Feet, feet_below
from .geometry import nearest, rect_between, turned
from .model import MapObject, ObjectLayer, Pair
from .placing import DrawList, Placer
from .sheets import coloring_of
from .spatial import BoxIndex
from .tile_art import TileArt
from .tile_image import TileImage
from .transform import Transform

_LARGE_ART = 256 * 256
_LARGE_ON_MAP = 1024 * 1024
"""An object of more pixels than either is cut afresh for each area, so that none is held whole."""
_KEPT_PIXELS = 4096 * 4096
_KEPT_IMAGES = 8192


class PlacedObject(NamedTuple):
    """All that decides how a tile object is drawn. Two that are equal give the same picture."""

    order: tuple[float, int]
    box: Rect
    """In map pixels."""
    depth: float
    gid: int
    opacity: int
    """Its own, with its layer's tint's. From 0 to 255."""
    transforms: tuple[tuple[int, Transform], ...]
    """For each gid that it may show, how that lies from `corner`."""
    corner: tuple[int, int]
    """Its top left in the art."""
    shift: tuple[int, int]
    """Map pixels by which the game has moved it from there."""
    large: bool


class ObjectPlacer(Placer):
    def __init__(self, art: TileArt, layer: ObjectLayer, feet: Feet, drawn: bool) -> None:
        """Unless `drawn`, its tile objects are only markers."""
        self._art = art
        self._layer = layer
        self._feet = feet
        self._drawn = drawn
        self._placed: dict[int, PlacedObject] = {}
        self._images: dict[object, TileImage] = {}
        self._kept_pixels = 0

    @cached_property
    def _index(self) -> BoxIndex[int]:
        """It is filled when the layer is first drawn."""
        index = BoxIndex[int]()
        for key, item in self._layer.objects.items():
            if placed := self.place(key, item):
                self._placed[key] = placed
                index.put(key, placed.box)
        return index

    def update(self, key: int) -> list[Rect]:
        """Take in a change to one object. Return the areas whose picture has changed since it was last drawn."""
        if "_index" not in vars(self):
            return []
        item = self._layer.objects.get(key)
        old = self._placed.pop(key, None)
        new = self.place(key, item) if item else None
        if new:
            self._placed[key] = new
            self._index.put(key, new.box)
        else:
            self._index.discard(key)
        return [] if old == new else [placed.box for placed in (old, new) if placed]

    def place(self, key: int, item: MapObject) -> PlacedObject | None:
        """Return how an object is drawn, if it is."""
        if not (
            self._drawn and item.gid and item.visible and item.width and item.height and item.opacity > 0
        ):
            return None
        return self.as_if_drawn(key, item)

    def as_if_drawn(self, key: int, item: MapObject) -> PlacedObject:
        """Return how a tile object would be drawn, even if it is hidden or only a marker."""
        art = self._art
        anchor = on_grid = art.anchor(self._layer, item.x, item.y)
        shift = 0, 0
        if item.moved_from and not art.scale.is_one:
            on_grid = art.anchor(self._layer, *item.moved_from)
            shift = (
                nearest(art.scale.up(anchor[0] - on_grid[0])),
                nearest(art.scale.up(anchor[1] - on_grid[1])),
            )
        transforms = {gid: art.object_transform(item, gid, on_grid) for gid in art.frame_gids(item.gid)}
        first, *rest = (transform.box(art.file.tile(gid).size) for gid, transform in transforms.items())
        in_art = first.unionall(rest)
        box = _moved(art.scale.box(in_art), shift)
        return PlacedObject(
            (0 if self._layer.by_index else item.y, key),
            box,
            self._depth(item, anchor),
            item.gid,
            round(self._layer.tint[3] * min(item.opacity, 1)),
            tuple((gid, transform.moved(-in_art.x, -in_art.y)) for gid, transform in transforms.items()),
            in_art.topleft,
            shift,
            in_art.w * in_art.h > _LARGE_ART or box.w * box.h > _LARGE_ON_MAP,
        )

    def _depth(self, item: MapObject, anchor: Pair) -> float:
        """Its feet are at the lowest corner of its rectangle, however it is aligned and turned."""
        left, lowest = self._art.bottom_left(item)
        if item.rotation or item.height < 0:
            corners = [(x, y) for x in (left, left + item.width) for y in (lowest - item.height, lowest)]
            lowest = max(turned(x, y, item.rotation)[1] for x, y in corners)
        below = (feet_below(self._art.file.properties_of(item)) or 0) * self._art.grid.height
        return float(self._art.scale.up(anchor[1] + lowest + below + self._feet.of_layer(self._layer)))

    def extent(self) -> Rect:
        return self._index.bounds or Rect()

    def add_to(self, draw_list: DrawList, area: Rect, depths: bool) -> None:
        scale = self._art.scale
        for placed in sorted(map(self._placed.__getitem__, self._index.over(area))):
            x, y = placed.corner
            image = self._image(placed, area)
            if not scale.is_one:
                image = image.enlarged(scale, scale.phase(x, y))
                x, y = scale.edge(x) + placed.shift[0], scale.edge(y) + placed.shift[1]
            if image.box:
                draw_list.add(image, x + image.box.x - area.x, y + image.box.y - area.y)
                if depths:
                    draw_list.depths.append(placed.depth)

    def _image(self, placed: PlacedObject, area: Rect) -> TileImage:
        """Return an object's image in the art's pixels, to be put down at its corner."""
        if placed.large:
            seen = self._art.scale.art_box(area.move(-placed.shift[0], -placed.shift[1]))
            return self._make_image(placed, seen.move(-placed.corner[0], -placed.corner[1]))
        key = placed.gid, placed.opacity, placed.transforms
        if (image := self._images.get(key)) is None:
            if self._kept_pixels > _KEPT_PIXELS or len(self._images) == _KEPT_IMAGES:
                self._images.clear()
                self._kept_pixels = 0
            image = self._images[key] = self._make_image(placed, None)
            self._kept_pixels += placed.box.w * placed.box.h * len(placed.transforms)
        return image

    def _make_image(self, placed: PlacedObject, clip: Rect | None) -> TileImage:
        transform_of = dict(placed.transforms).__getitem__
        return self._art.image(placed.gid, coloring_of(self._layer), transform_of, placed.opacity, clip)


def _moved(box: Rect, shift: tuple[int, int]) -> Rect:
    x, y = shift
    return rect_between(box.left + x, box.top + y, box.right + x, box.bottom + y) if x or y else box
