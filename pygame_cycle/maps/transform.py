"""How a tile lies on the map: Tiled's rules for flips, stretching and turns."""

from typing import NamedTuple

from pygame import Rect

from .geometry import box_round, nearest, rect_between, turned
from .model import FLIP_X, FLIP_Y, TRANSPOSE, TURN_120


class Transform(NamedTuple):
    """How a source lies, relative to an anchor: flipped, scaled, turned about its centre, moved, and turned."""

    center: tuple[float, float]
    scale: tuple[float, float] = (1.0, 1.0)
    """Negative to mirror."""
    spin: float = 0.0
    """Degrees clockwise about the centre."""

    @classmethod
    def of_tile(
        cls,
        gid: int,
        natural: tuple[int, int],
        size: tuple[float, float],
        offset: tuple[int, int],
        hexagonal: bool,
        keep_aspect: bool = False,
    ) -> "Transform":
        """Return how a tile lies that is drawn at `size`, with the anchor at its bottom left."""
        scale_x, scale_y = size[0] / natural[0], size[1] / natural[1]
        if keep_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        x, y = size[0] / 2 + offset[0] * scale_x, offset[1] * scale_y - size[1] / 2
        mirror_x, mirror_y, spin = bool(gid & FLIP_X), bool(gid & FLIP_Y), 0
        if hexagonal:
            spin = 60 * bool(gid & TRANSPOSE) + 120 * bool(gid & TURN_120)
        elif gid & TRANSPOSE:
            mirror_x, mirror_y, spin = mirror_y, not mirror_x, 90
            x, y = x + (size[1] - size[0]) / 2, y + (size[1] - size[0]) / 2
        return cls((x, y), (-scale_x if mirror_x else scale_x, -scale_y if mirror_y else scale_y), spin)

    def moved(self, x: float, y: float, degrees: float = 0.0) -> "Transform":
        """Return it after turning about the anchor, and then moving."""
        across, down = turned(*self.center, degrees) if degrees else self.center
        return Transform((across + x, down + y), self.scale, self.spin + degrees)

    def place(self, x: float, y: float, natural: tuple[int, int]) -> tuple[float, float]:
        """Return where a point of the source lands."""
        x, y = (x - natural[0] / 2) * self.scale[0], (y - natural[1] / 2) * self.scale[1]
        across, down = turned(x, y, self.spin) if self.spin else (x, y)
        return self.center[0] + across, self.center[1] + down

    def box(self, natural: tuple[int, int]) -> Rect:
        """Return the pixels that the source covers."""
        if self.spin:
            corners = ((0, 0), (natural[0], 0), (0, natural[1]), natural)
            x, y, width, height = box_round(self.place(*corner, natural) for corner in corners)
        else:
            across, down = natural[0] / 2 * abs(self.scale[0]), natural[1] / 2 * abs(self.scale[1])
            x, y = self.center[0] - across, self.center[1] - down
            width, height = self.center[0] + across - x, self.center[1] + down - y
        return rect_between(nearest(x), nearest(y), nearest(x + width), nearest(y + height))
