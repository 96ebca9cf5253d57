"""What an effect is, and the questions that palettes ask of one."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple, Self

from ..colors import RGBA, Bytes
from ..errors import number
from ..limits import MAX_SECONDS
from .color_range import ColorRange
from .keys import ShadesOf
from .timing import ALWAYS, SLACK, Day, Loop, Span


class Phase(NamedTuple):
    """A stretch of an effect's life."""

    span: Span
    changing: bool
    """Whether its light changes during the span, or stays the same throughout."""


class _Frozen(type):
    """Freezes each instance once its constructor has run."""

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        made = super().__call__(*args, **kwargs)
        vars(made)["_frozen"] = True
        return made


_USE_FILTER = "For an effect of your own, write a function and add pc.Filter(function)."


class Effect(metaclass=_Frozen):
    """Something to `add` to a palette or a stage. To write your own, use `Filter`: this takes no subclasses.

    An effect is a value. It cannot be changed, it equals another that has the same arguments, and one can
    serve in many places. Each place remembers when the effect was added there.
    """

    keys: tuple[int, ...] = ()  # The entries that it names.
    start: float | None = None  # The stage time from which it counts, if it was given one.

    # What kind of effect it is:
    timed = False  # It counts from when it is added, and not from the stage's time 0.
    early = False  # It changes the base colours, ahead of cycles and tracks.
    lights = False  # It has a `tint` or an `overlay`.
    filters = False  # It has a `recolor`.
    only_ranges = False  # Its `ranges` are all of it, and turn at steady rates. Files can store that.
    is_cycle = False  # It is a range such as paint programs store.
    fixed_tint: RGBA | None = None  # All that it does is multiply by this colour.
    holds: RGBA | None = None  # It fades out to this colour.
    releases: RGBA | None = None  # It fades in from this colour, and ends earlier fades out to it.
    day: Day | None = None  # It tells the time of day.

    _frozen = False

    def __init_subclass__(cls) -> None:
        if Effect in cls.__bases__ and cls.__module__.partition(".")[0] != __name__.partition(".")[0]:
            raise TypeError(f"{cls.__name__} cannot be a subclass of pc.Effect. {_USE_FILTER}")

    def __init__(self, *arguments: object) -> None:
        raise TypeError(f"pc.Effect by itself does nothing. {_USE_FILTER}")

    def replace(self, **changes: Any) -> Self:
        """Return the same effect with some arguments changed: `waves.replace(rate=12)`."""
        return _rebuilt(self._constructor(), self.arguments() | changes)  # type: ignore[no-any-return]

    @property
    def period(self) -> float | None:
        """The seconds after which it repeats, or None if it stands still or never repeats."""
        loops = list(self.loops())
        return max(loop.period for loop in loops) if loops and self.settles_after() <= 0 else None

    # The methods below are for the library. `elapsed` is the seconds since the effect's start.

    def arguments(self) -> dict[str, Any]:
        """Return the constructor's arguments, as numbers, strings and lists of those."""
        raise NotImplementedError

    def ranges(self) -> Iterable[ColorRange]:
        return ()

    def spelled_out(self, shades_of: ShadesOf) -> "Effect":
        """Return it with each hue as a list of colours, if it treats its entries one by one."""
        return self

    def glows(self) -> dict[int, tuple[RGBA | None, RGBA | None]]:
        """Return, for each key that shines through the night, its colours when on and when off."""
        return {}

    def recolor(self, colors: Bytes, seconds: float) -> Bytes:
        return colors

    def tint(self, elapsed: float) -> RGBA | None:
        """Return what to multiply by."""
        return None

    def overlay(self, elapsed: float) -> tuple[RGBA, float] | None:
        """Return a colour that covers everything, and how far, from 0 to 1."""
        return None

    def phase(self, elapsed: float) -> Phase:
        return Phase(ALWAYS, changing=False)

    def loops(self) -> Iterable[Loop]:
        """Return the parts of it that repeat."""
        return filter(None, (each.loop() for each in self.ranges()))

    def settles_after(self) -> float:
        """Return the seconds after which only its `loops` go on moving. That may be infinity."""
        return 0.0

    def faster(self, factor: float, length: float) -> "Effect":
        """Return the effect with its loops sped up, so that they all repeat after `length` seconds."""
        return self.replace(rate=self.arguments()["rate"] * factor)

    def blended(self, blend: bool) -> "Effect":
        return self.replace(blend=blend) if "blend" in self.arguments() else self

    def placed(self, placement: "Placement") -> None:
        """Take note that it has been added somewhere."""

    def _constructor(self) -> type:
        """Return the class that takes `arguments`. A game's subclass may take others."""
        return next(kind for kind in type(self).__mro__ if "arguments" in vars(kind))

    def __setattr__(self, name: str, value: object) -> None:
        if self._frozen:
            raise AttributeError(
                f"An effect cannot be changed. Remove it, and add a new one: effect.replace({name}=...)."
            )
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError("An effect cannot be changed. Remove it, and add a new one.")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Effect) or type(other) is not type(self):
            return False
        return other is self or other.arguments() == self.arguments()

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        numbers = [value for value in self.arguments().values() if isinstance(value, str | int | float)]
        return hash((type(self), self.keys, *numbers))

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def __copy__(self) -> Self:
        return self.replace()

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, (self._constructor(), self.arguments())

    def __repr__(self) -> str:
        given = (f"{name}={_brief(value)}" for name, value in self.arguments().items() if value is not None)
        return f"{type(self).__name__}({', '.join(given)})"


def _rebuilt(kind: type, arguments: dict[str, Any]) -> Any:
    return kind(**arguments)


def _brief(value: object) -> str:
    if isinstance(value, list | dict) and len(value) > 8:
        return f"{repr(list(value)[:8])[:-1]}, ...]"
    return repr(value)


class Placement:
    """An effect in one of the places where it was added."""

    def __init__(self, effect: Effect, start: float, part: range | None = None) -> None:
        self.effect = effect
        self.start = start
        """The stage time from which the effect counts here."""
        self.part = part
        """The base colours that it is confined to: one tileset's."""
        effect.placed(self)

    @classmethod
    def at(cls, now: float, effect: Effect, part: range | None = None) -> Self:
        """Return an effect as it runs when it is added at the stage time `now`."""
        if effect.start is not None:
            return cls(effect, effect.start, part)
        return cls(effect, now if effect.timed else 0.0, part)


def parse_start(start: float | None) -> float | None:
    return None if start is None else number(start, "start", -MAX_SECONDS, MAX_SECONDS)


class Transition(Effect):
    """An effect that runs once, for `duration` seconds."""

    timed = True

    def __init__(self, duration: float, start: float | None) -> None:
        self.start = parse_start(start)
        self.duration = number(duration, "duration", low=0)

    def progress(self, elapsed: float) -> float:
        """Return 0 until the start, then rise to exactly 1 at the end."""
        if elapsed >= self.duration - SLACK:
            return 1.0
        return elapsed / self.duration if elapsed > 0 else 0.0

    def phase(self, elapsed: float) -> Phase:
        if elapsed >= self.duration - SLACK:
            return Phase((self.duration - SLACK, math.inf), changing=False)
        if elapsed < -SLACK:
            return Phase((-math.inf, -SLACK), changing=False)
        return Phase((-SLACK, self.duration - SLACK), changing=True)

    def settles_after(self) -> float:
        return self.duration
