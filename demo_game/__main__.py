"""The window, the main loop and the command line."""

import argparse
import os
import random
import sys
from itertools import count
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from . import ASSETS, SIZE
from .game import Game
from .window import GameWindow, open_window

FPS = 60
UNSEEN_FRAMES = 90


def run(game: Game, window: GameWindow | None, frames: int | None) -> pygame.Surface:
    """Play until the player leaves, or for so many frames of a fixed length, flat out. Return the last frame."""
    view = window.view() if window else pygame.Surface(SIZE, depth=32)
    game.draw(view)
    clock = pygame.Clock()
    for _ in count() if frames is None else range(frames):
        if window:
            for event in window.events():
                game.handle(event)
            window.set_full_screen(game.full_screen)
            view = window.view()
        if not game.running:
            break
        game.update(min(clock.tick(FPS) / 1000, 0.05) if frames is None else 1 / FPS)
        game.draw(view)
        if window:
            window.show()
    return view


def free_name() -> Path:
    names = (Path(f"harbour-race{f'-{number}' if number > 1 else ''}.png") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def save(picture: pygame.Surface, path: Path) -> None:
    """Write a PNG that appears whole or not at all."""
    partial = path.with_name(f".{os.getpid()}-{path.name}")
    try:
        with partial.open("wb") as file:
            pygame.image.save(picture, file, "png")
        partial.replace(path)
    except OSError as error:
        raise ValueError(f"Cannot write {path}: {error.strerror}. Give --screenshot another path.") from error
    finally:
        partial.unlink(missing_ok=True)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        "python -m demo_game", description="Harbour Race, the pygame_cycle demo."
    )
    parser.add_argument(
        "--frames", type=int, metavar="N", help="play itself for N frames, the same way each time"
    )
    parser.add_argument("--screenshot", type=Path, metavar="OUT.png", help="save the last frame")
    parser.add_argument("--map", type=Path, default=ASSETS / "harbour.tmx", help="race on another Tiled map")
    options = parser.parse_args(arguments)
    frames, screenshot = options.frames, options.screenshot
    if frames is not None and frames < 0:
        parser.error(f"--frames must be 0 or more, not {frames}")
    if screenshot and (screenshot.suffix.lower() != ".png" or screenshot.resolve().parent == ASSETS):
        parser.error(f"--screenshot must be a .png file outside the game's assets, not {screenshot}")

    window = open_window()
    unseen = window is None and frames is None
    if unseen:
        frames, screenshot = UNSEEN_FRAMES, screenshot or free_name()
    try:
        game = Game(options.map, random.randrange(1 << 30) if frames is None else 0, frames is not None)
        if frames is None:
            game.speaker.switch_on()
        last_frame = run(game, window, frames)
        if screenshot:
            save(last_frame, screenshot)
    except (ValueError, OSError, pygame.error) as error:
        sys.exit(f"demo_game: {error}")
    finally:
        pygame.quit()
    if unseen:
        print(f"There is no screen, so the demo played itself for a moment and saved a picture: {screenshot}")


if __name__ == "__main__":
    main()
