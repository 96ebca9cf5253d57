"""Follows docs/tutorial-artist.md. `python -m tests.docs.artist_tutorial` takes its pictures again."""

import os
import shutil
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from tests.cli.artist import CTRL, SHIFT, Artist

ROOT = Path(__file__).parents[2]
WINDOWS = "ffd866", "ffb848", "fff0b8", "a8e8f0"


def follow(folder):
    """Work in a copy of the art, and yield the name of each step's picture when the window shows it."""
    shutil.copytree(ROOT / "docs/examples/art", folder / "art")
    shutil.copytree(ROOT / "assets", folder / "assets", ignore=shutil.ignore_patterns("source"))
    for name, steps in (
        ("art/falls.png", water),
        ("art/city.png", windows),
        ("art/longship.png", teams),
        ("assets/harbour.tmx", lamps),
    ):
        artist = Artist(folder / name)
        artist.resize(1120, 680)
        try:
            yield from steps(artist)
        finally:
            artist.close()


def water(artist):
    yield "open"
    artist.drag(artist.pixel(30, 95))
    yield "hue"
    artist.click("Brush", "Brush keeps to one colour")
    artist.slide("Brush size", 1)
    artist.press("escape")
    artist.drag(
        artist.pixel(60, 41),
        artist.pixel(52, 41),
        artist.pixel(52, 72),
        artist.pixel(66, 72),
        artist.pixel(66, 41),
    )
    picked = artist.editor.art.images[0].part(artist.editor.state.pick.region(artist.editor.art))
    assert picked[50].any() and not picked[:25].any() and not picked[90:].any()  # No mountain, and no pool
    yield "brush"
    artist.click("Flow")
    artist.slide("Speed", 31 / 95)
    artist.drag(artist.pixel(90, 40), artist.pixel(90, 70))
    artist.wait(0.5)
    yield "flow"
    artist.click("Patch")
    artist.drag(artist.pixel(30, 95))
    artist.click("Ripple", "Sparkle")
    artist.press("s", held=CTRL)
    yield "save"
    artist.click("Export GIF")
    if export := artist.viewer.commands.export:
        export.thread.join()


def windows(artist):
    artist.click("Colour")
    art = artist.editor.art
    for color in WINDOWS:
        rows = (art.entries.colors == int.from_bytes(bytes.fromhex(f"{color}ff"), "little")).nonzero()[0]
        y, x = (art.rows_in(art.document.rect)[:95] == rows[0]).nonzero()
        artist.drag(artist.pixel(int(x[0]), int(y[0])), held=SHIFT)
    yield "windows"
    artist.click("Glow", "Save")
    artist.wait(6)
    yield "night"


def teams(artist):
    artist.drag(artist.pixel(26, 14))
    artist.click("Team")
    artist.click("Save")
    artist.wait(6)
    yield "teams"


def lamps(artist):
    artist.viewer.camera.zoom_by(2)
    artist.viewer.camera.center.update(540, 354)
    artist.click("Lamp")
    artist.drag(artist.pixel(420, 270))
    artist.click("#ff70d8")
    artist.drag(artist.pixel(620, 290))
    artist.click("#80ff98", "Save")
    artist.wait(6)
    yield "lamps"


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pictures = ROOT / "docs/images/editor"
    pictures.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for step in follow(Path(scratch)):
            screen = pygame.display.get_surface()
            shot = Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))
            shot.save(pictures / f"{step}.png", optimize=True)
        with Image.open(Path(scratch, "art/falls-preview.gif")) as gif:  # Pillow packs it smaller.
            gif.save(pictures / "falls.gif", save_all=True, optimize=True)
