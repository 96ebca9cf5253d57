"""Turns whatever Tiled saves into the map model."""

from .mapfile import read_map

__all__ = ["read_map"]
