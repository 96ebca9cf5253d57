import numpy as np
import pytest

import pygame_cycle as pc
from tests.arcade.screen import BACKDROP, SIZE, arcade_or_skip, drawn
from tests.arcade.test_maps import check, look_at
from tests.maps.blends import BEAM, DUSK, MODES, WINDOW, gap, reference, shaded_map, window_under_beam
from tests.maps.maps import Layer, Map, tile_art
from tests.maps.reading_files import objects
from tests.maps.test_drawing import loaded, solid

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleMap, LightMap  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")
SOME = ["multiply", "add", "overlay"]


def expected(description, mode, step=0):
    return reference(description, mode, step, (*BACKDROP, 255))[: SIZE[1]]


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_is_right_and_cycles_in_and_under_it(tmp_path, mode):
    description = shaded_map(mode, holes=True, opacity=0.8)
    stage, level = loaded(description, tmp_path)
    look_at(world := CycleMap(level), (0, 0))
    for step, shown in enumerate((world, world.scene(), world.layer())):
        stage.time = step + 0.5
        assert gap(drawn(shown), expected(description, mode, step)) <= 3


@pytest.mark.parametrize("mode", SOME)
def test_tiles_that_overlap_blend_one_after_another(tmp_path, mode):
    description = shaded_map(mode, opacity=0.7, large=True)
    look_at(world := CycleMap(loaded(description, tmp_path)[1]), (0, 0))
    assert gap(drawn(world), expected(description, mode)) <= 5


@pytest.mark.parametrize("mode", SOME)
def test_night_lamps_and_fades_are_as_in_pygame(tmp_path, mode):
    stage, level = loaded(shaded_map(mode), tmp_path)
    world = CycleMap(level)
    check(world, (10, 7), within=3, zoom=2)
    stage.add(pc.Tint((90, 110, 170)))
    check(world, (0, 0), within=3)
    level.lamps.append(pc.Lamp(160, 100, 90, color="orange"))
    check(world, (0, 0), within=5)
    stage.add(pc.Fade((250, 200, 40), 0.5))
    stage.time = 0.25
    check(world, (0, 0), within=5)
    stage.time = 0.9
    assert (drawn(world)[..., :3] == (250, 200, 40)).all()


def test_a_blended_layer_is_drawn_though_not_sorted(tmp_path):
    description = shaded_map("multiply")
    look_at(world := CycleMap(loaded(description, tmp_path)[1]), (0, 0))
    for names in (["ground", "shade"], ["shade", "roofs"]):
        assert gap(drawn(world.scene(sort_with=names)), expected(description, "multiply")) <= 3


def test_glows_shine_through_a_light_map(tmp_path):
    ember, beam = (200, 100, 0), (60, 60, 0)
    layers = [
        Layer(np.array([[2, 1]])),
        Layer(np.array([[1, 0]]), "shade", extra='mode="multiply"'),
        Layer(np.array([[0, 3]]), "beams", extra='mode="add"'),
    ]
    _, level = loaded(Map([solid((128, 128, 128)), solid(ember), solid(beam)], layers), tmp_path)
    level.palette.add(pc.Glow([ember, beam]))
    look_at(world := CycleMap(level), (0, 0))
    (light := LightMap(level)).add(pc.Tint((64, 64, 64)))
    assert drawn(world, light)[8, :32:16, :3].ravel().tolist() == pytest.approx(
        [100, 50, 0, 92, 92, 32], abs=2
    )


def test_newer_tileds_maps_are_as_in_pygame(tmp_path):
    tiles = [tile_art((16, 16), 1), tile_art((8, 24), 2)]
    frames = '<animation><frame tileid="1" duration="9"/><frame tileid="0" duration="9"/></animation>'
    gids = np.random.default_rng(0).integers(0, 3, (9, 9))
    ghost = objects('<object gid="2" x="30" y="50" opacity="0.3"/>')
    description = Map(
        tiles, [Layer(gids)], orientation="oblique", skew=(-5, 3), in_tiles={0: frames}, after=ghost
    )
    check(CycleMap(loaded(description, tmp_path)[1]), (-60, -10), within=2)


@pytest.mark.parametrize("has_light_map", [False, True])
@pytest.mark.parametrize("mode", ["add", "screen", "overlay", "hard-light"])
def test_a_glow_under_a_blended_layer_at_night(tmp_path, mode, has_light_map):
    layers = [Layer(np.array([[1]])), Layer(np.array([[2]]), "beam", extra=f'mode="{mode}"')]
    stage, level = loaded(Map([solid(WINDOW), solid(BEAM)], layers), tmp_path)
    level.palette.add(pc.Glow([WINDOW]))
    light = LightMap(level)
    (light if has_light_map else stage).add(pc.Tint(DUSK))
    look_at(world := CycleMap(level), (0, 0))
    assert drawn(world, light)[8, 8, :3] == pytest.approx(window_under_beam(mode), abs=2)
