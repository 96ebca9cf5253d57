"""Values in a sidecar that are valid TOML, but not what their writer meant. Each gets its own remedy."""

import re
from typing import Any

from ..effects.keys import MAX_INDEX
from ..errors import number, size_pair, unknown
from ..teams.tables import TEAMS
from .files import File
from .typed import COLOR_KEYS, COLOR_LISTS, ENTRY_LISTS, TEAM_PREFIX

_DOTTED_SPAN = re.compile(r"[\d\s,;-]*?(\d+)\s*\.{2,3}\s*(\d+)[\d\s.,;-]*")
_NAMED_TEAM = re.compile(r"[\w-]+=(.+)")


def refuse_slips(key: str, value: Any) -> None:
    """Raise for a slip in the value of a key, as `as_typed` gives it."""
    if key == "frame_size":
        size_pair(value, key)
    elif key in ("frames", "durations"):
        for item in _items(value):
            number(item, key)
    elif value == [] and key in (*ENTRY_LISTS, *COLOR_LISTS):
        raise ValueError(
            f'{key} is empty. # starts a comment, so put each colour in quotes: ["#9c2410", "#b83410"].'
        )
    elif key in (*COLOR_KEYS, "keyframes"):
        for item in _items(value):
            _refuse_as_color(key, item)


def no_palette(key: str, text: str, path: File) -> str:
    """Return what to say of a text that has a dot in it, but is the name of no file."""
    if span := _DOTTED_SPAN.fullmatch(text):
        return f'{key} has dots in a span of indices. Write "{span[1]}-{span[2]}".'
    if named := key == "color_to" and _NAMED_TEAM.fullmatch(text):
        return _without_name(named[1])
    return (
        f"{key} names the palette file {path}, which is missing. "
        'Correct the path, or list colours or indices, such as "#2050a0" or "32-39".'
    )


def _items(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else [value]


def _refuse_as_color(key: str, item: Any) -> None:
    if isinstance(item, int | float) and item > MAX_INDEX:
        digits = str(item) if re.fullmatch(r"\d{6}|\d{8}", str(item)) else "2050a0"
        raise ValueError(
            f'{key} has the number {item!s:.20}, which is no colour or index. Put a colour in quotes: "#{digits}".'
        )
    if not isinstance(item, str):
        return
    if item.lower().startswith(TEAM_PREFIX):
        raise unknown("team", item[len(TEAM_PREFIX) :], TEAMS)
    if named := key == "color_to" and _NAMED_TEAM.fullmatch(item):
        raise ValueError(_without_name(named[1]))


def _without_name(team: str) -> str:
    return f'NAME= is only for naming the files that the command line writes. Write color_to = "{team}".'
