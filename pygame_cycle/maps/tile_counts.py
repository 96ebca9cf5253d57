"""How often a map shows each tile, and each pair of tiles side by side. An animation counts for all its frames."""

from collections import Counter
from collections.abc import Iterable

from ..images.indexing import count_each, distinct, distinct_pairs
from .model import Layer, ObjectLayer, TileLayer
from .tiled_map import MapModel


def count_tiles(file: MapModel, layers: Iterable[Layer], every_frame: bool = True) -> Counter[int]:
    """Count by gid, flips included."""
    placed: Counter[int] = Counter()
    for layer in layers:
        if isinstance(layer, TileLayer) and layer.gids.size:
            gids, numbers = distinct(layer.gids)
            placed.update(dict(zip(gids.tolist(), count_each(numbers, len(gids)).tolist(), strict=True)))
        elif isinstance(layer, ObjectLayer):
            placed.update(item.gid for item in layer.objects.values())
    counts: Counter[int] = Counter()
    for gid, count in placed.items():
        for frame in set(_frames(file, gid)[: None if every_frame else 1]) if gid else ():
            counts[frame] += count
    return counts


def count_neighbours(
    file: MapModel, layers: Iterable[Layer], side: tuple[int, int]
) -> Counter[tuple[int, int]]:
    """Count each gid with the one that is a column to its right, for (1, 0), or a row below, for (0, 1)."""
    across, down = side
    counts: Counter[tuple[int, int]] = Counter()
    for layer in layers:
        if not isinstance(layer, TileLayer):
            continue
        rows, columns = layer.gids.shape
        first, second = layer.gids[: rows - down, : columns - across], layer.gids[down:, across:]
        both = (first != 0) & (second != 0)
        firsts, seconds, numbers = distinct_pairs(first[both], second[both])
        totals = count_each(numbers, len(firsts))
        for one, other, count in zip(firsts.tolist(), seconds.tolist(), totals.tolist(), strict=True):
            for pair in set(zip(_frames(file, one), _frames(file, other), strict=False)):
                counts[pair] += count
    return counts


def _frames(file: MapModel, gid: int) -> list[int]:
    return [frame for frame, _ in file.tiles.frames(gid) if frame] or [gid]
