"""The palettes that a stage updates on every frame: those with a Surface or a texture in use."""

from collections import deque
from typing import Protocol
from weakref import ref

from ..effects.lighting import Shading
from .changes import Change
from .compiled import CompiledPalette
from .table import ColorTable


class BatchMember(Protocol):
    def follow_clock(self) -> Change:
        """Work out again whatever else depends on the time: its own light, its filters, its frame."""

    def announce(self, change: Change) -> None:
        """Pass a change on."""


class TableRows:
    """Where one palette's colours are worked out: in a table of its own, until a batch moves it."""

    def __init__(self, palette: CompiledPalette, seconds: float, shading: Shading) -> None:
        self.palette = palette
        self.table = ColorTable([palette], seconds, shading)
        self.span = slice(None)
        self.member: ref[BatchMember] | None = None
        """Whom to tell of changes, while it is in a batch."""
        self.tells_steps = True
        """False if all who watch it read its steps from the table, many palettes at a time."""


class PaletteBatch:
    """Members are held weakly, so a palette that the game lets go of leaves by itself.

    A newcomer brings its own table. Merging costs time for every member, so tables are merged only once
    running them apart has cost about as much.
    """

    def __init__(self) -> None:
        self.steps = 0
        """How many times some table has moved a colour."""
        self.arrangement = 0
        """It rises whenever a palette's `shown_rows` may have changed."""
        self._tables: dict[ColorTable, list[TableRows]] = {}
        self._members: dict[ref[BatchMember], TableRows] = {}
        self._timed: dict[ref[BatchMember], tuple[float, float]] = {}
        """The members that have a clock to follow, each with the span in which it need not."""
        self._collected: deque[ref[BatchMember]] = deque()
        """The garbage collector may run at any moment, on any thread, so it only leaves word here."""
        self._unused_rows = 0
        self._wasted_work = 0

    def join(self, member: BatchMember, rows: TableRows) -> None:
        """Take in a palette whose table is at the stage's present."""
        self._drop_collected()
        rows.member = ref(member, self._collected.append)
        self._members[rows.member] = rows
        self.arrangement += 1
        self._tables[rows.table] = [rows]

    def leave(self, rows: TableRows) -> None:
        """Stop updating a palette. Its rows are of no more use."""
        if rows.member is None:
            return
        del self._members[rows.member]
        self._timed.pop(rows.member, None)
        rows.member = None
        self.arrangement += 1
        if len(self._tables[rows.table]) == 1:
            del self._tables[rows.table]
        else:
            self._unused_rows += 1

    def members(self) -> list[BatchMember]:
        return [member for reference in self._members if (member := reference()) is not None]

    def remind(self, rows: TableRows, steady: tuple[float, float] | None) -> None:
        """Have a member `follow_clock` whenever the time is outside `steady`. None means never."""
        if rows.member is not None and steady is not None:
            self._timed[rows.member] = steady
        elif rows.member is not None:
            self._timed.pop(rows.member, None)

    def advance(self, seconds: float, shading: Shading, relit: bool) -> None:
        """Move every table to a moment, and tell the members whose colours have changed."""
        if self._collected:
            self._drop_collected()
        changed: list[ref[BatchMember] | None] = []
        for table, rows in self._tables.items():
            if moved := table.advance(seconds, shading):
                self.steps += 1
                changed += [rows[at].member for at in moved if rows[at].tells_steps]
        change = Change.LIGHT if relit else Change.STEP
        changes = dict.fromkeys(self._members if relit else changed, change)
        for reference, (since, until) in list(self._timed.items()):
            if not since <= seconds < until and (member := reference()) and (own := member.follow_clock()):
                changes[reference] = max(own, changes.get(reference, own))
        for weak, change in changes.items():
            if weak is not None and (member := weak()) is not None:
                member.announce(change)
        if len(self._tables) > 1 or self._unused_rows:
            self._wasted_work += len(self._tables) - 1 + self._unused_rows
            if 2 * self._wasted_work >= len(self._members):
                self._merge(seconds, shading)

    def _drop_collected(self) -> None:
        while self._collected:
            if rows := self._members.get(self._collected.popleft()):
                self.leave(rows)

    def _merge(self, seconds: float, shading: Shading) -> None:
        everyone = list(self._members.values())
        self._unused_rows = self._wasted_work = 0
        self.arrangement += 1
        self._tables = {}
        if everyone:
            table = ColorTable([rows.palette for rows in everyone], seconds, shading)
            self._tables[table] = everyone
            for at, rows in enumerate(everyone):
                rows.table = table
                rows.span = slice(table.starts[at], table.starts[at + 1])
