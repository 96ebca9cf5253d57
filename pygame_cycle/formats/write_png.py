"""Plain PNG, indexed PNG with GrafX2's ranges, and APNG."""

import struct
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..colors import OPAQUE, unpack
from ..images.indexing import distinct, look_up
from .film import Paced, make_film, schedule_of
from .picture import Picture
from .png import GREY, INDEXED, RGB, RGBA, SIGNATURE
from .ranges import grafx2_record

_TIMING = 1000, 11
"""Ticks a second, and the fewest that browsers show a frame for."""


def png_bytes(pixels: NDArray[np.uint8]) -> bytes:
    """Encode bytes of shape (h, w), (h, w, 3) or (h, w, 4) as a grey, RGB or RGBA PNG."""
    kind = GREY if pixels.ndim == 2 else RGB if pixels.shape[2] == 3 else RGBA
    return _file(pixels, None, [_chunk(b"IDAT", _deflate(pixels))], kind)


def indexed_png(picture: Picture) -> bytes:
    """Encode a still picture's indices, palette, transparency and ranges as a PNG that GrafX2 opens.

    Rates are kept to 1/273 of a step a second. Whatever else the format cannot hold is a ValueError.
    """
    if len(picture.frames) != 1:
        raise ValueError("An indexed PNG holds one frame, and this is an animation. Render a GIF or an APNG.")
    if picture.colors is None or len(picture.colors) > 256:
        has = "no palette" if picture.colors is None else f"{len(picture.colors)} entries"
        raise ValueError(f"An indexed PNG holds 256 entries, and this picture has {has}. Use fewer colours.")
    indices = picture.frames[0].astype(np.uint8)
    if picture.half_bright and picture.ranges and indices.max() >= 32:
        raise ValueError("A PNG cannot keep half-bright (EHB) entries in step. Render a GIF or an APNG.")
    records = b"".join(map(grafx2_record, picture.ranges))
    ranges = _chunk(b"crNg", records) if records else b""
    return _file(indices, picture.colors, [ranges, _chunk(b"IDAT", _deflate(indices))])


def animated_png(
    indices: NDArray[np.unsignedinteger],
    palettes: NDArray[np.uint8],
    durations: Sequence[float],
    paced: Paced = iter,
) -> bytes:
    """Encode `indices`, shape (h, w), under RGBA `palettes`, shape (frames, n, 4), as an endless APNG.

    Colours are exact. `durations` are in seconds. Browsers slow down frames shorter than 11 ms, so some
    of those are skipped, and the loop keeps its length.
    """
    film = make_film(indices, palettes, durations, *_TIMING)
    every_color = distinct(film.colors)[0]
    shared = unpack(every_color) if len(every_color) <= 256 else None
    moving_area = film.moving_area

    chunks = [_chunk(b"acTL", struct.pack(">II", len(film.delays), 0))]
    for number, (colors, delay) in enumerate(zip(film.colors, paced(film.delays), strict=True)):
        x, y, area = moving_area if number else (0, 0, film.indices)
        lies_over = False
        if shared is None:
            # Pixels that stay as they were are left clear, which packs far smaller and sooner.
            changed = colors != film.colors[number - 1]
            lies_over = number > 0 and bool((colors[changed] >= OPAQUE).all())
            colors = np.where(changed, colors, 0) if lies_over else colors
            stream = _deflate(unpack(look_up(colors, area)))
        else:
            stream = _deflate(look_up(every_color.searchsorted(colors).astype(np.uint8), area))
        chunks += _frame_chunks(number, (x, y, *area.shape[::-1]), delay, stream, lies_over)
    return _file(indices, shared, chunks)


def indexed_apng(frames: NDArray[np.uint8], colors: NDArray[np.uint8], durations: Sequence[float]) -> bytes:
    """Encode indices, shape (frames, h, w), under one RGBA palette as an endless APNG that keeps them."""
    schedule = schedule_of(durations, *_TIMING)
    box = 0, 0, *frames.shape[:0:-1]
    chunks = [_chunk(b"acTL", struct.pack(">II", len(schedule), 0))]
    for number, (frame, delay) in enumerate(schedule):
        chunks += _frame_chunks(number, box, delay, _deflate(frames[frame]))
    return _file(frames[0], colors, chunks)


def _frame_chunks(
    number: int, box: tuple[int, ...], milliseconds: int, stream: bytes, lies_over: bool = False
) -> list[bytes]:
    x, y, width, height = box
    control = struct.pack(
        ">5IHHBB", max(0, 2 * number - 1), width, height, x, y, milliseconds, 1000, 0, lies_over
    )
    pixels = _chunk(b"fdAT", (2 * number).to_bytes(4) + stream) if number else _chunk(b"IDAT", stream)
    return [_chunk(b"fcTL", control), pixels]


def _deflate(pixels: NDArray[np.uint8]) -> bytes:
    """Compress rows of bytes. Pillow filters no row of indices, and game art packs smaller and sooner so."""
    rows = np.ascontiguousarray(pixels).reshape(len(pixels), -1)
    return Image.frombuffer("P", (rows.shape[1], len(rows)), rows).tobytes("zip", "P")


def _chunk(name: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + name + data + zlib.crc32(name + data).to_bytes(4)


def _file(
    pixels: NDArray[np.unsignedinteger], colors: NDArray[np.uint8] | None, body: list[bytes], kind: int = RGBA
) -> bytes:
    """`kind` is the colour type, if there is no palette."""
    height, width = pixels.shape[:2]
    header = struct.pack(">IIBB3x", width, height, 8, kind if colors is None else INDEXED)
    chunks = [_chunk(b"IHDR", header)]
    if colors is not None:
        chunks.append(_chunk(b"PLTE", colors[:, :3].tobytes()))
        if alpha := colors[:, 3].tobytes().rstrip(b"\xff"):
            chunks.append(_chunk(b"tRNS", alpha))
    return b"".join([SIGNATURE, *chunks, *body, _chunk(b"IEND", b"")])
