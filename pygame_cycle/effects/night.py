"""Day and night, and the entries that shine through it."""

from bisect import bisect_right
from collections.abc import Mapping

from ..colors import RGBA, Color, Colors, is_one_color, parse_color, parse_colors
from ..errors import number, positive
from .base import NEVER, Effect, Span, Timed
from .keys import EntryList, parse_group
from .light import parse_tint

DAY: Mapping[float, Color] = {
    4.5: "#46508c",
    6: "#d89c9c",
    8: "#ffffff",
    16: "#ffffff",
    18: "#ffa490",
    19: "#a070a0",
    20.5: "#46508c",
}


class DayNight(Timed):
    """A tint that follows the clock: `length` seconds make 24 hours, and it is `hour` at `start`.

    `keyframes` maps hours, from 0 to 24, to tints, and wraps round midnight. The default has white days,
    a red sunset at 18, blue nights and a pink dawn at 6.

    >>> DayNight(240, hour=12, start=0).hour_at(60)
    18.0
    """

    lights = True

    def __init__(
        self,
        length: float,
        hour: float = 12,
        keyframes: Mapping[float, Color] | None = None,
        start: float | None = None,
    ) -> None:
        super().__init__(start)
        self.length = positive(length, "length")
        self.hour = number(hour, "hour", 0, 24)
        keyframes = DAY if keyframes is None else keyframes
        if not isinstance(keyframes, Mapping) or not keyframes:
            raise ValueError(f"keyframes must map hours to tints, such as 0 to 'navy', not {keyframes!r}.")
        frames = sorted(
            (number(at, "A keyframe's hour", 0, 24), parse_tint(c)) for at, c in keyframes.items()
        )
        frames = [(frames[-1][0] - 24, frames[-1][1]), *frames, (frames[0][0] + 24, frames[0][1])]
        self._hours = [at for at, _ in frames]
        self._tints = [tint for _, tint in frames]

    def hour_at(self, seconds: float) -> float:
        """Return the hour of the day, from 0 up to 24, at a stage time."""
        return (self.hour + self.elapsed(seconds) * 24 / self.length) % 24 % 24  # -1e-20 % 24 is 24.0

    def tint(self, seconds: float) -> RGBA:
        hour = self.hour_at(seconds)
        after = bisect_right(self._hours, hour)
        part = (hour - self._hours[after - 1]) / (self._hours[after] - self._hours[after - 1])
        pairs = zip(self._tints[after - 1], self._tints[after], strict=True)
        r, g, b, a = (round(old + (new - old) * part) for old, new in pairs)
        return r, g, b, a

    def steady(self, seconds: float) -> Span:
        return NEVER


class Glow(Effect):
    """Make entries ignore `Tint` and `DayNight`: windows, lamps, lava. Fades and flashes still cover them.

    With `on` or `off` (one colour, or one for each entry) they switch at dusk, which is when the tints
    let through less than 60% of the light. By day they show `off`, which may be clear, lit like the
    rest; by night they shine in `on`. Either defaults to their own colours, cycling or not.
    """

    def __init__(
        self, entries: EntryList, on: Color | Colors | None = None, off: Color | Colors | None = None
    ) -> None:
        self.keys = parse_group(entries)
        self.on = self._each(on, "on")
        self.off = self._each(off, "off")

    def _each(self, colors: Color | Colors | None, name: str) -> list[RGBA] | None:
        if colors is None:
            return None
        if is_one_color(colors):
            return [parse_color(colors)] * len(self.keys)  # type: ignore[arg-type]
        parsed = parse_colors(colors, name)  # type: ignore[arg-type]
        if len(parsed) != len(self.keys):
            raise ValueError(
                f"{name} has {len(parsed)} colours for {len(self.keys)} entries. Give one, or one for each."
            )
        return parsed
