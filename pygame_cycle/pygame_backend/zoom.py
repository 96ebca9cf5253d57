"""Canvases, and scaling one to its target."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from ..colors import Packed
from ..images.sdl import memory_of, rows_of
from ..maps.geometry import nearest
from .pixel_arrays import is_usual
from .viewport import Viewport

_ALIGNED = 8
"""Pixels in 32 bytes. Some processors copy memory several times slower unless both ends lie alike in those."""


class SpareSurface:
    """Working space that is kept from frame to frame, since fresh memory costs more than drawing on it."""

    def __init__(self) -> None:
        self._whole: pygame.Surface | None = None
        self._part: pygame.Surface | None = None
        self._has_alpha = False

    def of_size(self, size: tuple[int, int], alpha: bool = False) -> pygame.Surface:
        """Return a 32-bit Surface with anything at all in it."""
        if self._part is not None and self._part.size == size and self._has_alpha == alpha:
            return self._part
        whole = self._whole if self._has_alpha == alpha else None
        if whole is None or not all(
            need <= has <= 2 * need + 8 for need, has in zip(size, whole.size, strict=True)
        ):
            # A size that has changed is zooming, and is likely to go on.
            width, height = size if whole is None else (size[0] * 9 // 8, size[1] * 9 // 8 + 1)
            room = -(-width // _ALIGNED) * _ALIGNED, height
            whole = self._whole = self._part = None  # Free the old one first.
            whole = pygame.Surface(room, pygame.SRCALPHA if alpha else 0, 32)
        self._whole = whole
        self._has_alpha = alpha
        self._part = whole if whole.size == size else whole.subsurface((0, 0), size)
        return self._part


class Scaler:
    def __init__(self) -> None:
        self._scaled = SpareSurface()
        self._doubled = np.zeros(0, np.uint32)
        self._memory = np.zeros(0, np.uint32)

    def put(self, canvas: pygame.Surface, viewport: Viewport) -> None:
        """Show a canvas on the viewport's target, with crisp pixels."""
        target, scale = viewport.target, viewport.scale
        if (
            scale % 1 == 0
            and scale > 1
            and not canvas.get_masks()[3]
            and is_usual(target)
            and not target.get_masks()[3]
        ):
            self._enlarge(canvas, target, int(scale), viewport.phase, target.get_clip())
        else:
            target.blit(self.scaled(canvas, viewport), (0, 0))

    def scaled(self, canvas: pygame.Surface, viewport: Viewport) -> pygame.Surface:
        """Return a canvas at the target's scale, with its corner on the target's."""
        scale, phase = viewport.scale, viewport.phase
        if scale == 1:
            return canvas
        has_alpha = bool(canvas.get_masks()[3])
        if scale % 1 == 0:
            scaled = self._scaled.of_size(viewport.target.size, has_alpha)
            self._enlarge(canvas, scaled, int(scale), phase, scaled.get_rect())
            return scaled
        size = nearest(canvas.width * scale), nearest(canvas.height * scale)
        scaled = pygame.transform.scale(canvas, size, self._scaled.of_size(size, has_alpha))
        return scaled.subsurface(scaled.get_rect().clip(phase, size))

    def _enlarge(
        self,
        canvas: pygame.Surface,
        target: pygame.Surface,
        times: int,
        phase: tuple[int, int],
        clip: pygame.Rect,
    ) -> None:
        """Widen each row once, and copy it down. That takes half the time of `transform.scale`."""
        pitch = canvas.get_pitch() // 4
        pixels = memory_of(canvas.get_abs_parent())[: pitch * canvas.height]
        out = rows_of(target)[clip.top : clip.bottom, clip.left : clip.right]
        left = phase[0] + clip.left
        if len(self._memory) != len(pixels) * times + _ALIGNED:
            self._memory = np.zeros(len(pixels) * times + _ALIGNED, np.uint32)
            self._doubled = np.zeros(len(pixels) * 2 if times % 2 == 0 and times > 2 else 0, np.uint32)
        start = ((_address(out) - _address(self._memory)) // 4 - left) % _ALIGNED
        wide = self._memory[start : start + len(pixels) * times]
        self._widen(pixels, wide)
        wide = wide.reshape(canvas.height, pitch * times)[:, left : left + clip.w]
        first, skipped = divmod(phase[1] + clip.top, times)
        if skipped:  # The top row of the canvas is partly off the target.
            out[: times - skipped] = wide[first]
            out = out[times - skipped :]
            first += 1
        whole_rows = len(out) // times
        out[: whole_rows * times].reshape(whole_rows, times, clip.w)[:] = wide[
            first : first + whole_rows, None
        ]
        if len(out) % times:
            out[whole_rows * times :] = wide[first + whole_rows]

    def _widen(self, pixels: Packed, out: Packed) -> None:
        """Repeat each pixel. NumPy copies an item at a time, so this moves them in pairs where it can."""
        if len(self._doubled) and _address(out) % 8 == 0:
            _repeat(pixels, self._doubled)
            _repeat(self._doubled.view(np.uint64), out.view(np.uint64))
        else:
            _repeat(pixels, out)


def _address(array: NDArray[Any]) -> int:
    address: int = array.__array_interface__["data"][0]
    return address


def _repeat(items: NDArray[Any], out: NDArray[Any]) -> None:
    """Fill `out` with each item in turn, as many times as there is room for."""
    times = len(out) // len(items)
    if times > 2 or len(items) == 1:
        for at in range(times):
            out[at::times] = items
        return
    # a a b b c c is a, then the pairs (a b) and (b c), then c. Those pairs already lie side by side in `items`.
    pair = np.dtype(f"V{2 * items.itemsize}")
    out[1:-1].view(pair)[:] = np.ndarray(len(items) - 1, pair, items.data, strides=items.itemsize)
    out[0] = items[0]
    out[-1] = items[-1]
