"""Finds the sidecar of a set, and tells it from that of a map or a picture with the same name."""

from pathlib import Path

from .archives import folded
from .files import SUFFIX, File, files_ending, sidecar_path
from .read import PICTURE_SUFFIXES
from .sidecar import read_sidecar

_MAP_SUFFIXES = (".tmx", ".tmj", ".json")


def set_sidecar(path: File) -> File | None:
    """Return the sidecar of a folder or of an atlas. A lone picture's is that picture's own."""
    if not path.is_dir():
        found = sidecar_path(path)
        return found if path.suffix.lower() == ".json" and found.is_file() else None
    folder, name = _named(path)
    # `sidecar_path` drops an extension, and a folder's name may have a dot of its own.
    if (found := sidecar_path(folder / f"{name}.set.folder")).is_file():
        return found
    for place in (folder, folder.parent):
        found = sidecar_path(place / f"{name}.folder")
        if found.is_file() and not _is_anothers(found, name, is_inside=place is folder):
            return found
    return None


def new_set_sidecar(path: File) -> File:
    """Return where to write a folder's first sidecar: inside it, so that it is copied along with it."""
    folder, name = _named(path)
    usual = folder / f"{name}{SUFFIX}"
    is_taken = usual.is_file() or _namesakes(folder, name)
    return folder / f"{name}.set{SUFFIX}" if is_taken else usual


def is_map_file(path: File) -> bool:
    if path.suffix.lower() == ".json":
        return b'"tilesets"' in path.read_bytes()
    return path.suffix.lower() in _MAP_SUFFIXES


def _named(path: File) -> tuple[File, str]:
    """Return a folder and its name. The top of a zip goes by the zip's name."""
    folder = path.absolute() if isinstance(path, Path) else path
    return folder, folder.name or Path(str(folder)).stem


def _namesakes(folder: File, name: str) -> list[File]:
    """Return the pictures, maps and atlases in a folder that have a name."""
    files = (file for suffix in (*PICTURE_SUFFIXES, *_MAP_SUFFIXES) for file in files_ending(folder, suffix))
    return [file for file in files if folded(file.stem) == folded(name)]


def _is_anothers(sidecar: File, name: str, is_inside: bool) -> bool:
    """Tell whether a sidecar with a folder's name belongs to a map or a picture beside it."""
    readers = [file for file in _namesakes(sidecar.parent, name) if sidecar_path(file).name == sidecar.name]
    if not readers:
        return False
    if any(map(is_map_file, readers)):
        return True
    tables = read_sidecar(sidecar)
    has_atlas = any(file.suffix.lower() == ".json" for file in readers)
    if tables.animations or has_atlas:  # Only a set has animations, and an atlas is this folder, packed.
        return False
    # A picture inside the folder is one of the set, and shares its sidecar. But a mask fits just one picture.
    has_mask = any(file.suffix.lower() in PICTURE_SUFFIXES for file in tables.all_files)
    return has_mask or not is_inside
