"""The same pictures, teams and maps in Arcade. Indices go to the GPU once, and a shader looks them up."""

from . import (
    _needs,  # noqa: F401  (first, so that a missing Arcade is explained)
    stock_drawing,  # noqa: F401  (so that a LightMap hears of what Arcade draws)
)
from .cycle_map import CycleMap
from .light_map import LightMap
from .map_layer import MapLayer
from .sprite import CycleSprite
from .sprite_list import CycleSpriteList
from .texture import CycleTexture
from .tilemap import LiveTileMap, load_tilemap

__all__ = [
    "CycleMap",
    "CycleSprite",
    "CycleSpriteList",
    "CycleTexture",
    "LightMap",
    "LiveTileMap",
    "MapLayer",
    "load_tilemap",
]
