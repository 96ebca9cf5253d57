"""A picture on its way in: indexed, then given its masks, then settled as entries and pixels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

import numpy as np
import pygame
from numpy.typing import NDArray

from ..colors import OPAQUE, RGB_BITS, Bytes, Indices, Packed, multiply, pack, swap_red_blue, unpack
from ..effects.keys import INDEX
from ..limits import check_size
from ..palette.entries import NO_KEY, Entries, Flipbook
from .indexing import count_each, distinct_pairs, index_colors, index_sequences, index_type, look_up
from .live_surface import in_source_colors
from .sdl import rows_of

BGRA = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
"""The masks of a SRCALPHA Surface."""
_HALF = 0x7F7F7F
NO_FACTS = {"team_weights": 0, "mask_keys": NO_KEY, "indices": NO_KEY}
"""What each optional fact of an `Art` is for a base colour that has none."""


def surface_pixels(surface: pygame.Surface) -> Packed:
    """Return a Surface as packed colours, shape (h, w), with its key and its overall alpha applied."""
    if surface.get_bitsize() == 8:
        return look_up(surface_palette(surface), surface_indices(surface))
    if surface.get_colorkey() is not None or surface.get_bitsize() < 24:
        opaque = pygame.surfarray.array_colorkey(surface).T
        solid = np.dstack([pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)])
        pixels = pack(solid.swapaxes(0, 1))
        pixels[opaque == 0] &= RGB_BITS
    else:
        pixels = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint32).reshape(surface.size[::-1])
    return _with_alpha(pixels, surface)


def surface_indices(surface: pygame.Surface) -> Bytes:
    return np.frombuffer(pygame.image.tobytes(surface, "P"), np.uint8).reshape(surface.size[::-1])


def surface_palette(surface: pygame.Surface) -> Packed:
    """Return an 8-bit Surface's 256 colours, clear at its key's index."""
    colors = np.full(256, OPAQUE)
    stored = np.array(list(map(int, surface.get_palette())), np.uint32).byteswap()
    colors[: len(stored)] = stored
    if (key := key_index(surface)) is not None:
        colors[key] &= RGB_BITS
    return _with_alpha(colors, surface)


def key_index(surface: pygame.Surface) -> int | None:
    """Return the index of an 8-bit Surface's colour key. pygame tells only its colour, which may have twins."""
    if surface.get_colorkey() is None:
        return None
    probe = pygame.transform.scale(surface, (256, 1))
    pygame.surfarray.blit_array(probe, np.arange(256)[:, None])
    return int(pygame.surfarray.array_colorkey(probe)[:, 0].argmin())


def _with_alpha(colors: Packed, surface: pygame.Surface) -> Packed:
    alpha = surface.get_alpha()
    if alpha is None and surface.get_colorkey() is None:  # Blending is off, so pygame blits it opaque.
        return colors | OPAQUE
    if alpha is None or alpha == 255:
        return colors
    return multiply(colors, np.array([alpha << 24], np.uint32) | RGB_BITS)


@lru_cache(maxsize=8)
def _counting(shape: tuple[int, ...]) -> Indices:
    """Return 0, 1, 2 and so on in an array that others share. A set's files mostly have one size."""
    numbers = np.arange(math.prod(shape)).reshape(shape)
    numbers.flags.writeable = False
    return numbers


def wrong_size(
    role: str, mask: str, mask_shape: Sequence[int], name: str, shape: Sequence[int]
) -> ValueError:
    return ValueError(
        f"The {role}, {mask}, is {mask_shape[1]}x{mask_shape[0]}, but {name} is {shape[1]}x{shape[0]}. "
        "Make the mask the same size as the picture."
    )


