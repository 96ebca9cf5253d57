"""The facts about a picture's entries that no team or effect changes."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..colors import OPAQUE, RGB_BITS, Indices, Packed, nearest_text
from ..effects.hue import Hue
from ..effects.keys import INDEX, describe_all, is_hue
from ..effects.timing import FrameClock
from ..teams.hues import hues_text
from ..teams.matching import miss
from ..teams.shades import brightness
from .moving import MovingEntries, Positions

Flags = NDArray[np.bool_]
NO_KEY = -1


class Flipbook:
    """An animation: each entry stands for a sequence of base colours, one for each frame."""

    def __init__(self, rows: Indices, durations: Sequence[float], once: bool = False) -> None:
        self.rows = rows
        """The still or moving entry that each entry shows: shape (frames, entries + 1), the last being blank."""
        self.clock = FrameClock(durations)
        self.once = once
        """Whether its file has it stop on its last frame."""
        self.varying: Flags = np.asarray((rows != rows[0]).any(axis=0))
        """Which entries differ between frames."""


@dataclass(frozen=True, eq=False)
class Entries:
    """The *base colours* of a picture: those that effects and teams act on. Each is one *row* of `colors`.

    In a still picture each entry is one row. `moving` adds entries after those, which show rows in turn. In
    an animation `flipbook` says which of all these an entry shows.
    Tables of colours have one more row at the end, the *blank*, which is clear: it pads rotated art.
    """

    name: str
    """What errors call the picture."""
    colors: Packed
    count_pixels: Callable[[], Indices]
    """Counts the pixels of each row. It reads the whole picture, so it is called only when needed."""
    indices: Indices | None = None
    """The artist's index of each row, or `NO_KEY`."""
    no_indices: str = ""
    """Why users cannot name an index here; empty where they can."""
    mask_keys: Indices | None = None
    """The key that a mask gives each row, or `NO_KEY`."""
    team_weights: NDArray[np.uint8] | None = None
    tints: Packed | None = None
    """What each row is multiplied by after the cycles: a Tiled layer's tint, or half for Amiga EHB."""
    half_bright: tuple[range, ...] = ()
    """The rows of each Amiga EHB picture."""
    part_starts: tuple[int, ...] = (0,)
    """A map's palette is its images' rows end to end. No colour travels from one part to another."""
    moving: MovingEntries | None = None
    flipbook: Flipbook | None = None
    all_used: bool = False
    """Whether the rows were found in the pixels, so that there is no need to count."""
    nameless: tuple[int, ...] = ()
    """Rows that only light reaches: a map's background colour."""
    count_shown: Callable[[], Indices] | None = None
    """For a map, counts the pixels of each row as its tiles are laid."""
    _found: dict[tuple[int, bool], list[int]] = field(default_factory=dict, init=False)

    @property
    def count(self) -> int:
        """The number of entries, without the blank."""
        if self.flipbook is not None:
            return int(self.flipbook.rows.shape[1]) - 1
        return len(self.colors) + (self.moving.count if self.moving else 0)

    @cached_property
    def pixels(self) -> Indices:
        return self.count_pixels()

    @cached_property
    def visible(self) -> Flags:
        """Which rows some pixel shows."""
        return self.used & (self.colors > RGB_BITS)

    @cached_property
    def used(self) -> Flags:
        """Which rows some pixel has."""
        return np.ones(len(self.colors), bool) if self.all_used else self.pixels > 0

    @cached_property
    def table(self) -> Packed:
        """`colors` with the blank."""
        return np.append(self.colors, np.uint32(0))

    @cached_property
    def padded(self) -> Packed:
        """The art's colour of each still and moving entry, and the blank."""
        return self.at_rest(self.table)

    def at_rest(self, facts: NDArray[Any]) -> NDArray[Any]:
        """Turn a fact about the rows and the blank into one that covers the moving entries too, as at time 0."""
        return facts if self.moving is None else facts.take(self.moving.rest)

    def may_show(self, rows: list[int]) -> list[int]:
        """Return some rows, and the moving entries that ever show one of them."""
        if self.moving is None or not rows:
            return rows
        flags = np.zeros(len(self.colors), bool)
        flags[rows] = True
        entries: list[int] = np.flatnonzero(self.moving.ever(flags)).tolist()
        return entries

    def with_moving(self, flags: Flags, value: bool) -> Flags:
        """Extend flags for the rows and the blank to the moving entries, which all get one value."""
        if self.moving is None:
            return flags
        return np.concatenate([flags[:-1], np.full(self.moving.count, value), flags[-1:]])

    @cached_property
    def multipliers(self) -> Packed:
        """What each row's opaque colour is multiplied by: its tint and its own alpha."""
        return self.colors & OPAQUE | (RGB_BITS if self.tints is None else self.tints & RGB_BITS)

    def any_frame(self, rows: Flags) -> Flags:
        """Turn a fact about `padded` into one about entries, the blank included: true in some frame."""
        return rows if self.flipbook is None else np.asarray(rows[self.flipbook.rows].any(axis=0))

    def in_frame(self, colors: Packed, frame: int, positions: Positions = ()) -> Packed:
        """Turn a colour for each row into a colour for each entry, as one frame and step show them."""
        if self.moving is not None:
            colors = self.moving.colors(colors, positions) if positions else self.at_rest(colors)
        return colors if self.flipbook is None else colors[self.flipbook.rows[frame]]

    def find(self, key: int, in_mask: bool = False) -> list[int]:
        """Return the rows that a key names: in the art, or in its mask."""
        if (key, in_mask) not in self._found:
            self._found[key, in_mask] = self._named(key, in_mask).nonzero()[0].tolist()
        return self._found[key, in_mask]

    def _named(self, key: int, in_mask: bool) -> Flags:
        if is_hue(key) and not in_mask:
            return Hue.of_key(key).picks(self._rgb) & (self.colors > RGB_BITS)
        names = self.mask_keys if in_mask else self.indices if key >= INDEX else self._rgb
        if names is None or is_hue(key):  # A hue is always about the art.
            return np.zeros(0, bool)
        return np.asarray(names == (key - INDEX if key >= INDEX and not in_mask else key))

    def shades_of(self, key: int, part: range | None = None) -> list[int]:
        """Return a hue's key as those of the colours that it picks, from dark to light. Others stay as they are."""
        if not is_hue(key):
            return [key]
        rows = [row for row in self.find(key) if self.visible[row] and (part is None or row in part)]
        shades = np.unique(self._rgb[rows])
        keys: list[int] = shades[brightness(shades).argsort(kind="stable")].tolist()
        return keys

    def visible_pixels(self, part: range | None = None) -> tuple[Packed, Indices]:
        """Return the colours, and how many visible pixels each has: on a whole map, as it is laid."""
        rows = slice(None) if part is None else slice(part.start, part.stop)
        pixels = self.count_shown() if self.count_shown and part is None else self.pixels
        return self.colors[rows], (pixels * (self.colors > RGB_BITS))[rows]

    @cached_property
    def _rgb(self) -> Packed:
        rgb = self.colors & RGB_BITS
        rgb[list(self.nameless)] = OPAQUE
        return rgb

    def part_of(self, row: int) -> int:
        return bisect_right(self.part_starts, row)

    def team_weight(self, row: int) -> int:
        return 0 if self.team_weights is None else int(self.team_weights[row])

    def masked(self, keys: Sequence[int]) -> bool:
        """Tell whether an effect on `keys` is about the mask. If so, it leaves unmasked pixels alone."""
        return self.mask_keys is not None and any(self.find(key, True) for key in keys)

    def check_indices(self, keys: Sequence[int], part: range | None = None, reach: int = 0) -> None:
        """Raise unless every index among `keys` is one that the artist chose, or is at most `reach`."""
        if not (wanted := [key for key in keys if key >= INDEX]):
            return
        if self.masked(wanted):
            return
        known = (
            None if self.indices is None else self.indices[part.start : part.stop] if part else self.indices
        )
        if known is None or known.max() < 0 or (self.no_indices and not part):
            raise ValueError(
                f"{self.name} {self.no_indices or 'has an image that is not indexed'}, so index "
                f"{wanted[0] - INDEX} names nothing. List colours instead, such as ['#2050a0', (40, 96, 176)]."
            )
        if (last := max(wanted) - INDEX) > max(known.max(), reach):
            raise ValueError(
                f"Index {last} is outside the palette of {self.name}, which has {known.max() + 1} entries. "
                f"Use indices from 0 to {known.max()}."
            )

    def check(self, keys: Sequence[int], part: range | None = None) -> None:
        """Raise unless `keys` are valid here and at least one of them would show."""
        self.check_indices(keys, part)
        if not keys or max(keys) >= INDEX or self.masked(keys):
            return
        rows = part or range(len(self.colors))
        if any(row in rows and self.visible[row] for key in keys for row in self.find(key)):
            return
        if any(map(is_hue, keys)):
            raise miss(self.name, keys, *self.visible_pixels(part))
        present = self.colors[rows.start : rows.stop][self.visible[rows.start : rows.stop]]
        if self.mask_keys is not None:
            masks = self.mask_keys[(self.mask_keys >= 0) & (self.mask_keys < INDEX)]
            present = np.concatenate([present, masks.astype(np.uint32)])
        raise ValueError(
            f"None of the colours {describe_all(keys)} is in {self.name}. "
            f"{nearest_text(np.array(keys, np.uint32), present)} {hues_text(*self.visible_pixels(part))} "
            "Use one of those, or list colours exactly as the art has them."
        )
