"""Works out which part of the world the active camera sees."""

from functools import lru_cache

from pyglet.math import Mat4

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
