"""Which tiles and shapes `CycleMap.walls` takes."""

import numpy as np
import pytest

import pygame_cycle as pc
from tests.arcade.screen import arcade_or_skip
from tests.maps.reading_files import layer

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleMap  # noqa: E402
from tests.arcade.test_maps import load, objects, props  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")
LADDERS = ":resources:tiled_maps/map_with_ladders.json"


def boxes(world, walls):
    return sorted((*world.to_map(wall.left, wall.top), *wall.size) for wall in walls)


def test_a_named_layer_holds_the_player_up_as_arcades_own_does():
    world = CycleMap(pc.load_map(LADDERS, stage=pc.Stage()), 0.5)
    ours, theirs = world.walls("Platforms"), arcade.load_tilemap(LADDERS, 0.5).sprite_lists["Platforms"]
    for walls in ours, theirs, world.walls():
        player = arcade.SpriteSolidColor(20, 40, 128, 128)
        engine = arcade.PhysicsEnginePlatformer(player, walls=walls)
        for _ in range(60):
            engine.update()
        assert player.bottom == pytest.approx(64, abs=1)
    assert len(ours) == len(theirs) == 50


def test_named_layers_follow_edits_and_spare_what_is_not_solid(tmp_path):
    gids = np.zeros((40, 40), int)
    gids[1, 2] = 1
    shapes = (
        '<object id="1" x="100" y="0" width="10" height="20"/>'
        f'<object id="2" x="200" y="0" width="10" height="20">{props(solid="false")}</object>'
    )
    world = load(tmp_path, layer(gids) + objects(shapes))
    level, walls = world.level, world.walls(["ground", "things"])
    assert boxes(world, walls) == [(32, 16, 16, 16), (100, 0, 10, 20)]
    level.set_tile("ground", 2, 1, 0)
    level.set_tile("ground", 5, 5, 1)
    (item := level.tmx.get_object_by_id(1)).x = 150
    level.refresh(item)
    assert boxes(world, walls) == [(80, 80, 16, 16), (150, 0, 10, 20)]
    (ground := level.tmx.get_layer_by_name("ground")).properties["solid"] = False
    level.refresh(ground)
    assert boxes(world, walls) == [(150, 0, 10, 20)]
    assert level.solids(level.rect) == []


def test_a_map_with_nothing_solid_says_so(tmp_path):
    world = load(tmp_path, layer(np.ones((40, 40), int)))
    with pytest.warns(UserWarning, match="no walls.*names of the layers.*'ground'") as caught:
        assert len(world.walls()) == 0
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    "name, says, count",
    [("Walls", {}, 2), ("collision", {}, 2), ("wall art", {}, 1), ("Walls", {"solid": "false"}, 1)],
)
def test_a_layer_named_like_walls_needs_no_marks(tmp_path, name, says, count):
    gids = np.zeros((40, 40), int)
    gids[1, 2] = 1
    tiles = layer(gids, name=name).replace("<data", props(**says) + "<data")
    rock = f'<object id="1" x="200" y="0" width="10" height="20">{props(solid="true")}</object>'
    assert len(load(tmp_path, tiles + objects(rock)).walls()) == count
