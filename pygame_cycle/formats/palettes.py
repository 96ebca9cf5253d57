"""Palette files."""

import os
from pathlib import Path

from .read import read_picture


def load_colors(path: str | os.PathLike[str]) -> list[tuple[int, int, int]]:
    """Return the colours of a palette file, in order and with their duplicates."""
    picture = read_picture(Path(path))
    colors = picture.frames[0, 0] if picture.colors is None else picture.colors
    return [(r, g, b) for r, g, b, _ in colors.tolist()]
