"""An image's pixels never change, so every team shares them, and shares whatever is cut or turned from them."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, Bytes, Indices
from .indexing import BAND, distinct, index_type
from .sdl import rows_of


class TextureOrigin(NamedTuple):
    """What is kept of the Arcade Texture that some pixels were loaded from."""

    hit_box_algorithm: Any
    hit_box_points: Any = None
    corners: tuple[int, int, int, int] = (0, 1, 2, 3)
    unturned: "Pixels | None" = None
    """If it was flipped or turned: the pixels before that, which its `corners` then put in place."""


class Pixels:
    """Each pixel's entry, shape (h, w)."""

    def __init__(
        self,
        indices: Indices,
        padded: bool = False,
        family: "WeakValueDictionary[Hashable, Pixels] | None" = None,
        steps: tuple[Hashable, ...] = (),
    ) -> None:
        self.view = indices
        """The entries, perhaps as a view of a larger picture's."""
        self.size: tuple[int, int] = indices.shape[1], indices.shape[0]
        self.padded = padded
        """Whether the blank entry may occur."""
        self.eight_bit: Bytes | None = None
        """What its 8-bit Surfaces hold, where that is not the entries themselves."""
        self.origin: TextureOrigin | None = None
        # One register for the whole family, so that a step in a chain of transforms may be let go.
        self._family = family
        self._steps = steps

    @cached_property
    def indices(self) -> Indices:
        """The entries, in one block of memory."""
        return np.ascontiguousarray(self.view)

    @cached_property
    def for_look_up(self) -> Indices:
        """The entries, flat. Those of a small picture are widened once, and not by NumPy at each look-up."""
        flat = self.indices.reshape(-1)
        return flat.astype(np.intp) if len(flat) <= BAND else flat

    @cached_property
    def own_palette(self) -> tuple[Indices, Indices]:
        """The entries that it shows, and each pixel's position among them, flat."""
        entries, positions = distinct(self.indices.reshape(-1).astype(np.uint32))
        return entries.astype(np.intp), positions.astype(np.intp)

    def _derive(self, step: Hashable, make: Callable[[], Indices], padded: bool = False) -> "Pixels":
        if self._family is None:
            self._family = WeakValueDictionary()
        steps = (*self._steps, step)
        if (made := self._family.get(steps)) is None:
            name = steps if len(steps) < 8 else (object(),)  # A long chain would make ever longer names.
            made = self._family[steps] = Pixels(make(), self.padded or padded, self._family, name)
            made.origin = self.origin and TextureOrigin(self.origin.hit_box_algorithm)
        return made

    def crop(self, x: int, y: int, width: int, height: int) -> "Pixels":
        return self._derive((x, y, width, height), lambda: self.view[y : y + height, x : x + width])

    def flip(self, x: bool, y: bool) -> "Pixels":
        return self._derive(("flip", x, y), lambda: self.view[:: -1 if y else 1, :: -1 if x else 1])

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
            eight_bit = pygame.image.frombuffer(self.indices.data, self.size, "P")
            eight_bit.set_colorkey(padding)
            return rows_of(transform(eight_bit))
        result = transform(
            pygame.image.frombuffer((self.indices | OPAQUE).astype(np.uint32).data, self.size, "BGRA")
        )
        moved = rows_of(result)
        indices = np.where(moved >= OPAQUE, moved & RGB_BITS, np.uint32(padding))
        return indices.astype(np.promote_types(self.indices.dtype, index_type(padding + 1)))
