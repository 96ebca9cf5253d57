"""The structure of an Aseprite file: its layers, cels, palettes, tilesets and tags. Nothing is drawn here."""

import zlib
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from ..limits import DEFLATE_RATIO, MAX_PIXELS, check_claim, check_size, damaged
from .binary import Cursor
from .indexed import opaque, padded

TAG_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_MAX_TAGS = 1000
_MAX_NESTING = 32
_OPACITY_VALID, _GROUPS_BLEND = 1, 2
_VISIBLE, _BACKGROUND, _REFERENCE = 1, 8, 64
_GROUP, _TILEMAP = 1, 2
_RAW_CEL, _LINKED_CEL, _TILEMAP_CEL = 0, 1, 3


@dataclass(frozen=True)
class TileGrid:
    """A rectangle of pixels or of tile numbers, as it is stored."""

    width: int
    height: int
    depth: int
    """Bytes a cell."""
    data: bytes
    compressed: bool = True

    def unpack(self) -> NDArray[np.uint8]:
        """Return the cells' bytes, shape (height, width, depth)."""
        size = self.width * self.height * self.depth
        check_claim(size, len(self.data), DEFLATE_RATIO)
        try:
            data = zlib.decompressobj().decompress(self.data, size + 1) if self.compressed else self.data
        except zlib.error as error:
            raise damaged("its pixels cannot be unpacked") from error
        check_claim(size, len(data), 1)
        return np.frombuffer(data, np.uint8, size).reshape(self.height, self.width, self.depth)


@dataclass(frozen=True)
class SpriteLayer:
    """A layer or a group of layers."""

    name: str
    visible: bool
    """False also inside a hidden group, and for a reference layer."""
    background: bool
    blend_mode: int
    opacity: int
    groups: tuple[int, ...]
    """The numbers of the groups that it is in, outermost first."""
    tileset: int | None


@dataclass(frozen=True)
class Cel:
    """What one layer holds in one frame."""

    x: int
    y: int
    opacity: int
    z_index: int
    grid: TileGrid
    tile_masks: tuple[int, ...] = ()
    """Tilemaps only: the bits of a tile's number, and of its flips in x, y and the diagonal."""


@dataclass
class Frame:
    """The cels by layer number, under the palette that is in force."""

    seconds: float
    colors: NDArray[np.uint8]
    cels: dict[int, Cel] = field(default_factory=dict)


def playing_order(frames: tuple[int, ...], direction: int) -> tuple[int, ...]:
    """Return one loop of a tag's frames. `direction` is a position in `TAG_DIRECTIONS`."""
    if direction in (1, 3):
        frames = frames[::-1]
    return frames + frames[-2:0:-1] if direction in (2, 3) else frames


def is_aseprite(data: bytes) -> bool:
    """Say whether the bytes start as an Aseprite file does."""
    return data[4:6] == b"\xe0\xa5"


