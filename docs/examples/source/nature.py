"""Clouds, mountains, rocks and trees."""

import numpy as np

from .canvas import edge


def billows(c, left, right, base, height, seed):
    """Return each pixel's tone in a bank of cloud lit from the top left: 0 to 2, or -1 outside it."""
    rng, tones = np.random.default_rng(seed), np.full(c.x.shape, -1)
    for rise in 1.0, 0.4:
        bank, body, under = np.zeros((3, *c.x.shape), bool)
        x = left + rng.uniform(0, 6)
        while x < right:
            swell = np.sin(np.pi * (x - left) / (right - left))
            radius = 2 + swell * height * rng.uniform(0.25, 0.55)
            y = base - swell * height * rise * rng.uniform(0.35, 0.85)
            bank |= c.oval(x, y, radius * 1.2, radius) | c.oval(x, base, radius * 2.2, base - y + 1)
            body |= c.oval(x + radius * 0.3, y + radius * 0.55, radius * 1.15, radius)
            body |= c.oval(x + 2, base + 1, radius * 2.2, base - y + 1)
            under |= c.oval(x + radius * 0.5, base + 2, radius * 1.4, (base - y) * 0.6 + 2)
            x += radius * rng.uniform(1.3, 1.9)
        tones[bank] = (2 - (body | under) - under.astype(int))[bank]
    tones[c.y > base + 1] = -1
    return tones


def mountain(c, x, y, slope, rock, snow=None):
    """Paint a peak at (x, y). `rock` and `snow` are each a shaded entry and a lit one."""
    jag = c.profile(9, x) * 2.5 + c.profile(3, x + 1)
    shape = c.y > y + np.abs(c.x - x) * slope + jag
    bearing = (c.x - x + c.noise((9, 5), y) * 3) / np.maximum(c.y - y + 3, 1) * slope
    gullies = np.sin(bearing * 13 + x) + c.noise((8, 10), x) * 0.8
    lit = bearing + gullies * 0.22 < 0.02
    c.shade(shape, rock, lit)
    if snow:
        c.shade(shape & (c.y < y + 17 + gullies * 4), snow, lit)


def rocks(c, shape, ramp, level, cell, seed):
    """Paint a face of broken blocks, each lit along its top, round the step `level` of a ramp."""
    rng = np.random.default_rng(seed)
    across, down = np.mgrid[-1 : c.size[0] / cell[0] + 1, -1 : c.size[1] / cell[1] + 1].reshape(2, -1)
    dx = c.x[..., None] / cell[0] - across - rng.random(across.size)
    dy = c.y[..., None] / cell[1] - down - rng.random(down.size)
    block = (np.abs(dx) ** 3 + np.abs(dy) ** 3).argmin(axis=-1)
    top, foot = block != np.roll(block, 1, 0), block != np.roll(block, -1, 0)
    crack = foot | (block != np.roll(block, -1, 1))
    c.shade(shape, ramp, level + rng.uniform(-0.5, 0.5, across.size)[block] + (top & ~crack) - crack * 1.2)


def pine(c, x, y, height, ramp):
    """Paint a tree that stands at (x, y), in a dark, a middle and a light entry."""
    c.fill(c.box(x, y - 3, 1, 4), ramp[0])
    tiers = max(2, height // 5)
    for tier in range(tiers):
        foot = y - 2 - tier * (height - 3) // tiers
        reach = max(2, round(height * 0.3 * (1 - tier / (tiers + 0.6))))
        bough = c.polygon((x - reach, foot), (x, foot - reach - 3), (x + reach, foot), (x, foot + 1))
        lit = (c.x <= x) & (c.y < foot - (c.x + tier) % 2)
        c.shade(bough, ramp, 1 + lit - (edge(bough, 0, 1) | (c.x > x + reach // 2)).astype(int))
