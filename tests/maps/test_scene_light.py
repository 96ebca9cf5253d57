"""Light on all that is drawn, by a `MapGroup` and by a `LightMap`, against arithmetic in floating point."""

import copy
import pickle
from dataclasses import replace

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.art import BLUE, GREEN, GREY, RED
from tests.maps.maps import Layer, Map, on_screen, over_black, tile_art
from tests.maps.test_drawing import loaded, random_map, solid
from tests.pixels import assert_same, rgba, surface_of

NIGHT, WHITE, WINDOW, YELLOW, ORANGE = (
    (60, 70, 140),
    (255, 255, 255),
    (9, 8, 7),
    (255, 230, 0),
    (255, 150, 40),
)
SIZE = 160, 96


def sprite(image, corner, **attributes):
    made = pygame.sprite.Sprite()
    made.image, made.rect = image, pygame.Rect(corner, image.size)
    vars(made).update(attributes)
    return made


def block(color, size=(8, 8)):
    return surface_of(solid(color, size))


def shown(group, size=SIZE, under="black"):
    target = pygame.Surface(size, 0, 32)
    target.fill(under)
    group.draw(target)
    return rgba(target)


def light_of(lamps, size=SIZE, night=NIGHT, camera=(0, 0)):
    """The light on each pixel, from 0 to 1, for lamps given as (x, y, radius, strength, colour)."""
    night = np.divide(night, 255)
    y, x = np.mgrid[: size[1], : size[0]] + np.reshape(camera[::-1], (2, 1, 1))
    light = np.zeros((*y.shape, 3)) + night
    for at_x, at_y, radius, strength, color in lamps:
        level = ((radius - np.hypot(x - at_x, y - at_y)) / (0.7 * radius)).clip(0, 1)
        middle = np.divide(color, 255) + (1 - np.divide(color, 255)) * (night @ (0.299, 0.587, 0.114))
        light += (level * level * (3 - 2 * level) * strength)[..., None] * (middle - night).clip(0)
    return light.clip(0, 1)


def lit(pixels, light):
    return np.dstack([np.rint(pixels[..., :3] * light), pixels[..., 3]])


def near(pixel, color, within=1):
    return np.abs(np.subtract(pixel[:3], color, dtype=float)).max() <= within


def at_night(color):
    return np.multiply(color, NIGHT) / 255


@pytest.fixture
def town(tmp_path):
    """Grey ground, with a window at (32, 32) and a roof at (64, 32)."""
    ground, roofs = np.ones((6, 10), int), np.zeros((6, 10), int)
    ground[2, 2], roofs[2, 4] = 2, 3
    stage, level = loaded(
        Map([solid(GREY), solid(WINDOW), solid(GREEN)], [Layer(ground), Layer(roofs, "roofs")]), tmp_path
    )
    level.palette.add(pc.Glow(WINDOW, on=YELLOW))
    return stage, level


lamp_lists = st.lists(
    st.tuples(
        st.integers(-20, 180),
        st.integers(-20, 120),
        st.sampled_from([9, 40, 400]),
        st.sampled_from([1, 0.4]),
        st.sampled_from([WHITE, ORANGE, RED]),
    ),
    max_size=3,
)


