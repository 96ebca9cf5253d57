"""Draws chosen layers under a camera: splits them into bands by parallax, and zooms."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby

import pygame

from ..geometry import nearest
from ..lamps import Lamps
from ..model import Layer
from ..placing import Scene
from .band import Band, Cache
from .inks import Inks
from .look import Frame

MAX_PIXELS = 8192 * 8192
_FIXED = (1.0, 1.0)


def parallax_corner(
    scene: Scene, factor: tuple[float, float], camera: Sequence[float], size: Sequence[float]
) -> tuple[int, int]:
    """Return the pixel of a layer that is at the view's top left. As in Tiled, the view's centre decides."""
    if factor == _FIXED:
        return nearest(camera[0]), nearest(camera[1])
    x, y = (
        nearest(corner - (1 - part) * (corner + side / 2 - origin))
        for corner, part, side, origin in zip(camera, factor, size, scene.file.parallax_origin, strict=True)
    )
    return x, y


class Renderer:
    def __init__(self, scene: Scene, lamps: Lamps) -> None:
        self._scene, self._lamps = scene, lamps
        self._buffers: dict[tuple[object, ...], pygame.Surface] = {}
        self.reset()

    def reset(self) -> None:
        """Forget all that has been baked."""
        self._inks: Inks | None = None
        self._cache = Cache()
        self._plans: dict[object, list[tuple[Band, tuple[float, float]]]] = {}
        self._bands: dict[object, Band] = {}

    def forget(self, layer: Layer, area: pygame.Rect) -> None:
        for band in self._bands.values():
            if layer in band.layers:
                band.forget(area)

    def prepare(
        self,
        layers: tuple[Layer, ...],
        background: bool,
        parallax: bool,
        camera: Sequence[float],
        size: tuple[int, int],
        clip: pygame.Rect,
        straight: bool,
    ) -> tuple[Callable[[pygame.Surface], None], bool]:
        """Return what draws the layers on a target of `size`, and whether that hides all behind it."""
        scene = self._scene
        if self._inks is None or self._inks.wiring is not scene.palette.wiring:
            self.reset()
            self._inks = Inks(scene.palette)
        self._inks.catch_up()
        scene.animations.seek(scene.palette.stage.time)
        key = layers, background, parallax, 256 if size[0] * size[1] > 400_000 else 128
        plan = self._plans.get(key) or self._plans.setdefault(key, self._plan(*key))
        steps, covers = [], False
        for band, factor in plan:
            left, top = parallax_corner(scene, factor, camera, size)
            band.number += 1
            frame = Frame(
                self._inks, self._lamps if factor == _FIXED else None, straight, band.number, band.scratch
            )
            band.prepare(clip.move(left, top), frame)
            steps.append((band, left, top, frame))
            covers |= band.covers

        def draw(target: pygame.Surface) -> None:
            for band, left, top, frame in steps:
                band.blit(target, left, top, frame)

        return draw, covers

    def _plan(
        self, layers: tuple[Layer, ...], background: bool, parallax: bool, side: int
    ) -> list[tuple[Band, tuple[float, float]]]:
        blank, color = self._scene.palette.entries.count, self._scene.sheets.background
        groups = [
            (factor, tuple(run))
            for factor, run in groupby(layers, lambda at: at.parallax if parallax else _FIXED)
        ]
        plan = []
        for number, (factor, group) in enumerate(groups or [(_FIXED, ())]):
            key = group, color if background and color is not None and not number else blank, side
            if key not in self._bands:
                self._bands[key] = Band(self._scene, self._cache, *key)
            plan.append((self._bands[key], factor))
        return plan

    def buffer(self, size: tuple[int, int], opaque: bool) -> pygame.Surface:
        """Return a Surface to draw on before zooming: clear, unless all of it will be covered."""
        if (size, opaque) not in self._buffers:
            self._buffers = {(size, opaque): pygame.Surface(size, 0 if opaque else pygame.SRCALPHA, 32)}
        elif not opaque:
            self._buffers[size, opaque].fill(0)
        return self._buffers[size, opaque]


def zoomed_view(camera: Sequence[float], size: tuple[int, int], zoom: float) -> pygame.Rect:
    """Return the whole map pixels that a target of `size` shows."""
    left, top = math.floor(camera[0]), math.floor(camera[1])
    width, height = (
        math.ceil(corner % 1 + side / zoom - 1e-9) for corner, side in zip(camera, size, strict=True)
    )
    if width * height > MAX_PIXELS:
        raise ValueError(
            f"A zoom of {zoom:g} shows {width}x{height} map pixels, over 8192x8192. Zoom in further."
        )
    return pygame.Rect(left, top, width, height)


def enlarge(buffer: pygame.Surface, target: pygame.Surface, camera: Sequence[float], zoom: float) -> None:
    """Put the Surface of a `zoomed_view` on the target."""
    size = nearest(buffer.width * zoom), nearest(buffer.height * zoom)
    corner = -math.floor(camera[0] % 1 * zoom), -math.floor(camera[1] % 1 * zoom)
    exact = size == target.size and corner == (0, 0) and target.get_clip().size == size
    if (
        exact
        and buffer.get_masks() == target.get_masks()
        and not buffer.get_masks()[3]
        and target.get_bitsize() == 32
    ):
        pygame.transform.scale(buffer, size, target)
    else:
        target.blit(pygame.transform.scale(buffer, size), corner)
