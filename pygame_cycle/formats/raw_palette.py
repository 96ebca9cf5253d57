"""Palettes that are bare RGB bytes: Adobe colour tables, VGA dumps and NES palettes.

They have no signature. So a file counts as one only by its size and its extension, and if it is nothing else.
"""

import re

import numpy as np
from numpy.typing import NDArray

from .indexed import from_six_bits, opaque

RAW_SUFFIXES = (".pal", ".act", ".lmp", ".vga")
_TABLE = 768
_COUNTED_TABLE = 772
_NES_SIZES = (192, 1536)
"""64 colours, alone or under each of the eight settings of the emphasis bits."""
_OTHER_FORMATS = re.compile(
    rb"\x89PNG|GIF8[79]a|FORM|RIFF|PK\x03\x04|%PDF|OggS|\x7fELF|8BPS|\xff\xd8\xff[\xdb\xe0-\xef]|\x1f\x8b\x08"
    rb"|BM.{4}\0{4}|\xff\xfe(?:[\t-~]\0){8}|\xfe\xff(?:\0[\t-~]){8}",
    re.DOTALL,
)
_TEXT = re.compile(rb"[^\0-\x08\x0e-\x19\x1b-\x1f]*")


def raw_palette(data: bytes, suffix: str | None) -> NDArray[np.uint8] | None:
    """Return the colours, or None if this is no raw palette. `suffix` is None for bytes that have no name."""
    if len(data) not in (_TABLE, _COUNTED_TABLE, *_NES_SIZES) or suffix not in (*RAW_SUFFIXES, None):
        return None
    if _OTHER_FORMATS.match(data) or _is_text(data):
        return None
    if len(data) == _COUNTED_TABLE:
        count = int.from_bytes(data[_TABLE : _TABLE + 2])
        return opaque(data[:_TABLE])[: count or 256] if count <= 256 or count == 0xFFFF else None
    is_vga = max(data) <= 63 and suffix != ".act"
    return from_six_bits(opaque(data)) if is_vga else opaque(data)


def _is_text(data: bytes) -> bool:
    """Pale colours have no control codes either, but they are seldom mostly ASCII letters and digits."""
    letters_and_digits = len(re.findall(rb"\w", data))
    return bool(_TEXT.fullmatch(data)) and letters_and_digits > len(data) / 3
