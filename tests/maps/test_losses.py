"""Maps that name tiles or files which are gone. Tiled opens them, and so do we."""

import warnings

import numpy as np
import pytest

import pygame_cycle as pc
from pygame_cycle.cli import main
from tests.art import BLUE, RED
from tests.maps.maps import Layer, Map, drawn
from tests.maps.reading_files import chunked, layer, load, objects, sheet, tmx_text, write
from tests.maps.test_drawing import loaded, solid
from tests.pixels import rgba

pytestmark = pytest.mark.filterwarnings("error")
GONE = '<tileset firstgid="9" name="gone" tilewidth="16" tileheight="16"><image source="no.png"/></tileset>'


def frames(*ids):
    return (
        "<animation>" + "".join(f'<frame tileid="{each}" duration="1000"/>' for each in ids) + "</animation>"
    )


def test_deleted_tiles_are_empty_with_one_warning_that_says_where(tmp_path):
    body = layer([[1, 0], [9 | 1 << 31, 12]]) + layer([[0, 30], [0, 0]], "zlib", name="roofs")
    body += objects('<object id="7" name="chest" gid="9" x="3" y="20" width="16" height="16"/>')
    with pytest.warns(UserWarning) as caught:
        level = load(tmp_path, body)
    (warning,) = caught
    for words in (
        "map.tmx",
        "cell (0, 1) of layer 'ground'",
        "1 more",
        "(1, 0) of layer 'roofs'",
        "object 7",
    ):
        assert words in str(warning.message)
    assert warning.filename.endswith("reading_files.py")
    assert drawn(level, (32, 32))[::16, ::16, 3].tolist() == [[255, 0], [0, 0]]
    assert level.tmx.layers[0].data == [[1, 0], [0, 0]]
    chest = level.tmx.get_object_by_name("chest")
    assert (chest.gid, chest.x, chest.y) == (0, 3, 4)
    with pytest.raises(ValueError, match="gid 9 has no tile"):
        level.set_tile("ground", 0, 0, 9)


def test_a_deleted_tile_on_an_infinite_map_is_named_by_tileds_coordinates(tmp_path):
    with pytest.warns(UserWarning, match=r"cell \(-3, 4\)"):
        load(tmp_path, chunked({(-3, 4): 9}), more='infinite="1"')


@pytest.mark.parametrize("ids", [(1, 7), (7, 7)])
def test_a_deleted_frame_is_clear_for_its_time(tmp_path, ids):
    thing = objects('<object gid="1" x="16" y="16"/>')
    description = Map(
        [solid(RED), solid(BLUE)], [Layer(np.array([[1, 0]]))], in_tiles={0: frames(*ids)}, after=thing
    )
    with pytest.warns(UserWarning, match="animation of tile 0 in tileset 'tiles'.*tile 7"):
        stage, level = loaded(description, tmp_path)
    held = level.image_at(0, 0, 0).surface
    for stage.time, tile_id in zip((0.5, 1.5, 2.5), ids * 2, strict=False):
        alpha = 255 * (tile_id == 1)
        assert (drawn(level, (32, 16))[..., 3] == alpha).all() and (rgba(held)[..., 3] == alpha).all()
    assert level.tmx.get_tile_properties(0, 0, 0)["frames"][1] == (0, 1000)


@pytest.mark.parametrize(
    "unused",
    [
        GONE,
        '<tileset firstgid="9" source="no.tsx"/>',
        '<tileset firstgid="9" source="set.tsx"/>',
        '<tileset firstgid="9" name="some"><tile id="0"><image source="no.png"/></tile></tileset>',
        f'<tileset firstgid="9" name="some"><tile id="0"><image source="sheet.png"/>{frames(0, 1)}</tile>'
        '<tile id="1"><image source="no.png"/></tile></tileset>',
    ],
    ids=["sheet", "tileset", "sheet of a tileset file", "tile", "frame"],
)
def test_a_missing_file_matters_only_once_it_is_used(tmp_path, unused):
    write(tmp_path, GONE, "set.tsx")
    level = load(tmp_path, layer(), tilesets=sheet() + unused)
    assert drawn(level, (32, 32))[::16, ::16, 3].tolist() == [[255, 255], [0, 255]]
    assert len(level.tmx.tilesets) == 2
    for use in (
        lambda: level.set_tile("ground", 0, 0, 9),
        lambda: level.tile_image(9),
        lambda: load(tmp_path, layer([[1, 9], [0, 0]]), tilesets=sheet() + unused),
        lambda: load(tmp_path, objects('<object gid="9"/>'), tilesets=sheet() + unused),
    ):
        with pytest.raises(FileNotFoundError, match=r"no\.(png|tsx)"):
            use()


