"""`tmx.images`: pytmx's list of Surfaces, made live, and only when asked for."""

from collections.abc import Sequence
from typing import Any

import pygame

from ..copying import PartOfMap
from ..model import ImageLayer
from ..tile_images import TileImages


class TmxImages(PartOfMap, Sequence[pygame.Surface | None]):
    def __init__(self, sources: list[int | ImageLayer | None], images: TileImages) -> None:
        self._sources = sources
        self._images = images

    def __repr__(self) -> str:
        return f"<{len(self)} tile images of a map>"

    def __len__(self) -> int:
        return len(self._sources)

    def __getitem__(self, number: Any) -> Any:
        source = self._sources[number]
        if isinstance(source, int):
            return self._images.of_gid(source).surface
        if isinstance(source, ImageLayer):
            return self._images.of_layer(source).surface
        return None if source is None else [self[each] for each in range(len(self))[number]]
