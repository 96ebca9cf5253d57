"""Aseprite's blend modes: the W3C's compositing formulas and three more, rounded as the editor rounds them.

Each mode takes the RGB levels below and on top, both of shape (n, 3), and returns the mixed levels.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .composite import draw_over

Levels: TypeAlias = NDArray[Any]
BlendMode: TypeAlias = Callable[[Levels, Levels], Levels]


def _times(a: Levels, b: Levels | int) -> Levels:
    """Return `a * b / 255`, rounded. `a` may be negative."""
    product: Levels = a * b + 128
    result: Levels = (product + (product >> 8)) >> 8
    return result


def _divide(below: Levels, top: Levels) -> Levels:
    quotient = (below * 255 + top // 2) // np.maximum(top, 1)
    return np.where(below == 0, 0, np.where(below >= top, 255, quotient))


def _screen(below: Levels, top: Levels) -> Levels:
    result: Levels = below + top - _times(below, top)
    return result


def _hard_light(below: Levels, top: Levels) -> Levels:
    return np.where(top < 128, _times(below, 2 * top), _screen(below, 2 * top - 255))


def _soft_light(below: Levels, top: Levels) -> Levels:
    base, light = below / 255, top / 255
    brightest = np.where(base <= 0.25, ((16 * base - 12) * base + 4) * base, np.sqrt(base))
    darker = base - (1 - 2 * light) * base * (1 - base)
    lighter = base + (2 * light - 1) * (brightest - base)
    return np.asarray(np.where(light <= 0.5, darker, lighter) * 255 + 0.5, np.int32)


def _luminosity(colors: Levels) -> Levels:
    return 0.3 * colors[:, :1] + 0.59 * colors[:, 1:2] + 0.11 * colors[:, 2:]


def _with_luminosity(colors: Levels, model: Levels) -> Levels:
    """Return levels for `colors` with the luminosity of `model`. Both are from 0 to 1."""
    colors = colors + (_luminosity(model) - _luminosity(colors))
    grey = _luminosity(colors)
    low = colors.min(axis=1, keepdims=True)
    high = colors.max(axis=1, keepdims=True)
    with np.errstate(all="ignore"):
        colors = np.where(low < 0, grey + (colors - grey) * grey / (grey - low), colors)
        colors = np.where(high > 1, grey + (colors - grey) * (1 - grey) / (high - grey), colors)
    return np.asarray((255 * np.where(high > low, colors, grey)).clip(0, 255), np.int32)


def _with_saturation(colors: Levels, model: Levels) -> Levels:
    spread = np.ptp(colors, axis=1, keepdims=True)
    above_lowest = colors - colors.min(axis=1, keepdims=True)
    wanted = np.ptp(model, axis=1, keepdims=True)
    between = above_lowest * wanted / np.where(spread > 0, spread, 1)
    return np.asarray(np.where((above_lowest == spread) & (spread > 0), wanted, between))


COLOR_MODES: dict[int, BlendMode] = {
    12: lambda below, top: _with_luminosity(_with_saturation(top / 255, below / 255), below / 255),  # Hue
    13: lambda below, top: _with_luminosity(
        _with_saturation(below / 255, top / 255), below / 255
    ),  # Saturation
    14: lambda below, top: _with_luminosity(top / 255, below / 255),  # Color
    15: lambda below, top: _with_luminosity(below / 255, top / 255),  # Luminosity
}
"""These work on whole colours. In a grey sprite they act as Normal."""

BLEND_MODES: dict[int, BlendMode] = {
    1: _times,  # Multiply
    2: _screen,
    3: lambda below, top: _hard_light(top, below),  # Overlay
    4: np.minimum,  # Darken
    5: np.maximum,  # Lighten
    6: lambda below, top: _divide(below, 255 - top),  # Color Dodge
    7: lambda below, top: 255 - _divide(255 - below, top),  # Color Burn
    8: _hard_light,
    9: _soft_light,
    10: lambda below, top: np.abs(below - top),  # Difference
    11: lambda below, top: below + top - 2 * _times(below, top),  # Exclusion
    **COLOR_MODES,
    16: lambda below, top: np.minimum(below + top, 255),  # Addition
    17: lambda below, top: np.maximum(below - top, 0),  # Subtract
    18: _divide,
}
"""By the number that a file stores. 0 is Normal."""


def blend_over(area: NDArray[np.uint8], pixels: NDArray[np.uint8], opacity: int, mode: int) -> None:
    """Draw straight RGBA `pixels` onto `area` in a blend mode. It counts only as far as `area` is opaque.

    >>> area = np.array([[[200, 100, 0, 255], [0, 0, 0, 0]]], np.uint8)
    >>> blend_over(area, np.full((1, 2, 4), (128, 128, 128, 255), np.uint8), 255, mode=1)
    >>> area.tolist()
    [[[100, 50, 0, 255], [128, 128, 128, 255]]]
    """
    if not mode:
        draw_over(area, pixels, opacity)
        return
    both = (area[..., 3] > 0) & (pixels[..., 3] > 0)
    blended, top = area[both], pixels[both]
    alpha_below = blended[:, 3:].astype(np.int32)
    top[:, :3] = BLEND_MODES[mode](blended[:, :3].astype(np.int32), top[:, :3].astype(np.int32))
    draw_over(blended, top, opacity)
    draw_over(area, pixels, opacity)
    result = area[both].astype(np.int32)
    alpha_on_top = _times(top[:, 3:].astype(np.int32), opacity)
    for share in (alpha_below, _times(alpha_below, alpha_on_top)):
        result += _times(blended - result, share)
    area[both] = result
