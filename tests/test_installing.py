"""The library beside the wrong pygame, and inside a game that is frozen for release."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import pygame_cycle as pc
from tests.docs.recipes import recipe

ROOT = Path(pc.__file__).parents[1]
QUIT_AT_ONCE = """
import pygame
pygame.display.init()
pygame.event.post(pygame.event.Event(pygame.QUIT))
"""
REPORT = """
import hashlib
ship = pc.load(ASSETS / "ship.png").remap(pc.COLOR_FROM, pc.GREEN)
pygame.image.save(ship.still(), "ship.bmp")
pc.default_stage.add(pc.DayNight(30))
pc.update(12.5)
level.draw(screen, camera=(334, 40))
screen.blits([(ship.surface, (220, 180)), (pc.load("ship.bmp").surface, (0, 0))])
print(hashlib.sha256(pygame.image.tobytes(screen, "RGB")).hexdigest(), len(level.tmx.layers))
"""


def run(*command, folder, path=""):
    environment = os.environ | {"PYTHONPATH": path, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_the_original_pygame_gets_one_line_that_says_so(tmp_path):
    (tmp_path / "pygame.py").write_text("__version__ = '2.6.1'")
    result = run(sys.executable, "-c", "import pygame_cycle", folder=tmp_path, path=str(ROOT))
    last = result.stderr.splitlines()[-1]
    assert last.startswith("ImportError: pygame_cycle needs pygame-ce, but the original pygame is installed")
    assert "pip install pygame-ce" in last
    command = run(sys.executable, "-m", "pygame_cycle", "info", "a.png", folder=tmp_path, path=str(ROOT))
    assert (command.stderr.splitlines(), command.returncode) == ([last.removeprefix("ImportError: ")], 1)


def test_a_game_that_pyinstaller_has_frozen_draws_the_same_picture(tmp_path):
    pytest.importorskip("PyInstaller")
    (tmp_path / "game.py").write_text(QUIT_AT_ONCE + recipe("PyInstaller") + REPORT)
    (tmp_path / "assets").mkdir()
    for asset in (ROOT / "assets").glob("*.*"):
        (tmp_path / "assets" / asset.name).write_bytes(asset.read_bytes())
    plain = run(sys.executable, "game.py", folder=tmp_path, path=str(ROOT))
    assert plain.returncode == 0, plain.stderr

    options = recipe("PyInstaller", "sh").splitlines()[-1].split()[1:]
    build = run(sys.executable, "-m", "PyInstaller", *options, "--paths", ROOT, folder=tmp_path)
    assert build.returncode == 0, build.stderr
    (tmp_path / "assets").rename(tmp_path / "elsewhere")
    frozen = run(tmp_path / "dist" / "game" / "game", folder=tmp_path / "dist")
    assert (frozen.stdout, frozen.returncode) == (plain.stdout, 0), frozen.stderr