@settings(max_examples=25)
@given(st.integers(0, 999), lamp_lists, st.sampled_from([1, 2, 3, 4]))
def test_a_group_and_a_light_map_light_everything_once(tmp_path_factory, seed, lamps, zoom):
    description, folder = random_map(seed, soft=True), tmp_path_factory.mktemp("map")
    (stage, level), (_, by_hand) = loaded(description, folder), loaded(description, folder)
    art = [tile_art((12, 20), seed + at, alphas=(0, 255) if at else (0, 128, 255)) for at in range(3)]
    ours = [pc.load(surface_of(pixels), stage=stage) for pixels in art[:2]]
    ours[1].palette.daylight = 0.7
    images = [ours[0].surface, ours[1], surface_of(art[2])]
    group = pc.MapGroup(
        level,
        [sprite(image, (20 + 40 * at, 30)) for at, image in enumerate(images)],
        zoom=zoom,
        clamp=False,
        backdrop=BLUE,
    )
    light_map, group.camera = pc.LightMap(by_hand), (-15, -10)
    stage.add(pc.Tint(NIGHT))
    light_map.add(pc.Tint(NIGHT))
    for each in (level, by_hand):
        each.lamps.extend(pc.Lamp(*lamp) for lamp in lamps)
    day = pygame.Surface(SIZE, 0, 32)
    day.fill(BLUE)
    day.blit(surface_of(description.reference(SIZE, group.camera)), (0, 0))
    day.fblits([(surface_of(pixels), (35 + 40 * at, 40)) for at, pixels in enumerate(art)])
    expected = lit(rgba(day), light_of(lamps, camera=group.camera)).repeat(zoom, axis=0).repeat(zoom, axis=1)
    target = pygame.transform.scale_by(day, zoom)
    light_map.draw(target, group.camera, zoom=zoom)
    assert_same(rgba(target), expected, within=2 + len(lamps))
    assert_same(shown(group, target.size), expected, within=4 + len(lamps))


@pytest.mark.parametrize("zoom", [1, 3, 1.5, 0.3])
def test_a_fade_covers_all_of_a_group_and_ends_on_its_colour(town, zoom):
    stage, level = town
    crowd = [
        sprite(block(RED), (5, 5)),
        sprite(block(RED), (20, 5), lit=False),
        sprite(pc.load(block(RED), stage=stage), (40, 5)),
    ]
    group = pc.MapGroup(level, crowd, zoom=zoom, clamp=False, backdrop="white")
    group.camera = (-10, -10)
    level.lamps.append(pc.Lamp(30, 30))
    stage.add(pc.Tint(NIGHT))
    before = shown(group)
    stage.add(pc.Fade((201, 77, 13), 2))
    stage.update(1)
    assert_same(shown(group), (before + np.array([201, 77, 13, 255])) / 2, within=2)
    stage.update(1)
    assert (shown(group) == (201, 77, 13, 255)).all()


def test_glows_shine_unless_something_stands_in_front(town):
    stage, level = town
    torch = pc.load(block(ORANGE), stage=stage)
    torch.palette.add(pc.Glow(ORANGE))
    crowd = [sprite(block(RED), (32, 32)), sprite(block((0, 0, 0, 128)), (40, 32)), sprite(torch, (60, 36))]
    group = pc.MapGroup(level, crowd, layer="ground")
    assert tuple(shown(group)[44, 44, :3]) == WINDOW
    stage.add(pc.Tint(NIGHT))
    picture = shown(group)
    assert (tuple(picture[44, 44, :3]), tuple(picture[38, 62, :3])) == (YELLOW, ORANGE)
    assert near(picture[34, 34], at_night(RED))
    assert near(picture[34, 44], np.divide(YELLOW, 2))
    assert near(picture[38, 66], at_night(GREEN))


@pytest.mark.parametrize("color", [RED, (*RED, 254)])
def test_a_flash_shines_as_it_does_by_palette(town, color):
    stage, level = town
    unit = pc.load(block(color), stage=stage).variant()
    unit.palette.add(pc.Tint((255, 255, 0)), pc.Flash(WHITE, 1))
    group = pc.MapGroup(level, [sprite(unit.surface, (100, 10)), sprite(block(BLUE), (104, 14))])
    stage.add(pc.Tint(NIGHT))
    for _ in range(5):
        picture = shown(group)
        assert near(picture[11, 101], unit.rgba()[0, 0, :3], within=2)
        assert near(picture[15, 105], at_night(BLUE))
        stage.update(0.3)


