"""A sidecar and its painted masks as they are being edited: reading them, trying them, and saving them."""

import codecs
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Self

from ...formats.files import find_file
from ...formats.sidecar import Sidecar, parse_sidecar, read_sidecar
from ...formats.write import write_together
from .sidecar_text import SidecarText

_MASK_KEYS = ("mask", "team_mask", "where", "file")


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

    @classmethod
    def read(cls, path: Path) -> Self:
        if not path.is_file():
            return cls(path)
        read_sidecar(path)  # It has the words for every fault.
        data = path.read_bytes()
        encoding = "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
        text = SidecarText.of(re.sub(r"\r\n?", "\n", data.decode(encoding)))
        draft = cls(path, text, {}, "\r\n" if b"\r\n" in data else "\n", encoding)
        names = [name for _, _, name in draft.mask_names() if draft.is_painted(name)]
        return replace(draft, masks={name: find_file(path.parent, name).read_bytes() for name in names})

    @property
    def stem(self) -> str:
        return re.sub(r"\.cycle\.toml(\.txt)?$", "", self.path.name, flags=re.IGNORECASE)

    def mask_names(self) -> Iterator[tuple[int, str, str]]:
        """Yield whatever may name a mask: the position of its table, its key, and the name."""
        for position, table in enumerate(self.text.tables):
            for key in _MASK_KEYS:
                if isinstance(name := table.values.get(key), str):
                    yield position, key, name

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
