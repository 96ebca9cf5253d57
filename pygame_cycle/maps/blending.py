"""What both engines need to draw a layer in one of Tiled's blend modes.

A blend is meant to happen in daylight, with the light applied to its result. But what lies under the layer has
usually been lit already. So its levels are measured between *black* and *white* as the light shows them, blended
with the layer's daylight colours, and put back between those two.

A pixel that is brighter than that white must shine by itself. It is measured up to the white of glows instead, and
only the light that the layer gives off is dimmed: a window under a beam is its glow plus the beam at night.
"""

import numpy as np
from pygame import Rect

from ..colors import Packed
from ..effects.lighting import Light, Shading
from ..palette.entries import Flags
from ..palette.live import LiveColors
from .placing import DrawList

SHINING = 4, 20
"""Levels above white between which a pixel comes to count as shining. Fewer than the first may be rounding."""
_GIVES_LIGHT_ABOVE = dict.fromkeys(("add", "screen", "lighten", "difference", "exclusion"), 0.0)
_GIVES_LIGHT_ABOVE["hard-light"] = 0.5


def gives_light_above(mode: str) -> float:
    """Return the level, from 0 to 1, above which a layer in a mode shows even on black."""
    return _GIVES_LIGHT_ABOVE.get(mode, 1.0)


def present_shading(colors: LiveColors) -> Shading:
    """Return the light in which `colors.current()` is."""
    return colors.lighting.shown(colors.recipe.inherited().daylight)


def in_daylight(colors: LiveColors, shading: Shading) -> Packed:
    """Return the present colours without a shading's light, but with its glows switched as it has them."""
    return colors.shaded(Shading(dusk=shading.dusk))


def whites(colors: LiveColors, shading: Shading) -> Packed:
    """Return what each entry would show if it were white. The night does not dim that of one that glows."""
    ordinary, glowing = (Light(0, 0, 0, *white_under(light)) for light in shading[:2])
    return colors.shaded(Shading(ordinary, glowing, shading.dusk))


def white_under(light: Light) -> tuple[float, float, float]:
    return 255 * light.r + light.add_r, 255 * light.g + light.add_g, 255 * light.b + light.add_b


def black_under(light: Light) -> tuple[float, float, float]:
    return light.add_r, light.add_g, light.add_b


def pass_numbers(draw_list: DrawList, size: tuple[int, int], clear: Flags) -> list[int]:
    """Sort the images over an area into passes, in each of which no pixel is shown twice.

    Tiled blends tile by tile, so where two overlap, the second must see what the first has made.
    `clear` says which entries never show.
    """
    whole = Rect((0, 0), size)
    boxes = [Rect(corner, image.box.size) for image, corner in draw_list]
    taken = np.zeros((whole.h, whole.w), np.int32)
    numbers = [0] * len(boxes)
    for at, (image, box) in enumerate(zip(draw_list.tiles, boxes, strict=True)):
        if (part := box.clip(whole)) and len(box.collidelistall(boxes)) > 1:
            own = part.move(-box.x, -box.y)
            entries = image.entries[..., own.top : own.bottom, own.left : own.right]
            shows = ~clear[entries].reshape(-1, part.h, part.w).all(axis=0)
            under = taken[part.top : part.bottom, part.left : part.right]
            numbers[at] = int(under[shows].max(initial=0))
            under[shows] = numbers[at] + 1
    return numbers
