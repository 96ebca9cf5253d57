"""Applies motions to pictures and sheets, and finds the pixels that a motion is for."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..colors import RGB_BITS, Indices, Packed, to_hex
from ..images.indexing import count_each, index_type, look_up
from ..palette.entries import Entries, Flags
from .animator import Animator
from .base import Mask, Motion, Patch, marked
from .grids import box_of
from .tiles import Cell, move_tiles

ReadMask = Callable[[Mask], tuple[str, Packed]]
"""Gives a mask's name and its colours, shape (h, w)."""
_BORDER = 8
"""Pixels round a region that are looked at too, for its shores."""


class Chooser:
    """Finds the pixels that one motion, or one part of it, is for."""

    def __init__(
        self, motion: Motion, entries: Entries, mask: tuple[str, Packed] | None, color: int | None
    ) -> None:
        self.motion = motion
        self._mask = None if mask is None else marked(mask[1], color)
        self._mask_name = mask and mask[0]
        self._colors = entries.colors
        self._chosen = entries.colors > RGB_BITS
        if mask is None:
            named = np.zeros(len(entries.colors), bool)
            in_mask = entries.masked(motion.keys)
            for key in motion.keys:
                named[entries.find(key, in_mask)] = True
            self._chosen &= named
        elif self._mask is not None and not self._mask.any():
            paint = "white, on black or clear" if color is None else f"in {to_hex(color)}"
            raise ValueError(f"The mask, {mask[0]}, marks no pixel for it. Paint the moving parts {paint}.")

    def fits(self, rows: Indices) -> bool:
        return self._mask is None or self._mask.shape == rows.shape

    def misfit(self, name: str, rows: Indices) -> ValueError:
        assert self._mask is not None
        sizes = ["{1}x{0}".format(*each.shape) for each in (self._mask, rows)]
        return ValueError(
            f"The mask, {self._mask_name}, is {sizes[0]}, but {name} is {sizes[1]}. "
            "Make the mask the same size as the picture."
        )

    def region(self, rows: Indices, area: tuple[slice, slice] = np.s_[:, :]) -> Flags:
        """Return the chosen pixels in an area of a picture. Soft edges are left out, so that outlines hold."""
        rows = rows[area]
        region: Flags = look_up(self._chosen, rows)
        if self._mask is not None:
            region &= self._mask[area]
        alphas = self._colors >> 24
        if np.ptp(alphas[self._chosen]) if self._chosen.any() else 0:
            found = look_up(alphas.astype(np.uint8), rows)
            region &= found == count_each(found[region], 256).argmax()
        return region


def choosers(
    motion: Motion, entries: Entries, read_mask: ReadMask, part: range | None = None
) -> list[Chooser]:
    """Return one for each part of a motion, or raise if it names nothing."""
    entries.check(motion.keys, part)
    mask = None if motion.mask is None else read_mask(motion.mask)
    return [Chooser(each, entries, mask, color) for color, each in motion.parts()]


class Moved(NamedTuple):
    entries: Entries
    frames: list[Indices]


class PictureAnimator:
    """Moves some pictures that share their base colours: one, an animation's frames, or a set's."""

    def __init__(self, entries: Entries, frames: Sequence[Indices], read_mask: ReadMask) -> None:
        self._entries = entries
        self._read_mask = read_mask
        self._rows = frames
        self._frames = [frame.astype(np.uint32) for frame in frames]
        self._animator = Animator(entries.colors)

    def apply(self, motion: Motion, only: range | None = None) -> None:
        """Apply a motion to all of the pictures, or to those at some positions."""
        pairs = [(self._rows[at], self._frames[at]) for at in only or range(len(self._rows))]
        before = self._animator.count
        for chooser in choosers(motion, self._entries, self._read_mask):
            if not (fitting := [pair for pair in pairs if chooser.fits(pair[0])]):
                raise chooser.misfit(self._entries.name, pairs[0][0])
            patches = [Patch(rows, entries, chooser.region(rows)) for rows, entries in fitting]
            patches = [patch for patch in patches if patch.region.any()]
            if not patches:
                raise ValueError(f"{motion!r} picks no visible pixel of {self._entries.name}. Choose others.")
            if motion.tile:
                cells = [cell for patch in patches for cell in self._cells(patch, motion.tile)]
                move_tiles(self._animator, chooser.motion, cells)
            else:
                self._animator.apply(chooser.motion, list(map(_cropped, patches)))
        if self._animator.count == before and not motion.is_stopped:
            warn_still(motion, self._entries.name)

    def finish(self) -> Moved:
        kind = index_type(self._animator.count)
        count = len(self._entries.colors)
        still = np.ones(count, bool)
        if self._animator.count - count <= 256:  # Only then might it fit 8 bits.
            still = sum(count_each(frame, self._animator.count)[:count] for frame in self._frames) > 0  # type: ignore[assignment]
        entries = replace(self._entries, moving=self._animator.finish(still))
        return Moved(entries, [frame.astype(kind, copy=False) for frame in self._frames])

    def _cells(self, patch: Patch, tile: tuple[int, int]) -> list[Cell]:
        (height, width), (across, down) = patch.rows.shape, tile
        if width % across or height % down:
            raise ValueError(
                f"Tiles of {across}x{down} do not fill {self._entries.name}, which is {width}x{height}. "
                "Give one tile's size in pixels."
            )
        areas = (
            np.s_[y : y + down, x : x + across]
            for y in range(0, height, down)
            for x in range(0, width, across)
        )
        return [Cell(patch.rows[area], patch.entries[area], patch.region[area]) for area in areas]


def _cropped(patch: Patch) -> Patch:
    box = box_of(patch.region, _BORDER)
    return Patch(patch.rows[box].copy(), patch.entries[box], patch.region[box].copy())


def warn_still(motion: Motion, name: str) -> None:
    warnings.warn(
        f"{motion!r} moves nothing in {name}: those pixels have no texture for it. "
        "Choose more shades, as pc.Hue does, or another direction.",
        stacklevel=2,
    )
