import json
from itertools import pairwise
from xml.sax.saxutils import quoteattr

import numpy as np
import pygame
import pytest
from PIL import Image

import pygame_cycle as pc
from pygame_cycle.cli import main
from tests.motion.water import BLUE, SAND, blue, colors_in, load, strokes
from tests.pixels import rgba

SEA, OTHER = blue(strokes(16, 16, 1)), blue(strokes(16, 16, 2))
LAND = np.full((16, 16, 4), SAND, np.uint8)
FLOW = '[[flow]]\nwhere = "hue:#3060c0"\n'


def cycle(text):
    return f'<properties><property name="cycle" value={quoteattr(text)}/></properties>'


@pytest.fixture
def write(tmp_path):
    def write(tiles, cells, on_map="", on_tileset="", on_layer="", more=""):
        Image.fromarray(np.hstack(tiles)).save(tmp_path / "tiles.png")
        size = f'width="{len(cells[0])}" height="{len(cells)}"'
        (tmp_path / "t.tsx").write_text(
            f'<tileset name="t" tilewidth="16" tileheight="16">{on_tileset}<image source="tiles.png"/></tileset>'
        )
        (path := tmp_path / "map.tmx").write_text(
            f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">{on_map}'
            f'<tileset firstgid="1" source="t.tsx"/><layer name="ground" {size}>{on_layer}'
            f'<data encoding="csv">{",".join(map(str, np.ravel(cells)))}</data></layer>{more}</map>'
        )
        return path

    return write


def shown(path, seconds, **options):
    level = pc.load_map(path, stage=(stage := pc.Stage()), **options)
    target = pygame.Surface(level.rect.size)
    for stage.time in (0, seconds / 2, seconds):
        level.draw(target, (0, 0))
    return rgba(target)


@pytest.mark.parametrize("where", ["code", "on_map", "on_tileset", "on_layer", "sidecar"])
def test_a_sea_flows_wherever_that_is_written(write, where):
    path = write([SEA], [[1] * 3] * 3, **{where: cycle(FLOW)} if where.startswith("on") else {})
    if where == "sidecar":
        path.with_name("tiles.cycle.toml").write_text(FLOW)
    frame = shown(path, 5 / 16, motion=[pc.Flow(BLUE)] if where == "code" else [])
    assert np.array_equal(frame, np.tile(np.roll(SEA, 5, axis=0), (3, 3, 1)))


@pytest.mark.parametrize(("direction", "shift"), [("down", (21, 0)), ("left", (0, -21))])
def test_a_sea_of_four_tiles_and_its_beach_move_as_one(write, direction, shift):
    big = blue(strokes(32, 32, 3))
    quarters = [big[y : y + 16, x : x + 16] for y in (0, 16) for x in (0, 16)]
    beach = quarters[0].copy()
    beach[:6] = SAND
    cells = np.tile([[1, 2], [3, 4]], (3, 3))
    cells[2, 2] = 5
    expected = np.tile(np.roll(big, shift, (0, 1)), (3, 3, 1))
    expected[32:38, 32:48] = SAND
    assert np.array_equal(
        shown(write([*quarters, beach], cells), 21 / 16, motion=pc.Flow(BLUE, direction)), expected
    )


def test_flipped_tiles_flow_the_same_way_as_the_rest(write):
    path = write([SEA], [[1, 1 | 1 << 30, 1 | 1 << 29, 1 | 7 << 29]] * 2)
    assert np.array_equal(shown(path, 3 / 16, motion=pc.Flow(BLUE)), np.roll(shown(path, 0), 3, axis=0))


def test_a_tiles_own_flow_overrides_the_maps_and_turns_with_it(write):
    own = f'<tile id="1">{cycle(FLOW + "direction = 0")}</tile>'
    path = write([SEA, OTHER], [[1, 2, 2 | 1 << 31]], on_map=cycle(FLOW), on_tileset=own)
    turned = np.roll(OTHER, 3, axis=1)
    for _ in ("read", "from the cache"):
        assert np.array_equal(
            shown(path, 3 / 16), np.hstack([np.roll(SEA, 3, axis=0), turned, turned[:, ::-1]])
        )


