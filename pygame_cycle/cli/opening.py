"""Opens the FILE of a command, whichever kind it is."""

from argparse import Namespace
from pathlib import Path

from ..formats.files import SUFFIX, checked_path, files_in
from ..formats.palettes import is_palette
from ..formats.set_sidecar import is_map_file, set_sidecar
from ..formats.sidecar import Sidecar
from ..formats.typed import typed_entries, typed_transparent
from .document import Document
from .picture_document import PictureDocument
from .set_document import SetDocument, is_set

_LEAD = b"\xef\xbb\xbf\xff\xfe \t\r\n"
_FOR_ONE_PICTURE = ("tag", "layers", "slice", "mask", "alpha_entries")


def open_art(arguments: Namespace, sidecar: Sidecar | None = None) -> Document:
    """Open a picture or a map, as `open_document` does, or a set: a folder, an atlas or several files."""
    paths = _paths([arguments.file, *arguments.more])
    if len(paths) == 1 and paths[0].is_dir():
        paths = [map_in(paths[0]) or paths[0]]
    if not is_set(paths):
        return open_document(Namespace(**vars(arguments) | {"file": paths[0]}), sidecar)
    if given := [name.replace("_", "-") for name in _FOR_ONE_PICTURE if getattr(arguments, name)]:
        raise ValueError(
            f"--{given[0]} is for one picture. Put it in the [image] table of the set's sidecar."
        )
    transparent = None if arguments.transparent is None else typed_transparent(arguments.transparent)
    return SetDocument(paths, {"transparent": transparent}, sidecar)


def _paths(given: list[Path]) -> list[Path]:
    """Windows leaves a pattern such as knight_* to the program. One may also match the set's sidecar."""
    paths: list[Path] = []
    for path in given:
        matches = sorted(path.parent.glob(path.name)) if "*" in path.name else []
        paths += matches or [checked_path(path if path.name else path.absolute())]
    return [path for path in paths if not path.name.lower().endswith(SUFFIX)] or paths[:1]


def map_in(folder: Path) -> Path | None:
    """Return the map that a folder holds. Its pictures are then tilesets, unless they have a set's sidecar."""
    maps = [] if set_sidecar(folder) else list(filter(is_map_file, files_in(folder)))
    if len(maps) > 1:
        raise ValueError(f"{folder} holds {len(maps):,} maps. Name one of them, such as {maps[0]}.")
    return maps[0] if maps else None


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
