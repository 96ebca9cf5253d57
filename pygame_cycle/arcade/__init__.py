"""The same pictures, teams and maps in Arcade. Indices go to the GPU once, and a shader looks them up."""

from . import _needs  # noqa: F401  (first, so that a missing Arcade is explained)
from .sprite import CycleSprite
from .sprite_list import CycleSpriteList
from .texture import CycleTexture
from .tilemap import CycleMap, MapLayer

__all__ = ["CycleMap", "CycleSprite", "CycleSpriteList", "CycleTexture", "MapLayer"]
