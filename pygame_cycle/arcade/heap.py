"""One texture used as flat memory, so that palettes and tiles of any size can share a draw call."""

from collections import defaultdict
from ctypes import byref, c_uint32
from weakref import finalize

import numpy as np
from arcade import ArcadeContext
from numpy.typing import NDArray
from pyglet import gl

from ..colors import Packed

WIDTH = 4096
"""Words in a row of the texture."""
_GAP = WIDTH
"""Unchanged words that are quicker to send again than to skip."""


def send_pixels(pixels: Packed, x: int, y: int) -> None:
    """Write to the bound texture. Arcade's `write` would bind it again, which doubles the cost."""
    height, width = pixels.shape
    first = byref(c_uint32.from_buffer(pixels.data))
    gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, x, y, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, first)


def spans_of(addresses: NDArray[np.intp]) -> list[tuple[int, int]]:
    """Return the start and the end of each run of the heap that is worth sending whole."""
    rising = np.sort(addresses)
    breaks = np.flatnonzero(np.diff(rising) > _GAP)
    starts, lasts = rising[np.append(0, breaks + 1)], rising[np.append(breaks, -1)]
    return list(zip(starts.tolist(), (lasts + 1).tolist(), strict=True))


class Block:
    """Some words of the heap, which are free again once it is dropped."""

    def __init__(self, start: int, end: int) -> None:
        self.start, self.end = start, end


class Heap:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._words = np.zeros(WIDTH, np.uint32)
        self._texture = ctx.texture((WIDTH, 1), filter=(ctx.NEAREST, ctx.NEAREST))
        self._end, self._grown = 0, False
        self._free: defaultdict[int, list[int]] = defaultdict(list)
        self._written: list[tuple[int, int]] = []

    def store(self, words: Packed) -> Block:
        """Return a new block that holds a flat array."""
        grain = 1 << max(len(words).bit_length() - 4, 0)  # few sizes, so that freed blocks fit again
        size = -(-len(words) // grain) * grain
        free = self._free[size]
        start = free.pop() if free else self._extend(size)
        block = Block(start, start + len(words))
        finalize(block, free.append, start).atexit = False
        self.write(block, words)
        return block

    def write(self, block: Block, words: Packed) -> None:
        self._words[block.start : block.end] = words
        self._written.append((block.start, block.end))

    def scatter(self, addresses: NDArray[np.intp], words: Packed, spans: list[tuple[int, int]]) -> None:
        """Write words here and there. `spans` is `spans_of(addresses)`."""
        self._words[addresses] = words
        self._written += spans

    def use(self, unit: int) -> None:
        """Bind the texture, and send what has been written."""
        if self._grown:
            self._texture.resize((WIDTH, len(self._words) // WIDTH))
            self._written, self._grown = [(0, self._end)], False
        self._texture.use(unit)
        if self._written:
            spans = sorted(self._written)
            first, last = spans[0]
            for start, end in spans:
                if start - last > _GAP:
                    self._send(first, last)
                    first = start
                last = end if end > last else last
            self._send(first, last)
            self._written.clear()

    def _send(self, start: int, end: int) -> None:
        (top, left), rows = divmod(start, WIDTH), (end - 1) // WIDTH - start // WIDTH + 1
        if rows > 1:
            left, start, end = 0, top * WIDTH, (top + rows) * WIDTH
        send_pixels(self._words[start:end].reshape(rows, -1), left, top)

    def _extend(self, size: int) -> int:
        start, most = self._end, WIDTH * self._ctx.info.MAX_TEXTURE_SIZE
        if start + size > most:
            raise ValueError(
                f"The palettes and tiles in use need more than the {most:,} pixels that this GPU holds in one "
                "texture. Use fewer variants of pictures with very many colours, or zoom in."
            )
        self._end += size
        if self._end > len(self._words):
            room = min(1 << (self._end - 1).bit_length(), most)
            self._words, self._grown = np.pad(self._words, (0, room - len(self._words))), True
        return start
