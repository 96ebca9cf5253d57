from dataclasses import replace

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.art import BLUE, GREEN, GREY, RED
from tests.maps.maps import Layer, Map, cycle_property, drawn, on_screen, over_black, tile_art
from tests.maps.test_drawing import loaded, random_map, solid
from tests.pixels import assert_same, rgba, surface_of


@pytest.mark.parametrize(
    ("orientation", "axis", "index"),
    [("orthogonal", "y", "odd"), ("isometric", "y", "odd")]
    + [
        (kind, axis, index)
        for kind in ("staggered", "hexagonal")
        for axis in "xy"
        for index in ("odd", "even")
    ],
)
def test_a_pixel_belongs_to_the_cell_whose_shape_it_is_in(tmp_path, orientation, axis, index):
    description = Map([solid(RED)], [Layer(np.ones((5, 4), int))], (32, 24), orientation, axis, index, side=8)
    _, level = loaded(description, tmp_path)
    side = 4 * (orientation == "hexagonal")
    shape = [(0, -12), (16, -side), (16, side)] if axis == "y" else [(side, -12), (16, 0), (side, 12)]
    shape = [(16, 12), (16, -12)] if orientation == "orthogonal" else shape
    for cell in ((0, 0), (3, 2), (2, 3), (-3, -1)):
        x, y = level.cell_center(*cell)
        assert (x - 16, y - 12) == description.corner(*cell)
        for dx, dy in [*shape, *((-dx, -dy) for dx, dy in shape)]:
            assert level.cell_at(x + dx * 0.97, y + dy * 0.97) == cell
            assert level.cell_at(x + dx * 1.03, y + dy * 1.03) != cell


@given(
    st.integers(0, 30),
    st.lists(st.tuples(st.integers(0, 18), st.integers(0, 16), st.integers(0, 6)), max_size=3),
)
def test_set_tile_redraws_all_that_the_old_and_new_tiles_cover(tmp_path_factory, seed, edits):
    description = random_map(seed, soft=False)
    _, level = loaded(description, tmp_path_factory.mktemp("map"))
    for x, y, gid in edits:
        drawn(level, (400, 300))
        level.set_tile("layer 0", x, y, gid)
        description.layers[0].gids[y, x] = gid
        assert level.tmx.tiledgidmap.get(level.tmx.get_tile_gid(x, y, 0), 0) == gid
    assert_same(drawn(level, (400, 300)), description.reference((400, 300)))


@pytest.fixture
def town(tmp_path):
    roof = np.zeros((20, 30), int)
    roof[2, 2] = 2
    description = Map(
        [tile_art((16, 16), 1), solid(GREY)], [Layer(np.ones((20, 30), int)), Layer(roof, "roofs")]
    )
    return description, loaded(description, tmp_path)[1]


def test_layers_are_chosen_hidden_and_shown(town):
    description, level = town
    assert level.layer_names == ["ground", "roofs"]
    assert_same(drawn(level, (64, 64), layers=["roofs"]), description.reference((64, 64), names=["roofs"]))
    level.show("roofs", False)
    assert_same(drawn(level, (64, 64)), description.reference((64, 64), names=["ground"]))
    level.tmx.get_layer_by_name("roofs").visible = True
    assert_same(drawn(level, (64, 64)), description.reference((64, 64)))
    for call in (lambda: drawn(level, (8, 8), layers="rofs"), lambda: level.set_tile("rofs", 0, 0, 1)):
        with pytest.raises(ValueError, match="Did you mean 'roofs'"):
            call()


def test_showing_a_group_leaves_its_hidden_layers_hidden(tmp_path):
    inner = Layer(np.array([[1, 0]]), "a").xml() + Layer(np.array([[0, 1]]), "b", extra='visible="0"').xml()
    group = f'<group name="both" visible="0">{inner}</group>'
    _, level = loaded(Map([solid(RED)], [Layer(np.array([[0, 0]]))], after=group), tmp_path)
    for name, expected in ((None, [0, 0]), ("both", [255, 0]), ("b", [255, 255])):
        level.show(name or "ground")
        assert drawn(level, (32, 1), layers="both")[0, ::16, 3].tolist() == expected


@pytest.mark.parametrize(("zoom", "camera"), [(2, (10, 5)), (3, (-20, 300)), (2, (10.5, 5.5))])
def test_zoom_enlarges_pixels(town, zoom, camera):
    description, level = town
    whole = (
        description.reference((100, 100), tuple(map(int, camera))).repeat(zoom, axis=0).repeat(zoom, axis=1)
    )
    expected = whole[int(camera[1] % 1 * zoom) :, int(camera[0] % 1 * zoom) :][:90, :100]
    assert_same(drawn(level, (100, 90), camera, zoom=zoom), expected)
    assert_same(on_screen(level, (100, 90), camera, zoom=zoom), over_black(expected))


