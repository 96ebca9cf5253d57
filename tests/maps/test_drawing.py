import csv
from dataclasses import replace

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import pygame_cycle as pc
from tests.art import BLUE, GREEN, RED, save_indexed
from tests.maps.maps import (
    WATER,
    WATER_CYCLE,
    Layer,
    Map,
    cycle_property,
    drawn,
    on_screen,
    over_black,
    tile_art,
)
from tests.pixels import assert_same, rgba

NIGHT = (90, 100, 170)
FIT_256 = "dungeon_animation tuxemon_route1 outside object_template hex_mini perspective_walls city_zstd town_infinite"


def loaded(description, folder):
    stage = pc.Stage()
    return stage, pc.load_map(description.save(folder), stage=stage)


def solid(color, size=(16, 16)):
    return np.full((*size[::-1], 4), tuple(pygame.Color(color)), np.uint8)


def test_every_corpus_map_is_drawn_as_tiled_draws_it(corpus):
    rows = list(csv.DictReader((corpus / "maps" / "SOURCES.tsv").read_text().splitlines(), delimiter="\t"))
    assert len(rows) == 21
    for row in rows:
        folder = corpus / "maps" / row["name"]
        still = pc.load_map(folder / row["map_file"], stage=pc.Stage()).still()
        within, share = (0, 1) if row["name"] in FIT_256.split() else (3, 0.9999)
        assert_same(rgba(still), rgba(folder / "expected.png"), within, share)


def random_map(seed, soft):
    rng = np.random.default_rng(seed)

    def pick(*options):
        return options[rng.integers(len(options))]

    cell, orientation = (
        pick((16, 16), (32, 16), (20, 28)),
        pick("orthogonal", "orthogonal", "isometric", "staggered", "hexagonal"),
    )
    sizes = [cell] * 4 + [pick(cell, cell, (32, 48), (7, 5)) for _ in range(2)]
    alphas = [(255,)] * 2 + [(0, 255)] * 2 + [(0, 90, 255) if soft else (0, 255)] * 2
    colors = pick(4, 4, 2000)
    tiles = [
        tile_art(size, seed * 9 + at, colors, alphas[at], wet=at % 2 == 0) for at, size in enumerate(sizes)
    ]
    layers = []
    for number in range(rng.integers(1, 4)):
        gids = rng.integers(1, 7 if number else 3, (17, 19)) * (
            rng.random((17, 19)) < (pick(0.05, 0.6) if number else 1)
        )
        flips = rng.integers(0, 8, gids.shape) & (6 if orientation == "hexagonal" else 7)
        layers.append(
            Layer(
                gids | flips * (gids > 0) * pick(0, 1) << 29,
                f"layer {number}",
                pick(1, 0.6) if soft and number else 1,
                pick((0, 0), (0, 0), (5.5, -9.25)),
                pick((255, 255, 255), (255, 255, 255), (250, 128, 60)),
            )
        )
    order, offset = pick("right-down", "left-up", "right-up"), pick((0, 0), (0, 0), (-3, 6))
    shape = cell, orientation, pick("x", "y"), pick("odd", "even"), 8, order, offset
    return Map(tiles, layers, *shape, inside=cycle_property())


@settings(max_examples=40)
@given(st.integers(0, 10_000), st.booleans(), st.sampled_from([(300, 200), (300, 200), (720, 560)]))
def test_any_map_cycles_and_scrolls_exactly(tmp_path_factory, seed, soft, size):
    description = random_map(seed, soft)
    stage, level = loaded(description, tmp_path_factory.mktemp("map"))
    light, within = (255, 255, 255), 3 * soft
    for step, camera in enumerate([(-30, -20), (-26, -19), (97, 120), (97, 120)]):
        expected = description.reference(size, camera, step, light)
        assert_same(on_screen(level, size, camera), over_black(expected), within)
        if step % 2:
            assert_same(drawn(level, size, camera), expected, within)
            stage.add(pc.Tint(NIGHT)) if step == 1 else None
            light = NIGHT
        stage.update(1)


