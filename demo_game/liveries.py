"""The teams' colours."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Color

import pygame_cycle as pc

RGB = tuple[int, int, int]


@dataclass(frozen=True)
class Livery:
    name: str
    color: RGB
    table: Sequence[RGB] | None = None
    """Exact shades for the art's reds. Without it the library derives them from `color`."""

    @property
    def color_to(self) -> Sequence[RGB] | RGB:
        return self.table or self.color


UNCLAIMED = Livery("NOBODY", (140, 146, 168))
RIVALS = [
    Livery("GREEN", (0, 230, 11), pc.GREEN),
    Livery("YELLOW", (255, 255, 0), pc.YELLOW),
    Livery("BLUE", (70, 70, 255), pc.BLUE),
    Livery("RED", (255, 0, 0), pc.COLOR_FROM),
    Livery("PINK", (255, 110, 220)),
]


def liveries(player: Color) -> list[Livery]:
    """Return the player's livery, then those of the first three rivals that cannot be mistaken for it."""
    hue, saturation, _, _ = player.hsva

    def distinct(rival: Livery) -> bool:
        return saturation == 0 or abs((Color(rival.color).hsva[0] - hue + 180) % 360 - 180) > 40

    return [Livery("YOU", (player.r, player.g, player.b)), *filter(distinct, RIVALS)][:4]
