"""The tutorial for games, followed step by step: each step does what the page says, and looks like its picture."""

import numpy as np
import pytest

from docs.examples.source.record import ART, read
from docs.examples.source.tutorial import FINISHED, IMAGES, PAGE, play, steps
from pygame_cycle.cli import main

NIGHT = np.array([0x46, 0x50, 0x8C]) / 255


@pytest.fixture(scope="module")
def shown():
    """Each step's first frame, and one from a third of a second later."""
    return [np.array(play(game, [0, 20]), int) for game in steps()]


def changed(one, other):
    return (one != other).any(axis=-1)


def test_the_steps_make_the_finished_game():
    assert steps()[-1] == FINISHED.read_text(encoding="utf-8")


def test_each_step_looks_like_its_picture(shown):
    """After a change that was meant, run `python -m docs.examples.source.tutorial`."""
    pictures = sorted((IMAGES / "tutorial-game").iterdir())
    for (first, _), picture in zip(shown, pictures, strict=True):
        assert np.abs(first - read(picture)[::2, ::2]).max() <= 24, picture.name


def test_info_lists_the_hue_that_the_page_quotes(capsys):
    assert main(["info", str(ART / "meadow.png")]) == 0
    assert 'pc.Hue("#3470c4")' in capsys.readouterr().out
    assert '`pc.Hue("#3470c4")`' in PAGE.read_text(encoding="utf-8")


def test_only_the_river_flows(shown):
    art = read(ART / "meadow.png").astype(int)
    water = art[..., 2] > art[..., 0] + 40
    assert not changed(*shown[0]).any()
    assert changed(*shown[1])[water].mean() > 0.2
    assert not changed(shown[0][0], shown[1][1])[~water].any()


def test_only_the_rivals_cloth_changes(shown):
    before, after = shown[1][0], shown[2][0]
    cloth = changed(before, after)
    assert {bytes(color).hex() for color in before[cloth].tolist()} == {"982030", "d83040", "f07078"}
    assert not cloth[:, :174].any()
    assert {(65, 105, 225), (255, 215, 0)} <= set(map(tuple, after[cloth].tolist()))


def test_night_falls_and_the_lamps_lift_it(shown):
    day, night, lit = (shown[step][0] for step in (2, 3, 4))
    assert np.abs(night - day * NIGHT).max() <= 1
    assert (lit[74, 106] > 1.5 * night[74, 106])[:2].all()
    assert not changed(lit, night)[:, 225:].any()
