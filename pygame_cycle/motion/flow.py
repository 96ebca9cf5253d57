"""Water that runs.

Texture must be back where it began after a short loop. In a tile it goes round, as the tiles next to it do.
A picture is cut across the flow into bands of one length, and it goes round in each of those.
A fall and its pool have separate bands. White water in a calm river goes round between its lip and its foot.
"""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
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
from .grain import falls_in
from .grids import TURNS, Grid, Step, both_ways, box_of, fill, is_seamless, levels_of, moved, padded
from .landmarks import WhiteWater, landmarks, white_water
from .shading import shaded_texture, shading_of, shores, without_streaks

Direction: TypeAlias = str | float
DIRECTIONS = {"right": 0.0, "up": 90.0, "left": 180.0, "down": 270.0}
_COMPASS = ("east", "northeast", "north", "northwest", "west", "southwest", "south", "southeast")
_BAND = 32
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
            self.along = {0.0: (1, 0), 90.0: (0, 1)}.get(self.degrees % 180)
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
        levels = look_up(levels_of(colors), patch.rows)
        moves = patch.region & ~shores(levels, patch.region)
        if not moves.any():
            return []
        heading = Heading.of(self.degrees)
        wraps = patch.wraps or all(is_seamless(levels, moves, axis) for axis in heading.axes)
        longest = _LONGEST_TILE if patch.is_tile else _LONGEST_SEAMLESS if wraps else 0
        if max(moves.shape[axis] for axis in heading.axes) <= longest:
            if not patch.is_tile and (rapids := self._rapids(patch, levels, moves, heading, colors)):
                return rapids
            course = Course(heading.round_tile(*moves.shape), partial(_round_tile, patch.lattice), wraps)
            return [(patch, self._piece(patch, levels, moves, course, colors))]

        path = heading.path(_period(levels, moves, heading))
        falls = falls_in(levels, moves, path[1]) if len(heading.axes) == 1 else None
        if falls is None:
            course = Course(path, partial(_in_bands, patch.region, False), wraps)
            return [(patch, self._piece(patch, levels, moves, course, colors))]
        water = patch.region & ~landmarks(patch.rows, levels, patch.region, falls, path[1])
        # Falls and pools each go round in bands of their own, so that neither shows the other's texture.
        pieces = []
        for region, is_pool in ((water & falls, False), (water & ~falls, True)):
            if not (moves & region).any():
                continue
            box = box_of(region)
            part = patch.within(box, region)
            course = Course(path, partial(_in_bands, part.region, is_pool), False, is_fall=not is_pool)
            pieces.append((part, self._piece(part, levels[box], moves[box] & part.region, course, colors)))
        return pieces

    def _rapids(
        self, patch: ArtPatch, levels: Bytes, moves: Flags, heading: "Heading", colors: Packed
    ) -> list[tuple[ArtPatch, Piece]]:
        """Return the pieces of a calm river with white water in it, or none if the patch is not that."""
        # A sea has no banks, and its waves must go all the way round.
        if len(heading.axes) > 1 or patch.region.all():
            return []
        turns = TURNS[heading.path(1)[1]]
        if not (falls := white_water(np.rot90(levels, turns), np.rot90(moves, turns))):
            return []
        length = min(fall.length for fall in falls) // 8 * 8
        path = heading.path(length)
        calm = moves.copy()
        pieces = []
        for fall in falls:
            np.rot90(calm, turns)[fall.rows] = False
            depths = np.arange(len(np.rot90(moves, turns)))[:, None] - fall.lips
            foam = moves & np.rot90((depths >= 0) & (depths < length), -turns)
            layout = _from_lip(fall, turns, _texels(patch, colors) * foam, foam, length)
            moving = MovingRange(
                layout.texture - 1, layout.places, layout.slides, self._rate(path), self.blend
            )
            pieces.append((patch.within(np.s_[:, :], foam), Piece(foam, moving)))
        if calm.any():
            part = patch.within(np.s_[:, :], calm)
            course = Course(path, partial(_in_bands, calm, False), False)
            pieces.append((part, self._piece(part, levels, calm, course, colors)))
        return pieces

    def _piece(self, patch: ArtPatch, levels: Bytes, moves: Flags, course: "Course", colors: Packed) -> Piece:
        path, lay_out, wraps, is_fall = course
        shading = None if patch.repeats else shading_of(levels, moves, path[1], wraps)
        if shading is None:
            texture, places, slides = lay_out(_texels(patch, colors) * moves, moves, path)
            texture -= 1
            return Piece(moves, MovingRange(texture, places, slides, self._rate(path), self.blend))
        if is_fall:
            shading = without_streaks(shading, moves, across=1 if path[1][1] else 0)
        texels, shades, shaded = shaded_texture(patch.rows, moves, shading, colors)
        layout = lay_out(texels * moves, moves, path)
        return Piece(moves, MovingRange(*layout, self._rate(path), self.blend, None, shades[moves], shaded))

    def _rate(self, path: list[Step]) -> float:
        seconds = math.hypot(*path[-1]) / abs(self.speed)
        if all(path[-1]):  # A slanting loop is rounded, or it would never line up with any other.
            rounded = (round(seconds * parts) / parts for parts in (1, 2, 4, 20))
            seconds = next((each for each in rounded if abs(each / seconds - 1) < 0.03), seconds)
        return (len(path) - 1) / seconds


