"""A copy of an atlas whose live pictures are in other colours."""

from arcade import DefaultTextureAtlas
from arcade.gl import Texture2D

from .atlas_painter import AtlasPainter
from .gpu import ColorView


class TwinAtlas:
    def __init__(self, atlas: DefaultTextureAtlas, view: ColorView) -> None:
        self.texture: Texture2D
        self._atlas = atlas
        self._view = view
        self._version = -1
        self._images: set[str] = set()

    def catch_up(self) -> None:
        atlas = self._atlas
        images = {image.hash for image in atlas.images}
        if atlas.version != self._version or not images <= self._images:
            self._version = atlas.version
            self._painter = AtlasPainter(self._view)
            self.texture = atlas.texture.ctx.texture(atlas.size, data=atlas.texture.read())
        self._images = images
        for picture in AtlasPainter.of(atlas).pictures():
            self._painter.add(picture)
        self._painter.paint(atlas, self.texture)

    def use_uv_texture(self, unit: int) -> None:
        self._atlas.use_uv_texture(unit)
