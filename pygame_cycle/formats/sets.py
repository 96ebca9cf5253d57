"""`pc.load_set`: files, folders and atlases become images under one palette."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import accumulate, pairwise
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..colors import OPAQUE, RGB_BITS, Indices, multiply
from ..effects.base import Effect
from ..effects.keys import EntryList
from ..errors import blaming, flag
from ..images.art import Art
from ..images.eight_bit import EightBitLayout
from ..images.image_set import ImageSet, Member, Members, natural_order
from ..images.indexing import look_up
from ..images.merging import Merged, end_to_end, merged
from ..images.painter import Painter
from ..limits import MAX_FRAME_PIXELS, MAX_FRAMES
from ..motion.base import Motion, parse_motions
from ..motion.pictures import PictureAnimator
from ..palette.entries import Entries
from ..palette.live import LiveColors
from ..palette.stage import Stage, chosen_stage
from .atlas import AtlasAnimation, AtlasFrame, read_atlas
from .decoded import is_decoded, origin_of
from .files import (
    SUFFIX,
    File,
    FileSource,
    checked_path,
    files_in,
    find_file,
    is_in_memory,
    is_one_source,
)
from .handles import without_handle
from .load import Source, SourceArt, add_remaps, read_mask, read_source_art
from .read import pictures_among
from .set_sidecar import set_sidecar
from .sidecar import Sidecar, read_sidecar


def load_set(
    sources: Source | Iterable[Source] | Mapping[str, Source],
    *,
    stage: Stage | None = None,
    motion: Motion | Iterable[Motion] = (),
    sidecar: FileSource | None = None,
    transparent: EntryList | bool | None = None,
) -> ImageSet:
    """Return many pictures as a mapping from name to image, under one palette.

    `sources` is a folder, an atlas's JSON, a file, a list of those, or a dict from names to files or Surfaces.
    A name is a file's stem, after any subfolder: "walk/0001". `sidecar` is the set's one sidecar. A folder or
    an atlas named `hero` has `hero.cycle.toml`, beside it or in it. The rest are as for `load`.
    """
    motions = parse_motions(motion)
    loaded = read_set(sources, chosen_stage(stage), {"transparent": transparent}, sidecar, motions)
    return ImageSet(loaded.members, Painter(loaded.colors, EightBitLayout(loaded.colors.entries)))


class LoadedSet(NamedTuple):
    members: Members
    colors: LiveColors
    sources: list[Source]
    """Its picture files: for an atlas, the packed ones."""


def read_set(
    sources: Any,
    stage: Stage,
    options: dict[str, Any],
    sidecar: FileSource | None = None,
    motions: Sequence[Motion] = (),
    own: Sidecar | None = None,
) -> LoadedSet:
    """`own` stands in for what the set's sidecar holds."""
    reader = _SetReader(sources, sidecar, options, own)
    entries, parts = reader.merge()
    entries = reader.move(entries, motions)
    colors = LiveColors(entries, stage)
    for place, effect in reader.sidecar.effects:
        with blaming(place):
            entries.check(effect.keys)
    if effects := [*parts, *((effect, None) for _, effect in reader.sidecar.effects)]:
        colors.add_stored(effects)
    for each in (*(file.read.sidecar for file in reader.files), reader.sidecar):
        add_remaps(colors, each)
    return LoadedSet(reader.members(entries), colors, [file.source for file in reader.files])


class _Arrival(NamedTuple):
    """One member on its way in."""

    origin: str
    frames: list[Indices]
    durations: Sequence[float]
    once: bool = False
    source: object = None
    """What it was loaded from. An Arcade Texture has a hit box to keep."""


@dataclass
class _SetFile:
    source: Source
    read: SourceArt
    members: list[_Arrival] = field(default_factory=list)


