"""The JSON that TexturePacker and Aseprite write beside a packed picture, in its hash and array forms."""

import json
import re
from string import digits
from typing import Any, NamedTuple

import numpy as np

from ..colors import Indices
from ..errors import blaming, flag, number, unknown
from ..limits import MAX_FRAME_PIXELS, MAX_FRAMES, check_size
from .aseprite_file import TAG_DIRECTIONS, playing_order
from .files import File, find_file, read_start
from .read import PICTURE_SUFFIXES

_MAX_BYTES = 32 << 20
_EXPORT = "Export it as JSON (hash or array) from TexturePacker or Aseprite."


class AtlasFrame(NamedTuple):
    name: str
    box: tuple[int, ...]
    """x, y, width and height in the packed picture."""
    is_turned: bool
    """It was turned a quarter clockwise to fit."""
    corner: tuple[int, ...]
    """Where that part lies in the whole frame."""
    size: tuple[int, ...]
    """The whole frame's, before its clear edges were trimmed."""
    seconds: float | None

    @property
    def is_trimmed(self) -> bool:
        return any(self.corner) or self.box[2] * self.box[3] != self.size[0] * self.size[1]

    def cut(self, packed: Indices, clear: int, picture: File) -> Indices:
        """Return the frame as it was drawn, given the packed picture and a clear entry."""
        x, y, width, height = self.box
        if min(x, y) < 0 or x + width > packed.shape[1] or y + height > packed.shape[0]:
            raise ValueError(
                f"The frame {self.name!r}, {width}x{height} at {x}, {y}, reaches outside {picture.name}, which "
                f"is {packed.shape[1]}x{packed.shape[0]}. Export the JSON and its picture again, together."
            )
        part = packed[y : y + height, x : x + width]
        part = np.rot90(part) if self.is_turned else part
        whole = np.full(self.size[::-1], clear, np.promote_types(packed.dtype, np.min_scalar_type(clear)))
        left, top = self.corner
        part = part[max(-top, 0) :, max(-left, 0) :]
        target = whole[max(top, 0) :, max(left, 0) :][: part.shape[0], : part.shape[1]]
        target[:] = part[: target.shape[0], : target.shape[1]]
        return whole


class AtlasAnimation(NamedTuple):
    frames: list[str]
    """Their names, in playing order."""
    once: bool = False


class Atlas(NamedTuple):
    pages: list[tuple[File, list[AtlasFrame]]]
    """Each packed picture, with its frames."""
    animations: dict[str, AtlasAnimation]


def frame_name(written: str) -> str:
    """Return a frame's name without the extension of the file that it came from."""
    name = written.replace("\\", "/")
    stem, dot, suffix = name.rpartition(".")
    return stem if stem and f"{dot}{suffix}".lower() in PICTURE_SUFFIXES else name


def read_atlas(path: File) -> Atlas:
    with blaming(path):
        document = _document(path)
        meta = _table(document.get("meta", {}), "meta")
        pages = [_table(page, "each of textures") for page in _list(document.get("textures", []), "textures")]
        pages = pages or [{"image": meta.get("image"), "frames": document.get("frames")}]
        read = [(_picture(path, page.get("image")), _frames(page.get("frames"))) for page in pages]
        frames = [frame for _, each in read for frame in each]
        if sum(frame.size[0] * frame.size[1] for frame in frames) > MAX_FRAME_PIXELS:
            raise ValueError(
                f"Its frames are over the limit of {MAX_FRAME_PIXELS:,} pixels in all. Split it."
            )
        names = [frame.name for frame in frames]
        animations = {
            name: AtlasAnimation([frame_name(str(each)) for each in _list(listed, f"The animation {name!r}")])
            for name, listed in _table(document.get("animations", {}), "animations").items()
        }
        for tag in _list(meta.get("frameTags", []), "frameTags"):
            animations.setdefault(*_tag(_table(tag, "each of frameTags"), names))
        if not animations and len({frame.size for frame in frames}) == 1 and all(f.seconds for f in frames):
            animations[path.stem] = AtlasAnimation(names)
    return Atlas(read, animations)


