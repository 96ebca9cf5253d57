"""pytmx's map, numbering tiles on demand and accepting the negative cells of infinite maps."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from math import floor
from operator import index
from typing import Any

import pytmx
from pytmx.pytmx import AnimationFrame, decode_gid

from ..copying import PartOfMap
from ..model import FLIP_X, FLIP_Y, TILE_BITS, TRANSPOSE, TURN_120, ImageLayer, Properties
from ..scale import MapScale
from ..tiled_map import MapModel
from .tiles import tile_properties


class _GidMap(dict[int, list[Any]]):
    """pytmx's `gidmap`, in which a tile that the map does not use appears when it is asked for."""

    def __init__(self, register: Callable[[int], int]) -> None:
        self._register = register

    def __missing__(self, tiled_gid: int) -> list[Any]:
        with suppress(ValueError, FileNotFoundError):
            self._register(tiled_gid)
        return self.get(tiled_gid, [])


class TiledMap(PartOfMap, pytmx.TiledMap):  # type: ignore[misc]
    """A map that is filled from outside. Tiles get the numbers that pytmx itself would give them."""

    def __init__(self, file: MapModel, scale: MapScale) -> None:
        # pytmx stores this switch on its base class, for every map in the process.
        super().__init__(allow_duplicate_names=pytmx.TiledElement.allow_duplicate_names)
        self.filename = str(file.path)
        self.infinite = file.infinite
        self.gidmap = _GidMap(self.register_gid_check_flags)
        self.gid_sources: list[int | ImageLayer | None] = [None]
        """By pytmx gid: Tiled's gid, an image layer, or None for 0."""
        self.numbers = {0: 0}
        """Tiled's gid, with its flips, to pytmx's."""
        self.known_properties: dict[int, Properties] = {}
        """`tile_properties` as the model last knew them. What differs is the game's doing."""
        self._file = file
        self._tiles = file.tiles
        self._scale = scale
        self._described: dict[int, Properties] = {}
        """By Tiled's gid without flips. A tile has the same properties however it is flipped."""
        self._undescribed: deque[int] = deque()

    def add_source(self, source: int | ImageLayer) -> int:
        """Return a new pytmx gid that stands for `source`."""
        self.gid_sources.append(source)
        self.maxgid = len(self.gid_sources)
        return self.maxgid - 1

    def reserve_gid(self, gid: int) -> int:
        """Return the pytmx gid for one of Tiled's. A new one has no properties until `describe_tiles`."""
        if gid not in self.numbers:
            self._tiles.tile(gid)
            number = self.numbers[gid] = self.add_source(gid)
            plain, flags = decode_gid(gid & ~TURN_120)
            self.imagemap.setdefault((plain, flags), (number, flags))
            self.gidmap.setdefault(plain, []).append((number, flags))
            self.tiledgidmap[number] = plain
            self._undescribed.append(gid)
        return self.numbers[gid]

    def reserve_described_tiles(self) -> None:
        """Number every tile that its tileset says something about, and its frames, placed or not."""
        for tileset in self._tiles.all:
            for gid in (tileset.firstgid + tile_id for tile_id in tileset.details):
                if self._tiles.owner(gid) is not tileset:  # Its image has grown into the next tileset's gids.
                    continue
                for frame, _ in self._tiles.frames(gid):
                    self.reserve_gid(frame)
                if gid not in self.gidmap:
                    self.reserve_gid(gid)

    def describe_tiles(self) -> None:
        """Give new gids their tiles' properties, with frames flipped as they are."""
        while self._undescribed:
            gid = self._undescribed.popleft()
            tile = self._tiles.tile(gid)
            if tile.id not in tile.tileset.details:
                continue
            if gid & TILE_BITS not in self._described:
                self._described[gid & TILE_BITS] = tile_properties(self, self._file.path, tile, self._scale)
            properties = self._described[gid & TILE_BITS]
            if frames := self._tiles.frames(gid):
                numbered = [AnimationFrame(self.reserve_gid(frame), duration) for frame, duration in frames]
                properties = properties | {"frames": numbered}
            self.tile_properties[self.numbers[gid]] = properties
            self.known_properties[self.numbers[gid]] = dict(properties)

    def register_gid_check_flags(self, tiled_gid: int) -> int:
        number = self.reserve_gid(index(tiled_gid))
        self.describe_tiles()
        return number

    def register_gid(self, tiled_gid: int, flags: Any = None) -> int:
        flips = sum(bit for bit, on in zip((FLIP_X, FLIP_Y, TRANSPOSE), flags or (), strict=False) if on)
        return self.register_gid_check_flags(tiled_gid | flips) if tiled_gid else 0

    def reload_images(self) -> None:
        """Do nothing: the images are live, and pytmx's loaders would put still ones in their place."""

    def get_tile_gid(self, x: int, y: int, layer: int) -> Any:
        if not self.infinite:
            return super().get_tile_gid(x, y, layer)
        if not 0 <= layer < len(self.layers):
            raise ValueError(f"There is no layer {layer}. Choose from 0 to {len(self.layers) - 1}.")
        return self.layers[int(layer)].data[floor(y)][floor(x)]

    def get_tile_image(self, x: int, y: int, layer: int) -> Any:
        if not self.infinite:
            return super().get_tile_image(x, y, layer)
        return self.get_tile_image_by_gid(self.get_tile_gid(x, y, layer))

    def get_tile_properties(self, x: int, y: int, layer: int) -> Any:
        if not self.infinite:
            return super().get_tile_properties(x, y, layer)
        return self.get_tile_properties_by_gid(self.get_tile_gid(x, y, layer))

    def get_tile_properties_by_layer(self, layer: int) -> Iterator[tuple[int, Any]]:
        if not self.infinite:
            yield from super().get_tile_properties_by_layer(layer)
            return
        for gid in {gid for _, _, gid in self.layers[layer].iter_data()} & self.tile_properties.keys():
            yield gid, self.tile_properties[gid]

    def get_tile_colliders(self) -> Iterator[tuple[int, Any]]:
        """Yield the gids that have shapes, passing over a custom property that is named `colliders`."""
        return (pair for pair in super().get_tile_colliders() if isinstance(pair[1], list))
