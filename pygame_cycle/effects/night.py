"""Day and night, and the entries that shine through it."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from typing import Any
from weakref import ref

from ..colors import RGBA, Color, Colors, color_name, color_names, is_one_color, parse_color, parse_colors
from ..errors import number
from ..limits import MAX_SECONDS
from .base import Effect, Phase, Placement, parse_start
from .keys import EntryList, entry_names, parse_group
from .light import parse_tint
from .timing import ALWAYS, Day, Loop

_SHORTEST_DAY = 0.001
_placements: dict[ref[Placement], None] = {}
"""Wherever a `DayNight` is running, oldest first, so that `hour_at` can ask when it was added."""

DAY: Mapping[float, Color] = {
    4.5: "#46508c",
    6: "#d89c9c",
    8: "#ffffff",
    16: "#ffffff",
    18: "#ffa490",
    19: "#a070a0",
    20.5: "#46508c",
}


class DayNight(Effect):
    """A tint that follows the clock: `length` seconds make 24 hours, and it is `hour` at `start`.

    `keyframes` maps hours, from 0 to 24, to tints, and wraps round midnight. The default has white days,
    a red sunset at 18, blue nights and a pink dawn at 6.

    >>> DayNight(240, hour=12, start=0).hour_at(60)
    18.0
    """

    lights = True
    timed = True
    day: Day

    def __init__(
        self,
        length: float,
        hour: float = 12,
        keyframes: Mapping[float, Color] | None = None,
        start: float | None = None,
    ) -> None:
        self.start = parse_start(start)
        self.length = number(length, "length, the seconds in a day,", _SHORTEST_DAY)
        self.hour = number(hour, "hour", 0, 24)
        self.day = Day(self.length, self.hour)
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
        """Return the hour of the day, from 0 up to 24, at a stage time.

        It counts from where it was last added. If it runs on several stages, ask each `stage.hour`.
        """
        seconds = number(seconds, "seconds", -MAX_SECONDS, MAX_SECONDS)
        running = filter(None, (each() for each in list(_placements)))
        starts = [self.start or 0.0, *(each.start for each in running if each.effect is self)]
        return self.day.hour_after(seconds - starts[-1])

    def placed(self, placement: Placement) -> None:
        _placements[ref(placement, _placements.pop)] = None

    def arguments(self) -> dict[str, Any]:
        keyframes = dict(zip(self._hours[1:-1], map(color_name, self._tints[1:-1]), strict=True))
        return {"length": self.length, "hour": self.hour, "keyframes": keyframes, "start": self.start}

    def tint(self, elapsed: float) -> RGBA:
        hour = self.day.hour_after(elapsed)
        after = bisect_right(self._hours, hour)
        part = (hour - self._hours[after - 1]) / (self._hours[after] - self._hours[after - 1])
        pairs = zip(self._tints[after - 1], self._tints[after], strict=True)
        r, g, b, a = (round(old + (new - old) * part) for old, new in pairs)
        return r, g, b, a

    def phase(self, elapsed: float) -> Phase:
        return Phase(ALWAYS, changing=True)

    def loops(self) -> Iterable[Loop]:
        return [Loop(self.length, None)]

    def faster(self, factor: float, length: float) -> Effect:
        return self.replace(length=self.length / factor)


class Glow(Effect):
    """Make entries ignore `Tint` and `DayNight`: windows, lamps, lava. Fades and flashes still cover them.

    With `on` or `off` (one colour, or one for each entry) they switch at dusk, which is when the scene's
    light is below 60% of daylight. By day they show `off`, which may be clear, lit like the
    rest; by night they shine in `on`. Either defaults to their own colours, cycling or not.
    """

    def __init__(
        self, entries: EntryList, on: Color | Colors | None = None, off: Color | Colors | None = None
    ) -> None:
        self.keys = parse_group(entries)
        self.on = self._each(on, "on")
        self.off = self._each(off, "off")

    def _each(self, colors: Color | Colors | None, name: str) -> tuple[RGBA, ...] | None:
        if colors is None:
            return None
        if is_one_color(colors):
            return (parse_color(colors),) * len(self.keys)  # type: ignore[arg-type]
        parsed = parse_colors(colors, name)  # type: ignore[arg-type]
        if len(parsed) != len(self.keys):
            raise ValueError(
                f"{name} has {len(parsed)} colours for {len(self.keys)} entries. Give one, or one for each."
            )
        return tuple(parsed)

    def arguments(self) -> dict[str, Any]:
        return {"entries": entry_names(self.keys), "on": color_names(self.on), "off": color_names(self.off)}

    def glows(self) -> dict[int, tuple[RGBA | None, RGBA | None]]:
        unchanged = (None,) * len(self.keys)
        pairs = zip(self.on or unchanged, self.off or unchanged, strict=True)
        return dict(zip(self.keys, pairs, strict=True))
