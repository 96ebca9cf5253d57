"""Decides whether art fits an 8-bit Surface, and how its entries lie in one."""

from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..colors import OPAQUE, RGB_BITS, Bytes
from ..palette.entries import Entries, Flags
from .indexing import look_up
from .pixels import Pixels
from .sdl import ColorLists

NO_FREE_INDEX = 256


class EightBitLayout:
    """Shared by every team and frame of one picture. Where it can, a Surface keeps the entries' own numbers."""

    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self.lists = ColorLists()
        self.clear = ~entries.any_frame(entries.padded > RGB_BITS)
        """Which entries never show, the blank included."""
        self.opaque = ~entries.any_frame(entries.padded < OPAQUE)
        """Which entries are drawn opaque in every frame."""
        soft = ~(self.opaque | self.clear)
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
        entries = self.entries
        if entries.flipbook:
            return np.append(np.ones(entries.count, bool), False)
        used = entries.used if entries.moving is None else entries.used & entries.moving.still
        return entries.with_moving(np.append(used, False), True)

    @cached_property
    def slot_entries(self) -> NDArray[np.intp]:
        """`slots`, always as an array."""
        return np.arange(len(self.clear))[self.slots]

    @property
    def padding(self) -> int:
        """A clear entry for the corners of rotated art: the art's own if it has one, else the blank."""
        return int(self.clear.argmax())

    @cached_property
    def of_frames(self) -> "EightBitLayout":
        """The layout of an animation's frames, as still pictures."""
        return EightBitLayout(replace(self.entries, flipbook=None))

    def key(self, padded: bool) -> int | None:
        """Return the index for the colour key: None if none is needed, or else perhaps `NO_FREE_INDEX`."""
        if self._keys or not padded:
            return self._keys[0] if self._keys else None
        taken = self._used[self.slots]
        return len(taken) if len(taken) < 256 or taken.all() else int(taken.argmin())

    def indices(self, pixels: Pixels, key: int | None) -> Bytes:
        """Return the bytes of an 8-bit Surface, in which every clear entry is the key."""
        if isinstance(self.slots, slice) and pixels.view.dtype == np.uint8 and len(self._keys) <= 1:
            return pixels.view  # type: ignore[return-value]
        if pixels.eight_bit is None:
            table = np.zeros(len(self.clear), np.uint8)
            table[self.slots] = np.arange(len(self.slot_entries))
            table[self.clear] = key or 0
            pixels.eight_bit = look_up(table, pixels.indices)
        return pixels.eight_bit
