"""`load_tilemap` beside Arcade's own loader and Arcade's own drawing."""

import base64
import gc
import inspect
import json
import re
import weakref
import zipfile

import numpy as np
import pytest
from PIL import Image

import pygame_cycle as pc
from tests.arcade.screen import SIZE, arcade_or_skip, backdrop, drawn, opaque
from tests.art import ramp, save_indexed
from tests.maps.reading_files import chunked, layer, objects, props, tmx_text, write
from tests.pixels import assert_same, rgba

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleSpriteList, load_tilemap  # noqa: E402
from tests.arcade.test_maps import grid  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")
FOLDER = arcade.resources.resolve(":resources:tiled_maps")
BUNDLED = sorted(path.name for path in FOLDER.glob("*.json") if "layers" in json.loads(path.read_text()))
FRAMES = '<tile id="0"><animation><frame tileid="0" duration="300"/><frame tileid="5" duration="200"/>'
FRAMES += "</animation></tile>"
CYCLE = f"[[cycle]]\nentries = {[list(color) for color in ramp(6)[1:]]}\nrate = 4"
CYCLING = f'<properties><property name="cycle">{CYCLE}</property></properties>'


def tiled_map(folder, body, tiles=FRAMES, more='infinite="0"', art=None):
    """A map of 20 by 12 cells, with the attributes that Arcade's reader insists on."""
    if art is None:
        indices = np.random.default_rng(0).integers(0, 12, (32, 64))
        save_indexed(folder / "sheet.png", ramp(12), indices, transparency=0)
    else:
        Image.fromarray(art).save(folder / "sheet.png")
    tileset = '<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="8" columns="4">'
    tileset += f'<image source="sheet.png" width="64" height="32"/>{tiles}</tileset>'
    more += ' version="1.10" tiledversion="1.10" orientation="orthogonal" renderorder="right-down"'
    text = tmx_text(body, tileset, (20, 12), f'{more} nextobjectid="9" nextlayerid="9"')
    arcade.texture.default_texture_cache.flush()
    return write(folder, re.sub("<(layer|objectgroup|imagelayer) ", r'<\1 id="1" ', text))


def cells(seed):
    return grid(seed)[:12, :20]


def facts(sprite):
    names = "position size scale angle color visible properties velocity"
    names += " boundary_left boundary_right boundary_top boundary_bottom"
    frames = sprite.animation.keyframes if isinstance(sprite, arcade.TextureAnimationSprite) else ()
    return (
        type(sprite),
        [getattr(sprite, name) for name in names.split()],
        list(sprite.hit_box.get_adjusted_points()),
        (sprite.texture.size, sprite.texture.image.tobytes(), sprite.texture.hit_box_points),
        [(frame.duration, frame.tile_id, frame.texture.size) for frame in frames],
    )


def both(path, *args, **options):
    """Each map has an atlas of its own, since where a picture lies there can tip a sample on a texel's edge."""
    theirs = arcade.load_tilemap(
        path, *args, texture_atlas=arcade.DefaultTextureAtlas((2048, 2048)), **options
    )
    atlas = arcade.DefaultTextureAtlas((2048, 2048))
    ours = load_tilemap(path, *args, texture_atlas=atlas, stage=pc.Stage(), **options)
    assert isinstance(ours, arcade.TileMap)
    for name in "width", "height", "scaling", "offset", "background_color", "properties", "object_lists":
        assert getattr(ours, name) == getattr(theirs, name)
    assert list(ours.sprite_lists) == list(theirs.sprite_lists)
    for mine, stock in zip(ours.sprite_lists.values(), theirs.sprite_lists.values(), strict=True):
        assert (mine.visible, mine.properties) == (stock.visible, stock.properties)
        assert (mine.spatial_hash is None) == (stock.spatial_hash is None)
        assert list(map(facts, mine)) == list(map(facts, stock))
    return ours, theirs


def scenes(*maps):
    return [arcade.Scene.from_tilemap(each) for each in maps]


def test_it_takes_what_arcades_loader_takes():
    ours, theirs = (inspect.signature(each).parameters for each in (load_tilemap, arcade.load_tilemap))
    assert list(ours) == [*theirs, "motion", "stage", "tiled_positions"]
    assert all(ours[name].default == theirs[name].default for name in theirs)


