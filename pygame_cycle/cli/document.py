"""A picture or a map, as the commands see either."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from ..colors import Indices, Packed
from ..effects.base import Effect, Placement
from ..effects.light import Tint
from ..effects.night import DayNight
from ..formats.files import File, sidecar_path
from ..formats.picture import Picture
from ..formats.sidecar import Sidecar, read_sidecar
from ..images.indexing import look_up
from ..palette.entries import Flags
from ..palette.live import LiveColors


class Frames(NamedTuple):
    """A frame animation: a picture's own, or a tile's."""

    key: Hashable
    durations: tuple[float, ...]
    loops: bool = True


class Document(ABC):
    """A file on a stage of its own. An *entry* is a row of `colors`, in animations too."""

    path: Path
    size: tuple[int, int]
    colors: LiveColors
    kind: str

    @property
    @abstractmethod
    def facts(self) -> dict[str, Any]:
        """What `info` says of this kind of file alone."""

    @property
    @abstractmethod
    def headers(self) -> dict[File, Picture]:
        """What each of its picture files says of itself."""

    @property
    @abstractmethod
    def sidecars(self) -> dict[str, Sidecar]:
        """Its effects as data, by where they are written."""

    @property
    @abstractmethod
    def sidecar_paths(self) -> dict[File, File]:
        """Where the sidecar of the file, and of each of its pictures, is looked for."""

    @abstractmethod
    def sidecars_over(self, picture: File) -> dict[str, Sidecar]:
        """Return those of `sidecars` whose cycles can replace the ranges that one of its pictures stores."""

    @property
    @abstractmethod
    def files(self) -> list[Path]:
        """Every file that it is made from, with the sidecars that do not exist yet."""

    @property
    @abstractmethod
    def animations(self) -> list[Frames]:
        """The frame animations that show."""

    @abstractmethod
    def hasten(self, factors: Mapping[Hashable, float]) -> None:
        """Speed up those of `animations` whose keys are given. Call it before drawing."""

    @abstractmethod
    def record(self, times: Sequence[float]) -> tuple[Indices, Packed]:
        """Return indices, shape (h, w), and their colours at each of the times, shape (times, n)."""

    @abstractmethod
    def pixels(self, seconds: float) -> Packed:
        """Return all of it at a time, shape (h, w)."""

    @abstractmethod
    def _find_used(self) -> Flags: ...

    def rows_of(self, entries: Indices) -> Indices:
        """Return entries with each moving one as the base colour that the art has there."""
        moving = self.colors.entries.moving
        return entries if moving is None else look_up(moving.rest, entries)

    @cached_property
    def used(self) -> Flags:
        """Which entries some pixel has at some time, clear ones included."""
        return self._find_used()

    @property
    def indexed(self) -> bool:
        """Whether its entries have indices that the artist chose."""
        return not self.colors.entries.no_indices

    @property
    def lamps_flicker(self) -> bool:
        """Whether a lamp that flickers shines now, or will when night falls."""
        return False

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.size)

    @property
    def stored(self) -> list[tuple[Effect, range | None]]:
        """Its effects, each with the rows that it is confined to."""
        return [(each.effect, each.part) for each in self.colors.recipe.effects.placements]

    def set_effects(self, effects: Iterable[tuple[Effect, range | None]]) -> None:
        """Replace the palette's effects, as if the file had held these."""
        placements = [Placement.at(0.0, effect, part) for effect, part in effects]
        self.colors.set_effects(self.colors.recipe.effects.holding(placements))

    def hold_hour(self, hour: float) -> None:
        """Stop the sun at an hour."""
        effects, light = at_hour(self.stored, hour)
        self.set_effects(effects)
        self.colors.stage.add(light)


def at_hour(
    effects: Sequence[tuple[Effect, range | None]], hour: float
) -> tuple[list[tuple[Effect, range | None]], Tint]:
    """Return effects less their day and night, and its light at an hour. With none, the usual day serves."""
    day = next((effect for effect, _ in effects if effect.day), DayNight(24))
    others = [(effect, part) for effect, part in effects if not effect.day]
    return others, Tint(day.replace(hour=hour).tint(0) or "white")


def sidecars_of(pictures: Iterable[File]) -> dict[str, Sidecar]:
    return {str(path): read_sidecar(path) for path in map(sidecar_path, pictures) if path.is_file()}


def files_of(pictures: Sequence[File], sidecars: Iterable[Sidecar], options: Mapping[str, Any]) -> list[Path]:
    """Return pictures with their sidecars, and the masks and palette files that go with them."""
    files = [*pictures, *map(sidecar_path, pictures)]
    for sidecar in [*sidecars, Sidecar(image=dict(options))]:
        files += sidecar.all_files
    return on_disk(files)


def on_disk(files: Iterable[File]) -> list[Path]:
    """Return the files that an output could replace, or that an editor could change."""
    return [path for path in files if isinstance(path, Path)]