class _SetReader:
    def __init__(
        self, sources: Any, sidecar: FileSource | None, options: dict[str, Any], own: Sidecar | None
    ) -> None:
        is_one = is_one_source(sources)
        sources = _path_of(sources) if is_one else sources
        self._name = str(sources) if is_one else "the set"
        self._options = options
        self._sidecar_path = checked_path(sidecar) if sidecar else set_sidecar(sources) if is_one else None
        self._saved = read_sidecar(self._sidecar_path) if self._sidecar_path else Sidecar()
        self.sidecar = own or self._saved
        self.sidecar.refuse_map_tables()
        self.files: list[_SetFile] = []
        self._by_name: dict[str, _Arrival] = {}
        self._animations: dict[str, AtlasAnimation] = {}
        self._tags: dict[str, tuple[str, tuple[int, ...], bool]] = {}
        """For each tag of an Aseprite file: the file's name, the frames, and whether it stops."""
        self._pixels = 0
        if isinstance(sources, Mapping):
            for name, source in sources.items():
                self._add_picture(str(name), source)
        else:
            for source in [sources] if is_one else sources:
                self._add(source)
        if not self.files:
            raise ValueError(f"There are no pictures in {self._name}. Name files, or a folder that has some.")

    def _add(self, source: Any) -> None:
        path = _path_of(source)
        if path.is_dir():
            files = files_in(path)
            # Looking for each picture's sidecar takes a tenth of the time, and most folders have none.
            may_have_sidecars = any(".toml" in file.name.lower() for file in files)
            for name, file in self._in_folder(path, files):
                self._add_picture(name, file, None if may_have_sidecars else Sidecar())
        elif path.suffix.lower() == ".json":
            atlas = read_atlas(path)
            self._animations |= atlas.animations
            for picture, frames in atlas.pages:
                with blaming(path):
                    self._add_page(picture, frames)
        else:
            self._add_picture(path.stem, path)

    def _in_folder(self, folder: File, files: Sequence[File]) -> Iterator[tuple[str, File]]:
        """Yield the pictures among its files with their names, but not the masks that sidecars name."""
        paths = pictures_among(files)
        if len(paths) > MAX_FRAMES:
            raise ValueError(
                f"{folder} has {len(paths):,} pictures, and a set holds {MAX_FRAMES:,}. Split it."
            )
        sidecars = [
            self._saved,
            *(read_sidecar(path) for path in files if path.name.endswith(SUFFIX)),
        ]
        masks = {path.resolve() for sidecar in sidecars for path in sidecar.all_files}
        named = [("/".join((*path.parts[len(folder.parts) : -1], path.stem)), path) for path in paths]
        for name, path in sorted(named, key=lambda pair: natural_order(pair[0])):
            if not masks or path.resolve() not in masks:
                yield name, path

    def _read(self, source: Source, own: Sidecar | None = None) -> _SetFile:
        read = read_source_art(source, self._options, shared=(self._sidecar_path, self.sidecar), own=own)
        self._pixels += read.art.frames.size
        if self._pixels > MAX_FRAME_PIXELS:
            raise ValueError(
                f"{self._name} is over the limit of {MAX_FRAME_PIXELS:,} pixels in all. Split it."
            )
        self.files.append(_SetFile(source, read))
        return self.files[-1]

    def _add_picture(self, name: str, source: Source, own: Sidecar | None = None) -> None:
        file = self._read(source, own)
        art, header = file.read.art, file.read.header
        self._keep(
            file, name, _Arrival(art.name, list(art.frames), file.read.durations, file.read.once, source)
        )
        if header and len(header.frames) == len(art.frames):
            for tag, frames in header.tags.items():
                self._tags[f"{name}/{tag}"] = name, frames, tag in header.tags_played_once

    def _add_page(self, picture: File, frames: list[AtlasFrame]) -> None:
        file = self._read(picture)
        art = file.read.art
        if (art.colors > RGB_BITS).all() and any(frame.is_trimmed for frame in frames):
            art = art.with_blank()
        file.read = replace(file.read, art=art)
        clear = int(np.argmin(art.colors > RGB_BITS))
        for frame in frames:
            pixels = frame.cut(art.frames[0], clear, picture)
            origin = f"frame {len(file.members) + 1} of {picture.name}"
            self._keep(file, frame.name, _Arrival(origin, [pixels], [frame.seconds] if frame.seconds else ()))

    def _keep(self, file: _SetFile, name: str, entry: _Arrival) -> None:
        if name in self._by_name:
            raise ValueError(
                f"{self._by_name[name].origin} and {entry.origin} would both be named {name!r}. "
                "Rename one, load the folder that holds both, or pass a dict from names to files."
            )
        self._by_name[name] = entry
        file.members.append(entry)

    def merge(self) -> tuple[Entries, list[tuple[Effect, range | None]]]:
        """Renumber all pixels for one palette. Return it, and the files' own effects with the rows of each."""
        groups: dict[object, list[_SetFile]] = {}
        own: dict[object, list[Effect]] = {}
        for file in self.files:
            read = file.read
            has_effects = read.sidecar.effects or (read.header and read.header.ranges)
            effects = read.effects(read.entries()) if has_effects else []
            key = (*effects, read.art.colors.tobytes() if effects and read.art.indices is not None else None)
            groups.setdefault(key, []).append(file)
            own[key] = effects
        parts = [merged(self._name, [_as_shown(file.read) for file in files]) for files in groups.values()]
        whole: Merged = parts[0] if len(parts) == 1 else end_to_end(self._name, parts)
        for file, rows in zip((file for files in groups.values() for file in files), whole.rows, strict=True):
            for member in file.members:
                member.frames[:] = [look_up(rows, frame) for frame in member.frames]
        starts = [0, *accumulate(len(part.art.colors) for part in parts)]
        entries = whole.art.entries(False, self._frames(self.files))
        if len(parts) > 1:
            entries = replace(entries, part_starts=tuple(starts[:-1]), no_indices="has several palettes")
        spans = [range(*pair) for pair in pairwise(starts)]
        return entries, [
            (effect, span) for key, span in zip(groups, spans, strict=True) for effect in own[key]
        ]

    def _frames(self, files: Sequence[_SetFile]) -> list[Indices]:
        return [frame for file in files for member in file.members for frame in member.frames]

    def move(self, entries: Entries, given: Sequence[Motion]) -> Entries:
        """Apply each file's own motions, and then the set's."""
        if not (given or self.sidecar.motions or any(file.read.sidecar.motions for file in self.files)):
            return entries
        animator = PictureAnimator(entries, self._frames(self.files), read_mask)
        starts = [0, *accumulate(len(self._frames([file])) for file in self.files)]
        for file, span in zip(self.files, pairwise(starts), strict=True):
            animator.apply_all(file.read.sidecar.motions, only=range(*span))
        animator.apply_all(self.sidecar.motions, given)
        entries, frames = animator.finish()
        moved = iter(frames)
        for member in (member for file in self.files for member in file.members):
            member.frames[:] = [next(moved) for _ in member.frames]
        return entries

    def members(self, entries: Entries) -> Members:
        members = Members(
            {
                name: Member(entries, each.frames, each.durations, each.once)
                for name, each in self._by_name.items()
            }
        )
        for name, each in self._by_name.items():
            if is_decoded(each.source):
                pixels = members.by_name[name].settled[0]
                pixels.origin = origin_of(each.source, pixels)
        for tag, (name, order, once) in self._tags.items():
            whole = self._by_name[name]
            durations = [whole.durations[at] for at in order] if whole.durations else ()
            key = tag.removeprefix(f"{name}/") if len(self.files) == 1 else tag
            pictures = [whole.frames[at] for at in order]
            members.animations[key] = Member(entries, pictures, durations, once, is_animation=True)
        for name, (frames, once) in self._animations.items():
            with blaming(f"{self._name}, the animation {name!r}"):
                members.animations[name] = members.joined(frames, None, once)
        for place, table in self.sidecar.animations:
            with blaming(place):
                members.animations[str(table.name)] = members.joined(
                    table.frames, table.durations, flag(table.once, "once")
                )
        return members


