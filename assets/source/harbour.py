"""The layout of harbour.tmx. Positions are in pixels."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .cliffs import CLIFF_HEIGHT
from .ground import COAST, WATERLINE
from .mapfile import Cells, MapFile
from .paint import Field, Mask, grid, grown, noise, shifted
from .sea import DIRECTIONS, PATTERN
from .tileset import TILE, Tileset

COLUMNS, ROWS = 68, 46
X, Y = np.array(grid(COLUMNS + 1, ROWS + 1)) * TILE  # the corners of the grid
Oval = tuple[int, int, int, int]

MAINLAND = [
    (540, 20, 760, 135),
    (90, 150, 170, 110),
    (250, 130, 90, 72),
    (850, 140, 100, 85),
    (1040, 90, 130, 90),
]
ISLANDS = [
    *[(545, 455, 78, 50), (590, 430, 46, 40)],
    *[(190, 480, 84, 48), (150, 530, 52, 46)],
    *[(900, 450, 62, 46), (940, 500, 50, 42)],
    *[(390, 660, 56, 26), (730, 668, 44, 25), (20, 750, 110, 70), (1080, 740, 120, 60)],
]
CLIFFS = [
    (200, 40, 240, 125),
    (385, 125, 86, 60),
    (80, 150, 120, 78),
    (1010, 30, 150, 95),
    (560, 462, 50, 24),
]
HEIGHTS = [(200, 30, 200, 80), (385, 60, 70, 62), (60, 130, 70, 50)]
CURRENTS = [
    [(440, 335), (560, 325), (680, 345), (750, 410), (755, 490), (690, 565), (590, 585)],
    [(480, 575), (400, 550), (355, 480), (360, 410), (395, 360)],
    [(290, 330), (180, 355), (80, 380), (30, 440)],
    [(800, 610), (900, 625), (1010, 600), (1060, 520), (1050, 400), (1000, 320)],
]
LIGHTHOUSES = [(768, 250), (236, 262), (474, 494), (838, 476), (268, 520)]
BUOYS = [(392, 268), (980, 262), (80, 330), (640, 372), (300, 410), (560, 672), (236, 664), (900, 660)]
STARTS = {"player": (574, 226), "rival 1": (512, 240), "rival 2": (636, 240), "rival 3": (450, 226)}
SKERRIES = [(20, 13), (21, 14), (26, 14), (58, 15), (41, 30), (19, 32), (20, 42), (49, 41), (61, 26), (5, 28)]
PIERS = [33, 42]
WATERFALL = 392
STREET_LAMPS = [(x, 160) for x in (496, 560, 592, 624, 656, 720)] + [(752, 160)]
BUILDINGS = [
    *[("long", 3, 506, 100), ("tall", 2, 536, 96), ("church", 0, 606, 98), ("tall", 4, 654, 96)],
    *[("long", 0, 682, 100), ("tall", 1, 708, 98), ("long", 5, 742, 104), ("cottage", 1, 560, 84)],
    *[("tall", 0, 500, 140), ("tall", 1, 523, 138), ("long", 4, 549, 136), ("hall", 0, 672, 138)],
    *[("tall", 3, 712, 140), ("tall", 2, 735, 142), ("tall", 5, 757, 138), ("long", 2, 786, 146)],
    *[("tower", 0, 812, 128), ("cottage", 0, 836, 168), ("cottage", 3, 866, 150), ("long", 1, 778, 96)],
    *[("cottage", 0, 530, 58), ("cottage", 3, 660, 54), ("cottage", 2, 700, 60)],
    *[("cottage", 2, 168, 492), ("cottage", 1, 196, 484), ("cottage", 0, 916, 462), ("tower", 0, 566, 440)],
]
ODDMENTS = [
    *[("fountain", 0, 608, 134), ("stall", 0, 580, 130), ("stall", 1, 636, 130), ("cargo", 0, 690, 160)],
    *[("cargo", 0, 512, 160), ("rowboat", 0, 555, 192), ("rowboat", 1, 700, 196), ("rowboat", 0, 660, 186)],
    *[("villager", n % 3, x, y) for n, (x, y) in enumerate([(592, 140), (622, 146), (628, 145), (536, 186)])],
    *[("villager", n % 3, x, y) for n, (x, y) in enumerate([(570, 143), (740, 156), (647, 112), (148, 520)])],
    *[
        ("breakers", 0, 350, 194),
        ("breakers", 1, 430, 194),
        ("breakers", 0, 458, 178),
        ("breakers", 1, 324, 186),
    ],
    *[("festoon", 0, x, 160) for x in (576, 608, 640)],
    *[("maple", 0, 812, 168), ("rowboat", 1, 872, 214), ("boulder", 0, 722, 668)],
]
CAMPFIRES = [(156, 524), (392, 662), (846, 198)]


def depth_inside(ovals: Sequence[Oval], wobble: float, seed: int) -> Field:
    """Return about how many pixels each corner is inside the ovals, whose outline wanders by `wobble`."""
    depths = []
    for x, y, across, down in ovals:
        u, v = (X - x) / across + 1e-6, (Y - y) / down
        radius = np.hypot(u, v)
        depths.append((1 - radius) * radius / np.hypot(u / across, v / down))
    blended: Field = 9 * np.logaddexp.reduce(np.array(depths) / 9)
    return blended + wobble * wander(3.5, seed)


def wander(cells: float, seed: int) -> Field:
    return noise(COLUMNS + 1, ROWS + 1, (cells, cells), seed)


def box(left: int, top: int, right: int, bottom: int) -> Mask:
    return np.asarray((left <= X) & (right >= X) & (top <= Y) & (bottom >= Y))


def coast_levels() -> Cells:
    inland = depth_inside(MAINLAND + ISLANDS, 11, 1) + 6 * wander(2, 9)
    step = np.where(inland > 0, 11, 15 + 5 * wander(7, 2))
    levels = np.clip(np.rint(WATERLINE + inland / step), 0, len(COAST) - 1).astype(int)
    levels[(levels == len(COAST) - 1) & (wander(4, 3) > 0.1)] -= 1
    levels = np.where(box(352, 144, 768, 240), np.minimum(levels, np.where(Y > 144, 2, 4)), levels)  # dredged
    for _ in COAST:  # a tile spans two levels at most
        highest = sliding_window_view(np.pad(levels, 1, "edge"), (3, 3)).max(axis=(2, 3))
        levels = np.maximum(levels, highest - 2)
    return levels


def currents(level: MapFile, coast: Cells) -> Cells:
    gids = np.zeros(level.shape, int)
    centres = (X + 1j * Y)[:-1, :-1] + (8 + 8j)
    nearest = np.where(coast[:-1, :-1] + coast[1:, 1:] <= 1, 21.0, 0)
    for course in CURRENTS:
        for start, end in pairwise(complex(*point) for point in course):
            along = np.clip(((centres - start) / (end - start)).real, 0, 1)
            distance = np.abs(centres - start - along * (end - start))
            tiles = level.gids[
                f"current {round(np.angle(end - start) / (2 * np.pi) * DIRECTIONS) % DIRECTIONS}"
            ]
            for row, column in np.argwhere(distance < nearest):
                arrow = distance[row, column] < 9 and (row + column) % 2 == 0
                gids[row, column] = tiles[0] if arrow else level.random.choice(tiles[1:])
            nearest = np.minimum(nearest, distance)
    return gids


def lay_ground(level: MapFile) -> list[tuple[Mask, int]]:
    """Add the tile layers. Return where trees may grow, with the height of that ground."""
    coast = coast_levels()
    columns, rows = grid(COLUMNS, ROWS)
    level.tile_layer("sea", level.gids["sea"][0] + rows % PATTERN[1] * PATTERN[0] + columns % PATTERN[0])
    level.terrain_layer("coast", "coast", coast)
    level.tile_layer("currents", currents(level, coast))
    streets = (depth_inside([(640, 120, 165, 42), (610, 80, 30, 22)], 5, 4) > 0) & (coast >= 4)
    streets |= (np.abs(X - 616 - 14 * np.sin(Y / 24)) < 11) & (Y < 96)
    fields = box(736, 0, 784, 32) | box(816, 16, 848, 64)
    quay = box(480, 144, 768, 160) | box(768, 144, 768, 224)
    cliffs, heights = depth_inside(CLIFFS, 7, 5) > 0, depth_inside(HEIGHTS, 7, 6) > 0
    spill = box(WATERFALL - 24, 0, WATERFALL + 24, 300)
    cliffs[spill], heights[spill] = Y[spill] <= 176, Y[spill] <= 112
    river = np.abs(X - WATERFALL + 26 * np.sin(np.clip(96 - Y, 0, None) / 30)) <= 14
    level.terrain_layer("streets", "street", streets)
    level.terrain_layer("fields", "wheat", fields)
    works = np.zeros(level.shape, int)
    for column, row in SKERRIES:
        works[row, column] = level.pick("skerry")
    level.terrain_layer("quay", "quay", quay)
    for column in PIERS:
        works[10:13, column] = np.array(level.gids["pier"])[[0, 0, 1]]
    level.tile_layer("piers and rocks", works)
    level.terrain_layer("cliffs", "cliff", cliffs)
    level.terrain_layer("river", "stream", river & (Y <= 176), CLIFF_HEIGHT)
    level.terrain_layer("upper cliffs", "cliff", heights, CLIFF_HEIGHT)
    level.terrain_layer("upper river", "stream", river & (Y <= 112), 2 * CLIFF_HEIGHT)
    hidden = cliffs | shifted(cliffs, 0, -1) | shifted(cliffs, 0, -2)
    low = (coast >= 5) & ~hidden & ~streets & ~grown(quay) & ~fields
    middle = ~grown(~cliffs) & ~heights & ~shifted(heights, 0, -1) & ~grown(river)
    return [(low, 0), (middle, CLIFF_HEIGHT), (~grown(~heights) & ~grown(river), 2 * CLIFF_HEIGHT)]


def furnish(level: MapFile, woodland: list[tuple[Mask, int]]) -> None:
    """Add the scenery and its lamps."""
    reflections, scenery, lamps = map(level.object_layer, ("reflections", "scenery", "lamps"))
    for name, variant, x, y in BUILDINGS + ODDMENTS:
        level.place(scenery, name, x, y, variant)
    for foot in 198, 198 - 64 - CLIFF_HEIGHT:
        level.place(scenery, "waterfall", WATERFALL, foot)
    for x, y in STREET_LAMPS:
        level.place(scenery, "street lamp", x, y)
        level.mark(lamps, "lamp", x, y - 6, radius=32, strength=0.9, color="#ffd8a0", flicker=0.15)
    for x in 496, 518, 566, 592, 624, 650, 720:
        level.place(reflections, "glimmer", x, 200)
    for x, y in CAMPFIRES:
        level.place(scenery, "campfire", x, y)
        level.mark(lamps, "lamp", x, y - 3, radius=38, color="#ffa050", flicker=0.7)
    level.mark(lamps, "lamp", 606, 104, radius=44, strength=0.8, color="#ffe0b0")
    clearings = np.array([(x, y - 4) for *_, x, y in BUILDINGS + ODDMENTS])
    clearings = np.vstack([clearings, CAMPFIRES, np.add(CAMPFIRES, (0, 14))])
    for ground, lift in woodland:
        for row, column in np.argwhere(ground & (wander(3, 7) + 0.5 * wander(1, 8) > -0.45)):
            x, y = np.array([column, row]) * TILE + level.random.integers(-5, 6, 2) - (0, lift - 3)
            if y > 0 and np.hypot(*(clearings - (x, y)).T).min() > 21:
                evergreen = level.random.random() < (0.75 if lift else 0.2)
                rare = level.random.choice(["tree", "maple", "boulder"], p=[0.82, 0.08, 0.1])
                level.place(scenery, "pine" if evergreen else rare, x, y)


def harbour(tilesets: Sequence[Tileset]) -> MapFile:
    level = MapFile(COLUMNS, ROWS, tilesets)
    furnish(level, lay_ground(level))
    race = level.object_layer("race")
    for kind, places in ("lighthouse", LIGHTHOUSES), ("buoy", BUOYS):
        for x, y in places:
            level.place(race, kind, x, y, 0).set("type", kind)
    for name, (x, y) in STARTS.items():
        level.mark(race, "start", x, y, name)
    return level
