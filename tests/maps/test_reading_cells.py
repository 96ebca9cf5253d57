"""Tile layers: encodings, infinite maps and changing cells."""

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pygame_cycle.maps.model import FLIP_X, TURN_120
from pygame_cycle.maps.scan import distinct, renumbered
from tests.maps.reading_files import ENCODINGS, chunked, layer, load, objects, props, raw_layer, read, sheet

GIDS = st.builds(lambda tile, flips: tile and tile | flips << 28, st.integers(0, 8), st.integers(0, 15))
CELLS = st.tuples(st.integers(-40, 40), st.integers(-40, 40))
INFINITE = 'infinite="1"'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cells")


def placed(found, number=0):
    cells = found.tmx.layers[number].iter_data()
    return {(x, y): found.tmx.gid_sources[gid] for x, y, gid in cells if gid}


@given(st.lists(st.lists(GIDS, min_size=3, max_size=3), min_size=1, max_size=4), st.sampled_from(ENCODINGS))
def test_every_encoding_gives_the_gids_back(folder, rows, encoding):
    found = read(folder, layer(rows, encoding), size=(3, len(rows)))
    (ground,) = found.layers
    assert ground.gids.tolist() == rows
    assert ground.gids.dtype == np.uint32 and ground.gids.flags.writeable
    assert ground.used.tolist() == sorted({gid for row in rows for gid in row} - {0})
    assert [[found.sources[gid] or 0 for gid in row] for row in found.exported(ground).data] == rows
    assert type(found.exported(ground).data) is type(found.exported(ground).data[0]) is list


def test_csv_as_other_tools_write_it(folder):
    found = read(folder, raw_layer('encoding="csv"', " 1.0, 2,\r\n0,\t3.00,\r\n"))
    assert found.layers[0].gids.tolist() == [[1, 2], [0, 3]]


def test_csv_longer_than_one_run(folder):
    gids = np.random.default_rng(1).integers(0, 9, (400, 500))
    assert (read(folder, layer(gids), size=(500, 400)).layers[0].gids == gids).all()


@given(st.integers(0, 99), st.sampled_from([2, 300, 70_000, 1 << 32]), st.integers(1, 120))
def test_scans_agree_with_plain_python(seed, top, rows):
    gids = np.random.default_rng(seed).integers(0, top, (rows, 70)).astype(np.uint32)
    gids.sort(axis=0)
    order = [gid for gid in dict.fromkeys(gids.ravel().tolist()) if gid]
    assert list(distinct(gids)) == order
    numbers = {gid: at for at, gid in enumerate([0, *order])}
    expected = [[numbers[gid] for gid in row] for row in gids.tolist()]
    assert renumbered(gids, np.array(sorted(order), np.uint32), numbers) == expected


@given(st.dictionaries(CELLS, GIDS, max_size=5), st.sampled_from(ENCODINGS), st.sampled_from([16, 5, 32]))
@example({}, "csv", 16)
def test_infinite_maps_cover_the_blocks_that_hold_a_tile(folder, cells, encoding, side):
    found = read(folder, chunked(cells, encoding, side=side), more=INFINITE)
    tiles = {cell: gid for cell, gid in cells.items() if gid}
    blocks = np.array(list(tiles) or [(0, 0)]) // 16 * 16
    assert found.cells == (*blocks.min(0), *(np.ptp(blocks, axis=0) + 16))
    assert found.layers[0].gids.shape == (found.cells[3], found.cells[2])
    assert placed(found) == tiles


