"""Keeps a lamp at the centre of each visible Tiled object of class `lamp`."""

from functools import partial
from typing import Any, NamedTuple

from ..errors import blaming, number
from ..formats.files import File, find_file
from .geometry import box_round
from .lamps import Lamp, Lamps
from .model import MapObject, ObjectLayer
from .outlines import placed
from .properties import custom, custom_number
from .reading.values import color
from .tile_art import TileArt

_RADIUS = 64
"""Of a lamp that is a point or a tile, in the art's pixels."""
_USUAL_FLICKER = 0.5
Settings = dict[str, Any]
"""The arguments of a `Lamp`."""


class _ObjectLamp(NamedTuple):
    """An object's lamp, and what the object last said of it."""

    lamp: Lamp
    settings: Settings
    visible: bool


class LampObjects:
    def __init__(self, art: TileArt, lamps: Lamps) -> None:
        self._art = art
        self._lamps = lamps
        self._known: dict[tuple[ObjectLayer, int], _ObjectLamp] = {}
        for layer, key, item in art.file.objects():
            if self._is_lamp(item):
                self.update(layer, key)

    def update_all(self) -> None:
        """Take in a change to the layers."""
        for layer, key in list(self._known):
            self.update(layer, key)

    def update(self, layer: ObjectLayer, key: int) -> None:
        """Take in a change to one object. Where it is as before, what the game has done to its lamp stays."""
        item = layer.objects.get(key)
        if item is None or not self._is_lamp(item):
            if (layer, key) in self._known:
                self._switch_off(self._known.pop((layer, key)).lamp)
            return
        with blaming(f"{self._art.file.path}: layer {layer.name!r}: object {item.id}"):
            settings = self._settings(layer, item)
            known = self._known.get((layer, key)) or _ObjectLamp(Lamp(**settings), settings, False)
            for name, value in settings.items():
                if value != known.settings[name]:
                    setattr(known.lamp, name, value)
        visible = item.visible and layer.visible
        if visible and not known.visible:
            self._lamps.append(known.lamp)
        elif not visible:
            self._switch_off(known.lamp)
        self._known[layer, key] = _ObjectLamp(known.lamp, settings, visible)

    def _switch_off(self, lamp: Lamp) -> None:
        if lamp in self._lamps:
            self._lamps.remove(lamp)

    def _is_lamp(self, item: MapObject) -> bool:
        return self._art.file.class_of(item).casefold() == "lamp"

    def _settings(self, layer: ObjectLayer, item: MapObject) -> Settings:
        art = self._art
        radius: float = _RADIUS
        if item.gid:
            x, y, width, height = map(float, art.object_box(item, art.anchor(layer, item.x, item.y)))
        else:
            x, y, width, height = box_round(placed(item, item.corners, partial(art.anchor, layer)))
            radius = max(width, height) / 2 if width and height else radius
        properties = art.file.properties_of(item)
        return {
            "x": art.scale.up(x + width / 2),
            "y": art.scale.up(y + height / 2),
            "radius": art.scale.up(number(custom_number(properties, "radius", radius), "A lamp's radius")),
            "strength": custom_number(properties, "strength", 1),
            "color": _color(custom(properties, "color") or "white"),
            "flicker": _flicker(custom_number(properties, "flicker", 0)),
            "shape": self._shape(item),
            "angle": -item.rotation,
        }

    def _shape(self, item: MapObject) -> File | None:
        """Return the picture that an object or its tile names, from the folder of the file that names it."""
        file = self._art.file
        name = custom(file.properties_of(item), "shape")
        if not name:
            return None
        owner = file.path if custom(item.properties, "shape") else file.tile(item.gid).tileset.path
        path = find_file(owner.parent, str(name))
        if not path.is_file():
            raise ValueError(f"Its shape, {path}, is missing. Put a picture there, or correct the property.")
        if path not in file.files:
            file.files.append(path)
        return path


def _color(value: Any) -> Any:
    """Tiled writes colours as #AARRGGBB, whereas pygame puts alpha last."""
    return color(value)[:3] if isinstance(value, str) and value.startswith("#") else value


def _flicker(value: Any) -> Any:
    """A ticked box is as good as a number."""
    return {"true": _USUAL_FLICKER, "false": 0}.get(str(value).casefold(), value)
