"""Each error's advice, followed, succeeds. So does each note's."""

import re
import shlex
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.cli import samples as s
from tests.pixels import assert_same, rgba

HEX = s.hexes(s.COLORS)
MOVING = s.cycle("0-3", 4)


@pytest.fixture(autouse=True)
def files(in_empty_folder):
    noise = np.random.default_rng(0).integers(1, 255, (30, 30, 4))
    soft = s.opaque(s.COLORS)
    soft[..., 3] = 99
    s.indexed(MOVING)
    s.indexed(s.cycle("0-6", 1.013) + s.cycle("7-17", 2.71), "unaligned.png")
    s.indexed(s.cycle("0-6", 1, "blend = true") + s.cycle("7-17", 1), "slow.png")
    s.true_color(np.zeros((1, 8000, 3)), name="wide.png")
    s.indexed("[[fade]]\ncolor = 'black'\nduration = 1", "fade.png")
    s.indexed(s.cycle("0-3", 2, "blend = true"), "blend.png")
    s.indexed(s.cycle("0-3", 2, "mode = 'sine'"), "sine.png")
    s.indexed("[[track]]\nentry = 1\ncolors = ['red', 'blue']\nrate = 1", "track.png")
    s.indexed(s.cycle("0-4", 2) + s.cycle([0, 2, 9], 2), "tangled.png")
    s.true_color(soft, s.cycle(HEX[:4], 4), "soft.png")
    s.true_color(noise, name="soft_noise.png")
    s.true_color(noise[..., :3], "[[tint]]\ncolor = 'white'", "noise.png")
    s.true_color(noise[..., :3], "[[fade]]\ncolor = 'black'\nduration = 1", "fading_noise.png")
    s.true_color([[(65, 0, 0, 255), (255, 0, 0, 255)]], name="ship.png")
    s.true_color([[(255, 255, 255), (0, 0, 0)]], name="ship_mask.png")
    s.true_color([[(254, 1, 0, 255)]], name="nearly.png")
    s.animation([s.opaque(s.COLORS), s.opaque(s.COLORS[::-1])], 100, "film.gif")
    s.level(animations={0: [(0, 100), (1, 100)]})


# A command that is refused, the advice that it gets, and the words that follow that advice. A later option wins.
ADVICE = [
    ("render art.png -o out.jpg", "End it with .png or .gif", "-o out.gif"),
    ("render art.png -o art.png", "Choose another name", "-o other.png"),
    ("render art.png --fps 5 -o out.png", "Add --animate", "--animate"),
    ("render art.png --fps 5 -o out.png", "write a .gif", "-o out.gif"),
    ("render art.png --background 10203040 -o out.png", "--background 102030", "--background 102030"),
    ("render art.png --background whte -o out.png", "white", "--background white"),
    ("render soft.png -o out.gif", "--background white", "--background white"),
    ("render soft.png -o out.gif", "end the output with .apng", "-o out.apng"),
    ("render soft_noise.png -o out.gif", "end the output with .apng", "-o out.apng"),
    ("render noise.png -o out.gif", "end the output with .apng", "-o out.apng"),
    ("render noise.png -o out.gif", "Add --nearest", "--nearest"),
    ("render soft.png -o out.gif", "add --nearest", "--nearest"),
    ("render soft_noise.png -o out.gif", "Add --nearest", "--nearest"),
    ("render art.png --nearest -o out.png", "write a .gif", "-o out.gif"),
    ("render fading_noise.png -o out.gif", "Add --nearest too", "--duration 0.2 --nearest"),
    ("render unaligned.png -o out.gif", "Add --nudge", "--nudge"),
    ("render unaligned.png -o out.gif", "give --duration", "--duration 3"),
    ("render slow.png -o out.gif", "or --fps 19.", "--fps 19"),
    ("render wide.png --scale 3 -o out.png", "Give --scale 2 or less", "--scale 2"),
    ("render soft.png --duration 0.6 -o out.gif", "--background white", "--background white"),
    ("render fade.png -o out.gif", "Give --duration", "--duration 1"),
    ("render art.png --duration 90000 -o out.gif", "a lower --duration", "--duration 2"),
    ("export art.png -o out.gif", "End it with .json or .png", "-o out.json"),
    ("export blend.png -o out.png", "a .json export", "-o out.json"),
    ("export blend.png -o out.png", "--skip-unsupported", "--skip-unsupported"),
    ("export sine.png -o out.png", "export it as JSON", "-o out.json"),
    ("export track.png -o out.png", "a .json export", "-o out.json"),
    ("export tangled.png -o out.png", "a .json export", "-o out.json"),
    ("export tangled.png -o out.png", "--skip-unsupported", "--skip-unsupported"),
    ("export fade.png -o out.json", "--skip-unsupported", "--skip-unsupported"),
    ("export level.tmx -o out.png", "--skip-unsupported", "--skip-unsupported"),
    ("export soft_noise.png -o out.png", "end the output with .json", "-o out.json"),
    ("export film.gif -o out.png", "end the output with .json", "-o out.json"),
    ("remap ship.png -o out", "--to green", "--to green"),
    ("remap ship.png -o out", "--to teams", "--to teams"),
    ("remap ship.png --to teams -o out.png", "Give -o a folder", "-o out"),
    ("remap ship.png --to red -o out.gif", "End the output with .png", "-o out.png"),
    ("remap ship.png --to teams --name {name} -o out", "keep {name} and {team}", "--name {team}/{name}"),
    ("remap nearly.png --to GREEN -o out", "--tolerance", "--tolerance 2"),
]


