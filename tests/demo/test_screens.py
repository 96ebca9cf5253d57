"""The game driven by posted events, and judged by its pixels."""

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Vector2

import pygame_cycle as pc
from demo_game import SIZE
from demo_game.game import FADE
from demo_game.liveries import liveries
from demo_game.race import LENGTH, STORM_BEGINS
from demo_game.scene import LANTERN
from demo_game.screens import COUNTDOWN, Play, Result, Title
from demo_game.text import GOLD
from demo_game.weather import day
from tests.demo.player import DT, count
from tests.pixels import rgba

OPEN_WATER = np.s_[205:225, 100:380]  # below the ships at the start
TOWN = np.s_[24:80, 160:400]


def test_the_title_shows_the_ship_in_the_picked_color(player):
    def ship_pixels_led_by(channel):
        ship = player.see()[170:256, 104:200]
        return (ship[..., channel] > 2 * np.delete(ship, channel, axis=-1).max(axis=-1) + 60).sum()

    assert ship_pixels_led_by(0) > 200 > 20 > ship_pixels_led_by(1)
    player.press(pygame.K_RIGHT, hold=0.75)
    assert ship_pixels_led_by(1) > 200 > 20 > ship_pixels_led_by(0)


def test_the_sliders_reach_white_and_black(player):
    player.press(pygame.K_DOWN, hold=DT)
    player.press(pygame.K_LEFT, hold=3)
    player.press(pygame.K_DOWN, hold=DT)
    player.press(pygame.K_RIGHT, hold=1)
    assert player.game.menu.color == pygame.Color("white")
    player.press(pygame.K_LEFT, hold=3)
    assert player.game.menu.color == pygame.Color("black")


@given(st.tuples(*[st.integers(0, 255)] * 3))
def test_rivals_differ_from_any_color(color):
    player, *others = liveries(pygame.Color(color))
    assert len({rival.name for rival in others}) == 3
    assert all(np.abs(np.subtract(player.color, rival.color)).max() > 50 for rival in others)


def test_four_ships_start_in_view_in_the_classic_colors(player):
    player.set_sail()
    sea = player.see()[120:200]
    assert all(count(sea, table[3]) + count(sea, table[4]) > 30 for table in (pc.GREEN, pc.YELLOW, pc.BLUE))


def test_screens_fade_through_black(player):
    player.press(pygame.K_SPACE)
    levels = []
    for _ in range(round(2 * FADE / DT) + 2):
        player.wait(DT)
        levels.append(player.see().mean())
    darkest = np.argmin(levels)
    assert levels[darkest] == 0
    assert (np.diff(levels[:darkest]) <= 0).all()
    assert levels[-1] > 80
    assert isinstance(player.game.screen, Play)


@pytest.mark.parametrize(
    ("kind", "details"),
    [
        (pygame.KEYDOWN, {"key": pygame.K_RIGHT}),
        (pygame.KEYDOWN, {"key": pygame.K_d}),
        (pygame.JOYAXISMOTION, {"axis": 0, "value": 1.0}),
        (pygame.JOYHATMOTION, {"hat": 0, "value": (1, 0)}),
    ],
)
def test_every_way_to_steer_right(player, kind, details):
    ship = player.set_sail().ships[0]
    start = ship.position.copy()
    player.post(kind, **details)
    player.wait(1)
    assert ship.heading == pytest.approx(0, abs=1)
    assert ship.position.x > start.x + 25


def test_a_gamepad_starts_fires_pauses_and_leaves(player):
    def button(number, wait=DT):
        player.post(pygame.JOYBUTTONDOWN, button=number)
        player.wait(wait)

    button(0, wait=1 + COUNTDOWN)
    race = player.game.screen.race
    button(0)
    assert [shot.team for shot in race.shots] == [0]
    button(7)
    assert player.game.screen.paused
    button(1, wait=1)
    assert isinstance(player.game.screen, Title)
    button(1)
    assert not player.game.running


