"""Sidecars as people type them, and as they paste them from the command line."""

import re
from pathlib import Path

import pytest

import pygame_cycle as pc
from pygame_cycle.cli import main
from pygame_cycle.formats.sidecar import parse_sidecar
from tests.formats.test_damage import mutations

ROOT = Path(__file__).parents[2]
RAMP = ["#9c2410", "#102030", "#d84c14"]


def parsed(text):
    return parse_sidecar(text, "art.cycle.toml", Path())


def effect(text):
    return parsed(text).effects[0][1]


@pytest.mark.parametrize(
    ("typed", "entries"),
    [
        ('["9c2410", "102030", "D84C14"]', RAMP),
        ('"#9c2410,#102030,#d84c14"', RAMP),
        ('"9c2410 102030; d84c14ff"', RAMP),
        ('["#9c2410, #102030", "(216, 76, 20)"]', RAMP),
        ('"1-4,5-8"', range(1, 9)),
        ('"1 - 4, 9 7"', [1, 2, 3, 4, 9, 7]),
        ('["1-2, 4", 6]', [1, 2, 4, 6]),
        ('"light blue, navy"', ["lightblue", "navy"]),
        ('"COLOR_FROM"', pc.COLOR_FROM),
        ('"classic"', pc.COLOR_FROM),
        ('"BLUE"', "blue"),
        ('"pc.BLUE"', pc.BLUE),
        (
            "'pc.Hue(\"#afffb7\", within=36, saturation=(0.05, 1.0))'",
            pc.Hue("#afffb7", 36, saturation=(0.05, 1)),
        ),
        ("'pc.Hue(\"#799aff\", 27), #faffe6'", [pc.Hue("#799aff", 27), "#faffe6"]),
        ('"hue: 3060c0:12.5"', pc.Hue("#3060c0", 12.5)),
        ("'pc.Hue(\"#3060c0\")'", pc.Hue("#3060c0")),
        ('{ hue = "3060c0", saturation = [0.3, 1] }', pc.Hue("#3060c0", saturation=(0.3, 1))),
    ],
)
def test_entries(typed, entries):
    assert effect(f"[[cycle]]\nentries = {typed}\nrate = 8") == pc.Cycle(entries, 8)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            '[[track]]\nentry = "f000ff"\ncolors = "ffffff,79f9f7"\nrate = 1',
            pc.Track("#f000ff", ["white", "#79f9f7"], 1),
        ),
        ('[[track]]\nentry = "12"\ncolors = ["1,2,3", "red"]\nrate = 1', pc.Track(12, [(1, 2, 3), "red"], 1)),
        ('[[tint]]\ncolor = "255,128,0"', pc.Tint((255, 128, 0))),
        ('[[tint]]\ncolor = "BLUE"', pc.Tint("blue")),
        (
            '[[cross_fade]]\ncolor_from = "BLUE"\ncolor_to = ["red"]\nduration = 2',
            pc.CrossFade("blue", ["red"], 2),
        ),
        (
            '[[cross_fade]]\ncolor_from = "BLUE"\ncolor_to = "GREEN"\nduration = 2',
            pc.CrossFade(pc.BLUE, pc.GREEN, 2),
        ),
        ('[[glow]]\nentries = "blue"\noff = "102030"', pc.Glow(["blue"], off="#102030")),
        (
            '[[day_night]]\nlength = 9\nkeyframes = { 6.5 = "102030" }',
            pc.DayNight(9, keyframes={6.5: "#102030"}),
        ),
        (
            '[[cross-fade]]\nfrom = "COLOR_FROM"\nto = "GREEN"\nduration = 2',
            pc.CrossFade(pc.COLOR_FROM, pc.GREEN, 2),
        ),
    ],
)
def test_every_key_that_holds_a_color(text, expected):
    assert effect(text) == expected


def test_the_command_lines_options():
    image = parsed('[image]\ntransparent = "none"\nalpha-entries = "246-250, 254"').image
    assert image == {"transparent": False, "alpha_entries": ["246-250", "254"]}
    assert parsed('[image]\ntransparent = "ff00ff"').image == {"transparent": "#ff00ff"}


def test_a_masks_name_may_hold_the_pictures(tmp_path):
    for name in ("ship.png", "ship_pc.png"):
        (tmp_path / name).write_bytes((ROOT / "assets" / "ship.png").read_bytes())
    (tmp_path / "ship.cycle.toml").write_text('[image]\nteam-mask = "{name}_pc.png"')
    ship = pc.load(tmp_path / "ship.png", stage=pc.Stage())
    assert (ship.remap("mask", "blue").rgba() != ship.rgba()).any()


