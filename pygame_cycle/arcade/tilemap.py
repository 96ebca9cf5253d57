"""`load_tilemap`: Arcade reads the map and makes its sprites, and is handed live textures to put on them."""

import zipfile
from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import Any, cast

import arcade
import pytiled_parser
from arcade import Sprite, SpriteList, Texture, TextureAnimationSprite, TextureCacheManager
from arcade.hitbox import HitBoxAlgorithm
from arcade.texture_atlas import TextureAtlasBase
from pyglet.math import Vec2

from ..colors import RGBA
from ..errors import flag, point, positive
from ..formats.files import checked_path
from ..maps.copying import PartOfMap
from ..maps.level import Level, collector_paused
from ..maps.model import NORMAL, TILE_BITS, ImageLayer, Layer
from ..maps.sheets import coloring_of
from ..motion.base import Motion, parse_motions
from ..palette.stage import Stage
from .live_texture import LiveTexture
from .place import MapPlace
from .tile_level import naming, parse_map, read_level
from .tile_looks import color_as_in_tiled, in_blend_mode, place_as_in_tiled, shapes_as_in_tiled
from .tile_textures import TileTextures

_NO_OFFSET = Vec2(0, 0)


def load_tilemap(
    map_file: str | Path,
    scaling: float = 1.0,
    layer_options: dict[str, dict[str, Any]] | None = None,
    use_spatial_hash: bool = False,
    hit_box_algorithm: HitBoxAlgorithm | None = None,
    offset: Vec2 = _NO_OFFSET,
    texture_atlas: TextureAtlasBase | None = None,
    lazy: bool = False,
    *,
    motion: Motion | Iterable[Motion] = (),
    stage: Stage | None = None,
    tiled_positions: bool = False,
) -> "LiveTileMap":
    """As `arcade.load_tilemap`, but the sprites cycle, play their frames and follow the night.

    `motion` and `stage` are as for `pc.load_map`. Arcade leaves out Tiled's offsets, and its alignment and
    order of objects. `tiled_positions` applies them, except to a layer that has an `offset` in `layer_options`.
    """
    across, up = point(offset, "offset")
    if not isinstance(map_file, str | PathLike):
        given = str(map_file) if isinstance(map_file, zipfile.Path) else f"{map_file!r:.60}"
        raise ValueError(
            f"load_tilemap takes the path of a Tiled map on disk, not {given}. "
            "For a map in memory or in an archive, use CycleMap(pc.load_map(path))."
        )
    tiled_positions = flag(tiled_positions, "tiled_positions")
    path = checked_path(map_file)
    with collector_paused():
        parsed = parse_map(path)
        level, tints = read_level(path, parsed, positive(scaling, "scaling"), stage, parse_motions(motion))
        place = MapPlace((level.rect.left - across, level.rect.bottom + up))
        options = (
            scaling,
            layer_options,
            use_spatial_hash,
            hit_box_algorithm,
            parsed,
            offset,
            texture_atlas,
            lazy,
        )
        with naming(path):
            return LiveTileMap(level, place, tints, tiled_positions, *options)


class _TextureSource(TextureCacheManager):
    """Arcade asks this for each tile's texture."""

    def __init__(self, load: Callable[..., Texture]) -> None:
        super().__init__()
        self._load = load

    def load_or_get_texture(self, file_path: str | Path, **options: Any) -> Texture:
        return self._load(file_path, **options)


