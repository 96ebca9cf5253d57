import gc
import itertools
import weakref

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import pygame_cycle as pc
from tests.arcade.screen import BACKDROP, arcade_or_skip, blitted, drawn
from tests.art import BLUE, GREEN, RED, indexed, ramp, staged
from tests.counting import counted
from tests.pixels import assert_same, surface_of

arcade = arcade_or_skip()

from pygame_cycle.arcade import CycleSprite, CycleSpriteList, CycleTexture  # noqa: E402
from pygame_cycle.arcade.heap import Heap  # noqa: E402

pytestmark = pytest.mark.usefixtures("module_window")
SERIALS = itertools.count()


def unit(side=24, key=15):
    indices = np.random.default_rng(side).integers(0, 16, (side, side + 8))
    return staged(indexed(ramp(16), indices, key), pc.Cycle(range(4, 10), 3, blend=True))


def teams(image, count=4):
    return [image.remap(range(4), ramp(60)[20 + 4 * team :][:4]) for team in range(count)]


def listed(images, **options):
    sprites = CycleSpriteList(**options)
    sprites.extend(CycleSprite(image, center_x=40 + 30 * at, center_y=90) for at, image in enumerate(images))
    return sprites


def stock_copy(sprite):
    copy = arcade.Sprite(
        arcade.Texture(sprite.texture.image, hash=f"copy {next(SERIALS)}"), 1, *sprite.position
    )
    copy.size, copy.angle, copy.color = sprite.size, sprite.angle, sprite.color
    return copy


def stock_list(sprites):
    stock = arcade.SpriteList()
    stock.extend(map(stock_copy, sprites))
    return stock


@pytest.mark.parametrize(
    "effect",
    [
        pc.Tint((90, 100, 170)),
        pc.Fade("white", 2),
        pc.Flash("red", 1),
        pc.DayNight(3),
        pc.Flicker(ramp(3)),
        pc.Storm(rain=ramp(3), bolt=ramp(4)[3], flash=0.5, interval=(0.4, 0.6)),
    ],
    ids=lambda effect: type(effect).__name__,
)
def test_teams_under_effects_match_pygame(effect):
    stage, image = unit()
    sprites, seen = listed([image, *teams(image)]), set()
    stage.add(effect)
    for _ in range(4):
        assert_same(picture := drawn(sprites), blitted(sprites))
        seen.add(picture.tobytes())
        stage.update(0.45)
    assert len(seen) == 4


def test_changes_to_a_palette_show_at_once():
    stage, image = unit()
    stage.add(pc.Tint("navy"))
    first, second = teams(image, 2)
    sprites = listed([first, second])
    for change in (
        lambda: first.set_team("orange"),
        lambda: setattr(second.palette, "daylight", 0.5),
        lambda: image.palette.add(pc.Track(11, [RED, GREEN], 1)),
        stage.clear,
    ):
        before = drawn(sprites)
        change()
        assert_same(drawn(sprites), blitted(sprites))
        assert (drawn(sprites) != before).any()


@pytest.mark.parametrize("width, height", [(20, 16), (400, 200)])
def test_wide_palettes(width, height):
    numbers = np.arange(1, width * height + 1, dtype="<u4").reshape(height, width) * 199 | 0xFF000000
    pixels = numbers.astype("<u4").view(np.uint8).reshape(height, width, 4)
    stage, image = staged(surface_of(pixels), pc.Cycle(pixels[-1, -8:, :3].tolist(), 1))
    assert len(image.palette.at(0)) >= width * height
    sprites = listed([unit()[1], image.crop((width - 20, height - 16, 20, 16))])
    sprites.insert(0, CycleSprite(image, center_x=120, center_y=100))
    for _ in range(2):
        assert_same(drawn(sprites), blitted(sprites))
        stage.update(1.0)


def test_soft_alpha():
    pixels = np.random.default_rng(1).integers(0, 256, (30, 40, 4))
    sprites = listed([staged(surface_of(pixels))[1]] * 2)
    assert_same(drawn(sprites), blitted(sprites), within=2)


