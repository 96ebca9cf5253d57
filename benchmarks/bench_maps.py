"""Tiled maps.

Unless stated: 256x256 cells of 16 px, three layers, 40% water at 8 steps a second, scrolling 4 px a frame at
1920x1080. pyscroll gets frame-animated water, and one multiply pass for night. Both run on a clock of 1/60 s.
"""

import csv
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import pygame
import pyscroll
import pytmx

import pygame_cycle as pc

from .scenes import NIGHT, WATER, screen, units, write_map
from .timing import CORPUS, Row, race

MAPS = CORPUS / "maps"
FULL_HD, SMALL = (1920, 1080), (480, 270)
FRAMES = 600


class Ours:
    def __init__(self, path, target, *effects, zoom=1):
        self.stage, self.target, self.zoom = pc.Stage(), target, zoom
        self.level = pc.load_map(path, stage=self.stage)
        self.level.palette.add(*effects)

    def __call__(self, camera):
        self.stage.update(1 / 60)
        self.level.draw(self.target, camera, zoom=self.zoom)


class Clocked(pyscroll.TiledMapData):
    """pyscroll animates by the wall clock, which would show it fewer steps than we take."""

    now = 0.0

    def _update_time(self):
        self._last_time = self.now


class Pyscroll:
    def __init__(self, path, target, night=False, zoom=1):
        self.data, self.target, self.night, self.zoom = (
            Clocked(pytmx.load_pygame(str(path))),
            target,
            night,
            zoom,
        )
        self.view = pyscroll.BufferedRenderer(self.data, target.size, clamp_camera=False, zoom=zoom)

    def __call__(self, camera):
        self.data.now += 1000 / 60
        half = self.target.width // 2 // self.zoom, self.target.height // 2 // self.zoom
        self.view.center((camera[0] + half[0], camera[1] + half[1]))
        self.view.draw(self.target, self.target.get_rect())
        if self.night:
            self.target.fill(NIGHT, special_flags=pygame.BLEND_RGB_MULT)


