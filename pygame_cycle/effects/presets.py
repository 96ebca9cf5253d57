"""Ready-made cycles for a city, a harbour or a cave."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ..colors import RGBA, parse_colors
from ..errors import unknown
from .base import Effect
from .color_range import ColorRange
from .cycle import parse_rate
from .keys import EntryList, ShadesOf, entry_names, parse_group, spelled


class _Recipe(NamedTuple):
    rate: float
    colors: str
    blend: bool = False
    chase: bool = False
    """One entry at a time shows the first colour, and the rest the second."""


_RECIPES = {
    "beacon": _Recipe(2, "#ff3020 #401010"),
    "siren": _Recipe(3, "#ff2828 #2848ff"),
    "neon": _Recipe(1.5, "#ff40c0 #b050ff #40d8ff #60ff90 #ffe050"),
    "runway": _Recipe(3, "#fff4c0 #484028", chase=True),
    "traffic": _Recipe(3, "#f0f0e0 #484850", chase=True),
    "sparkle": _Recipe(4, "#ffffff #a8d8f0 #4888c8 #3068b0 #3068b0 #3068b0 #4888c8 #a8d8f0", blend=True),
    "water": _Recipe(4, "#18408c #1c4c9c #2860b0 #3c7cc4 #5c9cd8 #3c7cc4 #2860b0 #1c4c9c", blend=True),
    "waterfall": _Recipe(12, "#f0f8ff #a8d4f4 #68a8e0 #3c7cc4 #3068b0 #4888d0"),
    "smoke": _Recipe(4, "#58585c #707074 #909094 #b0b0b4 #909094 #707074", blend=True),
    "lava": _Recipe(3, "#701008 #b02808 #e85810 #ffa020 #ffe060 #ffa020 #e85810 #b02808", blend=True),
    "traffic_light": _Recipe(1, "#ff3020 #401010 #ffb020 #403010 #30e060 #103818"),
}
_SIGNALS = "00002221"  # the lamp that is lit in each second: red, then green, then amber

PRESETS = tuple(_RECIPES)


class Preset(Effect):
    """A ready-made cycle that brings its own colours, for any number of entries.

    `beacon` and `siren` blink; `runway` and `traffic` run one light along the entries; `neon`, `sparkle`,
    `water`, `waterfall`, `smoke` and `lava` flow through them; `traffic_light` takes the red, amber and
    green lamps, or one entry for all three. `rate` replaces the usual steps per second.
    """

    only_ranges = True

    def __init__(self, name: str, entries: EntryList, rate: float | None = None) -> None:
        self.name = str(name).strip().casefold()
        if self.name not in _RECIPES:
            raise unknown("preset", name, PRESETS)
        self.keys = parse_group(entries)
        self.rate = _RECIPES[self.name].rate if rate is None else parse_rate(rate)
        if self.name == "traffic_light" and len(self.keys) not in (1, 3):
            raise ValueError(f"traffic_light takes 3 entries (red, amber, green) or 1, not {len(self.keys)}.")

    def arguments(self) -> dict[str, Any]:
        return {"name": self.name, "entries": entry_names(self.keys), "rate": self.rate}

    def spelled_out(self, shades_of: ShadesOf) -> Effect:
        if self.name == "traffic_light":  # Each hue is one lamp.
            return self
        return self.replace(entries=spelled(self.keys, shades_of))

    def ranges(self) -> Iterable[ColorRange]:
        recipe = _RECIPES[self.name]
        count = len(self.keys)
        colors = parse_colors(recipe.colors.split())
        if self.name == "traffic_light":
            yield from self._signals(colors)
            return
        if recipe.chase:
            colors = [colors[0], *[colors[1]] * max(count - 1, 1)]
        spacing = max(len(colors) / count, 1)
        targets = {key: int(at * spacing) % len(colors) for at, key in enumerate(self.keys)}
        yield ColorRange(tuple(colors), targets, self.rate, blend=recipe.blend)

    def _signals(self, colors: list[RGBA]) -> Iterable[ColorRange]:
        for lamp, key in enumerate(self.keys):
            if len(self.keys) == 1:
                cells = tuple(colors[2 * int(lit)] for lit in _SIGNALS)
            else:
                cells = tuple(colors[2 * lamp + (int(lit) != lamp)] for lit in _SIGNALS)
            yield ColorRange(cells, {key: 0}, self.rate, "reverse")