def test_an_image_that_comes_back_is_found(tmp_path):
    write(tmp_path, GONE, "set.tsx")
    tilesets = '<tileset firstgid="1" source="set.tsx"/>'
    load(tmp_path, "", tilesets=tilesets)
    (tmp_path / "no.png").write_bytes((tmp_path / "sheet.png").read_bytes())
    assert load(tmp_path, layer(), tilesets=tilesets).tile_image(8).size == (16, 16)


def test_a_hidden_image_layer_may_lack_its_image_until_it_is_shown(tmp_path):
    sketch = '<group name="notes" visible="0"><imagelayer name="sketch"><image source="no.png"/></imagelayer></group>'
    level = load(tmp_path, layer() + sketch)
    with pytest.raises(FileNotFoundError, match=r"'sketch'.*no\.png"):
        level.show("notes")
    level.show("sketch", False)
    level.show("notes")
    assert level.still().size == (32, 32)


@pytest.mark.parametrize(
    "markers",
    [
        '<tileset firstgid="1" source=":/automap-tiles.tsx"/>',
        '<tileset firstgid="1" source="qrc:/automap-tiles.tsx"/>',
        '<tileset firstgid="1" tilewidth="32" tileheight="32"><image source="qrc:/automap-tiles.svg"/></tileset>',
    ],
)
def test_tileds_own_automapping_markers_need_no_file(tmp_path, markers):
    tilesets = markers + sheet(first='firstgid="6"')
    assert drawn(load(tmp_path, layer([[6, 6], [6, 6]]), tilesets=tilesets), (32, 32))[..., 3].all()
    with pytest.warns(UserWarning, match="AutoMap Rules"):
        level = load(tmp_path, layer([[6, 4], [6, 6]]), tilesets=tilesets)
    assert level.image_at(0, 1, 0) is None and isinstance(level, pc.TileMap)


def test_the_command_gives_the_warning_in_one_line(tmp_path, capsys):
    with warnings.catch_warnings(action="default"):
        assert main(["info", str(write(tmp_path, tmx_text(layer([[1, 9], [0, 0]]))))]) == 0
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("pygame-cycle: ") and "cell (1, 0) of layer 'ground'" in line


def test_a_frame_may_be_a_tile_that_its_tileset_gained_after_the_map_was_saved(tmp_path):
    later = '<tileset firstgid="2" name="later"><tile id="0"><image source="0.png"/></tile></tileset>'
    description = Map(
        [solid(RED), solid(BLUE)], [Layer(np.array([[1, 2]]))], in_tiles={0: frames(1)}, after=later
    )
    _, level = loaded(description, tmp_path)
    assert drawn(level, (32, 16))[0, ::16, :3].tolist() == [list(BLUE), list(RED)]
    (frame,) = level.tmx.get_tile_properties(0, 0, 0)["frames"]
    assert level.tmx.get_tile_image_by_gid(frame.gid).get_at((0, 0))[:3] == BLUE


@pytest.mark.parametrize(("name", "text"), [("tree.svg", "<svg/>"), ("room.tmx", tmx_text(""))])
def test_an_image_that_only_tiled_reads_matters_only_once_it_is_used(tmp_path, name, text):
    write(tmp_path, text, name)
    tilesets = sheet() + GONE.replace("no.png", name)
    tilesets += f'<tileset firstgid="20" name="loose"><tile id="0"><image source="{name}"/></tile></tileset>'
    hidden = f'<imagelayer name="sky" visible="0"><image source="{name}"/></imagelayer>'
    level = load(tmp_path, layer() + hidden, tilesets=tilesets)
    assert drawn(level, (32, 32))[0, 0, 3] == 255
    for use in (
        lambda: level.set_tile(0, 0, 0, 9),
        lambda: level.set_tile(0, 0, 0, 20),
        lambda: level.show("sky", True),
    ):
        with pytest.raises(ValueError, match=rf"{name} is (an SVG|a map)"):
            use()
