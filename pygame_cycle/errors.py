"""The wording that error messages share."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from numbers import Integral, Real
from typing import Any, NoReturn

from .limits import FAR


def unknown(kind: str, name: object, choices: Iterable[str], *, listed: bool = True) -> ValueError:
    """Return the error for a misspelt name, with the nearest valid one.

    >>> print(unknown("team", "bleu", ["red", "blue"]))
    There is no team 'bleu'. Did you mean 'blue'? Choose from: red, blue.
    """
    names = list(choices)
    folded = {choice.casefold(): choice for choice in names}
    close = get_close_matches(str(name).casefold(), folded, n=1, cutoff=0.5)
    hint = f" Did you mean {folded[close[0]]!r}?" if close else ""
    options = f" Choose from: {', '.join(names)}." if listed and names else ""
    return ValueError(f"There is no {kind} {name!r}.{hint}{options}")


@contextmanager
def blaming(where: object) -> Iterator[None]:
    """Put `where`, such as a file's name, in front of any ValueError raised inside."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{where}: {str(error).removeprefix(f'{where}: ')}") from error


def number(value: object, name: str, low: float = -math.inf, high: float = math.inf) -> float:
    """Return `value` as a finite float from `low` to `high`, or raise an error that names the argument."""
    if isinstance(value, bool) or not isinstance(value, Real) or not _finite(value):
        raise ValueError(f"{name} must be a finite number, such as 1 or 0.5, without quotes, not {value!r}.")
    if not low <= float(value) <= high:
        bounds = f"at least {low:g}" if high == math.inf else f"from {low:g} to {high:g}"
        raise ValueError(f"{name} must be {bounds}, not {value!r}.")
    return float(value)


def positive(value: object, name: str) -> float:
    """Return `value` as a finite float above zero."""
    if (checked := number(value, name)) <= 0:
        raise ValueError(f"{name} must be more than 0, not {value!r}.")
    return checked


def point(value: Any, name: str) -> tuple[float, float]:
    """Return `value` as a finite (x, y), or raise an error that names the argument."""
    try:
        x, y = value
        if -FAR < x < FAR and -FAR < y < FAR:
            return x, y
    except (TypeError, ValueError):
        pass
    raise ValueError(
        f"{name} must be (x, y) in pixels, both finite and within {FAR:g} of 0, not {value!r:.60}."
    )


def size_pair(value: Any, name: str) -> tuple[int, int]:
    """Return one whole number of pixels, or two, as a width and a height."""
    sides = list(value) if isinstance(value, tuple | list) else [value, value]
    if len(sides) != 2 or not all(isinstance(side, Integral) and int(side) > 0 for side in sides):
        raise ValueError(f"{name} must be a size in whole pixels, such as 16 or [16, 32], not {value!r:.60}.")
    return int(sides[0]), int(sides[1])


def flag(value: object, name: str) -> bool:
    """Return `value` as a bool, refusing such things as the string "false"."""
    if value not in (True, False):
        raise ValueError(f"{name} must be true or false, without quotes, not {value!r}.")
    return bool(value)


def _finite(value: Real) -> bool:
    return abs(value) < 1e300 if isinstance(value, int) else abs(float(value)) < 1e300


def not_milliseconds(value: object, name: str, remedy: str) -> None:
    """Refuse an int above 1 where seconds are wanted."""
    if isinstance(value, Integral) and int(value) > 1:
        raise ValueError(
            f"{name} is in seconds, and {value} looks like milliseconds. Pass {remedy} / 1000, "
            f"or {value}.0 if you mean seconds."
        )


class Uncopyable:
    """For what lives on a stage. Copying or pickling one says what to do instead."""

    _instead: str

    def __reduce_ex__(self, protocol: object) -> NoReturn:
        raise TypeError(f"A {type(self).__name__} cannot be copied or pickled. {self._instead}")
