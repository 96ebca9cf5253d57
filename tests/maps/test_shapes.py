import math

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.maps.maps import Layer, Map, drawn
from tests.maps.reading_files import layer, load, objects, props, sheet, write

EVERYWHERE = (-999, -999, 2000, 2000)
SLOPE = '<object x="0" y="16"><polygon points="0,0 16,0 16,-8"/></object>'


def with_colliders(shapes, before="", of_tile=""):
    return sheet(f'{before}<tile id="0">{of_tile}<objectgroup>{shapes}</objectgroup></tile>')


def solid_objects(inner):
    return objects(props(solid="true") + inner)


def box_of(outline):
    xs, ys = zip(*outline, strict=True)
    return pytest.approx((min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), abs=1e-3)


@pytest.mark.parametrize("scale", [1, 3])
def test_a_slope_is_a_triangle_that_follows_flips(tmp_path, scale):
    level = load(tmp_path, layer([[1, 1 | 1 << 31], [0, 0]]), scale, tilesets=with_colliders(SLOPE))
    expected = [[(0, 16), (16, 16), (16, 8)], [(32, 16), (16, 16), (16, 8)]]
    assert level.shapes(EVERYWHERE) == [[(x * scale, y * scale) for x, y in each] for each in expected]
    assert len(level.shapes((0, 0, 15 * scale, 15 * scale))) == 1
    assert level.shapes((0, 0, 32 * scale, 7 * scale)) == []


@given(st.integers(0, 7), st.sampled_from([0, 30, 90, 200]), st.sampled_from(["orthogonal", "isometric"]))
def test_outlines_lie_on_the_drawn_art(tmp_path_factory, flips, rotation, orientation):
    corners = [(2, 30), (22, 26), (6, 4)]
    art = pygame.Surface((24, 32), pygame.SRCALPHA)
    pygame.draw.polygon(art, "red", corners)
    pixels = np.dstack([pygame.surfarray.array3d(art), pygame.surfarray.array_alpha(art)]).swapaxes(0, 1)
    points = " ".join(f"{x + 0.5},{y + 0.5}" for x, y in corners)
    gid = 1 | flips << 29
    thing = f'<object gid="{gid & ~(1 << 29)}" x="150" y="90" width="48" height="32" rotation="{rotation}"/>'
    description = Map(
        [pixels.copy()],
        [Layer(np.array([[0, 0], [0, gid]]), offset=(5, 7))],
        (32, 16),
        orientation,
        tile_offset=(3, -2),
        in_tiles={0: f'<objectgroup><object><polygon points="{points}"/></object></objectgroup>'},
        after=objects(thing),
    )
    level = pc.load_map(description.save(tmp_path_factory.mktemp("map")), stage=pc.Stage())
    for name in level.layer_names:
        (outline,) = level.shapes(EVERYWHERE, name)
        rows, columns = drawn(level, (320, 240), (-40, -40), layers=name)[..., 3].nonzero()
        assert (columns.mean() - 39.5, rows.mean() - 39.5) == pytest.approx(np.mean(outline, axis=0), abs=1)
        assert tuple(level.solids(EVERYWHERE, name)[0]) == box_of(outline)


def test_an_isometric_tileset_has_its_shapes_in_isometric_coordinates(tmp_path):
    grid = '<grid orientation="isometric" width="16" height="8"/>'
    tilesets = with_colliders(
        '<object width="8" height="8"/><object x="8" width="4" height="0" rotation="90"/>', grid
    )
    level = load(tmp_path, layer([[1]]), tilesets=tilesets, size=(1, 1))
    assert level.shapes(EVERYWHERE)[0] == [(8, 8), (16, 12), (8, 16), (0, 12)]
    assert level.shapes(EVERYWHERE)[1][:2] == [(16, 12), (14, 16)]

    tile = {"id": 0, "objectgroup": {"objects": [{"width": 8, "height": 8}]}}
    tileset = {"image": "sheet.png", "tilewidth": 16, "tileheight": 16, "tiles": [tile]}
    write(tmp_path, tileset | {"grid": {"orientation": "isometric", "width": 16, "height": 8}}, "set.tsj")
    level = load(tmp_path, layer([[1]]), tilesets='<tileset firstgid="1" source="set.tsj"/>', size=(1, 1))
    assert level.solids(EVERYWHERE) == [(0, 8, 16, 8)]


def test_ellipses_and_capsules_are_round(tmp_path):
    frame = 'x="10" y="20" width="40" height="20"'
    level = load(
        tmp_path, solid_objects(f"<object {frame}><ellipse/></object><object {frame}><capsule/></object>")
    )
    ellipse, capsule = level.shapes(EVERYWHERE)
    assert (ellipse.shape, len(ellipse), capsule.shape) == ("ellipse", 32, "capsule")
    assert [math.hypot((x - 30) / 20, (y - 30) / 10) for x, y in ellipse] == pytest.approx([1] * 32)
    assert [math.hypot(abs(x - 30) - 10, y - 30) for x, y in capsule] == pytest.approx([10] * len(capsule))
    assert level.solids(EVERYWHERE) == [(10, 20, 40, 20)] * 2


def test_a_level_line_is_found_and_a_point_is_not(tmp_path):
    line = '<object x="0" y="16"><polyline points="0,0 9,0"/></object><object x="3" y="3"><point/></object>'
    for level in (
        load(tmp_path, solid_objects(line)),
        load(tmp_path, layer([[1, 0], [0, 0]]), tilesets=with_colliders(line)),
    ):
        for area in ((0, 0, 16, 16), (0, 16, 16, 16)):
            assert [(each, each.shape) for each in level.shapes(area)] == [([(0, 16), (9, 16)], "polyline")]
        assert level.shapes((0, 17, 16, 16)) == []


def test_a_shape_far_outside_its_tile_is_found(tmp_path):
    far = '<object x="200" y="-90" width="4" height="4"/>'
    level = load(tmp_path, layer([[2, 0], [0, 0]]), tilesets=with_colliders(far))
    assert level.solids(EVERYWHERE) == []
    level.set_tile("ground", 1, 0, 1)
    assert level.solids((217, -89, 1, 1)) == [(216, -90, 4, 4)]


def test_outlines_carry_properties_and_follow_edits(tmp_path):
    shapes = (
        f'<object type="Ledge" width="4" height="4">{props(grip="low")}</object>'
        f'<object width="9" height="9">{props(solid="false")}</object>'
    )
    body = layer([[1, 0], [0, 0]]) + objects(f'<object id="1" gid="1" x="50" y="50">{props(hp="9")}</object>')
    level = load(tmp_path, body, tilesets=with_colliders(shapes, of_tile=props(grip="high", hp="1")))
    usual = {"type": "Ledge", "grip": "low"}
    assert [each.properties for each in level.shapes(EVERYWHERE)] == [
        usual | {"hp": "1"},
        usual | {"hp": "9"},
    ]
    level.shapes(EVERYWHERE)[0].properties.clear()
    level.tmx.get_tile_properties(0, 0, 0)["hp"] = "2"
    level.refresh()
    assert level.shapes(EVERYWHERE)[0].properties == usual | {"hp": "2"}