def test_animated_tiles_keep_their_frames_at_any_scale(write):
    frames = '<tile id="0"><animation><frame tileid="0" duration="300"/><frame tileid="1" duration="300"/></animation></tile>'
    path = write([SEA, OTHER], [[1, 1]] * 2, on_tileset=frames)
    frame = shown(path, 6 / 16, motion=pc.Flow(BLUE), scale=2)
    assert np.array_equal(frame[:32:2, :32:2], np.roll(OTHER, 6, axis=0))
    level = pc.load_map(path, motion=pc.Flow(BLUE), stage=pc.Stage())
    assert np.array_equal(level.image_at("ground", 0, 0).rgba(6 / 16), np.roll(OTHER, 6, axis=0))


def test_a_tile_put_down_later_and_an_image_layer_flow_too(write, tmp_path):
    Image.fromarray(OTHER).save(tmp_path / "pond.png")
    path = write(
        [LAND, SEA], [[1, 1]], more='<imagelayer name="pond"><image source="pond.png"/></imagelayer>'
    )
    level = pc.load_map(path, motion=pc.Flow(BLUE), stage=(stage := pc.Stage()))
    level.set_tile("ground", 1, 0, 2)
    stage.time = 0.25
    assert np.array_equal(rgba(level.still()), np.roll(np.hstack([OTHER, SEA]), 4, axis=0))


def test_flowing_water_glows_through_a_light_map(write):
    level = pc.load_map(write([SEA, LAND], [[1, 2]]), motion=pc.Flow(BLUE), stage=(stage := pc.Stage()))
    level.palette.add(pc.Glow(BLUE))
    light, target = pc.LightMap(level, stage=stage), pygame.Surface((32, 16))
    light.add(pc.Tint("black"))
    for step in (0, 3):
        stage.time = step / 16
        level.draw(target, (0, 0))
        light.draw(target)
        assert np.array_equal(rgba(target)[:, :16], np.roll(SEA, step, axis=0))
        assert not rgba(target)[:, 16:, :3].any()


def test_the_commands_see_a_maps_hues_and_motion(write, capsys, tmp_path):
    path = write([SEA, LAND], [[1, 1, 1, 2]], on_map=cycle(FLOW))
    main(["info", str(path), "--json"])
    assert [(hue["name"], hue["share"]) for hue in json.loads(capsys.readouterr().out)["hues"]] == [
        ("blue", 0.75),
        ("yellow", 0.25),
    ]
    main(["render", str(path), "-o", str(tmp_path / "a.gif")])
    with Image.open(tmp_path / "a.gif") as gif:
        gif.seek(3)
        assert gif.n_frames == 16
        assert np.array_equal(gif.convert("RGBA"), shown(path, 3 / 16))
    main(["export", str(path), "-o", str(tmp_path / "a.png"), "--skip-unsupported"])
    assert np.array_equal(rgba(tmp_path / "a.png"), shown(path, 0))


def test_errors_say_where(write):
    with pytest.raises(ValueError, match=r"map\.tmx.*picks no pixel.*main hues"):
        shown(write([LAND], [[1]]), 0, motion=pc.Flow(BLUE))
    glow = '<tile id="0">' + cycle('[[glow]]\nentries = "hue:blue"') + "</tile>"
    with pytest.warns(UserWarning, match=r"tile 0 of tileset 't'.*only flow, ripple and sparkle"):
        shown(write([SEA], [[1]], on_tileset=glow), 0)


@pytest.mark.filterwarnings("error")
def test_a_tiles_cycle_property_may_be_the_games_own(write):
    own = '<tile id="0">' + cycle("every spring") + "</tile>"
    assert (shown(write([SEA], [[1]], on_tileset=own), 1) == shown(write([SEA], [[1]]), 1)).all()


@pytest.mark.parametrize("kind", [pc.Flow, pc.Ripple, pc.Sparkle])
@pytest.mark.parametrize(
    "name", ["island/island", "tuxemon/maps/manhattan_beach", "tuxemon/maps/spyder_citypark"]
)
def test_real_maps(corpus, name, kind):
    stage, hue = pc.Stage(), pc.Hue("#4068c0")
    path = corpus / "games" / f"{name}.tmx"
    still, moving = pc.load_map(path, stage=stage), pc.load_map(path, stage=stage, motion=kind(hue))
    assert np.array_equal(rgba(still.still()), rgba(moving.still()))
    for stage.time in (0.3, 1.45):
        art, frame = rgba(still.still()), rgba(moving.still())
        region = (rgba(pc.remap(still.still(), hue, "red")) != art).any(axis=2)
        assert (frame != art).any()
        assert np.array_equal(frame[~region], art[~region])
        assert np.abs(frame[region].mean(axis=0) - art[region].mean(axis=0)).max() <= 4
        assert colors_in(frame[region][::7]) <= colors_in(art)


