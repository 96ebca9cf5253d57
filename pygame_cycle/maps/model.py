"""The parts of a map as plain records: tilesets, tiles, objects and layers. `MapModel` holds them.

Lengths here are in the art's own pixels, whatever the map's scale. A *gid* is always Tiled's own, flip bits
included; pytmx numbers tiles differently. `attributes` are those that the file gives an element, cast; drawing
does not read them, but `level.tmx` shows them.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..colors import RGBA
from ..formats.files import File

FLIP_X = 1 << 31
FLIP_Y = 1 << 30
TRANSPOSE = 1 << 29  # on hexagonal maps: turn 60 degrees
TURN_120 = 1 << 28
TILE_BITS = TURN_120 - 1

NORMAL = "normal"
LAYER_MODES = (
    *(NORMAL, "add", "multiply", "screen", "overlay", "darken", "lighten"),
    *("color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"),
)
"""Tiled's blend modes."""

Properties = dict[str, Any]
Pair = tuple[float, float]
Box = tuple[int, int, int, int]
"""x, y, width and height."""


def corners_of(width: float, height: float) -> tuple[Pair, ...]:
    """Return a rectangle's corners, clockwise from its top left at (0, 0)."""
    return (0, 0), (width, 0), (width, height), (0, height)


@dataclass(frozen=True)
class ImageFile:
    """An image that the map names. The file exists."""

    path: File
    size: tuple[int, int]
    """Measured from the file, whatever the map claims."""
    color_key: tuple[int, int, int] | None = None
    color_key_text: str | None = field(default=None, compare=False)


class Lack(NamedTuple):
    """An error that waits until a file is needed: it is missing, or of a kind that is not read."""

    kind: type[Exception]
    message: str

    @classmethod
    def of(cls, error: Exception) -> "Lack":
        return cls(type(error), str(error))


@dataclass(frozen=True)
class CycleText:
    """The text of a `cycle` property, whether it was typed in or names a file."""

    text: str
    where: str
    """For error messages: the file, and the element in it."""
    folder: File
    """What paths inside the text are relative to."""


@dataclass(slots=True)
class MapObject:
    """A shape or a tile object. An edit replaces it with another, so that the two can be compared."""

    id: int
    type: str | None
    """Its class, without what its tile would give it."""
    x: float
    y: float
    """Where Tiled anchors it: for a tile object, usually its bottom left."""
    width: float
    height: float
    rotation: float
    visible: bool
    gid: int
    """0 for a shape."""
    properties: Properties
    """Its own and its template's, without its tile's."""
    attributes: Properties
    shape: str = "rectangle"
    """Or polygon, polyline, ellipse, capsule, point or text."""
    points: tuple[Pair, ...] = ()
    """A polygon's or polyline's, from `x` and `y`."""
    text: str = ""
    text_style: Properties | None = None
    """A text's font, colour and alignment, by Tiled's names."""
    opacity: float = 1.0
    moved_from: Pair | None = None
    """Where it stood before the game moved it. On an enlarged map it leaves the art's pixel grid from there."""

    @property
    def corners(self) -> tuple[Pair, ...]:
        """Its points or its rectangle's corners, from its own position and before its rotation."""
        return self.points or corners_of(self.width, self.height)

    @property
    def class_and_properties(self) -> Properties:
        """Its properties, with any class under `type`."""
        return ({"type": self.type} if self.type else {}) | self.properties


@dataclass(eq=False)
class Layer:
    """What every kind of layer has. Only the `own_` values are ever set; `inherit` works out the rest."""

    name: str
    groups: tuple["LayerGroup", ...] = ()
    """Those that hold it, outermost first."""
    properties: Properties = field(default_factory=dict)
    attributes: Properties = field(default_factory=dict)
    blend_mode: str = NORMAL
    """As in Tiled, a group's has no effect on what it holds."""
    own_visible: bool = True
    own_offset: Pair = (0, 0)
    own_opacity: float = 1.0
    own_tint: RGBA = (255, 255, 255, 255)
    own_parallax: Pair = (1.0, 1.0)
    own_cycle: CycleText | None = None

    visible: bool = True
    offset: Pair = (0, 0)
    opacity: float = 1.0
    tint: RGBA = (255, 255, 255, 255)
    parallax: Pair = (1.0, 1.0)
    cycle: CycleText | None = None

    def inherit(self) -> None:
        """Combine its own values with those of the group that holds it, which must be up to date."""
        group = self.groups[-1] if self.groups else _NO_GROUP
        self.visible = self.own_visible and group.visible
        self.offset = self.own_offset[0] + group.offset[0], self.own_offset[1] + group.offset[1]
        self.opacity = min(max(self.own_opacity, 0.0), 1.0) * group.opacity
        self.parallax = self.own_parallax[0] * group.parallax[0], self.own_parallax[1] * group.parallax[1]
        self.cycle = self.own_cycle or group.cycle
        channels = zip(self.own_tint, group.tint, strict=True)
        red, green, blue, alpha = (round(own * outer / 255) for own, outer in channels)
        self.tint = red, green, blue, alpha


