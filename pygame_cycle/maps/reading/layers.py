"""The tree of layers, flattened in file order."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ...limits import MAX_GROUP_DEPTH
from ..model import NORMAL, ImageLayer, Lack, Layer, LayerGroup, ObjectLayer, TileLayer
from .files import NamedFiles
from .images import UnsupportedImageError
from .properties import read_properties
from .values import Inside, attributes, color

_KINDS = {"group": LayerGroup, "layer": TileLayer, "imagelayer": ImageLayer, "objectgroup": ObjectLayer}


def read_layers(
    parent: Element, files: NamedFiles, groups: tuple[LayerGroup, ...] = ()
) -> Iterator[tuple[Layer, Element]]:
    """Yield the layers and groups under an element, with their elements, still without cells and objects."""
    for node in parent:
        if node.tag in _KINDS:
            with Inside("layer", node.get("name", "")):
                layer = _layer(node, files, groups)
            yield layer, node
            if isinstance(layer, LayerGroup):
                yield from read_layers(node, files, (*groups, layer))


def _layer(node: Element, files: NamedFiles, groups: tuple[LayerGroup, ...]) -> Layer:
    if len(groups) > MAX_GROUP_DEPTH:
        raise ValueError(f"it is nested in more than {MAX_GROUP_DEPTH} groups. Move it out of some.")
    found = attributes(node)
    name = node.get("name", "")
    layer: Layer = _KINDS[node.tag](
        name,
        groups,
        read_properties(node),
        found,
        blend_mode=found.get("mode", NORMAL),
        own_visible=found.get("visible", True),
        own_offset=(found.get("offsetx", 0), found.get("offsety", 0)),
        own_opacity=found.get("opacity", 1.0),
        own_tint=color(found.get("tintcolor") or "#ffffff"),
        own_parallax=(found.get("parallaxx", 1.0), found.get("parallaxy", 1.0)),
        own_cycle=files.cycle(files.map_path, node, f"layer {name!r}"),
    )
    if isinstance(layer, ObjectLayer):
        layer.by_index = found.get("draworder") == "index"
    elif isinstance(layer, ImageLayer):
        try:
            layer.image = files.image(files.map_path, node)
        except (FileNotFoundError, UnsupportedImageError) as error:
            if layer.own_visible and all(group.own_visible for group in groups):
                raise
            layer.lost_image = Lack.of(error)
        layer.repeat = found.get("repeatx", False), found.get("repeaty", False)
        if "offsetx" not in found and "offsety" not in found:  # as before Tiled 0.15
            layer.own_offset = found.get("x", 0), found.get("y", 0)
    layer.inherit()
    return layer