def waterfall():
    """Return nine tiles, row by row: bands of thick foam between two banks."""
    y, x = np.mgrid[:48, :48]
    pixels = blue(strokes(48, 48, 4))
    wavy = y + x % 3
    pixels[((wavy >= 12) & (wavy < 22)) | ((wavy >= 29) & (wavy < 32))] = blue(np.array(8))
    pixels[(x < 5) | (x >= 43)] = SAND
    return [pixels[top : top + 16, left : left + 16] for top in (0, 16, 32) for left in (0, 16, 32)]


def test_a_waterfall_of_three_rows_flows_as_its_picture_does(write):
    path = write(waterfall(), np.arange(1, 10).reshape(3, 3))
    picture = load(shown(path, 0), pc.Flow(BLUE))
    for step in (4, 12, 21):
        frame = shown(path, step / 16, motion=pc.Flow(BLUE))
        assert np.array_equal(frame, picture.rgba(step / 16))
        assert np.array_equal(frame[15:26, 9:-9], picture.rgba((step - 1) / 16)[14:25, 9:-9])
        assert not (frame[np.r_[:8, 40:48]] == blue(np.array(8))).all(axis=2).any()


@pytest.mark.parametrize("direction", ["down", "right"])
@pytest.mark.parametrize("columns", [[0, 1, 2], [0, 1, 1, 2]])
def test_a_waterfall_with_a_repeated_middle_has_no_stuck_foam_and_no_cut(write, columns, direction):
    def turned(grid):
        return grid.swapaxes(0, 1) if direction == "right" else grid

    cells = turned(np.arange(1, 10).reshape(3, 3)[[0, 1, 1, 1, 2]][:, columns])
    path = write(list(map(turned, waterfall())), cells)
    level = pc.load_map(path, motion=pc.Flow(BLUE, direction), stage=(stage := pc.Stage()))
    frames = [turned(rgba(level.still()))[:, 9:-9] for stage.time in np.arange(17) / 16]
    assert np.array_equal(frames[0], turned(shown(path, 0))[:, 9:-9])
    for before, after in pairwise(frames):
        came_from_above = (after[1:] == before[:-1]).all(axis=2)
        assert came_from_above[16:63].all()
        assert np.abs(after.mean(axis=(0, 1)) - frames[0].mean(axis=(0, 1))).max() <= 4
    # What leaves the head is what enters the run, and likewise at the foot, except while
    # the ragged strip itself crosses. That is a quarter of the time.
    for edge in (16, 64):
        assert (
            np.mean([(after[edge] == before[edge - 1]).all(axis=1) for before, after in pairwise(frames)])
            > 0.7
        )


def test_an_error_gives_the_hues_shares_as_the_tiles_are_laid(write):
    with pytest.raises(ValueError, match=r"\(blue, 75%\).*\(yellow, 25%\)"):
        shown(write([SEA, LAND], [[1, 1, 1, 2]]), 0, motion=pc.Flow(pc.Hue("magenta")))


