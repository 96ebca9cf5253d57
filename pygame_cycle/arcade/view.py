"""Works out which part of the world the active camera sees."""

from functools import lru_cache

import numpy as np
from pyglet.math import Mat4

_CORNERS = np.array([[-1, -1, 1, 1], [-1, 1, -1, 1], [1, 1, 1, 1]], float)
_FAR = 1e8


@lru_cache(maxsize=8)
def world_seen(projection: Mat4, view: Mat4) -> tuple[float, float, float, float]:
    """Return the left, top, width and height of the box round what a camera sees of the plane z = 0."""
    to_screen = (np.reshape(view, (4, 4)) @ np.reshape(projection, (4, 4))).T
    x, y, w = np.linalg.solve(to_screen[[0, 1, 3]][:, [0, 1, 3]], _CORNERS).tolist()
    if min(w) <= 0:  # the horizon is in sight
        return -_FAR, _FAR, 2 * _FAR, 2 * _FAR
    xs, ys = (
        [max(-_FAR, min(round(a / b, 4), _FAR)) for a, b in zip(axis, w, strict=True)] for axis in (x, y)
    )
    return min(xs), max(ys), round(max(xs) - min(xs), 4), round(max(ys) - min(ys), 4)
