"""Animated GIF. Each frame has its own colour table, so pixels that are compressed once serve them all."""

import struct
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..colors import Packed, pack, unpack
from ..images.indexing import distinct, look_up
from .film import Paced, make_film, schedule_of
from .gif import LOOP_EXTENSION

_KEEP, _CLEAR = 1, 2
_TIMING = 100, 2
"""Ticks a second, and the fewest that browsers show a frame for."""
GIF_COLORS = 256


class GifColorError(ValueError):
    """A GIF cannot hold these colours exactly."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} Write an APNG: end the output with .apng.")
        self.cause = cause


def animated_gif(
    indices: NDArray[np.unsignedinteger],
    palettes: NDArray[np.uint8],
    durations: Sequence[float],
    paced: Paced = iter,
) -> bytes:
    """Encode `indices`, shape (h, w), under RGBA `palettes`, shape (frames, n, 4), as an endless GIF.

    Colours are exact; where they cannot be, that is a `GifColorError`. `durations` are in seconds. Browsers
    slow down frames shorter than 20 ms, so some of those are skipped, and the loop keeps its length.
    """
    film = make_film(indices, palettes, durations, *_TIMING)
    alpha = film.colors >> 24
    _check_alpha(alpha)
    vanishing = bool((alpha[1:] < alpha[:-1]).any() or (alpha[0] < alpha[-1]).any())
    # While no pixel vanishes, later frames leave some pixels clear, and the frames before show through.
    left, top, area = (0, 0, film.indices) if vanishing else film.moving_area
    moving = film.moving

    @lru_cache(maxsize=16)
    def compressed(codes: bytes) -> bytes:
        return _lzw(look_up(np.frombuffer(codes, np.uint8), area))

    parts = []
    for number, (colors, delay) in enumerate(zip(film.colors, paced(film.delays), strict=True)):
        if number and not vanishing:
            colors = _laid_over(film.colors[number - 1], colors, moving)
        codes, table = _color_table(colors, vanishing)
        key = 0 if table[0] == 0 else None
        disposal = _CLEAR if vanishing else _KEEP
        if number:
            box = left, top, *area.shape[::-1]
            parts.append(_frame(box, table, key, disposal, delay, compressed(codes.tobytes())))
        else:
            size = indices.shape[1], indices.shape[0]
            stream = compressed(codes.tobytes()) if vanishing else _lzw(look_up(codes, film.indices))
            parts += [_start(size, table), _frame((0, 0, *size), None, key, disposal, delay, stream)]
    return b"".join([*parts, b";"])


def _laid_over(before: Packed, colors: Packed, moving: NDArray[np.bool_]) -> Packed:
    """Return a frame's colours, with 0 for entries that may stay as they were."""
    if moving.sum() < GIF_COLORS:  # Each keeps its code, so the pixels are compressed only once.
        return np.where(moving, colors, 0)
    changes = np.where(colors != before, colors, 0)
    # Clear takes a place in the table too, so a whole frame may fit where its changes do not.
    return changes if len(distinct(changes)[0]) <= GIF_COLORS else colors


def _lzw(codes: NDArray[np.uint8]) -> bytes:
    return Image.fromarray(codes).tobytes("gif", "L")


def indexed_gif(frames: NDArray[np.uint8], colors: NDArray[np.uint8], durations: Sequence[float]) -> bytes:
    """Encode indices, shape (frames, h, w), under one RGBA palette as an endless GIF that keeps them.

    All clear pixels take the first clear entry among them, since a GIF has only one.
    """
    used = np.zeros(len(colors), bool)
    used[frames] = True
    _check_alpha(colors[used, 3])
    clear = used & (colors[:, 3] == 0)
    key = int(clear.argmax()) if clear.any() else None
    codes = np.where(clear, key or 0, np.arange(len(colors))).astype(np.uint8)
    size = frames.shape[2], frames.shape[1]
    parts = [_start(size, pack(colors))]
    for frame, delay in schedule_of(durations, *_TIMING):
        stream = _lzw(codes[frames[frame]])
        parts.append(_frame((0, 0, *size), None, key, _KEEP if key is None else _CLEAR, delay, stream))
    return b"".join([*parts, b";"])


def _check_alpha(alpha: NDArray[np.integer]) -> None:
    if ((alpha > 0) & (alpha < 255)).any():
        raise GifColorError("GIF cannot hold partly transparent colours.")


def _start(size: tuple[int, int], table: Packed) -> bytes:
    flags, rgb = _stored_table(table)
    loop = b"!\xff\x0b" + LOOP_EXTENSION + b"\x03\x01\0\0\0"
    return b"GIF89a" + struct.pack("<HHBBB", *size, 0x70 | flags, 0, 0) + rgb + loop


def _frame(
    box: tuple[int, ...], table: Packed | None, key: int | None, disposal: int, delay: int, stream: bytes
) -> bytes:
    """Return a frame with its own colour table, or with none. `key` is its transparent index."""
    flags, rgb = (0, b"") if table is None else _stored_table(table)
    control = struct.pack("<3sBHBB", b"!\xf9\x04", disposal << 2 | (key is not None), delay, key or 0, 0)
    return b"".join([control, struct.pack("<c4HB", b",", *box, flags), rgb, b"\x08", stream, b"\0"])


def _stored_table(table: Packed) -> tuple[int, bytes]:
    """Return the flags that announce a colour table, and its bytes. Its length must be a power of two."""
    power = max(0, (len(table) - 1).bit_length() - 1)
    return 0x80 | power, unpack(table)[:, :3].tobytes().ljust(6 << power, b"\0")


def _color_table(colors: NDArray[np.uint32], vanishing: bool) -> tuple[NDArray[np.uint8], NDArray[np.uint32]]:
    """Return each entry's code, and each code's colour. Clear, if it is there, has code 0.

    Entries keep codes of their own where there is room, so that the codes repeat from frame to frame.
    """
    visible = colors != 0
    # Some players clear a frame away only if it names a transparent index.
    keyed = vanishing or not visible.all()
    if visible.sum() + keyed <= GIF_COLORS:
        codes = np.where(visible, visible.cumsum() - 1 + keyed, 0)
        table = np.concatenate([np.zeros(int(keyed), np.uint32), colors[visible]])
        return codes.astype(np.uint8), table
    table, codes = distinct(colors)
    if len(table) > GIF_COLORS:
        raise GifColorError(f"A frame has {len(table)} colours, and GIF holds {GIF_COLORS}.")
    if keyed and table[0] and len(table) < GIF_COLORS:
        return codes.astype(np.uint8) + np.uint8(1), np.insert(table, 0, 0)
    return codes.astype(np.uint8), table
