"""What a game asks of a map, and changes in it."""

import gc
import math
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import pygame
from pygame.typing import Point, RectLike

from ..errors import blaming, number, point, positive, unknown
from ..formats.files import FileSource
from ..formats.sidecar import Sidecar
from ..images.image import IndexedImage
from ..motion.base import Motion, parse_motions
from ..palette.palette import Palette
from ..palette.stage import Stage, chosen_stage
from .copying import PartOfMap
from .editing import MapEditor, whole_number
from .geometry import grid_of, nearest
from .lamps import Lamp, Lamps
from .layers import LayerNames
from .layout import MapLayout
from .map_sidecar import lamps_of
from .model import MapObject, ObjectLayer, TileLayer
from .outlines import Outline
from .properties import copied
from .reading import read_map
from .scale import check_scale
from .sheets import Sheets
from .tile_images import TileImages
from .tiled_map import MapModel

if TYPE_CHECKING:
    from .tmx.link import TmxLink

_LOSSES_NAMED = 5


def read_layout(
    source: FileSource,
    stage: Stage | None,
    scale: float = 1,
    tile_objects: bool = True,
    motion: Motion | Iterable[Motion] = (),
    sidecar: Sidecar | None = None,
) -> MapLayout:
    """Read a map and its images. `sidecar` stands in for the one beside it."""
    factor = positive(scale, "scale")
    with collector_paused():
        file = read_map(source)
        _warn_of_losses(file)
        return layout_of(file, stage, factor, tile_objects, motion, sidecar)


def layout_of(
    file: MapModel,
    stage: Stage | None,
    scale: float,
    tile_objects: bool = True,
    motion: Motion | Iterable[Motion] = (),
    sidecar: Sidecar | None = None,
) -> MapLayout:
    """Read the images of a map that has been read."""
    file.scale = int(scale) if scale.is_integer() else scale
    with blaming(file.path):
        check_scale(file, grid_of(file))
    return MapLayout(file, Sheets(file, chosen_stage(stage), parse_motions(motion), sidecar), tile_objects)


def _warn_of_losses(file: MapModel) -> None:
    if file.losses:
        places = "; ".join(file.losses[:_LOSSES_NAMED])
        more = f"; and {len(file.losses) - _LOSSES_NAMED:,} more" if file.losses[_LOSSES_NAMED:] else ""
        warnings.warn(
            f"{file.path}: {places}{more}. Nothing is drawn there. Restore the tile in Tiled, or erase it there.",
            stacklevel=4,
        )


