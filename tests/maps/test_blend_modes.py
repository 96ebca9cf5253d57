import numpy as np
import pygame
import pytest

import pygame_cycle as pc
from pygame_cycle.pygame_backend.blend_buffer import BlendBuffer
from tests.art import RED
from tests.maps.blends import BEAM, DUSK, MODES, WINDOW, gap, reference, shaded_map, window_under_beam
from tests.maps.maps import Layer, Map, drawn, on_screen
from tests.maps.test_drawing import loaded, solid
from tests.pixels import rgba, surface_of

SIZE = (320, 224)
BACKDROP = (90, 140, 60, 255)
NIGHT = (90, 110, 170)
SOME = ["multiply", "add", "screen", "overlay", "difference"]


def over_backdrop(level, size=SIZE, depth=32, **options):
    target = pygame.Surface(size, 0, depth)
    target.fill(BACKDROP)
    level.draw(target, **options)
    return rgba(target)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("holes", [False, True])
def test_every_mode_is_right_and_cycles_in_and_under_it(tmp_path, mode, holes):
    description = shaded_map(mode, holes, opacity=0.8 if holes else 1)
    stage, level = loaded(description, tmp_path)
    for step in range(3):
        stage.time = step + 0.5
        assert gap(over_backdrop(level), reference(description, mode, step, BACKDROP)) <= 3
    assert gap(rgba(level.still()), reference(description, mode, 2)) <= 3


@pytest.mark.parametrize("mode", SOME)
@pytest.mark.parametrize("holes", [False, True])
@pytest.mark.parametrize("cycles", [False, True])
def test_tiles_that_overlap_blend_one_after_another(tmp_path, mode, holes, cycles):
    description = shaded_map(mode, holes, 0.7, large=True)
    description.inside *= cycles
    _, level = loaded(description, tmp_path)
    assert gap(over_backdrop(level), reference(description, mode, under=BACKDROP)) <= 5
    assert gap(drawn(level, SIZE), reference(description, mode)) <= 5


@pytest.mark.parametrize("mode", SOME)
@pytest.mark.parametrize("zoom", [1, 2, 1.5, 0.5])
def test_layers_drawn_apart_blend_with_the_target(tmp_path, mode, zoom):
    _, level = loaded(shaded_map(mode), tmp_path)
    target = pygame.Surface((150, 100))
    target.set_clip((10, 5, 130, 90))
    level.draw(target, (7.5, 9), zoom=zoom)
    together = rgba(target).astype(int)
    target.fill("black")
    for name in level.layer_names:
        level.draw(target, (7.5, 9), layers=name, zoom=zoom)
    assert np.abs(rgba(target) - together).max() <= 1


@pytest.mark.parametrize("mode", ["multiply", "screen"])
def test_any_kind_of_target_will_do(tmp_path, mode):
    description = shaded_map(mode, holes=True)
    _, level = loaded(description, tmp_path)
    assert gap(over_backdrop(level, depth=24), reference(description, mode, under=BACKDROP)) <= 3
    other_order = pygame.image.frombytes(bytes(4 * SIZE[0] * SIZE[1]), SIZE, "RGBA")
    level.draw(other_order)
    assert gap(rgba(other_order), reference(description, mode)) <= 3


@pytest.mark.parametrize("mode", ["color-dodge", "color-burn"])
@pytest.mark.parametrize("night", [NIGHT, (20, 25, 60)])
@pytest.mark.parametrize("together", [True, False])
def test_night_does_not_upset_dodge_and_burn(tmp_path, mode, night, together):
    description = shaded_map(mode)
    stage, level = loaded(description, tmp_path)
    stage.add(pc.Tint(night))
    target = pygame.Surface(SIZE)
    for step in range(2):
        stage.time = step + 0.5
        for layers in [None] if together else level.layer_names:
            level.draw(target, layers=layers)
        day = reference(description, mode, step)[..., :3]
        assert np.abs(rgba(target)[..., :3] - day * night / 255).max() <= 2


