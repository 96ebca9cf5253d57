"""Draws chosen layers under a camera: splits them into bands by parallax, and zooms."""

from collections.abc import Callable, Sequence
from weakref import ref

import pygame
from pygame.typing import Point

from ...errors import positive
from ..geometry import nearest
from ..lamps import Lamps
from ..layers import FIXED, Shown, bands_of
from ..model import Layer
from ..placing import Scene
from .band import Band
from .inks import Inks
from .tray import Tray
from .zoom import enlarge, zoomed_view

FAR = 5e8
Between = Callable[[pygame.Surface, tuple[float, float]], None]


def parallax_corner(
    scene: Scene, factor: tuple[float, float], camera: Sequence[float], size: Sequence[float]
) -> tuple[int, int]:
    """Return the pixel of a layer that is at the view's top left. As in Tiled, the view's centre decides."""
    if factor == FIXED:
        return nearest(camera[0]), nearest(camera[1])
    x, y = (
        nearest(corner - (1 - part) * (corner + side / 2 - origin))
        for corner, part, side, origin in zip(camera, factor, size, scene.file.parallax_origin, strict=True)
    )
    return x, y


class _View:
    """Some layers as one part of one target shows them. Each half of a split screen is a view of its own."""

    def __init__(self, trays: list[tuple[Tray, tuple[float, float]]], target: pygame.Surface | None) -> None:
        self.trays = trays
        self.target = None if target is None else ref(target)
        self.used_at = 0


class Renderer:
    def __init__(self, scene: Scene, lamps: Lamps) -> None:
        self._scene, self._lamps = scene, lamps
        self._buffer = pygame.Surface((0, 0))
        self._inks = Inks(scene)
        self._views: dict[object, _View] = {}
        self._draws = 0
        scene.layers.listen(self._edited)
        self._stale = max(6, 2 * len(scene.file.layers))
        """Draws of other views, after which a view gives up its buffers to a new one."""

    def _reset(self) -> None:
        """Forget all that has been baked."""
        for view in self._views.values():
            view.used_at = -self._stale
        self._views = dict(enumerate(self._views.values()))  # under keys that nothing asks for
        self._inks = Inks(self._scene)

    def _edited(self, layer: Layer | None, area: pygame.Rect) -> None:
        if layer is None:
            self._reset()
        for band in self._bands().values():
            if layer in band.layers:
                band.forget(area)

    def draw(
        self,
        target: pygame.Surface,
        camera: Point,
        zoom: float,
        groups: Sequence[Shown],
        between: Between | None = None,
    ) -> None:
        """Draw groups of layers in turn, calling `between` after the first with the Surface and its camera."""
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
            seen = zoomed_view(corner, size, positive(zoom, "zoom"))
            # Rounded up, so that a smooth zoom does not need new buffers on every frame.
            clip = pygame.Rect(0, 0, -(-seen.w // 64) * 64, -(-seen.h // 64) * 64)
            corner, size, straight = seen.topleft, seen.size, True
        for number, shown in enumerate(groups):
            steps = []
            for tray, factor in self._view(shown, target, clip.size, straight).trays:
                left, top = parallax_corner(self._scene, factor, corner, size)
                tray.prepare(left + clip.x, top + clip.y)
                steps.append((tray, left, top))
            if zoom != 1 and not number:
                surface = self._zoom_buffer(size, any(tray.covers for tray, _, _ in steps))
            for tray, left, top in steps:
                tray.blit(surface, left, top)
            if between and not number:
                between(surface, corner)
        if surface is not target:
            enlarge(surface, target, (x, y), zoom)

    def export(self, surface: pygame.Surface, area: pygame.Rect, layers: tuple[Layer, ...]) -> None:
        """Draw an area of any size on a clear Surface, with no parallax and no background."""
        self._catch_up()
        size = min(area.w, 2048), min(area.h, 2048)
        tray = self._view((layers, False), None, size, True).trays[0][0]
        for y in range(0, area.h, size[1]):
            for x in range(0, area.w, size[0]):
                surface.set_clip(((x, y), size))
                tray.prepare(area.x + x, area.y + y)
                tray.blit(surface, area.x, area.y)
        surface.set_clip(None)

    def _catch_up(self) -> None:
        if self._inks.wiring is not self._scene.palette.wiring:
            self._reset()
        self._inks.catch_up()

    def _view(
        self, shown: Shown, target: pygame.Surface | None, size: tuple[int, int], straight: bool
    ) -> _View:
        whole = target and target.get_abs_parent()
        key = (
            shown,
            size,
            straight,
            target and (id(whole), target.get_abs_offset(), target.get_clip().topleft),
        )
        if (view := self._views.get(key)) is None:
            view = _View(self._trays(shown, target is not None, size, straight), whole)
            self._retire(view)
            self._views[key] = view
        self._draws += 1
        view.used_at = self._draws
        return view

    def _bands(self) -> dict[object, Band]:
        bands = (tray.band for view in self._views.values() for tray, _ in view.trays)
        return {(band.layers, band.floor, band.side): band for band in bands if band.inks is self._inks}

    def _trays(
        self, shown: Shown, parallax: bool, size: tuple[int, int], straight: bool
    ) -> list[tuple[Tray, tuple[float, float]]]:
        """Return a tray for each band of the layers, sharing the bands that other views have baked."""
        side = 256 if size[0] * size[1] > 400_000 else 128
        bands, trays, color = self._bands(), [], self._scene.sheets.background
        for layers, factor, background in bands_of(shown, parallax):
            key = (
                layers,
                color if background and color is not None else self._scene.palette.entries.count,
                side,
            )
            band = bands.get(key) or Band(self._scene, self._inks, *key)
            trays.append((Tray(band, size, self._lamps if factor == FIXED else None, straight), factor))
        return trays

    def _retire(self, heir: _View) -> None:
        """Drop the views that have gone out of use, and hand their buffers to a new one."""
        spare = []
        for key, view in list(self._views.items()):
            if view.used_at <= self._draws - self._stale or (view.target and view.target() is None):
                spare += [tray.buffers for tray, _ in self._views.pop(key).trays]
        for tray, _ in heir.trays:
            if fitting := next((each for each in spare if each.size == tray.buffers.size), None):
                spare.remove(fitting)
                tray.buffers = fitting

    def _zoom_buffer(self, size: tuple[int, int], opaque: bool) -> pygame.Surface:
        """Return a Surface to draw on before zooming: clear, unless all of it will be covered."""
        if self._buffer.size != size or bool(self._buffer.get_masks()[3]) == opaque:
            self._buffer = pygame.Surface(size, 0 if opaque else pygame.SRCALPHA, 32)
        elif not opaque:
            self._buffer.fill(0)
        return self._buffer
