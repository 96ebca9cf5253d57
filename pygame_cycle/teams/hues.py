"""Finds a picture's main hues, for `info` and for errors."""

from typing import NamedTuple

import numpy as np

from ..colors import Indices, Packed, to_hex
from ..effects.hue import WITHIN, Hue, Picked

_NAMES = {15: "red", 45: "orange", 70: "yellow", 160: "green", 195: "cyan", 255: "blue", 290: "purple"}
_NAMES |= {340: "magenta", 361: "red"}
"""By the degree at which each ends."""
_MOST_HUES = 8
_LEAST_SHARE = 0.002


class MainHue(NamedTuple):
    hue: Hue
    name: str
    pixels: int
    """How many pixels it picks."""
    share: float
    """Their part of all the visible pixels."""


def hue_name(degrees: float) -> str:
    return next(name for end, name in _NAMES.items() if degrees < end)


def main_hues(colors: Packed, pixels: Indices) -> list[MainHue]:
    """Given colours and how many visible pixels each has, return the hues that cover most, largest first."""
    colors, pixels = colors[pixels > 0], pixels[pixels > 0]
    picked = Picked.of(colors)
    degrees = picked.hue.astype(np.intp) % 360
    free = picked.is_colorful()
    found: list[MainHue] = []
    while free.any() and len(found) < _MOST_HUES:
        peak = np.bincount(degrees[free] // 5, pixels[free]).argmax() * 5 + 2.5
        family = np.flatnonzero(free & (np.abs(picked.turn_from(peak)) <= WITHIN + 5))
        first = _typical(picked, family, pixels, peak)
        hue = Hue(to_hex(colors[first]))
        chosen = hue.picks(colors)
        if found and pixels[chosen & free].sum() < _LEAST_SHARE * pixels.sum():
            free &= ~chosen
            continue
        free &= ~chosen
        count = int(pixels[chosen].sum())
        found.append(MainHue(hue, hue_name(degrees[first]), count, count / int(pixels.sum())))
    return sorted(found, key=lambda each: -each.pixels)


def _typical(picked: Picked, family: Indices, pixels: Indices, peak: float) -> int:
    """Return the member that picks most of its family and, of those, the commonest and most colourful."""
    turns = picked.turn_from(peak)[family]
    order = turns.argsort()
    running = np.concatenate([[0], pixels[family][order].cumsum()])
    reach = running[turns[order].searchsorted(turns + WITHIN, "right")]
    reach -= running[turns[order].searchsorted(turns - WITHIN)]
    best = family[reach >= 0.98 * reach.max()]
    return int(best[(np.sqrt(pixels[best]) * (picked.high - picked.low)[best]).argmax()])


def hues_text(colors: Packed, pixels: Indices) -> str:
    """Return a sentence that lists the main hues, or the commonest greys if there are none."""
    if hues := main_hues(colors, pixels)[:5]:
        listed = (f"pc.{each.hue!r} ({each.name}, {each.share:.0%})" for each in hues)
        return f"Its main hues are {', '.join(listed)}."
    commonest = [at for at in np.argsort(-pixels, kind="stable")[:5] if pixels[at]]
    if not commonest:
        return "It has no visible pixel."
    return f"It has no hues, only greys such as {', '.join(to_hex(colors[at]) for at in commonest)}."
