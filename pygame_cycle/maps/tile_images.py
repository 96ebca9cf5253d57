"""`tmx.images`: pytmx's list of Surfaces, made live, and only when asked for."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pygame

from ..images.eight_bit import EightBitLayout
from ..images.image import IndexedImage
from ..images.indexing import index_type
from ..images.painter import Painter
from ..images.pixels import Pixels
from ..palette.palette import Palette
from .layout import MapLayout
from .model import ImageLayer
from .placing import ImagePlacer
from .sheets import PLAIN
from .tile_image import Transform, stamp_of


class TileImages(Sequence[pygame.Surface | None]):
    def __init__(self, scene: MapLayout, palette: Palette) -> None:
        self._palette = palette
        self._scene = scene
        self._images: dict[int, IndexedImage] = {}

    def __len__(self) -> int:
        return len(self._scene.file.sources)

    def __getitem__(self, number: Any) -> Any:
        if (image := self._images.get(number) if type(number) is int else None) is None:
            chosen = range(len(self))[number]
            if isinstance(chosen, range):
                return [self[each] for each in chosen]
            image = self.image(chosen)
        return image and image.surface

    @cached_property
    def painter(self) -> Painter:
        return Painter(self._scene.colors, EightBitLayout(self._scene.colors.entries), self._palette)

    def image(self, number: int) -> IndexedImage | None:
        """Return the image of one of pytmx's gids, flips included."""
        scene, gid = self._scene, self._scene.file.sources[number]
        if gid is None or number in self._images:
            return self._images.get(number)
        if isinstance(gid, int):
            tile = scene.file.tile(gid)
            source = scene.source(tile, PLAIN)
            pose = Transform.of_tile(
                gid, tile.rect[2:], tile.rect[2:], (0, 0), scene.file.orientation == "hexagonal"
            )
        else:
            placers = scene.placers.items()
            shown = (p for layer, p in placers if isinstance(layer, ImageLayer) and layer.tmx.gid == number)
            source, pose = next(p.source for p in shown if isinstance(p, ImagePlacer)), Transform((0, 0))
        entries = stamp_of(source, pose, 255).entries
        pixels = Pixels(
            entries.astype(index_type(source.blank + 1)), padded=bool(np.any(entries == source.blank))
        )
        return self._images.setdefault(number, IndexedImage(pixels, self.painter))
