"""Draw lists for a picture of the map that is some times smaller: a minimap, or a view zoomed far out.

Each pixel of the small picture is the map pixel at the middle of its square. So it is exactly the large
picture sampled, with no seams, though the large one is never made.
"""

import numpy as np
from pygame import Rect

from .placing import DrawList
from .tile_image import AnimatedTile, TileImage

MOST_REDUCTION = 0.7
"""A small picture is never scaled by less than this, so it has at most twice the target's pixels."""
_MOST_KEPT = 20_000


class Shrinker:
    def __init__(self, factor: int, blank: int) -> None:
        self._factor = factor
        self._blank = blank
        self._kept: dict[tuple[TileImage, int, int], TileImage | None] = {}

    def shrunk(self, draw_list: DrawList) -> DrawList:
        """Return a draw list for the small picture, of an area whose corner is on a square's."""
        factor, kept = self._factor, self._kept
        if len(kept) > _MOST_KEPT:
            kept.clear()
        # For each piece: the first small pixel at or after its corner, and where in the piece that falls.
        corners = np.array([draw_list.xs, draw_list.ys], np.int64).reshape(2, -1)
        pixels, skipped = np.divmod(factor // 2 - corners, factor)
        xs, ys = (-pixels).tolist()
        small = DrawList()
        for at, key in enumerate(zip(draw_list.tiles, *skipped.tolist(), strict=True)):
            image = kept[key] if key in kept else self._sampled(*key)
            if image is not None:
                small.add(image, xs[at], ys[at])
                small.depths += draw_list.depths[at : at + 1]
        return small

    def _sampled(self, image: TileImage, left: int, top: int) -> TileImage | None:
        columns = slice(left, image.box.w, self._factor)
        rows = slice(top, image.box.h, self._factor)
        box = Rect(0, 0, len(range(image.box.w)[columns]), len(range(image.box.h)[rows]))
        sampled: TileImage | None = None
        if box and isinstance(image, AnimatedTile):
            planes = image.sampled(rows, columns)
            frames = {
                tile_id: TileImage(box, plane.copy, image.opacity, image.shared)
                for tile_id, plane in zip(image.animation.tile_ids, planes, strict=True)
            }
            sampled = AnimatedTile(image.animation, frames, self._blank)
        elif box:
            sampled = TileImage(box, lambda: image.sampled(rows, columns), image.opacity, image.shared)
        if sampled:
            sampled.blend_mode = image.blend_mode
        if image.shared:
            self._kept[image, left, top] = sampled
        return sampled
