"""What moves in the palette. Each picture's sidecar gets the effects whose entries it uses."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from . import palette as p
from .lettering import GLYPHS, spelt
from .paint import Pixels, blank, stamp


@dataclass
class Range:
    name: str
    entries: list[int]
    tables: dict[str, dict[str, object]]
    """Sidecar tables by name, each with its keys other than `entries`."""

    def toml(self) -> str:
        lines = [f"# {self.name}"]
        first, last = self.entries[0], self.entries[-1]
        for table, keys in self.tables.items():
            settings = {"entries": f"{first}-{last}" if last > first else [first], **keys}
            lines += [
                f"[[{table}]]",
                *(f"{key} = {json.dumps(value)}" for key, value in settings.items()),
                "",
            ]
        return "\n".join(lines)


def flowing(name: str, entries: list[int], rate: float) -> Range:
    return Range(name, entries, {"cycle": {"rate": rate, "blend": True}})


MOVING = [
    flowing("swell", p.SWELL, 3.5),
    flowing("wavelets", p.WAVELET, 4.5),
    flowing("shelf", p.SHELF, 4),
    flowing("shallows", p.SHALLOWS, 4),
    flowing("lagoon", p.LAGOON, 4),
    flowing("surf", p.SURF, 4),
    flowing("wash", p.WASH, 4),
    flowing("currents", p.CURRENT, 14),
    flowing("waterfall", p.FALL, 13),
    flowing("river", p.STREAM, 9),
    Range("foam", p.FOAM, {"cycle": {"rate": 5}}),
    Range("windows", p.WINDOWS, {"cycle": {"rate": 0.4}, "glow": {"off": p.COLORS[p.SLATE[2]]}}),
    Range("lanterns", p.LANTERN, {"glow": {"off": [p.COLORS[p.PLASTER[2]], p.COLORS[p.SLATE[4]]]}}),
    Range("bulbs", p.FESTOON, {"cycle": {"rate": 2}, "glow": {}}),
    Range("glimmer", p.GLIMMER, {"cycle": {"rate": 5, "blend": True}, "glow": {"off": "#00000000"}}),
    Range("fire", p.FIRE, {"flicker": {"rate": 9}, "glow": {}}),
]
OTHERS = [
    flowing("glint", p.GLINT, 7),
    Range("lenses", p.TEAM[6:7], {"glow": {}}),
    Range("text", [p.TEXT], {"glow": {}}),
    Range("lightning", [p.BOLT], {"glow": {}}),
]


def write_sidecar(picture: Path, ranges: list[Range]) -> None:
    with Image.open(picture) as image:
        used = set(np.unique(image).tolist())
    tables = [moving.toml() for moving in ranges if used.intersection(moving.entries)]
    picture.with_suffix(".cycle.toml").write_text("\n".join(tables), newline="\n")


def swatches() -> Pixels:
    """Return the palette as a picture: a named row for each range that moves, then the ramps."""
    pixels = blank(146, 8 * len(MOVING) + 27)
    for row, moving in enumerate(MOVING):
        stamp(pixels, spelt(moving.name.upper(), GLYPHS), 0, row * 8)
        stamp(pixels, np.kron([moving.entries], np.ones((7, 6), int)).astype(np.uint8), 50, row * 8)
    for number, entry in enumerate(range(p.INK, p.SWELL[0])):
        row, column = divmod(number, 24)
        stamp(pixels, np.full((7, 6), entry, np.uint8), 2 + column * 6, 8 * (len(MOVING) + row) + 3)
    return pixels
