"""Gives the parts of a map the defaults of their classes. Tiled saves only the members that differ from those."""

from dataclasses import replace

from ...formats.files import File
from ..model import CycleText, MapObject, Properties, TileDetails, Tileset
from ..properties import custom
from ..tiled_map import MapModel
from .files import NamedFiles
from .project import Project, find_project


def apply_class_defaults(model: MapModel, files: NamedFiles) -> None:
    """Complete a map from the project that it lies in, if there is one."""
    project = find_project(model.path)
    if project is None or not project.classes:
        return
    classes = _Classes(project, files)
    for _, _, item in model.objects():  # before the tiles, whose own properties win over an object's class
        of_tile = model.tile(item.gid).details if item.gid else None
        item.properties = classes.of_object(item, of_tile, model.path)
    for tileset in model.tilesets:
        classes.complete_tileset(tileset)
    for layer in model.tree:
        layer.own_cycle = layer.own_cycle or classes.cycle(layer.attributes, layer.properties, "layer")
        layer.properties = classes.completed(layer.attributes, layer.properties, "layer", model.path)
        layer.inherit()
    model.cycle = model.cycle or classes.cycle(model.attributes, model.properties, "map")
    model.properties = classes.completed(model.attributes, model.properties, "map", model.path)
    model.files = list(dict.fromkeys([*files.found, project.path]))


class _Classes:
    """`use` is the kind of thing that has the class, and `owner` the file that it is written in."""

    def __init__(self, project: Project, files: NamedFiles) -> None:
        self._project = project
        self._files = files

    def completed(self, attributes: Properties, own: Properties, use: str, owner: File) -> Properties:
        return self._project.completed(own, self._defaults(attributes.get("type"), use, owner), owner)

    def cycle(self, attributes: Properties, own: Properties, use: str) -> CycleText | None:
        """Return the `cycle` member of a class. An empty one of the thing's own switches it off."""
        name = attributes.get("type", "")
        if not self._project.allows(name, use) or custom(own, "cycle") is not None:
            return None
        return self._files.cycle(self._project.path, self._project.element(name), f"class {name!r}")

    def of_object(self, item: MapObject, of_tile: TileDetails | None, owner: File) -> Properties:
        name = item.type
        if of_tile and not name and not self._project.allows(of_tile.attributes.get("type"), "tile"):
            name = of_tile.attributes.get("type")  # The tile will not bring this class's defaults itself.
        defaults = self._defaults(name, "object", owner)
        if of_tile:
            defaults = {key: value for key, value in defaults.items() if key not in of_tile.properties}
        return self._project.completed(item.properties, defaults, owner)

    def complete_tileset(self, tileset: Tileset) -> None:
        owner = tileset.path
        tileset.cycle = tileset.cycle or self.cycle(tileset.attributes, tileset.properties, "tileset")
        tileset.properties = self.completed(tileset.attributes, tileset.properties, "tileset", owner)
        # Other maps share the details, so they are replaced and not changed.
        for tile_id, details in tileset.details.items():
            if cycle := self.cycle(details.attributes, details.properties, "tile"):
                tileset.tile_cycles[tile_id] = cycle
            colliders = details.colliders and replace(
                details.colliders,
                objects={
                    key: replace(item, properties=self.of_object(item, None, owner))
                    for key, item in details.colliders.objects.items()
                },
            )
            properties = self.completed(details.attributes, details.properties, "tile", owner)
            tileset.details[tile_id] = replace(details, properties=properties, colliders=colliders)

    def _defaults(self, name: str | None, use: str, owner: File) -> Properties:
        return self._project.defaults(name, owner) if name and self._project.allows(name, use) else {}