@settings(max_examples=20)
@given(st.integers(0, 10_000))
def test_what_was_drawn_before_does_not_show(tmp_path_factory, seed):
    folder, description = tmp_path_factory.mktemp("map"), replace(random_map(seed, True), inside="")
    pictures = []
    for history in (range(30), ()):
        stage, level = loaded(description, folder)
        level.lamps.append(pc.Lamp(100, 90, 70))
        stage.add(pc.DayNight(3, hour=16))
        for frame in history:
            on_screen(level, (300, 200), (frame * 3, frame))
            stage.update(1 / 30)
        stage.time = 1.0
        pictures.append(on_screen(level, (300, 200), (50, 20)))
    assert_same(*pictures)


def test_a_fade_covers_tinted_layers_shadows_and_the_background_exactly(tmp_path):
    stage, level = loaded(replace(random_map(3, True), extra='backgroundcolor="#336699"'), tmp_path)
    assert on_screen(level, (9, 9), (-900, 0))[0, 0].tolist() == [0x33, 0x66, 0x99, 255]
    stage.add(pc.Fade((201, 77, 13), 0))
    assert (on_screen(level, (700, 500), (-200, -200)) == (201, 77, 13, 255)).all()


def test_the_target_is_left_alone_where_the_map_is_empty_and_outside_its_clip(tmp_path):
    _, level = loaded(Map([solid(RED)], [Layer(np.array([[1, 0]]))]), tmp_path)
    for depth in (24, 32):
        target = pygame.Surface((40, 20), 0, depth)
        target.fill(BLUE)
        target.set_clip((4, 0, 40, 20))
        level.draw(target)
        assert [target.get_at((x, 0))[:3] for x in (3, 4, 15, 16, 39)] == [BLUE, RED, RED, BLUE, BLUE]


def sheet_map(folder, tileset, gids="1,2", more=""):
    (folder / "sheet.tmx").write_text(
        '<map orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4">'
        f'{tileset}<layer name="a" width="2" height="1"><data encoding="csv">{gids}</data></layer>{more}</map>'
    )
    stage = pc.Stage()
    return stage, pc.load_map(folder / "sheet.tmx", stage=stage)


FRAMES = '<animation><frame tileid="1" duration="100"/><frame tileid="0" duration="300"/></animation>'


def test_a_sheet_with_margin_spacing_and_no_stated_size_animates_like_a_collection(tmp_path):
    tiles, sheet = [tile_art((4, 4), seed) for seed in (1, 2)], solid("magenta", (12, 6))
    sheet[1:5, 1:5], sheet[1:5, 7:11] = tiles
    Image.fromarray(sheet).save(tmp_path / "sheet.png")
    tileset = (
        '<tileset firstgid="1" name="s" tilewidth="4" tileheight="4" margin="1" spacing="2">'
        f'<image source="sheet.png"/><tile id="0">{FRAMES}</tile></tileset>'
    )
    flipped = 1 | 1 << 31
    collection = Map(tiles, [Layer(np.array([[flipped, 2]]))], (4, 4), in_tiles={0: FRAMES})
    for stage, level in (sheet_map(tmp_path, tileset, f"{flipped},2"), loaded(collection, tmp_path)):
        for seconds, frame in ((0, 1), (0.1, 1), (0.101, 0), (0.4, 0), (0.401, 1), (-0.05, 0), (0, 1)):
            stage.time = seconds
            assert_same(drawn(level, (8, 4)), np.hstack([tiles[frame][:, ::-1], tiles[1]]))


