"""Applies motions to pictures and sheets."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..colors import Indices
from ..errors import blaming
from ..images.indexing import count_each, index_type
from ..palette.entries import Entries
from .animator import Animator
from .base import ArtPatch, Motion
from .cells import Cell
from .choosing import ReadMask, choosers, warn_still
from .grids import Grid, box_of
from .scraps import without_scraps
from .tiles import move_tiles

_BORDER = 8
"""Pixels round a region that are looked at too, for its shores."""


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

    def apply_all(
        self, written: Iterable[tuple[str, Motion]], given: Iterable[Motion] = (), only: range | None = None
    ) -> None:
        """Apply a sidecar's motions and then those from code: to all the pictures, or those at some positions."""
        for place, motion in written:
            with blaming(place):
                self._apply(motion, only)
        for motion in given:
            self._apply(motion, only)

    def _apply(self, motion: Motion, only: range | None) -> None:
        pairs = [(self._rows[at], self._frames[at]) for at in only or range(len(self._rows))]
        before = self._animator.count
        for chooser in choosers(motion, self._entries, self._read_mask):
            if not (fitting := [pair for pair in pairs if chooser.fits(pair[0])]):
                raise chooser.misfit(self._entries.name, pairs[0][0])
            patches = [ArtPatch(rows, entries, chooser.region(rows)) for rows, entries in fitting]
            patches = [patch for patch in patches if patch.region.any()]
            if not patches:
                raise ValueError(f"{motion!r} picks no visible pixel of {self._entries.name}. Choose others.")
            if motion.tile:
                for patch in patches if motion.is_by_hue else ():
                    patch.region = without_scraps(patch.rows, patch.region)
                sheets = [self._cells(patch, motion.tile) for patch in patches]
                cells = [cell for sheet in sheets for cell in sheet.flat]
                move_tiles(self._animator, chooser.motion, cells, sheets=sheets)
            else:
                for patch in patches:
                    self._animator.apply(chooser.motion, [cropped(patch)])
        if self._animator.count == before:
            warn_still(motion, self._entries.name)

    def finish(self) -> Moved:
        kind = index_type(self._animator.count)
        count = len(self._entries.colors)
        still = np.ones(count, bool)
        if self._animator.count - count <= 256:  # Only then might it fit 8 bits.
            still = sum(count_each(frame, self._animator.count)[:count] for frame in self._frames) > 0  # type: ignore[assignment]
        entries = replace(self._entries, moving=self._animator.finish(still))
        return Moved(entries, [frame.astype(kind, copy=False) for frame in self._frames])

    def _cells(self, patch: ArtPatch, tile: tuple[int, int]) -> Grid:
        """Return a sheet's tiles, shape (rows, columns)."""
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
        cells = [Cell(patch.rows[area], patch.entries[area], patch.region[area]) for area in areas]
        return np.array(cells).reshape(height // down, -1)


def cropped(patch: ArtPatch) -> ArtPatch:
    """Return the part of a picture round its region, still writing to the same entries."""
    return patch.within(box_of(patch.region, _BORDER), patch.region)