@pytest.mark.parametrize("zoom", [1, 2])
def test_a_group_sorts_by_y_goes_under_roofs_follows_and_clamps(town, zoom):
    _, level = town
    sprites = [pygame.sprite.Sprite() for _ in range(2)]
    for sprite, color, corner in zip(sprites, (RED, BLUE), ((24, 24), (20, 20)), strict=True):
        sprite.image, sprite.rect = surface_of(solid(color)), pygame.Rect(corner, (16, 16))
    sprites[0].image = pc.load(sprites[0].image, stage=pc.Stage())
    group = pc.MapGroup(level, sprites, layer="ground", follow=sprites[0], zoom=zoom)
    target = pygame.Surface((100 * zoom, 80 * zoom))
    group.draw(target)
    assert [target.get_at((at * zoom, at * zoom))[:3] for at in (21, 25, 33)] == [BLUE, RED, GREY]
    sprites[0].rect.center = 200, 150
    group.draw(target)
    assert (group.camera, group.to_screen((200, 150))) == ((150, 110), (50 * zoom, 40 * zoom))
    assert (group.to_map((50 * zoom, 40 * zoom)), target.get_at((50 * zoom, 40 * zoom))[:3]) == (
        (200, 150),
        RED,
    )
    group.center((9999, 9999))
    group.draw(target)
    assert group.camera == (380, 240)
    assert level.clamp((0, 0), (500, 100)) == (-10, 0)


def test_properties_and_solids(tmp_path):
    def properties(**values):
        return (
            "<properties>"
            + "".join(f'<property name="{k}" value="{v}"/>' for k, v in values.items())
            + "</properties>"
        )

    collider = '<objectgroup><object id="1" x="2" y="20" width="4" height="10"/></objectgroup>'
    fence = f'<objectgroup name="fences" offsetx="1">{properties(solid="true")}<object id="1" x="0" y="40" width="9" height="3"/></objectgroup>'
    description = Map(
        [solid(BLUE), solid(GREY), solid(GREEN, (16, 32))],
        [Layer(np.array([[1, 1, 1], [1, 2, 1]])), Layer(np.array([[0, 0, 0], [3, 0, 3 | 1 << 31]]), "trees")],
        in_tiles={
            0: properties(speed="1", wet="yes"),
            1: properties(Solid="true"),
            2: properties(speed="0") + collider,
        },
        after=fence,
    )
    _, level = loaded(description, tmp_path)
    assert level.properties_at(5, 20) == {"speed": "0", "wet": "yes"}
    assert (level.properties_at(5, 20, "ground")["speed"], level.properties_at(-1, 0)) == ("1", {})
    everything = [(16, 16, 16, 16), (2, 20, 4, 10), (42, 20, 4, 10), (1, 40, 9, 3)]
    assert level.solids((0, 0, 99, 99)) == everything
    assert level.solids((41, 19, 2, 2)) == [everything[2]]
    assert level.position(level.tmx.get_object_by_id(1)) == (1, 40)


def test_tile_images_have_their_flips_and_stay_live(tmp_path):
    art = tile_art((16, 8), 2)
    stage, level = loaded(replace(Map([art], [Layer(np.array([[1 | 5 << 29]]))])), tmp_path)
    ((_, _, held),) = level.tmx.layers[0].tiles()
    assert_same(rgba(held), art.swapaxes(0, 1)[:, ::-1])
    assert_same(level.tile_image(1).rgba(), art)
    stage.add(pc.Tint("black"))
    assert not rgba(held)[..., :3].any()


def test_a_split_screen_and_many_views_each_stay_right(town):
    description, level = town
    screen = pygame.Surface((400, 150))
    for frame in range(12):
        cameras = (frame * 9, 0), (280 - frame * 20, 170)
        level.draw(screen.subsurface((0, 0, 200, 150)), cameras[0])
        screen.set_clip((200, 0, 200, 150))
        level.draw(screen, (cameras[1][0] - 200, cameras[1][1]))
        screen.set_clip(None)
        drawn(level, (10 + frame, 10))
        if frame % 4 == 3:
            assert_same(rgba(screen), np.hstack([description.reference((200, 150), at) for at in cameras]))


