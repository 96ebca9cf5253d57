"""One texture used as flat memory, so that palettes and tiles of any size can share a draw call."""

from collections import defaultdict
from weakref import finalize

import numpy as np
from arcade import ArcadeContext

from ..colors import Packed

WIDTH = 4096
"""Words in a row of the texture."""
_GAP = 4 * WIDTH
"""Unchanged words that are quicker to send again than to skip."""


class Block:
    """Some words of the heap, which are free again once it is dropped."""

    def __init__(self, start: int, end: int) -> None:
        self.start, self.end = start, end


class Heap:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._words = np.zeros(WIDTH, np.uint32)
        self._texture = ctx.texture((WIDTH, 1), filter=(ctx.NEAREST, ctx.NEAREST))
        self._end = 0
        self._free: defaultdict[int, list[int]] = defaultdict(list)
        self._written: dict[int, int] = {}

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
        self._written[block.start] = block.end

    def use(self, unit: int) -> None:
        """Send what has been written, and bind the texture."""
        if self._written:
            if self._texture.height * WIDTH < len(self._words):
                self._texture.resize((WIDTH, len(self._words) // WIDTH))
                self._written = {0: self._end}
            spans = sorted(self._written.items())
            first, last = spans[0]
            for start, end in spans:
                if start - last > _GAP:
                    self._send(first, last)
                    first = start
                last = end
            self._send(first, last)
            self._written.clear()
        self._texture.use(unit)

    def _send(self, start: int, end: int) -> None:
        (top, left), rows = divmod(start, WIDTH), (end - 1) // WIDTH - start // WIDTH + 1
        if rows > 1:
            left, start, end = 0, top * WIDTH, (top + rows) * WIDTH
        self._texture.write(self._words[start:end].data, viewport=(left, top, (end - start) // rows, rows))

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
            self._words = np.pad(self._words, (0, room - len(self._words)))
        return start
