"""Loads a map's images, and lays their entries end to end in one palette."""

import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..colors import RGB_BITS, Indices, Packed, multiply, pack, pack_one
from ..effects.base import Effect
from ..errors import blaming
from ..formats.load import Loaded, overlay
from ..formats.sidecar import Sidecar, parse_sidecar
from ..images.indexing import count_each
from ..motion.base import Motion
from ..palette.entries import NO_KEY, Entries
from ..palette.live import LiveColors
from ..palette.stage import Stage
from .image_cache import read_image
from .map_sidecar import masks_of, read_map_sidecar
from .model import TILE_BITS, Box, CycleText, ImageFile, ImageLayer, Layer, Tileset
from .moving_tiles import MapAnimator, MapMotion, Sheet
from .tile_counts import count_tiles
from .tiled_map import MapModel

Coloring = tuple[tuple[int, int, int], CycleText | None]
"""A layer's tint and its `cycle`. Each distinct one has its own copy of the entries."""
PLAIN: Coloring = ((255, 255, 255), None)
_NAMES_MOTION = re.compile(r"\b(flow|ripple|sparkle)\W*[\]=]", re.IGNORECASE)
_NO_SIDECAR = Sidecar()


def coloring_of(layer: Layer) -> Coloring:
    return layer.tint[:3], layer.cycle


class _Part(NamedTuple):
    """One image, as one tileset or image layer uses it under one colouring."""

    coloring: Coloring
    owner: Tileset | ImageLayer
    image: ImageFile
    loaded: Loaded
    effects: list[Effect]


