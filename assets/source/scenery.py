"""Trees, boats, street lamps and the other small things that are placed as objects."""

import numpy as np

from .paint import Pixels, blank, dither, drawn, fill, grid, noise, outlined, phased, shade, shifted, stamp
from .palette import (
    COPPER,
    FALL,
    FESTOON,
    FIRE,
    GLIMMER,
    GRASS,
    INK,
    LANTERN,
    OCHRE,
    PAVING,
    PLASTER,
    ROCK,
    ROOF,
    ROSE,
    SEA,
    SLATE,
    WOOD,
)
from .sea import awash, boulder
from .tileset import Tileset

TIMBER = {"k": WOOD[0], "a": WOOD[1], "b": WOOD[2], "c": WOOD[3], "d": WOOD[4]}
X, Y = grid(32, 32)


def planted(crown: Pixels, spread: float) -> Pixels:
    """Return a crown of leaves on its trunk and its shadow."""
    pixels = blank(32, 32)
    fill(pixels, np.hypot((X - 18) / spread, (Y - 28) / 3.2) + 0.3 * dither(32, 32) < 1, GRASS[2])
    stamp(pixels, drawn(".bak .bak .bak .bak .bak bbak", **TIMBER), 14, 24)
    body = crown > 0
    fill(crown, body & ~(shifted(body, 0, -1) & shifted(body, -1, 0)), GRASS[0])
    fill(crown, body & ~(shifted(body, 0, 1) & shifted(body, 1, 0)), GRASS[1])
    stamp(pixels, crown, 0, 0)
    return pixels


def broadleaf(radius: float, leaves: list[int], seed: int) -> Pixels:
    """Return a tree of overlapping clumps, each shaded as a ball."""
    random = np.random.default_rng(seed)
    crown, middle = blank(32, 32), 26 - radius
    rustle = noise(32, 32, (2, 2), seed)
    turns = np.arange(7) / 7 * 2 * np.pi + random.random()
    clumps = [(np.cos(turn) * 0.55, np.sin(turn) * 0.5) for turn in turns]
    for u, v in [*sorted(clumps, key=lambda clump: -clump[1]), (-0.1, -0.1)]:
        size = radius * random.uniform(0.45, 0.58)
        dx, dy = (X - 15.5 - u * radius) / size, (Y - middle - v * radius) / size
        light = 2.1 - 0.6 * dx - 1.1 * dy - 0.9 * u - 1.3 * v + 0.8 * rustle
        fill(crown, np.hypot(dx, dy) + 0.2 * rustle < 1, shade(leaves, light))
    return planted(crown, radius)


def pine(tiers: int, seed: int) -> Pixels:
    crown = blank(32, 32)
    needles = noise(32, 32, (1, 4), seed)
    for tier in range(tiers):
        hem, reach = 26 - tier * 4.5, 2.5 + (tiers - tier) * 1.35
        down = (Y - hem + 9) / 9
        across = (X - 15.5) / reach
        bough = (np.abs(across) < down) & (hem + 1.2 * needles - 1.5 * across**2 > Y)
        fill(crown, bough, shade([GRASS[0], GRASS[1], GRASS[2], COPPER[2]], down * 2.6 - 0.4 - 1.5 * across))
    return planted(crown, 2 + tiers * 1.5)


def rowboat(paint: list[int]) -> Pixels:
    rows = """...kkkkkkkkkk.... .kkddddddddddkk.. kdaaacaaaacaaddk. kdbbbcbbbbcbbbbdk kpddddddddddddpk.
              kqppppppppppppk.. skqqqqqqqqqqkks.. .sskkkkkkkkkss..."""
    return drawn(rows, **TIMBER, p=paint[2], q=paint[1], s=SEA[3])


def stall(cloth: int) -> Pixels:
    rows = """.ppwwppwwppw. .ppwwppwwppw. pppwwppwwppww pppwwppwwppww p.pw.pp.wp.pw .akkkkkkkkka.
              .akkkklkkkka. .aoygoyygoya. .ddddddddddd. .bcbbcbbcbbb."""
    key = {"p": cloth, "w": PLASTER[2], "o": ROOF[3], "y": OCHRE[2], "g": GRASS[5], "l": LANTERN[1]}
    return outlined(np.pad(drawn(rows, **TIMBER, **key), 1), ROCK[0])


