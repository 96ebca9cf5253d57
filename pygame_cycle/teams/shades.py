"""Derives a team's shades from one colour, keeping the artist's shading."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from ..colors import LUMA, RGBA, Packed, opaque_colors, unpack

Floats = NDArray[np.float64]

# Halfway between luma and the plain mean: by luma alone, (230, 11, 0) and (255, 0, 0) are one shade.
_BRIGHTNESS = (np.array(LUMA) + 1 / 3) / 2
_DARKEST, _LIGHTEST = 48, 215
_GREY = 24
_NUDGES = sorted(product(range(-4, 5), repeat=3), key=lambda step: sum(level * level for level in step))[1:]


def brightness(colors: Packed) -> Floats:
    levels: Floats = unpack(colors)[:, :3] @ _BRIGHTNESS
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
    if len(set(table.tolist())) == len(table):
        return table
    first, twins = np.unique(shades, return_index=True, return_inverse=True)[1:]
    colors = table[first].tolist()
    taken = set(colors)
    tried: dict[int, int] = {}
    for at, color in enumerate(colors):
        if color not in tried:
            tried[color] = 0
            continue
        red, green, blue = color & 255, color >> 8 & 255, color >> 16 & 255
        while colors[at] == color and tried[color] < len(_NUDGES):
            r, g, b = _NUDGES[tried[color]]
            tried[color] += 1
            moved = color + r + (g << 8) + (b << 16)
            if moved not in taken and not (red + r | green + g | blue + b) >> 8:
                colors[at] = moved
                taken.add(moved)
    apart: Packed = np.array(colors, np.uint32)[twins]
    return apart
