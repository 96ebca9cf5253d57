"""A longship whose team parts are the classic reds, and a fjord to sail it in."""

import numpy as np

import pygame_cycle as pc
from assets.source.paint import outlined

from .canvas import Canvas, edge
from .nature import billows, mountain, pine

SIDECAR = '[[cycle]]\nentries = "1-8"\nrate = 4\n'


def longship():
    c = Canvas(58, 54)
    team = c.ramp(" ".join(bytes(color).hex() for color in pc.COLOR_FROM))
    wood, linen = c.ramp("3d2433 603835 88543c b2794b d6a468"), c.ramp("8c7a80 b8a498 e0d0b8 f7eed8")
    ink, gold, iron, foam = c.ramp("1c1830 f2cf7e a9c0c8 e4f4f0")
    c.fill(c.box(27, 2, 2, 42), np.where(c.x == 27, wood[3], wood[1]))
    c.stamp("ccdd.... bbccddcc .abbb...", 29, 2, a=team[1], b=team[3], c=team[4], d=team[5])

    down = (c.y - 9) / 23
    across = (c.x - 13 - np.sin(down * 2.6) * 4) / 27
    sail = (across >= 0) & (across < 1) & (down >= 0) & (down < 1 - np.sin(across * np.pi) * 0.1)
    light = 1 - np.hypot((across - 0.36) * 1.15, (down - 0.38) * 1.1) - (c.y == 9) * 0.3
    c.shade(sail, team, 0.6 + light * 3.3 + (light - 0.8).clip(0) * 16, 0.35)
    c.shade(sail & (np.floor(across * 7) % 2 == 1), linen, light * 3.9, 0.35)
    c.fill(c.box(11, 8, 31, 1), wood[3])

    sheer = 41 - (np.abs(c.x - 28) / 22) ** 4 * 7
    hull = (c.y >= sheer) & (c.distance(28, 35, 23.5, 17) < 1)
    strake = np.floor(c.y - sheer)
    c.shade(hull, wood, 3 - strake // 4 - (strake % 3 == 2) + (strake == 0))
    key = {"a": wood[1], "b": wood[2], "c": wood[3], "d": wood[4], "g": gold, "k": ink, "t": team[3]}
    head = (
        "t.t...... .tddd.... tdckdddd. .dccccccg tdcba.g.. .dcbbbb.. tdcb..... .dcb..... ..dcb.... ..dcb.... "
    )
    c.stamp(head + "..dcb.... ..dcb.... .dccb.... dccba....", 47, 23, **key)
    tail = "..ddd.. .dcbbc. dcb..c. dc..gb. dc..... dcb.... .dcb... .dcb... .dccb.. ..dccb."
    c.stamp(tail, 3, 27, **key)
    for x in range(13, 42, 6):
        c.stamp(".i. iii .sk", x + 1, 36, i=iron, s=wood[4], k=wood[2])
        c.stamp(
            ".edc. edccb dcibb ccbba .bba.",
            x,
            40,
            a=team[0],
            b=team[2],
            c=team[4],
            d=team[5],
            e=team[6],
            i=gold,
        )
    c.pixels = outlined(c.pixels, ink)
    for x in range(15, 42, 6):
        c.fill(c.line((x, 46), (x - 4, 50)), wood[4])
    for rope in ((12, 10), (9, 35)), ((41, 9), (48, 32)):
        c.fill(c.line(*rope) & (c.pixels == 0), wood[1])
    c.fill(c.y > 50, 0)
    c.fill(c.oval(27, 51, 23, 1.6) & (c.noise((3, 1), 1) > -0.25) | c.oval(44, 49.5, 3.5, 1.6), foam)
    return c


def fjord():
    c = Canvas()
    swell = c.ramp("2b6498 2b6498 2f70a5 3f94b8 86d5d0 3387b0 2b6498 27588f")
    c.shade(c.all, c.ramp("5c98cc 78b0d8 9cc8e0 c8e0e4 f0ecd8"), c.y / 13, 0.45)
    cloud = c.ramp("b8cce4 e0e8f0 fcfcf4")
    for seed, bank in enumerate([(84, 160, 30, 17), (176, 230, 14, 9)]):
        tones = billows(c, *bank, seed)
        c.shade(tones >= 0, cloud, tones)
    far, near, snow = c.ramp("84a0c4 a0b8d0"), c.ramp("50648c 7488a8"), c.ramp("b0c4e0 f8f8f0")
    for x, y in (100, 37), (150, 33):
        mountain(c, x, y, 0.7, far, snow)
    for x, y in (58, 19), (14, 8), (190, 24), (226, 15):
        mountain(c, x, y, 0.95, near, snow)
    wood = c.ramp("244858 2c5c60 40786c")
    c.fill(c.y > 69 - np.abs(c.x - 124) / 9, wood[0])
    for x in *range(1, 84, 5), *range(168, 240, 5):
        pine(c, x, 68 - abs(x - 124) // 13 + x % 3, 8 + x * 7 % 5, wood)
    sea, depth = c.y >= 66, (c.y - 66).clip(0)
    shades = c.ramp("27588f 2b6498 2f70a5 3f88b4 68a8c8")
    c.shade(sea, shades, 3.8 - np.sqrt(depth) / 2.3 + c.noise((20, 1.5), 1) * 0.55)
    c.fill(edge(sea, 0, -1) & (c.noise((9, 1), 2) > -0.3), snow[0])
    crests = sea & (c.noise((11, 1), 3) > 0.7) & (depth > 6)
    c.flow(crests, swell, -c.x / 22 + c.noise((40, 1), 4))
    return c


def write(folder):
    longship().save(folder / "longship.png")
    fjord().save(folder / "fjord.png")
    (folder / "fjord.cycle.toml").write_text(SIDECAR)
