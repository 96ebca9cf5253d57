"""Colours and pixels in the forms that pygame takes fastest."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from ..colors import OPAQUE, Packed, swap_red_blue

_RGB = np.dtype({"names": ["rgb"], "formats": ["V3"], "itemsize": 4})


def memory_of(surface: pygame.Surface) -> Packed:
    """Return a 32-bit Surface's pixels, flat. The Surface is locked for as long as the array lives."""
    buffer: Any = surface.get_buffer()
    return np.frombuffer(buffer, np.uint32)


def rows_of(surface: pygame.Surface) -> NDArray[Any]:
    """Return an 8-bit or 32-bit Surface's pixels, shape (h, w). It too locks the Surface."""
    return pygame.surfarray.pixels2d(surface).T


def rgb_bytes(colors: Packed) -> list[Any]:
    listed: list[Any] = colors.view(_RGB)["rgb"].tolist()
    return listed


def color_objects(colors: Packed) -> list[pygame.Color]:
    return list(map(pygame.Color, (colors | OPAQUE).byteswap().tolist()))


class ColorLists:
    """Lists for `set_palette`, which reads a `pygame.Color` ten times as fast as anything else.

    Making one costs more than that saves, so only colours that are asked for again become those.
    """

    def __init__(self, bgra: bool = False) -> None:
        self._bgra = bgra
        self._lists: dict[bytes, list[Any]] = {}

    def of(self, colors: Packed) -> list[Any]:
        """Return a list that others may share, so it must not be changed."""
        listed = self._lists.get(key := colors.tobytes())
        if listed is None or type(listed[0]) is bytes:
            if len(self._lists) >= 32:
                self._lists.clear()
            colors = swap_red_blue(colors) if self._bgra else colors
            listed = self._lists[key] = (color_objects if listed else rgb_bytes)(colors)
        return listed
