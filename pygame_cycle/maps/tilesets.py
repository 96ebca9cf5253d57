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
        self._spare_gids: dict[tuple[Tileset, int], int] = {}
        """By tileset and tile id. They count down from the last gid that there is."""
        self._of_spare_gid: dict[int, tuple[Tileset, int]] = {}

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
        tileset, tile_id = self._of_spare_gid.get(
            gid & TILE_BITS, (tileset, (gid & TILE_BITS) - tileset.firstgid)
        )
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
        tileset, tile_id = self.tile(gid)[:2]
        return [
            (gid & ~TILE_BITS | self.gid_of(tileset, frame) if tileset.has(frame) else 0, milliseconds)
            for frame, milliseconds in tileset.animations.get(tile_id, ())
        ]

    def gid_of(self, tileset: Tileset, tile_id: int) -> int:
        """Return a tile's gid.

        A tileset may have grown into the next one's gids since the map was saved. No cell can name those tiles,
        but a frame or a template can, so each is given a spare gid.
        """
        gid = tileset.firstgid + tile_id
        if self.owner(gid) is not tileset:
            gid = self._spare_gids.setdefault((tileset, tile_id), TILE_BITS - len(self._spare_gids))
            self._of_spare_gid[gid] = tileset, tile_id
        return gid
