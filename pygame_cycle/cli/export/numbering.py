"""Renumbers entries so that each cycle's are side by side, which is all that a paint program can store."""

from collections.abc import Sequence
from itertools import islice, pairwise, product

Ring = tuple[int, ...]
"""A cycle's entries, in order. It may be stored from any of them, and in either direction."""
_MOST_TRIES = 2000


def is_run(ring: Ring) -> bool:
    """
    >>> is_run((4, 5, 3)), is_run((5, 4, 3)), is_run((3, 5, 4, 6))
    (True, True, False)
    """
    return sum(abs(one - other) == 1 for one, other in pairwise((*ring, ring[0]))) >= len(ring) - 1


def side_by_side(entries: Sequence[int], rings: Sequence[Ring]) -> list[int]:
    """Return the entries in an order that makes each ring a run. Rings that overlap may have no such order.

    The entries of a ring gather at its lowest, and the others keep their order.

    >>> side_by_side(range(7), [(1, 5, 3)])
    [0, 1, 5, 3, 2, 4, 6]
    """
    rows = {entry: [entry] for entry in entries}
    for group in _overlapping(rings):
        if not all(map(is_run, group)) and (row := _one_row(group)):
            rows |= {entry: [] for entry in row}
            rows[min(row)] = row
    return [entry for row in rows.values() for entry in row]


def _overlapping(rings: Sequence[Ring]) -> list[list[Ring]]:
    """Return the rings in groups, so that no entry is in two groups."""
    groups: list[list[Ring]] = []
    for ring in dict.fromkeys(rings):
        touched = [group for group in groups if any(set(ring) & set(other) for other in group)]
        groups = [group for group in groups if group not in touched]
        groups.append([*(other for group in touched for other in group), ring])
    return groups


def _one_row(group: list[Ring]) -> list[int] | None:
    """Try the places at which each ring can be cut open, until the pieces lie along one row."""
    openings = [[ring[cut:] + ring[:cut] for cut in range(len(ring))] for ring in group]
    rows = (_joined(pieces) for pieces in islice(product(*openings), _MOST_TRIES))
    return next(filter(None, rows), None)


def _joined(pieces: Sequence[Ring]) -> list[int] | None:
    """Return the row in which neighbours in any piece are neighbours, if there is one."""
    neighbours: dict[int, set[int]] = {entry: set() for piece in pieces for entry in piece}
    for piece in pieces:
        for one, other in pairwise(piece):
            neighbours[one].add(other)
            neighbours[other].add(one)
    ends = [entry for entry, beside in neighbours.items() if len(beside) == 1]
    if not ends or any(len(beside) > 2 for beside in neighbours.values()):
        return None
    row = ends[:1]
    while onward := neighbours[row[-1]].difference(row[-2:]):
        row += onward
    return row
