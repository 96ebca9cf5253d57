"""The art as it was drawn, for picking from: which pixel of which image shows where.

A *spot* is one pixel of one image, numbered through all the images. On a map, a spot shows wherever its
tile is placed. Spot 0 is nowhere.
"""

from abc import ABC, abstractmethod
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame

from ...colors import RGB_BITS, Indices
from ...effects.hue import Hue, Picked
from ...effects.keys import INDEX
from ...formats.files import sidecar_path
from ...formats.load import read_art
from ...formats.sidecar import Sidecar
from ...maps.layout import MapLayout
from ...maps.model import Box, ImageFile, ImageLayer, Tileset
from ...maps.sheets import PLAIN, Coloring, Sheets, coloring_of
from ...maps.tiled_map import MapModel
from ...palette.entries import NO_KEY, Flags
from ...palette.stage import Stage
from ...teams.hues import main_hues
from ..document import Document
from ..map_document import MapDocument
from ..picture_document import PictureDocument
from ..set_document import SetDocument
from ..terminal import counted

_WHOLE_MAP = 4096 * 4096
"""Up to so many pixels, a map's spots are worked out once and not for each view."""


class ArtImage(NamedTuple):
    """One image file, and its spots."""

    path: Path
    shape: tuple[int, int]
    first: int

    def part(self, by_spot: Indices | Flags) -> Indices | Flags:
        """Return a view of its share of an array that has an item for each spot, in its own shape."""
        return by_spot[self.first : self.first + self.shape[0] * self.shape[1]].reshape(self.shape)


