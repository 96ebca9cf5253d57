"""Decides whether art fits an 8-bit Surface, and how its entries lie in one."""

from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from numpy.typing import NDArray

from ..colors import OPAQUE, RGB_BITS, Bytes
from ..palette.entries import Entries, Flags
from .indexing import look_up
from .pixels import Pixels
from .sdl import PaletteLists


class NarrowLayout:
    """Shared by every team and frame of one picture. Where it can, a Surface keeps the entries' own numbers."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self.lists = PaletteLists()
        self.painters: WeakKeyDictionary[pygame.Surface, Any] = WeakKeyDictionary()
        """For each live Surface of the picture, a weak reference to what paints it."""
        self.clear = ~entries.any_frame(entries.padded > RGB_BITS)
        """Which entries never show, the blank included."""
        soft = entries.any_frame(entries.padded < OPAQUE) & ~self.clear
        self.slots: NDArray[np.intp] | slice = slice(entries.count)
        """The entry at each index of the Surface's palette."""
        self.fits = not (soft.any() and (soft & self._used).any())
        if self.fits and entries.count > 256:
            self.slots = np.flatnonzero(self._used & ~self.clear)
            if (self._used & self.clear).any():
                self.slots = np.append(self.slots, self.padding)
            self.fits = len(self.slots) <= 256
        self._keys: list[int] = np.flatnonzero(self.clear[self.slots]).tolist() if self.fits else []

    @cached_property
    def _used(self) -> Flags:
        entries = self._entries
        return np.append(np.ones(entries.count, bool) if entries.flipbook else entries.used, False)

    @property
    def padding(self) -> int:
        """A clear entry for the corners of rotated art: the art's own if it has one, else the blank."""
        return int(self.clear.argmax())

    def key(self, padded: bool) -> int | None:
        """Return the index for the colour key; 256 if one is needed and none is free."""
        if self._keys or not padded:
            return self._keys[0] if self._keys else None
        taken = self._used[self.slots]
        return len(taken) if len(taken) < 256 or taken.all() else int(taken.argmin())

    def indices(self, pixels: Pixels, key: int | None) -> Bytes:
        """Return the bytes of an 8-bit Surface, in which every clear entry is the key."""
        if pixels.narrow is None:
            if isinstance(self.slots, slice) and pixels.indices.dtype == np.uint8 and len(self._keys) <= 1:
                pixels.narrow = pixels.indices.view(np.uint8)
            else:
                table = np.zeros(len(self.clear), np.uint8)
                table[self.slots] = np.arange(len(table[self.slots]))
                table[self.clear] = key or 0
                pixels.narrow = look_up(table, pixels.indices)
        return pixels.narrow
