"""Tells red cloth from skin, wood and leather, whose hues lie next to it and whose shadows are red."""

import math

import numpy as np

from ..colors import Indices, Packed, opaque_colors, to_hex
from ..effects.hue import WITHIN, Floats, Hue, Picked

_WARM = range(-25, 55)
_RED_MAY_END, _RED_ENDS = range(4, 12), range(12, 20)
"""In degrees."""
FIERY = 165
"""A chroma that skin and wood do not reach."""
_SHADOW_GAP = 0.35
"""A jump in lightness that is too large for a step between two shades of one cloth."""
_DULL = 0.65
"""The part of the cloth's saturation below which a colour is dull."""
_MINOR = 0.2
"""The largest part of a hue's pixels that may be left out as skin."""


def end_of_red(picked: Picked, weights: Floats) -> float | None:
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
    is_fire = np.average(picked.chroma[tans], weights=weights[tans]) > FIERY
    return None if is_fire else _WARM[gap] + 1


def _height(density: Floats, at: int) -> float:
    """Return how high a valley is, as a part of the lower of the peaks on its two sides."""
    return float((density[at] + 1) / (min(density[: at + 1].max(), density[at:].max()) + 1))


def turned_from_skin(hue: Hue, shades: Packed) -> Hue:
    """Skin keeps a red narrow on both sides. Widen it on the other side alone, to hold all its shades there."""
    main = Picked.of(hue.packed)
    furthest = -Picked.of(shades).turn_from(main.hue[0]).min(initial=0)
    if not hue.within < furthest <= WITHIN:
        return hue
    half = math.ceil((furthest - hue.within) / 2)
    turned = opaque_colors(Picked(main.hue - half, main.high, main.low).rgb())
    return Hue(to_hex(turned[0]), hue.within + half, hue.saturation)


def without_skin(hue: Hue, colors: Packed, pixels: Indices) -> Hue:
    """Give a red the limits that leave out skin in shadow: a few pixels that are far darker, or dark and dull."""
    own = hue.picks(colors)
    picked, shares = Picked.of(colors[own]), pixels[own] / pixels[own].sum()
    main = Picked.of(hue.packed)

    darker = np.sort(picked.lightness[picked.lightness <= main.lightness[0]])
    if len(jumps := np.flatnonzero(np.diff(darker) >= _SHADOW_GAP)):
        least = round(float(darker[jumps[-1] : jumps[-1] + 2].mean()), 1)
        if shares[picked.lightness < least].sum() <= _MINOR:
            return Hue(hue.color, hue.within, hue.saturation, (least, 1))

    least = math.floor(_DULL * main.saturation[0] * 20) / 20
    is_dull = picked.saturation < least
    # Highlights are dull too, and so is a shade that the artist uses a lot. Both belong to the cloth.
    is_cloth = (picked.lightness > 0.5) | (shares > _MINOR / 10)
    if 0 < shares[is_dull].sum() <= _MINOR and not is_cloth[is_dull].any():
        return Hue(hue.color, hue.within, (least, 1))
    return hue
