"""The font and the title's logo."""

import numpy as np

from .paint import (
    Mask,
    Pixels,
    blank,
    dither,
    drawn,
    fill,
    grid,
    noise,
    outlined,
    phased,
    shade,
    sheet,
    shifted,
    stamp,
)
from .palette import GLINT, INK, OCHRE, PLASTER, ROOF, SEA, SURF, TEXT

CELL = 8, 9
GLYPHS = {
    "A": ".xx. x..x x..x xxxx x..x x..x",
    "B": "xxx. x..x xxx. x..x x..x xxx.",
    "C": ".xxx x... x... x... x... .xxx",
    "D": "xxx. x..x x..x x..x x..x xxx.",
    "E": "xxxx x... xxx. x... x... xxxx",
    "F": "xxxx x... x... xxx. x... x...",
    "G": ".xxx x... x... x.xx x..x .xxx",
    "H": "x..x x..x x..x xxxx x..x x..x",
    "I": "xxx .x. .x. .x. .x. xxx",
    "J": "..xx ...x ...x ...x x..x .xx.",
    "K": "x..x x..x x.x. xxx. x..x x..x",
    "L": "x... x... x... x... x... xxxx",
    "M": "x...x xx.xx x.x.x x...x x...x x...x",
    "N": "x..x xx.x xx.x x.xx x.xx x..x",
    "O": ".xx. x..x x..x x..x x..x .xx.",
    "P": "xxx. x..x x..x xxx. x... x...",
    "Q": ".xx. x..x x..x x..x x.x. .x.x",
    "R": "xxx. x..x x..x xxx. x.x. x..x",
    "S": ".xxx x... .xx. ...x ...x xxx.",
    "T": "xxxxx ..x.. ..x.. ..x.. ..x.. ..x..",
    "U": "x..x x..x x..x x..x x..x .xx.",
    "V": "x...x x...x x...x .x.x. .x.x. ..x..",
    "W": "x...x x...x x...x x.x.x x.x.x .x.x.",
    "X": "x..x x..x .xx. .xx. x..x x..x",
    "Y": "x...x x...x .x.x. ..x.. ..x.. ..x..",
    "Z": "xxxx ...x ..x. .x.. x... xxxx",
    "0": ".xx. x..x x..x x..x x..x .xx.",
    "1": "..x. .xx. ..x. ..x. ..x. .xxx",
    "2": ".xx. x..x ...x ..x. .x.. xxxx",
    "3": "xxx. ...x .xx. ...x ...x xxx.",
    "4": "x..x x..x x..x xxxx ...x ...x",
    "5": "xxxx x... xxx. ...x ...x xxx.",
    "6": ".xx. x... xxx. x..x x..x .xx.",
    "7": "xxxx ...x ..x. ..x. .x.. .x..",
    "8": ".xx. x..x .xx. x..x x..x .xx.",
    "9": ".xx. x..x x..x .xxx ...x .xx.",
    "!": "x x x x . x",
    "'": "x x . . . .",
    ",": ". . . . . x x",
    "-": "... ... ... xxx ... ...",
    ".": ". . . . . x",
    "/": "..x ..x .x. .x. x.. x..",
    ":": ". x . . x .",
    ">": "... x.. xx. xxx xx. x..",
}
CAPITALS = {
    "H": "xxxx.xxxx .xx...xx. .xx...xx. .xx...xx. .xxxxxxx. .xx...xx. .xx...xx. .xx...xx. xxxx.xxxx",
    "A": "...xxx... ...xxx... ..xx.xx.. ..xx.xx.. ..xx.xx.. .xxxxxxx. .xx...xx. .xx...xx. xxxx.xxxx",
    "R": "xxxxxxx.. .xx...xx. .xx...xx. .xx...xx. .xxxxxx.. .xx.xx... .xx..xx.. .xx..xxx. xxxx..xxx",
    "B": "xxxxxxx. .xx...xx .xx...xx .xx...xx .xxxxxx. .xx...xx .xx...xx .xx...xx xxxxxxx.",
    "O": "..xxxx.. .xx..xx. xx....xx xx....xx xx....xx xx....xx xx....xx .xx..xx. ..xxxx..",
    "U": "xxxx.xxxx .xx...xx. .xx...xx. .xx...xx. .xx...xx. .xx...xx. .xx...xx. .xxx.xxx. ..xxxxx..",
    "C": "..xxxxxx .xx...xx xx.....x xx...... xx...... xx...... xx.....x .xx...xx ..xxxxx.",
    "E": "xxxxxxxx .xx...xx .xx....x .xx..x.. .xxxxx.. .xx..x.. .xx....x .xx...xx xxxxxxxx",
    " ": ".. " * 9,
}


def spelt(text: str, glyphs: dict[str, str]) -> Pixels:
    return np.hstack([np.pad(drawn(glyphs[letter], x=TEXT), ((0, 0), (0, 1))) for letter in text])


def font() -> Pixels:
    """Return the characters from space to underscore, 16 to a row, each with a dark edge."""
    cells = [blank(*CELL) for _ in range(64)]
    for letter, rows in GLYPHS.items():
        stamp(cells[ord(letter) - 32], drawn(rows, x=TEXT), 1, 1)
    return sheet([outlined(cell) for cell in cells], 16)


def enlarged(mask: Mask) -> Mask:
    """Return `mask` three times as large, with its stairs smoothed."""
    large = np.pad(mask.repeat(3, 0).repeat(3, 1), 4).astype(int)
    nearby = np.sum([shifted(large, dx, dy) for dx in range(-2, 3) for dy in range(-2, 3)], axis=0)
    smooth: Mask = (nearby > 12) | (large > 0) & (nearby > 9)
    return smooth


def logo() -> Pixels:
    """Return gold letters that a glint crosses, with surf rolling through their feet."""
    body = enlarged(spelt("HARBOUR RACE", CAPITALS) > 0)
    height, width = body.shape
    x, y = grid(width, height)
    pixels = blank(width, height)
    for drop in 3, 2, 1:
        fill(pixels, shifted(body, 0, drop), SEA[0])
    fill(pixels, body, shade([ROOF[3], OCHRE[1], OCHRE[2]], (21 - y) / 4 + dither(width, height)))
    fill(pixels, body & (pixels == OCHRE[2]), phased(GLINT, (x + y) / 130))
    tide = y - 22 + 1.6 * np.sin(x / 4.5)
    fill(pixels, body & (tide > 0), shade(SEA, 6.3 - tide / 4 + dither(width, height)))
    fill(pixels, body & (tide > 0) & (tide < 2), phased(SURF, x / 28 + noise(width, height, (3, 3), 1) / 9))
    fill(pixels, body & ~shifted(body, 0, 1) & (tide < 0), PLASTER[2])
    return outlined(pixels, INK)
