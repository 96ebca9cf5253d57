"""Evens out the texture that is made up for a tile's land, so that the tile's water does not blink as that passes."""

import numpy as np

from ..palette.entries import Flags
from .grids import Grid, Step
from .texture import Texture

_STEADY = 2.5
"""Levels by which the water's mean brightness may stray. One of red, green and blue strays further than that."""
_TRIES = 12
_MOST_WORK = 1 << 20
"""Steps times texels. A larger tile has enough texture to be even by itself."""


def even_out(texture: Texture, is_made_up: Flags, moves: Flags, path: list[Step]) -> None:
    """Brighten or darken the made-up texels, as little as keeps the mean of those on show the same at each step."""
    texels = texture.texels
    if not is_made_up.any() or len(path) * texels.size > _MOST_WORK:
        return
    height, width = texels.shape
    x, y = np.array(path[:-1]).T
    windows = np.lib.stride_tricks.sliding_window_view(np.tile(moves, (2, 2)), moves.shape)
    shares = windows[y % height, x % width].reshape(len(x), -1) / np.float32(np.count_nonzero(moves))
    levels = texture.levels[texels].reshape(-1).astype(np.float32)

    def drift() -> Grid:
        means = np.einsum("st,t->s", shares, levels)
        return np.asarray(means - means[0])

    least = np.abs(drift()).max()
    if least <= _STEADY:
        return
    # Only the water's own texels may be used: the first of each brightness.
    drawn = texels[~is_made_up]
    ramp, firsts = np.unique(texture.levels[drawn], return_index=True)
    thresholds = (ramp[1:].astype(np.float32) + ramp[:-1]) / 2
    free = np.flatnonzero(is_made_up)
    effects = shares[:, free]
    overlaps = np.einsum("st,rt->sr", effects, effects)
    # The damping leaves alone what only a large change would mend.
    inverse = np.linalg.inv(overlaps + np.eye(len(x)) * (0.1 * overlaps.max() + 1e-12))
    first, made_up = levels[free], texels[is_made_up]
    # Texels of one shade must not all change at once. They do so stroke by stroke, since specks would be noise.
    strokes = free // width // 2 * 7 + free % width // 4 * 3
    spacing = (int(ramp[-1]) - int(ramp[0])) / len(ramp)
    wanted = first + (strokes * 0.618034 % 1 - 0.5) * spacing / 2
    for _ in range(_TRIES):
        wanted -= np.einsum("s,st->t", inverse @ drift(), effects)
        shades = thresholds.searchsorted(wanted)
        levels[free] = ramp[shades]
        if (worst := np.abs(drift()).max()) < least:
            least = worst
            texels[is_made_up] = np.where(levels[free] == first, made_up, drawn[firsts[shades]])
        if least <= _STEADY:
            break
