"""Chooses the entries that a team table applies to."""

from collections.abc import Iterator, Sized
from typing import Any

import numpy as np

from ..colors import RGB_BITS, Packed, is_color_tuple, is_one_color
from ..effects.hue import Hue
from ..effects.keys import INDEX, EntryList, entry_names, is_hue, parse_keys
from ..errors import number
from ..teams.matching import match, miss
from ..teams.shades import brightness
from ..teams.team import Selection
from .entries import Entries

MASK = "mask"


def select(entries: Entries, colors: Packed, color_from: EntryList, tolerance: float) -> Selection | None:
    """Return what `color_from` picks among rows that show `colors`, or None if no pixel would change."""
    tolerance = number(tolerance, "tolerance", 0, 255) if tolerance else 0
    if isinstance(color_from, str) and color_from == MASK:
        return _by_mask(entries, colors)
    keys = parse_keys(color_from, "color_from")
    if is_hue(min(keys)):
        return _by_hue(entries, colors, keys, tolerance)
    if max(keys) >= INDEX:
        return _by_index(entries, colors, keys)
    ramp = np.array(keys, np.uint32)
    rows, shades = match(colors, ramp, tolerance)
    return Selection(ramp, rows, shades) if entries.visible[rows].any() else _by_marks(entries, colors, keys)


def missed(entries: Entries, color_from: EntryList) -> ValueError:
    """Return the error for colours that `select` found nothing for."""
    return miss(entries.name, parse_keys(color_from), *entries.visible_pixels())


def _by_hue(entries: Entries, colors: Packed, keys: tuple[int, ...], tolerance: float) -> Selection | None:
    """Choose by hues, and by any colours or indices that are listed beside them."""
    hues = tuple(Hue.of_key(key) for key in keys if is_hue(key))
    chosen = np.any([hue.picks(colors) for hue in hues], axis=0)
    others = entry_names(key for key in keys if not is_hue(key))
    if others and (listed := select(entries, colors, others, tolerance)):
        chosen[listed.rows] = True
    rows = np.flatnonzero(chosen & entries.visible)
    ramp, shades = np.unique(colors[rows] & RGB_BITS, return_inverse=True)
    return Selection(ramp, rows, shades, hues=hues) if len(rows) else None


def _by_index(entries: Entries, colors: Packed, keys: tuple[int, ...]) -> Selection:
    # Files often store a palette only as far as it is used, so a table may run on to 255.
    entries.check_indices(keys, reach=255)
    found = [entries.find(key, entries.masked([key]) and key >= INDEX) for key in keys]
    ramp = [colors[rows[0]] if rows else key % INDEX for key, rows in zip(keys, found, strict=True)]
    rows = np.array([row for rows in found for row in rows], np.intp)
    shades = np.repeat(np.arange(len(keys)), [len(rows) for rows in found])
    known = np.array([bool(rows) or key < INDEX for key, rows in zip(keys, found, strict=True)])
    padded = np.where(known, ramp, ramp[int(known.argmax())]).astype(np.uint32)
    return Selection(padded & RGB_BITS, rows, shades, by_color=False)


def _by_marks(entries: Entries, colors: Packed, keys: tuple[int, ...]) -> Selection | None:
    """Choose the pixels under some colours of the picture's `mask`. Their shades go from dark to light."""
    if not entries.masked(keys):
        return None
    rows = np.unique([row for key in keys for row in entries.find(key, True)])
    rows = rows[entries.visible[rows]]
    ramp, shades = np.unique(colors[rows] & RGB_BITS, return_inverse=True)
    order = brightness(ramp).argsort(kind="stable")
    return Selection(ramp[order], rows, order.argsort()[shades], by_color=False) if len(rows) else None


def _by_mask(entries: Entries, colors: Packed) -> Selection:
    if entries.team_weights is None:
        raise ValueError(f"{entries.name} has no team mask. Load it with pc.load(..., team_mask='mask.png').")
    rows = np.flatnonzero(entries.team_weights)
    weights = entries.team_weights[rows] / 255
    return Selection(colors[rows] & RGB_BITS, rows, np.arange(len(rows)), by_color=False, weights=weights)


def as_lists(color_from: Any, color_to: Any) -> tuple[Any, Any]:
    """Return the arguments of `remap` fit to be read twice. With one new colour, (r, g, b) is one old colour."""
    color_from, color_to = (
        list(each) if isinstance(each, Iterator) else each for each in (color_from, color_to)
    )
    if is_color_tuple(color_from):
        one = is_one_color(color_to) or (isinstance(color_to, Sized) and len(color_to) == 1)
        return [color_from] if one else color_from, color_to
    return color_from, color_to
