"""The viewer's colours and lettering."""

import io
from functools import lru_cache

import pygame
from PIL import ImageFont

BACKDROP, PANEL, RAISED, LINE = "#121318", "#1c1e26", "#2a2d39", "#3a3e4e"
TEXT, MUTED, ACCENT, ALARM = "#e8eaf2", "#9298ac", "#ffc857", "#8c2332"
CHECKS = "#23252d", "#2d3039"
MARGIN = 16


class Pen:
    """Writes in the typeface that Pillow carries, which is the same on every machine."""

    def __init__(self) -> None:
        pygame.font.init()
        face = getattr(ImageFont.load_default(14), "font_bytes", None)
        self._fonts = {size: pygame.Font(face and io.BytesIO(face), size) for size in (12, 14, 18)}
        self.render = lru_cache(maxsize=512)(self._render)

    def _render(self, text: str, color: str = TEXT, size: int = 14, wrap: int = 0) -> pygame.Surface:
        return self._fonts[size].render(text.replace("\0", ""), True, color, wraplength=wrap)

    def write(
        self,
        target: pygame.Surface,
        text: str,
        color: str = TEXT,
        size: int = 14,
        wrap: int = 0,
        **place: object,
    ) -> pygame.Rect:
        """Draw text at a place such as `topleft=(x, y)`, and return its box."""
        image = self.render(text, color, size, wrap)
        box = image.get_rect(**place)
        target.blit(image, box)
        return box


@lru_cache(maxsize=2)
def checkerboard(size: tuple[int, int]) -> pygame.Surface:
    """Return what shows through clear pixels."""
    board = pygame.Surface(size)
    board.fill(CHECKS[0])
    for y in range(0, size[1], 8):
        for x in range(y % 16, size[0], 16):
            board.fill(CHECKS[1], (x, y, 8, 8))
    return board