def test_an_unlit_sprite_keeps_its_colours_and_can_be_hidden(town):
    stage, level = town
    ours = pc.load(block(BLUE), stage=stage)
    crowd = [
        sprite(block(RED), (60, 36), lit=False),
        sprite(ours, (100, 10), lit=False),
        sprite(block((20, 0, 0)), (120, 10), lit=False, blendmode=pygame.BLEND_RGB_ADD),
    ]
    stage.add(pc.Tint(NIGHT))
    picture = shown(pc.MapGroup(level, crowd, layer="ground"))
    assert (tuple(picture[38, 61, :3]), tuple(picture[11, 101, :3])) == (RED, BLUE)
    assert near(picture[38, 66], at_night(GREEN))
    assert near(picture[11, 121], at_night(GREY) + np.array([20, 0, 0]))


@pytest.mark.parametrize("extra", [WHITE, (255, 255, 255, 9)])
def test_our_sprites_stay_live_in_a_group_with_what_the_game_does_to_them(town, extra):
    stage, level = town
    image = pc.load(
        surface_of([[tuple(pygame.Color(color)) for color in (RED, GREEN, BLUE, extra)]]), stage=stage
    )
    image.palette.add(pc.Cycle([RED, GREEN], 1))
    group = pc.MapGroup(
        level, [sprite(image.surface, (0, 0)), sprite(image.surface.subsurface(1, 0, 1, 1), (0, 5))]
    )
    stage.add(pc.Tint(NIGHT))
    for first, second in ((RED, GREEN), (GREEN, RED), (RED, GREEN)):
        assert near(shown(group)[0, 0], at_night(first)) and near(shown(group)[5, 0], at_night(second))
        stage.update(1)
    image.surface.set_at((0, 0), image.surface.get_at((2, 0)))
    assert shown(group)[0, 0, 2] > 50
    image.surface.set_alpha(0)
    assert near(shown(group)[0, 0], at_night(GREY))


def test_a_night_on_the_map_itself_lights_its_sprites_and_its_own_tiles_once(town):
    _, level = town
    level.palette.add(pc.Tint(NIGHT))
    picture = shown(pc.MapGroup(level, [sprite(block(RED), (0, 0)), sprite(level.tile_image(3), (100, 0))]))
    assert near(picture[1, 1], at_night(RED)) and near(picture[1, 101], at_night(GREEN))


@pytest.mark.parametrize("zoom", [1, 2])
def test_with_no_backdrop_the_target_is_left_alone_at_night_too(town, zoom):
    stage, level = town
    group = pc.MapGroup(level, [sprite(block(RED), (-15, 0))], clamp=False, backdrop=None, zoom=zoom)
    group.camera = (-20, 0)
    stage.add(pc.Tint(NIGHT))
    picture = shown(group, under=ORANGE)[::zoom, ::zoom]
    assert (tuple(picture[2, 2, :3]), tuple(picture[40, 60, :3])) == (ORANGE, YELLOW)
    assert near(picture[2, 7], at_night(RED)) and near(picture[2, 30], at_night(GREY))


def test_a_trail_is_lit_in_a_group(town):
    stage, level = town
    trail = pc.Trail((200, 200), [RED, ORANGE], 2, stage=stage)
    trail.palette.add(pc.Glow(ORANGE))
    group = pc.MapGroup(level, [sprite(trail, (0, 0))], clamp=False)
    group.camera = (10, 5)
    stage.add(pc.Tint(NIGHT))
    assert near(shown(group)[5, 10], at_night(GREY))
    trail.add((20, 10))
    assert near(shown(group)[5, 10], at_night(RED))
    stage.update(1.5)
    assert tuple(shown(group)[5, 10, :3]) == ORANGE


@pytest.mark.parametrize(("zoom", "camera"), [(1, (0, 0)), (3, (20.5, 20)), (1.5, (10, 10)), (0.5, (0, 0))])
@pytest.mark.parametrize("depth", [24, 32])
def test_a_levels_glows_show_through_a_light_map_where_nothing_was_drawn_over_them(town, zoom, camera, depth):
    stage, level = town
    light, target = pc.LightMap(level), pygame.Surface(SIZE, 0, depth)
    light.add(pc.DayNight(24, keyframes={0: NIGHT, 12: WHITE}))
    light.hour = 0
    level.draw(target, camera, zoom=zoom)
    target.fill(RED, (0, 0, 160, (38 - camera[1]) * zoom))
    day = rgba(target).copy()
    light.draw(target, camera, zoom=zoom)
    window = (day == (*WINDOW, 255)).all(axis=2)
    assert window.any() and light.dusk and not stage.dusk
    assert_same(rgba(target), np.where(window[..., None], (*YELLOW, 255), lit(day, light_of([]))), within=1)


