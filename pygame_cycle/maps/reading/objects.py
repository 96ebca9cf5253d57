"""Objects, with their templates applied."""

from collections.abc import Callable
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ...colors import TiledColor
from ...formats.files import File, path_from
from ...limits import MAX_TEMPLATE_CHAIN
from ..model import MapObject, ObjectLayer, Pair, Properties, Tile
from ..properties import copied
from .documents import parse_document
from .files import NamedFiles
from .properties import read_properties, rebase_files
from .values import Inside, attributes, number

_SHAPES = ("polygon", "polyline", "ellipse", "capsule", "point", "text")
_TEXT_STYLE = {
    "fontfamily": "sans-serif",
    "pixelsize": 16,
    "color": TiledColor("#000000"),
    "halign": "left",
    "valign": "top",
    "kerning": True,
} | dict.fromkeys(["wrap", "bold", "italic", "underline", "strikeout"], False)
"""What Tiled leaves out of the file."""


@dataclass(frozen=True)
class Template:
    """A template file."""

    path: File
    tileset: Element | None
    object: Element
    attributes: Properties
    properties: Properties


FindTile = Callable[[int, Template | None], tuple[int, Tile] | None]
"""Takes an object's gid and any template that gave it. Gives the map's gid and the tile, unless that is deleted."""


class ObjectReader:
    """Reads the objects of one map, and its tiles' collision shapes."""

    def __init__(self, files: NamedFiles) -> None:
        self.losses: list[str] = []
        """Where an object names a tile that has been deleted."""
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
                item = layer.objects[key] = self._object(owner, child, find_tile)
            if find_tile and item.attributes.get("gid") and not item.gid:
                self.losses.append(f"object {item.id} of layer {layer.name!r} names a deleted tile")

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
        y = found.get("y", 0)
        if gid and find_tile and (placed := find_tile(gid, gid_from)):
            gid, tile = placed
            width, height = width or float(tile.size[0]), height or float(tile.size[1])
        elif gid:  # Its tile has been deleted. It stays as a rectangle, which is anchored at its top.
            gid = 0
            y -= height
        item = MapObject(
            found.get("id", 0),
            found.get("type"),
            found.get("x", 0),
            y,
            width,
            height,
            found.get("rotation", 0),
            found.get("visible", True),
            gid,
            properties,
            found,
            opacity=found.get("opacity", 1.0),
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
        rebase_files(node, path_from(self._files.map_path.parent, path.parent))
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
        stated = attributes(shape)
        item.text_style = {name: stated.get(name, usual) for name, usual in _TEXT_STYLE.items()}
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
