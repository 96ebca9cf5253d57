"""The structure of an Aseprite file: its layers, cels, palettes, tilesets, tags and slices. Nothing is drawn here."""

import zlib
from dataclasses import dataclass, field, replace
from itertools import cycle, islice

import numpy as np
from numpy.typing import NDArray

from ..limits import DEFLATE_RATIO, MAX_FRAMES, MAX_PIXELS, check_claim, check_size, damaged
from .binary import Cursor
from .indexed import from_six_bits, opaque, padded
from .picture import Box

TAG_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_MAX_TAGS = 1000
_MAX_NESTING = 32
_OPACITY_VALID, _GROUPS_BLEND = 1, 2
_VISIBLE, _BACKGROUND, _REFERENCE = 1, 8, 64
_GROUP, _TILEMAP = 1, 2
_NINE_PATCH, _PIVOT = 1, 2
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
    """Its own switch, whatever its groups' are."""
    reference: bool
    """A picture to trace, which is never exported."""
    is_group: bool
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


def playing_order(frames: tuple[int, ...], direction: int, repeats: int = 0) -> tuple[tuple[int, ...], bool]:
    """Return a tag's frames as they play, and whether it then stops. `direction` is a place in `TAG_DIRECTIONS`.

    With no repeat count, or one that would take more frames than an animation may have, it loops.

    >>> playing_order((0, 1, 2), 2), playing_order((0, 1, 2), 2, repeats=2)
    (((0, 1, 2, 1), False), ((0, 1, 2, 1, 0), True))
    """
    loop = frames[::-1] if direction in (1, 3) else frames
    length = len(frames) * repeats
    if direction in (2, 3):  # Ping-pong: each way is one repeat, and an end frame is not shown twice.
        loop += loop[-2:0:-1]
        length -= repeats - 1
    if not repeats or not 0 < length <= MAX_FRAMES:
        return loop, False
    return tuple(islice(cycle(loop), length)), True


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
        self.composes_groups = bool(self._flags & _GROUPS_BLEND)
        """Whether each group is drawn by itself first, and then blended as one layer."""
        self.layers: list[SpriteLayer] = []
        self.frames: list[Frame] = []
        self.tilesets: dict[int, tuple[int, TileGrid]] = {}
        """By number: a tile's height, and all the tiles in one column."""
        self.tags: dict[str, tuple[int, ...]] = {}
        self.tags_played_once: set[str] = set()
        self.slices: dict[str, dict[int, Box]] = {}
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
                case 0x2022:
                    self._read_slice(chunk)
                case 0x2023:
                    self._read_tileset(chunk)

    def _layer(self, chunk: Cursor) -> SpriteLayer:
        flags, kind, level, blend_mode, opacity = chunk.fields("3H4xHB3x")
        name = _string(chunk)
        if level > _MAX_NESTING:
            raise ValueError(f"Groups are nested more than {_MAX_NESTING} deep. Flatten some of them.")
        groups = (*self.layers[-1].groups, len(self.layers) - 1)[:level] if self.layers else ()
        if not all(self.layers[group].is_group for group in groups):
            raise damaged(f"layer {name!r} is inside a layer that is no group")
        if flags & _BACKGROUND or (kind == _GROUP and not self.composes_groups):
            blend_mode, opacity = 0, 255
        return SpriteLayer(
            name,
            bool(flags & _VISIBLE),
            bool(flags & _REFERENCE),
            kind == _GROUP,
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
            first, last, direction, repeats = chunk.fields("HHBH10x")
            name = _string(chunk)
            frames, once = playing_order(self._numbers[first : last + 1], direction, repeats)
            if frames and name not in self.tags:
                self.tags[name] = frames
                if once:
                    self.tags_played_once.add(name)

    def _read_slice(self, chunk: Cursor) -> None:
        count, flags = chunk.fields("II4x")
        name = _string(chunk)
        keys = {}
        for _ in range(count):
            frame, *box = chunk.fields("IiiII")
            keys[frame] = Box(*box)
            chunk.take(16 * bool(flags & _NINE_PATCH) + 8 * bool(flags & _PIVOT))
        self.slices.setdefault(name, keys)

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
            packet = from_six_bits(packet)
        index += skip + len(packet)
        if index > 256:
            raise damaged("its palette goes past entry 255")
        colors = padded(colors, index)
        colors[index - len(packet) : index] = packet
    return colors
