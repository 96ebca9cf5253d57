import json

import numpy as np
import pytest

import pygame_cycle as pc
from pygame_cycle.formats.picture import Picture, Range
from pygame_cycle.formats.write import indexed_png
from tests.art import BLUE, GREEN, GREY, RED, cycled, ramp, row, save_indexed, staged
from tests.pixels import assert_same, rgba

CLEAN = '[[cycle]]\nentries = "0-2"\nrate = 1\nmode = "reverse"\n'


@pytest.fixture
def with_sidecar(tmp_path):
    def load(text, name="art.cycle.toml", ranges=()):
        colors = np.array([(*color, 255) for color in (RED, GREEN, BLUE, GREY)], np.uint8)
        (tmp_path / "art.png").write_bytes(
            indexed_png(Picture(np.arange(4, dtype=np.uint8)[None, None], colors, ranges))
        )
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        stage, image = staged(tmp_path / "art.png")
        stage.time = 1
        return image

    return load


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (CLEAN, "art.cycle.toml"),
        ("\ufeff" + CLEAN.replace("\n", "\r\n\r\n"), "art.CYCLE.TOML"),
        (CLEAN.upper(), "ART.cycle.toml"),
        (CLEAN, "art.cycle.toml.txt"),
        (CLEAN, "art.png.cycle.toml"),
        (
            CLEAN.replace('"0-2"', '["#C80000", [0, 200, 0], 2]').replace("[[cycle]]", "[cycle]"),
            "art.cycle.toml",
        ),
    ],
)
def test_a_sidecar_as_people_save_it(with_sidecar, text, name):
    assert row(with_sidecar(text, name)) == [GREEN, BLUE, RED, GREY]


def test_tables_apply_in_the_order_written(with_sidecar):
    swap = "[[cycle]]\nentries = [{}]\nrate = 1\n"
    text = swap.format("2, 3") + '[[track]]\nentry = 0\ncolors = ["white"]\nrate = 1\n' + swap.format("0, 1")
    assert row(with_sidecar(text)) == [GREEN, (255, 255, 255), GREY, BLUE]


@pytest.mark.parametrize("entries", ['"0-2"', '["#c80000", "#00c800", "#0000c8"]'])
def test_a_cycle_over_a_stored_range_replaces_it(with_sidecar, entries):
    image = with_sidecar(
        CLEAN.replace('"0-2"', entries), ranges=(Range((0, 1, 2), 1.1), Range((0, 1, 2), 1.1))
    )
    assert row(image) == [GREEN, BLUE, RED, GREY]


def test_every_effect_can_be_written_down(with_sidecar, tmp_path):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "fire.hex").write_text("ff0000\nffff00\n")
    text = r"""
        tint = [{ color = [250, 240, 230] }]
        fade = [{ color = "blue", duration = 5, reverse = true }]
        flash = [{ start = 0.9, duration = 1 }]
        cross_fade = [{ color_from = [3], color_to = ["red"], duration = 3 }]
        day_night = [{ length = 10, keyframes = { 6 = "white", 18.5 = "navy" } }]
        glow = [{ entries = [1], on = "yellow" }]
        storm = [{ rain = [1, 2], sky = 3, interval = [1, 2] }]
        preset = [{ name = "beacon", entries = [2] }]
        [[flicker]]
        entries = [0]
        colors = "new\fire.hex"
    """
    image = with_sidecar(text)
    _, coded = staged(
        save_indexed(tmp_path / "plain.png", [RED, GREEN, BLUE, GREY]),
        pc.Flicker([0], ["red", "yellow"]),
        pc.Tint((250, 240, 230)),
        pc.Fade("blue", 5, reverse=True),
        pc.Flash(start=0.9, duration=1),
        pc.CrossFade([3], ["red"], 3),
        pc.DayNight(10, keyframes={6: "white", 18.5: "navy"}),
        pc.Glow([1], on="yellow"),
        pc.Storm([1, 2], sky=3, interval=(1, 2)),
        pc.Preset("beacon", [2]),
    )
    for seconds in (0, 1, 2.6, 7):
        assert_same(image.rgba(seconds), coded.rgba(seconds))


