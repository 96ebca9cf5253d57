"""A sprite's picture in two parts: what needs light to be seen, and what shines."""

from typing import NamedTuple

import pygame

from .pixel_arrays import copy_with_alpha


class SpriteLook(NamedTuple):
    whole: pygame.Surface
    reflected: pygame.Surface | None = None
    """The same with whatever shines made black. None if nothing does."""

    def shining(self) -> pygame.Surface:
        """Return the rest: whatever shines, with all else made black."""
        assert self.reflected is not None
        shining = copy_with_alpha(self.whole)
        shining.blit(self.reflected, (0, 0), None, pygame.BLEND_RGB_SUB)
        return shining