class Sheets:
    """The pixels of a map's images, and the palette that they all index."""

    def __init__(
        self, file: MapModel, stage: Stage, motions: Sequence[Motion] = (), sidecar: Sidecar | None = None
    ) -> None:
        """`sidecar` stands in for the one beside the map."""
        self.sidecar = read_map_sidecar(file, sidecar)
        masks = masks_of(file, self.sidecar)
        self._images = {
            image: read_image(image, masks.get(image.path)) for image in dict.fromkeys(file.images)
        }
        self._texts: dict[CycleText, Sidecar] = {}
        parts = list(self._parts(file))
        starts = [0, *accumulate(len(part.loaded.entries.colors) for part in parts)]
        spans = [range(*pair) for pair in pairwise(starts)]
        layers: dict[Coloring, list[Layer]] = {}
        for layer in file.layers:
            layers.setdefault(coloring_of(layer), []).append(layer)
        sheets = [
            Sheet(coloring, layers.get(coloring, []), owner, image, loaded.indices, span)
            for (coloring, owner, image, loaded, _), span in zip(parts, spans, strict=True)
        ]
        self._sheets = {part[:3]: sheet for part, sheet in zip(parts, sheets, strict=True)}
        self.background = starts[-1] if file.background else None
        """The entry of the map's background colour."""
        entries = _joined(file, parts, spans)
        entries = replace(entries, count_shown=partial(_count_shown, file, self._sheets, entries))

        confined: dict[CycleText, range] = {}
        for part, span in zip(parts, spans, strict=True):
            for text in filter(
                None, (part.owner.cycle if part.coloring == PLAIN else None, part.coloring[1])
            ):
                confined[text] = range(confined.get(text, span).start, span.stop)
        own = [*self._parsed(file.cycle), *self.sidecar.effects]
        checks = [(self._parsed(text), rows) for text, rows in confined.items()]
        for effects, rows in [*checks, (own, None)]:
            for place, effect in effects:
                with blaming(place):
                    entries.check(effect.keys, rows)

        if jobs := list(self._motions(file, parts, sheets, motions)):
            entries = replace(entries, moving=MapAnimator(file, entries, jobs).run())
        self.colors = LiveColors(entries, stage, lights_scene=True)
        stored = [(effect, span) for part, span in zip(parts, spans, strict=True) for effect in part.effects]
        unlit = [pair for pair in stored if not pair[0].lights]
        self.colors.add_stored([*unlit, *((effect, None) for _, effect in own)])

    def pixels(
        self,
        owner: Tileset | ImageLayer,
        image: ImageFile,
        coloring: Coloring,
        gid: int = 0,
        rect: Box | None = None,
    ) -> tuple[Indices, int]:
        """Return an image's or a tile's indices, and what to add to them to get entries of the map's palette."""
        sheet = self._sheets[coloring, owner, image]
        for key in (gid, gid & TILE_BITS) if sheet.moved else ():
            if key in sheet.moved:
                return sheet.moved[key], 0
        x, y, width, height = rect or (0, 0, *image.size)
        return sheet.indices[y : y + height, x : x + width], sheet.span.start

    def _motions(
        self, file: MapModel, parts: list[_Part], sheets: list[Sheet], given: Sequence[Motion]
    ) -> Iterator[MapMotion]:
        """Yield the motions of images, tilesets, layers and single tiles, and then the whole map's."""
        reached: dict[tuple[str, Motion, int], list[Sheet]] = {}
        for part, sheet in zip(parts, sheets, strict=True):
            tileset = part.owner if isinstance(part.owner, Tileset) else None
            sidecars = (
                part.loaded.sidecar,
                self._sidecar(tileset.cycle if tileset else None),
                self._sidecar(part.coloring[1]),
            )
            for place, motion in (pair for sidecar in sidecars for pair in sidecar.motions):
                reached.setdefault((place, motion, 0), []).append(sheet)
            for gid, text in _tile_cycles(file, tileset, part.image):
                advice = (
                    "One tile takes only flow, ripple and sparkle. Move this to the tileset's cycle property."
                )
                if not _NAMES_MOTION.search(text.text):  # It may be the game's own, and the map must open.
                    if "[[" in text.text:
                        warnings.warn(f"{text.where}: {advice}", stacklevel=2)
                    continue
                if (sidecar := self._sidecar(text)).effects:
                    raise ValueError(f"{sidecar.effects[0][0]}: {advice}")
                for place, motion in sidecar.motions:
                    reached.setdefault((place, motion, gid), []).append(sheet)
        for (place, motion, gid), found in reached.items():
            yield MapMotion(motion, place, found, gid)
        for place, motion in [
            *self._sidecar(file.cycle).motions,
            *self.sidecar.motions,
            *((str(file.path), each) for each in given),
        ]:
            if not sheets:
                raise ValueError(f"{place}: It has no images, so nothing can move. Add a tileset.")
            yield MapMotion(motion, place, sheets, is_maps_own=True)

    def _parts(self, file: MapModel) -> Iterator[_Part]:
        colorings = [
            PLAIN,
            *(coloring_of(layer) for layer in file.layers if not isinstance(layer, ImageLayer)),
        ]
        for coloring in dict.fromkeys(colorings):
            for tileset in file.tilesets:
                yield from (self._part(coloring, tileset, image) for image in tileset.images)
        for layer in file.layers:
            if isinstance(layer, ImageLayer) and layer.image:
                yield self._part(coloring_of(layer), layer, layer.image)

    def _part(self, coloring: Coloring, owner: Tileset | ImageLayer, image: ImageFile) -> _Part:
        loaded = self._images[image]
        effects = loaded.effects
        for text in (owner.cycle if isinstance(owner, Tileset) else None, coloring[1]):
            effects = overlay(loaded.entries, effects, [effect for _, effect in self._parsed(text)])
        for effect in effects:
            if effect.lights and not effect.fixed_tint:
                raise ValueError(
                    f"{image.path}: {type(effect).__name__} lights a whole map, not one tileset or layer of "
                    "it. Move it to the map's own cycle property."
                )
        return _Part(coloring, owner, image, loaded, effects)

    def _parsed(self, text: CycleText | None) -> list[tuple[str, Effect]]:
        return self._sidecar(text).effects

    def _sidecar(self, text: CycleText | None) -> Sidecar:
        if text is None:
            return _NO_SIDECAR
        if text not in self._texts:
            sidecar = self._texts[text] = parse_sidecar(text.text, text.where, text.folder)
            sidecar.refuse_map_tables()
            if table := sidecar.picture_table:
                raise ValueError(
                    f"{text.where}: {table} is about one picture. Move it to that picture's sidecar."
                )
        return self._texts[text]


