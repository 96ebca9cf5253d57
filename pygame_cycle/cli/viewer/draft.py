"""A sidecar and its painted masks as they are being edited: reading them, trying them, and saving them."""

import codecs
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Self

from ...formats.files import find_file
from ...formats.sidecar import Sidecar, parse_sidecar, read_sidecar, read_tables
from ...formats.write import write_together
from .sidecar_text import SidecarText, is_file_name

_MASK_KEYS = ("mask", "team_mask", "where", "file")
_READINGS = count(1)


@dataclass(frozen=True)
class Draft:
    """Each edit makes a new one, so undoing is going back to an old one."""

    path: Path
    """The sidecar's."""
    text: SidecarText = field(default_factory=SidecarText)
    masks: Mapping[str, bytes] = field(default_factory=dict)
    """The PNG files that the editor paints, by name. It never writes any other picture."""
    line_end: str = "\n"
    encoding: str = "utf-8"
    reading: int = 0
    """Which reading of the files it grew from. A later one has a higher number."""

    @classmethod
    def read(cls, path: Path) -> Self:
        """A mask may be missing, since the artist must get in to delete its effects."""
        if not path.is_file():
            return cls(path, reading=next(_READINGS))
        try:
            draft = cls._of_text(path)
            draft.without_missing()
        except (ValueError, TypeError, OSError):
            read_sidecar(path)  # It has the words for every fault.
            raise
        names = {name for _, _, name in draft.mask_names()} - {name for _, _, name in draft.missing_masks()}
        painted = sorted(filter(draft.is_painted, names))
        return replace(draft, masks={name: draft.mask_path(name).read_bytes() for name in painted})

    @classmethod
    def _of_text(cls, path: Path) -> Self:
        data = path.read_bytes()
        encoding = "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
        text = re.sub(r"\r\n?", "\n", data.decode(encoding))
        read_tables(text)  # Only valid text can be split.
        line_end = "\r\n" if b"\r\n" in data else "\n"
        return cls(path, SidecarText.of(text), {}, line_end, encoding, next(_READINGS))

    @property
    def stem(self) -> str:
        return re.sub(r"\.cycle\.toml(\.txt)?$", "", self.path.name, flags=re.IGNORECASE)

    def mask_names(self) -> Iterator[tuple[int, str, str]]:
        """Yield whatever may name a mask: the position of its table, its key, and the name."""
        for position, table in enumerate(self.text.tables):
            for key in _MASK_KEYS:
                if isinstance(name := table.values.get(key), str):
                    yield position, key, name

    def mask_path(self, name: str) -> Path:
        return find_file(self.path.parent, name.replace("{name}", self.stem))

    def has_mask(self, name: str) -> bool:
        return name in self.masks or self.mask_path(name).is_file()

    def missing_masks(self) -> list[tuple[int, str, str]]:
        """Return those of `mask_names` whose files have gone."""
        return [
            (position, key, name)
            for position, key, name in self.mask_names()
            if (key != "where" or is_file_name(name)) and not self.has_mask(name)
        ]

    def without_missing(self) -> Sidecar:
        """Return what the library reads of a saved draft, less whatever names a missing mask."""
        text = self.text
        for position, key, _ in reversed(self.missing_masks()):
            is_option = text.tables[position].name == "image"
            text = text.changing(position, {key: None}) if is_option else text.removing(position)
        return parse_sidecar(str(text), str(self.path), self.path.parent, self.stem)

    def is_painted(self, name: str) -> bool:
        """Tell whether a mask has the kind of name that the editor gives."""
        return bool(re.fullmatch(rf"{re.escape(self.stem)}\.[^/]*mask(-\d+)?\.png", name))

    def free_name(self, role: str, reusable: Iterable[str]) -> str:
        """Return a name for a new mask. Of the files that exist, it may replace only a `reusable` one."""
        names = (f"{self.stem}.{role}{f'-{number}' if number > 1 else ''}.png" for number in count(1))
        return next(
            name
            for name in names
            if name not in self.masks and (name in reusable or not find_file(self.path.parent, name).exists())
        )

    def with_text(self, text: SidecarText) -> Self:
        """Return it with other text, and without the masks that this no longer names."""
        draft = replace(self, text=text)
        named = {name for _, _, name in draft.mask_names()}
        return replace(draft, masks={name: data for name, data in self.masks.items() if name in named})

    def with_mask(self, name: str, data: bytes) -> Self:
        return replace(self, masks={**self.masks, name: data})

    def sidecar(self, scratch: Path) -> Sidecar:
        """Return what the library would read if it were saved. Its masks are put in the folder `scratch`."""
        text = self.text
        for position, key, name in self.mask_names():
            if name in self.masks:
                (scratch / name).write_bytes(self.masks[name])
                text = text.changing(position, {key: (scratch / name).as_posix()})
        return parse_sidecar(str(text), str(self.path), self.path.parent, self.stem)

    @property
    def files(self) -> dict[Path, bytes]:
        """What saving writes. The sidecar comes last, so that it never names a mask that is not there yet."""
        files = {find_file(self.path.parent, name): data for name, data in self.masks.items()}
        return files | {self.path: str(self.text).replace("\n", self.line_end).encode(self.encoding)}

    def save(self, art: Iterable[Path]) -> None:
        write_together(self.files, inputs=art)
