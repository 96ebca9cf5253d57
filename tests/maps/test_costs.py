"""Drawing costs what is touched. Each optimisation is held by a count of the work that it saves."""

import tracemalloc
from dataclasses import replace

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import pygame_cycle as pc
from pygame_cycle.images.sdl import rows_of
from pygame_cycle.pygame_backend import baking, scroll_buffer
from pygame_cycle.pygame_backend.baking import BlitChunk
from pygame_cycle.pygame_backend.chunk import Chunk
from pygame_cycle.pygame_backend.enlarging import Enlarger
from pygame_cycle.pygame_backend.lamp_painter import LampPainter
from pygame_cycle.pygame_backend.scroll_buffer import ScrollBuffer
from pygame_cycle.pygame_backend.viewport import Viewport
from pygame_cycle.pygame_backend.zoom import SpareSurface
from tests.art import BLUE, GREEN, GREY, RED
from tests.counting import counted
from tests.maps.maps import Layer, Map, cycle_property, drawn, on_screen, over_black, tile_art
from tests.maps.test_drawing import loaded, random_map, solid
from tests.maps.test_scene_light import block, shown, sprite
from tests.pixels import assert_same, rgba


class Target(pygame.Surface):
    """A Surface that remembers what its last call of `blits` was given."""

    def blits(self, blits, *rest):
        self.given = [*getattr(self, "given", ()), *blits]
        return super().blits(blits, *rest)


