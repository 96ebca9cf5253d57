"""Palette animation, team colours and cycling Tiled maps for pygame-ce and Arcade."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import _quiet  # noqa: F401  (first, so that it is what imports pygame)
from .core.palette import Palette
from .core.stage import Stage, default_stage, update
from .effects.base import Effect
from .effects.cycle import Cycle, Track
from .effects.light import CrossFade, Fade, Flash, Tint
from .effects.night import DayNight, Glow
from .effects.presets import Preset
from .effects.weather import Flicker, Storm
from .formats.load import load, load_frames
from .formats.palettes import load_colors
from .formats.tables import learn_table, load_tables
from .images.image import IndexedImage
from .images.remap import remap
from .images.trail import Trail
from .teams.tables import BLUE, COLOR_FROM, COLORBLIND_TEAMS, GREEN, TEAMS, YELLOW

if TYPE_CHECKING:
    from .tiled.group import MapGroup
    from .tiled.lamps import Lamp
    from .tiled.tilemap import TileMap, load_map
else:
    _TILED = {"MapGroup": "group", "Lamp": "lamps", "TileMap": "tilemap", "load_map": "tilemap"}

    def __getattr__(name):
        """Import the map code, and pytmx with it, when it is first asked for."""
        if name not in _TILED:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f".tiled.{_TILED[name]}", __name__), name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *_TILED})


__all__ = [
    "BLUE",
    "COLORBLIND_TEAMS",
    "COLOR_FROM",
    "GREEN",
    "TEAMS",
    "YELLOW",
    "CrossFade",
    "Cycle",
    "DayNight",
    "Effect",
    "Fade",
    "Flash",
    "Flicker",
    "Glow",
    "IndexedImage",
    "Lamp",
    "MapGroup",
    "Palette",
    "Preset",
    "Stage",
    "Storm",
    "TileMap",
    "Tint",
    "Track",
    "Trail",
    "default_stage",
    "learn_table",
    "load",
    "load_colors",
    "load_frames",
    "load_map",
    "load_tables",
    "remap",
    "update",
]
