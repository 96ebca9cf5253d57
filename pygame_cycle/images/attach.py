"""Takes on a Surface that the game made, by working out which entries it is showing."""

from weakref import WeakKeyDictionary, ref

import numpy as np
import pygame

from ..colors import RGB_BITS, Indices, swap_red_blue, to_hex
from ..palette.live import LiveColors
from .art import BGRA, key_index
from .eight_bit_canvas import EightBitCanvas
from .indexing import distinct, look_up
from .live_surface import Canvas, canvas_of
from .painter import Painter
from .pixels import Pixels
from .sdl import memory_of
from .true_color_canvas import TrueColorCanvas

_OWN = "Use the image's own flip, scale, rotate or crop instead."
_painters: WeakKeyDictionary[pygame.Surface, Painter] = WeakKeyDictionary()
"""What paints each Surface that has been attached."""


def attach(surface: pygame.Surface, painter: Painter) -> None:
    """Keep a Surface live, taking it over from whichever variant it was attached to before."""
    with painter.colors.stage.lock:
        before = canvas_of(surface)
        if before is not None and before.colors is painter.colors:
            return
        if before is not None and surface not in _painters:
            raise ValueError(
                "That is another variant's own Surface. Attach a copy, or use image.like(other)."
            )
        canvas: Canvas
        if surface.get_bitsize() == 8:
            _check_8_bits(surface, painter)
            canvas = EightBitCanvas(painter, key_index(surface))
        else:
            is_relative = before is not None and before.colors.entries is painter.colors.entries
            indices = _entries_shown(surface, before.colors if before and is_relative else painter.colors)
            canvas = TrueColorCanvas(painter, Pixels(indices.reshape(surface.height, surface.width)))
        if before is not None:
            _painters[surface].forget(ref(surface))
        _painters[surface] = painter
        painter.keep_live(surface, canvas)


def _check_8_bits(surface: pygame.Surface, painter: Painter) -> None:
    entries = painter.colors.entries
    if not painter.makes_8_bits:
        raise ValueError(f"{entries.name} needs 32 bits, and this Surface has 8. {_OWN}")
    if len(surface.get_palette()) < min(entries.count, 256):
        raise ValueError(
            f"This Surface's palette is shorter than that of {entries.name}, and pygame cannot "
            "lengthen one. Attach pygame.transform.flip(surface, False, False), which has 256 entries."
        )


def _entries_shown(surface: pygame.Surface, live: LiveColors) -> Indices:
    """Return the entry of each pixel of a 32-bit Surface."""
    entries = live.entries
    if surface.get_masks() != BGRA or surface.get_parent() is not None:
        raise ValueError("Only 8-bit and whole SRCALPHA Surfaces can be attached. Pass its convert_alpha().")
    pixels = swap_red_blue(memory_of(surface))
    colors, numbers = distinct(np.where(pixels > RGB_BITS, pixels, np.uint32(0)))
    used = np.arange(entries.count) if entries.flipbook or entries.moving else np.flatnonzero(entries.visible)
    for table in (live.current(), *([] if entries.flipbook else [entries.padded])):
        owners: dict[int, list[int]] = {0: [entries.count]}
        for entry, color in zip(used.tolist(), table[used].tolist(), strict=True):
            owners.setdefault(color, []).append(entry)
        if all(color in owners for color in colors.tolist()):
            break
    else:
        raise ValueError(f"This Surface has colours that {entries.name} lacks, as smoothing makes. {_OWN}")
    moving = live.recipe.moving()
    for color in colors.tolist():
        if len(twins := owners[color]) > 1 and (moving[twins].any() or np.ptp(entries.padded[twins])):
            raise ValueError(f"Several entries of {entries.name} show {to_hex(color)} just now. {_OWN}")
    return look_up(np.array([owners[color][0] for color in colors.tolist()], np.uint32), numbers)
