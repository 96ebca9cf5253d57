"""Tints, fades and flashes."""

from collections.abc import Iterable

from ..colors import RGBA, Color, Colors, pack_one, parse_color, parse_colors, to_hex
from ..errors import flag
from .base import SLACK, Effect, Ring, Transition
from .keys import EntryList, parse_keys


class Tint(Effect):
    """Multiply by a colour: `Tint((90, 100, 170))` is night. Glowing entries and lamplight escape it."""

    lights = True

    def __init__(self, color: Color) -> None:
        self.color = parse_tint(color)

    def tint(self, seconds: float) -> RGBA:
        return self.color

    def __repr__(self) -> str:
        return f"Tint({to_hex(pack_one(self.color))})"


class Fade(Transition):
    """Go to a colour over `duration` seconds and stay exactly there or, with `reverse`, come from it.

    `start` defaults to the stage's time when the fade is added. It covers glowing entries too. A reverse
    fade takes over from an earlier fade to the same colour, so that out and then in needs no `remove`.
    """

    lights = True

    def __init__(
        self, color: Color, duration: float, start: float | None = None, reverse: bool = False
    ) -> None:
        super().__init__(duration, start)
        self.color = parse_color(color)
        self.reverse = flag(reverse, "reverse")

    def veil(self, seconds: float) -> tuple[RGBA, float]:
        progress = self.progress(seconds)
        return self.color, 1 - progress if self.reverse else progress


class Flash(Transition):
    """Jump to a colour at `start`, then return over `duration` seconds. Add it again to flash again."""

    lights = True

    def __init__(self, color: Color = "white", duration: float = 0.2, start: float | None = None) -> None:
        super().__init__(duration, start)
        self.color = parse_color(color)

    def veil(self, seconds: float) -> tuple[RGBA, float] | None:
        return None if self.elapsed(seconds) < -SLACK else (self.color, 1 - self.progress(seconds))


class CrossFade(Transition):
    """Move the entries `color_from` to the colours `color_to` over `duration` seconds, and stay there.

    It changes the base colours, so cycles run on in the colours of the moment: summer water becomes
    winter water without stopping. To go to a whole other palette, give `range(n)` and its n colours.
    """

    early = True

    def __init__(
        self, color_from: EntryList, color_to: Colors, duration: float, start: float | None = None
    ) -> None:
        super().__init__(duration, start)
        self.keys = parse_keys(color_from, "color_from")
        self.colors = parse_colors(color_to, "color_to")
        check_lengths(len(self.keys), len(self.colors))

    def rings(self) -> Iterable[Ring]:
        # Cells alternate entry, target, so one step in reverse takes every entry to its own target.
        cells: list[int | RGBA] = []
        for key, color in zip(self.keys, self.colors, strict=True):
            cells += key, color
        seats = {key: 2 * at for at, key in enumerate(self.keys)}
        yield Ring(tuple(cells), seats, mode="reverse", blend=True, clock=self.progress)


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
