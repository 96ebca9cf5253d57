"""Multiplies the scene's light and its lamps over a picture, and covers it with a fade."""

from collections import OrderedDict

import numpy as np
import pygame

from ..effects.lighting import PLAIN, Light
from ..images.sdl import rows_of
from ..maps.geometry import squares_over
from ..maps.pools import Pool, PoolLook, PoolShape, box_of, lamp_color
from .pixel_arrays import fill
from .zoom import SpareSurface

_PIECE = 512
"""A large pool is made in squares of this side, as they come into view."""
_MOST_PIXELS = 6_000_000
"""Of the pieces that are kept, in each of two caches."""
Piece = tuple[int, int]


def _levels(light: Light) -> tuple[int, int, int]:
    return round(255 * light.r), round(255 * light.g), round(255 * light.b)


def darken(surface: pygame.Surface, light: Light) -> None:
    """Multiply by a light that has no lamps in it."""
    surface.fill(_levels(light), None, pygame.BLEND_RGB_MULT)


def cover(surface: pygame.Surface, overlay: Light) -> None:
    """Apply a fade or a flash. One that is complete gives exactly its colour."""
    if overlay != PLAIN:
        darken(surface, overlay)
        added = [int(level + 0.5) for level in overlay[3:]]
        if any(added):
            surface.fill(added, None, pygame.BLEND_RGB_ADD)


class LampPainter:
    def __init__(self) -> None:
        self._map = SpareSurface()
        self._night = PLAIN
        self._white: OrderedDict[tuple[PoolShape, Piece], pygame.Surface] = OrderedDict()
        self._white_pixels = 0
        self._tinted: dict[tuple[PoolLook, Piece], pygame.Surface] = {}
        """What each piece of a pool adds to the night."""
        self._tinted_pixels = 0

    def light(self, canvas: pygame.Surface, area: pygame.Rect, night: Light, pools: list[Pool]) -> None:
        """Multiply the light over a canvas that shows an area."""
        if pools:
            canvas.blit(self.light_map(area, night, pools), (0, 0), None, pygame.BLEND_RGB_MULT)
        else:
            darken(canvas, night)

    def light_map(self, area: pygame.Rect, night: Light, pools: list[Pool]) -> pygame.Surface:
        """Return the light that falls on each pixel of an area."""
        if night != self._night or self._tinted_pixels > _MOST_PIXELS:
            self._night = night
            self._tinted = {}
            self._tinted_pixels = 0
        left, top = area.topleft
        added = [
            (self._tinted.get(look) or self._tint(*look), (x - left, y - top))
            for look, x, y in self._pieces(pools, area)
        ]
        light_map = self._map.of_size(area.size)
        fill(light_map, (*_levels(night), 255))
        light_map.fblits(added, pygame.BLEND_RGB_ADD)
        return light_map

    def _pieces(self, pools: list[Pool], area: pygame.Rect) -> list[tuple[tuple[PoolLook, Piece], int, int]]:
        pieces = []
        for pool in pools:
            look, x, y = pool
            if look.shape.radius < _PIECE / 3:
                pieces.append(((look, (0, 0)), x, y))
                continue
            seen = box_of(pool).clip(area).move(-x, -y)
            for column, row in squares_over(seen, _PIECE) if seen else ():
                pieces.append(((look, (column, row)), x + column * _PIECE, y + row * _PIECE))
        return pieces

    def _tint(self, look: PoolLook, piece: Piece) -> pygame.Surface:
        middle = lamp_color(look.color, self._night.luma)
        gains = [
            max(round((255 * lamp - night) * look.strength), 0)  # A lamp takes no light away.
            for lamp, night in zip(middle, _levels(self._night), strict=True)
        ]
        tinted = self._tinted[look, piece] = self._white_piece(look.shape, piece).copy()
        tinted.fill(gains, None, pygame.BLEND_RGB_MULT)
        self._tinted_pixels += tinted.width * tinted.height
        return tinted

    def _white_piece(self, shape: PoolShape, piece: Piece) -> pygame.Surface:
        if (shape, piece) not in self._white:
            side = 2 * shape.reach + 1
            part = pygame.Rect(piece[0] * _PIECE, piece[1] * _PIECE, _PIECE, _PIECE).clip(0, 0, side, side)
            surface = self._white[shape, piece] = pygame.Surface(part.size, 0, 32)
            rows_of(surface)[:] = (shape.levels(part) * 255 + 0.5).astype(np.uint32) * np.uint32(0x010101)
            self._white_pixels += part.w * part.h
            while self._white_pixels > _MOST_PIXELS:
                _, oldest = self._white.popitem(last=False)
                self._white_pixels -= oldest.width * oldest.height
        self._white.move_to_end((shape, piece))
        return self._white[shape, piece]
