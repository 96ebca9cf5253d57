"""What the commands print: notes, progress and swatches."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from time import monotonic
from typing import TypeVar

from .advice import for_commands

Item = TypeVar("Item")
_ERASE = "\r\x1b[K"
_PATIENCE = 0.2
"""Seconds between reports of progress, and before the first."""
_REMEDIES: dict[int | None, str] = {
    errno.ENOENT: "Check the path.",
    errno.ENOTDIR: "Check the path.",
    errno.EEXIST: "A file stands where a folder is needed. Choose another output.",
    errno.EACCES: "Close any program that has it open, change its permissions, or use another folder.",
    errno.EROFS: "Write to another folder.",
    errno.ENOSPC: "Make room on the disk, or write to another one.",
    errno.ENAMETOOLONG: "Give a shorter name.",
}


def note(text: str) -> None:
    """Print one line on stderr."""
    print(f"{_ERASE if sys.stderr.isatty() else ''}pygame-cycle: {text}", file=sys.stderr)


def say(text: str) -> None:
    """Print on stdout, with escapes for what its encoding lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)


def describe_error(error: Exception) -> str:
    """Return an error as one line.

    >>> describe_error(FileNotFoundError(2, "No such file or directory", "sea.png"))
    'sea.png: No such file or directory. Check the path.'
    """
    if isinstance(error, MemoryError):
        return "There is not enough memory for this. Try a smaller picture or fewer frames."
    if isinstance(error, OSError) and error.filename and error.strerror:
        return f"{error.filename}: {error.strerror}. {_remedy(error)}".rstrip()
    return for_commands(" ".join(str(error).splitlines()))


def _remedy(error: OSError) -> str:
    if error.errno in (errno.ENOENT, errno.EINVAL) and "*" in str(error.filename):
        return "Your shell did not fill in the *. Name the folder, or each file."
    return _REMEDIES.get(error.errno, "")


def counted(count: int, one: str, many: str = "") -> str:
    """
    >>> counted(1, "frame"), counted(1200, "entry", "entries")
    ('1 frame', '1,200 entries')
    """
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def progress(items: Sequence[Item], doing: str) -> Iterator[Item]:
    """Yield the items, with a bar on stderr if it is a terminal and the work is slow."""
    if not sys.stderr.isatty():
        yield from items
        return
    due = monotonic() + _PATIENCE
    for done, item in enumerate(items):
        if monotonic() >= due:
            due = monotonic() + _PATIENCE
            bar = ("#" * (24 * done // len(items))).ljust(24, ".")
            print(f"{_ERASE}{doing} [{bar}] {done}/{len(items)}", end="", file=sys.stderr, flush=True)
        yield item
    print(_ERASE, end="", file=sys.stderr, flush=True)


def shows_color() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def swatches(colors: Iterable[str]) -> str:
    """Return a block two characters wide for each '#rrggbb'."""
    return "".join("\x1b[48;2;{};{};{}m  ".format(*bytes.fromhex(color[1:7])) for color in colors) + "\x1b[0m"