@pytest.mark.parametrize("first_row", [4, 7])
@pytest.mark.parametrize(("turns", "direction"), [(0, "down"), (1, "right"), (2, "up")])
def test_a_real_waterfall_of_three_rows_keeps_its_foam_between_lip_and_foot(
    corpus, write, first_row, turns, direction
):
    sheet = rgba(corpus / "games/tuxemon/gfx/tilesets/Waterfall_by_George.png")
    tiles = [
        np.rot90(sheet[y : y + 16, x : x + 16], turns) for y in range(0, 160, 16) for x in range(0, 144, 16)
    ]
    path = write(tiles, np.rot90(np.arange(1, 91).reshape(10, 9)[first_row : first_row + 3, :3], turns))
    flow = pc.Flow([pc.Hue("#7aaaff"), "#faffe6"], direction)
    art = rgba(pc.load_map(path, stage=pc.Stage()).still())
    level = pc.load_map(path, motion=flow, stage=(stage := pc.Stage()))
    as_tiles = [rgba(level.still()) for stage.time in np.arange(24) / 8]
    for frames in (as_tiles, list(map(load(art, flow).rgba, np.arange(24) / 8))):
        assert np.array_equal(frames[0], art)
        middles = np.rot90(frames, -turns, axes=(1, 2))[:, :, 16:32].astype(int)
        is_foam = middles[..., 0] > 240
        assert not is_foam[:, :6].any()
        assert not is_foam[:, -4:].any()
        assert (is_foam[1:, 18:30] == is_foam[:-1, 16:28]).mean() > 0.9
        assert np.abs(np.mean(frames, axis=(1, 2)) - art.mean(axis=(0, 1))).max() <= 4


def test_the_foam_of_a_long_waterfall_stays_out_of_the_calm_water_at_its_ends(corpus, write):
    sheet = rgba(corpus / "games/tuxemon/gfx/tilesets/Waterfall_by_George.png")
    tiles = [sheet[y : y + 16, x : x + 16] for y in range(0, 160, 16) for x in range(0, 144, 16)]
    path = write(tiles, np.arange(1, 91).reshape(10, 9)[[4, 5, 5, 5, 6]][:, [0, 1, 1, 2]])
    level = pc.load_map(path, motion=pc.Flow([pc.Hue("#7aaaff"), "#faffe6"]), stage=(stage := pc.Stage()))
    for stage.time in np.arange(16) / 16:
        is_foam = rgba(level.still())[:, 16:48, 0] > 240
        assert not is_foam[:6].any()
        assert not is_foam[-4:].any()