@contextmanager
def collector_paused() -> Iterator[None]:
    """Parsing makes many thousands of objects and no garbage cycles, yet each 700 start a search for some."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Level(PartOfMap):
    """All of a map that does not depend on the engine that draws it."""

    def __init__(self, layout: MapLayout) -> None:
        self.layout = layout
        self.palette = Palette(layout.colors)
        """One palette across all its tilesets. Effects name its entries by colour."""
        self._lamps = Lamps()
        self._file = layout.file
        self._layers = layout.layers
        self._scale = layout.art.scale
        self._images = TileImages(layout, self.palette)
        self.editor = MapEditor(layout, self.lamps)
        self._solids = self.editor.solids(by_default=False)
        self.lamps.extend(lamps_of(layout.sheets.sidecar, self._scale))
        self._exported: TmxLink | None = None

    def __repr__(self) -> str:
        return f"<TileMap {self._file.path.name}>"

    @property
    def lamps(self) -> Lamps:
        """Its `Lamp`s, used as a list: at first, one for each Tiled object of class `lamp`.

        They show under any tint, unless `lamps.wait_for_dusk` is set.
        """
        return self._lamps

    @lamps.setter
    def lamps(self, lamps: Iterable[Lamp]) -> None:
        self._lamps.keep(lamps)

    @property
    def tmx(self) -> Any:
        """A complete `pytmx.TiledMap`, whose tile images are live Surfaces. It is made when first read."""
        return self._link().tmx

    def _link(self) -> "TmxLink":
        if self._exported is None:
            from .tmx.link import TmxLink  # so that a game which never asks does not import pytmx

            self._exported = TmxLink(self._file, self.editor, self._images)
        return self._exported

    @property
    def rect(self) -> pygame.Rect:
        """The map pixels that its cells cover. An infinite map's may start below zero."""
        return self.layout.grid.bounds()

    @property
    def layer_names(self) -> list[str]:
        """The names of its layers, from the bottom up, without the groups."""
        return [layer.name for layer in self._file.layers]

    @property
    def frame(self) -> pygame.Rect:
        """The map pixels that Tiled's own export shows: `rect`, grown by the layers' offsets."""
        xs, ys = zip((0, 0), *(layer.offset for layer in self._file.layers), strict=True)
        left, top, right, bottom = (math.ceil(side) for side in (-min(xs), -min(ys), max(xs), max(ys)))
        rect = self.layout.art.grid.bounds()
        grown = pygame.Rect(rect.x - left, rect.y - top, rect.w + left + right, rect.h + top + bottom)
        return self._scale.box(grown)

    def set_tile(self, layer_name: str, x: int, y: int, gid: int) -> None:
        """Put a tile in a cell, by Tiled's own gid with any flip bits; 0 empties it. `tmx` follows."""
        layer = self._tile_layer(layer_name)
        self.editor.set_tile(layer, x, y, gid)
        if self._exported:
            self._exported.cell_changed(layer, int(x), int(y))

    def _tile_layer(self, name: str | int) -> TileLayer:
        """Return the top tile layer of a name, or the one at a position in `layer_names`."""
        for position, layer in reversed(list(enumerate(self._file.layers))):
            if isinstance(layer, TileLayer) and name in (layer.name, position):
                return layer
        raise unknown("tile layer", name, [layer.name for layer in self._file.store.layers])

    def show(self, what: Any, visible: bool = True) -> None:
        """Show or hide a layer or a group, by name, or one of `tmx`'s objects."""
        if not isinstance(what, str):
            self._link().show(what, visible)
            return
        for layer in self._layers.named(what):
            for each in (*layer.groups, layer):
                if each.name == what:
                    self.editor.show_layer(each, visible)

    def refresh(self, item: Any = None) -> None:
        """Take in what the game has done to `tmx`: to objects, properties, and layers' opacities and offsets.

        Only what has changed is drawn again. Naming the one object or layer saves comparing all the others.
        """
        if item is not None:
            self._link().refresh(item)
        elif self._exported:
            self._exported.refresh_all()

    def tile_image(self, gid: int) -> IndexedImage:
        """Return a tile, by Tiled's own gid, as an image under the map's palette."""
        if not whole_number(gid, "A gid"):
            raise ValueError("Gid 0 is an empty cell, which has no image. Pass a tile's gid.")
        return self._images.of_gid(int(gid))

    def image_at(self, layer: str | int, column: int, row: int) -> IndexedImage | None:
        """Return the tile in a cell as a live image, with its flips, its animation and its layer's tint.

        `layer` is a tile layer's name or its position in `layer_names`. An empty cell, or one off the map, gives None.
        """
        tile_layer = self._tile_layer(layer)
        gid = self._file.store.get(tile_layer, whole_number(column, "A column"), whole_number(row, "A row"))
        return self._images.placed(tile_layer, gid) if gid else None

    def image_of(self, item: Any) -> IndexedImage:
        """Return one of `tmx`'s tile objects as a live image, with its flips, size, animation and layer's tint.

        It is upright and at full opacity. `sprite_of` gives the object just as the map shows it.
        """
        layer, record = self._tile_object(item)
        return self._images.placed(layer, record.gid, (record.width, record.height))

    def _tile_object(self, item: Any) -> tuple[ObjectLayer, MapObject]:
        layer, record = self._link().record(item)
        if not record.gid:
            raise ValueError(f"{item!r} is a shape, which has no image. Pass an object whose gid is not 0.")
        return layer, record

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """Return the column and row under a map pixel, in any orientation. They may be off the map."""
        return self.layout.grid.cell_at(_finite(x, "x"), _finite(y, "y"))

    def cell_center(self, column: int, row: int) -> tuple[float, float]:
        """Return the map pixel at the middle of a cell."""
        return self.layout.grid.cell_center(_finite(column, "column"), _finite(row, "row"))

    def position(self, item: Any) -> tuple[float, float]:
        """Return the map pixel where Tiled anchors one of `tmx`'s objects, in any orientation."""
        layer, x, y = self._link().anchor(item)
        x, y = self.layout.art.anchor(layer, x, y)
        return self._scale.up(x), self._scale.up(y)

    def clamp(self, camera: Point, view_size: Point) -> tuple[float, float]:
        """Return the nearest camera whose view stays on the map. A map smaller than the view is centred."""
        rect = self.rect
        x = _clamped(
            _finite(camera[0], "The camera's x"), _finite(view_size[0], "The view's width"), rect.x, rect.w
        )
        y = _clamped(
            _finite(camera[1], "The camera's y"), _finite(view_size[1], "The view's height"), rect.y, rect.h
        )
        return x, y

    def properties_at(self, x: float, y: float, layers: LayerNames = None) -> dict[str, Any]:
        """Return the custom properties of the tiles under a map pixel, hidden layers too; the top one wins."""
        x, y = self._scale.down(_finite(x, "x")), self._scale.down(_finite(y, "y"))
        merged: dict[str, Any] = {}
        for layer in self._layers.named(layers):
            if not isinstance(layer, TileLayer):
                continue
            cell = self.layout.art.grid.cell_at(x - nearest(layer.offset[0]), y - nearest(layer.offset[1]))
            if gid := self._file.store.get(layer, *cell):
                merged |= self._file.tile(gid).details.class_and_properties
        return copied(merged)

    def solids(self, rect: RectLike, layers: LayerNames = None) -> list[pygame.FRect]:
        """Return the solid rectangles that overlap `rect`, in map pixels, from hidden layers too.

        They are the boxes round tiles' collision shapes, and round tiles and objects that have the property
        `solid`, or whose layer has.
        """
        return self._solids.boxes(_area(rect), self._layers.named(layers))

    def shapes(self, rect: RectLike, layers: LayerNames = None) -> list[Outline]:
        """Return the true outlines of what `solids` gives the boxes of, in the same order.

        Each is a list of (x, y) in map pixels. It also has `shape`, which is "polyline" for one that is open,
        and the custom `properties` of its tile or object.
        """
        return self._solids.outlines(_area(rect), self._layers.named(layers))

    def light_at(self, x: float, y: float) -> float:
        """Return how far lamps light a map pixel, from 0 to 1. A guard might see only what is lit."""
        column, row = (math.floor(side) for side in point((x, y), "The point"))
        colors = self.layout.colors
        colors.catch_up()
        if self.lamps.wait_for_dusk and not colors.lighting.dusk:
            return 0.0
        self.lamps.seek(colors.stage.time)
        return self.lamps.light_at(column, row)


def _area(rect: RectLike) -> pygame.FRect:
    area = pygame.FRect(rect)
    if not math.isfinite(area.x + area.y + area.w + area.h):
        raise ValueError(f"rect must be four finite numbers, x, y, width and height, not {rect!r}.")
    area.normalize()
    return area


def _finite(value: float, name: str) -> float:
    """Return a number as it is, so that an int stays one. Games ask often, so the usual kinds are quick."""
    if type(value) not in (int, float) or not -1e300 < value < 1e300:
        number(value, name)
    return value


def _clamped(corner: float, seen: float, start: int, length: int) -> float:
    if seen > length:
        return start + (length - seen) / 2
    return min(max(corner, start), start + length - seen)
