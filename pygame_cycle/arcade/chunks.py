"""Layers that scroll together, as one buffer of quads that follows the view."""

from collections import OrderedDict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from arcade.gl import BufferDescription
from numpy.typing import NDArray
from pygame import Rect

from ..maps.animation import Animation
from ..maps.layout import MapLayout
from ..maps.model import Layer
from ..maps.placing import DrawList
from ..maps.tile_image import TileImage
from .gpu import Gpu
from .heap import Block

SIDE = 256
_LOOKS = 32
"""States of its animations that a chunk remembers."""


class Window(NamedTuple):
    """Some chunks: the first column and row, and how many of each."""

    column: int
    row: int
    columns: int
    rows: int

    @classmethod
    def over(cls, area: Rect) -> "Window":
        column, row = area.left // SIDE, area.top // SIDE
        return cls(column, row, (area.right - 1) // SIDE - column + 1, (area.bottom - 1) // SIDE - row + 1)

    def places(self) -> Iterator[tuple[int, int]]:
        columns, rows = range(self.column, self.column + self.columns), range(self.row, self.row + self.rows)
        return ((column, row) for row in rows for column in columns)


def area_of(column: int, row: int) -> Rect:
    return Rect(column * SIDE, row * SIDE, SIDE, SIDE)


class Quads(NamedTuple):
    """A chunk in one state of its animations."""

    quads: NDArray[np.int32]
    """A row for each piece: left, top, right, bottom, its first word in the heap, words a line, opacity."""
    blocks: list[Block]
    """Holds on to those words."""

    @classmethod
    def of(cls, pieces: DrawList, area: Rect, gpu: Gpu) -> "Quads":
        numbers = {stamp: number for number, stamp in enumerate(set(pieces.tiles))}
        blocks = [gpu.stamp(stamp) for stamp in numbers]
        facts = [
            (*s.box.size, block.start, s.box.w, s.opacity) for s, block in zip(numbers, blocks, strict=True)
        ]
        each = np.array(facts, np.int32).reshape(-1, 5)[list(map(numbers.__getitem__, pieces.tiles))]
        corners = np.array([pieces.xs, pieces.ys], np.int32).T
        quads = np.hstack([corners, each])
        quads[:, 2:4] += corners
        quads[:, :4] = quads[:, :4].clip(0, SIDE)
        cut = quads[:, :2] - corners
        quads[:, 4] += cut[:, 0] + cut[:, 1] * quads[:, 5]
        quads[:, :4] += area.topleft * 2
        return cls(quads, blocks)


class Chunk:
    def __init__(self) -> None:
        self.animations: tuple[Animation, ...] = ()
        self.looks: dict[tuple[int, ...], Quads] = {}


def _state(animations: tuple[Animation, ...]) -> tuple[int, ...]:
    return tuple([animation.tile_id for animation in animations])


class QuadBuffer:
    def __init__(self, scene: MapLayout, layers: tuple[Layer, ...], floor: int | None, gpu: Gpu) -> None:
        """`floor` is the entry under everything, if there is one."""
        self.layers, self._scene, self._gpu = layers, scene, gpu
        self._floor = None
        if floor is not None:
            self._floor = TileImage(area_of(0, 0), lambda: np.full((SIDE, SIDE), floor, np.uint32), 255)
        self._chunks: OrderedDict[tuple[int, int], Chunk] = OrderedDict()
        self._keep = 64
        self._animations: tuple[Animation, ...] = ()
        self._shown: object = None
        self._buffer = gpu.ctx.buffer(reserve=7 * 4, usage="dynamic")
        self.geometry = gpu.ctx.geometry([BufferDescription(self._buffer, "4i 3i", ["in_box", "in_source"])])
        self.count = 0
        """How many quads `geometry` holds."""

    def forget(self, area: Rect) -> None:
        """Ask for an area's pieces again when it is next seen."""
        window = Window.over(area)
        small = window.columns * window.rows < len(self._chunks)
        for place in window.places() if small else list(self._chunks):
            if place in self._chunks and area_of(*place).colliderect(area):
                del self._chunks[place]
                self._shown = None

    def prepare(self, window: Window) -> None:
        """Fill `geometry` with what some chunks show now."""
        if self._shown == (window, _state(self._animations)):
            return
        places = list(window.places())
        quads = np.concatenate([self._look(place).quads for place in places])
        self._animations = tuple({each for place in places for each in self._chunks[place].animations})
        self._shown, self.count = (window, _state(self._animations)), len(quads)
        if self.count:
            self._buffer.orphan(size=quads.nbytes)
            self._buffer.write(quads.data)
        self._keep = max(self._keep, 3 * len(places))
        while len(self._chunks) > self._keep:
            self._chunks.popitem(last=False)

    def _look(self, place: tuple[int, int]) -> Quads:
        chunk = self._chunks.get(place) or self._chunks.setdefault(place, Chunk())
        self._chunks.move_to_end(place)
        if (look := chunk.looks.get(_state(chunk.animations))) is None:
            area = area_of(*place)
            pieces = self._scene.pieces(self.layers, area)
            if self._floor:
                pieces.tiles.insert(0, self._floor)
                pieces.xs.insert(0, 0)
                pieces.ys.insert(0, 0)
            if len(chunk.looks) >= _LOOKS:
                chunk.looks.popitem()
            chunk.animations = tuple(pieces.animations)
            look = chunk.looks[_state(chunk.animations)] = Quads.of(pieces, area, self._gpu)
        return look