def _texels(patch: ArtPatch, colors: Packed) -> Grid:
    """Return one more than each pixel's base colour, which leaves 0 free to mean land."""
    texels: Grid = patch.rows.astype(np.min_scalar_type(len(colors))) + np.uint8(1)
    return texels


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


def _line(x: int, y: int) -> list[Step]:
    steps = max(abs(x), abs(y))
    return [(round(x * step / steps), round(y * step / steps)) for step in range(steps + 1)]


def _period(levels: Bytes, moves: Flags, heading: Heading) -> int:
    """Return the length of a band: that at which the art repeats, if it does, since that leaves no joins."""
    if len(heading.axes) > 1 or moves.shape[heading.axes[0]] <= _PERIODS[0]:
        return _BAND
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
        return _BAND
    best = int((misses <= 1.1 * misses.min()).argmax())
    # Art that repeats matches at one length only. Smooth art matches nearly as well at those next to it.
    beside = [misses[at] for at in (best - 1, best + 1) if 0 <= at < len(misses)]
    if beside and misses[best] >= 0.6 * min(beside):
        return _BAND
    return int(np.array(_PERIODS)[counts >= 64][best])


class Layout(NamedTuple):
    """See `MovingRange`."""

    texture: Grid
    places: Grid
    slides: Grid


class Course(NamedTuple):
    """The way in which one stretch of water goes round."""

    path: list[Step]
    lay_out: Callable[[Grid, Flags, list[Step]], Layout]
    wraps: bool
    is_fall: bool = False


def _round_tile(lattice: Sequence[Step], texels: Grid, moves: Flags, path: list[Step]) -> Layout:
    """`texels` is 0 where the tile has land. The texture there is made up from the water's."""
    height, width = texels.shape
    fill(texels, lattice)
    _make_up(texels, path, nearer=True)
    x, y = np.array(path[:-1]).T
    texture = np.tile(texels, (2 if y.any() else 1, 2 if x.any() else 1))
    rows, columns = moves.nonzero()
    slides = -y % height * texture.shape[1] + -x % width
    return Layout(texture.reshape(-1), rows * texture.shape[1] + columns, slides[:, None])


def _from_lip(fall: WhiteWater, turns: int, texels: Grid, moves: Flags, length: int) -> Layout:
    """Lay out one band, which starts in each column at the fall's lip. `turns` make the flow run down."""
    texels = np.rot90(texels, turns)
    height, width = texels.shape
    band = np.take_along_axis(texels, (fall.lips + np.arange(length)[:, None]) % height, axis=0)
    _make_up(band, _line(0, length), nearer=True)
    places = (np.arange(height)[:, None] - fall.lips) * width + np.arange(width)
    slides = -np.arange(length) % length * width
    return Layout(np.tile(band, (2, 1)).reshape(-1), np.rot90(places, -turns)[moves], slides[:, None])


