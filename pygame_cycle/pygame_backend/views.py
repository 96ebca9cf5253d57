"""The views that a map is being drawn in. Each half of a split screen is one, and so is each set of layers."""

from collections import Counter, OrderedDict
from weakref import ref

import pygame

from ..maps.lamps import Lamps
from ..maps.layers import FIXED, Factor, Shown, bands_of
from ..maps.layout import MapLayout
from .band import Band
from .inks import Inks
from .tray import Buffers, Tray

_FORGOTTEN = 180
"""Draws of other views, after which a view is dropped."""
_CROWDED = 100_000_000
"""Bytes of buffers, beyond which a view is dropped as soon as it misses its turn."""


class View:
    def __init__(
        self, trays: list[tuple[Tray, Factor]], room: tuple[int, int], target: pygame.Surface | None
    ) -> None:
        self.trays, self.room = trays, room
        self.target = None if target is None else ref(target)
        self.used_at = 0


class Views:
    def __init__(self, scene: MapLayout, lamps: Lamps) -> None:
        self._scene, self._lamps = scene, lamps
        self._views: OrderedDict[object, View] = OrderedDict()
        """Least recently drawn first."""
        self._spare: list[Buffers] = []
        self._draws = self._lap = 0
        self.reset()

    def reset(self) -> None:
        """Forget all that has been baked."""
        self.inks = Inks(self._scene)
        self._drop(list(self._views))

    def bands(self) -> dict[object, Band]:
        bands = (tray.band for view in self._views.values() for tray, _ in view.trays)
        return {(band.layers, band.floor, band.side): band for band in bands}

    def trays(
        self, shown: Shown, target: pygame.Surface | None, size: tuple[int, int], straight: bool
    ) -> list[tuple[Tray, Factor]]:
        """Return the trays for some layers in a target's clip. With no target, there is no parallax."""
        whole = target and target.get_abs_parent()
        key = shown, straight, target and (id(whole), target.get_abs_offset(), target.get_clip().topleft)
        self._draws += 1
        view, (width, height) = self._views.get(key), size
        if view is None or not (width <= view.room[0] <= 2 * width and height <= view.room[1] <= 2 * height):
            # A view that has changed size is zooming or being resized, and is likely to go on.
            growing = (
                view is not None
                and width < 1.25 * view.room[0]
                and width * height > view.room[0] * view.room[1]
            )
            room = (width * 5 // 4, height * 5 // 4) if growing else size
            view = self._add(key, View(self._trays(shown, target is not None, room, straight), room, whole))
        else:
            self._lap = view.used_at
            self._views.move_to_end(key)
        view.used_at = self._draws
        if len(self._views) > 1:
            oldest, unused = next(iter(self._views.items()))
            if unused.used_at < self._draws - _FORGOTTEN:
                self._drop([oldest])
                self._spare = []
                self._share_out()
        return view.trays

    def _trays(
        self, shown: Shown, parallax: bool, size: tuple[int, int], straight: bool
    ) -> list[tuple[Tray, Factor]]:
        """Return a tray for each band of the layers, sharing the bands that other views have baked."""
        side = 256 if size[0] * size[1] > 200_000 else 128
        bands, trays, color = self.bands(), [], self._scene.sheets.background
        for layers, factor, background in bands_of(shown, parallax):
            floor = color if background and color is not None else self._scene.colors.entries.count
            band = bands.get((layers, floor, side)) or Band(self._scene, self.inks, layers, floor, side)
            trays.append((Tray(band, size, self._lamps if factor == FIXED else None, straight), factor))
        return trays

    def _add(self, key: object, view: View) -> View:
        """Add a view in place of those that have gone out of use, with their buffers."""
        buffers = [tray.buffers.size for each in self._views.values() for tray, _ in each.trays]
        crowded = sum(4 * width * height for width, height in buffers) > _CROWDED
        missed = max(self._lap, self._draws - 64) if crowded else 0
        self._drop(
            [
                old
                for old, each in self._views.items()
                if old == key or each.used_at < missed or (each.target and each.target() is None)
            ]
        )
        for tray, _ in view.trays:
            if fitting := next((each for each in self._spare if each.size == tray.buffers.size), None):
                self._spare.remove(fitting)
                tray.buffers = fitting
        self._views[key], self._spare = view, []
        self._share_out()
        return view

    def _drop(self, keys: list[object]) -> None:
        self._spare += [tray.buffers for key in keys for tray, _ in self._views.pop(key).trays]

    def _share_out(self) -> None:
        """Let each band remember three times as many chunks as its trays hold."""
        slots = Counter[Band]()
        for view in self._views.values():
            slots.update({tray.band: tray.slots for tray, _ in view.trays})
        for band, count in slots.items():
            band.keep = 3 * count
            band.trim()
