"""The editor's picks, teams, sets and stored cycles."""

import shutil
from pathlib import Path

import numpy as np
import pygame
import pytest

import pygame_cycle as pc
from pygame_cycle.cli.viewer import team_strip
from tests.art import cycled
from tests.cli import samples as s
from tests.cli.artist import CTRL, SHIFT, WATER, in_game, saved, two_pools
from tests.pixels import assert_same

SHIRT = np.array([(150, 30, 30, 255), (200, 40, 40, 255), (230, 70, 70, 255)], np.uint8)
SKIN = np.array([(190, 130, 95, 255), (230, 165, 125, 255)], np.uint8)


def figure(name="art.png", top=0):
    """6x8, with a clear border: two rows of skin over three of a red shirt, some 23 degrees apart."""
    pixels = np.zeros((8, 6, 4), np.uint8)
    pixels[top + 1 : top + 6, 1:5] = np.concatenate([SKIN, SHIRT])[:, None]
    s.true_color(pixels, name=name)
    return pixels


def picked(artist):
    art = artist.editor.art
    return artist.editor.state.pick.region(art)[art.spots(art.document.rect)]


def changed(image, art):
    return (image.rgba() != art).any(axis=2)


@pytest.mark.parametrize("row", [3, 4, 5])
def test_a_click_on_any_shade_of_a_shirt_leaves_out_the_skin(view, row):
    art = figure()
    artist = view("art.png")
    artist.drag(artist.pixel(2, row))
    assert picked(artist).any(axis=1).nonzero()[0].tolist() == [3, 4, 5]
    artist.slide("Colour range", 0.4)
    assert (picked(artist) == (art[..., 3] > 0)).all()
    assert pc.Hue.of_key(*artist.editor.state.pick.keys).color == s.hexes([art[row, 2, :3]])[0]


def test_the_lumberjacks_team_is_his_shirt(view, corpus):
    shutil.copytree(corpus / "games/lumberjack", "jack", copy_function=shutil.copyfile)
    Path("jack").chmod(0o755)
    artist = view("jack")
    colors = artist.editor.art.entries.table[artist.editor.art.rows_in(artist.editor.art.document.rect)]
    y, x = np.argwhere(colors == int.from_bytes(bytes.fromhex("783728ff"), "little"))[0].tolist()
    artist.drag(artist.pixel(x, y))
    artist.click("Team", "Save")
    jack = pc.load_set("jack", stage=pc.Stage())
    before = jack["0/0001"].rgba()
    jack.set_team("blue")
    recolored = changed(jack["0/0001"], before)
    assert recolored[(before == (0x78, 0x37, 0x28, 255)).all(axis=2)].all()
    assert recolored.sum() > 25 and not recolored[before[..., 1] > 110].any()


def test_a_click_on_a_clear_index_picks_nothing(view):
    artist = view(s.indexed(transparency=0))
    artist.click("Colour")
    artist.drag(artist.pixel(0, 0))
    assert not artist.editor.state.pick


def test_one_click_picks_every_window_with_its_gleam_but_not_the_river(view):
    pixels = np.full((20, 40, 4), (120, 60, 30, 255), np.uint8)
    windows = np.zeros((20, 40), bool)
    for left in (2, 12, 30):
        windows[2:7, left : left + 4] = True
    pixels[windows] = pixels[12:] = WATER[2]
    pixels[4, [3, 13, 31]] = 255
    artist = view(s.true_color(pixels))
    artist.click("Similar")
    artist.drag(artist.pixel(12, 2))
    assert (picked(artist) == windows).all()
    artist.click("Glow", "Save")
    assert ((in_game("art.png", night=True)[..., 0] > 200) == windows).all()


def test_each_painted_team_region_changes_by_itself(view):
    art = two_pools()
    artist = view("art.png")
    artist.click("Patch")
    for x in (2, 12, 7):
        artist.drag(artist.pixel(x, 2))
        artist.click("Team")
    artist.click("Save")
    for name, columns in {"team": range(7), "team2": range(9, 16), "team3": range(7, 9)}.items():
        image = pc.load("art.png", stage=pc.Stage())
        assert_same(image.rgba(), art)
        image.set_team("green", name)
        assert (changed(image, art) == np.isin(np.arange(16), columns)).all()
        assert len(np.unique(image.rgba()[:, columns].reshape(-1, 4), axis=0)) == (len(columns) + 2) // 3
    again = view("art.png")
    again.choose(1)
    assert picked(again).any(axis=0).nonzero()[0].tolist() == list(range(9, 16))


@pytest.mark.parametrize("under_a_glow", [False, True])
def test_a_painted_cycle_turns_only_its_own_pixels(view, under_a_glow):
    art = two_pools()
    artist = view("art.png")
    artist.click("Patch")
    artist.drag(artist.pixel(2, 2))
    artist.click(*["Glow"] * under_a_glow, "Cycle", "Save")
    shades = (art[:, :7, 0, None] == WATER[:, 0]).argmax(axis=2)
    for steps in range(3):
        shown = in_game("art.png", (steps + 0.5) / 6)
        assert_same(shown[:, :7], WATER[(shades - steps) % 3], within=1)
        assert_same(shown[:, 7:], art[:, 7:])
    assert ((in_game("art.png", night=True)[:, :7, 0] > 200) == under_a_glow).all()
    artist.click("Order by lightness", "Save")
    assert_same(in_game("art.png", 0.25)[:, :7], WATER[(shades + 1) % 3], within=1)
    artist.click("Delete", "Save")
    assert_same(in_game("art.png", 0.25), art)


