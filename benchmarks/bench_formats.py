"""Loading and writing files"""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

import pygame_cycle as pc
from benchmarks.timing import Row, race
from pygame_cycle.formats.write import animated_gif
from tests.formats.files import COLORS, crng, iff, paletted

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


def load(path: Path) -> pc.IndexedImage:
    return pc.load(path, stage=pc.Stage())


def run() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        for size in SIZES:
            case = landscape(*size), "{}x{}".format(*size), size == TARGET_SIZE
            for rows in (lbm_rows, scene_rows, png_rows):
                yield from rows(Path(folder), *case)
            yield from png_rows(Path(folder), poster(*size), f"{case[1]} flat", case[2])
            if size <= TARGET_SIZE:
                yield gif_row(*case)