def test_the_image_table_gives_loads_options(with_sidecar, tmp_path):
    save_indexed(tmp_path / "mask.png", ramp(4))
    image = with_sidecar(
        f'[image]\nmask = "mask.png"\ntransparent = 3\n[[track]]\nentry = {list(ramp(1)[0])}\ncolors = ["white"]\nrate = 1'
    )
    assert (row(image)[0], image.rgba()[0, 3, 3]) == ((255, 255, 255), 0)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLEAN.replace("rate", "rait"), "Did you mean 'rate'"),
        (CLEAN.replace("cycle", "cylce"), "Did you mean 'cycle'"),
        (CLEAN.replace("rate = 1", 'rate = "fast"'), "rate.*number"),
        (CLEAN.replace("rate = 1", ""), "needs rate"),
        (CLEAN + 'blend = "false"', "true or false"),
        (CLEAN.replace("0-2", "0-9"), "Index 9 is outside"),
        (CLEAN.replace('"0-2"', '["#c80001"]'), "nearest colours"),
        (CLEAN.replace('"0-2"', "[#c80000]"), "not valid TOML"),
        (CLEAN.replace("[[cycle]]", ""), "before any table"),
        (CLEAN.encode("utf-16"), "UTF-8"),
        ("cycle = " + "[" * 5000, "nested"),
        ("#" * 1_000_001, "limit"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_sidecar_is_named_with_the_cause(with_sidecar, text, words):
    with pytest.raises(ValueError, match=rf"art\.cycle\.toml.*{words}"):
        with_sidecar(text)


def test_a_missing_or_foreign_file(tmp_path, with_sidecar):
    with pytest.raises(FileNotFoundError, match=r"art\.cycle\.toml.*no\.png"):
        with_sidecar('[image]\nmask = "no.png"')
    with pytest.raises(FileNotFoundError, match="not a folder"):
        pc.load(tmp_path / "art.png" / "a.png")
    with pytest.raises(FileNotFoundError, match=r"none\.png"):
        pc.load(tmp_path / "none.png")
    (tmp_path / "a.png").write_text("not a picture")
    with pytest.raises(ValueError, match=r"a\.png"):
        pc.load(tmp_path / "a.png")


def test_corpus_pictures_move_as_their_ranges_say(corpus):
    moved = 0
    for stored in sorted((corpus / "images").glob("*.expected.png")):
        path, facts = stored.with_name(stored.name.removesuffix(".expected.png")), stored.with_suffix(".json")
        facts = json.loads(facts.read_text())
        stage, image = staged(path)
        ranges = [each for each in facts.get("ranges", ()) if each["active"]]
        if any(each["source"] == "DRNG" for each in ranges):
            assert len(image.palette.effects) == len(ranges)
            continue
        assert_same(rgba(image.surface), rgba(stored))
        if ranges and path.suffix not in (".js", ".json"):
            stage.time, colors = 1.2345, [tuple(color) for color in facts["palette"]]
            for each in ranges:
                entries = range(each["low"], each["high"] + 1)
                colors = cycled(colors, entries, each["steps_per_second"], stage.time, each["direction"])
            assert [tuple(color)[:3] for color in image.surface.get_palette()[: len(colors)]] == colors
            moved += 1
    assert moved >= 6


def test_half_bright_entries_follow_a_cycle(corpus):
    _, image = staged(corpus / "images" / "ehb_stored_upper_half.iff", pc.Cycle(range(1, 32), 1))
    colors = image.palette.at(3)[:, :3]
    assert np.array_equal(colors[4:32], image.palette.at(0)[1:29, :3])
    assert np.array_equal(colors[32:64], colors[:32] >> 1)
