"""Shares an image's one mask among effects.

Each effect paints its pixels there in a colour, its *mark*, and names that colour as its entry. A glow or a
preset has a few marks, from dark to light, so that the art keeps its detail. A cycle has one for each colour.
"""

from collections.abc import Iterable, Sequence
from itertools import count, product

import numpy as np

from ...colors import OPAQUE, RGB_BITS, Indices, is_one_color
from ...effects.keys import entry_names, parse_keys
from ...palette.entries import NO_KEY, Flags
from ...palette.selection import MASK
from ...teams.shades import brightness
from .artwork import Artwork
from .draft import Draft
from .kinds import kind_of
from .masks import Masks
from .picking import Pick
from .sidecar_text import TableText, is_file_name

_SHADES = 4
_MOST_CYCLED = 64
_SIGNALS = ("beacon", "siren", "traffic_light")
_MARKS = (0xFF00FF, 0xFFFF00, 0x00FFFF, 0x00FF00, 0x0080FF, 0xFF0080, 0x80FF00, 0x8000FF)


class MarkPainter:
    def __init__(self, art: Artwork, masks: Masks) -> None:
        self._art = art
        self._masks = masks

    def marking(self, draft: Draft, position: int, pick: Pick) -> tuple[Draft, list[int]]:
        """Return a draft in which some marks cover just a pick, and those marks, for the table at a position."""
        is_cycle = draft.text.tables[position].name == "cycle"
        return (self._marking_colors if is_cycle else self._marking_shades)(draft, position, pick)

    def _marking_shades(self, draft: Draft, position: int, pick: Pick) -> tuple[Draft, list[int]]:
        """A pixel has one mark. So where the pick overlaps another effect, both effects name the same one."""
        tables = draft.text.tables
        region = pick.region(self._art)
        masks = self._masks.shared(draft)
        shared: list[int] = []
        overlaps: dict[int, Flags] = {}
        for mark in sorted(named_marks(tables[:position] + tables[position + 1 :])):
            if theirs := self._masks.pick_of({image: mask == mark | OPAQUE for image, mask in masks.items()}):
                marked = theirs.region(self._art)
                if not (marked & ~region).any():
                    shared.append(mark)
                elif (marked & region).any():
                    overlaps[mark] = marked & region
                region = region & ~marked
        parts = [region] if region.any() else []
        if parts and keeps_shades(tables[position]):
            parts = self._by_shade(Pick.of_region(region))
        taken = self._taken_marks(draft, position)
        marks = [_free_mark(_MARKS, taken) for _ in range(len(parts) + len(overlaps))]
        for old, new in zip(overlaps, marks[len(parts) :], strict=True):
            draft = _naming_too(draft, position, old, new)
        regions: dict[int, Flags | None] = dict(zip(marks, [*parts, *overlaps.values()], strict=True))
        return self._masks.paint_marks(draft, regions), marks + shared

    def _marking_colors(self, draft: Draft, position: int, pick: Pick) -> tuple[Draft, list[int]]:
        """Give each colour of the pick a mark, from dark to light.

        A cycle shows its marks. So each is the free colour that is next to the art's, which looks the same.
        """
        art, tables = self._art, draft.text.tables
        colors = dict.fromkeys((art.entries.colors[pick.shades(art)] & RGB_BITS).tolist())
        if len(colors) > _MOST_CYCLED:
            raise ValueError(f"That has {len(colors):,} colours, which are too many to cycle. Try Flow.")
        spots = np.flatnonzero(pick.region(art))
        drawn = art.entries.table[art.rows[spots]] & RGB_BITS
        beneath = self._marks_at(draft, spots, named_marks(tables[:position] + tables[position + 1 :]))
        taken = self._taken_marks(draft, position)
        regions: dict[int, Flags | None] = {}
        for color in colors:
            mark = _free_mark([color], taken)
            old, *others = np.unique(beneath[drawn == color]).tolist()
            if others:
                raise ValueError(
                    "That partly overlaps another painted effect. Leave those pixels out with the Eraser."
                )
            if old != NO_KEY:
                draft = _naming_too(draft, position, old, mark)
            regions[mark] = region = np.zeros(len(art.rows), bool)
            region[spots[drawn == color]] = True
        return self._masks.paint_marks(draft, regions), list(regions)

    def _marks_at(self, draft: Draft, spots: Indices, marks: set[int]) -> Indices:
        """Return which of some marks each of the spots has, or `NO_KEY`."""
        painted = np.zeros(len(self._art.rows), np.uint32)
        for image, mask in self._masks.shared(draft).items():
            image.part(painted)[:] = mask[: image.shape[0], : image.shape[1]]
        found = painted[spots].astype(np.int64) - int(OPAQUE)
        return np.where(np.isin(found, list(marks)), found, NO_KEY)

    def _by_shade(self, pick: Pick) -> list[Flags]:
        """Split a pick into a few regions, from the darkest to the lightest."""
        region, rows = pick.region(self._art), pick.shades(self._art)
        levels = brightness(self._art.entries.colors[rows]).astype(float)
        shades = np.zeros(len(self._art.names), np.int8)
        if len(rows):
            shades[rows] = (levels - levels[0]) * _SHADES / (levels[-1] - levels[0] + 1)
        by_spot = shades[self._art.rows]
        parts = (region & (by_spot == shade) for shade in range(_SHADES))
        return [part for part in parts if part.any()]

    def _taken_marks(self, draft: Draft, position: int) -> set[int]:
        """Return the colours that are in an image or another table, or in the artist's own part of a mask."""
        tables = draft.text.tables
        taken: set[int] = set()
        for mask in self._masks.shared(draft).values():
            taken.update(np.unique(mask[mask >= OPAQUE] & RGB_BITS).tolist())
        taken -= named_marks([tables[position]])
        taken |= named_marks(tables[:position] + tables[position + 1 :])
        taken.update((self._art.entries.colors & RGB_BITS).tolist())
        return taken