def test_a_light_map_fades_a_paused_game_from_a_second_stage(town):
    stage, level = town
    menu = pc.Stage()
    light, stage.paused = pc.LightMap(stage=menu), True
    light.add(fade := pc.Fade(BLUE, 1))
    menu.update(1)
    target = surface_of(on_screen(level, SIZE))
    light.draw(target)
    assert (rgba(target) == (*BLUE, 255)).all()
    assert (light.effects, menu.effects, tuple(on_screen(level, SIZE)[0, 0, :3])) == ((fade,), (), GREY)
    with pytest.raises(ValueError, match="Add it to a stage"):
        light.add(pc.Cycle([RED, GREEN], 1))


def test_a_coloured_lamp_is_its_colour_by_palette_too_and_spares_glows(town):
    stage, level = town
    level.lamps.append(pc.Lamp(50, 40, 45, color=ORANGE))
    day = on_screen(level, SIZE)
    assert_same(shown(pc.MapGroup(level)), day)
    stage.add(pc.Tint(NIGHT))
    expected = lit(day, light_of([(50, 40, 45, 1, ORANGE)]))
    expected[32:48, 32:48, :3] = YELLOW
    assert_same(on_screen(level, SIZE), expected, within=2)
    assert_same(shown(pc.MapGroup(level)), expected, within=2)
    red, green, blue = expected[40, 52, :3]
    assert red > green > blue


@pytest.mark.parametrize(
    "draw", [lambda level: on_screen(level, SIZE), lambda level: shown(pc.MapGroup(level))]
)
@pytest.mark.parametrize("colors", [(WHITE, (255, 0, 0), (0, 0, 90)), (ORANGE, ORANGE, "black")])
def test_a_lamp_never_darkens_anything(town, draw, colors):
    stage, level = town
    for night in (NIGHT, (200, 90, 40), (10, 10, 250)):
        stage.clear()
        stage.add(pc.Tint(night))
        level.lamps.clear()
        for at, color in enumerate(colors):
            before = draw(level).astype(int)
            level.lamps.append(pc.Lamp(70 + 15 * at, 50, 45, color=color))
            assert (draw(level) - before).min() >= -2  # rounding


@pytest.mark.parametrize("zoom", [1, 2, 0.5])
@pytest.mark.parametrize("mode", ["normal", "multiply", "screen"])
def test_lamps_light_layers_with_parallax_as_they_do_in_a_group(tmp_path, zoom, mode):
    rng = np.random.default_rng(5)
    layers = [
        Layer(np.ones((30, 40), int), "sky", extra='parallaxx="0.5" parallaxy="0.7"'),
        Layer(rng.integers(0, 2, (30, 40)) * 2),
        Layer(rng.choice([0, 0, 3, 4], (30, 40)), "near", extra=f'parallaxx="1.5" mode="{mode}"'),
    ]
    front = solid(WINDOW if mode == "normal" else GREY)
    stage, level = loaded(Map([solid(BLUE), solid(GREEN), solid((*RED, 128)), front], layers), tmp_path)
    level.palette.add(pc.Glow([WINDOW], on=YELLOW)) if mode == "normal" else None
    level.lamps.append(pc.Lamp(210, 160, 50, color=ORANGE))
    stage.add(pc.Tint(NIGHT), pc.Fade(RED, 1))
    group = pc.MapGroup(level, zoom=zoom, clamp=False)
    for stage.time, group.camera in (0, (170, 130)), (0, (188, 136)), (0.5, (166, 140)):
        assert_same(on_screen(level, SIZE, camera=group.camera, zoom=zoom), shown(group), within=4)


