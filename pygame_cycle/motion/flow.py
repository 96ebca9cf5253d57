"""Water that runs."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..colors import RGB_BITS, Bytes, Color, Packed, pack_one, parse_color
from ..errors import number, unknown
from ..images.indexing import look_up
from ..limits import MAX_DEGREES
from ..palette.entries import Flags
from ..palette.moving import MovingRange
from .base import ArtPatch, Motion, Piece, Where, parse_speed
from .grids import TURNS, Step, as_laid, box_of, closed, is_seamless, levels_of
from .layouts import Layout, along_picture, close_gaps, round_tile
from .shading import shading_of, without_streaks
from .shadows import chequered
from .shores import open_water, shores
from .stretches import Stretch, falls_and_pools
from .texture import Texture, texture_of, unshaded
from .white_water import WhiteWater, foam_bands, streak_missed_foam, white_water, without_banks

Direction: TypeAlias = str | float
DIRECTIONS = {"right": 0.0, "up": 90.0, "left": 180.0, "down": 270.0}
_COMPASS = ("east", "northeast", "north", "northwest", "west", "southwest", "south", "southeast")
_FREE_LENGTHS = sorted(range(24, 41), key=lambda steps: abs(steps - 32))
_COMMON_LOOPS = (8, 12, 16)
"""Seconds that hold a whole number of loops of a 16-pixel tile, a ripple and a sparkle, by default."""
_MOST_ROUNDING = 0.065
"""The diagonal of a 16-pixel tile needs 6%."""
_PERIODS = range(16, 65)
_LONGEST_TILE = 256
_LONGEST_SEAMLESS = 128
"""Past these, going once round is no short loop."""


class Flow(Motion):
    """Make the texture of still art travel, while its shading, shores and shadows stay. Pass it as `motion=`.

    `where` is a `Hue`, colours, indices, or a mask picture's path or Surface. `direction` is "up", "down",
    "left", "right", a compass point such as "southeast", or degrees anticlockwise from the right. With a
    mask it may be a dict, from each of the mask's colours to a direction.
    `speed` is in pixels a second. `blend` mixes colours between steps.
    `tile` is the size of a sheet's cells, each of which then flows on its own and meets its like unbroken.
    """

    def __init__(
        self,
        where: Where,
        direction: Direction | Mapping[Color, Direction] = "down",
        speed: float = 16,
        blend: bool = False,
        tile: int | tuple[int, int] | None = None,
    ) -> None:
        super().__init__(where, blend, tile)
        self.speed = parse_speed(speed)
        self.is_stopped = not self.speed
        self._parts: list[tuple[int | None, Motion]] = []
        self.degrees = 0.0
        if not isinstance(direction, Mapping):
            self.degrees = _parse_direction(direction) + (180 if self.speed < 0 else 0)
            self.along = {0.0: (1, 0), 90.0: (0, -1), 180.0: (-1, 0), 270.0: (0, 1)}.get(self.degrees % 360)
        elif self.mask is None or not direction:
            raise ValueError(
                "A direction for each colour needs a mask. Give its path as where, and its colours."
            )
        else:
            for color, each in direction.items():
                key = pack_one(parse_color(color)) & int(RGB_BITS)
                self._parts.append((key, Flow(where, each, speed, blend, tile)))

    def parts(self) -> list[tuple[int | None, Motion]]:
        return self._parts or super().parts()

    def pieces(self, patch: ArtPatch, colors: Packed) -> list[tuple[ArtPatch, Piece]]:
        if self.is_stopped:
            return []
        heading = Heading.of(self.degrees)
        is_straight_picture = self.along is not None and not patch.is_tile
        if self.along and is_straight_picture:
            # The searches for falls expect water that runs down.
            patch = patch.turned(TURNS[self.along])
            heading = _DOWN
        levels = look_up(levels_of(colors), patch.rows)
        if is_straight_picture and (falls := white_water(levels, patch.region)):
            return self._in_white_water(patch, levels, falls, colors)

        moves = open_water(patch, levels)
        if not patch.is_tile:
            moves &= ~chequered(levels, moves)
        if not moves.any():
            return []
        wraps = patch.wraps or all(is_seamless(levels, moves, axis) for axis in heading.axes)
        longest = _LONGEST_TILE if patch.is_tile else _LONGEST_SEAMLESS if wraps else 0
        if max(moves.shape[axis] for axis in heading.axes) <= longest:
            path = heading.round_tile(*moves.shape)

            def shading(levels: Bytes) -> Bytes | None:
                if patch.repeats:
                    return None
                laid = as_laid(levels * moves, patch.lattice)
                return shading_of(laid, laid > 0, path[1], wraps or bool(patch.lattice))

            texture = unshaded(patch.rows, levels, moves, colors, shading)
            layout = round_tile(texture, moves, path, patch.lattice)
            return [(patch, self._piece(moves, texture, layout, path))]

        # The strokes that a hue misses are part of the water's shape.
        gaps = closed(patch.region) & ~patch.region
        stretches = [Stretch("open", patch.region | gaps)]
        if self.along and is_straight_picture:
            is_sideways = bool(self.along[0])
            stretches = falls_and_pools(patch.rows, levels, patch.region | gaps, moves | gaps, is_sideways)
        path = heading.path(_period(levels, moves, heading) or _free_length(heading, self.speed))
        wet = [stretch for stretch in stretches if (stretch.region & moves).any()]
        return [self._in_stretch(patch, levels, moves, stretch, path, colors) for stretch in wet]

    def _in_white_water(
        self, patch: ArtPatch, levels: Bytes, falls: list[WhiteWater], colors: Packed
    ) -> list[tuple[ArtPatch, Piece]]:
        length = len(patch.run) if patch.run else min(fall.length for fall in falls)
        path = _DOWN.path(length)
        calm, river, falling = patch.region.copy(), patch.region.copy(), np.zeros_like(patch.region)
        for fall in falls:
            calm[fall.box] = False
            river[fall.box] = fall.water
            falling[fall.box] = fall.falling
        shore = shores(levels * ~falling, river) & ~falling
        pieces = []
        for fall in falls:
            part = patch.within(fall.box, patch.region)
            inner = without_banks(fall.water) & ~shore[fall.box]
            texture = texture_of(part.rows, inner, None, colors)
            streak_missed_foam(texture, fall, part.region)
            for band, layout in foam_bands(texture.texels, inner & part.region, fall, length, patch.run):
                pieces.append((part, self._piece(band, texture, layout, path)))
        if (moves := calm & ~shore).any():
            pieces.append(self._in_stretch(patch, levels, moves, Stretch("open", calm), path, colors))
        return pieces

    def _in_stretch(
        self, patch: ArtPatch, levels: Bytes, moves: Flags, stretch: Stretch, path: list[Step], colors: Packed
    ) -> tuple[ArtPatch, Piece]:
        box = box_of(stretch.region)
        part = patch.within(box, stretch.region & patch.region)
        levels, moves = levels[box], moves[box] & part.region

        def shading(levels: Bytes) -> Bytes | None:
            if patch.repeats:
                return None
            found = shading_of(levels, moves, path[1], wraps=False, is_pool=stretch.kind == "pool")
            if found is not None and stretch.kind == "fall":
                return without_streaks(levels, found, moves)
            return found

        texture = unshaded(part.rows, levels, moves, colors, shading)
        close_gaps(texture, stretch.region[box] & ~part.region)
        layout = along_picture(texture, moves, path, grain={"fall": 0, "pool": 1}.get(stretch.kind))
        return part, self._piece(moves, texture, layout, path)

    def _piece(self, moves: Flags, texture: Texture, layout: Layout, path: list[Step]) -> Piece:
        texels, places, slides, changes = layout
        moving = MovingRange(texels, places, slides, self._rate(path), self.blend, changes=changes)
        return Piece(moves, replace(moving, shades=texture.shades, shaded=texture.shaded))

    def _rate(self, path: list[Step]) -> float:
        seconds = math.hypot(*path[-1]) / abs(self.speed)
        if all(path[-1]):  # A slanting loop is rounded, or it would never line up with any other.
            fitted = (_part_of(common, seconds) for common in _COMMON_LOOPS)
            near = (each for each in fitted if abs(seconds / each - 1) < _MOST_ROUNDING)
            seconds = next(near, round(4 * seconds) / 4)
        return (len(path) - 1) / seconds


def _parse_direction(direction: Direction) -> float:
    if not isinstance(direction, str):
        return number(direction, "direction (a word, or degrees)", -MAX_DEGREES, MAX_DEGREES)
    words = DIRECTIONS | {point: 45.0 * turn for turn, point in enumerate(_COMPASS)}
    if (word := re.sub(r"[\s_-]", "", direction.casefold())) not in words:
        raise ValueError(f"{unknown('direction', direction, words)} Or give degrees, without quotes.")
    return words[word]


class Heading(NamedTuple):
    """One step of a flow: a whole pixel along one axis, and a part of one along the other."""

    x: float
    y: float

    @classmethod
    def of(cls, degrees: float) -> "Heading":
        x, y = math.cos(math.radians(degrees % 360)), -math.sin(math.radians(degrees % 360))
        longer = max(abs(x), abs(y))
        return cls(round(x / longer, 6), round(y / longer, 6))

    @property
    def axes(self) -> list[int]:
        return [axis for axis, part in enumerate((self.y, self.x)) if part]

    def path(self, steps: int) -> list[Step]:
        """Return where a texel is after each step, from none to all of them."""
        return _line(round(self.x * steps), round(self.y * steps))

    def round_tile(self, height: int, width: int) -> list[Step]:
        """Return a path that ends a whole number of tiles away, as near to this heading as a short one can."""
        across, down = abs(self.x) / width, abs(self.y) / height
        most = max(128 // max(width, height), 2)
        slope = Fraction(min(across, down) / max(across, down)).limit_denominator(most)
        columns, rows = slope.as_integer_ratio() if across < down else slope.as_integer_ratio()[::-1]
        return _line(int(math.copysign(columns * width, self.x)), int(math.copysign(rows * height, self.y)))


_DOWN = Heading(0, 1)


def _line(x: int, y: int) -> list[Step]:
    steps = max(abs(x), abs(y))
    return [(round(x * step / steps), round(y * step / steps)) for step in range(steps + 1)]


def _free_length(heading: Heading, speed: float) -> int:
    """Return the steps in a loop that could be of any length, so that it ends when other motions' loops do."""

    def misfit(steps: int) -> float:
        seconds = math.hypot(round(heading.x * steps), round(heading.y * steps)) / abs(speed)
        return round(abs(seconds / _part_of(_COMMON_LOOPS[0], seconds) - 1), 4)

    return min(_FREE_LENGTHS, key=misfit)


