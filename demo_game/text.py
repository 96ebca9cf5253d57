"""Writing in the pixel font, and the panels behind it."""

from functools import cache, lru_cache
from itertools import accumulate

import pygame

from . import ASSETS
from .liveries import RGB

INK, SLATE, MIST, CREAM, GOLD = (28, 24, 48), (57, 70, 108), (169, 192, 200), (247, 238, 216), (255, 216, 102)
CELL = 8, 9


@cache
def _glyph(letter: str) -> pygame.Surface:
    row, column = divmod(ord(letter) - ord(" "), 16)
    cell = pygame.image.load(ASSETS / "font.png").subsurface((column * CELL[0], row * CELL[1]), CELL)
    return cell.subsurface(0, 0, cell.get_bounding_rect().width or 5, CELL[1])


@lru_cache(maxsize=128)
def render(text: str, color: RGB = CREAM, scale: int = 1) -> pygame.Surface:
    """Return a line of capitals. Neighbours share the dark edge between them."""
    line = pygame.Surface((CELL[0] * len(text), CELL[1]), pygame.SRCALPHA)
    x = 0
    for glyph in map(_glyph, text):
        x += line.blit(glyph, (x, 0)).width - 1
    line.fill(color, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.scale_by(line.subsurface(0, 0, x + 1, CELL[1]), scale)


def write(
    target: pygame.Surface, text: str, color: RGB = CREAM, scale: int = 1, **anchor: pygame.typing.Point
) -> pygame.Rect:
    """Draw text at one of Rect's anchors, such as `midtop=(240, 4)`."""
    line = render(text, color, scale)
    return target.blit(line, line.get_rect(**anchor))


def panel(target: pygame.Surface, rect: pygame.Rect) -> None:
    pygame.draw.rect(target, INK, rect, border_radius=3)
    pygame.draw.rect(target, SLATE, rect.inflate(-2, -2), 1, border_radius=2)


def hints(target: pygame.Surface, pairs: list[tuple[str, str]], y: int) -> None:
    """Draw a centred row of (key, what it does). The last ones are left out if there is no room."""
    ends = accumulate(render(key).width + render(what).width + 8 for key, what in pairs)
    fitting = [end - 6 for end in ends if end - 6 <= target.width]
    x = (target.width - max(fitting, default=0)) // 2
    for key, what in pairs[: len(fitting)]:
        x = write(target, key, GOLD, topleft=(x, y)).right + 2
        x = write(target, what, topleft=(x, y)).right + 6
