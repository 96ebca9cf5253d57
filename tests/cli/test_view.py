import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygame_cycle as pc
from pygame_cycle.cli.tables import spans
from pygame_cycle.cli.view import show
from pygame_cycle.cli.viewer.kinds import TEAMS
from pygame_cycle.cli.viewer.pick_panel import describe_row
from pygame_cycle.cli.viewer.sidecar_text import SidecarText, new_table
from pygame_cycle.effects.keys import parse_keys
from pygame_cycle.formats.sidecar import read_tables
from tests.art import cycled
from tests.cli import samples as s
from tests.cli.artist import CTRL, SHIFT, WATER, in_game, saved, two_pools
from tests.pixels import assert_same, rgba

NIGHT = np.array((0x46, 0x50, 0x8C)) / 255


def turned(seconds, *how):
    return s.opaque(cycled(s.COLORS, range(4), 2, seconds, *how))


@pytest.mark.parametrize("make", [s.indexed, s.level])
def test_it_plays_pauses_steps_and_blends(view, make):
    artist = view(make(s.cycle("0-3", 2)))
    artist.wait(0.6)
    assert_same(artist.picture(), turned(0.6))
    artist.click("Pause")
    artist.wait(3)
    assert_same(artist.picture(), turned(0.6))
    for key, seconds in [(".", 1), (".", 1.5), (",", 1), (",", 0.5), (",", 0)]:
        artist.press(key)
        assert_same(artist.picture(), turned(seconds))
    artist.press("space", "f", "b")
    artist.wait(0.1)
    assert_same(artist.picture(), turned(0.25 + 0.2, "forward", True), within=1)


def test_the_hour_changes_only_what_is_seen(view):
    artist = view(s.indexed())
    artist.slide("Hour", 0.5, 0)
    assert_same(artist.picture(), s.opaque(np.array(s.COLORS) * NIGHT))
    artist.press(*"[" * 6)
    assert_same(artist.picture(), s.opaque(np.array(s.COLORS) * (0xFF, 0xA4, 0x90) / 255))
    artist.click("As saved")
    assert_same(artist.picture(), s.opaque(s.COLORS))
    assert not artist.editor.is_unsaved


@pytest.mark.parametrize("make", [s.indexed, s.level])
def test_picked_pixels_light_up_as_they_are_added_and_taken_away(view, make):
    artist = view(make())

    def lit():
        return np.argwhere((artist.picture() == s.opaque(s.COLORS)).all(axis=2)).tolist()

    artist.click("Colour")
    artist.move(artist.pixel(5, 1))
    first, second = describe_row(artist.editor, *artist.viewer.hovered())
    assert (first[-7:], second) == (s.hexes(s.COLORS)[13], "at 5, 1")
    artist.drag(artist.pixel(5, 1))
    artist.drag(artist.pixel(2, 3), held=SHIFT)
    assert lit() == [[1, 5], [3, 2]]
    artist.drag(artist.pixel(5, 1), held=CTRL)
    assert lit() == [[3, 2]]
    artist.press("z", held=CTRL)
    assert lit() == [[1, 5], [3, 2]]


def test_a_hue_flows_where_it_is_dragged_and_a_game_shows_the_same(view):
    art = two_pools()
    before = Path("art.png").read_bytes()
    artist = view("art.png")
    artist.drag(artist.pixel(2, 2))
    artist.click("Flow")
    artist.drag(artist.pixel(5, 5), artist.pixel(3, 4), artist.pixel(1, 5))
    artist.slide("Speed", 0.5, 0.2, 7 / 95)
    artist.press("s", held=CTRL)
    hue = f"hue:{s.hexes([WATER[1, :3]])[0]}"
    assert saved() == [("flow", {"where": hue, "direction": "left", "speed": 8})]
    artist.wait(10.3)
    assert_same(artist.picture(), in_game("art.png", 10.3))
    assert (artist.picture() != art).any()
    assert Path("art.png").read_bytes() == before
    artist.click("Undo")
    assert "speed" not in artist.editor.effect.values
    artist.click("Redo")
    assert not artist.editor.is_unsaved


@pytest.mark.parametrize("effect", ["Flow", "Ripple", "Sparkle", "Preset"])
def test_a_patch_less_an_erased_row_is_all_that_moves(view, effect):
    art = two_pools()
    artist = view("art.png")
    artist.click("Patch")
    artist.drag(artist.pixel(2, 2))
    artist.click(effect, "Eraser")
    artist.drag(artist.pixel(0, 0), artist.pixel(8, 0))
    artist.click("Save")
    moved = np.any([in_game("art.png", time) != art for time in np.arange(0, 4, 0.23)], axis=(0, 3))
    assert moved[1:, :7].any()
    assert not moved[0].any() and not moved[:, 7:].any()
    pick = artist.editor.state.pick
    again = view("art.png")
    again.choose(0)
    assert again.editor.state.pick == pick
    again.click("Delete", "Save")
    assert saved() == []