def _in_bands(region: Flags, is_pool: bool, texels: Grid, moves: Flags, path: list[Step]) -> Layout:
    """Lay the texture out twice: for the even bands, and for the odd. Upstream of each band is that band again."""
    end = path[-1]
    across, down = abs(end[0]), abs(end[1])
    if is_pool:
        texels = _mirrored_sideways(texels) if down else _mirrored_sideways(texels.T).T
    texels = padded(texels, across, down)
    _make_up(texels, path, nearer=len(path) - 1 == _BAND)
    odd = _odd_bands(padded(region, across, down), end, wanders=not is_pool)
    swap = (texels ^ moved(texels, (-end[0], -end[1]))) * odd
    # Where a band is odd, the even bands' copy has the texels from downstream. The other copy is the reverse.
    texture = np.stack([texels ^ swap, moved(texels, (-end[0], -end[1])) ^ swap]).reshape(-1)
    x, y = np.array(path[:-1]).T
    slides = -(y * texels.shape[1] + x)
    places = np.flatnonzero(padded(moves, across, down))
    places += odd.reshape(-1).take(places) * texels.size + slides.min()
    return Layout(texture, places, (slides - slides.min())[:, None])


def _mirrored_sideways(texels: Grid) -> Grid:
    """Fill each row's zeros with a mirror image of the water beside them, which cuts none of a pool's strokes."""
    width = texels.shape[1]
    columns = np.arange(width, dtype=np.int32)
    left = np.maximum.accumulate(np.where(texels, columns, -2 * width), axis=1)
    right = np.minimum.accumulate(np.where(texels, columns, 3 * width)[:, ::-1], axis=1)[:, ::-1]
    sources = 2 * np.where(columns - left <= right - columns, left, right) - columns
    # A row with little water in it is only the pool's ragged edge, and has no strokes to carry on.
    counts = np.count_nonzero(texels, axis=1, keepdims=True)
    sources = np.where(3 * counts >= counts.max(), sources.clip(0, width - 1), columns)
    mirrored: Grid = np.take_along_axis(texels, sources, axis=1)
    return mirrored


def _make_up(texels: Grid, path: list[Step], nearer: bool) -> None:
    """Fill the zeros along the flow, from afar first so that long stretches stay whole.

    That is a whole period away where the art repeats, and half of one with `nearer`.
    """
    lengths = [len(path) - 1 >> halvings for halvings in range(nearer, (len(path) - 1).bit_length())]
    usual = texels.max()
    fill(texels, [*(path[length] for length in lengths), *(both_ways([1]) if all(path[-1]) else ())])
    texels |= (texels == 0) * usual


def _odd_bands(region: Flags, end: Step, wanders: bool) -> Flags:
    """Return which pixels are in odd bands. A straight join catches the eye, unless the strokes lie along it."""
    if abs(end[0]) > abs(end[1]):
        return np.ascontiguousarray(_odd_bands(region.T, end[::-1], wanders).T)
    height, width = region.shape
    # One edge is straight, and lies where the region widens or narrows most.
    first = int(np.abs(np.diff(np.count_nonzero(region, axis=1))).argmax()) + 1
    length = abs(end[1])
    drift = np.rint(np.arange(height) * end[0] / end[1]).astype(np.intp)
    across = np.arange(width + drift.max() - drift.min())
    wander = np.sin(across * (2 * np.pi / 32)) + 0.5 * np.sin(across * (2 * np.pi / 12.8))
    starts = np.rint(wander * wanders * length / 16).astype(np.int16)
    pattern = (np.arange(2 * length, dtype=np.int16)[:, None] + starts) % (2 * length) >= length
    windows = sliding_window_view(pattern, width, axis=1)
    odd: Flags = windows[(np.arange(height) - first) % (2 * length), drift.max() - drift]
    wandering = length // 8
    odd[max(first - wandering, 0) : first] = True
    odd[first : first + wandering] = False
    return odd
