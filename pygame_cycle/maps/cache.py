"""Keeps what was made of files from one map for the next, which usually has tilesets in common."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import Any, NamedTuple

from ..limits import MAX_CACHED_BYTES


class _Cached(NamedTuple):
    contents: object
    value: Any
    size: int


class FileCache:
    """Drops what was used longest ago once it is full.

    A value is given back only for the same file contents. A file's time and size would be quicker to
    compare, but both can stay the same when a tool rewrites it.
    """

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.size = 0
        """Roughly how many bytes it holds."""
        self._items: OrderedDict[Hashable, _Cached] = OrderedDict()
        self._lock = Lock()  # Games load the next map on a thread.

    def get(self, key: Hashable, contents: object) -> Any:
        """Return the value that was made from these contents, or None."""
        with self._lock:
            item = self._items.get(key)
            if item is None or item.contents != contents:
                return None
            self._items.move_to_end(key)
            return item.value

    def put(self, key: Hashable, contents: object, value: Any, size: int) -> None:
        """Keep a value. `size` is the bytes that it and the contents take."""
        with self._lock:
            if key in self._items:
                self.size -= self._items.pop(key).size
            if size <= self.limit:
                self._items[key] = _Cached(contents, value, size)
                self.size += size
            while self.size > self.limit:
                self.size -= self._items.popitem(last=False)[1].size

    def clear(self) -> None:
        with self._lock:
            self._items.clear()
            self.size = 0


file_cache = FileCache(MAX_CACHED_BYTES)
