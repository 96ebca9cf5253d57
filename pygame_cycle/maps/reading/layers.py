"""The tree of layers, flattened in drawing order with what groups pass down."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, fromstring

import pytmx

from ..model import ImageLayer, Layer, ObjectLayer, TileLayer
from .cells import Cells
from .files import Files
from .objects import fill
from .tmx_layer import TiledTileLayer
from .tmx_map import TiledMap
from .values import Inside, color

MAX_DEPTH = 100

_RECORDS = {"group": Layer, "layer": TileLayer, "imagelayer": ImageLayer, "objectgroup": ObjectLayer}
_BLANK = fromstring("<layer><image/></layer>")
_DEFAULTS = {"name": None, "visible": True, "opacity": 1.0, "offsetx": 0, "offsety": 0}


class LayerReader:
    """Makes the layers of one map, still without their cells and objects."""

    def __init__(self, tmx: TiledMap, files: Files, cells: Cells) -> None:
        self._tmx = tmx
        self._files = files
        self._cells = cells

    def read(self, root: Element) -> list[tuple[Layer, Element]]:
        """Add all layers to the pytmx map, and return those that are not groups, with their elements."""
        layers = list(self._walk(root, Layer("", None)))
        self._tmx.layers.extend(layer.tmx for layer, _ in layers)
        for tag in _RECORDS:  # of layers that share a name, pytmx gives the last in this order of kinds
            self._tmx.layernames.update((layer.tmx.name, layer.tmx) for layer, n in layers if n.tag == tag)
        return [(layer, node) for layer, node in layers if node.tag != "group"]

    def _walk(self, parent: Element, group: Layer) -> Iterator[tuple[Layer, Element]]:
        for node in parent:
            if node.tag in _RECORDS:
                with Inside("layer", node.get("name", "")):
                    layer = self._layer(node, group)
                yield layer, node
                if node.tag == "group":
                    yield from self._walk(node, layer)

    def _layer(self, node: Element, group: Layer) -> Layer:
        layer = _RECORDS[node.tag](node.get("name", ""), None)
        tmx = layer.tmx = self._blank(layer)
        vars(tmx).update(_DEFAULTS)
        found = fill(tmx, node)
        if isinstance(layer, TileLayer):
            tmx.width, tmx.height = self._cells.size
        elif isinstance(layer, ObjectLayer):
            tmx.draworder = found.get("draworder", "topdown")
            layer.by_index = tmx.draworder == "index"
        elif isinstance(layer, ImageLayer):
            layer.image, named = self._files.image(self._files.map_path, node)
            layer.repeat = found.get("repeatx", False), found.get("repeaty", False)
            vars(tmx).update(named, gid=0)
            if "offsetx" not in found and "offsety" not in found:  # as before Tiled 0.15
                tmx.offsetx, tmx.offsety = found.get("x", 0), found.get("y", 0)
        layer.cycle = self._files.cycle(self._files.map_path, node, f"layer {layer.name!r}") or group.cycle
        _inherit(layer, found, group)
        return layer

    def _blank(self, layer: Layer) -> Any:
        if isinstance(layer, TileLayer):
            return TiledTileLayer(self._tmx, self._cells, layer)
        if isinstance(layer, ObjectLayer):
            return pytmx.TiledObjectGroup(self._tmx, _BLANK, self._tmx.custom_types)
        if isinstance(layer, ImageLayer):
            return pytmx.TiledImageLayer(self._tmx, _BLANK)
        return pytmx.pytmx.TiledGroupLayer(self._tmx, _BLANK)


def _inherit(layer: Layer, found: dict[str, Any], group: Layer) -> None:
    """Combine a layer's own attributes with those of the group that holds it."""
    tmx = layer.tmx
    layer.shown = tmx.visible
    if group.tmx is not None:
        layer.groups = (*group.groups, group.tmx)
        tmx.visible = tmx.visible and group.tmx.visible
    if len(layer.groups) > MAX_DEPTH:
        raise ValueError(f"it is nested in more than {MAX_DEPTH} groups. Move it out of some.")
    layer.offset = group.offset[0] + tmx.offsetx, group.offset[1] + tmx.offsety
    layer.opacity = group.opacity * min(max(tmx.opacity, 0.0), 1.0)
    across, down = group.parallax
    layer.parallax = across * found.get("parallaxx", 1.0), down * found.get("parallaxy", 1.0)
    tint = color(found.get("tintcolor") or "#ffffff")
    red, green, blue, alpha = (round(own * outer / 255) for own, outer in zip(tint, group.tint, strict=True))
    layer.tint = red, green, blue, alpha
