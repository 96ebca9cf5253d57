"""Palette files, and the palettes of pictures."""

import re
from math import gcd

import numpy as np
from numpy.typing import NDArray
from PIL import UnidentifiedImageError

from ..colors import pack
from ..errors import blaming
from ..limits import damaged
from . import iff, swatch_exchange
from .aseprite_file import AsepriteFile, is_aseprite
from .binary import Cursor
from .files import File, FileSource, checked_path, is_in_memory, read_start
from .indexed import look_up
from .picture import Picture
from .raw_palette import RAW_SUFFIXES, raw_palette
from .read import decode_picture, file_bytes, is_swatch_exchange

_Colors = list[tuple[int, int, int]]
_Lines = list[tuple[int, str]]

_COMMENT = re.compile(r";|//|#(?![0-9a-f]{6}\b)", re.IGNORECASE)
_HEX = re.compile(r"(?:#|0x)?([0-9a-f]{6})(?:[\s,;].*)?", re.IGNORECASE)
_DECIMAL = re.compile(r"(\d{1,3})[\s,]+(\d{1,3})[\s,]+(\d{1,3})(?:[\s,;#].*)?", re.ASCII)
_GIMP_HEADER = re.compile(r"#|(?:name|columns|channels)\s*:", re.IGNORECASE)
_ARGB = re.compile(r"([0-9a-f]{8})\s*(?:;.*)?", re.IGNORECASE)
_SUFFIXES = (".gpl", ".hex", *RAW_SUFFIXES)
_MOST_SWATCHES = 256


def load_colors(path: FileSource) -> list[tuple[int, int, int]]:
    """Return the RGB colours of a palette file, in order and with their duplicates.

    Reads `.gpl`, `.pal` (JASC, RIFF, raw, VGA or NES), `.act`, `.hex`, Paint.NET's `.txt`, Adobe's `.ase`, a
    strip of swatches at any scale, and the palette of an indexed picture or an Aseprite file.
    """
    file = checked_path(path)
    with blaming(file):
        data = file_bytes(file)
        is_exchange = data.startswith(swatch_exchange.SIGNATURE)
        colors = swatch_exchange.read_swatch_exchange(data) if is_exchange else _text_colors(data)
        if colors is None:
            suffix = None if is_in_memory(file) and not file.suffix else file.suffix.lower()
            colors = [(r, g, b) for r, g, b, _ in _binary_colors(data, suffix).tolist()]
        if not colors:
            raise ValueError("The file holds no colours. Save the palette again with at least one.")
        return colors


def is_palette(path: File) -> bool:
    """Tell a palette file from a picture."""
    if path.suffix.lower() == ".txt" and path.is_file():
        return b"{" not in read_start(path, 4096)  # A Canvas Cycle scene is text too.
    return path.suffix.lower() in _SUFFIXES or is_swatch_exchange(path)


def _text_colors(data: bytes) -> _Colors | None:
    """Return the colours of a text palette, or None if the bytes do not start as one does."""
    numbered = enumerate(re.split(r"\r\n?|\n", data.decode("utf-8-sig", errors="replace")), 1)
    lines = [(number, text) for number, line in numbered if (text := line.strip(" \t\x1a"))]
    content = [(number, text) for number, text in lines if not _COMMENT.match(text)]
    first = content[0][1].lower() if content else ""
    if first.startswith("gimp palette"):
        return _decimals([line for line in content[1:] if not _GIMP_HEADER.match(line[1])])
    if first.startswith("jasc-pal"):
        colors = _decimals(content[3:])
        count = content[2][1] if len(content) > 2 else ""
        if count.lstrip("0") != str(len(colors)).lstrip("0"):
            raise ValueError(
                f"The header gives {count!r:.20} as the count, but {len(colors)} colours follow. "
                "Correct the count, or copy the file again."
            )
        return colors
    if _HEX.fullmatch(first):
        return [_hex(number, text) for number, text in content]
    says_paint_net = bool(lines) and lines[0][1].lower().lstrip("; ").startswith("paint.net")
    if _ARGB.fullmatch(first) or says_paint_net:
        return _paint_net(content, says_paint_net)
    return None


