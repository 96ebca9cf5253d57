"""Loading and writing files"""

import io
import json
import shutil
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

import pygame_cycle as pc
from benchmarks.timing import Row, race
from pygame_cycle.formats.files import FileSource
from pygame_cycle.formats.write import animated_gif
from pygame_cycle.maps.cache import file_cache
from tests.formats.files import COLORS, crng, iff, paletted

ASSETS = Path(__file__).parents[1] / "assets"
TARGET_SIZE = (640, 480)
SIZES = ((64, 48), TARGET_SIZE, (2048, 1500))
RANGES = [(low, low + 7) for low in range(128, 256, 8)]
FRAMES = 60


def landscape(width: int, height: int) -> NDArray[np.uint8]:
    """Indices like a painting's: flat bands at the top, dithered ones below, and cycling ones at the foot."""
    y, x = np.mgrid[:height, :width]
    dither = np.random.default_rng(0).random((height, width)) * (y > height / 4)
    return ((y / height * 250 + 4 * np.sin(x / 40) + dither) % 256).astype(np.uint8)


def poster(width: int, height: int) -> NDArray[np.uint8]:
    """Indices in large flat blocks, which leave a decoder little to do."""
    y, x = np.mgrid[:height, :width]
    return (y * 16 // height * 16 + x * 16 // width).astype(np.uint8)


def lbm_rows(folder: Path, indices: NDArray[np.uint8], label: str, judged: bool) -> Iterator[Row]:
    for kind in ("PBM", "ILBM"):
        path = folder / "picture.lbm"
        path.write_bytes(iff(indices, *(crng(*each) for each in RANGES), kind=kind.ljust(4).encode()))
        ours, peer = race(lambda path=path: load(path), lambda path=path: pygame.image.load(path))
        yield Row(f"{label} {kind}, 16 ranges", ours, "pygame.image.load (no ranges)", peer)
        if judged:
            yield Row(f"{label} {kind}, 16 ranges", ours, "one 60 Hz frame", 1 / 60, within=1)


def scene_rows(folder: Path, indices: NDArray[np.uint8], label: str, judged: bool) -> Iterator[Row]:
    height, width = indices.shape
    cycles = [{"reverse": 0, "rate": 2800, "low": low, "high": high} for low, high in RANGES]
    scene = {"width": width, "height": height, "colors": COLORS, "cycles": cycles}
    strict = json.dumps(scene | {"pixels": indices.ravel().tolist()}, separators=(",", ":"))
    path = folder / "scene.js"
    path.write_text("CanvasCycle.processImage(" + strict.replace('"', "") + ");")
    ours, peer = race(lambda: load(path), lambda: json.loads(strict), rounds=5)
    yield Row(f"{label} scene", ours, "json.loads", peer, within=3 if judged else None)


def png_rows(folder: Path, indices: NDArray[np.uint8], label: str, judged: bool) -> Iterator[Row]:
    path = folder / "picture.png"
    paletted(indices).save(path)

    def pillow() -> None:
        with Image.open(path) as image:
            image.load()

    ours, peer = race(lambda: load(path), pillow, rounds=31)
    yield Row(f"{label} indexed PNG", ours, "Pillow's decode", peer, within=1.5 if judged else None)


def gif_row(indices: NDArray[np.uint8], label: str, judged: bool) -> Row:
    palettes = np.tile(np.array([(*color, 255) for color in COLORS], np.uint8), (FRAMES, 1, 1))
    for step, palette in enumerate(palettes):
        for low, high in RANGES:
            palette[low : high + 1] = np.roll(palette[low : high + 1], step, axis=0)
    first, *rest = (Image.fromarray(palette[indices, :3]) for palette in palettes)
    ours, peer = race(
        lambda: animated_gif(indices, palettes, [0.05] * FRAMES),
        lambda: first.save(io.BytesIO(), "GIF", save_all=True, append_images=rest, duration=50, loop=0),
        rounds=3,
    )
    return Row(f"{label} GIF, {FRAMES} frames", ours, "Pillow, from RGB frames", peer, 2 if judged else None)


def zip_rows(folder: Path) -> Iterator[Row]:
    """The demo's files from a deflated zip that is already open, and from one that is opened for each load."""
    archive = shutil.make_archive(str(folder / "assets"), "zip", ASSETS)
    top = zipfile.Path(archive)
    (sprites := folder / "sprites").mkdir()
    for number in range(100):
        paletted(np.roll(landscape(48, 48), number)).save(sprites / f"{number}.png")
    zipped_sprites = zipfile.Path(shutil.make_archive(str(sprites), "zip", sprites))

    def first_map(source: FileSource) -> None:
        file_cache.clear()
        next_map(source)

    def next_map(source: FileSource) -> None:
        pc.load_map(source, stage=pc.Stage())

    def one_set(source: FileSource) -> None:
        pc.load_set(source, stage=pc.Stage())

    cases = {
        "A sheet and its sidecar": (load, lambda: top / "ship.png", ASSETS / "ship.png"),
        "A set of 100 files": (one_set, lambda: zipped_sprites, sprites),
        "The first map": (first_map, lambda: top / "harbour.tmx", ASSETS / "harbour.tmx"),
        "The next map": (next_map, lambda: top / "harbour.tmx", ASSETS / "harbour.tmx"),
        "The next map, opening the zip too": (
            next_map,
            lambda: zipfile.Path(archive, "harbour.tmx"),
            ASSETS / "harbour.tmx",
        ),
    }
    for case, (read, member, path) in cases.items():
        ours, peer = race(lambda read=read, member=member: read(member()), partial(read, path), rounds=31)
        yield Row(f"{case}, from a zip", ours, "from a folder", peer, within=1.3)


def load(path: FileSource) -> pc.IndexedImage:
    return pc.load(path, stage=pc.Stage())


def run() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        yield from zip_rows(Path(folder))
        for size in SIZES:
            case = landscape(*size), "{}x{}".format(*size), size == TARGET_SIZE
            for rows in (lbm_rows, scene_rows, png_rows):
                yield from rows(Path(folder), *case)
            yield from png_rows(Path(folder), poster(*size), f"{case[1]} flat", case[2])
            if size <= TARGET_SIZE:
                yield gif_row(*case)
