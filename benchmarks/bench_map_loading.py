"""Loading and editing Tiled maps.

A load runs from the file to a first frame of 427x240, and each is the median of five fresh processes. The maps are
those of a released game if the corpus is there, and else generated ones with tilesets of the same kind.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import pygame
import pyscroll
import pytmx
from PIL import Image

import pygame_cycle as pc

from .scenes import screen, write_map
from .timing import CORPUS, Row, race

ROOT = Path(__file__).resolve().parents[1]
GAME = CORPUS / "games/tuxemon/maps"
VIEW = (427, 240)
PEER = "pytmx and pyscroll"


def time_loads(warm_up, *paths):
    """Print our seconds and the peer's for each map in turn. `warm_up` keeps imports out of them."""
    target, kept = screen(VIEW), []

    def ours(path):
        kept[:] = [pc.load_map(path, stage=pc.Stage())]  # A game holds one map until it has the next.
        kept[0].draw(target)

    def theirs(path):
        view = pyscroll.BufferedRenderer(pyscroll.TiledMapData(pytmx.load_pygame(path)), VIEW)
        view.draw(target, target.get_rect())

    def seconds(load, path):
        began = perf_counter()
        load(path)
        return perf_counter() - began

    times = [[seconds(load, path) for load in (theirs, ours)][::-1] for path in (warm_up, *paths)]
    print(json.dumps(times[1:]))


def in_fresh_processes(*paths):
    code = f"from benchmarks.bench_map_loading import time_loads; time_loads(*{list(map(str, paths))})"
    runs = [
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, cwd=ROOT)
        for _ in range(5)
    ]
    return np.median([json.loads(run.stdout.splitlines()[-1]) for run in runs], axis=0)


def write_towns(folder):
    """Three maps of 40x40 cells that share two sheets of 2,048 tiles, half of which have properties."""
    rng = np.random.default_rng(3)
    described = (
        '<tile id="{}"><properties><property name="enter_from" value="left,down"/></properties></tile>'
    )
    tilesets = ""
    for number in range(2):
        colors = rng.integers(0, 256, (400, 4), np.uint8) | np.uint8([0, 0, 0, 255])
        colors[:160] = 0
        blocks = rng.integers(0, 400, (512, 128))
        Image.fromarray(colors[blocks.repeat(2, 0).repeat(4, 1)]).save(folder / f"{number}.png")
        (folder / f"{number}.tsx").write_text(
            f'<tileset name="{number}" tilewidth="16" tileheight="16" tilecount="2048" columns="32">'
            f'<image source="{number}.png" width="512" height="1024"/>'
            f"{''.join(map(described.format, range(0, 2048, 2)))}</tileset>"
        )
        tilesets += f'<tileset firstgid="{1 + 2048 * number}" source="{number}.tsx"/>'
    for number in range(3):
        layers = ""
        for filled in (1, 0.3, 0.1):
            gids = rng.choice(rng.integers(1, 4097, 100), 1600) * (rng.random(1600) < filled)
            data = f'<data encoding="csv">{",".join(map(str, gids))}</data>'
            layers += f'<layer name="{filled}" width="40" height="40">{data}</layer>'
        path = folder / f"town {number}.tmx"
        path.write_text(
            f'<map width="40" height="40" tilewidth="16" tileheight="16">{tilesets}{layers}</map>'
        )
        yield path


def loading(folder):
    paths = sorted(GAME.glob("*.tmx")) or list(write_towns(folder))
    warm_up = write_map(folder, 8)
    later = []
    for at, path in enumerate(paths):
        first, *others = in_fresh_processes(warm_up, *paths[at:], *paths[:at])
        later += others
        yield Row(f"`{path.stem}` as the first map", first[0], PEER, first[1], faster=1)
    ours, peer = sorted(later, key=lambda pair: pair[1] / pair[0])[len(later) // 2]
    yield Row("The next map: the median over all those orders", ours, PEER, peer, faster=3)


def write_objects(folder, count):
    """Solid tile objects and shapes in turn, 32 pixels apart."""
    Image.new("RGB", (16, 16), "brown").save(folder / "crate.png")
    side = int(count**0.5) + 1
    objects = "".join(
        f'<object id="{at + 1}" gid="{at % 2}" x="{at % side * 32}" y="{at // side * 32 + 16}" width="16" height="16"/>'
        for at in range(count)
    )
    path = folder / f"{count} objects.tmx"
    path.write_text(
        f'<map width="{2 * side}" height="{2 * side}" tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="crates" tilewidth="16" tileheight="16"><image source="crate.png"/></tileset>'
        f'<objectgroup><properties><property name="solid" value="true"/></properties>{objects}</objectgroup></map>'
    )
    return path


def editing(folder):
    target = screen(VIEW)
    paths = [write_objects(folder, count) for count in (50_000, 200)]
    levels = [pc.load_map(path, stage=pc.Stage()) for path in paths]

    def mover(level, object_id, draws):
        item = level.tmx.get_object_by_id(object_id)

        def move():
            item.x = (item.x + 1) % 64
            level.refresh(item)
            level.solids(pygame.Rect(item.x, 0, 64, 64))
            if draws:
                level.draw(target)

        return move

    cases = {
        "`refresh(shape)` and `solids`": (1, False),
        "`refresh(tile_object)` and `solids`": (2, False),
        "`refresh(tile_object)`, `solids` and `draw`": (2, True),
    }
    for case, options in cases.items():
        many, few = race(*(mover(level, *options) for level in levels), calls=20)
        yield Row(f"{case} among 50,000 objects", many, "among 200", few, within=1.2)

    def load(path):
        began = perf_counter()
        pc.load_map(path, stage=pc.Stage()).draw(target)
        return perf_counter() - began

    many, few = (median(load(path) for _ in range(3)) for path in (paths[0], write_objects(folder, 5000)))
    yield Row("50,000 objects, file to first frame", many, "ten maps of 5,000", 10 * few, within=1.5)


def run():
    with TemporaryDirectory() as name:
        yield from loading(Path(name))
        yield from editing(Path(name))
