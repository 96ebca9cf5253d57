"""The sprite lists of a map from `load_tilemap`, which a `LightMap` draws again to find their glows."""

from collections.abc import Iterable
from typing import Any, cast

from arcade import DefaultTextureAtlas, Sprite, SpriteList
from arcade.gl import Texture2D
from arcade.gl.types import BlendFunction

from ..maps.copying import PartOfMap
from ..maps.level import Level
from .atlas_painter import AtlasPainter
from .atlas_picture import PicturePalette
from .copying import OnGpu
from .gpu import ColorView
from .place import MapPlace


class TwinAtlas:
    """Laid out as an atlas is, but with just one map's pictures, and those in other colours."""

    def __init__(self, atlas: DefaultTextureAtlas, palette: PicturePalette, view: ColorView) -> None:
        self.texture: Texture2D
        self._atlas = atlas
        self._palette = palette
        self._view = view
        self._version = -1

    def catch_up(self) -> None:
        atlas = self._atlas
        if atlas.version != self._version:
            self._version = atlas.version
            self._painter = AtlasPainter(self._view)
            self.texture = atlas.texture.ctx.texture(atlas.size, data=bytes(4 * atlas.width * atlas.height))
        for picture in AtlasPainter.of(atlas).pictures(self._palette):
            self._painter.add(picture)
        self._painter.paint(atlas, self.texture)

    def use_uv_texture(self, unit: int) -> None:
        self._atlas.use_uv_texture(unit)


class TileList(SpriteList[Sprite], PartOfMap, OnGpu):
    """A plain sprite list, but for remembering how it was last drawn."""

    # Python changes an object's class only to one whose first base is the same.
    __copy__ = OnGpu.__copy__
    __deepcopy__ = OnGpu.__deepcopy__
    _sampling: dict[str, Any] | None = None

    @classmethod
    def made_of(cls, sprites: SpriteList[Sprite]) -> "TileList":
        """Arcade's loader takes no class for its lists, so each is given this one afterwards."""
        sprites.__class__ = cls
        return cast(TileList, sprites)

    def draw(
        self,
        *,
        filter: Any = None,
        pixelated: bool | None = None,
        blend_function: BlendFunction | None = None,
    ) -> None:
        self._sampling = {"filter": filter, "pixelated": pixelated}
        super().draw(filter=filter, pixelated=pixelated, blend_function=blend_function)

    @property
    def is_showing(self) -> bool:
        return self._sampling is not None and self.visible and bool(self.sprite_list) and self._initialized

    def draw_from(self, twin: TwinAtlas, blend_function: BlendFunction) -> None:
        self.write_sprite_buffers_to_gpu()
        self.data.render(
            atlas=cast(DefaultTextureAtlas, twin),
            count=len(self),
            color=self.color_normalized,
            default_texture_filter=self.DEFAULT_TEXTURE_FILTER,
            blend_function=blend_function,
            **(self._sampling or {}),
        )


class TileLists:
    def __init__(self, palette: PicturePalette, place: MapPlace, lists: Iterable[TileList]) -> None:
        self.place = place
        self.palette = palette
        self.lists = list(lists)

    def give_to(self, level: Level) -> None:
        """Note that these show a map, so that a `LightMap` which is given only the level can find them."""
        vars(level)[__name__] = self

    @staticmethod
    def of(level: Level) -> "TileLists | None":
        return vars(level).get(__name__)
