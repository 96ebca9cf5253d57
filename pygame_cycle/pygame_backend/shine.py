"""Draws what shines in a scene, after the light: glows, flashes, and sprites that are not lit.

The scene itself is drawn with all of that made black. Here it is drawn again the other way round, so that
whatever stands in front of something that shines hides it. That picture is added to the lit scene.

An unlit sprite may be blitted with SUB, MAX or MIN. Each of those modes gets such a picture of its own.
"""

from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import BLEND_RGB_ADD as ADD
from pygame import BLEND_RGB_MAX as MAX
from pygame import BLEND_RGB_MIN as MIN
from pygame import BLEND_RGB_MULT as MULT
from pygame import BLEND_RGB_SUB as SUB

from ..effects.lighting import DARK, PLAIN, Light, Lighting, Shading
from ..maps.blending import gives_light_above
from .color_cache import ColorCache
from .lamp_painter import darken
from .pixel_arrays import copy_with_alpha, silhouette
from .renderer import Renderer
from .sorted_tiles import SortedTile
from .sprite_look import SpriteLook
from .steps import NO_LAYERS, Blit, Step, blit_box, paint
from .viewport import Viewport
from .zoom import SpareSurface

_MOST_AREAS = 6
_COVERS = 0
"""Stands for every blend mode in which a sprite hides what is behind it."""
_MODES = {
    **{mode: mode for mode in (ADD, SUB, MAX, MIN, MULT)},
    pygame.BLEND_RGBA_ADD: ADD,
    pygame.BLEND_RGBA_SUB: SUB,
    pygame.BLEND_RGBA_MAX: MAX,
    pygame.BLEND_RGBA_MIN: MIN,
    pygame.BLEND_RGBA_MULT: MULT,
}
SHADOW_MODES = frozenset(flag for flag, mode in _MODES.items() if mode in (SUB, MIN, MULT))
_NOTHING = pygame.Surface((0, 0))


class LitFrame(NamedTuple):
    """A scene that has been drawn on a canvas, and lit."""

    canvas: pygame.Surface
    is_opaque: bool
    viewport: Viewport
    lighting: Lighting
    steps: list[Step]
    tiles: dict[int, SortedTile]
    """The blits that are sorted tiles, by their `id`."""
    glow_boxes: list[pygame.Rect]
    """Round the map's own glows."""