class AsepriteFile:
    """A parsed file. Pixels stay packed until they are asked for."""

    def __init__(self, data: bytes) -> None:
        cursor = Cursor(data, "<")
        count, width, height, bits, self._flags, self._speed, key = cursor.fields("6x4HIH8xB99x")
        check_size(width, height, count)
        if bits not in (8, 16, 32):
            raise damaged(f"it claims {bits} bits a pixel")
        self.size: tuple[int, int] = (width, height)
        self.depth: int = bits // 8
        """Bytes a pixel: 1 is indexed, 2 is grey with alpha, 4 is RGBA."""
        self.transparent_index: int = key
        self.layers: list[SpriteLayer] = []
        self.frames: list[Frame] = []
        self.tilesets: dict[int, tuple[int, TileGrid]] = {}
        """By number: a tile's height, and all the tiles in one column."""
        self.tags: dict[str, tuple[int, ...]] = {}
        self._numbers = tuple(range(count))
        self._has_new_palette = False
        for _ in range(count):
            (size,) = cursor.fields("I")
            self._read_frame(Cursor(cursor.take(size - 4), "<"))

    def _read_frame(self, cursor: Cursor) -> None:
        magic, old_count, milliseconds, count = cursor.fields("3H2xI")
        if magic != 0xF1FA:
            raise damaged(f"frame {len(self.frames) + 1} has no header")
        colors = self.frames[-1].colors if self.frames else opaque(b"")
        frame = Frame((milliseconds or self._speed or 100) / 1000, colors)
        self.frames.append(frame)
        for _ in range(count or old_count):
            size, kind = cursor.fields("IH")
            chunk = Cursor(cursor.take(size - 6), "<")
            match kind:
                case 0x0004 | 0x0011 if not self._has_new_palette:
                    frame.colors = _old_palette(chunk, frame.colors, six_bits=kind == 0x0011)
                case 0x2019:
                    frame.colors = _palette(chunk, frame.colors)
                    self._has_new_palette = True
                case 0x2004:
                    self.layers.append(self._layer(chunk))
                case 0x2005:
                    self._read_cel(chunk, frame)
                case 0x2018:
                    self._read_tags(chunk)
                case 0x2023:
                    self._read_tileset(chunk)

    def _layer(self, chunk: Cursor) -> SpriteLayer:
        flags, kind, level, blend_mode, opacity = chunk.fields("3H4xHB3x")
        name = _string(chunk)
        if level > _MAX_NESTING:
            raise ValueError(f"Groups are nested more than {_MAX_NESTING} deep. Flatten some of them.")
        groups = (*self.layers[-1].groups, len(self.layers) - 1)[:level] if self.layers else ()
        visible = flags & (_VISIBLE | _REFERENCE) == _VISIBLE
        if flags & _BACKGROUND or (kind == _GROUP and not self._flags & _GROUPS_BLEND):
            blend_mode, opacity = 0, 255
        return SpriteLayer(
            name,
            visible and all(self.layers[group].visible for group in groups),
            bool(flags & _BACKGROUND),
            blend_mode,
            opacity if self._flags & _OPACITY_VALID else 255,
            groups,
            chunk.fields("I")[0] if kind == _TILEMAP else None,
        )

    def _read_cel(self, chunk: Cursor, frame: Frame) -> None:
        layer, x, y, opacity, kind, z_index = chunk.fields("HhhBHh5x")
        if layer >= len(self.layers) or kind > _TILEMAP_CEL:
            raise damaged("a cel is of no known kind or layer")
        if kind == _LINKED_CEL:
            (source,) = chunk.fields("H")
            if source < len(self.frames) and (cel := self.frames[source].cels.get(layer)):
                frame.cels[layer] = replace(cel, x=x, y=y, opacity=opacity, z_index=z_index)
            return
        width, height = chunk.fields("HH")
        bits, *masks = chunk.fields("H4I10x") if kind == _TILEMAP_CEL else (8 * self.depth,)
        if bits not in (8, 16, 32):
            raise damaged(f"it claims {bits} bits a tile")
        if width and height:
            check_size(width, height)
            grid = TileGrid(width, height, bits // 8, chunk.take(chunk.left), kind != _RAW_CEL)
            frame.cels[layer] = Cel(x, y, opacity, z_index, grid, tuple(masks))

    def _read_tags(self, chunk: Cursor) -> None:
        (count,) = chunk.fields("H8x")
        if len(self.tags) + count > _MAX_TAGS:
            raise ValueError(f"The file has more than {_MAX_TAGS} tags. Split it into smaller files.")
        for _ in range(count):
            first, last, direction = chunk.fields("HHB12x")
            name = _string(chunk)
            frames = playing_order(self._numbers[first : last + 1], direction)
            if frames:
                self.tags.setdefault(name, frames)

    def _read_tileset(self, chunk: Cursor) -> None:
        number, flags, count, width, height = chunk.fields("3IHH16x")
        _string(chunk)
        chunk.take(8 if flags & 1 else 0)  # A link to an outside file.
        if flags & 2:
            if not 0 < width * height * count <= MAX_PIXELS:
                raise damaged(f"it claims {count} tiles of {width}x{height}")
            (size,) = chunk.fields("I")
            self.tilesets[number] = (height, TileGrid(width, height * count, self.depth, chunk.take(size)))


def _string(chunk: Cursor) -> str:
    return chunk.take(*chunk.fields("H")).decode(errors="replace")


def _palette(chunk: Cursor, before: NDArray[np.uint8]) -> NDArray[np.uint8]:
    size, first, last = chunk.fields("3I8x")
    # Pixels reach only 256 entries, so more are kept only as far as this chunk could list them.
    size = min(size, max(256, chunk.left // 6))
    colors = padded(before[:size], size)
    for index in range(first, last + 1):
        named, *color = chunk.fields("H4B")
        colors[index : index + 1] = color
        if named & 1:
            _string(chunk)
    return colors


def _old_palette(chunk: Cursor, before: NDArray[np.uint8], *, six_bits: bool) -> NDArray[np.uint8]:
    colors, index = before, 0
    for _ in range(*chunk.fields("H")):
        skip, count = chunk.fields("BB")
        packet = opaque(chunk.take(3 * (count or 256)))
        if six_bits:
            packet[:, :3] = packet[:, :3] << 2 | packet[:, :3] >> 4
        index += skip + len(packet)
        if index > 256:
            raise damaged("its palette goes past entry 255")
        colors = padded(colors, index)
        colors[index - len(packet) : index] = packet
    return colors
