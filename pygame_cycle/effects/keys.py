"""How effects name entries.

A *key* is an int: a packed RGB colour, `INDEX` plus a palette index, or below zero a `Hue`.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numpy as np
import pygame

from ..colors import Color, is_color_tuple, pack_one, parse_color, to_hex
from .hue import Hue, as_hue

Entry: TypeAlias = int | Color
EntryList: TypeAlias = Iterable[Entry | Hue] | Entry | Hue
ShadesOf: TypeAlias = Callable[[int], list[int]]
"""Gives the keys of the colours that a key stands for in one picture, from dark to light."""

INDEX = 1 << 24
MAX_INDEX = 511
MAX_KEYS = 65536
_SPAN = re.compile(r"\s*(\d{1,5})\s*(?:[-\u2013]\s*(\d{1,5})\s*)?")


def parse_key(entry: Entry) -> int:
    """Return the key of one entry: an index or a colour."""
    if as_hue(entry):
        raise ValueError(f"{entry!r} names many entries, and here one is needed. Give a colour or an index.")
    if not isinstance(entry, (int, np.integer)) or isinstance(entry, bool):
        return pack_one(parse_color(entry)) & (INDEX - 1)  # type: ignore[arg-type]
    if not 0 <= entry <= MAX_INDEX:
        raise ValueError(
            f"Index {entry} is outside any palette. Use 0 to 255, or a colour such as '#2050a0'."
        )
    return INDEX + int(entry)


def parse_keys(entries: EntryList, name: str = "entries") -> tuple[int, ...]:
    """Return the keys of a list of entries, of a lone entry, or of inclusive spans such as "32-39".

    >>> [describe(key) for key in parse_keys(["4-2", 9, "red"])]
    ['4', '3', '2', '9', '#ff0000']
    """
    if isinstance(entries, range) and entries and 0 <= entries[0] <= MAX_INDEX >= entries[-1] >= 0:
        return tuple(range(INDEX + entries.start, INDEX + entries.stop, entries.step))
    lone = isinstance(entries, str | pygame.Color | dict) or not isinstance(entries, Iterable)
    keys: list[int] = []
    for entry in [entries] if lone else entries:  # type: ignore[union-attr]
        if isinstance(entry, str) and (span := _SPAN.fullmatch(entry)):
            first, last = int(span[1]), int(span[2] or span[1])
            step = 1 if first <= last else -1
            keys += map(parse_key, range(first, last + step, step))
        elif hue := as_hue(entry):
            keys.append(hue.key)
        else:
            keys.append(parse_key(entry))  # type: ignore[arg-type]
        if len(keys) > MAX_KEYS:
            raise ValueError(f"{name} lists more than {MAX_KEYS:,} entries. List fewer.")
    if not keys:
        raise ValueError(f"{name} is empty. List colours, or indices such as range(32, 40).")
    return tuple(keys)


def parse_group(entries: EntryList) -> tuple[int, ...]:
    """As `parse_keys`, for effects that often take just one entry: there a tuple of numbers is a colour."""
    return (parse_key(entries),) if is_color_tuple(entries) else parse_keys(entries)  # type: ignore[arg-type]


def is_hue(key: int) -> bool:
    return key < 0


def spelled(keys: Iterable[int], shades_of: ShadesOf) -> list[Any]:
    """Return keys as entries, with a picture's own colours in the place of each hue."""
    return entry_names(shade for key in keys for shade in shades_of(key))


def describe(key: int) -> str:
    return repr(Hue.of_key(key)) if is_hue(key) else str(entry_name(key))


def describe_all(keys: Iterable[int]) -> str:
    names = [describe(key) for key in keys]
    return ", ".join(names[:8]) + (", ..." if len(names) > 8 else "")


def entry_name(key: int) -> int | str | dict[str, Any]:
    """Return the entry that `parse_keys` turns into a key."""
    if is_hue(key):
        return Hue.of_key(key).to_data()
    return key - INDEX if key >= INDEX else to_hex(key)


def entry_names(keys: Iterable[int]) -> list[Any]:
    return list(map(entry_name, keys))
