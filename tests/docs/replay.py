"""Runs a pygame script, unmodified, with no screen and a fixed clock, and then asks it to quit.

    python replay.py SCRIPT FRAMES [FOLDER FRAME ...]

Each FRAME that is named is saved as FOLDER/FRAME.png. Frames count from 0, one for each `display.flip`.
"""

import os
import runpy
import sys
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame


class FixedClock:
    def tick(self, framerate=60):
        return 1000 / framerate


def replay(script, frames, folder=None, *wanted):
    shown = 0

    def flip():
        nonlocal shown
        if str(shown) in wanted:
            pygame.image.save(pygame.display.get_surface(), Path(folder) / f"{shown}.png")
        shown += 1
        if shown >= int(frames):
            pygame.event.post(pygame.event.Event(pygame.QUIT))
        assert shown < int(frames) + 5, f"{script} does not stop on QUIT"

    pygame.display.flip, pygame.Clock, pygame.time.Clock = flip, FixedClock, FixedClock
    sys.argv = [script]
    sys.path[0] = str(Path(script).parent)
    runpy.run_path(script, run_name="__main__")


if __name__ == "__main__":
    replay(*sys.argv[1:])
