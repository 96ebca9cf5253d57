"""What the commands tell people about sidecars: which were looked for, which are misnamed, and which win."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from ..effects.base import Effect
from ..formats.files import SUFFIX, File
from ..formats.load import cycle_of, overlay, read_source
from ..formats.picture import Picture
from ..palette.entries import Entries
from .document import Document
from .terminal import note

_TEXT_ENDINGS = re.compile(r"(\.(toml|tml|txt))*$")
_CLOSE_SPELLING = 0.7


@dataclass(frozen=True)
class Outcome:
    """What has become of a range that a file stores. Each field says where a sidecar's cycle is written."""

    replaced_by: str | None = None
    """One over the same entries, which plays in its place."""
    shared_with: str | None = None
    """One over some of its entries. Both play."""


def outcomes(document: Document, picture: File, header: Picture) -> list[Outcome]:
    """Return the outcome of each range that one of a document's pictures stores."""
    found = [Outcome()] * len(header.ranges)
    sidecars = document.sidecars_over(picture) if header.ranges else {}
    if not sidecars:
        return found
    entries = document.colors.entries if picture == document.path else read_source(picture, {}, True).entries
    stored = [cycle_of(each) for each in header.ranges]
    playing = stored
    for where, sidecar in sidecars.items():
        added = [effect for _, effect in sidecar.effects]
        playing = overlay(entries, playing, added)
        turned = _rows(entries, (effect for effect in added if effect.is_cycle))
        for at, cycle in enumerate(stored):
            if not any(cycle is each for each in playing):
                found[at] = Outcome(replaced_by=found[at].replaced_by or where)
            elif turned & _rows(entries, [cycle]):
                found[at] = Outcome(shared_with=where)
    return found


def _rows(entries: Entries, effects: Iterable[Effect]) -> set[int]:
    return {
        row for each in effects for key in each.keys for row in entries.find(key, entries.masked(each.keys))
    }


def why_still(document: Document) -> str:
    """Return where a document in which nothing moves was expected to get its motion from."""
    sidecar = document.sidecar_paths[document.path]
    if sidecar.is_file():
        return f"It read {sidecar}, where nothing changes a visible pixel over time."
    return f"It looked for the sidecar {sidecar}, and there is none. Make one with pygame-cycle view."


def note_misnamed(document: Document) -> None:
    """Point out files that look meant as sidecars, but that are not read."""
    known = {path.resolve() for path in (*document.files, *map(Path, document.sidecars))}
    listings: dict[Path, list[Path]] = {}
    for owner, sidecar in document.sidecar_paths.items():
        if not isinstance(owner, Path):
            continue
        if owner.parent not in listings:
            listings[owner.parent] = list(_texts_in(owner.parent))
        for path in listings[owner.parent]:
            if path.resolve() not in known and is_meant_for(path.name, owner.name):
                known.add(path.resolve())
                remedy = "move its lines into" if sidecar.is_file() else "rename it to"
                note(f"{path} is not read. If it is meant for {owner.name}, {remedy} {sidecar.name}.")


def _texts_in(folder: Path) -> Iterator[Path]:
    """Yield the files whose names could be a sidecar's."""
    return (path for path in sorted(folder.glob("*")) if re.search(r"(?i)\.to?ml|cyc", path.name))


def is_meant_for(name: str, picture: str) -> bool:
    """Tell whether a file's name looks like a try at the name of a picture's sidecar.

    >>> [is_meant_for(name, "water.png") for name in ("water.toml", "Water_cycles.toml", "water.cycle")]
    [True, True, True]
    >>> [is_meant_for(name, "water.png") for name in ("waterfall.toml", "water.deep.cycle.toml", "water.txt")]
    [False, False, False]
    """
    name, picture = name.casefold(), picture.casefold()
    start = picture if name.startswith(picture) else Path(picture).stem
    rest = name.removeprefix(start)
    if rest == name or not rest.startswith((".", "_", "-", " ")):
        return False
    if rest.endswith(SUFFIX) and rest not in (SUFFIX, SUFFIX * 2):  # It is another picture's.
        return False
    word = _TEXT_ENDINGS.sub("", rest.removeprefix(SUFFIX), count=1)[1:]
    if not word:
        return "ml" in rest
    return word.isalpha() and SequenceMatcher(None, word, "cycle").ratio() >= _CLOSE_SPELLING
