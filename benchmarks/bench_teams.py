"""Teams and armies.

The army is 2,000 units of 48x48 at 1280x720, showing 400 of 10,000 loaded frames (20 sheets, 8 teams).
"""

from itertools import count

import numpy as np
import pygame

import pygame_cycle as pc

from .scenes import colors, screen, units
from .timing import Row, race

TABLES = [colors(8, seed) for seed in range(50, 58)]


def replaced(sheet, table):
    copy = sheet.copy()
    with pygame.PixelArray(copy) as pixels:
        for old, new in zip(pc.COLOR_FROM, table, strict=True):
            pixels.replace(old, new)
    return copy


def teams(image, tables=TABLES):
    return [image.remap(pc.COLOR_FROM, table).surface for table in tables]


def remapping(side, targets=(None, None)):
    sheet = units(64, side // 64, side // 64)
    image, calls = pc.load(sheet, stage=pc.Stage()), max(1, 512 // side) ** 2
    cold, still, peer = race(
        lambda: teams(pc.load(sheet, stage=pc.Stage())),
        lambda: [pc.remap(sheet, pc.COLOR_FROM, table) for table in TABLES],
        lambda: [replaced(sheet, table) for table in TABLES],
        rounds=5,
        calls=calls,
    )
    (warm,) = race(lambda: teams(image), calls=20)
    name = f"Eight teams of a {side}x{side} sheet"
    yield Row(f"{name}, from RGBA", cold, "`PixelArray.replace`", peer, faster=targets[0])
    yield Row(f"{name}, once loaded", warm, "`PixelArray.replace`", peer, faster=targets[1])
    yield Row(f"{name}, by `pc.remap`", still, "`PixelArray.replace`", peer)


def transforms(side):
    sheet = units(side, 4, 4)
    image, angles = pc.load(sheet, stage=pc.Stage()), count(1)
    frame, first = image.split(side, side)[0], sheet.subsurface((0, 0, side, side))
    corners = [(x * side, y * side, side, side) for y in range(4) for x in range(4)]
    cases = {
        "`split` into 16": (
            lambda: [each.surface for each in image.split(side, side)],
            lambda: [sheet.subsurface(corner).copy() for corner in corners],
        ),
        "`flip`": (lambda: frame.flip(True).surface, lambda: pygame.transform.flip(first, True, False)),
        "`scale`": (
            lambda: frame.scale((2 * side, 2 * side)).surface,
            lambda: pygame.transform.scale_by(first, 2),
        ),
        "`rotate`": (
            lambda: frame.rotate(next(angles) * 7.1).surface,
            lambda: pygame.transform.rotate(first, next(angles) * 7.1),
        ),
    }
    for name, runners in cases.items():
        cost, peer = race(*runners, calls=10)
        yield Row(f"{name}, frames of {side}x{side}", cost, "pygame's, which is still", peer)


def army(soft):
    target, rng, stage = screen((1280, 720)), np.random.default_rng(3), pc.Stage()
    sheets = [pc.load(units(48, 9, 7, seed, soft), stage=stage) for seed in range(20)]
    frames = [f for s in sheets for t in TABLES for f in s.remap(pc.COLOR_FROM, t).split(48, 48)][:10000]
    baked = [frame.surface.copy().convert_alpha() for frame in frames]
    picks = rng.choice(len(frames), 400, replace=False)[np.arange(2000) % 400].tolist()
    places = rng.integers(0, (1232, 672), (2000, 2)).tolist()
    ours, theirs = (
        [(art[pick], at) for pick, at in zip(picks, places, strict=True)] for art in (frames, baked)
    )
    veil = pygame.Surface(target.size, pygame.SRCALPHA)
    veil.fill((0, 0, 0, 128))

    def draw():
        stage.update(1 / 60)
        target.fblits([(image.surface, at) for image, at in ours])

    def sprites():
        target.fblits([(surface, at) for surface, at in theirs])

    kind = "soft-alpha" if soft else "8-bit"
    cost, peer = race(draw, sprites, calls=10)
    yield Row(f"The {kind} army, at rest", cost, "`convert_alpha` sprites", peer, within=None if soft else 1)
    stage.add(pc.Fade("black", 4))
    cost, peer = race(draw, lambda: (sprites(), target.blit(veil, (0, 0))), calls=10)
    yield Row(f"The {kind} army, fading", cost, "those under a veil", peer, within=2 if soft else 1.25)


def run():
    screen((64, 64))
    yield from remapping(64)
    yield from remapping(1024, (3, 30))
    yield from remapping(3200)
    yield from transforms(48)
    yield from transforms(480)
    yield from army(soft=False)
    yield from army(soft=True)
