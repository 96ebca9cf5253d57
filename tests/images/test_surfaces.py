import copy
import gc
import pickle
import subprocess
import sys
import weakref

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygame_cycle as pc
from pygame_cycle.images.indexing import distinct
from tests.art import BLUE, GREEN, GREY, RED, alphas, indexed, ramp, row, save_indexed, staged, strip
from tests.pixels import assert_same, rgba, surface_of

SWAP = pc.Cycle([RED, GREEN], 1)
CLEAR = (0, 0, 0, 0)


def noise(colors, levels, seed=0, size=(23, 17)):
    """Art with red and green in it, among other colours, at the given alpha levels."""
    rng = np.random.default_rng(seed)
    table = np.array([RED, GREEN, *rng.integers(0, 256, (colors, 3))], np.uint8)
    picks = np.where(rng.random(size) < 0.2, rng.integers(0, 2, size), rng.integers(0, len(table), size))
    pixels = np.dstack([table[picks], rng.choice(levels, size)]).astype(np.uint8)
    pixels[0, 0] = *RED, 255
    return pixels


def swapped(pixels):
    result = pixels.copy()
    for old, new in ((RED, GREEN), (GREEN, RED)):
        result[(pixels[..., :3] == old).all(axis=-1), :3] = new
    return result


arts = st.builds(
    noise,
    st.sampled_from([3, 200, 3000]),
    st.sampled_from([[255], [0, 255], [0, 7, 128, 255]]),
    st.integers(0, 99),
)


@given(arts)
def test_any_art_is_exact_and_8_bit_where_it_fits(pixels):
    stage, image = staged(surface_of(pixels), SWAP)
    held = image.surface
    assert_same(rgba(held), pixels)
    entries = len({tuple(pixel) if pixel[3] else 0 for pixel in pixels.reshape(-1, 4).tolist()})
    assert held.get_bitsize() == (8 if entries <= 256 and set(pixels[..., 3].flat) <= {0, 255} else 32)
    for expected in (swapped(pixels), pixels, swapped(pixels)):
        stage.update(1)
        assert_same(rgba(held), expected)


