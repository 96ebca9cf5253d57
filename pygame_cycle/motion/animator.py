"""Gives moving pixels their entries."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..colors import OPAQUE, RGB_BITS, Indices, Packed, rgb_levels
from ..images.indexing import count_each, distinct, look_up
from ..palette.entries import Flags
from ..palette.moving import Changes, MovingEntries, MovingRange
from .base import ArtPatch, Motion, Piece
from .grids import Grid
from .scraps import without_scraps
from .stacking import MOST_ENTRIES, hold_more
from .steadiness import SAMPLE, Weighed, every_step, held_back, sample_of

Group = list[tuple[ArtPatch, Piece]]
"""Pieces that slide alike."""
_FEW_ENTRIES = 16384
"""Up to this many, entries are always searched for twins."""


class Animator:
    """Collects the motions of everything under one palette."""

    def __init__(self, colors: Packed) -> None:
        self.colors = colors
        self._ranges: list[MovingRange] = []
        self._count = len(colors)
        is_soft = (colors > RGB_BITS) & (colors < OPAQUE)
        self._alphas = (colors >> 24).astype(np.uint8) if is_soft.any() else None

    @property
    def count(self) -> int:
        """The number of entries so far."""
        return self._count

    def apply(self, motion: Motion, patches: Sequence[ArtPatch]) -> None:
        """Write new entries into the patches' `entries`, for the pixels that move. They are on show together."""
        by_rate: dict[float, dict[bytes, Group]] = {}
        for patch in patches:
            self._leave_soft_edges(patch)
            if motion.is_by_hue and not patch.is_tile:
                patch.region = without_scraps(patch.rows, patch.region)
            for part, piece in motion.pieces(patch, self.colors):
                if len(piece.range):
                    groups = by_rate.setdefault(piece.range.rate, {})
                    groups.setdefault(piece.range.slides.tobytes(), []).append((part, piece))
        if not by_rate:
            return
        weighed = {
            rate: [self._weighed(group) for group in groups.values()] for rate, groups in by_rate.items()
        }
        moving = {rate: sum(float(part.weights.sum()) for part in parts) for rate, parts in weighed.items()}
        area = sum(float(_weights(patch, patch.region).sum()) for patch in patches)
        held: list[Flags] = []
        rgb = self._rgb()
        for rate, parts in weighed.items():
            # Those that step together make up for each other. The rest share the drift that is allowed.
            held += held_back(parts, rgb, area * moving[rate] / max(sum(moving.values()), 1))
        every_part = [part for parts in weighed.values() for part in parts]
        if self._ranges:
            self._hold_for_earlier(every_part, held, patches)
        every_group = (group for groups in by_rate.values() for group in groups.values())
        for group, each, flags in zip(every_group, every_part, held, strict=True):
            self._add(group, each.moving, flags)

    def _hold_for_earlier(self, parts: list[Weighed], held: list[Flags], patches: Sequence[ArtPatch]) -> None:
        if max(self._count, sum(map(len, held))) > MOST_ENTRIES:
            return
        entries = np.concatenate([patch.entries[patch.region] for patch in patches])
        weights = np.concatenate([_weights(patch, patch.region) for patch in patches])
        if weights.any() and entries.max() >= len(self.colors):
            hold_more(parts, held, self._so_far(), self.colors, entries, weights)

    def _leave_soft_edges(self, patch: ArtPatch) -> None:
        """Keep a region to its commonest alpha, so that no outline changes."""
        if self._alphas is not None:
            alphas = look_up(self._alphas, patch.rows)
            patch.region = patch.region & (alphas == count_each(alphas[patch.region], 256).argmax())

    def finish(self, still: Flags) -> MovingEntries | None:
        """`still` says which base colours some pixel still has as its entry."""
        return MovingEntries(self._ranges, still) if self._ranges else None

    def _weighed(self, group: Group) -> Weighed:
        weights = np.concatenate([_weights(patch, piece.moves) for patch, piece in group])
        return Weighed(
            _joined([piece.range for _, piece in group], self._count),
            weights,
            [piece.moves for _, piece in group],
        )

    def _so_far(self) -> MovingEntries:
        return MovingEntries(self._ranges, np.zeros(len(self.colors), bool))

    def _rgb(self) -> Grid:
        """Return the colours of all entries so far, at time 0."""
        colors = self.colors
        if self._ranges:
            colors = colors[self._so_far().rest[:-1]]
        return rgb_levels(colors)

    def _add(self, group: Group, moving: MovingRange, held: Flags) -> None:
        numbers: Indices
        if not held.any() and not _may_have_twins(moving):
            numbers = np.arange(self._count, self._count + len(moving), dtype=np.uint32)
        else:
            moving, numbers = _without_twins(moving, held, self._count)
        if len(moving):
            self._ranges.append(moving)
            self._count += len(moving)
        for patch, piece in group:
            patch.entries[piece.moves] = numbers[: len(piece.range)]
            numbers = numbers[len(piece.range) :]