def test_pytmx_calls_take_negative_cells(folder):
    tilesets = sheet(f'<tile id="1">{props(kind="rock")}</tile>')
    body = chunked({(-3, -20): 2}) + chunked({(1, 17): 3}, name="top")
    found = read(folder, body, more=INFINITE, tilesets=tilesets)
    tmx, rock = found.tmx, found.register(2)
    tmx.images = found.sources
    assert (found.cells, found.size) == ((-16, -32, 32, 64), (2, 2))
    assert tmx.get_tile_gid(-3, -20, 0) == tmx.layers[0].data[-20][-3] == rock
    assert tmx.get_tile_gid(-2.5, -19.5, 0) == rock
    assert tmx.get_tile_gid(999, -999, 0) == 0
    assert tmx.get_tile_image(-3, -20, 0) == 2
    assert tmx.get_tile_properties(-3, -20, 0)["kind"] == "rock"
    assert list(tmx.layers[0].tiles()) == [(-3, -20, 2)]
    assert list(tmx.get_tile_locations_by_gid(rock)) == [(-3, -20, 0)]
    assert [gid for gid, _ in tmx.get_tile_properties_by_layer(0)] == [rock]
    top = tmx.layers[1].data
    assert [(x, y) for y, row in enumerate(top) for x, gid in enumerate(row) if gid] == [(1, 17)]
    assert top[17:18][0][0:3] == [0, found.register(3), 0]
    with pytest.raises(ValueError, match="no layer 2"):
        tmx.get_tile_gid(0, 0, 2)


def test_a_chunk_far_from_the_origin_costs_only_itself(folder):
    found = read(folder, chunked({(10**9, -(10**9)): 1}), more=INFINITE)
    assert found.cells == (10**9, -(10**9), 16, 16)
    assert found.tmx.get_tile_gid(10**9, -(10**9), 0) == 1


def test_an_old_layer_with_its_own_place_and_size(folder):
    found = read(folder, layer([[4, 5]], more='x="1" y="1"'), size=(3, 2))
    assert found.layers[0].gids.tolist() == [[0, 0, 0], [0, 4, 5]]


@given(st.booleans(), st.booleans(), st.lists(st.tuples(CELLS, GIDS), max_size=12))
def test_set_tile_keeps_everything_in_step(folder, infinite, read_first, changes):
    tiles = {(0, 0): 1, (1, 0): 2, (1, 1): 2}
    one = chunked(tiles) if infinite else layer([[1, 2], [0, 2]])
    level = load(folder, one + one.replace("ground", "other"), more=INFINITE if infinite else "")
    found = level.layout.file
    ground, other = found.layers
    untouched = dict(tiles)
    if read_first:
        assert placed(level) == tiles
    for (x, y), gid in changes:
        cell = (x, y) if infinite and x % 2 else (x % 2, y % 2)
        level.set_tile("ground", *cell, gid)
        tiles[cell] = gid
        assert ground.used.tolist() == sorted(set(tiles.values()) - {0})
        if read_first:
            assert level.tmx.layers[0].data[cell[1]][cell[0]] == level.tmx.register_gid(gid)
    assert placed(level) == {cell: gid for cell, gid in tiles.items() if gid}
    assert placed(level, 1) == untouched
    assert ground.gids.shape == other.gids.shape == (found.cells[3], found.cells[2])
    assert ground.used.dtype == np.uint32


@pytest.mark.parametrize(
    ("x", "gid", "words"),
    [
        (2, 1, r"cell \(2, 0\) is outside"),
        (-1, 1, "outside"),
        (0.5, 1, "whole number"),
        (0, 9, "gid 9 has no tile"),
        (0, -1, "has no tile"),
        (0, FLIP_X, "has no tile"),
        (0, 1 << 32 | 1, "has no tile"),
    ],
)
def test_set_tile_refuses(folder, x, gid, words):
    level = load(folder, layer() + objects(""))
    with pytest.raises(ValueError, match=f"layer '.*{words}"):
        level.set_tile("ground", x, 0, gid)
    with pytest.raises(ValueError, match="no tile layer 'things'"):
        level.set_tile("things", 0, 0, 1)
    assert level.layout.file.layers[0].gids.tolist() == [[1, 2], [0, 3]]


def test_an_infinite_map_does_not_grow_past_the_limit(folder):
    level = load(folder, chunked({(0, 0): 1}), more=INFINITE)
    with pytest.raises(ValueError, match="past the limit"):
        level.set_tile("ground", 9000, 9000, 1)
    assert level.layout.file.cells == (0, 0, 16, 16)


def test_a_hexagon_turned_120_degrees_is_its_own_gid(folder):
    found = read(folder, layer([[1, 1 | TURN_120]]), size=(2, 1))
    assert found.sources == [None, 1, 1 | TURN_120]
    assert found.tmx.tiledgidmap == {1: 1, 2: 1}