@pytest.mark.parametrize(
    "draw", [lambda level: on_screen(level, SIZE), lambda level: shown(pc.MapGroup(level))]
)
def test_flicker_follows_the_clock_alone_and_lamps_are_out_of_step(town, draw):
    stage, level = town
    level.lamps.extend(pc.Lamp(x, 70, 20, flicker=1) for x in (30, 130))
    stage.add(pc.Tint("black"))

    def levels(seconds):
        stage.time = seconds
        return draw(level)[70, [30, 130], 0].tolist()

    film = np.array([levels(step / 10) for step in range(30)])
    assert 44 <= film.min() < 60 and 80 < film.max() <= 90
    assert (film[:, 0] != film[:, 1]).mean() > 0.7
    assert levels(0.7) == film[7].tolist()
    assert abs(level.light_at(30, 70) * 90 - film[7, 0]) <= 1


@pytest.mark.parametrize(
    "draw", [lambda level: on_screen(level, SIZE), lambda level: shown(pc.MapGroup(level))]
)
def test_a_lamp_takes_a_picture_as_its_shape_and_turns_it(town, draw, tmp_path):
    stage, level = town
    beam = pygame.Surface((40, 40), pygame.SRCALPHA)
    beam.fill("white", (20, 16, 20, 8))
    pygame.image.save(beam, tmp_path / "beam.png")
    level.lamps.append(lamp := pc.Lamp(110, 50, 40, shape=tmp_path / "beam.png"))
    stage.add(pc.Tint("black"))
    for lamp.angle, bright in ((0, (140, 50)), (90, (110, 20)), (-45, (130, 70))):
        picture = draw(level)
        spots = [(140, 50), (110, 20), (130, 70), (90, 50)]
        assert [picture[y, x, 0] for x, y in spots] == [90 * (spot == bright) for spot in spots]


