"""A copy of an atlas whose live pictures are in other colours."""

import numpy as np
from arcade import DefaultTextureAtlas, Texture
from arcade.gl import Texture2D
from arcade.texture_atlas import AtlasRegion

from ..colors import OPAQUE
from .atlas_painter import AtlasPainter
from .atlas_picture import is_unique
from .gpu import ColorView


def _regions_of(atlas: DefaultTextureAtlas) -> dict[AtlasRegion, str]:
    """Return where each picture is, and its hash."""
    regions = {}
    for image in atlas.images:
        try:
            regions[atlas.get_image_region_info(image.hash)] = image.hash
        except KeyError:  # The garbage collector has taken it out since the list was made.
            continue
    return regions


class TwinAtlas:
    """It has what Arcade's drawing asks of an atlas."""

    def __init__(self, atlas: DefaultTextureAtlas, view: ColorView, is_dark: bool = False) -> None:
        """In one that `is_dark`, the plain pictures are black."""
        self.texture: Texture2D
        self._atlas = atlas
        self._view = view
        self._is_dark = is_dark
        self._version = -1
        self._regions: dict[AtlasRegion, str] = {}
        self._additions = -1

    def catch_up(self) -> None:
        atlas, original = self._atlas, AtlasPainter.of(self._atlas)
        if atlas.version != self._version:
            self._version = atlas.version
            self._painter = AtlasPainter(self._view)
            self._additions = -1
            self._regions = {}
            self.texture = atlas.texture.ctx.texture(atlas.size, data=bytes(4 * atlas.width * atlas.height))
        # A picture that has left the atlas and come back has a new region.
        regions = _regions_of(atlas)
        for region in regions.keys() - self._regions.keys():
            self._copy(region, self._is_dark and not is_unique(regions[region]))
        self._regions = regions
        if original.additions != self._additions:
            self._additions = original.additions
            for picture in original.pictures():
                self._painter.add(picture)
        self._painter.paint(atlas, self.texture)

    def _copy(self, region: AtlasRegion, in_black: bool) -> None:
        border = self._atlas.border
        box = region.x - border, region.y - border, region.width + 2 * border, region.height + 2 * border
        pixels = np.frombuffer(self._atlas.fbo.read(viewport=box, components=4), np.uint32)
        self.texture.write((pixels & OPAQUE if in_black else pixels).tobytes(), viewport=box)

    def add(self, texture: Texture) -> object:
        return self._atlas.add(texture)

    def use_uv_texture(self, unit: int) -> None:
        self._atlas.use_uv_texture(unit)
