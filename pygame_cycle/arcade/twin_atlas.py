"""A copy of an atlas whose live pictures are in other colours."""

import numpy as np
from arcade import DefaultTextureAtlas, Texture
from arcade.gl import Texture2D

from .atlas_painter import AtlasPainter
from .atlas_picture import is_unique
from .gpu import ColorView


class TwinAtlas:
    """It has what Arcade's drawing asks of an atlas."""

    def __init__(self, atlas: DefaultTextureAtlas, view: ColorView, is_dark: bool = False) -> None:
        """In one that `is_dark`, the plain pictures are black."""
        self.texture: Texture2D
        self._atlas = atlas
        self._view = view
        self._is_dark = is_dark
        self._version = -1
        self._images: set[str] = set()
        self._additions = -1

    def catch_up(self) -> None:
        atlas, original = self._atlas, AtlasPainter.of(self._atlas)
        images = {image.hash for image in atlas.images}
        if atlas.version != self._version or not images <= self._images:
            self._version = atlas.version
            self._painter = AtlasPainter(self._view)
            self._additions = -1
            self._copy(images)
        self._images = images
        if original.additions != self._additions:
            self._additions = original.additions
            for picture in original.pictures():
                self._painter.add(picture)
        self._painter.paint(atlas, self.texture)

    def _copy(self, images: set[str]) -> None:
        atlas, border = self._atlas, self._atlas.border
        pixels = bytearray(atlas.texture.read())
        colors = np.frombuffer(pixels, np.uint8).reshape(atlas.height, atlas.width, 4)[..., :3]
        for name in images if self._is_dark else ():
            if not is_unique(name):
                box = atlas.get_image_region_info(name)
                rows = slice(box.y - border, box.y + box.height + border)
                colors[rows, box.x - border : box.x + box.width + border] = 0
        self.texture = atlas.texture.ctx.texture(atlas.size, data=pixels)

    def add(self, texture: Texture) -> object:
        return self._atlas.add(texture)

    def use_uv_texture(self, unit: int) -> None:
        self._atlas.use_uv_texture(unit)
