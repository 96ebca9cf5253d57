"""Arcade's own platform tutorial, read from the installed package and played on both loaders."""

import difflib
from importlib.resources import files

import numpy as np
import pytest

import pygame_cycle as pc
from tests.arcade.screen import arcade_or_skip

arcade = arcade_or_skip()
KEY = arcade.key
PRESSES = {0: KEY.RIGHT, **dict.fromkeys(range(30, 420, 45), KEY.UP), 250: KEY.LEFT}
RELEASES = {**dict.fromkeys(range(60, 420, 45), KEY.UP), 245: KEY.RIGHT}
IMPORT = "import arcade\n", "import arcade\nimport pygame_cycle as pc, pygame_cycle.arcade as pca\n"
LOADER = "arcade.load_tilemap(", "pca.load_tilemap("


def lesson(name, *changes):
    source = (files("arcade") / "examples" / "platform_tutorial" / f"{name}.py").read_text("utf-8")
    for old, new in changes:
        assert old in source
        source = source.replace(old, new, 1)
    return source


def play(source, frames=420):
    """Return the player's path with the score, and the last frame."""
    exec(source, names := {"__name__": "lesson"})
    game = names["GameView"]()
    try:
        game.setup()
        path = []
        for frame in range(frames):
            if frame in PRESSES:
                game.on_key_press(PRESSES[frame], 0)
            if frame in RELEASES:
                game.on_key_release(RELEASES[frame], 0)
            game.on_update(1 / 60)
            path.append((game.player_sprite.position, game.score))
        game.on_draw()
        return path, np.array(arcade.get_image(), int)[..., :3]
    finally:
        game.close()


@pytest.fixture(autouse=True)
def quiet(monkeypatch):
    monkeypatch.setattr(arcade, "load_sound", lambda path: None)
    monkeypatch.setattr(arcade, "play_sound", lambda sound: None)
    yield
    pc.default_stage.clear()
    pc.default_stage.time = 0


@pytest.mark.parametrize("name", ["15_ladders_moving_platforms", "17_animations"])
def test_the_same_path_score_and_picture(name):
    path, picture = play(lesson(name))
    our_path, our_picture = play(lesson(name, IMPORT, LOADER))
    assert our_path == path
    assert path[-1][1] > 0 and len(set(path)) > 100
    assert (np.abs(our_picture - picture) > 2).mean() < 1e-4


def test_flowing_tiles_night_and_a_team_take_six_lines():
    name = "15_ladders_moving_platforms"
    player = '":resources:images/animated_characters/female_adventurer/femaleAdventurer_idle.png"'
    changed = lesson(
        name,
        IMPORT,
        LOADER,
        ("layer_options=layer_options,", "layer_options=layer_options, motion=pc.Flow(pc.Hue('#80be1f')),"),
        (
            "arcade.Sprite(self.player_texture)",
            f"pca.CycleSprite(pc.load({player}).remap(pc.Hue('#3c8cd2', 40), 'red'))",
        ),
        (
            "        self.physics_engine.update()\n",
            "        self.physics_engine.update()\n        pc.update(delta_time)\n",
        ),
        ("class GameView", "pc.default_stage.add(pc.DayNight(240, hour=21))\nclass GameView"),
    )
    difference = difflib.ndiff(lesson(name).splitlines(), changed.splitlines())
    assert sum(line.startswith("+") for line in difference) == 6
    (path, day), (our_path, night) = play(lesson(name), 90), play(changed, 90)
    assert our_path == path
    sprites = (day != day[0, 0]).any(axis=-1)
    assert night[sprites].mean() < 0.7 * day[sprites].mean()
