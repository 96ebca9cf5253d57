"""Draws the manual's picture of blend modes: `python -m docs.examples.source.blend_modes`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

import pygame_cycle as pc

from .record import ROOT

MODES = ("normal", "multiply", "add", "overlay")
VIEW, ZOOM, CAMERA = (102, 90), 2, (556, 104)


def draw():
    discs = pygame.Surface(VIEW, pygame.SRCALPHA)
    pygame.draw.circle(discs, "#6070b0", (32, 32), 26)
    pygame.draw.circle(discs, "#d08030", (72, 60), 24)
    width, height = VIEW[0] * ZOOM, VIEW[1] * ZOOM
    picture = pygame.Surface((len(MODES) * (width + 4) - 4, height))
    with TemporaryDirectory() as name:
        folder = shutil.copytree(ROOT / "assets", Path(name) / "assets")
        pygame.image.save(discs, folder / "discs.png")
        harbour = (folder / "harbour.tmx").read_text()
        for at, mode in enumerate(MODES):
            where = f'offsetx="{CAMERA[0]}" offsety="{CAMERA[1]}"'
            layer = f'<imagelayer mode="{mode}" {where}><image source="discs.png"/></imagelayer>'
            (folder / "harbour.tmx").write_text(harbour.replace("</map>", f"{layer}</map>"))
            level = pc.load_map(folder / "harbour.tmx", stage=pc.Stage())
            level.draw(picture.subsurface(at * (width + 4), 0, width, height), CAMERA, zoom=ZOOM)
    pygame.image.save(picture, ROOT / "docs" / "images" / "blend-modes.png")


if __name__ == "__main__":
    draw()
