"""Naming entries by hue."""

import re
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..colors import Color, Packed, pack_one, parse_color, rgb_levels, to_hex
from ..errors import number, unknown

Floats = NDArray[Any]
Limits = tuple[float, float]

WITHIN = 25
NO_LIMITS: Limits = (0.0, 1.0)
_LEAST_CHROMA = 8
"""Levels between a colour's highest and lowest channel, below which its hue is only rounding."""
_GREY = 0.2
"""A picker's saturation, below which a colour counts as grey."""
_BLEND = 0.15
"""The same for a colour of very nearly the wanted hue, as a soft edge against grey has."""
_MURKY = 0.3
"""The same for a dim colour that is well off the wanted hue: a slate outline beside a blue hat."""
DIM = 32
"""The chroma below which a colour is dim."""
_TINT = 0.5
"""HSL saturation from which a colour counts however pale it is: a highlight, or a soft edge against white."""
_NUMBER = r"\s*(\d*\.?\d+(?:e-\d+)?)\s*"
_TEXT = re.compile(r"\s*hue\s*[:=]\s*([^:\s]+)\s*((?::[^:]*)*)", re.IGNORECASE)
_LIMIT = re.compile(rf"\s*(saturation|lightness)\s*={_NUMBER}-{_NUMBER}", re.IGNORECASE)
_BARE_HEX = re.compile(r"[0-9a-f]{6}", re.IGNORECASE)
_KEY_LAYOUT = struct.Struct("<I5d")


class Picked(NamedTuple):
    """Colours as a paint program's picker gives them."""

    hue: Floats
    """In degrees."""
    high: Floats
    """The highest channel, from 0 to 255."""
    low: Floats

    @classmethod
    def of(cls, colors: Packed) -> Self:
        return cls.of_rgb(rgb_levels(colors))

    @classmethod
    def of_rgb(cls, rgb: Floats) -> Self:
        red, green, blue = np.ascontiguousarray(rgb.T)
        high = np.maximum(np.maximum(red, green), blue)
        low = np.minimum(np.minimum(red, green), blue)
        chroma = np.maximum(high - low, 1)
        sixths = np.where(
            high == red,
            (green - blue) / chroma,
            np.where(high == green, (blue - red) / chroma + 2, (red - green) / chroma + 4),
        )
        return cls((sixths + (sixths < 0) * np.float32(6)) * 60, high, low)

    def rgb(self) -> Floats:
        """Return the colours' levels, shape (n, 3)."""
        place = self.hue / 60 + np.array([[5], [3], [1]], np.float32)
        place -= np.floor(place / 6) * 6  # `%` is several times slower.
        fall = np.minimum(place, 4 - place).clip(0, 1)
        levels: Floats = (self.high - (self.high - self.low) * fall).T
        return levels

    @property
    def chroma(self) -> Floats:
        """Levels from the lowest channel to the highest."""
        return np.asarray(self.high - self.low)

    @property
    def saturation(self) -> Floats:
        """As in HSV, from 0 to 1."""
        return np.asarray(self.chroma / np.maximum(self.high, 1))

    @property
    def lightness(self) -> Floats:
        """As in HSL, from 0 to 1."""
        return np.asarray((self.high + self.low) / 510)

    @property
    def purity(self) -> Floats:
        """HSL's saturation: how much of the chroma that its lightness allows a colour has."""
        room = 255 - np.abs(self.high + self.low - 255)
        return np.asarray(self.chroma / np.maximum(room, 1))

    def is_colorful(self, least_saturation: Floats | float = _GREY) -> NDArray[np.bool_]:
        is_strong = (self.saturation >= least_saturation) | (self.purity >= _TINT)
        return is_strong & (self.chroma >= _LEAST_CHROMA)

    def turn_from(self, hue: Floats | float) -> Floats:
        """Return the degrees from a hue to each of these, from -180 to 180."""
        turn = self.hue - hue
        return np.asarray(turn - np.rint(turn / 360) * 360)


