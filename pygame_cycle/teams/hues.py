"""Finds a picture's main hues, for `info` and for errors."""

from typing import NamedTuple

import numpy as np

from ..colors import OPAQUE, Indices, Packed, to_hex
from ..effects.hue import WITHIN, Floats, Hue, Picked

_NAMES = {15: "red", 45: "orange", 75: "yellow", 160: "green", 195: "cyan", 255: "blue", 290: "purple"}
_NAMES |= {340: "magenta", 361: "red"}
"""By the degree at which each ends."""
_PALE_NAMES = {"red": "pink", "magenta": "pink", "orange": "peach", "yellow": "cream"}
_WARM = range(-25, 55)
_RED_MAY_END, _RED_ENDS = range(4, 12), range(12, 20)
"""In degrees."""
_FIERY = 165
"""A chroma that skin and wood do not reach."""
_FAINT = 20
"""The chroma below which a hue is listed only if it has a larger share."""
_STRAY = 0.02
"""The part of a hue's weight that it may take in from a neighbour."""
_MOST_HUES = 8
_LEAST_SHARE = 0.002
_LEAST_FAINT_SHARE = 0.05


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
    # The eye goes to what is vivid and solid, and not to outlines and soft shadows.
    weights = pixels * picked.chroma.astype(np.float64) ** 2 * (colors >> 24) * picked.is_colorful()
    families = _families(picked, weights)
    families[1:] = [
        each for each in families[1:] if _is_noticed(picked.chroma[each], pixels[each] / pixels.sum())
    ]
    found: list[MainHue] = []
    for family in families:
        others = [other for other in families if other is not family]
        first, within = _typical(picked, weights, family, others)
        hue = Hue(to_hex(colors[first] | OPAQUE), within)
        count = int(pixels[hue.picks(colors)].sum())
        found.append(MainHue(hue, _name(picked, first), count, count / int(pixels.sum())))
    return sorted(found, key=lambda each: -each.pixels)[:_MOST_HUES]


def _is_noticed(chroma: Floats, shares: Floats) -> bool:
    is_faint = np.average(chroma, weights=shares) < _FAINT
    return bool(shares.sum() >= (_LEAST_FAINT_SHARE if is_faint else _LEAST_SHARE))


def _name(picked: Picked, at: int) -> str:
    name = hue_name(picked.hue[at])
    if picked.lightness[at] >= (0.7 if name == "red" else 0.8):
        return _PALE_NAMES.get(name, name)
    return "brown" if name == "orange" and picked.high[at] < 170 else name


def _families(picked: Picked, weights: Floats) -> list[Indices]:
    """Sort the colours that have weight into groups of like hue, the most striking first."""
    free = weights > 0
    red_ends = _end_of_red(picked, weights)
    families = []
    while free.any():
        near = np.flatnonzero(free)
        peak = np.bincount(picked.hue[near].astype(np.intp) // 5, weights[near]).argmax() * 5 + 2.5
        near = near[np.abs(picked.turn_from(peak)[near]) <= WITHIN + 5]
        if red_ends is not None and min(peak, 360 - peak) < 90:
            is_red = picked.turn_from(red_ends)[near] < 0
            near = near[is_red == is_red[np.abs(picked.turn_from(peak)[near]).argmin()]]
        families.append(near)
        free[near] = False
    return families


def _end_of_red(picked: Picked, weights: Floats) -> float | None:
    """Return the hue that parts red cloth from skin, wood and leather, if a picture has both.

    Elsewhere on the wheel so small a turn is shading, and so it is in fire, whose oranges are vivid.
    """
    turns = picked.turn_from(_WARM.start)
    is_warm = (turns >= 0) & (turns < len(_WARM))
    degrees = np.bincount(turns[is_warm].astype(np.intp), weights[is_warm], len(_WARM))
    if not degrees.any():
        return None
    density = np.convolve(degrees, np.hanning(9), "same")
    redder = degrees.cumsum() / degrees.sum()
    # A gap that is well inside red parts two things only if there is plenty below it.
    early = [at for at in map(_WARM.index, _RED_MAY_END) if redder[at] > 0.3]
    gap = min([*early, *map(_WARM.index, _RED_ENDS)], key=lambda at: round(_height(density, at), 2))
    if not 0.03 < redder[gap] < 0.97 or _height(density, gap) > 0.8:
        return None
    tans = is_warm & (turns >= gap + 1)
    is_fire = np.average(picked.chroma[tans], weights=weights[tans]) > _FIERY
    return None if is_fire else _WARM[gap] + 1


def _height(density: Floats, at: int) -> float:
    """Return how high a valley is, as a part of the lower of the peaks on its two sides."""
    return float((density[at] + 1) / (min(density[: at + 1].max(), density[at:].max()) + 1))


def _typical(picked: Picked, weights: Floats, family: Indices, others: list[Indices]) -> tuple[int, int]:
    """Return the colour that best stands for a family, and the `within` that keeps its neighbours out."""
    turns = picked.turn_from(picked.hue[family[0]])
    own = family[turns[family].argsort()]
    room = np.full(len(own), float(WITHIN))
    for other in others:
        # A few blended pixels always lie between two parts, and are no reason to narrow it.
        other = other[np.abs(turns[other]).argsort()]
        strays = weights[other].cumsum().searchsorted(_STRAY * weights[family].sum())
        if strays < len(other):
            distance = np.abs(picked.turn_from(picked.hue[other[strays]])[own])
            room = np.minimum(room, np.ceil(distance - 0.01) - 1)
    room = np.maximum(room, 1)
    running = np.concatenate([[0], weights[own].cumsum()])
    reach = running[turns[own].searchsorted(turns[own] + room, "right")]
    reach -= running[turns[own].searchsorted(turns[own] - room)]
    tones = np.column_stack([picked.high[own], picked.low[own]])
    oddness = np.abs(tones - np.average(tones, axis=0, weights=weights[own])).sum(axis=1)
    merit = weights[own] ** 0.25 / (oddness + 16) * (reach / reach.max()) ** 4
    return int(own[merit.argmax()]), int(room[merit.argmax()])


def _percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.01 else f"{share:.1%}"


def hues_text(colors: Packed, pixels: Indices) -> str:
    """Return a sentence that lists the main hues, or the commonest greys if there are none."""
    if hues := main_hues(colors, pixels)[:5]:
        listed = (f"pc.{each.hue!r} ({each.name}, {_percent(each.share)})" for each in hues)
        return f"Its main hues are {', '.join(listed)}."
    commonest = [at for at in np.argsort(-pixels, kind="stable")[:5] if pixels[at]]
    if not commonest:
        return "It has no visible pixel."
    return f"It has no hues, only greys such as {', '.join(to_hex(colors[at]) for at in commonest)}."
