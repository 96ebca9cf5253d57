"""Cycling.

A frame is one `update` of 1/60 s and one blit.
"""

import gc
import tracemalloc

import numpy as np
import pygame

import pygame_cycle as pc

from .scenes import colors, indexed, screen
from .timing import Row, race


def cycling(surface, size=16):
    stage = pc.Stage()
    image = pc.load(surface, stage=stage)
    table = [tuple(color) for color in surface.get_palette()] if surface.get_bitsize() == 8 else colors(256)
    cycles = [
        pc.Cycle([c[:3] for c in table[16 * at :][:size]], 3 + at * 0.37, blend=True) for at in range(16)
    ]
    image.palette.add(*cycles)
    return stage, image


def picture(size):
    target = screen(size)
    indices = np.random.default_rng(1).integers(0, 256, size[::-1])
    bare = indexed(indices, colors(256))
    stage, image = cycling(bare)
    table, by_column = np.array(colors(256), np.float32), indices.T.astype(np.uint8)
    canvas = pygame.Surface(size)

    def ours():
        stage.update(1 / 60)
        target.blit(image.surface, (0, 0))

    def usual():
        shown = table.copy()
        for at in range(16):
            whole, part = divmod(stage.time * (3 + at * 0.37), 1)
            turned = np.roll(table[16 * at : 16 * at + 16], int(whole), axis=0)
            shown[16 * at : 16 * at + 16] = turned + (np.roll(turned, 1, axis=0) - turned) * part
        rgb = shown.astype(np.uint32)
        pygame.surfarray.blit_array(canvas, (rgb[:, 0] << 16 | rgb[:, 1] << 8 | rgb[:, 2]).take(by_column))
        target.blit(canvas, (0, 0))

    cost, blit, lookup = race(ours, lambda: target.blit(bare, (0, 0)), usual, calls=40)
    name = f"{size[0]}x{size[1]}, 16 blended cycles"
    yield Row(name, cost, "the bare 8-bit blit", blit, within=1.5 if size == (640, 480) else None)
    yield Row(name, cost, "NumPy lookup and `blit_array`", lookup)


def true_color(size):
    target, rng = screen(size), np.random.default_rng(2)
    table = np.array([(*color, 255) for color in [*colors(256), *colors(3000, 1)]], np.uint8)
    indices = rng.integers(0, len(table), size[::-1])
    stage, image = cycling(pygame.image.frombytes(table[indices].tobytes(), size, "RGBA"))
    canvas, packed, by_column = pygame.Surface(size), table.view(np.uint32)[:, 0], indices.T.astype(np.uint16)

    def ours():
        stage.update(1 / 60)
        target.blit(image.surface, (0, 0))

    def usual():
        pygame.surfarray.blit_array(canvas, packed.take(by_column))
        target.blit(canvas, (0, 0))

    cost, lookup = race(ours, usual, calls=20)
    yield Row(
        f"{size[0]}x{size[1]}, 3,256 colours, 256 blending", cost, "NumPy lookup and `blit_array`", lookup
    )


def many_palettes(count):
    apart, together, held = pc.Stage(), pc.Stage(), []
    for at in range(count):
        image = pc.load(indexed(np.arange(256)[None], colors(256, at)), stage=apart)
        image.palette.add(pc.Cycle(range(8), 3 + at / 50, blend=True))
        held.append(image.surface)
    wide = np.arange(8 * count, dtype=np.uint32)[None] | 0xFF000000
    one = pc.load(pygame.image.frombytes(wide.tobytes(), (8 * count, 1), "RGBA"), stage=together)
    names = wide.view(np.uint8).reshape(count, 8, 4).tolist()
    one.palette.add(*(pc.Cycle(names[at], 3 + at / 50, blend=True) for at in range(count)))
    held.append(one.surface)
    plain = [indexed(np.arange(256)[None], colors(256)) for _ in range(count)]
    for kind, table in (
        ("`Color`s", [pygame.Color(color) for color in colors(256)]),
        ("tuples", colors(256)),
    ):

        def floor(table=table):
            together.update(1 / 60)
            for surface in plain:
                surface.set_palette(table)

        cost, least = race(lambda: apart.update(1 / 60), floor, calls=20)
        yield Row(
            f"`update`, {count:,} palettes", cost, f"one palette, plus `set_palette` of ready {kind}", least
        )


def loading_and_dropping():
    stage, image = cycling(indexed(np.arange(256)[None], colors(256)))
    art, held = indexed(np.arange(4096).reshape(64, 64) % 256, colors(256)), image.surface

    def state(images):
        for _ in range(images):
            other = pc.load(art, stage=stage)
            other.palette.add(pc.Cycle(range(8), 60))
            held.blit(other.surface, (0, 0))
            stage.update(1 / 60)
        other = None
        gc.collect()
        stage.update(1 / 60)
        return tracemalloc.get_traced_memory()[0], race(lambda: stage.update(1 / 60), calls=200)[0]

    before, after = state(20)[1], state(1000)[1]
    yield Row("`update` after loading and dropping 1,000 images", after, "before", before, within=1.1)
    tracemalloc.start()
    ballast = cycling(indexed(np.arange(10**6).reshape(1000, 1000) % 256, colors(256)))
    before, after = state(20)[0], state(1000)[0]
    tracemalloc.stop()
    del ballast
    yield Row(
        "Memory after that, with a 1 MB picture held", after, "before", before, within=1.1, unit="bytes"
    )


def run():
    for size in ((160, 120), (640, 480), (1920, 1600)):
        yield from picture(size)
    yield from true_color((640, 480))
    yield from many_palettes(100)
    yield from many_palettes(1000)
    yield from loading_and_dropping()