class Artwork(ABC):
    images: list[ArtImage]
    rows: Indices
    """The base colour of each spot; the blank for spot 0."""
    can_paint = True
    """Whether a region of it can be saved as a mask."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.name = document.path.name
        self.entries = entries = document.colors.entries
        indices = entries.indices if document.indexed else None
        names = (entries.colors & RGB_BITS if indices is None else indices + INDEX).astype(np.int64)
        if entries.mask_keys is not None:
            names = np.where(entries.mask_keys == NO_KEY, names, entries.mask_keys)
        if indices is None:
            names[entries.colors <= RGB_BITS] = NO_KEY
        self.names = np.append(names, NO_KEY)
        """The key that picks each base colour, and the blank. Clear pixels that have no index have none."""
        shown = np.flatnonzero((document.used | document.indexed) & (names != NO_KEY))
        self.listed = np.sort(shown[np.unique(names[shown], return_index=True)[1]])
        """The base colours that the palette shows: one for each key."""
        if indices is None:  # No artist ordered these, so shades of one hue go together, and greys come last.
            picked = Picked.of(entries.colors[self.listed])
            families = np.where(picked.is_colorful(), (picked.hue + 15) % 360 // 30, 12)
            self.listed = self.listed[np.lexsort((picked.lightness, families))]

    @abstractmethod
    def spots(self, area: pygame.Rect, step: int = 1) -> Indices:
        """Return the spot on top at each pixel of an area, or at one in each `step`."""

    def rows_in(self, area: pygame.Rect, step: int = 1) -> Indices:
        return self.rows.take(self.spots(area, step))

    @cached_property
    def hues(self) -> list[Hue]:
        """Its main hues, as `info` lists them."""
        return [each.hue for each in main_hues(*self.entries.visible_pixels())]

    def row_at(self, pixel: tuple[int, int]) -> int:
        return int(self.rows_in(pygame.Rect(pixel, (1, 1)))[0, 0])

    def region(self, area: pygame.Rect, chosen: Flags) -> Flags:
        """Return a flag for each spot: whether it shows at a chosen pixel of the area."""
        region = np.zeros(len(self.rows), bool)
        region[self.spots(area)[chosen]] = True
        region[0] = False
        return region

    def mask_shape(self, image: ArtImage) -> tuple[int, int]:
        return image.shape

    def own_mask(self, image: ArtImage) -> Path | None:
        """Return the mask that an image has from outside the sidecar that is being edited."""
        return None


class PictureArtwork(Artwork):
    document: PictureDocument

    def __init__(self, document: PictureDocument) -> None:
        super().__init__(document)
        width, height = document.size
        self.images = [ArtImage(document.path, (height, width), 1)]
        self.rows = np.append(np.uint32(len(self.entries.colors)), document.showing(document.rect))

    def spots(self, area: pygame.Rect, step: int = 1) -> Indices:
        starts = np.arange(area.top, area.bottom, step) * self.document.size[0] + 1
        spots: Indices = np.add.outer(starts, np.arange(area.left, area.right, step))
        return spots

    def rows_in(self, area: pygame.Rect, step: int = 1) -> Indices:
        """An animation gives those of the frame that shows."""
        return self.document.showing(area, step)

    def mask_shape(self, image: ArtImage) -> tuple[int, int]:
        """A mask covers all of a strip, though the editor shows one frame."""
        return self._file_shape if self.document.flipbook else image.shape

    @cached_property
    def _file_shape(self) -> tuple[int, int]:
        height, width = read_art(self.document.path).frames.shape[1:]
        return height, width


class SetArtwork(PictureArtwork):
    document: SetDocument
    can_paint = False

    def __init__(self, document: SetDocument) -> None:
        super().__init__(document)
        self.name = f"{document.path.stem}, {counted(len(set(document.names)), 'picture')}"
        self.rows = document.rows_of(self.rows)  # One of its files may have a motion of its own.
        self.rows[0] = len(self.entries.colors)

    def rows_in(self, area: pygame.Rect, step: int = 1) -> Indices:
        return self.document.rows_of(super().rows_in(area, step))


class MapArtwork(Artwork):
    document: MapDocument

    def __init__(self, document: MapDocument) -> None:
        super().__init__(document)
        self._file = document.level.layout.file
        self._sheets = _SpotSheets(self._file, document.level.layout.sheets)
        self._layout = MapLayout(self._file, self._sheets)
        self.images = list(self._sheets.images.values())
        self.rows = self._sheets.rows
        self._area = pygame.Rect()
        self._spots: Indices = np.zeros((0, 0), np.uint32)
        self.spots(pygame.Rect(0, 0, 1, 1))

    def spots(self, area: pygame.Rect, step: int = 1) -> Indices:
        if not self._area.contains(area):
            whole = self.document.rect
            self._area = whole if whole.w * whole.h <= _WHOLE_MAP else area.inflate(512, 512).clip(whole)
            self._spots = np.zeros(self._area.size[::-1], np.uint32)
            for where, spots, _ in self.document.stacked(self._area, self._layout):
                np.copyto(self._spots[where], spots, where=spots >= self._sheets.first)
        area = area.move(-self._area.x, -self._area.y)
        return self._spots[area.top : area.bottom : step, area.left : area.right : step]

    def region(self, area: pygame.Rect, chosen: Flags) -> Flags:
        """What is painted on an animated tile is painted on all its frames, or it would blink."""
        region = super().region(area, chosen)
        for tileset in self._file.tilesets:
            for tile_id in tileset.animations:
                frames = [
                    self._file.tile(gid)
                    for gid, _ in self._file.tiles.frames(tileset.firstgid + tile_id)
                    if gid
                ]
                parts = [
                    _cut(self._sheets.images[str(each.image.path)].part(region), each.rect) for each in frames
                ]
                if len({part.shape for part in parts}) == 1:
                    painted = np.any(parts, axis=0)
                    for part in parts:
                        part[:] = painted
        return region

    def own_mask(self, image: ArtImage) -> Path | None:
        sidecar = self.document.sidecars.get(str(sidecar_path(image.path)))
        return sidecar.image.get("mask") if sidecar else None


class _SpotSheets(Sheets):
    """A map's images with each visible pixel's spot in place of its entry, to be laid out as tiles are."""

    def __init__(self, file: MapModel, sheets: Sheets) -> None:
        super().__init__(file, Stage(), sidecar=Sidecar())
        entries = sheets.colors.entries
        self.first = entries.count + 1
        """A turned tile's corners hold the blank entry, so spots start after that."""
        self.images: dict[str, ArtImage] = {}
        rows = [np.full(self.first, len(entries.colors), np.uint32)]
        owners: list[tuple[Tileset | ImageLayer, ImageFile, Coloring]] = []
        owners += [(tileset, image, PLAIN) for tileset in file.tilesets for image in tileset.images]
        for layer in file.layers:
            if isinstance(layer, ImageLayer) and layer.image:
                owners.append((layer, layer.image, coloring_of(layer)))
        count = self.first
        for owner, image, coloring in owners:
            if (name := str(image.path)) not in self.images:
                indices, start = sheets.pixels(owner, image, coloring, _NO_TILE)
                self.images[name] = ArtImage(Path(name), (image.size[1], image.size[0]), count)
                rows.append(np.add(indices, start, dtype=np.uint32).ravel())
                count += indices.size
        self.rows: Indices = np.concatenate(rows).astype(np.min_scalar_type(len(entries.colors)))
        self._is_visible = entries.table > RGB_BITS

    def pixels(
        self,
        owner: Tileset | ImageLayer,
        image: ImageFile,
        coloring: Coloring,
        gid: int = 0,
        rect: Box | None = None,
    ) -> tuple[Indices, int]:
        found = self.images[str(image.path)]
        x, y, width, height = rect or (0, 0, *image.size)
        starts = np.arange(y, min(y + height, found.shape[0])) * found.shape[1] + found.first
        spots = np.add.outer(starts, np.arange(x, min(x + width, found.shape[1])))
        return (spots * self._is_visible[self.rows[spots]]).astype(np.uint32), 0


_NO_TILE = 0x0FFFFFFF
"""A gid that no motion has reached, so that it gives an image's still pixels."""


def _cut(grid: Indices | Flags, rect: Box) -> Indices | Flags:
    x, y, width, height = rect
    return grid[y : y + height, x : x + width]


def artwork_of(document: Document) -> Artwork:
    if isinstance(document, MapDocument):
        return MapArtwork(document)
    if isinstance(document, SetDocument):
        return SetArtwork(document)
    assert isinstance(document, PictureDocument)
    return PictureArtwork(document)


def sidecar_of(document: Document) -> Path:
    """Return the file that the editor saves."""
    return Path(str(document.sidecar_paths[document.path]))