def test_pause_stops_everything(player):
    race = player.set_sail()
    player.press(pygame.K_p)
    before, time = player.see(), race.time
    player.wait(1)
    assert np.array_equal(player.see(), before)
    player.press(pygame.K_p)
    player.wait(1)
    assert race.time == pytest.approx(time + 1)


def test_water_cycles_until_it_is_frozen_and_the_race_goes_on(player):
    race = player.set_sail()

    def moved():
        before = player.see()
        player.wait(0.25)
        return (player.see() != before)[OPEN_WATER].any(axis=-1).mean()

    assert moved() > 0.1
    player.press(pygame.K_f)
    assert moved() == 0
    assert race.time >= 0.45
    player.press(pygame.K_f)
    assert moved() > 0.1
    assert player.game.stage.time == pytest.approx(race.time + FADE, abs=2 * DT)


def test_the_palette_view_is_live(player):
    player.set_sail()
    surf_row = np.s_[68:75, 59:131]
    player.press(pygame.K_v)
    before = player.see()[surf_row]
    player.wait(0.5)
    assert (before == before[0]).all()
    assert np.array_equal(player.see()[surf_row], np.roll(before, 12, axis=1))  # two entries, 6 pixels each


def test_night_darkens_the_sea_and_lights_the_windows(player):
    def lit(picture):
        return ((picture[TOWN][..., 0] >= 245) & (picture[TOWN][..., 2] < 170)).sum()

    player.set_sail()
    player.wait(1)  # for the GO! to go
    noon = player.see()
    player.skip_to(80)
    night = player.see()
    assert night[OPEN_WATER].mean() < 0.65 * noon[OPEN_WATER].mean()
    assert lit(night) > lit(noon) + 200


def test_lamps_light_the_quay_from_dusk_only(player):
    def lamplight():
        """Return how much brighter the paving is by the church's lamp than far from any."""
        player.game.scene.draw(player.target, Vector2(574, 175))
        red = rgba(player.target)[..., 0].astype(int)
        return np.median(red[62:74, 262:282]) - np.median(red[105:114, 344:356])

    player.set_sail()
    player.skip_to(40)
    assert lamplight() == 0
    player.skip_to(80)
    assert lamplight() > 15


def test_a_ship_is_behind_a_house_to_its_south_and_in_front_of_one_to_its_north(player):
    def sail_pixels(y):
        race.ships[1].position = Vector2(700, y)
        player.game.advance(0)
        return count(player.see()[:110], pc.GREEN[3]) + count(player.see()[:110], pc.GREEN[4])

    race = player.set_sail()
    assert sail_pixels(136) < sail_pixels(144) / 3  # the hall's foot is at 138


def test_a_lamp_lights_only_the_part_of_a_ship_that_it_reaches(player):
    race = player.set_sail()
    player.skip_to(80)
    player.game.scene.level.lamps.clear()
    dark = player.see()
    x, y = race.ships[0].position
    player.game.scene.level.lamps.append(pc.Lamp(x - 10, y - 14, radius=10))
    column, row = map(round, player.game.scene.group.to_screen((x, y - 14)))
    gain = (player.see() - dark)[row - 3 : row + 3].sum(axis=-1)
    assert gain[:, column - 8 : column - 4].min() > 0 == gain[:, column + 1 :].max()


@pytest.mark.parametrize("lightning", [True, False])
def test_lightning_strikes_unless_it_is_turned_off(player, lightning):
    player.set_sail()
    if not lightning:
        player.press(pygame.K_l)
    player.skip_to(STORM_BEGINS + 6)
    levels = []
    for _ in range(50):
        player.game.advance(0.15)
        levels.append(player.see().mean())
    assert (np.ptp(levels) > 25) if lightning else (np.ptp(levels) < 5)


def test_a_hit_flashes_that_ship_alone(player):
    race = player.set_sail()
    before = player.see()[120:200]
    race.ships[1].hit_at = race.time
    player.game.advance(0)
    after = player.see()[120:200]
    assert count(after, pc.GREEN[3]) == 0 < count(before, pc.GREEN[3])
    assert count(after, pc.BLUE[3]) == count(before, pc.BLUE[3])
    assert count(after, (255, 255, 255)) > count(before, (255, 255, 255)) + 200


