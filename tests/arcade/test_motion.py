import numpy as np
import pytest

import pygame_cycle as pc
from tests.arcade.screen import arcade_or_skip, drawn
from tests.motion.water import BLUE, load, river

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleSprite, CycleSpriteList  # noqa: E402


@pytest.mark.usefixtures("window")
def test_a_flowing_picture_takes_a_team_and_night():
    image = load(river(0, 100, 120)[0], pc.Flow(BLUE)).remap(BLUE, "orangered")
    stage = image.palette.stage
    stage.add(pc.Tint("lightblue"))
    sprites = CycleSpriteList()
    sprites.append(CycleSprite(image, center_x=60, center_y=50))
    for stage.time in (0, 0.4, 1.3):
        assert np.array_equal(drawn(sprites)[-100:, :120, :3], image.rgba()[..., :3])
