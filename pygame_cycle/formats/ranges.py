"""The records in which paint programs store their ranges. Idle and junk ones decode to None."""

import struct

import numpy as np
from numpy.typing import NDArray

from .picture import Range

_UNITS = 16384 / 60
"""A stored rate of this many is one step a second."""
_DPAINT_OFF = 36
_PRO_MOTION_OFF = 6825
_RECORD = struct.Struct(">HHBB")
"""Rate, flags, low, high."""


def crng(chunk: bytes, *, pbm: bool) -> Range | None:
    """Decode a CRNG chunk. The programs that write PBM have their own ideas of "on"."""
    if len(chunk) < 2 + _RECORD.size:
        return None
    rate, flags, low, high = _RECORD.unpack_from(chunk, 2)
    modes = {1: "forward", 3: "reverse", 0x0100: "forward"}
    if pbm:
        modes[0x0300] = "reverse"
        if rate != _PRO_MOTION_OFF:
            modes |= {0: "forward", 2: "reverse"}
    if flags not in modes or rate in (0, _DPAINT_OFF) or low >= high:
        return None
    return Range(tuple(range(low, high + 1)), rate / _UNITS, modes[flags])


def ccrt(chunk: bytes) -> Range | None:
    """Decode a CCRT chunk. Direction +1 moves colours to lower indices, as the paint programs play it."""
    if len(chunk) < 12:
        return None
    direction, low, high, seconds, microseconds = struct.unpack_from(">hBBII", chunk)
    step = seconds + microseconds / 1e6
    if direction not in (1, -1) or low >= high or step == 0:
        return None
    return Range(tuple(range(low, high + 1)), 1 / step, "reverse" if direction == 1 else "forward", "CCRT")


def drng(chunk: bytes, colors: NDArray[np.uint8]) -> Range | None:
    """Decode a DRNG chunk: a ring of cells, each a colour, a register of the 256 `colors`, or empty."""
    if len(chunk) < 8:
        return None
    first, last, rate, flags, color_count, register_count = struct.unpack_from(">BBHHBB", chunk)
    middle = 8 + 4 * color_count
    end = middle + 2 * register_count
    if not flags & 1 or rate in (0, _DPAINT_OFF) or first >= last or len(chunk) < end:
        return None
    filled = {cell: rgb for cell, *rgb in struct.iter_unpack("4B", chunk[8:middle]) if first <= cell <= last}
    registers: dict[int, int] = {}
    for cell, index in sorted(struct.iter_unpack("2B", chunk[middle:end])):
        if first <= cell <= last:
            filled[cell] = colors[index, :3].tolist()
            registers.setdefault(index, cell - first)
    if not registers:
        return None
    cells = np.arange(first, last + 1)
    channels = [
        np.interp(cells, list(filled), channel, period=len(cells)).round().astype(int).tolist()
        for channel in zip(*filled.values(), strict=True)
    ]
    ring = tuple(zip(*channels, strict=True))
    return Range(tuple(registers), rate / _UNITS, "forward", "DRNG", ring, tuple(registers.values()))


def grafx2_ranges(records: bytes, source: str) -> tuple[Range, ...]:
    """Decode the active ranges among those that GrafX2 keeps in a PNG or GIF."""
    whole = records[: len(records) - len(records) % _RECORD.size]
    return tuple(
        Range(tuple(range(low, high + 1)), rate / _UNITS, "reverse" if flags & 2 else "forward", source)
        for rate, flags, low, high in _RECORD.iter_unpack(whole)
        if flags in (1, 3) and rate not in (0, _DPAINT_OFF) and low < high
    )


def grafx2_record(cycle: Range) -> bytes:
    """Encode a range as GrafX2 stores it, or raise a ValueError that says why it cannot be."""
    low, high, count = min(cycle.entries), max(cycle.entries), len(cycle.entries)
    strides = set((np.diff(cycle.entries) % count).tolist())
    rate = round(abs(cycle.rate) * _UNITS)
    if cycle.ring:
        problem = "is a DRNG ring of cells"
    elif cycle.mode not in ("forward", "reverse"):
        problem = f"has mode {cycle.mode!r}"
    elif high - low + 1 != count or strides not in ({1}, {count - 1}):
        problem = "is not a run of two or more neighbouring entries"
    elif not 1 <= rate <= 0xFFFF:
        problem = f"has rate {cycle.rate:g}"
    else:
        backwards = (cycle.mode == "reverse") ^ (strides != {1}) ^ (cycle.rate < 0)
        return _RECORD.pack(rate + (rate == _DPAINT_OFF), 3 if backwards else 1, low, high)
    raise ValueError(
        f"The cycle over entries {low} to {high} {problem}, but a PNG holds only forward or reverse runs "
        "of entries, at 0.002 to 239 steps a second. Change the cycle, or export it as JSON."
    )
