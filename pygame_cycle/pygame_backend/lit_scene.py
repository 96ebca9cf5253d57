"""Draws a map with sprites in it, and lights the lot.

All of it is drawn in daylight, and then multiplied by the light. `shine.py` keeps glows and flashes out of that.
"""

from itertools import pairwise
from math import floor
from operator import itemgetter
from typing import Any, NamedTuple

import pygame

from ..colors import RGBA
from ..effects.lighting import DARK, PLAIN, Light, Lighting, Shading
from ..errors import point
from ..images.trail import Trail
from ..limits import FAR
from ..maps.blending import gives_light_above
from ..maps.layers import Shown
from ..maps.model import Layer
from .color_cache import ColorCache
from .lamp_painter import LampPainter, cover, darken
from .renderer import Ready, covers
from .shine import Blit, Dimmed, Shine, Stack
from .sorted_tiles import SortedTile, SortedTiles
from .sprite_looks import SpriteLook, SpriteLooks, silhouette
from .tilemap import TileMap
from .viewport import Viewport
from .zoom import Scaler, SpareSurface

Placed = tuple[float, Blit]
"""A depth, and what is drawn there."""
_BLACK = Shading(DARK, DARK)
_DEPTH, _BLIT = itemgetter(0), itemgetter(1)


class Staging(NamedTuple):
    """How a group wants its sprites and its map put together."""

    sprites: dict[int, list[Any]]
    """By layer, from the lowest up."""
    sorted_layers: tuple[Layer, ...]
    default_layer: int
    y_sort: bool
    backdrop: RGBA | None


class Step(NamedTuple):
    """Some of the map's layers, and the sprites that go on them."""

    shown: Shown
    blits: list[Blit]