@pytest.mark.parametrize(("speed", "rate"), [((5, 3), 0.13), ((-7, 2), 1), ((40, -90), 0.4)])
def test_every_frame_of_a_long_scroll_is_the_whole_picture_cropped(tmp_path, speed, rate):
    tiles = [tile_art((16, 16), seed, wet=seed == 1) for seed in range(3)]
    frames = '<animation><frame tileid="2" duration="1500"/><frame tileid="0" duration="1500"/></animation>'
    gids = np.random.default_rng(0).integers(1, 4, (50, 50))
    stage, level = loaded(Map(tiles, [Layer(gids)], inside=cycle_property(), in_tiles={2: frames}), tmp_path)
    stills = {
        (step, late): Map(tiles, [Layer(np.where(late & (gids == 3), 1, gids))]).reference(
            (800, 800), step=step
        )
        for step in range(3)
        for late in (False, True)
    }
    target = pygame.Surface((150, 100))
    for frame in range(130):
        stage.time = 0.001 + frame * rate
        x, y = (frame * part % 600 for part in speed)
        level.draw(target, (x, y))
        assert np.array_equal(
            rgba(target), stills[int(stage.time) % 3, stage.time % 3 > 1.5][y : y + 100, x : x + 150]
        )


def block(color, corner, kind=pygame.Rect):
    sprite = pygame.sprite.Sprite()
    sprite.image, sprite.rect = surface_of(solid(color, (7, 7))), kind(corner, (7, 7))
    return sprite


@pytest.mark.parametrize(("width", "zoom"), [(200, 3), (101, 1), (150, 1.5)])
def test_a_followed_sprite_does_not_shake(town, width, zoom):
    sprite, target, edges = block((255, 0, 255), (200, 150), pygame.FRect), pygame.Surface((width, 60)), set()
    group = pc.MapGroup(town[1], [sprite], follow=sprite, zoom=zoom)
    for _ in range(12):
        sprite.rect.x += 0.7
        group.draw(target)
        edges.add(np.argwhere((rgba(target) == (255, 0, 255, 255)).all(axis=2))[:, 1].min())
    assert len(edges) == 1


def test_a_group_has_pyscrolls_layers_blend_modes_and_black_backdrop(town):
    group, target = pc.MapGroup(town[1], layer=0, clamp=False), pygame.Surface((80, 60))
    walker, bird, glint, mole = (
        block(color, (at, 33)) for color, at in ((RED, 32), (BLUE, 40), (GREEN, 40), (RED, 60))
    )
    glint.blendmode = pygame.BLEND_RGB_ADD
    group.add(walker)
    group.add(bird, glint, layer=5)
    group.add(mole, layer=-1)
    group.camera = (-10, 0)
    target.fill("white")
    group.copy().draw(target)
    assert [target.get_at((x + 10, 34))[:3] for x in (-5, 33, 41)] == [(0, 0, 0), GREY, (0, 200, 200)]
    assert target.get_at((71, 34))[:3] == tuple(town[0].reference((1, 1), (61, 34))[0, 0, :3])
    group.change_layer(walker, 1)
    group.draw(target)
    assert target.get_at((43, 34))[:3] == RED


def test_refresh_and_show_reach_lamps_polygons_and_layers(tmp_path):
    wall = '<object id="1" x="0" y="0"><properties><property name="solid" value="1"/></properties><polygon points="0,0 9,0 9,9"/></object>'
    things = f'<objectgroup name="things">{wall}<object id="2" type="lamp" x="5" y="5"/></objectgroup>'
    _, level = loaded(Map([solid(RED)], [Layer(np.array([[1, 0]]))], after=things), tmp_path)
    drawn(level, (32, 16))
    for item in level.tmx.objects:
        item.x += 20
    level.tmx.layers[0].opacity, level.tmx.layers[0].offsetx = 0.2, 16
    level.refresh()
    assert (level.solids((0, 0, 99, 99)), level.lamps[0].x) == ([(20, 0, 9, 9)], 25)
    assert drawn(level, (32, 16), layers=0)[0, ::16, 3].tolist() == [0, 51]
    for what in ("things", level.tmx.get_object_by_id(2)):
        for visible in (False, True):
            level.show(what, visible)
            assert level.light_at(25, 5) == visible


def test_many_views_paint_nothing_twice_and_buffers_follow_the_view(town, monkeypatch):
    description, level = town
    targets = [pygame.Surface((60, 40)) for _ in range(20)]
    for zoom in np.linspace(1, 0.1, 30):
        level.draw(targets[0], (3, 3), zoom=zoom)
    for _ in range(12):
        for number, target in enumerate(targets):
            level.draw(target, (number * 20, number * 10))
    monkeypatch.setattr(level.layout, "draw_list", None)
    monkeypatch.setattr(pygame.surfarray, "pixels2d", None)
    for number, target in enumerate(targets):
        level.draw(target, (number * 20, number * 10))
    assert_same(rgba(targets[7]), description.reference((60, 40), (140, 70)))
