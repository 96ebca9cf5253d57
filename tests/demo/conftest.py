import shutil
from xml.etree import ElementTree

import pygame
import pytest

import pygame_cycle as pc
from demo_game import ASSETS
from demo_game.chart import Chart
from tests.demo.player import Player


@pytest.fixture
def player():
    pygame.display.init()
    pygame.event.clear()
    return Player()


@pytest.fixture(scope="session")
def chart():
    return Chart(pc.load_map(ASSETS / "harbour.tmx", stage=pc.Stage()))


@pytest.fixture
def edited_map(tmp_path):
    """Call it with a function that changes the map's "race" layer, to get the path of a changed copy."""

    def edit(change):
        folder = shutil.copytree(ASSETS, tmp_path / "assets", ignore=shutil.ignore_patterns("source"))
        tree = ElementTree.parse(folder / "harbour.tmx")
        change(tree.find("objectgroup[@name='race']"))
        tree.write(folder / "harbour.tmx")
        return folder / "harbour.tmx"

    return edit
