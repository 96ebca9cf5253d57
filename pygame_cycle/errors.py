"""The wording that error messages share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


def unknown(kind: str, name: object, choices: Iterable[str]) -> ValueError:
    """Return the error for a misspelt name, with the nearest valid one.

    >>> print(unknown("team", "bleu", ["red", "blue"]))
    There is no team 'bleu'. Did you mean 'blue'? Choose from: red, blue.
    """
    names = list(choices)
    folded = {choice.casefold(): choice for choice in names}
    close = get_close_matches(str(name).casefold(), folded, n=1, cutoff=0.5)
    hint = f" Did you mean {folded[close[0]]!r}?" if close else ""
    return ValueError(f"There is no {kind} {name!r}.{hint} Choose from: {', '.join(names)}.")


@contextmanager
def blaming(where: object) -> Iterator[None]:
    """Put `where`, such as a file's name, in front of any ValueError raised inside."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{where}: {error}") from error
