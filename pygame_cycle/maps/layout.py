"""A map ready to be asked what it shows. It knows nothing of how pixels are drawn."""

from collections.abc import Sequence

from pygame import Rect

from .animation import Animation, Animations
from .geometry import Cells, grid_of, nearest
from .layers import FIXED, Layers
from .model import TILE_BITS, ImageLayer, Layer, ObjectLayer, Tile, TileLayer
from .placing import DrawList, ImagePlacer, ObjectPlacer, Placer, TilePlacer
from .reading import MapFile
from .sheets import Finish, Sheets
from .tile_image import AnimatedTile, Source, Transform


class MapLayout:
    """A map's layers, ready to be asked what they show."""

    def __init__(self, file: MapFile, sheets: Sheets) -> None:
        self.file, self.sheets, self.grid = file, sheets, grid_of(file)
        self.colors = sheets.colors
        self.layers, self.animations = Layers(file.layers), Animations()
        self.place_layers()
        self._asked: tuple[object, Cells] | None = None

    def place_layers(self) -> None:
        """Work out afresh what each layer shows."""
        kinds = {TileLayer: TilePlacer, ObjectLayer: ObjectPlacer, ImageLayer: ImagePlacer}
        self.placers: dict[Layer, Placer] = {
            layer: kinds[type(layer)](self, layer) for layer in self.layers.all
        }

    def draw_list(self, layers: tuple[Layer, ...], area: Rect) -> DrawList:
        """Return what the layers show in an area of the map at any time: animated tiles come as `AnimatedTile`s."""
        pieces = DrawList()
        for layer in layers:
            self.placers[layer].add_to(pieces, area)
        return pieces

    def pieces(self, layers: tuple[Layer, ...], area: Rect) -> DrawList:
        """Return what the layers show in an area as of the last `animations.seek`."""
        timeless = self.draw_list(layers, area)
        if not self.animations:
            return timeless
        pieces = DrawList()
        for stamp, (x, y) in timeless:
            shown = stamp
            if isinstance(stamp, AnimatedTile):
                pieces.animations[stamp.animation] = None
                shown = stamp.frames[stamp.animation.frame]
                x, y = x + shown.box.x - stamp.box.x, y + shown.box.y - stamp.box.y
            if shown.box:
                pieces.add(shown, x, y)
        return pieces

    def cells_in(self, area: Rect) -> Cells:
        """As the grid's, but with columns and rows counted from the first. Layers often ask alike."""
        if self._asked is None or self._asked[0] != (area, self.file.cells):
            columns, rows, x, y = self.grid.cells_in(area)
            self._asked = (
                (area, self.file.cells),
                (columns - self.file.cells[0], rows - self.file.cells[1], x, y),
            )
        return self._asked[1]

    def source(self, tile: Tile, finish: Finish) -> Source:
        indices, first = self.sheets.pixels(tile.tileset, tile.image, finish)
        x, y, width, height = tile.rect
        return Source(indices[y : y + height, x : x + width], first, self.colors.entries.count)

    def pose(self, gid: int, size: tuple[float, float] | None = None) -> Transform:
        """Return how a tile lies from its bottom left corner, at its size on a tile layer or at `size`."""
        tile = self.file.tile(gid)
        tileset, natural = tile.tileset, tile.rect[2:]
        size = size or (self.file.tile_size if tileset.fit_grid else natural)
        hexagonal = self.file.orientation == "hexagonal"
        return Transform.of_tile(gid, natural, size, tileset.offset, hexagonal, tileset.keep_aspect)

    def frames(self, gid: int) -> tuple[Animation | None, dict[int, int]]:
        """Return a tile's animation, and for each tile id that it may show, the gid with the same flips."""
        tile = self.file.tile(gid)
        animation = self.animations.of(tile)
        ids = animation.tile_ids if animation else [tile.id]
        return animation, {each: gid & ~TILE_BITS | tile.tileset.firstgid + each for each in ids}


def parallax_corner(
    scene: MapLayout, factor: tuple[float, float], camera: Sequence[float], size: Sequence[float]
) -> tuple[int, int]:
    """Return the pixel of a layer that is at the view's top left. As in Tiled, the view's centre decides."""
    if factor == FIXED:
        return nearest(camera[0]), nearest(camera[1])
    x, y = (
        nearest(corner - (1 - part) * (corner + side / 2 - origin))
        for corner, part, side, origin in zip(camera, factor, size, scene.file.parallax_origin, strict=True)
    )
    return x, y
