"""A document as frames of entries, and those entries' colours at rest."""

from collections.abc import Callable

import numpy as np

from ...colors import OPAQUE, RGB_BITS, Indices, Packed
from ...images.indexing import distinct
from ...limits import check_size
from ...palette.live import LiveColors
from ...palette.stage import Stage
from ..document import Document
from ..map_document import MapDocument
from ..picture_document import PictureDocument


def flatten(document: Document, lose: Callable[[str], None]) -> tuple[Indices, Packed, tuple[float, ...]]:
    """Return the frames, shape (frames, h, w), the colours, and the frames' durations if there are several."""
    colors = LiveColors(document.colors.entries, Stage()).at(0)
    if isinstance(document, MapDocument):
        return *_of_map(document, colors, lose), ()
    assert isinstance(document, PictureDocument)
    if document.flipbook is None:
        return document.indices[None], colors[:-1], ()
    return document.flipbook.rows[:, document.indices], colors[:-1], document.flipbook.clock.durations


def _of_map(document: MapDocument, colors: Packed, lose: Callable[[str], None]) -> tuple[Indices, Packed]:
    """Where layers show through each other, the pixel gets a new entry for the colour that they make."""
    check_size(*document.size)
    if document.animations:
        lose("It has animated tiles, and an index image stands still.")
    moving, shape = document.colors.recipe.moving(), document.size[::-1]
    top = np.full(shape, len(colors) - 1, np.uint32)
    mixed, lively = np.zeros(shape, bool), np.zeros(shape, bool)
    solid = (colors >= OPAQUE) & ~document.colors.plan.soft
    for where, entries, is_opaque in document.stacked(document.rect):
        shows, hides = colors[entries] > RGB_BITS, solid[entries] & is_opaque
        mixes = ~hides & ((top[where] != len(colors) - 1) | (not is_opaque))
        np.copyto(mixed[where], mixes, where=shows)
        lively[where] = (lively[where] & ~hides) | (moving[entries] & shows)
        np.copyto(top[where], entries, where=shows)
    if (mixed & lively).any():
        y, x = np.argwhere(mixed & lively)[0]
        lose(f"Moving colours show through another layer, as at {x}, {y}, and a pixel has only one index.")
    if mixed.any():
        blends, numbers = distinct(document.pixels(0)[mixed])
        top[mixed] = numbers.astype(np.uint32) + len(colors)
        colors = np.concatenate([colors, blends])
    return top[None], colors
