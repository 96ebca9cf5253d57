"""A sidecar's text as a list of tables, which can be changed without disturbing the rest of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import tomlkit

from ...effects.data import spelt_key
from ...formats.sidecar import read_tables
from ...formats.toml_text import as_toml
from ...formats.typed import as_typed, names_file

_HEADER = re.compile(r"""(?:^[ \t]*#.*\n)*^[ \t]*\[\[?[ \t]*["']?[\w-]+["']?[ \t]*\]""", re.MULTILINE)
"""With the comments just above it, which go wherever the table goes."""
_SINGLE_BRACKETS = re.compile(r"^([ \t]*)(\[[^][\n]+\])", re.MULTILINE)
_LONGEST_LINE = 100


@dataclass(frozen=True)
class TableText:
    """One table as it is written, with its comments."""

    text: str

    @cached_property
    def _parsed(self) -> tuple[str, dict[str, Any]]:
        return read_tables(self.text)[0]

    @property
    def name(self) -> str:
        return self._parsed[0]

    @cached_property
    def values(self) -> dict[str, Any]:
        return {
            spelt_key(key): value if is_file_name(value) else as_typed(spelt_key(key), value)
            for key, value in self._parsed[1].items()
        }

    def changed(self, changes: Mapping[str, Any]) -> "TableText":
        """Return it with other values. None removes a key."""
        changes = {key: value for key, value in changes.items() if self.values.get(key) != value}
        if not changes:
            return self
        document = tomlkit.parse(as_toml(self.text) + "\n")
        table: Any = next(iter(document.values()))
        table = table[0] if isinstance(table, list) else table
        spellings = {spelt_key(key): key for key in table}
        for key, value in changes.items():
            if value is None:
                del table[spellings[key]]
            else:
                table[spellings.get(key, key)] = _item(value)
        return TableText(document.as_string().rstrip())


def new_table(name: str, values: Mapping[str, Any]) -> TableText:
    return TableText("[image]" if name == "image" else f"[[{name}]]").changed(values)


def is_file_name(value: Any) -> bool:
    return isinstance(value, str) and names_file(value)


def _item(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update(value)
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_item, value))
        return array.multiline(len(array.as_string()) > _LONGEST_LINE)
    return value


@dataclass(frozen=True)
class SidecarText:
    """tomlkit edits one table at a time. Given a whole file, it would gather the tables of each name together."""

    tables: tuple[TableText, ...] = ()
    gaps: tuple[str, ...] = ("",)
    """What stands before the first table, between each two, and after the last."""

    @classmethod
    def of(cls, text: str) -> Self:
        """Split valid text, whose lines end in a line feed."""
        starts: list[int] = []
        for found in _HEADER.finditer(text):
            if _is_whole(text[starts[-1] if starts else 0 : found.start()]):
                # A comment that opens the file is about all of it, so it stays there.
                starts.append(found.start() or found[0].rfind("\n") + 1)
        blocks = [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]
        head = text[: starts[0]] if starts else text
        tables = tuple(TableText(block.rstrip()) for block in blocks)
        return cls(tables, (head, *(block[len(block.rstrip()) :] for block in blocks)))

    def __str__(self) -> str:
        pairs = zip(self.tables, self.gaps[1:], strict=True)
        return self.gaps[0] + "".join(table.text + gap for table, gap in pairs)

    def changing(self, position: int, changes: Mapping[str, Any]) -> Self:
        tables = list(self.tables)
        tables[position] = tables[position].changed(changes)
        return replace(self, tables=tuple(tables))

    def adding(self, table: TableText) -> Self:
        """Return it with a table at the end. A lone `[glow]` becomes `[[glow]]`, to let it have company."""
        tables = [
            TableText(_SINGLE_BRACKETS.sub(r"\1[\2]", each.text, 1))
            if each.name == table.name and not re.search(r"^[ \t]*\[\[", each.text, re.MULTILINE)
            else each
            for each in self.tables
        ]
        last = self.gaps[-1].rstrip() + "\n\n" if str(self).strip() else ""
        return replace(self, tables=(*tables, table), gaps=(*self.gaps[:-1], last, "\n"))

    def removing(self, position: int) -> Self:
        tables, gaps = list(self.tables), list(self.gaps)
        del tables[position]
        del gaps[position if 0 < position == len(tables) else position + 1]
        return replace(self, tables=tuple(tables), gaps=tuple(gaps))

    def swapping(self, first: int, second: int) -> Self:
        tables = list(self.tables)
        tables[first], tables[second] = tables[second], tables[first]
        return replace(self, tables=tuple(tables))


def _is_whole(text: str) -> bool:
    """Tell whether text ends outside any list or string, so that a bracket after it starts a table."""
    try:
        read_tables(text)
    except ValueError:
        return False
    return True
