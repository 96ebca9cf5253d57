"""What a motion is, and what it is given to work on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from importlib.resources.abc import Traversable
from os import PathLike
from typing import IO, Any, NamedTuple, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from ..colors import Indices, Packed
from ..effects.hue import as_hue
from ..effects.keys import EntryList, entry_names, is_hue, parse_group
from ..errors import flag, number, size_pair
from ..palette.entries import Flags
from ..palette.moving import MovingRange

Mask: TypeAlias = str | PathLike[str] | bytes | IO[bytes] | Traversable | pygame.Surface
Where: TypeAlias = EntryList | Mask
_MAX_SPEED = 10_000


@dataclass
class ArtPatch:
    """A picture, a tile, or a block of tiles that repeats. The arrays have the shape (h, w)."""

    rows: Indices
    """Each pixel's base colour."""
    entries: Indices
    """Each pixel's entry, after earlier motions."""
    region: Flags
    is_tile: bool = False
    """What leaves it on one side must come back on the other."""
    repeats: bool = False
    """It is known to lie next to itself, so nothing in it is shading."""
    weights: NDArray[np.float32] | None = None
    """How many times each pixel is on show, if not once."""
    lattice: Sequence[tuple[int, int]] = ()
    """On an isometric map, the pixels from a tile to those that fill its corners."""
    wraps: bool = False
    """Water goes on past its edges, so foam there is no shore."""
    run: range | None = None
    """In a waterfall of tiles, the lines across the flow that a map may lay many times over."""

    def turned(self, turns: int) -> "ArtPatch":
        """Return it after some quarter turns, still writing to the same entries."""
        rows, region = np.rot90(self.rows, turns).copy(), np.rot90(self.region, turns).copy()
        weights = None if self.weights is None else np.rot90(self.weights, turns)
        return replace(self, rows=rows, entries=np.rot90(self.entries, turns), region=region, weights=weights)

    def within(self, box: tuple[slice, slice], region: Flags) -> "ArtPatch":
        """Return a part of it with a smaller region, still writing to the same entries."""
        weights = None if self.weights is None else self.weights[box]
        return replace(
            self,
            rows=self.rows[box].copy(),
            entries=self.entries[box],
            region=region[box].copy(),
            weights=weights,
        )


class Piece(NamedTuple):
    """The motion of one patch."""

    moves: Flags
    """Shape (h, w): the pixels that have entries in `range`, row by row."""
    range: MovingRange


class Motion:
    """The base of `Flow`, `Ripple` and `Sparkle`."""

    is_stopped = False
    """Whether it was asked not to move."""
    along: tuple[int, int] | None = None
    """One step of it, if it carries texture straight up, down, left or right."""

    def __init__(self, where: Where, blend: bool, tile: int | tuple[int, int] | None) -> None:
        self.mask: Any = where if _is_mask(where) else None
        self.keys = () if self.mask is not None else _parse_where(where)
        self.is_by_hue = any(map(is_hue, self.keys))
        """A hue also picks whatever happens to be as blue as the water."""
        self.blend = flag(blend, "blend")
        self.tile = None if tile is None else size_pair(tile, "tile")

    def parts(self) -> list[tuple[int | None, "Motion"]]:
        """Return the motions that it is made of, each with the colour that marks it in the mask, if one does."""
        return [(None, self)]

    def piece(self, patch: ArtPatch, colors: Packed) -> Piece | None:
        """Return how a patch moves, or None if it does not. `colors` are the base colours."""
        raise NotImplementedError

    def pieces(self, patch: ArtPatch, colors: Packed) -> list[tuple[ArtPatch, Piece]]:
        """Return the parts of a patch that move apart from each other, and how. Most motions have one."""
        return [(patch, piece)] if (piece := self.piece(patch, colors)) else []

    def __repr__(self) -> str:
        where = self.mask if self.mask is not None else entry_names(self.keys[:8])
        return f"{type(self).__name__}({where!r})"


def _is_mask(where: object) -> bool:
    """Tell a picture, in any form that `pc.load` takes, from a list of entries."""
    if isinstance(where, str):
        return "." in where and not as_hue(where)
    is_file = hasattr(where, "read") or hasattr(where, "iterdir")
    is_texture = hasattr(where, "atlas_name")
    return is_file or is_texture or isinstance(where, PathLike | bytes | pygame.Surface | Image.Image)


def _parse_where(where: Any) -> tuple[int, ...]:
    if not isinstance(where, Iterable | int | np.integer | pygame.Color) and not as_hue(where):
        raise ValueError(
            f"where must be a pc.Hue, colours, indices, or a mask's path or Surface, not {where!r:.60}."
        )
    return parse_group(where)


def parse_speed(speed: float) -> float:
    speed = number(speed, "speed (pixels a second)", -_MAX_SPEED, _MAX_SPEED)
    return speed if abs(speed) > 1e-9 else 0.0


def parse_period(period: float) -> float:
    return number(period, "period (seconds)", 0.01, 3600)


def parse_motions(motion: Motion | Iterable[Motion] | None) -> list[Motion]:
    """Return the `motion` argument of a loader as a list."""
    given = list(motion) if isinstance(motion, Iterable) and not isinstance(motion, str) else [motion]
    for each in given:
        if each is not None and not isinstance(each, Motion):
            raise ValueError(
                f"{each!r:.60} is not a motion. Pass pc.Flow, pc.Ripple or pc.Sparkle, and add effects to .palette."
            )
    return [each for each in given if each is not None]
