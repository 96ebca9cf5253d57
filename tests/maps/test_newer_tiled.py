"""Rules of Tiled 1.9 to 1.12, on maps of our own."""

import base64
import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import pygame_cycle as pc
from pygame_cycle.cli import main
from tests.art import BLUE, RED
from tests.maps.maps import Layer, Map, cycle_property, drawn, on_screen, tile_art
from tests.maps.reading_files import layer, load, objects, props, sheet, tmx_text, write
from tests.maps.test_drawing import loaded, solid
from tests.pixels import assert_same, rgba

skews = st.integers(-15, 15)


@given(skews, skews, st.sampled_from(["right-down", "left-up"]))
def test_an_oblique_map_is_sheared(tmp_path_factory, across, down, order):
    tiles = [tile_art((16, 16), 1), tile_art((24, 30), 2, alphas=(0, 255))]
    gids = np.random.default_rng(3).integers(0, 3, (11, 13))
    description = Map(tiles, [Layer(gids)], orientation="oblique", order=order, skew=(across, down))
    _, level = loaded(description, tmp_path_factory.mktemp("map"))
    corners = np.array([(x * 16 + y * across, y * 16 + x * down) for x in (0, 13) for y in (0, 11)])
    assert level.rect == (*corners.min(axis=0), *np.ptp(corners, axis=0))
    area = level.rect.inflate(80, 80)
    assert_same(drawn(level, area.size, area.topleft), description.reference(area.size, area.topleft))
    for column, row in ((0, 0), (12, 3), (-2, 9)):
        x, y = level.cell_center(column, row)
        assert (x, y) == (
            (column + 0.5) * 16 + (row + 0.5) * across,
            (row + 0.5) * 16 + (column + 0.5) * down,
        )
        assert level.cell_at(x, y) == (column, row)


def test_objects_on_an_oblique_map_are_sheared_but_their_tiles_are_not(tmp_path):
    things = (
        f'{props(solid="true")}<object x="16" y="16" width="16" height="16"/><object gid="1" x="0" y="32"/>'
    )
    level = load(tmp_path, objects(things), more='orientation="oblique" skewx="8" skewy="-4"')
    assert level.shapes((-99, -99, 999, 999)) == [
        [(24, 12), (40, 8), (48, 24), (32, 28)],
        [(16, 16), (32, 16), (32, 32), (16, 32)],
    ]


@given(st.integers(12, 19), st.integers(12, 19), st.integers(0, 11), st.sampled_from("xy"), st.booleans())
def test_hexagons_of_any_size_do_not_drift(tmp_path_factory, width, height, side, axis, is_even):
    gids = np.random.default_rng(4).integers(0, 3, (9, 9))
    tiles = [tile_art((width, height), seed, alphas=(0, 255)) for seed in (1, 2)]
    description = Map(
        tiles, [Layer(gids)], (width, height), "hexagonal", axis, "even" if is_even else "odd", side
    )
    _, level = loaded(description, tmp_path_factory.mktemp("map"))
    assert_same(drawn(level, (200, 200), (-9, -9)), description.reference((200, 200), (-9, -9)))
    assert level.cell_at(*level.cell_center(7, 8)) == (7, 8)


def test_a_frame_is_stretched_to_the_placed_tile(tmp_path):
    small, large = tile_art((8, 4), 1), tile_art((16, 16), 2)
    frames = '<animation><frame tileid="0" duration="1000"/><frame tileid="1" duration="1000"/></animation>'
    stage, level = loaded(Map([small, large], [Layer(np.array([[2, 1]]))], in_tiles={1: frames}), tmp_path)
    for stage.time, expected in ((0.5, small.repeat(4, axis=0).repeat(2, axis=1)), (1.5, large)):
        picture = drawn(level, (32, 16))
        assert_same(picture[:, :16], expected)
        assert_same(picture[12:, 16:24], small)
        assert_same(level.image_at(0, 0, 0).rgba(), expected)


def test_a_colour_key_leaves_soft_pixels_of_that_colour(tmp_path):
    art = np.array([[(255, 0, 255, 255), (255, 0, 255, 128)]], np.uint8)
    Image.fromarray(art).save(tmp_path / "keyed.png")
    level = load(tmp_path, '<imagelayer><image source="keyed.png" trans="ff00ff"/></imagelayer>')
    assert rgba(level.still())[0, :2, 3].tolist() == [0, 128]


