"""Cuts an animation's colours down to what a GIF holds. Nothing else in the library changes a colour to fit."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..colors import OPAQUE, Bytes, Indices, Packed, pack, unpack
from ..formats.write_gif import GIF_COLORS
from ..images.indexing import count_each, distinct, look_up

_KEPT = GIF_COLORS - 1
"""One place is left for clear."""
_SPARE = 32
"""Places for the colours that the vote serves worst, such as that of a small bright light."""
_SAMPLES = 20_000
"""About how many votes choose the colours."""
_HALF_CLEAR = 128 << 24
_MUCH_WORSE = 4
"""How many times the squared error of one frame's own colours the shared ones may have."""


def nearest_colors(indices: Indices, palettes: Bytes) -> Bytes:
    """Return RGBA palettes, shape (frames, n, 4), with at most 255 opaque colours in each, and clear."""
    pixels = count_each(indices, palettes.shape[1])
    colors = pack(palettes)
    colors = np.where((colors >= _HALF_CLEAR) & (pixels > 0), colors | OPAQUE, np.uint32(0))
    # Frames share their colours if they can, since otherwise still pixels would shimmer.
    shared, shared_error = _reduced(colors, pixels)
    own_error = _reduced(colors[:1], pixels)[1]
    if shared_error <= _MUCH_WORSE * max(own_error, 1):
        return unpack(shared)
    return unpack(np.concatenate([_reduced(frame[None], pixels)[0] for frame in colors]))


def _reduced(frames: Packed, pixels: Indices) -> tuple[Packed, float]:
    """Return frames' colours cut down together, and the mean squared error of a pixel."""
    colors, numbers = distinct(frames)
    shown = colors != 0
    if shown.sum() <= _KEPT:
        return frames, 0
    weights = sum(np.bincount(frame, pixels, len(colors)) for frame in numbers)
    weights = np.asarray(weights)[shown]
    nearest = colors.copy()
    nearest[shown] = _quantized(colors[shown], weights)
    error = np.average(_squared_gaps(colors, nearest)[shown], weights=weights)
    return look_up(nearest, numbers), float(error)


def _quantized(colors: Packed, pixels: NDArray[np.floating]) -> Packed:
    """Return each of the colours as one of `_KEPT`."""
    say = np.sqrt(pixels)  # By pixels alone, one large field would outvote all the detail.
    votes = 1 + (say * _SAMPLES / say.sum()).astype(np.intp)
    sample = Image.fromarray(unpack(colors.repeat(votes)[None])).convert("RGB")
    reduced = sample.quantize(_KEPT - _SPARE, Image.Quantize.MEDIANCUT, kmeans=sample.width // 200)
    chosen: Packed = pack(np.asarray(reduced.convert("RGBA")))[0, votes.cumsum() - 1]
    errors = _squared_gaps(colors, chosen)
    for _ in range(_SPARE):
        worst = colors[[errors.argmax()]]
        gaps = _squared_gaps(colors, worst)
        chosen[gaps < errors] = worst
        np.minimum(errors, gaps, out=errors)
    return chosen


def _squared_gaps(colors: Packed, others: Packed) -> NDArray[np.int32]:
    gaps = unpack(colors).astype(np.int32) - unpack(others)
    return np.asarray(np.einsum("ij,ij->i", gaps, gaps))