def test_an_entry_turns_clear_and_back():
    stage, image = staged(indexed([RED, BLUE], [[0, 1], [1, 0]]), pc.Track(0, ["#00000000", GREEN], 1))
    sprites = listed([image])
    for color in BACKDROP, GREEN, BACKDROP:
        assert tuple(drawn(sprites)[109, 39, :3]) == color
        stage.update(1.0)


def test_a_gif_appears_where_its_first_frame_is_clear(tmp_path):
    frames = [Image.new("RGBA", (16, 8)) for _ in range(2)]
    frames[0].paste(RED, (0, 0, 4, 8))
    frames[1].paste(BLUE, (8, 0, 12, 8))
    frames[0].save(tmp_path / "a.gif", save_all=True, append_images=frames[1:], duration=100, disposal=2)
    stage, image = staged(tmp_path / "a.gif")
    sprites = listed([image])
    for colors in [RED, BACKDROP], [BACKDROP, BLUE]:
        assert list(map(tuple, drawn(sprites)[110, [33, 41], :3])) == colors
        stage.update(0.1)
    assert (sprites[0].left, sprites[0].right) == (32, 44)


def test_equal_bytes_in_different_shapes_and_rotated_corners():
    shapes = [staged(indexed(ramp(32), np.arange(32).reshape(shape)))[1] for shape in [(4, 8), (8, 4)]]
    sprites = listed([*shapes, unit(key=None)[1].rotate(30).scale((40, 40))])
    assert_same(drawn(sprites), blitted(sprites))


@settings(max_examples=25)
@given(
    st.sampled_from([0.6, 1, 2.37, 3, (-2, 2), (-3, -1)]),
    st.sampled_from([0, 33, 90, 200]),
    st.tuples(*[st.integers(0, 255)] * 4),
    st.sampled_from([1, 0.5, 3]),
)
def test_poses_colors_and_cameras_match_a_stock_list(scale, angle, color, zoom):
    sprites = listed(teams(unit()[1]))
    for sprite in sprites:
        sprite.scale, sprite.angle, sprite.color = scale, angle, color
    with arcade.Camera2D(position=(80.317, 95.139), zoom=zoom).activate():
        assert_same(drawn(sprites), drawn(stock_list(sprites), pixelated=True), within=1, share=0.998)


@pytest.mark.parametrize("options", [{"pixelated": False}, {"filter": arcade.gl.LINEAR}])
def test_smoothing_mixes_colors_as_a_stock_list_does(options):
    sprites = listed(teams(unit(key=None)[1]))
    for sprite in sprites:
        sprite.scale, sprite.angle = 2.5, 20
    assert_same(drawn(sprites, **options), drawn(stock_list(sprites)), within=2, share=0.999)


def test_smoothing_leaves_no_fringe_of_the_color_key():
    sprites = listed([staged(indexed([BACKDROP, (255, 0, 255)], [[0, 1], [1, 0]], key=1))[1]])
    sprites[0].scale = 20
    assert_same(drawn(sprites, pixelated=False), drawn(), within=1)


def test_a_scene_is_crisp():
    scene, sprites = arcade.Scene(), listed(teams(unit()[1]))
    scene.add_sprite_list("units", sprite_list=sprites)
    assert_same(drawn(scene), blitted(sprites))
    assert (drawn(scene, filter=arcade.gl.LINEAR) != blitted(sprites)).any()


def test_plain_sprites_of_any_color_are_unchanged():
    pixels = np.random.default_rng(0).integers(0, 256, (64, 256, 4), np.uint8)
    pixels[:32, :, 3], pixels[:4, :, 0], pixels[:4, :, 1:3] = 255, np.arange(256), 0
    pixels[2:4, :, 1:3] = 1, 254
    sprites = listed([unit()[1]] * 2)
    sprites.pop(0)  # so that the plain sprite takes over a slot
    sprites.append(arcade.Sprite(arcade.Texture(Image.fromarray(pixels)), center_x=160, center_y=100))
    sprites.append(arcade.SpriteSolidColor(20, 10, 30, 20, (1, 0, 0)))
    assert_same(drawn(sprites), drawn(stock_list(sprites), pixelated=True))