@pytest.fixture
def sea(tmp_path):
    roofs = (np.random.default_rng(0).random((60, 60)) < 0.03) * 2
    lamp = '<objectgroup><object id="1" type="lamp" x="50" y="50"/></objectgroup>'
    tiles = [tile_art((16, 16), 1), tile_art((16, 16), 2, alphas=(0, 255), wet=False), solid((*GREY, 99))]
    layers = [Layer(np.ones((60, 60), int)), Layer(roofs, "roofs"), Layer(roofs // 2 * 3, "shadows")]
    description = Map(tiles, layers, inside=cycle_property(), after=lamp)
    return description, *loaded(description, tmp_path)


def test_flattening_makes_a_step_of_the_water_blit_no_tile(sea, monkeypatch):
    description, stage, level = sea
    target = pygame.Surface((300, 200), 0, 32)
    level.draw(target)
    tile_by_tile = counted(monkeypatch, BlitChunk, "paint")
    stage.update(1)
    level.draw(target)
    assert tile_by_tile == []
    assert_same(rgba(target), description.reference((300, 200), step=1), within=2)


def test_scrolling_paints_each_chunk_once_and_ahead_and_blits_the_view_in_four_parts(sea, monkeypatch):
    target, paints = Target((700, 400), 0, 32), counted(monkeypatch, ScrollBuffer, "_paint")
    sea[2].draw(target)
    for x in range(0, 200, 2):
        before, target.given = len(paints), []
        sea[2].draw(target, (x, 0))
        assert len(paints) - before <= 1 and len(target.given) <= 4
    assert len(paints) == 8


def test_a_step_paints_only_what_is_near_the_view_and_a_blend_is_blitted_straight_from_8_bits(
    sea, monkeypatch
):
    _, stage, level = sea
    target = Target((20, 20), 0, 32)
    level.draw(target, layers="ground")
    paints = counted(monkeypatch, ScrollBuffer, "_paint")
    for _ in range(2):
        stage.update(1)
        target.given = []
        level.draw(target, layers="ground")
    assert paints[0][2].size == (20, 20)
    assert [blit[0].get_bitsize() for blit in target.given] == [8]


def test_a_sparse_layer_has_few_pixels_to_blend(sea):
    level = sea[2]
    shown = level.layout.layers.named("shadows"), False
    chunks = level.renderer.chunks_in_view(Viewport(pygame.Surface((512, 512)), (0, 0), 1), shown)
    assert 0 < sum(part.w * part.h for chunk, _, _ in chunks for part in chunk.parts) < 512 * 512 / 10


def test_a_cut_out_layer_is_run_length_encoded(sea):
    target = Target((512, 512), 0, 32)
    sea[2].draw(target, layers="roofs")
    assert {bool(surface.get_flags() & pygame.RLEACCELOK) for surface, _, _ in target.given} == {True}


def test_a_group_bakes_round_its_first_view_and_enlarges_without_transform(sea, monkeypatch):
    group, target = pc.MapGroup(sea[2], layer=0, zoom=4), pygame.Surface((400, 300), 0, 32)
    group.draw(target)
    bakes = counted(monkeypatch, sea[2].layout, "draw_list")
    scales = counted(monkeypatch, pygame.transform, "scale")
    group.camera = (800, 800)
    group.draw(target)
    assert (bakes, scales) == ([], [])


def test_dusk_repaints_no_chunk_of_a_group_and_lamps_that_look_alike_share_a_picture(sea, monkeypatch):
    _, stage, level = sea
    level.lamps.extend(pc.Lamp(x, 40) for x in range(0, 160, 20))
    stage.add(pc.DayNight(10, hour=18))
    group = pc.MapGroup(level, [sprite(pc.load(block(RED), stage=stage), (9, 9))], layer=0)
    target = pygame.Surface((160, 96), 0, 32)
    group.draw(target)
    before = rgba(target).copy()
    paints, tints = counted(monkeypatch, ScrollBuffer, "_paint"), counted(monkeypatch, LampPainter, "_tint")
    stage.update(0.3)
    group.draw(target)
    assert (paints, len(tints)) == ([], 1)
    assert (rgba(target) != before).any()


def test_sorted_tiles_side_by_side_are_one_blit(sea):
    target = Target((256, 64), 0, 32)
    pc.MapGroup(sea[2], sort_with="ground").draw(target)
    assert sum(blit[0].size == (128, 16) for blit in target.given) == 8


def test_moving_a_lamp_object_and_adding_a_cycle_of_other_colours_bake_nothing(sea, monkeypatch):
    _, stage, level = sea
    target = pygame.Surface((300, 200), 0, 32)
    stage.add(pc.Tint("black"))
    level.draw(target)
    bakes, paints = counted(monkeypatch, Chunk, "__init__"), counted(monkeypatch, ScrollBuffer, "_paint")
    stage.add(pc.Cycle([(1, 2, 3), (4, 5, 6)], 5))
    level.draw(target)
    assert paints == []
    lamp = level.tmx.get_object_by_id(1)
    lamp.x = 250
    level.refresh(lamp)
    level.draw(target)
    assert bakes == []
    assert not rgba(target)[50, 50, :3].any() and rgba(target)[50, 250, :3].any()


@pytest.mark.parametrize("name", ["ground", "roofs"])
def test_fading_a_layer_bakes_it_once(sea, monkeypatch, name):
    description, _, level = sea
    target, bakes = pygame.Surface((300, 200), 0, 32), counted(monkeypatch, Chunk, "__init__")
    for opacity in (1, 0.9, 0.5, 0, 0.25, 1):
        level.tmx.get_layer_by_name(name).opacity = description.layers[name == "roofs"].opacity = opacity
        level.refresh()
        target.fill("black")
        level.draw(target)
        assert_same(rgba(target), over_black(description.reference((300, 200))), within=3)
        assert bool(bakes) == (opacity == 0.9) or opacity == 1
        bakes.clear()


@settings(max_examples=15)
@given(st.integers(0, 999))
def test_a_fading_layer_is_as_tiled_draws_it_even_where_its_tiles_overlap(tmp_path_factory, seed):
    description = random_map(seed, soft=False)
    _, level = loaded(description, tmp_path_factory.mktemp("map"))
    drawn(level, (200, 150))
    for opacity in (0.7, 0.3):
        level.tmx.layers[-1].opacity = description.layers[-1].opacity = opacity
        level.refresh()
        assert_same(on_screen(level, (200, 150)), over_black(description.reference((200, 150))), within=3)


def test_an_iris_wipe_keeps_one_buffer(sea, monkeypatch):
    description, _, level = sea
    target, made = (
        pygame.Surface((800, 600), 0, 32),
        counted(monkeypatch, scroll_buffer.ScrollBuffer, "__init__"),
    )
    whole = description.reference((800, 600))
    for step in range(1, 60):
        iris = pygame.Rect(400, 300, 0, 0).inflate(step * 13, step * 10)
        target.set_clip(iris)
        level.draw(target) if step % 2 else level.draw(target.subsurface(iris), iris.topleft)
        assert_same(
            rgba(target.subsurface(iris))[::7, ::7],
            whole[iris.top : iris.bottom : 7, iris.left : iris.right : 7],
            2,
        )
    assert len(made) <= 7


@settings(max_examples=20)
@given(st.integers(0, 999), st.sampled_from([2, 4, 16]))
def test_zoomed_out_a_map_is_its_own_picture_sampled(tmp_path_factory, seed, factor):
    description = random_map(seed, soft=False)
    stage, level = loaded(description, tmp_path_factory.mktemp("map"))
    for step in range(2):
        expected = description.reference((480, 320), (-32, -16), step)[
            factor // 2 :: factor, factor // 2 :: factor
        ]
        assert_same(drawn(level, (480 // factor, 320 // factor), (-32, -16), zoom=1 / factor), expected)
        stage.update(1)


@pytest.mark.parametrize("zoom", [0.6, 0.1, 0.003, 0.00002])
def test_any_zoom_takes_little_memory_even_with_a_sky_that_repeats(tmp_path, zoom):
    Image.fromarray(solid(BLUE)).save(tmp_path / "sky.png")
    sky = '<imagelayer repeatx="1" repeaty="1"><image source="sky.png"/></imagelayer>'
    description = Map([solid(GREEN)], [Layer(np.ones((100, 100), int))])
    _, level = loaded(replace(description, inside=sky), tmp_path)
    group = pc.MapGroup(level, [sprite(block(RED, (100, 100)), (200, 200))], zoom=zoom, clamp=False)
    tracemalloc.start()
    picture = shown(group, (1100, 300))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50e6
    assert tuple(picture[10, -1, :3]) == BLUE
    if zoom > 0.01:
        assert (tuple(picture[1, 1, :3]), tuple(picture[int(250 * zoom), int(250 * zoom), :3])) == (
            GREEN,
            RED,
        )


@given(st.integers(2, 7), st.tuples(*[st.integers(0, 11)] * 4), st.tuples(*[st.integers(0, 30)] * 2))
def test_whole_zooms_are_exact_in_any_clip_and_at_any_fraction_of_a_pixel(
    tmp_path_factory, times, clip, camera
):
    description = Map([tile_art((16, 16), 5)], [Layer(np.ones((5, 5), int))])
    _, level = loaded(description, tmp_path_factory.mktemp("map"))
    target = pygame.Surface((50, 40), 0, 32).subsurface(3, 1, 23, 19)
    target.set_clip(area := pygame.Rect(clip))
    level.draw(target, [(each + 0.01) / times for each in camera], zoom=times)
    whole = (
        description.reference((40, 40)).repeat(times, axis=0).repeat(times, axis=1)[camera[1] :, camera[0] :]
    )
    expected, inside = (
        np.zeros((19, 23, 4)) + np.array([0, 0, 0, 255]),
        np.s_[area.top : min(area.bottom, 19), area.left : area.right],
    )
    expected[inside] = whole[inside]
    assert_same(rgba(target), expected)


@given(st.integers(2, 9), st.tuples(st.integers(0, 8), st.integers(0, 8)), st.integers(0, 99))
def test_enlarging_repeats_each_pixel_at_any_phase_and_in_any_clip(times, phase, seed):
    rng = np.random.default_rng(seed)
    left, top = phase[0] % times, phase[1] % times
    canvas = SpareSurface().of_size(tuple(rng.integers(2, 20, 2).tolist()))
    pixels = rows_of(canvas)[:] = rng.integers(0, 1 << 24, canvas.size[::-1])
    expected = pixels.repeat(times, 0).repeat(times, 1)[top:, left:]
    target = pygame.Surface(expected.shape[::-1], 0, 32)
    clip = target.get_rect().clip(rng.integers(0, 3, 2).tolist(), rng.integers(1, 200, 2).tolist())
    Enlarger().enlarge(canvas, target, times, (left, top), clip)
    inside = np.zeros(expected.shape, bool)
    inside[clip.top : clip.bottom, clip.left : clip.right] = True
    assert (rows_of(target) == expected * inside).all()


def test_a_step_of_a_many_coloured_chunk_looks_up_only_what_is_near_the_view(tmp_path, monkeypatch):
    colors = np.random.default_rng(1).integers(0, 256, (2, 16, 16, 4), np.uint8) | np.uint8([0, 0, 0, 255])
    stage, level = loaded(Map(list(colors), [Layer(np.indices((30, 30)).sum(axis=0) % 2 + 1)]), tmp_path)
    level.palette.add(pc.Cycle([tuple(color) for color in colors[0, 0, :4, :3].tolist()], 1))
    target = pygame.Surface((40, 30), 0, 32)
    for camera in (100, 100), (100, 100), (103, 99), (130, 90):
        stage.update(1.0)
        expected = rgba(level.still())[camera[1] :, camera[0] :][:30, :40]
        level.draw(target, camera)
        assert (rgba(target) == expected).all()
    level.draw(target, camera)
    look_ups = counted(monkeypatch, baking, "look_up")
    stage.update(1.0)
    level.draw(target, camera)
    assert [call[1].shape for call in look_ups] == [(30, 40)]