@pytest.mark.parametrize("name", BUNDLED)
def test_every_bundled_map_matches_sprite_for_sprite_and_pixel_for_pixel(name):
    arcade.texture.default_texture_cache.flush()
    ours, theirs = both(f":resources:tiled_maps/{name}", 0.5)
    width, height = ours.width * ours.tile_width / 2, ours.height * ours.tile_height / 2
    whole = arcade.Camera2D(
        position=(width / 2.003, height / 2.003), zoom=0.987 * min(SIZE[0] / width, SIZE[1] / height)
    )
    for camera in whole, arcade.Camera2D(position=(200.3, 130.3), zoom=1.3):
        camera.use()
        for pixelated in False, True:
            mine, stock = (drawn(scene, pixelated=pixelated) for scene in scenes(ours, theirs))
            assert_same(mine, stock, within=1, share=0.9999)


class Coin(arcade.Sprite):
    def __init__(self, worth, **options):
        super().__init__(**options)
        self.worth = worth


def test_options_flips_tints_objects_and_soft_edges(tmp_path):
    art = np.random.default_rng(1).integers(0, 256, (32, 64, 4), np.uint8)
    art[art[..., 3] < 100, 3] = 0
    lift = f'<object id="1" gid="3" x="30" y="90" width="70" height="40" rotation="25">{props(change_x=2)}</object>'
    sky = '<imagelayer name="sky" tintcolor="#80c0ff"><image source="sheet.png"/></imagelayer>'
    tinted = layer(cells(2), name="top", more='tintcolor="#ffc080" opacity="0.6"')
    body = f'{layer(cells(1))}<group id="7" name="all">{tinted}</group>{objects(lift)}{sky}'
    options = {
        "things": {"custom_class": Coin, "custom_class_args": {"worth": 5}, "scaling": 2},
        "top": {"offset": (3, 4), "hit_box_algorithm": arcade.hitbox.algo_bounding_box},
    }
    path = tiled_map(tmp_path, body, art=art)
    ours, theirs = both(path, 1.5, options, True, offset=(-10, 6), lazy=True)
    assert ours.sprite_lists["things"][0].worth == 5
    assert ours.to_world(0, ours.level.rect.bottom) == (-10, 6) == ours.to_world(*ours.to_map(-10, 6))
    assert_same(*map(drawn, scenes(ours, theirs)), within=1)


def test_a_layer_with_a_tint_and_a_cycle_is_tinted_once(tmp_path):
    ours, theirs = both(tiled_map(tmp_path, layer(cells(1), more='tintcolor="#c08040"', inner=CYCLING), ""))
    assert_same(*map(drawn, scenes(ours, theirs)), within=1)
    ours.level.palette.stage.update(0.3)
    assert (drawn(*scenes(ours)) != drawn(*scenes(theirs))).any()


def by_pygame(path, stage, **options):
    pc.load_map(path, stage=stage, **options).draw(surface := backdrop(), (0, 192 - SIZE[1]))
    return opaque(rgba(surface))


@pytest.mark.parametrize(
    "motion", [(), pc.Flow(ramp(12)[6:], "right"), pc.Ripple(ramp(12)[6:])], ids=["still", "flow", "ripple"]
)
def test_cycles_frames_motion_and_night_follow_the_stage(tmp_path, motion):
    path = tiled_map(tmp_path, layer(cells(1), inner=CYCLING) + layer(cells(2), name="top"))
    stage, seen = pc.Stage(), set()
    (scene,) = scenes(load_tilemap(path, stage=stage, motion=motion))
    for effect in None, None, pc.DayNight(5, hour=18), None, pc.Grade(saturation=0):
        stage.add(*filter(None, [effect]))
        assert_same(picture := drawn(scene, pixelated=True), by_pygame(path, stage, motion=motion))
        seen.add(picture.tobytes())
        stage.update(0.32)
    assert len(seen) == 5


@pytest.mark.parametrize("stage_runs", [False, True])
def test_update_animation_plays_frames_at_arcades_speed(tmp_path, stage_runs):
    ours, theirs = both(tiled_map(tmp_path, layer(cells(1))))
    for _ in range(9):
        for scene in (pair := scenes(ours, theirs)):
            scene.update_animation(0.13)
        ours.level.palette.stage.update(0.13 * stage_runs)
        assert_same(*(drawn(scene, pixelated=True) for scene in pair))


@pytest.mark.parametrize("kind", [arcade.SpriteList, CycleSpriteList])
def test_tiles_can_be_removed_and_moved_to_other_lists(tmp_path, kind):
    path, stage = tiled_map(tmp_path, layer(cells(1), inner=CYCLING)), pc.Stage()
    tiles, other = load_tilemap(path, stage=stage).sprite_lists["ground"], kind()
    for tile in list(tiles):
        tile.remove_from_sprite_lists()
        other.append(tile)
    stage.update(0.35)
    assert_same(drawn(tiles), drawn())
    assert_same(drawn(other, pixelated=True), by_pygame(path, stage))