@pytest.mark.parametrize(("command", "advice", "more"), ADVICE)
def test_advice_works(command, advice, more, cli, refused):
    assert advice in refused(*shlex.split(command))
    cli(*shlex.split(command), *shlex.split(more))


@pytest.mark.parametrize(
    ("command", "advice", "instead"),
    [
        ("remap ship.png --from mask --to red -o out", "Give --team-mask", "--team-mask ship_mask.png"),
        ("remap ship.png --by rows --to red -o out", "leave it out", ""),
        ("remap ship.png --to red,blue -o out", "or just one", "--to red"),
    ],
)
def test_advice_to_replace_an_option_works(command, advice, instead, cli, refused):
    words = command.split()
    assert advice in refused(*words)
    cli(*words[:2], *instead.split(), *words[4:])


def test_a_sidecar_is_not_taken_for_its_picture(refused):
    assert "Name the picture" in refused("info", "art.cycle.toml")


def test_an_option_that_would_not_be_enough_is_not_advised(refused):
    assert "--fps" not in refused("render", "unaligned.png", "-o", "out.gif")
    assert "--background" not in refused("render", "soft_noise.png", "-o", "out.gif")
    assert "--skip-unsupported" not in refused("export", "noise.png", "-o", "out.png")


def test_both_ways_to_write_soft_art_move(cli):
    cli("render", "soft.png", "-o", "out.apng")
    cli("render", "soft.png", "--background", "204060", "-o", "out.gif")
    (clear, _), (laid, _) = s.played("out.apng"), s.played("out.gif")
    assert len(clear) == len(laid) == 4
    for soft, flat in zip(clear, laid, strict=True):
        expected = np.rint(soft[..., :3] * (99 / 255) + np.array([32, 64, 96]) * (156 / 255))
        assert_same(flat, np.dstack([expected, np.full((4, 8), 255)]), within=1)
    cli("render", "soft.png", "--background", "32,64,96", "--scale", 2, "-o", "out.png")
    assert_same(rgba("out.png")[::2, ::2], laid[0])


def test_an_animation_in_which_nothing_moves_names_the_sidecar(cli):
    said = cli("render", s.indexed(name="water.png"), "-o", "out.gif").err
    assert re.search(r"Nothing moves.*looked for the sidecar water\.cycle\.toml", said)
    s.with_sidecar("water.png", "[[tint]]\ncolor = 'navy'")
    assert re.search(r"Nothing moves.*read water\.cycle\.toml", cli("render", "water.png", "-o", "o.gif").err)
    assert "level.cycle.toml" in cli("render", s.level(), "-o", "out.apng").err
    assert "longer --duration" in cli("render", "art.png", "--duration", 0.1, "-o", "out.gif").err
    assert cli("render", "art.png", "-o", "out.gif").err == ""


