"""The files that a map names: demanding them, measuring images, and reading `cycle` properties."""

import re
from contextlib import suppress
from xml.etree.ElementTree import Element

from ...formats.files import File, find_file, is_in_memory
from ..model import CycleText, ImageFile
from .images import embedded_file, embedded_text, measure
from .properties import property_nodes, property_text
from .values import color

_TOML_PATH = re.compile(r"[^\n=#][^\n=]*\.toml", re.IGNORECASE)
TileNames = set[tuple[str, int]]
"""Tiles, each as its tileset's name and its id."""


class NamedFiles:
    """Every file that one map has asked for so far."""

    def __init__(self, map_path: File, wanted: TileNames | None = None) -> None:
        self.wanted = wanted
        """The only tiles of collections whose images are to be read, if it is not all."""
        self.map_path = map_path
        self.found = {map_path: None}
        self._paths: dict[tuple[File, str], File] = {}
        self._embedded: dict[str, File] = {}
        self._sizes: dict[File, tuple[int, int]] = {}

    def find(self, owner: File, name: str, kind: str) -> File:
        """Return the file that `owner` calls `name`, which must exist."""
        if (owner, name) not in self._paths:
            path = find_file(owner.parent, name)
            if is_in_memory(path):
                raise FileNotFoundError(
                    f"It needs the {kind} {name!r}, but a map in memory has no folder to look in. "
                    "Pass its path, or a zipfile.Path."
                )
            if not _is_file(path):
                shown = str(path) if str(path).isprintable() else repr(str(path))
                raise FileNotFoundError(
                    f"{owner} needs the {kind} {name!r}, but there is no file at {shown}. "
                    "Put it there, or correct the path in Tiled."
                )
            self._paths[owner, name] = path
            self.found[path] = None
        return self._paths[owner, name]

    def image(self, owner: File, parent: Element) -> ImageFile | None:
        """Return the image of a tileset, tile or layer, if it has one."""
        node = parent.find("image")
        if node is None:
            return None
        if (text := embedded_text(node)) is not None:
            path = self._embedded.get(text) or self._embedded.setdefault(text, embedded_file(owner, text))
        elif source := node.get("source"):
            path = self.find(owner, source, "image")
        else:
            return None
        if path not in self._sizes:
            self._sizes[path] = measure(path)
        key = node.get("trans") or None
        return ImageFile(path, self._sizes[path], color(key)[:3] if key else None, key)

    def cycle(self, owner: File, node: Element, element: str) -> CycleText | None:
        """Return the text of the `cycle` property of `node`, which errors call `element`."""
        for item in property_nodes(node):
            kind = item.get("type", "string")
            text = property_text(item)
            if item.get("name", "").strip().lower() != "cycle" or kind not in ("string", "file"):
                continue
            if not text.strip():
                continue
            if kind == "string" and not _TOML_PATH.fullmatch(text.strip()):
                return CycleText(text, f"{owner}: the cycle property of {element}", owner.parent)
            path = self.find(owner, text.strip(), "cycle file")
            try:
                return CycleText(path.read_text(encoding="utf-8-sig"), str(path), path.parent)
            except UnicodeError:
                raise ValueError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
        return None


def _is_file(path: File) -> bool:
    with suppress(OSError):  # such as a name that is too long
        return path.is_file()
    return False
