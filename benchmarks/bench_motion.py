"""Motion, hues and sets.

The art is made up: water is strokes of light and dark on a ground that darkens with depth, under a shadow.
"""

import tempfile
import tracemalloc
from pathlib import Path

import numpy as np
import pygame

import pygame_cycle as pc

from .scenes import screen
from .timing import CORPUS, Row, race

WATER = pc.Hue("#3060c0")
SHIRT = pc.Hue("#b03020")
GAMES = CORPUS / "games"


def surface_of(rgb):
    return pygame.surfarray.make_surface(rgb.astype(np.uint8).swapaxes(0, 1))


def water(width, height, seed, shaded=True):
    rng = np.random.default_rng(seed)
    shade = rng.choice([-1, 0, 1, 2], (height, width // 4), p=[0.12, 0.68, 0.14, 0.06]).repeat(4, axis=1) + 5
    if shaded:
        shade -= np.arange(height)[:, None] * 3 // height
        shade[height // 2 : height // 2 + 20] -= 2
    return np.array([12, 30, 80]) + shade[..., None] * np.array([12, 18, 22])


def painted_water(width, height, seed):
    grain = np.random.default_rng(seed).integers(-25, 25, (height, width, 1))
    return (np.array([50, 100, 180]) + grain) * np.linspace(0.7, 1.1, height)[:, None, None]


def land(width, height, seed):
    shade = np.random.default_rng(seed).integers(0, 4, (height // 2, width // 2)).repeat(2, 0).repeat(2, 1)
    return np.array([70, 120, 40]) + shade[..., None] * 12


def played(stage, draw):
    def frame():
        stage.update(1 / 60)
        draw()

    return frame


def picture(folder):
    art = land(640, 480, 1)
    path, flow = folder / "river.png", pc.Flow(WATER)
    for case, pixels in (
        ("Loading 640x480, a third of it flowing, painted and not pixel art", painted_water(216, 480, 2)),
        ("Loading 640x480, a third of it flowing", water(216, 480, 2)),
    ):
        art[:, 212:428] = pixels
        pygame.image.save(surface_of(art), path)
        cost, peer = race(
            lambda: pc.load(path, motion=flow, stage=pc.Stage()), lambda: pygame.image.load(path)
        )
        yield Row(case, cost, "decoding its PNG", peer, within=10)

    target, stage = screen((640, 480)), pc.Stage()
    image = pc.load(path, motion=flow, stage=stage)
    bare = pc.load(path, stage=pc.Stage()).surface.copy()
    ours = played(stage, lambda: target.blit(image.surface, (0, 0)))
    cost, peer = race(ours, lambda: target.blit(bare, (0, 0)), calls=60)
    yield Row("A frame of it", cost, "a bare 8-bit blit", peer, within=2)

    def memory(speed):
        tracemalloc.start()
        kept = pc.load(path, motion=pc.Flow(WATER, speed=speed), stage=pc.Stage())
        kept.rgba(1.0)
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size

    yield Row(
        "Its memory, with a loop of 64 s",
        memory(0.5),
        "with one of 2 s",
        memory(16),
        within=1.05,
        unit="bytes",
    )


def sea_map(folder, name, frames):
    """Write a sea with islands. With `frames`, its water is that many tiles that Tiled plays in a second."""
    sea = water(16, 16, 3, shaded=False)
    sheet = np.hstack([land(16, 16, 4), *(np.roll(sea, step, axis=0) for step in range(frames or 1))])
    pygame.image.save(surface_of(sheet), folder / f"{name}.png")
    y, x = np.mgrid[:100, :100]
    cells = np.where(np.sin(x / 5) * np.sin(y / 4) > 0.6, 1, 2)
    steps = "".join(f'<frame tileid="{1 + step}" duration="{1000 // frames}"/>' for step in range(frames))
    animation = f'<tile id="1"><animation>{steps}</animation></tile>' if frames else ""
    (path := folder / f"{name}.tmx").write_text(
        '<map orientation="orthogonal" width="100" height="100" tilewidth="16" tileheight="16">'
        f'<tileset firstgid="1" name="sea" tilewidth="16" tileheight="16"><image source="{name}.png"/>'
        f'{animation}</tileset><layer name="sea" width="100" height="100"><data encoding="csv">'
        f"{','.join(map(str, cells.ravel()))}</data></layer></map>"
    )
    return path


def maps(folder):
    target = screen((640, 480))

    def scrolling(path, motion, reach=900):
        stage = pc.Stage()
        level = pc.load_map(path, stage=stage, motion=motion)
        return played(stage, lambda: level.draw(target, (stage.time * 60 % reach, 300)))

    flowing = scrolling(sea_map(folder, "still", 0), pc.Flow(WATER))
    for frames in (16, 4):
        cost, peer = race(flowing, scrolling(sea_map(folder, f"sea{frames}", frames), ()), calls=120)
        peer_name = f"Tiled's frames, {frames} a second"
        yield Row("A map whose sea flows in 16 steps a second, scrolling", cost, peer_name, peer, within=1.2)
    if (island := GAMES / "island/island.tmx").exists():
        cost, peer = race(scrolling(island, pc.Flow(WATER), 200), scrolling(island, (), 200), calls=120)
        yield Row(
            "The corpus's island with a flow, scrolling", cost, "its own frames, 4 a second", peer, within=1.2
        )


def character(side, seed, grain):
    """A figure with a shaded shirt and soft edges, as RGBA."""
    rng = np.random.default_rng(seed)
    y, x = np.mgrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j]
    ground = np.where(np.abs(y)[..., None] < 0.4, [176, 48, 32], [70, 90, 110])
    rgb = ground * (0.8 + 0.3 * x[..., None]) + rng.integers(0, grain, (side, side, 3))
    alpha = ((1 - np.hypot(1.5 * x, y)) * 8).clip(0, 1).round(1) * 255
    return np.dstack([rgb, alpha]).astype(np.uint8)


def hue_swapped(surface, color):
    """What a game does without us: pick by hue in NumPy, and give those pixels the team's hue."""
    swapped = surface.copy()
    pixels = pygame.surfarray.pixels3d(swapped)
    rgb = pixels.astype(np.float32)
    red, green, blue = rgb[..., 0], rgb[..., 1], rgb[..., 2]
    low = np.minimum(green, blue)
    chroma = red - low
    chosen = (chroma > 0.2 * red) & (np.abs(green - blue) < 0.42 * chroma)
    team = np.array(color, np.float32) - min(color)
    pixels[chosen] = low[chosen, None] + chroma[chosen, None] * (team / team.max())
    return swapped


def teams(folder):
    (folder := folder / "hero").mkdir()
    for number in range(32):
        frame = pygame.image.frombytes(character(48, number, 3).tobytes(), (48, 48), "RGBA")
        pygame.image.save(frame, folder / f"{number}.png")
    yield eight_teams("Eight teams of 32 shaded files, to Surfaces", folder)
    if (lumberjack := GAMES / "lumberjack").exists():
        yield eight_teams("Eight teams of the corpus's lumberjack, 32 small files", lumberjack)


def eight_teams(case, folder):
    def ours():
        hero = pc.load_set(folder, stage=pc.Stage())
        return [image.surface for color in pc.TEAMS.values() for image in hero.remap(SHIRT, color).values()]

    def peer():
        frames = [pygame.image.load(path).convert_alpha() for path in sorted(folder.rglob("*.png"))]
        return [hue_swapped(frame, color) for color in pc.TEAMS.values() for frame in frames]

    cost, theirs = race(ours, peer)
    return Row(case, cost, "a NumPy hue swap on each", theirs, faster=2)


def flash():
    pixels = np.hstack([character(48, number, 4) for number in range(16)])
    sheet = pygame.image.frombytes(pixels.tobytes(), pixels.shape[1::-1], "RGBA")
    target, stage = screen((640, 480)), pc.Stage()
    unit = pc.load(sheet, stage=stage).split(48, 48)[0].variant()
    unit.palette.add(pc.Flash("white", 1e3))
    still = unit.still()
    ours = played(stage, lambda: target.blit(unit.surface, (0, 0)))
    cost, blit = race(ours, lambda: target.blit(still, (0, 0)), calls=200)
    case = f"One unit's flash on a sheet of {len(unit.palette.source_colors):,} colours, less its blit"
    yield Row(case, cost - blit, "the budget", 20e-6, within=1)


def run():
    screen((64, 64))
    with tempfile.TemporaryDirectory() as name:
        for cases in (picture, maps, teams):
            yield from cases(Path(name))
    yield from flash()
