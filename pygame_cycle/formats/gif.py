"""GIF. The blocks are walked here, for GrafX2's ranges and the frames; Pillow undoes the LZW."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ..limits import check_claim, check_size, damaged
from .binary import Cursor, decode
from .composite import Disposal, Patch, browser_duration, play
from .indexed import covering, grey_ramp, look_up, masked, opaque, padded
from .picture import Picture
from .ranges import grafx2_ranges

SIGNATURES = (b"GIF87a", b"GIF89a")
LOOP_EXTENSION = b"NETSCAPE2.0"
_RANGE_EXTENSION = b"CRNG\0\0\0\x001.0"
_DISPOSALS: dict[int, Disposal] = {2: "clear", 3: "restore", 4: "restore"}
_LZW_RATIO = 4096
_NO_CONTROL = bytes(4)
_FOREVER = 0xFFFF


@dataclass(frozen=True)
class _GifFrame:
    x: int
    y: int
    indices: NDArray[np.uint8]
    table: bytes
    key: int | None
    """The transparent index."""
    disposal: Disposal
    delay: int
    """Hundredths of a second."""

    def fits(self, table: bytes) -> bool:
        """Tell whether it looks the same under another frame's palette."""
        if table == self.table:
            return True
        differs = (padded(opaque(table), 256) != padded(opaque(self.table), 256)).any(axis=1)
        if self.key is not None:
            differs[self.key] = False
        return not differs[self.indices].any()

    def patch(self, colors: NDArray[np.uint8]) -> Patch:
        colors = padded(colors, 256)
        if self.key is not None:
            colors[self.key] = 0
        return Patch(look_up(colors, self.indices), self.x, self.y, self.disposal)


@dataclass
class _File:
    width: int
    height: int
    background: int
    frames: list[_GifFrame] = field(default_factory=list)
    extensions: dict[bytes, bytes] = field(default_factory=dict)


def read_gif(data: bytes, transparency: bool) -> Picture:
    """Decode a GIF with its ranges. It keeps its indices unless its frames differ in palette."""
    file = _parse(data)
    first = file.frames[0]
    ranges = grafx2_ranges(file.extensions.get(_RANGE_EXTENSION, b""), "CRNG")
    # GrafX2 saves a picture's layers as frames that do not loop: only the last, with all drawn, counts.
    layered = LOOP_EXTENSION not in file.extensions and (bool(ranges) or file.frames[-1].delay == _FOREVER)
    shown = slice(-1 if layered else 0, None)
    delays = [browser_duration(frame.delay / 100) for frame in file.frames[shown]]
    durations = tuple(delays) if len(delays) > 1 else ()

    if not all(frame.fits(first.table) for frame in file.frames):
        patches = [frame.patch(opaque(frame.table)) for frame in file.frames]
        return Picture(play(patches, file.width, file.height)[shown], durations=durations, format="GIF")

    table = opaque(first.table) if first.table else grey_ramp(256)
    if len(file.frames) == 1 and first.indices.shape == (file.height, file.width):
        colors = covering(table, first.indices, ranges)
        if first.key is not None and first.key < len(colors):
            colors[first.key, 3] = 0
        return Picture(first.indices[None], colors, ranges, format="GIF")

    # Drawn in greys, each pixel's red is its index.
    drawn = play([frame.patch(grey_ramp(256)) for frame in file.frames], file.width, file.height)[shown]
    clear = drawn[..., 3] == 0
    indices = np.where(clear, file.background if first.key is None else first.key, drawn[..., 0])
    picture = Picture(indices, covering(table, indices, ranges), ranges, durations, format="GIF")
    return masked(picture, clear) if transparency else picture


def _parse(data: bytes) -> _File:
    cursor = Cursor(data, "<", len(SIGNATURES[0]))
    width, height, flags, background = cursor.fields("HHBBx")
    file = _File(width, height, background)
    table = _table(cursor, flags)
    control = _NO_CONTROL
    # Some writers leave out the last byte. An animation without it may have lost frames too.
    while (cursor.left or LOOP_EXTENSION in file.extensions) and (marker := cursor.take(1)) != b";":
        if marker == b"!":
            label, blocks = cursor.take(1), _blocks(cursor)
            if label == b"\xf9" and blocks:
                control = blocks[0]
            elif label == b"\xff" and blocks:
                file.extensions[blocks[0]] = b"".join(blocks[1:])
        elif marker == b",":
            file.frames.append(_frame(cursor, file, table, control))
            control = _NO_CONTROL
    if not file.frames:
        raise damaged("it holds no picture")
    return file


def _frame(cursor: Cursor, file: _File, global_table: bytes, control: bytes) -> _GifFrame:
    x, y, width, height, flags = cursor.fields("4HB")
    if not file.frames:  # As in browsers, the first frame may enlarge the picture.
        file.width, file.height = max(file.width, x + width), max(file.height, y + height)
    check_size(max(file.width, width), max(file.height, height), len(file.frames) + 1)
    check_size(width, height)
    table = _table(cursor, flags) or global_table
    (code_size,) = cursor.fields("B")
    start = cursor.at
    _blocks(cursor)
    stream = cursor.data[start : cursor.at]
    check_claim(width * height, len(stream), _LZW_RATIO)
    indices = decode("P", (width, height), stream, "gif", code_size, bool(flags & 0x40), -1)
    options, delay, key = Cursor(control, "<").fields("BHB")
    disposal = _DISPOSALS.get(options >> 2 & 7, "keep")
    return _GifFrame(x, y, indices, table, key if options & 1 else None, disposal, delay)


def _table(cursor: Cursor, flags: int) -> bytes:
    return cursor.take(6 << (flags & 7)) if flags & 0x80 else b""


def _blocks(cursor: Cursor) -> list[bytes]:
    blocks = []
    while size := cursor.take(1)[0]:
        blocks.append(cursor.take(size))
    return blocks
