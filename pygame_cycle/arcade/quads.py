"""A map's chunks as quads, and the buffer of those that one group of layers has in view."""

import numpy as np
from arcade.gl import BufferDescription
from numpy.typing import NDArray
from pygame import Rect

from ..maps.animation import Animations
from ..maps.chunks import ChunkCache, Place
from ..maps.placing import DrawList
from ..maps.tile_image import AnimatedTile, TileImage
from .gpu import Gpu

SIDE = 256
_LEAST_CAPACITY = 64
_FIRST_WORD, _LINE = 4, 5
"""Columns of a quad."""


class QuadChunk:
    """A quad is a row of numbers: left, top, right, bottom, its first word in the heap, words a line, opacity."""

    def __init__(self, gpu: Gpu, draw_list: DrawList, area: Rect, background: int | None) -> None:
        self.draw_list = draw_list
        self.area = area
        images, xs, ys = draw_list.tiles, draw_list.xs, draw_list.ys
        if background is not None:
            floor = TileImage(Rect((0, 0), area.size), lambda: np.full(area.size, background, np.uint32), 255)
            images, xs, ys = [floor, *images], [0, *xs], [0, *ys]
        numbers = {image: number for number, image in enumerate(dict.fromkeys(images))}
        self._blocks = [gpu.tile(image) for image in numbers]
        """Holds on to the tiles' words in the heap."""
        facts = [
            (*image.box.size, block.start, image.box.w, image.opacity)
            for image, block in zip(numbers, self._blocks, strict=True)
        ]
        which = np.array(list(map(numbers.__getitem__, images)))
        corners = np.array([xs, ys], np.int32).T
        quads = np.hstack([corners, np.array(facts, np.int32)[which]])
        quads[:, 2:4] += corners
        quads[:, :4] = quads[:, :4].clip(0, area.size * 2)
        cut_off = quads[:, :2] - corners
        quads[:, _FIRST_WORD] += cut_off[:, 0] + cut_off[:, 1] * quads[:, _LINE]
        quads[:, :4] += area.topleft * 2
        self._quads = quads
        self._which = which
        self._animated = [
            (number, image) for image, number in numbers.items() if isinstance(image, AnimatedTile)
        ]
        self.is_animated = bool(self._animated)

    def quads(self) -> np.ndarray[tuple[int, ...], np.dtype[np.int32]]:
        """Return them as they are now. An animated tile's frames lie one after another in the heap."""
        if not self._animated:
            return self._quads
        skipped = np.zeros(len(self._blocks), np.int32)
        for number, image in self._animated:
            skipped[number] = image.animation.frame * image.box.w * image.box.h
        quads = self._quads.copy()
        quads[:, _FIRST_WORD] += skipped[self._which]
        return quads


class QuadGeometry:
    def __init__(self, gpu: Gpu) -> None:
        self._buffer = gpu.ctx.buffer(reserve=7 * 4, usage="dynamic")
        self.geometry = gpu.ctx.geometry([BufferDescription(self._buffer, "4i 3i", ["in_box", "in_source"])])
        self.count = 0
        """How many quads `geometry` holds."""

    def fill(self, chunks: list[QuadChunk]) -> None:
        self.count = 0
        if chunks:
            self._write(np.concatenate([chunk.quads() for chunk in chunks]))

    def _write(self, quads: NDArray[np.int32]) -> None:
        self.count = len(quads)
        self._buffer.orphan(size=quads.nbytes)
        self._buffer.write(quads.data)


class QuadBuffer(QuadGeometry):
    def __init__(self, chunks: ChunkCache[QuadChunk], animations: Animations, gpu: Gpu) -> None:
        super().__init__(gpu)
        self._chunks = chunks
        self._edits = chunks.changes.reader()
        self._frame_changes = animations.changes.reader()
        self._places: list[Place] = []
        self._shown: list[QuadChunk] = []

    def prepare(self, area: Rect) -> None:
        """Fill `geometry` with what the chunks under an area show now."""
        places = self._chunks.places(area)
        has_new_frames = self._frame_changes.take() and any(chunk.is_animated for chunk in self._shown)
        if self._edits.take() or places != self._places:
            self._places = places
            self._chunks.capacity = max(self._chunks.capacity, 3 * len(places), _LEAST_CAPACITY)
            self._shown = [chunk for place in places if (chunk := self._chunks.chunk(place))]
        elif not has_new_frames:
            return
        self.fill(self._shown)
