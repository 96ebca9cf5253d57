"""What the race is for: lighthouses and buoys, each unclaimed and under a flag."""

import numpy as np

from .paint import Pixels, blank, dither, drawn, fill, grid, outlined, shade, stamp
from .palette import INK, LANTERN, OCHRE, PLASTER, ROCK, SLATE, TEAM, WINDOWS, WOOD
from .sea import awash, boulder
from .tileset import Tile, Tileset

SIZE = 32, 64
FLAG = drawn(
    "kddd..... kcdddddc. kccccccbb kbcccbb.. kbb...... k........", k=INK, b=TEAM[2], c=TEAM[4], d=TEAM[5]
)


def lighthouse(claimed: bool) -> Pixels:
    x, y = grid(*SIZE)
    body = blank(*SIZE)
    across = (x - 15.5) / (3.9 + (y - 24) / 10)
    light = 1 - np.abs(across + 0.4) * 1.05 + 0.12 * dither(*SIZE)
    curve = y - 1.6 * np.sqrt(np.clip(1 - across**2, 0, 1))
    shaft = (np.abs(across) < 1) & (y >= 24) & (curve < 53)
    fill(body, shaft, shade([ROCK[3], *PLASTER], 1.3 + light * 2.2))
    fill(body, shaft & ((curve - 23) // 6 % 2 == 1), shade(TEAM[1:5], 1 + light * 2))
    head = """.....dc..... ....dccb.... ..ddcccbba.. .dccccbbbaa. ..kgllllgk.. ..kgllllgk.. ..kgllllgk..
              s.kggllggk.s ssssssssssss s.s.tsst.s.s uuuuuuuutttt .tttttttsss."""
    key = {
        "a": TEAM[1],
        "b": TEAM[2],
        "c": TEAM[3],
        "d": TEAM[5],
        "s": SLATE[0],
        "t": SLATE[2],
        "u": SLATE[4],
    }
    stamp(body, drawn(head, **key, k=INK, g=TEAM[6], l=LANTERN[0]), 10, 13)
    stamp(body, drawn("kk gg gg", k=INK, g=WINDOWS[0]), 15, 37)
    stamp(body, drawn(".kk. kaak kaak kaak kaak", k=WOOD[0], a=WOOD[2]), 14, 50)
    pixels = blank(*SIZE)
    stamp(pixels, boulder(26, 13, 3), 3, 48)
    stamp(pixels, outlined(body, ROCK[0]), 0, 0)
    stamp(pixels, boulder(8, 6, 5), 4, 55)
    stamp(pixels, boulder(9, 7, 2), 19, 55)
    if claimed:
        stamp(pixels, FLAG, 15, 6)
    return awash(pixels, y >= 54)


def buoy(claimed: bool) -> Pixels:
    rows = """
        .....kkkkk..... ....kdccbak.... ....kgglggk.... ....kglllgk.... ....kgglggk.... ...kwwvvvuuk...
        ....kv.k.uk.... ...kv.kyk.uk... ...kvkyyokuk... ...kvkoookuk... ..kv..kkk..uk.. .kkvkkkkkkkukk.
        kdddddccccccbak kcwwwwvvvvvuuak kccdccccbbbbaak .kbcccbbbbaaak. ..kkbbbbaaakk.. ....kkkkkkk...."""
    key = {"a": TEAM[1], "b": TEAM[2], "c": TEAM[3], "d": TEAM[5], "g": TEAM[6], "l": LANTERN[0]}
    pixels = blank(*SIZE)
    key |= {"k": INK, "w": PLASTER[2], "v": PLASTER[1], "u": PLASTER[0], "y": OCHRE[2], "o": OCHRE[1]}
    stamp(pixels, drawn(rows, **key), 9, 43)
    if claimed:
        stamp(pixels, FLAG, 16, 37)
    return awash(pixels, grid(*SIZE)[1] >= 57)


def tileset() -> Tileset:
    tiles = Tileset("lights", SIZE, 4)
    for kind, paint in ("lighthouse", lighthouse), ("buoy", buoy):
        tiles.add(kind, Tile(paint(False), kind=kind), Tile(paint(True), kind=kind))
    return tiles
