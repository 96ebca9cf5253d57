"""The tutorial's art. It is ordinary on purpose: true colour, still water with no ramp, and no team table."""

import numpy as np
from PIL import Image

from assets.source.paint import outlined

from .canvas import Canvas, edge

TREES = (14, 22, 13), (86, 16, 11), (222, 26, 14), (196, 14, 10), (12, 120, 12), (226, 118, 13), (74, 126, 9)
KNIGHT = (
    "....RR.... ...RRr.... ...mmmM... ..mwmmmM.. ..msssSM.. ..mskskM.. ...sssS... .mLRRRRrM. "
    "mmLRRRRrMM ssRRRRrrSS ..bbybbb.. ..LRRRrr.. ..RRrRrr.. ..mM..mM.. ..bb..bb.."
)


def river(c):
    middle = 138 + 9 * np.sin(c.y / 24) + c.noise((240, 14), 3) * 2
    across = np.abs(c.x - middle)
    water = across < 21
    c.shade(across < 25 + c.noise((6, 5), 4) * 1.5, c.ramp("b89860 d8bc80"), across > 22.5)
    blues = c.ramp("2858a8 3470c4 4488d8 68a8e8 a8d8f8")
    c.shade(water, blues, 1.2 + c.noise((3, 8), 5) * 0.9 + (across > 18))
    c.fill(water & (c.noise((2, 5), 6) > 0.68), blues[3])
    c.fill(water & (c.noise((2, 4), 7) > 0.84), blues[4])


def bridge(c):
    wood = c.ramp("50301c 80542c a87440 c89458")
    deck = c.box(110, 70, 58, 20)
    c.shade(deck, wood, np.where(c.x % 5 == 0, 1, 2.4 + c.noise((5, 20), 8)))
    for y in 67, 87:
        c.fill(c.box(108, y, 62, 2), wood[3])
        c.fill(c.box(108, y + 2, 62, 1), wood[0])
        for x in range(108, 170, 15):
            c.fill(c.box(x, y - 2, 2, 7), wood[1])


def cottage(c):
    dark, beam, wall, pane = c.ramp("38241c 704828 f0e0b8 ffd870")
    c.fill(c.box(31, 44, 42, 20), dark)
    c.fill(c.box(32, 44, 40, 19), wall)
    roof = c.polygon((27, 45), (35, 26), (68, 26), (76, 45))
    tiles = c.ramp("783020 a84830 c86840")
    c.shade(roof, tiles, np.where(c.y % 4 == 1, 0, 1 + ((c.x + c.y // 4 * 3) % 6 > 2)))
    c.fill(c.box(48, 50, 8, 13), beam)
    for x in 36, 61:
        c.fill(c.box(x, 49, 7, 8), beam)
        c.fill(c.box(x + 1, 50, 5, 6) & (c.x != x + 3), pane)


def meadow():
    c = Canvas()
    grass = c.ramp("407838 58984c 68a850 84c060")
    c.shade(c.all, grass, 1.6 + c.noise((26, 16), 1) * 0.6, 0.4)
    c.fill(c.specks(0.015, 1), grass[3])
    c.fill(c.specks(0.002, 2), c.ramp("fff4c0")[0])
    road = np.abs(c.y - 80 - 3 * np.sin((c.x - 138) / 30)) + c.noise((7, 5), 2) < 8
    c.shade(road | c.box(47, 63, 10, 14), c.ramp("c0a068 d0b478"), 0.7 + c.noise((4, 3), 9), 0.5)
    river(c)
    bridge(c)
    cottage(c)
    leaves, trunk = c.ramp("1c4028 2c6030 40803c 60a048"), c.ramp("583820")[0]
    for x, y, radius in TREES:
        c.fill(c.oval(x + 2, y + radius + 2, radius, 4), grass[0])
        c.fill(c.box(x - 2, y, 4, radius + 3), trunk)
        crown = c.distance(x, y, radius, radius * 0.9) + c.noise((4, 4), x) * 0.1 < 1
        c.shade(crown, leaves, 3.2 - c.distance(x - 4, y - 5, radius) * 1.7 + c.noise((3, 3), y) * 0.6)
        c.fill(edge(crown, 0, 1), leaves[0])
    return c


def knight():
    c = Canvas(12, 17)
    colors = c.ramp("282024 982030 d83040 f07078 f0c090 d09860 c0c0c0 808080 ffffff 604020 f0d040")
    key = dict(zip("krRLsSmMwby", colors, strict=True))
    c.stamp(KNIGHT, 1, 1, **key)
    c.pixels = outlined(c.pixels, key["k"])
    return c


def write(folder):
    for name, canvas in ("meadow.png", meadow()), ("knight.png", knight()):
        canvas.save(folder / name)
        with Image.open(folder / name) as indexed:
            true_color = indexed.convert("RGBA")
        true_color.save(folder / name, optimize=True)
