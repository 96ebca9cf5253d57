"""A plan as an index image, a palette image and JSON. The manual has the formula that plays them."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from ...colors import unpack
from ...formats.write import png_bytes
from ...limits import check_size
from .plan import ExportedRange, Plan

MOST_ENTRIES = 1 << 16


def shader_files(plan: Plan, output: Path) -> dict[Path, bytes]:
    count, (frames, height, width) = len(plan.colors), plan.frames.shape
    if count > MOST_ENTRIES:
        raise ValueError(f"It needs {count:,} entries, and an index image holds 65,536. Use fewer colours.")
    check_size(width, frames * height)
    indices = plan.frames.reshape(-1, width)
    if count > 256:
        indices = np.dstack([indices & 255, indices.astype(np.uint16) >> 8, np.zeros_like(indices)])
    palette = np.pad(plan.colors, (0, -count % 256)).reshape(-1, 256)
    index_path, palette_path = (output.with_suffix(f".{part}.png") for part in ("index", "palette"))
    facts = {
        "version": 1,
        "width": width,
        "height": height,
        "entries": count,
        "index_image": index_path.name,
        "index_bits": 16 if count > 256 else 8,
        "palette_image": palette_path.name,
        "durations": plan.durations,
    }
    lines = [f'  "{key}": {json.dumps(value)},\n' for key, value in facts.items()]
    ranges = ",".join(f"\n    {json.dumps(_record(span))}" for span in plan.spans)
    return {
        output: "".join(["{\n", *lines, f'  "ranges": [{ranges}\n  ]\n}}\n']).encode(),
        index_path: png_bytes(indices.astype(np.uint8)),
        palette_path: png_bytes(unpack(palette)),
    }


def _record(span: ExportedRange) -> dict[str, Any]:
    record: dict[str, Any] = {"rate": span.rate, "mode": span.mode, "blend": span.blend}
    low, high = span.entries[0], span.entries[-1]
    if span.colors:
        record |= {"colors": span.colors, "cells": span.cells}
    elif span.entries == tuple(range(low, high + 1)):
        record |= {"low": low, "high": high}
    return record | {"entries": span.entries}