def test_paint_on_a_map_follows_its_tile_through_flips_and_frames(view):
    artist = view(s.level(layers=[("", f"1,{0x80000001}")], animations={0: [(0, 100), (1, 100)]}))
    artist.click("Brush")
    artist.drag(artist.pixel(1, 2))
    artist.click("Glow", "#ffffff", "Save")
    for seconds in (0.05, 0.15):
        night = in_game("level.tmx", seconds, night=True)
        assert np.argwhere(night[..., 0] > 200).tolist() == [[2, 1], [2, 6]]
    assert sorted(path.name for path in Path().glob("level.*")) == [
        "level.cycle.toml",
        "level.sheet.mask.png",
        "level.tmx",
    ]
    assert not Path("sheet.cycle.toml").exists()


def test_two_effects_share_one_painted_region_of_a_map(view):
    artist = view(s.level())
    artist.click("Brush")
    artist.drag(artist.pixel(1, 2))
    artist.click("Preset", "Glow", "As drawn", "Save")
    assert in_game("level.tmx", night=True)[2, 1].tolist() == [0x18, 0x40, 0x8C, 255]
    artist.click("Delete", "Save")
    assert in_game("level.tmx")[2, 1].tolist() == [0x18, 0x40, 0x8C, 255]


@pytest.mark.filterwarnings("ignore:Sparkle.*moves nothing")  # It has too few pixels for a highlight.
def test_overlapping_paint_takes_nothing_from_an_earlier_effect(view):
    artist = view(s.level())
    artist.click("Brush")
    artist.drag(artist.pixel(0, 2), artist.pixel(5, 2))
    artist.click("Glow", "Save")
    lit, first = in_game("level.tmx", night=True), artist.editor.state.pick
    artist.drag(artist.pixel(2, 0), artist.pixel(2, 3))
    artist.click("Sparkle", "Eraser")
    artist.drag(artist.pixel(2, 0))
    artist.click("Save")
    assert_same(in_game("level.tmx", night=True), lit)
    second = artist.editor.state.pick
    for position, pick in enumerate([first, second]):
        artist.choose(position)
        assert artist.editor.state.pick == pick
    artist.click("Delete", "Save")
    assert_same(in_game("level.tmx", night=True), lit)


def test_paint_on_a_strip_is_on_every_frame(view):
    artist = view(s.indexed("[image]\nframes = 2\ndurations = 0.1\n"))
    artist.click("Brush")
    artist.drag(artist.pixel(1, 2))
    artist.click("Glow", "Save")
    assert np.argwhere(rgba("art.mask.png")[..., 3]).tolist() == [[2, 1], [2, 5]]


def test_the_artists_own_mask_is_copied_and_not_written(view):
    mask = np.zeros((4, 8, 4), np.uint8)
    mask[0, 0] = 255, 0, 255, 255
    s.true_color(mask, name="marks.png")
    s.true_color(mask, name="art.mask.png")
    artist = view(s.indexed('[image]\nmask = "marks.png"\n[[glow]]\nentries = "#ff00ff"\non = "white"\n'))
    artist.click("Brush")
    artist.drag(artist.pixel(3, 3))
    artist.click("Glow", "Save")
    assert_same(rgba("marks.png"), mask)
    assert_same(rgba("art.mask.png"), mask)
    night = in_game("art.png", night=True)
    assert (night[0, 0].tolist(), night[3, 3].tolist()) == ([255] * 4, [0xFF, 0xD0, 0x60, 255])


@pytest.mark.parametrize("by_option", [True, False])
def test_a_cycle_is_picked_from_the_colours_of_the_artists_mask(view, by_option):
    mask = np.zeros((4, 8, 4), np.uint8)
    mask[0, :3] = WATER
    s.true_color(mask, name="marks.png")
    artist = (
        view(s.indexed(), "--mask", "marks.png")
        if by_option
        else view(s.indexed('[image]\nmask = "marks.png"'))
    )
    artist.click("Colour")
    artist.drag(artist.pixel(2, 0), artist.pixel(0, 0))
    artist.click("Cycle", "Save")
    assert sorted(saved(), reverse=True) == [
        ("image", {"mask": "marks.png"}),
        ("cycle", {"entries": s.hexes(WATER[::-1, :3]), "rate": 6}),
    ]


