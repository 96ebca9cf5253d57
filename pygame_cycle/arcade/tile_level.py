"""Both readings of a map whose sprites Arcade makes: its own, and ours for the palette and the lamps."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

import pytiled_parser
from pytiled_parser.tiled_object import Tile as TileObject

import pygame_cycle

from ..colors import RGBA
from ..formats.files import File, is_in_memory
from ..maps.level import Level, layout_of
from ..maps.model import TILE_BITS, Layer
from ..maps.reading import read_map
from ..maps.reading.files import TileNames
from ..maps.tiled_map import MapModel
from ..motion.base import Motion
from ..palette.stage import Stage


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Arcade's loader refuses a map with whatever exception comes to hand, and seldom names the file."""
    try:
        yield
    except Exception as error:
        file = read_map(path)  # If ours refuses it too, it says better why.
        reason = _reason(error, file)
        if "must subclass" in reason:  # The game's options are at fault, and not the map.
            raise ValueError(f"{path}: Arcade cannot load it: {reason}.") from error
        raise _refusal(path, reason) from error


def _refusal(path: File, reason: str) -> ValueError:
    return ValueError(f"{path}: Arcade cannot show it: {reason}. Draw it with CycleMap(pc.load_map(path)).")


def _reason(error: Exception, file: MapModel) -> str:
    """Say why Arcade failed on a map that we can read."""
    words = " ".join(str(error).split()).rstrip(".!?")
    if any(is_in_memory(image.path) for image in file.images):
        return "it has an embedded image"
    if "automap-tiles" in words:
        return "it lists the automapping tileset that is built into Tiled"
    if isinstance(error, FileNotFoundError) or "Invalid path type" in words:
        name = getattr(error, "filename", None) or "one of its images"
        return (
            f"it does not find {name}, and needs each file, used or not, in its exact letter case and slashes"
        )
    if isinstance(error, KeyError):
        return f"it lacks {words}, which Arcade insists on"
    return words or type(error).__name__


def parse_map(path: Path) -> pytiled_parser.TiledMap:
    with naming(path):
        parsed = pytiled_parser.parse_map(path.resolve())
    if parsed.infinite:
        raise _refusal(path, "it is an infinite map")
    if parsed.orientation != "orthogonal":
        raise _refusal(path, f"it is {parsed.orientation}, and would be drawn as if it were orthogonal")
    return parsed


def read_level(
    path: Path, parsed: pytiled_parser.TiledMap, scale: float, stage: Stage | None, motion: Iterable[Motion]
) -> tuple[Level, dict[Layer, RGBA]]:
    """Return the map, and its layers' tints. As Arcade does, it reads only the images that the map uses."""

    def read(wanted: TileNames | None) -> tuple[Level, dict[Layer, RGBA]]:
        file = read_map(path, wanted)
        if file.losses:
            raise _refusal(path, file.losses[0])
        tints = {layer: layer.tint for layer in file.layers}
        for layer in file.tree:  # A sprite's `color` has its layer's tint, so its texture must not.
            layer.own_tint = layer.tint = (255, 255, 255, layer.tint[3])
        # Games get the public class. Nothing here draws with it.
        return pygame_cycle.TileMap(layout_of(file, stage, scale, motion=motion)), tints

    # An effect may name colours that only an unused tile has.
    with suppress(ValueError, FileNotFoundError):
        return read(_used_tiles(parsed))
    return read(None)


def _used_tiles(parsed: pytiled_parser.TiledMap) -> TileNames:
    used = {gid & TILE_BITS for gid in set(_gids(parsed.layers))}
    names = set()
    for first, tileset in parsed.tilesets.items():
        for tile in (tileset.tiles or {}).values():
            if first + tile.id in used:
                ids = [tile.id, *(frame.tile_id for frame in tile.animation or ())]
                names |= {(tileset.name, each) for each in ids}
    return names


def _gids(layers: list[pytiled_parser.Layer]) -> Iterator[int]:
    for layer in layers:
        if isinstance(layer, pytiled_parser.TileLayer):
            yield from set(chain.from_iterable(layer.data or ()))
        elif isinstance(layer, pytiled_parser.ObjectLayer):
            yield from (item.gid for item in layer.tiled_objects if isinstance(item, TileObject))
        elif isinstance(layer, pytiled_parser.LayerGroup):
            yield from _gids(layer.layers or [])