def keeps_shades(table: TableText) -> bool:
    """Tell whether a painted effect has a mark for each of a few shades. A signal blinks as one."""
    return table.name == "glow" or (table.name == "preset" and table.values["name"] not in _SIGNALS)


def _free_mark(wanted: Sequence[int], taken: set[int]) -> int:
    """Take the first of some colours that is free, or else a free one that is very like one of them."""
    marks = (
        color ^ int.from_bytes(change)
        for reach in count(1)
        for color, change in product(wanted, product(range(reach), repeat=3))
    )
    mark = next(mark for mark in marks if mark not in taken)
    taken.add(mark)
    return mark


def named_marks(tables: Iterable[TableText]) -> set[int]:
    """Return the colours that tables act on. Any of them may be a mark."""
    keys: set[int] = set()
    for table in tables:
        value = table.values.get(kind_of(table.name).pick_key)
        if value not in (None, [], MASK) and not is_file_name(value):
            keys.update(parse_keys(value))
    return {key for key in keys if 0 <= key <= RGB_BITS}


def _naming_too(draft: Draft, position: int, old: int, new: int) -> Draft:
    """Return a draft in which the tables that name one mark, but for that at `position`, treat another alike."""
    text = draft.text
    for at, table in enumerate(text.tables):
        if at == position or old not in named_marks([table]):
            continue
        if table.name in ("cycle", "track"):
            raise ValueError(
                f"That overlaps the mask of a {table.name}. Leave those pixels out with the Eraser."
            )
        key = kind_of(table.name).pick_key
        keys = parse_keys(table.values[key])
        changes = {key: entry_names([*keys, new])}
        for name in ("on", "off"):
            colors = table.values.get(name)
            if isinstance(colors, list) and not is_one_color(colors):
                changes[name] = [*colors, colors[keys.index(old)]]
        text = text.changing(at, changes)
    return draft.with_text(text)