def test_typing_a_name_is_not_taken_for_keys(view):
    two_pools()
    artist = view("art.png")
    artist.drag(artist.pixel(7, 5))
    artist.click("Team", "Name")
    artist.press("end", "backspace", "q")
    artist.post(pygame.TEXTINPUT, text="q")
    artist.press("s", held=CTRL)
    assert saved()[0][1]["name"] == "teaq"
    assert artist.viewer.commands.is_open and not artist.viewer.dialogs.is_open


def test_lamps_are_placed_dragged_and_coloured(view):
    artist = view(s.level())
    artist.click("Lamp")
    artist.drag(artist.pixel(1, 1))
    artist.drag(artist.pixel(1, 1), artist.pixel(6, 2))
    artist.click("#ff5040", "Save", "Hue")
    (lamp,) = pc.load_map("level.tmx").lamps
    assert (lamp.x, lamp.y, lamp.color) == (6, 2, "#ff5040")
    artist.press("escape")
    assert_same(artist.picture(), in_game("level.tmx", night=True), within=1)


@pytest.mark.parametrize("tool", ["Hue", "Patch"])
def test_a_team_region_shows_in_eight_teams(view, tool):
    art = two_pools()
    artist = view("art.png")
    artist.click(tool)
    artist.drag(artist.pixel(7, 5))
    artist.click("Team", "Save")
    image = pc.load("art.png", stage=pc.Stage())
    assert_same(image.rgba(), art)
    for cell, color in zip(artist.viewer.strip.cells, TEAMS, strict=True):
        image.set_team(color, "team")
        assert artist.color(cell.center) == tuple(image.rgba()[5, 7])
    assert (image.rgba()[5, 7] != art[5, 7]).any()


@pytest.mark.parametrize("kind", ["indexed", "true colour", "map"])
def test_a_drag_picks_a_cycle_in_order(view, kind):
    makers = {"indexed": s.indexed, "true colour": lambda: s.true_color(s.opaque(s.COLORS)), "map": s.level}
    artist = view(path := makers[kind]())
    artist.click("Colour")
    artist.drag(artist.pixel(4, 1), artist.pixel(1, 1))
    artist.drag(artist.pixel(0, 3), held=SHIFT)
    artist.click("Cycle", "Save")
    assert_same(in_game(path, 0.4), s.opaque(cycled(s.COLORS, [12, 11, 10, 9, 24], 6, 0.4)))
    assert (artist.editor.effect.values["entries"] == ["12-9", 24]) == (kind == "indexed")


def test_a_run_of_the_palette_takes_the_place_of_a_stored_range(view):
    artist = view(s.lbm((2, 6, 16384, 1)))
    artist.drag(*(artist.viewer.left.palette.swatch(place).center for place in (2, 9, 6)))
    artist.press("return")
    artist.wait(0.9)
    assert_same(artist.picture(), s.opaque(cycled(s.COLORS, range(2, 7), 6, 0.9)))


def test_dragging_over_an_animation_names_the_entries_that_show(view):
    artist = view(s.animation([s.opaque(s.COLORS), s.opaque(s.COLORS[::-1])], 100))
    artist.wait(0.15)
    assert_same(artist.picture(), s.opaque(s.COLORS[::-1]))
    artist.click("Colour")
    artist.drag(artist.pixel(0, 0), artist.pixel(1, 0))
    artist.click("Cycle", "Save")
    palette = pc.load("art.gif", stage=pc.Stage()).palette
    assert [tuple(palette.source_colors[key % 256, :3]) for key in palette.effects[0].keys] == s.COLORS[
        :29:-1
    ]


HANDWRITTEN = """\
# Our pond.

# the slow one
[[cycle]]
Entries = "0-3"   # blues
RATE    = 2  # not faster

[glow]
entries = [
  5,  # lamp
]

# fire
[[cycle]]
entries = [8, 9]
rate = 1
"""


def test_saving_keeps_comments_order_line_ends_and_the_byte_order_mark(view):
    def as_on_windows(text):
        return text.replace("\n", "\r\n").encode("utf-8-sig")

    Path("art.cycle.toml").write_bytes(as_on_windows(HANDWRITTEN))
    artist = view(s.indexed())
    artist.choose(0)
    artist.slide("Steps a second", 1)
    artist.click("Save")
    assert Path("art.cycle.toml").read_bytes() == as_on_windows(HANDWRITTEN.replace("= 2 ", "= 30 "))
    artist.click("Down", "Glow", "Save")
    assert [name for name, _ in saved()] == ["glow", "cycle", "cycle", "glow"]
    text = Path("art.cycle.toml").read_text(encoding="utf-8-sig")
    assert text.startswith("# Our pond.\n\n[[glow]]") and "]\n\n# the slow one\n[[cycle]]" in text


