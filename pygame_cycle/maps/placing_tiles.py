"""Tiled's rules for which images a tile layer puts where."""

from functools import partial

import numpy as np
from pygame import Rect

from .feet import Feet
from .geometry import CellArrays, nearest
from .model import TILE_BITS, TileLayer
from .placing import DrawList, Placer
from .sheets import coloring_of
from .tile_art import TileArt
from .tile_image import TileImage
from .transform import Transform

_NO_CELLS = (np.zeros(0, np.int64),) * 4


class TilePlacer(Placer):
    def __init__(self, art: TileArt, layer: TileLayer, feet: Feet) -> None:
        self._art = art
        self._layer = layer
        self._feet = feet
        self._coloring = coloring_of(layer)
        self._images: dict[int, TileImage] = {}
        """By gid, in the art's pixels, to be put down at a cell's corner. Each is made when it comes into view."""
        self._kinds: dict[object, Transform] = {}
        """Tiles of one tileset, size and flip lie alike, so that is worked out once."""
        self._reach: Rect | None = None
        self._alike = True
        """Whether all the images fill `reach`."""
        self._waiting: list[int] = layer.used.tolist()

    def admit(self, gid: int) -> None:
        """Prepare for a tile that has been put on the layer."""
        self._waiting += [gid] if gid else []

    @property
    def reach(self) -> Rect | None:
        """The box round every image, from a cell's corner, in the art's pixels. None for an empty layer."""
        while self._waiting:
            gid = self._waiting.pop()
            size = self._art.size_on_layer(gid)
            for frame in self._art.frame_gids(gid):
                self._transform(frame, size)
        return self._reach

    def _transform(self, gid: int, size: tuple[int, int]) -> Transform:
        """Return how a tile lies from its cell's corner when drawn at `size`, and widen `reach` to hold it."""
        tile = self._art.file.tile(gid)
        kind = tile.tileset, tile.size, size, gid & ~TILE_BITS
        if kind not in self._kinds:
            x, y = self._layer.offset
            self._kinds[kind] = self._art.transform(gid, size).moved(x, y + self._art.grid.height)
            box = self._kinds[kind].box(tile.size)
            self._alike &= self._reach in (None, box)
            self._reach = box if self._reach is None else self._reach.union(box)
        return self._kinds[kind]

    def _images_of(self, gids: list[int]) -> list[TileImage]:
        try:
            return list(map(self._images.__getitem__, gids))
        except KeyError:
            for gid in set(gids).difference(self._images):
                transform_of = partial(self._transform, size=self._art.size_on_layer(gid))
                self._images[gid] = self._art.image(gid, self._coloring, transform_of, self._layer.tint[3])
            return list(map(self._images.__getitem__, gids))

    def bottom_left(self, corner_x: int, corner_y: int) -> tuple[int, int]:
        """Return where a tile's bottom left goes, for a cell's corner, in the art's pixels."""
        x, y = self._layer.offset
        return corner_x + nearest(x), corner_y + nearest(y) + self._art.grid.height

    def cell_area(self, column: int, row: int) -> Rect:
        """Return the map pixels that any of the layer's tiles would cover from a cell."""
        return self._art.scale.box((self.reach or Rect()).move(self._art.grid.corner(column, row)))

    def extent(self) -> Rect:
        if (reach := self.reach) is None or not len(self._layer.used):
            return Rect()
        grid = self._art.grid
        cells = grid.bounds()
        # The corners of odd-sized isometric cells are rounded up.
        width = cells.w - grid.width + reach.w + grid.width % 2
        height = cells.h - grid.height + reach.h + grid.height % 2
        return self._art.scale.box(Rect(cells.x + reach.x, cells.y + reach.y, width, height))

    def cells_over(self, area: Rect, reach: Rect | None) -> tuple[list[int], CellArrays]:
        """Return the gids and the cells from whose corners `reach` overlaps an area of the art."""
        if reach is None:
            return [], _NO_CELLS
        corners = Rect(
            area.x - reach.right + 1, area.y - reach.bottom + 1, area.w + reach.w - 1, area.h + reach.h - 1
        )
        columns, rows, x, y = self._art.grid.cells_in(corners)
        left, top = self._art.file.cells[:2]
        gids = (
            self._layer.gids[rows - top, columns - left] if left or top else self._layer.gids[rows, columns]
        )
        filled = gids.nonzero()[0]
        if len(filled) == len(gids):
            return gids.tolist(), (columns, rows, x, y)
        return gids[filled].tolist(), (columns[filled], rows[filled], x[filled], y[filled])

    def add_to(self, draw_list: DrawList, area: Rect, depths: bool) -> None:
        scale = self._art.scale
        gids, (columns, rows, x, y) = self.cells_over(scale.art_box(area), self.reach)
        if not gids:
            return
        images = self._images_of(gids)
        if not scale.is_whole:
            phases = map(scale.phase, x.tolist(), y.tolist())
            images = [image.enlarged(scale, phase) for image, phase in zip(images, phases, strict=True)]
        elif not scale.is_one:
            images = [image.enlarged(scale) for image in images]
        lefts, tops = (x, y) if scale.is_one else (scale.edge(x), scale.edge(y))

        shown: list[int] | slice = slice(None)
        if self._alike and scale.is_whole:
            draw_list.tiles += images
            draw_list.xs += (lefts + (images[0].box.x - area.x)).tolist()
            draw_list.ys += (tops + (images[0].box.y - area.y)).tolist()
        else:
            shown = _add_those_inside(
                draw_list, images, (lefts - area.x).tolist(), (tops - area.y).tolist(), area
            )
        if depths:
            feet = self._feet.depths(self._layer, columns[shown], rows[shown], y[shown])
            draw_list.depths += ((feet + nearest(self._layer.offset[1])) * scale.factor).tolist()


def _add_those_inside(
    draw_list: DrawList, images: list[TileImage], lefts: list[int], tops: list[int], area: Rect
) -> list[int]:
    """Add the images that do reach into the area from their points in it. Return which they are."""
    added = []
    width, height = area.size
    for at, (image, left, top) in enumerate(zip(images, lefts, tops, strict=True)):
        box = image.box
        if -box.right < left < width - box.x and -box.bottom < top < height - box.y and box:
            draw_list.add(image, left + box.x, top + box.y)
            added.append(at)
    return added
