"""The `pygame-cycle` command."""

import atexit
import gc
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from .advice import for_commands
from .arguments import parser
from .terminal import describe_error, note

__all__ = ["main"]


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    """Leave out the line of our own source that Python would quote."""
    note(for_commands(str(message)))


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. A fault in a file or an argument is one line on stderr."""
    if argv is None:
        # The process ends with the command. Searching all its objects for garbage then would add a tenth to `info`.
        atexit.register(gc.freeze)
    arguments = parser().parse_args(argv)
    try:
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning
            import_module(f".{arguments.command}", __name__).run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (ValueError, OSError, MemoryError) as error:
        note(describe_error(error))
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
