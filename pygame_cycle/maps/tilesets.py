"""A map's tilesets, and which tile a gid means."""

from bisect import bisect_right, insort
from operator import attrgetter

from .model import TILE_BITS, Tile, Tileset

_FIRSTGID = attrgetter("firstgid")


def no_tile(gid: int, reason: str) -> ValueError:
    """Return the error for a gid that means nothing."""
    flipped = f" ({gid & TILE_BITS} without its flips)" if TILE_BITS < gid < 1 << 32 else ""
    return ValueError(f"gid {gid}{flipped} has no tile: {reason}. Use another tile, or restore that one.")


class Tilesets:
    """Looks up tiles by gid."""

    def __init__(self) -> None:
        self.all: list[Tileset] = []
        """In order of firstgid."""
        self.end = 1
        """The first gid above all tiles."""
        self._tiles: dict[int, Tile] = {}

    def add(self, tileset: Tileset) -> Tileset:
        if tileset.firstgid < 1:
            raise ValueError("its firstgid is 0, which means no tile. Start from 1.")
        self.end = max(self.end, tileset.firstgid + tileset.id_count)
        if self.end > TILE_BITS + 1:
            raise ValueError(f"its gids go past {TILE_BITS}, the last that Tiled has. Lower its firstgid.")
        insort(self.all, tileset, key=_FIRSTGID)
        return tileset

    def owner(self, gid: int) -> Tileset:
        """Return the tileset with the largest firstgid that is not above the gid."""
        at = bisect_right(self.all, gid & TILE_BITS, key=_FIRSTGID)
        if not at or not 0 <= gid < 1 << 32:
            raise no_tile(gid, "no tileset covers it")
        return self.all[at - 1]

    def is_deleted(self, gid: int) -> bool:
        """Tell whether a gid names a tile that its tileset no longer has."""
        tileset = self.owner(gid)
        return not tileset.has((gid & TILE_BITS) - tileset.firstgid)

    def tile(self, gid: int) -> Tile:
        """Return the tile for a gid, whatever its flips."""
        if gid not in self._tiles:
            self._tiles[gid] = self._find(gid)
        return self._tiles[gid]

    def _find(self, gid: int) -> Tile:
        tileset = self.owner(gid)
        tile_id = (gid & TILE_BITS) - tileset.firstgid
        tileset.demand(tile_id)
        details = tileset.details.get(tile_id)
        if details and details.image:
            return Tile(tileset, tile_id, details.image, details.rect)
        if tileset.sheet is None or not tileset.has(tile_id):
            raise no_tile(gid, f"the tileset {tileset.name!r} has no tile {tile_id}")
        width, height = tileset.tile_size
        row, column = divmod(tile_id, tileset.columns)
        x = tileset.margin + column * (width + tileset.spacing)
        y = tileset.margin + row * (height + tileset.spacing)
        return Tile(tileset, tile_id, tileset.sheet, (x, y, width, height))

    def frames(self, gid: int) -> list[tuple[int, int]]:
        """Return the gid and milliseconds of each frame of a tile, flipped as `gid` is. A deleted tile's is 0."""
        tile = self.tile(gid)
        frames = tile.tileset.animations.get(tile.id, ())
        return [(gid - tile.id + frame if tile.tileset.has(frame) else 0, time) for frame, time in frames]
