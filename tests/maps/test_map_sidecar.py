import zipfile
from pathlib import Path

import numpy as np
import pygame
import pytest

import pygame_cycle as pc
from pygame_cycle.cli import main
from tests.art import cycled
from tests.cli import samples as s
from tests.pixels import assert_same, rgba

CYCLE = s.cycle(s.hexes(s.COLORS[:4]), 2)
TURNED = s.opaque(cycled(s.COLORS, range(4), 2, 0.6))


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def shown(source):
    stage = pc.Stage()
    level = pc.load_map(source, stage=stage)
    stage.time = 0.6
    return np.frombuffer(pygame.image.tobytes(level.still(), "RGBA"), np.uint8).reshape(4, 8, 4)


@pytest.mark.parametrize("name", ["level.cycle.toml", "Level.Cycle.TOML", "level.tmx.cycle.toml"])
def test_a_map_takes_the_sidecar_beside_it_on_disk_in_a_zip_and_in_commands(name):
    Path(name).write_text(CYCLE)
    assert_same(shown(s.level()), TURNED)
    with zipfile.ZipFile("game.zip", "w") as archive:
        for each in ("level.tmx", "sheet.tsx", "sheet.png", name):
            archive.write(each)
    assert_same(shown(zipfile.Path("game.zip", "level.tmx")), TURNED)
    assert main(["render", "level.tmx", "--time", "0.6", "-o", "out.png"]) == 0
    assert_same(rgba("out.png"), TURNED)


def test_a_sidecar_that_the_property_or_an_image_claims_applies_once():
    Path("level.cycle.toml").write_text(CYCLE)
    assert_same(shown(s.level(own="level.cycle.toml")), TURNED)
    Path(s.level(CYCLE)).rename("sheet.tmx")
    assert_same(shown("sheet.tmx"), TURNED)
    Path("sheet.tmx.cycle.toml").write_text("[[lamp]]\nx = 1\ny = 2")
    assert len(pc.load_map("sheet.tmx").lamps) == 1


def test_lamps_grow_with_the_world():
    s.with_sidecar(s.level(), '[[lamp]]\nx = 3\ny = 2\nradius = 5\ncolor = "red"')
    (lamp,) = pc.load_map("level.tmx", scale=3).lamps
    assert (lamp.x, lamp.y, lamp.radius, lamp.color) == (9, 6, 15, "red")


def test_a_mask_marks_pixels_on_this_map_alone():
    mask = np.zeros((4, 8, 4), np.uint8)
    mask[1, 5] = 255, 0, 255, 255
    s.true_color(mask, name="marks.png")
    text = '[[mask]]\nimage = "sheet.png"\nfile = "marks.png"\n[[glow]]\nentries = "#ff00ff"\noff = "white"'
    s.with_sidecar(s.level(), text)
    expected = s.opaque(s.COLORS)
    expected[1, 5] = 255
    assert_same(shown("level.tmx"), expected)
    Path("level.tmx").rename("other.tmx")
    assert_same(shown("other.tmx"), s.opaque(s.COLORS))


@pytest.mark.parametrize(
    ("owner", "text", "words"),
    [
        ("level.tmx", "[image]\ntransparent = 0", "level.tmx.cycle.toml"),
        ("level.tmx", '[[lamp]]\nx = "left"\ny = 0', r"\[\[lamp\]\] number 1"),
        ("level.tmx", '[[mask]]\nimage = "roof.png"\nfile = "sheet.png"', "one of: sheet.png"),
        ("level.tmx", '[[mask]]\nimage = "sheet.png"\nfile = "gone.png"', "gone.png, is missing"),
        ("level.tmx", s.cycle(["#010203", "#030201"], 1), "None of the colours"),
        ("sheet.png", "[[lamp]]\nx = 0\ny = 0", "for a whole map"),
    ],
)
def test_a_fault_names_the_sidecar(owner, text, words):
    s.level()
    s.with_sidecar(owner, text)
    with pytest.raises(ValueError, match=f"{Path(owner).stem}.cycle.toml.*{words}"):
        pc.load_map("level.tmx")
