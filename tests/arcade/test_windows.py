import numpy as np
import pytest

import pygame_cycle as pc
from tests.arcade.screen import arcade_or_skip, blitted, drawn, open_window
from tests.art import indexed, ramp, staged
from tests.maps.reading_files import layer
from tests.pixels import assert_same

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleSprite, CycleSpriteList  # noqa: E402
from tests.arcade.test_maps import check, grid, load  # noqa: E402


def test_things_made_before_the_window_serve_several_in_turn(tmp_path):
    with pytest.raises(RuntimeError, match="No window"):
        arcade.get_window()
    stage, image = staged(indexed(ramp(32), np.arange(32).reshape(4, 8)), pc.Cycle(range(32), 1))
    sprite, world = CycleSprite(image, center_x=50, center_y=50), load(tmp_path, layer(grid(1)))
    blended = load(tmp_path, layer(grid(1)) + layer(grid(2), name="top", more='mode="overlay"'))
    lists = [CycleSpriteList() for _ in range(3)]
    for sprites in lists:
        sprites.append(sprite)
    for sprites, antialiasing in zip(lists, (False, True, False), strict=True):
        window = open_window(antialiasing)
        try:
            for _ in range(2):
                assert_same(drawn(sprites), blitted(sprites))
                stage.update(1.0)
            check(world, (100, 100))
            check(blended, (100, 100), within=2)
        finally:
            window.close()


def test_an_arcade_game_shows_no_pygame_banner_or_window(run_python):
    game = """
from pygame_cycle.arcade import CycleMap, CycleSprite
from tests.arcade.test_maps import check, grid, load  # noqa: E402
import arcade, pygame, pygame_cycle as pc
arcade.Window(64, 64, visible=False)
harbour = CycleMap(pc.load_map("assets/harbour.tmx"))
harbour.layer().append(CycleSprite(pc.load("assets/ship.png")))
harbour.draw()
print(pygame.display.get_init())
"""
    assert run_python(game) == "False\n"