EDITS = "append", "insert", "pop", "remove", "replace", "image", "sort", "reverse", "clear", "rebuild"


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from(EDITS), st.integers(0, 50)), max_size=14), st.booleans())
def test_any_edits_to_a_list(edits, lazy):
    stage, image = unit()
    images = [*teams(image), *teams(image.scale((60, 50)), 2), image.flip(True)]
    atlas = arcade.DefaultTextureAtlas((64, 64))
    sprites = listed(images[:4], atlas=atlas, lazy=lazy)
    for edit, number in edits:
        fresh = CycleSprite(images[number % len(images)], center_x=50 + 2 * number, center_y=70 + number)
        at = number % max(len(sprites), 1)
        match edit if sprites else "append":
            case "append":
                sprites.append(fresh)
            case "insert":
                sprites.insert(at, fresh)
            case "pop":
                sprites.pop(at - len(sprites))
            case "remove":
                sprites[at].kill()
            case "replace":
                sprites[at] = fresh
            case "image":
                sprites[at].image = fresh.image
            case "sort":
                sprites.sort(key=lambda sprite: -sprite.center_x)
            case "rebuild":
                atlas.rebuild()
            case name:
                getattr(sprites, name)()
        stage.update(0.1)
        if number % 2:
            assert_same(drawn(sprites), blitted(sprites))
    assert_same(drawn(sprites), blitted(sprites))
    assert sprites.atlas is atlas