class Shine:
    """What shines on one frame."""

    def __init__(self, renderer: Renderer) -> None:
        self.sprites: dict[int, dict[int, Blit]] = {}
        """For each mode, and by the `id` of each blit in the scene, the part of that sprite which shines."""
        self._renderer = renderer
        self._silhouettes: dict[pygame.Surface, pygame.Surface] = {}
        self._spares = SpareSurface(), SpareSurface(), SpareSurface()

    def clear(self) -> None:
        self.sprites.clear()
        self._silhouettes.clear()

    def take(self, look: SpriteLook, corner: tuple[int, int], blendmode: int, is_lit: bool) -> Blit:
        """Take note of a sprite that shines, wholly or in part. Return the blit that the scene has for it."""
        mode = _MODES.get(blendmode, _COVERS)
        if mode == MULT or (is_lit and mode in (SUB, MIN)):  # A shadow gives off nothing.
            return look.whole, corner, None, blendmode
        if is_lit:
            reflected, shining = look.reflected, look.shining()
        else:
            reflected, shining = _NOTHING if mode == MIN else self._silhouette(look.whole), look.whole
        if mode == MIN:  # Black must change nothing, so its picture is a negative.
            shining = pygame.transform.invert(copy_with_alpha(shining))
        blit = reflected, corner, None, blendmode
        on_black = {SUB: ADD, MIN: MAX}.get(mode, blendmode)
        self.sprites.setdefault(mode or ADD, {})[id(blit)] = shining, corner, None, on_black
        return blit

    def draw(self, frame: LitFrame) -> None:
        canvas, clip = frame.canvas, frame.canvas.get_clip()
        self._add(frame, _apart([*frame.glow_boxes, *self._boxes(ADD)], clip))
        for mode in (SUB, MAX, MIN):
            if areas := _apart(self._boxes(mode), clip):
                black = self._renderer.colors("scene, black", Shading(DARK, DARK), DARK)
                picture = self._picture(frame, areas, mode, black, self.sprites[mode])
                for area in areas:
                    part = picture.subsurface(area)
                    canvas.blit(pygame.transform.invert(part) if mode == MIN else part, area, None, mode)

    def _add(self, frame: LitFrame, areas: list[pygame.Rect]) -> None:
        if not areas:
            return
        canvas, night, colors = frame.canvas, frame.lighting.scene, self._renderer.colors
        has_beams = _has_beams(frame)
        glowing = Shading(DARK, PLAIN, frame.lighting.dusk)
        shining = colors("scene, shining", glowing, night if has_beams else DARK)
        picture = self._picture(frame, areas, ADD, shining, self.sprites.get(ADD, {}))
        if has_beams:
            # The lit scene has the beams already, as they show on black. So take those off.
            black = colors("scene, beams", Shading(DARK, DARK), night)
            beams = self._picture(frame, areas, ADD, black, {}, spare=1)
            # In `difference` mode a glow takes light from a beam.
            excess = self._spares[2].of_size(canvas.size)
            for area in areas:
                excess.fill(0, area)
                excess.blits([(beams, area, area, ADD), (picture, area, area, SUB)], False)
                picture.blit(beams, area, area, SUB)
                canvas.blit(excess, area, area, SUB)
        canvas.blits([(picture, area, area, ADD) for area in areas], False)

    def _picture(
        self,
        frame: LitFrame,
        areas: list[pygame.Rect],
        mode: int,
        colors: ColorCache,
        shining: dict[int, Blit],
        spare: int = 0,
    ) -> pygame.Surface:
        """Draw some areas of the scene with the map in other colours, and with all sprites black but some."""
        steps = frame.steps
        if shining and frame.is_opaque and not (mode == ADD and (frame.glow_boxes or _has_beams(frame))):
            steps = _from_first(steps, shining)

        def changed(blit: Blit) -> Blit:
            if id(blit) in frame.tiles:
                return colors.for_sorting[frame.tiles[id(blit)].image], blit[1]
            return shining.get(id(blit)) or self._in_front(blit, mode, frame.lighting.scene)

        layers = [step.prepare(self._renderer, frame.viewport, colors) for step in steps]
        boxes = [[blit_box(shining.get(id(blit), blit)) for blit in step.blits] for step in steps]
        picture = self._spares[spare].of_size(frame.canvas.size, alpha=not frame.is_opaque)
        for area in areas:
            inside = [
                [changed(step.blits[at]) for at in area.collidelistall(own)]
                for step, own in zip(steps, boxes, strict=True)
            ]
            picture.set_clip(area)
            paint(picture, (0, 0, 0, 255 * frame.is_opaque), layers, inside)
        picture.set_clip(None)
        return picture

    def _in_front(self, blit: Blit, picture_mode: int, night: Light) -> Blit:
        """Return a blit that does to the light behind it what a lit sprite would."""
        surface, corner = blit[:2]
        mode = _MODES.get(blit[3], _COVERS) if len(blit) > 2 else _COVERS
        if mode == _COVERS:
            return self._silhouette(surface), *blit[1:]
        if mode == ADD or picture_mode != ADD:
            return _NOTHING, corner
        if mode == MAX:  # The scene has this sprite's light already. A glow adds only what it has more.
            lit = copy_with_alpha(surface)
            darken(lit, night)
            return lit, corner, None, SUB
        return blit

    def _silhouette(self, surface: pygame.Surface) -> pygame.Surface:
        if surface not in self._silhouettes:
            self._silhouettes[surface] = silhouette(surface)
        return self._silhouettes[surface]

    def _boxes(self, mode: int) -> Iterable[pygame.Rect]:
        return map(blit_box, self.sprites.get(mode, {}).values())


def _has_beams(frame: LitFrame) -> bool:
    """Tell whether any layer is a beam: one whose blend mode shows it even on black, or on nothing."""
    modes = {mode for step in frame.steps for mode in step.blend_modes()}
    return any(gives_light_above(mode) < 1 or not frame.is_opaque for mode in modes)


def _from_first(steps: list[Step], shining: dict[int, Blit]) -> list[Step]:
    """Leave out the layers and the steps under the lowest sprite that shines. They are all black."""
    first = next(at for at, step in enumerate(steps) if not shining.keys().isdisjoint(map(id, step.blits)))
    return [Step(NO_LAYERS, steps[first].blits), *steps[first + 1 :]]


def _apart(boxes: Iterable[pygame.Rect], clip: pygame.Rect) -> list[pygame.Rect]:
    """Return a few rectangles that do not overlap, and that hold all of some boxes that is inside a clip."""
    inside = [part for box in boxes if (part := box.clip(clip))]
    areas: list[pygame.Rect] = []
    for box in inside:
        while (at := box.collidelist(areas)) >= 0:
            box = box.union(areas.pop(at))
        areas.append(box)
        if len(areas) > _MOST_AREAS:
            return [box.unionall(inside)]
    return areas
