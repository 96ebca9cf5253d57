"""A set of pictures as one document: they lie side by side, under their one palette."""

import math
import os
import re
from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Any

import numpy as np
import pygame

from ..colors import Indices
from ..formats.files import File, sidecar_path
from ..formats.foreign import is_atlas
from ..formats.set_sidecar import new_set_sidecar, set_sidecar
from ..formats.sets import read_set
from ..formats.sidecar import Sidecar, read_sidecar
from ..images.indexing import index_type
from ..limits import MAX_PIXELS
from ..palette.stage import Stage
from .document import files_of, sidecars_of
from .picture_document import PictureDocument

_SHAPE = 1.4
"""The pictures are laid out about this much wider than high, as the window is."""


def is_set(paths: Sequence[Path]) -> bool:
    if len(paths) > 1 or paths[0].is_dir():
        return True
    return paths[0].suffix.lower() == ".json" and paths[0].is_file() and is_atlas(paths[0].read_bytes())


class SetDocument(PictureDocument):
    kind = "set"

    def __init__(
        self, paths: Sequence[Path], options: dict[str, Any], sidecar: Sidecar | None = None
    ) -> None:
        """`paths` are a folder, an atlas, or several files. `sidecar` stands in for the set's own."""
        self._paths = paths
        self.is_list = len(paths) > 1
        """If so, a game has to name the sidecar."""
        self.path = common_name(paths) if self.is_list else paths[0].absolute()
        self._sidecar = self._find_sidecar()
        saved = self._sidecar if self._sidecar.is_file() else None
        loaded = read_set(paths if self.is_list else paths[0], Stage(), options, saved, own=sidecar)
        self.colors = loaded.colors
        self.flipbook = None
        self._pictures = [Path(str(source)) for source in loaded.sources]
        frames = [(name, frame) for name, member in loaded.members.by_name.items() for frame in member.frames]
        self.names = [name for name, _ in frames]
        self.places = _laid_out([frame for _, frame in frames])
        """Where each picture lies. An animation has a place, and its name, for each frame."""
        self.size = self.places[0].unionall(self.places).size
        if math.prod(self.size) > MAX_PIXELS:
            raise ValueError(f"{self.path} has too many pixels to show at once. Open a part of it.")
        blank = self.colors.entries.count
        self.indices = np.full(self.size[::-1], blank, index_type(blank + 1))
        for place, (_, frame) in zip(self.places, frames, strict=True):
            self.indices[place.top : place.bottom, place.left : place.right] = frame

    def _find_sidecar(self) -> Path:
        if self.is_list or not self.path.is_dir():
            return sidecar_path(self.path)
        return Path(str(set_sidecar(self.path) or new_set_sidecar(self.path)))

    @property
    def sidecar_paths(self) -> dict[File, File]:
        return {self.path: self._sidecar}

    @cached_property
    def sidecars(self) -> dict[str, Sidecar]:
        own = {str(self._sidecar): read_sidecar(self._sidecar)} if self._sidecar.is_file() else {}
        return sidecars_of(self._pictures) | own

    @cached_property
    def files(self) -> list[Path]:
        """Its folders are among them, since they change when a picture is added."""
        folders = {path.parent for path in self._pictures} if self.path.is_dir() else set()
        return [*self._paths, *folders, self._sidecar, *files_of(self._pictures, self.sidecars.values(), {})]

    def place_at(self, pixel: tuple[int, int]) -> int | None:
        """Return the position, among `places`, of the picture at a pixel."""
        found = pygame.Rect(pixel, (1, 1)).collidelist(self.places)
        return None if found < 0 else found


def common_name(paths: Sequence[Path]) -> Path:
    """Return a name for several files: the whole words that they all start with, or else their folder's.

    >>> [common_name([Path("art", f"{name}_{way}.png") for way in ways]).name
    ...  for name, ways in [("knight", ["front", "fall"]), ("walk", ["01", "02"])]]
    ['knight.png', 'walk.png']
    """
    whole = [path.absolute() for path in paths]
    folder = Path(os.path.commonpath([path.parent for path in whole]))
    places = zip(*(re.findall(r"[^\W\d_]+|\d+|.", path.stem) for path in whole), strict=False)
    words = [each[0] for each in takewhile(lambda each: len(set(each)) == 1, places)]
    return folder / f"{''.join(words).rstrip('_-. ') or folder.name}.png"


def _laid_out(frames: Sequence[Indices]) -> list[pygame.Rect]:
    """Return a place for each frame: in rows, in order, with a little room between them."""
    places = [pygame.Rect((0, 0), frame.shape[::-1]) for frame in frames]
    gap = max(min(min(place.size) for place in places) // 16, 1)
    width = math.sqrt(sum((place.w + gap) * (place.h + gap) for place in places) * _SHAPE)
    x = y = bottom = 0
    for place in places:
        if x and x + place.w / 2 > width:
            x, y = 0, bottom + gap
        place.topleft = x, y
        x = place.right + gap
        bottom = max(bottom, place.bottom)
    return places
