"""Works out which entries a Surface that the game made is showing."""

import numpy as np
import pygame

from ..colors import RGB_BITS, Indices, swap_red_blue, to_hex
from ..palette.palette import Palette
from .art import BGRA
from .indexing import distinct, look_up
from .sdl import memory_of

_OWN = "Use the image's own flip, scale, rotate or crop instead."


def entries_shown(surface: pygame.Surface, palette: Palette, narrow: bool) -> Indices | None:
    """Return each pixel's entry, or None for an 8-bit Surface, which holds its own."""
    entries = palette.entries
    if surface.get_bitsize() == 8:
        if not narrow:
            raise ValueError(f"{entries.name} needs 32 bits, and this Surface has 8. {_OWN}")
        if len(surface.get_palette()) < min(entries.count, 256):
            raise ValueError(
                f"This Surface's palette is shorter than that of {entries.name}, and pygame cannot "
                "lengthen one. Attach pygame.transform.flip(surface, False, False), which has 256 entries."
            )
        return None
    if surface.get_masks() != BGRA or surface.get_pitch() != 4 * surface.width:
        raise ValueError("Only 8-bit and whole SRCALPHA Surfaces can be attached. Pass its convert_alpha().")
    pixels = swap_red_blue(memory_of(surface))
    colors, numbers = distinct(np.where(pixels > RGB_BITS, pixels, np.uint32(0)))
    used = np.arange(entries.count) if entries.flipbook else np.flatnonzero(entries.visible)
    for table in (palette.current(), *([] if entries.flipbook else [entries.colors])):
        owners: dict[int, list[int]] = {0: [entries.count]}
        for entry, color in zip(used.tolist(), table[used].tolist(), strict=True):
            owners.setdefault(color, []).append(entry)
        if all(color in owners for color in colors.tolist()):
            break
    else:
        raise ValueError(f"This Surface has colours that {entries.name} lacks, as smoothing makes. {_OWN}")
    moving = palette.moving()
    for color in colors.tolist():
        if len(twins := owners[color]) > 1 and (moving[twins].any() or np.ptp(entries.colors[twins])):
            raise ValueError(f"Several entries of {entries.name} show {to_hex(color)} just now. {_OWN}")
    return look_up(np.array([owners[color][0] for color in colors.tolist()], np.uint32), numbers)