def test_a_drawn_list_grows_to_hundreds_of_palettes():
    stage, image = unit(4)
    sprites = listed([image])
    drawn(sprites)
    for at in range(600):
        team = image.remap(range(4), [(at % 256, at // 3, shade) for shade in range(4)])
        sprites.append(CycleSprite(team, center_x=10 + at % 25 * 12, center_y=10 + at // 25 * 6))
    for _ in range(2):
        assert_same(drawn(sprites), blitted(sprites))
        stage.update(0.5)


def test_a_sprite_in_two_lists_changes_in_both():
    first, second = teams(unit()[1], 2)
    one, other = listed([first]), listed([first, first])
    other.append(one[0])
    drawn(one, other)
    one[0].image = second.flip(True)
    for sprites in one, other:
        assert_same(drawn(sprites), blitted(sprites))


def test_teams_and_frames_upload_pixels_once(monkeypatch):
    stage, image = unit()
    frames = [frame for team in teams(image, 8) for frame in team.split(16, 24)]
    atlas, uploads = arcade.DefaultTextureAtlas((64, 64)), []
    monkeypatch.setattr(atlas, "write_image", lambda *args: uploads.append(args))
    sprites = listed(frames[:1], atlas=atlas)
    for frame in frames * 2:
        sprites[0].image = frame
        stage.update(0.1)
        sprites.draw()
    assert len(uploads) == len(atlas.images) == 2


def test_flipped_textures_and_arcades_own_animations():
    first, second = teams(unit()[1], 2)
    sprites = listed([first])
    sprites[0].texture = sprites[0].texture.flip_left_right().rotate_90()
    assert_same(drawn(sprites), blitted(listed([first.flip(True).rotate(-90)])))
    keyframes = [arcade.TextureKeyframe(CycleTexture(image), 100) for image in (first, second)]
    sprites[0] = arcade.TextureAnimationSprite(40, 90, animation=arcade.TextureAnimation(keyframes))
    sprites.update_animation(0.15)
    assert_same(drawn(sprites), blitted(listed([second])))
    sprites[0].texture = CycleTexture(first).crop(2, 4, 10, 6)
    assert_same(drawn(sprites), blitted(listed([first.crop((2, 4, 10, 6))])))


def test_hit_boxes_and_collisions():
    indices = np.zeros((20, 20))
    indices[2:9, 5:17] = 1
    sprites = listed([staged(indexed([RED, BLUE], indices, key=0))[1]] * 3)
    assert sprites[0].hit_box.points == stock_copy(sprites[0]).hit_box.points
    probe = arcade.SpriteSolidColor(2, 2, 70, 95)
    for method in 2, 3:  # on the GPU, and in Python
        assert arcade.check_for_collision_with_list(probe, sprites, method) == [sprites[1]]


def test_a_path_is_not_an_image():
    with pytest.raises(ValueError, match=r"'ship\.png' is not an IndexedImage.*pc\.load"):
        CycleSprite("ship.png")


@pytest.mark.parametrize("drop", ["kill", "pop", "clear", "image", "list"])
def test_a_palette_that_no_sprite_uses_is_freed(drop):
    _stage, image = unit()
    sprites = listed([*teams(image, 1), image])
    drawn(sprites)
    palette = weakref.ref(sprites[0].image.palette)
    match drop:
        case "kill":
            sprites[0].kill()
        case "pop":
            sprites.pop(0)
        case "clear":
            sprites.clear()
        case "image":
            sprites[0].image = image
        case "list":
            del sprites
    gc.collect()
    gc.collect()  # the first let go of the stage's hold
    assert palette() is None


def test_many_palettes_step_with_no_python_for_each(monkeypatch):
    stage, image = unit()
    sprites = listed(teams(image, 8))
    for _ in range(4):  # until the stage has merged their tables
        stage.update(0.1)
        drawn(sprites)
    told = counted(monkeypatch, type(image.colors), "announce")
    before = drawn(sprites)
    stage.update(0.1)
    assert (drawn(sprites) != before).any() and told == []
    assert_same(drawn(sprites), blitted(sprites))


def test_a_sunset_reaches_many_palettes_at_once(monkeypatch):
    stage, image = unit()
    image.palette.add(pc.Glow([3]))
    stage.add(pc.DayNight(24, hour=17))
    sprites = listed(teams(image, 8))
    for _ in range(4):  # until the stage has merged their tables
        stage.update(0.1)
        drawn(sprites)
    written = counted(monkeypatch, Heap, "write")
    for _ in range(5):
        stage.update(0.7)
        assert_same(drawn(sprites), blitted(sprites))
    assert written == []


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from("fdtnswkapr"), st.integers(0, 50), st.booleans()), max_size=16))
def test_palettes_stay_current_whoever_else_watches_them(edits):
    stage, image = unit()
    sprites, plain, surfaces = listed(teams(image)), arcade.SpriteList(), []
    for edit, number, draws in edits:
        sprite = sprites[number % len(sprites)]
        match edit:
            case "f":
                sprite.image.palette.add(pc.Flash("white", 0.25))
            case "d":
                sprite.image.palette.daylight = number % 2
            case "t":
                sprite.image.set_team((5 * number, 90, 200))
            case "n":
                stage.add(pc.Tint((200 + number, 210, 255)))
            case "s":
                surfaces.append((sprite.image, sprite.image.surface))
            case "w":
                surfaces.clear()
            case "k":
                sprite.image = teams(image)[number % 4]
            case "a":
                sprites.append(CycleSprite(image.variant(), center_x=20 + 4 * number, center_y=40))
            case "p":
                plain.append(CycleSprite(sprite.image, center_x=20 + 4 * number, center_y=140))
            case "r":
                stage.paused = not stage.paused
        stage.update(0.1)
        if draws:
            assert_same(drawn(sprites, plain, pixelated=True), blitted([*sprites, *plain]))
        for shown, surface in surfaces:
            assert surface.get_at((3, 3))[:3] == tuple(shown.rgba()[3, 3, :3])
    assert_same(drawn(sprites), blitted(sprites))
