"""Fire and storms: seeded, so that they too are functions of time alone."""

import math
from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import Any

from ..colors import CLEAR, RGBA, Color, Colors, color_name, color_names, parse_color, parse_colors
from ..errors import flag, number
from ..limits import MAX_FRAMES, MAX_SECONDS
from .base import Effect, Phase
from .color_range import ColorRange
from .cycle import parse_rate
from .keys import (
    Entry,
    EntryList,
    ShadesOf,
    entry_name,
    entry_names,
    parse_group,
    parse_key,
    parse_keys,
    spelled,
)
from .timing import ALWAYS, Loop

BOLT = ("#ffffff", "#fff8a0", "#ffe040", "#d8a018", "#806020")
STRIKE = 0.4
"""Seconds that a strike lasts."""
_BITS = (1 << 64) - 1


def noise(seed: int, index: int) -> float:
    """Return a number from 0 up to 1 that depends only on the arguments, on every machine."""
    value = (seed * 0xD1342543DE82EF95 + index + 1) & _BITS
    for _ in range(3):
        value = (value ^ value >> 29) * 0x9E3779B97F4A7C15 & _BITS
    return (value >> 11) / (1 << 53)


def _parse_seed(seed: int) -> int:
    if not isinstance(seed, Integral):
        raise ValueError(f"seed must be a whole number, not {seed!r}.")
    return int(seed)


class Flicker(Effect):
    """Make entries waver like fire, drifting to a new random colour `rate` times a second.

    With `colors`, each entry picks among them on its own. Without, a ramp of entries slips up and down
    its own colours together, and a lone entry dims and recovers.
    """

    _steps = 240
    """The length of its random pattern."""

    def __init__(
        self, entries: EntryList, colors: Colors | None = None, rate: float = 10, seed: int = 0
    ) -> None:
        self.keys = parse_group(entries)
        self.colors = None if colors is None else tuple(parse_colors(colors))
        self.rate = parse_rate(rate)
        self.seed = _parse_seed(seed)

    def arguments(self) -> dict[str, Any]:
        colors = color_names(self.colors)
        return {"entries": entry_names(self.keys), "colors": colors, "rate": self.rate, "seed": self.seed}

    def loops(self) -> Iterable[Loop]:
        return [Loop(self._steps / abs(self.rate), None, self._steps)] if self.rate else []

    def faster(self, factor: float, length: float) -> Effect:
        # The longest pattern that fits the loop a whole number of times.
        total = round(length * abs(self.rate * factor))
        steps = next(size for size in range(min(total, MAX_FRAMES), 0, -1) if total % size == 0)
        return LoopedFlicker(steps, **Flicker.arguments(self)).replace(rate=self.rate * factor)

    def spelled_out(self, shades_of: ShadesOf) -> Effect:
        return self.replace(entries=spelled(self.keys, shades_of))

    def ranges(self) -> Iterable[ColorRange]:
        keys = self.keys
        period = self._steps
        if self.colors is None and len(keys) == 1:
            yield ColorRange((keys[0], (0, 0, 0, 255)), {keys[0]: 0}, blend=True, clock=self._dimming)
            return
        cells: list[int | RGBA] = []
        for at in range(len(keys)):
            for step in range(period):
                if self.colors:
                    cells.append(self.colors[int(noise(self.seed, at * period + step) * len(self.colors))])
                else:
                    cells.append(keys[min(max(at - 1 + int(noise(self.seed, step) * 3), 0), len(keys) - 1)])
            cells.append(cells[-period])  # so that the last step blends into the first
        targets = {key: at * (period + 1) for at, key in enumerate(keys)}
        yield ColorRange(
            tuple(cells), targets, mode="reverse", blend=True, clock=lambda t: t * self.rate % period
        )

    def _dimming(self, seconds: float) -> float:
        step, part = divmod(seconds * self.rate, 1)
        old, new = (noise(self.seed, int(step + ahead) % self._steps) for ahead in (0, 1))
        return 0.3 * (old + (new - old) * part)


class LoopedFlicker(Flicker):
    """A flicker whose pattern is cut to fit the loop of an exported animation."""

    def __init__(self, steps: int, **flicker: Any) -> None:
        super().__init__(**flicker)
        self._steps = steps

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"steps": self._steps}


