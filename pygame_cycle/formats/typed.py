"""Entries and colours as people type them, on the command line and in sidecars alike."""

import re
from typing import Any

import pygame

from ..teams.tables import NAMED_TABLES, RGB, TEAMS

ENTRY_LISTS = ("entries", "color_from", "rain", "where", "transparent", "alpha_entries")
COLOR_LISTS = ("colors", "color_to")
_ONE_ENTRY = ("entry", "bolt", "sky")
_COLORS = ("color", "sky_color", "on", "off")
COLOR_KEYS = (*ENTRY_LISTS, *COLOR_LISTS, *_ONE_ENTRY, *_COLORS)
TEAM_PREFIX = "team:"
_SIZE = re.compile(r"\s*(\d{1,9})\s*(?:[x\u00d7,]\s*(\d{1,9})\s*)?", re.IGNORECASE)
_ALIASES = {"CLASSIC": "COLOR_FROM", "COLORFROM": "COLOR_FROM", "MAGENTA": "WESNOTH"}
_BARE_HEX = re.compile(r"[0-9a-f]{6}(?:[0-9a-f]{2})?", re.IGNORECASE)
_TRIPLE = re.compile(r"\(?\s*(\d{1,3})\s*,\s*(\d{1,3})\s*,\s*(\d{1,3})\s*\)?")
_PYTHON_HUE = re.compile(r"""(?:pc\.)?Hue\(["']?(#?\w+)["']?((?:[^()]|\([^()]*\))*+)\)""")
_HUE_ARGUMENT = re.compile(r",\s*(?:(\w+)\s*=\s*)?(?:(\d*\.?\d+)|\(\s*(\d*\.?\d+)\s*,\s*(\d*\.?\d+)\s*\))")
_PIECE = re.compile(r"\([^()]*\)|[^,;()]+|[()]")
_SPACED_JOINT = re.compile(r" ?([-\u2013:=]) ?")


def typed_entries(text: str) -> list[Any]:
    """Split a list of indices, spans, hues and colours. Shells take # for a comment, so it may be left out.

    >>> typed_entries("3, 8 - 11 ff00ff,light blue, (9, 9, 9)")
    ['3', '8-11', '#ff00ff', 'light blue', [9, 9, 9]]
    """
    first, *rest = _PYTHON_HUE.split(text)
    entries = _plain_entries(first)
    for color, arguments, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        entries += [_python_hue(color, arguments), *_plain_entries(after)]
    return entries


def _python_hue(color: str, arguments: str) -> dict[str, Any]:
    """Return the table for a hue that is written as in code."""
    if _HUE_ARGUMENT.sub("", arguments).strip():
        raise ValueError(
            f'{arguments!r:.60} is not how a hue goes on. Write "hue:{color}", or "hue:{color}:20".'
        )
    limits = {
        name or "within": float(number) if number else [float(least), float(most)]
        for name, number, least, most in _HUE_ARGUMENT.findall(arguments)
    }
    return {"hue": _with_hash(color), **limits}


def _plain_entries(text: str) -> list[Any]:
    entries: list[Any] = []
    for found in _PIECE.findall(text):
        piece = _SPACED_JOINT.sub(r"\1", " ".join(found.split()))
        if triple := typed_triple(piece):
            entries.append(triple)
        else:
            entries += [piece] if _is_color_name(piece) else map(_word, piece.split())
    return entries


def typed_triple(text: str) -> list[int] | None:
    """Return the levels of a colour that is typed as 255,128,0, or None."""
    found = _TRIPLE.fullmatch(text.strip())
    return [int(level) for level in found.groups()] if found else None


def typed_transparent(text: str) -> list[Any] | bool:
    return False if text.strip().lower() in ("none", "false", "no") else typed_entries(text)


def named_table(name: str) -> tuple[RGB, ...] | None:
    """Return the ramp that `info` calls by a name, in any letter case."""
    name = name.upper().removeprefix("PC.")
    return NAMED_TABLES.get(_ALIASES.get(name, name))


def names_file(text: str) -> bool:
    """Tell a file's name from a list of entries."""
    return "." in text and not named_table(text) and not re.search(r"\bhue\s*[:=(]", text, re.IGNORECASE)


def as_typed(key: str, value: Any) -> Any:
    """Return the value of a sidecar's key as code would give it."""
    if isinstance(value, dict):
        return _typed_table(key, value)
    if key == "frame_size" and isinstance(value, str) and (size := _SIZE.fullmatch(value)):
        return [int(size[1]), int(size[2] or size[1])]
    if key not in COLOR_KEYS:
        return value
    if isinstance(value, list):
        return [each for item in value for each in _typed_item(key, item)]
    if not isinstance(value, str):
        return value
    if key == "transparent" and typed_transparent(value) is False:
        return False
    # Stored sidecars mean the colour by entries = "BLUE". In a table of teams, capitals mean the classic ramp.
    is_table = value in NAMED_TABLES and key in ("color_from", *COLOR_LISTS)
    is_ramp = key in (*ENTRY_LISTS, *COLOR_LISTS) and (is_table or not _is_color_name(value))
    if is_ramp and (table := named_table(value)):
        return [f"#{bytes(color).hex()}" for color in table]
    if key not in ENTRY_LISTS and (triple := typed_triple(value)):
        return triple
    if key in _ONE_ENTRY and re.fullmatch(r"[0-9]{1,3}", value):
        return int(value)
    entries = typed_entries(value)
    is_lone = len(entries) == 1 and (key not in ENTRY_LISTS or isinstance(entries[0], str))
    return entries[0] if is_lone else entries


def _typed_item(key: str, item: Any) -> list[Any]:
    if isinstance(item, str):
        triple = key not in ENTRY_LISTS and typed_triple(item)
        return [triple] if triple else typed_entries(item) or [item]
    return [as_typed(key, item) if isinstance(item, dict) else item]


def _typed_table(key: str, table: dict[str, Any]) -> dict[str, Any]:
    if key == "direction":  # By the colours of a mask.
        return {_with_hash(color): way for color, way in table.items()}
    # Hours with their colours, or a hue with its limits.
    return {name: as_typed("color", value) for name, value in table.items()}


def _word(word: str) -> str:
    """Return a colour as code would give it. A ready team is written team:blue."""
    name = word.lower().removeprefix(TEAM_PREFIX)
    if name != word.lower() and name in TEAMS:
        return f"#{bytes(TEAMS[name]).hex()}"
    return _with_hash(word)


def _with_hash(word: str) -> str:
    return f"#{word}" if _BARE_HEX.fullmatch(word) else word


def _is_color_name(text: str) -> bool:
    return text.lower().replace(" ", "") in pygame.colordict.THECOLORS
