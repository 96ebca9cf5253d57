"""Turns the one colour that the artist chooses for a glow into shades, and back."""

from typing import Any

import numpy as np

from ...colors import color_name, parse_color
from ...effects.keys import is_hue, parse_keys
from ...teams.shades import brightness
from .artwork import Artwork
from .sidecar_text import TableText, is_file_name

_DIMMEST_GLOW = 0.8
"""A glow's darkest shade, as a part of its colour."""


def main_color(value: Any) -> str:
    """Return the colour of a setting: the lightest, if it lists several."""
    is_list = isinstance(value, list) and not isinstance(value[0], int)
    return color_name(max(map(parse_color, value if is_list else [value]), key=sum))


def glow_shades(art: Artwork, value: Any, glow: TableText) -> Any:
    """Return a glow's colour with a shade for each of its entries, so that a window keeps its detail."""
    if value is None:
        return None
    color, entries = main_color(value), glow.values["entries"]
    keys = () if is_file_name(entries) else parse_keys(entries)
    if len(keys) < 2 or any(map(is_hue, keys)):
        return value if isinstance(value, str) else color
    found = [art.entries.find(key) for key in keys]
    levels: Any = np.arange(len(keys))  # Marks are listed from dark to light.
    if all(found):
        levels = brightness(art.entries.colors[[rows[0] for rows in found]]) + 1.0
    parts = _DIMMEST_GLOW + (1 - _DIMMEST_GLOW) * levels / levels.max()
    red, green, blue, alpha = parse_color(color)
    # As in a flame, the darker shades are the redder.
    return [
        color_name((round(red * p**0.5), round(green * p), round(blue * p * p), alpha))
        for p in parts.tolist()
    ]
