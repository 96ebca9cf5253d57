"""Where files lie when they are not on disk: in a zip, behind a Traversable, or alone in memory."""

import posixpath
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from importlib.resources.abc import Traversable
from threading import Lock
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary, WeakSet, WeakValueDictionary
from zipfile import ZIP_STORED, ZipExtFile, ZipFile, ZipInfo

from ..limits import MAX_UNPACKED_BYTES, damaged

Parts: TypeAlias = tuple[str, ...]
"""The names that lead from an archive's top folder to a member."""

_ENCRYPTED = 1
_SIP = 32
"""Packed bytes that hold at most about one block of bzip2, which unpacks to 46 MB or less."""


def split_path(name: str) -> Parts:
    """Return the parts of a path, with either kind of slash. A `..` is left only where it climbs out.

    >>> split_path("./maps/../art//sea.png"), split_path("../sea.png")
    (('art', 'sea.png'), ('..', 'sea.png'))
    """
    tidied = posixpath.normpath(name.replace("\\", "/"))
    return tuple(part for part in tidied.split("/") if part not in ("", "."))


def folded(name: str) -> str:
    """Return what is the same for a name in any letter case and either Unicode form."""
    return unicodedata.normalize("NFC", name).casefold()


def by_folded_name(names: Iterable[str]) -> dict[str, str]:
    return {folded(name): name for name in sorted(names)}


class Archive(ABC):
    """A tree of files that can be listed and read."""

    def __init__(self) -> None:
        self._folded: dict[Parts, dict[str, str]] = {}

    def folded_names(self, parts: Parts) -> dict[str, str]:
        """Return the names in a folder by their folded forms."""
        if parts not in self._folded:
            self._folded[parts] = by_folded_name(self.names_in(parts) or ())
        return self._folded[parts]

    @abstractmethod
    def describe(self, parts: Parts) -> str:
        """Return what errors call a member."""

    @abstractmethod
    def is_file(self, parts: Parts) -> bool: ...

    @abstractmethod
    def names_in(self, parts: Parts) -> Collection[str] | None:
        """Return the names in a folder, or None if there is no such folder."""

    @abstractmethod
    def read(self, parts: Parts, size: int) -> bytes:
        """Return a file's first `size` bytes, or all of them if `size` is negative."""


class LoneFile(Archive):
    """One file in memory, with nothing beside it."""

    def __init__(self, name: str, data: bytes) -> None:
        super().__init__()
        self._name = name
        self._data = data

    def describe(self, parts: Parts) -> str:
        return "/".join(parts)

    def is_file(self, parts: Parts) -> bool:
        return parts == (self._name,)

    def names_in(self, parts: Parts) -> Collection[str] | None:
        return None if parts else [self._name]

    def read(self, parts: Parts, size: int) -> bytes:
        return self._data if size < 0 else self._data[:size]


class ResourceFolder(Archive):
    """Any Traversable that is a folder."""

    def __init__(self, folder: Traversable) -> None:
        super().__init__()
        self._folder = folder

    def describe(self, parts: Parts) -> str:
        return posixpath.join(self._folder.name, *parts)

    def is_file(self, parts: Parts) -> bool:
        member = self._member(parts)
        return member is not None and member.is_file()

    def names_in(self, parts: Parts) -> Collection[str] | None:
        member = self._member(parts)
        return None if member is None or not member.is_dir() else [each.name for each in member.iterdir()]

    def read(self, parts: Parts, size: int) -> bytes:
        member = self._member(parts)
        assert member is not None
        return read_resource(member, size)

    def _member(self, parts: Parts) -> Traversable | None:
        if ".." in parts:
            return None
        member = self._folder
        try:
            for part in parts:
                member = member.joinpath(part)
        except Exception:  # Each kind of Traversable has its own way to say that there is no such member.
            return None
        return member


def read_resource(resource: Traversable, size: int = -1) -> bytes:
    """Return a Traversable's bytes. It does not tell its size, so it is read just past the limit."""
    with resource.open("rb") as file:
        data = file.read(MAX_UNPACKED_BYTES + 1 if size < 0 else size)
    _check_unpacked(len(data))
    return data


