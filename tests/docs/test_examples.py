"""The examples, replayed unmodified: against their stored pictures, and against what each claims to show."""

from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageColor

import pygame_cycle as pc
from docs.examples.source.art import build
from docs.examples.source.record import ART, EXAMPLES, PICTURES, PLANS, lessons, read, replay
from tests.pixels import assert_same, rgba

SCRIPTS = sorted(path.stem for path in EXAMPLES.glob("*.py"))
GLOW = ["#FFFFFF", "#79f9f7", "#3ed4a4", "#2db19a", "#359399", "#317a85", "#275d65", "#254953"]
STUDIED = {
    "01_monolith": range(8, 170, 18),
    "02_blendshift": (14, 17, 20, 23, 26, 29),
    "04_trails": (719,),
    "05_storm": range(0, 200, 3),
    "06_city": (273, 540),
}


@cache
def frames(name):
    plan = PLANS[name]
    return replay(name, sorted({plan.loop[0], *plan.checked, *STUDIED.get(name, ())}))


def indexed(name):
    """Return a picture's indices and its RGB palette."""
    with Image.open(ART / name) as image:
        return np.asarray(image), np.reshape(image.getpalette(), (-1, 3))


def colors(pixels):
    return set(map(tuple, pixels.reshape(-1, 3).tolist()))


def where(pixels, color):
    return (pixels == color).all(axis=-1)


def opaque(pixels):
    return np.dstack([pixels, np.full(pixels.shape[:2], 255)])


def test_every_example_has_a_plan_and_a_place_in_the_manual():
    assert sorted(PLANS) == SCRIPTS
    page = (EXAMPLES.parent / "examples.md").read_text(encoding="utf-8")
    for name in SCRIPTS:
        assert f"(examples/{name}.py)" in page and f"(examples/pictures/{name}.gif)" in page


@pytest.mark.parametrize("name", SCRIPTS)
def test_an_example_shows_its_stored_pictures(name):
    """After a change that was meant, run `python -m docs.examples.source`."""
    plan, shown = PLANS[name], frames(name)
    assert_same(opaque(np.vstack([shown[n] for n in plan.checked])), rgba(PICTURES / f"{name}.png"), within=1)
    assert_same(opaque(shown[plan.loop[0]]), rgba(PICTURES / f"{name}.gif")[::2, ::2], within=1)


def test_the_gifs_are_small():
    sizes = [path.stat().st_size for path in PICTURES.glob("*.gif")]
    assert max(sizes) < 450_000 and sum(sizes) < 150_000 * len(sizes)


def test_the_generator_makes_the_stored_art(tmp_path):
    build(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in ART.glob("[!.]*")}
    for path in tmp_path.glob("*.png"):
        assert_same(rgba(path), rgba(ART / path.name), share=0.999)  # sines differ a little by machine
    for path in tmp_path.glob("*.toml"):
        assert path.read_text() == (ART / path.name).read_text()


def test_each_rune_shows_its_listed_colour_and_unmasked_pixels_stay_still():
    art = read(ART / "monolith.png")
    runes = [where(art, (240, 16 * n, 255)) for n in range(9)]
    still = ~np.any(runes, axis=0) & (rgba(ART / "monolith_clouds.png")[..., 3] == 0)
    assert len(colors(art[still]) & set(map(ImageColor.getrgb, GLOW))) >= 5
    for step, frame in enumerate(STUDIED["01_monolith"]):
        shown = frames("01_monolith")[frame]
        for n, rune in enumerate(runes):
            assert colors(shown[rune]) == {ImageColor.getrgb(GLOW[(step - n) % 8])}
        assert np.array_equal(shown[still], art[still])


def test_the_clouds_show_the_masks_colours_as_they_turn():
    mask, palette = indexed("monolith_clouds.png")
    ramp, place = np.divmod(mask[mask > 0].astype(int) - 1, 8)
    for step, frame in enumerate(STUDIED["01_monolith"]):  # each is half way to the next step
        old, new = (palette[1 + 8 * ramp + (place - turned) % 8] for turned in (step, step + 1))
        assert np.abs(frames("01_monolith")[frame][mask > 0] - (old + new) / 2).max() <= 1


