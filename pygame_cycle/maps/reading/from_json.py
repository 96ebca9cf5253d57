"""Tiled's JSON, old and new, rewritten as the TMX elements that mean the same."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from ...errors import unknown
from .values import Inside

Record = dict[str, Any]

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_VALUE_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}
_CHILDREN = frozenset(
    ["properties", "layers", "tilesets", "tiles", "objects", "objectgroup", "data", "chunks", "wangsets"]
)
_TELLING_KEYS = {
    "map": {"layers", "tilesets", "orientation"},
    "world": {"maps", "patterns"},
    "tileset": {"tiles", "tilecount", "columns", "image"},
    "template": {"object"},
    "project": {"propertyTypes", "folders", "automappingRulesFile"},
    "session": {"recentFiles", "activeFile"},
}
"""By these a file is known if it does not give its type."""


def to_element(record: Record, kind: str) -> Element:
    """Return the root element for a file's content; `kind` is what it is taken for if it does not say."""
    stated = record.get("type") or _kind_by_keys(record, kind)
    if stated == "world":
        raise ValueError(
            "it is a Tiled world, which only says where some maps lie. Worlds are not read: load each of its maps."
        )
    convert = {"map": _map, "tileset": _tileset, "template": _template}.get(str(stated))
    return convert(record) if convert else Element(str(stated))


def _kind_by_keys(record: Record, expected: str) -> str:
    kinds = [kind for kind, keys in _TELLING_KEYS.items() if keys & record.keys()]
    if kinds:
        return expected if expected in kinds else kinds[0]
    if record and not {"tilewidth", "width", "name"} & record.keys():
        raise ValueError(f"it is JSON, but not a Tiled {expected}. Name the {expected}'s own file.")
    return expected


def _text(value: object) -> str:
    return str(int(value)) if isinstance(value, bool) else str(value)


def _record(value: object, name: str) -> Record:
    if not isinstance(value, dict):
        raise ValueError(f"{name!r} must hold JSON objects. Open the file in Tiled and save it again.")
    return value


def records(record: Record, name: str) -> list[Record]:
    values = record.get(name) or []
    if not isinstance(values, list):
        raise ValueError(f"{name!r} must be a JSON array. Open the file in Tiled and save it again.")
    return [_record(value, name) for value in values]


def _element(tag: str, record: Record, *left_out: str) -> Element:
    """Return an element with the record's values as attributes, less the empty ones, as TMX has it."""
    node = Element(tag)
    for name, value in record.items():
        if value not in ("", None) and name not in left_out and name not in _CHILDREN:
            node.set(name, _text(value))
    if properties := record.get("properties"):
        if isinstance(properties, dict):
            _add_members(node, properties, _record(record.get("propertytypes") or {}, "propertytypes"))
        else:
            SubElement(node, "properties").extend(
                [_property("property", item) for item in records(record, "properties")]
            )
    return node


def _add_members(node: Element, members: Record, types: Record) -> None:
    """Add properties that are stored by name: a class's members, or any from before Tiled 1.2."""
    SubElement(node, "properties").extend(
        [
            _property("property", {"name": name, "value": value, "type": types.get(name)})
            for name, value in members.items()
        ]
    )


def _property(tag: str, record: Record) -> Element:
    value = record.get("value")
    kind = str(record.get("type") or _VALUE_TYPES.get(type(value), "string"))
    node = Element(tag, name=str(record.get("name", "")), type=kind)
    node.set("propertytype", str(record.get("propertytype", "")))
    if isinstance(value, dict):
        _add_members(node, value, {})
    elif isinstance(value, list):
        node.extend([_property("item", item) for item in records(record, "value")])
    elif value is not None:
        node.set("value", _text(value))
    return node


def _add_image(node: Element, record: Record) -> None:
    if record.get("image"):
        key = _text(record.get("transparentcolor") or "").removeprefix("#")
        node.append(_element("image", {"source": record["image"], "trans": key}))


def _map(record: Record) -> Element:
    node = _element("map", record, "type")
    node.extend([_tileset(item) for item in records(record, "tilesets")])
    node.extend([_layer(item) for item in records(record, "layers")])
    return node


def members_element(members: list[Record]) -> Element:
    """Return an element whose properties are the members of a class, as a project file lists them."""
    renamed = [member | {"propertytype": member.get("propertyType", "")} for member in members]
    return _element("class", {"properties": renamed})


def _template(record: Record) -> Element:
    node = Element("template")
    for name, convert in (("tileset", _tileset), ("object", _object)):
        if name in record:
            node.append(convert(_record(record[name], name)))
    return node


def _tileset(record: Record) -> Element:
    node = _element("tileset", record, "type")
    _add_image(node, record)
    for name in ("tileoffset", "grid"):
        if name in record:
            node.append(_element(name, _record(record[name], name)))
    old = isinstance(record.get("tiles"), dict) or "tileproperties" in record
    node.extend([_tile(item) for item in (_old_tiles(record) if old else records(record, "tiles"))])
    return node


def _old_tiles(record: Record) -> list[Record]:
    """Gather the three tables, keyed by tile id, that Tiled wrote before 1.2."""
    tiles, values, types = (
        _record(record.get(name) or {}, name) for name in ("tiles", "tileproperties", "tilepropertytypes")
    )
    return [
        _record(tiles.get(key, {}), "tiles")
        | {"id": key, "properties": values.get(key), "propertytypes": types.get(key)}
        for key in sorted(tiles | values, key=lambda key: (len(key), key))
    ]


def _tile(record: Record) -> Element:
    node = _element("tile", record, "animation")
    if isinstance(record.get("terrain"), list):
        node.set("terrain", ",".join("" if corner == -1 else str(corner) for corner in record["terrain"]))
    _add_image(node, record)
    if record.get("objectgroup"):
        node.append(_layer(_record(record["objectgroup"], "objectgroup") | {"type": "objectgroup"}))
    if frames := records(record, "animation"):
        SubElement(node, "animation").extend([_element("frame", frame) for frame in frames])
    return node


def _layer(record: Record) -> Element:
    with Inside("layer", record.get("name", "")):
        kind = str(record.get("type"))
        if kind not in _LAYER_TAGS:
            raise unknown("layer type", kind[:40], _LAYER_TAGS)
        node = _element(_LAYER_TAGS[kind], record, "type")
        _add_image(node, record)
        node.extend([_object(item) for item in records(record, "objects")])
        if kind == "tilelayer":
            data = _with_gids("data", record, "compression")
            data.set("encoding", str(record.get("encoding") or "csv"))
            data.extend(
                [_with_gids("chunk", item, "x", "y", "width", "height") for item in records(record, "chunks")]
            )
            node.append(data)
        children = records(record, "layers")
    node.extend([_layer(item) for item in children])
    return node


def _with_gids(tag: str, record: Record, *names: str) -> Element:
    node = _element(tag, {name: record.get(name) for name in names})
    gids = record.get("data") or ""
    node.text = ",".join(map(str, gids)) if isinstance(gids, list) else str(gids)
    return node


def _object(record: Record) -> Element:
    node = _element("object", record, "polygon", "polyline", "text")
    for shape in ("polygon", "polyline"):
        if shape in record:
            points = " ".join(f"{point.get('x')},{point.get('y')}" for point in records(record, shape))
            SubElement(node, shape, points=points)
    for shape in ("ellipse", "capsule", "point"):
        if record.get(shape):
            SubElement(node, shape)
    if "text" in record:
        text = _record(record["text"], "text")
        node.append(_element("text", text, "text"))
        node[-1].text = str(text.get("text", ""))
    return node
