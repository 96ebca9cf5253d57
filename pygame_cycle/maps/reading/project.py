"""The classes in a `.tiled-project` file, and the defaults of their members."""

import json
from contextlib import nullcontext
from typing import Any
from xml.etree.ElementTree import Element

from ...colors import TiledColor
from ...formats.files import File, files_ending, find_file, path_from
from ...limits import MAX_CLASS_MEMBERS
from ..model import Properties
from ..properties import ClassValue, copied
from .from_json import members_element, records
from .properties import read_properties, rebase_files
from .values import Inside

_REMEDY = "Open the project in Tiled and save it again."


def find_project(map_path: File) -> "Project | None":
    """Return the project in the nearest folder, at or above a map's, that has one.

    Of several there, it is the first whose folders hold the map.
    """
    above: list[File] = [*map_path.parents]
    for folder in above:
        if projects := [Project(path) for path in files_ending(folder, ".tiled-project")]:
            return next((each for each in projects if any(own in above for own in each.folders)), projects[0])
    return None


class Project:
    def __init__(self, path: File) -> None:
        self.path = path
        with Inside("project", str(path)):
            record = _parse(path.read_bytes())
            types = records(record, "propertyTypes")
        names = record.get("folders")
        self.folders = (
            [find_file(path.parent, str(name)) for name in names] if isinstance(names, list) else []
        )
        self.classes = {str(each.get("name")): each for each in types if each.get("type") == "class"}
        self._defaults: dict[tuple[str, File], Properties] = {}
        self._open: set[str] = set()
        """The classes whose defaults are being worked out."""

    def allows(self, name: str | None, use: str) -> bool:
        """Tell whether there is a class of this name for a `use`: map, layer, object, tile or tileset."""
        if name not in self.classes:
            return False
        uses = self.classes[name].get("useAs")
        return not isinstance(uses, list) or use in uses

    def element(self, name: str) -> Element:
        """Return an element that has a class's members as its properties."""
        return members_element(records(self.classes[name], "members"))

    def defaults(self, name: str, owner: File) -> Properties:
        """Return a class's members, with files named as the file `owner` would name them. Do not change it."""
        if name not in self.classes:
            return {}
        if (name, owner) not in self._defaults:
            is_member = bool(self._open)  # An error names only the outermost class.
            with nullcontext() if is_member else Inside(f"project {self.path}: class", name):
                self._defaults[name, owner] = self._read(name, owner)
        return self._defaults[name, owner]

    def completed(self, own: Properties, defaults: Properties, owner: File) -> Properties:
        """Return some properties over their defaults, and each class value among them over its own."""
        stated = {name: self._completed(value, defaults.get(name), owner) for name, value in own.items()}
        return copied(defaults) | stated

    def _read(self, name: str, owner: File) -> Properties:
        if name in self._open:
            raise ValueError(f"the class {name!r} is a member of itself. Remove that member.")
        self._open.add(name)
        node = self.element(name)
        rebase_files(node, path_from(owner.parent, self.path.parent))
        members: Properties = {}
        size = 0
        for member, value in read_properties(node).items():
            members[member] = self._completed(value, None, owner)
            size += _size(members[member])
            _check_size(size)
        self._open.remove(name)
        return members

    def _completed(self, value: Any, default: Any, owner: File) -> Any:
        """JSON stores a class's members without their types, so those are taken from the defaults."""
        if isinstance(value, ClassValue):
            name, members = ClassValue.stated(value)
            usual_name, usual = ClassValue.stated(default) if isinstance(default, ClassValue) else ("", {})
            name = name or usual_name
            usual = usual if name == usual_name else self.defaults(name, owner)
            return ClassValue(name, self.completed(members, usual, owner))
        if isinstance(value, list):
            items = []
            size = 0
            for item in value:
                items.append(self._completed(item, None, owner))
                size += _size(items[-1]) if self._open else 0
                _check_size(size)
            return items
        if (type(default), type(value)) in ((TiledColor, str), (float, int)):
            return type(default)(value)
        return value


def _parse(data: bytes) -> dict[str, Any]:
    try:
        record = json.loads(data, strict=False)
    except ValueError as error:
        raise ValueError(f"it is not valid JSON ({error}). {_REMEDY}") from None
    if not isinstance(record, dict):
        raise ValueError(f"it is not a JSON object. {_REMEDY}")
    return record


def _size(value: Any) -> int:
    """Count a value and all that is inside it."""
    inside = vars(value).values() if isinstance(value, ClassValue) else value if type(value) is list else ()
    return 1 + sum(map(_size, inside))


def _check_size(size: int) -> None:
    if size > MAX_CLASS_MEMBERS:
        raise ValueError(f"it is past the limit of {MAX_CLASS_MEMBERS:,} members, nested ones too. Split it.")
