"""Plain Surfaces as a scene needs them: under the stage's grades, and with no night in them.

One has the night in it if it is a still of one of ours, as `copy` and `pygame.transform` make.
"""

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, Packed, pack, unpack
from ..effects.lighting import UNLIT
from ..images.indexing import distinct, look_up
from ..images.shown_colors import ShownColors
from ..images.still import surface_of
from ..palette.stage import Stage
from .sprite_look import SpriteLook
from .still_finder import StillFinder


class PlainLooks:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._finder = StillFinder(stage)
        self._may_have_stills = False
        """Until there has been some light or grade, no Surface can have one in it."""
        self._grades: object = None
        self._looks: dict[object, SpriteLook] = {}
        """By a Surface's contents, so that it makes no difference who has drawn on it, or made it anew."""
        self._last_frames: dict[object, SpriteLook] = {}

    def next_frame(self, is_dark: bool) -> None:
        stage, grades = self._stage, self._stage.grades
        has_had_light = stage.lighting != UNLIT or stage.lighting_before != UNLIT
        self._may_have_stills = self._may_have_stills or is_dark or has_had_light or bool(grades)
        is_timed = any(effect.phase(0).changing for effect in grades)
        self._grades = grades and (grades, is_timed and stage.time)
        self._last_frames = self._looks
        self._looks = {}
        self._finder.next_frame()

    def origin(self, surface: pygame.Surface) -> ShownColors | None:
        return self._finder.origin(surface) if self._may_have_stills else None

    def look(self, surface: pygame.Surface) -> SpriteLook:
        origin = self.origin(surface)
        if not (origin or self._grades) or 0 in surface.size:
            return SpriteLook(surface)
        pixels = pygame.image.tobytes(surface, "RGBA")
        key = pixels, surface.size, surface.get_alpha(), origin, self._grades
        if key not in self._looks:
            self._looks[key] = self._last_frames.get(key) or self._made(surface, pixels, origin)
        return self._looks[key]

    def _made(self, surface: pygame.Surface, pixels: bytes, origin: ShownColors | None) -> SpriteLook:
        colors, numbers = distinct(np.frombuffer(pixels, np.uint32))
        whole = reflected = colors & RGB_BITS
        if origin:
            rows, is_known = origin.find(whole)
            others = _in_daylight(whole, origin)
            whole = np.where(is_known, origin.whole[rows], others)
            reflected = np.where(is_known, origin.reflected[rows], others)
        if self._grades and not (origin and origin.is_graded):
            is_all_reflected = whole == reflected
            whole = self._stage.graded(whole)
            reflected = np.where(is_all_reflected, whole, 0)

        def painted(rgb: Packed) -> pygame.Surface:
            table = np.where(colors > RGB_BITS, colors & OPAQUE | rgb, colors)
            made = surface_of(look_up(table, numbers).reshape(surface.height, surface.width))
            made.set_alpha(255 if (opacity := surface.get_alpha()) is None else opacity)
            return made

        return SpriteLook(painted(whole), painted(reflected) if (whole != reflected).any() else None)


def _in_daylight(colors: Packed, origin: ShownColors) -> Packed:
    """Undo the light on colours that smoothing has made. One too bright for that was drawn later, and stays."""
    light, levels = origin.scene_light, unpack(colors.copy())
    undone = (levels[:, :3] - np.array(light[3:])) / np.maximum(light[:3], 1 / 255)
    fits = origin.may_show(colors)
    levels[fits, :3] = undone[fits].clip(0, 255) + 0.5
    return pack(levels)