@pytest.mark.parametrize("mode", SOME)
@pytest.mark.parametrize("how", ["together", "apart", "group"])
def test_light_falls_on_the_blended_picture_once(tmp_path, mode, how):
    description = shaded_map(mode, opacity=0.8)
    stage, level = loaded(description, tmp_path)
    target, group = pygame.Surface(SIZE), pc.MapGroup(level, layer="ground")

    def draw():
        for layers in {"together": [None], "apart": level.layer_names, "group": []}[how]:
            level.draw(target, layers=layers)
        if how == "group":
            group.draw(target)
        return rgba(target)[..., :3]

    day = reference(description, mode)[..., :3]
    assert np.abs(draw() - day).max() <= 3
    stage.add(pc.Tint(NIGHT))
    assert np.abs(draw() - day * NIGHT / 255).max() <= 4
    level.lamps.append(pc.Lamp(160, 112, 90))
    lamplight = np.array([[level.light_at(x, y) for x in range(100, 220)] for y in (100, 112)])[..., None]
    expected = day[[100, 112], 100:220] * (NIGHT + (255 - np.array(NIGHT)) * lamplight) / 255
    assert np.abs(draw()[[100, 112], 100:220] - expected).max() <= 5
    level.lamps.clear()
    stage.add(pc.Fade((250, 200, 40), 0.5))
    stage.time = 0.25
    assert np.abs(draw() - (day * NIGHT / 255 + (250, 200, 40)) / 2).max() <= 4
    stage.time = 0.9
    assert (draw() == (250, 200, 40)).all()


@pytest.mark.parametrize("how", ["together", "apart", "group"])
def test_glows_shine_through_a_shadow_and_in_an_added_layer(tmp_path, how):
    ember, beam = (200, 100, 0), (60, 60, 0)
    layers = [
        Layer(np.array([[2, 1]])),
        Layer(np.array([[1, 0]]), "shade", extra='mode="multiply"'),
        Layer(np.array([[0, 3]]), "beams", extra='mode="add"'),
    ]
    stage, level = loaded(Map([solid((128, 128, 128)), solid(ember), solid(beam)], layers), tmp_path)
    level.palette.add(pc.Glow([ember, beam]))
    stage.add(pc.Tint((64, 64, 64)))
    target = pygame.Surface((32, 16))
    if how == "group":
        pc.MapGroup(level, layer="ground").draw(target)
    for names in {"together": [None], "apart": level.layer_names, "group": []}[how]:
        level.draw(target, layers=names)
    assert rgba(target)[8, ::16, :3].ravel().tolist() == pytest.approx([100, 50, 0, 92, 92, 32], abs=2)


@pytest.mark.parametrize("mode", ["multiply", "hard-light"])
def test_a_blended_layer_falls_on_the_sprites_under_it(tmp_path, mode):
    description = shaded_map(mode)
    _, level = loaded(description, tmp_path)
    sprite = pygame.sprite.Sprite()
    sprite.image, sprite.rect = surface_of(solid(RED, (64, 64))), pygame.Rect(32, 32, 64, 64)
    target = pygame.Surface(SIZE)
    pc.MapGroup(level, [sprite], layer="ground").draw(target)
    under = reference(description, mode, names=["ground"])
    under[32:96, 32:96, :3] = RED
    assert gap(rgba(target), reference(description, mode, names=["shade", "roofs"], canvas=under)) <= 3


@pytest.mark.parametrize("mode", ["multiply", "add"])
def test_a_blended_layer_follows_edits_and_fades(tmp_path, mode):
    description = shaded_map(mode)
    _, level = loaded(description, tmp_path)
    on_screen(level, SIZE)
    shade = level.tmx.get_layer_by_name("shade")
    for x, opacity in enumerate((1, 0.6, 0.3)):
        description.layers[1].opacity = shade.opacity = opacity
        description.layers[1].gids[0, x] = 3
        level.refresh(shade)
        level.set_tile("shade", x, 0, 3)
        assert gap(on_screen(level, SIZE), reference(description, mode)) <= 3