def test_the_ramps_and_hues_that_info_prints(tmp_path, capsys):
    (path := tmp_path / "ship.png").write_bytes((ROOT / "assets" / "ship.png").read_bytes())
    plain = pc.load(path, stage=pc.Stage()).rgba()
    main(["info", str(path)])
    printed = re.findall(r"#\w{6},\S+|COLOR_FROM|hue:#[\w:]+|pc\.Hue\(.*?\)", capsys.readouterr().out)
    assert len(printed) > 6
    for text in printed:
        path.with_suffix(".cycle.toml").write_text(f"[[remap]]\ncolor_from = '{text}'\ncolor_to = '4000ff'")
        assert (pc.load(path, stage=pc.Stage()).rgba() != plain).any(), text


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("blend = True", "true or false, in lower case"),
        ("blend = yes", "true or false"),
        ('entries = pc.Hue("#d84c14", within=29)', "Write a hue as"),
        ("entries = \u201c1-8\u201d", "straight quotes"),
        ("entries = [#9c2410, #b83410]", 'in quotes: "#9c2410"'),
        ('entries = ["#102030", #b83410]', 'in quotes: "#b83410"'),
        ("color = #9c2410", 'in quotes: "#9c2410"'),
        ("color = 9c2410", 'in quotes: "9c2410"'),
        ("entries = 1-8", 'in quotes: "1-8"'),
        ("mode = reverse  # downhill", 'in quotes: "reverse"'),
        ("entries = [red, blue]", 'in quotes: "red"'),
        ("mask = masks/sea.png", 'in quotes: "masks/sea.png"'),
        ("speed = 8,5", "point, not a comma: 8.5"),
        ("speed = .5", "before its point: 0.5"),
        ("speed = -.25", "before its point: -0.25"),
        ("speed = 5.", "after its point: 5.0"),
        ("speed = 08", "Write 8"),
        ("speed = 1/60", "Sums"),
        ("speed = 7.5 steps/s", "no unit: 7.5"),
        ("speed = 8;", "Remove the comma or semicolon"),
        ("speed =", "Give speed a value"),
        ("speed: 8", "in place of the colon"),
        ("speed 8", "key = value"),
        ("speed\u00a0= 8", "invisible"),
        ("sky color = 8", "sky_color"),
        ('entries = "1-8", speed = 5', "Start a new one at speed"),
        ("entries = 1, 2, 3", "square brackets"),
        ("entries = (1, 2, 3)", "square brackets"),
        ("entries = range(1, 9)", '"32-39"'),
        ('where = pc.Hue("#3060c0")', '"hue:#3060c0"'),
        ("entries = [1 2 3]", "commas between"),
        ("entries = [1, 2, 3", "not closed"),
        ('entries = "1-8', "quote is not closed"),
        ("entries = '1-8", "quote is not closed"),
        ('keyframes = { 6: "pink" }', "in place of each colon"),
        ('keyframes = { 6 = "pink",', "braces on one line"),
        ("```", "Remove the line"),
        ("// water", "starts with #"),
        ("[[cycle]", r"[[cycle]]"),
        ("start = 1", "given twice"),
    ],
)
@pytest.mark.parametrize("after", ["", "\nrate = 8\n\n[[tint]]\n"])
def test_an_error_shows_the_line_with_advice_that_fits_it(line, advice, after):
    with pytest.raises(ValueError) as error:
        parsed(f"# Lava\n[[cycle]]\nstart = 0\n{line}{after}")
    shown = line.replace("\u00a0", " ")
    assert str(error.value).startswith(f"art.cycle.toml: Line 4 is not valid TOML: `{shown}`. ")
    assert advice in str(error.value).partition("`. ")[2]


@pytest.mark.parametrize(
    ("items", "error"),
    [('"red"\n"blue"', "Line 4.*comma at the end of the line above"), ('"red",\nblue,', "Line 4.*quotes")],
)
def test_a_slip_inside_a_list_of_several_lines(items, error):
    with pytest.raises(ValueError, match=error):
        parsed(f"[[cycle]]\nentries = [\n{items}\n]\nrate = 1")


@pytest.mark.parametrize(
    "text",
    [
        "[[cycle]]\nentries = " + "[" * 3000 + "]" * 3000,
        "[[cycle]]\nentries = " + "{a=" * 3000 + "1" + "}" * 3000,
        "[[cycle]]\nentries" + ".a" * 3000 + " = 1",
        "[[cycle]]\nentries" + ' . "a"' * 3000 + " = 1",
        "[image" + ".a" * 3000 + "]",
    ],
    ids=range(5),
)
def test_deep_nesting_is_refused(text):
    with pytest.raises(ValueError, match=r"^art\.cycle\.toml: .{0,60}limit of 16 deep.{0,99}$"):
        parsed(text)