def test_a_wake_fades_to_nothing(player):
    race = player.set_sail()

    def watch(speed):
        """Return the picture half a second, and two seconds, after the ship passed at that speed."""
        player.game.set_stage(race, day())
        ship.position, ship.speed = Vector2(574, 280), speed
        player.game.advance(0)
        ship.position, ship.speed = Vector2(574, 226), 0
        for seconds in 0.5, 1.5:
            player.game.advance(seconds)
            yield player.see()

    ship = race.ships[0]
    (wake, faded), (calm, still_calm) = list(watch(60)), list(watch(0))
    assert (wake != calm).any()
    assert np.array_equal(faded, still_calm)


def test_a_claimed_light_shows_its_owner(player):
    race = player.set_sail()
    x, y = map(int, race.lights[0].mark.position - Vector2(player.camera()))
    tower = np.s_[y - 55 : y, x - 12 : x + 12]
    assert count(player.see()[tower], pc.YELLOW[4]) == 0
    race.lights[0].team = 2
    player.wait(DT)
    assert count(player.see()[tower], pc.YELLOW[4]) > 10


def test_a_beam_sweeps_round_at_night(player):
    def brightest_bearing():
        """Return the brightest of 12 bearings from the lantern over the water to its west, and how bright."""
        lantern = race.lights[0].mark.position + LANTERN - player.camera()
        picture = player.see()
        spots = [lantern + Vector2(-22, 0).rotate(degrees) for degrees in range(-55, 56, 10)]
        levels = [picture[int(spot.y), int(spot.x)].min() for spot in spots]
        return np.argmax(levels), max(levels)

    race = player.set_sail()
    bearings = []
    for seconds in np.arange(80, 82.7, 0.1):
        player.game.stage.time = seconds
        bearing, level = brightest_bearing()
        if level > 150:
            bearings.append(bearing)
    assert len(set(bearings)) > 6
    assert len(bearings) < 24


def test_dawn_brings_the_result_and_then_another_round(player):
    race = player.set_sail()
    race.lights[0].team = 0
    player.skip_to(LENGTH)
    player.wait(1.5)
    assert isinstance(player.game.screen, Result)
    assert count(player.see()[164:184, 180:300], (255, 216, 102)) > 100  # YOU WIN! in gold
    again = player.set_sail()
    assert (again.time < 1, again.score(0)) == (True, 0)


def test_the_mouse_drags_a_slider_picks_the_rivals_and_starts(player):
    menu = player.game.menu
    player.see()
    hue = menu.track(0)
    player.post(pygame.MOUSEBUTTONDOWN, button=1, pos=hue.midleft)
    player.post(pygame.MOUSEMOTION, pos=(hue.x + hue.w / 3, 0))
    player.post(pygame.MOUSEBUTTONUP, button=1, pos=(hue.x + hue.w / 3, 0))
    player.post(pygame.MOUSEMOTION, pos=hue.midright)
    assert menu.color.hsva[0] == pytest.approx(120, abs=1)
    player.click(menu.track(3).move(-5, 0).midright)
    player.click((5, 5))
    player.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_WHEELUP, pos=menu.button.center)
    player.wait(1)
    assert (menu.difficulty, type(player.game.screen)) == ("HARD", Title)
    player.click(menu.button.center)
    player.wait(1)
    assert isinstance(player.game.screen, Play)


def test_the_keys_choose_how_soon_the_rivals_are_away(player):
    def rivals_lead(key):
        player.press(key, hold=0.5)  # one step, however long it is held
        player.wait(DT)
        race = player.set_sail()
        player.wait(2)
        for _ in range(2):
            player.press(pygame.K_ESCAPE)
        player.wait(1)
        return sum(ship.position.distance_to(race.chart.starts[ship.team]) for ship in race.ships[1:])

    player.press(pygame.K_UP, hold=DT)
    leads = [rivals_lead(key) for key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_RIGHT)]
    assert player.game.menu.difficulty == "HARD"
    assert leads[0] + 20 < leads[1] < leads[2] - 20


