"""PNG and APNG. The chunks are walked here, for GrafX2's ranges and the frames; others inflate pixels."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ..limits import DEFLATE_RATIO, check_claim, check_size, damaged
from . import png_sdl
from .binary import Cursor, decode
from .composite import Disposal, Patch, browser_duration, play
from .indexed import covering, from_greys, grey_ramp, look_up, opaque, shows
from .picture import Picture, Range
from .ranges import grafx2_ranges

SIGNATURE = png_sdl.SIGNATURE
GREY, RGB, INDEXED, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
_MODES = {
    **{(kind, bits): ("P", f"P;{bits}") for kind in (GREY, INDEXED) for bits in (1, 2, 4)},
    (GREY, 8): ("P", "P"),
    (INDEXED, 8): ("P", "P"),
    (GREY, 16): ("I;16", "I;16B"),
    (RGB, 8): ("RGB", "RGB"),
    (RGB, 16): ("RGB", "RGB;16B"),
    (GREY_ALPHA, 8): ("RGBA", "LA"),
    (GREY_ALPHA, 16): ("RGBA", "LA;16B"),
    (RGBA, 8): ("RGBA", "RGBA"),
    (RGBA, 16): ("RGBA", "RGBA;16B"),
}
"""Pillow's mode and raw mode for each colour type and depth. Greys of up to 8 bits are kept as indices."""
_CHANNELS = {GREY: 1, RGB: 3, INDEXED: 1, GREY_ALPHA: 2, RGBA: 4}
_NEEDED = {b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"crNg", b"acTL", b"fcTL", b"fdAT"}
_NOTES = {
    b"tEXt",
    b"zTXt",
    b"iTXt",
    b"tIME",
    b"eXIf",
    b"pHYs",
    b"iCCP",
    b"sRGB",
    b"gAMA",
    b"cHRM",
    b"bKGD",
    b"sBIT",
}
"""Chunks that change no pixel here. Only these may fail their checksums, as browsers let them."""
_LARGE = 256 * 256
_DISPOSALS: dict[int, Disposal] = {1: "clear", 2: "restore"}


