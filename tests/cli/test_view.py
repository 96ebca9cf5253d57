from pathlib import Path

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygame_cycle as pc
from pygame_cycle.cli.arguments import parser
from pygame_cycle.cli.opening import open_document
from pygame_cycle.cli.tables import spans
from pygame_cycle.cli.viewer.panel import describe_entry
from pygame_cycle.cli.viewer.window import Viewer
from pygame_cycle.effects.keys import parse_keys
from tests.art import cycled
from tests.cli import samples as s
from tests.pixels import assert_same


class Artist:
    """Works a viewer by posted events, and reads its screen."""

    def __init__(self, path):
        arguments = parser().parse_args(["view", path])
        self.viewer = Viewer(open_document(arguments), lambda: open_document(arguments))
        self.viewer.frame(0)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))
        return self.viewer.frame(0)

    def press(self, *names):
        for name in names:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name))

    def move(self, point, rel=(0, 0), buttons=(0, 0, 0)):
        self.post(pygame.MOUSEMOTION, pos=point, rel=rel, buttons=buttons)

    def drag(self, start, *points):
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        for point in points:
            self.move(point, buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=[start, *points][-1], button=1)

    def wait(self, seconds):
        for _ in range(4):
            self.viewer.frame(seconds / 4)

    def pixel(self, x, y):
        return self.viewer.camera.on_screen(pygame.Rect(x, y, 1, 1)).center

    def swatch(self, place):
        return self.viewer.panel.swatch(place).center

    def color(self, point):
        return (*self.viewer.window.get_surface().get_at(point)[:3], 255)

    def picture(self):
        return np.array([[self.color(self.pixel(x, y)) for x in range(8)] for y in range(4)])


@pytest.fixture
def view():
    pygame.display.init()
    opened = []
    yield lambda path: opened.append(Artist(path)) or opened[-1]
    for artist in opened:
        artist.viewer.window.destroy()
    pygame.key.set_repeat()
    pygame.event.clear()


def turned(seconds, *how):
    return s.opaque(cycled(s.COLORS, range(4), 2, seconds, *how))


@pytest.mark.parametrize("make", [s.indexed, s.level])
def test_it_plays_pauses_steps_and_blends(view, make):
    artist = view(make(s.cycle("0-3", 2)))
    artist.wait(0.6)
    assert_same(artist.picture(), turned(0.6))
    assert artist.color(artist.swatch(1))[:3] == s.COLORS[0]
    artist.press("space")
    artist.wait(3)
    assert_same(artist.picture(), turned(0.6))
    for key, seconds in [(".", 1), (".", 1.5), (",", 1), (",", 0.5), (",", 0)]:
        artist.press(key)
        assert_same(artist.picture(), turned(seconds))
    artist.press("space", "f", "b")
    artist.wait(0.1)
    assert_same(artist.picture(), turned(0.25 + 0.2, "forward", True), within=1)


def test_time_of_day(view):
    artist = view(s.indexed())
    artist.press("n")
    assert_same(artist.picture(), s.opaque(np.array(s.COLORS) * (0x46, 0x50, 0x8C) / 255))
    artist.press(*"[" * 6)
    assert_same(artist.picture(), s.opaque(np.array(s.COLORS) * (0xFF, 0xA4, 0x90) / 255))
    artist.drag(artist.viewer.bar.buttons["N"].center)
    assert_same(artist.picture(), s.opaque(s.COLORS))


@pytest.mark.parametrize(("make", "name"), [(s.indexed, "Index 13"), (s.level, "Entry 13")])
def test_hovering_names_an_entry_and_picking_lights_it_up(view, make, name):
    artist = view(make())
    artist.move(artist.pixel(5, 1))
    first, second = describe_entry(artist.viewer.session, *artist.viewer.hovered())
    assert first == f"{name}   {s.hexes(s.COLORS)[13]}"
    assert second.endswith("at 5, 1")
    artist.drag(artist.pixel(5, 1))
    assert np.argwhere((artist.picture() == s.opaque(s.COLORS)).all(axis=2)).tolist() == [[1, 5]]
    artist.drag(artist.pixel(5, 1))
    assert_same(artist.picture(), s.opaque(s.COLORS))


