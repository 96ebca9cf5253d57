"""The draw list, and what every kind of layer does to fill one."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter

import numpy as np
from pygame import Rect, Surface

from ..colors import Indices, Packed
from .geometry import nearest
from .model import ImageLayer
from .tile_art import TileArt
from .tile_image import LayerImage, TileImage


@dataclass
class DrawList:
    """What covers an area, in drawing order, as parallel lists."""

    tiles: list[TileImage] = field(default_factory=list)
    xs: list[int] = field(default_factory=list)
    ys: list[int] = field(default_factory=list)
    """Each image's top left, from the area's. A tuple for each would set off the garbage collector."""
    depths: list[float] = field(default_factory=list)
    """The map y of each one's feet. It is empty unless depths were asked for."""

    def add(self, image: TileImage, x: int, y: int) -> None:
        self.tiles.append(image)
        self.xs.append(x)
        self.ys.append(y)

    def by_blend_mode(self) -> list["DrawList"]:
        """Return it in runs that have one blend mode each."""
        runs = []
        end = 0
        for _, run in groupby(self.tiles, attrgetter("blend_mode")):
            tiles = list(run)
            start, end = end, end + len(tiles)
            runs.append(DrawList(tiles, self.xs[start:end], self.ys[start:end]))
        return runs

    def __iter__(self) -> Iterator[tuple[TileImage, tuple[int, int]]]:
        return zip(self.tiles, zip(self.xs, self.ys, strict=True), strict=True)

    def blits(
        self, surfaces: Mapping[TileImage, Surface], part: slice = slice(None)
    ) -> Iterator[tuple[Surface, tuple[int, int]]]:
        """Return what `fblits` takes, given each image's Surface."""
        corners = zip(self.xs[part], self.ys[part], strict=True)
        return zip(map(surfaces.__getitem__, self.tiles[part]), corners, strict=True)


class Placer:
    """Says which images one layer puts where, in map pixels. They have its tint's alpha, but not its opacity."""

    def add_to(self, draw_list: DrawList, area: Rect, depths: bool) -> None:
        raise NotImplementedError

    def extent(self) -> Rect | None:
        """Return a box round all that it can draw, or None if there is no end to that."""
        raise NotImplementedError


class ImagePlacer(Placer):
    def __init__(self, art: TileArt, layer: ImageLayer) -> None:
        self._layer = layer
        self._scale = art.scale
        self._pixels = art.layer_pixels(layer)
        self._corner = nearest(layer.offset[0]), nearest(layer.offset[1])

    def extent(self) -> Rect | None:
        if self._layer.image is None:
            return Rect()
        return (
            None if any(self._layer.repeat) else self._scale.box(Rect(self._corner, self._layer.image.size))
        )

    def add_to(self, draw_list: DrawList, area: Rect, depths: bool) -> None:
        if self._pixels is None:
            return
        indices, first, _ = self._pixels
        height, width = indices.shape
        box = self._scale.box(Rect(self._corner, (width, height)))
        repeat_x, repeat_y = self._layer.repeat
        xs = (
            range(area.left, area.right)
            if repeat_x
            else range(max(area.left, box.left), min(area.right, box.right))
        )
        ys = (
            range(area.top, area.bottom)
            if repeat_y
            else range(max(area.top, box.top), min(area.bottom, box.bottom))
        )
        if not (xs and ys):
            return

        def art_pixels(pixels: range) -> Indices:
            return self._scale.art_pixel(np.arange(pixels.start, pixels.stop, pixels.step))  # type: ignore[no-any-return]

        def sample(down: slice, across: slice) -> Packed:
            rows = (art_pixels(ys[down]) - self._corner[1]) % height
            columns = (art_pixels(xs[across]) - self._corner[0]) % width
            entries: Packed = indices[rows].take(columns, axis=1).astype(np.uint32) + np.uint32(first)
            return entries

        image = LayerImage((len(xs), len(ys)), sample, self._layer.tint[3])
        draw_list.add(image, xs[0] - area.x, ys[0] - area.y)
        if depths:
            draw_list.depths.append(-math.inf)