def test_a_hue_leaves_flowers_fences_and_roofs_alone_but_a_list_of_colours_does_not(write):
    y, x = np.mgrid[:16, :16]
    flower, fence, shore = LAND.copy(), LAND.copy(), OTHER.copy()
    flower[5:9, 4:12] = SEA[5:9, 4:12]
    slate = blue(strokes(16, 16, 5)) + np.uint8([0, 0, 11, 0])
    is_fence = (x % 4 < 2) & (y > 3)
    fence[is_fence] = slate[is_fence]
    roof = blue(1 + y // 3 % 2)
    shore[:8] = SAND
    path = write([SEA, shore, flower, fence, roof], [[1, 1, 2, 3, 4, 5, 5]])
    art = shown(path, 0)

    def moved_tiles(where):
        return (shown(path, 0.25, motion=pc.Flow(where)) != art).reshape(16, 7, -1).any(axis=(0, 2)).tolist()

    assert moved_tiles(BLUE) == [True] * 3 + [False] * 4
    assert moved_tiles([color[:3] for color in colors_in(art) - {SAND}])[-2:] == [True, True]


def test_a_sea_of_straight_stripes_is_no_roof(write):
    stripes = blue(1 + np.mgrid[:16, :16][0] // 4 % 2)
    frame = shown(write([stripes, SEA], [[1, 1, 2]] * 2), 3 / 16, motion=pc.Flow(BLUE))
    assert np.array_equal(frame[:16, :16], np.roll(stripes, 3, axis=0))


def test_only_the_pond_moves_in_a_real_park(corpus):
    path = corpus / "games/tuxemon/maps/spyder_citypark.tmx"
    moving = shown(path, 0.3, motion=pc.Flow(pc.Hue("#4068c0")))
    rows, columns = (moving != shown(path, 0.3)).any(axis=2).nonzero()
    assert len(rows) > 1000
    assert np.ptp(rows) < 64
    assert np.ptp(columns) < 160


@pytest.mark.parametrize(("direction", "shift"), [("down", (5, 0)), ("right", (0, 5))])
@pytest.mark.parametrize("height", [16, 32])
def test_an_isometric_sea_flows_as_one_with_no_grid(tmp_path, direction, shift, height):
    y, x = np.mgrid[:16, :32]
    sea = blue(strokes(16, 32, 6))
    sea[(y + x // 2) % 8 == 0] = blue(np.array(7))
    sea[abs(x - 15.5) / 2 + abs(y - 7.5) > 8] = 0
    sheet = np.zeros((height, 64, 4), np.uint8)
    sheet[-16:, :32] = sea
    sheet[:, 32:] = blue(strokes(height, 32, 7)) + np.uint8([0, 0, 11, 0])
    Image.fromarray(sheet).save(tmp_path / "tiles.png")
    (path := tmp_path / "map.tmx").write_text(
        '<map orientation="isometric" width="8" height="8" tilewidth="32" tileheight="16">'
        f'<tileset firstgid="1" name="t" tilewidth="32" tileheight="{height}"><image source="tiles.png"/></tileset>'
        f'<layer name="sea" width="8" height="8"><data encoding="csv">2{",1" * 63}</data></layer></map>'
    )
    middle = np.s_[44:84, 96:160]
    frame = shown(path, 5 / 16, motion=pc.Flow(BLUE, direction))
    assert np.array_equal(frame[middle], np.roll(shown(path, 0), shift, (0, 1))[middle])


def lake_and_bush(lake):
    """Return a lake, two ragged shores with a shadow, and a bush whose shade is in the same blues."""
    y, x = np.mgrid[:16, :16]
    shores = []
    for depth in (y - x % 3 - 2, x - y * 5 % 4 - 2):
        shore = np.roll(lake, 5, axis=1)
        shore[(depth < 2) & (x * y % 5 > 0)] = blue(np.array(2))
        shore[depth < 0] = SAND
        shores.append(shore)
    bush = np.where(((x + y // 2) % 3 > 0)[..., None], blue(np.where(y % 3, 5, 2)), LAND)
    return [lake, *shores, bush]


@pytest.mark.parametrize("kind", [pc.Flow, pc.Ripple, pc.Sparkle])
def test_a_flat_lake_has_nothing_to_move_and_its_shores_and_bushes_stay(write, kind):
    path = write(lake_and_bush(blue(np.full((16, 16), 5))), [[4, 2, 2], [3, 1, 1], [3, 1, 1]])
    with pytest.warns(UserWarning, match="moves nothing"):
        assert np.array_equal(shown(path, 0.4, motion=kind(BLUE)), shown(path, 0))


def test_a_shores_shadow_and_a_bush_stay_although_the_waves_have_their_colours(write):
    y, x = np.mgrid[:16, :16]
    lake = blue(np.where((y % 8 == 1) & ((x + y) % 16 < 5), 2, 5))
    path = write(lake_and_bush(lake), [[4, 2, 2], [3, 1, 1], [3, 1, 1]])
    art, frame = shown(path, 0), shown(path, 0.25, motion=pc.Flow(BLUE))
    assert np.array_equal(frame[:16, :16], art[:16, :16])
    assert np.array_equal(frame[16:32, 16:32], np.roll(lake, 4, axis=0))
    is_dark = (frame == blue(np.array(2))).all(axis=2)
    assert is_dark[:4, 16:][(art == blue(np.array(2))).all(axis=2)[:4, 16:]].all()
    assert is_dark[6:16, 16:32].sum() <= 12


@pytest.mark.parametrize("kind", [pc.Flow, pc.Ripple, pc.Sparkle])
def test_a_real_flat_lake(corpus, kind):
    path = corpus / "maps/outside/orthogonal-outside.tmx"
    with pytest.warns(UserWarning, match="moves nothing"):
        assert np.array_equal(shown(path, 0.4, motion=kind(pc.Hue("#344a61"))), shown(path, 0.4))


def test_render_fits_a_flow_to_tile_animations_that_it_would_take_minutes_to_line_up_with(
    write, tmp_path, capsys
):
    frames = '<frame tileid="1" duration="505"/><frame tileid="2" duration="505"/>'
    animated = f'<tile id="1"><animation>{frames}</animation></tile>'
    path = write([SEA, LAND, LAND // 2 | 255 * np.uint8([0, 0, 0, 1])], [[1, 2]], cycle(FLOW), animated)
    main(["render", str(path), "-o", str(tmp_path / "a.gif")])
    assert "The loop is 1 s long, with speeds changed" in capsys.readouterr().err
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames == 16
        gif.seek(15)
        assert np.array_equal(np.array(gif.convert("RGBA"))[:, :16], np.roll(SEA, 15, axis=0))
