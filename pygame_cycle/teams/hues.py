"""Finds a picture's main hues, for `info` and for errors."""

from typing import NamedTuple

import numpy as np

from ..colors import OPAQUE, Indices, Packed, to_hex
from ..effects.hue import WITHIN, Floats, Hue, Picked
from .skin import FIERY, end_of_red, turned_from_skin, without_skin

_NAMES = {15: "red", 45: "orange", 75: "yellow", 160: "green", 195: "cyan", 255: "blue", 290: "purple"}
_NAMES |= {340: "magenta", 361: "red"}
"""By the degree at which each ends."""
_PALE_NAMES = {"red": "pink", "magenta": "pink", "orange": "peach", "yellow": "cream"}
_RAMP_STEP = 15
"""The most degrees from one of a fire's shades to the next."""
_STRONG, _VIVID = 64, 128
"""Chromas."""
_WIDEST = 40
"""The largest `within` that is offered."""
_PALE = 0.85
"""The lightness of white cloth with a tint of the hue."""
_TINTED = (0.05, 1.0)
"""Limits of saturation that take in such tints."""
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
    red_ends = end_of_red(picked, weights)
    families = _with_flames(picked, weights, _families(picked, weights, red_ends))
    families[1:] = [
        each for each in families[1:] if _is_noticed(picked.chroma[each], pixels[each] / pixels.sum())
    ]
    found: list[MainHue] = []
    for family in families:
        others = [other for other in families if other is not family]
        first, within, room = _typical(picked, weights, pixels, family, others)
        hue = _with_tints(Hue(to_hex(colors[first] | OPAQUE), within), room, colors, pixels)
        if red_ends is not None and -WITHIN < picked.turn_from(red_ends)[first] < 0:
            strong_shades = colors[family[picked.chroma[family] >= _STRONG]]
            hue = turned_from_skin(hue, strong_shades)
            hue = without_skin(hue, colors, pixels)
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


def _families(picked: Picked, weights: Floats, red_ends: float | None) -> list[Indices]:
    """Sort the colours that have weight into groups of like hue, the most striking first."""
    free = weights > 0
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


def _with_flames(picked: Picked, weights: Floats, families: list[Indices]) -> list[Indices]:
    """Join a fire's yellows to its oranges: a vivid ramp that turns further than one family reaches."""
    turns = picked.turn_from(0)

    def mean(values: Floats, family: Indices) -> float:
        return float(np.average(values[family], weights=weights[family]))

    warm = [each for each in families if 0 < mean(turns, each) < 65 and mean(picked.chroma, each) > _VIVID]
    if len(warm) != 2:
        return families
    low, high = sorted(warm, key=lambda each: mean(turns, each))
    is_next = turns[high].min() - turns[low].max() <= _RAMP_STEP
    is_lighter = mean(picked.lightness, high) > mean(picked.lightness, low)
    if not (is_next and is_lighter and mean(picked.chroma, low) > FIERY):
        return families
    return [np.concatenate(warm) if each is warm[0] else each for each in families if each is not warm[1]]


def _typical(
    picked: Picked, weights: Floats, pixels: Indices, family: Indices, others: list[Indices]
) -> tuple[int, int, int]:
    """Return a family's middle shade, the `within` that holds it, and the most that keeps its neighbours out."""
    turns = picked.turn_from(picked.hue[family[0]])
    own = family[turns[family].argsort()]
    # A few blended pixels always lie between two parts, and are no reason to leave out a shade.
    room = _room(picked, weights, own, others, _STRAY * weights[family].sum())
    running = np.concatenate([[0], weights[own].cumsum()])
    reach = running[turns[own].searchsorted(turns[own] + room, "right")]
    reach -= running[turns[own].searchsorted(turns[own] - room)]
    # Outlines and the faintest edges are no shades, however many pixels they have.
    counts = pixels[own] * np.minimum(picked.chroma[own] / _STRONG, 1) ** 2 * np.sqrt(picked.chroma[own])
    tones = np.column_stack([picked.high[own], picked.low[own], turns[own]])
    oddness = np.abs(tones - [_median(each, counts) for each in tones.T]).sum(axis=1)
    best = (weights[own] ** 0.25 / (oddness + 16) * (reach / reach.max()) ** 4).argmax()

    # It reaches further than usual only for a shade as strong as the middle one. A duller is some other thing.
    distances = np.ceil(np.abs(turns[own] - turns[own[best]]))
    is_strong = picked.chroma[own] >= max(0.75 * picked.chroma[own[best]], _STRONG)
    is_shade = (distances <= WITHIN) | (is_strong & (weights[own] >= _STRAY * running[-1]))
    needed = distances[is_shade].max()
    clear = _room(picked, weights, own, others, 0)[best]
    return int(own[best]), int(min(room[best], max(needed, min(clear, WITHIN)))), int(clear)


def _room(picked: Picked, weights: Floats, own: Indices, others: list[Indices], strays: float) -> Floats:
    """Return each colour's largest `within` that takes no more than some weight from any other family."""
    turns = picked.turn_from(picked.hue[own[len(own) // 2]])
    room = np.where(picked.chroma[own] >= _STRONG, float(_WIDEST), WITHIN)
    for other in others:
        other = other[np.abs(turns[other]).argsort()]
        nearest = weights[other].cumsum().searchsorted(strays)
        if nearest < len(other):
            distance = np.abs(picked.turn_from(picked.hue[other[nearest]])[own])
            room = np.minimum(room, np.ceil(distance - 0.01) - 1)
    return np.asarray(np.maximum(room, 1))


def _median(values: Floats, counts: Floats) -> float:
    order = values.argsort()
    return float(values[order[counts[order].cumsum().searchsorted(counts.sum() / 2)]])


def _with_tints(hue: Hue, room: int, colors: Packed, pixels: Indices) -> Hue:
    """Widen a pastel hue to the near whites that are tinted with it, if that takes in nothing else."""
    picked, own = Picked.of(colors), hue.picks(colors)
    more = Hue(hue.color, max(room, hue.within), _TINTED).picks(colors) & ~own
    is_pastel = Picked.of(hue.packed).lightness[0] >= 0.7
    # More than a little of it would be snow, or a white coat.
    is_trim = 0.05 <= pixels[more].sum() / pixels[own].sum() <= 0.2
    if not is_pastel or not is_trim or (picked.lightness[more] < _PALE).any():
        return hue
    furthest = np.abs(picked.turn_from(Picked.of(hue.packed).hue[0])[more]).max()
    return Hue(hue.color, max(hue.within, float(np.ceil(furthest))), _TINTED)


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
