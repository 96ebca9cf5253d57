"""Notices when a document's files are saved."""

from collections.abc import Callable
from pathlib import Path

from ..document import Document
from ..terminal import describe_error

POLL = 0.25
"""Seconds between looks at the files."""
_RETRY = 8
"""Looks between attempts while it is broken, since the fault may be in a file that it has only just named."""


class FileWatcher:
    def __init__(self, document: Document, reopen: Callable[[], Document]) -> None:
        self.error = ""
        """Why the latest save could not be loaded."""
        self._files, self._reopen = document.files, reopen
        self._loaded = self._seen = self._stamps()
        self._waited, self._looks = 0.0, 0

    def poll(self, dt: float) -> Document | None:
        """Return the document afresh once a file has changed and then rested, as it does after a save."""
        self._waited += dt
        if self._waited < POLL:
            return None
        self._waited, self._looks = 0.0, self._looks + 1
        before, self._seen = self._seen, self._stamps()
        due = self._seen != self._loaded or (self.error and self._looks >= _RETRY)
        if self._seen != before or not due:
            return None
        self._loaded, self._looks = self._seen, 0
        try:
            document = self._reopen()
            self._files, self.error = document.files, ""
        except (ValueError, OSError) as error:
            self.error = describe_error(error)
            return None
        self._loaded = self._seen = {path: before.get(path, now) for path, now in self._stamps().items()}
        return document

    def _stamps(self) -> dict[Path, tuple[int, ...]]:
        return {path: _stamp(path) for path in self._files}


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino
