"""Draws sorted sprites among sorted tiles in few calls.

Tiles and sprites have different shaders, so each change from one to the other costs a draw call. But the order
of a sprite and a tile matters only if they overlap.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_LOOK_AHEAD = 48
"""Each sprite is tested against this many of the tiles in front of it."""


class SortedBoxes(NamedTuple):
    depths: NDArray[np.float64]
    """The map y of each one's feet, in rising order."""
    edges: NDArray[np.float32]
    """Four rows, in map pixels: left, top, right and bottom."""


NO_BOXES = SortedBoxes(np.zeros(0), np.zeros((4, 0), np.float32))


def interleave(tiles: SortedBoxes, sprites: SortedBoxes) -> Iterator[tuple[range, range]]:
    """Yield a run of tiles and then a run of sprites, until all are drawn. Either may be empty."""
    count = len(tiles.depths)
    behind = tiles.depths.searchsorted(sprites.depths, "right")
    # A sprite may be drawn after any number of tiles from `behind` to `latest`.
    latest = _first_covering(tiles, sprites, behind) if count else behind
    latest = np.minimum.accumulate(latest[::-1])[::-1]  # Sprites keep their own order.
    tiles_done = sprites_done = 0
    while sprites_done < len(behind):
        tiles_end = int(latest[sprites_done])
        sprites_end = int(behind.searchsorted(tiles_end, "right"))
        yield range(tiles_done, tiles_end), range(sprites_done, sprites_end)
        tiles_done = tiles_end
        sprites_done = sprites_end
    yield range(tiles_done, count), range(0)


def _first_covering(tiles: SortedBoxes, sprites: SortedBoxes, behind: NDArray[np.intp]) -> NDArray[np.intp]:
    """Return the number of the first tile that may cover each sprite."""
    ahead = behind[:, None] + np.arange(_LOOK_AHEAD)
    tile_left, tile_top, tile_right, _ = tiles.edges.take(ahead, axis=1, mode="clip")
    left, _, right, bottom = sprites.edges[..., None]
    covers = (tile_left < right) & (tile_right > left) & (tile_top < bottom)
    covers[:, -1] = True
    first: NDArray[np.intp] = np.minimum(behind + covers.argmax(axis=1), len(tiles.depths))
    return first
