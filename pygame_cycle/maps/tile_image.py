"""Tiles as they land on the map: flipped, stretched and turned, but still as entries."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from pygame import Rect

from ..colors import Indices, Packed
from .animation import Animation
from .geometry import box_round, nearest, turned
from .model import FLIP_X, FLIP_Y, TRANSPOSE, TURN_120


class TileImage:
    """Pixels that are ready to be put down at whole coordinates."""

    def __init__(self, box: Rect, make: Callable[[], Packed], opacity: int) -> None:
        self.box = box
        """Where it lands, from the point that it is put down at."""
        self.opacity = opacity
        self._make = make
        self.shared = False
        """Whether it serves many areas, and not just the one that it was made for."""
        self.kept: Any = None
        """What the engine that draws it has made of it."""

    @cached_property
    def entries(self) -> Packed:
        """Shape (h, w), in the map's palette."""
        return self._make()


class AnimatedTile(TileImage):
    """An animated tile. Its `entries` have shape (frames, h, w), on the box round all the frames."""

    def __init__(self, animation: Animation, by_tile: dict[int, TileImage], blank: int) -> None:
        self.animation, self.frames = animation, [by_tile[each] for each in animation.tile_ids]
        boxes = [frame.box for frame in by_tile.values() if frame.box] or [Rect()]
        box, frames = boxes[0].unionall(boxes), self.frames

        def make() -> Packed:
            entries = np.full((len(frames), box.h, box.w), blank, np.uint32)
            for plane, frame in zip(entries, frames, strict=True):
                if part := frame.box.move(-box.x, -box.y):
                    plane[part.top : part.bottom, part.left : part.right] = frame.entries
            return entries

        super().__init__(box, make, frames[0].opacity)


class Source(NamedTuple):
    """An image or a part of one, with what makes its indices entries of the map's palette."""

    indices: Indices
    first: int
    blank: int


class Transform(NamedTuple):
    """How a source lies, relative to an anchor: flipped, scaled, turned about its centre, moved, and turned."""

    center: tuple[float, float]
    scale: tuple[float, float] = (1.0, 1.0)
    """Negative to mirror."""
    spin: float = 0.0
    """Degrees clockwise about the centre."""

    @classmethod
    def of_tile(
        cls,
        gid: int,
        natural: tuple[int, int],
        size: tuple[float, float],
        offset: tuple[int, int],
        hexagonal: bool,
        keep_aspect: bool = False,
    ) -> "Transform":
        """Return the pose of a tile that is drawn at `size`, with the anchor at its bottom left."""
        scale_x, scale_y = size[0] / natural[0], size[1] / natural[1]
        if keep_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        x, y = size[0] / 2 + offset[0] * scale_x, offset[1] * scale_y - size[1] / 2
        mirror_x, mirror_y, spin = bool(gid & FLIP_X), bool(gid & FLIP_Y), 0
        if hexagonal:
            spin = 60 * bool(gid & TRANSPOSE) + 120 * bool(gid & TURN_120)
        elif gid & TRANSPOSE:
            mirror_x, mirror_y, spin = mirror_y, not mirror_x, 90
            x, y = x + (size[1] - size[0]) / 2, y + (size[1] - size[0]) / 2
        return cls((x, y), (-scale_x if mirror_x else scale_x, -scale_y if mirror_y else scale_y), spin)

    def moved(self, x: float, y: float, degrees: float = 0.0) -> "Transform":
        """Return the pose after turning about the anchor, and then moving."""
        across, down = turned(*self.center, degrees) if degrees else self.center
        return Transform((across + x, down + y), self.scale, self.spin + degrees)

    def place(self, x: float, y: float, natural: tuple[int, int]) -> tuple[float, float]:
        """Return where a point of the source lands."""
        x, y = (x - natural[0] / 2) * self.scale[0], (y - natural[1] / 2) * self.scale[1]
        across, down = turned(x, y, self.spin) if self.spin else (x, y)
        return self.center[0] + across, self.center[1] + down

    def box(self, natural: tuple[int, int]) -> Rect:
        """Return the pixels that the source covers."""
        corners = ((0, 0), (natural[0], 0), (0, natural[1]), natural)
        x, y, width, height = box_round(self.place(*corner, natural) for corner in corners)
        left, top, right, bottom = (
            max(-(1 << 29), min(nearest(v), 1 << 29)) for v in (x, y, x + width, y + height)
        )
        return Rect(left, top, right - left, bottom - top)


def stamp_of(source: Source, pose: Transform, opacity: int, clip: Rect | None = None) -> TileImage:
    """Return a source in a pose, or just the part of it in `clip`."""
    height, width = source.indices.shape
    whole = pose.box((width, height))
    box = whole if clip is None else whole.clip(clip)

    def make() -> Packed:
        if pose.spin % 90 or abs(pose.scale[0]) != 1 or abs(pose.scale[1]) != 1:
            return _sampled(source, pose, box)
        pixels = source.indices[:: int(pose.scale[1]), :: int(pose.scale[0])]
        pixels = np.rot90(pixels, -int(pose.spin // 90)) if pose.spin else pixels
        part = pixels[box.y - whole.y : box.bottom - whole.y, box.x - whole.x : box.right - whole.x]
        return part.astype(np.uint32, order="C") + np.uint32(source.first)

    return TileImage(box, make, opacity)


def _sampled(source: Source, pose: Transform, box: Rect) -> Packed:
    """Give each pixel of `box` the source's pixel under its centre."""
    height, width = source.indices.shape
    x = np.arange(box.left, box.right)[None, :] + (0.5 - pose.center[0])
    y = np.arange(box.top, box.bottom)[:, None] + (0.5 - pose.center[1])
    cos, sin = turned(1, 0, pose.spin)
    u, v = (x * cos + y * sin, y * cos - x * sin) if sin else (x * cos, y * cos)
    # On a boundary between two source pixels, Tiled takes the one further left or up on the screen.
    column = np.floor((u - math.copysign(1e-6, cos)) / pose.scale[0] + width / 2).astype(np.intp)
    row = np.floor((v - math.copysign(1e-6, cos)) / pose.scale[1] + height / 2).astype(np.intp)
    entries: Packed = source.indices[row.clip(0, height - 1), column.clip(0, width - 1)].astype(np.uint32)
    entries += np.uint32(source.first)
    if pose.spin % 90:
        entries[(column < 0) | (column >= width) | (row < 0) | (row >= height)] = source.blank
    return entries
