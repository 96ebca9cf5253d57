import json
import sys
from pathlib import Path

import pytest

import pygame_cycle as pc
from tests.cli import samples as s


@pytest.fixture
def info(cli):
    return lambda *words: json.loads(cli("info", *words, "--json").out)


def test_cycles_are_the_files_active_ranges_whatever_the_sidecar_does(info):
    s.lbm((0, 3, 16384, 1), (0, 3, 16384, 1), (4, 7, 8192, 3), (8, 9, 16384, 0))
    report = info(s.with_sidecar("art.lbm", s.cycle("0-3", 2) + s.cycle("20-25", 1)))
    assert (report["width"], report["height"], report["entries"], report["depth"]) == (8, 4, 32, 8)
    ranges = [(each["low"], each["high"], each["rate"], each["mode"]) for each in report["cycles"]]
    assert ranges == [(0, 3, 60, "forward"), (0, 3, 60, "forward"), (4, 7, 30, "reverse")]
    assert [each["arguments"]["entries"] for each in report["effects"]] == ["0-3", "20-25"]


def test_it_says_whether_a_range_or_the_sidecar_wins(info, cli):
    s.lbm((0, 3, 16384, 1), (4, 7, 8192, 3), (8, 11, 8192, 1))
    art = s.with_sidecar("art.lbm", s.cycle("0-3", 2) + s.cycle("6-7", 1))
    outcomes = [(each["replaced_by"], each["shared_with"]) for each in info(art)["cycles"]]
    assert outcomes == [("art.cycle.toml", None), (None, "art.cycle.toml"), (None, None)]
    text = cli("info", art).out
    assert (text.count("The sidecar wins"), text.count("Both play")) == (1, 1)

    level = s.level()
    cli("export", s.lbm((0, 3, 16384, 1), (4, 7, 8192, 3), name="two.lbm"), "-o", "sheet.png")
    s.with_sidecar("sheet.png", s.cycle("4-7", 2))
    assert [bool(each["replaced_by"]) for each in info(level)["cycles"]] == [False, True]


def test_animations_maps_and_palettes(info, cli):
    frames = [s.opaque(s.COLORS), s.opaque(s.COLORS[::-1])]
    report = info(s.animation(frames, [100, 250]))
    assert (report["frames"], report["durations"], report["indexed"]) == (2, [0.1, 0.25], True)
    report = info(s.level(s.cycle("0-3", 2), own=s.cycle(s.hexes(s.COLORS[8:10]), 1)))
    assert (report["kind"], report["width"], report["cells"], len(report["effects"])) == ("map", 8, [2, 1], 2)
    assert "2x1 cells" in cli("info", "level.tmx").out
    Path("TEAM.HEX").write_bytes(b"\xef\xbb\xbf" + "\r\n".join(s.hexes(pc.GREEN)).encode())
    report = info("TEAM.HEX")
    assert (report["colors"], report["team_ramps"][0]["name"]) == (s.hexes(pc.GREEN), "GREEN")


def test_team_ramps_and_near_misses(info, cli):
    blues = [(10, 20, 90), (20, 40, 180), (90, 110, 250)]
    report = info(s.true_color([[*pc.COLOR_FROM[:3], (254, 1, 0), (254, 1, 0), *blues, (99, 99, 99)]]))
    ramps = {ramp["name"]: ramp["colors"] for ramp in report["team_ramps"]}
    assert ramps == {"COLOR_FROM": s.hexes(pc.COLOR_FROM[:3]), "blue hue": s.hexes(blues)}
    assert report["near_misses"] == [
        {"ramp": "COLOR_FROM", "color": "#fe0100", "near": "#ff0000", "pixels": 2}
    ]
    assert "#fe0100 is nearly COLOR_FROM's #ff0000: 2 pixels" in cli("info", "art.png").out


def test_a_clear_picture_has_no_ramps(info):
    assert info(s.true_color([[(255, 0, 0, 0)]]))["team_ramps"] == []


def test_swatches_need_a_terminal_that_wants_color(cli, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    assert "\x1b" not in cli("info", s.indexed()).out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b[48;2;{};{};{}m".format(*s.COLORS[5]) in cli("info", "art.png").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in cli("info", "art.png").out


def test_corpus(corpus, info):
    for record in sorted((corpus / "images").glob("*.expected.json")):
        if not (expected := json.loads(record.read_text())).get("refuse"):
            report = info(str(record).removesuffix(".expected.json"))
            active = sum(each["active"] for each in expected.get("ranges", ()))
            found = report["width"], report["height"], len(report["cycles"])
            assert found == (expected["width"], expected["height"], active), record.name
    assert info(corpus / "sprites" / "wesnoth_spearman.png")["team_ramps"][0]["name"] == "WESNOTH"


def test_a_folder_with_one_map_is_that_map(cli, corpus):
    island = corpus / "games/island"
    assert cli("info", island).out == cli("info", island / "island.tmx").out