def scroll(*makers, reach=(2176, 3016), start=(0, 0)):
    """Return each drawer's mean and 99th-percentile frame: the best of three runs, each from a fresh load."""
    steps = 4 * np.arange(FRAMES + 1)
    x, y = (far - abs(part % (2 * far) - far) for part, far in zip((steps, steps // 4), reach, strict=True))
    cameras = list(zip((x + start[0]).tolist(), (y + start[1]).tolist(), strict=True))
    results = np.empty((3, len(makers), 2))
    for result in results:
        for at, make in enumerate(makers):
            draw, times = make(), []
            for camera in cameras:
                began = perf_counter()
                draw(camera)
                times.append(perf_counter() - began)
            result[at] = np.mean(times[1:]), np.percentile(times[1:], 99)
    return results.min(axis=0)


def versus(case, ours, theirs, targets=(None, None), name="pyscroll", **path):
    mine, peer = scroll(ours, theirs, **path)
    yield Row(f"{case}: mean", mine[0], name, peer[0], faster=targets[0])
    yield Row(f"{case}: 99th percentile", mine[1], name, peer[1], faster=targets[1])


def scrolling(folder, size, targets):
    target, night = screen(size), pc.Tint(NIGHT)
    still, cycles, frames = (write_map(folder, 256, water) for water in ("still", "cycles", "frames"))
    cases = [
        (
            "Cycling water at night",
            lambda: Ours(cycles, target, night),
            lambda: Pyscroll(frames, target, True),
        ),
        ("Frame-animated in both", lambda: Ours(frames, target), lambda: Pyscroll(frames, target)),
        ("Only the camera moves", lambda: Ours(still, target), lambda: Pyscroll(still, target)),
    ]
    for (case, ours, theirs), target_pair in zip(cases, targets, strict=True):
        yield from versus(f"{case}, {size[0]}x{size[1]}", ours, theirs, target_pair)


def variations(folder):
    target, night = screen(FULL_HD), pc.Tint(NIGHT)
    still, cycles, frames = (write_map(folder, 256, water) for water in ("still", "cycles", "frames"))
    huge = write_map(folder, 2000, "cycles")

    def lamps():
        ours = Ours(cycles, target, night)  # on a grid of 384x270, so twenty are always in view
        ours.level.lamps.extend(
            pc.Lamp(x, y, 96) for x in range(190, 4096, 384) for y in range(130, 4096, 270)
        )
        return ours

    times = scroll(
        lambda: Ours(cycles, target, night),
        lamps,
        lambda: Ours(huge, target, night),
        lambda: Ours(still, target, night, pc.Cycle(WATER, 8, blend=True)),
        lambda: Pyscroll(frames, target, True),
        lambda: Ours(cycles, target, zoom=2),
        lambda: Pyscroll(frames, target, zoom=2),
    )[:, 0]
    yield Row("Twenty lamps of radius 96 in view", times[1], "no lamps", times[0], within=2)
    yield Row("2000x2000 cells", times[2], "256x256 cells", times[0], within=1.1)
    yield Row("Blended water at night, new colours every frame", times[3], "pyscroll, stepped", times[4])
    yield Row("Cycling water at zoom 2", times[5], "pyscroll", times[6])
    yield Row(
        "Growth in memory, crossing all of 2000x2000",
        crossing(huge),
        "the limit",
        150e6,
        within=1,
        unit="bytes",
    )
    cycles, frames = (write_map(folder, 256, water, shadows=True) for water in ("cycles", "frames"))
    yield from versus(
        "Cycling under soft shadows", lambda: Ours(cycles, target), lambda: Pyscroll(frames, target)
    )
    slanted = write_map(folder, 256, "cycles", isometric=True)
    mean = scroll(lambda: Ours(slanted, target, night), start=(2000, 1200))[0, 0]
    yield Row("Isometric, cycling at night (pyscroll cannot)", mean, "our orthogonal", times[0])


def sprites(folder, count):
    target, rng = screen(FULL_HD), np.random.default_rng(6)
    ours, theirs = Ours(write_map(folder, 256), target), Pyscroll(write_map(folder, 256), target)
    crowd = [pygame.sprite.Sprite() for _ in range(count)]
    for sprite in crowd:
        sprite.image = units(16, 1, 1)
        sprite.rect = pygame.Rect(rng.integers(0, FULL_HD).tolist(), (16, 16))
    groups = (
        pc.MapGroup(ours.level, crowd, layer=1),
        pyscroll.PyscrollGroup(theirs.view, crowd, default_layer=1),
    )
    cost, peer = race(*(partial(group.draw, target) for group in groups), calls=5)
    yield Row(f"A still view with {count} sprites under the top layer", cost, "`PyscrollGroup`", peer)


def crossing(path):
    """Return by how much a fresh process grows while it draws every part of a map."""
    code = f"""
import pygame, pygame_cycle as pc
resident = lambda: int(open("/proc/self/statm").read().split()[1]) * {os.sysconf("SC_PAGE_SIZE")}
level, target = pc.load_map({str(path)!r}), pygame.Surface({FULL_HD})
before = most = resident()
for y in range(0, 32000, 1080):
    for x in range(0, 32000, 1920):
        pc.update(0.05)
        level.draw(target, (x, y))
        most = max(most, resident())
print(most - before)
"""
    return int(subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout)


def loading(folder, cells, faster=None):
    target, path = screen(FULL_HD), write_map(folder, cells)
    cost, peer = race(lambda: Ours(path, target)((0, 0)), lambda: Pyscroll(path, target)((0, 0)), rounds=3)
    yield Row(f"{cells}x{cells} cells, file to first frame", cost, "pytmx and pyscroll", peer, faster=faster)


def real_maps():
    """The true-colour maps of the corpus that pyscroll can draw, if the corpus is there."""
    rows = (
        csv.DictReader((MAPS / "SOURCES.tsv").read_text().splitlines(), delimiter="\t")
        if MAPS.is_dir()
        else ()
    )
    for row in (row for row in rows if row["name"] in ("desert_gzip", "sewers", "formosa", "acid")):
        target, path = screen((640, 360)), MAPS / row["name"] / row["map_file"]
        size = pc.load_map(path, stage=pc.Stage()).rect.size
        reach = max(size[0] - 640, 40), max(size[1] - 360, 40)
        means = scroll(
            lambda p=path, t=target: Ours(p, t), lambda p=path, t=target: Pyscroll(p, t), reach=reach
        )[:, 0]
        yield Row(f"Corpus map `{row['name']}`, 640x360", means[0], "pyscroll", means[1], faster=1)


def run():
    with TemporaryDirectory() as name:
        folder = Path(name)
        yield from scrolling(folder, FULL_HD, [(4, 8), (3, 5), (1.3, 1)])
        yield from scrolling(folder, SMALL, [(1, 1)] * 3)
        yield from loading(folder, 32)
        yield from loading(folder, 1000, 10)
        yield from real_maps()
        yield from variations(folder)
        yield from sprites(folder, 30)
        yield from sprites(folder, 300)
