"""A fall of lava in a cave, with the ramp in entries 1 to 8."""

import numpy as np

from assets.source.paint import grown

from .canvas import Canvas, captions, edge
from .nature import rocks


def write(folder):
    c = Canvas(120, 135)
    lava = c.ramp("9c2410 b83410 d84c14 f07018 ffa030 ffd860 f88820 c83c12")
    rock = c.ramp("120c1e 1e1429 30193a 4c2040 782c40 b04838 e87c40")
    middle = 60 + np.sin(c.y / 17) * 1.5
    glow = np.minimum(np.abs(c.x - middle) / 15 + (30 - c.y).clip(0) / 9, (104 - c.y) / 13 + 0.8)
    rocks(c, c.all, rock, (4.7 - glow).clip(1), (8, 19), 1)
    c.fill(c.oval(60, 29, 16, 15) & (c.y < 30), rock[0])
    c.shade(c.oval(60, 30, 13, 11) & (c.y < 30), rock, 4.2 - c.distance(60, 30, 13, 10) * 4, 0.7)

    pool = c.y > 96 + c.profile(10, 2) * 1.5
    c.flow(pool, lava, c.distance(60, 97, 30, 9) ** 0.9 + c.noise((13, 3), 3) * 0.17)
    fall = (np.abs(c.x - middle) < 7 + c.y / 22 + c.noise((60, 9), 4)) & (c.y > 26) & (c.y < 99)
    c.flow(fall, lava, np.sqrt((c.y - 24).clip(0)) / 2.8 + c.noise((3.5, 70), 5) * 0.42)
    c.fill(grown(fall) & ~fall & ~pool, rock[5])

    for x, y, w, h in (28, 113, 10, 10), (41, 115, 5, 5), (88, 117, 11, 13), (75, 119, 5, 4):
        lump = c.polygon(
            (x - w, y), (x - w + 2, y - h + 2), (x - 2, y - h), (x + w - 3, y - h + 1), (x + w, y)
        )
        c.fill(c.oval(x, y, w + 2.5, 2.5), rock[5])
        rocks(c, lump, rock, 2 + edge(lump, 0, -2) + edge(lump, 0, -1) + edge(lump, 0, 2), (8, 9), x)
    inward = 59.5 - np.abs(c.x - 59.5)
    wall = inward < 6 + ((c.y - 62) / 19) ** 2 + c.noise((60, 7), 6) * 3
    wall |= c.y < 2 + np.abs(c.x - 60) / 7 + c.profile(2.5, 7).clip(0) * 18
    rocks(c, wall, rock, 0.5, (10, 9), 8)
    rim = edge(wall, 1, 0) & (c.x < 60) | edge(wall, -1, 0) & (c.x >= 60)
    c.shade(rim, rock, 2 + (c.y - 70).clip(0) / 11)
    c.save(folder / "lava.png")
    captions("STEPPED", "BLENDED").save(folder / "lava_captions.png")
