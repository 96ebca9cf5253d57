"""A stage's state as plain data. Games store it, so every later release must read each earlier version."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ..effects.base import Placement
from ..effects.data import EFFECTS, effect_arguments, to_table
from ..errors import flag, number, unknown
from ..limits import MAX_SECONDS

VERSION = 1


class SavedStage(NamedTuple):
    time: float
    speed: float
    paused: bool
    placements: list[Placement]


def to_data(stage: SavedStage) -> dict[str, Any]:
    effects = []
    for placement in stage.placements:
        if (table := to_table(placement.effect)) is None:
            raise ValueError(
                "The stage has a Filter, and a function cannot be saved as data. "
                "Remove it before state(), and add it again after that and after restore()."
            )
        effects.append({"effect": table[0], "arguments": table[1], "start": placement.start})
    clock = {"time": stage.time, "speed": stage.speed, "paused": stage.paused}
    return {"version": VERSION, **clock, "effects": effects}


def from_data(state: Any) -> SavedStage:
    version = state.get("version") if isinstance(state, dict) else None
    if type(version) is int and version > VERSION:
        raise ValueError(
            f"The saved state has version {version}, and this release reads up to {VERSION}. "
            "Upgrade pygame_cycle to load it."
        )
    try:
        _check_keys(state, ["version", "time", "speed", "paused", "effects"])
        if type(version) is not int or version < 1:
            raise ValueError(f"Its version is {version!r:.40}.")
        if not isinstance(state["effects"], list):
            raise ValueError("Its effects are not a list.")
        return SavedStage(
            number(state["time"], "time", -MAX_SECONDS, MAX_SECONDS),
            number(state["speed"], "speed"),
            flag(state["paused"], "paused"),
            [_placement(record) for record in state["effects"]],
        )
    except (ValueError, TypeError, RecursionError) as error:
        cause = " ".join(str(error).split())[:200]
        raise ValueError(f"The saved state is damaged: {cause} Pass what stage.state() returned.") from None


def _placement(record: Any) -> Placement:
    _check_keys(record, ["effect", "arguments", "start"])
    name = record["effect"]
    if name not in EFFECTS:
        raise unknown("effect", name, EFFECTS, listed=False)
    if not isinstance(record["arguments"], dict):
        raise ValueError(f"The arguments of its {name} are not a dict.")
    effect = EFFECTS[name](**effect_arguments(name, record["arguments"]))
    return Placement(effect, number(record["start"], "start", -2 * MAX_SECONDS, 2 * MAX_SECONDS))


def _check_keys(record: Any, names: Iterable[str]) -> None:
    if not isinstance(record, dict):
        raise ValueError(f"It has {record!r:.40} where a dict should be.")
    if missing := [name for name in names if name not in record]:
        raise ValueError(f"It has no {missing[0]}.")
