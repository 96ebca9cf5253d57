"""Tiles as they land on the map: flipped, stretched, turned and enlarged, but still as entries."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from pygame import Rect

from ..colors import Indices, Packed
from .animation import Animation
from .geometry import turned
from .model import NORMAL
from .scale import MapScale
from .transform import Transform

_MAX_PHASES = 100
"""How many enlargements of one tile are kept. An odd scale, such as 1.37, has hundreds."""


class TileImage:
    """Pixels that are ready to be put down at whole coordinates."""

    def __init__(self, box: Rect, make: Callable[[], Packed], opacity: int, shared: bool = False) -> None:
        self.box = box
        """Where it lands, from the point that it is put down at."""
        self.opacity = opacity
        self.blend_mode = NORMAL
        """Its layer's. It is set when the image is put in a draw list."""
        self.shared = shared
        """Whether it serves many areas, and not just the one that it was made for."""
        self.kept: Any = None
        """What the engine that draws it has made of it."""
        self._make = make
        self._faded: TileImage | None = None
        self._enlarged: dict[tuple[int, int], TileImage] = {}

    @cached_property
    def entries(self) -> Packed:
        """Shape (h, w), in the map's palette."""
        return self._make()

    def sampled(self, rows: slice, columns: slice) -> Packed:
        """Return some of its entries."""
        return np.ascontiguousarray(self.entries[..., rows, columns])

    def with_opacity(self, opacity: int) -> "TileImage":
        """Return the same pixels at another opacity. The last such image is kept."""
        faded = self._faded
        if faded is None or faded.opacity != opacity:
            faded = self.make_faded(opacity)
            self._faded = faded if self.shared else None
        return faded

    def enlarged(self, scale: MapScale, phase: tuple[int, int] = (0, 0)) -> "TileImage":
        """Return it in map pixels, for putting down at a point of the art that has this `scale.phase`."""
        if phase in self._enlarged:
            return self._enlarged[phase]
        enlarged = self.make_enlarged(scale, phase)
        if len(self._enlarged) == _MAX_PHASES:
            self._enlarged.clear()
        if self.shared:
            self._enlarged[phase] = enlarged
        return enlarged

    def make_faded(self, opacity: int) -> "TileImage":
        return TileImage(self.box, lambda: self.entries, opacity, self.shared)

    def make_enlarged(self, scale: MapScale, phase: tuple[int, int]) -> "TileImage":
        art = self.box.move(phase)
        box = scale.box(art).move(-scale.edge(phase[0]), -scale.edge(phase[1]))
        return TileImage(box, lambda: scale.enlarge(self.entries, art), self.opacity, self.shared)


class LayerImage(TileImage):
    """Some of an image layer. It may repeat over a huge area, so a sample of it must not need the whole."""

    def __init__(self, size: tuple[int, int], sample: Callable[[slice, slice], Packed], opacity: int) -> None:
        super().__init__(Rect((0, 0), size), lambda: sample(slice(None), slice(None)), opacity)
        self._sample = sample

    def sampled(self, rows: slice, columns: slice) -> Packed:
        return self._sample(rows, columns)

    def make_faded(self, opacity: int) -> TileImage:
        return LayerImage(self.box.size, self._sample, opacity)


class AnimatedTile(TileImage):
    """An animated tile. Its `entries` have shape (frames, h, w), on the box round all the frames."""

    def __init__(self, animation: Animation, by_tile: dict[int, TileImage], blank: int) -> None:
        self.animation = animation
        self.frames = frames = [by_tile[each] for each in animation.tile_ids]
        self._by_tile = by_tile
        self._blank = blank
        boxes = [frame.box for frame in by_tile.values() if frame.box] or [Rect()]
        box = boxes[0].unionall(boxes)

        def make() -> Packed:
            entries = np.full((len(frames), box.h, box.w), blank, np.uint32)
            for plane, frame in zip(entries, frames, strict=True):
                if part := frame.box.move(-box.x, -box.y):
                    plane[part.top : part.bottom, part.left : part.right] = frame.entries
            return entries

        super().__init__(box, make, frames[0].opacity, frames[0].shared)

    def make_faded(self, opacity: int) -> TileImage:
        return self._with_frames(lambda frame: frame.make_faded(opacity))

    def make_enlarged(self, scale: MapScale, phase: tuple[int, int]) -> TileImage:
        return self._with_frames(lambda frame: frame.make_enlarged(scale, phase))

    def _with_frames(self, change: Callable[[TileImage], TileImage]) -> TileImage:
        by_tile = {tile_id: change(frame) for tile_id, frame in self._by_tile.items()}
        return AnimatedTile(self.animation, by_tile, self._blank)


class SourcePixels(NamedTuple):
    """An image or a part of one, with what makes its indices entries of the map's palette."""

    indices: Indices
    first: int
    blank: int


def transformed(
    source: SourcePixels, transform: Transform, opacity: int, clip: Rect | None = None
) -> TileImage:
    """Return a source as a transform leaves it, or just the part of that in `clip`."""
    height, width = source.indices.shape
    whole = transform.box((width, height))
    box = whole if clip is None else whole.clip(clip)

    def make() -> Packed:
        scale_x, scale_y = transform.scale
        if transform.spin % 90 or abs(scale_x) != 1 or abs(scale_y) != 1:
            return _sampled(source, transform, box)
        pixels = source.indices[:: int(scale_y), :: int(scale_x)]
        if transform.spin:
            pixels = np.rot90(pixels, -int(transform.spin // 90))
        if clip is not None:
            pixels = pixels[box.y - whole.y : box.bottom - whole.y, box.x - whole.x : box.right - whole.x]
        entries: Packed = np.add(pixels, source.first, dtype=np.uint32, order="C")
        return entries

    return TileImage(box, make, opacity, shared=clip is None)


def _sampled(source: SourcePixels, transform: Transform, box: Rect) -> Packed:
    """Give each pixel of `box` the source's pixel under its centre."""
    height, width = source.indices.shape
    x = np.arange(box.left, box.right)[None, :] + (0.5 - transform.center[0])
    y = np.arange(box.top, box.bottom)[:, None] + (0.5 - transform.center[1])
    cos, sin = turned(1, 0, transform.spin)
    u, v = (x * cos + y * sin, y * cos - x * sin) if sin else (x * cos, y * cos)
    # On a boundary between two source pixels, Tiled takes the one further left or up on the screen.
    column = np.floor((u - math.copysign(1e-6, cos)) / transform.scale[0] + width / 2).astype(np.intp)
    row = np.floor((v - math.copysign(1e-6, cos)) / transform.scale[1] + height / 2).astype(np.intp)
    entries: Packed = source.indices[row.clip(0, height - 1), column.clip(0, width - 1)].astype(np.uint32)
    entries += np.uint32(source.first)
    if transform.spin % 90:
        entries[(column < 0) | (column >= width) | (row < 0) | (row >= height)] = source.blank
    return entries