@pytest.mark.parametrize("kind", ["indexed", "true colour", "map"])
def test_a_tried_cycle_is_copied_as_lines_that_load(view, kind, capsys):
    makers = {"indexed": s.indexed, "true colour": lambda: s.true_color(s.opaque(s.COLORS)), "map": s.level}
    artist = view(makers[kind]())
    artist.drag(artist.pixel(4, 1), artist.pixel(1, 1))
    artist.drag(artist.pixel(0, 3))
    artist.press("return", "e", "m", "c")
    artist.wait(0.5)
    expected = s.opaque(cycled(s.COLORS, [12, 11, 10, 9, 24], 5, 0.5, "reverse"))
    assert_same(artist.picture(), expected)
    lines = capsys.readouterr().out
    assert pygame.scrap.get_text().strip() in lines
    assert ('["12-9", 24]' in lines) == (kind == "indexed")
    s.level(own=lines) if kind == "map" else s.with_sidecar("art.png", lines)
    artist.press("space")
    artist.wait(2)
    assert not artist.viewer.session.trying
    assert_same(artist.picture(), expected)


def test_a_run_of_the_palette_takes_the_place_of_a_stored_range(view):
    artist = view(s.lbm((2, 6, 16384, 1)))
    artist.drag(artist.swatch(2), artist.swatch(9), artist.swatch(6))
    artist.press("return")
    artist.wait(0.4)
    assert 'entries = "2-6"' in artist.viewer.session.lines
    assert_same(artist.picture(), s.opaque(cycled(s.COLORS, range(2, 7), 6, 0.4)))
    artist.press("o")
    brightness = [sum(s.COLORS[key % 256]) for key in artist.viewer.session.keys]
    assert brightness[0] == min(brightness)


def test_dragging_over_an_animation_names_the_entries_that_show(view):
    artist = view(s.animation([s.opaque(s.COLORS), s.opaque(s.COLORS[::-1])], 100))
    artist.wait(0.15)
    assert_same(artist.picture(), s.opaque(s.COLORS[::-1]))
    artist.drag(artist.pixel(0, 0), artist.pixel(1, 0))
    s.with_sidecar("art.gif", artist.viewer.session.lines)
    palette = pc.load("art.gif", stage=pc.Stage()).palette
    named = [tuple(palette.source_colors[key % 256, :3]) for key in palette.effects[0].keys]
    assert named == s.COLORS[:29:-1]


@pytest.mark.parametrize("broken", ["sheet.png", "sheet.cycle.toml", "sheet.tsx", "level.tmx"])
def test_it_survives_a_broken_save(view, broken):
    artist = view(s.level())
    corner = artist.color((24, 30))
    Path(broken).write_text("[[half saved")
    artist.wait(2)
    assert broken in artist.viewer.watcher.error
    assert artist.color((24, 30)) != corner
    assert_same(artist.picture(), s.opaque(s.COLORS))
    Path(broken).unlink()
    s.level(layers=[("", "2,1")])
    artist.wait(2)
    assert artist.viewer.watcher.error == ""
    assert_same(artist.picture(), np.roll(s.opaque(s.COLORS), 4, axis=1))


def test_zoom_pan_resize_and_quit(view):
    artist = view(s.indexed())
    point = artist.pixel(6, 3)
    artist.move(point)
    artist.post(pygame.MOUSEWHEEL, y=-2)
    assert (artist.viewer.camera.zoom, artist.viewer.hovered()) == (16, (30, (6, 3)))
    before = artist.pixel(0, 0)
    artist.move((5, 5), rel=(20, -10), buttons=(0, 0, 1))
    assert artist.pixel(0, 0) == (before[0] + 20, before[1] - 10)
    artist.viewer.window.size = 740, 540
    artist.press("0")
    assert artist.viewer.panel.rect.right == 740
    assert_same(artist.picture(), s.opaque(s.COLORS))
    assert artist.post(pygame.QUIT) is False


@given(st.lists(st.integers(0, 6), min_size=1))
def test_spans_name_the_same_indices_in_order(indices):
    assert parse_keys(spans(indices)) == parse_keys(indices)
