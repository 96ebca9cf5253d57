"""`pc.load`: a file or a Surface, its masks and its sidecar become an image."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias, cast

import numpy as np
import pygame

from ..colors import OPAQUE, Indices, Packed, pack
from ..effects.base import Effect
from ..effects.cycle import CellCycle, Cycle
from ..effects.keys import INDEX, EntryList, parse_group, parse_key, parse_keys
from ..effects.timing import parse_durations
from ..errors import blaming, size_pair
from ..images.art import Art, playing, surface_pixels
from ..images.image import IndexedImage
from ..images.indexing import BAND, look_up
from ..images.live_surface import in_source_colors
from ..motion.base import Motion, parse_motions
from ..motion.pictures import PictureAnimator
from ..palette.entries import Entries
from ..palette.live import LiveColors
from ..palette.stage import Stage, chosen_stage
from ..palette.variants import team_for
from .decoded import Decoded, is_decoded, origin_of, picture_of
from .files import File, FileSource, checked_path, same_file, sidecar_path
from .parts import part_of
from .picture import Picture, Range
from .read import read_picture
from .sidecar import Sidecar, read_sidecar

Source: TypeAlias = FileSource | Decoded


def load(
    source: Source,
    *,
    stage: Stage | None = None,
    motion: Motion | Iterable[Motion] = (),
    mask: Source | None = None,
    team_mask: Source | None = None,
    alpha_entries: Iterable[int] | None = None,
    transparent: EntryList | bool | None = None,
    tag: str | None = None,
    layers: str | Iterable[str] | None = None,
    slice: str | None = None,
    frames: int | None = None,
    frame_size: int | tuple[int, int] | None = None,
    durations: float | Sequence[float] | None = None,
) -> IndexedImage:
    """Return an image from a file or a Surface, with the cycles of the file and of its sidecar.

    A PIL image or an Arcade Texture is taken as a Surface is. A Texture keeps its hit box.
    A file is a path, bytes, an open file, or anything that `importlib.resources` gives, such as a `zipfile.Path`.
    A path may start with one of Arcade's handles, such as `:resources:`.
    Indexed pictures keep their indices, animations play, and no colour is lost. It needs no display.
    One of our own Surfaces is read in its source colours, with its team and without its effects.

    `mask` is a picture of the same size: where it is opaque, its colour names the pixel's entry, and the
    art shows until an effect drives that entry. `team_mask` is one whose brightness says how far each
    pixel takes a team's colour, for `remap("mask", color)`. `alpha_entries` lists alpha values that are
    codes: such pixels are drawn opaque, and effects name them by that number. `transparent` names the
    clear index or colour, or is False to ignore the file's transparency.

    Of an Aseprite file, `tag` picks one animation and `slice` one rectangle. `layers` names the layers or
    groups to draw, hidden or not.

    `motion` lists `Flow`, `Ripple` and `Sparkle`. A strip of so many `frames`, or a sheet of frames of
    `frame_size`, is cut up and played. `durations` is the seconds for all frames, or for each.
    """
    options = {
        "mask": mask,
        "team_mask": team_mask,
        "alpha_entries": alpha_entries,
        "transparent": transparent,
        "tag": tag,
        "layers": layers,
        "slice": slice,
        "frames": frames,
        "frame_size": frame_size,
        "durations": durations,
    }
    image = _image(read_source(source, options, motion=parse_motions(motion)), stage)
    image.pixels.origin = origin_of(source, image.pixels)
    return image


def load_frames(
    frames: Iterable[Decoded | IndexedImage],
    durations: float | Sequence[float],
    *,
    stage: Stage | None = None,
) -> IndexedImage:
    """Turn frames into one image that plays them exactly, by palette, each for its duration in seconds.

    Every distinct sequence of colours that a pixel goes through becomes one entry. `durations` is one
    number for all frames, or one for each.
    """
    given = list(frames) if isinstance(frames, Iterable) else []
    if not given or not all(is_decoded(frame) or isinstance(frame, IndexedImage) for frame in given):
        raise ValueError("frames must be a list of Surfaces or images, with at least one in it.")
    if len(sizes := {frame.size for frame in given}) > 1 or 0 in given[0].size:
        raise ValueError(f"The frames have the sizes {sorted(sizes)}. Make them all one size, at least 1x1.")
    seconds = parse_durations(durations, len(given))
    art = Art.of_colors("the list of frames", np.stack([_source_pixels(frame) for frame in given]))
    return _image(Loaded(*art.settle(seconds), []), stage)


def _source_pixels(frame: Decoded | IndexedImage) -> Packed:
    if isinstance(frame, IndexedImage):
        return look_up(frame.colors.source(), frame.indices)
    if isinstance(frame, pygame.Surface):
        return surface_pixels(in_source_colors(frame))
    return read_art(frame).first_frame()


@dataclass(frozen=True)
class Loaded:
    """A picture that is not yet on a stage."""

    entries: Entries
    indices: Indices
    effects: list[Effect]
    header: Picture | None = None
    """What its file says, with frames of no pixels."""
    sidecar: Sidecar = field(default_factory=Sidecar)

    def live(self, stage: Stage | None) -> LiveColors:
        colors = LiveColors(self.entries, chosen_stage(stage))
        if self.effects:
            colors.add_stored((effect, None) for effect in self.effects)
        add_remaps(colors, self.sidecar)
        return colors


def _image(loaded: Loaded, stage: Stage | None) -> IndexedImage:
    if loaded.sidecar.animations:
        raise ValueError(
            f"{loaded.sidecar.animations[0][0]}: This is for a set. To play one picture, give frames in [image]."
        )
    image = IndexedImage.of(loaded.indices, loaded.live(stage))
    flipbook = loaded.entries.flipbook
    return image.play() if flipbook and flipbook.once else image


def add_remaps(colors: LiveColors, sidecar: Sidecar) -> None:
    for place, table in sidecar.remaps:
        with blaming(place):
            team = team_for(colors, table.color_from, table.color_to, table.tolerance, table.name)
        colors.set_teams((*colors.recipe.teams, team))


@dataclass(frozen=True)
class SourceArt:
    """A picture with its masks, cut into frames, and what else its files say."""

    art: Art
    durations: Sequence[float]
    header: Picture | None
    sidecar: Sidecar
    once: bool = False

    def entries(self) -> Entries:
        return self.art.entries(bool(self.header and self.header.half_bright), [self.art.frames])

    def effects(self, entries: Entries) -> list[Effect]:
        """Return the file's own cycles and its sidecar's effects."""
        for place, effect in self.sidecar.effects:
            with blaming(place):
                entries.check(effect.keys)
        stored = [cycle_of(stored) for stored in self.header.ranges] if self.header else []
        return overlay(entries, stored, [effect for _, effect in self.sidecar.effects])


def read_source(
    source: Source,
    given: dict[str, Any],
    still: bool = False,
    motion: Sequence[Motion] = (),
    own: Sidecar | None = None,
) -> Loaded:
    """Read a picture with `load`'s options, which override its sidecar's.

    `still` is for a map's images: it keeps just frame one, and leaves the sidecar's motions to the map.
    `own` stands in for the sidecar beside it.
    """
    read = read_source_art(source, given, still, own=own)
    entries = read.entries()
    frames: Sequence[Indices] | Indices = read.art.frames
    if not still and (motion or read.sidecar.motions):
        animator = PictureAnimator(entries, list(frames), read_mask)
        animator.apply_all(read.sidecar.motions, motion)
        entries, frames = animator.finish()
    entries, indices = playing(entries, frames, read.durations, read.once, bool(given.get("tag")))
    return Loaded(entries, indices, read.effects(entries), read.header, read.sidecar)


def read_source_art(
    source: Source,
    given: dict[str, Any],
    still: bool = False,
    shared: tuple[File | None, Sidecar] | None = None,
    own: Sidecar | None = None,
) -> SourceArt:
    """`shared` is the sidecar of the picture's set, with its path. Its `[image]` table gives the defaults."""
    shared_path, defaults = shared or (None, Sidecar())
    sidecar, header = own or Sidecar(), None
    path = None if is_decoded(source) else checked_path(cast(FileSource, source))
    if (
        path
        and not own
        and (beside := sidecar_path(path)).is_file()
        and not (shared_path and same_file(beside, shared_path))
    ):
        sidecar = read_sidecar(beside)
    sidecar.refuse_map_tables()
    given = {key: value for key, value in given.items() if value is not None}
    options = defaults.image | sidecar.image | given
    durations: Sequence[float] = ()
    once = False
    if path is None:
        for key in options.keys() & {"tag", "layers", "slice"}:
            raise ValueError(
                f"A loaded picture has no tags, layers or slices. Leave {key} out, or load the Aseprite file."
            )
        art = read_art(source)
    else:
        transparency = options.get("transparent") is not False
        picture = read_picture(path, transparency=transparency, layers=options.get("layers"))
        header = replace(picture, frames=picture.frames[:, :0, :0].copy())
        with blaming(path):
            picture = part_of(picture, options.get("tag"), options.get("slice"))
        if len(picture.frames) > 1 and (still or not picture.durations):
            picture = replace(picture, frames=picture.frames[:1])
        # Indexing a set's small files all together is quicker.
        is_plain = picture.colors is None and not options and not sidecar.tables
        if shared and is_plain and picture.frames.size <= 4 * BAND:
            art = Art.unindexed(str(path), pack(picture.frames))
        else:
            art = art_of(str(path), picture)
        durations = picture.durations
        once = picture.once
    art = _masked(art, options)
    if not still and options.keys() & {"frames", "frame_size", "durations"}:
        art = _cut(art, options)
        with blaming(art.name):
            durations = parse_durations(options.get("durations"), len(art.frames))
    return SourceArt(art, durations, header, sidecar, once)