def _document(path: File) -> dict[str, Any]:
    data = read_start(path, _MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise ValueError(f"It is over the limit of {_MAX_BYTES >> 20} MB for an atlas. Split it.")
    try:
        document = json.loads(data, object_pairs_hook=_without_repeats)
    except (json.JSONDecodeError, UnicodeError, RecursionError) as error:
        raise ValueError(f"This is not valid JSON ({error}). {_EXPORT}") from None
    return _table(document, "The file")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for name, value in pairs:
        if name in table:
            raise ValueError(
                f"It has two things named {name!r}. Export it with a number in each frame's name."
            )
        table[name] = value
    return table


def _picture(atlas: File, name: object) -> File:
    """Aseprite may write the path on the artist's own machine, so the picture is looked for beside the JSON too."""
    written = name if isinstance(name, str) and name else f"{atlas.stem}.png"
    for each in (written, written.replace("\\", "/").rpartition("/")[2]):
        if (path := find_file(atlas.parent, each)).is_file():
            return path
    raise FileNotFoundError(f"{atlas}: Its picture, {written}, is missing. Put it beside the JSON.")


def _frames(listed: object) -> list[AtlasFrame]:
    if not listed or not isinstance(listed, dict | list):
        raise ValueError(f"It has no frames, so it is no atlas. {_EXPORT}")
    if len(listed) > MAX_FRAMES:
        raise ValueError(f"It has {len(listed):,} frames, and the limit is {MAX_FRAMES:,}. Split it.")
    frames = []
    for key, item in listed.items() if isinstance(listed, dict) else enumerate(listed):
        table = _table(item, f"The frame {key!r}")
        name = frame_name(str(table.get("filename", key) if isinstance(key, int) else key))
        with blaming(f"The frame {name!r}"):
            frames.append(_frame(name, table))
    # Tags count frames, and a tool that sorts a hash's keys puts "hero 10" before "hero 2".
    if isinstance(listed, dict) and len({frame.name.rstrip(digits) for frame in frames}) == 1:
        frames.sort(key=lambda frame: (len(frame.name), frame.name))
    return frames


def _frame(name: str, table: dict[str, Any]) -> AtlasFrame:
    x, y, width, height = _numbers(table, "frame", "x", "y", "w", "h")
    corner = _numbers(table, "spriteSourceSize", "x", "y") if "spriteSourceSize" in table else (0, 0)
    size = _numbers(table, "sourceSize", "w", "h") if "sourceSize" in table else (width, height)
    if min(*size, width + 1, height + 1) < 1:
        raise ValueError(f"It has no size. {_EXPORT}")
    check_size(*size)
    is_turned = flag(table.get("rotated") or False, "rotated")
    # The width and height are those of the frame upright.
    box = (x, y, height, width) if is_turned else (x, y, width, height)
    seconds = number(table.get("duration") or 0, "duration (milliseconds)", 0, 1e9) / 1000
    return AtlasFrame(name, box, is_turned, corner, size, seconds or None)


def _tag(tag: dict[str, Any], names: list[str]) -> tuple[str, AtlasAnimation]:
    name = str(tag.get("name", ""))
    first, last = _numbers({f"The tag {name!r}": tag}, f"The tag {name!r}", "from", "to")
    if not 0 <= first <= last < len(names):
        raise ValueError(
            f"The tag {name!r} has frames {first} to {last}, but there are {len(names)}. Export all its frames."
        )
    if (direction := str(tag.get("direction", "forward")).lower()) not in TAG_DIRECTIONS:
        raise unknown("tag direction", direction, TAG_DIRECTIONS)
    if not re.fullmatch(r"[0-9]{1,9}", repeats := str(tag.get("repeat") or 0)):  # Aseprite puts it in quotes.
        raise ValueError(f"The tag {name!r} needs a whole number for repeat. {_EXPORT}")
    order, once = playing_order(tuple(range(first, last + 1)), TAG_DIRECTIONS.index(direction), int(repeats))
    return name, AtlasAnimation([names[at] for at in order], once)


def _numbers(table: dict[str, Any], key: str, *names: str) -> tuple[int, ...]:
    values: list[Any] = [_table(table.get(key), key).get(name) for name in names]
    if not all(type(value) in (int, float) and abs(value) < 1e9 and value == int(value) for value in values):
        raise ValueError(f"{key} needs whole numbers for {', '.join(names)}. {_EXPORT}")
    return tuple(map(int, values))


def _table(value: object, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{name} must be a JSON object. {_EXPORT}")
    return value


def _list(value: object, name: str) -> list[Any]:
    if not isinstance(value, list):
        raise ValueError(f"{name} must be a JSON list. {_EXPORT}")
    return value
