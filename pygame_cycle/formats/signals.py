"""Putting off a request to stop, so that files are never left half replaced."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


@contextmanager
def stops_held() -> Iterator[Callable[[], None]]:
    """Hold back Ctrl+C and requests to terminate until the block ends, and then deliver them.

    The block is given a function that raises if one is waiting. It calls that wherever it can safely give up.
    """
    waiting: list[int] = []

    def give_up_if_asked() -> None:
        if waiting:
            raise InterruptedError("Writing was interrupted, and nothing has changed. Run it again.")

    on_main_thread = threading.current_thread() is threading.main_thread()
    held = [
        stop for stop in _STOPS if on_main_thread and signal.getsignal(stop) not in (signal.SIG_IGN, None)
    ]
    handlers = {stop: signal.signal(stop, lambda number, _: waiting.append(number)) for stop in held}
    try:
        yield give_up_if_asked
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        for number in dict.fromkeys(waiting):
            signal.raise_signal(number)
