"""Finds the ramps in a picture that could be a team's colours."""

from colorsys import rgb_to_hsv
from typing import Any

import numpy as np

from ..colors import RGB_BITS, Indices, Packed, pack, parse_colors, to_hex, unpack
from ..teams.hues import hue_name
from ..teams.matching import match, report
from ..teams.shades import brightness
from ..teams.tables import NAMED_TABLES

_LEAST_SHADES, _MOST_RAMPS, _MOST_COLORS = 3, 6, 512
_HUE_REACH = 10
"""Degrees by which a ramp's shades may differ from its commonest."""


def find_ramps(colors: Packed, pixels: Indices) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """Given colours and how many visible pixels each has, return the ramps and the near misses."""
    rgb, merged = np.unique(colors[pixels > 0] & RGB_BITS, return_inverse=True)
    pixels = np.bincount(merged, pixels[pixels > 0], len(rgb)).astype(np.int64)
    ramps, misses, free = [], [], np.ones(len(rgb), bool)
    for name, table in NAMED_TABLES.items():
        shades = pack(parse_colors(table)) & RGB_BITS
        found = report(rgb, pixels, shades)
        matched = [color for color, count in found.matched.items() if count]
        # Chance puts some of any large picture's colours near a table's, but seldom on them.
        near = {shade for shade, _ in found.near.values()} if len(rgb) <= _MOST_COLORS else set()
        if len(matched) >= 2 or len(near.union(matched)) >= _LEAST_SHADES:
            free[match(rgb, shades)[0]] = False
            if matched:
                ramps.append({"name": name, "colors": matched, "pixels": found.matched_pixels})
            misses += [
                {"ramp": name, "color": color, "near": shade, "pixels": count}
                for color, (shade, count) in found.near.items()
            ]
    return ramps + _by_hue(rgb[free], pixels[free]), misses


def _by_hue(colors: Packed, pixels: Indices) -> list[dict[str, Any]]:
    commonest = np.argsort(-pixels, kind="stable")[:_MOST_COLORS]
    colors, pixels = colors[commonest], pixels[commonest]
    hue, saturation, value = np.array([rgb_to_hsv(*c[:3]) for c in unpack(colors).tolist()]).reshape(-1, 3).T
    hue, free = hue * 360, (saturation >= 0.25) & (value >= 32)
    ramps: list[dict[str, Any]] = []
    for first in (at for at in range(len(colors)) if free[at]):
        members = free & (np.abs((hue - hue[first] + 180) % 360 - 180) <= _HUE_REACH)
        levels = brightness(colors[members])
        if len(levels) >= _LEAST_SHADES and np.ptp(levels) >= 16:
            free &= ~members
            name = hue_name(hue[first])
            shades = [to_hex(color) for color in colors[members][levels.argsort()]]
            ramps.append({"name": f"{name} hue", "colors": shades, "pixels": int(pixels[members].sum())})
    return sorted(ramps, key=lambda ramp: -ramp["pixels"])[:_MOST_RAMPS]
