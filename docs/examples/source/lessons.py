"""The art that docs/making-art.md starts from: a true-colour waterfall, its mask, and frames of a fire."""

import numpy as np
from PIL import Image, ImageColor

from assets.source.paint import sheet

from .canvas import Canvas, edge
from .nature import mountain, pine, rocks

FALL = "4888c8 58a0d4 78bce4 a8dcf0 f0fcff 90cce8"
RIVER = "28688c 2c7094 307c9c 3c90ac 80c8d0 3884a4"


def falls():
    """Return the picture, and the shapes of its fall and its river."""
    c = Canvas(120, 110)
    c.shade(c.all, c.ramp("88bce0 b0d4e8 e0ece4"), c.y / 11, 0.45)
    mountain(c, 66, 6, 0.7, c.ramp("84a0c4 a8bcd4"))
    leaves = c.ramp("1f5246 2f7048 6da74c 9cc45c")
    c.fill(c.y > 24 + c.profile(2, 2) * 2, c.ramp("50848c")[0])
    cliff = c.y > 30 - (np.abs(c.x - 60) - 12).clip(0, 18) / 3 + c.profile(7, 1)
    for x in 4, 15, 27, 38, 86, 98, 112:
        pine(c, x, 27, 15 + x * 3 % 8, leaves[:3])
    rocks(
        c,
        cliff,
        c.ramp("2d2a47 47405b 675a6d 8c7a80 b2a198"),
        1 + np.abs(c.x - 62).clip(0, 36) / 20,
        (9, 15),
        2,
    )
    moss = cliff & (edge(cliff, 0, -4) | (c.noise((14, 7), 3) + c.profile(1, 4) * 0.15 > 0.66))
    c.shade(moss, leaves, 1.2 + edge(moss, 0, -2) + edge(moss, 0, -1) - edge(moss, 0, 1))
    river = c.y > 84 + c.profile(9, 5)
    fall = (np.abs(c.x - 60) < 10 + c.y / 20 + c.noise((60, 8), 6)) & (c.y > 28) & (c.y < 88)
    c.shade(river, c.ramp("28688c 307c9c 3c90ac"), 2 - c.distance(60, 86, 40, 14) + c.noise((12, 1), 7) * 0.7)
    c.shade(fall, c.ramp("4888c8 78bce4 a8dcf0"), 1 + c.noise((2, 22), 8))
    foam = c.distance(60, 87, 21, 4.5) + c.noise((3, 3), 9) * 0.3 < 1
    c.shade(foam, c.ramp("a8dcf0 f0fcff"), ~edge(foam, 0, 2))
    bank = c.y > 116 - ((c.x - 64) / 13) ** 2 + c.profile(1, 10) * 1.5
    c.shade(bank, leaves, 0.9 + c.noise((2, 3), 11) * 0.7 + edge(bank, 0, -2) * 1.3)
    return c, fall & ~foam, river & ~fall & ~foam & ~bank


def write_falls(folder):
    c, fall, river = falls()
    rgb = np.array([ImageColor.getrgb(color) for color in c.colors])[c.pixels]
    mist = np.exp(-(c.distance(60, 82, 36, 20) ** 2))[..., None] * 0.4
    Image.fromarray(np.rint(rgb + ((224, 240, 255) - rgb) * mist).astype(np.uint8)).save(folder / "falls.png")
    mask = Canvas(*c.size)
    mask.flow(fall, mask.ramp(FALL), np.sqrt((c.y - 26).clip(0)) / 2.6 + c.profile(1.6, 1) * 0.6)
    mask.flow(river, mask.ramp(RIVER), c.distance(60, 86, 22, 6) + c.noise((10, 2), 2) * 0.22)
    mask.save(folder / "falls_mask.png")


def write_fire(folder):
    c, frames = Canvas(24, 32), []
    flame, wood = c.ramp("b82c18 f06818 ffb030 fff0a0"), c.ramp("1c1830 3d2433 88543c d6a468")
    for frame in range(6):
        c.shade(c.all, wood[:2], 1.4 - c.distance(11.5, 22, 11, 13), 0.6)
        licks = np.roll(c.noise((3, 6), 1), -frame * 32 // 6, axis=0)
        heat = 4.3 - c.distance(11.5, 24, 7.5, 18) * 4.4 + licks * (27 - c.y) / 11
        c.shade((heat > 0) & (c.y < 27), flame, heat - 0.5)
        for ends in ((4, 29), (17, 24)), ((6, 24), (19, 29)):
            log = c.line(*ends, width=3)
            c.shade(log, wood, 2 + edge(log, 0, -1) - edge(log, 0, 1) * 2)
        frames.append(c.pixels.copy())
    c.pixels = sheet(frames, 6)
    c.save(folder / "fire.png")


def write(folder):
    write_falls(folder)
    write_fire(folder)
