"""Colours that travel through entries."""

from collections.abc import Iterable, Sequence

from ..colors import Colors, parse_colors
from ..errors import flag, number, unknown
from .base import Effect, Ring
from .keys import INDEX, Entry, EntryList, parse_key, parse_keys

MODES = ("forward", "reverse", "pingpong", "sine", "half_sine")
MAX_RATE = 1e6


def parse_rate(rate: float) -> float:
    return number(rate, "rate (steps per second)", -MAX_RATE, MAX_RATE)


def rotation(keys: Sequence[int], rate: float, mode: str = "forward", blend: bool = False) -> Ring:
    """Return the ring that turns the entries' own colours through them."""
    seats = {key: cell for cell, key in reversed(list(enumerate(keys)))}
    return Ring(tuple(keys), seats, rate, mode, blend)


class Cycle(Effect):
    """Rotate colours through `entries`, at `rate` steps per second.

    `entries` is a `range` of indices, or a list of indices or colours. Going `forward`, each colour moves
    to the next entry in the list. The other modes are `reverse`, `pingpong`, `sine` and `half_sine`.
    `blend` interpolates between steps (BlendShift). A listed colour that the picture lacks still takes
    its turn. Each entry keeps its own alpha.
    """

    def __init__(self, entries: EntryList, rate: float, mode: str = "forward", blend: bool = False) -> None:
        self.keys = parse_keys(entries)
        self.rate = parse_rate(rate)
        self.mode = str(mode).strip().casefold()
        if self.mode not in MODES:
            raise unknown("mode", mode, MODES)
        self.blend = flag(blend, "blend")

    def rings(self) -> Iterable[Ring]:
        if self.rate:
            yield rotation(self.keys, self.rate, self.mode, self.blend)


class Track(Effect):
    """Make one entry show `colors[floor(time * rate) % len(colors)]`: the painted-mask technique.

    The colours may have alpha, which makes the picture 32-bit. `blend` interpolates between them.
    """

    def __init__(self, entry: Entry, colors: Colors, rate: float, blend: bool = False) -> None:
        self.keys = (parse_key(entry),)
        self.colors = tuple(parse_colors(colors))
        self.rate = parse_rate(rate)
        self.blend = flag(blend, "blend")

    def rings(self) -> Iterable[Ring]:
        yield Ring(self.colors, {self.keys[0]: 0}, self.rate, "reverse", self.blend)


class CellCycle(Effect):
    """Deluxe Paint IV's DRNG: a ring of fixed colours turns past registers that sit at some of its cells."""

    def __init__(self, ring: Colors, registers: dict[int, int], rate: float, mode: str) -> None:
        self.colors = tuple(parse_colors(ring))
        self.seats = {parse_key(index): cell for index, cell in registers.items()}
        self.keys = tuple(self.seats)
        self.rate, self.mode, self.blend = rate, mode, False

    def rings(self) -> Iterable[Ring]:
        yield Ring(self.colors, self.seats, self.rate, self.mode, self.blend)


class Mirror(Effect):
    """The Amiga's half-bright entries: 32 to 63 follow 0 to 31, after every cycle. `Entries.tint` halves them."""

    keys = tuple(range(INDEX, INDEX + 64))

    def rings(self) -> Iterable[Ring]:
        yield Ring(self.keys[:32], {key: cell for cell, key in enumerate(self.keys[32:])})
