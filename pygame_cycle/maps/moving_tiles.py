"""Gives a map's tiles and image layers their flows, ripples and sparkles."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..colors import Indices
from ..errors import blaming
from ..formats.load import read_mask
from ..motion.animator import Animator
from ..motion.base import ArtPatch, Motion
from ..motion.cells import BELOW, RIGHT, Cell, opposite
from ..motion.choosing import Chooser, choosers, warn_still
from ..motion.grids import Grid, Step
from ..motion.pictures import cropped
from ..motion.tiles import move_tiles
from ..palette.entries import Entries
from ..palette.moving import MovingEntries
from .model import FLIP_X, FLIP_Y, TILE_BITS, TRANSPOSE, ImageFile, ImageLayer, Layer, Tile, Tileset
from .tile_counts import count_neighbours, count_tiles
from .tiled_map import MapModel

_MOST_UNPLACED = 64
"""For each motion, how many tiles may move although they are not on the map, ready for `set_tile`."""


@dataclass(eq=False)
class Sheet:
    """One image under one colouring, whose base colours are the rows `span` of the map's."""

    coloring: Hashable
    layers: Sequence[Layer]
    """All that have the colouring."""
    owner: Tileset | ImageLayer
    image: ImageFile
    indices: Indices
    span: range
    moved: dict[int, Indices] = field(default_factory=dict)
    """The entries of each tile that a motion has reached, by gid and as its image has them. A layer's gid is 0."""


class MapMotion(NamedTuple):
    motion: Motion
    place: str
    """Where it is written, for errors."""
    sheets: Sequence[Sheet]
    gid: int = 0
    """The one tile that it is for, if it is that tile's own."""
    is_maps_own: bool = False
    """It was asked of this map, and not of a tileset that other maps use too."""


