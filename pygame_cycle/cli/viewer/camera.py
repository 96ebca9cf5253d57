"""Which part of the picture is where on the screen."""

import math

import pygame

ZOOMS = (0.0625, 0.125, 0.25, 0.375, 0.5, 0.75, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32)
_MOST_PIXELS = 4096 * 4096
"""The most of the picture that is in view at once."""


class Camera:
    def __init__(self, size: tuple[int, int], port: pygame.Rect) -> None:
        self.size, self.port = size, port
        """The picture's size, and the part of the window that shows it."""
        self.fit()

    def fit(self) -> None:
        room = min(self.port.w / self.size[0], self.port.h / self.size[1])
        self.zoom: float = max((zoom for zoom in self._zooms() if zoom <= room), default=self._zooms()[0])
        self.center = pygame.Vector2(self.size) / 2
        self.fitted = True
        """Whether it has been left alone since, and so should follow the window's size."""

    def resize(self, size: tuple[int, int], port: pygame.Rect) -> None:
        self.size, self.port = size, port
        if self.fitted:
            self.fit()
        else:
            self.pan((0, 0))

    def pan(self, by: tuple[float, float]) -> None:
        """Move the picture by screen pixels. The middle of the view stays on it."""
        x, y = self.center - pygame.Vector2(by) / self.zoom
        self.center = pygame.Vector2(min(max(x, 0), self.size[0]), min(max(y, 0), self.size[1]))
        self.fitted = False

    def zoom_by(self, steps: int, about: tuple[int, int] | None = None) -> None:
        """Zoom in or out, keeping the pixel at `about` where it is."""
        zooms = self._zooms()
        old, at = self.zoom, sum(zoom < self.zoom for zoom in zooms)
        self.zoom = zooms[min(max(at + steps, 0), len(zooms) - 1)]
        x, y = (pygame.Vector2(about or self.port.center) - self.port.center) * (1 - self.zoom / old)
        self.pan((x, y))

    def pixel_at(self, point: tuple[int, int]) -> tuple[int, int] | None:
        x, y = (math.floor((point[axis] - self._origin[axis]) / self.zoom) for axis in (0, 1))
        on = self.port.collidepoint(point) and 0 <= x < self.size[0] and 0 <= y < self.size[1]
        return (x, y) if on else None

    def to_picture(self, point: tuple[int, int]) -> tuple[float, float]:
        """Return where a point of the screen is in the picture's pixels, on the picture or off it."""
        x, y = ((point[axis] - self._origin[axis]) / self.zoom for axis in (0, 1))
        return x, y

    @property
    def step(self) -> int:
        """Zoomed out, only one pixel in so many need be looked at."""
        return max(int(1 / self.zoom), 1)

    @property
    def area(self) -> pygame.Rect:
        """The pixels of the picture that are in view."""
        x, y = ((self.port[axis] - self._origin[axis]) / self.zoom for axis in (0, 1))
        size = (math.ceil(side / self.zoom) + 1 for side in self.port.size)
        return pygame.Rect((math.floor(x), math.floor(y)), tuple(size)).clip((0, 0), self.size)

    def on_screen(self, area: pygame.Rect) -> pygame.Rect:
        corner = [self._origin[axis] + round(area[axis] * self.zoom) for axis in (0, 1)]
        return pygame.Rect(corner, [max(round(side * self.zoom), 1) for side in area.size])

    @property
    def _origin(self) -> list[int]:
        return [round(self.port.center[axis] - self.center[axis] * self.zoom) for axis in (0, 1)]

    def _zooms(self) -> list[float]:
        def drawn(zoom: float) -> float:
            return min(self.port.w / zoom, self.size[0]) * min(self.port.h / zoom, self.size[1])

        return [zoom for zoom in ZOOMS if zoom >= 1 or drawn(zoom) <= _MOST_PIXELS]
