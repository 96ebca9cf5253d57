"""`python -m demo_game`, as a person runs it."""

import os
import subprocess
import sys

import numpy as np
import pytest

from demo_game import ASSETS, HEIGHT, WIDTH
from demo_game.__main__ import main
from tests.pixels import rgba


def demo(folder, *arguments, driver="dummy"):
    environment = {**os.environ, "SDL_VIDEODRIVER": driver, "PYTHONPATH": str(ASSETS.parent)}
    command = [sys.executable, "-m", "demo_game", *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=60)


def test_frames_gives_the_same_picture_each_time(tmp_path):
    assert demo(tmp_path, "--frames", "20", "--screenshot", "first.png").returncode == 0
    for name, frames in ("again.png", "20"), ("later.png", "40"):
        main(["--frames", frames, "--screenshot", str(tmp_path / name)])
    first, again, later = (rgba(tmp_path / f"{name}.png") for name in ("first", "again", "later"))
    assert first.shape == (HEIGHT, WIDTH, 4)
    assert np.array_equal(first, again)
    assert (first != later).any(axis=-1).mean() > 0.2


@pytest.mark.parametrize("driver", ["dummy", "no-such-driver"])
def test_with_no_screen_it_saves_a_picture_under_a_free_name_and_says_so(tmp_path, driver):
    (tmp_path / "harbour-race.png").write_text("mine")
    result = demo(tmp_path, driver=driver)
    assert (result.returncode, result.stderr) == (0, "")
    assert "no screen" in result.stdout
    assert "harbour-race-2.png" in result.stdout
    assert (tmp_path / "harbour-race.png").read_text() == "mine"
    assert rgba(tmp_path / "harbour-race-2.png").std() > 20


@pytest.mark.parametrize("option", ["--map", "--screenshot"])
def test_a_bad_path_gets_one_line(tmp_path, option):
    with pytest.raises(SystemExit, match=r"\Ademo_game: .*nowhere.*\Z"):
        main(["--frames", "1", option, str(tmp_path / "nowhere" / "file.png")])


@pytest.mark.parametrize("name", ["ship.png", "harbour.tmx"])
def test_a_screenshot_never_replaces_the_art(edited_map, monkeypatch, capsys, name):
    folder = edited_map(lambda layer: None).parent.resolve()
    monkeypatch.setattr("demo_game.__main__.ASSETS", folder)
    before = (folder / name).read_bytes()
    with pytest.raises(SystemExit):
        main(["--frames", "1", "--screenshot", str(folder / name)])
    assert "--screenshot must be" in capsys.readouterr().err
    assert (folder / name).read_bytes() == before