class MapAnimator:
    def __init__(self, file: MapModel, entries: Entries, motions: Sequence[MapMotion]) -> None:
        self._file = file
        self._entries = entries
        self._motions = motions
        self._animator = Animator(entries.colors)
        self._counts: dict[Hashable, Counter[int]] = {}
        self._room = 0
        self._own: dict[int, set[type]] = {}
        """The kinds of motion that single tiles have. Each takes the place of the map's of that kind."""
        for each in motions:
            if each.gid:
                self._own.setdefault(each.gid, set()).add(type(each.motion))

    def run(self) -> MovingEntries | None:
        """Fill in the sheets' `moved`."""
        for each in sorted(self._motions, key=lambda each: not each.gid):
            before = self._animator.count
            with blaming(each.place):
                self._apply(each)
            if each.is_maps_own and self._animator.count == before:
                warn_still(each.motion, self._entries.name)
        return self._animator.finish(np.ones(len(self._entries.colors), bool))

    def _apply(self, job: MapMotion) -> None:
        rows = range(job.sheets[0].span.start, job.sheets[-1].span.stop)
        for chooser in choosers(job.motion, self._entries, read_mask, None if job.is_maps_own else rows):
            cells: dict[Hashable, dict[int, Cell]] = {}
            patches = []
            fitting = [sheet for sheet in job.sheets if self._fits(chooser, sheet, job.gid)]
            if not fitting:
                raise chooser.misfit(job.sheets[0].image.path.name, job.sheets[0].indices)
            self._room = _MOST_UNPLACED
            for sheet in fitting:
                if isinstance(sheet.owner, Tileset):
                    cells.setdefault(sheet.coloring, {}).update(self._cells(job, chooser, sheet, sheet.owner))
                elif (region := chooser.region(sheet.indices, sheet.span)).any():
                    whole = np.add(sheet.indices, sheet.span.start, dtype=np.uint32)
                    patches.append(cropped(ArtPatch(whole, sheet.moved.setdefault(0, whole.copy()), region)))
            if self._file.orientation == "orthogonal":
                for coloring, layers in {sheet.coloring: sheet.layers for sheet in fitting}.items():
                    self._link(cells.get(coloring, {}), layers)
            every = [cell for group in cells.values() for cell in group.values()]
            move_tiles(self._animator, chooser.motion, every, self._lattice)
            self._animator.apply(chooser.motion, patches)

    def _fits(self, chooser: Chooser, sheet: Sheet, gid: int) -> bool:
        return chooser.fits(sheet.indices) or bool(
            gid and chooser.fits(_cut(sheet.indices, self._file.tile(gid)))
        )

    @cached_property
    def _lattice(self) -> list[Step]:
        if self._file.orientation not in ("isometric", "staggered"):
            return []
        width, height = self._file.cell_size
        return [(width // 2, height // 2), (width // 2, -height // 2), (0, height)]

    def _placed(self, sheet: Sheet) -> Counter[int]:
        """Return how many times each tile is shown in a sheet's colouring, by `_key`."""
        if sheet.coloring not in self._counts:
            counts = self._counts[sheet.coloring] = Counter()
            for gid, count in count_tiles(self._file, sheet.layers).items():
                counts[self._key(gid)] += count
        return self._counts[sheet.coloring]

    def _key(self, gid: int) -> int:
        """A flipped tile needs entries of its own to flow as the rest do. A tile's own flow turns with it."""
        turns_with_it = gid & TILE_BITS in self._own or self._file.orientation == "hexagonal"
        return gid & TILE_BITS if turns_with_it else gid

    def _cells(
        self, job: MapMotion, chooser: Chooser, sheet: Sheet, tileset: Tileset
    ) -> Iterator[tuple[int, Cell]]:
        placed = self._placed(sheet)
        if job.gid and not chooser.fits(sheet.indices):  # Its mask is the size of the tile.
            chosen = np.zeros(sheet.indices.shape, bool)
            tile = self._file.tile(job.gid)
            _cut(chosen, tile)[:] = chooser.region(_cut(sheet.indices, tile), sheet.span)
        else:
            chosen = chooser.region(sheet.indices, sheet.span)
        if not chosen.any():
            return
        gids = [job.gid] if job.gid else [gid for gid in placed if self._file.tiles.owner(gid) is tileset]
        if not job.gid:
            spare = (gid for gid in _gids_on(tileset, sheet.image) if gid not in placed)
            wet = (gid for gid in spare if _cut(chosen, self._file.tile(gid)).any())
            if len(unplaced := list(islice(wet, self._room + 1))) <= self._room:
                self._room -= len(unplaced)
                gids += unplaced
        for gid in gids:
            tile = self._file.tile(gid)
            is_overridden = not job.gid and type(job.motion) in self._own.get(gid, ())
            if tile.image != sheet.image or is_overridden or not (region := _cut(chosen, tile)).any():
                continue
            rows = np.add(_cut(sheet.indices, tile), sheet.span.start, dtype=np.uint32)
            entries = sheet.moved.setdefault(gid, rows.copy())
            yield gid, Cell(_shown(rows, gid), _shown(entries, gid), _shown(region, gid), placed[gid])

    def _link(self, cells: dict[int, Cell], layers: Sequence[Layer]) -> None:
        """Tell the cells which others lie next to them on the map."""
        for side in (RIGHT, BELOW) if cells else ():
            pairs: Counter[tuple[int, int]] = Counter()
            for (first, second), count in count_neighbours(self._file, layers, side).items():
                pairs[self._key(first), self._key(second)] += count
            for (first, second), count in pairs.most_common():
                cell, other = cells.get(first), cells.get(second)
                if cell and other and cell.rows.shape[::-1] == self._file.cell_size:
                    cell.meet(side, other, count)
                    other.meet(opposite(side), cell, count)


def _gids_on(tileset: Tileset, image: ImageFile) -> list[int]:
    if image == tileset.sheet:
        return list(range(tileset.firstgid, tileset.firstgid + tileset.columns * tileset.rows))
    return [
        tileset.firstgid + tile_id for tile_id, details in tileset.details.items() if details.image == image
    ]


def _cut(grid: Grid, tile: Tile) -> Grid:
    x, y, width, height = tile.rect
    return grid[y : y + height, x : x + width]


def _shown(grid: Grid, gid: int) -> Grid:
    """Return a view of a tile as a gid's flips show it."""
    grid = grid.T if gid & TRANSPOSE else grid
    return grid[:: -1 if gid & FLIP_Y else 1, :: -1 if gid & FLIP_X else 1]
