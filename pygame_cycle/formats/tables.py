"""Team tables from pictures: swatches, and two versions of one sprite."""

import numpy as np

from ..colors import RGB_BITS, Packed, to_hex, unpack
from ..images.indexing import count_each, distinct_pairs
from .load import Source, read_art

Table = list[tuple[int, int, int]]
_LEAST_TINGE = 16
"""Levels from grey, below which a colour's hue counts for less."""
_HUE_MARGIN = 0.5
"""Hues must vary at most this much along the tables, compared with across them."""


def load_tables(swatch: Source, by: str | None = None) -> list[Table]:
    """Return the tables in a swatch picture, enlarged or not. The first is usually `color_from`.

    `by` is "columns" or "rows". It may be left out if the tables are plainly ramps of shades: each keeps
    its hue, and changes in brightness more than the tables differ. Otherwise it is asked for.
    """
    return read_swatch(swatch, by, "Pass by='rows' or by='columns'.")


def read_swatch(swatch: Source, by: str | None, how_to_say: str) -> list[Table]:
    """Do what `load_tables` does. `how_to_say` ends the error that asks for the direction."""
    if by not in (None, "columns", "rows"):
        raise ValueError(f"by must be 'columns' or 'rows', not {by!r}.")
    art = read_art(swatch)
    pixels = art.first_frame()
    shown = pixels > RGB_BITS
    cells = _cells(_cells(pixels[shown.any(axis=1)][:, shown.any(axis=0)]).T).T
    if not cells.size or (cells <= RGB_BITS).any() or cells.size > 65536:
        raise ValueError(f"{art.name} is not a full grid of colours. Give every table the same length.")
    if by is None and (by := _direction(cells)) is None:
        rows, columns = cells.shape
        raise ValueError(
            f"{art.name} could be {rows} rows of {columns} colours or {columns} columns of {rows}, and its "
            f"colours leave that in doubt. {how_to_say}"
        )
    return [_table(line) for line in (cells.T if by == "columns" else cells)]


def _direction(cells: Packed) -> str | None:
    """Return the way in which a grid's tables run, if its hues and its brightness agree on that."""
    if 1 in cells.shape:
        return "rows" if len(cells) == 1 else "columns"
    rgb = unpack(cells)[..., :3].astype(float)
    light = rgb.mean(axis=2)
    tinge = rgb - light[..., None]
    # A hue is a direction, so that a dark and a light shade have the same one. A grey has none.
    hues = tinge / np.maximum(np.linalg.norm(tinge, axis=2, keepdims=True), _LEAST_TINGE)
    for by, along, across in (("rows", 1, 0), ("columns", 0, 1)):
        keeps_hue = hues.std(axis=along).mean() < _HUE_MARGIN * hues.std(axis=across).mean()
        if keeps_hue and light.std(axis=along).mean() > light.std(axis=across).mean():
            return by
    return None


def _cells(pixels: Packed) -> Packed:
    """Keep one row of pixels for each row of cells. Equal neighbours stay two cells: position is identity."""
    if not pixels.size:
        return pixels
    starts = np.flatnonzero(np.r_[True, (pixels[1:] != pixels[:-1]).any(axis=1)])
    heights = np.diff(starts, append=len(pixels))
    return pixels[np.repeat(starts, np.rint(heights / heights.min()).astype(np.intp))]


def learn_table(before: Source, after: Source) -> tuple[Table, Table]:
    """Return the `color_from` and `color_to` that turn one version of a sprite exactly into another.

    It is an error if no table can: where one colour of `before` has become two in `after`.
    """
    old, new = read_art(before), read_art(after)
    source, target = old.first_frame(), new.first_frame()
    if source.shape != target.shape:
        sizes = [f"{pixels.shape[1]}x{pixels.shape[0]}" for pixels in (source, target)]
        raise ValueError(
            f"{old.name} is {sizes[0]} but {new.name} is {sizes[1]}. Give two versions of one sprite."
        )
    shown = (source > RGB_BITS) & (target > RGB_BITS)
    color_from, color_to, numbers = distinct_pairs(source[shown] & RGB_BITS, target[shown] & RGB_BITS)
    if len(twice := np.flatnonzero(color_from[1:] == color_from[:-1])):
        counts, at = count_each(numbers, len(color_to)), twice[0]
        raise ValueError(
            f"No table turns {old.name} into {new.name}: {to_hex(color_from[at])} becomes "
            f"{to_hex(color_to[at])} on {counts[at]} pixels and {to_hex(color_to[at + 1])} on {counts[at + 1]}. "
            "Try them the other way round, or use a team_mask."
        )
    if not (changed := color_from != color_to).any():
        raise ValueError(f"{old.name} and {new.name} have the same colours. Give two teams of one sprite.")
    return _table(color_from[changed]), _table(color_to[changed])


def _table(colors: Packed) -> Table:
    return [(r, g, b) for r, g, b, _ in unpack(np.ascontiguousarray(colors)).tolist()]
