"""A Tiled map as a document, framed as Tiled exports it."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pygame

from ..colors import Indices, Packed, swap_red_blue
from ..formats.files import File, sidecar_path
from ..formats.picture import Picture
from ..formats.read import read_picture
from ..formats.sidecar import Sidecar, parse_sidecar
from ..images.art import surface_pixels
from ..images.indexing import index_sequences
from ..images.sdl import rows_of
from ..maps.layout import MapLayout
from ..maps.level import read_layout
from ..maps.map_sidecar import map_sidecar_path
from ..maps.model import NORMAL, TILE_BITS, ImageLayer, Layer, ObjectLayer, Tile, TileLayer
from ..maps.sheets import coloring_of
from ..maps.tile_image import AnimatedTile, SourcePixels
from ..palette.entries import Flags
from ..palette.stage import Stage
from ..pygame_backend.tilemap import TileMap
from .document import Document, Frames, files_of, on_disk, sidecars_of
from .terminal import progress


class MapDocument(Document):
    kind = "map"

    def __init__(self, path: Path, sidecar: Sidecar | None = None) -> None:
        """`sidecar` stands in for the one beside it."""
        self.path = path
        self.level = TileMap(read_layout(path, Stage(), sidecar=sidecar))
        self.colors = self.level.layout.colors
        self._layout = self.level.layout
        self._frame = self.level.frame
        self.size = self._frame.size
        self._layers = self._layout.layers.shown(self._layout.layers.all)[0]
        for layer in self._layers:
            layer.parallax = 1.0, 1.0

    @cached_property
    def _images(self) -> list[File]:
        return list(dict.fromkeys(image.path for image in self._layout.file.images))

    @property
    def facts(self) -> dict[str, Any]:
        file = self._layout.file
        return {
            "format": "Tiled",
            "orientation": file.orientation,
            "cells": file.cells[2:],
            "tile_size": file.tile_size,
            "layers": self.level.layer_names,
            "images": list(map(str, self._images)),
        }

    @property
    def headers(self) -> dict[File, Picture]:
        return {path: read_picture(path) for path in self._images}

    @cached_property
    def sidecars(self) -> dict[str, Sidecar]:
        file = self._layout.file
        texts = [*(each.cycle for each in file.tilesets), *(each.cycle for each in file.layers), file.cycle]
        texts += [text for each in file.tilesets for text in each.tile_cycles.values()]
        own = {text.where: parse_sidecar(text.text, text.where, text.folder) for text in texts if text}
        if (beside := map_sidecar_path(file)).is_file():
            own[str(beside)] = self._layout.sheets.sidecar
        return sidecars_of(self._images) | own

    @property
    def sidecar_paths(self) -> dict[File, File]:
        own: dict[File, File] = {self.path: map_sidecar_path(self._layout.file)}
        return own | {image: sidecar_path(image) for image in self._images}

    def sidecars_over(self, picture: File) -> dict[str, Sidecar]:
        file = self._layout.file
        tilesets = [each for each in file.tilesets if any(image.path == picture for image in each.images)]
        layers = [each for each in file.layers if isinstance(each, ImageLayer)]
        texts = [each.cycle for each in tilesets]
        texts += [each.cycle for each in layers if each.image and each.image.path == picture]
        places = [str(sidecar_path(picture)), *(text.where for text in texts if text)]
        return {where: self.sidecars[where] for where in places if where in self.sidecars}

    @property
    def lamps_flicker(self) -> bool:
        lamps = self.level.lamps
        shine = lamps.shine(self.colors.lighting) or any(effect.day for effect, _ in self.stored)
        return shine and any(lamp.flicker for lamp in lamps)

    @cached_property
    def files(self) -> list[Path]:
        own = [*self._layout.file.files, map_sidecar_path(self._layout.file)]
        return [*on_disk(own), *files_of(self._images, self.sidecars.values(), {})]

    def _placed(self) -> Iterator[tuple[Layer, int]]:
        """Yield each distinct tile of each visible layer, by its gid."""
        for layer in self._layers:
            gids = layer.used.tolist() if isinstance(layer, TileLayer) else []
            if isinstance(layer, ObjectLayer):
                gids = [item.gid for item in layer.objects.values() if item.visible]
            yield from ((layer, gid) for gid in {gid & TILE_BITS for gid in gids if gid})

    @cached_property
    def _animated(self) -> list[Tile]:
        tiles = map(self._layout.file.tile, {gid for _, gid in self._placed()})
        return [tile for tile in tiles if len(tile.tileset.animations.get(tile.id, ())) > 1]

    @property
    def animations(self) -> list[Frames]:
        timings = sorted({_timing(tile) for tile in self._animated})
        return [Frames(each, tuple(ms / 1000 for ms in each), 0 not in each) for each in timings]

    def hasten(self, factors: Mapping[Hashable, float]) -> None:
        for tile in self._animated:
            factor = factors.get(_timing(tile), 1)
            frames: Any = tuple((shown, ms / factor) for shown, ms in tile.tileset.animations[tile.id])
            tile.tileset.animations[tile.id] = frames

    def stacked(
        self, area: pygame.Rect, layout: MapLayout | None = None
    ) -> Iterator[tuple[tuple[slice, slice], Indices, bool]]:
        """Yield what covers an area now, from the bottom up: where in it, the entries, and if they are opaque.

        `layout` is the same map with other pixels in its images.
        """
        layout = layout or self._layout
        layout.animations.seek(self.colors.stage.time)
        inside = pygame.Rect((0, 0), area.size)
        for image, (x, y) in layout.draw_list(self._layers, area.move(self._frame.topleft)):
            if part := inside.clip((x, y), image.box.size):
                entries = (
                    image.entries[image.animation.frame] if isinstance(image, AnimatedTile) else image.entries
                )
                is_opaque = image.opacity == 255 and image.blend_mode == NORMAL
                own = part.move(-x, -y)
                where = np.s_[part.top : part.bottom, part.left : part.right]
                yield where, entries[own.top : own.bottom, own.left : own.right], is_opaque

    def record(self, times: Sequence[float]) -> tuple[Indices, Packed]:
        # Frames stay in the Surface's own BGRA, since the palettes are far fewer colours to turn round.
        frames = (np.array(rows_of(self._still(seconds))) for seconds in progress(times, "Drawing"))
        palettes, indices = index_sequences(frames)
        return indices, swap_red_blue(palettes)

    def pixels(self, seconds: float) -> Packed:
        return surface_pixels(self._still(seconds))

    def _still(self, seconds: float) -> pygame.Surface:
        self.colors.stage.time = seconds
        return self.level.still()

    def _find_used(self) -> Flags:
        art = self._layout.art
        sources = [
            art.pixels(frame, coloring_of(layer))
            for layer, gid in self._placed()
            for frame in art.frame_gids(gid)
        ]
        for layer in self._layers:
            if isinstance(layer, ImageLayer) and (source := art.layer_pixels(layer)):
                sources.append(source)
        used = np.zeros(len(self.colors.entries.colors), bool)
        for source in sources:
            used[self._rows(source)] = True
        return used

    def _rows(self, source: SourcePixels) -> Indices:
        return self.rows_of(np.add(source.indices, source.first, dtype=np.uint32))


def _timing(tile: Tile) -> tuple[int, ...]:
    return tuple(milliseconds for _, milliseconds in tile.tileset.animations[tile.id])
