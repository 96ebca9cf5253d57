"""Enlarges by a whole number: widen each row once, and copy it down. That takes half the time of `transform.scale`."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from ..colors import Packed
from ..images.sdl import memory_of, rows_of

ALIGNED = 16
"""Pixels in 64 bytes. Some processors copy memory several times slower unless both ends lie alike in those."""
_TWO_PIXELS, _FOUR_PIXELS = np.dtype("V8"), np.dtype("V16")


def _address(array: NDArray[Any]) -> int:
    address: int = array.__array_interface__["data"][0]
    return address


def _every(step: int, pixels: Packed, start: int, count: int, item: np.dtype[Any]) -> NDArray[Any]:
    """Return a view of `count` items of one or more pixels each, which begin `step` pixels apart."""
    return np.ndarray(count, item, pixels.data, 4 * start, 4 * step)


class Widener:
    """Repeats each pixel of a flat array.

    NumPy takes as long to copy a small item as a large one, so this moves pixels several at a time. The
    pairs (a b), (b c) and so on already lie side by side in the source. Put between the repeats, they
    save one copy of each pixel: a (a b) (b c) c.
    """

    def __init__(self, count: int, times: int, wide: Packed) -> None:
        """`wide` is for the result. It has room for four pixels more."""
        self._count = count
        self._times = times
        self._wide = wide
        self._doubled = np.zeros(2 * count + 2, np.uint32) if times % 2 == 0 and times > 2 else wide

    def widen(self, pixels: Packed) -> None:
        count, times, wide, doubled = self._count, self._times, self._wide, self._doubled
        if times % 2:
            self._widen_by_odd(pixels)
            return
        doubled[0] = pixels[0]
        doubled[2 * count - 1] = pixels[-1]
        _every(2, doubled, 1, count - 1, _TWO_PIXELS)[...] = _every(1, pixels, 0, count - 1, _TWO_PIXELS)
        if times == 2:
            return
        # The same again, with each doubled pixel as one item.
        wide[:times] = pixels[0]
        wide[(count - 1) * times :] = pixels[-1]
        between = _every(times, wide, times - 2, count - 1, _FOUR_PIXELS)
        between[...] = _every(2, doubled, 0, count - 1, _FOUR_PIXELS)
        for at in range(2, times - 2, 2):
            _every(times, wide, at, count, _TWO_PIXELS)[...] = _every(2, doubled, 0, count, _TWO_PIXELS)

    def _widen_by_odd(self, pixels: Packed) -> None:
        count, times, wide = self._count, self._times, self._wide
        wide[0] = pixels[0]
        wide[count * times - 1] = pixels[-1]
        # NumPy is quick with pairs at odd places only if it reads them end to end. So take every other one.
        for first in range(min(2, count - 1)):
            pairs = (count - first) // 2
            between = _every(2 * times, wide, (first + 1) * times - 1, pairs, _TWO_PIXELS)
            between[...] = _every(2, pixels, first, pairs, _TWO_PIXELS)
        for at in range(1, times - 1):
            wide[at : count * times : times] = pixels


class Enlarger:
    """Copies one canvas to one target, frame after frame."""

    def __init__(self) -> None:
        self._made_for: object = None
        self._memory = np.zeros(0, np.uint32)
        self._widener = Widener(0, 1, self._memory)
        self._rows = self._memory
        """The widened rows that the target shows."""

    def enlarge(
        self,
        canvas: pygame.Surface,
        target: pygame.Surface,
        times: int,
        phase: tuple[int, int],
        clip: pygame.Rect,
    ) -> None:
        """Fill `clip`. The pixel `phase` of the enlarged canvas lands on the target's top left."""
        pitch, height = canvas.get_pitch() // 4, canvas.height
        x, y, width, rows = clip
        out = rows_of(target)[y : y + rows, x : x + width]
        left = phase[0] + x
        if (made_for := (pitch, height, times, left, width, _address(out) // 4 % ALIGNED)) != self._made_for:
            self._lay_out(*made_for)
            self._made_for = made_for
        self._widener.widen(memory_of(canvas.get_abs_parent())[: pitch * height])
        first, skipped = divmod(phase[1] + y, times)
        if skipped:  # The top row of the canvas is partly off the target.
            out[: times - skipped] = self._rows[first]
            out = out[times - skipped :]
            first += 1
        whole, spare = divmod(len(out), times)
        out[: whole * times].reshape(whole, times, width)[...] = self._rows[first : first + whole, None]
        if spare:
            out[-spare:] = self._rows[first + whole]

    def _lay_out(self, pitch: int, height: int, times: int, left: int, width: int, alignment: int) -> None:
        length = pitch * height * times
        if len(self._memory) != length + ALIGNED + 4:
            self._memory = np.zeros(length + ALIGNED + 4, np.uint32)
        start = (alignment - _address(self._memory) // 4 - left) % ALIGNED
        if times % 2 == 0:  # NumPy is quick with fours only at even places.
            start -= start % 2
        wide = self._memory[start : start + length + 4]
        self._widener = Widener(pitch * height, times, wide)
        self._rows = wide[:length].reshape(height, pitch * times)[:, left : left + width]