@pytest.mark.parametrize("how", [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_a_copy_of_a_lamp_is_on_no_map(town, how):
    _, level = town
    level.lamps.append(lamp := pc.Lamp(10, 10, 8, color=RED))
    twin = how(lamp)
    twin.x = 100
    assert (list(level.lamps), level.light_at(10, 10), level.light_at(100, 10)) == ([lamp], 1, 0)
    level.lamps.append(twin)
    assert (level.light_at(100, 10), twin.color) == (1, RED)
    for thing in (level, level.lamps, pc.LightMap(level)):
        with pytest.raises(TypeError, match="Save"):
            how(thing)


def test_bad_lamps_and_groups_are_refused_at_the_call(town, tmp_path):
    _, level = town
    (tmp_path / "bad.png").write_text("words")
    lamp, group = pc.Lamp(0, 0), pc.MapGroup(level)
    for call, words in (
        (lambda: pc.Lamp(0, 0, color="ornage"), "lamp's color.*Did you mean 'orange'"),
        (lambda: pc.Lamp(0, 0, shape=tmp_path / "bad.png"), r"lamp's shape.*bad\.png"),
        (lambda: setattr(lamp, "flicker", 2), "from 0 to 1"),
        (lambda: setattr(lamp, "x", float("nan")), "finite"),
        (lambda: pc.MapGroup(level, sort_with=["rofs"]), "Choose from: ground, roofs"),
        (lambda: group.center((float("inf"), 0)), "finite"),
        (lambda: pc.LightMap(level).draw(block(RED), (0, float("nan"))), "finite"),
    ):
        with pytest.raises(ValueError, match=words):
            call()
    assert (lamp.x, lamp.flicker) == (0, 0)
    assert copy.copy(group).level is level
    with pytest.raises(TypeError, match="Save"):
        pickle.dumps(group)


def test_an_unlit_map_has_no_night_lamp_or_fade(town):
    stage, level = town
    day = on_screen(level, SIZE)
    stage.add(pc.Tint(NIGHT), pc.Fade(RED, 0))
    assert_same(on_screen(level, SIZE, lit=False), day)


@settings(max_examples=25)
@given(st.integers(0, 999), st.lists(st.tuples(st.integers(0, 150), st.integers(0, 90)), max_size=4))
def test_sorted_tiles_with_no_sprite_among_them_are_the_map_and_stay_live(tmp_path_factory, seed, cameras):
    description = replace(random_map(seed, soft=True), order="right-down")
    stage, level = loaded(description, tmp_path_factory.mktemp("map"))
    if len({tile.shape for tile in description.tiles}) > 1:  # Then depth and Tiled's order may differ.
        return
    group = pc.MapGroup(level, sort_with=level.layer_names[-1], clamp=False)
    for step, group.camera in enumerate([(0, 0), *cameras]):
        assert_same(shown(group), over_black(description.reference(SIZE, group.camera, step)), within=3)
        stage.update(1)


@pytest.mark.parametrize("orientation", ["orthogonal", "isometric", "staggered", "hexagonal"])
@pytest.mark.parametrize("as_object", [False, True])
def test_people_walk_behind_and_in_front_of_a_tree(tmp_path, orientation, as_object):
    trees = np.zeros((8, 8), int)
    trees[4, 3] = 2 * (not as_object)
    tree = '<objectgroup name="trees"><object id="1" gid="2" x="70" y="80"/></objectgroup>' * as_object
    layers = [Layer(np.ones((8, 8), int)), Layer(trees, "trees")]
    tiles = [solid(GREY, (32, 16)), solid(GREEN, (32, 56))]
    stage, level = loaded(Map(tiles, layers, (32, 16), orientation, side=8, after=tree), tmp_path)
    ys, xs = (on_screen(level, (300, 200)) == (*GREEN, 255)).all(axis=2).nonzero()
    x, bottom = int(xs.mean()), ys.max() + 1
    walker, bird = sprite(block(RED, (6, 30)), (x, 0)), sprite(block(BLUE), (x - 12, bottom - 50))
    group = pc.MapGroup(level, [walker], sort_with="trees", clamp=False)
    group.add(bird, layer=9)
    stage.add(pc.Tint(NIGHT))
    for walker.rect.bottom, walker.depth, color in (
        (bottom - 17, None, GREEN),
        (bottom + 1, None, RED),
        (bottom - 17, 999, RED),
        (bottom + 1, 0, GREEN),
    ):
        picture = shown(group, (300, 200))
        assert near(picture[bottom - 22, x + 2], at_night(color))
        assert near(picture[bottom - 48, x - 10], at_night(BLUE))
    level.palette.add(pc.Glow(GREEN))
    assert tuple(shown(group, (300, 200))[bottom - 22, x + 2, :3]) == GREEN
    level.show("trees", False)
    assert near(shown(group, (300, 200))[bottom - 22, x + 2], at_night(RED))


def test_sorted_tiles_follow_edits_and_layers_above_them_stay_above(town):
    _, level = town
    group = pc.MapGroup(
        level, [sprite(block(RED), (64, 80)), sprite(block(RED), (64, 44))], sort_with="ground"
    )
    assert [tuple(shown(group)[y, 65, :3]) for y in (45, 81)] == [GREEN, GREY]
    level.set_tile("ground", 4, 5, 0)
    assert tuple(shown(group)[81, 65, :3]) == RED


def test_a_scaled_maps_sprites_keep_their_size_and_move_by_single_pixels(tmp_path):
    description = Map([tile_art((16, 16), 3)], [Layer(np.ones((4, 4), int))])
    level = pc.load_map(description.save(tmp_path), stage=pc.Stage(), scale=4)
    group = pc.MapGroup(level, [sprite(block(RED, (3, 5)), (41, 22))])
    group.camera = (7, 2)
    expected = description.reference((64, 64)).repeat(4, axis=0).repeat(4, axis=1)
    expected[22:27, 41:44, :3] = RED
    assert_same(shown(group), expected[2:98, 7:167])
