import copy
import pickle

import pytest

import pygame_cycle as pc
from tests.arcade.screen import arcade_or_skip
from tests.docs.test_pages import ROOT

arcade = arcade_or_skip()

import pygame_cycle.arcade as pca  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")


@pytest.fixture(scope="module")
def things(module_window):
    stage = pc.Stage()
    image = pc.load(ROOT / "assets" / "ship.png", stage=stage)
    world = pca.CycleMap(pc.load_map(ROOT / "assets" / "harbour.tmx", stage=stage))
    texture = pca.CycleTexture(image)
    sprites = [pca.CycleSprite(image), pca.CycleSpriteList(), texture, texture.flip_left_right()]
    tile_map = pca.load_tilemap(":resources:tiled_maps/level_1.json", stage=stage)
    tiles = tile_map.sprite_lists["Platforms"]
    return [*sprites, tile_map, tiles[0].texture, pca.LightMap(), world, world.layer(), world.walls()]


def test_every_public_class_is_tried(things):
    classes = [kind for name in pca.__all__ if isinstance(kind := getattr(pca, name), type)]
    assert [kind for kind in classes if not any(isinstance(thing, kind) for thing in things)] == []


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickle.dumps])
def test_copying_says_what_to_save(things, duplicate):
    for thing in things:
        with pytest.raises(TypeError, match=r"^A \w+ cannot be copied or pickled\. .*[Ss]ave .*\.$"):
            duplicate(thing)
