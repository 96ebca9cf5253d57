"""Finds files as people name them: with backslashes, in any letter case and in either Unicode form.

A game made on Windows or macOS then runs on Linux too. Every file that the library reads is found here.
"""

import os
import time
import unicodedata
from functools import lru_cache
from os import PathLike
from pathlib import Path

SUFFIX = ".cycle.toml"
_CLOCK_TICK = 20_000_000
"""Nanoseconds. A folder that changed this recently could change again and keep its time."""


def checked_path(source: str | PathLike[str]) -> Path:
    """Return the file that a game names. It need not exist."""
    if not isinstance(source, str | PathLike):
        raise ValueError(
            f"Pass a path or a pygame.Surface, not {source!r:.60}. An image has .still(); frames go to load_frames."
        )
    path = Path(source)
    if not path.name:
        raise ValueError(f"{str(source)!r} is a folder. Give the path of a picture in it.")
    if _exists(path):
        return path
    if _exists(path.parent) and path.parent.is_file():
        raise FileNotFoundError(f"There is no file {path}: {path.parent} is not a folder. Check the path.")
    return find_file(Path(), str(path))


def find_file(folder: Path, name: str) -> Path:
    """Return the file that another file, in `folder`, calls `name`. It need not exist."""
    written = folder / name.replace("\\", "/")
    # Tiled removes `..` without following links, so that is tried first.
    tidied = Path(os.path.normpath(written)) if ".." in written.parts else written
    if _exists(tidied):
        return tidied
    if _exists(written):
        return written.resolve()
    return _respelt(tidied) or tidied


def sidecar_path(picture: Path) -> Path:
    """Return the sidecar of a picture, however its name is spelt; the usual name if there is none."""
    folder = picture.parent
    usual = folder / (picture.stem + SUFFIX)
    if _exists(usual):
        return usual
    names = _names_in(folder)
    # Notepad adds ".txt", and some people keep the picture's own extension.
    for name in (usual.name, f"{usual.name}.txt", picture.name + SUFFIX):
        if found := names.get(_folded(name)):
            return folder / found
    return usual


def path_from(folder: Path, path: Path) -> str:
    """Return the name by which a file in `folder` would call `path`."""
    below = str(path).removeprefix(f"{folder}{os.sep}")
    try:
        return (below if below != str(path) else os.path.relpath(path, folder)).replace(os.sep, "/")
    except ValueError:  # It is on another drive.
        return str(path)


def _exists(path: Path) -> bool:
    try:
        return os.access(path, os.F_OK)
    except ValueError:  # No file can have such a name.
        return False


def _respelt(path: Path) -> Path | None:
    """Return the existing path that differs from this one only in letter case or Unicode form."""
    found = Path(path.anchor)
    for part in path.relative_to(path.anchor).parts:
        name = part if _exists(found / part) else _names_in(found).get(_folded(part))
        if name is None:
            return None
        found /= name
    return found


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _names_in(folder: Path) -> dict[str, str]:
    """Return the names in a folder by their folded forms."""
    try:
        status = folder.stat()
        if time.time_ns() - status.st_mtime_ns in range(_CLOCK_TICK):
            return _list(folder)
        return _remembered_list(folder, (status.st_ino, status.st_mtime_ns, status.st_ctime_ns))
    except (OSError, ValueError):
        return {}


@lru_cache(maxsize=32)
def _remembered_list(folder: Path, _version: object) -> dict[str, str]:
    """Every picture is asked for its sidecar, so a folder of thousands must not be listed for each."""
    return _list(folder)


def _list(folder: Path) -> dict[str, str]:
    return {_folded(name): name for name in sorted(os.listdir(folder))}  # noqa: PTH208  (much the quicker)
