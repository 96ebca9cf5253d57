"""The waves, when they are played, and what reaches the audio device."""

import time

import numpy as np
import pygame
import pytest
from pygame import Vector2

from demo_game.race import LENGTH, STORM_BEGINS
from demo_game.sounds import RATE, Cue, compose
from demo_game.speaker import LOOPS
from tests.demo.player import DT


@pytest.fixture(scope="module")
def waves():
    return compose()


@pytest.fixture
def heard(player, monkeypatch):
    """The cues that the game plays."""
    cues = []
    monkeypatch.setattr(player.game.speaker, "play", lambda cue, **_: cues.append(cue))
    return cues


@pytest.fixture
def listen(player, monkeypatch, tmp_path):
    """Call it to get the loudest samples, left and right, that SDL sends to its device in the next moment."""
    recording = tmp_path / "sound.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    pygame.mixer.quit()
    player.game.speaker.switch_on()

    def loudest():
        player.wait(DT)
        start = recording.stat().st_size // 4 + 3000  # past what was already mixed
        deadline = time.monotonic() + 20
        while recording.stat().st_size // 4 < start + 2000 and time.monotonic() < deadline:
            time.sleep(0.02)
        return np.abs(np.fromfile(recording, np.int16, 4000, offset=4 * start).reshape(-1, 2)).max(axis=0)

    yield loudest
    pygame.mixer.quit()


@pytest.mark.parametrize("cue", Cue)
def test_no_sound_clips_or_clicks(waves, cue):
    wave = waves[cue]
    assert 0.1 < np.abs(wave).max() <= 0.5
    if cue in LOOPS:
        assert abs(wave[0] - wave[-1]) <= np.percentile(np.abs(np.diff(wave)), 99.9)
    else:
        assert np.abs(wave[[0, -1]]).max() < 0.001


def test_notes_are_in_tune(waves):
    spectrum = np.abs(np.fft.rfft(waves[Cue.TICK], RATE))
    assert spectrum.argmax() == 440


def test_a_round_is_heard_from_the_countdown_to_the_win(player, heard):
    race = player.set_sail()
    assert heard == [Cue.TICK] * 3 + [Cue.GO]
    heard.clear()
    player.press(pygame.K_SPACE, hold=0.2)
    buoy = race.lights[-1]
    race.ships[0].position = buoy.mark.position.copy()
    player.wait(0.2)
    buoy.team = 1
    race.ships[0].hit_at = race.time + DT / 2
    player.wait(DT)
    assert heard == [Cue.CANNON, Cue.CLAIM, Cue.HIT, Cue.LIGHT_LOST]
    for light in race.lights:
        light.team = 0
    player.skip_to(LENGTH)
    player.wait(1)
    assert heard[-1] == Cue.WIN


def test_a_far_cannon_is_not_heard(player, heard):
    race = player.set_sail()
    race.ships[1].position = Vector2(100, 640)
    race.ships[1].fired_at = race.time + DT / 2
    player.wait(DT)
    assert Cue.CANNON not in heard


def test_thunder_comes_once_for_each_strike_and_only_in_the_storm(player, heard):
    player.set_sail()
    player.wait(8)
    assert Cue.THUNDER not in heard
    player.skip_to(STORM_BEGINS + 6)
    heard.clear()
    first, _ = player.game.scene.weather.latest_strike()
    player.wait(15)
    assert heard.count(Cue.THUNDER) == player.game.scene.weather.latest_strike()[0] - first >= 2


def test_the_device_gets_the_tune_and_the_rain_unless_muted_or_paused(player, listen):
    assert listen().min() > 200
    player.set_sail()
    player.skip_to(STORM_BEGINS + 6)
    for key in pygame.K_m, pygame.K_p:
        player.press(key)
        player.game.speaker.play(Cue.CANNON)
        assert listen().max() == 0
        player.press(key)
        assert listen().min() > 1000


def test_a_sound_comes_from_its_side(player, listen):
    player.game.speaker.play(Cue.THUNDER, pan=-1)
    left, right = listen()
    assert left > right + 1000


def test_with_no_audio_device_the_game_plays_on(player, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    pygame.mixer.quit()
    player.game.speaker.switch_on()
    race = player.set_sail()
    for key in pygame.K_m, pygame.K_m, pygame.K_SPACE:
        player.press(key, hold=DT)
    assert pygame.mixer.get_init() is None
    assert len(race.shots) == 1
