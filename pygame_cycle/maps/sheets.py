"""Loads a map's images, and lays their entries end to end in one palette."""

from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..colors import RGB_BITS, Indices, Packed, multiply, pack, pack_one
from ..effects.base import Effect
from ..errors import blaming
from ..formats.load import Loaded, overlay
from ..formats.sidecar import parse_sidecar
from ..palette.entries import NO_KEY, Entries
from ..palette.live import LiveColors
from ..palette.stage import Stage
from .image_cache import read_image
from .model import CycleText, ImageFile, ImageLayer, Layer, Tileset
from .tiled_map import MapModel

Coloring = tuple[tuple[int, int, int], CycleText | None]
"""A layer's tint and its `cycle`. Each distinct one has its own copy of the entries."""
PLAIN: Coloring = ((255, 255, 255), None)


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

    def __init__(self, file: MapModel, stage: Stage) -> None:
        self._images = {image: read_image(image) for image in dict.fromkeys(file.images)}
        self._texts: dict[CycleText, list[tuple[str, Effect]]] = {}
        parts = list(self._parts(file))
        starts = [0, *accumulate(len(part.loaded.entries.colors) for part in parts)]
        spans = [range(*pair) for pair in pairwise(starts)]
        self._where = {
            part[:3]: (part.loaded.indices, span.start) for part, span in zip(parts, spans, strict=True)
        }
        self.background = starts[-1] if file.background else None
        """The entry of the map's background colour."""
        entries = _joined(file, parts, spans)

        confined: dict[CycleText, range] = {}
        for part, span in zip(parts, spans, strict=True):
            for text in filter(
                None, (part.owner.cycle if part.coloring == PLAIN else None, part.coloring[1])
            ):
                confined[text] = range(confined.get(text, span).start, span.stop)
        checks = [*confined.items(), *([(file.cycle, None)] if file.cycle else [])]
        for text, rows in checks:
            for place, effect in self._parsed(text):
                with blaming(place):
                    entries.check(effect.keys, rows)

        self.colors = LiveColors(entries, stage, lights_scene=True)
        stored = [(effect, span) for part, span in zip(parts, spans, strict=True) for effect in part.effects]
        own = [(effect, None) for _, effect in self._parsed(file.cycle)]
        self.colors.add_stored([*(pair for pair in stored if not pair[0].lights), *own])

    def pixels(
        self, owner: Tileset | ImageLayer, image: ImageFile, coloring: Coloring
    ) -> tuple[Indices, int]:
        """Return an image's indices, and what to add to them to get entries of the map's palette."""
        return self._where[coloring, owner, image]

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
        if text is None:
            return []
        if text not in self._texts:
            sidecar = parse_sidecar(text.text, text.where, text.folder)
            if sidecar.image:
                raise ValueError(
                    f"{text.where}: [image] is about one picture. Move it to that picture's sidecar."
                )
            self._texts[text] = sidecar.effects
        return self._texts[text]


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


def _tints(part: _Part) -> Packed:
    entries = part.loaded.entries
    tints = np.full(len(entries.colors), RGB_BITS) if entries.tints is None else entries.tints
    for color in (part.coloring[0], *(effect.fixed_tint[:3] for effect in part.effects if effect.fixed_tint)):
        if color != PLAIN[0]:
            tints = multiply(tints, np.array([pack_one((*color, 0))], np.uint32))
    return tints
