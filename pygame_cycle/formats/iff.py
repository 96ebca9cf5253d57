"""IFF pictures: ILBM and ACBM (bit planes) and PBM (a byte a pixel)."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from ..limits import check_size, damaged
from .binary import Cursor, merge_planes, unpack_rows
from .indexed import covering, grey_ramp, masked, opaque, padded
from .picture import Picture, Range
from .ranges import ccrt, crng, drng

SIGNATURE = b"FORM"
_HAM, _HALF_BRIGHT = 0x800, 0x80
_MASK_PLANE, _CLEAR_INDEX = 1, 2
_PALETTE_PER_LINE = (b"PCHG", b"SHAM", b"CTBL", b"BEAM")


def read_iff(data: bytes, transparency: bool) -> Picture:
    """Decode an IFF picture with its ranges. HAM and deep pictures come back as true colour."""
    kind = data[8:12].decode("latin-1").strip()
    if kind not in ("ILBM", "PBM", "ACBM"):
        raise _unsupported(f"the IFF type {kind!r}")
    listed = list(_chunks(data))
    chunks = dict(listed)
    body = chunks.get(b"ABIT" if kind == "ACBM" else b"BODY")
    if body is None or b"BMHD" not in chunks:
        raise ValueError("This IFF file holds no picture. If it is a palette, read it with load_colors().")
    width, height, depth, masking, compression, key = Cursor(chunks[b"BMHD"], ">").fields("HH4xBBBxH")
    check_size(width, height)
    _check_support(chunks, kind, depth, compression)

    codec = "packbits" if compression and kind != "ACBM" else None
    clear = None
    if kind == "PBM":
        values = _chunky(body, width, height, codec)
    else:
        count = depth + (masking == _MASK_PLANE)
        rows = unpack_rows(body, height, count * 2 * ((width + 15) // 16), codec)
        planes = (
            rows.reshape(count, height, -1).swapaxes(0, 1)
            if kind == "ACBM"
            else rows.reshape(height, count, -1)
        )
        values = merge_planes(planes[:, :depth], width) if depth <= 8 else _deep(planes[:, :depth], width)
        if masking == _MASK_PLANE and transparency:
            clear = merge_planes(planes[:, depth:], width) == 0

    colors = opaque(chunks.get(b"CMAP", b"")[:768])
    display = 0 if kind == "PBM" else _display_mode(chunks, depth, len(colors))
    if depth > 8:
        picture = Picture(values[None], format=kind)
    elif display & _HAM and depth >= 5:
        picture = Picture(_hold_and_modify(values, padded(colors, 64), depth)[None], format=kind)
    else:
        colors = colors if len(colors) else grey_ramp(1 << depth)
        half_bright = bool(display & _HALF_BRIGHT) and depth == 6
        if half_bright:
            colors = np.tile(padded(colors, 32)[:32], (2, 1))
            colors[32:, :3] >>= 1
        ranges = _ranges(listed, padded(colors, 256), kind)
        colors = covering(colors, values, ranges)
        if masking == _CLEAR_INDEX and key < len(colors):
            colors[key, 3] = 0
        picture = Picture(values[None], colors, ranges, half_bright=half_bright, format=kind)
    return picture if clear is None else masked(picture, clear[None])


def iff_palette(data: bytes) -> NDArray[np.uint8]:
    """Return the stored palette, shape (n, 4), whether or not the file has a picture."""
    return opaque(dict(_chunks(data)).get(b"CMAP", b""))


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    cursor = Cursor(data, ">")
    (form_size,) = cursor.fields("4xI4x")
    seen_body = False
    while cursor.left >= 8:
        name, size = cursor.fields("4sI")
        # Writers get the form's size wrong and transfers pad the file, so read on until the chunks stop.
        beyond_form = cursor.at > form_size + 8
        if size > cursor.left and (beyond_form or (seen_body and not name.strip().isalnum())):
            return
        yield name, cursor.take(size)
        cursor.at += size % 2
        seen_body |= name == b"BODY"
    if not seen_body and form_size > len(data):
        raise damaged("it ends early")


def _unsupported(what: str) -> ValueError:
    return ValueError(f"This file uses {what}, which is not supported. Save it as a plain ILBM or a PNG.")


def _check_support(chunks: dict[bytes, bytes], kind: str, depth: int, compression: int) -> None:
    for name in _PALETTE_PER_LINE:
        if name in chunks:
            raise _unsupported(f"a palette for each line ({name.decode()})")
    if compression > 1:
        raise _unsupported("Atari ST compression" if compression == 2 else f"compression {compression}")
    if not (1 <= depth <= 8 or (depth in (24, 32) and kind != "PBM")):
        raise _unsupported(f"{depth} bits a pixel")


def _chunky(body: bytes, width: int, height: int, codec: str | None) -> NDArray[np.uint8]:
    """Unpack PBM rows. They should be padded to an even width, but not every writer does so."""
    if width % 2:
        with suppress(ValueError):
            return unpack_rows(body, height, width + 1, codec)[:, :width].copy()
    return unpack_rows(body, height, width, codec)


def _deep(planes: NDArray[np.uint8], width: int) -> NDArray[np.uint8]:
    rgba = np.full((len(planes), width, 4), 255, np.uint8)
    for channel in range(planes.shape[1] // 8):
        rgba[..., channel] = merge_planes(planes[:, 8 * channel : 8 * channel + 8], width)
    return rgba


def _display_mode(chunks: dict[bytes, bytes], depth: int, color_count: int) -> int:
    """Return the Amiga's mode bits. Early files have no CAMG: there, six planes and few colours tell."""
    if b"CAMG" in chunks:
        return int.from_bytes(chunks[b"CAMG"][:4])
    return {(6, 16): _HAM, (6, 32): _HALF_BRIGHT}.get((depth, color_count), 0)


def _hold_and_modify(values: NDArray[np.uint8], colors: NDArray[np.uint8], depth: int) -> NDArray[np.uint8]:
    """Decode HAM, where a pixel either is a palette colour or changes one channel of its left neighbour."""
    bits = 4 if depth <= 6 else 6
    values = np.pad(values, ((0, 0), (1, 0)))  # Each line starts from entry 0.
    control, low = values >> bits, values & ((1 << bits) - 1)
    level = low << (8 - bits) | low >> (2 * bits - 8)
    columns = np.arange(values.shape[1], dtype=np.uint16)
    rgba = np.full((*values.shape, 4), 255, np.uint8)
    for channel, code in enumerate((2, 3, 1)):
        written = np.where(control == 0, colors[low, channel], level)
        last_write = np.maximum.accumulate(columns * ((control == 0) | (control == code)), axis=1)
        rgba[..., channel] = np.take_along_axis(written, last_write, axis=1)
    return rgba[:, 1:].copy()


def _ranges(chunks: list[tuple[bytes, bytes]], colors: NDArray[np.uint8], kind: str) -> tuple[Range, ...]:
    found = []
    for name, chunk in chunks:
        if name == b"CRNG":
            found.append(crng(chunk, pbm=kind == "PBM"))
        elif name == b"DRNG":
            found.append(drng(chunk, colors))
        elif name == b"CCRT":
            found.append(ccrt(chunk))
    return tuple(filter(None, found))
