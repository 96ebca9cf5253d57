"""Matches colours against a table, and reports on how well that went."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..colors import RGB_BITS, Indices, Packed, closest, nearest_text, to_hex
from ..effects.keys import describe_all, is_hue
from .hues import hues_text

NEAR = 4
"""A colour this close to a shade in every channel, without matching it, is a near miss."""
_TEAM_SHARE = 0.01
"""The least share of a picture's pixels that near misses must have, to be taken for the team's."""


def match(colors: Packed, table: Packed, tolerance: float = 0) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the positions of the `colors` whose RGB is in `table`, and of their shades in the table."""
    if tolerance:
        shade, distance = closest(colors, table)
        rows = (distance <= tolerance).nonzero()[0]
        return rows, shade[rows]
    rgb, wanted = colors & RGB_BITS, table & RGB_BITS
    order = wanted.argsort(kind="stable")
    shade = order.take(wanted[order].searchsorted(rgb), mode="clip")
    rows = (wanted[shade] == rgb).nonzero()[0]
    return rows, shade[rows]


@dataclass(frozen=True)
class TeamReport:
    """How a table of colours fits a picture. Print it for a summary. Colours are '#rrggbb'."""

    matched: dict[str, int]
    """Pixels for each colour of the table, 0 included."""
    near: dict[str, tuple[str, int]]
    """For each near miss: the shade that it is close to, and its pixels."""

    @property
    def matched_pixels(self) -> int:
        return sum(self.matched.values())

    @property
    def near_pixels(self) -> int:
        return sum(pixels for _, pixels in self.near.values())

    def __str__(self) -> str:
        found = sum(pixels > 0 for pixels in self.matched.values())
        lines = [f"{self.matched_pixels} pixels match {found} of {len(self.matched)} shades."]
        if self.near:
            lines.append(f"{self.near_pixels} pixels in {len(self.near)} colours are near misses:")
            lines += [f"  {color} is near {shade}: {pixels}" for color, (shade, pixels) in self.near.items()]
        return "\n".join(lines)


def report(colors: Packed, pixels: Indices, table: Packed, tolerance: float = 0) -> TeamReport:
    """Compare a table with visible `colors`, each of which covers that many `pixels`."""
    shade, distance = closest(colors, table)
    matched = dict.fromkeys(map(to_hex, table.tolist()), 0)
    near: dict[str, tuple[str, int]] = {}
    for at in np.flatnonzero((distance <= tolerance + NEAR) & (pixels > 0)):
        color, target = to_hex(colors[at]), to_hex(table[shade[at]])
        if distance[at] <= tolerance:
            matched[target] += int(pixels[at])
        else:
            near[color] = target, near.get(color, (target, 0))[1] + int(pixels[at])
    return TeamReport(matched, near)


def miss(name: str, keys: Sequence[int], colors: Packed, pixels: Indices) -> ValueError:
    """Return the error for keys that match none of the `colors`, each of which has that many visible `pixels`."""
    hues = hues_text(colors, pixels)
    if any(map(is_hue, keys)):
        return ValueError(f"{describe_all(keys)} picks no pixel of {name}. {hues} Use one of those.")
    table, present = np.array(keys, np.uint32), colors[pixels > 0]
    shades, gaps = closest(present, table)
    near = gaps <= NEAR
    # Chance puts a few colours of any shaded picture near a table's. A tolerance would recolour only those specks.
    near_shades = len(set(shades[near].tolist()))
    is_whole_table = near_shades == len(table)
    is_much = pixels[pixels > 0][near].sum() > _TEAM_SHARE * pixels.sum()
    # One near shade of a ramp is chance too, however many pixels it has, unless the art has little else.
    is_ramp = near_shades >= min(3, len(present) / 2)
    if is_whole_table or (is_much and is_ramp):
        remedy = f"List those, or pass tolerance={int(gaps[near].max())}."
    else:
        remedy = f"{hues} Use one of those, or list colours."
    return ValueError(f"No colour of color_from is in {name}. {nearest_text(table, present)} {remedy}")
