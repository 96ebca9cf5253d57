"""A frozen pond and a skater. The ice is plain, so that whatever is left on it shows."""

from assets.source.paint import outlined

from .canvas import Canvas, captions, edge
from .nature import pine

TREES = (44, 14, 15), (82, 13, 14), (27, 19, 19), (98, 21, 21), (9, 29, 27), (113, 34, 24), (3, 46, 16)
NEAR_TREES = (116, 112, 19), (6, 119, 25), (20, 128, 19), (104, 129, 23)


def pond():
    c = Canvas(120, 135)
    snow, ice = c.ramp("98a8d0 bcc8e4 e0e8f4 fcfcff"), c.ramp("88b4d8 b0d8ec d0f0f8 e4f8fc")
    c.shade(c.all, snow, 2.6 + c.noise((18, 6), 1) * 0.6, 0.3)
    shore = c.distance(60, 70, 55, 48) + c.noise((17, 15), 2) * 0.06
    frozen = shore < 1
    c.fill((shore < 1.06) & (c.y < 70), snow[3])
    c.shade(frozen, ice, (2 - (shore - 0.88) * 11).clip(1, 2), 0.6)
    c.fill(edge(frozen, 0, -4), ice[0])
    c.fill(edge(frozen, 0, -2), snow[1])
    for x, y, length in (24, 52, 9), (27, 53, 5), (84, 101, 10), (88, 101, 5):
        c.fill(c.line((x, y), (x + length, y - length)), ice[3])
    needles = [*c.ramp("1c3848 2c6060"), snow[2]]
    for x, y, height in *TREES, *NEAR_TREES:
        c.fill(c.oval(x + 4, y, height / 2.6, 2.4) & ~frozen, snow[1])
        pine(c, x, y, height, needles)
    coal, carrot, scarf = c.ramp("2d2a47 f08030 d03848")
    snowman = "..kkk.. .kkkkk. .bwwwb. .bkwkb. .bwoob. .rrrrr. bwwwrba bwwkrba bwwwwba .bbbba."
    c.stamp(snowman, 60, 7, k=coal, o=carrot, r=scarf, w=snow[3], b=snow[1], a=snow[0])
    return c


def skater():
    c = Canvas(13, 16)
    key = dict(zip("krRswb", c.ramp("2d2a47 a82840 e84850 f0b8a0 ffe070 39568c"), strict=True))
    rows = (
        ".....w..... .....RRr... ....RRRr... .....sss... ..w..sss... ...wwww.... sRRRRRrrrs. "
        "....RRr.... ...RRRrr... ..bbbbb.... wbb..b..... .....b..... .....b..... .....ww...."
    )
    c.stamp(rows, 1, 1, **key)
    c.pixels = outlined(c.pixels, key["k"])
    return c


def write(folder):
    pond().save(folder / "pond.png")
    skater().save(folder / "skater.png")
    captions("VEIL", "TRAIL").save(folder / "pond_captions.png")
