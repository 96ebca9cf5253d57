"""Opens the FILE of a command, whichever kind it is."""

from argparse import Namespace
from pathlib import Path

from ..formats.files import SUFFIX, checked_path
from ..formats.palettes import is_palette
from ..formats.sidecar import Sidecar
from ..formats.typed import typed_entries, typed_transparent
from .document import Document
from .picture_document import PictureDocument

_LEAD = b"\xef\xbb\xbf\xff\xfe \t\r\n"


def open_document(arguments: Namespace, sidecar: Sidecar | None = None) -> Document:
    """`sidecar` stands in for the one beside the file."""
    path = checked_path(arguments.file)
    options = {
        "tag": arguments.tag,
        "layers": arguments.layers,
        "slice": arguments.slice,
        "mask": arguments.mask and checked_path(arguments.mask),
        "alpha_entries": arguments.alpha_entries and typed_entries(arguments.alpha_entries),
        "transparent": None if arguments.transparent is None else typed_transparent(arguments.transparent),
    }
    if is_palette(path):
        raise ValueError(f"{path} is a palette, which has no pixels. Name a picture or a map.")
    if path.name.lower().endswith(SUFFIX):
        raise ValueError(f"{path} is a sidecar, which has no pixels. Name the picture or the map beside it.")
    if not _is_map(path):
        return PictureDocument(path, options, sidecar)
    if given := [name.replace("_", "-") for name, value in options.items() if value is not None]:
        raise ValueError(f"{path} is a map, and --{given[0]} is for pictures. Put it in an image's sidecar.")
    from .map_document import MapDocument

    return MapDocument(path, sidecar)


def _is_map(path: Path) -> bool:
    if (is_named_so := path.suffix.lower() in (".tmx", ".tmj", ".world")) or not path.is_file():
        return is_named_so
    with path.open("rb") as file:
        start = file.read(64).replace(b"\0", b"").lstrip(_LEAD)
    if start.startswith(b"{"):
        text = path.read_bytes().replace(b"\0", b"")
        return (b'"tilewidth"' in text and b'"pixels"' not in text) or (
            b'"tilesets"' in text and b'"layers"' in text
        )
    return start.startswith((b"<?xml", b"<map", b"<!", b"<tileset"))