@dataclass(frozen=True)
class Art:
    """Frames of indices into base colours. The arrays other than `frames` have one item for each of those."""

    name: str
    frames: Indices
    """Shape (frames, h, w)."""
    colors: Packed
    indices: Indices | None = None
    mask_keys: Indices | None = None
    team_weights: NDArray[np.uint8] | None = None

    @classmethod
    def of_colors(cls, name: str, frames: Packed) -> Self:
        colors, indices = index_colors(frames)
        return cls(name, indices, colors)

    @classmethod
    def unindexed(cls, name: str, frames: Packed) -> Self:
        """Give every pixel a base colour of its own. It is for small pictures that are about to be merged."""
        return cls(name, _counting(frames.shape), frames.reshape(-1))

    @classmethod
    def of_indices(cls, name: str, frames: Indices, colors: Packed) -> Self:
        return cls(name, frames, colors, np.arange(len(colors)))

    @classmethod
    def of_surface(cls, surface: pygame.Surface) -> Self:
        name = f"the {surface.width}x{surface.height} Surface"
        if not surface.width or not surface.height:
            raise ValueError(f"There are no pixels in {name}. Pass one that is at least 1x1.")
        surface = in_source_colors(surface)
        is_usual = (
            surface.get_masks() == BGRA and surface.get_colorkey() is None and surface.get_alpha() == 255
        )
        if is_usual:  # It can be indexed where it lies.
            colors, indices = index_colors(rows_of(surface)[None])
            return cls(name, indices, swap_red_blue(colors))
        if surface.get_bitsize() != 8:
            return cls.of_colors(name, surface_pixels(surface)[None])
        frames = surface_indices(surface)[None].copy()
        count = max(len(surface.get_palette()), int(frames.max()) + 1)
        return cls.of_indices(name, frames, surface_palette(surface)[:count])

    def cut(self, width: int, height: int) -> Self:
        """Return a sheet or a strip as its frames, row by row, less the clear cells that end a sheet."""
        count, sheet_height, sheet_width = self.frames.shape
        if count > 1:
            raise ValueError(f"{self.name} is an animation already. Leave frames and frame_size out.")
        if sheet_width % width or sheet_height % height:
            raise ValueError(
                f"Frames of {width}x{height} do not fill {self.name}, which is {sheet_width}x{sheet_height}. "
                "Give one frame's size in pixels."
            )
        check_size(width, height, sheet_width // width * (sheet_height // height))
        cells = self.frames.reshape(sheet_height // height, height, sheet_width // width, width)
        frames = cells.swapaxes(1, 2).reshape(-1, height, width)
        if sheet_height > height and sheet_width > width:
            shows = np.asarray(look_up(self.colors > RGB_BITS, frames).any(axis=(1, 2)))
            frames = frames[: len(frames) - int(shows[::-1].argmax())]
        return replace(self, frames=frames)

    def first_frame(self) -> Packed:
        return look_up(self.colors, self.frames[0])

    def with_clear(self, keys: Sequence[int]) -> Self:
        """Make entries clear. Indices take the place of the file's own clear entry; colours add to it."""
        entries = self.settle()[0]
        entries.check(keys)
        colors = self.colors.copy()
        if max(keys) >= INDEX:
            colors[colors <= RGB_BITS] |= OPAQUE
        colors[[row for key in keys for row in entries.find(key)]] &= RGB_BITS
        return replace(self, colors=colors)

    def with_blank(self) -> Self:
        """Add a clear base colour that no pixel has yet."""
        facts: dict[str, Any] = {
            name: np.append(values, values.dtype.type(blank))
            for name, blank in {"colors": 0, **NO_FACTS}.items()
            if (values := getattr(self, name)) is not None
        }
        return replace(self, **facts)

    def with_alpha_entries(self, keys: Sequence[int]) -> Self:
        """Draw the pixels of certain alpha values opaque, and let each value name its pixels."""
        alpha = (self.colors >> 24).astype(np.int64)
        if not (coded := np.isin(alpha + INDEX, keys)).any():
            raise ValueError(
                f"No pixel of {self.name} has an alpha among alpha_entries. Its alpha values are "
                f"{', '.join(map(str, np.unique(alpha)[-12:]))}: list those that are codes."
            )
        colors = np.where(coded, self.colors | OPAQUE, self.colors)
        return replace(self, colors=colors, mask_keys=np.where(coded, alpha + INDEX, NO_KEY))

    def with_mask(self, mask: "Art") -> Self:
        """Where `mask` is opaque, let its colour name the pixel."""
        pixels = self._fitting(mask, "mask")
        chosen = pixels >= 0x80000000
        art, marks = self._split(chosen, pixels & RGB_BITS)
        keys = np.full(len(art.colors), NO_KEY) if art.mask_keys is None else art.mask_keys
        keys[len(self.colors) :] = marks
        return replace(art, mask_keys=keys)

    def with_team_mask(self, mask: "Art") -> Self:
        """Give each pixel a team weight: the mask's brightest channel times its alpha."""
        channels = unpack(mask.colors).astype(np.uint32)
        weights = (channels[:, :3].max(axis=1) * channels[:, 3] + 127) // 255
        pixels = self._fitting(replace(mask, colors=weights), "team_mask")
        art, marks = self._split((pixels > 0) & look_up(self.colors > RGB_BITS, self.frames), pixels)
        if not len(marks):
            raise ValueError(
                f"{mask.name} marks no pixel of {self.name}. Paint the team's parts white in it."
            )
        return replace(art, team_weights=np.concatenate([np.zeros(len(self.colors)), marks]).astype(np.uint8))

    def _fitting(self, mask: "Art", role: str) -> Packed:
        if mask.frames.shape[1:] != self.frames.shape[1:]:
            raise wrong_size(role, mask.name, mask.frames.shape[1:], self.name, self.frames.shape[1:])
        return mask.first_frame()

    def _split(self, chosen: NDArray[np.bool_], marks: Packed) -> tuple[Self, Indices]:
        """Give the chosen pixels a new row for each pair of row and mark. Return the new rows' marks too."""
        chosen = np.broadcast_to(chosen, self.frames.shape)
        marks = np.broadcast_to(marks, self.frames.shape)
        rows, new_marks, numbers = distinct_pairs(self.frames[chosen], marks[chosen])
        origin = np.concatenate([np.arange(len(self.colors)), rows])
        frames = self.frames.astype(index_type(len(origin)))
        frames[chosen] = numbers.astype(np.uint32) + len(self.colors)
        facts: dict[str, Any] = {
            name: values[origin]
            for name in ("colors", *NO_FACTS)
            if (values := getattr(self, name)) is not None
        }
        return replace(self, frames=frames, **facts), new_marks

    def settle(self, durations: Sequence[float] = (), half_bright: bool = False) -> tuple[Entries, Indices]:
        """Return the entries, and each pixel's entry. With `durations`, the frames play."""
        frames = self.frames if durations else self.frames[:1]
        return playing(self.entries(half_bright, [frames]), frames, durations)

    def entries(self, half_bright: bool, pictures: Sequence[Indices]) -> Entries:
        """Return the base colours as entries. `pictures` are all the pixels that show them."""
        count = len(self.colors)
        tints = None
        if half_bright and self.indices is not None:
            tints = np.where(self.indices >> 5 == 1, _HALF, RGB_BITS).astype(np.uint32)
        return Entries(
            self.name,
            self.colors,
            lambda: np.sum([count_each(picture, count) for picture in pictures], axis=0),
            self.indices,
            no_indices="is not an indexed picture" if self.indices is None else "",
            mask_keys=self.mask_keys,
            team_weights=self.team_weights,
            tints=tints,
            half_bright=() if tints is None else (range(count),),
            all_used=self.indices is None and self.mask_keys is None and self.team_weights is None,
        )


def playing(
    entries: Entries,
    frames: Sequence[Indices] | Indices,
    durations: Sequence[float],
    once: bool = False,
    is_animation: bool = False,
) -> tuple[Entries, Indices]:
    """Return entries that play some frames, and each pixel's entry. A lone frame stays still, unless `is_animation`."""
    if not durations or (len(frames) < 2 and not is_animation):
        return entries, frames[0]
    rows, pixels = index_sequences(frames)
    blank = np.full((len(rows), 1), entries.count, index_type(entries.count + 1))

    def count_pixels() -> Indices:
        areas = count_each(pixels, rows.shape[1])
        bases = entries.at_rest(np.arange(len(entries.table)))
        return np.array(
            sum(np.bincount(bases[frame], areas, len(entries.colors)) for frame in rows), np.int64
        )

    flipbook = Flipbook(np.hstack([rows, blank]), durations, once)
    return replace(entries, count_pixels=count_pixels, flipbook=flipbook), pixels
