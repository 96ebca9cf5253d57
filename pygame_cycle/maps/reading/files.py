"""The files that a map names: finding them, measuring images, and reading `cycle` properties."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from ...formats.read import read_picture
from ..model import CycleText, ImageFile
from .properties import property_nodes, property_text
from .values import color

_TOML_PATH = re.compile(r"[^\n=#][^\n=]*\.toml", re.IGNORECASE)


def _tidy(path: Path) -> Path:
    """Return a path without `..`, which Tiled too removes without following links."""
    return Path(os.path.normpath(path)) if ".." in path.parts else path


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class Files:
    """Every file that one map has asked for so far."""

    def __init__(self, map_path: Path) -> None:
        self.map_path = map_path
        self.found = {map_path: None}
        self._folder = f"{map_path.parent}{os.sep}"
        self._paths: dict[tuple[Path, str], Path] = {}
        self._sizes: dict[Path, tuple[int, int]] = {}
        self._listings: dict[Path, dict[str, str]] = {}

    def find(self, owner: Path, name: str, kind: str) -> Path:
        """Return the file that `owner` calls `name`, in any letter case as on Windows and macOS."""
        path = self._paths.get((owner, name))
        if path is None:
            written = owner.parent / name.replace("\\", "/")
            tried = _tidy(written)
            path = self._existing(tried, written)
            if path is None:
                shown = str(tried) if str(tried).isprintable() else repr(str(tried))
                raise FileNotFoundError(
                    f"{owner} needs the {kind} {name!r}, but there is no file at {shown}. "
                    "Put it there, or correct the path in Tiled."
                )
            self._paths[owner, name] = path
            self.found[path] = None
        return path

    def _existing(self, tried: Path, written: Path) -> Path | None:
        with suppress(OSError):
            if tried.is_file():
                return tried
            if written.is_file():  # `..` leads out of a linked folder
                return written.resolve()
            path = Path(tried.anchor)
            for part in tried.parts[1:]:
                path /= part if (path / part).exists() else self._listing(path).get(_folded(part), part)
            if path.is_file():
                return path
        return None

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            self._listings[folder] = {_folded(path.name): path.name for path in sorted(folder.iterdir())}
        return self._listings[folder]

    def from_map(self, path: Path) -> str:
        """Return a path as pytmx gives them: relative to the map."""
        below = str(path).removeprefix(self._folder)
        try:
            return (below if below != str(path) else os.path.relpath(path, self._folder)).replace(os.sep, "/")
        except ValueError:  # on another drive
            return str(path)

    def image(self, owner: Path, parent: Element) -> tuple[ImageFile | None, dict[str, str | None]]:
        """Return the image of a tileset, tile or layer if it has one, and pytmx's `source` and `trans`."""
        node = parent.find("image")
        if node is not None and node.find("data") is not None:
            raise ValueError(
                "its image is embedded in the file, which is not supported. "
                "Save the image as a file of its own and name that."
            )
        if node is None or not node.get("source"):
            return None, {}
        path = self.find(owner, node.attrib["source"], "image")
        if path not in self._sizes:
            self._sizes[path] = _measure(path)
        key = node.get("trans") or None
        image = ImageFile(path, self._sizes[path], color(key)[:3] if key else None)
        return image, {"source": self.from_map(path), "trans": key}

    def cycle(self, owner: Path, node: Element, element: str) -> CycleText | None:
        """Return the text of the `cycle` property of `node`, which errors call `element`."""
        for item in property_nodes(node):
            kind, text = item.get("type", "string"), property_text(item)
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


def _measure(path: Path) -> tuple[int, int]:
    with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(path) as image:
        return image.width, image.height
    height, width = read_picture(path).frames.shape[1:3]
    return width, height
