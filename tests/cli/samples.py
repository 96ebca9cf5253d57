"""Small files for the commands, written in the working folder."""

from itertools import accumulate
from pathlib import Path
from xml.sax.saxutils import quoteattr

import numpy as np
from PIL import Image, ImageSequence

from tests.art import ramp, save_indexed
from tests.formats.files import crng, iff

COLORS = ramp(32)
INDICES = np.arange(32, dtype=np.uint8).reshape(4, 8)


def hexes(colors):
    return ["#" + bytes(color).hex() for color in colors]


def opaque(colors, indices=INDICES):
    return np.array([(*np.rint(color), 255) for color in colors], np.uint8)[indices]


def cycle(entries, rate, more=""):
    return f"[[cycle]]\nentries = {entries!r}\nrate = {rate}\n{more}\n"


def with_sidecar(name, text):
    if text:
        Path(name).with_suffix(".cycle.toml").write_text(text)
    return name


def indexed(sidecar="", name="art.png", colors=COLORS, **options):
    return with_sidecar(save_indexed(name, colors, INDICES, **options), sidecar)


def true_color(pixels, sidecar="", name="art.png"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(np.array(pixels, np.uint8)).save(name)
    return with_sidecar(name, sidecar)


def lbm(*ranges, name="art.lbm", colors=COLORS, **options):
    """An ILBM with ranges given as low, high, stored rate and flags."""
    Path(name).write_bytes(iff(INDICES, *(crng(*each) for each in ranges), colors=colors, **options))
    return name


def animation(frames, milliseconds, name="art.gif"):
    first, *rest = (Image.fromarray(frame[..., :3]) for frame in frames)
    first.save(name, save_all=True, append_images=rest, duration=milliseconds, loop=0)
    return name


def level(sidecar="", layers=(("", "1,2"),), animations=None, own=""):
    """A map of two 4x4 cells, which by default looks just like its sheet."""
    indexed(sidecar, "sheet.png")
    tiles = "".join(
        f'<tile id="{tile}"><animation>'
        + "".join(f'<frame tileid="{shown}" duration="{ms}"/>' for shown, ms in frames)
        + "</animation></tile>"
        for tile, frames in (animations or {}).items()
    )
    Path("sheet.tsx").write_text(
        '<tileset name="sheet" tilewidth="4" tileheight="4">'
        f'<image source="sheet.png" width="8" height="4"/>{tiles}</tileset>'
    )
    body = "".join(
        f'<layer name="layer {at}" width="2" height="1" {more}><data encoding="csv">{gids}</data></layer>'
        for at, (more, gids) in enumerate(layers)
    )
    Path("level.tmx").write_text(
        '<map orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4">'
        f'<properties><property name="cycle" value={quoteattr(own)}/></properties>'
        f'<tileset firstgid="1" source="sheet.tsx"/>{body}</map>'
    )
    return "level.tmx"


def played(path):
    """An animation as Pillow reads it: the RGBA frames, and the seconds at which each starts, then the end."""
    with Image.open(path) as image:
        pairs = [(np.array(f.convert("RGBA")), f.info["duration"]) for f in ImageSequence.Iterator(image)]
    return [frame for frame, _ in pairs], [ms / 1000 for ms in accumulate((ms for _, ms in pairs), initial=0)]