@pytest.mark.parametrize(
    "name",
    [
        "water.toml",
        "water.cycles.toml",
        "Water_cycle.TOML",
        "water.cylce.toml",
        "water.png.toml",
        "water.cycle",
        "water.cycle.txt",
        "water.cycle.toml.toml",
    ],
)
def test_a_misnamed_sidecar_is_pointed_out_and_renaming_it_works(name, cli):
    art = s.indexed(name="water.png")
    Path(name).write_text(MOVING)
    for command in ["info"], ["export", "-o", "out.json"], ["render", "-o", "out.gif"]:
        wrong, right = re.search(r"(\S+) is not read.*rename it to (\S+)\.", cli(*command, art).err).groups()
    Path(wrong).rename(right)
    assert cli("render", art, "-o", "out.gif").err == ""
    assert len(s.played("out.gif")[0]) == 4


def test_only_files_that_look_meant_for_it_are_pointed_out(cli):
    for name in "pyproject.toml", "artwork.toml", "art.night.cycle.toml", "art.txt", "art.credits.toml":
        Path(name).touch()
    assert cli("info", "art.png").err == ""
    Path("art.toml").touch()
    assert "move its lines into art.cycle.toml" in cli("info", "art.png").err
    Path("sheet.toml").touch()
    Path("level.cycles.toml").touch()
    assert re.findall(r"rename it to (\S+)\.", cli("info", "level.tmx").err) == [
        "level.cycle.toml",
        "sheet.cycle.toml",
    ]


NIGHT = np.array([0x46, 0x50, 0x8C, 255]) / 255


def test_an_hour_darkens_all_but_what_glows(cli):
    art = s.indexed("[[glow]]\nentries = [5]\non = '#ffd870'\n" + MOVING, "town.png")
    cli("render", art, "--hour", 12, "-o", "noon.png")
    assert_same(rgba("noon.png"), s.opaque(s.COLORS))
    expected = np.rint(s.opaque(s.COLORS) * NIGHT)
    expected[0, 5] = 255, 216, 112, 255
    cli("render", art, "--hour", 0, "-o", "night.gif")
    frames, _ = s.played("night.gif")
    assert len(frames) == 4
    assert_same(frames[0], expected, within=1)


def test_an_hour_may_be_written_as_on_a_clock(cli):
    art = s.indexed("[[day_night]]\nlength = 10\nkeyframes = { 0 = 'white', 6.5 = 'red' }", "day.png")
    cli("render", art, "--hour", "6:30", "-o", "out.png")
    assert_same(rgba("out.png"), s.opaque(s.COLORS) * (1, 0, 0, 1))


def test_an_hour_stops_the_files_own_day(cli):
    art = s.indexed("[[day_night]]\nlength = 10\nkeyframes = { 0 = 'white', 6 = 'red' }", "day.png")
    cli("render", art, "--hour", 6, "--time", 3, "-o", "out.png")
    assert_same(rgba("out.png"), s.opaque(s.COLORS) * (1, 0, 0, 1))


def test_an_hour_lights_a_maps_lamps_and_their_flames_move(cli):
    level = s.with_sidecar(s.level(), "[[lamp]]\nx = 1\ny = 1\nradius = 3")
    s.indexed(name="sheet.png", colors=[(200, 200, 200)] * 32)
    cli("render", level, "--hour", 23, "-o", "out.png")
    assert rgba("out.png")[1, 1, :3].min() > 180
    assert_same(rgba("out.png")[:, 6:], np.tile(np.rint((200, 200, 200, 255) * NIGHT), (4, 2, 1)), within=1)
    s.with_sidecar(level, "[[lamp]]\nx = 1\ny = 1\nradius = 3\nflicker = 1")
    assert cli("render", level, "--hour", 23, "-o", "out.gif").err == ""
    with Image.open("out.gif") as flame:
        assert flame.n_frames > 5
