"""Tints, fades and flashes."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from ..colors import (
    RGBA,
    Color,
    Colors,
    color_name,
    color_names,
    is_one_color,
    parse_color,
    parse_colors,
    unpack,
)
from ..errors import flag
from .base import Effect, Transition
from .color_range import ColorRange
from .hue import Hue
from .keys import EntryList, ShadesOf, entry_names, is_hue, parse_keys, spelled
from .recoloring import HueShades
from .timing import SLACK


class Tint(Effect):
    """Multiply by a colour: `Tint((90, 100, 170))` is night. Glowing entries escape it.

    On a stage or a map it is the scene's light, which lamps and `daylight` lift, and which brings dusk.
    On a picture's palette it is that picture's own colouring, which they leave alone.
    """

    lights = True

    def __init__(self, color: Color) -> None:
        self.color = self.fixed_tint = parse_tint(color)

    def arguments(self) -> dict[str, Any]:
        return {"color": color_name(self.color)}

    def tint(self, elapsed: float) -> RGBA:
        return self.color


class Fade(Transition):
    """Go to a colour over `duration` seconds and stay exactly there or, with `reverse`, come from it.

    `start` defaults to the stage's time when the fade is added. It covers glowing entries too. A reverse
    fade takes over from an earlier fade to the same colour, so that out and then in needs no `remove`.
    Before its start, a reverse fade shows its colour only if it was given that `start`.
    """

    lights = True

    def __init__(
        self, color: Color, duration: float, start: float | None = None, reverse: bool = False
    ) -> None:
        super().__init__(duration, start)
        self.color = parse_color(color)
        self.reverse = flag(reverse, "reverse")
        self.holds = None if reverse else self.color
        self.releases = self.color if reverse else None

    def arguments(self) -> dict[str, Any]:
        color = color_name(self.color)
        return {"color": color, "duration": self.duration, "start": self.start, "reverse": self.reverse}

    def overlay(self, elapsed: float) -> tuple[RGBA, float] | None:
        if not self.reverse:
            return self.color, self.progress(elapsed)
        not_yet_added = self.start is None and elapsed < -SLACK
        return None if not_yet_added else (self.color, 1 - self.progress(elapsed))


class Flash(Transition):
    """Jump to a colour at `start`, then return over `duration` seconds. Add it again to flash again."""

    lights = True

    def __init__(self, color: Color = "white", duration: float = 0.2, start: float | None = None) -> None:
        super().__init__(duration, start)
        self.color = parse_color(color)

    def arguments(self) -> dict[str, Any]:
        return {"color": color_name(self.color), "duration": self.duration, "start": self.start}

    def overlay(self, elapsed: float) -> tuple[RGBA, float] | None:
        return None if elapsed < -SLACK else (self.color, 1 - self.progress(elapsed))


class CrossFade(Transition):
    """Move the entries `color_from` to the colours `color_to` over `duration` seconds, and stay there.

    It changes the base colours, so cycles run on in the colours of the moment: summer water becomes
    winter water without stopping. To go to a whole other palette, give `range(n)` and its n colours.
    A `Hue` takes one colour, and keeps its shading.
    """

    early = True

    def __init__(
        self, color_from: EntryList, color_to: Colors | Color, duration: float, start: float | None = None
    ) -> None:
        super().__init__(duration, start)
        self.keys = parse_keys(color_from, "color_from")
        listed: Any = [color_to] if is_hue(self.keys[0]) and is_one_color(color_to) else color_to
        self.colors = tuple(parse_colors(listed, "color_to"))
        check_lengths(len(self.keys), len(self.colors))

    def arguments(self) -> dict[str, Any]:
        colors = {"color_from": entry_names(self.keys), "color_to": color_names(self.colors)}
        return colors | {"duration": self.duration, "start": self.start}

    def spelled_out(self, shades_of: ShadesOf) -> Effect:
        colors: list[Any] = []
        for key, color in zip(self.keys, self.colors, strict=True):
            if is_hue(key):
                shades = np.array(shades_of(key), np.uint32)
                colors += unpack(HueShades(shades, Hue.of_key(key)).recolored(color)).tolist()
            else:
                colors.append(color)
        return self.replace(color_from=spelled(self.keys, shades_of), color_to=colors)

    def ranges(self) -> Iterable[ColorRange]:
        # Cells alternate entry, target, so one step in reverse takes every entry to its own target.
        cells: list[int | RGBA] = []
        for key, color in zip(self.keys, self.colors, strict=True):
            cells += key, color
        targets = {key: 2 * at for at, key in enumerate(self.keys)}
        yield ColorRange(tuple(cells), targets, mode="reverse", blend=True, clock=self.progress)


def parse_tint(color: Color) -> RGBA:
    """Return the opaque colour to multiply by. Alpha says how much of the tint there is."""
    *levels, alpha = parse_color(color)
    r, g, b = (round(255 - (255 - level) * alpha / 255) for level in levels)
    return r, g, b, 255


def check_lengths(sources: int, targets: int) -> None:
    if sources != targets:
        raise ValueError(
            f"color_from has {sources} entries but color_to has {targets}. "
            "Give one colour in color_to for each entry in color_from."
        )
