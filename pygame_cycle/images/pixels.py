"""Pixels never change, so every team shares them, and shares whatever is cut or turned from them."""

from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, Bytes, Indices
from .indexing import index_type


class Pixels:
    """Each pixel's entry, shape (h, w)."""

    def __init__(self, indices: Indices, padded: bool = False, origin: "Pixels | None" = None) -> None:
        self.indices = np.ascontiguousarray(indices)
        self.size: tuple[int, int] = indices.shape[1], indices.shape[0]
        self.padded = padded
        """Whether the blank entry may occur."""
        self.narrow: Bytes | None = None
        """What 8-bit Surfaces show, once one has been made: `indices` itself, where it can be."""
        # One register for the whole family, so that a step in a chain of transforms may be let go.
        self._made: WeakValueDictionary[Hashable, Pixels] = origin._made if origin else WeakValueDictionary()
        self._steps: tuple[Hashable, ...] = ()

    def _derive(self, step: Hashable, make: Callable[[], Indices], padded: bool = False) -> "Pixels":
        steps = (*self._steps, step)
        if (made := self._made.get(steps)) is None:
            made = Pixels(make(), self.padded or padded, self)
            made._steps = steps if len(steps) < 8 else (object(),)
            self._made[steps] = made
        return made

    def crop(self, x: int, y: int, width: int, height: int) -> "Pixels":
        return self._derive((x, y, width, height), lambda: self.indices[y : y + height, x : x + width])

    def flip(self, x: bool, y: bool) -> "Pixels":
        return self._derive(("flip", x, y), lambda: self.indices[:: -1 if y else 1, :: -1 if x else 1])

    def scale(self, size: tuple[int, int]) -> "Pixels":
        return self._derive(
            ("scale", size), lambda: self._by_pygame(lambda s: pygame.transform.scale(s, size), 0)
        )

    def rotate(self, degrees: float, padding: int) -> "Pixels":
        def turn() -> Indices:
            return self._by_pygame(lambda surface: pygame.transform.rotate(surface, degrees), padding)

        return self._derive(("rotate", degrees), turn, padded=degrees % 90 != 0)

    def _by_pygame(self, transform: Callable[[pygame.Surface], pygame.Surface], padding: int) -> Indices:
        """Run one of pygame's own transforms on the indices, so that the result is the one users know."""
        if self.indices.dtype == np.uint8 and padding < 256:
            narrow = pygame.image.frombuffer(self.indices.data, self.size, "P")
            narrow.set_colorkey(padding)
            return pygame.surfarray.pixels2d(transform(narrow)).T.copy()
        result = transform(
            pygame.image.frombuffer((self.indices | OPAQUE).astype(np.uint32).data, self.size, "BGRA")
        )
        moved = pygame.surfarray.pixels2d(result).T
        indices = np.where(moved >= OPAQUE, moved & RGB_BITS, np.uint32(padding))
        return indices.astype(np.promote_types(self.indices.dtype, index_type(padding + 1)))
