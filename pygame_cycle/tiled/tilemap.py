"""`pc.load_map`, and the map that a game holds."""

import math
from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import pygame

from ..core.stage import Stage, chosen_stage
from ..errors import number, unknown
from ..images.image import IndexedImage
from .drawing.renderer import FAR, Renderer
from .drawing.zoom import MAX_PIXELS
from .lamps import Lamps, daylight
from .model import Layer, TileLayer
from .placing import ObjectPlacer, Scene, TilePlacer
from .queries import Queries
from .reading import read_map
from .sheets import Sheets
from .tile_images import TileImages

LayerNames: TypeAlias = str | Iterable[str] | None
Point: TypeAlias = Sequence[float] | pygame.Vector2


def load_map(path: str | PathLike[str], *, stage: Stage | None = None) -> "TileMap":
    """Load a Tiled map, TMX or JSON, with the cycles of its `cycle` properties and of its images."""
    file = read_map(Path(path))
    return TileMap(Scene(file, Sheets(file, chosen_stage(stage))))


class TileMap:
    """A Tiled map that draws as Tiled draws it, and cycles. Get one from `pc.load_map`.

    Wherever `layers` is taken, it is the name of a layer or a group, or a list of names; None means all.
    """

    def __init__(self, scene: Scene) -> None:
        self.scene, self._file = scene, scene.file
        self.palette = scene.palette
        """One palette across all its tilesets. Effects name its entries by colour."""
        self.tmx: Any = scene.file.tmx
        """A complete `pytmx.TiledMap`, whose tile images are live Surfaces."""
        self.tmx.images = self._images = TileImages(scene)
        self._queries = Queries(scene)
        self.lamps = Lamps()
        """Its `Lamp`s: at first, one for each Tiled object of class `lamp`."""
        self.lamps.extend(self._queries.lamps())
        self.renderer = Renderer(scene, self.lamps)
        self._bottom = tuple(scene.file.layers[:1])
        self._chosen: dict[object, tuple[Layer, ...]] = {}
        self.edits: list[Callable[[Layer | None, pygame.Rect], None]] = [self._edited]
        """Told of each change to what a layer shows in an area; of None for a change to everything."""

    def __repr__(self) -> str:
        return f"<TileMap {self._file.path.name}>"

    @property
    def rect(self) -> pygame.Rect:
        """The map pixels that its cells cover. An infinite map's may start below zero."""
        return self.scene.grid.bounds()

    @property
    def layer_names(self) -> list[str]:
        """The names of its layers, from the bottom up, without the groups."""
        return [layer.name for layer in self._file.layers]

    def draw(
        self, target: pygame.Surface, camera: Point = (0, 0), *, layers: LayerNames = None, zoom: float = 1
    ) -> None:
        """Draw the map, with `camera` the map pixel at the target's top left.

        The map's background colour, if it has one, is painted with its bottom layer. Otherwise the target
        is left alone where the map is empty.
        """
        self.renderer.draw(target, camera, zoom, [self.visible(self.layers_named(layers))])

    @property
    def frame(self) -> pygame.Rect:
        """The map pixels that Tiled's own export shows: `rect`, grown by the layers' offsets."""
        xs, ys = zip((0, 0), *(layer.offset for layer in self._file.layers), strict=True)
        left, top, right, bottom = (math.ceil(side) for side in (-min(xs), -min(ys), max(xs), max(ys)))
        rect = self.rect
        return pygame.Rect(rect.x - left, rect.y - top, rect.w + left + right, rect.h + top + bottom)

    def still(self) -> pygame.Surface:
        """Return all of `frame` as it is now, as Tiled exports it: RGBA, with no background or parallax."""
        frame = self.frame
        if frame.w * frame.h > 4 * MAX_PIXELS:
            raise ValueError(
                f"{self._file.path} is {frame.w}x{frame.h} pixels, over the limit of 16384x16384 for one "
                "picture. Draw the part that you want with level.draw."
            )
        surface = pygame.Surface(frame.size, pygame.SRCALPHA, 32)
        layers = self.visible(self.layers_named(None))[0]
        self.renderer.export(surface, frame, layers)
        return surface

    def set_tile(self, layer_name: str, x: int, y: int, gid: int) -> None:
        """Put a tile in a cell, by Tiled's own gid with any flip bits; 0 empties it. `tmx` follows."""
        tile_layers = [layer for layer in self._file.layers if isinstance(layer, TileLayer)]
        layer = next((layer for layer in reversed(tile_layers) if layer.name == layer_name), None)
        if layer is None:
            raise unknown("tile layer", layer_name, [layer.name for layer in tile_layers])
        self._file.set_tile(layer, x, y, gid)
        placer = self.scene.placers[layer]
        assert isinstance(placer, TilePlacer)
        placer.admit(int(gid))
        if placer.reach:
            self._tell(layer, placer.reach.move(self.scene.grid.corner(x, y)))

    def show(self, what: Any, visible: bool = True) -> None:
        """Show or hide a layer or a group, by name, or one of `tmx`'s objects."""
        if not isinstance(what, str):
            layer = next(
                (at for at in self._file.layers if isinstance(at.tmx, list) and what in at.tmx), None
            )
            if layer is None or not isinstance(placer := self.scene.placers[layer], ObjectPlacer):
                raise ValueError(
                    f"{what!r} is not on this map. Pass a layer's name or one of level.tmx.objects."
                )
            what.visible = visible
            if what.gid:
                self._tell(layer, placer.box(what))
            else:  # It draws nothing, but it may be solid.
                self._tell(layer, pygame.Rect(self._queries.shape_box(layer, what)))
            return
        for layer in self.layers_named(what):
            if layer.name == what:
                layer.shown = visible
            for group in layer.groups:
                if group.name == what:
                    group.visible = visible
            layer.tmx.visible = layer.shown and all(group.visible for group in layer.groups)

    def refresh(self) -> None:
        """Take in changes that the game has made to `tmx`'s objects, such as moving or removing one."""
        for layer, placer in self.scene.placers.items():
            if isinstance(placer, ObjectPlacer):
                self.scene.placers[layer] = ObjectPlacer(self.scene, layer)  # type: ignore[arg-type]
        self._queries = Queries(self.scene)
        self._tell(None, self.rect)

    def tile_image(self, gid: int) -> IndexedImage:
        """Return a tile, by Tiled's own gid, as an image under the map's palette."""
        if (image := self._images.image(self._file.register(gid))) is None:
            raise ValueError("Gid 0 is an empty cell, which has no image. Pass a tile's gid.")
        return image

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """Return the column and row under a map pixel, in any orientation. They may be off the map."""
        return self.scene.grid.cell_at(x, y)

    def cell_center(self, column: int, row: int) -> tuple[float, float]:
        """Return the map pixel at the middle of a cell."""
        grid = self.scene.grid
        x, y = grid.corner(column, row)
        return x + grid.width / 2, y + grid.height / 2

    def position(self, item: Any) -> tuple[float, float]:
        """Return the map pixel where Tiled anchors one of `tmx`'s objects, in any orientation."""
        layer = next((at for at in self._file.layers if isinstance(at.tmx, list) and item in at.tmx), None)
        x, y = self.scene.grid.project(*self._file.anchor(item))
        return (x + layer.offset[0], y + layer.offset[1]) if layer else (x, y)

    def clamp(self, camera: Point, view_size: Point) -> tuple[float, float]:
        """Return the nearest camera whose view stays on the map. A map smaller than the view is centred."""
        rect = self.rect
        x, y = (
            low + (side - seen) / 2 if seen > side else min(max(corner, low), low + side - seen)
            for corner, seen, low, side in zip(camera, view_size, rect.topleft, rect.size, strict=True)
        )
        return x, y

    def properties_at(self, x: float, y: float, layers: LayerNames = None) -> dict[str, Any]:
        """Return the custom properties of the tiles under a map pixel, hidden layers too; the top one wins."""
        return self._queries.properties_at(x, y, self.layers_named(layers))

    def solids(self, rect: Any, layers: LayerNames = None) -> list[pygame.FRect]:
        """Return the solid rectangles that overlap `rect`, in map pixels, from hidden layers too.

        They are the boxes round tiles' collision shapes, and round tiles and objects that have the property
        `solid`, or whose layer has.
        """
        area = pygame.FRect(rect)
        return list(self._queries.solids(area, self.layers_named(layers))) if area else []

    def light_at(self, x: float, y: float) -> float:
        """Return how far lamps light a map pixel, from 0 to 1. Assign it to a sprite's `palette.daylight`."""
        spot = pygame.Rect(math.floor(number(x, "x", -FAR, FAR)), math.floor(number(y, "y", -FAR, FAR)), 1, 1)
        pools = self.lamps.over(spot)
        return int(daylight(pools, spot)[0, 0]) / 255 if pools else 0.0

    def layers_named(self, names: LayerNames) -> tuple[Layer, ...]:
        key = None if names is None else (names,) if isinstance(names, str) else tuple(names)
        if key not in self._chosen:
            known = {
                layer: {layer.name, *(group.name for group in layer.groups)} for layer in self._file.layers
            }
            for name in key or ():
                if not any(name in own for own in known.values()):
                    raise unknown("layer", name, sorted(set[str]().union(*known.values())))
            self._chosen[key] = tuple(
                layer for layer, own in known.items() if key is None or own.intersection(key)
            )
        return self._chosen[key]

    def visible(self, layers: tuple[Layer, ...]) -> tuple[tuple[Layer, ...], bool]:
        """Return those of `layers` that show, and whether the background colour goes with them."""
        shown = [
            at for at in layers if at.tmx.visible and (not at.groups or all(g.visible for g in at.groups))
        ]
        return tuple(shown), layers[:1] == self._bottom

    def _tell(self, layer: Layer | None, area: pygame.Rect) -> None:
        for listener in self.edits:
            listener(layer, area)

    def _edited(self, layer: Layer | None, area: pygame.Rect) -> None:
        if layer is None:
            self.renderer.reset()
        else:
            self.renderer.forget(layer, area)
