"""Trails, and frames turned into palettes."""

import numpy as np
import pygame

import pygame_cycle as pc

from .scenes import colors, screen
from .timing import Row, race


def trail(count, size, ramp, name, target_ratio=None):
    target, rng, stage = screen(size), np.random.default_rng(4), pc.Stage()
    marks = pc.Trail(size, ramp, 1.0, stage=stage)
    places, speeds = rng.random((count, 2)) * size, rng.normal(0, 2, (count, 2))
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill((0, 0, 0, 10))

    def ours():
        stage.update(1 / 60)
        marks.add((places + speeds * stage.time * 60) % size, radius=2)
        marks.draw(target)

    def veiled():
        target.blit(veil, (0, 0))
        for place in ((places + speeds * stage.time * 60) % size).tolist():
            pygame.draw.circle(target, "white", place, 2)

    cost, peer = race(ours, veiled, calls=60)
    case = f"`Trail`, {count:,} particles at {size[0]}x{size[1]}, {name}"
    yield Row(case, cost, "a veil and `draw.circle`", peer, within=target_ratio)


def animation(size):
    target, rng, stage = screen(size), np.random.default_rng(5), pc.Stage()
    table, indices = np.array(colors(16), np.uint8), rng.integers(0, 16, size)
    frames = [pygame.surfarray.make_surface(table[(indices + step) % 16]).convert() for step in range(16)]
    image = pc.load_frames(frames, 0.1, stage=stage)
    stage.add(pc.Tint((90, 100, 170)))

    def ours():
        stage.update(1 / 60)
        target.blit(image.surface, (0, 0))

    def flipped():
        target.blit(frames[int(stage.time * 10) % 16], (0, 0))
        target.fill((90, 100, 170), special_flags=pygame.BLEND_RGB_MULT)

    cost, peer = race(ours, flipped, calls=30)
    yield Row(f"16 frames of {size[0]}x{size[1]} at night", cost, "Surfaces and a multiply pass", peer)


def run():
    glass = [(255, 255, 255, alpha) for alpha in range(240, 0, -16)]
    yield from trail(50, (320, 180), colors(16), "opaque")
    yield from trail(500, (1280, 720), colors(16), "opaque", 1)
    yield from trail(5000, (1920, 1080), colors(16), "opaque")
    yield from trail(500, (1280, 720), glass, "with alpha")
    yield from animation((640, 480))
