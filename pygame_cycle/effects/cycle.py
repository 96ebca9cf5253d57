"""Colours that travel through entries."""

from collections.abc import Iterable
from typing import Any

from ..colors import Colors, color_names, parse_colors
from ..errors import flag, number, unknown
from .base import Effect
from .color_range import ColorRange, rotation
from .keys import INDEX, Entry, EntryList, ShadesOf, entry_name, entry_names, parse_key, parse_keys, spelled

MODES = ("forward", "reverse", "pingpong", "sine", "half_sine")
MAX_RATE = 1e6


def parse_rate(rate: float) -> float:
    return number(rate, "rate (steps per second)", -MAX_RATE, MAX_RATE)


class Cycle(Effect):
    """Rotate colours through `entries`, at `rate` steps per second.

    `entries` is a `range` of indices, or a list of indices or colours. Going `forward`, each colour moves
    to the next entry in the list. The other modes are `reverse`, `pingpong`, `sine` and `half_sine`.
    `blend` interpolates between steps (BlendShift). A listed colour that the picture lacks still takes
    its turn. Each entry keeps its own alpha.
    """

    only_ranges = True
    is_cycle = True

    def __init__(self, entries: EntryList, rate: float, mode: str = "forward", blend: bool = False) -> None:
        self.keys = parse_keys(entries)
        self.rate = parse_rate(rate)
        self.mode = str(mode).strip().casefold()
        if self.mode not in MODES:
            raise unknown("mode", mode, MODES)
        self.blend = flag(blend, "blend")

    def arguments(self) -> dict[str, Any]:
        return {"entries": entry_names(self.keys), "rate": self.rate, "mode": self.mode, "blend": self.blend}

    def spelled_out(self, shades_of: ShadesOf) -> Effect:
        return self.replace(entries=spelled(self.keys, shades_of))

    def ranges(self) -> Iterable[ColorRange]:
        if self.rate:
            yield rotation(self.keys, self.rate, self.mode, self.blend)


class Track(Effect):
    """Make one entry show `colors[floor(time * rate) % len(colors)]`: the painted-mask technique.

    The colours may have alpha, which makes the picture 32-bit. `blend` interpolates between them.
    """

    only_ranges = True

    def __init__(self, entry: Entry, colors: Colors, rate: float, blend: bool = False) -> None:
        self.keys = (parse_key(entry),)
        self.colors = tuple(parse_colors(colors))
        self.rate = parse_rate(rate)
        self.blend = flag(blend, "blend")

    def arguments(self) -> dict[str, Any]:
        entry = entry_name(self.keys[0])
        return {"entry": entry, "colors": color_names(self.colors), "rate": self.rate, "blend": self.blend}

    def ranges(self) -> Iterable[ColorRange]:
        yield ColorRange(self.colors, {self.keys[0]: 0}, self.rate, "reverse", self.blend)


class CellCycle(Effect):
    """Deluxe Paint IV's DRNG: a ring of fixed colours turns past registers that sit at some of its cells."""

    only_ranges = True
    is_cycle = True

    def __init__(
        self, colors: Colors, registers: dict[int, int], rate: float, mode: str, blend: bool = False
    ) -> None:
        self.colors = tuple(parse_colors(colors))
        self._registers = dict(registers)
        self.keys = tuple(map(parse_key, registers))
        self.rate = rate
        self.mode = mode
        self.blend = blend

    def arguments(self) -> dict[str, Any]:
        motion = {"rate": self.rate, "mode": self.mode, "blend": self.blend}
        return {"colors": color_names(self.colors), "registers": dict(self._registers), **motion}

    def ranges(self) -> Iterable[ColorRange]:
        targets = dict(zip(self.keys, self._registers.values(), strict=True))
        yield ColorRange(self.colors, targets, self.rate, self.mode, self.blend)


class BareRange(Effect):
    """One range, just as it is given."""

    def __init__(self, color_range: ColorRange) -> None:
        read = [cell for cell in color_range.cells if isinstance(cell, int)]
        self.keys = tuple(dict.fromkeys([*read, *color_range.targets]))
        self._range = color_range

    def arguments(self) -> dict[str, Any]:
        return {"color_range": self._range}

    def ranges(self) -> Iterable[ColorRange]:
        yield self._range


HALF_BRIGHT = BareRange(
    ColorRange(tuple(range(INDEX, INDEX + 32)), {INDEX + 32 + at: at for at in range(32)})
)
"""The Amiga's half-bright entries: 32 to 63 follow 0 to 31, after every cycle. `Entries.tints` halves them."""
