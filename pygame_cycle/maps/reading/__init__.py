"""Turns whatever Tiled saves into the map model."""

from .mapfile import map_path, read_map

__all__ = ["map_path", "read_map"]
