"""The one way to learn what has changed since you last looked: in a palette, an animation or a set of lamps."""

from enum import IntEnum


class Change(IntEnum):
    """How much has changed. Each takes in those before it, and only `NONE` is false."""

    NONE = 0
    STEP = 1
    """Only what always moves: entries that cycle, or an animation's frame."""
    LIGHT = 2
    """Any colour."""
    EFFECTS = 3
    """The effects or the team, and so perhaps which entries move."""


class ChangeLog:
    """Whatever changes keeps one of these, and whoever depends on it keeps a `reader`.

    >>> log = ChangeLog()
    >>> reader = log.reader()
    >>> reader.take()  # To a new reader everything is new.
    <Change.EFFECTS: 3>
    >>> log.record(Change.LIGHT)
    >>> log.record(Change.STEP)
    >>> reader.take(), reader.take()
    (<Change.LIGHT: 2>, <Change.NONE: 0>)
    """

    def __init__(self) -> None:
        self.count = 0
        self.latest = [0] * len(Change)
        """For each kind of change, the count when it last happened."""

    def record(self, change: Change) -> None:
        self.count = self.latest[change] = self.count + 1

    def reader(self) -> "ChangeReader":
        return ChangeReader(self)


# Looking a member up in an enum costs as much as the rest of `take`.
_NONE, _STEP, _LIGHT, _EFFECTS = Change


class ChangeReader:
    def __init__(self, log: ChangeLog) -> None:
        self._log = log
        self._seen = -1

    def take(self) -> Change:
        """Return the greatest change since the last call."""
        log, seen = self._log, self._seen
        if log.count == seen:
            return _NONE
        self._seen = log.count
        if log.latest[_EFFECTS] > seen:
            return _EFFECTS
        return _LIGHT if log.latest[_LIGHT] > seen else _STEP
