"""Folders on the command line, and whose sidecar is whose."""

from pathlib import Path

import numpy as np
import pytest

import pygame_cycle as pc
from pygame_cycle.formats.set_sidecar import set_sidecar
from tests.cli import samples as s
from tests.cli.artist import saved
from tests.pixels import assert_same, rgba

REDS = [[(200, 40, 30, 255), (120, 20, 15, 255), (90, 90, 90, 255)]]
TEAM = '[[remap]]\ncolor_from = "hue:#c8281e"\ncolor_to = "#2850e6"\nname = "team"\n'


def hero(sidecar=TEAM):
    s.true_color(REDS, name="hero/idle.png")
    s.true_color([[REDS[0][1], REDS[0][1], REDS[0][2]]], name="hero/walk.png")
    if sidecar:
        Path("hero/hero.cycle.toml").write_text(sidecar)


def is_blue(pixels):
    return pixels[0, 0, 2] > pixels[0, 0, 0]


@pytest.mark.parametrize("sidecar", ["hero/hero.cycle.toml", "hero.cycle.toml"])
def test_render_shows_a_set_as_a_game_does(cli, refused, sidecar):
    hero()
    Path("hero/hero.cycle.toml").rename(sidecar)
    cli("render", "hero", "-o", "hero.png")
    images = pc.load_set("hero", stage=pc.Stage())
    shown = rgba("hero.png")
    assert is_blue(shown)
    assert_same(shown[shown[..., 3] > 0][None], np.hstack([each.rgba() for each in images.values()]))
    assert "outside that folder" in refused("render", "hero", "-o", "hero/all.png")


def test_render_loops_a_set(cli):
    hero('[[cycle]]\nentries = ["#c8281e", "#78140f"]\nrate = 2')
    cli("render", "hero", "-o", "out.gif")
    frames, _ = s.played("out.gif")
    assert [tuple(frame[0, 0]) for frame in frames] == REDS[0][:2]


def test_a_folder_leads_to_its_map(view, refused, monkeypatch):
    Path("level").mkdir()
    monkeypatch.chdir("level")
    s.with_sidecar(s.level(), "[[lamp]]\nx = 1\ny = 1")
    monkeypatch.chdir("..")
    assert view("level").editor.art.document.kind == "map"
    assert_same(pc.load_set("level", stage=pc.Stage())["sheet"].rgba(), s.opaque(s.COLORS))
    Path("level/other.tmx").write_text(Path("level/level.tmx").read_text())
    assert f"such as {Path('level/level.tmx')}" in refused("render", "level", "-o", "out.png")


@pytest.mark.parametrize(
    ("picture", "more", "is_the_sets"),
    [
        ("hero.png", "", False),
        ("hero.png", '[[animation]]\nname = "all"\nframes = "*"', True),
        ("hero/hero.png", "", True),
        ("hero/hero.png", '[image]\nteam_mask = "hero.team_mask.png"', False),
    ],
)
def test_a_picture_with_the_folders_name_keeps_its_own_sidecar(picture, more, is_the_sets):
    hero("")
    s.true_color([[(200, 40, 30, 255)]], TEAM + more, picture)
    s.true_color([[(255, 255, 255, 255)]], name="hero/hero.team_mask.png")
    assert (set_sidecar(Path("hero")) is not None) == is_the_sets


def test_a_set_is_saved_apart_from_a_picture_of_its_name(view):
    hero("")
    s.true_color(REDS, name="hero/hero.png")
    artist = view("hero")
    artist.drag(artist.pixel(0, 0))
    artist.click("Team", "#2850e6", "Save")
    assert saved("hero/hero.set")[0][0] == "remap"
    assert is_blue(pc.load_set("hero", stage=pc.Stage())["idle"].rgba())
    assert_same(pc.load("hero/hero.png", stage=pc.Stage()).rgba(), np.array(REDS))


def test_remap_takes_the_sets_team_region(cli):
    hero()
    assert not cli("remap", "hero", "--to", "green", "-o", "out").err
    images = pc.load_set("hero", stage=pc.Stage())
    images.set_team(pc.TEAMS["green"], "team")
    for name, image in images.items():
        assert_same(rgba(f"out/{name}_green.png"), image.rgba())
    Path("hero/hero.cycle.toml").write_text(TEAM + "[[day_night]]\nlength = 60")
    said = cli("remap", "hero", "--to", "green", "-o", "out").err
    assert "without this set's effects" in said and "[[remap]]" not in said and "Team" not in said


@pytest.mark.parametrize("tool", ["Hue", "Patch"])
def test_remap_takes_a_pictures_team_region_and_the_variant_loads_in_its_team(view, cli, tool):
    artist = view(s.true_color(REDS))
    artist.click(tool)
    artist.drag(artist.pixel(0, 0))
    artist.click("Team", "#2850e6", "Save")
    cli("remap", "art.png", "--to", "green", "-o", "out")
    image = pc.load("art.png", stage=pc.Stage())
    image.set_team(pc.TEAMS["green"], "team")
    assert_same(pc.load("out/art_green.png", stage=pc.Stage()).rgba(), image.rgba())


def test_remap_says_how_to_make_a_team_region(refused):
    hero("")
    said = refused("remap", "hero", "--to", "green", "-o", "out")
    assert "has no team region" in said and "No colour of --from" not in said
