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
_EGA = bytes.fromhex(
    "000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa "
    "555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff"
)


def read_pcx(data: bytes) -> Picture:
    """Decode a PCX file: indexed up to 8 bits a pixel, else true colour."""
    cursor = Cursor(data, "<")
    packed, bits, left, top, right, bottom, table, count, stride, kind = cursor.fields("2xBB4H4x48sxBHH58x")
    width, height = right - left + 1, bottom - top + 1
    check_size(width, height)
    if (bits, count) not in _LAYOUTS or stride * 8 < width * bits:
        raise damaged(f"it claims {count} plane(s) of {bits} bit(s), with {stride} bytes a row")
    body = cursor.take(cursor.left)
    if (bits, count) == (8, 1):
        if body[-769:-768] == b"\x0c":
            body, table = body[:-769], body[-768:]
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
    colors = grey_ramp(2) if bits * count == 1 else opaque(table if any(table) else _EGA)
    return Picture(indices[None], colors, format="PCX")