def test_nobody_moves_or_fires_until_the_countdown_ends(player):
    player.press(pygame.K_SPACE)
    player.wait(2 * FADE + 0.3)
    race = player.game.screen.race
    player.post(pygame.KEYDOWN, key=pygame.K_DOWN)
    digits = set()
    for _ in range(3):
        player.press(pygame.K_SPACE)
        assert [ship.position for ship in race.ships] == race.chart.starts
        digits.add((player.see()[58:96, 225:255] == GOLD).all(axis=-1).tobytes())
        player.wait(1)
    assert len(digits) == 3
    assert race.ships[0].position.y > race.chart.starts[0].y
    assert race.ships[0].fired_at < 0


def test_a_ring_marks_where_a_claim_begins_and_goes_once_the_light_is_ours(player):
    def distances():
        """Return how far from the buoy the pale pixels on the water round it are."""
        picture = player.see()
        rows, columns = (picture[..., 0] > 170).nonzero()
        x, y = player.game.scene.on_screen(buoy.mark.position)
        found = np.hypot(columns + 0.5 - x, rows + 0.5 - y)
        return found[(found < 40) & (found > 22) & (rows > y - 10)]

    race = player.set_sail()
    buoy = next(light for light in race.lights if light.mark.position.x == 392)
    assert len(distances()) > 40
    assert np.abs(distances() - buoy.mark.reach).max() < 1.6
    buoy.team = 0
    player.game.advance(0)
    assert len(distances()) == 0


def test_the_chart_shows_each_rival_where_it_is(player):
    race = player.set_sail()
    for ship, place in zip(race.ships[1:], [(100, 600), (700, 500), (1000, 300)], strict=True):
        ship.position = Vector2(place)
    chart = player.see()[-67:-16, -82:-6]
    for ship, livery in list(zip(race.ships, liveries(player.game.menu.color), strict=True))[1:]:
        row, column = np.argwhere((chart == livery.color).all(axis=-1)).mean(axis=0)
        assert (column, row) == pytest.approx(tuple(ship.position * 76 / 1088), abs=1.5)


@pytest.mark.parametrize("size", [SIZE, (447, 252), (480, 400), (1500, 270), (480, 900)])
def test_all_of_the_ship_shows_at_the_maps_edges(player, size):
    def red_pixels(position):
        race.ships[0].position = Vector2(*position)
        player.game.advance(0)
        picture = player.see()
        x, y = map(int, player.game.scene.on_screen(race.ships[0].position))
        reach = 34 * player.game.scene.group.zoom
        near = picture[max(0, y - reach) : y + reach // 2, max(0, x - reach // 2) : x + reach // 2]
        return ((near[..., 0] > 150) & (near[..., 1:].max(axis=-1) < 40)).sum()

    race = player.set_sail()
    race.time = 5
    player.game.scene.level.show("scenery", False)  # or a tree may stand in front
    player.target = pygame.Surface(size, depth=32)
    sea = np.argwhere(race.chart.water & (np.arange(736) > 300))
    edges = [sea[(sea @ way).argmax()] for way in ((-9, 1), (9, 1), (0, 1), (1, 2), (1, 1))]
    in_the_open = red_pixels((560, 300))
    assert in_the_open > 40
    assert all(red_pixels(edge) >= in_the_open for edge in edges)
    assert player.game.scene.level.rect.contains(player.game.scene.group.view.inflate(-4, -4))


@pytest.mark.parametrize("delay", [0, 2, 5], ids=["fade", "countdown", "race"])
def test_losing_focus_pauses_until_the_player_says(player, delay):
    player.press(pygame.K_SPACE)
    player.wait(delay)
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(1)
    before = player.game.stage.time
    player.post(pygame.WINDOWFOCUSGAINED)
    player.wait(1)
    assert player.game.stage.time == before
    player.press(pygame.K_SPACE)
    player.wait(1)
    assert player.game.stage.time == pytest.approx(before + 1)