@given(
    st.integers(0, 200_000), st.sampled_from([2, 300, 70_000, 2**32]), st.sampled_from([np.uint32, np.uint64])
)
def test_distinct_is_unique(count, spread, kind):
    values = np.random.default_rng(count).integers(0, spread, count // 8 if count % 8 else count).astype(kind)
    found, positions = distinct(values)
    assert np.array_equal(found, np.unique(values))
    assert np.array_equal(found[positions], values)


@given(
    arts, st.floats(-400, 400).map(round), st.tuples(st.integers(1, 50), st.integers(1, 50)), st.booleans()
)
def test_transforms_are_pygames_and_stay_live(pixels, degrees, size, mirror):
    stage, image = staged(surface_of(pixels), SWAP)
    held = image.flip(mirror, not mirror).scale(size).rotate(degrees).surface
    stage.update(1)
    expected = pygame.transform.scale(
        pygame.transform.flip(surface_of(swapped(pixels)), mirror, not mirror), size
    )
    assert_same(rgba(held), rgba(pygame.transform.rotate(expected, degrees)))


@pytest.mark.parametrize(("used", "depth"), [(255, 8), (256, 32)])
def test_rotating_a_full_opaque_palette_has_clear_corners(used, depth):
    art = indexed(ramp(256), np.arange(400).reshape(20, 20) % used)
    turned = staged(art)[1].rotate(30).surface
    assert turned.get_bitsize() == depth
    assert_same(rgba(turned), rgba(pygame.transform.rotate(surface_of(rgba(art)), 30)))


def test_split_is_row_major_and_crop_stays_inside():
    _, image = staged(indexed(ramp(4), [[0, 1], [2, 3]]))
    assert [row(frame)[0] for frame in image.split(1, 1)] == ramp(4)
    assert row(image.crop((1, 1, 1, 1))) == [ramp(4)[3]]
    with pytest.raises(ValueError, match="do not fill"):
        image.split(3, 1)
    with pytest.raises(ValueError, match="outside"):
        image.crop((1, 1, 2, 2))


@pytest.mark.parametrize("extra", [GREY, (*GREY, 9)])
def test_a_surface_outlives_its_image_and_goes_when_the_game_lets_go(extra):
    stage, image = staged(strip(RED, GREEN, extra), SWAP)
    held, palette = image.remap([GREY], [BLUE]).flip(True).surface, weakref.ref(image.palette)
    del image
    gc.collect()
    stage.update(1)
    assert row(held) == [BLUE, RED, GREEN]
    gone = weakref.ref(held)
    del held
    assert gone() is None
    gc.collect()
    assert palette() is None


def test_a_frame_on_which_no_colour_moved_pushes_nothing():
    stage, image = staged(strip(RED, GREEN), SWAP, pc.Tint("white"))
    others = [pc.load(strip(BLUE), stage=stage).surface for _ in range(3)]
    held = image.surface
    for surface in (held, *others):
        surface.set_palette([GREY] * 256)
    stage.update(0.25)
    stage.update(0.25)
    assert row(held) == [GREY, GREY]
    stage.update(0.5)
    assert row(held) == [GREEN, RED]
    assert row(others[0]) == [GREY]


actions = st.lists(st.tuples(st.integers(0, 8), st.integers(0, 50)), min_size=5, max_size=40)


@given(actions, st.sampled_from([[0, 255], [0, 90, 255]]), st.sampled_from([3, 40]))
def test_whatever_the_game_does_every_surface_shows_the_present(steps, levels, colors):
    stage, first = staged(surface_of(noise(colors, levels, size=(6, 9))))
    images, held = [first], []
    effects = [
        SWAP,
        pc.Track(RED, ramp(3), 2.5, True),
        pc.Tint(GREY),
        pc.Fade(BLUE, 2),
        pc.Flash(),
        pc.Glow(RED),
    ]
    for action, number in steps:
        image = images[number % len(images)]
        holder = stage if number % 4 == 0 else image.palette
        if action == 0:
            images.append(
                [image.variant(), image.flip(True), image.remap([RED], [ramp(51)[number]])][number % 3]
            )
        elif action == 1:
            held.append((image, image.surface))
        elif action == 2:
            holder.add(effects[number % len(effects)])
        elif action == 3 and holder.effects:
            holder.remove(holder.effects[number % len(holder.effects)])
        elif action == 4:
            held = held[1:]
        elif action == 5:
            image.palette.daylight = number / 50
        elif action == 6:
            assert_same(rgba(image.surface), image.rgba())
        else:
            stage.update((number - 10) / 37)
        for owner, surface in held:
            assert_same(rgba(surface), owner.rgba())


def test_an_entry_that_turns_clear_needs_32_bits_from_the_start():
    blink = pc.Track(RED, [RED, CLEAR], 1)
    stage, image = staged(strip(RED, GREEN), blink)
    stage.time = 1
    assert (image.surface.get_bitsize(), alphas(image)) == (32, [0, 255])
    stage, image = staged(strip(RED, GREEN))
    held = image.variant().surface
    for holder in (image.palette, stage):
        with pytest.raises(ValueError, match=r"before first reading \.surface"):
            holder.add(blink)
        assert holder.effects == ()
    image.palette.add(SWAP)
    stage.update(1)
    assert row(held) == [GREEN, RED]


@pytest.mark.parametrize(("transparency", "depth"), [(b"\x00\x80", 32), (b"\x00\xff\x00", 8)])
def test_an_indexed_png_keeps_its_indices_whatever_its_alpha(tmp_path, transparency, depth):
    path = save_indexed(tmp_path / "a.png", [GREY, RED, BLUE, GREEN], transparency=transparency)
    stage, image = staged(path, pc.Cycle([1, 3], 1))
    stage.update(1)
    assert (image.indices.tolist(), image.surface.get_bitsize()) == ([[0, 1, 2, 3]], depth)
    assert row(image)[1::2] == [GREEN, RED]
    assert alphas(image) == list(transparency.ljust(4, b"\xff"))


def test_a_twin_of_the_key_stays_visible():
    _, image = staged(indexed([RED, RED, GREEN], key=1))
    for shown in (image, image.flip(), image.remap([GREEN], [RED]), pc.remap(image.surface, [GREEN], [RED])):
        assert alphas(shown) == [255, 0, 255]
    assert pygame.mask.from_surface(image.surface).count() == 2


def test_the_clear_entry_can_be_named_or_switched_off(tmp_path):
    path = save_indexed(tmp_path / "a.png", [RED, GREEN, BLUE], transparency=0)
    assert alphas(pc.load(path, transparent=2)) == [255, 255, 0]
    assert alphas(pc.load(path, transparent=GREEN)) == [0, 0, 255]
    assert alphas(pc.load(path, transparent=False)) == [255, 255, 255]


@pytest.mark.parametrize("depth", [16, 24, 32])
def test_keyed_and_faded_surfaces_load_as_they_blit(depth):
    art = pygame.Surface((2, 1), 0, depth)
    art.set_at((0, 0), (255, 0, 255))
    art.set_at((1, 0), (0, 255, 0))
    art.set_colorkey((255, 0, 255))
    art.set_alpha(128)
    image = staged(art)[1]
    assert (alphas(image), row(image)[1]) == ([0, 128], (0, 255, 0))


def test_loading_copies_the_source():
    art = indexed([RED, GREEN])
    _, image = staged(art)
    art.fill(1)
    assert row(image) == [RED, GREEN]


@pytest.mark.parametrize("extra", [GREY, (*GREY, 9)])
def test_an_attached_surface_follows(extra):
    stage, image = staged(strip(RED, GREEN, extra), SWAP)
    stage.update(1)
    made = image.attach(pygame.transform.flip(image.surface, True, False))
    del image
    stage.update(1)
    assert row(made) == [GREY, GREEN, RED]


def test_a_smoothed_surface_cannot_be_attached():
    _, image = staged(strip(RED, GREEN))
    with pytest.raises(ValueError, match="own flip, scale"):
        image.attach(pygame.transform.smoothscale(image.still(), (9, 1)))


def test_a_still_copy_neither_moves_nor_bleeds_the_key():
    stage, image = staged(
        indexed([(255, 0, 255), RED], [[0, 0, 1, 1, 0]], key=0), pc.Track(1, [RED, BLUE], 1)
    )
    still = image.still()
    stage.update(1)
    smooth = rgba(pygame.transform.smoothscale(still, (20, 1))).astype(int)
    assert np.abs(smooth[smooth[..., 3] > 0][:, :3] - RED).max() <= 2


def test_surfaces_work_in_groups_and_fblits():
    stage, image = staged(strip(RED, GREEN, CLEAR), SWAP)
    sprite, target = pygame.sprite.Sprite(), strip(*[BLUE] * 6)
    sprite.image, sprite.rect = image.surface, image.surface.get_rect()
    stage.update(1)
    pygame.sprite.Group(sprite).draw(target)
    target.fblits([(image.surface, (3, 0))])
    assert row(target) == [GREEN, RED, BLUE] * 2


def test_loading_needs_no_display_and_prints_nothing(tmp_path):
    path = save_indexed(tmp_path / "a.png", [RED, GREEN], transparency=b"\x80")
    code = (
        f"import pygame_cycle as pc, pygame; pc.load({str(path)!r}).surface; print(pygame.display.get_init())"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"


def test_a_surface_has_one_painter():
    stage, image = staged(strip(RED, GREEN), SWAP)
    team = image.remap([RED], [BLUE])
    with pytest.raises(ValueError, match="another variant's own"):
        team.attach(image.surface)
    made = image.attach(team.attach(image.surface.copy()))
    team.palette.add(pc.Tint("black"))
    assert row(made) == [RED, GREEN]
    stage.update(1)
    assert row(made) == row(image.attach(image.surface)) == [GREEN, RED]


def test_copies_stay_on_the_stage_and_pickling_is_refused():
    stage, image = staged(strip(RED, GREEN), SWAP)
    unit = copy.deepcopy({"image": image})
    stage.update(1)
    assert row(unit["image"]) == [GREEN, RED]
    with pytest.raises(TypeError, match="Store its path"):
        pickle.dumps(image)


def test_a_surface_with_blending_off_is_opaque_as_it_blits():
    art = pygame.Surface((1, 1), pygame.SRCALPHA)
    art.fill((*RED, 9))
    art.set_alpha(None)
    assert (row(pc.load(art)), alphas(pc.load(art))) == ([RED], [255])


def test_surfaces_that_the_collector_frees_in_the_middle_of_an_update_leave_the_rest_current():
    stage, image = staged(strip(RED, GREEN), SWAP)
    held, thresholds = [], gc.get_threshold()
    gc.set_threshold(20, 2, 10**6)
    try:
        for step in range(1, 150):
            for _ in range(3):
                garbage = [image.variant().surface]
                garbage.append(garbage)
            held = [*held[-5:], image.variant().surface]
            stage.update(1)
            assert {row(surface)[0] for surface in held} == {GREEN if step % 2 else RED}
    finally:
        gc.set_threshold(*thresholds)