@dataclass(frozen=True, init=False, repr=False)
class Hue:
    """Names every entry whose hue is `within` so many degrees of the colour's, wherever a list of colours can.

    Greys are left out. `saturation` (HSV's) and `lightness` (HSL's) are optional limits, each the least and
    the most from 0 to 1. In a sidecar or on the command line, write `"hue:#3060c0"`, `"hue:#3060c0:40"`
    or `"hue:#3060c0:40:saturation=0.3-1"`.

    >>> Hue("blue", within=40)
    Hue('#0000ff', within=40)
    """

    color: str
    within: float
    saturation: Limits
    lightness: Limits

    def __init__(
        self,
        color: Color,
        within: float = WITHIN,
        saturation: Sequence[float] | None = None,
        lightness: Sequence[float] | None = None,
    ) -> None:
        rgba = parse_color(color)
        name = to_hex(pack_one(rgba))
        if max(rgba[:3]) - min(rgba[:3]) < _LEAST_CHROMA:
            raise ValueError(
                f"{name} is a grey, which has no hue. Give Hue a colourful shade, or list the greys: ['{name}']."
            )
        vars(self).update(
            color=name,
            within=number(within, "within (degrees)", 0, 180),
            saturation=_limits(saturation, "saturation"),
            lightness=_limits(lightness, "lightness"),
        )

    def __repr__(self) -> str:
        options = (f", {name}={value!r}" for name, value in self._options().items())
        return f"Hue({self.color!r}{''.join(options)})"

    @property
    def packed(self) -> Packed:
        return np.array([pack_one(parse_color(self.color))], np.uint32)

    def picks(self, colors: Packed) -> NDArray[np.bool_]:
        picked = Picked.of(np.concatenate([colors, self.packed]))
        distance = np.abs(picked.turn_from(picked.hue[-1]))
        saturation, lightness = picked.saturation, picked.lightness
        if self.saturation[0] or self.saturation[1] < _GREY:
            chosen = picked.is_colorful(0)
        else:
            # The further a colour is from the hue, the more colour it needs to count.
            grey = np.where(distance <= WITHIN / 4, np.float32(_BLEND), np.float32(_GREY))
            grey[(distance > WITHIN * 0.6) & (picked.chroma < DIM)] = _MURKY
            # A dull colour that is given on purpose picks itself, and those as dull.
            chosen = picked.is_colorful(np.minimum(grey, saturation[-1]))
        chosen &= distance <= self.within + 1e-3
        for values, (least, most) in ((saturation, self.saturation), (lightness, self.lightness)):
            if (least, most) != NO_LIMITS:
                chosen &= (values >= least - 1e-6) & (values <= most + 1e-6)
        return chosen[:-1]

    @property
    def key(self) -> int:
        """All of it as one negative int, so that it can stand among an effect's keys."""
        fields = _KEY_LAYOUT.pack(self.packed[0], self.within, *self.saturation, *self.lightness)
        return -int.from_bytes(fields, "little")

    @classmethod
    def of_key(cls, key: int) -> Self:
        color, within, *limits = _KEY_LAYOUT.unpack((-key).to_bytes(_KEY_LAYOUT.size, "little"))
        return cls(to_hex(color), within, limits[:2], limits[2:])

    def to_data(self) -> str:
        """Return it as a sidecar or a command writes it."""
        options = (
            str(value) if name == "within" else f"{name}={value[0]}-{value[1]}"
            for name, value in self._options().items()
        )
        return ":".join(["hue", self.color, *options])

    def _options(self) -> dict[str, Any]:
        given = {
            "within": _plain(self.within),
            "saturation": tuple(map(_plain, self.saturation)),
            "lightness": tuple(map(_plain, self.lightness)),
        }
        return {name: value for name, value in given.items() if value not in (WITHIN, NO_LIMITS)}


def _plain(value: float) -> float:
    return int(value) if value.is_integer() else value


def as_hue(value: object) -> Hue | None:
    """Return the hue that a value is or spells, or None if it is something else.

    >>> as_hue("hue:3060c0:40"), as_hue({"hue": "red"}), as_hue("red")
    (Hue('#3060c0', within=40), Hue('#ff0000'), None)
    """
    if isinstance(value, str):
        if not (found := _TEXT.fullmatch(value)):
            return None
        color = f"#{found[1]}" if _BARE_HEX.fullmatch(found[1]) else found[1]
        return Hue(color, **dict(map(_option, found[2].split(":")[1:])))
    if not isinstance(value, dict):
        return value if isinstance(value, Hue) else None
    return _of_table({str(name).casefold(): item for name, item in value.items()})


def _option(text: str) -> tuple[str, Any]:
    """Read one of the parts that follow the colour in a hue's text."""
    if re.fullmatch(_NUMBER, text):
        return "within", float(text)
    if found := _LIMIT.fullmatch(text):
        return found[1].lower(), (float(found[2]), float(found[3]))
    raise ValueError(
        f"{text!r:.40} is not a part of a hue. Write hue:#3060c0, hue:#3060c0:40 or hue:#3060c0:40:saturation=0.3-1."
    )


def _of_table(table: Mapping[str, Any]) -> Hue:
    names = ("hue", "within", "saturation", "lightness")
    for name in table:
        if name not in names:
            raise unknown("key of a hue", name, names)
    if "hue" not in table:
        raise ValueError('A hue needs its colour. Write { hue = "#3060c0", within = 25 }.')
    return Hue(table["hue"], **{name: value for name, value in table.items() if name != "hue"})


def _limits(limits: Sequence[float] | None, name: str) -> Limits:
    if limits is None:
        return NO_LIMITS
    if not isinstance(limits, tuple | list) or len(limits) != 2:
        raise ValueError(f"{name} must be the least and the most, such as (0.3, 1), not {limits!r}.")
    least = number(limits[0], f"The least {name}", 0, 1)
    return least, number(limits[1], f"The most {name}", least, 1)
