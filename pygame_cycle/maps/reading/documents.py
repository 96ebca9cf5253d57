"""A map, tileset or template file, in either of Tiled's formats, as a tree of TMX elements."""

import json
import re
from contextlib import suppress
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers import expat

from ...formats.foreign import foreign_kind, is_picture
from .from_json import to_element

_JSON = re.compile(rb"[\xef\xbb\xbf\xff\xfe\x00\s]*\{")
_GID_ARRAY = re.compile(rb'"data"\s*:\s*\[(\s*\d[^\]]*)\]?')
_REMEDY = "Open it in Tiled and save it again."


class _PrologEnded(Exception):
    """Stops the look at what comes before the first element."""


def parse_document(data: bytes, kind: str) -> Element:
    """Return the root of a file that must hold a `kind`: map, tileset or template."""
    text = data.lstrip()
    try:
        root = _parse_json(text, kind) if _JSON.match(text) else _parse_xml(text)
    except ValueError:
        _refuse_other_kinds(data, kind)
        raise
    if root.tag != kind:
        _refuse_other_kinds(data, kind)
        raise ValueError(f"it holds a {root.tag[:40]!r}, not a Tiled {kind}. Name the {kind}'s own file.")
    return root


def _refuse_other_kinds(data: bytes, kind: str) -> None:
    if is_picture(data):
        raise ValueError(f"it is a picture, not a Tiled {kind}. Read it with pc.load, or name the {kind}.")
    if message := foreign_kind(data):
        raise ValueError(f"it is not a Tiled {kind}. {message}")


def _parse_json(data: bytes, kind: str) -> Element:
    # Arrays of gids are quoted, so that NumPy reads them as CSV and no Python int is made for a cell.
    quoted = _GID_ARRAY.sub(rb'"data":"\1"', data)
    try:
        record = json.loads(quoted, strict=False)
    except ValueError as error:
        raise ValueError(f"it is not valid JSON ({error}). {_REMEDY}") from None
    return to_element(record, kind)


def _parse_xml(data: bytes) -> Element:
    declares = False

    def doctype(_name: str, _system: str | None, _public: str | None, has_declarations: int) -> None:
        nonlocal declares
        declares = bool(has_declarations)
        raise _PrologEnded

    def element(_name: str, _attributes: object) -> None:
        raise _PrologEnded

    prolog = expat.ParserCreate()
    prolog.StartDoctypeDeclHandler = doctype
    prolog.StartElementHandler = element
    try:
        with suppress(_PrologEnded):
            prolog.Parse(data, True)
        if not declares:
            return fromstring(data)
    except (ParseError, expat.ExpatError, LookupError, ValueError) as error:
        raise ValueError(f"it is not valid XML or JSON ({error}). {_REMEDY}") from None
    raise ValueError("its DOCTYPE declares entities or defaults, which Tiled never writes. Remove it.")
