"""Custom properties, as Python values."""

import posixpath
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element

from ...colors import TiledColor
from ..model import Properties
from ..properties import ClassValue


def _to_bool(text: str) -> bool:
    """Go by the first letter, as pytmx does."""
    first = text.strip()[:1].lower()
    if first not in "1yt-0nf":
        raise ValueError(text)
    return first in ("1", "y", "t")


_CASTS: dict[str, Callable[[str], Any]] = {"bool": _to_bool, "int": int, "object": int, "float": float}


def property_nodes(node: Element) -> list[Element]:
    """Return an element's own `property` elements."""
    return [item for group in node.findall("properties") for item in group.findall("property")]


def property_text(node: Element) -> str:
    """Return a property's value as written: text of several lines is not stored as an attribute."""
    return node.get("value") or node.text or ""


def rebase_files(node: Element, folder: str) -> None:
    """Put a folder in front of every file property under an element, those in classes and lists too."""
    for item in node.iter():
        if item.tag in ("property", "item") and item.get("type") == "file" and (name := item.get("value")):
            item.set("value", posixpath.normpath(posixpath.join(folder, name.replace("\\", "/"))))


def read_properties(node: Element) -> Properties:
    """Return an element's custom properties by name."""
    properties = {}
    for group in node.findall("properties"):
        for item in group.findall("property"):
            properties[item.get("name", "")] = _value(item)
    return properties


def _value(node: Element) -> Any:
    kind = node.get("type")
    if kind == "class":
        return ClassValue(node.get("propertytype", ""), read_properties(node))
    if kind == "list":
        return [_value(item) for item in node.findall("item")]
    text = property_text(node)
    if kind not in _CASTS:
        return TiledColor(text) if kind == "color" else text
    try:
        return _CASTS[kind](text or "0")
    except ValueError:
        raise ValueError(
            f"the property {node.get('name')!r} is {text[:40]!r}, which is no {kind}. "
            "Correct its value or its type."
        ) from None
