"""Finds the pixels that a motion is for."""

import warnings
from collections.abc import Callable

import numpy as np

from ..colors import RGB_BITS, Indices, Packed, to_hex
from ..images.art import wrong_size
from ..images.indexing import look_up
from ..palette.entries import Entries, Flags
from .base import Mask, Motion

ReadMask = Callable[[Mask], tuple[str, Packed]]
"""Gives a mask's name and its colours, shape (h, w)."""
_NOT_BLACK = np.uint32(0xE0E0E0)


class Chooser:
    """The pixels of one motion, or of one part of it: those of some base colours, and under a mask."""

    def __init__(self, motion: Motion, chosen: Flags, mask: Flags | None = None, mask_name: str = "") -> None:
        self.motion = motion
        self._chosen = chosen
        self._mask = mask
        self._mask_name = mask_name

    def fits(self, rows: Indices) -> bool:
        return self._mask is None or self._mask.shape == rows.shape

    def misfit(self, name: str, rows: Indices) -> ValueError:
        assert self._mask is not None
        return wrong_size("mask", self._mask_name, self._mask.shape, name, rows.shape)

    def region(self, rows: Indices, part: range | None = None) -> Flags:
        """Return the chosen pixels of a picture, whose rows count from the start of a `part` of the palette."""
        chosen = self._chosen if part is None else self._chosen[part.start : part.stop]
        if not chosen.any():
            return np.zeros(rows.shape, bool)
        region: Flags = look_up(chosen, rows)
        return region if self._mask is None else region & self._mask


def choosers(
    motion: Motion, entries: Entries, read_mask: ReadMask, part: range | None = None
) -> list[Chooser]:
    """Return one for each part of a motion, or raise if it names nothing."""
    visible = entries.colors > RGB_BITS
    if motion.mask is not None:
        try:
            name, mask = read_mask(motion.mask)
        except FileNotFoundError:
            raise FileNotFoundError(
                f"{type(motion).__name__}'s mask, {motion.mask}, is missing. Correct its path, or give a pc.Hue."
            ) from None
        return [
            Chooser(each, visible, marked_pixels(mask, color, name), name) for color, each in motion.parts()
        ]
    entries.check(motion.keys, part)
    named = np.zeros(len(entries.colors), bool)
    in_mask = entries.masked(motion.keys)
    for key in motion.keys:
        named[entries.find(key, in_mask)] = True
    return [Chooser(motion, named & visible)]


def marked_pixels(mask: Packed, color: int | None, name: str) -> Flags:
    """Return the pixels that a mask marks: those of one colour, or else its paint on a clear or black ground."""
    painted: Flags = mask >= 0x80000000
    if color is None and painted.all():
        painted = mask & _NOT_BLACK != 0
    if not painted.any():
        raise ValueError(
            f"The mask, {name}, marks no pixel. Paint the moving parts white, on black or clear."
        )
    if color is None:
        return painted
    marked: Flags = painted & (mask & RGB_BITS == color)
    if not marked.any():
        colors, counts = np.unique(mask[painted] & RGB_BITS, return_counts=True)
        commonest = ", ".join(map(to_hex, colors[np.argsort(-counts, kind="stable")[:8]]))
        raise ValueError(
            f"The mask, {name}, marks no pixel in {to_hex(color)}. Give directions for its colours: {commonest}."
        )
    return marked


def warn_still(motion: Motion, name: str) -> None:
    if not motion.is_stopped:
        warnings.warn(
            f"{motion!r} moves nothing in {name}: those pixels have no texture for it. "
            "Choose more shades, as pc.Hue does, or another direction.",
            stacklevel=2,
        )