def test_an_objects_opacity_multiplies_its_layers_and_can_be_changed(tmp_path):
    write(tmp_path, '<tileset><tile id="0"><image source="1.png"/></tile></tileset>', "set.tsx")
    ghost = '<template><tileset firstgid="1" source="set.tsx"/><object gid="1" opacity="0.4"/></template>'
    write(tmp_path, ghost, "ghost.tx")
    things = (
        '<objectgroup name="things" opacity="0.5"><object id="1" gid="2" y="16" opacity="0.8"/>'
        f'<object id="2" gid="2" x="16" y="16">{props(opacity="custom")}</object>'
        '<object template="ghost.tx" x="32" y="16"/></objectgroup>'
    )
    _, level = loaded(Map([solid(RED), solid(BLUE)], [Layer(np.array([[0, 0, 0]]))], after=things), tmp_path)
    first, second, _ = level.tmx.objects
    assert (first.opacity, second.opacity) == (0.8, "custom")
    assert drawn(level, (48, 16))[0, ::16, 3].tolist() == [102, 128, 51]
    first.opacity, second.opacity = 0, 0.2
    level.refresh()
    assert drawn(level, (48, 16))[0, ::16, 3].tolist() == [0, 26, 51]
    level.tmx.get_layer_by_name("things").opacity = 1
    level.refresh()
    assert on_screen(level, (48, 16))[0, ::16, 2].tolist() == pytest.approx(
        [0, 0.2 * BLUE[2], 0.4 * BLUE[2]], abs=1
    )


@pytest.mark.parametrize("as_json", [False, True])
def test_capsules_and_the_style_of_text_are_kept(tmp_path, as_json):
    style = {"fontfamily": "Serif", "pixelsize": 9, "color": "#80ff0000", "bold": True, "halign": "center"}
    if as_json:
        things = {"type": "objectgroup", "objects": [{"capsule": True}, {"text": style | {"text": "Hi"}}]}
        path = write(tmp_path, {"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [things]})
        level = pc.load_map(path, stage=pc.Stage(), scale=2)
    else:
        stated = " ".join(f'{name}="{value}"' for name, value in style.items())
        level = load(
            tmp_path,
            layer() + objects(f"<object><capsule/></object><object><text {stated}>Hi</text></object>"),
            2,
        )
    capsule, text = level.tmx.objects
    assert capsule.capsule and not hasattr(text, "capsule") and capsule.opacity == 1
    assert {name: getattr(text, name) for name in style} == style | {"pixelsize": 18}
    assert (text.text, text.italic, text.valign) == ("Hi", False, "top")


def embedded(pixels, as_url=False):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    text = base64.b64encode(file.getvalue()).decode()
    if as_url:
        return f'<image source="data:image/png;base64,{text}"/>'
    return f'<image format="png"><data encoding="base64">\n   {text}\n  </data></image>'


@pytest.mark.parametrize("as_url", [False, True])
def test_embedded_images_are_drawn_and_cycle(tmp_path, as_url):
    on_sheet, own, picture = (tile_art((16, 16), seed) for seed in range(3))
    tilesets = (
        f'<tileset firstgid="1" tilewidth="16" tileheight="16">{embedded(on_sheet, as_url)}</tileset>'
        f'<tileset firstgid="2"><tile id="0">{embedded(own, as_url)}</tile></tileset>'
    )
    body = f'{cycle_property()}{layer([[1, 2, 0]])}<imagelayer offsetx="32">{embedded(picture, as_url)}</imagelayer>'
    text = tmx_text(body, tilesets, (3, 1))
    expected = Map([on_sheet, own, picture], [Layer(np.array([[1, 2, 3]]))]).reference((48, 16), step=1)
    for source in (write(tmp_path, text), text.encode()):
        level = pc.load_map(source, stage=(stage := pc.Stage()))
        stage.time = 1.5
        assert_same(drawn(level, (48, 16)), expected)
        assert level.tmx.tilesets[0].source is None
    assert main(["info", str(tmp_path / "map.tmx")]) == 0
    assert main(["render", str(tmp_path / "map.tmx"), "-o", str(tmp_path / "map.png")]) == 0


def test_a_tiles_properties_may_have_any_name(tmp_path):
    names = "id x y width height source trans terrain frames colliders properties probability name"
    custom = dict.fromkeys(names.split(), "mine")
    more = (
        '<objectgroup><object width="4" height="4"/></objectgroup><animation><frame tileid="0"/></animation>'
    )
    level = load(
        tmp_path, layer(), tilesets=sheet(f'<tile id="0" probability="2">{props(**custom)}{more}</tile>')
    )
    assert level.properties_at(1, 1) == custom
    level.tmx.get_tile_properties(0, 0, 0)["hp"] = 1
    level.refresh()
    assert level.properties_at(1, 1) == custom | {"hp": 1}
