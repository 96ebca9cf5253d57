"""Inflates large RGBA PNGs with pygame's own decoder, which undoes their row filters twice as fast as Pillow."""

import io
import struct
import zlib
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGBA_MASKS = (0xFF, 0xFF00, 0xFF0000, 0xFF000000)
_SOFT_AND_CLEAR = bytes([201, 102, 53, 3, 9, 8, 7, 0])


def inflate_rgba(stream: bytes, size: tuple[int, int]) -> NDArray[np.uint8] | None:
    """Return the pixels, shape (h, w, 4), of a stream of 8-bit RGBA rows; None if Pillow must be asked."""
    return _inflate(stream, size) if _is_exact() else None


@cache
def _is_exact() -> bool:
    """Some builds of SDL use the system's decoder, which can round the colours of soft pixels."""
    pixels = _inflate(zlib.compress(b"\0" + _SOFT_AND_CLEAR), (2, 1))
    return pixels is not None and pixels.tobytes() == _SOFT_AND_CLEAR


def _inflate(stream: bytes, size: tuple[int, int]) -> NDArray[np.uint8] | None:
    # A file of the bare pixels, so that no colour profile is applied or warned about.
    header = struct.pack(">2I5B", *size, 8, 6, 0, 0, 0)
    bare = b"".join([SIGNATURE, _chunk(b"IHDR", header), _chunk(b"IDAT", stream), _chunk(b"IEND", b"")])
    try:
        surface = pygame.image.load(io.BytesIO(bare), "bare.png")
    except pygame.error:
        return None
    if tuple(mask & 0xFFFFFFFF for mask in surface.get_masks()) != _RGBA_MASKS:
        return None
    # The array keeps the Surface alive.
    return pygame.surfarray.pixels2d(surface).T[..., None].view(np.uint8)


def _chunk(name: bytes, data: bytes) -> bytes:
    return b"".join([len(data).to_bytes(4), name, data, zlib.crc32(data, zlib.crc32(name)).to_bytes(4)])
