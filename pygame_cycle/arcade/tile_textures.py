"""The live textures of a map's tiles, each in the place of the one that Arcade loads."""

from collections.abc import Sequence

import numpy as np
from arcade import Texture
from numpy.typing import NDArray

from ..colors import RGB_BITS, Indices, pack
from ..images.indexing import look_up
from ..maps.layout import MapLayout
from ..maps.model import TILE_BITS, Box, ImageFile, ImageLayer
from ..maps.sheets import Coloring
from ..maps.tile_image import SourcePixels
from .atlas_picture import AtlasPicture, PicturePalette
from .live_texture import LiveTexture

_WHITE = 255, 255, 255


class TileTextures:
    def __init__(self, layout: MapLayout) -> None:
        self.palette = PicturePalette(layout.colors, layout.animations)
        self._layout = layout
        self._pictures: dict[object, AtlasPicture] = {}

    def of_tile(self, gid: int, coloring: Coloring, stock: Texture, rect: Box) -> LiveTexture:
        """Return a tile, not yet flipped. `rect` is the part of its image that Arcade took."""
        if self._layout.colors.entries.moving is None:  # Otherwise its flips decide which way it must flow.
            gid &= TILE_BITS
        key = gid, coloring, rect
        if key not in self._pictures:
            tile = self._layout.file.tile(gid)
            found = self._layout.sheets.pixels(
                tile.tileset, tile.image, coloring, gid if rect == tile.rect else 0, rect
            )
            source = SourcePixels(*found, self.palette.blank)
            self._pictures[key] = self._picture(source, stock, tile.image)
        return LiveTexture(self._pictures[key], stock)

    def of_layer(self, layer: ImageLayer, stock: Texture) -> LiveTexture:
        source = self._layout.art.layer_pixels(layer)
        assert source is not None and layer.image is not None
        return LiveTexture(self._picture(source, stock, layer.image), stock)

    def playing(self, gid: int, frames: Sequence[LiveTexture]) -> LiveTexture:
        """Return one texture that shows all of a tile's frames in turn, by the stage's clock."""
        first, pictures = frames[0], [frame.picture for frame in frames]
        animation = self._layout.animations.of(self._layout.file.tile(gid))
        key = animation, *pictures
        if key not in self._pictures:
            still = first.picture.image_data.image

            def make() -> Indices:
                return np.concatenate([_stretched(picture.frames, still.size) for picture in pictures])

            self._pictures[key] = AtlasPicture(self.palette, still, make, animation)
        return LiveTexture(self._pictures[key], first.like, first.corners)

    def _picture(self, source: SourcePixels, stock: Texture, image: ImageFile) -> AtlasPicture:
        palette = self.palette
        return AtlasPicture(palette, stock.image, lambda: _with_fringe(source, stock, palette, image)[None])


def _with_fringe(source: SourcePixels, stock: Texture, palette: PicturePalette, image: ImageFile) -> Indices:
    """Return a tile's entries, with the colours that Arcade has for its clear pixels.

    Arcade keeps a tileset's transparent colour opaque. Here it is clear, and black so that it tints no edge.
    Only white stays as Arcade has it: one of Arcade's own maps names white, and those must look the same.
    """
    entries = np.add(source.indices, source.first, dtype=np.uint32)
    theirs, ours = pack(np.asarray(stock.image)), look_up(palette.colors.entries.padded, entries)
    if image.color_key not in (None, _WHITE):
        theirs = np.where(ours <= RGB_BITS, np.uint32(0), theirs)
    forgotten = ((ours if image.color_key else theirs | ours) <= RGB_BITS) & (theirs != ours)
    if forgotten.any():
        entries[forgotten] = palette.fringe_entries(theirs[forgotten])
    return entries


def _stretched(frames: Indices, size: tuple[int, int]) -> Indices:
    def under_centers(have: int, wanted: int) -> NDArray[np.intp]:
        return (2 * np.arange(wanted) + 1) * have // (2 * wanted)

    _, height, width = frames.shape
    return frames.take(under_centers(height, size[1]), axis=1).take(under_centers(width, size[0]), axis=2)
