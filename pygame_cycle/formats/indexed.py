"""Building the palette of an indexed picture."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from .picture import Range


def opaque(rgb: bytes) -> NDArray[np.uint8]:
    """Return packed RGB triples as RGBA, shape (n, 4). Stray bytes at the end are dropped.

    >>> opaque(bytes([1, 2, 3, 4])).tolist()
    [[1, 2, 3, 255]]
    """
    count = len(rgb) // 3
    colors = np.full((count, 4), 255, np.uint8)
    colors[:, :3] = np.frombuffer(rgb, np.uint8, count * 3).reshape(count, 3)
    return colors


def grey_ramp(count: int) -> NDArray[np.uint8]:
    """Return `count` opaque greys from black to white, shape (count, 4)."""
    return opaque(np.linspace(0, 255, count).round().astype(np.uint8).repeat(3).tobytes())


def covering(
    colors: NDArray[np.uint8], indices: NDArray[np.uint8], ranges: Iterable[Range] = ()
) -> NDArray[np.uint8]:
    """Return a copy of `colors`, cut to 256, and padded with black as far as a pixel or range reaches."""
    if len(colors) >= 256:
        return colors[:256].copy()
    highest = max([int(indices.max()), *(max(each.entries) for each in ranges)])
    return np.concatenate([colors, opaque(bytes(3 * max(0, highest + 1 - len(colors))))])
