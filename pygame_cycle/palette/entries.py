"""The facts about a picture's entries that no team or effect changes."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from ..colors import OPAQUE, RGB_BITS, Indices, Packed, nearest_text
from ..effects.base import SLACK, Span
from ..effects.keys import INDEX, describe_all

Flags = NDArray[np.bool_]
NO_KEY = -1


class Flipbook:
    """An animation: each entry stands for a sequence of inks, one for each frame."""

    def __init__(self, inks: Indices, durations: Sequence[float]) -> None:
        self.inks = inks
        """Shape (frames, entries + 1); the last entry is the blank one."""
        self.durations = tuple(durations)
        self._starts = [0.0, *accumulate(durations)]

    def frame_at(self, seconds: float) -> tuple[int, Span]:
        """Return the frame that shows at a time, and a span in which it does."""
        into = (seconds + SLACK) % self._starts[-1]
        frame = min(bisect_right(self._starts, into), len(self.inks)) - 1
        begin = seconds - into + 2 * SLACK
        return frame, (begin + self._starts[frame], begin + self._starts[frame + 1] - 4 * SLACK)


@dataclass(frozen=True, eq=False)
class Entries:
    """The *inks* of a picture: the colours that effects and teams act on.

    In a still picture each entry is one ink. In an animation `flipbook` says which ink an entry shows.
    Tables of colours have one more row at the end, the *blank*, which is clear: it pads rotated art.
    """

    name: str
    """What errors call the picture."""
    colors: Packed
    count_pixels: Callable[[], Indices]
    """Counts the pixels of each ink. It reads the whole picture, so it is called only when needed."""
    indices: Indices | None = None
    """The artist's index of each ink, or `NO_KEY`."""
    no_indices: str = ""
    """Why users cannot name an index here; empty where they can."""
    mask_keys: Indices | None = None
    """The key that a mask gives each ink, or `NO_KEY`."""
    team_weights: NDArray[np.uint8] | None = None
    tints: Packed | None = None
    """What each ink is multiplied by after the cycles: a Tiled layer's tint, or half for Amiga EHB."""
    half_bright: tuple[range, ...] = ()
    """The inks of each Amiga EHB picture."""
    part_starts: tuple[int, ...] = (0,)
    """A map's palette is its images' inks end to end. No colour travels from one part to another."""
    flipbook: Flipbook | None = None
    all_used: bool = False
    """Whether the inks were found in the pixels, so that there is no need to count."""
    nameless: tuple[int, ...] = ()
    """Inks that only light reaches: a map's background colour."""
    _found: dict[tuple[int, bool], list[int]] = field(default_factory=dict, init=False)

    @property
    def count(self) -> int:
        """The number of entries, without the blank."""
        return len(self.colors) if self.flipbook is None else self.flipbook.inks.shape[1] - 1

    @cached_property
    def pixels(self) -> Indices:
        return self.count_pixels()

    @cached_property
    def visible(self) -> Flags:
        """Which inks some pixel shows."""
        return self.used & (self.colors > RGB_BITS)

    @cached_property
    def used(self) -> Flags:
        """Which inks some pixel has."""
        return np.ones(len(self.colors), bool) if self.all_used else self.pixels > 0

    @cached_property
    def padded(self) -> Packed:
        """`colors` with the blank."""
        return np.append(self.colors, np.uint32(0))

    @cached_property
    def filters(self) -> Packed:
        """What each ink's opaque colour is multiplied by: its tint and its own alpha."""
        return self.colors & OPAQUE | (RGB_BITS if self.tints is None else self.tints & RGB_BITS)

    def any_frame(self, inks: Flags) -> Flags:
        """Turn a fact about inks into one about entries, the blank included: true in some frame."""
        return inks if self.flipbook is None else np.asarray(inks[self.flipbook.inks].any(axis=0))

    def find(self, key: int, in_mask: bool = False) -> list[int]:
        """Return the inks that a key names: in the art, or in its mask."""
        if (key, in_mask) not in self._found:
            names = self.mask_keys if in_mask else self.indices if key >= INDEX else self._rgb
            wanted = key - INDEX if key >= INDEX and not in_mask else key
            self._found[key, in_mask] = [] if names is None else (names == wanted).nonzero()[0].tolist()
        return self._found[key, in_mask]

    @cached_property
    def _rgb(self) -> Packed:
        rgb = self.colors & RGB_BITS
        rgb[list(self.nameless)] = OPAQUE
        return rgb

    def part_of(self, ink: int) -> int:
        return bisect_right(self.part_starts, ink)

    def team_weight(self, ink: int) -> int:
        return 0 if self.team_weights is None else int(self.team_weights[ink])

    def masked(self, keys: Sequence[int]) -> bool:
        """Tell whether an effect on `keys` is about the mask. If so, it leaves unmasked pixels alone."""
        return self.mask_keys is not None and any(self.find(key, True) for key in keys)

    def check_indices(self, keys: Sequence[int], part: range | None = None) -> None:
        """Raise unless every index among `keys` is one that the artist chose."""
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
        if (last := max(wanted) - INDEX) > known.max():
            raise ValueError(
                f"Index {last} is outside the palette of {self.name}, which has {known.max() + 1} entries. "
                f"Use indices from 0 to {known.max()}."
            )

    def check(self, keys: Sequence[int], part: range | None = None) -> None:
        """Raise unless `keys` are valid here and at least one of them would show."""
        self.check_indices(keys, part)
        if not keys or max(keys) >= INDEX or self.masked(keys):
            return
        part = part or range(len(self.colors))
        if any(ink in part and self.visible[ink] for key in keys for ink in self.find(key)):
            return
        present = self.colors[part.start : part.stop][self.visible[part.start : part.stop]]
        if self.mask_keys is not None:
            masks = self.mask_keys[(self.mask_keys >= 0) & (self.mask_keys < INDEX)]
            present = np.concatenate([present, masks.astype(np.uint32)])
        raise ValueError(
            f"None of the colours {describe_all(keys)} is in {self.name}. "
            f"{nearest_text(np.array(keys, np.uint32), present)} List colours exactly as the art has them."
        )
