"""What every picture reader returns: plain arrays and the ranges that the file stores."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Range:
    """One range that a file stores as active. Every index in it is inside the picture's palette."""

    entries: tuple[int, ...]
    """Palette indices in ring order. For a ring of cells: the registers, each once."""
    rate: float
    """Steps per second."""
    mode: str = "forward"
    """A mode of `Cycle`: forward, reverse, pingpong, sine or half_sine."""
    source: str = "CRNG"
    """Where it was stored: CRNG, DRNG, CCRT, crNg or scene."""
    ring: tuple[tuple[int, int, int], ...] = ()
    """DRNG only: the colour of every cell, with the empty ones filled in."""
    cells: tuple[int, ...] = ()
    """DRNG only: for each of `entries`, its position in `ring`."""


class Box(NamedTuple):
    """A rectangle of pixels."""

    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Picture:
    """A decoded file: one frame or many, indexed or true colour."""

    frames: NDArray[np.uint8]
    """Indices, shape (frames, h, w), where there are `colors`; else straight RGBA, (frames, h, w, 4).

    Indices are 16-bit in one case: a mask that needs a 257th entry for its clear pixels.
    """
    colors: NDArray[np.uint8] | None = None
    """The artist's palette as RGBA, shape (n, 4), long enough for every index in `frames` and `ranges`."""
    ranges: tuple[Range, ...] = ()
    durations: tuple[float, ...] = ()
    """Seconds for each frame; empty for a still picture."""
    tags: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Named animations: the frame numbers of one loop of each, in playing order."""
    half_bright: bool = False
    """Amiga EHB: entry 32 + i is always half of entry i."""
    format: str = ""
    """The format's usual name, such as PNG or ILBM."""
    tags_played_once: frozenset[str] = frozenset()
    """The tags that have a repeat count. Their frames are all the repeats, and they stay on the last."""
    once: bool = False
    """Whether the frames play once, and stay on the last."""
    slices: dict[str, dict[int, Box]] = field(default_factory=dict)
    """Named rectangles, each with its box from certain frames on."""
    layers: tuple[str, ...] = ()
    """The names of the layers and groups, from the bottom up. One in a group is "group/layer"."""
