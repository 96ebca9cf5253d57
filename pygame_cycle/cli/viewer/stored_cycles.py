"""The cycles that a picture's own file stores. A sidecar changes one with a cycle over the same entries."""

from ...effects.base import Effect
from ...effects.cycle import MODES, Cycle
from ...effects.keys import entry_names
from ...formats.load import overlay
from ..tables import spans
from .artwork import Artwork
from .draft import Draft
from .sidecar_text import SidecarText, TableText, is_file_name, new_table


class StoredCycles:
    def __init__(self, art: Artwork) -> None:
        self._entries = art.entries
        effects = [effect for effect, _ in art.document.stored] if art.document.kind == "picture" else []
        self._cycles = [effect for effect in effects if effect.is_cycle]
        self._tables = list(map(_table_of, self._cycles))
        self._playing: tuple[SidecarText | None, list[TableText]] = None, []

    def __len__(self) -> int:
        return len(self._cycles)

    def playing(self, draft: Draft) -> list[TableText]:
        """Return a table for each one that the draft does not replace."""
        if self._cycles and self._playing[0] is not draft.text:
            named = [table.values["entries"] for table in draft.text.tables if table.name == "cycle"]
            added = [Cycle(entries, 0) for entries in named if not is_file_name(entries)]
            left = set(map(id, overlay(self._entries, [*self._cycles], [*added])))
            pairs = zip(self._cycles, self._tables, strict=True)
            self._playing = draft.text, [table for cycle, table in pairs if id(cycle) in left]
        return self._playing[1]

    def check_changeable(self, table: TableText) -> None:
        if "colors" in self._cycles[self._tables.index(table)].arguments():
            raise ValueError(
                "This cycle has colours of its own, which a sidecar cannot hold. Delete stops it."
            )

    def kept_stopped(self, draft: Draft, before: Draft) -> Draft:
        """Return a draft in which none plays again just because the cycle in its place has other entries now."""
        playing = self.playing(before)
        for table in self.playing(draft):
            if table not in playing:
                draft = stopping(draft, table)
        return draft


def stopping(draft: Draft, stored: TableText) -> Draft:
    return draft.with_text(
        draft.text.adding(new_table("cycle", {"entries": stored.values["entries"], "rate": 0}))
    )


def _table_of(cycle: Effect) -> TableText:
    runs = spans(entry_names(cycle.keys))
    given = cycle.arguments()
    values = {
        "entries": runs[0] if len(runs) == 1 else runs,
        "rate": given["rate"],
        "mode": None if given["mode"] == MODES[0] else given["mode"],
        "blend": given["blend"] or None,
    }
    return new_table("cycle", values)
