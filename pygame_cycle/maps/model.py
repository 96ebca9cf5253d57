"""What reading a map yields beside the pytmx model: the facts that drawing needs, fully resolved.

A *gid* here is always Tiled's own, flip bits included; pytmx numbers tiles differently.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..colors import RGBA

FLIP_X = 1 << 31
FLIP_Y = 1 << 30
TRANSPOSE = 1 << 29  # on hexagonal maps: turn 60 degrees
TURN_120 = 1 << 28
TILE_BITS = TURN_120 - 1


@dataclass(frozen=True)
class ImageFile:
    """An image that the map names. The file exists."""

    path: Path
    size: tuple[int, int]
    """Measured from the file, whatever the map claims."""
    color_key: tuple[int, int, int] | None = None


@dataclass(frozen=True)
class CycleText:
    """The text of a `cycle` property, whether it was typed in or names a file."""

    text: str
    where: str
    """For error messages: the file, and the element in it."""
    folder: Path
    """What paths inside the text are relative to."""


@dataclass(eq=False)
class Tileset:
    name: str
    firstgid: int
    tile_size: tuple[int, int]
    offset: tuple[int, int] = (0, 0)
    alignment: str = "unspecified"
    """Tiled's `objectalignment`."""
    fit_grid: bool = False
    """Tiled's `tilerendersize="grid"`."""
    keep_aspect: bool = False
    """Tiled's `fillmode="preserve-aspect-fit"`."""
    images: list[ImageFile] = field(default_factory=list)
    """The sheet, or each distinct image of a collection."""
    animations: dict[int, tuple[tuple[int, int], ...]] = field(default_factory=dict)
    """Local id to frames: (local id, milliseconds)."""
    cycle: CycleText | None = None


@dataclass(frozen=True)
class Tile:
    """Where one tile's pixels are."""

    tileset: Tileset
    id: int
    image: ImageFile
    rect: tuple[int, int, int, int]
    """x, y, width and height, inside the image."""


@dataclass(eq=False)
class Layer:
    """A layer that is not a group, with everything that its groups pass down already applied."""

    name: str
    tmx: Any
    """The pytmx layer. Its `visible` is false where a group hides it."""
    groups: tuple[Any, ...] = ()
    """The pytmx groups that hold it, outermost first."""
    shown: bool = True
    """Its own `visible`, whatever its groups say."""
    offset: tuple[float, float] = (0.0, 0.0)
    opacity: float = 1.0
    tint: RGBA = (255, 255, 255, 255)
    parallax: tuple[float, float] = (1.0, 1.0)
    cycle: CycleText | None = None


@dataclass(eq=False)
class TileLayer(Layer):
    gids: NDArray[np.uint32] = field(default_factory=lambda: np.zeros((0, 0), np.uint32))
    """Shape (rows, columns) of `MapFile.cells`, the same for every layer; writable."""
    used: NDArray[np.uint32] = field(default_factory=lambda: np.zeros(0, np.uint32))
    """The distinct values of `gids` other than 0, sorted."""


@dataclass(eq=False)
class ImageLayer(Layer):
    image: ImageFile | None = None
    repeat: tuple[bool, bool] = (False, False)


@dataclass(eq=False)
class ObjectLayer(Layer):
    """Its objects are those of `tmx`. See `MapFile.anchor` for where a tile object stands."""

    by_index: bool = False
    """Tiled's `draworder="index"`."""
