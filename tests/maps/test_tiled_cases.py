"""Small maps beside today's Tiled's own render of them."""

import warnings

import numpy as np
import pytest
from PIL import Image

import pygame_cycle as pc
from tests.maps.maps import over_black
from tests.pixels import rgba

RENDERED = "anim_size frame_removed hex_odd_height hex_odd_width hex_oddside key_alpha object_opacity oblique"
RENDERED += " blend_multiply blend_add_image group_blend"


@pytest.fixture
def cases(corpus):
    return corpus.parent / "cases" / "tiled"


def load(path):
    with warnings.catch_warnings(action="ignore"):
        return pc.load_map(path, stage=pc.Stage())


@pytest.mark.parametrize("name", RENDERED.split())
def test_a_map_is_as_tiled_renders_it(cases, name):
    expected = np.asarray(Image.open(cases / f"{name}.expected.png").convert("RGBA"))
    still = rgba(load(cases / f"{name}.tmx").still())
    assert still.shape == expected.shape
    assert np.array_equal(still[..., 3], expected[..., 3])
    assert np.abs(over_black(still) - over_black(expected)).max() <= 1


def test_what_the_other_maps_must_give(cases):
    everywhere = (-99, -99, 999, 999)
    assert load(cases / "iso_collider.tmx").solids(everywhere) == [(0, 0, 32, 16)]
    assert load(cases / "subrect_props.tmx").properties_at(1, 15) == {}
    assert load(cases / "tile_class_in_props.tmx").properties_at(1, 1) == {
        "type": "water",
        "width": 3,
        "terrain": "swamp",
        "id": "door7",
        "source": "well",
    }
    assert load(cases / "project/project_default.tmx").solids(everywhere) == [
        (0, 0, 16, 16),
        (16, 16, 16, 16),
    ]
    assert load(cases / "tpl_file.tmx").tmx.get_object_by_id(1).properties["l"] == ["sub/x.png"]
