"""Edits through `level.tmx`: what they change, what they report, and what they cost."""

import copy
import gc
import pickle
import subprocess
import sys

import numpy as np
import pygame
import pytest
import pytmx
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pygame import Rect

import pygame_cycle as pc
from pygame_cycle.maps.spatial import BoxIndex
from tests.art import BLUE, RED
from tests.maps.maps import Layer, Map, drawn, tile_art
from tests.maps.reading_files import layer, load, objects, props, sheet, tmx_text, write
from tests.maps.test_drawing import loaded, solid
from tests.pixels import assert_same

SOLID = props(solid="true")
THINGS = objects(
    '<object id="1" gid="1" x="0" y="16"/>'
    f'<object id="2" x="40" y="40" width="8" height="8">{SOLID}</object>'
    '<object id="3" type="lamp" x="5" y="5"/>'
    f'<object id="4" x="100" y="0">{SOLID}<polygon points="0,0 9,0 9,6"/></object>'
)


class Heard:
    def __init__(self, level):
        self.pictures, self.solids = [], []
        level.layout.layers.picture_edits.add(self.picture)
        level.layout.layers.solid_edits.add(self.solid)
        drawn(level, (32, 32))
        level.solids(level.rect)

    def picture(self, edited, area):
        self.pictures.append((edited.name, area))

    def solid(self, edited, area):
        self.solids.append((edited.name, area))

    def take(self):
        heard = self.pictures, self.solids
        self.pictures, self.solids = [], []
        return heard


@pytest.fixture
def level(tmp_path):
    return load(tmp_path, f'<group name="all">{layer()}</group>{THINGS}')


