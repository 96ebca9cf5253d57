"""Errors that come from the loaders give advice that needs no Python. Followed, it succeeds."""

import gzip
import json
import re
import shlex
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest

from tests.art import ramp, save_indexed
from tests.cli import samples as s
from tests.formats.files import iff
from tests.pixels import rgba

PYTHON = re.compile(r"pc\.|load_\w+|zipfile|gzip\.|range\(|\w=\w|\b[Pp]ass\b|\['|Surface|\bdict\b")
TEAM = "--from hue:3060c0 --to red -o out"


@pytest.fixture(autouse=True)
def files(in_empty_folder):
    blues = [
        (0x10, 0x20, 0x40, 255),
        (0x20, 0x50, 0xA0, 255),
        (0x28, 0x60, 0xB0, 255),
        (0x30, 0x60, 0xC0, 255),
    ]
    others = [(128, 128, 128, 255), (254, 1, 0, 255), (200, 90, 20, 250), (0, 0, 0, 0)]
    s.true_color([blues + others] * 2, name="ship.png")
    s.true_color(np.full((2, 8, 3), 255), name="mask.png")
    s.true_color([blues], name="opaque.png")
    save_indexed("art.png", ramp(64), s.INDICES * 2)
    s.true_color([blues], name="units/a.png")
    s.true_color([blues], name="twins/a.png")
    s.true_color([blues], name="twins/a.bmp")
    s.level()
    shutil.copy("ship.png", "ship.tmx")
    with zipfile.ZipFile("art.zip", "w") as archive:
        archive.write("ship.png", "packed.png")
    Path("packed.png.gz").write_bytes(gzip.compress(Path("ship.png").read_bytes()))
    Path("blues.gpl").write_text("GIMP Palette\n48 96 192\n")
    Path("blues.ilbm").write_bytes(iff(s.INDICES, colors=[(48, 96, 192)]).replace(b"BODY", b"NONE"))
    Path("all.world").write_text('{"maps": [{"fileName": "level.tmx"}], "type": "world"}')
    frames = {"a": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}}}
    Path("atlas.json").write_text(json.dumps({"frames": frames, "meta": {"image": "ship.png"}}))


@pytest.fixture
def advice(refused):
    def run(command):
        said = refused(*shlex.split(command))
        assert not PYTHON.search(said), said
        return said

    return run


# A command that is refused, the advice that it gets, and the command that follows that advice.
COMMANDS = [
    ("export units -o out.png", "Name a file in it.", "export units/a.png -o out.png"),
    ("export atlas.json -o out.json", "Name its picture.", "export ship.png -o out.json"),
    ("info all.world", "Name one of its maps.", "info level.tmx"),
    ("info sheet.tsx", "Name the map's own file.", "info level.tmx"),
    (f"remap level.tmx {TEAM}", "one of its tilesets", "remap sheet.png --from 0-3 --to red -o out"),
    (f"remap blues.gpl {TEAM}", "after --from or --to", "remap ship.png --from blues.gpl --to red -o out"),
    ("info blues.ilbm", "after --from or --to", f"remap ship.png {TEAM} --to blues.ilbm"),
    (f"remap units/*.png {TEAM}", "Name the folder", f"remap units {TEAM}"),
    ("info ship.png --mask blues.gpl", "Name a picture instead.", "info ship.png --mask mask.png"),
    ("info ship.png --tag walk", "Leave the tag out.", "info ship.png"),
    ("info ship.png --layers Hat", "Leave layers out.", "info ship.png"),
    ("info opaque.png --alpha-entries 246-254", "Leave the alpha entries out.", "info opaque.png"),
    ("info ship.png --alpha-entries 9", "values are 0, 250, 255", "info ship.png --alpha-entries 250"),
    ("render ship.png -o art.png/out.png", "Choose another output.", "render ship.png -o out/out.png"),
    (f"render ship.png -o {'long' * 80}.png", "Give a shorter name.", "render ship.png -o out.png"),
]


@pytest.mark.parametrize(("command", "words", "instead"), COMMANDS, ids=lambda text: text[:40])
def test_advice_to_change_the_command_works(command, words, instead, cli, advice):
    assert words in advice(command)
    cli(*shlex.split(instead))


def unzip():
    shutil.unpack_archive("art.zip")


def gunzip():
    Path("packed.png").write_bytes(gzip.decompress(Path("packed.png.gz").read_bytes()))


@pytest.mark.parametrize(
    ("name", "words", "follow", "then"),
    [
        ("art.zip", "Unpack it, and name a file in it.", unzip, "packed.png"),
        ("art.zip/packed.png", "Unpack it, and name a file in it.", unzip, "packed.png"),
        ("packed.png.gz", "Unpack it first.", gunzip, "packed.png"),
        ("ship.tmx", "extension, such as .png", lambda: Path("ship.tmx").rename("boat.png"), "boat.png"),
        ("twins", "Rename one of them.", lambda: Path("twins/a.bmp").rename("twins/b.bmp"), "twins"),
    ],
)
def test_advice_to_change_the_files_works(name, words, follow, then, cli, advice):
    assert words in advice(f"info {name}")
    follow()
    cli("info", then)


