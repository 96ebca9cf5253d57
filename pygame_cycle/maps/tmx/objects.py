"""Reads the changes that a game has made to pytmx's objects back into the model."""

from dataclasses import dataclass
from itertools import count
from operator import attrgetter
from typing import Any

from ...errors import blaming, number
from ..editing import MapEditor
from ..model import MapObject, ObjectLayer, Pair, Properties
from ..scale import MapScale
from .map import TiledMap

_FIELDS = attrgetter("x", "y", "width", "height", "rotation", "visible", "gid", "type")
_LARGEST = 1 << 40
_ABSENT = object()


def _opacity(item: Any) -> Any:
    """Pass over a custom property of this name, which pytmx gives as an attribute too."""
    return vars(item).get("opacity", 1.0)


def _state(item: Any) -> tuple[Any, ...]:
    """Return all of an object that matters to the model."""
    return _FIELDS(item), vars(item).get("points"), item.properties, _opacity(item)


def _snapshot(item: Any) -> tuple[Any, ...]:
    fields, points, properties, opacity = _state(item)
    return fields, points.copy() if isinstance(points, list) else points, dict(properties), opacity


@dataclass(slots=True)
class _LinkedObject:
    item: Any
    """pytmx's object. Holding it keeps its `id()` from being used again."""
    layer: ObjectLayer
    key: int
    seen: tuple[Any, ...] | None
    """Its state when it was last read."""
    inherited: Properties
    """What pytmx copied into its properties from its tile's."""
    position: int
    """Where it was last found in its layer's list."""


