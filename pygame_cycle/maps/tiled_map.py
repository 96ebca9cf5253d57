"""One whole map as plain data. It is the only truth: drawing, queries and `level.tmx` all come from it."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..colors import RGBA
from ..formats.files import File
from .cells import CellStore
from .model import (
    Box,
    CycleText,
    ImageFile,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Pair,
    Properties,
    Tile,
    Tileset,
)
from .tilesets import Tilesets


@dataclass(eq=False)
class MapModel:
    """Lengths are in the art's own pixels, but for `tile_size` and `parallax_origin`."""

    path: File
    files: list[File]
    """Every file that was read or named, the map first."""
    properties: Properties
    attributes: Properties
    size: tuple[int, int]
    """Columns and rows, as the file states them. They do not bound an infinite map."""
    cell_size: tuple[int, int]
    infinite: bool
    orientation: str
    render_order: str
    hex_side: int
    skew: tuple[int, int]
    """On an oblique map, the pixels by which each row moves right, and each column down."""
    stagger_axis: str
    stagger_index: str
    art_parallax_origin: Pair
    background: RGBA | None
    cycle: CycleText | None
    tiles: Tilesets
    store: CellStore
    tree: list[Layer]
    """All layers and groups in file order, so each group comes before what it holds."""
    layers: list[Layer]
    """In drawing order, without the groups."""
    losses: list[str]
    """Where the file names something that no longer exists, and which is left empty."""
    scale: float = 1
    """Map pixels to one of the art's."""

    @property
    def tile_size(self) -> tuple[int, int]:
        """A cell's size in map pixels, to the nearest."""
        return round(self.cell_size[0] * self.scale), round(self.cell_size[1] * self.scale)

    @property
    def parallax_origin(self) -> Pair:
        """In map pixels."""
        return self.art_parallax_origin[0] * self.scale, self.art_parallax_origin[1] * self.scale

    @property
    def cells(self) -> Box:
        """What every layer's `gids` covers, in Tiled's cell coordinates: x, y, columns and rows."""
        return self.store.box

    @property
    def tilesets(self) -> list[Tileset]:
        return self.tiles.all

    @property
    def images(self) -> list[ImageFile]:
        """Those of its tilesets, and then those of its image layers."""
        of_layers = [layer.image for layer in self.layers if isinstance(layer, ImageLayer) and layer.image]
        return [image for tileset in self.tilesets for image in tileset.images] + of_layers

    def tile(self, gid: int) -> Tile:
        """Return where a tile's pixels are, whatever its flips."""
        return self.tiles.tile(gid)

    def objects(self) -> Iterator[tuple[ObjectLayer, int, MapObject]]:
        """Yield every object after its layer and its key there."""
        for layer in self.layers:
            if isinstance(layer, ObjectLayer):
                yield from ((layer, key, item) for key, item in layer.objects.items())

    def properties_of(self, item: MapObject) -> Properties:
        """Return an object's custom properties, with those of its tile that it does not override."""
        inherited = self.tile(item.gid).details.properties if item.gid else None
        return inherited | item.properties if inherited else item.properties

    def class_of(self, item: MapObject) -> str:
        """Return an object's class, or else its tile's, or else its property `type`."""
        if item.type:
            return item.type
        of_tile = self.tile(item.gid).details.attributes.get("type") if item.gid else None
        return str(self.properties_of(item).get("type", of_tile or ""))
