"""Tells which plain Surfaces are stills of ours, as `copy` and `pygame.transform` make."""

from collections import Counter
from collections.abc import Iterable
from weakref import WeakKeyDictionary

import pygame

from ..images.shown_colors import ShownColors, recently_shown
from ..palette.stage import Stage
from .pixel_arrays import copy_with_alpha

_SAMPLES = 512
"""About so many of a Surface's pixels are read."""
_MOST_VERDICTS = 4096


class StillFinder:
    """It asks once for each Surface, when that is first drawn."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._origins: WeakKeyDictionary[pygame.Surface, ShownColors | None] = WeakKeyDictionary()
        self._verdicts: dict[object, ShownColors | None] = {}
        """By a Surface's mean colour, since many games flip or turn the same art on every frame."""
        self._recent: dict[object, ShownColors] = {}
        self._earlier = self._recent
        self._is_stale = True

    def next_frame(self) -> None:
        self._is_stale = True

    def origin(self, surface: pygame.Surface) -> ShownColors | None:
        """Return the colours in which a still was made. Any other Surface has none."""
        try:
            return self._origins[surface]
        except KeyError:
            origin = self._origins[surface] = self._find(surface)
            return origin

    def _find(self, surface: pygame.Surface) -> ShownColors | None:
        if 0 in surface.size:
            return None
        is_8_bit = surface.get_bitsize() == 8
        with_alpha = surface if surface.get_masks()[3] else copy_with_alpha(surface)
        key = is_8_bit, pygame.transform.average_color(with_alpha, consider_alpha=True)[:3]
        last = self._verdicts.get(key)
        if last is None and key in self._verdicts:
            return None
        counts = _sampled_colors(with_alpha)
        may_be_fill = len(counts) == 1 and not is_8_bit
        if last and last.are_in(counts, may_be_fill):
            return last
        if len(self._verdicts) > _MOST_VERDICTS:
            self._verdicts.clear()
        matching = [each for each in self._candidates() if each.are_in(counts, may_be_fill)]
        self._verdicts[key] = max(matching, key=lambda each: each.count_in(counts), default=None)
        return self._verdicts[key]

    def _candidates(self) -> Iterable[ShownColors]:
        if self._is_stale:
            self._is_stale = False
            self._earlier = self._recent  # A sprite's own flash may have moved on since it was flipped.
            self._recent = recently_shown(self._stage, self._earlier)
        return (self._recent | self._earlier).values()


def _sampled_colors(surface: pygame.Surface) -> dict[int, int]:
    """Count the RGB of some of a Surface's pixels, all but the clear and the black."""
    if max(surface.size) > _SAMPLES:
        surface = pygame.transform.scale(surface, [min(side, _SAMPLES) for side in surface.size])
    pixels = memoryview(pygame.image.tobytes(surface, "RGBA")).cast("I")
    counts: dict[int, int] = {}
    for pixel, count in Counter(pixels[:: len(pixels) // _SAMPLES | 1]).items():
        if pixel >> 24 and (rgb := pixel & 0xFFFFFF):
            counts[rgb] = counts.get(rgb, 0) + count
    return counts