class LiveTileMap(PartOfMap, arcade.TileMap):
    """An `arcade.TileMap` whose sprites are live. Get one from `load_tilemap`."""

    def __init__(
        self, level: Level, place: MapPlace, tints: dict[Layer, RGBA], tiled_positions: bool, *options: Any
    ) -> None:
        self.level = level
        """The same map at `scaling`, as a `pc.TileMap`: for its `palette`, `lamps` and queries."""
        self._place = place
        self._tints = tints
        self._tiled_positions = tiled_positions
        self._textures = TileTextures(level.layout)
        self._made: dict[object, LiveTexture] = {}
        self._tiles: dict[int, tuple[pytiled_parser.Tile | None, int]] = {}
        # What Arcade is working on:
        self._layer: Layer
        self._gid = 0
        self._flips = 0
        super().__init__("", *options, _TextureSource(self._texture))  # type: ignore[call-arg]
        self.texture_cache_manager = arcade.texture.default_texture_cache
        self._made.clear()
        self._tiles.clear()
        place.give_to(level)

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        """Return where one of `level`'s map pixels is in Arcade's world."""
        return self._place.to_world(x, y)

    def to_map(self, x: float, y: float) -> tuple[float, float]:
        """Return `level`'s map pixel at a point of Arcade's world, for a lamp and the like."""
        return self._place.to_map(x, y)

    def _process_layer(
        self,
        layer: pytiled_parser.Layer,
        global_options: dict[str, Any],
        layer_options: dict[str, dict[str, Any]] | None = None,
    ) -> None:
        if isinstance(layer, pytiled_parser.LayerGroup):
            super()._process_layer(layer, global_options, layer_options)
            return
        self._layer = self._ours(layer)
        # Layers in groups may share a name, and one that makes no list leaves that of the other.
        sprites_before, shapes_before = self.sprite_lists.get(layer.name), self.object_lists.get(layer.name)
        super()._process_layer(layer, global_options, layer_options)
        options = (layer_options or {}).get(layer.name, {})
        scaling = options.get("scaling") or self.scaling
        # A game that gives a layer an offset has most likely made up for the one that Arcade leaves out.
        moves = self._tiled_positions and "offset" not in options
        if self.sprite_lists.get(layer.name) is not sprites_before:
            self.sprite_lists[layer.name] = self._as_in_tiled(self.sprite_lists[layer.name], scaling, moves)
        if moves and self.object_lists.get(layer.name) is not shapes_before:
            shapes = self.object_lists[layer.name]
            self.object_lists[layer.name] = shapes_as_in_tiled(shapes, self._layer, scaling)

    def _as_in_tiled(self, sprites: SpriteList[Sprite], scaling: float, moves: bool) -> SpriteList[Sprite]:
        layer, layout = self._layer, self.level.layout
        color_as_in_tiled(sprites, layer, self._tints[layer])
        if moves:
            place_as_in_tiled(sprites, layer, layout, scaling)
        return sprites if layer.blend_mode == NORMAL else in_blend_mode(sprites, layer, layout, self._lazy)

    def _ours(self, layer: pytiled_parser.Layer) -> Layer:
        """Arcade does not always keep the layers' order, but it insists on their names."""
        named = [each for each in self.level.layout.file.layers if each.name == layer.name]
        return next((each for each in named if each.attributes.get("id") == layer.id), named[0])

    def _get_tile_by_gid(self, tile_gid: int) -> pytiled_parser.Tile | None:
        """Arcade calls this just before it asks for a tile's texture, and for that of each frame."""
        if tile_gid not in self._tiles:
            tile = super()._get_tile_by_gid(tile_gid)
            self._tiles[tile_gid] = tile, self._our_gid(tile) | tile_gid & ~TILE_BITS if tile else 0
        tile, self._gid = self._tiles[tile_gid]
        return tile

    def _our_gid(self, tile: pytiled_parser.Tile) -> int:
        """The two readers may number a tileset differently if only a template names it."""
        assert tile.tileset is not None
        firsts = [each.firstgid for each in self.level.layout.file.tilesets if each.name == tile.tileset.name]
        is_same = tile.tileset.firstgid in firsts or not firsts
        return (tile.tileset.firstgid if is_same else firsts[0]) + tile.id

    def _create_sprite_from_tile(self, tile: pytiled_parser.Tile, *args: Any, **options: Any) -> Sprite:
        gid = self._gid
        self._flips = gid & ~TILE_BITS
        sprite = super()._create_sprite_from_tile(tile, *args, **options)
        if tile.animation:
            # It follows the stage until the game's own `update_animation` puts another frame on it.
            keyframes = cast(TextureAnimationSprite, sprite).animation.keyframes
            frames = tuple([cast(LiveTexture, keyframe.texture) for keyframe in keyframes])
            if frames not in self._made:
                self._made[frames] = self._textures.playing(gid, frames)
            sprite.texture = self._made[frames]
        return sprite

    def _texture(self, file_path: str | Path, **options: Any) -> Texture:
        layer, gid = self._layer, self._gid | self._flips
        key = layer if isinstance(layer, ImageLayer) else (gid, layer, *options.values())
        if key not in self._made:
            stock = arcade.texture.default_texture_cache.load_or_get_texture(file_path, **options)
            if isinstance(layer, ImageLayer):
                self._made[key] = self._textures.of_layer(layer, stock)
            else:
                rect = options.get("x", 0), options.get("y", 0), *stock.size
                self._made[key] = self._textures.of_tile(gid, coloring_of(layer), stock, rect)
        return self._made[key]