def _tile_cycles(file: MapModel, tileset: Tileset | None, image: ImageFile) -> list[tuple[int, CycleText]]:
    """Return the tiles on an image that have a `cycle`, by gid. An animated tile's holds for all its frames."""
    if tileset is None or not tileset.tile_cycles:
        return []
    own = {tileset.firstgid + tile_id: text for tile_id, text in tileset.tile_cycles.items()}
    of_frames = {frame: text for gid, text in own.items() for frame, _ in file.tiles.frames(gid) if frame}
    return [(gid, text) for gid, text in (of_frames | own).items() if file.tile(gid).image == image]


def _joined(file: MapModel, parts: list[_Part], spans: list[range]) -> Entries:
    """Return the entries of all the parts, and then the background's."""
    each = [part.loaded.entries for part in parts]

    def gathered(fact: Callable[[Entries], NDArray[Any] | None], default: int) -> NDArray[Any]:
        values = [np.full(len(e.colors), default) if fact(e) is None else fact(e) for e in each]
        return np.concatenate([*values, [default]])

    tints = np.concatenate([*map(_tints, parts), [RGB_BITS]])
    background = sum(map(len, spans))
    return Entries(
        str(file.path.name),
        np.concatenate([*(entries.colors for entries in each), pack([file.background or (0, 0, 0, 0)])]),
        lambda: np.concatenate([*(entries.pixels for entries in each), [bool(file.background)]]),
        gathered(lambda entries: entries.indices, NO_KEY),
        "is a whole map, with the entries of all its tilesets",
        gathered(lambda e: e.mask_keys, NO_KEY) if any(e.mask_keys is not None for e in each) else None,
        tints=None if (tints == RGB_BITS).all() else tints,
        half_bright=tuple(span for entries, span in zip(each, spans, strict=True) if entries.half_bright),
        part_starts=tuple(span.start for span in spans),
        nameless=(background,),
    )


def _count_shown(
    file: MapModel, sheets: dict[tuple[Coloring, Tileset | ImageLayer, ImageFile], Sheet], entries: Entries
) -> Indices:
    """Count each row's pixels on the visible layers, hidden by others or not. An empty map counts its tilesets."""
    pixels = np.zeros(len(entries.colors), np.int64)

    def add(sheet: Sheet, indices: Indices, times: int = 1) -> None:
        pixels[sheet.span.start : sheet.span.stop] += times * count_each(indices, len(sheet.span))

    for layer in (layer for layer in file.layers if layer.visible):
        coloring = coloring_of(layer)
        for gid, count in count_tiles(file, [layer], every_frame=False).items():
            tile = file.tile(gid)
            x, y, width, height = tile.rect
            sheet = sheets[coloring, tile.tileset, tile.image]
            add(sheet, sheet.indices[y : y + height, x : x + width], count)
        if isinstance(layer, ImageLayer) and layer.image:
            sheet = sheets[coloring, layer, layer.image]
            add(sheet, sheet.indices)
    return pixels if pixels.any() else entries.pixels


def _tints(part: _Part) -> Packed:
    entries = part.loaded.entries
    tints = np.full(len(entries.colors), RGB_BITS) if entries.tints is None else entries.tints
    for color in (part.coloring[0], *(effect.fixed_tint[:3] for effect in part.effects if effect.fixed_tint)):
        if color != PLAIN[0]:
            tints = multiply(tints, np.array([pack_one((*color, 0))], np.uint32))
    return tints
