"""The front step that turns whatever Tiled saves into a pytmx map and the records that drawing needs."""

from .mapfile import MapFile, read_map

__all__ = ["MapFile", "read_map"]
