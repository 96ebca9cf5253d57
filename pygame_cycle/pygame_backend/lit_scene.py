"""Draws a map with sprites in it, and lights the lot.

All of it is drawn in daylight, with whatever shines made black, and is multiplied by the light.
Then `shine.py` adds what shines.
"""

from collections.abc import Iterable
from itertools import groupby
from math import floor
from operator import itemgetter
from typing import Any, NamedTuple

import pygame

from ..colors import RGBA, pack, unpack
from ..effects.lighting import PLAIN, Lighting
from ..errors import point
from ..images.live_surface import canvas_of
from ..images.trail import Trail
from ..limits import FAR
from ..maps.model import NORMAL, Layer
from .color_cache import ColorCache
from .lamp_painter import LampPainter, cover
from .renderer import Ready, covers
from .shine import SHADOW_MODES, LitFrame, Shine
from .sorted_tiles import SortedTile, SortedTiles
from .sprite_look import SpriteLook
from .sprite_looks import SpriteLooks
from .steps import NO_LAYERS, Blit, Step, paint
from .tilemap import TileMap
from .viewport import Viewport
from .zoom import Scaler, SpareSurface

Placed = tuple[float, Blit]
"""A depth, and what is drawn there."""
_DEPTH, _BLIT = itemgetter(0), itemgetter(1)


class Staging(NamedTuple):
    """How a group wants its sprites and its map put together."""

    sprites: dict[int, list[Any]]
    """By layer, from the lowest up."""
    sorted_layers: tuple[Layer, ...]
    default_layer: int
    y_sort: bool
    backdrop: RGBA | None


