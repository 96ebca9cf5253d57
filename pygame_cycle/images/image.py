"""The picture that a game holds."""

from typing import NoReturn, Self, overload

import pygame
from pygame.typing import Point, RectLike

from ..colors import RGB_BITS, Bytes, Colors, Indices, pack, parse_colors, unpack
from ..effects.keys import EntryList
from ..errors import number
from ..limits import MAX_SIDE
from ..palette.palette import Palette
from ..teams.matching import TeamReport, report
from ..teams.team import ColorTo
from .indexing import count_each, look_up
from .narrow import NarrowLayout
from .pixels import Pixels
from .still import still_surface
from .surfaces import Canvas, Painter


class _LiveSurface:
    """Makes or wakes an image's Surface when it is read."""

    @overload
    def __get__(self, image: None, owner: type) -> Self: ...
    @overload
    def __get__(self, image: "IndexedImage", owner: type) -> pygame.Surface: ...
    def __get__(self, image: "IndexedImage | None", owner: type) -> "pygame.Surface | Self":
        if image is None:
            return self
        if image._canvas is None:
            image._surface, image._canvas = image._painter.make(image.pixels, image)
        image._painter.wake(image._canvas, image._surface)
        image.surface = image._surface  # shadows this descriptor until the painter lets the Surface doze
        return image._surface