class Storm(Effect):
    """Rain and lightning by palette alone.

    The `rain` entries take turns to show, `rate` turns a second. The `bolt` entry is hidden until it
    strikes, at seeded intervals between the two numbers of seconds in `interval`, and then runs through
    `colors` while the `sky` entry flashes. Hidden entries show the sky's colour or, with no `sky`, are
    clear, which makes a 32-bit overlay. `flash`, from 0 to 1, also lights everything that the storm is
    added to. With the defaults nothing flashes more than three times a second; `lightning=False` leaves
    only the rain.
    """

    def __init__(
        self,
        rain: EntryList | None = None,
        bolt: Entry | None = None,
        sky: Entry | None = None,
        interval: Sequence[float] = (3, 8),
        seed: int = 0,
        rate: float = 5,
        flash: float = 0.0,
        lightning: bool = True,
        colors: Colors = BOLT,
        sky_color: Color = "#d8dcff",
    ) -> None:
        self.rain = () if rain is None else parse_keys(rain, "rain")
        self.bolt = None if bolt is None else parse_key(bolt)
        self.sky = None if sky is None else parse_key(sky)
        self.keys = (*self.rain, *(key for key in (self.bolt, self.sky) if key is not None))
        if not isinstance(interval, Sequence) or len(interval) != 2:
            raise ValueError(
                f"interval must be the least and most seconds, such as (3, 8), not {interval!r}."
            )
        least = number(interval[0], "The least interval", low=STRIKE)
        self.interval = least, number(interval[1], "The greatest interval", low=least)
        self.seed = _parse_seed(seed)
        self.rate = parse_rate(rate)
        self.flash = number(flash, "flash", 0, 1)
        self.lightning = flag(lightning, "lightning")
        self.colors = tuple(parse_colors(colors))
        self.sky_color = parse_color(sky_color)
        self.lights = self.lightning and self.flash > 0
        if not self.keys and not self.flash:
            raise ValueError("This storm would show nothing. Give it rain, bolt or sky entries, or a flash.")

    def strike(self, seconds: float) -> tuple[int, float]:
        """Return the number of the latest strike at a stage time, and the seconds since it began."""
        return self._strike(number(seconds, "seconds", -MAX_SECONDS, MAX_SECONDS))

    def arguments(self) -> dict[str, Any]:
        return {
            "rain": entry_names(self.rain) or None,
            "bolt": None if self.bolt is None else entry_name(self.bolt),
            "sky": None if self.sky is None else entry_name(self.sky),
            "interval": list(self.interval),
            "seed": self.seed,
            "rate": self.rate,
            "flash": self.flash,
            "lightning": self.lightning,
            "colors": color_names(self.colors),
            "sky_color": color_name(self.sky_color),
        }

    def spelled_out(self, shades_of: ShadesOf) -> Effect:
        return self.replace(rain=spelled(self.rain, shades_of) or None)

    def _strike(self, seconds: float) -> tuple[int, float]:
        count = math.floor(2 * seconds / sum(self.interval)) + 1
        while (began := self._began(count)) > seconds:
            count -= 1
        return count, seconds - began

    def _began(self, count: int) -> float:
        least, most = self.interval
        return (count + 0.5) * (least + most) / 2 + (noise(self.seed, count) - 0.5) * (most - least) / 2

    def _brightness(self, seconds: float) -> float:
        return max(0.0, 1 - self._strike(seconds)[1] / STRIKE) if self.lightning else 0.0

    def _bolt_step(self, seconds: float) -> float:
        return math.ceil(self._brightness(seconds) * len(self.colors))

    def ranges(self) -> Iterable[ColorRange]:
        if self.sky is not None:
            yield ColorRange((self.sky, self.sky_color), {self.sky: 0}, blend=True, clock=self._brightness)
        hidden = CLEAR if self.sky is None else self.sky
        turns = max(len(self.rain), 2)
        for turn, key in enumerate(self.rain):
            yield ColorRange((key, *[hidden] * (turns - 1)), {key: turn}, self.rate)
        if self.bolt is not None:
            yield ColorRange((hidden, *self.colors), {self.bolt: 0}, clock=self._bolt_step)

    def overlay(self, elapsed: float) -> tuple[RGBA, float]:
        return self.sky_color, self.flash * self._brightness(elapsed)

    def phase(self, elapsed: float) -> Phase:
        if not self.lights:
            return Phase(ALWAYS, changing=False)
        count, since = self._strike(elapsed)
        began = self._began(count)
        if since < STRIKE:
            return Phase((began, began + STRIKE), changing=True)
        return Phase((began + STRIKE, self._began(count + 1)), changing=False)

    def settles_after(self) -> float:
        strikes_show = self.lights or self.bolt is not None or self.sky is not None
        return math.inf if self.lightning and strikes_show else 0.0
