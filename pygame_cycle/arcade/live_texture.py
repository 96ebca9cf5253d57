"""A texture that stays current wherever Arcade draws it.

All of Arcade's drawing first adds a texture to an atlas, and then binds that atlas's coordinates. Importing
this file wraps those two methods, so that an atlas hears of live textures and paints them just in time.
"""

from functools import wraps

from arcade import DefaultTextureAtlas, Texture
from arcade.texture.transforms import Transform
from arcade.texture_atlas import AtlasRegion

from ..errors import Uncopyable
from .atlas_painter import AtlasPainter
from .atlas_picture import UPRIGHT, AtlasPicture, Corners


class LiveTexture(Uncopyable, Texture):
    _instead = "Share this one, or save its picture's path."

    def __init__(self, picture: AtlasPicture, like: Texture, corners: Corners = UPRIGHT) -> None:
        """It has the size and the hit box of `like`, whose corners are in the same order."""
        self.picture = picture
        self.corners = corners
        self.like = like
        self._transformed: dict[type[Transform], LiveTexture] = {}
        super().__init__(
            picture.image_data, hit_box_algorithm=like.hit_box_algorithm, hit_box_points=like.hit_box_points
        )
        self.size = like.size
        self.file_path = like.file_path
        self.crop_values = like.crop_values
        if corners != UPRIGHT:
            self._vertex_order = corners
            self._update_cache_names()  # type: ignore[no-untyped-call]

    def transform(self, transform: type[Transform]) -> "LiveTexture":
        if transform not in self._transformed:
            self._transformed[transform] = self._turned(transform)
        return self._transformed[transform]

    def crop(self, x: int, y: int, width: int, height: int) -> "LiveTexture":
        like = self.like.crop(x, y, width, height)
        return self if like is self.like else LiveTexture(self.picture.crop(x, y, width, height), like)

    def _turned(self, transform: type[Transform]) -> "LiveTexture":
        corners = transform.transform_vertex_order(self.corners)
        return LiveTexture(self.picture, self.like.transform(transform), corners)


_stock_add = DefaultTextureAtlas.add
_stock_use_uv_texture = DefaultTextureAtlas.use_uv_texture


@wraps(_stock_add)
def _add(self: DefaultTextureAtlas, texture: Texture) -> tuple[int, AtlasRegion]:
    if not isinstance(texture, LiveTexture):
        return _stock_add(self, texture)
    place = _stock_add(self, texture.picture.plain(texture.corners))
    AtlasPainter.of(self).add(texture.picture)
    return place


@wraps(_stock_use_uv_texture)
def _use_uv_texture(self: DefaultTextureAtlas, unit: int = 0) -> None:
    AtlasPainter.of(self).paint(self)
    _stock_use_uv_texture(self, unit)


DefaultTextureAtlas.add = _add  # type: ignore[method-assign]
DefaultTextureAtlas.use_uv_texture = _use_uv_texture  # type: ignore[method-assign]
