"""Reading the fields and packed pixels of a binary file, with our error where it falls short."""

import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..limits import check_claim, damaged

_LONGEST_ROW = 1 << 27
"""Pillow cannot decode a row of twice this many bytes."""


class Cursor:
    """Walks through bytes from the front. `order` is "<" or ">", as in `struct`.

    >>> cursor = Cursor(bytes([1, 0, 7, 8]), "<")
    >>> cursor.fields("HB"), cursor.left
    ((1, 7), 1)
    """

    def __init__(self, data: bytes, order: str, at: int = 0) -> None:
        self.data, self.order, self.at = data, order, at

    @property
    def left(self) -> int:
        """The number of bytes not yet read."""
        return len(self.data) - self.at

    def take(self, count: int) -> bytes:
        """Return the next `count` bytes."""
        start, end = self.at, self.at + count
        if not start <= end <= len(self.data):
            raise damaged("a part of it ends early")
        self.at = end
        return self.data[start:end]

    def fields(self, layout: str) -> tuple[Any, ...]:
        """Return the next fields, given as a `struct` format."""
        layout = self.order + layout
        return struct.unpack(layout, self.take(struct.calcsize(layout)))


def decode(mode: str, size: tuple[int, int], data: bytes, codec: str, *options: object) -> NDArray[np.uint8]:
    """Run one of Pillow's decoders over bare pixel data. RGB comes back as RGBA, and "I;16" in 16 bits."""
    pixels = None
    if mode in ("L", "P"):
        # The image is a view of the array: copying the pixels out would cost as much as decoding them.
        pixels = np.zeros(size[::-1], np.uint8)
        image = Image.frombuffer(mode, size, pixels, "raw", mode, 0, 1)
    else:
        image = Image.new(mode, size)
    try:
        image.frombytes(data, codec, *options)
    except (ValueError, OSError) as error:
        raise damaged("its pixels cannot be unpacked") from error
    if pixels is not None and image.readonly:  # An image that stops being a view stops being read-only.
        return pixels
    return np.array(image.convert("RGBA") if mode == "RGB" else image)


def unpack_rows(data: bytes, height: int, stride: int, codec: str | None) -> NDArray[np.uint8]:
    """Return bytes, shape (height, stride), from run lengths ("packbits" or "pcx") or from plain data."""
    total = height * stride
    check_claim(total, len(data), 64 if codec else 1)
    if codec is None:
        return np.frombuffer(data, np.uint8, total).reshape(height, stride)
    # Some writers let a run carry on into the next row, so the rows are decoded as one.
    size = (total, 1) if total <= _LONGEST_ROW else (stride, height)
    options = ("L", size[0]) if codec == "pcx" else ("L",)
    return decode("L", size, data, codec, *options).reshape(height, stride)


def merge_planes(planes: NDArray[np.uint8], width: int) -> NDArray[np.uint8]:
    """Return values, shape (h, width), from up to 8 bit planes, shape (h, planes, bytes), lowest first.

    >>> merge_planes(np.array([[[0b10100000], [0b01100000]]], np.uint8), 4).tolist()
    [[1, 2, 3, 0]]
    """
    values = np.zeros((len(planes), width), np.uint8)
    for plane in reversed(range(planes.shape[1])):
        values += values
        values += np.unpackbits(planes[:, plane], axis=1, count=width)
    return values
