"""A tile, and what is known of its neighbours."""

from dataclasses import dataclass, field

from ..colors import Indices
from ..palette.entries import Flags
from .grids import Step

RIGHT, BELOW = (1, 0), (0, 1)


def opposite(side: Step) -> Step:
    return -side[0], -side[1]


@dataclass(eq=False)
class Cell:
    """One tile. The arrays have the shape (h, w), and `entries` is written to."""

    rows: Indices
    entries: Indices
    region: Flags
    count: float = 1
    """How many times it is on show."""
    usual: dict[Step, "Cell"] = field(default_factory=dict)
    """On each side, the moving tile that is most often there."""
    always: dict[Step, "Cell"] = field(default_factory=dict)
    """On any side, a tile that is there wherever this one is laid."""

    @property
    def tied(self) -> dict[Step, "Cell"]:
        """On any side, a tile that is never seen without it, nor it without that."""
        return {
            side: other for side, other in self.always.items() if other.always.get(opposite(side)) is self
        }

    def meet(self, side: Step, other: "Cell", times: int) -> None:
        """Note how often a tile lies on one side of it. Give the commonest first."""
        self.usual.setdefault(side, other)
        if times == self.count:
            self.always[side] = other

    def repeats(self, side: Step) -> bool:
        """Tell whether it mostly lies next to itself that way."""
        return self.usual.get(side) is self