def _masked(art: Art, options: dict[str, Any]) -> Art:
    transparent = options.get("transparent", True)
    if transparent is False:
        art = replace(art, colors=art.colors | OPAQUE)
    elif transparent is not True:
        with blaming(f"{art.name}, transparent"):
            clear = parse_group(transparent)
        art = art.with_clear(clear)
    if "color_key" in options:  # Tiled's, which need not occur, and clears only opaque pixels
        key = np.uint32(parse_key(options["color_key"]))
        art = replace(art, colors=np.where(art.colors == key | OPAQUE, key, art.colors))
    if "alpha_entries" in options:
        art = art.with_alpha_entries(_alpha_keys(art, options["alpha_entries"]))
    if "mask" in options:
        art = art.with_mask(read_art(options["mask"]))
    if "team_mask" in options:
        art = art.with_team_mask(read_art(options["team_mask"]))
    return art


def _alpha_keys(art: Art, entries: Any) -> tuple[int, ...]:
    with suppress(ValueError):  # Its error would advise a colour.
        keys = parse_keys(entries)
        if all(INDEX < key < INDEX + 255 for key in keys):
            return keys
    raise ValueError(
        f"{art.name}: alpha_entries must be alpha values from 1 to 254, such as range(246, 255)."
    )


def _cut(art: Art, options: dict[str, Any]) -> Art:
    """Cut a strip or a sheet into its frames. With both a size and a count, the count says how many to keep."""
    height, width = art.frames.shape[1:]
    count = options.get("frames")
    if count is not None and (type(count) is not int or count < 1):
        raise ValueError(f"{art.name}: frames must be how many there are, such as 4, not {count!r:.60}.")
    if "frame_size" in options:
        art = art.cut(*size_pair(options["frame_size"], f"{art.name}: frame_size"))
        if count and count > len(art.frames):
            raise ValueError(f"{art.name} holds only {len(art.frames)} frames of that size. Lower frames.")
        return replace(art, frames=art.frames[:count])
    if count is None:
        if len(art.frames) == 1:
            raise ValueError(f"{art.name} is one frame, so durations needs frames or frame_size. Add one.")
        return art
    if max(width, height) % count:
        raise ValueError(
            f"{art.name} is {width}x{height}, which is not a strip of {count} equal frames. "
            "Correct frames, or give frame_size."
        )
    return art.cut(width // count, height) if width >= height else art.cut(width, height // count)


def read_mask(source: Source) -> tuple[str, Packed]:
    art = read_art(source)
    return art.name, art.first_frame()


def overlay(entries: Entries, stored: list[Effect], added: list[Effect]) -> list[Effect]:
    """Return both lists as one. An added cycle over the same entries as stored ones takes their place."""

    def reach(effect: Effect) -> frozenset[int] | None:
        if not effect.is_cycle:
            return None
        found = [entries.find(key, entries.masked(effect.keys)) for key in effect.keys]
        exact = frozenset(row for rows in found for row in rows)
        # Named by colour, a range may gain twins from elsewhere in the palette.
        fits = (old for old in reaches if old and len(old) == len(found) and old <= exact)
        return next((old for old in fits if all(old.intersection(rows) for rows in found)), exact)

    reaches: list[frozenset[int] | None] = []
    reaches = [reach(effect) for effect in stored] if added else []
    merged: list[Effect | None] = list(stored)
    for effect in added:
        rows = reach(effect) if stored else None
        same = [at for at, old in enumerate(reaches) if rows and old == rows]
        for at in same:
            merged[at], reaches[at] = (effect if at == same[0] else None), None
        if not same:
            merged.append(effect)
    return [effect for effect in merged if effect]


def read_art(source: Source) -> Art:
    """Read just the pixels, with no sidecar."""
    if isinstance(source, pygame.Surface):
        return Art.of_surface(source)
    if is_decoded(source):
        return art_of(*picture_of(source))
    path = checked_path(cast(FileSource, source))
    return art_of(str(path), read_picture(path))


def art_of(name: str, picture: Picture) -> Art:
    if picture.colors is None:
        return Art.of_colors(name, pack(picture.frames))
    return Art.of_indices(name, np.require(picture.frames, requirements=["W", "C"]), pack(picture.colors))


def cycle_of(stored: Range) -> Effect:
    if stored.ring:
        return CellCycle(
            stored.ring, dict(zip(stored.entries, stored.cells, strict=True)), stored.rate, stored.mode
        )
    return Cycle(stored.entries, stored.rate, stored.mode)