def _part_of(common: float, seconds: float) -> float:
    """Return about that many seconds, which go a whole number of times into `common`."""
    return common / max(round(common / seconds), 1)


def _period(levels: Bytes, moves: Flags, heading: Heading) -> int | None:
    """Return the length at which the art repeats, if it does. A loop of that length has no joins."""
    if len(heading.axes) > 1 or moves.shape[heading.axes[0]] <= _PERIODS[0]:
        return None
    lines, inside = (np.moveaxis(each, heading.axes[0], 1) for each in (levels, moves))
    chosen = np.flatnonzero(inside.any(axis=1))
    chosen = chosen[:: len(chosen) // max(2000 // lines.shape[1], 4) + 1]
    # Changes from pixel to pixel are compared, since those repeat even under a gradient.
    changes = np.diff(lines[chosen].astype(np.int16))
    inside = inside[chosen, 1:] & inside[chosen, :-1]
    length = changes.shape[1]
    later, later_inside = (
        sliding_window_view(np.pad(each, ((0, 0), (0, _PERIODS[-1]))), length, axis=1)[:, _PERIODS[0] :]
        for each in (changes, inside)
    )
    both = later_inside & inside[:, None]
    counts = np.count_nonzero(both, axis=(0, 2))
    misses = (np.abs(later - changes[:, None]) * both).sum(axis=(0, 2))[counts >= 64] / counts[counts >= 64]
    if not len(misses) or misses.min() >= 0.5 * np.median(misses):
        return None
    best = int((misses <= 1.1 * misses.min()).argmax())
    # Art that repeats matches at one length only. Smooth art matches nearly as well at those next to it.
    beside = [misses[at] for at in (best - 1, best + 1) if 0 <= at < len(misses)]
    if beside and misses[best] >= 0.6 * min(beside):
        return None
    return int(np.array(_PERIODS)[counts >= 64][best])