def test_tilesets_keep_their_own_cycles_though_their_colours_are_equal(tmp_path):
    for name in "abc":
        save_indexed(tmp_path / f"{name}.png", [RED, GREEN], np.zeros((4, 4)))
    (tmp_path / "a.cycle.toml").write_text("[[cycle]]\nentries = [0, 1]\nrate = 1")
    own = cycle_property('[[track]]\nentry = 0\ncolors = ["white"]\nrate = 1')
    tilesets = "".join(
        f'<tileset firstgid="{gid}" name="{name}" tilewidth="4" tileheight="4">{text}<image source="{name}.png"/></tileset>'
        for gid, name, text in ((1, "a", ""), (2, "b", own), (3, "c", ""))
    )
    stage, level = sheet_map(tmp_path, tilesets)
    held = level.tmx.get_tile_image(0, 0, 0)
    stage.time = 1
    assert drawn(level, (8, 4))[0, ::4, :3].tolist() == [list(GREEN), [255, 255, 255]]
    level.set_tile("a", 1, 0, 3)
    assert drawn(level, (8, 4))[0, 4, :3].tolist() == list(RED)
    assert held.get_at((0, 0))[:3] == GREEN
    with pytest.raises(ValueError, match=r"whole map.*List colours"):
        level.palette.add(pc.Cycle([0, 1], 1))


@pytest.mark.parametrize("place", ["inside", "in_tileset"])
def test_a_bad_cycle_property_names_the_map(tmp_path, place):
    plain = Map([solid(RED)], [Layer(np.array([[1]]))])
    for text, words in (
        (WATER_CYCLE, "nearest colours"),
        (WATER_CYCLE.replace("rate", "rat"), "mean 'rate'"),
    ):
        with pytest.raises(ValueError, match=rf"map\.tmx.*{words}"):
            loaded(replace(plain, **{place: cycle_property(text)}), tmp_path)


def test_a_cycle_leaves_the_background_colour_alone_and_an_entry_can_turn_clear(tmp_path):
    description = Map(
        [solid(WATER[0]), solid(RED)], [Layer(np.array([[1, 0]])), Layer(np.array([[2, 0]]), "top")]
    )
    stage, level = loaded(
        replace(description, extra='backgroundcolor="#0028a0"', inside=cycle_property()), tmp_path
    )
    on_screen(level, (32, 1))
    level.palette.add(pc.Track(RED, [RED, (0, 0, 0, 0)], 1))
    stage.time = 1
    assert on_screen(level, (32, 1))[0, ::16, :3].tolist() == [list(WATER[2]), list(WATER[0])]


def test_image_layers_with_an_offset_a_key_repeat_and_parallax(tmp_path):
    art = tile_art((10, 6), 4)
    art[0, 0] = 255, 0, 255, 255
    Image.fromarray(art).save(tmp_path / "sky.png")
    art[0, 0] = 0
    layers = "".join(
        f'<imagelayer name="{name}" {extra}><image source="sky.png" trans="ff00ff"/></imagelayer>'
        for name, extra in (("small", 'offsetx="125" offsety="3"'), ("far", 'repeatx="1" parallaxx="0.5"'))
    )
    _, level = loaded(Map([art], [Layer(np.zeros((2, 12), int))], after=layers), tmp_path)
    expected = np.zeros((20, 160, 4))
    expected[3:9, 125:135] = art
    assert_same(drawn(level, (160, 20), layers="small"), expected)
    # The view's centre is 14 + 20 from the origin, so the layer has come 17 along with it.
    assert_same(drawn(level, (40, 6), (14, 0), layers="far"), np.roll(np.tile(art, (1, 4, 1)), 3, axis=1))


