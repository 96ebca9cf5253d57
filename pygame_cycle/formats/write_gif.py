"""Animated GIF. Each frame has its own colour table, so pixels that are compressed once serve them all."""

import struct
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..colors import unpack
from .film import Paced, make_film
from .gif import LOOP_EXTENSION

_KEEP, _CLEAR = 1, 2


def animated_gif(
    indices: NDArray[np.unsignedinteger],
    palettes: NDArray[np.uint8],
    durations: Sequence[float],
    paced: Paced = iter,
) -> bytes:
    """Encode `indices`, shape (h, w), under RGBA `palettes`, shape (frames, n, 4), as an endless GIF.

    Colours are exact; where they cannot be, that is a ValueError. `durations` are in seconds. Browsers
    slow down frames shorter than 20 ms, so some of those are skipped, and the loop keeps its length.
    """
    film = make_film(indices, palettes, durations, ticks_a_second=100, shortest=2)
    alpha = film.colors >> 24
    if ((alpha > 0) & (alpha < 255)).any():
        raise ValueError("GIF cannot hold partly transparent colours. Write an APNG (.png) instead.")
    vanishing = bool((alpha[1:] < alpha[:-1]).any() or (alpha[0] < alpha[-1]).any())
    moving = film.moving
    # While no pixel vanishes, later frames leave the still pixels clear, and the first shows through.
    overlay = not vanishing and moving.sum() < 256
    height, width = indices.shape

    @lru_cache(maxsize=16)
    def compressed(codes: bytes) -> bytes:
        return Image.fromarray(np.frombuffer(codes, np.uint8)[film.indices]).tobytes("gif", "L")

    parts = []
    for number, (colors, delay) in enumerate(zip(film.colors, paced(film.delays), strict=True)):
        codes, table = _color_table(np.where(moving, colors, 0) if number and overlay else colors, vanishing)
        size = max(0, (len(table) - 1).bit_length() - 1)
        rgb = unpack(table)[:, :3].tobytes().ljust(6 << size, b"\0")
        keyed = bool(table[0] == 0)
        if number == 0:
            parts += [b"GIF89a", struct.pack("<HHBBB", width, height, 0xF0 | size, 0, 0), rgb]
            parts += [b"!\xff\x0b", LOOP_EXTENSION, b"\x03\x01\0\0\0"]
        parts += [
            struct.pack("<3sBHBB", b"!\xf9\x04", (_CLEAR if vanishing else _KEEP) << 2 | keyed, delay, 0, 0),
            struct.pack("<c4HB", b",", 0, 0, width, height, 0x80 | size if number else 0),
            rgb if number else b"",
            b"\x08",
            compressed(codes.tobytes()),
            b"\0",
        ]
    return b"".join([*parts, b";"])


def _color_table(colors: NDArray[np.uint32], vanishing: bool) -> tuple[NDArray[np.uint8], NDArray[np.uint32]]:
    """Return each entry's code, and each code's colour. Clear, if it is there, has code 0.

    Entries keep codes of their own where there is room, so that the codes repeat from frame to frame.
    """
    visible = colors != 0
    # Some players clear a frame away only if it names a transparent index.
    keyed = vanishing or not visible.all()
    if visible.sum() + keyed <= 256:
        codes = np.where(visible, visible.cumsum() - 1 + keyed, 0)
        table = np.concatenate([np.zeros(int(keyed), np.uint32), colors[visible]])
        return codes.astype(np.uint8), table
    table = np.unique(colors)
    if len(table) > 256:
        raise ValueError(
            f"A frame has {len(table)} colours, and GIF holds 256. Write an APNG (.png) instead."
        )
    if keyed and len(table) < 256:
        table = np.union1d(table, np.zeros(1, np.uint32))
    return table.searchsorted(colors).astype(np.uint8), table
