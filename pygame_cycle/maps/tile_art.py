"""Makes a map's tile images, and says how tiles and tile objects lie. Lengths are in the art's pixels."""

from collections.abc import Callable

import numpy as np
from pygame import Rect

from .animation import Animations
from .geometry import grid_of
from .model import ImageLayer, Layer, MapObject, Pair
from .scale import MapScale
from .sheets import Coloring, Sheets, coloring_of
from .tile_image import AnimatedTile, SourcePixels, TileImage, transformed
from .tiled_map import MapModel
from .transform import Transform


class TileArt:
    def __init__(self, file: MapModel, sheets: Sheets) -> None:
        self.file = file
        self.grid = grid_of(file)
        self.scale = MapScale(file.scale)
        self.animations = Animations()
        self._sheets = sheets
        self._blank = sheets.colors.entries.count

    def pixels(self, gid: int, coloring: Coloring) -> SourcePixels:
        """Return a tile's pixels, not yet flipped. The gid's flips tell which way its water must run."""
        tile = self.file.tile(gid)
        return SourcePixels(
            *self._sheets.pixels(tile.tileset, tile.image, coloring, gid, tile.rect), self._blank
        )

    def layer_pixels(self, layer: ImageLayer) -> SourcePixels | None:
        if layer.image is None:
            return None
        return SourcePixels(*self._sheets.pixels(layer, layer.image, coloring_of(layer)), self._blank)

    def frame_gids(self, gid: int) -> list[int]:
        """Return the distinct gids that a tile may show, with its flips: itself, unless it is animated.

        It stands in for a frame whose tile has been deleted, which is clear but takes up its room.
        """
        tile = self.file.tile(gid)
        if tile.id not in tile.tileset.animations:
            return [gid]
        return list(dict.fromkeys(frame or gid for frame, _ in self.file.tiles.frames(gid)))

    def image(
        self,
        gid: int,
        coloring: Coloring,
        transform_of: Callable[[int], Transform],
        opacity: int = 255,
        clip: Rect | None = None,
    ) -> TileImage:
        """Return a tile's image, animated if it is, given the transform of each gid that it may show."""
        tile = self.file.tile(gid)
        animation = self.animations.of(tile)
        if animation is None:
            return transformed(self.pixels(gid, coloring), transform_of(gid), opacity, clip)
        by_tile = {}
        for tile_id, (frame_gid, _) in zip(animation.tile_ids, self.file.tiles.frames(gid), strict=True):
            if tile_id not in by_tile:
                pixels = self.pixels(frame_gid, coloring) if frame_gid else self._clear(tile.size)
                by_tile[tile_id] = transformed(pixels, transform_of(frame_gid or gid), opacity, clip)
        return AnimatedTile(animation, by_tile, self._blank)

    def _clear(self, size: tuple[int, int]) -> SourcePixels:
        return SourcePixels(np.zeros(size[::-1], np.uint8), self._blank, self._blank)

    def size_on_layer(self, gid: int) -> tuple[int, int]:
        """Return the size that a tile layer draws a tile at. The frames of its animation are stretched to that."""
        tile = self.file.tile(gid)
        return self.file.cell_size if tile.tileset.fit_grid else tile.size

    def transform(self, gid: int, size: Pair | None = None) -> Transform:
        """Return how a tile lies from its bottom left corner, at its size on a tile layer or at `size`."""
        tile = self.file.tile(gid)
        tileset = tile.tileset
        size = size or self.size_on_layer(gid)
        hexagonal = self.file.orientation == "hexagonal"
        return Transform.of_tile(gid, tile.size, size, tileset.offset, hexagonal, tileset.keep_aspect)

    def bottom_left(self, item: MapObject) -> Pair:
        """Return a tile object's bottom left corner, from its anchor and before its rotation."""
        alignment = self.file.tile(item.gid).tileset.alignment
        if alignment == "unspecified":
            alignment = "bottom" if self.file.orientation == "isometric" else "bottomleft"
        across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
        up = 0 if "bottom" in alignment else 1 if "top" in alignment else 0.5
        return -across * item.width, up * item.height

    def anchor(self, layer: Layer, x: float, y: float) -> Pair:
        """Return where an object's coordinates are on the map."""
        x, y = self.grid.project(x, y)
        return x + layer.offset[0], y + layer.offset[1]

    def object_transform(self, item: MapObject, gid: int, anchor: Pair) -> Transform:
        """Return how a tile object lies when it shows the tile `gid`."""
        upright = self.transform(gid, (item.width, item.height)).moved(*self.bottom_left(item))
        return upright.moved(*anchor, item.rotation)

    def object_box(self, item: MapObject, anchor: Pair) -> Rect:
        """Return the pixels that a tile object covers in any of its frames."""
        first, *rest = (
            self.object_transform(item, gid, anchor).box(self.file.tile(gid).size)
            for gid in self.frame_gids(item.gid)
        )
        return first.unionall(rest)