@given(
    st.lists(st.tuples(st.sampled_from(["add", "remove", "swap", "change"]), st.integers(0, 9)), max_size=8)
)
def test_edited_text_holds_what_a_list_would(steps):
    text, expected = SidecarText.of(HANDWRITTEN.rstrip()), read_tables(HANDWRITTEN)
    for step, number in steps:
        at = number % max(len(expected), 1)
        if step == "add" or not expected:
            expected.append((("glow", "flow")[number % 2], {"where": [number] * 9 * number}))
            text = text.adding(new_table(*expected[-1]))
        elif step == "remove":
            del expected[at]
            text = text.removing(at)
        elif step == "swap":
            expected[0], expected[at] = expected[at], expected[0]
            text = text.swapping(0, at)
        else:
            expected[at][1]["blend"] = number
            text = text.changing(at, {"blend": number})
    assert read_tables(str(text)) == expected
    assert str(SidecarText.of(str(text))) == str(text)


@pytest.mark.parametrize(
    ("answer", "kept"), [("Save mine", "glow"), ("Load theirs", "cycle"), ("Cancel", "cycle")]
)
def test_it_asks_before_saving_over_a_change_on_disk(view, answer, kept):
    two_pools()
    artist = view("art.png")
    artist.drag(artist.pixel(1, 1))
    artist.click("Glow")
    s.with_sidecar("art.png", s.cycle("hue:blue", 1))
    artist.wait(2)
    artist.press("s", held=CTRL)
    assert saved()[0][0] == "cycle"
    artist.click(answer)
    assert saved()[0][0] == kept
    assert artist.editor.effects[0].name == ("cycle" if answer == "Load theirs" else "glow")


@pytest.mark.parametrize("answer", ["Save and quit", "Discard", "Cancel"])
def test_it_asks_before_quitting_with_unsaved_work(view, answer):
    artist = view(s.indexed())
    artist.click("Day, night")
    artist.post(pygame.QUIT)
    assert artist.viewer.commands.is_open
    artist.click(answer)
    assert artist.viewer.commands.is_open == (answer == "Cancel")
    assert Path("art.cycle.toml").exists() == (answer == "Save and quit")


def test_ctrl_c_in_the_terminal_asks_once_about_unsaved_work(view, monkeypatch, capsys):
    def interrupt(dt):
        raise KeyboardInterrupt

    artist = view(s.indexed())
    artist.click("Day, night")
    monkeypatch.setattr(artist.viewer, "frame", interrupt)
    with pytest.raises(KeyboardInterrupt):
        show(artist.viewer)
    assert "Save and quit" in artist.viewer.dialogs.buttons
    assert capsys.readouterr().err.count("unsaved work") == 1


def test_what_cannot_be_done_is_said_in_the_window(view):
    artist = view(s.indexed())
    artist.click("Flow")
    assert "Pick something first" in artist.message
    artist.click("Colour")
    assert not artist.message
    artist.drag(artist.pixel(1, 1))
    artist.click("Cycle")
    assert "two colours" in artist.message
    artist.drag(artist.pixel(2, 1), held=SHIFT)
    artist.click("Preset")
    artist.editor.change({"name": "traffic_light"})
    artist.click("Save")
    assert "Not saved" in artist.message and "3 entries" in artist.message
    assert not Path("art.cycle.toml").exists()


@pytest.mark.parametrize("alpha", [255, 128])
def test_a_gif_shows_unsaved_work_and_replaces_nothing(view, alpha):
    pixels = s.opaque(s.COLORS)
    pixels[3, 7, 3] = alpha
    Path("art-preview.gif").write_text("mine")
    artist = view(s.true_color(pixels))
    artist.click("Colour")
    artist.drag(artist.pixel(0, 0), artist.pixel(3, 0))
    artist.click("Cycle")
    artist.export()
    assert ("nearest" in artist.message) == (alpha < 255)
    frames, _ = s.played("art-preview-2.gif")
    assert (len(frames), Path("art-preview.gif").read_text()) == (4, "mine")
    expected = s.opaque(cycled(s.COLORS, range(4), 6, 0.2))
    assert_same(frames[1][::32, ::32][:3], expected[:3], within=0 if alpha == 255 else 8)


