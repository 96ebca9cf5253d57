"""The tileset of markers for automapping rules. It is built into Tiled, so no file of it is on disk."""

import re

from ...formats.files import File
from ..model import Tileset

_BUILT_IN = re.compile(r"(.*/)?(qrc)?:/+automap-tiles\.(tsx|svg)")
_NAME = "AutoMap Rules"
_MARKERS = 5


def is_built_in(source: str) -> bool:
    """Tell whether a map names that tileset, or its image where an export has embedded it."""
    return bool(_BUILT_IN.fullmatch(source))


def built_in_tileset(owner: File, firstgid: int) -> Tileset:
    """Return it with no tiles. They are no part of a game's art, so a cell that holds one is left empty."""
    return Tileset(_NAME, owner, firstgid, (32, 32), {}, {"name": _NAME}, id_count=_MARKERS)