@dataclass(frozen=True)
class _Encoding:
    """What all the frames of a file share."""

    kind: int
    bits: int
    interlaced: bool
    palette: bytes
    transparency: bytes

    def decode(
        self, stream: bytes, size: tuple[int, int], ranges: tuple[Range, ...] = ()
    ) -> tuple[NDArray[np.uint8], NDArray[np.uint8] | None]:
        """Return indices and their colours, or RGBA and None."""
        mode, raw_mode = _MODES[self.kind, self.bits]
        check_claim(size[0] * size[1] * self.bits * _CHANNELS[self.kind] // 8, len(stream), DEFLATE_RATIO)
        is_large_rgba = raw_mode == "RGBA" and not self.interlaced and size[0] * size[1] >= _LARGE
        if is_large_rgba and (inflated := png_sdl.inflate_rgba(stream, size)) is not None:
            return inflated, None
        pixels = decode(mode, size, stream, "zip", raw_mode, self.interlaced)
        if mode == "P":
            return pixels, self.colors(pixels, ranges)
        if mode == "RGBA":
            return pixels, None
        rgba = look_up(grey_ramp(256), pixels >> 8) if mode == "I;16" else pixels
        if len(self.transparency) == 2 * _CHANNELS[self.kind]:
            samples: NDArray[np.integer] = pixels[..., None] if mode == "I;16" else pixels[..., :3]
            if (self.kind, self.bits) == (RGB, 16):
                low_bytes = decode(mode, size, stream, "zip", "RGB;16L", self.interlaced)
                samples = samples.astype(np.uint16) << 8 | low_bytes[..., :3]
            rgba[(samples == np.frombuffer(self.transparency, ">u2")).all(axis=-1), 3] = 0
        return rgba, None

    def colors(self, indices: NDArray[np.uint8], ranges: tuple[Range, ...]) -> NDArray[np.uint8]:
        if self.kind == GREY:
            colors = grey_ramp(1 << self.bits)
            if len(self.transparency) == 2:
                colors[int.from_bytes(self.transparency) % len(colors), 3] = 0
            return colors
        if not self.palette:
            raise damaged("its palette is missing")
        colors = covering(opaque(self.palette), indices, ranges)
        alpha = np.frombuffer(self.transparency[: len(colors)], np.uint8)
        colors[: len(alpha), 3] = alpha
        return colors


def read_png(data: bytes) -> Picture:
    """Decode a PNG with its ranges, or all the frames of an APNG."""
    header = Cursor(data, ">", len(SIGNATURE)).fields("4x4sIIBB2x?")
    name, width, height, bits, kind, interlaced = header
    if name != b"IHDR" or (kind, bits) not in _MODES:
        raise damaged("its header is not a valid one")
    check_size(width, height)
    listed = list(_chunks(data))
    chunks = dict(listed)
    encoding = _Encoding(kind, bits, interlaced, chunks.get(b"PLTE", b""), chunks.get(b"tRNS", b""))
    if b"acTL" in chunks:
        (count,) = Cursor(chunks[b"acTL"], ">").fields("I")
        check_size(width, height, count)
        frames = _frames(listed)
        if len(frames) != count:
            raise damaged(f"it has {len(frames)} of its {count} frames")
        if count > 1 or b"fdAT" in chunks:
            return _animation(frames, encoding, width, height)
    ranges = grafx2_ranges(chunks.get(b"crNg", b""), "crNg") if kind == INDEXED else ()
    stream = b"".join(chunk for name, chunk in listed if name == b"IDAT")
    pixels, colors = encoding.decode(stream, (width, height), ranges)
    return Picture(pixels[None], colors, ranges, format="PNG")


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    cursor = Cursor(data, ">", len(SIGNATURE))
    while cursor.left:
        size, name = cursor.fields("I4s")
        if name == b"IEND":
            return
        if name in _NOTES:
            cursor.take(size + 4)
            continue
        chunk, checksum = cursor.take(size), cursor.take(4)
        # The damage may be in the name, so an unknown chunk may be one that is needed.
        if _fails(name, chunk, checksum):
            raise damaged(f"its {ascii(name.decode('latin-1'))[1:-1]} chunk fails its checksum")
        if name in _NEEDED:
            yield name, chunk


def _fails(name: bytes, chunk: bytes, checksum: bytes) -> bool:
    return zlib.crc32(chunk, zlib.crc32(name)) != int.from_bytes(checksum)


def _frames(chunks: list[tuple[bytes, bytes]]) -> list[tuple[bytes, list[bytes]]]:
    """Pair each frame's control chunk with its data. A default image has no such chunk, so is left out."""
    frames: list[tuple[bytes, list[bytes]]] = []
    for name, chunk in chunks:
        if name == b"fcTL":
            frames.append((chunk, []))
        elif name in (b"IDAT", b"fdAT") and frames:
            frames[-1][1].append(chunk[4:] if name == b"fdAT" else chunk)
    return frames


def _animation(
    frames: list[tuple[bytes, list[bytes]]], encoding: _Encoding, width: int, height: int
) -> Picture:
    patches, durations = [], []
    in_greys = []
    for control, parts in frames:
        w, h, x, y, delay, per_second, disposal, blend = Cursor(control, ">").fields("4x4IHHB?")
        if not (0 < w <= width - x and 0 < h <= height - y):
            raise damaged("a frame lies outside the picture")
        pixels, colors = encoding.decode(b"".join(parts), (w, h))
        rgba = pixels if colors is None else look_up(colors, pixels)
        patches.append(Patch(rgba, x, y, _DISPOSALS.get(disposal, "keep"), blend))
        if encoding.kind == INDEXED:
            greys = look_up(grey_ramp(256), pixels)
            greys[rgba[..., 3] == 0, 3] = 0
            in_greys.append(replace(patches[-1], pixels=greys))
        durations.append(browser_duration(delay / (per_second or 100)))
    whole = play(patches, width, height)
    picture = Picture(whole)
    if in_greys:
        palette = encoding.colors(np.zeros(1, np.uint8), ())
        indexed = from_greys(play(in_greys, width, height), palette, int(palette[:, 3].argmin()))
        picture = indexed if shows(indexed, whole) else picture
    return replace(picture, durations=tuple(durations) if len(whole) > 1 else (), format="APNG")
