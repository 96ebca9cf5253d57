"""Taking a part of an Aseprite sprite: one tag's frames, or one slice's rectangle."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from ..errors import unknown
from ..limits import check_size
from .composite import overlap
from .indexed import masked
from .picture import Box, Picture


def part_of(picture: Picture, tag: str | None, slice_name: str | None = None) -> Picture:
    """Return the frames of a tag, cut to a slice. Either may be left out."""
    numbers: Sequence[int] = range(len(picture.frames))
    if tag is not None:
        tag = named("tag", tag, picture.tags)
        numbers = picture.tags[tag]
        check_size(picture.frames.shape[2], picture.frames.shape[1], len(numbers))
        picture = replace(
            picture,
            frames=picture.frames[list(numbers)],
            durations=tuple(picture.durations[number] for number in numbers) if picture.durations else (),
            once=tag in picture.tags_played_once,
        )
    if slice_name is None:
        return picture
    keys = picture.slices[named("slice", slice_name, picture.slices)]
    return _cut(picture, [_box_in(keys, number) for number in numbers])


def named(kind: str, name: object, names: Collection[str]) -> str:
    """Return the one of `names` that is meant: as written, or else in another letter case."""
    if not names:
        raise ValueError(
            f"It has no {kind}s, so none named {name!r}. Only an Aseprite file can have them. Leave the {kind} out."
        )
    if isinstance(name, str):
        alike = [each for each in names if each.casefold() == name.casefold()]
        if name in alike or len(alike) == 1:
            return name if name in alike else alike[0]
    raise unknown(kind, name, names)


def _box_in(keys: dict[int, Box], frame: int) -> Box:
    """A slice keeps its place from one key frame to the next. Before the first it has none."""
    latest = max((number for number in keys if number <= frame), default=None)
    return Box(0, 0, 0, 0) if latest is None else keys[latest]


def _cut(picture: Picture, boxes: list[Box]) -> Picture:
    """Cut a box out of each frame. Smaller ones lie in the top left corner of the largest."""
    width = max(box.width for box in boxes)
    height = max(box.height for box in boxes)
    if not width or not height:
        raise ValueError("The slice is empty in all these frames. Choose another slice or tag.")
    check_size(width, height, len(boxes))
    frames = np.zeros((len(boxes), height, width, *picture.frames.shape[3:]), picture.frames.dtype)
    if picture.colors is not None:
        frames[:] = picture.colors[:, 3].argmin()
    outside = np.ones(frames.shape[:3], np.uint8)
    for frame, blank, whole, box in zip(frames, outside, picture.frames, boxes, strict=True):
        area, pixels = overlap(frame[: box.height, : box.width], whole, -box.x, -box.y)
        area[:] = pixels
        overlap(blank[: box.height, : box.width], whole, -box.x, -box.y)[0][:] = 0
    picture = replace(picture, frames=frames)
    has_clear_entry = picture.colors is not None and picture.colors[:, 3].min() == 0
    return picture if has_clear_entry else masked(picture, outside > 0)
