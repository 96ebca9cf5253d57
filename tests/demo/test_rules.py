"""Whole rounds replayed from seeds, and each rule alone. Nothing is drawn."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Vector2

import pygame_cycle as pc
from demo_game.chart import CELL, Chart
from demo_game.pilot import Pilot, rivals
from demo_game.race import BEAM, GUARD, LENGTH, STORM_BEGINS, STUN, Order, Race

DT = 1 / 30
OPEN_SEA = Vector2(560, 270)


def replay(chart, seed, idle=False):
    """Return the finished race, and where each ship was at each step, shape (steps, ships, 2)."""
    race = Race(chart)
    player, others, log = Pilot(race, 0, seed, skill=1), rivals(race, seed), []
    while not race.over:
        race.step([Order() if idle else player.order(), *(pilot.order() for pilot in others)], DT)
        log.append([tuple(ship.position) for ship in race.ships])
    return race, np.array(log)


def sail(race, seconds, order=None):
    for _ in range(round(seconds / DT)):
        race.step([order or Order(), Order(), Order(), Order()], DT)


def gets_away(chart, spot, heading, seed):
    race = Race(chart)
    ship, pilot = race.ships[0], Pilot(race, 0, seed, skill=1)
    ship.position, ship.heading = spot.copy(), heading
    while race.time < 10 and ship.position.distance_to(spot) < 40:
        race.step([pilot.order(), Order(), Order(), Order()], DT)
    return race.time < 10


def chart_of(path):
    return Chart(pc.load_map(path, stage=pc.Stage()))


@pytest.mark.parametrize("seed", range(4))
def test_a_scripted_player_wins_and_no_ship_is_stuck_or_aground(chart, seed):
    race, log = replay(chart, seed)
    assert race.ranking()[0] == 0
    assert len(log) * DT == pytest.approx(LENGTH, abs=2 * DT)
    assert chart.water[log[..., 0].astype(int), log[..., 1].astype(int)].all()
    spells = log[: int(LENGTH / DT)].reshape(-1, int(12 / DT), 4, 2)
    assert np.ptp(spells, axis=1).max(axis=-1).min() > 40


@pytest.mark.parametrize("seed", range(2))
def test_an_idle_player_comes_last_and_the_rivals_take_every_light(chart, seed):
    race, _ = replay(chart, seed, idle=True)
    assert race.ranking()[0] != 0
    assert race.held[0] == min(race.held)
    assert all(light.team is not None for light in race.lights)


@given(st.integers(0, 10**6), st.integers(0, 359))
def test_a_pilot_gets_away_from_any_spot_along_the_shore(chart, seed, heading):
    water = chart.water[::2, ::2]
    shore = np.argwhere(water & ~(np.roll(water, 1, 0) & np.roll(water, -1, 0))) * 2
    sea = np.isfinite(chart.marks[0].route)
    shore = shore[(np.roll(sea, 1, 0) | np.roll(sea, -1, 0))[tuple(shore.T // CELL)]]
    assert gets_away(chart, Vector2(*shore[seed % len(shore)]), heading, seed)


@pytest.mark.parametrize("seed", range(8))
def test_a_pilot_gets_out_of_the_nook_behind_a_lighthouse(chart, seed):
    assert gets_away(chart, Vector2(463, 474.7), 45 * seed, seed)


def test_a_seed_decides_the_round(chart):
    first, again, other = (replay(chart, seed)[1] for seed in (7, 7, 8))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_land_stops_a_ship_and_it_can_sail_off_again(chart):
    race = Race(chart)
    ship = race.ships[0]
    ship.position = Vector2(608, 220)
    sail(race, 6, Order(Vector2(0, -1)))
    assert 168 < ship.position.y < 180  # the quay's foot is at 168
    sail(race, 2, Order(Vector2(0, 1)))
    assert ship.position.y > 215


@given(
    st.lists(st.tuples(st.integers(0, 359), st.integers(1, 60)), max_size=8), st.sampled_from([0.01, 0.05])
)
def test_no_steering_runs_a_ship_aground(chart, legs, dt):
    race = Race(chart)
    race.time = STORM_BEGINS
    for degrees, steps in legs:
        for _ in range(steps):
            race.step([Order(Vector2(9, 0).rotate(degrees + 90 * team), True) for team in range(4)], dt)
            assert all(chart.floats(ship.position) for ship in race.ships)


def test_a_current_carries_a_ship_and_still_water_does_not(chart):
    race = Race(chart)
    race.ships[0].position, race.ships[1].position = Vector2(480, 330), OPEN_SEA.copy()
    sail(race, 1)
    assert tuple(race.ships[0].position) == pytest.approx((514, 330), abs=0.5)
    assert race.ships[1].position == OPEN_SEA


def test_a_light_is_claimed_guarded_and_taken_back(chart):
    race = Race(chart)
    buoy = next(light for light in race.lights if light.mark.kind == "buoy")
    race.ships[0].position = buoy.mark.position.copy()
    sail(race, DT)
    assert (buoy.team, race.score(0)) == (0, 1)
    race.ships[0].position, race.ships[2].position = OPEN_SEA.copy(), buoy.mark.position.copy()
    sail(race, GUARD - 0.2)
    assert buoy.team == 0
    sail(race, 0.4)
    assert (buoy.team, race.score(0), race.score(2)) == (2, 0, 1)


def test_a_tie_goes_to_the_longer_ownership(chart):
    race = Race(chart)
    for team in 3, 1:
        race.lights[team].team = team
        sail(race, 1)
    assert race.ranking()[:2] == [3, 1]


def test_a_cannonball_stuns_the_ship_ahead(chart):
    race = Race(chart)
    gunner, victim = race.ships[:2]
    gunner.position, gunner.heading, victim.position = OPEN_SEA.copy(), 0, OPEN_SEA + Vector2(70, 0)
    sail(race, 0.5, Order(fire=True))
    assert gunner.hit_at < 0 < victim.hit_at
    while race.time < victim.hit_at + STUN - DT:
        race.step([Order(), Order(Vector2(1, 0)), Order(), Order()], DT)
    assert victim.position == OPEN_SEA + Vector2(70, 0)


def test_ships_in_one_place_push_apart(chart):
    race = Race(chart)
    race.ships[0].position, race.ships[1].position = OPEN_SEA.copy(), OPEN_SEA.copy()
    sail(race, 1)
    assert race.ships[0].position.distance_to(race.ships[1].position) == pytest.approx(BEAM, abs=0.1)


def move_lighthouse(x, y):
    return lambda layer: layer.find("object[@type='lighthouse']").attrib.update(x=str(x), y=str(y))


def test_moving_a_lighthouse_in_the_map_moves_what_is_claimed_and_what_is_solid(chart, edited_map):
    moved = chart_of(edited_map(move_lighthouse(574, 297)))
    assert chart.floats(Vector2(574, 290))
    assert not moved.floats(Vector2(574, 290))
    for course, score in (chart, 0), (moved, 1):
        race = Race(course)
        sail(race, 1.2, Order(Vector2(0, 1)))
        assert race.score(0) == score


def test_a_lighthouse_far_inland_is_claimed_from_the_nearest_water(edited_map):
    race, _ = replay(chart_of(edited_map(move_lighthouse(610, 40))), seed=0)
    assert race.lights[0].team is not None


def test_a_start_on_land_is_launched(edited_map):
    chart = chart_of(edited_map(lambda layer: layer.find("object[@type='start']").set("y", "100")))
    assert chart.floats(chart.starts[0])


def test_a_light_that_has_only_its_tiles_class_counts(chart, edited_map):
    stamped = chart_of(edited_map(lambda layer: layer.find("object[@type='buoy']").attrib.pop("type")))
    assert [mark.kind for mark in stamped.marks] == [mark.kind for mark in chart.marks]


def test_a_map_with_too_few_starts_says_what_to_add(edited_map):
    with pytest.raises(ValueError, match=r"harbour.tmx has 3 starts.*class 'start'"):
        chart_of(edited_map(lambda layer: layer.remove(layer.find("object[@type='start']"))))


def test_starts_go_by_their_names_and_not_by_their_order_in_the_file(chart, edited_map):
    def reverse_and_shout(layer):
        layer[:] = layer[::-1]
        layer.find("object[@name='player']").set("name", "Player ")

    assert chart_of(edited_map(reverse_and_shout)).starts == chart.starts
    assert chart.starts[0].distance_to((574, 226)) < CELL


def test_starts_with_no_names_go_by_their_order(chart, edited_map):
    def unname(layer):
        for start in layer.findall("object[@type='start']"):
            del start.attrib["name"]

    assert chart_of(edited_map(unname)).starts == chart.starts


def test_harder_rivals_leave_the_same_player_fewer_lights(chart):
    def held(difficulty, seed):
        race = Race(chart)
        pilots = [Pilot(race, 0, seed, skill=0.85), *rivals(race, seed, difficulty)]
        while race.time < STORM_BEGINS:
            race.step([pilot.order() for pilot in pilots], DT)
        return race.held[0]

    easy, hard = (sum(held(difficulty, seed) for seed in range(3)) for difficulty in ("EASY", "HARD"))
    assert easy > 1.3 * hard
