"""Draws the pictures that open pages of the manual: `python -m docs.examples.source.pages`.

A page that shows `images/pages/NAME.png` draws it on `screen`, in its first block of code.
An Arcade page draws it in its `window`.
"""

import re
import shutil
from contextlib import chdir
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory

import pygame

import pygame_cycle as pc

from .record import ROOT

PICTURES = ROOT / "docs" / "images" / "pages"


def draw(text):
    pc.default_stage.clear()
    pc.default_stage.time = 0
    code = re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL)[0]
    Path("page.py").write_text(code, encoding="utf-8")
    names = run_path("page.py")
    if "screen" in names:
        return pygame.transform.scale_by(names["screen"], 2)
    picture = names["arcade"].get_image().convert("RGB")
    names["window"].close()
    return pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, chdir(folder):
        for part in ("assets", "docs/examples/art"):
            shutil.copytree(ROOT / part, part)
        for page in sorted((ROOT / "docs").glob("*.md")):
            text = page.read_text(encoding="utf-8")
            if f"(images/pages/{page.stem}.png)" in text:
                pygame.image.save(draw(text), PICTURES / f"{page.stem}.png")