@pytest.mark.parametrize(
    ("command", "wrong"),
    [
        ("info ship.png --transparent", "3"),
        ("info ship.png --transparent", "123456"),
        ("info ship.png --alpha-entries", "0-3"),
        ("info ship.png --alpha-entries", "soft"),
        ("remap ship.png --to red -o out --from", "0-3"),
        ("remap ship.png --to red -o out --from", "hue:808080"),
        ("remap ship.png --to red -o out --from", "hue:00ff00:5"),
        ("remap ship.png --to red -o out --from", "00ff00"),
        ("remap art.png --to red -o out --from", "''"),
    ],
)
def test_each_value_that_is_advised_can_be_pasted_into_the_command(command, wrong, cli, advice):
    values = re.findall(r'"[^"]+"', advice(f"{command} {wrong}").replace('"hue:#00ff00:5"', ""))
    assert values
    for value in values:
        cli(*shlex.split(f"{command} {value}"))


def test_the_advised_tolerance_works(cli, advice):
    command = "remap ship.png --from ff0000 --to blue -o out"
    cli(*command.split(), *re.search(r"or add (--tolerance \d+)", advice(command))[1].split())


def test_the_advised_tolerance_takes_in_every_near_shade(cli, advice):
    art = s.true_color([[(254, 0, 0), (128, 3, 0)]], name="lossy.png")
    command = f"remap {art} --from ff0000,800000 --to 0000ff,000080 -o out.png"
    cli(*command.split(), *re.search(r"or add (--tolerance \d+)", advice(command))[1].split())
    assert rgba("out.png")[0, :, :3].tolist() == [[0, 0, 255], [0, 0, 128]]


def test_a_speck_near_the_table_gets_hues_and_no_tolerance(cli, advice):
    art = s.true_color([[(254, 0, 0)] + [(48, 96, 192)] * 200], name="shaded.png")
    said = advice(f"remap {art} --to green -o out")
    assert "tolerance" not in said
    cli("remap", art, "--from", re.search(r'"(hue:.*?)"', said)[1], "--to", "green", "-o", "out")


REMAP = "[[remap]]\ncolor_to = 'red'\ncolor_from = "


# A sidecar with {} for a value, a wrong value, and a pattern that finds the right ones in the error.
@pytest.mark.parametrize(
    ("text", "wrong", "pattern"),
    [
        ("[[cycle]]\nrate = 1\nentries = {}", "'1-4'", r'such as (".*")'),
        ("[[cycle]]\nrate = 1\nentries = {}", "'#00ff00,#00ee00'", r'("hue:.*?")'),
        ("[[glow]]\nentries = {}", "'hue:808080'", r'greys: (".*")'),
        ("[[glow]]\nentries = {}", "'hue:00ff00'", r'("hue:#[^0].*?")'),
        ("[[glow]]\nentries = {{ hue = '#3060c0', saturation = {} }}", "3", r"such as (\[.*\])"),
        ("[[tint]]\ncolor = {}", "5", r"such as ('.*')"),
        ("[[storm]]\nflash = 1\ninterval = {}", "3", r"such as (\[.*\])"),
        ("[[day_night]]\nlength = 9\nkeyframes = {}", "3", r"such as (\{.*\})"),
        ("[image]\nframes = 2\ndurations = {}", "100", r"or write (\S+)"),
        ("[image]\nalpha_entries = {}", "[0]", r'such as (".*")'),
        (REMAP + "'#ff0000'\n{}", "", r"add the line (tolerance = \d+)"),
        (REMAP + "'mask'\n[image]\n{}", "", r"Write (.*) under \[image\]"),
    ],
)
def test_each_value_that_is_advised_can_be_pasted_into_the_sidecar(text, wrong, pattern, cli, advice):
    values = re.findall(pattern, advice(f"info {s.with_sidecar('ship.png', text.format(wrong))}"))
    assert values
    for value in values:
        cli("info", s.with_sidecar("ship.png", text.format(value)))


def test_a_hue_with_limits_is_advised_in_a_form_that_both_take(cli, advice):
    pale, deep = (200, 215, 240), (20, 70, 200)
    art = s.true_color([[(226, 230, 236)] * 9 + [pale] * 9 + [deep] * 9], name="snow.png")
    for value in re.findall(r'"[^"]+"', advice(f"remap {art} --from hue:00ff00 --to red -o out"))[1:]:
        cli("remap", art, "--from", *shlex.split(value), "--to", "red", "-o", "out")


@pytest.mark.filterwarnings("always")
def test_a_warning_needs_no_python_either(cli):
    stripes = [[(48, 96, 192)] * 16] * 2 + [[(32, 80, 160)] * 16] * 2
    art = s.true_color(stripes * 4, "[[flow]]\nwhere = '#3060c0'", "sea.png")
    said = cli("render", art, "-o", "out.png").err
    assert "[[flow]] moves nothing" in said
    assert not PYTHON.search(said), said
    hue = re.search(r'"hue:.*?"', said)[0]
    assert cli("render", s.with_sidecar(art, f"[[flow]]\nwhere = {hue}"), "-o", "out.gif").err == ""


@pytest.mark.parametrize("key", ["transparent", "alpha_entries"])
def test_a_wrong_value_under_image_names_the_picture(key, advice):
    s.with_sidecar("ship.png", f"[image]\n{key} = -1")
    assert "ship.png" in advice("info ship.png")
