"""Objects, with their templates applied."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from .documents import read_document
from .files import Files
from .properties import read_properties
from .values import Inside, attributes, number

_SHAPES = ("polygon", "polyline", "ellipse", "point", "text")
_BLANK = Element("object")
_LONGEST_CHAIN = 16


def fill(element: Any, node: Element) -> dict[str, Any]:
    """Give a pytmx element the attributes and custom properties of `node`, and return the attributes."""
    found = attributes(node)
    vars(element).update(found, properties=read_properties(node))
    return found


@dataclass(frozen=True)
class Template:
    """A template file."""

    path: Path
    tileset: Element | None
    object: Element


Placer = Callable[[Any, Template | None], None]
"""Turns a tile object's gid into pytmx's, given the template that the gid came from, if any."""


class Objects:
    """Makes the pytmx objects of one map."""

    def __init__(self, tmx: Any, files: Files) -> None:
        self._tmx = tmx
        self._defaults = vars(pytmx.TiledObject(tmx, _BLANK, tmx.custom_types))
        self._files = files
        self._templates: dict[Path, Template] = {}

    def colliders(self, owner: Path, node: Element) -> Any:
        """Return the object group that holds a tile's collision shapes."""
        group = pytmx.TiledObjectGroup(self._tmx, _BLANK, None)
        fill(group, node)
        self.read(group, owner, node, lambda shape, _: setattr(shape, "gid", 0))
        return group

    def read(self, group: Any, owner: Path, node: Element, place: Placer) -> None:
        """Append the objects of `node` to a pytmx object group."""
        for child in node.findall("object"):
            with Inside("object", child.get("name") or child.get("id", "")):
                group.append(self._object(owner, child, place))

    def _object(self, owner: Path, node: Element, place: Placer) -> Any:
        found: dict[str, Any] = {}
        properties: dict[str, Any] = {}
        shape = gid_from = None
        for template in [*reversed(self._chain(owner, node)), None]:
            source = template.object if template else node
            own = attributes(source)
            found |= own
            gid_from = template if own.get("gid") else gid_from
            if len(source):
                properties |= read_properties(source)
                shape = next((child for child in source if child.tag in _SHAPES), shape)
        made = object.__new__(pytmx.TiledObject)  # its constructor costs as much as all the rest
        made.__dict__ = {**self._defaults, **found, "gid": 0}
        if shape is not None:
            _give_shape(made, shape, properties)
        made.properties = properties
        if found.get("gid"):
            made.gid = found["gid"]
            place(made, gid_from)
        return made

    def _chain(self, owner: Path, node: Element) -> list[Template]:
        """Return an object's template, then that one's, and so on."""
        chain: dict[Path, Template] = {}
        while name := node.get("template"):
            owner = self._files.find(owner, name, "template")
            if owner in chain or len(chain) == _LONGEST_CHAIN:
                raise ValueError(
                    f"the template {owner} refers to itself, or through more than {_LONGEST_CHAIN} others. "
                    "Remove the template attribute from its object."
                )
            if owner not in self._templates:
                with Inside("template", str(owner)):
                    self._templates[owner] = self._template(owner)
            chain[owner] = self._templates[owner]
            node = chain[owner].object
        return list(chain.values())

    def _template(self, path: Path) -> Template:
        root = read_document(path, "template")
        node = root.find("object")
        if node is None:
            raise ValueError("it holds no object. Save the template again in Tiled.")
        for name in ("id", "x", "y"):  # these are never inherited
            node.attrib.pop(name, None)
        folder = self._files.from_map(path.parent)
        for item in node.iter("property"):
            if item.get("type") == "file" and (name := item.get("value", "")):
                item.set("value", posixpath.normpath(posixpath.join(folder, name.replace("\\", "/"))))
        fill(pytmx.TiledElement(), node)  # so that a bad value is blamed on this file
        return Template(path, root.find("tileset"), node)


def _give_shape(made: Any, shape: Element, properties: dict[str, Any]) -> None:
    if shape.tag in ("polygon", "polyline"):
        outline = Element("object")
        outline.append(Element(shape.tag, points=_checked_points(shape.get("points", ""))))
        made.parse_xml(outline)
    elif shape.tag not in properties:  # pytmx has no such attributes, so the property stays reachable
        setattr(made, shape.tag, (shape.text or "") if shape.tag == "text" else True)


def _checked_points(text: str) -> str:
    for point in text.split():
        try:
            _, _ = map(number, point.split(","))
        except ValueError:
            raise ValueError(f"its point {point[:40]!r} is not two numbers. Write it as x,y.") from None
    return text
