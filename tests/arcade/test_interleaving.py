"""Sprites among sorted tiles take few draw calls, and look as if each were drawn in its turn."""

import numpy as np
import pytest

from tests.arcade.screen import SIZE, arcade_or_skip, drawn
from tests.maps.reading_files import objects
from tests.pixels import assert_same

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleMap, interleaving  # noqa: E402
from pygame_cycle.arcade.gpu import Shader  # noqa: E402
from tests.arcade.test_maps import load  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")


def crowded_wood(folder, scaling, side):
    """Turned, mirrored and stretched sprites, among 300 trees."""
    rng = np.random.default_rng(side)
    trees = "".join(
        f'<object id="{at + 1}" gid="{at % 8 + 1}" x="{x}" y="{y}" width="16" height="32"/>'
        for at, (x, y) in enumerate(rng.integers(0, (640, 240), (300, 2)).tolist())
    )
    level = load(folder, objects(trees)).level
    world = CycleMap(level, scaling)
    wood = world.layer(sort=True)
    for at, place in enumerate(rng.uniform(0, (2 * SIZE[0], SIZE[1]), (100, 2)).tolist()):
        sprite = arcade.SpriteSolidColor(4, side, *world.to_world(*place), (255, 2 * at, 0, 200))
        sprite.scale = rng.choice([-scaling, scaling], 2).tolist()
        sprite.angle = rng.choice([0, 70])
        wood.append(sprite)
    arcade.Camera2D(position=world.to_world(SIZE[0] / 2, SIZE[1] / 2), zoom=1 / scaling).use()
    return wood


@pytest.mark.parametrize("scaling, side", [(1, 10), (3, 24), (0.5, 60)])
def test_it_draws_the_same_in_far_fewer_calls(tmp_path, monkeypatch, scaling, side):
    wood, runs, draw = crowded_wood(tmp_path, scaling, side), [], Shader.draw
    monkeypatch.setattr(Shader, "draw", lambda *args: (runs.append(bool(args[2])), draw(*args)))
    picture, calls = drawn(wood), sum(runs)
    runs.clear()
    monkeypatch.setattr(interleaving, "_LOOK_AHEAD", 1)  # Each tile is then taken to cover each sprite.
    assert_same(picture, drawn(wood))
    assert 2 * calls < sum(runs)