def _as_shown(read: SourceArt) -> Art:
    """Return the art with any Amiga half-bright entries dimmed for good, since other files lack them."""
    if not (read.header and read.header.half_bright):
        return read.art
    return replace(read.art, colors=multiply(read.art.colors | OPAQUE, read.entries().multipliers))


def _path_of(source: Any) -> File:
    """Return a file or a folder that has a name of its own."""
    if is_decoded(source):
        raise ValueError("A loaded picture has no name. Pass a dict: pc.load_set({'idle': picture}).")
    if isinstance(source, str | PathLike) and (folder := find_file(Path(), without_handle(source))).is_dir():
        return folder
    if isinstance(source, str | PathLike) and "*" in str(source) and not folder.is_file():
        raise ValueError(
            f"{source} is a pattern, not a file. Name the folder, or pass sorted(glob.glob({str(source)!r}))."
        )
    path: File = checked_path(source)
    if isinstance(path, Path) and not path.is_file():
        raise _missing(path)
    if is_in_memory(path) and not path.suffix:
        raise ValueError("Bytes in memory have no name. Pass a dict: pc.load_set({'idle': data}).")
    return path


def _missing(path: Path) -> FileNotFoundError:
    """Return the error for a path that leads nowhere, with the nearest name at the step where it goes wrong."""
    wrong = next((each for each in (path, *path.parents) if each.parent.is_dir()), path)
    close = get_close_matches(wrong.name, [each.name for each in wrong.parent.glob("*")], n=1)
    remedy = (
        f"Did you mean {wrong.parent / close[0]}?"
        if close
        else f"Correct the path: it means {path.absolute()}."
    )
    return FileNotFoundError(f"There is no file or folder {wrong}. {remedy}")