class LitScene:
    def __init__(self, level: TileMap) -> None:
        self.level = level
        self._looks = SpriteLooks(level.palette.stage)
        self._sorted = SortedTiles(level.layout)
        self._painter = LampPainter()
        self._canvas = SpareSurface()
        self._shine = Shine(level.renderer)
        self._scaler = Scaler()
        self._is_first_draw = True
        # For one frame:
        self._tiles: list[SortedTile] = []
        self._placed_tiles: list[Placed] = []

    def draw(self, viewport: Viewport, staging: Staging) -> None:
        self.level.renderer.catch_up()
        lighting = self.level.layout.colors.lighting
        self._looks.begin(lighting.scene != PLAIN, lighting.dusk)
        try:
            self._draw(viewport, staging, lighting)
        finally:
            self._looks.end()
            self._shine.clear()
            self._tiles, self._placed_tiles = [], []

    def meet(self, sprites: Iterable[Any]) -> None:
        """Find the stills among new sprites now. The light may have changed by the time they come into view."""
        for sprite in sprites:
            image = getattr(sprite, "image", None)
            if isinstance(image, pygame.Surface) and canvas_of(image) is None:
                self._looks.plain.origin(image)

    def _draw(self, viewport: Viewport, staging: Staging, lighting: Lighting) -> None:
        renderer = self.level.renderer
        is_dark = lighting.scene != PLAIN
        glows = is_dark and renderer.kinds.any_glowing
        shading = lighting.reflected(lighting.dusk) if glows else lighting.before_scene(False)
        colors = renderer.colors("scene", shading)
        steps = self._steps(viewport, staging, colors, is_dark)
        if self._is_first_draw:
            self._is_first_draw = False
            for step in steps:
                renderer.paint_ahead(viewport, step.shown, colors)
        layers = [step.prepare(renderer, viewport, colors) for step in steps]

        is_opaque = staging.backdrop is not None or covers(layers[0])
        canvas = self._canvas_for(viewport, is_opaque, lighting)
        is_direct = canvas is viewport.target
        backdrop = self._graded(staging.backdrop) if is_opaque or is_direct else (0, 0, 0, 0)
        paint(canvas, backdrop, layers, [step.blits for step in steps])
        if is_dark:
            self._light(canvas, viewport, lighting)
            boxes = self._glow_boxes(viewport, layers) if glows else []
            if boxes or self._shine.sprites:
                tiles = self._tile_of_blit()
                self._shine.draw(LitFrame(canvas, is_opaque, viewport, lighting, steps, tiles, boxes))
        cover(canvas, lighting.cover)
        if not is_direct:
            self._scaler.put(canvas, viewport)

    def _canvas_for(self, viewport: Viewport, is_opaque: bool, lighting: Lighting) -> pygame.Surface:
        """Return what to draw on: the target itself, where that gives the same picture."""
        # Where nothing is drawn, the light must leave the target as it is.
        may_light_all = is_opaque or lighting.scene == lighting.cover == PLAIN
        if viewport.scale == 1 and may_light_all and viewport.target.get_bitsize() > 8:
            return viewport.target
        return self._canvas.of_size(viewport.area.size, alpha=not is_opaque)

    def _graded(self, backdrop: RGBA | None) -> RGBA | None:
        stage = self.level.layout.colors.stage
        if backdrop is None or not stage.grades:
            return backdrop
        red, green, blue, alpha = unpack(stage.graded(pack([backdrop])))[0].tolist()
        return red, green, blue, alpha

    def _steps(self, viewport: Viewport, staging: Staging, colors: ColorCache, is_dark: bool) -> list[Step]:
        layout, sorted_layers = self.level.layout, staging.sorted_layers
        layers = layout.layers.all
        # A sprite's layer number puts it just above that layer of the map.
        by_cut: dict[int, list[Blit]] = {}
        for number, sprites in staging.sprites.items():
            placed = self._place_sprites(sprites, viewport, is_dark)
            has_tiles = number == staging.default_layer and bool(sorted_layers)
            if has_tiles:
                placed[:0] = self._place_tiles(layout.layers.shown(sorted_layers)[0], viewport, colors)
            if has_tiles or staging.y_sort:
                placed.sort(key=_DEPTH)
            by_cut.setdefault(min(max(number + 1, 0), len(layers)), []).extend(map(_BLIT, placed))
        by_cut.setdefault(len(layers), [])
        steps: list[Step] = []
        start = 0
        for end, blits in by_cut.items():
            shown = [each for each in layers[start:end] if each.visible and each not in sorted_layers]
            # Even sprites under the bottom layer stand on the background colour.
            steps.append(Step((tuple(shown), not steps), blits))
            start = end
        if layout.has_blends and any(each.blend_mode != NORMAL for each in sorted_layers):
            return self._split_at_blends(steps)
        return steps

    def _split_at_blends(self, steps: list[Step]) -> list[Step]:
        """Begin a new step at each run of sorted tiles that have a blend mode."""
        blended = {at: tile for at, tile in self._tile_of_blit().items() if tile.image.blend_mode != NORMAL}
        split = []
        for step in steps:
            split.append(Step(step.shown, []))
            for blends, run in groupby(step.blits, lambda blit: id(blit) in blended):
                if blends:
                    split.append(Step(NO_LAYERS, [], [blended[id(blit)] for blit in run]))
                else:
                    split[-1].blits.extend(run)
        return split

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
            blendmode = getattr(sprite, "blendmode", 0)
            if type(image) is Trail:
                look, (x, y) = self._trail_look(image, pygame.Rect(-x, -y, width, height), is_dark)
            else:
                look = looks.of_shadow(image) if blendmode in SHADOW_MODES else looks[image]
            if shrink > 1:
                look, x, y = _shrunk(look, shrink), x // shrink, y // shrink
            surface, reflected = look
            is_lit = not is_dark or getattr(sprite, "lit", True)
            if reflected is not None or not is_lit:
                blit = self._shine.take(look, (x, y), blendmode, is_lit)
            else:
                blit = (surface, (x, y), None, blendmode) if blendmode else (surface, (x, y))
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

    def _place_tiles(self, layers: tuple[Layer, ...], viewport: Viewport, colors: ColorCache) -> list[Placed]:
        self._tiles = self._sorted.in_view(layers, viewport, colors.kinds)
        left, top = viewport.area.topleft
        surfaces = colors.for_sorting
        self._placed_tiles = [
            (depth, (surfaces[image], (x - left, y - top))) for depth, image, x, y in self._tiles
        ]
        return self._placed_tiles

    def _tile_of_blit(self) -> dict[int, SortedTile]:
        return dict(zip(map(id, map(_BLIT, self._placed_tiles)), self._tiles, strict=True))

    def _glow_boxes(self, viewport: Viewport, layers: list[list[Ready]]) -> list[pygame.Rect]:
        """Return boxes round the map's glows, on the canvas."""
        area = viewport.area
        boxes = [box.move(-area.x, -area.y) for box in self._sorted.glow_boxes(area)]
        for buffer, left, top, _ in (each for step in layers for each in step):
            boxes += [chunk.glow_box.move(-left, -top) for chunk in buffer.shown_chunks if chunk.glow_box]
        return boxes

    def _light(self, canvas: pygame.Surface, viewport: Viewport, lighting: Lighting) -> None:
        now = self.level.layout.colors.stage.time
        pools = self.level.lamps.shining_over(viewport.area, viewport.shrink, lighting, now)
        self._painter.light(canvas, viewport.area, lighting.scene, pools)


def _shrunk(look: SpriteLook, factor: int) -> SpriteLook:
    size = max(look.whole.width // factor, 1), max(look.whole.height // factor, 1)
    whole = pygame.transform.scale(look.whole, size)
    return SpriteLook(whole, look.reflected and pygame.transform.scale(look.reflected, size))
