"""A layer's stored gids, in any of Tiled's encodings, as an array."""

import base64
import re
import sys
import zlib
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from ...errors import unknown
from .values import integer

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_REMEDY = "Open the map in Tiled and save it again."
_CSV_RUN = 1 << 18  # characters parsed at a time, which bounds the parser's memory
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def decode(data: Element, holder: Element, width: int, height: int) -> NDArray[np.uint32]:
    """Return the gids, shape (height, width), that `holder` stores: `data` itself, or a chunk of it."""
    encoding = data.get("encoding")
    text = holder.text or ""
    if encoding == "csv":
        gids = _from_csv(text, width, height)
    elif encoding == "base64":
        gids = _from_base64(text, data.get("compression"), width, height)
    elif not encoding:
        tiles = holder.findall("tile")
        _check_length(len(tiles), width, height)
        gids = np.array([integer(tile, "gid") for tile in tiles], np.uint32)
    else:
        raise unknown("encoding", encoding[:40], ["csv", "base64"])
    return gids.reshape(height, width)


def _check_length(found: float, width: int, height: int) -> None:
    if found != width * height:
        raise ValueError(
            f"its data holds {found:.12g} cells, but {width}x{height} needs {width * height}. {_REMEDY}"
        )


def _from_csv(text: str, width: int, height: int) -> NDArray[np.uint32]:
    text = text.strip().removesuffix(",")
    _check_length(text.count(",") + 1 if text else 0, width, height)
    gids = np.empty(width * height, np.uint32)
    start = filled = 0
    while filled < gids.size:
        end = text.find(",", start + _CSV_RUN)
        end = len(text) if end < 0 else end
        try:
            run = _numbers(text[start:end])
        except ValueError:
            raise ValueError(
                f"its data holds something other than gids, which are whole numbers from 0 up. {_REMEDY}"
            ) from None
        gids[filled : filled + run.size] = run
        start, filled = end + 1, filled + run.size
    return gids


def _numbers(text: str) -> NDArray[np.int64]:
    """Parse some CSV. Older versions of NumPy would round a fraction and wrap a number that is out of range."""
    # The 0 in front makes an empty run an empty value, which is refused.
    line = "0," + text.replace("\n", " ").replace("\r", " ")
    if "." in line:  # some JSON libraries write 1 as 1.0
        line = re.sub(r"\.0+\b", "", line)
    if line.encode().translate(None, b"0123456789, \t"):
        raise ValueError(text)
    numbers = np.loadtxt([line], np.int64, comments=None, delimiter=",")[1:]
    if numbers.view(np.uint64).max() >> np.uint64(32):
        raise ValueError(text)
    return numbers


def _from_base64(text: str, compression: str | None, width: int, height: int) -> NDArray[np.uint32]:
    try:
        raw = base64.b64decode(text)
    except ValueError:
        raise ValueError(f"its data is not valid base64. {_REMEDY}") from None
    if compression and raw:
        raw = _unpack(raw, compression, width, height)
    _check_length(len(raw) / 4, width, height)
    return np.frombuffer(raw, "<u4").astype(np.uint32)


def _unpack(packed: bytes, compression: str, width: int, height: int) -> bytes:
    if compression not in ("zlib", "gzip", "zstd"):
        raise unknown("compression", compression[:40], ["zlib", "gzip", "zstd"])
    stream: Any = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_ZLIB_OR_GZIP)
    size = 4 * width * height
    try:
        raw: bytes = stream.decompress(packed, size + 1)
    except (zlib.error, zstd.ZstdError) as error:
        raise ValueError(f"its {compression} data is damaged ({error}). Restore the file.") from None
    if len(raw) > size:
        raise ValueError(f"its {compression} data unpacks past its {width}x{height} cells. {_REMEDY}")
    if not stream.eof:
        raise ValueError(f"its {compression} data is cut short. Restore the file.")
    return raw
