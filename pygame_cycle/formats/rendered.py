"""The mark on a file that `render` wrote beside its source, under the same name.

`sea.gif` already shows the effects of `sea.png`'s sidecar, so it must not take that sidecar again.
"""

import re
import zlib
from urllib.parse import quote, unquote

SUFFIXES = (".gif", ".png", ".apng")
START = 1024
"""Bytes in which the mark is looked for. In a GIF it follows a colour table of up to 768."""
_WORDS = "Rendered by pygame-cycle, with the effects of the file whose name ends in "
_MARK = re.compile(re.escape(_WORDS).encode() + rb'"([\w.%~-]*)"')
_PNG_HEADER = 33
_GIF_HEADER, _GIF_LOOP = 13, 19


def marked(data: bytes, source_suffix: str) -> bytes:
    """Return a PNG or a GIF from our encoders, with the mark as its comment."""
    text = f'{_WORDS}"{quote(source_suffix)[:64]}"'.encode()
    if data.startswith(b"GIF"):
        at = _GIF_HEADER + (6 << (data[10] & 7)) + _GIF_LOOP
        comment = b"!\xfe" + bytes([len(text)]) + text + b"\0"
    else:
        at = _PNG_HEADER
        chunk = b"tEXtComment\0" + text
        comment = (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return data[:at] + comment + data[at:]


def source_suffix(start: bytes) -> str | None:
    """Return the extension of the file that this one was rendered from, if it has the mark."""
    found = _MARK.search(start)
    return unquote(found[1].decode()) if found else None
