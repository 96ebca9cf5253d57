"""A map's images before their pixels are read: those that are embedded, and the size of each."""

import base64
import io
import re
import struct
from contextlib import suppress
from xml.etree.ElementTree import Element

from PIL import Image

from ...formats import png
from ...formats.files import File, in_memory, read_start
from ...formats.read import read_picture

_DATA_URL = re.compile(r"data:[^,]{0,100};base64,")
_SVG = (
    "is an SVG drawing, and only pictures made of pixels are read. Export it as a PNG, and use that in Tiled."
)
_MAP = "is a map, and a map cannot be the image of a tileset or layer. Export it as an image, and use that in Tiled."
_REFUSED_BY_SUFFIX = {".svg": _SVG, ".svgz": _SVG, ".tmx": _MAP, ".tmj": _MAP}
_REFUSED_BY_CONTENT = {b"<svg": _SVG, b"<map": _MAP, b'"tilewidth"': _MAP}


class UnsupportedImageError(ValueError):
    """Tiled takes the file as an image, and we do not. Like a missing one, it matters only if it is used."""


def embedded_text(node: Element) -> str | None:
    """Return the base64 of an image that is stored in the file: as Tiled does it, or as a web tool's data URL."""
    source = node.get("source", "")
    if start := _DATA_URL.match(source):
        return source[start.end() :]
    data = node.find("data")
    return None if source or data is None else data.text or ""


def embedded_file(owner: File, text: str) -> File:
    try:
        return in_memory(f"{owner} (embedded image)", base64.b64decode(text))
    except ValueError:
        raise ValueError("its embedded image is not valid base64. Restore the file.") from None


def measure(path: File) -> tuple[int, int]:
    header = read_start(path, 24)
    if len(header) == 24 and header.startswith(png.SIGNATURE) and header[12:16] == b"IHDR":
        width, height = struct.unpack(">II", header[16:])
        if width and height:
            return width, height
    data = path.read_bytes()
    with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(io.BytesIO(data)) as image:
        return image.width, image.height
    try:
        height, width = read_picture(path).frames.shape[1:3]
    except ValueError:
        _say_what_it_is(path, data)
        raise
    return width, height


def _say_what_it_is(path: File, data: bytes) -> None:
    """Refuse in plain words what Tiled takes as an image and we do not."""
    reasons = [reason for mark, reason in _REFUSED_BY_CONTENT.items() if mark in data]
    is_text = data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"<", b"{"))
    if reason := reasons[0] if reasons and is_text else _REFUSED_BY_SUFFIX.get(path.suffix.lower()):
        raise UnsupportedImageError(f"{path} {reason}") from None
