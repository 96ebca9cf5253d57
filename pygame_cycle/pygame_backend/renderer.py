"""Draws chosen layers under a camera: places each tray by its parallax, and zooms."""

from collections.abc import Callable, Sequence

import pygame
from pygame.typing import Point

from ..colors import RGBA
from ..limits import FAR
from ..maps.lamps import Lamps
from ..maps.layers import Shown
from ..maps.layout import MapLayout, parallax_corner
from ..maps.model import Layer
from .views import Views
from .zoom import Zoom, zoomed_view

Between = Callable[[int, pygame.Surface, tuple[float, float]], None]


class Renderer:
    def __init__(self, scene: MapLayout, lamps: Lamps) -> None:
        self._scene, self._views, self._zoom = scene, Views(scene, lamps), Zoom()
        scene.layers.listen(self._edited)
        scene.layers.opacity_edits.add(self._edited)

    def _edited(self, layer: Layer, area: pygame.Rect | None) -> None:
        if area is None:
            self._views.reset()
            return
        for band in self._views.bands().values():
            if layer in band.layers:
                band.forget(area)

    def draw(
        self,
        target: pygame.Surface,
        camera: Point,
        zoom: float,
        groups: Sequence[Shown],
        between: Between | None = None,
        backdrop: RGBA | None = None,
    ) -> None:
        """Draw groups of layers in turn, over a `backdrop` if there is one.

        After each, `between` is called with the group's number, the Surface, and that Surface's camera.
        """
        try:
            x, y = camera[0], camera[1]
            if len(camera) != 2 or not (-FAR < x < FAR and -FAR < y < FAR):
                raise ValueError
        except (ValueError, TypeError, IndexError):
            raise ValueError(
                f"camera must be the (x, y) of the map pixel at the top left, not {camera!r}."
            ) from None
        if not (clip := target.get_clip()):
            return
        self._catch_up()
        corner, size, surface = (x, y), target.size, target
        straight = target.get_masks() != (0xFF0000, 0xFF00, 0xFF, 0) or target.get_bitsize() != 32
        if zoom != 1:
            seen = zoomed_view(corner, size, zoom)
            corner, size, clip, straight = seen.topleft, seen.size, pygame.Rect((0, 0), seen.size), True
        else:
            self._zoom.rest()
        for number, shown in enumerate(groups):
            steps, covers = [], False
            for tray, factor in self._views.trays(shown, target, clip.size, straight):
                left, top = parallax_corner(self._scene, factor, corner, size)
                tray.prepare(left + clip.x, top + clip.y, clip.size)
                steps.append((tray, left, top))
                covers |= tray.covers
            if not number:
                if backdrop and not covers:
                    target.fill(backdrop)
                surface = target if zoom == 1 else self._zoom.canvas(size, covers)
            for tray, left, top in steps:
                tray.blit(surface, left, top)
            if between:
                between(number, surface, corner)
        if surface is not target:
            self._zoom.enlarge(surface, target, (x, y), zoom)

    def export(self, surface: pygame.Surface, area: pygame.Rect, layers: tuple[Layer, ...]) -> None:
        """Draw an area of any size on a clear Surface, with no parallax and no background."""
        self._catch_up()
        size = min(area.w, 2048), min(area.h, 2048)
        tray = self._views.trays((layers, False), None, size, True)[0][0]
        for y in range(0, area.h, size[1]):
            for x in range(0, area.w, size[0]):
                surface.set_clip(((x, y), size))
                tray.prepare(area.x + x, area.y + y, surface.get_clip().size)
                tray.blit(surface, area.x, area.y)
        surface.set_clip(None)

    def _catch_up(self) -> None:
        if self._views.inks.wiring is not self._scene.colors.plan:
            self._views.reset()
        self._views.inks.catch_up()
