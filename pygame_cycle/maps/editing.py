"""Every change to a loaded map. Each one updates the model, and tells those who depend on what it touched."""

from dataclasses import replace
from operator import index

from ..errors import blaming
from .feet import feet_below, shares_feet
from .lamp_objects import LampObjects
from .lamps import Lamps
from .layout import MapLayout
from .model import ImageLayer, Layer, MapObject, ObjectLayer, Pair, Properties, Tile, TileLayer
from .properties import is_solid_layer
from .solids import Solids


def whole_number(value: int, what: str) -> int:
    try:
        return index(value)
    except TypeError:
        raise ValueError(f"{what} is a whole number, not {value!r}. Pass an int.") from None


class MapEditor:
    def __init__(self, layout: MapLayout, lamps: Lamps) -> None:
        self._layout = layout
        self._file = layout.file
        self._layers = layout.layers
        self._solids: dict[bool, Solids] = {}
        self._lamps = LampObjects(layout.art, lamps)

    def solids(self, by_default: bool) -> Solids:
        """Return the map's solids of one kind, which follow its edits from now on."""
        if by_default not in self._solids:
            self._solids[by_default] = Solids(self._layout, by_default)
        return self._solids[by_default]

    def set_tile(self, layer: TileLayer, x: int, y: int, gid: int) -> None:
        """Put a tile, or 0 for none, in a cell. On an infinite map this may replace every layer's `gids`."""
        feet = self._layout.feet
        with blaming(f"layer {layer.name!r}"):
            x, y = whole_number(x, "A cell's x"), whole_number(y, "A cell's y")
            if gid := whole_number(gid, "A gid"):
                feet.admit(gid)
            old = self._file.store.get(layer, x, y)
            self._file.store.put(layer, x, y, gid)
        if gid == old:
            return
        self._layout.tile_placer(layer).admit(gid)
        touched = [(layer, x, y), *(feet.standing_on(x, y) if layer in feet.sharing else ())]
        for each, column, row in dict.fromkeys(touched):
            self._layers.picture_edits.tell(each, self._layout.tile_placer(each).cell_area(column, row))
        for solids in self._solids.values():
            self._layers.solid_edits.tell(layer, solids.round_cell(layer, x, y))

    def put_object(self, layer: ObjectLayer, key: int, item: MapObject | None) -> None:
        """Add or replace an object, or with None remove it."""
        if item is None:
            del layer.objects[key]
        else:
            if item.gid:
                with blaming(f"Object {item.id}"):
                    feet_below(self._file.properties_of(item))
            layer.objects[key] = item
        for area in self._layout.object_placer(layer).update(key):
            self._layers.picture_edits.tell(layer, area)
        for area in [area for solids in self._solids.values() for area in solids.update(layer, key)]:
            self._layers.solid_edits.tell(layer, area)
        self._lamps.update(layer, key)

    def show_layer(self, layer: Layer, visible: bool) -> None:
        """Show or hide a layer or a group."""
        if layer.own_visible != bool(visible):
            for each in self._file.layers if visible else ():
                _check_can_show(each, layer)
            layer.own_visible = bool(visible)
            self._pass_down(layer)
            self._lamps.update_all()

    def set_opacity(self, layer: Layer, opacity: float) -> None:
        """Set the opacity of a layer or a group."""
        layer.own_opacity = opacity
        for each in self._pass_down(layer):
            self._layers.opacity_edits.tell(each, None)

    def set_offset(self, layer: Layer, offset: Pair) -> None:
        """Move a layer or a group."""
        layer.own_offset = offset
        for each in self._pass_down(layer):
            self._picture_changed(each)
            self._solids_changed(each)
        self._lamps.update_all()

    def set_layer_properties(self, layer: Layer, properties: Properties) -> None:
        with blaming(f"layer {layer.name!r}"):
            feet_changed = _feet_of(properties) != _feet_of(layer.properties)
        reached = [each for each in self._file.layers if each is layer or layer in each.groups]
        was_solid = {each: _solidity(each) for each in reached}
        layer.properties = properties
        if feet_changed:
            self._layout.feet.reread()
            for each in dict.fromkeys([layer, *self._layout.feet.sharing]):
                self._picture_changed(each)
        for each in reached:
            if _solidity(each) != was_solid[each]:
                self._solids_changed(each)

    def set_tile_properties(self, tile: Tile, properties: Properties) -> None:
        old = tile.details
        with blaming(f"tileset {tile.tileset.name!r}: tile {tile.id}"):
            feet_changed = feet_below(properties) != feet_below(old.properties)
        tile.tileset.details[tile.id] = replace(old, properties=properties)
        if feet_changed:
            self._layout.feet.reread()
        for layer in self._file.layers:
            if feet_changed:
                self._picture_changed(layer)
            self._solids_changed(layer)  # Outlines carry their tiles' properties.
        self._lamps.update_all()

    def _pass_down(self, changed: Layer) -> list[Layer]:
        """Update a layer, or a group and all that it holds. Return the layers among those."""
        affected = [layer for layer in self._file.tree if layer is changed or changed in layer.groups]
        for layer in affected:
            layer.inherit()
        return [layer for layer in affected if layer in self._layers.all]

    def _picture_changed(self, layer: Layer) -> None:
        self._layout.place_again(layer)
        self._layers.picture_edits.tell(layer, None)

    def _solids_changed(self, layer: Layer) -> None:
        for solids in self._solids.values():
            solids.forget(layer)
        self._layers.solid_edits.tell(layer, None)


def _check_can_show(layer: Layer, shown: Layer) -> None:
    """Refuse to reveal an image layer whose image is missing."""
    if isinstance(layer, ImageLayer) and layer.lost_image:
        hidden = [each for each in (*layer.groups, layer) if not each.own_visible]
        if hidden == [shown]:
            kind, message = layer.lost_image
            raise kind(f"The layer {layer.name!r} cannot be shown: {message}")


def _feet_of(properties: Properties) -> tuple[float | None, bool]:
    return feet_below(properties), shares_feet(properties)


def _solidity(layer: Layer) -> tuple[bool, bool]:
    """A layer that does not say is solid to some queries and not to others."""
    return is_solid_layer(layer, False), is_solid_layer(layer, True)
