"""The mistakes of a game that is moving over, and what each error says to write."""

import pytest

import pygame_cycle as pc
from tests.arcade.screen import arcade_or_skip

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleMap, LightMap, load_tilemap  # noqa: E402
from tests.arcade.test_tilemap import tiled_map  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")
MAP = ":resources:tiled_maps/test_map_6.json"


@pytest.mark.parametrize("kind", [LightMap, pc.LightMap])
def test_a_lamp_is_not_an_effect(kind):
    with pytest.raises(ValueError, match=r"light\.lamps\.append"):
        kind(stage=pc.Stage()).add(pc.Tint("navy"), pc.Lamp(1, 1))


def test_a_light_for_arcades_own_map():
    with pytest.raises(ValueError, match=r"pygame_cycle\.arcade\.load_tilemap"):
        LightMap(arcade.load_tilemap(MAP))


def test_a_cycle_map_is_not_a_tile_map():
    world = CycleMap(pc.load_map(MAP, stage=pc.Stage()))
    for ask in arcade.Scene.from_tilemap, lambda it: it.sprite_lists, lambda it: it.object_lists:
        with pytest.raises(AttributeError, match=r"scene\(\)"):
            ask(world)


@pytest.mark.parametrize("given", [None, 3, b"<map/>"])
def test_load_tilemap_wants_a_path(given):
    with pytest.raises(ValueError, match="the path of a Tiled map"):
        load_tilemap(given)


def test_arcades_reason_ends_in_one_stop(tmp_path):
    with pytest.raises(ValueError, match=r"an image\. Draw it"):
        load_tilemap(tiled_map(tmp_path, '<imagelayer name="sky"/>', ""))
