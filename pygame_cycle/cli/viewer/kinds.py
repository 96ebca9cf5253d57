"""The kinds of table that the editor lists: what it calls them, and the settings that it offers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ...colors import color_name
from ...effects.cycle import MODES
from ...effects.presets import PRESETS
from ...teams import tables
from ...teams.team import UNCHANGED
from .sidecar_text import TableText

TEAMS = tuple(color_name((*color, 255)) for color in tables.TEAMS.values())
LIGHTS = ("#ffffff", "#ffe9a8", "#ffd060", "#ff9838", "#ff5040", "#ff70d8", "#70c8ff", "#80ff98")
AS_DRAWN = {"on": None, "color_to": UNCHANGED}
"""The colour settings that can leave the art's own colours, and the value that does so."""
HIDDEN = ("image", "mask")
"""Tables that are not effects."""


@dataclass(frozen=True)
class Setting:
    """One key of a table. It is a slider if it has `limits`, and a menu or swatches if it has `options`."""

    key: str
    label: str
    default: Any
    """What the library takes when the key is left out. True or False makes it a switch, and "" a text box."""
    limits: tuple[float, float, float] | None = None
    """The least, the most, and the step."""
    options: Sequence[Any] = ()
    is_color: bool = False


@dataclass(frozen=True)
class Kind:
    label: str
    pick_key: str = "entries"
    """The key that says what it acts on, if it has one."""
    settings: Sequence[Setting] = ()
    start: dict[str, Any] = field(default_factory=dict)
    """What a new one is given."""
    hint: str = "Shift+click adds to it, Ctrl+click takes away, and a plain click starts the next effect."


_BLEND = Setting("blend", "Smooth", False)
_TILE = Setting("tile", "Tile size", "none", options=("none", 8, 16, 24, 32, 48, 64, 128))
_RATE = Setting("rate", "Steps a second", 4, (0.5, 30, 0.5))
_KINDS = {
    "flow": Kind(
        "Flow",
        "where",
        [
            Setting("direction", "Direction", 270, (0, 345, 15)),
            Setting("speed", "Speed", 16, (1, 96, 1)),
            _BLEND,
            _TILE,
        ],
        hint="Drag on the picture to set the direction. Ctrl+S saves.",
    ),
    "ripple": Kind(
        "Ripple",
        "where",
        [
            Setting("distance", "Distance", 1, (1, 8, 1)),
            Setting("period", "Seconds", 2, (0.5, 8, 0.5)),
            _BLEND,
            _TILE,
        ],
    ),
    "sparkle": Kind("Sparkle", "where", [Setting("period", "Seconds", 4, (0.5, 12, 0.5)), _BLEND, _TILE]),
    "cycle": Kind(
        "Cycle", settings=[_RATE, Setting("mode", "Mode", MODES[0], options=MODES), _BLEND], start={"rate": 6}
    ),
    "glow": Kind(
        "Glow",
        settings=[Setting("on", "Colour at night", None, options=LIGHTS, is_color=True)],
        start={"on": LIGHTS[2]},
    ),
    "preset": Kind(
        "Preset",
        settings=[Setting("name", "Preset", "water", options=PRESETS), _RATE],
        start={"name": "water"},
    ),
    "remap": Kind(
        "Team",
        "color_from",
        [
            Setting("color_to", "Colour when loaded", None, options=TEAMS, is_color=True),
            Setting("name", "Name", ""),
        ],
        {"color_to": UNCHANGED},
        "If too much changes colour, lower Colour range. If too little does, Shift+click what is missing.",
    ),
    "lamp": Kind(
        "Lamp",
        "",
        [
            Setting("radius", "Radius", 64, (8, 320, 4)),
            Setting("strength", "Strength", 1, (0, 1, 0.05)),
            Setting("flicker", "Flicker", 0, (0, 1, 0.05)),
            Setting("color", "Colour", "white", options=LIGHTS, is_color=True),
        ],
        {"radius": 48, "color": LIGHTS[1]},
        "Click to place another lamp, or drag one to move it.",
    ),
    "day_night": Kind(
        "Day, night",
        "",
        [
            Setting("length", "Seconds a day", 60, (10, 600, 10)),
            Setting("hour", "First hour", 12, (0, 24, 1)),
        ],
        {"length": 60},
        "Day and night now come with the file. The Hour slider only changes what you see here.",
    ),
    "track": Kind("Track", "entry", [_RATE, _BLEND]),
    "tint": Kind("Tint", "", [Setting("color", "Colour", None, options=LIGHTS, is_color=True)]),
    "grade": Kind(
        "Grade",
        settings=[
            Setting("saturation", "Saturation", 1, (0, 2, 0.05)),
            Setting("hue", "Hue", 0, (-180, 180, 5)),
            Setting("brightness", "Brightness", 1, (0, 2, 0.05)),
        ],
    ),
}


def name_in_list(position: int, table: TableText) -> str:
    """Return what a message calls an effect, so that the artist finds it in the list."""
    return f"Effect {position + 1} ({kind_of(table.name).label})"


def kind_of(name: str) -> Kind:
    """A table that has no settings here can still be moved and deleted."""
    return _KINDS.get(name) or Kind(name.replace("_", " ").capitalize())