def fountain() -> Pixels:
    pixels = blank(32, 32)
    basin = np.hypot((X - 15.5) / 9, (Y - 24) / 5)
    fill(pixels, shifted(basin < 1, 0, 2), ROCK[2])
    fill(pixels, basin < 1, ROCK[5])
    fill(pixels, basin < 0.75, phased(FALL, basin * 1.5))
    pixels = outlined(pixels, ROCK[0])
    jets = (np.abs(Y - 15 - (np.abs(X - 15.5) - 2) ** 2 * 0.7) < 1.2) & (Y < 24)
    fill(pixels, jets, phased(FALL, np.abs(X - 15.5) / 5))
    pixels[17:25, 15:17] = ROCK[5], ROCK[3]
    return pixels


def festoon() -> Pixels:
    """Return a string of bulbs that reaches from one street lamp to another two tiles away."""
    pixels = blank(32, 32)
    x = np.arange(32)
    sag = np.rint(22 - (x - 15.5) ** 2 / 60).astype(int)
    pixels[sag, x] = ROCK[1]
    for drop in 1, 2:
        pixels[sag[2::4] + drop, x[2::4]] = FESTOON * 2
    return pixels


def glimmer(seed: int) -> Pixels:
    """Return a lamp's reflection on the water, which is clear by day."""
    random = np.random.default_rng(seed)
    pixels = blank(32, 32)
    for y in range(2, 28, 2):
        middle, reach = 16 + random.integers(-2, 3), max(1, round(random.uniform(1.5, 4.5) - y / 10))
        pixels[y, middle - reach : middle + reach] = random.choice(GLIMMER)
    return pixels


def villager(coat: list[int], hair: int) -> Pixels:
    rows = ".hh. hffh .ff. bbba fbaf .ba. .kk. ssss"
    return drawn(rows, h=hair, f=ROSE[2], b=coat[2], a=coat[1], k=INK, s=PAVING[0])


def breakers(seed: int) -> Pixels:
    """Return fallen rocks in foam, for the foot of a cliff."""
    pixels = blank(32, 16)
    for left, top, width in (3, 3, 9), (20, 2, 8), (11, 6 - seed, 7):
        stamp(pixels, boulder(width, width - 2, seed + left), left, top)
    return awash(pixels, grid(32, 16)[1] >= 5)


def tileset() -> Tileset:
    tiles = Tileset("scenery", (32, 32), 8)
    tiles.add("tree", *(broadleaf(radius, GRASS[1:6], seed) for seed, radius in enumerate((11, 10, 9, 8))))
    tiles.add("maple", broadleaf(9, [*ROOF[:4], OCHRE[2]], 5))
    tiles.add("pine", pine(5, 1), pine(4, 2), pine(3, 3))
    tiles.add("boulder", boulder(12, 9, 1), boulder(8, 6, 2))
    tiles.add("rowboat", rowboat(COPPER), rowboat(ROOF))
    tiles.add("stall", stall(ROOF[2]), stall(SLATE[2]))
    tiles.add("villager", villager(ROOF, WOOD[0]), villager(SLATE, OCHRE[1]), villager(COPPER, WOOD[2]))
    tiles.add("breakers", breakers(0), breakers(3))
    tiles.add("fountain", fountain())
    tiles.add("festoon", festoon())
    tiles.add("glimmer", *map(glimmer, range(3)))
    post = "..k.. .kkk. kglgk kglgk kglgk .kkk. " + "..k.. " * 8 + ".kkk."
    tiles.add("street lamp", drawn(post, k=INK, g=LANTERN[1], l=LANTERN[0]))
    crates = """kkkkkkk...... kdddddk.kkkk. kcbbbckkdaadk kcbcbckkdccdk
                kcbbbckkbcbak kaaaaakkaaaak kkkkkkkkbcbak ........kkkk."""
    tiles.add("cargo", drawn(crates, **TIMBER))
    flames = "....r.... ...ro.r.. ..royor.. ..oyyyo.. .sroyors. sabkakbas .ss.s.ss."
    tiles.add("campfire", drawn(flames, **TIMBER, r=FIRE[0], o=FIRE[1], y=FIRE[2], s=ROCK[3]))
    return tiles
