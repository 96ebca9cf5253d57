"""Writes the text of sidecars."""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any


def table_text(name: str, arguments: Mapping[str, Any]) -> str:
    """Return one table of a sidecar.

    >>> print(table_text("cycle", {"entries": ["#ff0000", "4-9"], "rate": 2.5, "blend": True}), end="")
    [[cycle]]
    entries = ["#ff0000", "4-9"]
    rate = 2.5
    blend = true
    """
    header = "[image]" if name == "image" else f"[[{name}]]"
    return "".join([f"{header}\n", *(f"{key} = {toml_value(value)}\n" for key, value in arguments.items())])


def toml_value(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f'"{key}" = {toml_value(item)}' for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    return json.dumps(value.as_posix() if isinstance(value, Path) else value, ensure_ascii=False)


def spans(entries: Sequence[str | int]) -> list[str | int]:
    """Return entries, in their order, with runs of three or more indices as a sidecar writes them.

    >>> spans([4, 5, 6, 9, 20, 19, 18])
    ['4-6', 9, '20-18']
    """
    return _runs(_runs(entries, 1), -1)


def _runs(items: Iterable[str | int], step: int) -> list[str | int]:
    merged: list[str | int] = []
    for _, pairs in groupby(enumerate(items), lambda p: p[1] - step * p[0] if isinstance(p[1], int) else p):
        run = [item for _, item in pairs]
        merged += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return merged
