"""Puts several pictures' base colours into one palette."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..colors import RGB_BITS, Indices
from .art import NO_FACTS, Art
from .indexing import count_each, distinct, distinct_pairs, index_colors, index_type

Rows = Indices | slice
_ALL = slice(None)


class Merged(NamedTuple):
    art: Art
    """The base colours, with no frames."""
    rows: list[Indices]
    """For each picture, the new row of each of its own."""


def merged(name: str, arts: Sequence[Art]) -> Merged:
    """Give equal colours one row. Indices are kept if every picture numbers its colours alike."""
    keeps_indices = _share_a_palette(arts)
    kept = [_ALL if keeps_indices or art.indices is None else _used(art) for art in arts]
    facts = _facts(arts, kept)
    if not keeps_indices:
        facts.pop("indices", None)
    colors = np.concatenate([art.colors[rows] for art, rows in zip(arts, kept, strict=True)])
    palette, numbers = distinct(colors) if keeps_indices else index_colors(colors)
    if not facts:
        return Merged(Art(name, arts[0].frames[:0], palette), _tables(arts, kept, numbers))
    colors = palette[numbers]
    for values in facts.values():
        numbers = distinct_pairs(values.astype(np.uint32), numbers)[2]
    # With no masks that leaves the artist's order, since the last sort was by index.
    examples = np.empty(int(numbers.max()) + 1, np.intp)
    examples[numbers] = np.arange(len(numbers))
    chosen: dict[str, Any] = {fact: values[examples] for fact, values in facts.items()}
    return Merged(Art(name, arts[0].frames[:0], colors[examples], **chosen), _tables(arts, kept, numbers))


def _tables(arts: Sequence[Art], kept: Sequence[Rows], numbers: Indices) -> list[Indices]:
    """Share out the new numbers of the kept rows among the pictures."""
    tables: list[Indices] = []
    for art, rows in zip(arts, kept, strict=True):
        count = len(art.colors[rows])
        tables.append(np.zeros(len(art.colors), numbers.dtype))
        tables[-1][rows] = numbers[:count]
        numbers = numbers[count:]
    return tables


def end_to_end(name: str, parts: Sequence[Merged]) -> Merged:
    """Join palettes that stay apart, since each has effects of its own."""
    arts = [part.art for part in parts]
    starts = [0, *accumulate(len(art.colors) for art in arts)]
    kind = index_type(starts[-1])
    rows = [
        table.astype(kind) + kind(start)
        for part, start in zip(parts, starts, strict=False)
        for table in part.rows
    ]
    facts = _facts(arts, [_ALL] * len(arts))
    return Merged(Art(name, arts[0].frames, np.concatenate([art.colors for art in arts]), **facts), rows)


def _facts(arts: Sequence[Art], kept: Sequence[Rows]) -> dict[str, Any]:
    """Return each fact that some picture has, for the kept rows of them all. The indices come last."""

    def column(art: Art, fact: str, rows: Rows) -> NDArray[Any]:
        values = getattr(art, fact)
        return (np.full(len(art.colors), NO_FACTS[fact], np.int8) if values is None else values)[rows]

    facts = {
        fact: np.concatenate([column(art, fact, rows) for art, rows in zip(arts, kept, strict=True)])
        for fact in NO_FACTS
        if any(getattr(art, fact) is not None for art in arts)
    }
    if "team_weights" in facts:
        facts["team_weights"] = facts["team_weights"].astype(np.uint8)
    return facts


def _used(art: Art) -> Indices:
    return np.flatnonzero(count_each(art.frames, len(art.colors)))


def _share_a_palette(arts: Sequence[Art]) -> bool:
    """Files often store a palette only as far as they use it, so one may be the start of another."""
    palettes = []
    for art in arts:
        if art.indices is None:
            return False
        palettes.append((art.colors[: int(art.indices.max()) + 1] & RGB_BITS).tobytes())
    longest = max(palettes, key=len)
    return all(longest.startswith(palette) for palette in palettes)
