"""Gives moving pixels their entries."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ..colors import OPAQUE, RGB_BITS, Indices, Packed, unpack
from ..images.indexing import count_each, distinct, look_up
from ..palette.entries import Flags
from ..palette.moving import MovingEntries, MovingRange
from .base import ArtPatch, Motion, Piece
from .grids import Grid

_MOST_DRIFT = 3.5
"""Levels by which a region's mean colour may stray from the art's. More would be seen as a blink."""
_SAMPLE = 2048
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
        """Write new entries into the patches' `entries`, for the pixels that move."""
        groups: dict[object, list[tuple[ArtPatch, Piece]]] = {}
        for patch in patches:
            self._leave_soft_edges(patch)
            for part, piece in motion.pieces(patch, self.colors):
                if len(piece.range):
                    timing = piece.range.slides.tobytes(), piece.range.rate
                    groups.setdefault(timing, []).append((part, piece))
        for group in groups.values():
            self._add(group)

    def _leave_soft_edges(self, patch: ArtPatch) -> None:
        """Keep a region to its commonest alpha, so that no outline changes."""
        if self._alphas is not None:
            alphas = look_up(self._alphas, patch.rows)
            patch.region = patch.region & (alphas == count_each(alphas[patch.region], 256).argmax())

    def finish(self, still: Flags) -> MovingEntries | None:
        """`still` says which base colours some pixel still has as its entry."""
        return MovingEntries(self._ranges, still) if self._ranges else None

    def _add(self, group: list[tuple[ArtPatch, Piece]]) -> None:
        moving = _joined([piece.range for _, piece in group], self._count)
        weights, area = _weights(group)
        colors = self.colors
        if self._ranges:
            earlier = MovingEntries(self._ranges, np.zeros(len(colors), bool))
            colors = colors[earlier.rest[:-1]]
        held = _held_back(moving, unpack(colors)[:, :3].astype(np.float32), weights, area)
        numbers: Indices
        if held is None and not _may_have_twins(moving):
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
    if all(each.shaded is None for each in ranges):
        return joined
    # Those with no shading share a first table, in which every texel is itself.
    tables: list[Indices] = [np.arange(count)]
    shades: list[Indices] = []
    size = count
    for each in ranges:
        if each.shaded is None or each.shades is None:
            shades.append(np.zeros(len(each), np.uint32))
        else:
            shades.append(each.shades + np.uint32(size))
            tables.append(each.shaded)
            size += len(each.shaded)
    return replace(joined, shades=np.concatenate(shades), shaded=np.concatenate(tables).astype(np.uint32))


def _weights(group: list[tuple[ArtPatch, Piece]]) -> tuple[Grid, float]:
    """Return how many times each entry is on show, and the same for the whole region."""
    weights, area = [], 0.0
    for patch, piece in group:
        if patch.weights is None:
            weights.append(np.ones(len(piece.range), np.float32))
            area += np.count_nonzero(patch.region)
        else:
            weights.append(patch.weights[piece.moves])
            area += float(patch.weights[patch.region].sum())
    return np.concatenate(weights), area


def _every_step(moving: MovingRange) -> Iterator[Indices]:
    return map(moving.shown, range(moving.steps))


def _drift(moving: MovingRange, rgb: Grid, weights: Grid) -> Grid:
    """Return how far the sum of the entries' colours is from the art's at each step, shape (steps, 3)."""
    if len(rgb) < len(moving):
        sums = np.array([np.bincount(shown, weights, len(rgb)) @ rgb for shown in _every_step(moving)])
    else:
        sums = np.array([weights @ rgb.take(shown, axis=0) for shown in _every_step(moving)])
    drift: Grid = sums - sums[0]
    return drift


def _sample(count: int) -> Indices:
    """Return positions that are spread evenly, but fall in with no pattern of rows."""
    return np.sort((np.arange(_SAMPLE) * 0.6180339887 % 1 * count).astype(np.intp))


def _held_back(moving: MovingRange, rgb: Grid, weights: Grid, area: float) -> Flags | None:
    """Return the few entries that must stay still for the region's mean colour to hold, if any must."""
    limit = _MOST_DRIFT * area
    if len(moving) > 4 * _SAMPLE:
        sample = _sample(len(moving))
        estimate = _drift(moving.only(sample), rgb, weights[sample]) * (len(moving) / _SAMPLE)
        if np.abs(estimate).max() <= limit:
            return None
    drift = _drift(moving, rgb, weights)
    held = np.zeros(len(moving), bool)
    at_rest = rgb[moving.shown(0)]
    while np.abs(drift).max() > limit:
        step, channel = np.unravel_index(np.abs(drift).argmax(), drift.shape)
        change = (rgb[moving.shown(int(step)), channel] - at_rest[:, channel]) * np.sign(drift[step, channel])
        change[held] = 0
        worst = np.argsort(-change, kind="stable")[: np.count_nonzero(change > 0)]
        excess = abs(drift[step, channel]) - 0.95 * limit
        worst = worst[: np.searchsorted(np.cumsum((change * weights)[worst]), excess) + 1]
        # In a region of a few pixels any change at all is too much, and yet it was asked to move.
        if not len(worst) or np.count_nonzero(held) + len(worst) >= len(held):
            break
        held[worst] = True
        drift -= _drift(moving.only(worst), rgb, weights[worst])
    return held if held.any() else None


def _histories(moving: MovingRange) -> tuple[Grid, Flags]:
    """Return a hash of all that each entry shows in a loop, and whether that is ever more than one thing."""
    first = moving.shown(0)
    hashes = np.zeros(len(moving), np.uint64)
    varies = np.zeros(len(moving), bool)
    for shown in _every_step(moving):
        hashes += shown.astype(np.uint64)
        hashes *= np.uint64(0x9E3779B97F4A7C15)
        hashes ^= hashes >> np.uint64(29)
        varies |= shown != first
    return hashes, varies


def _may_have_twins(moving: MovingRange) -> bool:
    """Tell whether searching is worth its time. In a large picture it is only where the art repeats."""
    if len(moving) <= _FEW_ENTRIES:
        return True
    sample = moving.only(_sample(len(moving)))
    hashes, _ = _histories(replace(sample, slides=sample.slides[:16]))
    return 4 * len(np.unique(hashes)) < _SAMPLE


def _without_twins(moving: MovingRange, held: Flags | None, first: int) -> tuple[MovingRange, Indices]:
    """Keep one of each set of entries that always show the same. Return what number each old one now has."""
    hashes, varies = _histories(moving)
    kept = np.flatnonzero(varies if held is None else varies & ~held)
    kinds, twins = distinct(hashes[kept])
    examples = np.empty(len(kinds), np.intp)
    examples[twins] = kept
    numbers = moving.shown(0).astype(np.uint32)
    numbers[kept] = twins + np.uint32(first)
    return moving.only(examples), numbers
