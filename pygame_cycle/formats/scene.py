"""Canvas Cycle scenes: JSON, or the JavaScript literal that lbm2json writes. Neither is ever evaluated."""

import json
import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..limits import check_size, damaged
from .indexed import covering, opaque
from .picture import Picture, Range

_UNITS = 280
"""The player takes a rate of this many for one step a second."""
_MODES = {0: "forward", 1: "forward", 2: "reverse", 3: "pingpong", 4: "half_sine", 5: "sine"}
_MODES |= {0x0100: "forward", 0x0300: "reverse"}  # Pro Motion's flags, which converters pass on.
_SCENE_KEY = re.compile(rb"""(?:colors|pixels)["']?\s*+:\s*+\[""", re.IGNORECASE)
_TOKEN = re.compile(
    r"""
      (?P<pixels> ["']?pixels["']? \s*+ : \s*+ \[ (?P<numbers> [^\]]*+ ) \]? )
    | (?P<string> "(?: [^"\\]++ | \\. )*+ "? )
    | (?P<quoted> '(?P<text> (?: [^'\\]++ | \\. )*+ ) '? )
    | (?P<skipped> //[^\n\r]*+ | /\*.*?(?: \*/ | \Z ) | ,(?= \s*+ [\]}] ) )
    | (?P<word> [\w$]++ ) (?P<key> \s*+ : )?
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


def is_scene(data: bytes) -> bool:
    """Say whether the bytes are text with a scene's keys in it."""
    return b"\0" not in data[:256] and _SCENE_KEY.search(data) is not None


def read_scene(data: bytes) -> Picture:
    """Decode a scene with its cycles. Of a Living Worlds file, that is the base scene."""
    scene, pixel_lists = _parse(data.decode("utf-8-sig", errors="replace"))
    scene = _lowercase(scene.get("base", scene))
    width, height = _field(scene, "width", int), _field(scene, "height", int)
    check_size(width, height)
    if not isinstance(scene.get("pixels"), str) or scene["pixels"] not in pixel_lists:
        raise damaged("the scene has no list of 'pixels'")
    indices = _indices(pixel_lists[scene["pixels"]], width, height)
    cycles = scene.get("cycles")
    ranges = tuple(filter(None, map(_range, cycles))) if isinstance(cycles, list) else ()
    colors = covering(opaque(b"".join(map(_color, _field(scene, "colors", list)))), indices, ranges)
    key = scene.get("transparentcolor")
    if scene.get("masking") in ("mskHasTransparentColor", 2) and type(key) is int and 0 <= key < len(colors):
        colors[key, 3] = 0
    return Picture(indices[None], colors, ranges, format="Canvas Cycle")


def _parse(text: str) -> tuple[dict[str, Any], dict[str, str]]:
    """Rewrite the text as JSON and parse it. Lists of pixels are set aside, with a name in their place."""
    pixel_lists: dict[str, str] = {}

    def as_json(token: re.Match[str]) -> str:
        match token.lastgroup:
            case "pixels":
                name = f"list {len(pixel_lists)}"
                pixel_lists[name] = token["numbers"]
                return f'"pixels":"{name}"'
            case "quoted":
                return json.dumps(token["text"])
            case "string":  # Backslashes are kept as they stand: writers leave them unescaped in paths.
                return json.dumps(token[0][1:-1])
            case "key":
                return f'"{token["word"]}":'
            case "skipped":
                return ""
        return token[0]

    strict = _TOKEN.sub(as_json, text)
    try:
        scene, _ = json.JSONDecoder(parse_float=_number).raw_decode(strict, max(0, strict.find("{")))
    except (ValueError, RecursionError) as error:
        raise damaged("the scene is neither JSON nor a plain JavaScript literal") from error
    return _lowercase(scene), pixel_lists


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _lowercase(table: object) -> dict[str, Any]:
    return {key.lower(): value for key, value in table.items()} if isinstance(table, dict) else {}


def _field(scene: dict[str, Any], key: str, kind: type) -> Any:
    if type(scene.get(key)) is not kind:
        raise damaged(
            f"the scene's {key!r} is missing, or not a {'list' if kind is list else 'whole number'}"
        )
    return scene[key]


def _indices(numbers: str, width: int, height: int) -> NDArray[np.uint8]:
    text = numbers.encode().rstrip(b", \t\r\n")
    try:
        if text.translate(None, b"0123456789, \t\r\n"):
            raise ValueError("stray characters")
        values = np.fromstring(text, np.int64, sep=",")
    except ValueError as error:
        raise damaged("the scene's 'pixels' is not a list of whole numbers") from error
    if len(values) != width * height:
        raise damaged(f"the scene is {width}x{height} but lists {len(values)} pixels")
    if values.max() > 255:
        raise damaged("the scene has a pixel past entry 255")
    return values.astype(np.uint8).reshape(height, width)


def _color(color: object) -> bytes:
    channels: list[Any] = (
        color[:3] if isinstance(color, list) else [_lowercase(color).get(key) for key in "rgb"]
    )
    if len(channels) != 3 or not all(type(each) is int and 0 <= each <= 255 for each in channels):
        raise damaged(f"the scene's colour {color!r:.40} is not red, green and blue from 0 to 255")
    return bytes(channels)


def _range(cycle: object) -> Range | None:
    table = _lowercase(cycle)
    match [table.get("low"), table.get("high"), table.get("rate"), table.get("reverse", 0)]:
        case [int(low), int(high), int(rate) | float(rate), int(mode)] if (
            0 <= low < high <= 255 and 0 < rate < 1e9 and mode in _MODES
        ):
            name = "reverse" if mode is True else _MODES[mode]
            return Range(tuple(range(low, high + 1)), rate / _UNITS, name, "scene")
    return None