def test_the_left_lava_steps_and_the_right_lava_blends():
    art, palette = indexed("lava.png")
    lava = (art >= 1) & (art <= 8) & (rgba(ART / "lava_captions.png")[:, :120, 3] == 0)
    place = art[lava].astype(int) - 1
    for frame in STUDIED["02_blendshift"]:
        left, right = np.hsplit(frames("02_blendshift")[frame], 2)
        step, part = divmod(frame + 1, 15)
        old, new = palette[1 + (place - step) % 8], palette[1 + (place - step - 1) % 8]
        assert np.array_equal(left[lava], old)
        assert np.abs(right[lava] - (old + (new - old) * part / 15)).max() <= 1


@pytest.mark.parametrize(
    ("left", "table"), [(3, pc.COLOR_FROM), (61, pc.GREEN), (120, pc.YELLOW), (179, pc.BLUE)]
)
def test_each_ship_is_the_one_sprite_in_its_own_table(left, table):
    sprite = rgba(ART / "longship.png")
    expected, solid = sprite[..., :3].copy(), sprite[..., 3] > 0
    for red, color in zip(pc.COLOR_FROM, table, strict=True):
        assert where(sprite[solid, :3], red).any()
        expected[where(sprite[..., :3], red)] = color
    (height, width), shown = solid.shape, frames("03_longships")[0]
    places = (shown[top : top + height, left : left + width] for top in range(136 - height))
    assert any(np.array_equal(place[solid], expected[solid]) for place in places)


def test_the_trail_ends_exactly_as_background_and_the_veil_does_not():
    pond, skater = read(ART / "pond.png").astype(int), rgba(ART / "skater.png")
    ice = np.zeros(pond.shape[:2], bool)
    ice[:124, 1:119] = True
    ice[95:111, 54:67] = skater[..., 3] == 0  # where the skater rests

    def marks(frame):
        return [np.abs(half - pond).max(axis=-1)[ice] for half in np.hsplit(frames("04_trails")[frame], 2)]

    assert all((half > 100).sum() > 30 for half in marks(120))
    for frame in 351, 719:
        veil, trail = marks(frame)
        assert not trail.any()
        assert (veil >= 20).sum() > 800


def test_the_storm_changes_four_entries_and_nothing_else():
    art, palette = indexed("castle.png")
    seen = []
    for frame in STUDIED["05_storm"]:
        shown = frames("05_storm")[frame]
        assert np.array_equal(shown[art > 4], palette[art[art > 4]])
        (sky,), (first,), (second,), (bolt,) = (colors(shown[art == entry]) for entry in (1, 2, 3, 4))
        rain = tuple(palette[2])
        assert (first, second) == ((sky, rain) if (frame + 1) // 12 % 2 else (rain, sky))
        assert (bolt == sky) == (sky == tuple(palette[1]))
        seen += [] if bolt == sky else [bolt]
    assert len(seen) == 8 and len(set(seen)) == 5  # one strike of 0.4 s, through the whole ramp
    assert seen == sorted(seen, key=sum, reverse=True) and all(r >= g >= b for r, g, b in seen)


def test_the_city_darkens_while_its_lights_shine_and_move():
    art, palette = indexed("city.png")
    night, later, day = (frames("06_city")[frame] for frame in (243, 273, 540))
    walls, windows, neon = art >= 32, (art >= 1) & (art <= 4), (art >= 11) & (art <= 15)
    assert np.array_equal(day[walls], palette[art[walls]])
    assert np.abs(night[walls] - day[walls] * (np.array([0x46, 0x50, 0x8C]) / 255)).max() <= 1
    assert colors(day[windows]) == {(0x44, 0x58, 0x7C)}
    assert np.array_equal(night[windows], palette[art[windows]])
    assert colors(night[neon]) == colors(palette[11:16])
    for first, last in (9, 10), (11, 15), (16, 23), (24, 31):
        moving = (art >= first) & (art <= last)
        assert not np.array_equal(night[moving], later[moving])


@pytest.fixture(scope="module")
def figures():
    return lessons()


@pytest.mark.parametrize("name", ["lava", "falls", "fire", "streams"])
def test_the_page_on_making_art_makes_its_pictures(figures, name):
    shown, _, zoom = figures[name]
    assert not np.array_equal(shown[0], shown[1])
    assert_same(opaque(shown[0]), rgba(PICTURES / f"{name}.gif")[::zoom, ::zoom], within=12, share=0.99)


def test_the_fire_plays_its_frames_and_the_streams_run_at_their_bands_width(figures):
    for number, shown in enumerate(figures["fire"][0]):
        assert np.array_equal(shown[:, -24:], shown[:, 24 * number : 24 * number + 24])
    before, after = figures["streams"][0][:2]
    for row, width in (1, 2), (13, 6):
        assert np.array_equal(after[row, width:], before[row, :-width])
