"""A map ready to be asked what it shows. It knows nothing of how pixels are drawn."""

from collections.abc import Sequence

from pygame import Rect

from ..errors import blaming
from .feet import Feet, feet_below
from .geometry import nearest
from .layers import FIXED, Layers
from .model import NORMAL, ImageLayer, Layer, ObjectLayer, TileLayer
from .placing import DrawList, ImagePlacer, Placer
from .placing_objects import ObjectPlacer
from .placing_tiles import TilePlacer
from .scale import ScaledGrid
from .sheets import Sheets
from .tile_art import TileArt
from .tiled_map import MapModel


class MapLayout:
    """A map's layers, ready to be asked what they show. All that it takes and gives is in map pixels."""

    def __init__(self, file: MapModel, sheets: Sheets, tile_objects: bool = True) -> None:
        self.file = file
        self.sheets = sheets
        self.colors = sheets.colors
        self.art = TileArt(file, sheets)
        self.grid = ScaledGrid(self.art.grid, self.art.scale)
        self.animations = self.art.animations
        self.layers = Layers(file.layers)
        self.has_blends = any(layer.blend_mode != NORMAL for layer in file.layers)
        self.feet = Feet(file, self.art.grid)
        self._tile_objects = tile_objects
        self._placers: dict[Layer, Placer] = {}
        for layer in file.layers:
            self.place_again(layer)
        for layer, _, item in file.objects():
            if item.gid and (properties := file.properties_of(item)):
                with blaming(f"{file.path}: layer {layer.name!r}: object {item.id}"):
                    feet_below(properties)

    def place_again(self, layer: Layer) -> None:
        """Forget what a layer shows, after a change to all of it."""
        if isinstance(layer, TileLayer):
            self._placers[layer] = TilePlacer(self.art, layer, self.feet)
        elif isinstance(layer, ObjectLayer):
            self._placers[layer] = ObjectPlacer(self.art, layer, self.feet, self._tile_objects)
        elif isinstance(layer, ImageLayer):
            self._placers[layer] = ImagePlacer(self.art, layer)

    def tile_placer(self, layer: TileLayer) -> TilePlacer:
        placer = self._placers[layer]
        assert isinstance(placer, TilePlacer)
        return placer

    def object_placer(self, layer: ObjectLayer) -> ObjectPlacer:
        placer = self._placers[layer]
        assert isinstance(placer, ObjectPlacer)
        return placer

    def draw_list(
        self, layers: Sequence[Layer], area: Rect, *, depths: bool = False, opaque: bool = False
    ) -> DrawList:
        """Return what the layers show in an area of the map at any time: animated tiles come as `AnimatedTile`s.

        With `depths`, it says where each one's feet are. With `opaque`, the layers' opacities are left out.
        """
        draw_list = DrawList()
        for layer in layers:
            opacity = layer.tint[3] if opaque else round(layer.opacity * layer.tint[3])
            if not opacity:
                continue
            start = len(draw_list.tiles)
            self._placers[layer].add_to(draw_list, area, depths)
            if opacity != layer.tint[3]:
                added = draw_list.tiles[start:]
                faded = {
                    image: image.with_opacity(round(layer.opacity * image.opacity)) for image in set(added)
                }
                draw_list.tiles[start:] = map(faded.__getitem__, added)
            if layer.blend_mode != NORMAL:
                for image in draw_list.tiles[start:]:  # No two layers share an image.
                    image.blend_mode = layer.blend_mode
        return draw_list

    def extent(self, layers: Sequence[Layer]) -> Rect | None:
        """Return a box round all that the layers can draw: empty if that is nothing, None if it has no end."""
        boxes = []
        for layer in layers:
            if (box := self._placers[layer].extent()) is None:
                return None
            boxes += [box] if box else []
        return boxes[0].unionall(boxes) if boxes else Rect()


def parallax_corner(
    layout: MapLayout, factor: tuple[float, float], camera: Sequence[float], size: Sequence[float]
) -> tuple[int, int]:
    """Return the pixel of a layer that is at the view's top left. As in Tiled, the view's centre decides."""
    if factor == FIXED:
        return nearest(camera[0]), nearest(camera[1])
    x, y = (
        nearest(corner - (1 - part) * (corner + side / 2 - origin))
        for corner, part, side, origin in zip(camera, factor, size, layout.file.parallax_origin, strict=True)
    )
    return x, y
