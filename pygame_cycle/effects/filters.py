"""Effects that work out new colours from the present ones."""

import math
import pickle
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..colors import LUMA, Bytes
from ..errors import number
from .base import Effect, Phase
from .hue import Floats, Picked
from .keys import EntryList, entry_names, parse_group
from .timing import ALWAYS


class Filter(Effect):
    """Your own effect: `function(colors, seconds)` takes and returns RGB, as `uint8` of shape (n, 3).

    It is given the colours of `entries`, or all of a palette's, after teams and cycles and before any
    light. `seconds` is the stage's time. The result should depend on nothing else, since the function is
    called only when colours are needed. Alpha stays as it is.

    >>> negative = Filter(lambda colors, seconds: 255 - colors)
    """

    filters = True

    def __init__(
        self, function: Callable[[Bytes, float], ArrayLike], entries: EntryList | None = None
    ) -> None:
        if not callable(function):
            raise ValueError(f"A Filter takes a function of (colors, seconds), not {function!r:.60}.")
        self.function = function
        self.keys = () if entries is None else parse_group(entries)

    def arguments(self) -> dict[str, Any]:
        return {"function": self.function, "entries": entry_names(self.keys) or None}

    def recolor(self, colors: Bytes, seconds: float) -> Bytes:
        result = self.function(colors, seconds)
        try:
            levels = np.asarray(result)
        except ValueError:  # rows of unequal length
            levels = np.asarray(None)
        is_numeric = levels.dtype.kind in "uif"
        if levels.shape != colors.shape or not is_numeric:
            got = f"shape {levels.shape}" if is_numeric else f"{result!r:.40}, which is not numbers"
            raise ValueError(
                f"The filter {self._name} returned {got}. Return RGB of the shape it was given, {colors.shape}."
            )
        if levels.dtype == np.uint8:
            return levels
        if np.isnan(levels).any():
            raise ValueError(f"The filter {self._name} returned NaN. Return levels from 0 to 255.")
        return _to_bytes(levels.astype(np.float32))

    def phase(self, elapsed: float) -> Phase:
        return Phase(ALWAYS, changing=True)

    def settles_after(self) -> float:
        return math.inf

    @property
    def _name(self) -> str:
        return str(getattr(self.function, "__name__", type(self.function).__name__))

    def __reduce__(self) -> tuple[Any, ...]:
        try:
            pickle.dumps(self.function)
        except (pickle.PicklingError, AttributeError, TypeError):
            raise TypeError(
                f"The filter's function, {self._name}, cannot be pickled. Define it at the top of a module, "
                "or save a name for the filter and make it again."
            ) from None
        return super().__reduce__()


class Grade(Effect):
    """Change the look of `entries`, or of all colours: grey, frozen, poisoned.

    `hue` turns each hue by that many degrees, so 120 takes red to green. `saturation` multiplies the
    distance from grey, and 0 gives greys of the same lightness. `brightness` multiplies the result.
    """

    filters = True

    def __init__(
        self, saturation: float = 1, hue: float = 0, brightness: float = 1, entries: EntryList | None = None
    ) -> None:
        self.saturation = number(saturation, "saturation", 0, 1000)
        self.hue = number(hue, "hue")
        self.brightness = number(brightness, "brightness", 0, 1000)
        self.keys = () if entries is None else parse_group(entries)

    def arguments(self) -> dict[str, Any]:
        look = {"saturation": self.saturation, "hue": self.hue, "brightness": self.brightness}
        return look | {"entries": entry_names(self.keys) or None}

    def recolor(self, colors: Bytes, seconds: float) -> Bytes:
        rgb = colors.astype(np.float32)
        grey = (rgb @ np.array(LUMA, np.float32))[:, None]
        if self.hue % 360 and self.saturation:
            hue, high, low = Picked.of_rgb(rgb)
            rgb = Picked(hue + self.hue % 360, high, low).rgb()
            # Turning a hue changes its lightness, so the greyer the result, the more it keeps the old one.
            turned_grey = (rgb @ np.array(LUMA, np.float32))[:, None]
            grey += (turned_grey - grey) * min(self.saturation, 1)
            chroma = rgb - turned_grey
        else:
            chroma = rgb - grey
        return _to_bytes((grey + chroma * self.saturation) * self.brightness)


def _to_bytes(levels: Floats) -> Bytes:
    rounded: Bytes = (levels.clip(0, 255) + 0.5).astype(np.uint8)
    return rounded
