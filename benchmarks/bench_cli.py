"""The command line"""

import io
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import chdir, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pygame
import pytmx
from PIL import Image

import pygame_cycle as pc
from benchmarks.bench_formats import RANGES, landscape
from benchmarks.timing import Row, race
from pygame_cycle.cli import main
from tests.formats.files import COLORS, crng, iff, paletted

SIZES = ((200, 150), (640, 480))
ROOT = Path(__file__).parents[1]
TABLES = {"GREEN": pc.GREEN, "YELLOW": pc.YELLOW, "BLUE": pc.BLUE}


def command(line: str) -> Callable[[], None]:
    """Run a command in this process, as its peer is, so that neither pays for starting Python."""

    def run_it() -> None:
        with redirect_stdout(io.StringIO()):
            if main(line.split()):
                raise RuntimeError(f"{line} failed")

    return run_it


def python(*words: str) -> Callable[[], object]:
    """Start Python with compiled modules at hand, as they are once a package is installed."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path("cache").absolute())}
    return lambda: subprocess.run(
        [sys.executable, *words], check=True, capture_output=True, cwd=ROOT, env=env
    )


def info_row(size: tuple[int, int]) -> Row:
    path = Path("art.lbm").absolute()
    path.write_bytes(iff(landscape(*size), *(crng(*each) for each in RANGES)))
    ours, peer = race(
        python("-m", "pygame_cycle", "info", str(path)),
        python("-c", "import pygame, numpy, PIL.Image, pytmx"),
        rounds=15,
    )
    return Row(
        "info, {}x{} LBM, whole process".format(*size), ours, "importing the dependencies", peer, within=1.5
    )


def turned(steps: int) -> Image.Image:
    """What a Pillow script does for each frame."""
    image = Image.open("art.png")
    colors = np.array(image.getpalette(), np.uint8).reshape(-1, 3)
    for low, high in RANGES:
        colors[low : high + 1] = np.roll(colors[low : high + 1], steps, axis=0)
    image.putpalette(colors.tobytes())
    return image


def pillow_gif() -> None:
    first, *rest = (turned(step).convert("RGB") for step in range(8))
    first.save("peer.gif", save_all=True, append_images=rest, duration=100, loop=0)


def pillow_export() -> None:
    with Image.open("art.png") as image:
        Image.frombytes("L", image.size, image.tobytes()).save("peer.index.png")
        Image.frombytes("RGB", (256, 1), bytes(image.getpalette())).save("peer.palette.png")
    Path("peer.json").write_text(json.dumps(RANGES))


def picture_rows(size: tuple[int, int]) -> Iterator[Row]:
    paletted(landscape(*size)).save("art.png")
    tables = (f'[[cycle]]\nentries = "{low}-{high}"\nrate = 10\n' for low, high in RANGES)
    Path("art.cycle.toml").write_text("".join(tables))
    for name, line, peer_name, script in (
        (
            "render, PNG",
            "render art.png --time 0.35 -o out.png",
            "Pillow",
            lambda: turned(3).convert("RGBA").save("peer.png"),
        ),
        ("render, 8-frame GIF", "render art.png -o out.gif", "Pillow, from RGB frames", pillow_gif),
        ("export, JSON", "export art.png -o shader.json", "Pillow, ranges typed in", pillow_export),
    ):
        ours, peer = race(command(line), script, rounds=5)
        yield Row("{}, {}x{}".format(name, *size), ours, peer_name, peer)


def pytmx_render() -> None:
    level = pytmx.load_pygame("level.tmx")
    surface = pygame.Surface((level.width * 16, level.height * 16), pygame.SRCALPHA)
    for layer in level.visible_layers:
        surface.blits((image, (x * 16, y * 16)) for x, y, image in layer.tiles())
    pygame.image.save(surface, "peer.png")


def map_row(side: int) -> Row:
    paletted(landscape(128, 128)).save("sheet.png")
    cells = np.random.default_rng(0).integers(1, 65, (2, side * side))
    cells[1, cells[1] > 16] = 0
    layers = "".join(
        f'<layer name="{at}" width="{side}" height="{side}">'
        f'<data encoding="csv">{",".join(map(str, gids))}</data></layer>'
        for at, gids in enumerate(cells.tolist())
    )
    Path("level.tmx").write_text(
        f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="64" columns="8">'
        f'<image source="sheet.png" width="128" height="128"/></tileset>{layers}</map>'
    )
    ours, peer = race(command("render level.tmx -o out.png"), pytmx_render, rounds=3)
    return Row(f"render, map of {side}x{side} cells", ours, "pytmx and pygame", peer)


def pillow_remap(folder: Path) -> None:
    for path in folder.iterdir():
        pixels = np.array(Image.open(path).convert("RGBA"))
        masks = [(pixels[..., :3] == shade).all(axis=2) for shade in pc.COLOR_FROM]
        for team, table in TABLES.items():
            variant = pixels.copy()
            for mask, color in zip(masks, table, strict=True):
                variant[mask, :3] = color
            Image.fromarray(variant).save(f"peer_{path.stem}_{team}.png")


def remap_row(count: int) -> Row:
    (folder := Path(f"units{count}")).mkdir()
    colors = np.array([(*color, 255) for color in [*pc.COLOR_FROM, *COLORS[:24]]], np.uint8)
    for number in range(count):
        Image.fromarray(colors[(landscape(64, 64) // 4 + number) % 32]).save(folder / f"{number}.png")
    line = f"remap {folder} -o teams " + " ".join(f"--to {team}" for team in TABLES)
    ours, peer = race(command(line), lambda: pillow_remap(folder), rounds=5)
    return Row(f"remap, {count} sprites into 3 teams", ours, "Pillow and NumPy", peer)


def run() -> Iterator[Row]:
    pygame.display.set_mode((1, 1))
    with TemporaryDirectory() as folder, chdir(folder):
        for size, side, count in zip(SIZES, (20, 64), (5, 50), strict=True):
            yield info_row(size)
            yield from picture_rows(size)
            yield map_row(side)
            yield remap_row(count)
