"""Ties a model to its pytmx map, and brings back what a game changes there."""

from typing import Any

from ...errors import blaming, number
from ...limits import FAR
from ..editing import MapEditor
from ..model import Layer, MapObject, ObjectLayer, Properties, TileLayer
from ..scale import MapScale
from ..tile_images import TileImages
from ..tiled_map import MapModel
from .export import export_map
from .images import TmxImages
from .objects import ObjectLinks


def _layer_state(exported: Any) -> tuple[Any, tuple[Any, Any], Properties]:
    return exported.opacity, (exported.offsetx, exported.offsety), dict(exported.properties)


class TmxLink:
    def __init__(self, file: MapModel, editor: MapEditor, images: TileImages) -> None:
        self.tmx = export_map(file, editor.show_layer)
        self.tmx.images = TmxImages(self.tmx.gid_sources, images)
        self._file = file
        self._editor = editor
        self._scale = MapScale(file.scale)
        self._layers: dict[Layer, Any] = dict(zip(file.tree, self.tmx.layers, strict=True))
        self._seen_layers = {layer: _layer_state(exported) for layer, exported in self._layers.items()}
        groups = {layer: group for layer, group in self._layers.items() if isinstance(layer, ObjectLayer)}
        self._objects = ObjectLinks(self.tmx, groups, editor, self._scale)
        self._placed = {self.tmx.numbers[gid] for layer in file.store.layers for gid in layer.used.tolist()}
        """pytmx's gids of the tiles on tile layers. Tilesets describe thousands more, which need no comparing."""

    def cell_changed(self, layer: TileLayer, x: int, y: int) -> None:
        """Bring `tmx` into step with a cell of the model."""
        tile_number = self.tmx.register_gid(self._file.store.get(layer, x, y))
        self._layers[layer].cell_changed(x, y, tile_number)
        if tile_number and tile_number not in self._placed:
            self._placed.add(tile_number)
            self._read_tile(tile_number)

    def anchor(self, item: Any) -> tuple[ObjectLayer, float, float]:
        """Return an object's layer, and where it stands now in Tiled's coordinates."""
        return self._objects.layer_of(item), *self._objects.anchor(item)

    def record(self, item: Any) -> tuple[ObjectLayer, MapObject]:
        """Return an object's layer, and the object as it is now in the model's form."""
        return self._objects.record(item)

    def show(self, item: Any, visible: bool) -> None:
        """Show or hide one of pytmx's objects or layers."""
        if self._layer_for(item) is None:
            self._objects.layer_of(item)  # to refuse a stranger before it is changed
        item.visible = visible
        self.refresh(item)

    def refresh(self, item: Any) -> None:
        """Take in one of pytmx's objects, or one of its layers."""
        layer = self._layer_for(item)
        if layer is None:
            self._objects.refresh(item)
        else:
            self._read_layer(layer)

    def _layer_for(self, item: Any) -> Layer | None:
        return next((layer for layer, exported in self._layers.items() if exported is item), None)

    def refresh_all(self) -> None:
        for layer in self._layers:
            self._read_layer(layer)
        now, seen = self.tmx.tile_properties, self.tmx.known_properties
        for tile_number in [each for each in self._placed if now.get(each) != seen.get(each)]:
            self._read_tile(tile_number)
        self._objects.refresh_all()

    def _read_layer(self, layer: Layer) -> None:
        state = _layer_state(self._layers[layer])
        if state == self._seen_layers[layer]:
            return
        opacity, offset, properties = state
        old_opacity, old_offset, old_properties = self._seen_layers[layer]
        with blaming(f"layer {layer.name!r}"):
            opacity = number(opacity, "opacity")
            x, y = (self._scale.down(number(each, "An offset", -FAR, FAR)) for each in offset)
        if properties != old_properties:
            self._editor.set_layer_properties(layer, properties)
        if opacity != old_opacity:
            self._editor.set_opacity(layer, opacity)
        if offset != old_offset:
            self._editor.set_offset(layer, (x, y))
        self._seen_layers[layer] = state

    def _read_tile(self, tile_number: int) -> None:
        """Take in the keys that the game has added, changed or removed. The rest are pytmx's own, or as they were."""
        now = self.tmx.tile_properties.get(tile_number) or {}
        seen = self.tmx.known_properties.get(tile_number) or {}
        if now == seen:
            return
        gid = self.tmx.gid_sources[tile_number]
        assert isinstance(gid, int)
        tile = self._file.tile(gid)
        kept = {
            name: value for name, value in tile.details.properties.items() if name in now or name not in seen
        }
        changed = {
            name: value
            for name, value in now.items()
            if name not in ("frames", "colliders") and (name not in seen or seen[name] != value)
        }
        self._editor.set_tile_properties(tile, kept | changed)
        self.tmx.known_properties[tile_number] = dict(now)
