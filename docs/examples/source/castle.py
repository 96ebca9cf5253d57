"""A castle on a crag, in few colours. Entry 1 is the sky, 2 and 3 are the rain, and 4 is the bolt."""

import numpy as np

from assets.source.paint import grown

from .canvas import Canvas, edge
from .nature import mountain, pine, rocks

TOWERS = (
    (172, 44, 13, 17),
    (150, 52, 22, 0),
    (139, 54, 11, 15),
    (193, 60, 11, 14),
    (146, 72, 50, 0),
    (122, 70, 14, 0),
)
"""Left, top, width, and the height of the roof. With none it has battlements."""
BOLT = (66, 12), (58, 34), (67, 37), (53, 62), (62, 64), (47, 90), (52, 92), (44, 112)
FORKS = ((66, 38), (80, 49), (77, 56), (90, 70)), ((54, 60), (38, 66), (39, 72), (27, 82))


def weather(c):
    sky, *rain, bolt = c.ramp("181858 6078d8 6078d8 ffffff")
    c.fill(c.all, sky)
    rng = np.random.default_rng(1)
    for lane in range(0, 310, 7):
        start = int(rng.integers(0, 16)) * 2
        for turn, y in enumerate(range(-start, 135, 16)):
            x = lane - y // 2
            c.fill(c.line((x, y), (x - 2, y + 5)), rain[turn % 2])
    c.fill(c.line(*BOLT, width=2) | c.line(*FORKS[0]) | c.line(*FORKS[1]), bolt)
    cloud = c.ramp("101030 282868 484890")
    for row, base in enumerate([21, 12, 2]):
        bank = c.y < base
        for x in range(-6 + 7 * row, 250, 17):
            radius = rng.uniform(8, 14)
            bank |= c.oval(x, base + rng.uniform(-4, 2) - row * 0.5, radius, radius * 0.6)
        rim = sum(edge(bank, 1, depth) for depth in (1, 3, 5, 7)) / 4
        c.shade(bank, cloud, 0.7 - row * 0.4 + rim * 1.3, 0.9)
    return cloud


def castle(c, stone):
    roof, (lamp, flame) = c.ramp("300828 701838 b03850"), c.ramp("e07818 f8d878")
    mortar = (c.y % 4 == 0) | ((c.x + c.y // 4 * 3) % 6 == 0)
    for x, y, width, height in TOWERS:
        wall = c.box(x, y, width, 94 - y) | c.box(x - 1, y, width + 2, 4)
        if not height:
            wall |= c.box(x - 1, y - 3, width + 2, 3) & ((c.x - x + 1) % 5 < 3)
        c.fill(grown(wall), stone[0])
        c.shade(
            wall, stone, 3.2 - (c.x - x) / width * 2.2 - mortar * (c.noise((5, 4), x) > -0.3) - (c.y == y + 4)
        )
        middle = x + width // 2
        if height:
            cone = c.polygon((x - 2, y - 1), (middle, y - height), (x + width + 1, y - 1))
            c.fill(grown(cone) | c.box(middle, y - height - 4, 1, 4), stone[0])
            c.shade(cone, roof, 0.8 - (c.x - middle) / (c.y - y + height + 1).clip(1) * 3.4, 0.5)
        for left in range(middle - 1 - width // 20 * 5, x + width - 4, 10) if width < 40 else (151, 187):
            c.stamp(".k. kfk kfk kkk", left, y + 7, k=lamp, f=flame)
    gate = c.oval(170, 85, 5.5) | c.box(165, 85, 11, 9)
    c.fill(grown(gate), stone[3])
    c.fill(gate, np.where((c.x % 2 == 0) & (c.y % 3 > 0), lamp, stone[0]))


def write(folder):
    c = Canvas()
    cloud = weather(c)
    for x, y in (16, 92), (84, 98), (48, 106), (232, 84):
        mountain(c, x, y, 0.7, cloud[:2])
    stone = c.ramp("000008 202048 404070 7070a0")
    castle(c, stone)
    crag = c.y > 92 + (np.abs(c.x - 165) - 45 + c.noise((20, 6), 3) * 5).clip(0) * 1.3 + c.profile(5, 2)
    rocks(c, crag, stone, 2 - (c.y - 92) / 26 - (c.x - 110) / 120, (9, 13), 4)
    c.fill(edge(crag, -1, -1), stone[2])
    wood = [stone[0], *c.ramp("001820 084840")]
    for x in range(2, 240, 7):
        pine(c, x + x % 3, 138, 13 + x * 5 % 9 + max(0, 30 - x) // 2, wood)
    c.save(folder / "castle.png")
