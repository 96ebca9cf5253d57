"""The picture that a game holds."""

import math
from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import NoReturn, Self

import numpy as np
import pygame
from pygame.typing import Point, RectLike

from ..colors import RGB_BITS, Bytes, Colors, Indices, pack, parse_colors, unpack
from ..effects.hue import Hue, as_hue
from ..effects.keys import EntryList
from ..errors import flag, number, positive
from ..limits import FAR, MAX_DEGREES, MAX_SIDE
from ..palette.live import LiveColors
from ..palette.palette import Palette
from ..palette.playback import Playback
from ..palette.stage import clock_time
from ..palette.variants import change_team, remapped, variant_of
from ..teams.matching import TeamReport, report
from ..teams.team import ColorTo
from .attach import attach
from .eight_bit import EightBitLayout
from .holder import SurfaceHolder
from .indexing import count_each, look_up
from .painter import Painter
from .pixels import Pixels
from .still import still_surface


class IndexedImage:
    """Indices under a palette that moves. Get one from `pc.load`."""

    def __init__(self, pixels: Pixels, painter: Painter) -> None:
        self.pixels = pixels
        self.painter = painter
        self.colors = painter.colors
        self._holder = SurfaceHolder(pixels, painter)

    @classmethod
    def of(cls, indices: Indices, colors: LiveColors) -> Self:
        return cls(Pixels(indices), Painter(colors, EightBitLayout(colors.entries)))

    def __repr__(self) -> str:
        return f"<IndexedImage {self.width}x{self.height} of {self.colors.entries.name}>"

    def __copy__(self) -> "IndexedImage":
        return IndexedImage(self.pixels, self.painter)

    def __deepcopy__(self, memo: object) -> "IndexedImage":
        """A copy of its stage would never be updated, so it stays on the same one."""
        return self.__copy__()

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            f"{self} lives on a stage, and like a Surface cannot be pickled. Store its path instead."
        )

    @property
    def surface(self) -> pygame.Surface:
        """A `pygame.Surface` that always shows the stage's present: 8-bit where the art fits, else 32-bit.

        It is made when first read, and has its own pixels. Its `convert_alpha()`, `convert()` and
        `subsurface()` stay live. `copy()` and pygame's transforms give stills.
        """
        return self._holder.recent or self._holder.fetch()

    @property
    def palette(self) -> Palette:
        """Its colours. Frames and transforms share it; a team variant has a child of it."""
        return self.painter.palette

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

    def remap(
        self, color_from: EntryList, color_to: ColorTo, tolerance: float | str = 0, name: str | None = None
    ) -> "IndexedImage":
        """Return a team variant on the same pixels, which keeps this image's effects, later ones too.

        `color_from` is a `Hue`, lists colours or indices, or is "mask" for art loaded with a `team_mask`.
        `color_to` is a table of the same length, or one colour to derive the shades from. A colour matches
        if no channel is further off than `tolerance`. A table that matches nothing is an error. `name`,
        which may also come third, keeps several regions apart for `set_team`: "shirt", "hair".
        """
        return self._under(remapped(self.colors, color_from, color_to, tolerance, name))

    def variant(self) -> "IndexedImage":
        """Return the same picture with a child palette: for one unit's flash, light or change of sides."""
        return self._under(variant_of(self.colors))

    def like(self, other: "IndexedImage") -> "IndexedImage":
        """Return these pixels under the palette of `other`, a variant or a frame of the same picture."""
        if other.colors.entries.colors is not self.colors.entries.colors:
            raise ValueError(f"{self} and {other} were loaded apart. Cut and remap both from one pc.load.")
        return IndexedImage(self.pixels, other.painter.showing(self.painter.layout))

    def _under(self, colors: LiveColors) -> "IndexedImage":
        return IndexedImage(self.pixels, Painter(colors, self.painter.layout))

    def set_team(self, color_to: ColorTo, name: str | None = None) -> None:
        """Change a variant's team, or its region of a `name`. Its Surfaces and frames follow at once."""
        change_team((self.painter.head or self.painter).colors, color_to, name)

    def team_report(self, color_from: Colors | Hue, tolerance: float = 0) -> TeamReport:
        """Count the pixels of the source art that a table would match, and those that it nearly would."""
        entries = self.colors.entries
        pixels = entries.pixels if entries.flipbook else count_each(self.indices, entries.count + 1)[:-1]
        if hue := as_hue(color_from):
            table = np.array(entries.shades_of(hue.key), np.uint32)
        else:
            table = pack(parse_colors(color_from, "color_from"))  # type: ignore[arg-type]
        return report(entries.colors, pixels * (entries.colors > RGB_BITS), table, tolerance)

    @property
    def durations(self) -> tuple[float, ...]:
        """The seconds for which each frame of an animation shows. A still picture has none."""
        flipbook = self.colors.entries.flipbook
        return flipbook.clock.durations if flipbook else ()

    @cached_property
    def frames(self) -> list["IndexedImage"]:
        """An animation's frames as still images under its palette, for a game that does its own timing."""
        if (flipbook := self.colors.entries.flipbook) is None:
            return [copy(self)]
        painter = self.painter.showing(self.painter.layout.of_frames)
        return [
            IndexedImage(Pixels(look_up(rows, self.pixels.indices), self.pixels.padded), painter)
            for rows in flipbook.rows
        ]

    @property
    def frame(self) -> int:
        """The position in `frames` of the one that shows now."""
        return self.colors.recipe.playing().frame_at(self.colors.stage.time)[0] if self.durations else 0

    @property
    def finished(self) -> bool:
        """Whether it was played once, and has come to its end."""
        return bool(self.durations) and self.colors.stage.time >= self.colors.recipe.playing().end

    def play(self, once: bool | None = None, start: float | None = None) -> Self:
        """Start an animation now, or at the stage time `start`, and return it. With `once` it stops on its last frame.

        Left out, `once` is true for an Aseprite tag that has a repeat count.
        Its transforms and variants follow, so give each unit a `variant()` of its own.
        """
        if (flipbook := self.colors.entries.flipbook) is None:
            raise ValueError(f"{self} is a still picture. Load it with frames=, or use pc.load_frames.")
        began = self.colors.stage.time if start is None else clock_time(start, "start")
        self.colors.play(
            Playback(flipbook.clock, began, flipbook.once if once is None else flag(once, "once"))
        )
        return self

    def split(self, w: int, h: int) -> list["IndexedImage"]:
        """Cut a sheet into frames of `w` by `h` pixels, and return them row by row."""
        w, h = whole_size((w, h))
        if self.width % w or self.height % h:
            raise ValueError(
                f"Frames of {w}x{h} do not fill {self.colors.entries.name}, which is {self.width}x{self.height}. "
                "Give one frame's size in pixels, or crop the sheet first."
            )
        corners = ((x, y) for y in range(0, self.height, h) for x in range(0, self.width, w))
        return [IndexedImage(self.pixels.crop(x, y, w, h), self.painter) for x, y in corners]

    def crop(self, rect: RectLike) -> "IndexedImage":
        """Return the part inside `rect`: x, y, width and height."""
        area = pygame.Rect(finite_rect(rect))
        if area.w <= 0 or area.h <= 0 or not pygame.Rect((0, 0), self.size).contains(area):
            raise ValueError(
                f"{area} is empty or reaches outside {self}. Give x, y, width and height inside it."
            )
        return IndexedImage(self.pixels.crop(area.x, area.y, area.w, area.h), self.painter)

    def flip(self, x: bool = False, y: bool = False) -> "IndexedImage":
        """Return it mirrored left to right, top to bottom, or both."""
        return IndexedImage(self.pixels.flip(bool(x), bool(y)), self.painter)

    def scale(self, size: Point) -> "IndexedImage":
        """Return it stretched to (width, height), with crisp pixels."""
        return IndexedImage(self.pixels.scale(whole_size(size)), self.painter)

    def scale_by(self, factor: float | Point) -> "IndexedImage":
        """Return it that many times the size, as `scale` does. `factor` may be a pair: across, and down."""
        across, down = scale_factors(factor)
        return self.scale((max(self.width * across, 1), max(self.height * down, 1)))

    def rotate(self, degrees: float) -> "IndexedImage":
        """Return it turned anticlockwise, as `pygame.transform.rotate` would, with clear corners."""
        degrees = math.fmod(number(degrees, "degrees", -MAX_DEGREES, MAX_DEGREES), 720)
        turned = self.pixels.rotate(degrees, self.painter.layout.padding)
        return IndexedImage(turned, self.painter)

    def attach(self, surface: pygame.Surface) -> pygame.Surface:
        """Keep a Surface that the game made current too, and return it.

        An 8-bit one, such as a pygame transform of `.surface`, is taken to hold this image's indices. A
        32-bit one must show only the colours that the image has now, or only those it was drawn in.
        """
        attach(surface, self.painter)
        return surface

    def rgba(self, seconds: float | None = None) -> Bytes:
        """Return the picture at a stage time, by default the present, as RGBA of shape (height, width, 4)."""
        seconds = self.colors.stage.time if seconds is None else clock_time(seconds, "seconds")
        return unpack(look_up(self.colors.at(seconds), self.pixels.indices))

    def still(self, seconds: float | None = None) -> pygame.Surface:
        """Return a 32-bit copy that does not move, fit for `smoothscale` and for saving."""
        return still_surface(self.rgba(seconds))


def finite_rect(rect: RectLike) -> RectLike:
    for value in pygame.FRect(rect):
        number(value, "Each number of rect", -FAR, FAR)
    return rect


def scale_factors(factor: float | Point) -> tuple[float, float]:
    factors = list(factor) if isinstance(factor, Iterable) else [factor, factor]
    if len(factors) != 2:
        raise ValueError(f"factor must be one number or two, not {factor!r}.")
    return positive(factors[0], "factor"), positive(factors[1], "factor")


def whole_size(size: Point) -> tuple[int, int]:
    if not hasattr(size, "__len__") or len(size) != 2:
        raise ValueError(f"size must be (width, height) in pixels, not {size!r}.")
    return int(number(size[0], "The width", 1, MAX_SIDE)), int(number(size[1], "The height", 1, MAX_SIDE))
