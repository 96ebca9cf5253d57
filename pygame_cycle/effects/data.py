"""Effects as plain data, for sidecars and saved states: a name, and a table of the constructor's arguments."""

import inspect
import re
from collections.abc import Iterable
from typing import Any

from ..errors import unknown
from .base import Effect
from .cycle import Cycle, Track
from .filters import Grade
from .light import CrossFade, Fade, Flash, Tint
from .night import DayNight, Glow
from .presets import Preset
from .weather import Flicker, Storm

EFFECTS: dict[str, type[Effect]] = {
    "cycle": Cycle,
    "track": Track,
    "grade": Grade,
    "tint": Tint,
    "fade": Fade,
    "flash": Flash,
    "cross_fade": CrossFade,
    "day_night": DayNight,
    "glow": Glow,
    "flicker": Flicker,
    "storm": Storm,
    "preset": Preset,
}
_NAMES = {kind: name for name, kind in EFFECTS.items()}


def to_table(effect: Effect) -> tuple[str, dict[str, Any]] | None:
    """Return an effect's name and table, or None for one that is code: a filter."""
    name = next((_NAMES[kind] for kind in type(effect).__mro__ if kind in _NAMES), None)
    if name is None:
        return None
    table = {key: value for key, value in effect.arguments().items() if value is not None}
    if "keyframes" in table:
        table["keyframes"] = {repr(hour): color for hour, color in table["keyframes"].items()}
    return name, table


def spelt_key(key: Any, names: Iterable[str] = ("color_from", "color_to")) -> str:
    """Return a key as code spells it, in a table whose keys are `names`."""
    plain = str(key).casefold().replace("-", "_")
    return f"color_{plain}" if plain in ("from", "to") and f"color_{plain}" in names else plain


def known_keys(table: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    """Return a table with its keys as code spells them. Each must be one of `names`."""
    spelt = [spelt_key(key, names) for key in table]
    arguments = dict(zip(spelt, table.values(), strict=True))
    if len(arguments) < len(table):
        raise ValueError("A key is given twice, in two spellings. Remove one.")
    for key in arguments:
        if key not in names:
            raise unknown("key", key, names)
    return arguments


def effect_arguments(name: str, table: dict[str, Any]) -> dict[str, Any]:
    """Return a table as the arguments for `EFFECTS[name]`."""
    return arguments_for(EFFECTS[name], table)


def arguments_for(kind: Any, table: dict[str, Any]) -> dict[str, Any]:
    """Return a table as the arguments for a class."""
    parameters = dict(inspect.signature(kind.__init__).parameters)
    del parameters["self"]
    arguments = known_keys(table, parameters)
    if missing := [key for key, p in parameters.items() if p.default is p.empty and key not in arguments]:
        raise ValueError(f"It needs {' and '.join(missing)}. Add a line that starts: {missing[0]} =")
    if isinstance(arguments.get("keyframes"), dict):
        arguments["keyframes"] = dict(_keyframes(arguments["keyframes"]))
    return arguments


def _keyframes(table: dict[str, Any], whole: str = "") -> Iterable[tuple[float, Any]]:
    for hour, color in table.items():
        if isinstance(color, dict) and not whole:  # TOML reads a bare 6.5 as key 5 of table 6
            yield from _keyframes(color, f"{hour}.")
        elif re.fullmatch(r"\d+(\.\d+)?(e-\d+)?", f"{whole}{hour}"):
            yield float(f"{whole}{hour}"), color
        else:
            raise ValueError(
                f'{whole + str(hour)!r} is not an hour. Write keyframes = {{ 6 = "pink", "18.5" = "navy" }}.'
            )
