"""A picture as a document."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pygame

from ..colors import Indices, Packed
from ..formats.files import File, sidecar_path
from ..formats.load import read_source
from ..formats.picture import Picture
from ..formats.sidecar import Sidecar
from ..images.eight_bit import EightBitLayout
from ..images.indexing import look_up
from ..palette.entries import Flags, Flipbook
from ..palette.playback import Playback
from ..palette.stage import Stage
from .document import Document, Frames, files_of, sidecars_of


class PictureDocument(Document):
    kind = "picture"

    def __init__(self, path: Path, options: dict[str, Any], sidecar: Sidecar | None = None) -> None:
        """`sidecar` stands in for the one beside it."""
        loaded = read_source(path, options, own=sidecar)
        assert loaded.header
        self.path, self.header, self._options = path, loaded.header, options
        self._stand_in = sidecar
        self.indices, self.flipbook = loaded.indices, loaded.entries.flipbook
        self.size = self.indices.shape[1], self.indices.shape[0]
        self.colors = replace(loaded, entries=replace(loaded.entries, flipbook=None)).live(Stage())

    @property
    def facts(self) -> dict[str, Any]:
        entries = replace(self.colors.entries, flipbook=self.flipbook)
        is_cut = self.flipbook and not self.header.durations
        durations = self.animations[0].durations if is_cut else self.header.durations
        return {
            "format": self.header.format,
            "depth": 8 if EightBitLayout(entries).fits and not self.colors.plan.turns_clear else 32,
            "frames": len(durations) or len(self.header.frames),
            "durations": durations,
            "tags": self.header.tags,
            "layers": self.header.layers,
            "slices": list(self.header.slices),
        }

    @property
    def headers(self) -> dict[File, Picture]:
        return {self.path: self.header}

    @cached_property
    def sidecars(self) -> dict[str, Sidecar]:
        if self._stand_in:
            return {str(sidecar_path(self.path)): self._stand_in}
        return sidecars_of([self.path])

    @property
    def sidecar_paths(self) -> dict[File, File]:
        return {self.path: sidecar_path(self.path)}

    def sidecars_over(self, picture: File) -> dict[str, Sidecar]:
        return self.sidecars

    @cached_property
    def files(self) -> list[Path]:
        return files_of([self.path], self.sidecars.values(), self._options)

    @property
    def animations(self) -> list[Frames]:
        return [Frames("frames", self.flipbook.clock.durations)] if self.flipbook else []

    def hasten(self, factors: Mapping[Hashable, float]) -> None:
        if self.flipbook and (factor := factors.get("frames")):
            durations = [each / factor for each in self.flipbook.clock.durations]
            self.flipbook = Flipbook(self.flipbook.rows, durations, self.flipbook.once)

    def showing(self, area: pygame.Rect, step: int = 1) -> Indices:
        """Return the entries of an area now: of every pixel, or of one in each `step`."""
        indices = self.indices[area.top : area.bottom : step, area.left : area.right : step]
        return look_up(self._frame(self.colors.stage.time), indices) if self.flipbook else indices

    def record(self, times: Sequence[float]) -> tuple[Indices, Packed]:
        return self.indices, np.stack([self._colors(seconds) for seconds in times])

    def pixels(self, seconds: float) -> Packed:
        return look_up(self._colors(seconds), self.indices)

    def _find_used(self) -> Flags:
        return self.colors.entries.pixels > 0

    def _colors(self, seconds: float) -> Packed:
        colors = self.colors.at(seconds)
        return colors[self._frame(seconds)] if self.flipbook else colors

    def _frame(self, seconds: float) -> Indices:
        """Return the entry that each of an animation's indices stands for at a time."""
        assert self.flipbook
        frame, _ = Playback(self.flipbook.clock, once=self.flipbook.once).frame_at(seconds)
        entries: Indices = self.flipbook.rows[frame]
        return entries