def test_objects_at_fractions_stretched_and_turned(tmp_path):
    art = tile_art((4, 2), 5)
    objects = (
        '<objectgroup name="things"><object id="1" gid="1" x="10.5" y="2" width="3.25" height="2"/>'
        '<object id="2" gid="1" x="0" y="4" width="8" height="4" rotation="90"/></objectgroup>'
    )
    _, level = loaded(Map([art], [Layer(np.zeros((1, 1), int))], after=objects), tmp_path)
    expected = np.zeros((16, 16, 4))
    expected[:2, 11:14] = art[:, 1:]
    expected[4:12, :4] = np.rot90(art.repeat(2, axis=0).repeat(2, axis=1), -1)
    assert_same(drawn(level, (16, 16)), expected)
    assert (level.tmx.get_object_by_id(1).x, level.tmx.get_object_by_id(1).width) == (10.5, 3.25)
    level.show(level.tmx.get_object_by_id(2), False)
    assert not drawn(level, (16, 16))[4:].any()
    item = level.tmx.get_object_by_id(1)
    for top, named in ((5, item), (200, item), (9, None)):
        item.y = top
        level.refresh(named)
        assert_same(
            drawn(level, (16, 220)), np.roll(np.pad(expected[:2], ((0, 218), (0, 0), (0, 0))), top, axis=0)
        )


def test_an_infinite_map_saved_on_windows_with_one_chunk_below_zero(tmp_path, monkeypatch):
    (tmp_path / "art").mkdir()
    Image.fromarray(art := tile_art((4, 4), 6)).save(tmp_path / "art" / "t.png")
    (tmp_path / "m.tmx").write_text(
        '<map orientation="orthogonal" width="5" height="5" tilewidth="4" tileheight="4" infinite="1">'
        '<tileset firstgid="1" name="s" tilewidth="4" tileheight="4"><image source=".\\art\\t.png"/></tileset>'
        '<layer name="a" width="5" height="5"><data encoding="csv"><chunk x="-32" y="-16" width="16" height="16">'
        f"1{',0' * 255}</chunk></data></layer></map>"
    )
    monkeypatch.chdir(tmp_path / "art")
    level = pc.load_map("../m.tmx", stage=pc.Stage())
    assert level.rect == (-128, -64, 64, 64)
    assert_same(drawn(level, (4, 4), (-128, -64)), art)
    assert not drawn(level, (4, 4), (400, 400)).any()
    level.set_tile("a", 100, 100, 1)
    assert_same(drawn(level, (4, 4), (400, 400)), art)
    assert_same(drawn(level, (4, 4), (-128, -64)), art)


@pytest.mark.parametrize("soft", [False, True])
def test_lamps_show_the_daytime_colours_and_can_move(tmp_path, soft):
    tiles = [tile_art((16, 16), 7, alphas=(0, 128, 255) if soft else (255,))]
    lamp = '<objectgroup><object id="1" type="Lamp" x="80" y="60" width="100" height="100"/></objectgroup>'
    description = Map(tiles, [Layer(np.ones((14, 20), int))], inside=cycle_property(), after=lamp)
    stage, level = loaded(description, tmp_path)
    stage.add(pc.Tint(NIGHT))
    for step, x in enumerate((130, 130, 250)):
        stage.time, level.lamps[0].x = step, x
        day, night = (
            description.reference((320, 224), step=step, light=light) for light in ((255,) * 3, NIGHT)
        )
        part = np.array([level.light_at(column, 110) for column in range(320)])[:, None]
        assert (part[x], part[x + 50], 0 < part[x + 30] < 1) == (1, 0, True)
        shown = drawn(level, (320, 224))
        assert_same(shown[110], night[110] + (day[110] - night[110]) * part, within=3)
        assert_same(shown[:50], night[:50], within=soft)
    level.lamps.wait_for_dusk = True
    assert_same(drawn(level, (320, 224)), shown)
    stage.clear()
    stage.add(pc.Tint((250, 200, 150)))
    assert_same(
        drawn(level, (320, 224)), description.reference((320, 224), step=2, light=(250, 200, 150)), int(soft)
    )
    assert level.light_at(250, 110) == 0
    stage.clear()
    stage.add(pc.Tint(NIGHT))
    level.lamps.clear()
    assert_same(drawn(level, (320, 224)), night, within=soft)
