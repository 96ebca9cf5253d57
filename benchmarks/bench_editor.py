"""The editor's window, beside the time that 60 frames a second allows.

The times are the process's own, so they include loading on the other thread, and not the screen.
"""

import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from time import process_time

import numpy as np
import pygame
from PIL import Image

from pygame_cycle.cli.arguments import parser
from pygame_cycle.cli.view import editor_for
from pygame_cycle.cli.viewer.picking import pick_hue
from pygame_cycle.cli.viewer.window import SIZE, Viewer

from .timing import CORPUS, Row

ROOT = Path(__file__).parents[1]
FILES = [
    ROOT / "assets/harbour.tmx",
    CORPUS / "maps/sticker_knight/sandbox.tmx",
    CORPUS / "maps/city_zstd/example-city-zstd.tmx",
    CORPUS / "games/island/island.tmx",
    CORPUS / "games/tuxemon/maps/spyder_lion_mountain.tmx",
    CORPUS / "games/tuxemon/maps/rubberduck_city_01.tmx",
    CORPUS / "games/lumberjack",
]
FRAMES = 120


def run() -> Iterator[Row]:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as folder:
        tileset = Path(folder, "tiles_2048.png")
        falls = np.array(Image.open(ROOT / "docs/examples/art/falls.png").convert("RGBA"))
        Image.fromarray(np.tile(falls, (19, 18, 1))[:2048, :2048]).save(tileset)
        for path in filter(Path.exists, [*FILES, tileset]):
            yield from _rows(path)


def _rows(path: Path) -> Iterator[Row]:
    editor = editor_for(parser().parse_args(["view", str(path)]))
    pygame.display.init()
    viewer = Viewer(editor)
    pygame.display.set_mode(SIZE)
    camera, art = viewer.camera, editor.art

    def row(case: str, each_frame: Callable[[int], object] = int) -> Row:
        editor.preview.follow(editor.draft, wait=True)
        viewer.frame(1)
        start = process_time()
        for number in range(FRAMES):
            each_frame(number)
            viewer.frame(1 / 60)
        return Row(f"{path.name}: {case}", (process_time() - start) / FRAMES, "60 a second", 1 / 60, within=1)

    def pan(number: int) -> None:
        camera.pan((3 if number < FRAMES / 2 else -3, 1))

    commonest = int(np.argmax(art.entries.visible_pixels()[1]))
    editor.pick_anew(pick_hue(art, commonest, 25))
    yield row("all of it, with a hue lit up")
    editor.add("flow")
    yield row("all of it, flowing")
    yield row("dragging the hour", lambda number: editor.preview.set_hour(16 + number // 6 / 4))
    while camera.zoom < 1:
        camera.zoom_by(1)
    yield row("panning at full size, flowing, at night", pan)
    editor.pick_anew(editor.state.pick)
    yield row("the same, with the hue lit up", pan)
    if art.document.kind != "map":
        editor.add("remap")
        yield row("flowing, in eight teams")
    editor.preview.close()
    pygame.display.quit()