class ZipArchive(Archive):
    """The contents of a zip, shared by every `ZipFile` that is opened on them.

    So a map finds the last map's tilesets in the cache even if the game has opened the zip again. The
    `ZipFile`s are held weakly, so that the cache keeps no file open.
    """

    def __init__(self, name: str, members: list[ZipInfo]) -> None:
        super().__init__()
        self._name = name
        self._handles: WeakSet[ZipFile] = WeakSet()
        self._lock = Lock()
        self._files: dict[Parts, str] = {}
        self._folders: dict[Parts, dict[str, None]] = {(): {}}
        for member in members:
            parts = split_path(member.filename)
            if member.filename.endswith(("/", "\\")):
                self._folders.setdefault(parts, {})
            else:
                self._files[parts] = member.filename
            for depth, part in enumerate(parts):
                self._folders.setdefault(parts[:depth], {})[part] = None

    def read_through(self, handle: ZipFile) -> None:
        with self._lock:
            self._handles.add(handle)

    def describe(self, parts: Parts) -> str:
        return "/".join([self._name, *parts])

    def is_file(self, parts: Parts) -> bool:
        return parts in self._files

    def names_in(self, parts: Parts) -> Collection[str] | None:
        return self._folders.get(parts)

    def read(self, parts: Parts, size: int) -> bytes:
        with self._lock:
            handle = next((each for each in self._handles if each.fp), None)
        if handle is None:
            raise ValueError("Its zip is closed. Keep the ZipFile open while you load from it.")
        member = handle.getinfo(self._files[parts])
        if member.flag_bits & _ENCRYPTED and not handle.pwd:
            raise ValueError("It is encrypted. Call setpassword on the ZipFile first.")
        if member.compress_type != ZIP_STORED:
            _check_unpacked(member.file_size)
        with _zip_errors(), handle.open(member) as file:
            # Asked for everything, zipfile unpacks it all before it looks at the stated size.
            return _unpack(file, member.file_size + 1 if size < 0 else size)


def _unpack(file: Any, size: int) -> bytes:
    """Return at most `size` bytes of an open member, without unpacking much more than that."""
    # An open member tells how it is packed only in its repr.
    if not repr(file).endswith(("compress_type=bzip2>", "compress_type=lzma>")):
        return bytes(file.read(size))
    # zipfile unpacks whatever it has read of these, however much that makes. So it gets little at a time.
    file.MIN_READ_SIZE = _SIP
    data = bytearray()
    while len(data) < size and (sip := file.read(_SIP)):
        data += sip
    return bytes(data[:size])


_by_handle: WeakKeyDictionary[ZipFile, tuple[int, ZipArchive]] = WeakKeyDictionary()
"""With how many members it had: a `ZipFile` that is open for writing can gain more."""
_by_contents: WeakValueDictionary[object, ZipArchive] = WeakValueDictionary()


def zip_archive(handle: ZipFile) -> ZipArchive:
    """Return the archive that a `ZipFile` is open on."""
    members = handle.infolist()
    count, archive = _by_handle.get(handle, (0, None))
    if archive is None or count != len(members):
        name = str(handle.filename or "<zip>")
        contents = name, tuple((each.filename, each.CRC, each.file_size) for each in members)
        archive = _by_contents.get(contents) or ZipArchive(name, members)
        archive.read_through(handle)
        _by_contents[contents] = archive
        _by_handle[handle] = len(members), archive
    return archive


def read_member(file: ZipExtFile) -> bytes:
    """Return the rest of a member that a game has opened. It does not tell its size."""
    with _zip_errors():
        data = _unpack(file, MAX_UNPACKED_BYTES + 1)
    _check_unpacked(len(data))
    return data


@contextmanager
def _zip_errors() -> Iterator[None]:
    try:
        yield
    except NotImplementedError as error:
        raise ValueError(f"Python cannot unpack it ({error}). Zip it again with Deflate.") from error
    except Exception as error:  # Each of its decompressors has an error of its own.
        raise damaged(f"it cannot be unpacked from its zip: {error}") from error


def _check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise ValueError(
            f"It unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MiB for one file in an archive. "
            "Make it smaller, or load it from a folder."
        )
