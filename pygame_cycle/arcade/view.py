"""Works out which part of the world the active camera sees."""

import math
from functools import lru_cache

from pygame import Rect
from pyglet.math import Mat4

from ..maps.model import Box
from ..maps.shrinking import MOST_REDUCTION
from .place import MapPlace

Window = tuple[float, float, float, float]
"""A part of the viewport, which runs from -1 to 1 each way: left, bottom, right and top."""
WHOLE_VIEWPORT: Window = (-1, -1, 1, 1)
_FAR = 1e8


@lru_cache(maxsize=8)
def world_seen(
    projection: Mat4, view: Mat4, window: Window = WHOLE_VIEWPORT
) -> tuple[float, float, float, float]:
    """Return the left, top, width and height of the box round what a camera sees of the plane z = 0."""
    # It takes the world's (x, y, 1) to the screen's (x, y, w): the rows are abc, def and ghi.
    a, d, _, g, b, e, _, h, _, _, _, _, c, f, _, i = projection @ view
    determinant = a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)
    xs, ys = [], []
    for across in window[0::2]:
        for up in window[1::2]:
            w = (d * h - e * g) * across + (b * g - a * h) * up + (a * e - b * d)
            if w * determinant <= 0:  # The horizon is in sight.
                return -_FAR, _FAR, 2 * _FAR, 2 * _FAR
            xs.append(((e * i - f * h) * across + (c * h - b * i) * up + (b * f - c * e)) / w)
            ys.append(((f * g - d * i) * across + (a * i - c * g) * up + (c * d - a * f)) / w)
    left, right = round(max(min(xs), -_FAR), 4), round(min(max(xs), _FAR), 4)
    bottom, top = round(max(min(ys), -_FAR), 4), round(min(max(ys), _FAR), 4)
    return left, top, round(right - left, 4), round(top - bottom, 4)


@lru_cache(maxsize=8)
def pixels_seen(
    projection: Mat4, view: Mat4, viewport: Box, scissor: Box | None, place: MapPlace
) -> tuple[Rect, int]:
    """Return the part of a map that can be drawn on, and how many times smaller it has been made.

    A map that is seen from afar is shrunk by a power of two, to about the screen's own pixels.
    """
    x, y, across, up = viewport[0], viewport[1], max(viewport[2], 1), max(viewport[3], 1)
    part = Rect(scissor or viewport).clip(viewport)
    window = (
        *(2 * (part.left - x) / across - 1, 2 * (part.top - y) / up - 1),
        *(2 * (part.right - x) / across - 1, 2 * (part.bottom - y) / up - 1),
    )
    left, top, width, height = world_seen(projection, view, window)
    left, top = place.to_map(left, top)
    width, height = width / place.scaling, height / place.scaling
    shrink = 1
    while max(*part.size, 1) * shrink < MOST_REDUCTION * max(width, height):
        shrink *= 2
    first = math.floor(left / shrink), math.floor(top / shrink)
    size = math.ceil((left + width) / shrink) - first[0], math.ceil((top + height) / shrink) - first[1]
    return Rect(first, (size[0] + 1, size[1] + 1)), shrink
