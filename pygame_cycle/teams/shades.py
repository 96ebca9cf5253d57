"""Derives a team's shades from one colour, keeping the artist's shading."""

import math
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ..colors import LUMA, RGB_BITS, RGBA, Packed, opaque_colors, unpack

Floats = NDArray[np.float64]

# Halfway between luma and the plain mean: by luma alone, (230, 11, 0) and (255, 0, 0) are one shade.
BRIGHTNESS = (np.array(LUMA) + 1 / 3) / 2
_DARKEST, _LIGHTEST = 48, 215
_GREY = 24
_NUDGES = [
    red + (green << 8) + (blue << 16)
    for red, green, blue in sorted(product(range(-4, 5), repeat=3), key=lambda step: math.hypot(*step))[1:]
]
"""Small changes to a packed colour, the least first."""


def brightness(colors: Packed) -> Floats:
    levels: Floats = unpack(colors)[:, :3] @ BRIGHTNESS
    return levels


def main_brightness(ramp: Packed) -> float:
    """Return the brightness of the shade that stands for a ramp: the most colourful, or the middle grey."""
    chroma = np.ptp(unpack(ramp)[:, :3], axis=1)
    most = chroma.max()
    levels = np.sort(brightness(ramp if most < _GREY else ramp[chroma == most]))
    return float(levels[len(levels) // 2])


def derive(ramp: Packed, main: float, team: RGBA, source: Packed) -> Packed:
    """Return `source` in the team's colour: itself at brightness `main`, darker below and whiter above.

    Black and white teams move just far enough towards grey to leave room for the `ramp`'s shadows and highlights.
    """
    level = brightness(source)[:, None]
    color = np.array(team[:3], np.float64)
    shades = brightness(ramp)
    if shades.min() < main - 1e-6:
        color += max(0.0, _DARKEST - color.mean())
    if shades.max() > main + 1e-6:
        color *= _LIGHTEST / max(color.mean(), _LIGHTEST)
    darker = color * (level / main) if main else color
    lighter = color + (255 - color) * ((level - main) / max(255 - main, 1e-6))
    return opaque_colors(np.where(level <= main, darker, lighter))


def spread(ramp: Packed, table: Packed, source: Packed) -> Packed:
    """Return `source` in the colours of a table of any length, from the `ramp`'s darkest to its lightest."""
    level = brightness(source)
    shades = unpack(table[np.argsort(brightness(table))])
    stops = np.linspace(brightness(ramp).min(), brightness(ramp).max(), len(table))
    return opaque_colors(
        np.column_stack([np.interp(level, stops, shades[:, channel]) for channel in range(3)])
    )


def mix(old: Packed, new: Packed, weight: Floats) -> Packed:
    before = unpack(old)[:, :3].astype(np.float64)
    return opaque_colors(before + (unpack(new)[:, :3] - before) * weight[:, None])


def kept_apart(shades: Packed, table: Packed) -> Packed:
    """Return an opaque table in which shades that differ still do. Those that merged move by the least they can."""
    ordered = np.sort(table.astype(np.uint64) << np.uint64(32) | np.arange(len(table), dtype=np.uint64))
    positions, colors = ordered.astype(np.uint32), (ordered >> np.uint64(32)).astype(np.uint32)
    repeats = np.flatnonzero(colors[1:] == colors[:-1]) + 1
    if not len(repeats):
        return table
    is_sorted = (shades[1:] > shades[:-1]).all()
    if not is_sorted and len(np.unique(shades)) < len(shades):
        # A shade that is listed twice stays one colour.
        first, twins = np.unique(shades, return_index=True, return_inverse=True)[1:]
        again: Packed = kept_apart(shades[first], table[first])[twins]
        return again
    taken = set(colors.tolist())
    moved = []
    last, nudges = -1, iter(_NUDGES)
    for color, may_wrap in zip(colors[repeats].tolist(), _near_an_end(colors[repeats]), strict=True):
        if color != last:
            last, nudges = color, iter(_NUDGES)
        for nudge in nudges:
            nudged = color + nudge
            if nudged not in taken and not (may_wrap and _wraps(color, nudged)):
                break
        else:  # There are more twins than near colours.
            nudged = color
        taken.add(nudged)
        moved.append(nudged)
    table = table.copy()
    table[positions[repeats]] = moved
    return table


def _near_an_end(colors: Packed) -> list[bool]:
    """Tell for each colour whether a nudge could take a channel past 0 or 255."""
    is_near = unpack(colors) + np.uint8(4) < 8
    near: list[bool] = (is_near.view(np.uint32)[:, 0] & RGB_BITS != 0).tolist()
    return near


def _wraps(color: int, nudged: int) -> bool:
    """Tell whether a channel ran past 0 or 255. Only then does it go between its top and bottom quarters."""
    upper_bits_differ = (color ^ nudged) & (color ^ nudged) << 1 & 0x808080
    return bool(upper_bits_differ & ~(color ^ color << 1))
