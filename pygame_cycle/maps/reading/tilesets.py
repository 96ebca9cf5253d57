"""A map's tilesets, and which tile a gid means."""

from bisect import bisect_right, insort
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from ..model import TILE_BITS, ImageFile, Tile, Tileset

_FIRSTGID = attrgetter("tileset.firstgid")


@dataclass
class Sheet:
    """The tiles of one tileset: a grid on one image, tiles with images of their own, or both."""

    tileset: Tileset
    image: ImageFile | None = None
    margin: int = 0
    spacing: int = 0
    columns: int = 0
    rows: int = 0
    loose: dict[int, Tile] = field(default_factory=dict)
    properties: dict[int, dict[str, Any]] = field(default_factory=dict)
    """pytmx's tile properties by local id, with no frames in them yet."""

    @property
    def end(self) -> int:
        """The gid after its last tile's."""
        return self.tileset.firstgid + max(self.columns * self.rows, max(self.loose, default=0) + 1)

    def __contains__(self, local: int) -> bool:
        return local in self.loose or 0 <= local < self.columns * self.rows

    def __getitem__(self, local: int) -> Tile:
        if local in self.loose or self.image is None:
            return self.loose[local]
        width, height = self.tileset.tile_size
        row, column = divmod(local, self.columns)
        x, y = self.margin + column * (width + self.spacing), self.margin + row * (height + self.spacing)
        return Tile(self.tileset, local, self.image, (x, y, width, height))


def no_tile(gid: int, reason: str) -> ValueError:
    """Return the error for a gid that means nothing."""
    flipped = f" ({gid & TILE_BITS} without its flips)" if TILE_BITS < gid < 1 << 32 else ""
    return ValueError(f"gid {gid}{flipped} has no tile: {reason}. Use another tile, or restore that one.")


class Tilesets:
    """Looks up tiles by Tiled's gid."""

    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        """In order of firstgid."""
        self.end = 1
        """The first gid above all tiles."""

    def add(self, sheet: Sheet) -> None:
        """Take in a tileset."""
        self.end = max(self.end, sheet.end)
        if self.end > TILE_BITS + 1:
            raise ValueError(f"its gids go past {TILE_BITS}, the last that Tiled has. Lower its firstgid.")
        insort(self.sheets, sheet, key=_FIRSTGID)

    def owner(self, gid: int) -> Sheet:
        """Return the tileset with the largest firstgid that is not above the gid."""
        at = bisect_right(self.sheets, gid & TILE_BITS, key=_FIRSTGID)
        if not at or not 0 <= gid < 1 << 32:
            raise no_tile(gid, "no tileset covers it")
        return self.sheets[at - 1]

    def tile(self, gid: int) -> Tile:
        """Return the tile for a gid, whatever its flips."""
        sheet = self.owner(gid)
        local = (gid & TILE_BITS) - sheet.tileset.firstgid
        if local not in sheet:
            raise no_tile(gid, f"the tileset {sheet.tileset.name!r} has no tile {local}")
        return sheet[local]

    def described(self) -> Iterator[int]:
        """Yield the gids of the tiles that have properties."""
        for sheet in self.sheets:
            for local in sheet.properties:
                gid = sheet.tileset.firstgid + local
                if self.owner(gid) is sheet:  # not so where its image has grown into the next tileset's gids
                    yield gid

    def properties(self, gid: int) -> dict[str, Any] | None:
        """Return a tile's properties, if it has any."""
        sheet = self.owner(gid)
        return sheet.properties.get((gid & TILE_BITS) - sheet.tileset.firstgid)

    def frames(self, gid: int) -> list[tuple[int, int]]:
        """Return the gid and milliseconds of each frame of a tile, flipped as `gid` is."""
        tileset = self.owner(gid).tileset
        local = (gid & TILE_BITS) - tileset.firstgid
        return [(gid - local + frame, duration) for frame, duration in tileset.animations.get(local, ())]
