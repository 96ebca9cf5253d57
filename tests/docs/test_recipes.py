"""The recipes, run as the page gives them. PyInstaller's is built in test_installing.py."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from docs.examples.source.record import ART, ROOT, read, replay_script
from tests.docs.recipes import recipe
from tests.pixels import rgba

NIGHT = np.array([0x46, 0x50, 0x8C]) / 255
PGZERO = "pgzero==1.2.1"
PGZRUN = """
import sys
sys.path.insert(0, {folder!r})
sys.argv = ["pgzrun", "game.py"]
from pgzero.runner import main
main()
"""


def check_scene(first, later, far):
    """The river flows and nothing else does, the knight is blue, and it is night in the part `far`."""
    art = read(ART / "meadow.png").astype(int)
    water = art[..., 2] > art[..., 0] + 40
    moved = (first != later).any(axis=2)
    assert moved[water].mean() > 0.2 and not moved[~water].any()
    assert np.abs(first[far] - art[far] * NIGHT).max() <= 2
    knight = rgba(ART / "knight.png")
    cloth = first[66:83, 92:104][(knight == (0xD8, 0x30, 0x40, 255)).all(axis=2)].astype(int)
    assert len(cloth) and (cloth[:, 2] > 2 * cloth[:, 0]).all()
    assert first[66, 92, 1] > 30  # The road shows through the sprite's clear corner.


def test_a_saved_game_carries_on_in_a_new_process(tmp_path):
    def run():
        environment = os.environ | {"PYTHONPATH": str(ROOT), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        command = [sys.executable, "-c", recipe("Saving a game")]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).split()

    assert run() == ["Hour:", "15.0"]
    assert run() == ["Score:", "120", "Hour:", "18.0"]


@pytest.fixture
def pgzero(pytestconfig):
    """Return a folder that holds Pygame Zero.

    It asks for the original pygame, so it cannot be in the `test` extra. It is fetched once, without its
    dependencies, into pytest's cache, and the environment is left alone.
    """
    folder = pytestconfig.cache.mkdir(PGZERO.replace("==", "-"))
    if not (folder / "pgzero").is_dir():
        options = ["--no-deps", "--only-binary", ":all:", "--retries", "1", "--timeout", "10", "--target"]
        fetched = subprocess.run(
            [sys.executable, "-m", "pip", "install", PGZERO, *options, folder], capture_output=True, text=True
        )
        if fetched.returncode:
            pytest.skip(f"pip could not fetch {PGZERO}: {fetched.stderr.strip()[-200:]}")
    return folder


def test_pygame_zero(pgzero, tmp_path):
    (tmp_path / "images").mkdir()
    for name in "meadow.png", "knight.png":
        shutil.copy(ART / name, tmp_path / "images")
    (tmp_path / "game.py").write_text(recipe("Pygame Zero"))
    (tmp_path / "start.py").write_text(PGZRUN.format(folder=str(pgzero)))
    first, later = replay_script(tmp_path / "start.py", [0, 20], tmp_path).values()
    check_scene(first, later, far=np.s_[:, 180:])
    assert np.abs(first[74, 106].astype(int) - read(ART / "meadow.png")[74, 106]).max() < 20  # by the lamp


def test_the_game_for_pyinstaller_runs_from_any_folder(tmp_path):
    shutil.copytree(ROOT / "assets", tmp_path / "assets")
    (tmp_path / "game.py").write_text(recipe("PyInstaller"))
    first, later = replay_script(tmp_path / "game.py", [0, 30]).values()
    assert (first != later).any(axis=2).mean() > 0.02


def test_sdl2_textures(tmp_path):
    shown = """
    renderer.logical_size = 0, 0  # With one, pygame's to_surface writes past the end of its Surface.
    pygame.display.set_mode((480, 270)).blit(renderer.to_surface())
    pygame.display.flip()
    renderer.logical_size = 240, 135
    """
    (tmp_path / "game.py").write_text(recipe("`pygame._sdl2`").replace("renderer.present()", shown))
    first, later = replay_script(tmp_path / "game.py", [0, 20], ROOT).values()
    check_scene(first[::2, ::2], later[::2, ::2], far=np.s_[:, :90])
