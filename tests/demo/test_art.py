"""The stored art, and the scripts that make it."""

import numpy as np
import pytest
from PIL import Image

import pygame_cycle as pc
from assets.source import palette
from assets.source.__main__ import build
from demo_game import ASSETS, weather
from tests.pixels import assert_same, rgba


def test_the_scripts_make_the_stored_pictures_and_sidecars(tmp_path):
    build(tmp_path)
    made = sorted(path.name for path in tmp_path.iterdir())
    assert made == sorted(path.name for path in ASSETS.glob("[!.]*.*"))
    for path in tmp_path.glob("*.png"):
        assert_same(rgba(path), rgba(ASSETS / path.name), share=0.999)  # sines differ a little by machine
    for path in tmp_path.glob("*.toml"):
        assert path.read_text() == (ASSETS / path.name).read_text()


@pytest.mark.parametrize("path", sorted(ASSETS.glob("*.png")), ids=lambda path: path.name)
def test_every_picture_is_indexed(path):
    with Image.open(path) as image:
        assert image.mode == "P"


def test_the_ships_team_parts_are_the_classic_reds():
    art = rgba(ASSETS / "ship.png")
    team = (art[..., None, :3] == np.array(pc.COLOR_FROM)).all(axis=-1)
    blue = rgba(pc.load(ASSETS / "ship.png", stage=pc.Stage()).remap(pc.COLOR_FROM, pc.BLUE).surface)
    assert team.any(axis=(0, 1)).all()
    assert np.array_equal(
        blue[team.any(axis=-1), :3], np.array(pc.BLUE)[team.argmax(axis=-1)[team.any(axis=-1)]]
    )


def test_the_game_and_the_art_agree_on_the_storms_entries():
    assert (list(weather.RAIN), weather.BOLT) == (palette.RAIN, palette.BOLT)


@pytest.mark.parametrize(("column", "push"), [(0, (1, 0)), (4, (0, 1)), (8, (-1, 0)), (12, (0, -1))])
def test_a_currents_light_runs_the_way_that_it_pushes(column, push):
    level = pc.load_map(ASSETS / "harbour.tmx", stage=pc.Stage())
    level.set_tile("currents", 0, 20, 1 + 12 * 16 + column)
    properties = level.properties_at(8, 20 * 16 + 8)
    assert np.sign([properties["current_x"], properties["current_y"]]).tolist() == list(push)
    arrow = pc.load(ASSETS / "sea.png", stage=pc.Stage()).crop((column * 16, 12 * 16, 16, 16))
    places = []
    for step in 2, 6, 10:
        pixels = arrow.rgba(step / 14).astype(int)
        brightness = pixels[..., 1] * pixels[..., 3]
        places.append(np.argwhere(brightness == brightness.max()).mean(axis=0)[::-1] @ push)
    assert places == sorted(set(places))