def test_only_asking_for_tmx_imports_pytmx(tmp_path):
    code = f"""
import sys, pygame, pygame_cycle as pc
level = pc.load_map({str(write(tmp_path, tmx_text(layer() + THINGS)))!r})
level.set_tile("ground", 0, 0, 4), level.show("things"), level.refresh(), level.tile_image(1).surface
level.draw(pygame.Surface((9, 9))), level.solids(level.rect), level.properties_at(1, 1)
print("pytmx" in sys.modules, level.tmx.width, "pytmx" in sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert result.stdout.splitlines()[-1] == "False 2 True"


@pytest.mark.parametrize("asked_first", [False, True])
def test_set_tile_leaves_pytmxs_numbers_alone(tmp_path, asked_first):
    level = load(tmp_path, layer([[3, 2], [0, 1]]) + objects('<object gid="5" width="9" height="9"/>'))
    stock = pytmx.TiledMap(str(tmp_path / "map.tmx"))
    if asked_first:
        assert level.tmx.layers[0].data == stock.layers[0].data == [[1, 2], [0, 3]]
    level.set_tile("ground", 0, 0, 8)
    assert level.tmx.layers[0].data == [[5, 2], [0, 3]]
    assert level.tmx.tiledgidmap == {1: 3, 2: 2, 3: 1, 4: 5, 5: 8}


@pytest.mark.parametrize("named", [False, True])
def test_an_edit_reports_just_what_it_changed(level, named):
    heard = Heard(level)
    tile, wall, lamp, _ = level.tmx.objects
    group, ground, _ = level.tmx.layers

    def after(item, **values):
        for name, value in values.items():
            setattr(item, name, value)
        level.refresh(item if named else None)
        return heard.take()

    assert after(tile) == after(tile, name="new") == ([], [])
    assert after(tile, x=20) == ([("things", (0, 0, 16, 16)), ("things", (20, 0, 16, 16))], [])
    assert after(wall, y=50) == ([], [("things", (40, 40, 8, 8)), ("things", (40, 50, 8, 8))])
    assert after(lamp, x=25) == ([], [])
    assert [each.x for each in level.lamps] == [25]
    assert after(group, opacity=0.5) == after(ground, opacity=0.5) == ([], [])
    assert level.layout.layers.all[0].opacity == 0.25
    assert after(group, offsetx=3) == ([("ground", None)], [("ground", None)])
    level.set_tile("ground", 1, 0, 2)
    assert heard.take() == ([], [])
    level.set_tile("ground", 1, 0, 5)
    assert heard.take()[0] == [("ground", (19, 0, 16, 16))]


def test_opaque_draw_lists_leave_out_the_opacity_but_not_the_tint(tmp_path):
    level = load(tmp_path, layer(more='opacity="0.5" tintcolor="#80ffffff"'))
    layout, area = level.layout, Rect(0, 0, 32, 32)
    before = layout.draw_list(layout.layers.all, area, opaque=True)
    assert [image.opacity for image in before.tiles] == [128] * 3
    assert [image.opacity for image in layout.draw_list(layout.layers.all, area).tiles] == [64] * 3
    level.tmx.layers[0].opacity = 0
    level.refresh()
    assert layout.draw_list(layout.layers.all, area).tiles == []
    assert layout.draw_list(layout.layers.all, area, opaque=True) == before


def test_extent_holds_all_that_layers_draw(tmp_path):
    sky = '<imagelayer name="{}" offsetx="-5" {}><image source="sheet.png"/></imagelayer>'
    body = layer(more='offsety="3"') + THINGS + sky.format("sky", "") + sky.format("sea", 'repeatx="1"')
    layout = load(tmp_path, body + layer([[0, 0], [0, 0]], name="bare")).layout
    extents = [layout.extent([each]) for each in layout.layers.all]
    assert extents == [(0, 3, 32, 32), (0, 0, 16, 16), (-5, 0, 64, 32), None, (0, 0, 0, 0)]
    assert layout.extent(layout.layers.named(["ground", "things", "bare"])) == (0, 0, 32, 35)


STEPS = st.tuples(st.sampled_from(["move", "add", "insert", "remove", "hide", "swap"]), st.integers(0, 99))


@given(st.lists(STEPS, max_size=8), st.booleans(), st.booleans())
def test_an_edited_map_is_the_map_that_was_saved_so(tmp_path_factory, steps, named, by_index):
    def saved(places):
        items = "".join(f'<object gid="{gid}" x="{x}" y="{y}" visible="{on:d}"/>' for gid, x, y, on in places)
        group = f'<objectgroup draworder="{"index" if by_index else "topdown"}">{SOLID}{items}</objectgroup>'
        tiles = [tile_art((16, 16), seed) for seed in range(2)]
        return loaded(
            Map(tiles, [Layer(np.zeros((3, 3), int))], after=group), tmp_path_factory.mktemp("map")
        )[1]

    level = saved([(1, 0, 20, True), (2, 8, 20, True), (1, 14, 26, True)])
    tmx, group = level.tmx, level.tmx.layers[1]
    spare = copy.copy(group[0])
    for step, value in steps:
        drawn(level, (64, 64))
        level.solids(level.rect)
        item = group[value % len(group)] if group and step not in ("add", "insert") else copy.copy(spare)
        if all(each is not item for each in group):
            item.x = value % 30
            group.insert(len(group) if step == "add" else 0, item)
        elif step == "move":
            item.x, item.y = value % 31, value % 17
        elif step == "remove":
            group.remove(item)
        elif step == "hide":
            level.show(item, not item.visible)
        else:
            item.gid = tmx.register_gid(3 - tmx.tiledgidmap[item.gid])
        level.refresh(item if named else None)
    fresh = saved([(tmx.tiledgidmap[o.gid], o.x, o.y + 16, o.visible) for o in group])
    assert_same(drawn(level, (64, 64)), drawn(fresh, (64, 64)))
    assert level.solids((0, 0, 99, 99)) == fresh.solids((0, 0, 99, 99))


def test_a_polygon_moves_with_its_position_or_takes_new_points(level):
    ramp, area = level.tmx.get_object_by_id(4), (90, 0, 200, 30)
    twin = copy.copy(ramp)
    ramp.x, twin.x = 110, 200
    level.tmx.get_layer_by_name("things").append(twin)
    level.refresh()
    assert level.solids(area) == [(110, 0, 9, 6), (200, 0, 9, 6)]
    ramp.x, ramp.points = 120, [(120, 0), (125, 0), (125, 2)]
    level.refresh(ramp)
    ramp.y = 7
    level.refresh(ramp)
    assert level.solids(area)[0] == (120, 7, 5, 2)


def test_properties_that_were_changed_in_tmx_are_taken_in(tmp_path):
    level = load(
        tmp_path, layer() + THINGS, tilesets=sheet(f'<tile id="1">{props(speed="1", wet="y")}</tile>')
    )
    assert len(level.solids((0, 0, 99, 99))) == 1
    properties = level.tmx.get_tile_properties(1, 0, 0)
    properties.update(speed="2", solid=True)
    del properties["wet"]
    level.tmx.get_object_by_id(2).properties["solid"] = False
    level.refresh()
    assert level.properties_at(20, 0) == {"speed": "2", "solid": True}
    assert level.solids((0, 0, 99, 99)) == [(16, 0, 16, 16)]
    level.tmx.layers[0].properties["solid"] = True
    level.refresh()
    assert len(level.solids((0, 0, 99, 99))) == 3


def test_a_layer_that_is_hidden_through_tmx_puts_out_its_lamps_at_once(level):
    for visible in (False, True):
        level.tmx.get_layer_by_name("things").visible = visible
        assert len(level.lamps) == visible


def test_tile_objects_can_be_only_markers(tmp_path):
    marker = '<objectgroup><object id="1" gid="2" x="0" y="16"/></objectgroup>'
    path = Map([solid(RED), solid(BLUE)], [Layer(np.array([[1]]))], after=marker).save(tmp_path)
    for tile_objects, color in ((True, BLUE), (False, RED)):
        level = pc.load_map(path, stage=pc.Stage(), tile_objects=tile_objects)
        assert tuple(drawn(level, (1, 1))[0, 0, :3]) == color
        assert level.tmx.get_object_by_id(1).image.get_at((0, 0))[:3] == BLUE
        assert level.image_of(level.tmx.get_object_by_id(1)).surface.get_at((0, 0))[:3] == BLUE


@pytest.mark.parametrize("bad", [float("nan"), float("inf"), -float("inf")])
def test_numbers_that_are_not_finite_are_refused(level, bad):
    item = level.tmx.get_object_by_id(1)
    before = drawn(level, (32, 32))
    item.x = bad
    for call in (
        lambda: level.solids((bad, 0, 5, 5)),
        lambda: level.solids(pygame.FRect(0, 0, 5, bad)),
        lambda: level.cell_at(0, bad),
        lambda: level.properties_at(bad, 0),
        lambda: level.clamp((bad, 0), (9, 9)),
        lambda: level.clamp((0, 0), (9, bad)),
        lambda: level.cell_center(bad, 0),
        lambda: level.light_at(0, bad),
        lambda: level.refresh(item),
    ):
        with pytest.raises(ValueError, match=r"^[^\n]*finite[^\n]*$"):
            call()
    assert_same(drawn(level, (32, 32)), before)


def test_far_away_is_just_empty(level):
    assert level.solids((1e30, -1e30, 5, 5)) == []
    assert level.properties_at(1e200, 0) == {}
    assert len(level.solids((-1e12, -1e12, 2e12, 2e12))) == 2


def test_strangers_and_unknown_gids_are_refused(level, tmp_path):
    stranger = load(tmp_path, THINGS).tmx.get_object_by_id(1)
    for call in (level.refresh, level.position, lambda item: level.show(item, False)):
        with pytest.raises(ValueError, match="not an object of this map"):
            call(stranger)
    assert stranger.visible
    level.tmx.get_object_by_id(1).gid = 99
    with pytest.raises(ValueError, match="register_gid"):
        level.refresh()


@pytest.mark.parametrize("how", [copy.copy, copy.deepcopy, pickle.dumps])
def test_copying_a_map_says_what_to_save(level, how):
    tmx = level.tmx
    for part in [level, tmx, tmx.images, *tmx.layers, *tmx.tilesets]:
        with pytest.raises(TypeError, match=r"^[^\n]*Save the map's path[^\n]*$"):
            how(part)


def test_a_deep_copy_of_an_object_is_another_object(level):
    item = next(iter(level.tmx.objects))
    twin = copy.deepcopy(item)
    twin.x += 5
    assert (twin.x - item.x, twin.properties) == (5, item.properties)
    assert twin.properties is not item.properties


def calls_made(work):
    count = 0

    def profile(*_):
        nonlocal count
        count += 1

    gc.disable()  # A collection would run other objects' callbacks.
    sys.setprofile(profile)
    try:
        work()
    finally:
        sys.setprofile(None)
        gc.enable()
    return count


def test_one_objects_edit_does_the_same_work_among_many(tmp_path):
    def work_among(side):
        cells = [(x * 64, y * 64 + 16) for y in range(side) for x in range(side)]
        items = "".join(f'<object gid="1" x="{x}" y="{y}"/>' for x, y in cells)
        level = load(tmp_path, objects(SOLID + items))
        item, layout = level.tmx.layers[0][0], level.layout

        def work():
            item.x += 1
            level.refresh(item)
            assert len(level.solids((0, 0, 100, 100))) == 4
            assert len(layout.draw_list(layout.layers.all, Rect(0, 0, 100, 100)).tiles) == 4

        work()
        return calls_made(work)

    assert work_among(40) == work_among(10)


RECTS = st.builds(Rect, *[st.integers(-900, 900)] * 2, *[st.sampled_from([1, 30, 127, 128, 700, 5000])] * 2)


@given(st.lists(st.tuples(st.integers(0, 60), st.none() | RECTS), max_size=80), RECTS)
def test_the_index_finds_what_looking_at_every_box_does(edits, area):
    index, boxes = BoxIndex(), {}
    crowd = [(key, Rect(key * 37 % 900, key * 91 % 900 - 400, 20, 20)) for key in range(40, 200)]
    for key, box in crowd * (area.x % 2) + edits:
        boxes[key] = box
        index.put(key, box) if box else index.discard(key)
    assert sorted(index.over(area)) == sorted(
        key for key, box in boxes.items() if box and box.colliderect(area)
    )


def test_a_lamp_takes_its_colour_flicker_and_shape_from_tiled(tmp_path):
    beam = np.zeros((8, 8, 3), np.uint8)
    beam[:, 4:] = 255
    (tmp_path / "sets").mkdir()
    Image.fromarray(beam).save(tmp_path / "sets" / "Beam.png")
    write(
        tmp_path,
        sheet(f'<tile id="0" type="lamp">{props(shape="beam.png")}</tile>', "", "../sheet.png"),
        "sets/a.tsx",
    )
    things = objects(
        f'<object type="lamp">{props(color="#80ff8000", flicker="0.25")}</object>'
        f'<object type="lamp">{props(Color="orange", flicker="true")}</object>'
        f'<object type="lamp" x="500" rotation="90">{props(shape="sets/beam.png")}</object>'
        '<object gid="1" x="992" y="8"/>'
    )
    level = load(tmp_path, things, tilesets='<tileset firstgid="1" source="sets/a.tsx"/>')
    expected = [((255, 128, 0), 0.25), ("orange", 0.5), ("white", 0), ("white", 0)]
    assert [(lamp.color, lamp.flicker) for lamp in level.lamps] == expected
    assert [level.light_at(*spot) for spot in ((500, 30), (500, -30), (1030, 0), (970, 0))] == [1, 0, 1, 0]
    level.lamps[0].color = "red"
    level.tmx.layers[0][0].x = 9
    level.refresh()
    assert (level.lamps[0].x, level.lamps[0].color) == (9, "red")


@pytest.mark.parametrize(
    "bad",
    [{"color": "#12"}, {"color": "oragne"}, {"flicker": "7"}, {"shape": "no.png"}, {"shape": "map.tmx"}],
)
def test_a_bad_lamp_is_refused_at_load(tmp_path, bad):
    with pytest.raises(ValueError, match=r"^[^\n]*map\.tmx: layer 'things': object 5: [^\n]*$"):
        load(tmp_path, objects(f'<object id="5" type="lamp">{props(**bad)}</object>'))
