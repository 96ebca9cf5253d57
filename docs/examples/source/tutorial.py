"""Follows docs/tutorial-game.md, and records its pictures: `python -m docs.examples.source.tutorial`."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from .record import EXAMPLES, ROOT, replay_script

PAGE = ROOT / "docs" / "tutorial-game.md"
IMAGES = ROOT / "docs" / "images"
FINISHED = EXAMPLES / "tutorial" / "game.py"
LOOP = range(0, 120, 8)
"""The frames of the river's loop, which takes two seconds."""


def steps():
    """Return the game as the page first gives it, and then as it is after each numbered step."""
    start, *sections = re.split(r"^## \d.*", PAGE.read_text(encoding="utf-8"), flags=re.MULTILINE)
    games = re.findall(r"```python\n(.*?)```", start, re.DOTALL)
    for section in sections:
        game = games[-1]
        for diff in re.findall(r"```diff\n(.*?)```", section, re.DOTALL):
            lines = diff.splitlines()
            old, new = ("".join(f"{line[1:]}\n" for line in lines if line[:1] != sign) for sign in "+-")
            assert game.count(old) == 1, old
            game = game.replace(old, new)
        games.append(game)
    return games


def play(game, frames):
    """Return some frames of a game, run from the top of the clone."""
    with TemporaryDirectory() as folder:
        script = Path(folder) / "game.py"
        script.write_text(game, encoding="utf-8")
        return list(replay_script(script, frames, ROOT).values())


def save(path, frames, zoom=2):
    """All frames of a GIF share one palette, so that only what moves is stored again."""
    reel = Image.fromarray(np.vstack(frames).repeat(zoom, 0).repeat(zoom, 1))
    reel = reel.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    height = reel.height // len(frames)
    first, *rest = (reel.crop((0, top, reel.width, top + height)) for top in range(0, reel.height, height))
    animation = {"save_all": True, "append_images": rest, "duration": 130, "loop": 0} if rest else {}
    first.save(path, optimize=True, **animation)


def record():
    games = steps()
    FINISHED.parent.mkdir(exist_ok=True)
    FINISHED.write_text(games[-1], encoding="utf-8")
    (IMAGES / "tutorial-game").mkdir(exist_ok=True)
    shown = [play(game, LOOP if step in (1, 4) else [0]) for step, game in enumerate(games)]
    for step, frames in enumerate(shown):
        save(IMAGES / "tutorial-game" / f"{step}.{'gif' if len(frames) > 1 else 'png'}", frames)
    gap = np.full((135, 2, 3), 255, np.uint8)
    before = shown[0][0][:, 20:220]
    save(IMAGES / "before-after.gif", [np.hstack([before, gap, after[:, 20:220]]) for after in shown[-1]])


if __name__ == "__main__":
    record()
