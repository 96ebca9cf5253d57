"""A rune stone on a summit, the mask of its clouds, and the three ramps that the mask is painted in."""

import numpy as np
from PIL import Image

from assets.source.paint import grown

from .canvas import Canvas, edge
from .nature import billows, mountain, rocks

RUNES = (
    "x..x. x.x.. xx..x x..x. xxx.. x.... x....",
    "x.x.x x.x.x .xxx. ..x.. ..x.. ..x.. ..x..",
    "..x.. .x.x. x...x .x.x. ..x.. .x.x. x...x",
    "xxx.. x..x. x..x. xxx.. x.x.. x..x. x...x",
    "x...x xx.xx x.x.x xx.xx x...x x...x x...x",
    "..x.. .xxx. x.x.x ..x.. ..x.. ..x.. ..x..",
    ".x... .xx.. .x.x. .x..x .x.x. .xx.. .x...",
    "...x. ..x.. .x... .xxx. ...x. ..x.. .x...",
)
CLOUD_TONES = np.array([(62, 58, 116), (104, 84, 146), (164, 122, 166), (238, 188, 186)])


def cloud_ramps():
    """Return three rows of eight colours. Each swells from one tone towards the next, and back."""
    swell = np.array([0, 0.06, 0.2, 0.45, 0.75, 0.6, 0.3, 0.12])[:, None]
    return np.rint(CLOUD_TONES[:-1, None] + np.diff(CLOUD_TONES, axis=0)[:, None] * swell).astype(np.uint8)


def sky(c):
    c.shade(c.all, c.ramp("14142e 1b1c42 272757 3a326b 57407c 84538a b8708c e89c90"), c.y / 13.5 - 0.4, 0.45)
    dim, bright = c.ramp("6868a0 ffffff")
    c.fill(c.specks(0.006, 1) & (c.y < 56), dim)
    c.fill(c.specks(0.0015, 2) & (c.y < 44), bright)
    moon = c.ramp("c8b8c0 f8ecd8")
    c.shade(c.oval(48, 28, 12.5), moon, c.noise((4, 3), 6) > -0.45)
    c.fill(c.oval(48, 28, 12.5) & ~c.oval(46, 26, 12.5), moon[0])
    far = c.ramp("47407c 75588e")
    for x, y in (204, 68), (26, 76), (172, 80), (62, 86):
        mountain(c, x, y, 0.8, far)


def summit(c, stone):
    turf = c.ramp("10182c 16283c 1c3c48 275d65 359399")
    hill = c.y > 108 + ((c.x - 124) / 27) ** 2 + c.profile(12, 3) * 1.5 - c.profile(1, 5) * 1.3
    tufts = c.noise((1.5, 3), 6) * 0.55 + c.noise((16, 4), 7) * 0.4
    c.shade(hill, turf, 3.7 - c.distance(124, 114, 27, 8).clip(0, 3.4) + tufts + edge(hill, 0, -1) * 0.8)
    for x, y, w, h in (66, 119, 6, 24), (88, 113, 4, 14), (163, 114, 4, 16), (186, 122, 7, 29):
        slab = c.polygon(
            (x - w, y), (x - w + 1, y - h + 3), (x - 1, y - h), (x + w - 2, y - h + 4), (x + w, y)
        )
        rocks(c, slab, stone, 1 + edge(slab, -3, 0) + edge(slab, -1, -1), (14, 12), x)
        c.fill(slab & (c.y > y - 2 + c.profile(1, 8) * 2), turf[1])
    cap, spot, stalk = c.ramp("3ed4a4 79f9f7 317a85")  # the runes' own colours, which stay still
    for x, y in (97, 117), (103, 121), (146, 119), (76, 124), (170, 125):
        c.stamp(".sc. cccc .t.. .t..", x, y, c=cap, s=spot, t=stalk)
    return turf


def monolith(c, stone, turf):
    slab = c.polygon(
        (104, 115), (106, 60), (109, 27), (119, 14), (134, 19), (140, 40), (144, 116), (124, 118)
    )
    side = c.x > 133 + (c.y - 20) / 20 + c.noise((50, 6), 2)
    level = 2.3 + c.noise((5, 9), 3) * 0.45 - c.y / 260 - side * 1.2
    c.shade(slab, stone, level + edge(slab, -2, -1) + edge(slab, -1, -1) * 1.3 - edge(slab, 1, 0), 0.2)
    for crack in ((127, 17), (125, 22), (127, 25)), ((106, 74), (110, 77), (109, 83)), ((141, 66), (135, 71)):
        c.fill(c.line(*crack), stone[0])
    moss = c.y + c.noise((4, 5), 9) * 7 + c.profile(1, 9) * 2 > 111
    c.shade(slab & moss, turf, 2.6 + c.noise((2, 2), 1) - side)
    masks = c.ramp(" ".join(f"f0{16 * number:02x}ff" for number in range(9)))
    for number, rune in enumerate(RUNES):
        c.stamp(rune, 114 + number % 2 * 11, 57 + number // 2 * 12, x=masks[number + 1])
    eye = (
        c.oval(122, 39, 8.6) & ~c.oval(122, 39, 7.3)
        | c.line((122, 27), (122, 33))
        | c.line((122, 45), (122, 51))
    )
    c.fill(eye | (np.abs(c.x - 122) + np.abs(c.y - 39) == 4), masks[0])
    c.fill(c.box(122, 39, 1, 1), masks[0])
    cuts = np.isin(c.pixels, masks)
    c.fill(grown(cuts) & ~cuts, stone[1])


def write(folder):
    c, ramps = Canvas(), cloud_ramps()
    sky(c)
    tones = np.full(c.x.shape, -1)
    banks = (
        (14, 92, 48, 12),
        (160, 232, 40, 16),
        (-40, 110, 112, 22),
        (140, 280, 112, 22),
        (-90, 330, 138, 30),
    )
    for seed, bank in enumerate(banks):
        cloud = billows(c, *bank, seed)
        tones = np.where(cloud >= 0, cloud, tones)
    tones[(c.y > 108) & (tones < 0)] = 0
    still = c.ramp(ramps[:, 3].tobytes().hex(" ", 3))
    c.shade(tones >= 0, still, tones)
    stone = c.ramp("14142a 23233f 363757 505172 7e7394 c4a8b4")
    monolith(c, stone, summit(c, stone))
    c.save(folder / "monolith.png")

    mask = Canvas()
    turns = c.x / 44 + c.noise((30, 5), 5) * 0.4 + c.dither / 16
    for tone, colors in enumerate(ramps):
        mask.flow(c.pixels == still[tone], mask.ramp(colors.tobytes().hex(" ", 3)), turns)
    mask.save(folder / "monolith_clouds.png")
    Image.fromarray(ramps.repeat(8, 0).repeat(8, 1)).save(folder / "cloud_ramps.png")
