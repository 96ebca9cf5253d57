"""A path inside an archive, which the readers use as they use a `pathlib.Path`."""

import errno
import io
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from ..errors import blaming
from .archives import Archive, Parts, split_path


@dataclass(frozen=True, repr=False)
class MemberPath:
    """A file or a folder in an archive. It need not exist. Its members mean what `Path`'s do."""

    archive: Archive
    parts: Parts

    def __str__(self) -> str:
        return self.archive.describe(self.parts)

    def __repr__(self) -> str:
        return repr(str(self))

    def __truediv__(self, name: str) -> Self:
        return type(self)(self.archive, split_path("/".join([*self.parts, name])))

    @property
    def name(self) -> str:
        return self.parts[-1] if self.parts else ""

    @property
    def stem(self) -> str:
        return posixpath.splitext(self.name)[0]

    @property
    def suffix(self) -> str:
        return posixpath.splitext(self.name)[1]

    @property
    def parent(self) -> Self:
        return type(self)(self.archive, self.parts[:-1])

    @property
    def parents(self) -> list[Self]:
        return [type(self)(self.archive, self.parts[:depth]) for depth in reversed(range(len(self.parts)))]

    def resolve(self) -> Self:
        return self

    def is_file(self) -> bool:
        return self.archive.is_file(self.parts)

    def is_dir(self) -> bool:
        return self.archive.names_in(self.parts) is not None

    def iterdir(self) -> Iterator[Self]:
        names = self.archive.names_in(self.parts) or ()
        return (type(self)(self.archive, (*self.parts, name)) for name in names)

    def read_bytes(self, size: int = -1) -> bytes:
        """Return the file's bytes, or just the first `size` of them."""
        if not self.is_file():
            raise FileNotFoundError(errno.ENOENT, "No such file or directory", str(self))
        with blaming(self):
            return self.archive.read(self.parts, size)

    def read_text(self, encoding: str) -> str:
        return io.TextIOWrapper(io.BytesIO(self.read_bytes()), encoding).read()
