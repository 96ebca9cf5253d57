"""What copying and pickling do to a map and its parts."""

from typing import NoReturn, Self


class SharedByCopies:
    """A copy of a game object that holds one of these holds the same one.

    A map lives on a stage, and a copy of that stage would never be updated.
    """

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            f"{self!r} lives on a stage and cannot be pickled. "
            "Save the map's path, and the cells and object ids that you changed, instead."
        )
