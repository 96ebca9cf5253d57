"""A map's tiles as images of their own, which stay live under the map's palette."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from ..images.eight_bit import EightBitLayout
from ..images.image import IndexedImage
from ..images.indexing import index_sequences, index_type
from ..images.painter import Painter
from ..images.pixels import Pixels
from ..limits import check_size
from ..palette.entries import Flipbook
from ..palette.live import LiveColors
from ..palette.palette import Palette
from .layout import MapLayout
from .model import ImageLayer, Layer, Pair
from .placing_objects import PlacedObject
from .sheets import PLAIN, coloring_of
from .tile_image import AnimatedTile, TileImage, transformed
from .transform import Transform

_MAX_PLACED = 4096
"""A game that keeps resizing an object would otherwise keep an image of every size."""


class TileImages:
    """Each is made when first asked for, and kept."""

    def __init__(self, layout: MapLayout, palette: Palette) -> None:
        self._layout = layout
        self._palette = palette
        self._art = layout.art
        self._images: dict[object, IndexedImage] = {}
        self._placed: dict[object, IndexedImage] = {}

    @cached_property
    def _painter(self) -> Painter:
        return Painter(self._layout.colors, EightBitLayout(self._layout.colors.entries), self._palette)

    def of_gid(self, gid: int) -> IndexedImage:
        """Return a tile with its flips, but with no layer's tint or `cycle`, and without its animation."""
        if gid not in self._images:
            tile = self._art.file.tile(gid)
            hexagonal = self._art.file.orientation == "hexagonal"
            transform = Transform.of_tile(gid, tile.size, tile.size, (0, 0), hexagonal)
            self._images[gid] = self._live(transformed(self._art.pixels(gid, PLAIN), transform, 255))
        return self._images[gid]

    def of_layer(self, layer: ImageLayer) -> IndexedImage:
        if layer not in self._images:
            source = self._art.layer_pixels(layer)
            assert source is not None
            self._images[layer] = self._live(transformed(source, Transform((0, 0)), 255))
        return self._images[layer]

    def placed(self, layer: Layer, gid: int, size: Pair | None = None) -> IndexedImage:
        """Return a tile as a layer shows it: tinted, flipped and animated, at its size there or at `size`."""
        coloring = coloring_of(layer)
        transform_of = partial(self._art.transform, size=size or self._art.size_on_layer(gid))
        return self._kept((gid, coloring, size), partial(self._art.image, gid, coloring, transform_of))

    def of_object(self, layer: Layer, placed: PlacedObject) -> IndexedImage:
        """Return the pixels that a tile object has in `placed.box`, at full opacity."""
        coloring, phase = coloring_of(layer), self._art.scale.phase(*placed.corner)
        make = partial(self._art.image, placed.gid, coloring, dict(placed.transforms).__getitem__)
        return self._kept((placed.gid, coloring, placed.transforms, phase), make, phase)

    def _kept(
        self, key: object, make: Callable[[], TileImage], phase: tuple[int, int] = (0, 0)
    ) -> IndexedImage:
        if key not in self._placed:
            if len(self._placed) == _MAX_PLACED:
                del self._placed[next(iter(self._placed))]
            self._placed[key] = self._live(make(), phase)
        return self._placed[key]

    def _live(self, image: TileImage, phase: tuple[int, int] = (0, 0)) -> IndexedImage:
        image = image.enlarged(self._art.scale, phase)
        if not image.box:
            raise ValueError(
                "This tile is less than one pixel wide or high, so it has no image. Make it larger."
            )
        check_size(*image.box.size)
        if isinstance(image, AnimatedTile):
            return self._playing(image)
        blank = self._layout.colors.entries.count
        indices = image.entries.astype(index_type(blank + 1))
        corners = indices == blank
        indices[corners] = self._painter.layout.padding
        return IndexedImage(Pixels(indices, bool(corners.any())), self._painter)

    def _playing(self, image: AnimatedTile) -> IndexedImage:
        """Turn frames into palette animation, under a child of the map's palette so that its effects flow down."""
        parent = self._layout.colors
        rows, indices = index_sequences(image.entries)
        blank = np.full((len(rows), 1), parent.entries.count, rows.dtype)
        flipbook = Flipbook(np.hstack([rows, blank]), image.animation.clock.durations)
        flipbook.clock = image.animation.clock  # It keeps Tiled's time, in step with the map.
        entries = replace(parent.entries, flipbook=flipbook, count_pixels=lambda: parent.entries.pixels)
        return IndexedImage.of(indices, LiveColors(entries, parent.stage, parent))
