"""Cost follows what is touched.

Each row does a small thing to something large. Memory is the growth of a fresh process.
"""

import multiprocessing
import os
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import pygame
from PIL import Image

import pygame_cycle as pc

from .scenes import NIGHT, WATER, screen, units, write_map
from .timing import Row, race

HARBOUR = Path(__file__).resolve().parents[1] / "assets" / "harbour.tmx"
FULL_HD = (1920, 1080)


def resident():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def iris(level, target, frame):
    opening = pygame.Rect(0, 0, 32 * (frame + 1), 18 * (frame + 1))
    opening.center = target.get_rect().center
    level.draw(target.subsurface(opening), opening.topleft)


def zoom_out(level, target, frame):
    zoom = 0.05 ** (frame / 59)
    level.draw(target, level.clamp((0, 0), (target.width / zoom, target.height / zoom)), zoom=zoom)


def one_second(path, draw):
    """Return the growth in memory and the slowest frame, after one ordinary draw."""
    target, level = screen(FULL_HD), pc.load_map(path)
    level.draw(target)
    before = most = resident()
    slowest = 0
    for frame in range(60):
        began = perf_counter()
        pc.update(1 / 60)
        draw(level, target, frame)
        slowest = max(slowest, perf_counter() - began)
        most = max(most, resident())
    return most - before, slowest


def wipes(folder):
    for case, path, draw in (
        ("An iris wipe at 1080p", write_map(folder, 256, "cycles"), iris),
        ("Zooming the demo's harbour out to 0.05 at 1080p", HARBOUR, zoom_out),
    ):
        with multiprocessing.get_context("spawn").Pool(1) as process:
            growth, slowest = process.apply(one_second, (path, draw))
        yield Row(f"{case}: memory", growth, "the limit", 100e6, within=1, unit="bytes")
        yield Row("The same: slowest frame", slowest, "the limit", 0.05, within=1)


def views(folder):
    target, stage = screen((1280, 720)), pc.Stage()
    level = pc.load_map(write_map(folder, 64, "cycles", isometric=True), stage=stage)
    stage.add(pc.DayNight(120, hour=17))
    corner = target.subsurface(0, 0, 256, 128)
    costs = np.zeros((240, 2))
    for frame, cost in enumerate(costs):
        stage.update(1 / 60)
        began = perf_counter()
        level.draw(target, (300 + frame, 150))
        middle = perf_counter()
        level.draw(corner, zoom=1 / 8, lit=False)
        cost[:] = perf_counter() - middle, middle - began
    minimap, main = costs[1:].mean(axis=0)
    yield Row("An unlit 256x128 minimap of 64x64 cells", minimap, "the 720p view at dusk", main, within=0.1)

    path, frames = write_map(folder, 256), count()
    fading, steady = (pc.load_map(path, stage=pc.Stage()) for _ in range(2))
    roofs, veil = fading.tmx.get_layer_by_name("tops"), pygame.Surface(target.size, pygame.SRCALPHA)
    steady.draw(veil, layers="tops")
    veil.set_alpha(128)

    def fade():
        roofs.opacity = next(frames) % 100 / 100
        fading.refresh(roofs)
        fading.draw(target)

    def one_more_blit():
        steady.draw(target)
        target.blit(veil)

    cost, peer = race(fade, one_more_blit, calls=10)
    yield Row("Fading a layer's opacity, 720p", cost, "the view and one more blit", peer, within=1.2)


def finished_effects():
    screen((64, 64))
    stages = pc.Stage(), pc.Stage()
    images = [pc.load(units(32, 1, 1), stage=stage) for stage in stages]
    for image in images:
        image.palette.add(pc.Cycle(pc.COLOR_FROM, 60), pc.Tint(NIGHT))
    for _ in range(3000):
        images[0].palette.add(pc.Flash("white", 0.01))
        stages[0].update(1 / 60)

    def frame(stage, image):
        stage.update(1 / 60)
        return image.surface

    cost, peer = race(*(partial(frame, *pair) for pair in zip(stages, images, strict=True)), calls=200)
    return Row("A frame after 3,000 flashes have finished", cost, "with none", peer, within=1.1)


def long_gif(folder):
    rng = np.random.default_rng(8)
    first, *rest = (Image.fromarray(np.uint8(WATER)[rng.integers(0, 8, (64, 64))]) for _ in range(1000))
    first.save(folder / "long.gif", save_all=True, append_images=rest, duration=100, loop=0)
    costs = np.zeros((5, 4))
    for own in costs:
        stage = pc.Stage()
        surface = pc.load(folder / "long.gif", stage=stage).surface
        for change in range(len(own)):
            began = perf_counter()
            stage.update(0.1)
            own[change] = perf_counter() - began
        del surface
    return Row(
        "First change of frame in a GIF of 1,000", np.median(costs[:, 0]), "the next", np.median(costs[:, 1])
    )


def run():
    with TemporaryDirectory() as name:
        folder = Path(name)
        yield from wipes(folder)
        yield from views(folder)
        yield finished_effects()
        yield long_gif(folder)
