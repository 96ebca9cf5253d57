"""Cuts outlines into convex pieces, since Arcade's hit boxes and Pymunk's shapes fill in any hollow."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..maps.model import Pair

Piece = tuple[Pair, ...]
_LINE_WIDTH = 1
"""Map pixels."""
_SLACK = 1e-6


def convex_pieces(points: Sequence[Pair], is_open: bool) -> list[Piece]:
    """Return pieces that together cover a polygon, or that run along an open line."""
    corners = [point for point, following in pairwise([*points, points[0]]) if point != following]
    turns = _turns(corners)
    if is_open or all(abs(math.sin(turn)) < _SLACK for turn in turns):
        return [_strip(start, end) for start, end in pairwise(points) if start != end]
    goes_round_once = sum(map(abs, turns)) < math.tau + _SLACK
    return [tuple(corners)] if goes_round_once else list(_trapezoids(corners))


def _turns(corners: list[Pair]) -> list[float]:
    headings = [math.atan2(y2 - y1, x2 - x1) for (x1, y1), (x2, y2) in pairwise(corners + corners[:1])]
    return [math.remainder(after - before, math.tau) for before, after in pairwise(headings + headings[:1])]


def _strip(start: Pair, end: Pair) -> Piece:
    (x1, y1), (x2, y2) = start, end
    half = _LINE_WIDTH / 2 / math.dist(start, end)
    across, down = (y1 - y2) * half, (x2 - x1) * half
    return (
        (x1 + across, y1 + down),
        (x2 + across, y2 + down),
        (x2 - across, y2 - down),
        (x1 - across, y1 - down),
    )


def _trapezoids(corners: list[Pair]) -> Iterator[Piece]:
    """Cut straight down through every corner. Between two cuts, the edges pair off as tops and bottoms."""
    edges = [sorted(edge) for edge in pairwise(corners + corners[:1])]
    for left, right in pairwise(sorted({x for x, _ in corners})):
        crossing = [
            [y1 + (y2 - y1) * (x - x1) / (x2 - x1) for x in (left, right)]
            for (x1, y1), (x2, y2) in edges
            if x1 <= left and right <= x2
        ]
        crossing.sort(key=sum)
        for top, bottom in zip(crossing[0::2], crossing[1::2], strict=True):
            piece = (left, top[0]), (right, top[1]), (right, bottom[1]), (left, bottom[0])
            if right - left > _SLACK and sum(bottom) - sum(top) > _SLACK:
                yield tuple(dict.fromkeys(piece))
