"""A lighthouse's beam: a disc of sectors, whose entries take turns to be anything but clear."""

import json
from pathlib import Path

import numpy as np

from .paint import dither, grid, save
from .palette import COLORS, TEAM

SECTORS = 24  # to half a turn, so that two beams stand opposite
RINGS = [(TEAM[7], 215), (TEAM[7], 160), (TEAM[6], 105), (TEAM[6], 48)]
"""Colour and alpha, from the lantern outward."""
PROFILE = [0.35, 0.9, 1, 0.9, 0.35, *[0] * (SECTORS - 5)]


def write(folder: Path) -> None:
    x, y = grid(200, 130)
    u, v = (x - 99.5) / 100, (y - 64.5) / 65
    ring = (np.hypot(u, v) * len(RINGS) + 0.8 * dither(200, 130) + 0.4).astype(int)
    sector = (np.arctan2(v, u) / np.pi % 1 * SECTORS).astype(int)
    pixels = np.where((ring < len(RINGS)) & (np.hypot(u, v) > 0.05), 1 + ring * SECTORS + sector, 0)
    colors, tables = [COLORS[0]], []
    for tint, alpha in RINGS:
        sweep = [f"{COLORS[tint]}{round(alpha * share):02x}" for share in PROFILE]
        for turn in range(SECTORS):
            track = json.dumps(sweep[-turn:] + sweep[:-turn])
            tables.append(f"[[track]]\nentry = {len(colors)}\ncolors = {track}\nrate = 9\nblend = true\n")
            colors.append(COLORS[tint])
    tables.append(f'[[glow]]\nentries = "1-{len(colors) - 1}"\noff = "#00000000"\n')
    save(folder / "beam.png", pixels.astype(np.uint8), colors)
    (folder / "beam.cycle.toml").write_text("\n".join(tables), newline="\n")
