"""Building the palette of an indexed picture."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..colors import pack, unpack
from .picture import Picture, Range


def opaque(rgb: bytes) -> NDArray[np.uint8]:
    """Return packed RGB triples as RGBA, shape (n, 4). Stray bytes at the end are dropped.

    >>> opaque(bytes([1, 2, 3, 4])).tolist()
    [[1, 2, 3, 255]]
    """
    count = len(rgb) // 3
    colors = np.full((count, 4), 255, np.uint8)
    colors[:, :3] = np.frombuffer(rgb, np.uint8, count * 3).reshape(count, 3)
    return colors


def from_six_bits(colors: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Return RGBA whose levels ran from 0 to 63, as VGA's do, at its true brightness."""
    widened = colors.copy()
    widened[:, :3] = colors[:, :3] << 2 | colors[:, :3] >> 4
    return widened


def grey_ramp(count: int) -> NDArray[np.uint8]:
    """Return `count` opaque greys from black to white, shape (count, 4)."""
    return opaque(np.linspace(0, 255, count).round().astype(np.uint8).repeat(3).tobytes())


def padded(colors: NDArray[np.uint8], count: int) -> NDArray[np.uint8]:
    """Return a copy of `colors` with black added, if need be, to make `count`."""
    return np.concatenate([colors, opaque(bytes(3 * max(0, count - len(colors))))])


def covering(
    colors: NDArray[np.uint8], indices: NDArray[np.uint8], ranges: Iterable[Range] = ()
) -> NDArray[np.uint8]:
    """Return a copy of `colors`, cut to 256, and padded with black as far as a pixel or range reaches."""
    if len(colors) >= 256:
        return colors[:256].copy()
    return padded(colors, 1 + max([int(indices.max()), *(max(each.entries) for each in ranges)]))


def look_up(colors: NDArray[np.uint8], indices: NDArray[np.integer]) -> NDArray[np.uint8]:
    """Return `colors[indices]`, several times sooner: each RGBA colour moves as one word."""
    return unpack(pack(colors)[indices])


def from_greys(
    greys: NDArray[np.uint8], colors: NDArray[np.uint8], key: int, ranges: tuple[Range, ...] = ()
) -> Picture:
    """Return the indexed picture of RGBA frames that were drawn under `grey_ramp(256)`.

    In those, each pixel's red is its index. Clear pixels take the entry `key` unless others show it.
    """
    clear = greys[..., 3] == 0
    indices = np.where(clear, np.uint8(key), greys[..., 0])
    return masked(Picture(indices, covering(colors, indices, ranges), ranges), clear)


def shows(picture: Picture, frames: NDArray[np.uint8]) -> bool:
    """Tell whether an indexed picture looks exactly like some RGBA frames."""
    assert picture.colors is not None
    for indices, frame in zip(picture.frames, frames, strict=True):
        shown = look_up(picture.colors, indices)
        if ((pack(shown) != pack(frame)) & ((shown[..., 3] | frame[..., 3]) > 0)).any():
            return False
    return True


def masked(picture: Picture, clear: NDArray[np.bool_]) -> Picture:
    """Return the picture with the `clear` pixels, shape (frames, h, w), made transparent.

    In an indexed picture they move to an entry that no other pixel and no range uses. If all 256 are
    taken that is a 257th, and the indices widen to 16 bits.
    """
    if not clear.any():
        return picture
    if picture.colors is None:
        frames = picture.frames.copy()
        frames[clear, 3] = 0
        return replace(picture, frames=frames)
    taken = np.zeros(len(picture.colors), bool)
    taken[picture.frames[~clear]] = True
    for each in picture.ranges:
        taken[list(each.entries)] = True
    first = int(picture.frames.flat[clear.argmax()])
    if not taken[first] and not picture.half_bright and (picture.frames[clear] == first).all():
        spare = first
    elif len(taken) < 256 or taken.all():
        spare = len(taken)
    else:
        spare = int(np.flatnonzero(~taken)[-1])
    frames = picture.frames.astype(np.min_scalar_type(spare))
    frames[clear] = spare
    colors = padded(picture.colors, spare + 1)
    colors[spare, 3] = 0
    return replace(picture, frames=frames, colors=colors)
