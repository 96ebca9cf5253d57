"""Every sound in the game, made from sine waves and noise when the game starts."""

from enum import Enum, auto
from functools import cache

import numpy as np
from numpy.typing import NDArray

RATE = 22050
"""Samples a second."""
Wave = NDArray[np.float64]
"""Samples from -1 to 1, shape (n,)."""

MELODY = """
    D5 - - A4 - D5   F5 - E5 D5 - -    C5 - - G4 - C5   E5 - D5 C5 - -
    D5 - F5 A5 - -   G5 - F5 E5 - C5   D5 - - - - -     - - - - - A4
    F5 - - C5 - F5   A5 - G5 F5 - -    G5 - - D5 - G5   B5 - A5 G5 - -
    A5 - F5 D5 - F5  E5 - C5 A4 - C5   D5 - - - - -     - - - - - -
"""
"""Six steps to a bar. A dash lets the note before it ring on."""
CHORDS = {"Dm": "D3 A3 F4", "C": "C3 G3 E4", "F": "F3 C4 A4", "G": "G3 D4 B4", "Am": "A2 E3 C4"}
BARS = "Dm Dm C C Dm C Dm Dm F F G G Dm Am Dm Dm"
STEP = 0.3  # seconds
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Cue(Enum):
    TUNE = auto()
    RAIN = auto()
    THUNDER = auto()
    CANNON = auto()
    HIT = auto()
    CLAIM = auto()
    LIGHT_LOST = auto()
    TICK = auto()
    GO = auto()
    WIN = auto()
    DEFEAT = auto()


def compose() -> dict[Cue, Wave]:
    """Return them all, each at the loudness that it has in the game."""
    waves_and_peaks = {
        Cue.TUNE: (_tune(), 0.12),
        Cue.RAIN: (_noise(4, 900, 5000) + 0.6 * _noise(4, 60, 300), 0.16),
        Cue.THUNDER: (_thunder(), 0.5),
        Cue.CANNON: (_bang(0.7, thump=70, hiss=900), 0.45),
        Cue.HIT: (_bang(0.35, thump=150, hiss=2600), 0.35),
        Cue.CLAIM: (_phrase("D5 A5 D6", 0.07), 0.3),
        Cue.LIGHT_LOST: (_phrase("F4 D4", 0.12), 0.2),
        Cue.TICK: (_phrase("A4", 0.1, ring=0.3), 0.25),
        Cue.GO: (_phrase("A5", 0.1), 0.3),
        Cue.WIN: (_phrase("C5 E5 G5 C6 - G5 C6", 0.14, 1.6) + _phrase("C4 - - E4 - - G4", 0.14, 1.6), 0.45),
        Cue.DEFEAT: (_phrase("A4 - G4 - F4 - D4", 0.16, 1.6), 0.3),
    }
    return {cue: wave * (peak / np.abs(wave).max()) for cue, (wave, peak) in waves_and_peaks.items()}


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def _dying(seconds: float, attack: float = 0.004) -> Wave:
    """Return a loudness that rises quickly and dies away. It starts and ends at 0, so that it does not click."""
    times = _times(seconds)
    return np.asarray(np.minimum(times / attack, 1) * np.exp(-4 * times / seconds) * (1 - times / seconds))


def _noise(seconds: float, low: float, high: float) -> Wave:
    """Return noise that is strongest between two frequencies. Its end joins its start, so it can loop."""
    count = round(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    strength = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 2)
    phases = np.random.default_rng(count).uniform(0, 2 * np.pi, len(hertz))
    wave = np.fft.irfft(strength * np.exp(1j * phases), count)
    return np.asarray(wave / wave.std())


def _bang(seconds: float, thump: float, hiss: float) -> Wave:
    """Return a burst of noise over a low tone that falls to the pitch `thump`."""
    pitch = thump * (1 + np.exp(-30 * _times(seconds)))
    tone = np.sin(2 * np.pi * pitch.cumsum() / RATE)
    dying = _dying(seconds)
    return np.asarray(tone * dying + 0.7 * _noise(seconds, 80, hiss) * dying**2)


def _thunder() -> Wave:
    seconds = 4
    rumble = _noise(seconds, 35, 220) * (1 + 0.35 * _noise(seconds, 2, 8)) * np.sqrt(_dying(seconds, 0.05))
    crack = _noise(seconds, 200, 1800) * _dying(seconds) ** 4
    return rumble * np.linspace(1, 0, len(rumble)) + 0.6 * crack


@cache
def _plucked(note: str, seconds: float) -> Wave:
    """Return a note such as "A4". As on a string, its overtones die first."""
    semitones_from_a4 = _SEMITONES[note[0]] - 9 + 12 * (int(note[1]) - 4)
    angle = 2 * np.pi * 440 * 2 ** (semitones_from_a4 / 12) * _times(seconds)
    dying = _dying(seconds)
    return np.asarray(dying * (np.sin(angle) + dying * (0.4 * np.sin(2 * angle) + 0.15 * np.sin(3 * angle))))


def _phrase(notes: str, step: float, ring: float = 0.8) -> Wave:
    """Return notes that come `step` seconds apart, and each last for `ring`."""
    names, stride = notes.split(), round(step * RATE)
    wave = np.zeros(len(names) * stride + round(ring * RATE))
    for number, name in enumerate(names):
        if name != "-":
            note = _plucked(name, ring)
            wave[number * stride : number * stride + len(note)] += note
    return wave


def _tune() -> Wave:
    chords = (CHORDS[name].split() for name in BARS.split())
    harp = " ".join(f"{root} - {fifth} {third} - {fifth}" for root, fifth, third in chords)
    wave = _phrase(MELODY, STEP, ring=2) + 0.55 * _phrase(harp, STEP, ring=2)
    # It loops, so the last notes ring on into the first bar.
    loop, tail = np.split(wave, [len(MELODY.split()) * round(STEP * RATE)])
    loop[: len(tail)] += tail
    return loop
