"""Colours as callers give them, and as the tables hold them.

A *packed* colour is a uint32 whose four bytes in memory are R, G, B and A.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from os import PathLike
from typing import Any, TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from .errors import unknown

Color: TypeAlias = pygame.Color | str | Sequence[int] | NDArray[np.integer[Any]]
Colors: TypeAlias = Iterable[Color] | NDArray[np.integer[Any]]
PygameColor: TypeAlias = pygame.Color
RGBA: TypeAlias = tuple[int, int, int, int]
Bytes: TypeAlias = NDArray[np.uint8]
Packed: TypeAlias = NDArray[np.uint32]
Indices: TypeAlias = NDArray[np.integer[Any]]

RGB_BITS = np.uint32(0x00FFFFFF)
OPAQUE = np.uint32(0xFF000000)
_ONE_BYTE, _THREE_BYTES = np.array(8, np.uint32), np.array(24, np.uint32)
CLEAR = (0, 0, 0, 0)
LUMA = (0.299, 0.587, 0.114)
"""How much red, green and blue each add to lightness."""
_SPELLINGS = (tuple, str, list, pygame.Color)
_FORMS = "Give a colour as '#rrggbb', as (r, g, b) from 0 to 255, or by a name such as 'navy'."


class TiledColor(str):
    """A colour as Tiled writes it. Of eight digits the first two are its alpha, whereas pygame's come last.

    >>> parse_color(TiledColor("#80ff0001"))
    (255, 0, 1, 128)
    """

    __slots__ = ()

    def for_pygame(self) -> str:
        return f"#{self[3:]}{self[1:3]}" if len(self) == 9 and self[0] == "#" else str(self)


def parse_color(color: Color) -> RGBA:
    """Return (r, g, b, a) for whatever `pygame.Color` takes, except an int.

    >>> parse_color("#ff8000")
    (255, 128, 0, 255)
    """
    value: Any = color.tolist() if isinstance(color, np.ndarray) else color
    if isinstance(value, TiledColor):
        value = value.for_pygame()
    if isinstance(value, _SPELLINGS):
        try:
            r, g, b, a = pygame.Color(value)
        except (ValueError, TypeError, OverflowError):
            pass
        else:
            return r, g, b, a
    if isinstance(value, str):
        raise ValueError(f"{unknown('colour', value, pygame.colordict.THECOLORS, listed=False)} {_FORMS}")
    raise ValueError(f"{value!r} is not a colour. {_FORMS}")


def is_one_color(value: object) -> bool:
    """Tell a single colour from a list of colours."""
    if isinstance(value, (tuple, list, np.ndarray)):
        return len(value) > 0 and isinstance(value[0], (int, float, np.number))
    return isinstance(value, (str, pygame.Color))


def is_color_tuple(value: object) -> bool:
    """Tell whether a value is (r, g, b) or (r, g, b, a), which could also be read as indices."""
    return isinstance(value, tuple) and len(value) in (3, 4) and is_one_color(value)


def parse_colors(colors: Colors, name: str = "colors") -> list[RGBA]:
    """Return a list of colours that is not empty. `name` is the argument's, for errors."""
    if isinstance(colors, PathLike):
        raise ValueError(f"{name} is a path. Read the file with pc.load_colors({str(colors)!r}).")
    if is_one_color(colors) or not isinstance(colors, Iterable):
        raise ValueError(f"{name} must be a list of colours, such as ['#102040', '#2050a0'], not {colors!r}.")
    parsed = [parse_color(color) for color in colors]
    if not parsed:
        raise ValueError(f"{name} is empty. List at least one colour.")
    return parsed


def pack_one(color: RGBA) -> int:
    return color[0] | color[1] << 8 | color[2] << 16 | color[3] << 24


def pack(colors: Bytes | Sequence[RGBA]) -> Packed:
    """Return RGBA of shape (..., 4) as packed colours, shape (...), sharing memory where possible."""
    if not isinstance(colors, np.ndarray):
        return np.frombuffer(bytearray(chain.from_iterable(colors)), np.uint32)
    return np.ascontiguousarray(colors, np.uint8).view(np.uint32)[..., 0]


def unpack(packed: Packed) -> Bytes:
    """Return a view of packed colours as RGBA, shape (..., 4)."""
    return np.asarray(packed)[..., None].view(np.uint8)


def rgb_levels(colors: Packed) -> NDArray[np.float32]:
    """Return packed colours as levels from 0 to 255, shape (n, 3)."""
    return unpack(colors)[:, :3].astype(np.float32)


def opaque_colors(rgb: NDArray[np.floating[Any]]) -> Packed:
    """Return levels from 0 to 255, shape (n, 3), as packed colours, rounded to the nearest."""
    colors = np.full((len(rgb), 4), 255, np.uint8)
    colors[:, :3] = rgb + 0.5
    return pack(colors)


def swap_red_blue(packed: Packed) -> Packed:
    """Turn RGBA into BGRA, the order that SDL blits fastest, or back."""
    swapped = packed.byteswap()
    return swapped >> _ONE_BYTE | swapped << _THREE_BYTES


def multiply(a: Packed, b: Packed) -> Packed:
    """Multiply colours channel by channel, alpha too, rounding to the nearest level."""
    product = unpack(a).astype(np.uint16)
    product *= unpack(b if b.shape == a.shape else np.broadcast_to(b, a.shape).copy())
    product += 127
    return pack((product // 255).astype(np.uint8))


def to_hex(packed: int) -> str:
    """Return a packed colour as '#rrggbb'."""
    return "#" + int(packed).to_bytes(4, "little")[:3].hex()


def to_hex_with_alpha(packed: int) -> str:
    """As `to_hex`, and '#rrggbbaa' for a colour that is not opaque."""
    return to_hex(packed) + (f"{packed >> 24:02x}" if packed < OPAQUE else "")


def color_name(color: RGBA) -> str:
    """Return (r, g, b, a) as text that `parse_color` reads back."""
    return to_hex_with_alpha(pack_one(color))


def color_names(colors: Iterable[RGBA] | None) -> list[str] | None:
    return None if colors is None else list(map(color_name, colors))


def to_pygame(packed: int) -> pygame.Color:
    return pygame.Color(*int(packed).to_bytes(4, "little"))


def closest(colors: Packed, table: Packed) -> tuple[NDArray[np.intp], NDArray[np.int16]]:
    """For each colour, return its nearest position in `table` and the largest gap in any RGB channel."""
    position = np.zeros(len(colors), np.intp)
    distance = np.full(len(colors), 256, np.int16)
    channels = unpack(colors).T[:3].astype(np.int16, order="C")
    for at, color in enumerate(unpack(table)[:, :3, None]):
        gap = np.abs(channels - color).max(axis=0)
        position[gap < distance] = at
        np.minimum(distance, gap, out=distance)
    return position, distance


def nearest_text(wanted: Packed, present: Packed) -> str:
    """Return a sentence that lists the colours in `present` nearest to those `wanted`."""
    present = np.unique(present & RGB_BITS)
    if not len(present):
        return "The picture has no visible pixel."
    wanted = wanted[:8]
    each = present[[closest(present, color)[1].argmin() for color in wanted[:, None]]]
    overall = present[np.argsort(closest(present, wanted)[1], kind="stable")[:4]]
    found = np.array(list(dict.fromkeys([*each.tolist(), *overall.tolist()])), np.uint32)
    names = (f"{to_hex(color)} {tuple(unpack(color)[:3].tolist())}" for color in found)
    return f"The nearest colours in it are {', '.join(names)}."
