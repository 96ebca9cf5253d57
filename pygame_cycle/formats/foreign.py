"""Files of the wrong kind, known by their bytes so that an error can say what they are."""

import re

from . import gif, iff, png, swatch_exchange
from .aseprite_file import is_aseprite

_KINDS = {
    swatch_exchange.SIGNATURE: "This is an Adobe swatch file, which has no pixels. Read it with pc.load_colors.",
    b"PK\3\4": "This is a zip. Name a file in it, as zipfile.Path('art.zip', 'ship.png') does.",
    b"\x1f\x8b\x08": "This is a gzip file. Unpack it, or open it with gzip.open.",
    b"%PDF-": "This is a PDF document. Export the picture as a PNG.",
    b"gimp xcf": "This is GIMP's own format. Export the picture as a PNG.",
    b"version https://git-lfs": "This is a Git LFS pointer, not the file itself. Run git lfs pull.",
    b"GIMP Palette": "This is a palette, which has no pixels. Read it with pc.load_colors.",
    b"JASC-PAL": "This is a palette, which has no pixels. Read it with pc.load_colors.",
}
_PAGE = "This is a web page, which may have been saved in the file's place. Download the file itself."
_MARKUP = {
    b"svg": "This is an SVG drawing, and only pictures made of pixels are read. Export it as a PNG.",
    b"html": _PAGE,
}
_FIRST_TAG = re.compile(rb"<([a-zA-Z]\w*)")
_PICTURES = (png.SIGNATURE, *gif.SIGNATURES, iff.SIGNATURE, b"\xff\xd8\xff", b"BM", b"II*\0", b"MM\0*")
_PROJECT_KEYS = (b'"propertyTypes"', b'"automappingRulesFile"', b'"extensionsPath"')
_START = 8192
"""Bytes in which the first tag is looked for."""


def refuse_foreign(data: bytes) -> None:
    """Raise for a file of a kind that we know, and that is no picture."""
    if message := foreign_kind(data) or _tiled_kind(data):
        raise ValueError(message)


def foreign_kind(data: bytes) -> str | None:
    """Say what a file is and what to do, if we know it as neither a picture nor one of Tiled's."""
    for signature, message in _KINDS.items():
        if data.startswith(signature):
            return message
    if is_atlas(data):
        return "This is an atlas, which lists frames. Read it with pc.load_set, or name its picture."
    return _MARKUP.get(_first_tag(data))


def is_picture(data: bytes) -> bool:
    """Tell whether bytes start as one of the usual picture files does."""
    return data.startswith(_PICTURES) or data[8:12] == b"WEBP" or is_aseprite(data)


def is_atlas(data: bytes) -> bool:
    """Tell whether bytes are the JSON that a sprite packer writes."""
    text = _json(data)
    return b'"frames"' in text and b'"frame"' in text


def _tiled_kind(data: bytes) -> str | None:
    tag, text = _first_tag(data), _json(data)
    if tag == b"map" or (b'"tilewidth"' in text and b'"layers"' in text):
        return "This is a Tiled map. Read it with pc.load_map."
    if tag == b"tileset" or b'"tilewidth"' in text:
        return "This is a Tiled tileset. Name its picture, or a map that uses it."
    if tag == b"template" or b'"template"' in text:
        return "This is a Tiled template. Name a map that uses it."
    if any(key in text for key in _PROJECT_KEYS):
        return "This is a Tiled project. Name one of its maps or pictures."
    if b'"maps"' in text:
        return "This is a Tiled world. Name one of its maps."
    return None


def _text(data: bytes) -> bytes:
    """Return the ASCII of a text in UTF-8 or UTF-16, from its first character that is not a space."""
    return data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")


def _json(data: bytes) -> bytes:
    return _text(data) if _text(data[:_START]).startswith(b"{") else b""


def _first_tag(data: bytes) -> bytes:
    text = _text(data[:_START])
    found = _FIRST_TAG.search(text) if text.startswith(b"<") else None
    return found[1].lower() if found else b""
