"""Live textures under Arcade's own drawing."""

import gc
import weakref
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import pygame_cycle as pc
from tests.arcade.screen import arcade_or_skip, blitted, drawn
from tests.art import indexed, ramp, staged
from tests.counting import counted
from tests.pixels import assert_same, surface_of

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleSprite, CycleSpriteList, CycleTexture, atlas_painter  # noqa: E402
from tests.arcade.test_sprites import listed, stock_list, teams, unit  # noqa: E402

pytestmark = pytest.mark.usefixtures("window")


def in_list(sprite, **options):
    sprites = arcade.SpriteList(**options)
    sprites.append(sprite)
    return sprites


def in_scene(sprite):
    scene = arcade.Scene()
    scene.add_sprite("Player", sprite)
    return scene


def worn_later(sprite):
    wearer = arcade.Sprite(center_x=sprite.center_x, center_y=sprite.center_y)
    sprites = in_list(wearer)
    wearer.texture = sprite.texture
    return sprites


PLACES = {
    "list": in_list,
    "lazy list": lambda sprite: in_list(sprite, lazy=True),
    "own atlas": lambda sprite: in_list(sprite, atlas=arcade.DefaultTextureAtlas((16, 16))),
    "scene": in_scene,
    "plain sprite": worn_later,
    "draw_sprite": lambda sprite: SimpleNamespace(draw=lambda **how: arcade.draw_sprite(sprite, **how)),
    "draw_texture_rect": lambda sprite: SimpleNamespace(
        draw=lambda **how: arcade.draw_texture_rect(sprite.texture, sprite.rect, **how)
    ),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_live_sprite_stays_live_wherever_it_is_put(place):
    stage, image = unit()
    sprite = CycleSprite(teams(image, 1)[0], center_x=60, center_y=70)
    shown, seen = PLACES[place](sprite), set()
    for change in (
        lambda: None,
        lambda: stage.update(0.2),
        lambda: sprite.image.set_team("orange"),
        lambda: stage.add(pc.Tint("slateblue")),
        lambda: stage.update(0.3),
    ):
        change()
        assert_same(picture := drawn(shown, pixelated=True), blitted([sprite]))
        seen.add(picture.tobytes())
    assert len(seen) == 5


def test_a_plain_list_smooths_it_as_any_other_sprite():
    stage, image = unit()
    sprites = in_list(CycleSprite(image, 2.5, 100, 100, 20))
    for _ in range(2):
        assert_same(drawn(sprites), drawn(stock_list(sprites)), within=2)
        stage.update(0.4)


@pytest.mark.parametrize("turn", ["flip_left_right", "flip_diagonally", "rotate_90", "transverse"])
def test_turned_textures_in_a_plain_list(turn):
    texture = CycleTexture(unit()[1])
    ours, theirs = (getattr(each, turn)() for each in (texture, arcade.Texture(texture.image)))
    assert (ours.size, ours.hit_box_points) == (theirs.size, theirs.hit_box_points)
    pictures = [drawn(in_list(arcade.Sprite(each, 1, 60, 60)), pixelated=True) for each in (ours, theirs)]
    assert_same(*pictures)


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from("awdrgtc"), st.integers(0, 50)), max_size=14))
def test_whatever_happens_to_the_atlas_and_the_palettes(edits):
    stage, image = staged(indexed(ramp(16), np.arange(256).reshape(16, 16) // 16), pc.Cycle([8, 9], 3))
    sheets = [image, *teams(image, 2)]
    atlas = arcade.DefaultTextureAtlas((32, 32))
    sprites = arcade.SpriteList(atlas=atlas)
    for edit, number in [("a", 1), *edits]:
        frame = sheets[number % 3].split(16, 4)[number % 4]
        if edit == "a" or not sprites:
            sprites.append(CycleSprite(frame, center_x=20 + 5 * number, center_y=20 + 3 * number))
        elif edit == "w":
            sprites[number % len(sprites)].image = frame
        elif edit == "d":
            sprites[number % len(sprites)].kill()
        elif edit == "r":
            atlas.rebuild()
        elif edit == "g":
            gc.collect(1)
        elif edit == "t":
            stage.add(pc.Tint((200 + number, 220, 250)))
        else:
            image.palette.add(pc.Track(number % 8, ["red", "green", "white"], 2))
        stage.update(0.17)
        assert_same(drawn(sprites, pixelated=True), blitted(sprites))


def test_only_what_changes_is_sent(monkeypatch):
    stage, image = staged(indexed(ramp(16), np.arange(256).reshape(16, 16) // 16), pc.Cycle([8, 9], 1))
    sprites = arcade.SpriteList(atlas=arcade.DefaultTextureAtlas((128, 128), border=0))
    sprites.extend(map(CycleSprite, image.split(16, 4)))
    sprites.draw()
    sent = counted(monkeypatch, atlas_painter, "send_pixels")
    for step, sizes in (0.5, []), (0.5, [(2, 16)]), (0.25, []):
        sent.clear()
        stage.update(step)
        sprites.draw()
        assert [call[0].shape for call in sent] == sizes


def test_a_palette_is_freed_with_the_last_sprite_in_a_plain_list():
    _stage, image = unit()
    sprites = in_list(CycleSprite(teams(image, 1)[0]))
    sprites.append(CycleSprite(image))
    drawn(sprites)
    colors = weakref.ref(sprites[0].image.colors)
    sprites[0].kill()
    for _ in range(2):
        gc.collect()
        drawn(sprites)
    assert colors() is None


def sea(side=32):
    shades = np.array([(20, 60 + 20 * step, 200, 255) for step in range(5)] + [(200, 30, 30, 255)], np.uint8)
    return surface_of(shades[np.random.default_rng(0).integers(0, 6, (side, side))])


def with_effect(effect):
    def make(stage):
        image = pc.load(sea(), stage=stage)
        image.palette.add(effect)
        return image, lambda: stage.update(0.37)

    return make


def with_motion(motion):
    return lambda stage: (pc.load(sea(), stage=stage, motion=[motion]), lambda: stage.update(0.37))


def with_regions(stage):
    image = pc.load(sea(), stage=stage).remap(pc.Hue("blue"), "green", name="shirt")
    image = image.remap(pc.Hue("red"), "gold", name="hair")
    colors = iter(["purple", "teal", "orange"])
    return image, lambda: image.set_team(next(colors), name="hair")


def from_a_set(stage):
    team = pc.load_set({"idle": sea(), "walk": sea(24)}, stage=stage).remap(pc.Hue("red"), "green")
    team.palette.add(pc.Flash("white", 2))
    return team["walk"], lambda: stage.update(0.37)


BLUES = pc.Hue((20, 100, 200), 30)
FEATURES = {
    "filter": with_effect(pc.Filter(lambda colors, seconds: np.roll(colors, int(seconds * 3), axis=1))),
    "grade": lambda stage: (pc.load(sea(), stage=stage), lambda: stage.add(pc.Grade(0.8, hue=40))),
    "flow": with_motion(pc.Flow(BLUES)),
    "ripple": with_motion(pc.Ripple(BLUES)),
    "sparkle": with_motion(pc.Sparkle(BLUES)),
    "regions": with_regions,
    "set": from_a_set,
}


@pytest.mark.parametrize("kind", [arcade.SpriteList, CycleSpriteList])
@pytest.mark.parametrize("feature", FEATURES)
def test_filters_grades_motion_regions_and_sets(feature, kind):
    image, change = FEATURES[feature](pc.Stage())
    sprites, seen = kind(), set()
    sprites.append(CycleSprite(image, center_x=60, center_y=60))
    assert sprites[0].hit_box.points == arcade.Texture(sprites[0].texture.image).hit_box_points
    for _ in range(3):
        assert_same(picture := drawn(sprites, pixelated=True), blitted(sprites))
        seen.add(picture.tobytes())
        change()
    assert len(seen) > 1


COIN = ":resources:images/items/coinGold.png"


def test_load_takes_arcades_resource_paths(tmp_path):
    theirs = np.array(arcade.load_texture(COIN).image)
    theirs[theirs[..., 3] == 0] = 0
    assert_same(pc.load(COIN, stage=pc.Stage()).rgba(), theirs)
    assert "zombie_idle" in pc.load_set(":resources:images/animated_characters/zombie", stage=pc.Stage())
    assert "Platforms" in pc.load_map(":resources:/tiled_maps/level_1.json", stage=pc.Stage()).layer_names
    Image.new("RGB", (3, 2)).save(tmp_path / "own.png")
    arcade.resources.add_resource_handle("my-game", tmp_path)
    assert pc.load(":my-game:own.png", stage=pc.Stage()).size == (3, 2)


@pytest.mark.parametrize(
    "path, words",
    [(":resources:images/none.png", "none.png"), (":resource:a.png", "Did you mean 'resources'")],
)
def test_a_missing_resource_is_one_line(path, words):
    with pytest.raises((FileNotFoundError, ValueError), match=words) as caught:
        pc.load(path)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize("turns", range(4))
def test_load_takes_a_texture_as_arcade_shows_it(turns, flip, live):
    stage, image = unit()
    texture = CycleTexture(image) if live else arcade.Texture(Image.fromarray(image.rgba()))
    texture = (texture.flip_left_right() if flip else texture).rotate_90(turns)
    theirs = drawn(in_list(arcade.Sprite(texture, 1, 40, 90)), pixelated=True)
    stage.add(pc.Tint("navy"))
    assert_same(blitted(listed([pc.load(texture, stage=pc.Stage())])), theirs)


PLAYER = ":resources:images/animated_characters/female_adventurer/femaleAdventurer_idle.png"


@pytest.mark.parametrize("turn", ["flip_left_right", "flip_top_bottom", "rotate_90", "transverse"])
def test_a_turned_texture_is_loaded_with_its_hit_box_and_its_smoothing(turn):
    art = np.random.default_rng(0).integers(0, 256, (12, 20, 4), np.uint8) | np.uint8([0, 0, 0, 255])
    stock = arcade.Texture(Image.fromarray(art), hit_box_points=((-3, -2), (5, -2), (0, 4)))
    theirs = getattr(stock, turn)()
    ours = CycleTexture(pc.load(theirs, stage=pc.Stage()).variant())
    again = CycleTexture(pc.load(ours, stage=pc.Stage()))
    for pair in (ours, theirs), (again, theirs), (ours.rotate_90(), theirs.rotate_90()):
        assert len({(each.size, tuple(each.hit_box_points)) for each in pair}) == 1
        assert_same(*(drawn(in_list(arcade.Sprite(each, 2, 60, 60))) for each in pair))
    crisp = drawn(in_list(arcade.Sprite(theirs, 1, 60, 60)), pixelated=True)
    (sprites := CycleSpriteList()).append(CycleSprite(ours.source, 1, 60, 60))
    assert_same(drawn(sprites), crisp)


def test_hit_box_algorithms():
    detailed = arcade.hitbox.algo_detailed
    theirs = arcade.load_texture(PLAYER, hit_box_algorithm=detailed)
    image, kept = (pc.load(source, stage=pc.Stage()) for source in (PLAYER, theirs))
    assert CycleTexture(image, hit_box_algorithm=detailed).hit_box_points == theirs.hit_box_points
    assert CycleTexture(image).hit_box_points == arcade.load_texture(PLAYER).hit_box_points
    assert CycleSprite(kept).hit_box.points == theirs.hit_box_points
    assert CycleSprite(pc.load_set({"idle": theirs})["idle"]).hit_box.points == theirs.hit_box_points
    assert CycleTexture(kept.crop((0, 0, 96, 90))).hit_box_points == theirs.crop(0, 0, 96, 90).hit_box_points
