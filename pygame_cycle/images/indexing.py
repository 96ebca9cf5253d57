"""Turns pixels into indices without losing a colour."""

from collections.abc import Iterable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..colors import RGB_BITS, Indices, Packed

Unsigned = TypeVar("Unsigned", bound=np.unsignedinteger[Any])
_GOLDEN = 0x9E3779B97F4A7C15
BAND = 16000
"""Pixels at a time: NumPy widens indices to 64 bits, and a temporary of this many stays in the
cache, and under the size for which the allocator would fetch fresh pages."""


def index_type(count: int) -> type[np.unsignedinteger[Any]]:
    return np.uint8 if count <= 1 << 8 else np.uint16 if count <= 1 << 16 else np.uint32


def look_up(table: NDArray[Any], indices: Indices, out: NDArray[Any] | None = None) -> NDArray[Any]:
    """Return `table[indices]` for a flat table, without a large temporary. `out` must be contiguous."""
    if indices.size <= BAND:
        return table.take(indices, None, out, "wrap")
    out = np.empty(indices.shape, table.dtype) if out is None else out
    source, target = indices.reshape(-1), out.reshape(-1)
    for at in range(0, source.size, BAND):
        table.take(source[at : at + BAND], out=target[at : at + BAND], mode="wrap")
    return out


def count_each(indices: Indices, count: int) -> Indices:
    flat, band = indices.reshape(-1), max(BAND, 4 * count)
    total = np.zeros(count, np.int64)
    for at in range(0, flat.size, band):
        total += np.bincount(flat[at : at + band], minlength=count)
    return total


def used(indices: Indices) -> Indices:
    """Return the distinct indices, sorted. A first call of `np.unique` would spend 20 ms on imports."""
    return np.bincount(indices.astype(np.intp)).nonzero()[0]


def distinct(values: NDArray[Unsigned]) -> tuple[NDArray[Unsigned], Indices]:
    """Return the distinct values, sorted, and the position of each of `values` among them.

    It is `np.unique` by hashing: only the values that collide are sorted.

    >>> distinct(np.array([70, 5, 70], np.uint32))
    (array([ 5, 70], dtype=uint32), array([1, 0, 1], dtype=uint8))
    """
    flat, width = values.reshape(-1), values.itemsize * 8
    bits = min(max(flat.size.bit_length() - 2, 10), 16)
    factor, shift = values.dtype.type(_GOLDEN >> 64 - width), values.dtype.type(width - bits)
    # Each bucket keeps the first value that is seen in it. An empty one holds a value that hashes elsewhere.
    buckets = np.zeros(1 << bits, values.dtype)
    buckets[0] = 1
    taken = np.zeros(1 << bits, bool)
    hashes = np.empty(flat.size, np.uint16)
    strays = [np.zeros(0, np.intp)]
    for at in range(0, flat.size, BAND):
        band = flat[at : at + BAND]
        hashed = (band * factor >> shift).astype(np.intp)
        hashes[at : at + BAND] = hashed
        if len(new := (buckets.take(hashed, mode="wrap") != band).nonzero()[0]):
            where, value = hashed[new], band[new]
            free = ~taken[where]
            buckets[where[free]] = value[free]
            taken[where] = True
            strays.append(new[buckets[where] != value] + at)
    collided, filled = np.concatenate(strays), taken.nonzero()[0]
    found, position = np.unique(np.concatenate([buckets[filled], flat[collided]]), return_inverse=True)
    numbers = np.zeros(1 << bits, index_type(len(found)))
    numbers[filled] = position[: len(filled)]
    # Fresh memory costs as much as the look-up, so the hashes are overwritten where the types allow.
    inverse = look_up(numbers, hashes, hashes if numbers.dtype == hashes.dtype else None)
    inverse[collided] = position[len(filled) :]
    return found, inverse.reshape(values.shape)


def compact(values: Indices, count: int) -> tuple[Indices, Indices]:
    """As `distinct`, and sooner, for values that are all below a small `count`."""
    seen, flat = np.zeros(count, bool), values.reshape(-1)
    for at in range(0, flat.size, BAND):
        seen[flat[at : at + BAND].astype(np.intp)] = True
    found = seen.nonzero()[0]
    numbers = np.zeros(count, index_type(len(found)))
    numbers[found] = np.arange(len(found))
    return found, look_up(numbers, values)


def distinct_pairs(first: Indices, second: Indices) -> tuple[Packed, Packed, Indices]:
    """As `distinct`, for pairs of values below 2**32. They come back as two arrays, sorted by the first."""
    pairs, numbers = distinct(first.astype(np.uint64) << np.uint64(32) | second.astype(np.uint64))
    return (pairs >> np.uint64(32)).astype(np.uint32), pairs.astype(np.uint32), numbers


def index_colors(pixels: Packed) -> tuple[Packed, Indices]:
    """Return the distinct colours and each pixel's index. All clear pixels share entry 0."""
    colors, indices = distinct(pixels)
    if not (clear := int(np.count_nonzero(colors <= RGB_BITS))):
        return colors, indices
    colors = colors[clear - 1 :].copy()
    if clear > 1:
        last = indices.dtype.type(clear - 1)
        np.maximum(indices, last, out=indices)
        indices -= last
        indices = indices.astype(index_type(len(colors)), copy=False)
    # As near to black as it can be without a twin, since parts of pygame tell the key by its RGB.
    dark = set((colors[1:][colors[1:] & RGB_BITS < 256] & RGB_BITS).tolist())
    colors[0] = min(set(range(257)) - dark)
    return colors, indices


def index_sequences(frames: Iterable[Indices]) -> tuple[NDArray[Any], Indices]:
    """Give one entry to each distinct sequence of values that a pixel goes through, in frames of shape (h, w).

    Return the sequences, shape (frames, entries), and each pixel's entry. It holds two frames at a time.

    >>> index_sequences(np.array([[[7, 7, 7]], [[7, 9, 9]]], np.uint8))
    (array([[7, 7],
           [7, 9]], dtype=uint8), array([[0, 1, 1]], dtype=uint8))
    """
    # Pixels share a group while they have agreed in every frame. Those that change move to new groups.
    stream = iter(frames)
    first = next(stream)
    before = first.reshape(-1)
    start_values, numbers = distinct(before.astype(np.uint32, copy=False))
    groups = numbers.astype(np.uint32)
    parents, values = [np.zeros(len(start_values), np.uint32)], [start_values]
    first_groups = [0, len(start_values)]
    for frame in stream:
        after = frame.reshape(-1)
        changed = (before != after).nonzero()[0]
        old_groups, new_values, numbers = distinct_pairs(groups[changed], after[changed])
        groups[changed] = numbers.astype(np.uint32) + first_groups[-1]
        parents.append(old_groups)
        values.append(new_values)
        first_groups.append(first_groups[-1] + len(old_groups))
        before = after
    # Read each last group's history backwards, through its parents.
    parent, value = np.concatenate(parents), np.concatenate(values)
    ancestors, entries = distinct(groups)
    sequences = np.empty((len(values), len(ancestors)), first.dtype)
    for at in reversed(range(len(values))):
        sequences[at] = value[ancestors]
        ancestors = np.where(ancestors >= first_groups[at], parent[ancestors], ancestors)
    return sequences, entries.reshape(first.shape)