def _paint_net(lines: _Lines, is_certain: bool) -> _Colors:
    """Return colours that are written AARRGGBB. Without Paint.NET's heading they could be RRGGBBAA."""
    found = []
    for number, text in lines:
        if not (match := _ARGB.fullmatch(text)):
            raise _bad_line(number, text, "one AARRGGBB a line, such as FFFF8000")
        found.append(bytes.fromhex(match[1]))
    if not is_certain and sum(color[3] == 255 for color in found) > sum(color[0] == 255 for color in found):
        raise ValueError(
            "Its colours have eight digits, and seem to end with their alpha. Write one RRGGBB a line, or put "
            "the line '; paint.net' above them if they are AARRGGBB."
        )
    return [(red, green, blue) for _, red, green, blue in found]


def _decimals(lines: _Lines) -> _Colors:
    colors = []
    for number, text in lines:
        match = _DECIMAL.fullmatch(text)
        if not match or max(map(int, match.groups())) > 255:
            raise _bad_line(number, text, "red, green and blue from 0 to 255, such as 255 128 0")
        colors.append((int(match[1]), int(match[2]), int(match[3])))
    return colors


def _hex(number: int, text: str) -> tuple[int, int, int]:
    match = _HEX.fullmatch(text)
    if not match or _HEX.fullmatch(text[match.end(1) :].lstrip(" \t,;")):
        raise _bad_line(number, text, "one RRGGBB a line, such as ff8000")
    red, green, blue = bytes.fromhex(match[1])
    return red, green, blue


def _bad_line(number: int, text: str, form: str) -> ValueError:
    return ValueError(f"Line {number}, {text[:40]!r}, is not a colour. Write {form}.")


def _binary_colors(data: bytes, suffix: str | None) -> NDArray[np.uint8]:
    if data.startswith(b"RIFF") and data[8:12] == b"PAL ":
        return _riff(data)
    if data.startswith(iff.SIGNATURE):
        return iff.iff_palette(data)
    if is_aseprite(data):
        return AsepriteFile(data).frames[0].colors
    try:
        picture = decode_picture(data)
    except ValueError as error:
        if (colors := raw_palette(data, suffix)) is not None:
            return colors
        if suffix in _SUFFIXES or isinstance(error.__cause__, UnidentifiedImageError):
            raise ValueError(
                "This is not a palette in a known format. Save it as a GIMP or JASC palette, or as one RRGGBB a "
                "line, all in UTF-8. Raw RGB bytes need a name that ends in .pal, and 64 or 256 colours."
            ) from error
        raise
    return _picture_colors(picture)


def _riff(data: bytes) -> NDArray[np.uint8]:
    cursor = Cursor(data, "<", 12)
    while cursor.left:
        name, size = cursor.fields("4sI")
        if name == b"data":
            (count,) = cursor.fields("2xH")
            return np.frombuffer(cursor.take(4 * count), np.uint8).reshape(count, 4)
        cursor.take(size + size % 2)
    raise damaged("it has no data chunk")


def _picture_colors(picture: Picture) -> NDArray[np.uint8]:
    """Return the swatches of a strip, else the palette, else the swatches of a small grid, row by row."""
    if picture.colors is None:
        swatches = _swatches(picture.frames[0])
        if 1 not in swatches.shape[:2] and swatches[..., 0].size > _MOST_SWATCHES:
            raise ValueError(
                "This picture has no palette, and is not a strip of swatches. "
                "Save it as an indexed picture, or save its palette by itself."
            )
    else:
        swatches = _swatches(look_up(picture.colors, picture.frames[0]))
        if picture.format != "PNG" or (swatches.shape[0] == 1) == (swatches.shape[1] == 1):
            return picture.colors
    colors = swatches.reshape(-1, 4)
    return colors[: np.flatnonzero(colors[:, 3]).max(initial=-1) + 1]  # Clear cells at the end are padding.


def _swatches(rgba: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Undo the enlargement of a strip or grid. Swatches are square if they can be, so duplicates survive."""
    words = pack(rgba)
    height, width = words.shape
    across = gcd(width, *(np.flatnonzero((words[:, 1:] != words[:, :-1]).any(axis=0)) + 1).tolist())
    down = gcd(height, *(np.flatnonzero((words[1:] != words[:-1]).any(axis=1)) + 1).tolist())
    side = min(width, height)
    if across % side == 0 and down % side == 0:
        across = down = side
    elif across < width and down < height:
        across = down = gcd(across, down)
    return rgba[::down, ::across]