@dataclass(eq=False)
class LayerGroup(Layer):
    """It draws nothing itself."""


_NO_GROUP = LayerGroup("")


@dataclass(eq=False)
class TileLayer(Layer):
    gids: NDArray[np.uint32] = field(default_factory=lambda: np.zeros((0, 0), np.uint32))
    """Shape (rows, columns) of `MapModel.cells`, the same for every layer; writable."""
    used: NDArray[np.uint32] = field(default_factory=lambda: np.zeros(0, np.uint32))
    """The distinct values of `gids` other than 0, sorted."""
    file_gids: list[int] = field(default_factory=list)
    """The distinct gids that the file put on it, in order of appearance. pytmx numbers tiles by that."""


@dataclass(eq=False)
class ImageLayer(Layer):
    image: ImageFile | None = None
    repeat: tuple[bool, bool] = (False, False)
    lost_image: Lack | None = None
    """Why its image could not be read. Only a hidden layer can do without."""


@dataclass(eq=False)
class ObjectLayer(Layer):
    objects: dict[int, MapObject] = field(default_factory=dict)
    """By keys that rise along the layer's list. A key stays when other objects come and go."""
    by_index: bool = False
    """Tiled's `draworder="index"`."""


@dataclass(slots=True)
class TileDetails:
    """What a tileset says about one tile. Maps share these, so an edit replaces one and never changes it."""

    properties: Properties
    attributes: Properties
    colliders: ObjectLayer | None = None
    image: ImageFile | None = None
    """Its own, in a collection of images."""
    rect: Box = (0, 0, 0, 0)
    """The part of its own image that it shows."""

    @property
    def class_and_properties(self) -> Properties:
        """Its properties, with any class under `type`, and under `class` too where Tiled 1.9 saved it so."""
        names = [name for name in ("type", "class") if name in self.attributes]
        return {name: self.attributes[name] for name in names} | self.properties


@dataclass(eq=False)
class Tileset:
    """A grid of tiles on one image, tiles with images of their own, or both."""

    name: str
    path: File
    """The file that it is written in: its own, or the map."""
    firstgid: int
    tile_size: tuple[int, int]
    properties: Properties
    attributes: Properties
    offset: tuple[int, int] = (0, 0)
    alignment: str = "unspecified"
    """Tiled's `objectalignment`."""
    fit_grid: bool = False
    """Tiled's `tilerendersize="grid"`."""
    keep_aspect: bool = False
    """Tiled's `fillmode="preserve-aspect-fit"`."""
    isometric_grid: tuple[int, int] | None = None
    """The size of the cell in which its collision shapes are drawn, if its orientation is isometric."""
    cycle: CycleText | None = None
    tile_cycles: dict[int, CycleText] = field(default_factory=dict)
    """By tile id, the `cycle` properties of single tiles."""
    sheet: ImageFile | None = None
    margin: int = 0
    spacing: int = 0
    columns: int = 0
    rows: int = 0
    id_count: int = 0
    """One more than its last tile's id. A collection's ids can have gaps."""
    images: tuple[ImageFile, ...] = ()
    """The sheet, and each distinct image of a collection."""
    details: dict[int, TileDetails] = field(default_factory=dict)
    """By tile id, for the tiles that the file describes."""
    animations: dict[int, tuple[tuple[int, int], ...]] = field(default_factory=dict)
    """By tile id, the frames: (tile id, milliseconds)."""
    missing: dict[int | None, Lack] = field(default_factory=dict)
    """By tile id, the error for a tile that needs a file which cannot be read. Under None, that for all others."""

    def has(self, tile_id: int) -> bool:
        """A tile whose file is missing counts: it is an error to use, whereas one that was deleted is empty."""
        if 0 <= tile_id < self.columns * self.rows or tile_id in self.details:
            return True
        return tile_id >= 0 and (tile_id in self.missing or None in self.missing)

    def demand(self, tile_id: int) -> None:
        """Raise the error of a tile whose file is missing."""
        if tile_id not in self.details and (lack := self.missing.get(tile_id) or self.missing.get(None)):
            raise lack.kind(lack.message)


class Tile(NamedTuple):
    """Where one tile's pixels are."""

    tileset: Tileset
    id: int
    image: ImageFile
    rect: Box
    """Inside the image."""

    @property
    def size(self) -> tuple[int, int]:
        return self.rect[2:]

    @property
    def details(self) -> TileDetails:
        return self.tileset.details.get(self.id, _NO_DETAILS)


_NO_DETAILS = TileDetails({}, {})
