"""Finds every file that the library reads: on disk, in an archive, or in memory.

Names are taken as people write them: with backslashes, in any letter case and in either Unicode form. A game
made on Windows or macOS then runs on Linux too.
"""

import io
import os
import posixpath
import re
import time
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from importlib.resources.abc import Traversable
from os import PathLike
from pathlib import Path
from typing import IO, Any, TypeAlias, TypeVar, overload

from ..errors import blaming
from . import rendered
from .archives import (
    LoneFile,
    ResourceFolder,
    by_folded_name,
    folded,
    read_member,
    read_resource,
    split_path,
    zip_archive,
)
from .handles import without_handle
from .member_path import MemberPath

File: TypeAlias = Path | MemberPath
"""A file or a folder that has been looked for. It need not exist."""
FileSource: TypeAlias = (
    str
    | PathLike[str]
    | bytes
    | bytearray
    | memoryview
    | IO[Any]
    | Traversable
    | zipfile.ZipFile
    | MemberPath
)
"""Every way in which a game can give a file."""
SameKind = TypeVar("SameKind", bound=File)

SUFFIX = ".cycle.toml"
_MAX_DEPTH = 100
_CONTENTS = re.compile(r'[\ufeff\s]*(?:<[?!a-z]|\{\s*")|.*\n.*\n')
"""The start of a text that is a file's contents, and not its name."""
_CLOCK_TICK = 20_000_000
"""Nanoseconds. A folder that changed this recently could change again and keep its time."""


class NotAFileError(ValueError):
    """What was given is none of the kinds of `FileSource`."""


@overload
def checked_path(source: str | PathLike[str]) -> Path: ...
@overload
def checked_path(source: FileSource) -> File: ...
def checked_path(source: FileSource) -> File:
    """Return the file that a game gives. An open file is read here, so pass on the result, not the source."""
    if isinstance(source, MemberPath):
        return source
    if isinstance(source, str | PathLike):
        return _on_disk(source)
    if isinstance(source, bytes | bytearray | memoryview):
        return in_memory("<bytes>", bytes(source))
    if isinstance(source, zipfile.ZipFile):
        return MemberPath(zip_archive(source), ())
    if isinstance(source, zipfile.Path):
        return _in_archive(MemberPath(zip_archive(source.root), split_path(source.at)))
    if hasattr(source, "iterdir"):
        return _of_traversable(source)
    if hasattr(source, "read"):
        return _of_open_file(source)
    raise NotAFileError(
        f"Pass a path, bytes, an open file or a Surface, not {source!r:.60}. "
        "An image has .still(); frames go to load_frames."
    )


def is_one_source(source: object) -> bool:
    """Tell one file from a list of files. Bytes and open files can be iterated too."""
    is_file = isinstance(source, str | bytes | bytearray | memoryview) or hasattr(source, "read")
    return is_file or not isinstance(source, Iterable)


def in_memory(name: str, data: bytes) -> MemberPath:
    """Return bytes as a file that has nothing beside it. Errors call it `name`."""
    return MemberPath(LoneFile(name, data), (name,))


@overload
def find_file(folder: Path, name: str) -> Path: ...
@overload
def find_file(folder: File, name: str) -> File: ...
def find_file(folder: File, name: str) -> File:
    """Return the file that another file, in `folder`, calls `name`. It need not exist.

    A file in an archive reaches only that archive. One in memory reaches only absolute paths.
    """
    name = name.replace("\\", "/")
    if isinstance(folder, MemberPath):
        if is_in_memory(folder) and Path(name).is_absolute():
            return find_file(Path(), name)
        return _in_archive(folder / name)
    written = folder / name
    # Tiled removes `..` without following links, so that is tried first.
    tidied = Path(os.path.normpath(written)) if ".." in written.parts else written
    if _exists(tidied):
        return tidied
    if _exists(written):
        return written.resolve()
    return _respelt(Path(tidied.anchor), tidied.relative_to(tidied.anchor).parts) or tidied


def is_in_memory(path: File) -> bool:
    """Tell whether a path belongs to bytes or a stream, which have no folder."""
    return isinstance(path, MemberPath) and isinstance(path.archive, LoneFile)


def sidecar_path(picture: SameKind) -> SameKind:
    """Return the sidecar of a picture, however its name is spelt; the usual name if there is none."""
    folder: Any = picture.parent
    usual: SameKind = folder / (picture.stem + SUFFIX)
    found = usual if _exists(usual) else _sidecar_spelt_otherwise(picture, usual.name)
    if found and _is_rendering(picture):
        found = folder / (picture.name + SUFFIX)
    return found or usual


def _sidecar_spelt_otherwise(picture: SameKind, usual: str) -> SameKind | None:
    folder: Any = picture.parent
    names = _names_in(folder)
    # Notepad adds ".txt", and some people keep the picture's own extension.
    for name in (usual, f"{usual}.txt", picture.name + SUFFIX):
        if found := names.get(folded(name)):
            spelt: SameKind = folder / found
            return spelt
    return None


def _is_rendering(picture: File) -> bool:
    """Tell whether `render` made it from a file that is still beside it, and that owns the sidecar."""
    if picture.suffix.lower() not in rendered.SUFFIXES:
        return False
    try:
        suffix = rendered.source_suffix(read_start(picture, rendered.START))
    except (OSError, ValueError):  # Whoever reads the picture reports that.
        return False
    if suffix is None or folded(suffix) == folded(picture.suffix):
        return False
    return folded(picture.stem + suffix) in _names_in(picture.parent)


