"""pytmx's kinds of element, filled from the model in place of a file."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self

import pytmx
from pytmx.pytmx import Point

from ..copying import PartOfMap
from ..model import Layer, MapObject, ObjectLayer, Pair, Properties
from ..properties import ClassValue, copied
from ..scale import MapScale

ShowLayer = Callable[[Layer, bool], None]
_OBJECT_DEFAULTS = {"name": None, "template": None}
_GROUP_DEFAULTS = {"name": None, "color": None, "opacity": 1, "visible": 1, "offsetx": 0, "offsety": 0}


class TiledClassType(ClassValue, pytmx.TiledClassType):  # type: ignore[misc]
    """A class property."""


exported_properties = partial(copied, kind=TiledClassType)


class PolygonPoints(tuple[Any, ...]):
    """pytmx's points are absolute, and stay behind when their object moves. These know where it was."""

    origin: Pair


class TiledObject(PartOfMap, pytmx.TiledObject):  # type: ignore[misc]
    def __init__(self, fields: Properties) -> None:
        self.__dict__ = fields

    def __getattr__(self, name: str) -> Any:
        """Unless the file or the game has set its `opacity`, a custom property of that name comes first."""
        return self.properties.get(name, 1.0) if name == "opacity" else super().__getattr__(name)

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()

    def __copy__(self) -> Self:
        """Return another object, which a game can add to a layer."""
        return type(self)(vars(self) | {"properties": dict(self.properties)})


def export_object(parent: Any, item: MapObject, scale: MapScale, number: int = 0) -> TiledObject:
    """Return pytmx's form of an object. `number` is pytmx's gid for its tile."""
    x, y, width, height = map(scale.up, (item.x, item.y, item.width, item.height))
    fields = _OBJECT_DEFAULTS | item.attributes
    fields.update(
        parent=parent, custom_types=parent.custom_types, properties=exported_properties(item.properties)
    )
    fields.update(id=item.id, type=item.type, gid=number, visible=item.visible, rotation=item.rotation)
    fields.update(
        x=x, y=y - height if number else y, width=width, height=height, closed=item.shape != "polyline"
    )
    if item.points:
        points = PolygonPoints(Point(scale.up(dx) + x, scale.up(dy) + y) for dx, dy in item.points)
        points.origin = x, y
        fields["points"] = points
    elif item.shape != "rectangle":
        # pytmx has no such attributes, so a custom property of the same name stays reachable.
        fields.update(pair for pair in _shape_fields(item, scale).items() if pair[0] not in item.properties)
    return TiledObject(fields)


def _shape_fields(item: MapObject, scale: MapScale) -> Properties:
    if item.text_style is None:
        return {item.shape: True}
    return item.text_style | {"text": item.text, "pixelsize": scale.up(item.text_style["pixelsize"])}


class TiledColliders(PartOfMap, pytmx.TiledObjectGroup):  # type: ignore[misc]
    """A tile's collision shapes."""

    def __init__(self, parent: Any, shapes: ObjectLayer, scale: MapScale) -> None:
        self.__dict__.update(_GROUP_DEFAULTS, draworder="index", custom_types=None, parent=parent)
        self.__dict__.update(shapes.attributes, properties=exported_properties(shapes.properties))
        self.extend(export_object(parent, item, scale) for item in shapes.objects.values())


class TiledTileset(PartOfMap, pytmx.TiledTileset):  # type: ignore[misc]
    def __init__(self, fields: Properties) -> None:
        self.__dict__ = fields


class ExportedLayer(PartOfMap):
    """What all of pytmx's layers have. Its `visible` is the model's own, so that it needs no `refresh`."""

    def __init__(self, parent: Any, layer: Layer, scale: MapScale, show: ShowLayer) -> None:
        vars(self).update({"name": None} | layer.attributes)
        vars(self).pop("visible", None)
        self.parent = parent
        self.properties = exported_properties(layer.properties)
        self.opacity = layer.own_opacity
        self.offsetx, self.offsety = map(scale.up, layer.own_offset)
        self._layer = layer
        self._show = show

    @property
    def visible(self) -> bool:
        """It is false where a group hides it, too."""
        return self._layer.visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        self._show(self._layer, visible)


class TiledGroupLayer(ExportedLayer, pytmx.pytmx.TiledGroupLayer):  # type: ignore[misc]
    pass


class TiledImageLayer(ExportedLayer, pytmx.TiledImageLayer):  # type: ignore[misc]
    pass


class TiledObjectGroup(ExportedLayer, pytmx.TiledObjectGroup):  # type: ignore[misc]
    pass