class ObjectLinks:
    """Which of the model's objects each of pytmx's stands for."""

    def __init__(
        self, tmx: TiledMap, groups: dict[ObjectLayer, Any], editor: MapEditor, scale: MapScale
    ) -> None:
        self._tmx = tmx
        self._groups = groups
        self._editor = editor
        self._scale = scale
        self._by_id: dict[int, _LinkedObject] = {}
        self._links: dict[ObjectLayer, list[_LinkedObject]] = {}
        for layer, group in groups.items():
            self._links[layer] = [self._link(item, layer, key, key) for key, item in enumerate(group)]
            for link in self._links[layer]:
                link.seen = _snapshot(link.item)
        self._keys = count(max(map(len, groups.values()), default=0))

    def _link(self, item: Any, layer: ObjectLayer, key: int, position: int) -> _LinkedObject:
        inherited = dict(self._tmx.tile_properties.get(item.gid, ()))
        link = self._by_id[id(item)] = _LinkedObject(item, layer, key, None, inherited, position)
        return link

    def layer_of(self, item: Any) -> ObjectLayer:
        """Return the layer that an object is in, whether or not the model has it yet."""
        if link := self._in_place(item):
            return link.layer
        for layer, group in self._groups.items():
            if any(each is item for each in reversed(group)):
                return layer
        if id(item) in self._by_id:  # The game has taken it out, but not refreshed.
            return self._by_id[id(item)].layer
        raise ValueError(f"{item!r} is not an object of this map. Pass one of level.tmx.objects.")

    def _in_place(self, item: Any) -> _LinkedObject | None:
        """Return an object's link, unless it has been added, removed or shifted since it was last read."""
        link = self._by_id.get(id(item))
        if link is None:
            return None
        group = self._groups[link.layer]
        return link if link.position < len(group) and group[link.position] is item else None

    def refresh(self, item: Any) -> None:
        """Take in one object: changed, added or removed."""
        if link := self._in_place(item):
            self._read(link)
            return
        layer = self.layer_of(item)
        group, links = self._groups[layer], self._links[layer]
        appended = len(group) == len(links) + 1 and group[-1] is item and id(item) not in self._by_id
        if appended:
            links.append(self._link(item, layer, next(self._keys), len(links)))
            self._read(links[-1])
        else:
            self.refresh_all()

    def refresh_all(self) -> None:
        for layer, group in self._groups.items():
            links = self._links[layer]
            if len(links) != len(group) or any(
                link.item is not item for link, item in zip(links, group, strict=True)
            ):
                self._follow_list(layer)
        for links in self._links.values():
            for link in links:
                if _state(link.item) != link.seen:
                    self._read(link)

    def _follow_list(self, layer: ObjectLayer) -> None:
        """Take in additions, removals and a new order. Objects that are still in order keep their keys."""
        old = {id(link.item): link for link in self._links[layer]}
        links: list[_LinkedObject] = []
        for position, item in enumerate(self._groups[layer]):
            link = old.get(id(item))
            if link is not None and (not links or link.key > links[-1].key):
                del old[id(item)]
                link.position = position
            else:
                link = self._link(item, layer, next(self._keys), position)
            links.append(link)
        self._links[layer] = links
        for link in old.values():
            if self._by_id.get(id(link.item)) is link:
                del self._by_id[id(link.item)]
            if link.key in layer.objects:
                self._editor.put_object(layer, link.key, None)

    def _read(self, link: _LinkedObject) -> None:
        seen = _snapshot(link.item)
        if seen != link.seen:
            self._editor.put_object(link.layer, link.key, self._record(link))
            link.seen = seen

    def record(self, item: Any) -> tuple[ObjectLayer, MapObject]:
        """Return an object's layer, and the object as it is now in the model's form. It changes nothing."""
        layer = self.layer_of(item)
        return layer, self._record(self._by_id.get(id(item)) or _LinkedObject(item, layer, -1, None, {}, -1))

    def anchor(self, item: Any) -> Pair:
        """Return where Tiled would say that an object stands, in the art's pixels."""
        # Rounding undoes the float error of pytmx's shift, which would tip a half to the wrong pixel.
        y = round(item.y + item.height, 9) if item.gid else item.y
        return self._scale.down(item.x), self._scale.down(y)

    def _record(self, link: _LinkedObject) -> MapObject:
        item = link.item
        with blaming(f"Object {item.id}"):
            for name in ("x", "y", "width", "height", "rotation"):
                number(getattr(item, name), name, -_LARGEST, _LARGEST)
            points = self._points(link)
            opacity = number(_opacity(item), "opacity")
        old = link.layer.objects.get(link.key)
        x, y = self.anchor(item)
        own = old.properties if old else {}
        properties = {
            name: value
            for name, value in item.properties.items()
            if name in own or link.inherited.get(name, _ABSENT) is not value
        }
        return MapObject(
            item.id,
            item.type,
            x,
            y,
            self._scale.down(item.width),
            self._scale.down(item.height),
            item.rotation,
            bool(item.visible),
            self._tiled_gid(item),
            properties,
            old.attributes if old else {},
            old.shape if old else "polygon" if points else "rectangle",
            points,
            old.text if old else "",
            old.text_style if old else None,
            opacity,
            (old.moved_from or (old.x, old.y)) if old else (round(x), round(y)),
        )

    def _points(self, link: _LinkedObject) -> tuple[Pair, ...]:
        """Return a polygon's points from its own position. If only that has changed, they move with it."""
        points = vars(link.item).get("points") or ()
        if link.seen and points == link.seen[1]:
            return link.layer.objects[link.key].points
        left, top = getattr(points, "origin", (link.item.x, link.item.y))
        lengths = [(number(x, "A point's x") - left, number(y, "A point's y") - top) for x, y in points]
        return tuple((self._scale.down(x), self._scale.down(y)) for x, y in lengths)

    def _tiled_gid(self, item: Any) -> int:
        if item.gid not in range(len(self._tmx.gid_sources)):
            raise ValueError(
                f"Object {item.id} has gid {item.gid}, which pytmx has not given out. "
                "For one of Tiled's gids, assign level.tmx.register_gid(gid)."
            )
        source = self._tmx.gid_sources[int(item.gid)]
        return source if isinstance(source, int) else 0
