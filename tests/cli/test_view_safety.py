"""The editor loses nobody's work, and always leaves a way forward."""

from pathlib import Path

import numpy as np
import pytest

from tests.cli import samples as s
from tests.cli.artist import CTRL, in_game, saved, two_pools
from tests.pixels import assert_same


def listed(artist):
    return [item["text"] for item in artist.widget("Effects").item_list]


@pytest.mark.parametrize("has_effect", [False, True])
def test_it_asks_before_quitting_with_paint_that_has_no_effect(view, has_effect):
    artist = view(s.indexed())
    artist.click(*["Day, night"] * has_effect, "Brush")
    artist.drag(artist.pixel(1, 1))
    artist.press("q")
    artist.click(*["Save and quit"] * has_effect, "Cancel")
    assert artist.viewer.commands.is_open
    artist.press("s", held=CTRL)
    assert "no effect yet" in artist.message
    artist.click("Glow", "Delete", "Save")
    artist.press("q")
    assert not artist.viewer.commands.is_open


@pytest.mark.parametrize("is_unsaved", [False, True])
def test_it_asks_before_saving_what_undo_took_back_past_anothers_change(view, is_unsaved):
    artist = view(s.indexed(s.cycle("0-3", 2)))
    artist.click(*["Day, night"] * is_unsaved)
    sidecar = Path("art.cycle.toml")
    sidecar.write_text(sidecar.read_text() + "# theirs\n")
    artist.wait(2)
    if is_unsaved:
        artist.click("Save", "Load theirs")
    artist.click("Undo", "Save", "Cancel")
    assert "# theirs" in sidecar.read_text()
    artist.click("Save", "Save mine")
    assert "# theirs" not in sidecar.read_text()
    artist.click("Day, night", "Save")
    assert not artist.viewer.dialogs.is_open and not artist.editor.is_unsaved


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize(
    "case",
    ["art.png Flow", "art.png Glow", "art.png Team", "art.png Cycle", "level.tmx Glow", "level.tmx Flow"],
)
def test_an_effect_whose_mask_is_gone_is_named_and_can_be_deleted(view, case, is_open):
    path, effect = case.split()
    two_pools()
    s.level()
    artist = view(path)
    artist.click("Day, night", "Brush")
    artist.drag(artist.pixel(1, 2), artist.pixel(3, 2))
    artist.click(effect, "Save")
    (mask,) = Path().glob("*mask.png")
    mask.unlink()
    artist = artist if is_open else view(path)
    artist.wait(2)
    artist.wait(6)
    artist.choose(1)
    assert f"Effect 2 ({effect}): Its mask file, {mask}, is missing" in artist.message
    artist.click("Delete", "Save")
    assert [name for name, _ in saved(Path(path).stem)] == ["day_night"]
    assert in_game(path).any()


def test_a_mask_that_is_put_back_mends_its_effects(view):
    two_pools()
    artist = view("art.png")
    artist.click("Brush")
    for x in (1, 12):
        artist.drag(artist.pixel(x, 2))
        artist.click("Glow", "Save")
    lit = in_game("art.png", night=True)
    Path("art.mask.png").rename("aside.png")
    artist = view("art.png")
    artist.choose(0)
    artist.click("Delete")
    assert "Effect 1 (Glow): Its mask file" in artist.message
    artist.click("Undo")
    Path("aside.png").rename("art.mask.png")
    artist.wait(2)
    artist.wait(6)
    artist.press("escape")
    assert not artist.message
    assert_same(artist.picture(), lit, within=1)


def test_a_missing_mask_that_no_effect_needs_is_dropped(view):
    artist = view(s.indexed('[image]\nmask = "gone.png"\n' + s.cycle("0-3", 2)))
    artist.click("Save")
    assert [name for name, _ in saved()] == ["cycle"]


@pytest.mark.parametrize(("height", "sizes"), [(48, ["none", "8", "16"]), (45, [])])
def test_only_tile_sizes_that_fit_are_offered_in_a_menu_that_fits(view, height, sizes):
    s.true_color(np.tile(two_pools(), (4, 2, 1))[:height], '[[ripple]]\nwhere = "hue:blue"')
    artist = view("art.png")
    artist.choose(0)
    menu = artist.viewer.right.settings.widgets.get("Tile size")
    assert [text for text, _ in (menu.options_list if menu else [])] == sizes
    if menu:
        artist.click("Tile size")
        assert menu.current_state.options_selection_list.rect.bottom <= menu.rect.centery


def test_the_list_and_its_errors_are_in_the_artists_words(view):
    preset = '[[preset]]\nname = "water"\nentries = 9\n'
    artist = view(s.indexed(s.cycle("1-4", 2) + preset + '[[ripple]]\nwhere = "hue:blue"\ntile = 8'))
    assert listed(artist) == [
        "1  Cycle: 4 colours",
        "2  Preset (water): 1 colour",
        "3  Ripple: shades of blue",
    ]
    artist.settle()
    assert artist.message.startswith("Effect 3 (Ripple): ")


@pytest.mark.parametrize("table", ["[[lamp]]\nx = 1\ny = 1", '[[glow]]\nentries = "{}"'])
def test_choosing_a_light_brings_the_night(view, table):
    s.with_sidecar(s.level(), table.format(s.hexes(s.COLORS)[5]))
    artist = view("level.tmx")
    artist.choose(0)
    artist.press("escape")
    assert_same(artist.picture(), in_game("level.tmx", night=True), within=1)