class IndexedImage:
    """Indices under a palette that moves. Get one from `pc.load`."""

    surface = _LiveSurface()
    """A plain `pygame.Surface` that always shows the stage's present: 8-bit where the art fits, else 32-bit.

    It is made when first read. `convert_alpha()` and pygame's transforms take a still copy of it.
    """
    _surface: pygame.Surface

    def __init__(self, pixels: Pixels, painter: Painter) -> None:
        self.pixels, self._painter = pixels, painter
        self._canvas: Canvas | None = None

    @classmethod
    def of(cls, indices: Indices, palette: Palette) -> Self:
        return cls(Pixels(indices), Painter(palette, NarrowLayout(palette.entries)))

    def __repr__(self) -> str:
        return f"<IndexedImage {self.width}x{self.height} of {self.palette.entries.name}>"

    def __copy__(self) -> "IndexedImage":
        return IndexedImage(self.pixels, self._painter)

    def __deepcopy__(self, memo: object) -> "IndexedImage":
        """A copy of its stage would never be updated, so it stays on the same one."""
        return self.__copy__()

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            f"{self} lives on a stage, and like a Surface cannot be pickled. Store its path instead."
        )

    @property
    def palette(self) -> Palette:
        """Its colours. Frames and transforms share it; a team variant has a child of it."""
        return self._painter.palette

    @property
    def size(self) -> tuple[int, int]:
        """Width and height."""
        return self.pixels.size

    @property
    def width(self) -> int:
        """In pixels."""
        return self.pixels.size[0]

    @property
    def height(self) -> int:
        """In pixels."""
        return self.pixels.size[1]

    @property
    def indices(self) -> Indices:
        """Each pixel's row in `palette.at(...)`: read-only, shape (height, width).

        The corners of rotated art that has no clear entry hold the index after the last.
        """
        view = self.pixels.indices.view()
        view.flags.writeable = False
        return view

    def remap(self, color_from: EntryList, color_to: ColorTo, tolerance: float = 0) -> "IndexedImage":
        """Return a team variant on the same pixels, which keeps this image's effects, later ones too.

        `color_from` lists colours or indices, or is "mask" for art loaded with a `team_mask`. `color_to`
        is a table of the same length, or one colour to derive the shades from. A colour matches if no
        channel is further off than `tolerance`. A table that matches nothing is an error.
        """
        return self._under(self.palette.remapped(color_from, color_to, tolerance))

    def variant(self) -> "IndexedImage":
        """Return the same picture with a child palette: for one unit's flash, light or change of sides."""
        return self._under(self.palette.variant())

    def like(self, other: "IndexedImage") -> "IndexedImage":
        """Return these pixels under the palette of `other`, a variant or a frame of the same picture."""
        if other.palette.entries is not self.palette.entries:
            raise ValueError(f"{self} and {other} were loaded apart. Cut and remap both from one pc.load.")
        return IndexedImage(self.pixels, other._painter)

    def _under(self, palette: Palette) -> "IndexedImage":
        return IndexedImage(self.pixels, Painter(palette, self._painter.layout))

    def set_team(self, color_to: ColorTo) -> None:
        """Change a variant's team to another table or colour. Its Surfaces and frames follow at once."""
        self.palette.set_team(color_to)

    def team_report(self, color_from: Colors, tolerance: float = 0) -> TeamReport:
        """Count the pixels of the source art that a table would match, and those that it nearly would."""
        entries = self.palette.entries
        pixels = entries.pixels if entries.flipbook else count_each(self.indices, entries.count + 1)[:-1]
        table = pack(parse_colors(color_from, "color_from"))
        return report(entries.colors, pixels * (entries.colors > RGB_BITS), table, tolerance)

    def split(self, w: int, h: int) -> list["IndexedImage"]:
        """Cut a sheet into frames of `w` by `h` pixels, and return them row by row."""
        w, h = whole_size((w, h))
        if self.width % w or self.height % h:
            raise ValueError(
                f"Frames of {w}x{h} do not fill {self.palette.entries.name}, which is {self.width}x{self.height}. "
                "Give one frame's size in pixels, or crop the sheet first."
            )
        corners = ((x, y) for y in range(0, self.height, h) for x in range(0, self.width, w))
        return [IndexedImage(self.pixels.crop(x, y, w, h), self._painter) for x, y in corners]

    def crop(self, rect: RectLike) -> "IndexedImage":
        """Return the part inside `rect`: x, y, width and height."""
        area = pygame.Rect(rect)
        if area.w <= 0 or area.h <= 0 or not pygame.Rect((0, 0), self.size).contains(area):
            raise ValueError(
                f"{area} is empty or reaches outside {self}. Give x, y, width and height inside it."
            )
        return IndexedImage(self.pixels.crop(area.x, area.y, area.w, area.h), self._painter)

    def flip(self, x: bool = False, y: bool = False) -> "IndexedImage":
        """Return it mirrored left to right, top to bottom, or both."""
        return IndexedImage(self.pixels.flip(bool(x), bool(y)), self._painter)

    def scale(self, size: Point) -> "IndexedImage":
        """Return it stretched to (width, height), with crisp pixels."""
        return IndexedImage(self.pixels.scale(whole_size(size)), self._painter)

    def rotate(self, degrees: float) -> "IndexedImage":
        """Return it turned anticlockwise, as `pygame.transform.rotate` would, with clear corners."""
        turned = self.pixels.rotate(number(degrees, "degrees"), self._painter.layout.padding)
        return IndexedImage(turned, self._painter)

    def attach(self, surface: pygame.Surface) -> pygame.Surface:
        """Keep a Surface that the game made current too, and return it.

        An 8-bit one, such as a pygame transform of `.surface`, is taken to hold this image's indices. A
        32-bit one must show only the colours that the image has now, or only those it was drawn in.
        """
        self._painter.attach(surface)
        return surface

    def rgba(self, seconds: float | None = None) -> Bytes:
        """Return the picture at a stage time, by default the present, as RGBA of shape (height, width, 4)."""
        seconds = self.palette.stage.time if seconds is None else number(seconds, "seconds")
        return unpack(look_up(self.palette.packed_at(seconds), self.pixels.indices))

    def still(self, seconds: float | None = None) -> pygame.Surface:
        """Return a 32-bit copy that does not move, fit for `smoothscale` and for saving."""
        return still_surface(self.rgba(seconds))


def whole_size(size: Point) -> tuple[int, int]:
    if not hasattr(size, "__len__") or len(size) != 2:
        raise ValueError(f"size must be (width, height) in pixels, not {size!r}.")
    return int(number(size[0], "The width", 1, MAX_SIDE)), int(number(size[1], "The height", 1, MAX_SIDE))
