"""Plays the sounds, where there is something to play them on."""

import numpy as np
import pygame

from .sounds import RATE, Cue, compose

LOOPS = Cue.TUNE, Cue.RAIN
CHANNELS = 16


class Speaker:
    """It is silent until `switch_on` has found an audio device."""

    def __init__(self) -> None:
        self.muted = False
        self._sounds: dict[Cue, pygame.mixer.Sound] = {}

    def switch_on(self) -> None:
        try:
            pygame.mixer.init(RATE, size=-16, channels=2, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(CHANNELS)
        for cue, wave in compose().items():
            self._sounds[cue] = pygame.mixer.Sound(buffer=(wave * 32767).astype(np.int16).repeat(2).tobytes())
        self._reset_volumes()
        for cue in LOOPS:
            self._sounds[cue].play(loops=-1)

    def toggle_mute(self) -> None:
        self.muted = not self.muted
        self._reset_volumes()

    def play(self, cue: Cue, volume: float = 1, pan: float = 0) -> None:
        """Play a sound once. `pan` runs from -1, on the left, to 1."""
        if cue in self._sounds and (channel := self._sounds[cue].play()):
            channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    def set_loop(self, cue: Cue, volume: float) -> None:
        """Set how loud one of the `LOOPS` is. Call it on every frame."""
        if cue in self._sounds:
            self._sounds[cue].set_volume(0 if self.muted else volume)

    def hold(self, held: bool) -> None:
        """Stop every sound where it is, or let them all go on."""
        if self._sounds and held:
            pygame.mixer.pause()
        elif self._sounds:
            pygame.mixer.unpause()

    def _reset_volumes(self) -> None:
        for cue, sound in self._sounds.items():
            sound.set_volume(0 if self.muted or cue in LOOPS else 1)