def fall(tile_map, engine_name):
    walls, player = tile_map.sprite_lists["Platforms"], arcade.SpriteSolidColor(30, 30, 200, 400)
    player.velocity = 2, -3
    if engine_name == "Pymunk":
        engine = arcade.PymunkPhysicsEngine(gravity=(60, -900))
        engine.add_sprite(player)
        engine.add_sprite_list(walls, body_type=engine.STATIC)
    else:
        engine = getattr(arcade, f"PhysicsEngine{engine_name}")(player, walls=walls)
    path = []
    for _ in range(120):
        engine.step() if engine_name == "Pymunk" else engine.update()
        path.append(player.position)
    return path


@pytest.mark.parametrize("engine", ["Simple", "Platformer", "Pymunk"])
def test_the_physics_engines_take_the_same_path(engine):
    ours, theirs = (fall(each, engine) for each in both(":resources:tiled_maps/map_with_ladders.json", 0.5))
    assert ours == theirs and ours[-1][1] > 64


def test_a_map_is_freed_with_its_sprites(tmp_path):
    tile_map = load_tilemap(tiled_map(tmp_path, layer(cells(1))), stage=pc.Stage())
    drawn(*scenes(tile_map))
    colors = weakref.ref(tile_map.level.layout.colors)
    del tile_map
    for _ in range(3):
        gc.collect()
        arcade.draw_sprite(arcade.SpriteSolidColor(1, 1))
    assert colors() is None


@pytest.mark.filterwarnings("ignore:.*Nothing is drawn there")
@pytest.mark.parametrize(
    "make, options, words",
    [
        (lambda at: at / "none.tmx", {}, "no map file"),
        (lambda at: ":resources:tiled_maps/none.json", {}, "no map file"),
        (lambda at: ":resources:tiled_maps/dirt.json", {}, "not a Tiled map"),
        (lambda at: write(at, "<map"), {}, "not valid XML"),
        (lambda at: write(at, tmx_text(layer())), {}, "it lacks .*CycleMap"),
        (lambda at: tiled_map(at, chunked({(0, 0): 1}), more='infinite="1"'), {}, "infinite.*CycleMap"),
        (lambda at: tiled_map(at, layer(cells(1)) * 2), {}, "duplicate layer name 'ground'"),
        (lambda at: tiled_map(at, layer(cells(1) * 0 + 50)), {}, "tile"),
        (
            lambda at: tiled_map(at, layer(cells(1))),
            {"layer_options": {"ground": {"custom_class": dict}}},
            "must subclass",
        ),
    ],
)
def test_what_arcade_refuses_is_one_line_that_names_the_file(tmp_path, make, options, words):
    path = make(tmp_path)
    with pytest.raises(Exception):  # noqa: B017
        arcade.load_tilemap(path, **options)
    with pytest.raises((ValueError, FileNotFoundError), match=words) as caught:
        load_tilemap(path, **options)
    assert "\n" not in str(caught.value) and str(path).rpartition("/")[2] in str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"orthogonal"', '"oblique"', "it is oblique"),
        ('"orthogonal"', '"isometric"', "it is isometric"),
        ('tileid="5"', 'tileid="50"', "deleted tile 50"),
        ("</tileset>", '</tileset><tileset firstgid="20" source=":/automap-tiles.tsx"/>', "automapping"),
        ("</tileset>", '</tileset><tileset firstgid="20" source="gone.tsx"/>', "does not find .*gone.tsx"),
        (
            'source="sheet.png" width="64" height="32"/>',
            '><data encoding="base64">{}</data></image>',
            "embedded",
        ),
    ],
)
def test_a_map_that_only_we_can_draw_points_to_cycle_map(tmp_path, old, new, words):
    path = tiled_map(tmp_path, layer(cells(1)))
    new = new.format(base64.b64encode((tmp_path / "sheet.png").read_bytes()).decode())
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(ValueError, match=rf"^.*map\.tmx: .*{words}.*CycleMap\(pc\.load_map\(path\)\)\.$"):
        load_tilemap(path)


def test_a_map_in_a_zip_points_to_cycle_map(tmp_path):
    path = tiled_map(tmp_path, layer(cells(1)))
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        for each in (path, tmp_path / "sheet.png"):
            archive.write(each, each.name)
    with pytest.raises(ValueError, match=r"on disk, not .*map\.tmx.*CycleMap"):
        load_tilemap(zipfile.Path(tmp_path / "game.zip", "map.tmx"))
