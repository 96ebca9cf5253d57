"""The Surface that a game is given. It is pygame's own in all but a few methods."""

from typing import Any, NoReturn, Protocol
from weakref import WeakKeyDictionary

import pygame

from ..colors import Packed
from ..palette.live import LiveColors

_NO_RLE = ~(pygame.RLEACCEL | pygame.RLEACCELOK)


class Canvas(Protocol):
    """Knows which entry each pixel of a Surface shows, and paints it. A subsurface may share its parent's."""

    @property
    def colors(self) -> LiveColors: ...

    def paint(self, surface: pygame.Surface) -> None:
        """Bring the Surface up to date."""

    def recolored(self, surface: pygame.Surface, colors: Packed) -> pygame.Surface:
        """Return a still copy in which the entries have other colours. What the game drew on it stays."""

    def drawing(self, surface: pygame.Surface) -> object:
        """Return a value that stays equal until the game draws on the Surface, or changes its colour key."""

    def converted(self, surface: pygame.Surface, bits: int, alpha: bool) -> pygame.Surface:
        """Return a live copy of 32 bits, or of 8 if it has 8."""

    def add_subsurface(self, part: pygame.Surface) -> None:
        """Keep a new subsurface live."""

    def set_key(self, surface: pygame.Surface, color: Any) -> None:
        """Hide the entries that have a colour, whatever colours they take later. None hides none."""

    def let_go(self, surface: pygame.Surface) -> None:
        """Take note that the last reference to the Surface has gone."""


class LiveSurface(pygame.Surface):
    """pygame gives copies this class too. Those have no `canvas`, and behave as plain Surfaces."""

    canvas: Canvas | None = None

    def convert_alpha(self, *like: Any) -> pygame.Surface:
        if self.canvas is None:
            return super().convert_alpha(*like)
        return self.canvas.converted(self, 32, alpha=True)

    def convert(self, *like: Any) -> pygame.Surface:
        if self.canvas is None:
            return super().convert(*like)
        if not like:
            return self.canvas.converted(self, 32, alpha=False)
        still = super().convert(*like)
        if still.get_bitsize() == 32 or like[0] == self.get_bitsize() == 8:
            return self.canvas.converted(self, still.get_bitsize(), alpha=bool(still.get_masks()[3]))
        return still

    def subsurface(self, *rect: Any) -> pygame.Surface:
        part = super().subsurface(*rect)
        if self.canvas is not None:
            self.canvas.add_subsurface(part)
        return part

    # RLEACCEL packs the pixels away in their present colours, so a live Surface goes without it.

    def set_alpha(self, value: Any = None, flags: int = 0, /) -> None:
        super().set_alpha(value, flags if self.canvas is None else flags & _NO_RLE)

    def set_colorkey(self, color: Any = None, flags: int = 0, /) -> None:
        if self.canvas is None:
            super().set_colorkey(color, flags)
        else:
            self.canvas.set_key(self, color)

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "A Surface cannot be pickled. Save its picture's path, or pygame.image.tobytes of it."
        )

    def __del__(self) -> None:
        if self.canvas is not None:
            self.canvas.let_go(self)


_attached: WeakKeyDictionary[pygame.Surface, Canvas] = WeakKeyDictionary()
"""The canvases of plain Surfaces, which take no attributes."""


def canvas_of(surface: pygame.Surface) -> Canvas | None:
    """Return what keeps a Surface live, if anything does."""
    return surface.canvas if isinstance(surface, LiveSurface) else _attached.get(surface)


def set_canvas(surface: pygame.Surface, canvas: Canvas) -> None:
    """Have a Surface hold its canvas, and so its palette, for as long as it lives."""
    if isinstance(surface, LiveSurface):
        surface.canvas = canvas
    else:
        _attached[surface] = canvas


def in_source_colors(surface: pygame.Surface) -> pygame.Surface:
    """Return one of our Surfaces as a still in its team's colours, with no effect. Return any other as it is."""
    if (canvas := canvas_of(surface)) is None:
        return surface
    with canvas.colors.stage.lock:
        return canvas.recolored(surface, canvas.colors.source())