class LitScene:
    def __init__(self, level: TileMap) -> None:
        self.level = level
        self._looks = SpriteLooks()
        self._sorted = SortedTiles(level.layout)
        self._painter = LampPainter()
        self._canvas = SpareSurface()
        self._shine = Shine()
        self._scaler = Scaler()
        self._is_first_draw = True
        # For one frame:
        self._glowing_tiles: list[tuple[Blit, SortedTile]] = []

    def draw(self, viewport: Viewport, staging: Staging) -> None:
        level = self.level
        level.renderer.catch_up()
        lighting = level.layout.colors.lighting
        is_dark = lighting.scene != PLAIN
        colors = level.renderer.colors("scene", lighting.before_scene(self._glows_are_on(lighting)))
        self._looks.begin(is_dark, lighting.dusk)
        try:
            steps = self._steps(viewport, staging, colors, is_dark)
            for step in steps if self._is_first_draw else ():
                level.renderer.paint_ahead(viewport, step.shown, colors)
            self._is_first_draw = False
            groups = [level.renderer.prepare(viewport, step.shown, colors) for step in steps]
            is_opaque = staging.backdrop is not None or covers(groups[0])
            is_changed = is_dark or lighting.cover != PLAIN
            # With no backdrop, the target must stay as it is wherever nothing is drawn.
            is_direct = (
                viewport.scale == 1 and (is_opaque or not is_changed) and viewport.target.get_bitsize() > 8
            )
            canvas = viewport.target if is_direct else self._canvas.of_size(viewport.area.size, not is_opaque)
            backdrop = staging.backdrop if is_opaque else None if is_direct else (0, 0, 0, 0)
            scene = Stack(backdrop, groups, [step.blits for step in steps])
            scene.paint(canvas)
            if is_dark:
                self._light(canvas, viewport, lighting, scene, steps)
            cover(canvas, lighting.cover)
            if not is_direct:
                self._scaler.put(canvas, viewport)
        finally:
            self._looks.end()
            self._shine.clear()
            self._glowing_tiles.clear()

    def _glows_are_on(self, lighting: Lighting) -> bool:
        return self.level.renderer.kinds.any_glowing and lighting.dusk

    def _steps(self, viewport: Viewport, staging: Staging, colors: ColorCache, is_dark: bool) -> list[Step]:
        layers = self.level.layout.layers
        # A sprite's layer number puts it just above that layer of the map.
        by_cut: dict[int, list[Blit]] = {}
        for number, sprites in staging.sprites.items():
            placed = self._place_sprites(sprites, viewport, is_dark)
            has_tiles = number == staging.default_layer and bool(staging.sorted_layers)
            if has_tiles:
                placed[:0] = self._place_tiles(
                    layers.shown(staging.sorted_layers)[0], viewport, colors, is_dark
                )
            if has_tiles or staging.y_sort:
                placed.sort(key=_DEPTH)
            by_cut.setdefault(min(max(number + 1, 0), len(layers.all)), []).extend(map(_BLIT, placed))
        by_cut.setdefault(len(layers.all), [])
        steps: list[Step] = []
        for (start, end), blits in zip(pairwise([0, *by_cut]), by_cut.values(), strict=True):
            shown = [
                each for each in layers.all[start:end] if each.visible and each not in staging.sorted_layers
            ]
            # Even sprites under the bottom layer stand on the background colour.
            steps.append(Step((tuple(shown), not steps), blits))
        return steps

    def _place_sprites(self, sprites: list[Any], viewport: Viewport, is_dark: bool) -> list[Placed]:
        left, top, width, height = viewport.in_map
        looks, shrink = self._looks, viewport.shrink
        placed = []
        for sprite in sprites:
            rect = sprite.rect
            x, y = rect.topleft
            if type(x) is float:
                if not -FAR < x + y < FAR:
                    point((x, y), "A sprite's rect")
                x, y = floor(x + 0.5), floor(y + 0.5)
            x -= left
            y -= top
            if x >= width or y >= height or (image := sprite.image) is None:
                continue
            across, down = image.size
            if x + across <= 0 or y + down <= 0:
                continue
            if type(image) is Trail:
                look, (x, y) = self._trail_look(image, pygame.Rect(-x, -y, width, height), is_dark)
            else:
                look = looks[image]
            blendmode = getattr(sprite, "blendmode", 0)
            if is_dark and not getattr(sprite, "lit", True):
                look = SpriteLook(look.whole, silhouette(look.whole, blendmode))
            if shrink > 1:
                look, x, y = _shrunk(look, shrink), x // shrink, y // shrink
            surface, reflected = look
            blit: Blit = (surface, (x, y), None, blendmode) if blendmode else (surface, (x, y))
            if reflected is not None:
                blit = self._shine.note(blit, look)
            depth = getattr(sprite, "depth", None)
            placed.append((rect.bottom if depth is None else depth, blit))
        return placed

    def _trail_look(
        self, trail: Trail, seen: pygame.Rect, is_dark: bool
    ) -> tuple[SpriteLook, tuple[int, int]]:
        """Return the marks in some of a trail, and where they are in that part."""
        wanted = self._looks.palette_look(trail.colors)
        whole, corner = trail.marks_in(seen, wanted.whole)
        if wanted.reflected is None:
            return SpriteLook(whole), corner
        return SpriteLook(whole.copy(), trail.marks_in(seen, wanted.reflected)[0]), corner

    def _place_tiles(
        self, layers: tuple[Layer, ...], viewport: Viewport, colors: ColorCache, is_dark: bool
    ) -> list[Placed]:
        tiles = self._sorted.in_view(layers, viewport, colors.kinds)
        left, top = viewport.area.topleft
        surfaces = colors.for_sorting
        placed: list[Placed] = [
            (depth, (surfaces[image], (x - left, y - top))) for depth, image, x, y in tiles
        ]
        if is_dark and (boxes := self._sorted.glow_boxes(viewport.area)):
            self._shine.boxes += [box.move(-left, -top) for box in boxes]
            pairs = zip(map(_BLIT, placed), tiles, strict=True)
            self._glowing_tiles = [
                (blit, tile) for blit, tile in pairs if colors.kinds.of(tile.image).glow_box
            ]
        return placed

    def _light(
        self, canvas: pygame.Surface, viewport: Viewport, lighting: Lighting, scene: Stack, steps: list[Step]
    ) -> None:
        level, renderer, shine = self.level, self.level.renderer, self._shine
        reflected = lighting.reflected(lighting.dusk) if renderer.kinds.any_glowing else None
        if reflected:
            for buffer, left, top, *_ in (each for step in scene.layers for each in step):
                chunks = buffer.shown_chunks
                shine.boxes += [chunk.glow_box.move(-left, -top) for chunk in chunks if chunk.glow_box]

        def layers(step: int, purpose: str, shading: Shading, beams: Light = PLAIN) -> list[Ready]:
            return renderer.prepare(viewport, steps[step].shown, renderer.colors(purpose, shading, beams))

        def all_layers(purpose: str, shading: Shading, beams: Light = PLAIN) -> list[list[Ready]]:
            return [layers(step, purpose, shading, beams) for step in range(len(steps))]

        whole = lighting.before_scene(self._glows_are_on(lighting))
        dimmed = None
        if level.layout.has_blends and _gives_light(steps):
            dimmed = Dimmed(
                lambda: all_layers("scene, dimmed", whole, lighting.scene),
                lambda: all_layers("scene, dimmed and reflected", reflected or whole, lighting.scene),
            )

        def reflected_layers() -> list[list[Ready]]:
            if reflected is None:
                return all_layers("scene", whole) if dimmed else scene.layers
            return all_layers("scene, reflected", reflected)

        if reflected and self._glowing_tiles:
            surfaces = renderer.colors("scene, reflected", reflected).for_sorting
            shine.reflected.update({id(blit): surfaces[tile.image] for blit, tile in self._glowing_tiles})
        if shine.boxes:
            shine.take_out(canvas, scene, reflected_layers, dimmed)
        now = level.layout.colors.stage.time
        if pools := level.lamps.shining_over(viewport.area, viewport.shrink, lighting, now):
            light_map = self._painter.light_map(viewport.area, lighting.scene, pools)
            canvas.blit(light_map, (0, 0), None, pygame.BLEND_RGB_MULT)
        else:
            darken(canvas, lighting.scene)
        shine.put_back(canvas)
        if shine.sparks:
            shine.add_sparks(canvas, scene, lambda step: layers(step, "scene, black", _BLACK))


def _gives_light(steps: list[Step]) -> bool:
    """Tell whether any layer is a beam: one whose blend mode shows it even on black."""
    return any(gives_light_above(layer.blend_mode) < 1 for step in steps for layer in step.shown[0])


def _shrunk(look: SpriteLook, factor: int) -> SpriteLook:
    size = max(look.whole.width // factor, 1), max(look.whole.height // factor, 1)
    whole = pygame.transform.scale(look.whole, size)
    return SpriteLook(whole, look.reflected and pygame.transform.scale(look.reflected, size))
