"""PCX in every depth. Pillow unpacks the runs; its own reader lacks the packed 2- and 4-bit layouts."""

import re

import numpy as np

from ..limits import check_size, damaged
from .binary import Cursor, merge_planes, unpack_rows
from .indexed import grey_ramp, opaque
from .picture import Picture

SIGNATURE = re.compile(rb"\x0a[\x00\x02-\x05][\x00\x01][\x01\x02\x04\x08]")
_LAYOUTS = {(1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (4, 1), (8, 1), (8, 3), (8, 4)}
"""Bits a pixel in each plane, and planes."""
_GREYS = 2
_NO_PALETTE = 3
"""The version that stores none."""
_PALETTE_MARKER = 12
_PALETTE_SIZE = 1 + 768
_EGA = bytes.fromhex(
    "000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa "
    "555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff"
)


def read_pcx(data: bytes) -> Picture:
    """Decode a PCX file: indexed up to 8 bits a pixel, else true colour."""
    cursor = Cursor(data, "<")
    version, packed, bits, left, top, right, bottom = cursor.fields("xBBB4H4x")
    table, count, stride, kind = cursor.fields("48sxBHH58x")
    width, height = right - left + 1, bottom - top + 1
    check_size(width, height)
    if (bits, count) not in _LAYOUTS or stride * 8 < width * bits:
        raise damaged(f"it claims {count} plane(s) of {bits} bit(s), with {stride} bytes a row")
    body = cursor.take(cursor.left)
    if (bits, count) == (8, 1):
        if (at := _palette_at(body, height * stride, packed)) is not None:
            body, table = body[:at], body[at + 1 : at + _PALETTE_SIZE]
        elif kind != _GREYS:
            raise damaged("its palette is missing")
        else:
            table = grey_ramp(256)[:, :3].tobytes()
    rows = unpack_rows(body, height, count * stride, "pcx" if packed else None)
    planes = rows.reshape(height, count, stride)
    if bits == 8 and count > 1:
        rgba = np.full((1, height, width, 4), 255, np.uint8)
        rgba[..., :count] = planes[..., :width].swapaxes(1, 2)
        return Picture(rgba, format="PCX")
    if bits == 8:
        return Picture(rows[None, :, :width].copy(), opaque(table), format="PCX")
    if bits == 1:
        indices = merge_planes(planes, width)
    else:
        shifts = np.arange(8 - bits, -1, -bits, dtype=np.uint8)
        indices = (rows[..., None] >> shifts).reshape(height, -1)[:, :width] & ((1 << bits) - 1)
    if bits * count == 1:
        # Writers of black and white files leave the palette blank, or as it was for 16 colours.
        is_unset = table[:3] == table[3:6] or table == _EGA or version == _NO_PALETTE
        return Picture(indices[None], grey_ramp(2) if is_unset else opaque(table[:6]), format="PCX")
    return Picture(indices[None], opaque(table if any(table) else _EGA), format="PCX")


def _palette_at(body: bytes, size: int, packed: bool) -> int | None:
    """Return where the 256 colours start: right after `size` bytes of pixels, or else at the end of the file.

    Padding may lie before them or after them, and their marker is a byte that any colour may hold too.
    """
    last = len(body) - _PALETTE_SIZE
    if last < 0:
        return None
    padding = len(body) - len(body.rstrip(b"\0\x1a" + body[-1:]))
    has_rival = _PALETTE_MARKER in body[max(last - padding, 0) : last]
    if body[last] == _PALETTE_MARKER and not has_rival:
        return last  # As in most files. Walking through the runs would take longer than unpacking them.
    after_pixels = _end_of_runs(body[:last], size) if packed else size
    gap = body[after_pixels : last + 1]
    after_zeros = after_pixels + len(gap) - len(gap.lstrip(b"\0"))
    # What follows may be no padding, but more pixels than the header counts.
    is_padded = after_zeros >= last - padding
    places = (after_zeros, last) if is_padded else (last, after_zeros)
    return next((at for at in places if at <= last and body[at] == _PALETTE_MARKER), None)


def _end_of_runs(body: bytes, size: int) -> int:
    """Return how many bytes it takes to give `size` bytes of pixels.

    >>> _end_of_runs(bytes([7, 0xC3, 0xC1, 0xC2, 9, 12, 12]), 6)
    5
    """
    data = np.frombuffer(body, np.uint8)
    # A byte of 0xC0 or more is a count, unless it follows a count. So in a row of them every other one is.
    high = np.flatnonzero(data >= 0xC0)
    starts_row = np.diff(high, prepend=-2) > 1
    counts = high[(high - np.maximum.accumulate(high * starts_row)) % 2 == 0]
    counts = counts[counts + 1 < len(data)]
    pixels = np.ones(len(data), np.uint8)
    pixels[counts] = 0
    pixels[counts + 1] = data[counts] & 0x3F
    return int(np.searchsorted(pixels.cumsum(dtype=np.uint32), size)) + 1
