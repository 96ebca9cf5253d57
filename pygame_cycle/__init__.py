"""Palette animation, team colours and cycling Tiled maps for pygame-ce and Arcade."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import _quiet  # noqa: F401  (first, so that it is what imports pygame)
from .effects.base import Effect
from .effects.cycle import Cycle, Track
from .effects.filters import Filter, Grade
from .effects.hue import Hue
from .effects.light import CrossFade, Fade, Flash, Tint
from .effects.night import DayNight, Glow
from .effects.presets import Preset
from .effects.weather import Flicker, Storm
from .formats.load import load, load_frames
from .formats.palettes import load_colors
from .formats.sets import load_set
from .formats.tables import learn_table, load_tables
from .images.image import IndexedImage
from .images.image_set import ImageSet
from .images.remap import remap
from .images.trail import Trail
from .motion.flow import Flow
from .motion.ripple import Ripple
from .motion.sparkle import Sparkle
from .palette.palette import Palette
from .palette.stage import Stage, default_stage, update
from .teams.tables import BLUE, COLOR_FROM, COLORBLIND_TEAMS, GREEN, TEAMS, YELLOW

if TYPE_CHECKING:
    from .maps.lamps import Lamp
    from .pygame_backend.group import MapGroup
    from .pygame_backend.light_map import LightMap
    from .pygame_backend.tilemap import TileMap, load_map
else:
    _MAP_NAMES = {
        "MapGroup": "pygame_backend.group",
        "LightMap": "pygame_backend.light_map",
        "Lamp": "maps.lamps",
        "TileMap": "pygame_backend.tilemap",
        "load_map": "pygame_backend.tilemap",
    }

    def __getattr__(name):
        """Import the map code when it is first asked for."""
        if name not in _MAP_NAMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f".{_MAP_NAMES[name]}", __name__), name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *_MAP_NAMES})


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
    "Filter",
    "Flash",
    "Flicker",
    "Flow",
    "Glow",
    "Grade",
    "Hue",
    "ImageSet",
    "IndexedImage",
    "Lamp",
    "LightMap",
    "MapGroup",
    "Palette",
    "Preset",
    "Ripple",
    "Sparkle",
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
    "load_set",
    "load_tables",
    "remap",
    "update",
]
