"""Notices when a document's files are saved."""

from collections.abc import Iterable
from pathlib import Path

POLL = 0.25
"""Seconds between looks at the files."""
_RETRY = 8
"""Looks between attempts while it is broken, since the fault may be in a file that it has only just named."""


class FileWatcher:
    def __init__(self, files: Iterable[Path]) -> None:
        self._loaded = self._seen = _stamps(files)
        self._waited = 0.0
        self._looks = 0

    def watch(self, files: Iterable[Path]) -> None:
        """Watch other files. One that has changed since the last look is still noticed."""
        self._loaded = self._seen = {
            path: self._loaded.get(path) or stamp for path, stamp in _stamps(files).items()
        }

    def accept(self, files: Iterable[Path]) -> None:
        """Take some files as they are now, since the editor has just written them."""
        self._loaded = self._seen = self._loaded | _stamps(files)

    def poll(self, dt: float, is_broken: bool) -> bool:
        """Tell whether it is time to load: a file has changed and then rested, as it does after a save."""
        self._waited += dt
        if self._waited < POLL:
            return False
        self._waited = 0.0
        self._looks += 1
        before, self._seen = self._seen, _stamps(self._seen)
        is_due = self._seen != self._loaded or (is_broken and self._looks >= _RETRY)
        if self._seen != before or not is_due:
            return False
        self._loaded = self._seen
        self._looks = 0
        return True


def _stamps(files: Iterable[Path]) -> dict[Path, tuple[int, ...]]:
    """A file may be named both by its whole path and by a part, and is still one file."""
    return {path.absolute(): _stamp(path) for path in files}


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino
