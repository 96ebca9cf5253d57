"""`pc.load`: a file or a Surface, its masks and its sidecar become an image."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any, TypeAlias

import numpy as np
import pygame

from ..colors import OPAQUE, RGB_BITS, Indices, Packed, pack
from ..effects.base import Effect
from ..effects.cycle import CellCycle, Cycle
from ..effects.keys import EntryList, parse_group, parse_key, parse_keys
from ..errors import blaming, not_milliseconds, positive, unknown
from ..images.art import Art, surface_pixels
from ..images.image import IndexedImage
from ..images.indexing import look_up
from ..images.live_surface import in_source_colors
from ..palette.entries import Entries
from ..palette.live import LiveColors
from ..palette.stage import Stage, chosen_stage
from .files import checked_path, sidecar_path
from .picture import Picture, Range
from .read import read_picture
from .sidecar import Sidecar, read_sidecar

Source: TypeAlias = str | PathLike[str] | pygame.Surface


def load(
    source: Source,
    *,
    stage: Stage | None = None,
    mask: Source | None = None,
    team_mask: Source | None = None,
    alpha_entries: Iterable[int] | None = None,
    transparent: EntryList | bool | None = None,
    tag: str | None = None,
) -> IndexedImage:
    """Return an image from a path or a Surface, with the cycles of the file and of its sidecar.

    Indexed still pictures keep their indices, animations play, and no colour is lost. It needs no display.
    One of our own Surfaces is read in its source colours, with its team and without its effects.

    `mask` is a picture of the same size: where it is opaque, its colour names the pixel's entry, and the
    art shows until an effect drives that entry. `team_mask` is one whose brightness says how far each
    pixel takes a team's colour, for `remap("mask", color)`. `alpha_entries` lists alpha values that are
    codes: such pixels are drawn opaque, and effects name them by that number. `transparent` names the
    clear index or colour, or is False to ignore the file's transparency. `tag` picks an Aseprite animation.
    """
    options = {
        "mask": mask,
        "team_mask": team_mask,
        "alpha_entries": alpha_entries,
        "transparent": transparent,
    }
    loaded = read_source(source, {**options, "tag": tag})
    return _image(loaded, stage)


def load_frames(
    frames: Iterable[pygame.Surface | IndexedImage],
    durations: float | Sequence[float],
    *,
    stage: Stage | None = None,
) -> IndexedImage:
    """Turn frames into one image that plays them exactly, by palette, each for its duration in seconds.

    Every distinct sequence of colours that a pixel goes through becomes one entry. `durations` is one
    number for all frames, or one for each.
    """
    given = list(frames) if isinstance(frames, Iterable) else []
    if not given or not all(isinstance(frame, pygame.Surface | IndexedImage) for frame in given):
        raise ValueError("frames must be a list of Surfaces or images, with at least one in it.")
    if len(sizes := {frame.size for frame in given}) > 1 or 0 in given[0].size:
        raise ValueError(f"The frames have the sizes {sorted(sizes)}. Make them all one size, at least 1x1.")
    seconds = list(durations) if isinstance(durations, Iterable) else [durations] * len(given)
    if len(seconds) != len(given):
        raise ValueError(f"There are {len(given)} frames but {len(seconds)} durations. Give one for each.")
    for each in seconds:
        not_milliseconds(each, "A duration", "milliseconds")
    art = Art.of_colors("the list of frames", np.stack([_source_pixels(frame) for frame in given]))
    return _image(Loaded(*art.settle([positive(each, "A duration") for each in seconds]), []), stage)


def _source_pixels(frame: pygame.Surface | IndexedImage) -> Packed:
    if isinstance(frame, IndexedImage):
        return look_up(frame.colors.source(), frame.indices)
    return surface_pixels(in_source_colors(frame))


@dataclass(frozen=True)
class Loaded:
    """A picture that is not yet on a stage."""

    entries: Entries
    indices: Indices
    effects: list[Effect]
    header: Picture | None = None
    """What its file says, with frames of no pixels."""


def _image(loaded: Loaded, stage: Stage | None) -> IndexedImage:
    colors = LiveColors(loaded.entries, chosen_stage(stage))
    if loaded.effects:
        colors.add_stored((effect, None) for effect in loaded.effects)
    return IndexedImage.of(loaded.indices, colors)


def read_source(source: Source, given: dict[str, Any], still: bool = False) -> Loaded:
    """Read a picture with `load`'s options, which override its sidecar's. `still` keeps just frame one."""
    sidecar, picture = Sidecar(), None
    if not isinstance(source, pygame.Surface) and (beside := sidecar_path(checked_path(source))).is_file():
        sidecar = read_sidecar(beside)
    options = sidecar.image | {key: value for key, value in given.items() if value is not None}
    transparent = options.get("transparent", True)
    if isinstance(source, pygame.Surface):
        if "tag" in options:
            raise ValueError("A Surface has no tags. Leave tag out, or load the Aseprite file.")
        art = Art.of_surface(source)
    else:
        picture = read_picture(checked_path(source), transparency=transparent is not False)
        header = replace(picture, frames=picture.frames[:, :0, :0].copy())
        with blaming(source):
            picture = tagged(picture, options.get("tag"))
        art = art_of(str(source), replace(picture, frames=picture.frames[:1]) if still else picture)
    if transparent is False:
        art = replace(art, colors=art.colors | OPAQUE)
    elif transparent is not True:
        art = art.with_clear(parse_group(transparent))
    if "color_key" in options:  # Tiled's, which need not occur
        key = np.uint32(parse_key(options["color_key"]))
        art = replace(art, colors=np.where(art.colors & RGB_BITS == key, key, art.colors))
    if "alpha_entries" in options:
        art = art.with_alpha_entries(parse_keys(options["alpha_entries"], "alpha_entries"))
    if "mask" in options:
        art = art.with_mask(read_art(options["mask"]))
    if "team_mask" in options:
        art = art.with_team_mask(read_art(options["team_mask"]))
    if picture is None:
        return Loaded(*art.settle(), [])
    entries, indices = art.settle(picture.durations, picture.half_bright)
    for place, effect in sidecar.effects:
        with blaming(place):
            entries.check(effect.keys)
    stored = [_cycle_of(stored) for stored in picture.ranges]
    effects = overlay(entries, stored, [effect for _, effect in sidecar.effects])
    return Loaded(entries, indices, effects, header)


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
    return art_of(str(source), read_picture(checked_path(source)))


def art_of(name: str, picture: Picture) -> Art:
    if picture.colors is None:
        return Art.of_colors(name, pack(picture.frames))
    return Art.of_indices(name, np.require(picture.frames, requirements=["W", "C"]), pack(picture.colors))


def tagged(picture: Picture, tag: str | None) -> Picture:
    if tag is None:
        return picture
    if not picture.tags:
        raise ValueError(f"It has no tags, so none named {tag!r}. Leave tag out.")
    if not isinstance(tag, str) or tag not in picture.tags:
        raise unknown("tag", tag, picture.tags)
    chosen = list(picture.tags[tag])
    durations = tuple(picture.durations[frame] for frame in chosen) if picture.durations else ()
    return replace(picture, frames=picture.frames[chosen], durations=durations)


def _cycle_of(stored: Range) -> Effect:
    if stored.ring:
        return CellCycle(
            stored.ring, dict(zip(stored.entries, stored.cells, strict=True)), stored.rate, stored.mode
        )
    return Cycle(stored.entries, stored.rate, stored.mode)