def test_two_painted_cycles_of_the_same_colours_stay_apart(view):
    art = two_pools()
    artist = view("art.png")
    artist.click("Patch")
    for x in (2, 12):
        artist.drag(artist.pixel(x, 2))
        artist.click("Cycle")
    artist.slide("Steps a second", 0)
    artist.click("Save")
    moved = (np.abs(in_game("art.png", 0.25) - art.astype(int)) > 1).any(axis=2)
    assert (moved == (np.arange(16) < 7)).all()


def test_painted_water_keeps_its_detail_and_a_painted_beacon_blinks_as_one(view):
    two_pools()
    artist = view("art.png")
    artist.click("Patch")
    artist.drag(artist.pixel(2, 2))
    artist.click("Preset")
    for name, shades in [("water", 3), ("beacon", 1), ("lava", 3)]:
        artist.editor.change({"name": name})
        artist.click("Save")
        assert len(np.unique(in_game("art.png")[:, :7].reshape(-1, 4), axis=0)) == shades


def test_a_cycle_over_a_part_of_other_paint_is_refused(view):
    two_pools()
    artist = view("art.png")
    artist.click("Brush")
    artist.drag(artist.pixel(0, 0), artist.pixel(6, 0))
    artist.click("Glow", "Patch")
    artist.drag(artist.pixel(2, 2))
    artist.click("Cycle")
    assert "partly overlaps" in artist.message and len(artist.editor.effects) == 1


@pytest.mark.parametrize("words", [["hero"], ["hero/walk_*.png"], ["hero/walk_1.png", "hero/walk_2.png"]])
def test_a_set_has_one_sidecar_for_all_its_pictures(view, words):
    art = {f"walk_{number}": figure(f"hero/walk_{number}.png", number - 1) for number in (1, 2)}
    artist = view(*words)
    artist.drag(artist.pixel(2, 4))
    artist.click("Team", "Save")
    (sidecar,) = Path("hero").glob("*.toml")
    hero = pc.load_set("hero", stage=pc.Stage(), sidecar=None if words == ["hero"] else sidecar)
    hero.set_team("blue")
    for name, pixels in art.items():
        assert (changed(hero[name], pixels) == (pixels[..., 0] > 3 * pixels[..., 1].astype(int))).all()
    assert view(*words).editor.effects == artist.editor.effects


@pytest.mark.parametrize("entries_a_frame", [1, 1000])
def test_the_eight_teams_are_the_ready_ones_and_follow_the_hour(view, monkeypatch, entries_a_frame):
    monkeypatch.setattr(team_strip, "_ENTRIES_A_FRAME", entries_a_frame)
    figure()
    artist = view("art.png")
    artist.drag(artist.pixel(2, 4))
    artist.click("Team", "Save")
    artist.press("n")
    artist.wait(0)
    artist.wait(0)
    stage = pc.Stage()
    stage.add(pc.Tint("#46508c"))
    image = pc.load("art.png", stage=stage)
    artist.export()
    (gif,), _ = s.played("art-preview.gif")
    scale = gif.shape[1] // 24
    for at, (cell, color) in enumerate(zip(artist.viewer.strip.cells, pc.TEAMS.values(), strict=True)):
        image.set_team(color)
        assert artist.color(cell.center) == tuple(image.rgba()[3, 2])
        place = pygame.Rect(at % 4 * 6, at // 4 * 7, 6, 7)
        assert_same(
            gif[::scale, ::scale][place.top : place.bottom, place.left : place.right], image.rgba()[:7]
        )


def test_a_stored_cycle_is_changed_moved_and_stopped_by_the_sidecar(view):
    artist = view(path := s.lbm((2, 6, 16384, 1)))
    before = Path(path).read_bytes()
    artist.choose(0)
    artist.slide("Steps a second", 0)
    artist.click("Save")
    assert saved() == [("cycle", {"entries": "2-6", "rate": 0.5})]
    assert_same(in_game(path, 2.1), s.opaque(cycled(s.COLORS, range(2, 7), 0.5, 2.1)))
    artist.click("Colour")
    artist.drag(artist.pixel(7, 0), held=SHIFT)
    artist.drag(artist.pixel(2, 0), held=CTRL)
    artist.click("Save")
    assert_same(in_game(path, 2.1), s.opaque(cycled(s.COLORS, range(3, 8), 0.5, 2.1)))
    artist.click("Undo", "Undo", "Undo", "Delete", "Save")
    assert_same(in_game(path, 0.03), s.opaque(s.COLORS))
    assert Path(path).read_bytes() == before
