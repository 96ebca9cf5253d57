"""The attributes of Tiled's elements, checked and cast."""

import re
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element

from ...colors import RGBA, TiledColor
from ...errors import unknown
from ..model import LAYER_MODES

_LARGEST = 1 << 32
_COLOR = re.compile(r"#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_TRUTH = {"1": True, "true": True, "0": False, "false": False, "": False}
_CHOICES = {
    "orientation": "orthogonal isometric staggered hexagonal oblique",
    "renderorder": "right-down right-up left-down left-up",
    "staggeraxis": "x y",
    "staggerindex": "odd even",
    "mode": " ".join(LAYER_MODES),
    "draworder": "topdown index",
    "objectalignment": "unspecified topleft top topright left center right bottomleft bottom bottomright",
    "tilerendersize": "tile grid",
    "fillmode": "stretch preserve-aspect-fit",
}


def number(text: str) -> float:
    """Return a finite number of a size that Tiled can mean."""
    value = float(text)
    if not -_LARGEST < value < _LARGEST:
        raise ValueError(text)
    return value


def whole(text: str) -> int:
    """Return a whole number, however it is spelt.

    >>> whole("-16"), whole("16.0")
    (-16, 16)
    """
    value = number(text)
    if not value.is_integer():
        raise ValueError(text)
    return int(value)


def count(text: str) -> int:
    """Return a whole number that is not negative."""
    value = whole(text)
    if value < 0:
        raise ValueError(text)
    return value


def offset(text: str) -> float:
    """Return an int, as pytmx does, unless there is a fraction."""
    value = number(text)
    return int(value) if value.is_integer() else value


def truth(text: str) -> bool:
    """Return a flag as either of Tiled's formats spells it."""
    value = _TRUTH.get(text.strip().lower())
    if value is None:
        raise ValueError(text)
    return value


def color(text: str) -> RGBA:
    """Return Tiled's `#RRGGBB` or `#AARRGGBB` as RGBA.

    >>> color("#80ff0001"), color("ff00ff")
    ((255, 0, 1, 128), (255, 0, 255, 255))
    """
    match = _COLOR.fullmatch(text.strip())
    if not match:
        raise ValueError(f"{text[:40]!r} is not a colour. Write it as #RRGGBB or #AARRGGBB.")
    digits = match[1] if len(match[1]) > 3 else "".join(digit * 2 for digit in match[1])
    alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
    return red, green, blue, alpha


_KINDS: dict[Callable[[str], Any], tuple[str, str]] = {
    number: ("a number", "x y width height rotation opacity probability parallaxx parallaxy"),
    offset: ("a number", "offsetx offsety parallaxoriginx parallaxoriginy pixelsize"),
    whole: ("a whole number", "id hexsidelength skewx skewy compressionlevel nextlayerid nextobjectid"),
    count: ("a whole number from 0 up", "gid firstgid tilewidth tileheight spacing margin tilecount columns"),
    truth: ("0 or 1", "visible locked infinite repeatx repeaty wrap bold italic underline strikeout kerning"),
    str: ("text", "name type class template version tiledversion terrain fontfamily halign valign"),
    TiledColor: ("a colour", "color tintcolor backgroundcolor"),
}
_CASTS = {name: cast for cast, (_, names) in _KINDS.items() for name in names.split()}


def _refusal(name: str, text: str, cast: Callable[[str], Any]) -> ValueError:
    return ValueError(f"{name} is {text[:40]!r}, but must be {_KINDS[cast][0]}. Correct it in the file.")


def integer(node: Element, name: str, default: int = 0, cast: Callable[[str], int] = count) -> int:
    """Return one whole-number attribute."""
    text = node.get(name)
    if text and len(text) < 10 and text.isdecimal():  # the usual case, for thousands of tiles
        return int(text)
    try:
        return default if text is None else cast(text)
    except ValueError:
        raise _refusal(name, str(text), cast) from None


def attributes(node: Element) -> dict[str, Any]:
    """Return the attributes that Tiled defines, cast. A `class` is given as `type` too."""
    found: dict[str, Any] = {}
    for name, text in node.items():
        if cast := _CASTS.get(name):
            try:
                found[name] = cast(text)
            except ValueError:
                raise _refusal(name, text, cast) from None
        elif name in _CHOICES and text:
            if text not in _CHOICES[name].split():
                raise unknown(name, text[:40], _CHOICES[name].split())
            found[name] = text
    if "class" in found:
        found.setdefault("type", found["class"])
    return found


class Inside:
    """Names an element in front of any error about bad input, a missing file included.

    A class, since it is entered for every object and a generator would cost several times more.
    """

    def __init__(self, kind: str, name: object) -> None:
        self._kind = kind
        self._name = name

    def __enter__(self) -> None:
        pass

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if error is not None:
            for base in (FileNotFoundError, ValueError):
                if isinstance(error, base):
                    raise base(f"{self._kind} {self._name!r}: {error}") from None
