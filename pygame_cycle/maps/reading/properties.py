"""Custom properties, as Python values."""

from collections.abc import Callable, Iterator
from typing import Any
from xml.etree.ElementTree import Element

import pytmx


class ClassValue(pytmx.TiledClassType):  # type: ignore[misc]
    """A class property. The members that the file stores are attributes, and items too."""

    def __init__(self, name: str, members: dict[str, Any]) -> None:
        super().__init__(name, [])
        self.__dict__.update(members)

    def __getitem__(self, member: str) -> Any:
        return vars(self)[member]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, pytmx.TiledClassType) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"ClassValue({vars(self)})"


_CASTS: dict[str, Callable[[str], Any]] = {
    "bool": pytmx.convert_to_bool,
    "int": int,
    "object": int,
    "float": float,
}


def property_nodes(node: Element) -> Iterator[Element]:
    """Yield an element's own `property` elements."""
    for group in node.findall("properties"):
        yield from group.findall("property")


def property_text(node: Element) -> str:
    """Return a property's value as written: text of several lines is not stored as an attribute."""
    return node.get("value") or node.text or ""


def read_properties(node: Element) -> dict[str, Any]:
    """Return an element's custom properties by name."""
    return {item.get("name", ""): _value(item) for item in property_nodes(node)}


def _value(node: Element) -> Any:
    kind = node.get("type", "string")
    if kind == "class":
        return ClassValue(node.get("propertytype", ""), read_properties(node))
    if kind == "list":
        return [_value(item) for item in node.findall("item")]
    text = property_text(node)
    try:
        return _CASTS[kind](text or "0") if kind in _CASTS else text
    except ValueError:
        raise ValueError(
            f"the property {node.get('name')!r} is {text[:40]!r}, which is no {kind}. "
            "Correct its value or its type."
        ) from None
