"""Records docs/examples/pictures from the unmodified scripts, and from the code of docs/making-art.md."""

import re
import runpy
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image

import pygame_cycle as pc

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "docs" / "examples"
ART, PICTURES = EXAMPLES / "art", EXAMPLES / "pictures"


class Plan(NamedTuple):
    """Which frames of a script matter. Frame n shows the time (n + 1) / 60."""

    loop: range
    """Those of its GIF."""
    checked: tuple[int, ...]
    """Those of its reference picture, from top to bottom."""


PLANS = {
    "01_monolith": Plan(range(2, 146, 6), (2, 62)),
    "02_blendshift": Plan(range(0, 120, 3), (0, 21)),
    "03_longships": Plan(range(0, 120, 6), (0, 66)),
    "04_trails": Plan(range(360, 720, 3), (120, 351, 480)),
    "05_storm": Plan(range(60, 252, 3), (60, 72, 159)),
    "06_city": Plan(range(0, 720, 9), (0, 72, 243)),
}


def replay(name, frames):
    return replay_script(EXAMPLES / f"{name}.py", frames)


def replay_script(script, frames, cwd=None):
    """Run a script in a process of its own, by default in an empty folder. Return RGB frames, by number."""
    runner = ROOT / "tests" / "docs" / "replay.py"
    with TemporaryDirectory() as folder:
        command = [sys.executable, runner, script, str(max(frames) + 1), folder, *map(str, frames)]
        result = subprocess.run(command, cwd=cwd or folder, capture_output=True, text=True, timeout=120)
        if result.returncode:
            raise RuntimeError(f"{script.name} failed:\n{result.stderr}")
        return {frame: read(Path(folder) / f"{frame}.png") for frame in frames}


def read(path):
    """Return a picture as RGB, over the manual's dark ink where it is clear."""
    with Image.open(path) as image:
        ink = Image.new("RGBA", image.size, "#1c1830")
        return np.asarray(Image.alpha_composite(ink, image.convert("RGBA")))[..., :3]


def lessons():
    """Run the code of the page on making art. Return each figure's frames, their milliseconds, and its zoom."""
    page = (ROOT / "docs" / "making-art.md").read_text(encoding="utf-8")
    with TemporaryDirectory() as folder, chdir(folder):
        shutil.copytree(ART, ART.relative_to(ROOT))
        code = re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
        Path("page.py").write_text("\n".join(code), encoding="utf-8")
        made = runpy.run_path("page.py")

    def figure(name, stills, count, zoom):
        moving = [made[name].rgba((frame + 0.5) * 0.1)[..., :3] for frame in range(count)]
        reel = np.vstack([np.hstack([*(read(ART / still) for still in stills), now]) for now in moving])
        reel = (
            Image.fromarray(reel).quantize(255, Image.Quantize.MEDIANCUT).convert("RGB")
        )  # one palette, so that no still part shimmers
        return np.vsplit(np.asarray(reel), count), 100, zoom

    return {
        "lava": figure("lava", ["lava.png"], 8, 2),
        "falls": figure("falls", ["falls.png", "falls_mask.png"], 18, 2),
        "fire": figure("fire", ["fire.png"], 6, 3),
        "streams": figure("streams", [], 8, 4),
    }


def motions():
    """Return the figures of the page on motion, as `lessons` does."""
    mask = ART / "falls_mask.png"
    rows = {
        "flow": ("lava.png", [(), pc.Flow(pc.Hue("#ff7010", within=30))], 135),
        "motions": ("falls.png", [pc.Flow(mask), pc.Ripple(mask), pc.Sparkle(mask, period=2)], 100),
    }
    for name, (file, each, height) in rows.items():
        images = [pc.load(ART / file, motion=motion) for motion in each]
        frames = [
            np.hstack([image.rgba(step / 16)[:height, :, :3] for image in images]) for step in range(32)
        ]
        yield name, (frames, 60, 2)


def hues():
    """Return two sprites as drawn and in each ready team, a row for each."""
    sheet = pygame.Surface((9 * 60, 54 + 52))
    sheet.fill("#b8c8d8")
    for y, file, hue, zoom in (
        (2, "skater.png", pc.Hue("#e84850", within=15), 3),
        (52, "longship.png", pc.Hue("red", 12), 1),
    ):
        art = pc.load(ART / file).scale_by(zoom)
        for at, image in enumerate([art, *(art.remap(hue, color) for color in pc.TEAMS.values())]):
            sheet.blit(image.surface, (at * 60 + 30 - image.width // 2, y))
    return pygame.transform.scale_by(sheet, 2)


def save_gif(path, frames, milliseconds, zoom):
    """Write a loop. Its colours are exact wherever a frame has no more than 255."""
    pictures = [
        Image.fromarray(frame.repeat(zoom, 0).repeat(zoom, 1)).quantize(255, Image.Quantize.MEDIANCUT)
        for frame in frames
    ]
    pictures[0].save(path, save_all=True, append_images=pictures[1:], duration=milliseconds, loop=0)


def record():
    PICTURES.mkdir(exist_ok=True)
    for name, plan in PLANS.items():
        frames = replay(name, sorted({*plan.loop, *plan.checked}))
        save_gif(PICTURES / f"{name}.gif", [frames[n] for n in plan.loop], plan.loop.step * 1000 // 60, 2)
        reference = Image.fromarray(np.vstack([frames[n] for n in plan.checked]))
        reference.save(PICTURES / f"{name}.png", optimize=True)
    for name, figure in lessons().items():
        save_gif(PICTURES / f"{name}.gif", *figure)
    record_motion_and_hues()


def record_motion_and_hues():
    for name, figure in motions():
        save_gif(PICTURES / f"{name}.gif", *figure)
    pygame.image.save(hues(), PICTURES / "hues.png")