def test_brackets_and_dots_in_strings_and_comments_are_not_nesting():
    assert parsed(f'# {"[." * 99}\n[image]\ntag = "{"[." * 99}"').image == {"tag": "[." * 99}


def test_a_damaged_sidecar_parses_or_gets_one_line():
    text = """[image]\ntransparent = "none"\n[[cycle]]\nentries = ["1-4, 9", "9c2410", [1, 2, 3]] # lava\nrate = 0.5
[[day_night]]\nlength = 9\nkeyframes = { 6.5 = '102030' }\n[[track]]\nentry = "3"\ncolors = "red (4,5,6)"\nrate = 1"""
    assert len(parsed(text).effects) == 3
    for data in mutations(text.encode()):
        try:
            parsed(data.decode(errors="replace"))
        except (ValueError, FileNotFoundError) as error:
            assert "\n" not in str(error) and (
                isinstance(error, OSError) or str(error).startswith("art.cycle.toml")
            )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[[glow]]\nentries = "1..8"', 'Write "1-8"'),
        ('[[ripple]]\nwhere = "1...8"', 'Write "1-8"'),
        ('[[glow]]\nentries = "nope.gpl"', "nope.gpl, which is missing"),
        ("[[glow]]\nentries = [\n #9c2410,\n #b83410\n]", "each colour in quotes"),
        ("[image]\ntransparent = [\n #9c2410\n]", "each colour in quotes"),
        ("[[tint]]\ncolor = 102030", 'in quotes: "#102030"'),
        ("[[glow]]\nentries = [102030, 405060]", 'in quotes: "#102030"'),
        ("[[day_night]]\nlength = 9\nkeyframes = { 6 = 102030 }", 'in quotes: "#102030"'),
        ('[image]\nframe_size = "large"', r"such as 16 or \[16, 32\]"),
        ('[image]\nframes = "4"', "without quotes"),
        ('[[remap]]\ncolor_from = "1-4"\ncolor_to = "gold=e0b020"', 'Write color_to = "e0b020"'),
        ('[[remap]]\ncolor_from = "1-4"\ncolor_to = "ice=ice.gpl"', 'Write color_to = "ice.gpl"'),
        ('[[remap]]\ncolor_from = "1-4"\ncolor_to = "team:bleu"', "Did you mean 'blue'"),
    ],
)
def test_a_slip_in_a_value_names_the_table_and_the_remedy(text, words):
    with pytest.raises((ValueError, FileNotFoundError), match=rf"^art\.cycle\.toml, \[.*{words}"):
        parsed(text)


def test_a_color_that_is_commented_out_of_a_list_stays_out():
    assert effect('[[glow]]\nentries = [\n"#102030",\n#b83410\n]') == pc.Glow(["#102030"])


def test_bare_numbers_in_entries_are_indices_and_brackets_make_a_color():
    assert effect('[[glow]]\nentries = "156,36,16"') == pc.Glow([156, 36, 16])
    assert effect('[[glow]]\nentries = "(156,36,16)"') == pc.Glow(["#9c2410"])


@pytest.mark.parametrize("typed", ["60x45", "60 X 45", "60, 45"])
def test_a_frame_size_as_info_prints_it(typed):
    assert parsed(f'[image]\nframe_size = "{typed}"').image == {"frame_size": [60, 45]}


def test_a_ready_team_is_the_same_in_code_in_a_sidecar_and_on_the_command_line(tmp_path):
    (path := tmp_path / "ship.png").write_bytes((ROOT / "assets" / "ship.png").read_bytes())
    ship = pc.load(path, stage=pc.Stage())
    for typed in ("blue", "team:blue"):
        assert not main(["remap", str(path), "--to", typed, "-o", str(tmp_path / "out.png")])
        assert (
            pc.load(tmp_path / "out.png").rgba() == ship.remap(pc.COLOR_FROM, pc.TEAMS["blue"]).rgba()
        ).all()
    for typed, color in {"team:blue": pc.TEAMS["blue"], "blue": "blue"}.items():
        path.with_suffix(".cycle.toml").write_text(
            f'[[remap]]\ncolor_from = "COLOR_FROM"\ncolor_to = "{typed}"'
        )
        assert (pc.load(path).rgba() == ship.remap(pc.COLOR_FROM, color).rgba()).all()
