"""A waterfront by day. The entries that light up or move come first in the palette."""

import numpy as np

from .canvas import Canvas
from .nature import billows

SKY = "68a8e8 80bcf0 a0d0f4 c4e4f4 e8f0e8"
WALLS = "50608c 7890b4 a8c0d8", "884c50 bc7060 e09c7c", "98847c d0b8a0 f4e4c4", "3c6878 589498 90c8bc"
BLOCKS = (
    (4, 56, 22, 0), (48, 42, 20, 2), (92, 30, 24, 0), (136, 46, 22, 3), (176, 36, 19, 2), (216, 60, 24, 3),
    (24, 70, 27, 1), (66, 64, 24, 3), (112, 72, 30, 2), (154, 68, 26, 1), (194, 78, 28, 1), (-4, 82, 22, 2),
)  # fmt: skip
"""Left, top, width and which walls, from back to front."""
STREET = 100


def backdrop(c, stars):
    sky = c.ramp(SKY)
    c.shade(c.all, sky, c.y / 19 - 0.6, 0.45)
    c.fill(c.specks(0.005, 4) & (c.pixels == sky[0]), stars)
    cloud = c.ramp("b8d0ec e0ecf8 ffffff")
    for seed, bank in enumerate([(6, 80, 33, 14), (124, 170, 28, 8), (190, 256, 50, 17)]):
        tones = billows(c, *bank, seed + 3)
        c.shade(tones >= 0, cloud, tones)
    haze, rng = c.ramp("90b0d4 a8c4e0"), np.random.default_rng(2)
    for x in range(-4, 240, 11):
        c.shade(c.box(x, rng.integers(52, 80), 12, 60), haze, c.x < x + 8)


def blocks(c, windows, beacon):
    walls, rng = [c.ramp(colors) for colors in WALLS], np.random.default_rng(3)
    glass, steel = c.ramp("44587c 38405c")
    for x, y, width, kind in BLOCKS:
        middle = x + width // 2
        tiers = [(x + 7, y - 11, width - 14), (x + 3, y - 6, width - 6)] if y < 40 else [(x + 4, y - 3, 7)]
        for left, top, wide in *tiers, (x, y, width):
            side = c.x >= left + wide - max(2, wide // 5)
            level = 1 - side + (c.y == top) + (c.x == left) - (c.y == top + 1)
            c.shade(c.box(left, top, wide, STREET - top), walls[kind], level)
        if y < 48:
            foot = tiers[0][1] if y < 40 else y
            c.fill(c.box(middle, foot - 8, 1, 8), steel)
            c.stamp("xxx xxx", middle - 1, foot - 9, x=beacon[x // 40 % 2])
        pane, pitch = (3, 4) if kind == 3 else (2, 4) if kind else (1, 3)
        for top in range(y + 4, STREET - 4, 5):
            for left in range(x + 2, x + width - width // 5 - pane, pitch):
                c.fill(c.box(left, top, pane, 2 if kind == 3 else 3), rng.choice([*windows, glass, glass]))
    return steel


def waterfront(c, lamps, traffic, water, ripples):
    road, stone, leaves = c.ramp("484850")[0], c.ramp("605870 988c94 d0c4b8"), c.ramp("245844 408048 78b058")
    for x in range(0, 241, 30):
        for dx, y, radius in (0, 94, 4.4), (-3, 97, 3.3), (3, 97, 3.3):
            c.shade(c.oval(x + dx, y, radius), leaves, 2.3 - c.distance(x + dx - 2, y - 2, radius) * 1.4, 0.6)
    c.fill(c.y >= STREET, stone[2])
    c.fill(c.y > STREET, stone[0])
    c.flow(c.box(0, 101, 240, 2), traffic, -c.x / 32)
    c.flow(c.box(0, 104, 240, 2), traffic, c.x / 32)
    c.shade(
        c.y >= 107, stone, 1 + (c.y == 107) - (c.y == 108) - ((c.x + c.y // 3 * 4) % 8 == 0) * (c.y > 108)
    )
    river = c.y >= 114
    c.fill(river, c.ramp("2860b0")[0])
    c.fill(river & (c.y + c.noise((12, 1), 4) * 4 < 118), c.ramp("1c4c9c")[0])
    c.flow(river & (c.noise((12, 1), 5) > 0.55), water, c.x / 30 + c.noise((40, 1), 6))
    for x in range(15, 240, 30):
        c.fill(c.oval(x - 15, 114, 8.5, 5) & ~river, road)
        c.stamp(".p. lll lll" + " .p." * 11 + " ppp", x - 1, 92, p=road, l=lamps)
        streak = np.abs(c.x - x + c.noise((30, 1), 7) * 2) < 3.2 - (c.y - 114) / 9
        c.shade(river & streak & (c.y % 2 == 1), ripples, c.y // 2 % 2)


def write(folder):
    c = Canvas()
    windows = c.ramp("ffd866 ffb848 fff0b8 a8e8f0")  # 1-4
    (lamps,), (stars,) = c.ramp("fff6c8"), c.ramp("ffffff")  # 5, 6
    ripples, beacons = c.ramp("ffd060 c89050"), c.ramp("ff3020 401010")  # 7-8, 9-10
    neon = c.ramp("ff40c0 b050ff 40d8ff 60ff90 ffe050")  # 11-15
    traffic = c.ramp("f0f0e0" + " 484850" * 7)  # 16-23
    water = c.ramp("18408c 1c4c9c 2860b0 3c7cc4 5c9cd8 3c7cc4 2860b0 1c4c9c")  # 24-31
    backdrop(c, stars)
    steel = blocks(c, windows, beacons)
    c.fill(c.box(112, 59, 30, 10) | c.box(116, 69, 1, 3) | c.box(137, 69, 1, 3), steel)
    for number, letter in enumerate("HOTEL"):
        c.write(letter, 114 + 5 * number + (number > 2), 61, neon[number])
    c.fill(c.box(47, 68, 8, 26), steel)
    for number, letter in enumerate("BAR"):
        c.write(letter, 49, 70 + 8 * number, neon[number])
    waterfront(c, lamps, traffic, water, ripples)
    c.save(folder / "city.png")
