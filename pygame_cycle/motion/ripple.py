"""Calm water that sways."""

import numpy as np

from ..colors import Packed
from ..errors import number
from ..images.indexing import look_up
from ..palette.moving import MovingRange
from .base import ArtPatch, Motion, Piece, Where, parse_period
from .grids import as_laid, fill, is_seamless, levels_of, padded
from .shores import open_water

_STEPS = 16
_WAVELENGTH = 8
"""Rows from one crest to the next, for each pixel of sway."""


class Ripple(Motion):
    """Make calm water sway: its rows slide to and fro by `distance` pixels, in a wave that takes `period` seconds.

    `where`, `blend` and `tile` are as for `Flow`.
    """

    def __init__(
        self,
        where: Where,
        distance: int = 1,
        period: float = 2,
        blend: bool = False,
        tile: int | tuple[int, int] | None = None,
    ) -> None:
        super().__init__(where, blend, tile)
        self.distance = round(number(distance, "distance (pixels)", 1, 32))
        self.period = parse_period(period)

    def piece(self, patch: ArtPatch, colors: Packed) -> Piece | None:
        levels = look_up(levels_of(colors), patch.rows)
        moves = open_water(patch, levels)
        reach = self.distance
        texels = as_laid((patch.entries.astype(np.uint32) + 1) * moves, patch.lattice)
        if patch.repeats or patch.lattice or is_seamless(levels, moves, axis=1):
            texels = np.pad(texels, ((0, 0), (reach, reach)), "wrap")
        else:
            texels = padded(texels, reach, 0)
        fill(texels, [(1, 0)] * reach)
        texture = np.maximum(texels, 1).reshape(-1) - 1

        # A whole number of waves, so that the rows of tiles above and below keep in step.
        height = len(moves)
        waves = max(round(height / (_WAVELENGTH * reach)), 1)
        rows, columns = moves.nonzero()
        phases = (np.arange(height) * waves * _STEPS // height % _STEPS).astype(np.uint8)
        angles = (np.arange(_STEPS)[:, None] - np.arange(_STEPS) + 0.5) * (2 * np.pi / _STEPS)
        sway = np.rint((1 + np.sin(angles)) * reach / 2).astype(np.intp)
        places = rows * texels.shape[1] + columns + reach
        rate = _STEPS / self.period
        return Piece(moves, MovingRange(texture, places, sway - sway[0], rate, self.blend, phases[rows]))
