"""The values of custom properties, and reading those that mean something to the library."""

from typing import Any

from .model import Layer, Properties


class ClassValue:
    """A class property. Its members are attributes, and items too. `name` is the class's, unless a member has it."""

    __slots__ = ("__dict__", "_class_name")

    def __init__(self, name: str, members: Properties) -> None:
        self.name = self._class_name = name
        vars(self).update(members)

    def stated(self) -> tuple[str, Properties]:
        """Return its class's name and its members. Call it on the class, since a member may have this name too."""
        members = dict(vars(self))
        if members["name"] is self._class_name:
            del members["name"]
        return self._class_name, members

    def __getitem__(self, member: str) -> Any:
        return vars(self)[member]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ClassValue) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"ClassValue({vars(self)})"


def copied(properties: Properties, kind: type[ClassValue] = ClassValue) -> Properties:
    """Return properties that a game may change at any depth, with class values as `kind`."""
    return {name: _copy(value, kind) for name, value in properties.items()}


def _copy(value: Any, kind: type[ClassValue]) -> Any:
    if isinstance(value, ClassValue):
        name, members = ClassValue.stated(value)
        return kind(name, copied(members, kind))
    return [_copy(item, kind) for item in value] if type(value) is list else value


def custom(properties: Properties, name: str, default: Any = None) -> Any:
    """Return a property, in whichever letter case it was typed. `name` is in lower case."""
    for key, value in reversed(properties.items()):  # An object's own come after its tile's.
        if key.casefold() == name:
            return value
    return default


def custom_number(properties: Properties, name: str, default: Any = None) -> Any:
    """As `custom`, with a string that spells a number as that number: strings are Tiled's default type."""
    value = custom(properties, name, default)
    try:
        return float(value) if isinstance(value, str) else value
    except ValueError:
        return value


def is_solid(properties: Properties, default: bool = False) -> bool:
    return str(custom(properties, "solid", default)).casefold() in ("true", "1", "yes")


def is_solid_layer(layer: Layer, default: bool) -> bool:
    """A layer that does not say is as solid as the group that holds it."""
    return is_solid(layer.properties, is_solid_layer(layer.groups[-1], default) if layer.groups else default)