def _joined(ranges: list[MovingRange], count: int) -> MovingRange:
    """Return ranges that slide alike as one, so that a step costs the same few calls for any number of tiles."""
    if len(ranges) == 1:
        return ranges[0]
    starts = np.cumsum([0, *(len(each.texture) for each in ranges[:-1])])
    joined = replace(
        ranges[0],
        texture=np.concatenate([each.texture for each in ranges], dtype=np.uint32),
        places=np.concatenate([each.places + start for each, start in zip(ranges, starts, strict=True)]),
        phases=None if ranges[0].phases is None else np.concatenate([each.phases for each in ranges]),
    )
    if any(each.changes is not None for each in ranges):
        bits, steps = zip(*(each.changes or (each.texture * 0,) * 2 for each in ranges), strict=True)
        changes = Changes(np.concatenate(bits, dtype=np.uint32), np.concatenate(steps).astype(np.uint16))
        joined = replace(joined, changes=changes)
    if all(each.shaded is None for each in ranges):
        return joined
    # Those with no shading share a first table, in which every texel is itself.
    tables: list[Indices] = [np.arange(count)]
    shades: list[Indices] = []
    size = count
    for each in ranges:
        shades.append(
            np.zeros(len(each), np.uint32) if each.shades is None else each.shades.astype(np.uint32)
        )
        if each.shaded is not None:
            shades[-1] += np.uint32(size)
            tables.append(each.shaded)
            size += len(each.shaded)
    return replace(joined, shades=np.concatenate(shades), shaded=np.concatenate(tables).astype(np.uint32))


def _weights(patch: ArtPatch, chosen: Flags) -> Grid:
    """Return how many times each of some pixels is on show."""
    return np.ones(np.count_nonzero(chosen), np.float32) if patch.weights is None else patch.weights[chosen]


def _histories(moving: MovingRange) -> tuple[Grid, Flags]:
    """Return a hash of all that each entry shows in a loop, and whether that is ever more than one thing."""
    first = moving.shown(0)
    hashes = np.zeros(len(moving), np.uint64)
    varies = np.zeros(len(moving), bool)
    for shown in every_step(moving):
        hashes += shown.astype(np.uint64)
        hashes *= np.uint64(0x9E3779B97F4A7C15)
        hashes ^= hashes >> np.uint64(29)
        varies |= shown != first
    return hashes, varies


def _may_have_twins(moving: MovingRange) -> bool:
    """Tell whether searching is worth its time. In a large picture it is only where the art repeats."""
    if len(moving) <= _FEW_ENTRIES:
        return True
    sample = moving.only(sample_of(len(moving)))
    hashes, _ = _histories(replace(sample, slides=sample.slides[:16]))
    return 4 * len(np.unique(hashes)) < SAMPLE


def _without_twins(moving: MovingRange, held: Flags, first: int) -> tuple[MovingRange, Indices]:
    """Keep one of each set of entries that always show the same. Return what number each old one now has."""
    hashes, varies = _histories(moving)
    kept = np.flatnonzero(varies & ~held)
    kinds, twins = distinct(hashes[kept])
    examples = np.empty(len(kinds), np.intp)
    examples[twins] = kept
    numbers = moving.shown(0).astype(np.uint32)
    numbers[kept] = twins + np.uint32(first)
    return moving.only(examples), numbers