def files_in(folder: SameKind) -> list[SameKind]:
    """Return the files in a folder and its subfolders, in order, without hidden ones."""
    found: list[Any] = []
    if isinstance(folder, MemberPath):
        waiting: list[MemberPath] = [folder]
        while waiting:
            for path in waiting.pop().iterdir():
                if not path.name.startswith("."):
                    (found if path.is_file() else waiting).append(path)
        return sorted(found, key=lambda path: path.parts)
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(found)


def files_ending(folder: File, suffix: str) -> list[File]:
    """Return the files in a folder that have a lower-case suffix, less the `._` ones that macOS leaves about."""
    names = [name for key, name in _names_in(folder).items() if key.endswith(suffix) and key[:2] != "._"]
    return [folder / name for name in names if (folder / name).is_file()]


def same_file(first: File, second: File) -> bool:
    """Tell whether two paths that exist lead to one file."""
    return first.samefile(second) if isinstance(first, Path) and isinstance(second, Path) else first == second


def read_start(path: File, size: int) -> bytes:
    """Return at most the first `size` bytes of a file."""
    if isinstance(path, MemberPath):
        return path.read_bytes(size)
    with path.open("rb") as file:
        return file.read(size)


def path_from(folder: File, path: File) -> str:
    """Return the name by which a file in `folder` would call `path`."""
    if isinstance(folder, MemberPath) and isinstance(path, MemberPath):
        return posixpath.relpath("/" + "/".join(path.parts), "/" + "/".join(folder.parts))
    if isinstance(folder, MemberPath) or isinstance(path, MemberPath):
        return str(path)
    below = str(path).removeprefix(f"{folder}{os.sep}")
    try:
        return (below if below != str(path) else os.path.relpath(path, folder)).replace(os.sep, "/")
    except ValueError:  # It is on another drive.
        return str(path)


def _on_disk(source: str | PathLike[str]) -> Path:
    if isinstance(source, str) and _CONTENTS.match(source) and not _exists(Path(source)):
        raise ValueError(
            f"{source[:30]!r}... is the text of a file, not its path. Pass the path, or text.encode()."
        )
    name = without_handle(source)
    path = source if isinstance(source, Path) and name == str(source) else Path(name)
    if not path.name:
        raise ValueError(f"{str(source)!r} is a folder. Give the path of a picture in it.")
    if _exists(path):
        return path
    above = next(filter(_exists, path.parents), None)
    if above and above.is_file():
        inside = path.relative_to(above).as_posix()
        reason = "is not a folder. Check the path"
        if zipfile.is_zipfile(above):
            reason = f"is a zip, not a folder. In code, pass zipfile.Path({above.as_posix()!r}, {inside!r})"
        raise FileNotFoundError(f"There is no file {path}: {above} {reason}.")
    return find_file(Path(), str(path))


def _in_archive(path: MemberPath) -> MemberPath:
    return path if _exists(path) else _respelt(MemberPath(path.archive, ()), path.parts) or path


def _of_traversable(source: Any) -> MemberPath:
    """A Traversable need not know its parent. If it does, relative paths can climb as far as that leads."""
    top = source
    parts: list[str] = []
    while top.name and (parent := getattr(top, "parent", None)) is not None and len(parts) < _MAX_DEPTH:
        if parts and not parent.joinpath(top.name).is_dir():
            break
        parts.insert(0, top.name)
        top = parent
    if top.is_dir():
        return _in_archive(MemberPath(ResourceFolder(top), tuple(parts)))
    with blaming(source.name):
        return in_memory(source.name, read_resource(source))


def _of_open_file(file: Any) -> File:
    """A whole file on disk is known by its path, so that what lies beside it is found."""
    name = getattr(file, "name", None)
    name = name if isinstance(name, str) and name else "<open file>"
    with blaming(name):
        if getattr(file, "closed", False):
            raise ValueError("The file is closed. Load it inside its with block.")
        if isinstance(file, io.IOBase) and not file.readable():
            raise ValueError('The file is not open for reading. Open it with "rb".')
        stream = getattr(file, "buffer", file)  # A file that is open as text has its bytes here.
        data = read_member(stream) if isinstance(stream, zipfile.ZipExtFile) else stream.read()
        if not data:
            raise ValueError("There is nothing left to read in it. Call seek(0) on it first.")
    with suppress(AttributeError, OSError, ValueError):
        status = os.fstat(file.fileno())
        if status.st_size == len(data) and os.path.samestat(status, Path(name).stat()):
            return Path(name)
    return in_memory(name, data.encode() if isinstance(data, str) else data)


def _exists(path: File) -> bool:
    if isinstance(path, MemberPath):
        return path.is_file() or path.is_dir()
    try:
        return os.access(path, os.F_OK)
    except ValueError:  # No file can have such a name.
        return False


def _respelt(top: SameKind, parts: tuple[str, ...]) -> SameKind | None:
    """Return the existing path below `top` that differs from `parts` only in letter case or Unicode form."""
    found: Any = top
    for part in parts:
        name = part if _exists(found / part) else _names_in(found).get(folded(part))
        if name is None:
            return None
        found /= name
    return found  # type: ignore[no-any-return]


def _names_in(folder: File) -> dict[str, str]:
    """Return the names in a folder by their folded forms."""
    if isinstance(folder, MemberPath):
        return folder.archive.folded_names(folder.parts)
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
    return by_folded_name(os.listdir(folder))  # noqa: PTH208  (much the quicker)
