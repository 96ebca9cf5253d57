"""A team: chosen entries, and the colours that they become."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..colors import (
    OPAQUE,
    RGB_BITS,
    RGBA,
    Bytes,
    Color,
    Colors,
    Packed,
    is_one_color,
    pack,
    parse_color,
    parse_colors,
    to_hex,
)
from ..effects.hue import Hue
from ..effects.light import check_lengths
from ..effects.recoloring import HueShades
from .matching import match
from .shades import Floats, brightness, derive, kept_apart, main_brightness, mix, spread

ColorTo: TypeAlias = Color | Colors
UNCHANGED = "unchanged"
"""A `color_to` that names a region and leaves it as drawn, until `set_team`."""


@dataclass(frozen=True)
class Selection:
    """The entries that take a team's colours."""

    ramp: Packed
    """The source shades."""
    rows: NDArray[np.intp]
    """The chosen entries."""
    shades: NDArray[np.intp]
    """For each of `rows`, its position in `ramp`."""
    by_color: bool = True
    weights: Floats | None = None
    """From a mask: how far each of `rows` changes, from 0 to 1."""
    hues: tuple[Hue, ...] = ()
    """The hues that chose it. The first one's colour stands for the whole ramp."""

    @cached_property
    def hue_shades(self) -> HueShades:
        return HueShades(self.ramp, self.hues[0])


class Team:
    """A selection with its new colours. All change in one pass, so A to B and B to C do not chain."""

    def __init__(self, selection: Selection, color_to: ColorTo) -> None:
        self.selection = selection
        ramp, weights = selection.ramp, selection.weights
        self._is_unchanged = isinstance(color_to, str) and color_to == UNCHANGED
        if self._is_unchanged:
            table = ramp
        elif is_one_color(color_to):
            self._shade = _shader(selection, parse_color(color_to))  # type: ignore[arg-type]
            table = self._shade(ramp) if weights is not None else kept_apart(ramp, self._shade(ramp))
        else:
            table = pack(parse_colors(color_to, "color_to"))  # type: ignore[arg-type]
            if weights is not None or selection.hues:
                self._shade = partial(spread, ramp, table)
                table = self._shade(ramp)
            check_lengths(len(ramp), len(table))
            if selection.by_color:
                _check_consistent(ramp, table)
        self.table = (table if weights is None else mix(ramp, table, weights)) & RGB_BITS

    def recolor(self, colors: Packed) -> Packed:
        """Return a palette's colours in this team, each with its own alpha."""
        if self._is_unchanged:
            return colors
        return self._replace(colors, self.selection.rows, self.selection.shades)

    def recolor_listed(self, colors: Packed, named: Packed, weights: Bytes) -> Packed:
        """Return the colours that effects list in this team: by what they are `named`, or by a mask's weights."""
        if self._is_unchanged or not len(colors):
            return colors
        if self.selection.weights is not None:
            return colors & OPAQUE | mix(colors, self._shade(colors), weights / 255) & RGB_BITS
        if self.selection.hues:  # A listed colour of the hue changes too, though the art may lack it.
            chosen = np.any([hue.picks(named) for hue in self.selection.hues], axis=0)
            colors = np.where(chosen, colors & OPAQUE | self._shade(named) & RGB_BITS, colors)
        return self._replace(colors, *match(named, self.selection.ramp))

    def _replace(self, colors: Packed, rows: NDArray[np.intp], shades: NDArray[np.intp]) -> Packed:
        changed = colors.copy()
        changed[rows] = colors[rows] & OPAQUE | self.table[shades]
        return changed


def _shader(selection: Selection, color: RGBA) -> Callable[[Packed], Packed]:
    """Return what gives any of a selection's shades in one colour."""
    ramp, weights = selection.ramp, selection.weights
    if selection.hues:

        def shade(colors: Packed) -> Packed:
            own = selection.hue_shades
            shades = own if colors is ramp else HueShades(colors, selection.hues[0], like=own)
            return shades.recolored(color)

        return shade
    main = main_brightness(ramp) if weights is None else np.average(brightness(ramp), weights=weights)
    return partial(derive, ramp, float(main), color)


def _check_consistent(ramp: Packed, table: Packed) -> None:
    sources = ramp.tolist()
    if len(set(sources)) == len(sources):
        return
    seen: dict[int, int] = {}
    for source, target in zip(sources, table.tolist(), strict=True):
        if seen.setdefault(source, target) != target:
            raise ValueError(
                f"color_from lists {to_hex(source)} twice, to become {to_hex(seen[source])} and "
                f"{to_hex(target)}. List it once, or choose the entries by index."
            )