@pytest.mark.parametrize("path", ["art.png", "level.tmx"])
def test_a_gif_holds_the_part_that_is_in_view_at_the_hour(view, path):
    s.indexed(s.cycle("0-3", 2))
    s.level(s.cycle("0-3", 2))
    artist = view(path)
    artist.press("n")
    artist.viewer.camera.port.size = 64, 64
    artist.viewer.camera.center.update(2, 1)
    assert artist.viewer.camera.area == (1, 0, 3, 3)
    artist.export()
    frames, _ = s.played(f"{Path(path).stem}-preview.gif")
    assert len(frames) == 4
    assert_same(frames[1][::85, ::85], in_game(path, 0.6, night=True)[:3, 1:4], within=1)


def test_a_long_loop_is_cut_short_and_the_editor_says_so(view):
    artist = view(s.indexed(s.cycle("0-3", 0.1) + s.cycle("4-10", 30)))
    artist.export()
    frames, _ = s.played("art-preview.gif")
    assert len(frames) <= 120
    assert "speeds were changed" in artist.message


@pytest.mark.parametrize("broken", ["sheet.png", "sheet.cycle.toml", "level.cycle.toml", "level.tmx"])
def test_it_survives_a_broken_save(view, broken):
    artist = view(s.level())
    Path(broken).write_text("[[half saved")
    artist.wait(2)
    assert broken in artist.message
    assert_same(artist.picture(), s.opaque(s.COLORS))
    Path(broken).unlink()
    s.level(layers=[("", "2,1")])
    artist.wait(2)
    assert artist.message == "Reloaded."
    assert_same(artist.picture(), np.roll(s.opaque(s.COLORS), 4, axis=1))


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("steps", [("Hue", "Flow"), ("Patch", "Flow"), ("Patch", "Glow"), ("Patch", "Team")])
def test_an_effect_that_no_longer_fits_the_repainted_art_can_be_deleted(view, steps, is_open):
    two_pools()
    artist = view("art.png")
    artist.click(steps[0])
    artist.drag(artist.pixel(2, 2))
    artist.click(steps[1], "Save")
    repainted = np.full((14, 20, 4), (200, 40, 30, 255), np.uint8)
    s.true_color(repainted)
    artist = artist if is_open else view("art.png")
    artist.wait(2)
    artist.wait(6)
    assert "delete that effect" in artist.message
    artist.choose(0)
    artist.click("Delete", "Save")
    assert saved() == []
    artist.press("escape")
    artist.click("As saved")
    assert_same(artist.picture(), repainted)


def test_zoom_pan_resize_and_quit(view):
    artist = view(s.indexed())
    artist.move(artist.pixel(6, 3))
    artist.post(pygame.MOUSEWHEEL, y=-2, x=0)
    assert (artist.viewer.camera.zoom, artist.viewer.hovered()) == (16, (30, (6, 3)))
    before = artist.pixel(0, 0)
    artist.move((5, 5), rel=(20, -10), buttons=(0, 0, 1))
    assert artist.pixel(0, 0) == (before[0] + 20, before[1] - 10)
    artist.resize(1100, 660)
    artist.press("0")
    assert artist.viewer.right.rect.right == 1100
    assert_same(artist.picture(), s.opaque(s.COLORS))
    artist.post(pygame.QUIT)
    assert not artist.viewer.commands.is_open


def test_a_short_list_scrolls_to_the_chosen_effect(view):
    artist = view(s.level())
    artist.resize(960, 580)
    artist.click("Lamp")
    for x in range(6):
        artist.drag(artist.pixel(x, 1))
        artist.wait(0.1)
        box = artist.widget("Effects")
        assert box.rect.contains(box.item_list[x]["button_element"].rect)


def test_games_and_other_commands_load_nothing_of_the_editor():
    s.with_sidecar(s.level(), "[[lamp]]\nx = 1\ny = 1")
    code = f"""if True:
        import sys
        sys.path.insert(0, {str(Path(pc.__file__).parents[1])!r})
        import pygame_cycle as pc
        pc.load_map("level.tmx").still(), pc.load("sheet.png").surface
        assert "pygame_cycle.cli" not in sys.modules
        from pygame_cycle.cli import main
        assert main(["render", "level.tmx", "-o", "out.png"]) == 0
        print([name for name in sys.modules if name.startswith(("pygame_gui", "tomlkit", "i18n", "pygame_cycle.cli.view"))])
    """
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout.splitlines()[-1:] == ["[]"], result.stderr


@given(st.lists(st.integers(0, 6), min_size=1))
def test_spans_name_the_same_indices_in_order(indices):
    assert parse_keys(spans(indices)) == parse_keys(indices)
