"""What a game asks of a map, and changes in it."""

import math
from os import PathLike
from pathlib import Path
from typing import Any

import pygame
from pygame.typing import Point, RectLike

from ..errors import point, unknown
from ..images.image import IndexedImage
from ..palette.palette import Palette
from ..palette.stage import Stage, chosen_stage
from .lamps import Lamps
from .layers import LayerNames
from .layout import MapLayout
from .model import ObjectLayer, TileLayer
from .placing import ObjectPlacer, TilePlacer
from .queries import Queries
from .reading import read_map
from .sheets import Sheets
from .tile_images import TileImages


def read_layout(path: str | PathLike[str], stage: Stage | None) -> MapLayout:
    """Read a map and its images."""
    file = read_map(Path(path))
    return MapLayout(file, Sheets(file, chosen_stage(stage)))


class Level:
    """All of a map that does not depend on the engine that draws it."""

    def __init__(self, scene: MapLayout) -> None:
        self.layout, self._file, self._layers = scene, scene.file, scene.layers
        self.palette = Palette(scene.colors)
        """One palette across all its tilesets. Effects name its entries by colour."""
        self.tmx: Any = scene.file.tmx
        """A complete `pytmx.TiledMap`, whose tile images are live Surfaces."""
        self.tmx.images = self._images = TileImages(scene, self.palette)
        self._queries = Queries(scene)
        self.lamps = Lamps()
        """Its `Lamp`s, used as a list: at first, one for each Tiled object of class `lamp`. They show under any
        tint, unless `lamps.wait_for_dusk` is set."""
        self._queries.place_lamps(self.lamps)

    def __repr__(self) -> str:
        return f"<TileMap {self._file.path.name}>"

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
        rect = self.rect
        return pygame.Rect(rect.x - left, rect.y - top, rect.w + left + right, rect.h + top + bottom)

    def set_tile(self, layer_name: str, x: int, y: int, gid: int) -> None:
        """Put a tile in a cell, by Tiled's own gid with any flip bits; 0 empties it. `tmx` follows."""
        tile_layers = [layer for layer in self._file.layers if isinstance(layer, TileLayer)]
        layer = next((layer for layer in reversed(tile_layers) if layer.name == layer_name), None)
        if layer is None:
            raise unknown("tile layer", layer_name, [layer.name for layer in tile_layers])
        self._file.set_tile(layer, x, y, gid)
        placer = self.layout.placers[layer]
        assert isinstance(placer, TilePlacer)
        placer.admit(int(gid))
        if placer.reach:
            self._layers.edited(layer, placer.reach.move(self.layout.grid.corner(x, y)))

    def show(self, what: Any, visible: bool = True) -> None:
        """Show or hide a layer or a group, by name, or one of `tmx`'s objects."""
        if isinstance(what, str):
            self._layers.show(what, visible)
            self._queries.place_lamps(self.lamps)
            return
        layer = self._layers.home_of(what)
        what.visible = visible
        self._queries.place_lamps(self.lamps, what)
        box = (
            self._objects(layer).box(what) if what.gid else pygame.Rect(self._queries.shape_box(layer, what))
        )
        self._layers.edited(layer, box)

    def refresh(self, item: Any = None) -> None:
        """Take in what the game has done to `tmx`'s objects, and to its layers' opacities and offsets.

        Naming the one tile object that has changed is much the quicker.
        """
        self._queries.forget_objects()
        if item is not None and item.gid:
            layer = self._layers.home_of(item)
            for box in self._objects(layer).refresh(item):
                self._layers.edited(layer, box)
            self._queries.place_lamps(self.lamps, item)
            return
        self._layers.reread()
        self.layout.place_layers()
        self._queries.find_lamps()
        self._queries.place_lamps(self.lamps)
        self._layers.edited(None, self.rect)

    def _objects(self, layer: ObjectLayer) -> ObjectPlacer:
        placer = self.layout.placers[layer]
        assert isinstance(placer, ObjectPlacer)
        return placer

    def tile_image(self, gid: int) -> IndexedImage:
        """Return a tile, by Tiled's own gid, as an image under the map's palette."""
        if (image := self._images.image(self._file.register(gid))) is None:
            raise ValueError("Gid 0 is an empty cell, which has no image. Pass a tile's gid.")
        return image

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """Return the column and row under a map pixel, in any orientation. They may be off the map."""
        return self.layout.grid.cell_at(x, y)

    def cell_center(self, column: int, row: int) -> tuple[float, float]:
        """Return the map pixel at the middle of a cell."""
        grid = self.layout.grid
        x, y = grid.corner(column, row)
        return x + grid.width / 2, y + grid.height / 2

    def position(self, item: Any) -> tuple[float, float]:
        """Return the map pixel where Tiled anchors one of `tmx`'s objects, in any orientation."""
        dx, dy = self._layers.home_of(item).offset
        x, y = self.layout.grid.project(*self._file.anchor(item))
        return x + dx, y + dy

    def clamp(self, camera: Point, view_size: Point) -> tuple[float, float]:
        """Return the nearest camera whose view stays on the map. A map smaller than the view is centred."""
        rect = self.rect
        x, y = (
            low + (side - seen) / 2 if seen > side else min(max(corner, low), low + side - seen)
            for corner, seen, low, side in zip(
                (camera[0], camera[1]), (view_size[0], view_size[1]), rect.topleft, rect.size, strict=True
            )
        )
        return x, y

    def properties_at(self, x: float, y: float, layers: LayerNames = None) -> dict[str, Any]:
        """Return the custom properties of the tiles under a map pixel, hidden layers too; the top one wins."""
        return self._queries.properties_at(x, y, self._layers.named(layers))

    def solids(self, rect: RectLike, layers: LayerNames = None) -> list[pygame.FRect]:
        """Return the solid rectangles that overlap `rect`, in map pixels, from hidden layers too.

        They are the boxes round tiles' collision shapes, and round tiles and objects that have the property
        `solid`, or whose layer has.
        """
        area = pygame.FRect(rect)
        return list(self._queries.solids(area, self._layers.named(layers))) if area else []

    def light_at(self, x: float, y: float) -> float:
        """Return how far lamps light a map pixel, from 0 to 1. Assign it to a sprite's `palette.daylight`."""
        column, row = (math.floor(side) for side in point((x, y), "The point"))
        colors = self.layout.colors
        colors.catch_up()
        if self.lamps.wait_for_dusk and not colors.lighting.dusk:
            return 0.0
        self.lamps.seek(colors.stage.time)
        return self.lamps.light_at(column, row)
