"""The colours that the editor works out for the artist: a glow's shades, and a team's first colour."""

from typing import Any

import numpy as np

from ...colors import color_name, parse_color, to_hex, unpack
from ...effects.keys import entry_names, is_hue, parse_keys
from ...palette.variants import remapped
from ...teams.shades import brightness
from .artwork import Artwork
from .picking import Pick
from .sidecar_text import TableText, is_file_name

_DIMMEST_GLOW = 0.8
"""A glow's darkest shade, as a part of its colour."""
_TRIED_SHADES = 12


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


def own_team_color(art: Artwork, pick: Pick) -> Any:
    """Return the `color_to` that changes a new team region least, so that saving it does not dress everyone in red."""
    shades, entries = pick.shades(art), art.entries
    if not len(shades):
        raise ValueError("No pixel has those colours. Click on the picture.")
    shares = np.cumsum(entries.pixels[shades]) / entries.pixels[shades].sum()
    if pick.paint:
        return to_hex(entries.colors[shades[np.searchsorted(shares, 0.5)]])
    tried = shades[np.searchsorted(shares, np.linspace(0, 1, _TRIED_SHADES, endpoint=False))]

    def change(color: str) -> float:
        team = remapped(art.document.colors, entry_names(pick.keys), color, 0, None)
        errors = unpack(team.source()[shades]).astype(float) - unpack(entries.colors[shades])
        return float(np.square(errors).sum(axis=1) @ entries.pixels[shades])

    return min(dict.fromkeys(map(to_hex, entries.colors[tried].tolist())), key=change)
