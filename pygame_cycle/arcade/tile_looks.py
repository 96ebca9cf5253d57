"""What Tiled shows and Arcade's loader leaves out, put on the sprites that Arcade has made."""

from collections.abc import Iterator
from typing import Any

from arcade import Sprite, SpriteList
from arcade.math import rotate_point
from arcade.types import TiledObject
from pygame import FRect

from ..colors import RGBA
from ..maps.geometry import pixels_under
from ..maps.layout import MapLayout
from ..maps.model import ImageLayer, Layer, MapObject, ObjectLayer, Pair, TileLayer
from ..maps.spatial import BoxIndex
from .blended_list import BlendedSpriteList


def _tile_objects(sprites: SpriteList[Sprite], layer: Layer) -> Iterator[tuple[Sprite, MapObject]]:
    items = layer.objects.values() if isinstance(layer, ObjectLayer) else ()
    return zip(sprites, (item for item in items if item.gid), strict=False)


def color_as_in_tiled(sprites: SpriteList[Sprite], layer: Layer, tint: RGBA) -> None:
    """Apply what the layer's groups and its objects say about tint, opacity and being hidden."""
    opacity = layer.opacity * (tint[3] / 255)
    sprites.visible = layer.visible
    if layer.groups and tint[:3] != (255, 255, 255):
        for sprite in sprites:
            sprite.rgb = tint[:3]
    if opacity != layer.own_opacity or not opacity:  # Arcade takes 0 for "not given".
        for sprite in sprites:
            sprite.alpha = int(opacity * 255)
    for sprite, item in _tile_objects(sprites, layer):
        if item.opacity != 1:
            sprite.alpha = int(opacity * item.opacity * 255)
        if not item.visible:
            sprite.visible = False


def in_blend_mode(
    sprites: SpriteList[Sprite], layer: Layer, layout: MapLayout, lazy: bool
) -> SpriteList[Any]:
    """Move the sprites to a list that draws them in their layer's blend mode."""
    blended = BlendedSpriteList[Sprite](
        layer.blend_mode,
        layout.colors,
        use_spatial_hash=sprites.spatial_hash is not None,
        atlas=sprites.atlas,
        lazy=lazy,
        visible=sprites.visible,
    )
    blended.properties = sprites.properties
    blended.extend(sprites)
    sprites.clear()
    return blended


def place_as_in_tiled(sprites: SpriteList[Sprite], layer: Layer, layout: MapLayout, scaling: float) -> None:
    """Move the sprites by the offsets of their layer and their tilesets, and align and order the tile objects."""
    across, down = layer.offset
    if isinstance(layer, ImageLayer):  # Arcade has applied its own offset, but not its groups'.
        across -= layer.own_offset[0]
        down -= layer.own_offset[1]
        picture = sprites[0]  # Arcade has put the top of its hit box where the top of the picture belongs.
        picture.center_y = picture.top - picture.height / 2
    if across or down:
        sprites.move(across * scaling, -down * scaling)
    if isinstance(layer, TileLayer) and any(any(tileset.offset) for tileset in layout.file.tilesets):
        for sprite, gid in zip(sprites, layer.gids[layer.gids != 0].tolist(), strict=True):
            across, down = layout.file.tile(gid).tileset.offset
            sprite.position = sprite.center_x + across * scaling, sprite.center_y - down * scaling
    for sprite, item in _tile_objects(sprites, layer):
        across, up = rotate_point(*_from_bottom_left(item, layout), 0, 0, item.rotation)
        sprite.position = sprite.center_x + across * scaling, sprite.center_y + up * scaling
    if isinstance(layer, ObjectLayer) and not layer.by_index:
        _order_top_down(sprites, {sprite: item.y for sprite, item in _tile_objects(sprites, layer)})


def _order_top_down(sprites: SpriteList[Sprite], depths: dict[Sprite, float]) -> None:
    """Games may count on Arcade's order, so it changes only if some sprite would cover one that is in front."""
    drawn = BoxIndex[Sprite]()
    for sprite in sprites:
        box = pixels_under(FRect(*sprite.rect.lbwh))
        if any(depths[other] > depths[sprite] for other in drawn.over(box)):
            sprites.sort(key=depths.__getitem__)
            return
        drawn.put(sprite, box)


def _from_bottom_left(item: MapObject, layout: MapLayout) -> Pair:
    """Return how far right and up Tiled draws a tile object from where Arcade does, before its rotation."""
    tile = layout.file.tile(item.gid)
    across, down = layout.art.bottom_left(item)
    across += tile.tileset.offset[0] * item.width / tile.size[0]
    down += tile.tileset.offset[1] * item.height / tile.size[1]
    return across, -down


def shapes_as_in_tiled(shapes: list[TiledObject], layer: Layer, scaling: float) -> list[TiledObject]:
    """Return a layer's shapes, moved by its offset."""

    def moved(shape: Any) -> Any:
        if isinstance(shape, list):
            return [moved(point) for point in shape]
        return shape[0] + layer.offset[0] * scaling, shape[1] - layer.offset[1] * scaling

    return [TiledObject(moved(each.shape), *each[1:]) for each in shapes]
