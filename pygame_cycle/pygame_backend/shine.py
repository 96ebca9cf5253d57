"""Keeps whatever shines in a scene out of its light, unless something stands in front of it.

Wherever something shines, the scene is drawn a second time with all that shines made black. The light is
multiplied over that picture, and the difference between the two is added afterwards.

A *spark* is the shining part of a sprite that is blitted additively. In daylight it may be lost in white, so
no difference would find it. Sparks are drawn apart, on black, with all that is in front of them black too.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import pygame

from ..colors import RGBA
from .pixel_arrays import fill
from .renderer import Ready, blit_groups, covers
from .sprite_looks import SpriteLook, silhouette
from .zoom import SpareSurface

Blit = tuple[Any, ...]
"""What `Surface.blits` takes."""
_MOST_AREAS = 6
_ADDING = pygame.BLEND_RGB_ADD, pygame.BLEND_RGBA_ADD


class Stack(NamedTuple):
    """A scene, ready to blit. Each step, from the bottom up, is some map layers and the sprites on them."""

    backdrop: RGBA | None
    layers: list[list[Ready]]
    sprites: list[list[Blit]]

    def paint(self, canvas: pygame.Surface) -> None:
        if self.backdrop is not None and not covers(self.layers[0]):
            fill(canvas, self.backdrop)
        for layers, sprites in zip(self.layers, self.sprites, strict=True):
            blit_groups(layers, canvas)
            canvas.blits(sprites, False)

    def changing(self, change: Callable[[Blit], Blit | None]) -> "Stack":
        """Return it with each sprite's blit changed, or left out."""
        return Stack(
            self.backdrop, self.layers, [list(filter(None, map(change, each))) for each in self.sprites]
        )

    def paint_in(self, canvas: pygame.Surface, areas: list[pygame.Rect]) -> None:
        boxes = [[_box(blit) for blit in each] for each in self.sprites]
        clip = canvas.get_clip()
        for area in areas:
            pairs = zip(self.sprites, boxes, strict=True)
            inside = [[each[at] for at in area.collidelistall(own)] for each, own in pairs]
            canvas.set_clip(area)
            Stack(self.backdrop, self.layers, inside).paint(canvas)
        canvas.set_clip(clip)


PrepareLayers = Callable[[], list[list[Ready]]]
"""Prepares the layers of each step."""


class Dimmed(NamedTuple):
    """A scene's layers with its beams as at night. In daylight a beam would hide some of a glow under it."""

    whole: PrepareLayers
    reflected: PrepareLayers


class Shine:
    """What shines on one frame. Blits are known by their `id`."""

    def __init__(self) -> None:
        self.boxes: list[pygame.Rect] = []
        """Round the pixels that shine, less the sparks."""
        self.reflected: dict[int, pygame.Surface] = {}
        """For each blit that shines, what to draw in its place the second time."""
        self.sparks: dict[int, Blit] = {}
        self._areas: list[pygame.Rect] = []
        self._taken = SpareSurface()

    def clear(self) -> None:
        self.boxes.clear()
        self.reflected.clear()
        self.sparks.clear()
        self._areas = []

    def note(self, blit: Blit, look: SpriteLook) -> Blit:
        """Take note of a sprite that shines. Return the blit to draw it with."""
        whole, reflected = look
        assert reflected is not None
        if not _is_additive(blit):
            self.reflected[id(blit)] = reflected
            self.boxes.append(_box(blit))
            return blit
        spark = pygame.Surface(whole.size, 0, 32)
        spark.blit(whole, (0, 0), None, pygame.BLEND_RGB_ADD)
        spark.blit(reflected, (0, 0), None, pygame.BLEND_RGB_SUB)
        blit = (reflected, *blit[1:])
        self.sparks[id(blit)] = (spark, *blit[1:])
        return blit

    def take_out(
        self, canvas: pygame.Surface, scene: Stack, reflected: PrepareLayers, dimmed: Dimmed | None
    ) -> None:
        """Take what shines off a canvas that shows a scene. `reflected` gives the layers with black glows."""
        areas = self._areas = _apart(self.boxes, canvas.get_clip())
        if not areas:
            return
        taken = self._taken.of_size(canvas.size)
        swapped = self.reflected
        dulled = scene.changing(lambda blit: (swapped[id(blit)], *blit[1:]) if id(blit) in swapped else blit)
        # An additive sprite would hide some of the difference, by taking both pictures to white.
        has_additive = any(_is_additive(blit) and _box(blit).collidelist(areas) >= 0 for blit in _all(scene))
        is_measured_apart = has_additive or dimmed is not None
        if is_measured_apart:
            whole = Stack(scene.backdrop, dimmed.whole(), scene.sprites) if dimmed else scene
            whole.changing(_unless_additive).paint_in(canvas, areas)
        for area in areas:
            taken.fill(0, area)
            # A plain blit would heed the canvas's alpha.
            taken.blit(canvas, area, area, pygame.BLEND_RGB_ADD)
        dulled = Stack(scene.backdrop, dimmed.reflected() if dimmed else reflected(), dulled.sprites)
        (dulled.changing(_unless_additive) if has_additive else dulled).paint_in(canvas, areas)
        for area in areas:
            taken.blit(canvas, area, area, pygame.BLEND_RGB_SUB)
        if is_measured_apart:
            (Stack(scene.backdrop, reflected(), dulled.sprites) if dimmed else dulled).paint_in(canvas, areas)

    def put_back(self, canvas: pygame.Surface) -> None:
        for area in self._areas:
            canvas.blit(self._taken.of_size(canvas.size), area, area, pygame.BLEND_RGB_ADD)

    def add_sparks(self, canvas: pygame.Surface, scene: Stack, black: Callable[[int], list[Ready]]) -> None:
        """`black` gives the layers of one step, all black."""
        areas = _apart(map(_box, self.sparks.values()), canvas.get_clip())
        first = next(
            at for at, each in enumerate(scene.sprites) if any(id(blit) in self.sparks for blit in each)
        )
        silhouettes: dict[pygame.Surface, pygame.Surface | None] = {}

        def darkened(blit: Blit) -> Blit | None:
            if id(blit) in self.sparks:
                return self.sparks[id(blit)]
            if len(blit) > 2 or _box(blit).collidelist(areas) < 0:
                return None
            if blit[0] not in silhouettes:
                silhouettes[blit[0]] = silhouette(blit[0])
            return silhouettes[blit[0]], blit[1]

        layers = [[], *map(black, range(first + 1, len(scene.layers)))]
        taken = self._taken.of_size(canvas.size)
        Stack((0, 0, 0, 255), layers, scene.sprites[first:]).changing(darkened).paint_in(taken, areas)
        for area in areas:
            canvas.blit(taken, area, area, pygame.BLEND_RGB_ADD)


def _box(blit: Blit) -> pygame.Rect:
    return pygame.Rect(blit[1], blit[0].size)


def _all(scene: Stack) -> Iterable[Blit]:
    return (blit for each in scene.sprites for blit in each)


def _is_additive(blit: Blit) -> bool:
    return len(blit) > 2 and blit[3] in _ADDING


def _unless_additive(blit: Blit) -> Blit | None:
    return None if _is_additive(blit) else blit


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
