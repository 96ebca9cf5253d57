"""A map's tiles as images of their own, which stay live under the map's palette."""

from functools import cached_property

import numpy as np

from ..images.eight_bit import EightBitLayout
from ..images.image import IndexedImage
from ..images.indexing import index_type
from ..images.painter import Painter
from ..images.pixels import Pixels
from ..palette.palette import Palette
from .layout import MapLayout
from .model import ImageLayer
from .sheets import PLAIN
from .tile_image import SourcePixels, transformed
from .transform import Transform


class TileImages:
    """Each is made when first asked for, and kept."""

    def __init__(self, layout: MapLayout, palette: Palette) -> None:
        self._layout = layout
        self._palette = palette
        self._art = layout.art
        self._images: dict[object, IndexedImage] = {}

    @cached_property
    def _painter(self) -> Painter:
        return Painter(self._layout.colors, EightBitLayout(self._layout.colors.entries), self._palette)

    def of_gid(self, gid: int) -> IndexedImage:
        """Return a tile with its flips, but with no layer's tint or `cycle`, and without its animation."""
        if gid not in self._images:
            tile = self._art.file.tile(gid)
            hexagonal = self._art.file.orientation == "hexagonal"
            transform = Transform.of_tile(gid, tile.size, tile.size, (0, 0), hexagonal)
            self._images[gid] = self._still(self._art.pixels(tile, PLAIN), transform)
        return self._images[gid]

    def of_layer(self, layer: ImageLayer) -> IndexedImage:
        if layer not in self._images:
            source = self._art.layer_pixels(layer)
            assert source is not None
            self._images[layer] = self._still(source, Transform((0, 0)))
        return self._images[layer]

    def _still(self, source: SourcePixels, transform: Transform) -> IndexedImage:
        entries = transformed(source, transform, 255).enlarged(self._art.scale).entries
        padded = bool(np.any(entries == source.blank))
        return IndexedImage(
            Pixels(entries.astype(index_type(source.blank + 1)), padded=padded), self._painter
        )
