"""Objects, with their templates applied."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ...formats.files import File, path_from
from ...limits import MAX_TEMPLATE_CHAIN
from ..model import MapObject, ObjectLayer, Pair, Properties, Tile
from ..properties import copied
from .documents import parse_document
from .files import NamedFiles
from .properties import read_properties
from .values import Inside, attributes, number

_SHAPES = ("polygon", "polyline", "ellipse", "capsule", "point", "text")


@dataclass(frozen=True)
class Template:
    """A template file."""

    path: File
    tileset: Element | None
    object: Element
    attributes: Properties
    properties: Properties


FindTile = Callable[[int, Template | None], tuple[int, Tile]]
"""Gives the map's gid and the tile for an object's gid, given the template that the gid came from, if any."""


class ObjectReader:
    """Reads the objects of one map, and its tiles' collision shapes."""

    def __init__(self, files: NamedFiles) -> None:
        self._files = files
        self._templates: dict[File, Template] = {}

    def colliders(self, owner: File, node: Element) -> ObjectLayer:
        """Return a tile's collision shapes."""
        layer = ObjectLayer(
            node.get("name", ""), properties=read_properties(node), attributes=attributes(node)
        )
        self.fill(layer, owner, node, None)
        return layer

    def fill(self, layer: ObjectLayer, owner: File, node: Element, find_tile: FindTile | None) -> None:
        """Give a layer the objects of `node`. Without `find_tile`, all are shapes."""
        for key, child in enumerate(node.findall("object")):
            with Inside("object", child.get("name") or child.get("id", "")):
                layer.objects[key] = self._object(owner, child, find_tile)

    def _object(self, owner: File, node: Element, find_tile: FindTile | None) -> MapObject:
        found = attributes(node)
        properties = read_properties(node)
        shape = _shape_of(node)
        gid_from = None
        for template in self._chain(owner, node):
            if "gid" not in found and template.attributes.get("gid"):
                gid_from = template
            found = template.attributes | found
            properties = copied(template.properties) | properties
            shape = _shape_of(template.object) if shape is None else shape

        gid = found.get("gid", 0) if find_tile else 0
        width, height = found.get("width", 0), found.get("height", 0)
        if gid and find_tile:
            gid, tile = find_tile(gid, gid_from)
            width, height = width or float(tile.size[0]), height or float(tile.size[1])
        item = MapObject(
            found.get("id", 0),
            found.get("type"),
            found.get("x", 0),
            found.get("y", 0),
            width,
            height,
            found.get("rotation", 0),
            found.get("visible", True),
            gid,
            properties,
            found,
        )
        if shape is not None:
            _give_shape(item, shape)
        return item

    def _chain(self, owner: File, node: Element) -> list[Template]:
        """Return an object's template, then that one's, and so on."""
        chain: dict[File, Template] = {}
        while name := node.get("template"):
            owner = self._files.find(owner, name, "template")
            if owner in chain or len(chain) == MAX_TEMPLATE_CHAIN:
                raise ValueError(
                    f"the template {owner} refers to itself, or through more than {MAX_TEMPLATE_CHAIN} others. "
                    "Remove the template attribute from its object."
                )
            if owner not in self._templates:
                with Inside("template", str(owner)):
                    self._templates[owner] = self._template(owner)
            chain[owner] = self._templates[owner]
            node = chain[owner].object
        return list(chain.values())

    def _template(self, path: File) -> Template:
        root = parse_document(path.read_bytes(), "template")
        node = root.find("object")
        if node is None:
            raise ValueError("it holds no object. Save the template again in Tiled.")
        for name in ("id", "x", "y"):  # these are never inherited
            node.attrib.pop(name, None)
        folder = path_from(self._files.map_path.parent, path.parent)
        for item in node.iter("property"):
            if item.get("type") == "file" and (name := item.get("value", "")):
                item.set("value", posixpath.normpath(posixpath.join(folder, name.replace("\\", "/"))))
        return Template(path, root.find("tileset"), node, attributes(node), read_properties(node))


def _shape_of(node: Element) -> Element | None:
    for child in node:
        if child.tag in _SHAPES:
            return child
    return None


def _give_shape(item: MapObject, shape: Element) -> None:
    item.shape = shape.tag
    if shape.tag == "text":
        item.text = shape.text or ""
    elif shape.tag in ("polygon", "polyline"):
        item.points = tuple(map(_point, shape.get("points", "").split()))
    if item.points:
        # Its size, as pytmx measures it, is that of the box round its points and its own position.
        xs, ys = zip((0, 0), *item.points, strict=True)
        item.width, item.height = max(xs) - min(xs), max(ys) - min(ys)


def _point(text: str) -> Pair:
    try:
        x, y = map(number, text.split(","))
    except ValueError:
        raise ValueError(f"its point {text[:40]!r} is not two numbers. Write it as x,y.") from None
    return x, y