@pytest.mark.parametrize("parallax", ["", 'parallaxx="0.5"'])
def test_image_layers_objects_and_animations_blend_with_the_background(tmp_path, parallax):
    frames = '<animation><frame tileid="0" duration="1000"/><frame tileid="1" duration="1000"/></animation>'
    after = (
        f'<imagelayer mode="difference" repeatx="1" {parallax}><image source="0.png"/></imagelayer>'
        '<objectgroup mode="multiply"><object gid="2" y="16" opacity="0.5"/></objectgroup>'
    )
    tiles = [solid((50, 50, 50)), solid((0, 0, 0))]
    description = Map(
        tiles,
        [Layer(np.array([[0, 0]]))],
        extra='backgroundcolor="#c8c8c8"',
        in_tiles={1: frames},
        after=after,
    )
    stage, level = loaded(description, tmp_path)
    for stage.time, expected in ((0.5, 90), (1.5, 75)):
        assert on_screen(level, (32, 16))[8, ::16, 0].tolist() == pytest.approx([expected, 150], abs=2)


def test_shadows_on_opaque_ground_are_not_blended_at_every_draw(tmp_path, monkeypatch):
    monkeypatch.setattr(BlendBuffer, "blit", None)
    _, level = loaded(shaded_map("multiply"), tmp_path)
    assert on_screen(level, SIZE)[..., :3].any()


@pytest.mark.parametrize("how", ["together", "apart", "group"])
@pytest.mark.parametrize("mode", MODES)
def test_a_glow_under_a_blended_layer_at_night(tmp_path, mode, how):
    layers = [Layer(np.array([[1, 3, 1]])), Layer(np.array([[2, 2, 2]]), "beam", extra=f'mode="{mode}"')]
    stage, level = loaded(Map([solid(WINDOW), solid(BEAM), solid((150, 150, 130))], layers), tmp_path)
    wall_by_day = on_screen(level, (48, 16))[8, 24, :3]
    level.palette.add(pc.Glow([WINDOW]))
    group, target = pc.MapGroup(level, layer="ground"), pygame.Surface((48, 16))
    for night in (pc.Tint((30, 30, 30)), pc.Tint(DUSK)):
        stage.clear()
        stage.add(night)
        if how == "group":
            group.draw(target)
        for names in {"together": [None], "apart": level.layer_names, "group": []}[how]:
            level.draw(target, layers=names)
    assert rgba(target)[8, 24, :3] == pytest.approx(wall_by_day * (np.array(DUSK) / 255), abs=3)
    assert rgba(target)[8, 8, :3] == pytest.approx(
        window_under_beam(mode), abs=2.5 if mode == "exclusion" else 2
    )


@pytest.mark.parametrize("zoom", [1, 2])
@pytest.mark.parametrize("mode", SOME)
def test_a_blended_layer_is_sorted_among_the_sprites(tmp_path, mode, zoom):
    layers = [Layer(np.array([[1, 3, 3]])), Layer(np.array([[2, 2, 2]]), "beam", extra=f'mode="{mode}"')]
    stage, level = loaded(Map([solid(WINDOW), solid(BEAM), solid((150, 150, 130))], layers), tmp_path)
    walker = pygame.sprite.Sprite()
    walker.image, walker.rect = surface_of(solid(RED, (20, 8))), pygame.Rect(10, 4, 20, 8)
    level.palette.add(pc.Glow([WINDOW]))

    def shown(**options):
        walker.kill()
        target = pygame.Surface((48 * zoom, 16 * zoom))
        pc.MapGroup(level, [walker], zoom=zoom, **options).draw(target)
        return rgba(target)

    for night in ("white", DUSK):
        stage.add(pc.Tint(night))
        under, over = shown(layer="ground"), shown(layer="beam")
        assert gap(under, over) > 3
        for walker.depth, expected in ((12, under), (17, over)):
            assert gap(shown(sort_with="beam"), expected) <= 1
